//! What to do with a unit: its stat points, its trait, and how it stands beside another.

use leptos::prelude::*;
use towerwright_engine::utd::{Dispute, Field, Rerolls, Trait};
use towerwright_kit::{
    Choice, Fold, Param, Select, error_alert, hint, paired, secondary_report, titled,
};

use crate::{fight_inputs::FightInputs, reroll_inputs::RerollInputs, unit_inputs::UnitInputs};

/// Pity is entered for the rarest traits, which are those worth rolling for.
const WITH_PITY: usize = 8;

/// The inputs are declared at once, but the panels show only while the unit can be rated.
pub fn panels(
    unit: UnitInputs,
    fight: FightInputs,
    versus: Param<String>,
    can_rate: Memo<bool>,
) -> Vec<AnyView> {
    let inputs = unit.calculator.inputs;
    let rerolls = RerollInputs::new(unit.calculator, vec![Trait::Astral].into(), 0.0);
    let tiers =
        ["tier-2-share", "tier-3-share"].map(|name| inputs.unknown(name, Rerolls::TIER_SHARE));
    inputs.share_only_if_given(&["rerolls-a-day"]);
    let trait_panel = move || {
        let calculator = unit.calculator;
        let advice = move || {
            let rerolls = Rerolls { higher_tiers: tiers.map(|tier| tier.get()), ..rerolls.get() };
            let advice = calculator.rules.read().reroll_advice(
                &unit.build.get()?,
                &fight.get(),
                &rerolls,
            )?;
            Ok((advice, ().into_any()))
        };
        let fields = view! {
            {rerolls.in_hand.field("Rerolls in hand")}
            <Fold class="fold" summary="Your pity, and the odds of tiers".into_any()>
                {rerolls.pity_fields(Trait::listed()[..WITH_PITY].to_vec().into())}
                {paired(vec![tiers[0].field("Tier II, % of Agile and Enhanced"), tiers[1].field("Tier III, %")])}
                {calculator.dispute(Dispute::ScaledTraits)}
            </Fold>
        };
        calculator.panel("Keep or reroll", vec![fields.into_any()], Box::new(advice))
    };

    let panels = view! {
        <Show when=move || can_rate.get()>
            {points(unit, fight)}
            {trait_panel()}
            {comparison(unit, fight, versus)}
        </Show>
    };
    vec![panels.into_any()]
}

fn points(unit: UnitInputs, fight: FightInputs) -> AnyView {
    let split = move || {
        let build = unit.build.get()?;
        let split = unit.calculator.rules.read().best_split(&build, &fight.get())?;
        let best = split.points.map(f64::from);
        let is_used = Field::POINTS.map(|field| build.unit.get(field)) == best.map(Some);
        let apply = move |_| unit.enter(Field::POINTS.into_iter().zip(best));
        let text = if is_used { "It has this split" } else { "Use this split" };
        Ok((
            split.report,
            view! { <button aria-disabled=is_used.to_string() on:click=apply>{text}</button> }
                .into_any(),
        ))
    };
    unit.calculator.panel("Stat points", Vec::new(), Box::new(split))
}

fn comparison(unit: UnitInputs, fight: FightInputs, versus: Param<String>) -> AnyView {
    let calculator = unit.calculator;
    let compare = move || {
        let other = calculator.account.read().build(&versus.get(), None)?;
        calculator.rules.read().compare(&unit.build.get()?, &other, &fight.get())
    };
    let answer = calculator.inputs.when_valid(move || match versus.value.read().is_empty() {
        true => hint("Pick the same unit to see what your changes are worth."),
        false => {
            compare().map_or_else(error_alert, |report| secondary_report(report, ().into_any()))
        }
    });
    let choices =
        Signal::derive(move || [vec![Choice::new("", "Nobody")], unit.choices()].concat());
    let value = Signal::derive(move || unit.chosen(versus.get()));
    let picker = view! { <Select label="Compare with" value choices on_pick=move |name| versus.set(name) /> };
    titled("Compare", "", vec![picker.into_any(), answer])
}
