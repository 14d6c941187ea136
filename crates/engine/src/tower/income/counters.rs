//! Income from the change in the game's running totals between two exports.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    amount::Limits,
    named::named_enum,
    tower::{Account, Day, RunLog, TowerError},
};

const DAY: u32 = 24 * 60;
/// A run pays out as it ends, so a shorter time would depend on when the exports were made.
const SHORTEST: u32 = 2 * DAY - DAY / 4;
const KEPT: u32 = RunLog::DAYS as u32 * DAY;
const EXPORTS: Limits = Limits::whole("The number of exports kept", 0.0, 100.0);
const TOTAL: Limits = Limits::decimal("A total in an export", 0.0, 1e100);
const BASELINE: Limits = Limits::decimal("A balance in an export", -1e100, 1e100);

named_enum! {
    Tally is "total" {
        Gems = "gems" "Gems earned in this cycle",
        /// It misses some income.
        SomeGems = "some-gems" "Gems ever earned",
        Coins = "coins" "Coins earned in this cycle",
        RerollShards = "reroll-shards" "Reroll shards ever earned",
        /// Of all types, and from shattering too.
        Shards = "shards" "Shards ever earned",
        Commons = "commons" "Commons ever found",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub(in crate::tower) struct Counter {
    #[serde(rename = "total")]
    pub(in crate::tower) total: f64,
    /// Changes when the total restarts, or when gems are bought. Either spoils a comparison.
    #[serde(rename = "baseline")]
    pub(in crate::tower) baseline: f64,
}

/// The totals of one export.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub(in crate::tower) struct Counters {
    /// Since 1970, by UTC.
    #[serde(rename = "minute")]
    minute: u32,
    #[serde(rename = "totals")]
    totals: BTreeMap<Tally, Counter>,
}

impl Counter {
    fn check(&self) -> Result<(), TowerError> {
        TOTAL.check(self.total)?;
        Ok(BASELINE.check(self.baseline).map(drop)?)
    }

    fn leads_to(self, later: Self) -> bool {
        let gained = later.total - self.total;
        // The game rounds large balances.
        gained >= 0.0 && (later.baseline - self.baseline).abs() <= 1.0 + gained / 1000.0
    }
}

impl Counters {
    /// `None` if no total is sound.
    pub(in crate::tower) fn new(
        second: i64,
        totals: impl Iterator<Item = (Tally, Counter)>,
    ) -> Option<Self> {
        let totals = BTreeMap::from_iter(totals.filter(|(_, counter)| counter.check().is_ok()));
        let minute = (second / 60).try_into().ok().filter(|minute| *minute / DAY < 100_000)?;
        (!totals.is_empty()).then_some(Self { minute, totals })
    }

    pub(in crate::tower) fn is_before(&self, other: &Self) -> bool {
        self.minute < other.minute
    }

    pub(in crate::tower) fn day(&self) -> Day {
        self.minute / DAY
    }
}

impl Account {
    /// Keeps the latest of each day, for as long as runs count, and the last one before those.
    pub(in crate::tower) fn note_counters(&mut self, new: &Counters) {
        let all = &mut self.counters;
        all.push(new.clone());
        all.sort_by_key(|counters| std::cmp::Reverse(counters.minute));
        all.dedup_by_key(|counters| counters.day());
        all.truncate(all.partition_point(|counters| all[0].minute - counters.minute <= KEPT) + 1);
        all.reverse();
    }

    /// What a total gained a day, over the longest stretch up to the last export in which it ran on unbroken.
    pub(super) fn gained_a_day(&self, tally: Tally, log: &RunLog) -> Option<f64> {
        let (last, earlier) = self.counters.split_last()?;
        let is_outdated =
            log.last_minute().is_some_and(|run| run > i64::from(last.minute) + i64::from(KEPT));
        let now = *last.totals.get(&tally).filter(|_| !is_outdated)?;
        let mut first = (last.minute, now);
        for counters in earlier.iter().rev() {
            let is_enough =
                last.minute - first.0 >= SHORTEST && last.minute - counters.minute > KEPT;
            match counters.totals.get(&tally) {
                Some(then) if then.leads_to(first.1) && !is_enough => {
                    first = (counters.minute, *then)
                }
                _ => break,
            }
        }
        let minutes = Some(last.minute - first.0).filter(|minutes| *minutes >= SHORTEST)?;
        Some((now.total - first.1.total) / f64::from(minutes) * f64::from(DAY))
    }

    pub(in crate::tower) fn check_counters(&self) -> Result<(), TowerError> {
        EXPORTS.check(self.counters.len() as f64)?;
        if !self.counters.is_sorted_by_key(|counters| counters.minute) {
            return Err(TowerError::HistoryOutOfOrder);
        }
        self.counters
            .iter()
            .flat_map(|counters| counters.totals.values())
            .try_for_each(Counter::check)
    }
}
