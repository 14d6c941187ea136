//! The inventory of relics.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::counted,
    utd::{OwnedRelic, Relic, Rules, Slot},
};
use towerwright_kit::{SearchField, Segments, hint, live, titled};

use super::form::Form;
use crate::calculator::Calculator;

const AT_FIRST: usize = 12;
const MORE: usize = 50;

pub fn described(relic: &Relic, rules: &Rules) -> AnyView {
    let tag = |text| view! { " " <span class="tag warn">{text}</span> };
    view! {
        <span class="grow relic">
            <b>{relic.title()}</b> {relic.warnings().into_iter().map(tag).collect_view()}
            <span class="muted block">{rules.describe(relic)}</span>
        </span>
    }
    .into_any()
}

pub fn panel(calculator: Calculator, form: Form, show_odds: Callback<Relic>) -> AnyView {
    let Calculator { account, rules, .. } = calculator;
    let (tab, words, most) =
        (RwSignal::new(0_usize), RwSignal::new(String::new()), RwSignal::new(AT_FIRST));
    let found = Memo::new(move |_| {
        let (slot, words) = (
            tab.get().checked_sub(1).map(|tab_index| Slot::all()[tab_index]),
            words.read().to_ascii_lowercase(),
        );
        let matches = |OwnedRelic { relic, worn_by, .. }: &&OwnedRelic| {
            let text = || {
                format!(
                    "{} {} {}",
                    relic.title(),
                    relic.main,
                    worn_by.as_deref().unwrap_or_default()
                )
                .to_ascii_lowercase()
            };
            slot.is_none_or(|slot| slot == relic.slot)
                && words.split_whitespace().all(|word| text().contains(word))
        };
        // The newest first, so that what was just added is in sight.
        account.read().relics().iter().rev().filter(matches).cloned().collect::<Vec<_>>()
    });
    let rows = move || {
        found
            .read()
            .iter()
            .take(most.get())
            .map(|owned| row(calculator, form, show_odds, owned, &rules.read()))
            .collect_view()
    };
    let count = move || {
        let all = counted(account.read().relics().len() as u64, "relic", "relics");
        hint(format!("Showing {} of {all}.", found.read().len().min(most.get())))
    };
    let choices = ["All"].into_iter().chain(Slot::all().iter().map(|slot| slot.name())).collect();
    let content = view! {
        <Segments label="Slot to list" choices chosen=tab on_pick=move |tab_index| tab.set(tab_index) />
        <SearchField label="Find by set, main stat or unit" example="sun god crit" value=words on_input=move |text| words.set(text) />
        {live(count)}
        <ul class="rows">{live(rows)}</ul>
        <Show when=move || { found.read().len() > most.get() }>
            <button class="wide" on:click=move |_| most.update(|most| *most += MORE)>"Show more"</button>
        </Show>
    };
    titled(
        "Your relics",
        "Before you sell one in the game, check here that no unit wears it.",
        vec![content.into_any()],
    )
}

fn row(
    calculator: Calculator,
    form: Form,
    show_odds: Callback<Relic>,
    owned: &OwnedRelic,
    rules: &Rules,
) -> AnyView {
    let (profile, title, stored) =
        (calculator.profile, owned.relic.title(), StoredValue::new(owned.clone()));
    let button = |text: &'static str, act: Box<dyn Fn(OwnedRelic)>| {
        let press = move |_| act(stored.get_value());
        view! { <button class="small" aria-label=format!("{text}: {title}") on:click=press>{text}</button> }
    };
    let remove = match owned.worn_by {
        Some(_) => button(
            "Take off",
            Box::new(move |owned| {
                profile.act(&format!("Took off the {}", owned.relic.title()), |account| {
                    account.take_off(&owned)
                })
            }),
        ),
        None => button(
            "Delete",
            Box::new(move |owned| {
                profile.act(&format!("Deleted the {}", owned.relic.title()), |account| {
                    account.delete_relic(&owned)
                })
            }),
        ),
    };
    view! {
        <li>
            {described(&owned.relic, rules)}
            <span class="actions">
                {owned.worn_by.as_ref().map(|name| view! { <span class="tag good wearer">{format!("on {name}")}</span> })}
                {owned.relic.can_level().then(|| button("Odds", Box::new(move |owned| show_odds.run(owned.relic))))}
                {button("Edit", Box::new(move |owned| form.edit(&owned)))}
                {remove}
            </span>
        </li>
    }
    .into_any()
}
