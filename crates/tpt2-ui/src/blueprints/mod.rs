//! Reading, building, checking and keeping blueprints.

mod answer;
mod builder;
mod contracts;
mod drag;
mod import;
mod makeup;
mod open;
mod saved;

use leptos::prelude::*;
use open::OpenBlueprint;
use towerwright_engine::tpt2::{
    Account,
    blueprint::{self, CAPACITY_CAVEAT, PasteError},
    town::{Building, Skill},
};
use towerwright_kit::{fresh_id, live};

use crate::{calculator::Calculator, town_inputs::Part};
pub use import::offer;

#[component]
pub fn BlueprintsPage() -> impl IntoView {
    let calculator = Calculator::new();
    let (town, workshop) = calculator.town(&[
        Part::Tier(Building::Workshop, "workshop", "Workshop tier"),
        Part::Skill(Skill::Engineering),
    ]);
    let (inputs, open) = (calculator.inputs, OpenBlueprint::new(calculator, town));
    let (wanted, versus) = (contracts::CompletionInputs::new(inputs), saved::versus(inputs));
    inputs.carry(|account| Some(Account::owning(account.owned.clone())));
    let is_valid = Memo::new(move |_| inputs.invalid_param().is_none());
    let result = move || match is_valid.get() {
        true => answer::view(open),
        false => live(move || inputs.error_view()),
    };
    view! {
        <div class="split">
            <section class="lead-in">{live(result)} {inputs.share_bar(|_| Vec::new())}</section>
            {reader(open, workshop)}
        </div>
        <Show when=move || is_valid.get()>
            {builder::panels(open)}
            <div class="halves">
                {contracts::panel(open, wanted)}
                <div>{makeup::panels(open)} {saved::panels(open, versus)}</div>
            </div>
        </Show>
        {inputs.what_if()}
    }
}

fn reader(open: OpenBlueprint, workshop: AnyView) -> AnyView {
    let (id, error) = (fresh_id(), RwSignal::new(None::<PasteError>));
    let read = move |event| {
        let field: web_sys::HtmlTextAreaElement = event_target(&event);
        let text = field.value();
        let pasted = Some(text.trim()).filter(|text| !text.is_empty()).map(blueprint::read);
        error.set(pasted.clone().and_then(Result::err));
        if let Some(Ok(pasted)) = pasted {
            // Keep the pasted text where the address can hold it, so that its warnings still show.
            let is_plain =
                text.trim().chars().all(|c| c.is_ascii_alphanumeric() || "+/=".contains(c));
            let has_news = pasted.seems_cut_off || pasted.scripts > 0;
            open.replace_with_string(if has_news || is_plain {
                text.trim().to_owned()
            } else {
                blueprint::write(&pasted.blueprints)
            });
            field.set_value("");
        }
    };
    let shown = Memo::new(move |_| open.calculator.router.param("code"));
    Effect::watch(move || shown.get(), move |_, _, _| error.set(None), false);
    view! {
        <section>
            <div class="field first">
                <label for=id.clone()>"Paste a blueprint string"</label>
                <textarea id=id rows="2" spellcheck="false" aria-invalid=move || error.get().map(|_| "true") on:input=read />
                {live(move || error.get().map(|error| view! { <p class="fault" role="alert">{error.to_string()}</p> }))}
            </div>
            <div class="pair level-boxes">{workshop}</div>
            <p class="muted">"With no tier, the largest workshop is assumed. " {CAPACITY_CAVEAT.detail}</p>
        </section>
    }
    .into_any()
}
