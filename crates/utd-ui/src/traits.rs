//! The rolls that a trait takes.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    utd::{Account, Dispute, Trait},
};
use towerwright_kit::{Chips, Choice, Codec, Facts, PageParts, hint, paired, titled};

use crate::{
    calculator::Calculator, charts::tries_answer, facts, pages, reroll_inputs::RerollInputs,
};

const USUALLY_WANTED: Trait = Trait::Astral;

pub const FACTS: Facts<Account> = Facts(|link| {
    let wanted: Vec<Trait> = match link.address().get("want") {
        Some(list) => list.split(',').flat_map(|name| Trait::read(name.trim())).collect(),
        None => vec![USUALLY_WANTED],
    };
    facts::RULES.0(link);
    link.add(facts::rerolls());
    link.add(facts::rerolls_a_day());
    link.add(facts::trait_pity(wanted.clone()));
    link.add(facts::trait_pity_limits(wanted));
});

#[component]
pub fn TraitsPage() -> impl IntoView {
    let calculator = Calculator::new();
    let wanted =
        calculator
            .inputs
            .question("want", "the wanted traits", Codec::named().list(), |_| vec![USUALLY_WANTED]);
    let rerolls = RerollInputs::new(calculator);
    let needed =
        Memo::new(move |_| calculator.rules.read().roll_for(&wanted.value.read(), &rerolls.get()));
    let on_change = move |traits| wanted.set(traits);
    let picker = view! {
        <Chips label="Stop at any of" from="the wanted traits" chosen=wanted.value among=Trait::listed().to_vec().into() choice=Choice::named on_change />
        <p class="muted remark">"Not sure which? " {calculator.link(pages::BUILDER, "Rank them for your unit")} "."</p>
    };
    let purse = paired(vec![rerolls.in_hand.field(), rerolls.a_day.field()]);
    let pity = vec![
        rerolls.pity_fields(wanted.value.into()),
        hint("The game's trait index shows each pity."),
    ];
    let fields = vec![titled("Your pity", "", (pity, calculator.dispute(Dispute::ScaledTraits)))];
    let answer = move || needed.get().map(|needed| tries_answer("Rolls", "having it", needed));
    calculator.page(
        answer,
        PageParts { controls: vec![picker.into_any(), purse], fields, ..PageParts::default() },
    )
}
