//! One finished run, from a battle report, a table or the export's history.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Combat, RunLog};
use crate::{
    amount::{Limits, grouped},
    dates::{DateOrder, WrittenDate},
    named::named_enum,
    text::excerpt,
    tower::{Account, PerType, TowerError, limits},
};

pub(in crate::tower) const MAX_RUNS: usize = 5_000;
/// Only the latest runs' damage is ever used, and it would double the size of the rest.
const RUNS_WITH_COMBAT: usize = 100;

named_enum! {
RunKind is "kind of run" {
Farming = "farming" "Farming",
Tournament = "tournament" "Tournament",
Dissonance = "dissonance" "Dissonance",
LeftOut = "left-out" "Left out",
}
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub struct Run {
    /// As [`Run::usual_date`] gives it.
    #[serde(rename = "date")]
    pub date: Option<String>,
    #[serde(rename = "tier")]
    pub tier: u32,
    /// What its source says. Most reports do not.
    #[serde(rename = "kind")]
    pub kind: Option<RunKind>,
    /// What the player says, which no import changes.
    #[serde(rename = "chosen")]
    pub chosen: Option<RunKind>,
    #[serde(rename = "wave")]
    pub wave: u32,
    /// Real time, not game time.
    #[serde(rename = "seconds")]
    pub seconds: u32,
    #[serde(rename = "coins")]
    pub coins: f64,
    #[serde(rename = "reroll_shards")]
    pub reroll_shards: Option<f64>,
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
    pub(in crate::tower) const WAVE: Limits = Limits::whole("Wave", 1.0, 100_000.0);
    pub(in crate::tower) const SECONDS: Limits = Limits::whole("Real Time in seconds", 1.0, 1e7);

    /// A count or an amount in a run. Reports round them, so they need not be whole.
    pub(in crate::tower) const fn amount(name: &'static str) -> Limits {
        Limits::decimal(name, 0.0, 1e12)
    }

    pub(in crate::tower) const COINS: Limits = Limits::decimal("Coins Earned", 0.0, 1e100);

    /// `2026-10-02 13:05`, with `UTC` where that is known. A date that cannot be read stays as it was written.
    pub fn usual_date(text: &str) -> String {
        WrittenDate::read(text, DateOrder::default())
            .map_or_else(|| excerpt(text), |date| date.to_string())
    }

    pub fn stated_kind(&self) -> Option<RunKind> {
        self.chosen.or(self.kind)
    }

    pub fn hours(&self) -> f64 {
        f64::from(self.seconds) / 3600.0
    }

    pub fn coins_an_hour(&self) -> f64 {
        self.coins / self.hours()
    }

    pub fn title(&self) -> String {
        format!("Tier {}, wave {}", self.tier, grouped(self.wave))
    }

    /// Whether all that both record agrees, as far as each source rounds it.
    pub fn is_same(&self, other: &Self) -> bool {
        let is_rounded = self.seconds.is_multiple_of(60) || other.seconds.is_multiple_of(60);
        let dates_agree = |(one, other): (&String, &String)| {
            let [read, other_read] =
                [one, other].map(|text| WrittenDate::read(text, DateOrder::default()));
            match (read, other_read) {
                (Some(one), Some(other)) => one.may_be(other),
                (None, None) => one == other,
                _ => true,
            }
        };
        let amounts_agree = |(one, other): (Option<f64>, Option<f64>)| {
            // A report shows two decimals of its suffix.
            let last_digit =
                |amount: f64| (1000f64.powf((amount.log10() / 3.0).floor()) / 100.0).max(0.5);
            one.zip(other)
                .is_none_or(|(one, other)| (one - other).abs() <= last_digit(one.max(other)))
        };
        (self.tier, self.wave) == (other.tier, other.wave)
            && self.seconds.abs_diff(other.seconds) <= if is_rounded { 59 } else { 1 }
            && self.amounts().into_iter().zip(other.amounts()).all(amounts_agree)
            && (self.date == other.date
                || self.date.as_ref().zip(other.date.as_ref()).is_none_or(dates_agree))
    }

    /// Those that mean the same in every layout.
    fn amounts(&self) -> [Option<f64>; 7] {
        let finds = self.finds.filter(|finds| finds.is_everything);
        let (commons, rares) = finds.map(|finds| (finds.commons, finds.rares)).unzip();
        [
            Some(self.coins),
            self.reroll_shards,
            self.bosses,
            self.fetched_gems,
            self.other_gems,
            commons,
            rares,
        ]
    }

    /// Adds what another record of the same run knows.
    fn complete(&mut self, other: &Self) {
        self.date = self.date.take().or_else(|| other.date.clone());
        // A tracker calls a run farming unless it is told otherwise.
        self.kind = self.kind.filter(|kind| *kind != RunKind::Farming).or(other.kind).or(self.kind);
        self.chosen = self.chosen.or(other.chosen);
        self.reroll_shards = self.reroll_shards.or(other.reroll_shards);
        self.bosses = self.bosses.or(other.bosses);
        self.finds = self.finds.or(other.finds);
        self.fetched_gems = self.fetched_gems.or(other.fetched_gems);
        self.other_gems = self.other_gems.or(other.other_gems);
        self.combat = self.combat.or(other.combat);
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
        Ok(Self::amount("Reroll shards").check_if_known(self.reroll_shards)?)
    }
}

impl Account {
    /// In the order they were added.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// Adds the runs that are not there yet, and returns how many. Past the limit it adds none.
    pub fn add_runs(&mut self, runs: &[Run]) -> Result<usize, TowerError> {
        let all = joined(&self.runs, runs);
        if all.len() > MAX_RUNS {
            return Err(TowerError::TooManyRuns);
        }
        let added = all.len() - self.runs.len();
        self.runs = all;
        Ok(added)
    }

    pub fn choose_kind(&mut self, run: &Run, kind: RunKind) {
        self.runs
            .iter_mut()
            .filter(|known| known.is_same(run))
            .for_each(|known| known.chosen = Some(kind));
    }

    pub fn remove_run(&mut self, run: &Run) {
        self.runs.retain(|known| known != run);
    }

    pub fn remove_all_runs(&mut self) {
        self.runs.clear();
    }

    /// Keeps the latest `count`, and any others that income or the damage shares rest on.
    pub fn keep_latest_runs(&mut self, count: usize) {
        self.runs = RunLog::of(self).in_use(count);
    }

    /// A run that came both as a report and in an export counts once.
    pub(in crate::tower) fn set_runs(&mut self, runs: &[Run]) {
        self.runs = joined(&[], runs);
    }
}

fn joined(known: &[Run], new: &[Run]) -> Vec<Run> {
    let (mut all, mut places) = (known.to_vec(), BTreeMap::<_, Vec<usize>>::new());
    for (at, run) in known.iter().enumerate() {
        places.entry((run.tier, run.wave)).or_default().push(at);
    }
    for run in new {
        let alike = places.entry((run.tier, run.wave)).or_default();
        match alike.iter().find(|at| all[**at].is_same(run)) {
            Some(&at) => all[at].complete(run),
            None => {
                alike.push(all.len());
                all.push(run.clone());
            }
        }
    }
    let places = Vec::from_iter(RunLog::new(&all).places().filter(|at| all[*at].combat.is_some()));
    for &at in places.iter().skip(RUNS_WITH_COMBAT) {
        all[at].combat = None;
    }
    all
}
