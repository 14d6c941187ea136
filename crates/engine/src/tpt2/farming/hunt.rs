//! The odds of getting some modules by repeated tries: runs, essence or tiles.

use super::FarmingError;
use crate::{
    Caveat, Named,
    amount::{Limits, decimal, percent},
    odds::{Dice, Need, Time, Tries},
    text::fingerprint,
    tpt2::{Module, Unlock},
};

#[derive(Debug, Clone, PartialEq)]
pub struct Hunt {
    /// Each module with its chance on its first try, likeliest first. There is at least one.
    pub chances: Vec<(Module, f64)>,
    /// The time of one try, if it is known.
    pub(super) seconds_each: Option<f64>,
    pub lines: Vec<String>,
    pub caveats: Vec<Caveat>,
    any: Tries,
    all: Tries,
    /// For each module alone.
    each: Vec<Tries>,
    in_turn: bool,
}

/// What some simulated tries brought.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Finds {
    /// In the order they came, each with the number of its try, from 1.
    pub found: Vec<(Module, u64)>,
    pub missing: Vec<Module>,
}

impl Hunt {
    pub const SEED: Limits = Limits::whole("The seed", 0.0, 1e15);
    pub const TRIES: Limits = Limits::whole("The number to simulate", 0.0, 1e12);

    /// Every try rolls every module, at chances that stay as they are.
    pub(super) fn steady(chances: Vec<(Module, f64)>, try_name: &str) -> Self {
        let plain: Vec<f64> = chances.iter().map(|(_, chance)| *chance).collect();
        let each = plain.iter().map(|chance| Tries::steady(&[*chance], Need::All)).collect();
        let [any, all] = [Need::Any, Need::All].map(|need| Tries::steady(&plain, need));
        let mut hunt = Self::new(chances, each, any, all);
        hunt.lines.push(format!(
            "Every {try_name} rolls each module separately, and brings at least one with a chance of {}.",
            percent(hunt.any.at_most(1))
        ));
        hunt
    }

    /// A module's chance grows by `rise` with each try that fails to bring it. With `in_turn`, a try
    /// rolls only the first that is missing.
    pub(super) fn rising(chances: Vec<(Module, f64)>, rise: f64, in_turn: bool) -> Self {
        let each: Vec<_> = chances.iter().map(|(_, chance)| Tries::rising(*chance, rise)).collect();
        let [any, all] = match in_turn {
            true => [each[0].clone(), Tries::in_turn(&each)],
            false => [Need::Any, Need::All].map(|need| Tries::together(&each, need)),
        };
        Self { in_turn, ..Self::new(chances, each, any, all) }
    }

    fn new(chances: Vec<(Module, f64)>, each: Vec<Tries>, any: Tries, all: Tries) -> Self {
        let (lines, caveats) = (Vec::new(), Vec::new());
        Self { chances, seconds_each: None, lines, caveats, any, all, each, in_turn: false }
    }

    /// Puts `lines` first, and ends with the means.
    pub(super) fn explained(mut self, mut lines: Vec<String>, tries_name: &str) -> Self {
        let [any, all] = [&self.any, &self.all].map(|tries| decimal(tries.mean(), 1));
        lines.append(&mut self.lines);
        lines.push(match self.chances.len() {
            1 => format!("Average {tries_name} needed: {all}."),
            count => {
                format!("Average {tries_name} needed: {any} for the first, {all} for all {count}.")
            }
        });
        Self { lines, ..self }
    }

    pub fn tries(&self, need: Need) -> &Tries {
        match need {
            Need::Any => &self.any,
            Need::All => &self.all,
        }
    }

    /// The time that this many tries take, if it is known.
    pub fn seconds_for(&self, tries: u64) -> Option<f64> {
        Some(self.seconds_each? * tries as f64)
    }

    pub fn time(&self, need: Need) -> Option<Time> {
        Some(Time::of(self.tries(need), self.seconds_each?))
    }

    /// The seed fixes the try on which each module drops, so more tries only add to the finds, and
    /// cost nothing to work out.
    pub fn simulate(&self, seed: u64, tries: u64) -> Result<Finds, FarmingError> {
        Self::SEED.check(seed as f64)?;
        Self::TRIES.check(tries as f64)?;
        let (mut finds, mut lucky) = (Finds::default(), 0);
        for (&(module, _), wait) in self.chances.iter().zip(&self.each) {
            lucky = if self.in_turn { lucky } else { 0 } + wait.sample(&mut dice(seed, module));
            if lucky <= tries {
                finds.found.push((module, lucky));
            } else {
                finds.missing.push(module);
            }
        }
        finds.found.sort_by_key(|(_, lucky)| *lucky);
        Ok(finds)
    }
}

/// Seeded by the module's id , so that neither the other modules wanted nor new
/// ones in the catalogue change its draws.
fn dice(seed: u64, module: Module) -> Dice {
    Dice::new(seed ^ fingerprint(module.slug()))
}

/// The wanted modules that `chance` gives a chance for, once each and likeliest first.
pub(super) fn pick(
    wanted: &[Module],
    chance: impl Fn(Unlock) -> Option<f64>,
) -> Vec<(Module, f64)> {
    let mut picked: Vec<(Module, f64)> =
        wanted.iter().filter_map(|module| Some((*module, chance(module.unlock())?))).collect();
    picked.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    picked.dedup();
    picked
}
