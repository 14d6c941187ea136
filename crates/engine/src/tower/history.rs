//! Dated snapshots of an account, and the progress between the last two.

use serde::{Deserialize, Serialize};

use super::{
    Account, Banner, Daily, DailyIncome, LuckRecord, Module, ModuleType, PerType, Pool, Purse,
    Rarity, Rules, Slot, TowerError,
};
use crate::{
    Caveat, Named, Versions,
    amount::{Limits, grouped},
    caveat::applicable,
    odds::{Distribution, Need, Wait},
};

/// Days since 1 January 1970, by the player's calendar.
pub type Day = u32;

/// From each age in days, one snapshot is kept for so many days. Each span divides the next.
const THINNING: [(Day, Day); 4] = [(0, 1), (31, 7), (182, 28), (1092, 364)];
const SNAPSHOTS: Limits = Limits::whole("The number of snapshots", 0.0, 1_000.0);
const DAY: Limits = Limits::whole("A snapshot's day", 0.0, 1e6);
const COPIES: Limits = Limits::whole("A snapshot's copies", 0.0, 1e6);
/// Balances of this age are called stale.
const STALE_DAYS: Day = 3;

const DRAWS_COUNTED: Caveat = Caveat {
    label: "draws as counted",
    detail: "An export counts every epic, but only the draws that gems paid for. Tickets and gifts make you look luckier.",
};
const BY_COPIES: Caveat = Caveat {
    label: "ahead or behind, by copies",
    detail: "It compares when your goals' copies were due at even odds, then and now, at today's income on the \
             standard banner. Fodder and levels are left out.",
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub struct Snapshot {
    #[serde(rename = "day")]
    pub day: Day,
    #[serde(rename = "gems")]
    pub gems: u64,
    #[serde(rename = "tickets")]
    tickets: u64,
    #[serde(rename = "pity")]
    pity: u32,
    #[serde(rename = "levels")]
    levels: PerType<u16>,
    /// Draws and epics so far: by the game's own totals, and by the draw log.
    #[serde(rename = "lifetime")]
    lifetime: Option<(u64, u64)>,
    #[serde(rename = "logged")]
    logged: (u64, u64),
    /// Of each epic, in the order of the game's ids, which no new epic disturbs.
    #[serde(rename = "copies")]
    copies: Vec<u32>,
}

fn epics_by_id() -> Vec<Module> {
    let mut epics =
        Vec::from_iter(Module::all().iter().copied().filter(|one| one.is_natural_epic()));
    epics.sort_by_key(|epic| epic.save_id());
    epics
}

impl Snapshot {
    pub fn all_copies(&self) -> u64 {
        self.copies.iter().copied().map(u64::from).sum()
    }

    pub(super) fn summary(&self) -> String {
        let levels = Vec::from_iter(self.levels.values().map(|level| level.to_string())).join(", ");
        let (copies, gems) = (grouped(self.all_copies()), grouped(self.gems));
        format!(
            "{copies} epic copies; {gems} gems, {} tickets; pity {}; levels {levels}",
            self.tickets, self.pity
        )
    }

    fn copies_of(&self, epic: Module) -> u32 {
        let at = epics_by_id().iter().position(|other| *other == epic);
        at.and_then(|at| self.copies.get(at).copied()).unwrap_or(0)
    }
}

impl Account {
    /// The oldest first.
    pub fn history(&self) -> &[Snapshot] {
        &self.history
    }

    /// Notes how the account stands, in place of any earlier note of that day.
    pub fn take_snapshot(&mut self, day: Day) {
        let rules = &self.live_rules();
        let price = u64::from(rules.gems_per_draw);
        let snapshot = Snapshot {
            day,
            gems: self.gems,
            tickets: self.tickets,
            pity: self.pity,
            levels: PerType::from_fn(|module_type| self.slots[module_type].level(Slot::Primary)),
            lifetime: self.lifetime.map(|totals| (totals.gems_spent / price, totals.epics)),
            logged: (self.draw_log.draws(), self.draw_log.epics()),
            copies: epics_by_id()
                .into_iter()
                .map(|epic| self.standing(rules, epic).copies)
                .collect(),
        };
        self.history.retain(|old| old.day != day);
        self.history.push(snapshot);
        self.thin_history();
    }

    /// The same for what a file said on an earlier day. It is the latest word, so it never goes before another.
    pub fn take_snapshot_as_of(&mut self, written: Option<Day>, today: Day) {
        let earliest = self.history.last().map_or(0, |last| last.day);
        self.take_snapshot(written.filter(|day| (earliest..=today).contains(day)).unwrap_or(today));
    }

    fn thin_history(&mut self) {
        self.history.sort_by_key(|snapshot| snapshot.day);
        let latest = self.history.last().map_or(0, |snapshot| snapshot.day);
        // The last two are compared, however far apart they are.
        let recent = self.history.split_off(self.history.len().saturating_sub(2));
        self.history.dedup_by_key(|snapshot| {
            let spans = THINNING.iter().rfind(|(age, _)| latest - snapshot.day >= *age);
            spans.map(|(_, span)| (*span, snapshot.day / span))
        });
        self.history.extend(recent);
    }

    /// The day of the balances, if that is long ago and they have not been typed over since.
    pub fn stale_since(&self, today: Day) -> Option<Day> {
        let last = self.history.last().filter(|last| last.gems == self.gems)?;
        (today >= last.day + STALE_DAYS).then_some(last.day)
    }

    pub(super) fn merge_history(&mut self, versions: Versions<Vec<Snapshot>>) {
        versions.keyed(&mut self.history, |snapshot| snapshot.day);
        self.history.sort_by_key(|snapshot| snapshot.day);
    }

    pub(super) fn check_history(&self) -> Result<(), TowerError> {
        SNAPSHOTS.check(self.history.len() as f64)?;
        for snapshot in &self.history {
            DAY.check(snapshot.day.into())?;
            COPIES.check(snapshot.all_copies() as f64)?;
        }
        let is_in_order = self.history.is_sorted_by(|a, b| a.day < b.day);
        if is_in_order { Ok(()) } else { Err(TowerError::HistoryOutOfOrder) }
    }
}

/// What happened between the last two snapshots.
#[derive(Debug, Clone, PartialEq)]
pub struct Progress {
    pub since: Day,
    pub gems: i64,
    pub new_copies: Vec<(Module, u32)>,
    pub new_levels: Vec<(ModuleType, u16)>,
    /// `None` if no draw was counted.
    pub draws: Option<LuckRecord>,
    /// The draws until today's goals have their copies, from then and from now. Empty if none is missing.
    pub waits: Vec<Wait>,
    /// Each wait's first day and what there is to draw with.
    starts: Vec<(Day, Purse)>,
}

impl Progress {
    pub fn new(account: &Account) -> Option<Self> {
        let ([then, now], rules) = (account.history.last_chunk()?, &account.rules());
        let more = |then: (u64, u64), now: (u64, u64)| {
            Some((now.0.checked_sub(then.0)?, now.1.checked_sub(then.1)?)).filter(|more| more.0 > 0)
        };
        // The game's totals include whatever was logged.
        let drawn = then.lifetime.zip(now.lifetime).and_then(|(then, now)| more(then, now));
        let drawn = drawn.or_else(|| more(then.logged, now.logged));
        let new_copies = |epic| (epic, now.copies_of(epic).saturating_sub(then.copies_of(epic)));
        let new_levels =
            |&one: &ModuleType| (one, now.levels[one].saturating_sub(then.levels[one]));
        let a_day = DailyIncome::new(rules, account).get(Daily::Gems).unwrap_or(0.0) as u64;
        let outlook = |snapshot: &Snapshot| {
            let (wanted, maxed) = (missing_copies(rules, account, snapshot), account.maxed());
            let pool = Pool::new(rules, Banner::Standard, wanted.first()?.0, &maxed, snapshot.pity);
            let wait = pool.ok()?.wait_for(&wanted, Need::All).ok()?.wait.for_dates();
            let purse = Purse::new(rules, snapshot.gems, snapshot.tickets, a_day).ok()?;
            Some((wait, (snapshot.day, purse)))
        };
        let both = outlook(then).zip(outlook(now)).filter(|_| a_day > 0);
        let (waits, starts) = both.into_iter().flat_map(<[_; 2]>::from).unzip();
        Some(Self {
            since: then.day,
            gems: (now.gems as i64).saturating_sub(then.gems as i64),
            new_copies: rules.epics().map(new_copies).filter(|(_, more)| *more > 0).collect(),
            new_levels: ModuleType::all()
                .iter()
                .map(new_levels)
                .filter(|(_, more)| *more > 0)
                .collect(),
            draws: drawn
                .and_then(|(draws, epics)| LuckRecord::new(rules, draws, epics, then.pity).ok()),
            waits,
            starts,
        })
    }

    pub fn caveats(&self) -> Vec<Caveat> {
        applicable([(self.draws.is_some(), DRAWS_COUNTED), (!self.waits.is_empty(), BY_COPIES)])
    }

    /// How much sooner the goals' copies are due at even odds than they were. `odds` answers [`Self::waits`].
    pub fn days_ahead(&self, odds: &[Distribution]) -> Option<i64> {
        let due = |at: usize| {
            let (day, purse) = self.starts.get(at)?;
            Some(i64::from(*day) + purse.day_of(odds.get(at)?.percentile(0.5))? as i64)
        };
        Some(due(0)? - due(1)?)
    }
}

/// What today's goals lacked at a snapshot, so that a change of goals is never taken for progress.
fn missing_copies(rules: &Rules, account: &Account, snapshot: &Snapshot) -> Vec<(Module, u32)> {
    let missing = |epic: Module| {
        let goals = account.goals.iter().filter(|goal| goal.module == epic);
        let needed = rules.merge_totals(Rarity::Epic, goals.map(|goal| goal.rarity).max()?).0;
        Some((epic, needed.checked_sub(snapshot.copies_of(epic)).filter(|missing| *missing > 0)?))
    };
    rules.epics().filter_map(missing).collect()
}
