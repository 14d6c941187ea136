//! The inputs for what a player has to summon with.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::grouped,
    utd::{Account, Rarity, Rerolls, SummonBudget},
};
use towerwright_kit::{Amount, Codec, Param, named_select, paired, titled};

use crate::calculator::{Calculator, whole};

/// The readings that hold a rarity's failures so far, and its pity's length.
fn keys(rarity: Rarity) -> [String; 2] {
    ["pity", "pity-limit"].map(|what| format!("{}-{what}", rarity.slug()))
}

#[derive(Clone, Copy)]
pub struct SummonInputs {
    calculator: Calculator,
    pub rarity: Param<Rarity>,
    names: [&'static str; 2],
    /// The chosen rarity's pity counter, and its length.
    pity: [Amount<Option<f64>>; 2],
    gems: Amount,
    a_day: Amount<Option<f64>>,
}

impl SummonInputs {
    /// `names` are the parameters for the chosen rarity's pity and its length.
    pub fn new(calculator: Calculator, names: [&'static str; 2]) -> Self {
        let inputs = calculator.inputs;
        let rarity = inputs.free("rarity", Codec::named(), |_| Rarity::Mythic);
        let tied = |index: usize, limits| {
            inputs.tied_amount(
                names[index],
                limits,
                move |account| account.readings.get(&keys(rarity.get())[index]),
                move |account, count| account.readings.set(&keys(rarity.get())[index], count),
            )
        };
        Self {
            calculator,
            rarity,
            names,
            pity: [tied(0, Rerolls::PITY), tied(1, Rerolls::LIMIT)],
            gems: inputs.reading("gems", SummonBudget::GEMS, 4500.0),
            a_day: inputs.unknown("gems-a-day", SummonBudget::A_DAY),
        }
    }

    pub fn get(self) -> SummonBudget {
        let (account, gems) = (self.calculator.account.read(), self.gems.get());
        let mut budget = SummonBudget { gems, gems_a_day: self.a_day.get(), ..Default::default() };
        for (index, rarity) in Rarity::all().iter().enumerate() {
            let [failures, limit] = match *rarity == self.rarity.get() {
                true => self.pity.map(Amount::get),
                false => keys(*rarity).map(|key| account.readings.get(&key)),
            };
            (budget.pity[index], budget.limits[index]) =
                (whole(failures).unwrap_or(0), whole(limit));
        }
        budget
    }

    /// Every rarity's pity, for a link whose answer depends on them all.
    pub fn part_of(account: &Account) -> Account {
        let mut part = Account::default();
        for key in Rarity::all().iter().flat_map(|rarity| keys(*rarity)) {
            part.readings.set(&key, account.readings.get(&key));
        }
        part
    }

    /// `tied_to_it` are further parameters that a change of rarity drops.
    pub fn rarity_field(self, tied_to_it: &'static [&'static str]) -> AnyView {
        let on_pick = move |slug: String| {
            let dropped = self.names.iter().chain(tied_to_it).map(|name| (*name, None));
            self.calculator.router.set_params(dropped.chain([("rarity", Some(slug))]).collect());
        };
        named_select("Rarity", None, Rarity::all(), self.rarity.text(), on_pick.into())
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
        paired(vec![
            self.pity[0].field("Pity so far"),
            self.pity[1].hinted_field("Certain at", hint),
        ])
    }

    pub fn fields(self) -> AnyView {
        let gems = paired(vec![self.gems.field("Gems in hand"), self.a_day.field("Gems a day")]);
        titled("What you have", "", vec![gems, self.pity_fields()])
    }
}

pub const SHARE_HINT: &str = "Unpublished. With four units alike on the banner, it is 25.";
