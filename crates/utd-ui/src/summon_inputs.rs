//! The inputs for what a player has to summon with.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::grouped,
    utd::{Account, Rarity, SummonBudget},
};
use towerwright_kit::{Amount, Codec, Input, Link, paired, titled};

use crate::{
    calculator::{Calculator, whole},
    facts::{self, summon_pity_keys},
};

const USUAL_RARITY: Rarity = Rarity::Mythic;

pub fn rarity_question(calculator: Calculator) -> Input<Rarity> {
    calculator.inputs.question("rarity", "Rarity", Codec::named(), |_| USUAL_RARITY)
}

pub fn rarity_in(link: &Link<Account>) -> Rarity {
    link.question("rarity").unwrap_or(USUAL_RARITY)
}

pub fn add_facts(link: &mut Link<Account>, rarity: Rarity) {
    link.add(facts::summon_pity(rarity));
    link.add(facts::summon_pity_limit(rarity));
    link.add(facts::gems());
    link.add(facts::gems_a_day());
}

#[derive(Clone, Copy)]
pub struct SummonInputs {
    calculator: Calculator,
    rarity: Memo<Rarity>,
    /// That rarity's pity counter, and its length.
    pity: [Amount<Option<f64>>; 2],
    gems: Amount<Option<f64>>,
    a_day: Amount<Option<f64>>,
}

impl SummonInputs {
    pub fn new(calculator: Calculator, rarity: Memo<Rarity>) -> Self {
        let inputs = calculator.inputs;
        let pity = [facts::summon_pity, facts::summon_pity_limit];
        Self {
            calculator,
            rarity,
            pity: pity.map(|fact| inputs.fact(move || fact(rarity.get()))),
            gems: inputs.fact(facts::gems),
            a_day: inputs.fact(facts::gems_a_day),
        }
    }

    /// The pity and its length are questions of these names, which start from the player's own.
    pub fn pretend(calculator: Calculator, rarity: Memo<Rarity>, names: [&'static str; 2]) -> Self {
        let own = Self::new(calculator, rarity);
        let question = |at: usize, label| {
            let fact = own.pity[at];
            calculator.inputs.amount(names[at], label, fact.limits, move |_| fact.get())
        };
        Self { pity: [question(0, "Pity so far"), question(1, "Certain at")], ..own }
    }

    pub fn get(self) -> SummonBudget {
        let (account, gems) = (self.calculator.account.read(), self.gems.get());
        let mut budget = SummonBudget { gems, gems_a_day: self.a_day.get(), ..Default::default() };
        for (index, rarity) in Rarity::all().iter().enumerate() {
            let [failures, limit] = match *rarity == self.rarity.get() {
                true => self.pity.map(Amount::get),
                false => summon_pity_keys(*rarity).map(|key| account.readings.get(&key)),
            };
            (budget.pity[index], budget.limits[index]) =
                (whole(failures).unwrap_or(0), whole(limit));
        }
        budget
    }

    /// Every rarity's pity, for a link whose answer depends on them all.
    pub fn part_of(account: &Account) -> Account {
        let mut part = Account::default();
        for key in Rarity::all().iter().flat_map(|rarity| summon_pity_keys(*rarity)) {
            part.readings.set(&key, account.readings.get(&key));
        }
        part
    }

    pub fn pity_fields(self) -> AnyView {
        let hint = MaybeProp::derive(move || {
            let limit = self
                .calculator
                .rules
                .read()
                .summon_limit(self.rarity.get(), &SummonBudget::default());
            Some(limit.map_or("None published".to_owned(), |limit| {
                format!("Published: {}", grouped(limit))
            }))
        });
        paired(vec![self.pity[0].field(), self.pity[1].hinted_field(hint)])
    }

    pub fn fields(self) -> AnyView {
        let gems = paired(vec![self.gems.field(), self.a_day.field()]);
        titled("What you have", "", vec![gems, self.pity_fields()])
    }
}
