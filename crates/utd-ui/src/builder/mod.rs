//! The unit builder.

mod advice;
mod comparison;
mod fields;
mod naming;

use comparison::Comparison;
use leptos::prelude::*;
use towerwright_engine::utd::Account;
use towerwright_kit::{Answer, Facts, PageParts, button_row, example_lead};

use crate::{
    calculator::Calculator,
    facts,
    fight_inputs::{DISPUTES, FightInputs},
    pages,
    unit::{self, ShownUnit},
};

pub const FACTS: Facts<Account> = Facts(|link| {
    facts::RULES.0(link);
    comparison::keep_unchanged(link, unit::add_unit);
    facts::add_rerolls(link);
});

#[component]
pub fn BuilderPage() -> impl IntoView {
    let calculator = Calculator::new();
    let (unit, fight) = (ShownUnit::new(calculator), FightInputs::new(calculator));
    let comparison = Comparison::new(unit);
    calculator.inputs.carry(move |account| {
        let is_shown = |name: &str| unit.name() == name || comparison.versus.get() == name;
        Some(account.for_link(&is_shown, false)).filter(|part| !part.units().is_empty())
    });
    let rating = Memo::new(move |_| calculator.rules.read().rate(&unit.build.get()?, &fight.get()));
    let can_rate = Memo::new(move |_| rating.read().is_ok());
    let more = view! {
        <Show when=move || can_rate.get()>
            {advice::points(unit, fight)}
            {advice::keep_or_reroll(unit, fight)}
            {comparison.panel(fight)}
        </Show>
    };
    let mut fields = fields::sections(unit);
    fields.extend([fight.fields("Buffs from allies", false), calculator.disputes(DISPUTES)]);
    let answer = move || {
        let next =
            view! { <a class="button" href=unit.href(pages::RELICS)>"Find its best relics"</a> };
        Ok(Answer::from(rating.get()?)
            .led_by(example_lead(unit.is_example()))
            .note(unit.status())
            .action(button_row(vec![next.into_any()])))
    };
    calculator.page(
        answer,
        PageParts {
            controls: fields::controls(unit),
            fields,
            more: vec![more.into_any()],
            flag: None,
        },
    )
}
