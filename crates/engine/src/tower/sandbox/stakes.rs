//! What a simulated run means to the account that it began as: its goals, its gems, and its luck.

use std::collections::BTreeSet;

use super::Sandbox;
use crate::{
    odds::HitCount,
    tower::{Account, Daily, DailyIncome, Goal, LuckRecord, Module, Rarity, Standing, TowerError},
};

const GOALS_FOLLOWED: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct GoalProgress {
    /// On the way to the goal's rarity.
    pub standing: Standing,
    pub copies_drawn: u32,
}

/// What is left of the account's gems and tickets. Draws go on past them, on future income.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Wallet {
    pub gems: u64,
    pub tickets: u64,
    /// What those two still pay for.
    pub draws: u64,
    pub gems_overspent: u64,
    /// The days of income that those are, if it is known.
    pub days_overspent: Option<u64>,
}

/// The draws since the odds last changed, beside those odds.
#[derive(Debug, Clone, PartialEq)]
pub struct RunLuck {
    pub epics: LuckRecord,
    /// Its `epics` are the copies of the goals.
    pub copies: LuckRecord,
}

impl Sandbox {
    /// The first few epics among the account's goals, or else its nearest, or else `wanted`.
    pub fn goal_progress(&self, start: &Account, wanted: Module) -> Vec<GoalProgress> {
        let rules = &self.script.rules;
        let is_open = |goal: &Goal| {
            let Standing { copies, needed, .. } =
                start.standing_towards(rules, goal.module, goal.rarity);
            rules.epics().any(|epic| epic == goal.module) && copies < needed
        };
        let lists = [start.goals.clone(), start.goal_ideas(rules)];
        let mut goals = lists
            .map(|goals| Vec::from_iter(goals.into_iter().filter(is_open)))
            .into_iter()
            .find(|goals| !goals.is_empty())
            .unwrap_or_else(|| vec![Goal::new(wanted, Rarity::Ancestral)]);
        let mut seen = BTreeSet::new();
        goals.retain(|goal| seen.insert(goal.module));
        let progress = |&Goal { module, rarity, .. }: &Goal| GoalProgress {
            standing: self.account.standing_towards(rules, module, rarity),
            copies_drawn: self.epics.iter().filter(|drawn| drawn.module == module).count() as u32,
        };
        goals.iter().take(GOALS_FOLLOWED).map(progress).collect()
    }

    /// `ticket_draws` were paid with tickets.
    pub fn wallet(&self, start: &Account, ticket_draws: u32) -> Wallet {
        let (rules, spent) = (&self.script.rules, self.gems_spent(ticket_draws) as u64);
        let (gems, gems_overspent) =
            (start.gems.saturating_sub(spent), spent.saturating_sub(start.gems));
        let tickets = start.tickets.saturating_sub(ticket_draws.into());
        let a_day = DailyIncome::new(rules, start).get(Daily::Gems).filter(|gems| *gems >= 1.0);
        Wallet {
            gems,
            tickets,
            draws: tickets + gems / u64::from(rules.gems_per_draw),
            gems_overspent,
            days_overspent: a_day.map(|a_day| gems_overspent.div_ceil(a_day as u64)),
        }
    }

    /// `None` before the first draw.
    pub fn luck(&self, goals: &[Module]) -> Result<Option<RunLuck>, TowerError> {
        let Some(batch) = self.script.batches.iter().rfind(|batch| batch.draws > 0) else {
            return Ok(None);
        };
        let before = self.draws() - batch.draws;
        let (earlier, epics) =
            self.epics.split_at(self.epics.partition_point(|epic| epic.number <= before));
        let pool = batch.pool(&self.script.rules)?;
        let mut pity = pool.epic_pity();
        pity.failures =
            earlier.last().map_or(self.script.pity + before, |last| before - last.number);
        let record = |count: usize, share: f64| LuckRecord {
            draws: batch.draws,
            epics: count as u64,
            hit_count: HitCount::new(pity, share, batch.draws),
        };
        let copies = epics.iter().filter(|drawn| goals.contains(&drawn.module)).count();
        let share = goals.iter().map(|epic| pool.share(*epic)).sum::<f64>().min(1.0);
        Ok(Some(RunLuck { epics: record(epics.len(), 1.0), copies: record(copies, share) }))
    }
}
