//! A pasted pull log: one ten-pull a line, as date, commons, rares, an ignored column, and epic names.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::LogEntry;
use crate::{
    Named, UnknownName,
    text::{decode, excerpt},
    tower::{Account, LineError, Module, Rarity, TowerError, limits},
};

const PULL: u32 = 10;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum PullError {
    #[error(transparent)]
    Name(#[from] UnknownName),
    #[error("{}", TowerError::NotAnEpic(*.0))]
    NotAnEpic(Module),
    #[error("expected a date, commons and rares, with tabs between.")]
    TooFewCells,
    #[error("“{0}” is not a date as M/D/YYYY or YYYY-MM-DD.")]
    NotADate(String),
    #[error("“{0}” is not a count from 0 to 10.")]
    NotACount(String),
    #[error("that is more than ten modules.")]
    MoreThanTen,
    #[error("{commons} commons, {rares} rares and {named} named epics do not make ten.")]
    NotTen { commons: u32, rares: u32, named: usize },
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct PullLog {
    /// Oldest first.
    entries: Vec<LogEntry>,
    pub errors: Vec<LineError<PullError>>,
    /// Whether adding it puts its named epics in the inventory.
    pub adds_epics: bool,
    /// Whether adding it leaves the account's pity as it is.
    pub keeps_pity: bool,
}

impl PullLog {
    pub const MAX_BYTES: usize = 2 * 1024 * 1024;

    pub fn read(bytes: &[u8]) -> Result<Self, TowerError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(TowerError::PullLogTooLarge(Self::MAX_BYTES >> 20));
        }
        let mut log = Self::default();
        for (line, number) in decode(bytes).replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
            let cells = cells(line);
            // Titles, headers and rulers have no count where the commons should be.
            let has_counts = cells.iter().skip(1).any(|cell| cell.parse::<f64>().is_ok());
            let starts_like_a_date = line.trim_start().starts_with(|c: char| c.is_ascii_digit());
            if has_counts || starts_like_a_date {
                match entry(&cells) {
                    Ok(entry) => log.entries.push(entry),
                    Err(error) => log.errors.push(LineError { line: number, error }),
                }
            }
        }
        if log.entries.first().map(|entry| entry.date) > log.entries.last().map(|entry| entry.date)
        {
            log.entries.reverse();
        }
        log.entries.sort_by_key(|entry| entry.date);
        Ok(log)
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

/// Tabs, or what a spreadsheet or a chat makes of them.
fn cells(line: &str) -> Vec<&str> {
    let first_mark = line.find([';', ',', '|']).map(|index| &line[index..=index]);
    let separator = ["\t", "  "].into_iter().find(|gap| line.contains(gap)).or(first_mark);
    let cells =
        line.split(separator.unwrap_or("\t")).map(|cell| cell.trim().trim_matches('"').trim());
    cells.filter(|cell| separator != Some("  ") || !cell.is_empty()).collect()
}

fn entry(cells: &[&str]) -> Result<LogEntry, PullError> {
    let [day, commons, rares, rest @ ..] = cells else {
        return Err(PullError::TooFewCells);
    };
    let date = date(day).ok_or_else(|| PullError::NotADate(excerpt(day)))?;
    let count = |text: &str| {
        let number = if text.is_empty() { Some(0.0) } else { text.replace(',', ".").parse().ok() };
        let count = number.filter(|n: &f64| n.fract() == 0.0 && (0.0..=PULL.into()).contains(n));
        count.map(|n| n as u32).ok_or_else(|| PullError::NotACount(excerpt(text)))
    };
    let (commons, rares) = (count(commons)?, count(rares)?);
    let epics = PULL.checked_sub(commons + rares).ok_or(PullError::MoreThanTen)?;
    let mut names = Vec::new();
    for (index, cell) in rest.iter().enumerate() {
        // The ignored column is mostly a count, and failing to find a name is slow.
        if index == 0 && !cell.contains(char::is_alphabetic) {
            continue;
        }
        for name in cell.split([',', ';']).map(str::trim).filter(|name| !name.is_empty()) {
            match Module::read(&name.to_ascii_lowercase().replace("digester", "digestor")) {
                Ok(epic) if epic.is_natural_epic() => names.push(epic),
                // The ignored column, unless an empty one was swallowed with its tabs.
                _ if index == 0 => {}
                Ok(other) => return Err(PullError::NotAnEpic(other)),
                Err(unknown) => return Err(unknown.into()),
            }
        }
    }
    if names.len() > epics as usize || commons + rares == 0 && names.is_empty() {
        return Err(PullError::NotTen { commons, rares, named: names.len() });
    }
    Ok((Some(date), PULL, rares, epics, names).into())
}

/// As year × 10,000 + month × 100 + day. A time may follow, and is ignored.
fn date(text: &str) -> Option<u32> {
    let day = text.split([' ', 'T']).next()?.replace('-', "/");
    let read = |format| Date::strptime(format, &day).ok().filter(|date| date.year() >= 1900);
    let date = ["%Y/%m/%d", "%m/%d/%Y", "%m/%d/%y"].into_iter().find_map(read)?;
    Some(date.year() as u32 * 10_000 + date.month() as u32 * 100 + date.day() as u32)
}
