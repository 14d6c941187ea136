//! Seeded trait rolls and summons, to play with.

use super::{
    Rarity, Rerolls, Rules, SummonBudget, Trait, UtdError, in_percent, number,
    summons::DISPUTED_PRICE, tries_needed::SINGLE_SOURCE_PITY,
};
use crate::{
    Named, Report,
    amount::{Limits, counted, grouped, percent},
    odds::{Dice, Pity, Weights},
};

/// Gives one of some outcomes at each pull. They are listed from the rarest.
#[derive(Debug, Clone, PartialEq)]
pub struct Simulator {
    outcomes: Vec<Outcome>,
    /// What one pull is called, and several.
    pull: [&'static str; 2],
    /// The notes and caveats that every replay starts from.
    about: Report,
}

#[derive(Debug, Clone, PartialEq)]
struct Outcome {
    name: &'static str,
    slug: &'static str,
    pity: Pity,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Replay {
    /// Each pull's outcome, and whether a pity gave it.
    pub pulls: Vec<(&'static str, bool)>,
    pub report: Report,
}

const TIES: &str = "Each pity counts from its own last hit. If two run out together, the rarer comes first and the other next.";
/// How many of the rarest outcomes get a headline figure.
const HEADLINES: usize = 8;

impl Rules {
    pub fn trait_simulator(&self, rerolls: &Rerolls) -> Result<Simulator, UtdError> {
        rerolls.check()?;
        let outcome = |trait_: &Trait| {
            let pity =
                Pity { chance: self.fitted_chance(*trait_), ..self.trait_pity(*trait_, rerolls)? };
            Ok(Outcome { name: trait_.name(), slug: trait_.slug(), pity })
        };
        let about = Report {
            notes: vec![self.fitted_rates_note("The simulator")],
            lines: vec![TIES.to_owned(), "A roll gives one trait. Tiers, and the chance of a second trait, are unpublished and left out.".to_owned()],
            caveats: vec![SINGLE_SOURCE_PITY],
            ..Report::default()
        };
        let outcomes = Trait::listed().iter().map(outcome).collect::<Result<_, UtdError>>()?;
        Ok(Simulator { outcomes, pull: ["roll", "rolls"], about })
    }

    pub fn summon_simulator(&self, budget: &SummonBudget) -> Result<Simulator, UtdError> {
        let outcome = |rarity: &Rarity| {
            Ok(Outcome {
                name: rarity.name(),
                slug: rarity.slug(),
                pity: self.summon_pity(*rarity, budget)?,
            })
        };
        let about = Report {
            notes: vec![format!("Ten summons cost {} gems.", grouped(self.gems_for(10)))],
            lines: vec![TIES.to_owned(), "Rares take whatever the other rates leave.".to_owned()],
            caveats: vec![SINGLE_SOURCE_PITY, DISPUTED_PRICE],
            ..Report::default()
        };
        let outcomes = Rarity::all().iter().map(outcome).collect::<Result<_, UtdError>>()?;
        Ok(Simulator { outcomes, pull: ["summon", "summons"], about })
    }
}

impl Simulator {
    pub const PULLS: Limits = Limits::whole("The number of pulls", 0.0, 100_000.0);
    pub const SEED: Limits = Limits::whole("The seed", 0.0, 1e9);

    /// An endless run of pulls: each outcome's index, and whether a pity gave it.
    fn pulls(&self, seed: u64) -> impl Iterator<Item = (usize, bool)> {
        let mut pities: Vec<Pity> = self.outcomes.iter().map(|outcome| outcome.pity).collect();
        // The last takes the rest, so that rounding leaves no gap.
        let weights = Weights::new(pities[..pities.len() - 1].iter().map(|pity| pity.chance));
        let mut dice = Dice::new(seed);
        std::iter::repeat_with(move || {
            let is_due =
                |pity: &Pity| pity.guaranteed_on.is_some_and(|limit| pity.failures + 1 >= limit);
            let (rolled, due) = (weights.sample(&mut dice), pities.iter().position(is_due));
            let hit = due.unwrap_or(rolled);
            pities.iter_mut().for_each(|pity| pity.failures += 1);
            pities[hit].failures = 0;
            (hit, due.is_some())
        })
    }

    /// The number of the first pull after `done` that gives the outcome with this slug, within the limit.
    pub fn next(&self, seed: u64, done: u32, slug: &str) -> Option<u32> {
        let mut later = self.pulls(seed).zip(1..=Self::PULLS.max() as u32).skip(done as usize);
        later.find(|((hit, _), _)| self.outcomes[*hit].slug == slug).map(|(_, number)| number)
    }

    pub fn replay(&self, seed: u64, count: u32) -> Result<Replay, UtdError> {
        Self::PULLS.check(count.into())?;
        let pulls: Vec<(usize, bool)> = self.pulls(seed).take(count as usize).collect();
        let mut report = self.about.clone();
        let made = counted(count, self.pull[0], self.pull[1]);
        report.answer = match pulls.iter().map(|(hit, _)| *hit).min() {
            Some(rarest) => format!("The rarest from {made} is *{}*.", self.outcomes[rarest].name),
            None => format!("No {} yet. Nothing here costs anything.", self.pull[1]),
        };
        let mut rows = Vec::new();
        for (index, Outcome { name, slug, pity }) in self.outcomes.iter().enumerate() {
            let hits = pulls.iter().filter(|(hit, _)| *hit == index).count();
            if index < HEADLINES {
                report.figure(slug, name, hits as f64, grouped);
            }
            let dry = pulls.iter().rev().position(|(hit, _)| *hit == index);
            let failures = dry.map_or(pity.failures + count, |dry| dry as u32);
            rows.push(vec![
                (*name).to_owned(),
                grouped(hits),
                number(f64::from(count) / pity.mean_gap()),
                if pity.chance < 0.001 {
                    in_percent(pity.chance * 100.0)
                } else {
                    percent(pity.chance)
                },
                pity.guaranteed_on.map_or("none".to_owned(), |limit| format!("{failures}/{limit}")),
            ]);
        }
        report.table("Tally", &["Outcome", "Got", "Usual", "Chance", "Pity"], rows);
        report.lines.push("The same seed gives the same results on every device. “Usual” is the long-run rate, with its pity.".to_owned());
        let pulls = pulls.into_iter().map(|(hit, by_pity)| (self.outcomes[hit].name, by_pity));
        Ok(Replay { pulls: pulls.collect(), report })
    }
}
