use leptos::{ev, html, prelude::*};

use super::{LastError, Message, fresh_id};

/// A line of text and a button. Enter presses it, and a refusal shows beside the field.
#[component]
pub fn TextForm(
    label: &'static str,
    action: &'static str,
    /// With this the field takes the focus.
    #[prop(optional, into)]
    start: Option<String>,
    on_submit: Callback<String, Result<(), Message>>,
) -> impl IntoView {
    let (id, input) = (fresh_id(), NodeRef::<html::Input>::new());
    let (note, error) = (format!("{id}-note"), LastError::default());
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let Some(input) = input.get_untracked() else { return };
        let outcome = on_submit.run(input.value());
        outcome.iter().for_each(|()| input.set_value(""));
        error.report(outcome);
    };
    if let Some(start) = start {
        input.on_load(move |input| {
            input.set_value(&start);
            request_animation_frame(move || input.select());
        });
    }
    view! {
        <form class="text-form" on:submit=submit>
            <div class="adder">
                <div class="field">
                    <label for=id.clone()>{label}</label>
                    <input
                        id=id
                        node_ref=input
                        type="text"
                        autocomplete="off"
                        aria-describedby=note.clone()
                        aria-invalid=move || error.get().map(|_| "true")
                        on:input=move |_| error.clear()
                    />
                </div>
                <button>{action}</button>
            </div>
            <div id=note>{error.view()}</div>
        </form>
    }
}
