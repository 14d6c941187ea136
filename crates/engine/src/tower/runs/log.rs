//! Which runs count. An account grows, so only the latest of each kind do.

use std::cmp::Reverse;

use super::{Run, RunKind};
use crate::{
    dates::{DateOrder, WrittenDate},
    tower::Account,
};

/// A run is judged among this many on each side of it.
const NEIGHBOURS: usize = 5;
/// Their usual coins an hour is the rate that this share of their hours stays within. It is above the middle,
/// since the runs that are not farming pay less.
const USUAL_SHARE: f64 = 0.7;
/// Outside these multiples of the usual rate, a run of no stated kind is asked about.
const IN_LINE: std::ops::RangeInclusive<f64> = 0.25..=10.0;

/// An account's runs, the newest first.
pub struct RunLog<'a> {
    entries: Vec<Entry<'a>>,
}

struct Entry<'a> {
    /// Its own, or for a run without one the latest of those that were added before it.
    date: &'a str,
    /// In the order they were added.
    place: usize,
    run: &'a Run,
}

/// A run with what becomes of it.
#[derive(Debug, Clone, PartialEq)]
pub struct ListedRun {
    pub run: Run,
    /// `None` while the player has yet to say what a run far out of line was.
    pub kind: Option<RunKind>,
    pub counts: bool,
}

impl<'a> RunLog<'a> {
    /// The most runs of a kind that count, and the days before the latest that they may go back.
    pub const COUNTED: usize = 10;
    pub const DAYS: i64 = 30;

    pub fn of(account: &'a Account) -> Self {
        Self::new(account.runs())
    }

    pub(super) fn new(runs: &'a [Run]) -> Self {
        let mut latest = "";
        let entry = |(place, run): (usize, &'a Run)| {
            let own = run
                .date
                .as_deref()
                .filter(|date| date.starts_with("20") && date.get(4..5) == Some("-"));
            latest = latest.max(own.unwrap_or_default());
            Entry { date: own.unwrap_or(latest), place, run }
        };
        let mut entries = Vec::from_iter(runs.iter().enumerate().map(entry));
        entries.sort_by_key(|entry| Reverse((entry.date, entry.place)));
        Self { entries }
    }

    pub(super) fn places(&self) -> impl Iterator<Item = usize> {
        self.entries.iter().map(|entry| entry.place)
    }

    fn minute(&self, at: usize) -> Option<i64> {
        Some(WrittenDate::read(self.entries[at].date, DateOrder::default())?.minute())
    }

    fn are_near(&self, one: usize, other: usize) -> bool {
        self.minute(one)
            .zip(self.minute(other))
            .is_none_or(|(a, b)| (a - b).abs() <= Self::DAYS * 24 * 60)
    }

    fn is_in_line(&self, at: usize) -> bool {
        let may_be_farming = |other: &usize| {
            self.entries[*other].run.stated_kind().is_none_or(|kind| kind == RunKind::Farming)
        };
        let newer = (0..at).rev().filter(may_be_farming).take(NEIGHBOURS);
        let near =
            newer.chain((at..self.entries.len()).filter(may_be_farming).take(NEIGHBOURS + 1));
        let mut runs = Vec::from_iter(
            near.filter(|other| self.are_near(at, *other)).map(|other| self.entries[other].run),
        );
        runs.sort_by(|a, b| a.coins_an_hour().total_cmp(&b.coins_an_hour()));
        let mut hours_left = USUAL_SHARE * runs.iter().map(|run| run.hours()).sum::<f64>();
        let usual = runs.iter().find(|run| {
            hours_left -= run.hours();
            hours_left < 0.0
        });
        let usual = usual.map(|run| run.coins_an_hour()).filter(|usual| *usual > 0.0);
        usual.is_none_or(|usual| IN_LINE.contains(&(self.entries[at].run.coins_an_hour() / usual)))
    }

    fn kind(&self, at: usize) -> Option<RunKind> {
        self.entries[at]
            .run
            .stated_kind()
            .or_else(|| self.is_in_line(at).then_some(RunKind::Farming))
    }

    /// Judging a run is slow, so it is done only where it can matter.
    fn is_of_kind(&self, at: usize, kind: RunKind) -> bool {
        self.entries[at].run.stated_kind().unwrap_or(RunKind::Farming) == kind
            && self.kind(at).is_some()
    }

