//! The summons that copies of a unit take.

use leptos::prelude::*;
use towerwright_engine::utd::Summoner;
use towerwright_kit::{paired, titled};

use crate::{
    calculator::Calculator,
    charts::chance_by,
    summoner::{SHARE_HINT, SummonInputs},
};

#[component]
pub fn SummonsPage() -> impl IntoView {
    let calculator = Calculator::new();
    let summons = SummonInputs::new(calculator, ["pity", "pity-limit"]);
    let copies = calculator.inputs.amount("copies", Summoner::COPIES, |_| 1.0);
    let share = calculator.inputs.amount("share", Summoner::SHARE, |_| None);
    let chase = Memo::new(move |_| {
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
        chase,
        |own| &own.report,
        |own| chance_by("Summons", "being done", &own.tries),
        fields,
        Vec::new(),
    )
}
