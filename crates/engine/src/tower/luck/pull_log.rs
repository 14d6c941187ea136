//! Dated ten-pulls from a sheet or a tracker, and what they do to an account.

use std::collections::BTreeMap;

use super::{LogEntry, pull_sheet};
use crate::{
    Named, UnknownName,
    dates::{DateOrder, WrittenDate},
    text::excerpt,
    tower::{Account, LineError, Module, Rarity, TowerError, limits},
};

const PULL: u32 = 10;
/// A few pulls may well be months apart.
const ENOUGH_DATES: usize = 8;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum PullError {
    #[error(transparent)]
    Name(#[from] UnknownName),
    #[error("{}", TowerError::NotAnEpic(*.0))]
    NotAnEpic(Module),

    #[error("“{0}” is not a date, such as 2026-10-02.")]
    NotADate(String),
    #[error("“{0}” is not a count from 0 to 10.")]
    NotACount(String),
    #[error("That is more than ten modules.")]
    MoreThanTen,
    #[error("{commons} commons, {rares} rares and {named} named epics do not make ten.")]
    NotTen { commons: u32, rares: u32, named: usize },
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct PullLog {
    /// Oldest first.
    entries: Vec<LogEntry>,
    /// One for each pull, or name of an epic, that was left out.
    pub errors: Vec<LineError<PullError>>,
    /// Whether its dates could have the day first, though they are read month first.
    pub has_doubtful_dates: bool,
    /// Whether adding it puts its named epics in the inventory.
    pub adds_epics: bool,
    /// Whether adding it leaves the account's pity as it is.
    pub keeps_pity: bool,
}

impl PullLog {
    pub const MAX_BYTES: usize = 2 * 1024 * 1024;

    /// `None` if this is no pull log.
    pub fn read(bytes: &[u8]) -> Result<Option<Self>, TowerError> {
        pull_sheet::read(bytes)
    }

    pub(in crate::tower) fn new(pulls: &[WrittenPull]) -> Self {
        let order = DateOrder::of(pulls.iter().map(|pull| pull.date), ENOUGH_DATES);
        let (mut log, order) = (
            Self { has_doubtful_dates: order.is_none(), ..Self::default() },
            order.unwrap_or_default(),
        );
        for pull in pulls {
            let mut errors = Vec::new();
            match pull.entry(order, &mut errors) {
                Ok(entry) => log.entries.push(entry),
                Err(error) => errors = vec![error],
            }
            log.errors.extend(errors.into_iter().map(|error| LineError { line: pull.line, error }));
        }
        if log.entries.first().map(|entry| entry.date) > log.entries.last().map(|entry| entry.date)
        {
            log.entries.reverse();
        }
        log.entries.sort_by_key(|entry| entry.date);
        log
    }

    /// Whether it goes so long without an epic that one must be missing from it.
    pub fn outruns_the_pity(&self, account: &Account) -> bool {
        let mut dry_spells = self.entries.split(|entry| entry.epics > 0);
        dry_spells.any(|spell| spell.len() as u32 * PULL >= account.live_rules().epic_pity)
    }

    pub fn pulls(&self) -> usize {
        self.entries.len()
    }

    /// The ten-pulls that an account's log does not hold yet. Two alike on one day are two pulls.
    pub fn new_to(&self, account: &Account) -> Vec<&LogEntry> {
        let mut known = BTreeMap::<_, u32>::new();
        let key = |entry: &LogEntry| (entry.date, entry.rares, entry.epics);
        for entry in &account.draw_log.entries {
            *known.entry(key(entry)).or_default() += 1;
        }
        let is_new = |entry: &&LogEntry| match known.get_mut(&key(entry)) {
            Some(count @ 1..) => {
                *count -= 1;
                false
            }
            _ => true,
        };
        self.entries.iter().filter(is_new).collect()
    }

    /// Adds the new ten-pulls. A line does not say where in its ten an epic came, so it counts as the
    /// last, and the pity may be up to nine too low. Pulls older than the log's latest leave it alone.
    pub fn add_to(&self, account: &mut Account) -> Result<(), TowerError> {
        let mut after = account.clone();
        let longest = limits::pity(&account.live_rules()).max() as u32;
        let latest = account.draw_log.entries.iter().filter_map(|entry| entry.date).max();
        let new = self.new_to(account);
        limits::LOGGED_DRAWS
            .check(account.draw_log.draws() as f64 + new.len() as f64 * f64::from(PULL))?;
        // They come oldest first, so each one's place is past that of the one before.
        let mut index = 0;
        for entry in new {
            if after.draw_log.entries.is_empty() {
                // The account's pity is today's, and the log starts in the past.
                (after.draw_log.first_pity, after.pity) = (0, 0);
            }
            if entry.date >= latest {
                after.pity = if entry.epics > 0 { 0 } else { longest.min(after.pity + PULL) };
            }
            for epic in entry.names.iter().filter(|_| self.adds_epics) {
                after.add(*epic, Rarity::Epic)?;
            }
            let entries = &mut after.draw_log.entries;
            index += entries[index..].iter().take_while(|logged| logged.date <= entry.date).count();
            entries.insert(index, entry.clone());
        }
        if self.keeps_pity {
            after.pity = account.pity;
        }
        after.draw_log.check(&account.live_rules())?;
        *account = after;
        Ok(())
    }
}

/// A ten-pull as its source has it.
pub(in crate::tower) struct WrittenPull<'a> {
    pub(in crate::tower) line: usize,
    pub(in crate::tower) date: &'a str,
    pub(in crate::tower) commons: &'a str,
    pub(in crate::tower) rares: &'a str,
    pub(in crate::tower) names: Vec<&'a str>,
}

impl WrittenPull<'_> {
    pub(super) fn epics(&self) -> Result<u32, PullError> {
        PULL.checked_sub(count(self.commons)? + count(self.rares)?).ok_or(PullError::MoreThanTen)
    }

    /// A bad name costs only itself, since the counts say that there was an epic.
    fn entry(
        &self,
        order: DateOrder,
        bad_names: &mut Vec<PullError>,
    ) -> Result<LogEntry, PullError> {
        let written = WrittenDate::read(self.date, order);
        let date = written.ok_or_else(|| PullError::NotADate(excerpt(self.date)))?.date;
        let (commons, rares, epics) = (count(self.commons)?, count(self.rares)?, self.epics()?);
        let names = self
            .names
            .iter()
            .filter_map(|name| epic(name).map_err(|error| bad_names.push(error)).ok());
        let names = Vec::from_iter(names);
        // An empty count is more likely forgotten than three unnamed epics are drawn.
        let has_gap =
            (self.commons.is_empty() || self.rares.is_empty()) && epics as usize > names.len() + 2;
        if names.len() > epics as usize || has_gap || commons + rares == 0 && names.is_empty() {
            return Err(PullError::NotTen { commons, rares, named: names.len() });
        }
        let date = date.year() as u32 * 10_000 + date.month() as u32 * 100 + date.day() as u32;
        Ok((Some(date), PULL, rares, epics, names).into())
    }
}

pub(super) fn count(text: &str) -> Result<u32, PullError> {
    let number =
        if matches!(text, "" | "-") { Some(0.0) } else { text.replace(',', ".").parse().ok() };
    let count = number.filter(|n: &f64| n.fract() == 0.0 && (0.0..=PULL.into()).contains(n));
    count.map(|n| n as u32).ok_or_else(|| PullError::NotACount(excerpt(text)))
}

fn epic(name: &str) -> Result<Module, PullError> {
    let module = Module::read(&name.to_ascii_lowercase().replace("digester", "digestor"))?;
    if module.is_natural_epic() { Ok(module) } else { Err(PullError::NotAnEpic(module)) }
}
