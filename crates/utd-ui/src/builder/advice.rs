//! What to do with a unit: its stat points, and its trait.

use leptos::prelude::*;
use towerwright_engine::utd::{Account, Dispute, Field, Rerolls, Trait};
use towerwright_kit::{Answer, Fact, Fold, Link, paired};

use crate::{
    facts::{self, Reading},
    fight_inputs::FightInputs,
    reroll_inputs::RerollInputs,
    unit::ShownUnit,
};

/// Pity is entered for the rarest traits, which are those worth rolling for.
const WITH_PITY: usize = 8;

fn second_tier() -> Reading {
    Fact::unknown("tier-2-share", "Tier II, % of Agile and Enhanced", Rerolls::TIER_SHARE)
}

fn third_tier() -> Reading {
    Fact::unknown("tier-3-share", "Tier III, %", Rerolls::TIER_SHARE)
}

pub fn add_facts(link: &mut Link<Account>) {
    link.add(facts::rerolls());
    link.accept(facts::rerolls_a_day());
    link.add(facts::trait_pity(vec![Trait::Astral]));
    link.add(facts::trait_pity_limits(vec![Trait::Astral]));
    link.add(second_tier());
    link.add(third_tier());
}

pub fn keep_or_reroll(unit: ShownUnit, fight: FightInputs) -> AnyView {
    let calculator = unit.calculator;
    let rerolls = RerollInputs::new(calculator);
    let tiers = [second_tier, third_tier].map(|tier| calculator.inputs.fact(tier));
    let advice = move || {
        let rerolls = Rerolls { higher_tiers: tiers.map(|tier| tier.get()), ..rerolls.get() };
        let advice =
            calculator.rules.read().reroll_advice(&unit.build.get()?, &fight.get(), &rerolls)?;
        Ok(advice.into())
    };
    let fields = view! {
        {rerolls.in_hand.field()}
        <Fold class="fold" summary="Your pity, and the odds of tiers".into_any()>
            {rerolls.pity_fields(Trait::listed()[..WITH_PITY].to_vec().into())}
            {paired(tiers.map(|tier| tier.field()).into())}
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
