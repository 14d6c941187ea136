//! The player's real draws, and how lucky they have been.

mod pull_log;
mod pull_sheet;

use std::sync::Arc;

pub(super) use pull_log::WrittenPull;
pub use pull_log::{PullError, PullLog};
use serde::{Deserialize, Serialize};

use super::{Account, Banner, Module, Pool, Rarity, Rules, TowerError, limits};
use crate::{
    Versions,
    amount::Limits,
    odds::{Distribution, HitCount},
};

/// Some draws in a row. Saved as a bare list, since a log is long.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Packed", into = "Packed")]
pub struct LogEntry {
    /// As year × 10,000 + month × 100 + day, for a pasted ten-pull.
    pub date: Option<u32>,
    pub draws: u32,
    pub epics: u32,
    /// The epics among them whose names were given.
    pub names: Vec<Module>,
    /// Kept for a pasted ten-pull only, to recognise the line if it is pasted again.
    rares: u32,
}

type Packed = (Option<u32>, u32, u32, u32, Vec<Module>);

impl From<Packed> for LogEntry {
    fn from((date, draws, rares, epics, names): Packed) -> Self {
        Self { date, draws, epics, names, rares }
    }
}

impl From<LogEntry> for Packed {
    fn from(entry: LogEntry) -> Self {
        (entry.date, entry.draws, entry.rares, entry.epics, entry.names)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub struct DrawLog {
    /// The pity before the first entry.
    #[serde(rename = "first_pity")]
    first_pity: u32,
    #[serde(rename = "entries")]
    entries: Vec<LogEntry>,
}

/// The game's own totals for an account.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub struct Lifetime {
    #[serde(rename = "gems_spent")]
    pub(in crate::tower) gems_spent: u64,
    #[serde(rename = "epics")]
    pub(in crate::tower) epics: u64,
}

/// What one tap in the log records.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pull {
    /// One draw of a rarity, with no name.
    Unnamed(Rarity),
    /// One draw, which enters the inventory.
    Named(Module),
    TenWithoutEpic,
}

/// Epics from a number of draws, to compare with the odds.
#[derive(Debug, Clone, PartialEq)]
pub struct LuckRecord {
    pub draws: u32,
    pub epics: u64,
    /// Answers with the distribution of epics in as many draws.
    pub hit_count: HitCount,
}

/// The shares of players with as many draws who get fewer epics, as many, and more.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Luck {
    pub fewer: f64,
    pub same: f64,
    pub more: f64,
}

impl LuckRecord {
    pub(super) fn new(
        rules: &Arc<Rules>,
        draws: u64,
        epics: u64,
        pity: u32,
    ) -> Result<Self, TowerError> {
        let draws = limits::LOGGED_DRAWS.check(draws as f64)? as u32;
        let any = rules.epics().next().expect("every edition has epics");
        let pity = Pool::new(rules, Banner::Standard, any, &[], pity)?.epic_pity();
        Ok(Self { draws, epics, hit_count: HitCount::new(pity, 1.0, draws) })
    }

    pub fn luck(&self, odds: &Distribution) -> Luck {
        let (fewer, more) =
            (1.0 - odds.at_least(self.epics), odds.at_least(self.epics.saturating_add(1)));
        Luck { fewer, same: (1.0 - fewer - more).max(0.0), more }
    }
}

impl Luck {
    /// From 0 to 1, with ties counted as half.
    pub fn percentile(self) -> f64 {
        self.fewer + self.same / 2.0
    }

    pub fn rating(self) -> &'static str {
        match self.percentile() {
            p if p < 0.05 => "very unlucky",
            p if p < 0.25 => "unlucky",
            p if p <= 0.75 => "about average",
            p if p <= 0.95 => "lucky",
            _ => "very lucky",
        }
    }
}

impl DrawLog {
    pub fn entries(&self) -> &[LogEntry] {
        &self.entries
    }

    pub(super) fn draws(&self) -> u64 {
        self.entries.iter().map(|entry| u64::from(entry.draws)).sum()
    }

