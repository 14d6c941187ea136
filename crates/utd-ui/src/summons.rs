//! The summons that copies of a unit take.

use leptos::prelude::*;
use towerwright_engine::utd::SummonBudget;
use towerwright_kit::{paired, titled};

use crate::{
    calculator::Calculator,
    charts::chance_by,
    summon_inputs::{SHARE_HINT, SummonInputs},
};

#[component]
pub fn SummonsPage() -> impl IntoView {
    let calculator = Calculator::new();
    let summons = SummonInputs::new(calculator, ["pity", "pity-limit"]);
    let copies = calculator.inputs.amount("copies", SummonBudget::COPIES, |_| 1.0);
    let share = calculator.inputs.amount("share", SummonBudget::SHARE, |_| None);
    let needed = Memo::new(move |_| {
        calculator.rules.read().summon(
            summons.rarity.get(),
            copies.get() as u32,
            share.get(),
            &summons.get(),
        )
    });
    let wanted = vec![
        paired(vec![summons.rarity_field(&[]), copies.field("Copies")]),
        share.hinted_field("One unit's share of that rarity, %", SHARE_HINT.into()),
    ];
    let fields = vec![titled("What you want", "", wanted), summons.fields()];
    calculator.page(
        needed,
        |needed| &needed.report,
        |needed| chance_by("Summons", "being done", &needed.tries),
        fields,
        Vec::new(),
    )
}
