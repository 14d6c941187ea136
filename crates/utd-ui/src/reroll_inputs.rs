//! The inputs for what a player has to roll with.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{Limits, grouped},
    utd::{Account, Rerolls, Trait, TraitCounts, suffixes},
};
use towerwright_kit::{Amount, AmountField, Codec, Input, live, paired};

use crate::{
    calculator::{Calculator, whole},
    facts,
};

#[derive(Clone, Copy)]
pub struct RerollInputs {
    calculator: Calculator,
    pub in_hand: Amount<Option<f64>>,
    pub a_day: Amount<Option<f64>>,
    pub tiers: [Amount<Option<f64>>; 2],
    pity: Input<TraitCounts>,
    limits: Input<TraitCounts>,
}

impl RerollInputs {
    pub fn new(calculator: Calculator) -> Self {
        let inputs = calculator.inputs;
        Self {
            calculator,
            in_hand: inputs.fact(facts::rerolls),
            a_day: inputs.fact(facts::rerolls_a_day),
            tiers: facts::TIER_SHARES.map(|share| inputs.fact(share)),
            pity: inputs.fact(|| facts::trait_pity(Vec::new())),
            limits: inputs.fact(|| facts::trait_pity_limits(Vec::new())),
        }
    }

    /// The pities are questions that start from the player's own. A bare number applies to each of `wanted`.
    pub fn pretend(calculator: Calculator, wanted: Signal<Vec<Trait>>) -> Self {
        let question = |name, limits, own: fn(&Account) -> TraitCounts| {
            let read = move |text: &str| TraitCounts::read(text, limits, &wanted.read());
            calculator.inputs.question(
                name,
                "the pity",
                Codec::new(read, TraitCounts::to_string),
                own,
            )
        };
        Self {
            pity: question("pity", Rerolls::PITY, |account| account.pity.clone()),
            limits: question("pity-limit", Rerolls::LIMIT, |account| account.pity_limits.clone()),
            ..Self::new(calculator)
        }
    }

    pub fn get(self) -> Rerolls {
        Rerolls {
            in_hand: whole(self.in_hand.get()),
            a_day: self.a_day.get(),
            pity: self.pity.get(),
            limits: self.limits.get(),
            higher_tiers: [None; 2],
        }
    }

    /// For advice, which values each tier of a trait.
    pub fn with_tiers(self) -> Rerolls {
        Rerolls { higher_tiers: self.tiers.map(Amount::get), ..self.get() }
    }

    /// Rewrites a bare number in the address as `trait:number`, so that it stays with those traits when
    /// the wanted ones change.
    pub fn pin(self) {
        for input in
            [self.pity, self.limits].into_iter().filter(|input| untrack(|| input.is_given()))
        {
            input.update(|_| ());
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
    counts: Input<TraitCounts>,
    trait_: Trait,
    limits: Limits,
    hint: MaybeProp<String>,
) -> AnyView {
    let value = Signal::derive(move || counts.value.read().get(trait_).map(f64::from));
    let on_amount = Callback::new(move |count| {
        let mut new = counts.value.get_untracked();
        new.set(trait_, whole(count));
        counts.type_in(trait_.name(), new)
    });
    let fact = counts.fact_name();
    view! { <AmountField label value limits suffixes=suffixes() on_amount may_be_empty=true hint fact /> }.into_any()
}
