//! What to do with a unit: its stat points, and its trait.

use leptos::prelude::*;
use towerwright_engine::utd::{Dispute, Field, Trait};
use towerwright_kit::{Answer, Fold, paired};

use crate::{fight_inputs::FightInputs, reroll_inputs::RerollInputs, unit::ShownUnit};

/// Pity is entered for the rarest traits, which are those worth rolling for.
const WITH_PITY: usize = 8;

pub fn keep_or_reroll(unit: ShownUnit, fight: FightInputs) -> AnyView {
    let calculator = unit.calculator;
    let rerolls = RerollInputs::new(calculator);
    let advice = move || {
        let advice = calculator.rules.read().reroll_advice(
            &unit.build.get()?,
            &fight.get(),
            &rerolls.with_tiers(),
        )?;
        Ok(advice.into())
    };
    let fields = view! {
        {rerolls.in_hand.field()}
        <Fold class="fold" summary="Your pity, and the odds of tiers".into_any()>
            {rerolls.pity_fields(Trait::listed()[..WITH_PITY].to_vec().into())}
            {paired(rerolls.tiers.map(|tier| tier.field()).into())}
            {calculator.dispute(Dispute::ScaledTraits)}
        </Fold>
    };
    calculator.panel("Keep or reroll", vec![fields.into_any()], advice)
}

pub fn points(unit: ShownUnit, fight: FightInputs) -> AnyView {
    let split = move || {
        let build = unit.build.get()?;
        let split = unit.calculator.rules.read().best_split(&build, &fight.get())?;
        let best = split.points.map(f64::from);
        let is_used = Field::POINTS.map(|field| build.unit.get(field)) == best.map(Some);
        let apply = move |_| {
            if !is_used {
                unit.enter("Used the best split", Field::POINTS, best);
            }
        };
        let text = if is_used { "It has this split" } else { "Use this split" };
        Ok(Answer::from(split.report).action(
            view! { <button aria-disabled=is_used.to_string() on:click=apply>{text}</button> },
        ))
    };
    unit.calculator.panel("Stat points", Vec::new(), split)
}
