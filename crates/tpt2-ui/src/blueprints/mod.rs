//! Reading, building, checking and keeping blueprints.

mod answer;
mod builder;
mod contracts;
mod drag;
mod import;
mod makeup;
mod open;
mod saved;

pub use import::offer;
use leptos::prelude::*;
use open::OpenBlueprint;
use towerwright_engine::tpt2::{
    Account,
    blueprint::{self, CAPACITY_CAVEAT},
    town::{Building, Skill},
};
use towerwright_kit::{
    Facts, ImportSheet, LastError, Message, PageParts, fresh_id, live, titled, warning, while_alive,
};

use crate::{
    calculator::Calculator,
    facts,
    town_inputs::{TownFact, add_town},
};

const WORKSHOP: [TownFact; 2] =
    [TownFact::Tier(Building::Workshop), TownFact::Skill(Skill::Engineering)];

pub const FACTS: Facts<Account> = Facts(|link| {
    // They decide which modules a completion may add.
    match link.address().get("contracts") {
        None | Some("") => link.accept(facts::spoilers()),
        Some(_) => link.add(facts::spoilers()),
    }
    add_town(link, &WORKSHOP);
    open::add_facts(link);
});

#[component]
pub fn BlueprintsPage() -> impl IntoView {
    let calculator = Calculator::new();
    let (inputs, open) = (calculator.inputs, OpenBlueprint::new(calculator));
    let (wanted, versus) = (contracts::CompletionInputs::new(inputs), saved::versus(inputs));
    inputs.carry(|account| Some(Account::owning(account.owned.clone())));
    let [contents, picker] = builder::panels(open);
    let workshop = titled(
        "Your workshop",
        format!("With no tier, the largest workshop is assumed. {}", CAPACITY_CAVEAT.detail),
        view! { <div class="pair level-boxes">{calculator.town_fields(&WORKSHOP)}</div> },
    );
    let checks = move || {
        [contracts::panel(open, wanted), makeup::panels(open), saved::panels(open, versus)]
            .into_any()
    };
    let parts = PageParts {
        controls: vec![answer::buttons(open), reader(open)],
        fields: vec![picker, workshop],
        more: vec![contents, inputs.when_valid(move || untrack(checks))],
        flag: None,
    };
    inputs.plain_page(move || answer::summary(open), parts)
}

fn reader(open: OpenBlueprint) -> AnyView {
    let (id, error, calculator) = (fresh_id(), LastError::default(), open.calculator);
    // With the blueprint that the paste opened, as they hold only while that one is shown unchanged.
    let (warnings, anywhere) = (RwSignal::new(None), ImportSheet::current());
    let read = move |event| {
        let field: web_sys::HtmlTextAreaElement = event_target(&event);
        let pasted = match field.value().trim() {
            "" => return error.clear(),
            // Several lines with no string in them are some other import.
            text if text.contains('\n') && !blueprint::looks_like(text) => {
                anywhere.read(text.to_owned());
                return field.set_value("");
            }
            text => blueprint::read(text),
        };
        error.report(pasted.map_err(Into::into).and_then(|pasted| {
            let label = match &pasted.blueprints[..] {
                [only] => format!("Opened {}", only.plain_name()),
                all => format!("Added {} blueprints", all.len()),
            };
            calculator
                .profile
                .try_act(&label, |account| account.open_blueprints(&pasted.blueprints))?;
            warnings.set(Some((open.blueprint.get_untracked(), import::warnings(&pasted))));
            field.set_value("");
            open.turn_to_it();
            Ok::<_, Message>(())
        }));
    };
    let notes = move || {
        let (_, warnings) = warnings.get().filter(|(of, _)| *of == *open.blueprint.read())?;
        Some(warnings.into_iter().map(warning).collect_view())
    };
    view! {
        <div class="field">
                <label for=id.clone()>"Paste a blueprint string"</label>
                <textarea id=id rows="2" spellcheck="false" aria-invalid=move || error.get().map(|_| "true") on:input=while_alive(read) />
                {error.view()} {live(notes)}
            </div>
            }
    .into_any()
}
