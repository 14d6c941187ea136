//! The summons that copies of a unit take.

use leptos::prelude::*;
use towerwright_engine::utd::{Account, SummonBudget};
use towerwright_kit::{Facts, PageParts, paired};

use crate::{
    calculator::Calculator,
    charts::tries_answer,
    facts,
    summon_inputs::{self, SummonInputs, rarity_in, rarity_question},
};

const SHARE_HINT: &str = "Leave it empty if any unit of that rarity will do. With four units alike on the banner, one's share is 25.";

pub const FACTS: Facts<Account> = Facts(|link| {
    let rarity = rarity_in(link);
    facts::RULES.0(link);
    summon_inputs::add_facts(link, rarity);
    link.add(facts::share(String::new(), rarity));
});

#[component]
pub fn SummonsPage() -> impl IntoView {
    let calculator = Calculator::new();
    let (inputs, rarity) = (calculator.inputs, rarity_question(calculator));
    let summons = SummonInputs::new(calculator, rarity.value);
    let copies = inputs.amount("copies", "Copies", SummonBudget::COPIES, |_| 1.0);
    let share = inputs.fact(move || facts::share(String::new(), rarity.get()));
    let needed = Memo::new(move |_| {
        calculator.rules.read().summon(
            rarity.get(),
            copies.get() as u32,
            share.get(),
            &summons.get(),
        )
    });
    let controls =
        vec![paired(vec![rarity.select(), copies.field()]), share.hinted_field(SHARE_HINT.into())];
    let answer = move || needed.get().map(|needed| tries_answer("Summons", "being done", needed));
    calculator.page(
        answer,
        PageParts { controls, fields: vec![summons.fields()], ..PageParts::default() },
    )
}
