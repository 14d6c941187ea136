//! Income from real runs. The model fills in only what a run's layout leaves out, so nothing counts twice.

use super::{
    Habit, IncomeSource, Loot, TierIncome,
    model::{Model, modelled},
};
use crate::{
    Caveat,
    amount::{counted, decimal},
    tower::{Run, RunKind, RunLog},
};

pub(super) const FETCHED_REROLLS: Caveat = Caveat {
    label: "fetched reroll shards: unknown",
    detail: "Whether a report's Reroll Shards Earned includes those that the Guardian fetched is unknown. \
             It is taken to, so the true figure may be a few percent higher.",
};

fn hours(runs: &[&Run]) -> f64 {
    runs.iter().map(|run| run.hours()).sum()
}

/// The hourly rate of something, over the runs that report it.
fn hourly(runs: &[&Run], amount: fn(&Run) -> Option<f64>) -> Option<f64> {
    let reporting: Vec<&Run> = runs.iter().copied().filter(|run| amount(run).is_some()).collect();
    (!reporting.is_empty())
        .then(|| reporting.iter().filter_map(|run| amount(run)).sum::<f64>() / hours(&reporting))
}

/// What a run reports, without gems. Modules are left out too where the report counts only the Guardian's.
fn reported(run: &Run) -> Loot {
    let mut loot = Loot {
        coins: run.coins,
        reroll_shards: run.reroll_shards.unwrap_or(0.0),
        ..Loot::default()
    };
    if let Some(finds) = run.finds {
        loot.shards = finds.shards;
        if finds.is_everything {
            (loot.commons, loot.rares) = (finds.commons, finds.rares);
        }
    }
    loot
}

fn guardians_modules(run: &Run) -> Loot {
    let alone = run.finds.filter(|finds| !finds.is_everything);
    alone.map_or_else(Loot::default, |finds| Loot {
        commons: finds.commons,
        rares: finds.rares,
        ..Loot::default()
    })
}

