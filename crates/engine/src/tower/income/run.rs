//! One finished run, from a battle report or the export's history.

use serde::{Deserialize, Serialize};

use super::Combat;
use crate::{
    amount::Limits,
    tower::{Account, PerType, TowerError, limits},
};

pub(in crate::tower) const MAX_RUNS: usize = 1_000;
pub(super) const MAX_WAVE: f64 = 100_000.0;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub struct Run {
    /// As the game wrote it, in the phone's language and with no time zone.
    #[serde(rename = "date")]
    pub date: Option<String>,
    #[serde(rename = "tier")]
    pub tier: u32,
    #[serde(rename = "is_tournament")]
    pub is_tournament: bool,
    #[serde(rename = "wave")]
    pub wave: u32,
    /// Real time, not game time.
    #[serde(rename = "seconds")]
    pub seconds: u32,
    #[serde(rename = "coins")]
    pub coins: f64,
    #[serde(rename = "reroll_shards")]
    pub reroll_shards: f64,
    #[serde(rename = "bosses")]
    pub(in crate::tower) bosses: Option<f64>,
    #[serde(rename = "finds")]
    pub(in crate::tower) finds: Option<Finds>,
    #[serde(rename = "fetched_gems")]
    pub(in crate::tower) fetched_gems: Option<f64>,
    /// From ads and gem blocks.
    #[serde(rename = "other_gems")]
    pub(in crate::tower) other_gems: Option<f64>,
    #[serde(rename = "combat")]
    pub combat: Option<Combat>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub(in crate::tower) struct Finds {
    #[serde(rename = "shards")]
    pub(in crate::tower) shards: PerType<f64>,
    #[serde(rename = "commons")]
    pub(in crate::tower) commons: f64,
    #[serde(rename = "rares")]
    pub(in crate::tower) rares: f64,
    /// Older reports count the Guardian's finds alone.
    #[serde(rename = "is_everything")]
    pub(in crate::tower) is_everything: bool,
}

impl Run {
    pub(in crate::tower) const COUNT: Limits =
        Limits::whole("The number of runs", 0.0, MAX_RUNS as f64);
    pub(in crate::tower) const TIER: Limits = Limits::whole("Tier", 1.0, 100.0);
    pub(in crate::tower) const WAVE: Limits = Limits::whole("Wave", 1.0, MAX_WAVE);
    pub(in crate::tower) const SECONDS: Limits = Limits::whole("Real Time in seconds", 1.0, 1e7);

    /// A count or an amount in a run. Reports round them, so they need not be whole.
    pub(in crate::tower) const fn amount(name: &'static str) -> Limits {
        Limits::decimal(name, 0.0, 1e12)
    }

    pub(in crate::tower) const COINS: Limits = Limits::decimal("Coins Earned", 0.0, 1e100);

    /// A report and the export round the time differently, and write the date differently.
    fn is_same(&self, other: &Self) -> bool {
        (self.tier, self.wave, self.is_tournament) == (other.tier, other.wave, other.is_tournament)
            && self.seconds.abs_diff(other.seconds) <= 1
    }

    pub(in crate::tower) fn check(&self) -> Result<(), TowerError> {
        Self::TIER.check(self.tier.into())?;
        Self::WAVE.check(self.wave.into())?;
        Self::SECONDS.check(self.seconds.into())?;
        limits::COINS.check(self.coins.floor())?;
        self.combat.iter().try_for_each(Combat::check)?;
        let finds = self
            .finds
            .iter()
            .flat_map(|finds| finds.shards.values().chain([finds.commons, finds.rares]));
        for amount in
            [self.bosses, self.fetched_gems, self.other_gems].into_iter().flatten().chain(finds)
        {
            Self::amount("An amount in a run").check(amount)?;
        }
        Ok(Self::amount("Reroll shards").check(self.reroll_shards).map(drop)?)
    }
}

impl Account {
    /// In the order they were added.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// Adds the runs that are not there yet, and returns how many. Past the limit the oldest go.
    pub fn add_runs(&mut self, runs: &[Run]) -> usize {
        let mut added = 0;
        for run in &runs[runs.len().saturating_sub(MAX_RUNS)..] {
            match self.runs.iter_mut().find(|known| known.is_same(run)) {
                // It may have been stored before damage was read.
                Some(known) => known.combat = known.combat.or(run.combat),
                None => {
                    self.runs.push(run.clone());
                    added += 1;
                }
            }
        }
        self.runs.drain(..self.runs.len().saturating_sub(MAX_RUNS));
        added
    }

    pub fn remove_runs(&mut self, runs: &[Run]) {
        self.runs.retain(|known| !runs.iter().any(|run| run.is_same(known)));
    }
}
