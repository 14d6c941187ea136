//! Draws one at a time, from a seed.

use std::sync::Arc;

use super::{Module, Pool, Rarity, Rules, TowerError, limits};
use crate::odds::{Dice, Weights};

/// A seeded run of draws with both pity counters. It may move between banners.
#[derive(Debug, Clone, PartialEq)]
pub struct Gacha {
    dice: Dice,
    pity: u32,
    rare_pity: u32,
    /// Whether the game does is unknown.
    epic_resets_rare_pity: bool,
}

/// A banner made ready for drawing.
#[derive(Debug, Clone, PartialEq)]
pub struct DrawTable {
    rules: Arc<Rules>,
    epic_chance: f64,
    /// Among the draws that are not epics.
    rare_chance: f64,
    shares: Weights,
    /// Commons, rares and epics, each in the order of the game's ids, which no new module disturbs.
    names: [Vec<Module>; 3],
}

impl Pool {
    pub fn draw_table(&self) -> DrawTable {
        let names = [Rarity::Common, Rarity::Rare, Rarity::Epic].map(|rarity| {
            let mut names = self.rules.modules().to_vec();
            names.retain(|module| module.drawn_as() == rarity);
            names.sort_by_key(|module| module.save_id());
            names
        });
        let all_but_last = &names[2][..names[2].len() - 1];
        DrawTable {
            rules: self.rules.clone(),
            epic_chance: self.epic_pity().chance,
            rare_chance: self.rare_chance(),
            shares: Weights::new(all_but_last.iter().map(|epic| self.share(*epic))),
            names,
        }
    }

    /// The chance of a rare on a draw that is neither an epic nor guaranteed.
    fn rare_chance(&self) -> f64 {
        let [common, rare, _] = self.percents();
        rare / (common + rare)
    }

    /// The draws from one rare to the next, less one, with epics at their long-run rate.
    pub(super) fn rare_gaps(&self, failures_so_far: u32) -> Weights {
        let not_epic = 1.0 - 1.0 / self.epic_pity().mean_gap();
        let is_due = |failures| self.rules.rare_pity.is_some_and(|draw| failures + 1 >= draw);
        let chance =
            |failures| if is_due(failures + failures_so_far) { 1.0 } else { self.rare_chance() };
        // Longer gaps than this are rarer than 1e-14, even with no pity.
        Weights::of_gaps(100, |failures| not_epic * chance(failures))
    }

    /// The long-run shares of commons, rares and epics, which the pities lift above the listed rates.
    pub fn long_run_rates(&self) -> [f64; 3] {
        let (rares, epics) =
            (1.0 / (1.0 + self.rare_gaps(0).mean()), 1.0 / self.epic_pity().mean_gap());
        [1.0 - rares - epics, rares, epics]
    }
}

impl Gacha {
    pub fn new(rules: &Rules, seed: u64, pity: u32, rare_pity: u32) -> Result<Self, TowerError> {
        limits::pity(rules).check(pity.into())?;
        limits::rare_pity(rules).check(rare_pity.into())?;
        Ok(Self { dice: Dice::new(seed), pity, rare_pity, epic_resets_rare_pity: false })
    }

    pub(super) fn with_epic_resetting_rare_pity(self, resets: bool) -> Self {
        Self { epic_resets_rare_pity: resets, ..self }
    }

    /// Draws since the last epic, and since the last rare.
    pub(super) fn pities(&self) -> (u32, u32) {
        (self.pity, self.rare_pity)
    }

    /// The epic is rolled first, so the rare pity never changes its odds. A rare that was due when an
    /// epic came is still due. Every draw uses three numbers, so no setting shifts the later ones.
    pub fn draw(&mut self, table: &DrawTable) -> Module {
        let (epic_roll, rare_roll) = (self.dice.unit(), self.dice.unit());
        let last_failure = table.rules.rare_pity.map(|draw| draw - 1);
        let rare_is_due = last_failure == Some(self.rare_pity);
        self.pity += 1;
        self.rare_pity = (self.rare_pity + 1).min(last_failure.unwrap_or(0));
        if self.pity >= table.rules.epic_pity || epic_roll < table.epic_chance {
            self.pity = 0;
            if self.epic_resets_rare_pity {
                self.rare_pity = 0;
            }
            return table.names[2][table.shares.sample(&mut self.dice)];
        }
        let is_rare = rare_is_due || rare_roll < table.rare_chance;
        if is_rare {
            self.rare_pity = 0;
        }
        let names = &table.names[usize::from(is_rare)];
        names[self.dice.below(names.len())]
    }
}