impl Model<'_> {
    /// The drops of bosses and fleets that a run's record does not count.
    fn unreported(&mut self, run: &Run) -> Loot {
        let has_finds = run.finds.is_some_and(|finds| finds.is_everything);
        if has_finds && run.reroll_shards.is_some() {
            return Loot::default();
        }
        let in_tournament = run.stated_kind() == Some(RunKind::Tournament);
        let bosses = run.bosses.unwrap_or_else(|| self.bosses_in(run.tier, run.wave));
        let fleets = if in_tournament { Loot::default() } else { self.fleets(run.tier, run.wave) };
        let drops = self.boss(run.tier, in_tournament) * bosses + fleets;
        Loot {
            reroll_shards: if run.reroll_shards.is_some() { 0.0 } else { drops.reroll_shards },
            ..if has_finds { Loot::default() } else { drops }
        }
    }

    pub(super) fn measured_farming(&mut self, runs: &[&Run]) -> Vec<IncomeSource> {
        let (income_rules, hours_a_day) = (&self.rules.income_rules, self.habit(Habit::Hours));
        let scale = hours_a_day / hours(runs);
        self.add_caveat(FETCHED_REROLLS);
        self.working.push(format!(
            "Measured from {} over {} hours, and scaled to {} hours a day. The latest {} farming runs count, \
             within {} days of the last. Reports from before v28 count only \
             the Guardian's modules, so boss drops are added to those alone. Gems from ads and blocks come from the \
             runs that list them, if any do.",
            counted(runs.len() as u64, "run", "runs"),
            decimal(hours(runs), 1),
            decimal(hours_a_day, 1),
RunLog::COUNTED,
RunLog::DAYS,
));
        let mut measured = runs.iter().map(|run| reported(run)).sum::<Loot>() * scale;
        let fetched = runs.iter().map(|run| guardians_modules(run)).sum::<Loot>() * scale;
        measured.commons += fetched.commons.min(income_rules.fetch_commons.daily_cap);
        measured.rares += fetched.rares.min(income_rules.fetch_rares.daily_cap);
        let unreported = runs.iter().map(|run| self.unreported(run)).sum::<Loot>() * scale;
        let mut sources = vec![modelled("Bosses and fleets, beyond the reports", unreported)];
        match hourly(runs, |run| run.fetched_gems) {
            Some(gems) => {
                measured.gems += (gems * hours_a_day).min(income_rules.fetch_gems.daily_cap)
            }
            None => sources.push(modelled(
                "Guardian Fetch",
                Loot { gems: self.fetch(1).gems, ..Loot::default() },
            )),
        }
        match hourly(runs, |run| run.other_gems) {
            Some(gems) => measured.gems += gems * hours_a_day,
            None => sources.push(self.ads()),
        }
        sources.insert(0, IncomeSource { name: "Runs", is_measured: true, a_day: measured });
        sources
    }

    /// What a day of these runs' bosses would drop with the labs as they are.
    pub(super) fn bosses_of(&mut self, runs: &[&Run]) -> Loot {
        let scale = self.habit(Habit::Hours) / hours(runs);
        let drops = runs.iter().map(|run| {
            let bosses = run.bosses.unwrap_or_else(|| self.bosses_in(run.tier, run.wave));
            self.boss(run.tier, false) * bosses
        });
        drops.sum::<Loot>() * scale
    }

    /// All the loot of these runs, reported or not, with no daily cap.
    fn everything(&mut self, runs: &[&Run]) -> Loot {
        runs.iter().map(|run| reported(run) + guardians_modules(run) + self.unreported(run)).sum()
    }

    pub(super) fn measured_tournaments(&mut self, runs: &[&Run]) -> IncomeSource {
        // Their reports count for nothing until the player says how often they come.
        self.note_if_missing(Habit::Tournaments);
        let a_week = self.habit(Habit::Tournaments);
        self.working.push(format!(
            "A tournament is the mean of {}, and counts {} times a week.",
            counted(runs.len() as u64, "report", "reports"),
            decimal(a_week, 1),
        ));
        let a_day = self.everything(runs) * (a_week / 7.0 / runs.len() as f64);
        IncomeSource { name: "Tournaments", is_measured: true, a_day }
    }

    /// `None` for a tier that the player is known not to have reached.
    pub(super) fn on_tier(&mut self, tier: u32) -> Option<TierIncome> {
        let account = self.account;
        let (farming, tier_runs) = (self.farming_runs.clone(), self.log.farming_on(tier));
        let (usual, hours_a_day) = (self.habit(Habit::Waves), self.habit(Habit::Hours));
        let pace = hourly(&farming, |run| Some(run.wave.into()))
            .unwrap_or(usual / self.habit(Habit::RunHours));
        let best = account.best_waves.get(tier as usize - 1).copied().filter(|wave| *wave > 0);
        let is_unlocked = f64::from(tier) <= self.habit(Habit::HighestTier);
        let knows_highest = !farming.is_empty() || account.routine.has(Habit::HighestTier);
        let guess = account
            .best_waves
            .iter()
            .all(|wave| *wave == 0)
            .then_some(usual as u32)
            .filter(|_| is_unlocked || !knows_highest);
        let waves = tier_runs
            .iter()
            .map(|run| run.wave)
            .max()
            .or(best)
            .or(guess)
            .filter(|waves| *waves > 0)?;
        let run = self.boss(tier, false) * self.bosses_in(tier, waves) + self.fleets(tier, waves);
        let an_hour = (!tier_runs.is_empty())
            .then(|| self.everything(&tier_runs) * (1.0 / hours(&tier_runs)));
        Some(TierIncome {
            tier,
            waves,
            run_hours: f64::from(waves) / pace,
            modelled: run * (pace * hours_a_day / f64::from(waves)),
            measured: an_hour.map(|loot| loot * hours_a_day),
            an_hour: an_hour.map(|loot| (loot, tier_runs.len())),
        })
    }
}