    pub(super) fn epics(&self) -> u64 {
        self.entries.iter().map(|entry| u64::from(entry.epics)).sum()
    }

    pub fn record(&self, rules: &Arc<Rules>) -> Result<LuckRecord, TowerError> {
        LuckRecord::new(rules, self.draws(), self.epics(), self.first_pity)
    }

    /// The first pity goes with whichever log the merged one starts as.
    pub(super) fn merge(&mut self, versions: Versions<Self>) {
        let first = self.entries.first().cloned();
        versions.of(|log| &log.entries).items(&mut self.entries);
        if self.entries.first() != first.as_ref()
            && self.entries.first() == versions.now.entries.first()
        {
            self.first_pity = versions.now.first_pity;
        }
    }

    pub(super) fn check(&self, rules: &Arc<Rules>) -> Result<(), TowerError> {
        for entry in &self.entries {
            let (named, draws) = (entry.names.len() as f64, f64::from(entry.draws));
            Limits::whole("The draws of a log entry", 1.0, limits::LOGGED_DRAWS.max())
                .check(draws)?;
            Limits::whole("The epics of a log entry", named, draws).check(entry.epics.into())?;
        }
        self.record(rules).map(drop)
    }
}

impl Lifetime {
    /// An estimate only: the epics include those from tickets and gifts, which the gems do not count.
    pub fn record(self, rules: &Arc<Rules>) -> Result<LuckRecord, TowerError> {
        LuckRecord::new(rules, self.gems_spent / u64::from(rules.gems_per_draw), self.epics, 0)
    }
}

impl Account {
    /// Logs a ten-draw and pays for it: with tickets if there are ten, and else with gems, as far as they go.
    /// Its epic counts as late as it can have come, so the pity is never too high.
    pub fn log_ten(&mut self, epic: Option<Module>) -> Result<(), TowerError> {
        let rules = self.live_rules();
        match epic {
            None => self.log(Pull::TenWithoutEpic)?,
            Some(epic) => {
                let place = (rules.epic_pity - 1).saturating_sub(self.pity).min(9);
                let pull = |at| {
                    if at == place { Pull::Named(epic) } else { Pull::Unnamed(Rarity::Common) }
                };
                (0..10).try_for_each(|at| self.log(pull(at)))?;
                self.rare_pity = 0;
            }
        }
        match self.tickets.checked_sub(10) {
            Some(left) => self.tickets = left,
            None => self.gems = self.gems.saturating_sub(10 * u64::from(rules.gems_per_draw)),
        }
        Ok(())
    }

    /// Adds to the log, and moves both pities on.
    pub fn log(&mut self, pull: Pull) -> Result<(), TowerError> {
        let rules = &self.live_rules();
        let (draws, rarity, module) = match pull {
            Pull::Unnamed(rarity) => (1, rarity, None),
            Pull::Named(module) => (1, module.drawn_as(), Some(module)),
            Pull::TenWithoutEpic => (10, Rarity::Rare, None),
        };
        let is_epic = rarity >= Rarity::Epic;
        if !is_epic && self.pity + draws >= rules.epic_pity {
            return Err(TowerError::EpicWasDue { pity: self.pity, due: rules.epic_pity });
        }
        limits::LOGGED_DRAWS.check((self.draw_log.draws() + u64::from(draws)) as f64)?;
        if let Some(module) = module {
            self.add(module, rarity)?;
        }
        let log = &mut self.draw_log;
        if log.entries.is_empty() {
            log.first_pity = self.pity;
        }
        // One entry runs up to and including an epic.
        let open = log.entries.pop_if(|entry| entry.date.is_none() && entry.epics == 0);
        let names = module.filter(|_| is_epic).into_iter().collect();
        let so_far = open.map_or(0, |entry| entry.draws);
        log.entries.push((None, so_far + draws, 0, is_epic.into(), names).into());
        self.pity = if is_epic { 0 } else { self.pity + draws };
        let longest = limits::rare_pity(rules).max() as u32;
        self.rare_pity = if rarity == Rarity::Rare { 0 } else { longest.min(self.rare_pity + 1) };
        Ok(())
    }
}
