use leptos::prelude::*;

use super::{fresh_id, while_alive};

#[component]
pub fn SearchField(
    label: &'static str,
    example: &'static str,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_input: Callback<(String,)>,
) -> impl IntoView {
    let id = fresh_id();
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <input
                id=id
                type="search"
                autocomplete="off"
                placeholder=example
                prop:value=value
                on:input=while_alive(move |event| on_input.run((event_target_value(&event),)))
            />
        </div>
    }
}
