//! The rolls that a trait takes.

use leptos::prelude::*;
use towerwright_engine::utd::{Dispute, Trait};
use towerwright_kit::{Chips, Choice, Codec, hint, paired, titled};

use crate::{calculator::Calculator, charts::chance_by, pages, reroll_inputs::RerollInputs};

#[component]
pub fn TraitsPage() -> impl IntoView {
    let calculator = Calculator::new();
    let wanted = calculator.inputs.free("want", Codec::named().list(), |_| vec![Trait::Astral]);
    let rerolls = RerollInputs::new(calculator, wanted.value.into(), 100.0);
    let needed =
        Memo::new(move |_| calculator.rules.read().roll_for(&wanted.value.read(), &rerolls.get()));
    let on_change = move |traits| {
        rerolls.pin();
        wanted.set(traits);
    };
    let picker = view! {
        <Chips label="Stop at any of" from="the wanted traits" chosen=wanted.value among=Trait::listed().to_vec().into() choice=Choice::named on_change />
        <p class="muted remark">"Not sure which? " {calculator.link(pages::BUILDER, "Rank them for your unit")} "."</p>
    };
    let purse = paired(vec![
        rerolls.in_hand.field("Rerolls in hand"),
        rerolls.a_day.field("Rerolls a day"),
    ]);
    let pity = vec![
        rerolls.pity_fields(wanted.value.into()),
        hint("The game's trait index shows each pity."),
    ];
    let fields = vec![
        titled("What you want", "", vec![picker.into_any()]),
        titled(
            "What you have",
            "",
            vec![purse, pity.into_any(), calculator.dispute(Dispute::ScaledTraits)],
        ),
    ];
    calculator.page(
        needed,
        |needed| &needed.report,
        |needed| chance_by("Rolls", "having it", &needed.tries),
        fields,
        Vec::new(),
    )
}
