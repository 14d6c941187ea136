//! The inputs for what a player has to roll with.

use leptos::prelude::*;
use towerwright_engine::{
    amount::{Limits, grouped},
    utd::{Rerolls, Trait, TraitCounts, suffixes},
};
use towerwright_kit::{Amount, AmountField, Codec, Param, live, paired};

use crate::calculator::Calculator;

#[derive(Clone, Copy)]
pub struct RerollInputs {
    calculator: Calculator,
    pub in_hand: Amount,
    pub a_day: Amount<Option<f64>>,
    pity: Param<TraitCounts>,
    limits: Param<TraitCounts>,
}

impl RerollInputs {
    /// A pity given as a bare number applies to each of `wanted`. `in_hand` is the default for the rerolls.
    pub fn new(calculator: Calculator, wanted: Signal<Vec<Trait>>, in_hand: f64) -> Self {
        let inputs = calculator.inputs;
        let codec = |limits| {
            Codec::new(
                move |text| TraitCounts::read(text, limits, &wanted.read()),
                TraitCounts::to_string,
            )
        };
        Self {
            calculator,
            in_hand: inputs.reading("rerolls", Rerolls::IN_HAND, in_hand),
            a_day: inputs.unknown("rerolls-a-day", Rerolls::A_DAY),
            pity: inputs.tied(
                "pity",
                codec(Rerolls::PITY),
                |account| account.pity.clone(),
                |account, new| account.pity = new,
            ),
            limits: inputs.tied(
                "pity-limit",
                codec(Rerolls::LIMIT),
                |account| account.pity_limits.clone(),
                |account, new| account.pity_limits = new,
            ),
        }
    }

    pub fn get(self) -> Rerolls {
        Rerolls {
            in_hand: self.in_hand.get() as u32,
            a_day: self.a_day.get(),
            pity: self.pity.get(),
            limits: self.limits.get(),
            higher_tiers: [None; 2],
        }
    }

    /// Rewrites a bare number in the address as `trait:number`, so that it stays with those traits when
    /// the wanted ones change.
    pub fn pin(self) {
        for param in
            [self.pity, self.limits].into_iter().filter(|param| untrack(|| param.is_given()))
        {
            param.update(|_| ());
        }
    }

    pub fn pity_fields(self, traits: Signal<Vec<Trait>>) -> AnyView {
        let traits = Memo::new(move |_| traits.get());
        let fields = move |trait_: Trait| {
            let published =
                move || self.calculator.rules.read().pity_limit(trait_, &Rerolls::default());
            let hint = MaybeProp::derive(move || {
                Some(published().map_or("Unpublished".to_owned(), |limit| {
                    format!("Published: {}", grouped(limit))
                }))
            });
            paired(vec![
                count_field(
                    format!("{trait_}: pity so far"),
                    self.pity,
                    trait_,
                    Rerolls::PITY,
                    MaybeProp::default(),
                ),
                count_field(
                    format!("{trait_}: certain at"),
                    self.limits,
                    trait_,
                    Rerolls::LIMIT,
                    hint,
                ),
            ])
        };
        live(move || traits.get().into_iter().map(fields).collect_view())
    }
}

fn count_field(
    label: String,
    counts: Param<TraitCounts>,
    trait_: Trait,
    limits: Limits,
    hint: MaybeProp<String>,
) -> AnyView {
    let value = Signal::derive(move || counts.value.read().get(trait_).map(f64::from));
    let set = move |count| counts.update(|counts| counts.set(trait_, count));
    let on_amount = Callback::new(move |count: f64| {
        set(Some(count as u32));
        Ok(())
    });
    let on_empty = Some(Callback::new(move |()| set(None)));
    view! { <AmountField label value limits suffixes=suffixes() on_amount on_empty hint /> }
        .into_any()
}