    fn all(&self, kind: RunKind) -> impl Iterator<Item = usize> {
        (0..self.entries.len()).filter(move |at| self.is_of_kind(*at, kind))
    }

    fn latest(&self, kind: RunKind, is_wanted: &dyn Fn(&Run) -> bool) -> Vec<usize> {
        let Some(newest) = self.all(kind).next() else { return Vec::new() };
        let wanted = (newest..self.entries.len()).filter(|at| is_wanted(self.entries[*at].run));
        let recent = wanted.take_while(|at| self.are_near(newest, *at));
        recent.filter(|at| self.is_of_kind(*at, kind)).take(Self::COUNTED).collect()
    }

    fn runs(&self, places: impl IntoIterator<Item = usize>) -> Vec<&'a Run> {
        places.into_iter().map(|at| self.entries[at].run).collect()
    }

    /// The runs of a kind that income and the damage shares rest on.
    pub fn counted(&self, kind: RunKind) -> Vec<&'a Run> {
        self.runs(self.latest(kind, &|_| true))
    }

    pub(in crate::tower) fn farming_on(&self, tier: u32) -> Vec<&'a Run> {
        self.runs(self.latest(RunKind::Farming, &|run| run.tier == tier))
    }

    /// The minute of the latest run that has a date.
    pub(in crate::tower) fn last_minute(&self) -> Option<i64> {
        self.entries.first().and_then(|_| self.minute(0))
    }

    /// Those that count and list their damage, or else the latest that lists it.
    fn places_with_combat(&self, kind: RunKind) -> Vec<usize> {
        let has_combat = |at: &usize| self.entries[*at].run.combat.is_some();
        let mut places = self.latest(kind, &|_| true);
        places.retain(has_combat);
        if places.is_empty() {
            places.extend(
                (0..self.entries.len()).filter(has_combat).find(|at| self.is_of_kind(*at, kind)),
            );
        }
        places
    }

    pub(in crate::tower) fn with_combat(&self, kind: RunKind) -> Vec<&'a Run> {
        self.runs(self.places_with_combat(kind))
    }

    /// The latest farming runs, whether they count or not.
    pub fn farming(&self, most: usize) -> Vec<&'a Run> {
        self.runs(self.all(RunKind::Farming).take(most))
    }

    /// The coins an hour of the farming that counts, as a multiple of that of as many runs before it.
    pub fn trend(&self) -> Option<f64> {
        let counted = self.counted(RunKind::Farming).len();
        let runs = self.farming(2 * counted);
        let [now, before] = [&runs[..counted], &runs[counted..]].map(|runs| {
            runs.iter().map(|run| run.coins).sum::<f64>()
                / runs.iter().map(|run| run.hours()).sum::<f64>()
        });
        Some(now / before).filter(|ratio| ratio.is_finite())
    }

    /// The runs that are far out of line, and recent enough to count if they were farming.
    pub fn in_doubt(&self) -> Vec<&'a Run> {
        let counted = self.latest(RunKind::Farming, &|_| true);
        let end = counted.get(Self::COUNTED - 1).copied().unwrap_or(self.entries.len());
        let recent = (0..end).take_while(|at| {
            counted.first().is_none_or(|newest| at < newest || self.are_near(*newest, *at))
        });
        self.runs(recent.filter(|at| self.kind(*at).is_none()))
    }

    pub fn listed(&self) -> impl Iterator<Item = ListedRun> {
        let counted = [RunKind::Farming, RunKind::Tournament]
            .map(|kind| self.latest(kind, &|_| true))
            .concat();
        self.entries.iter().enumerate().map(move |(at, entry)| ListedRun {
            run: entry.run.clone(),
            kind: self.kind(at),
            counts: counted.contains(&at),
        })
    }

    /// The latest `count` and all that are in use, oldest first. Without its neighbours a run could be judged
    /// otherwise, so each one that counts states its kind.
    pub(in crate::tower) fn in_use(&self, count: usize) -> Vec<Run> {
        let used = [RunKind::Farming, RunKind::Tournament]
            .map(|kind| [self.latest(kind, &|_| true), self.places_with_combat(kind)].concat())
            .concat();
        let kept = (0..self.entries.len()).rev().filter(|at| *at < count || used.contains(at));
        let run = |at: usize| {
            let run = self.entries[at].run;
            Run { kind: run.kind.or(self.kind(at).filter(|_| run.chosen.is_none())), ..run.clone() }
        };
        kept.map(run).collect()
    }
}
