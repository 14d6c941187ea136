//! Whether to draw now or to save for a featured banner.
//!
//! Saved gems buy the same number of draws, at better odds. So at even odds saving is sooner exactly when the
//! banner starts before drawing now would have finished, and no schedule is needed to say so.

use serde::{Deserialize, Serialize};

use super::{Adviser, MergeWorth};
use crate::{
    Job,
    odds::Distribution,
    tower::{
        Account, Banner, Daily, DailyIncome, Goal, GoalPlan, Module, Plan, Pool, Purse, Rarity,
    },
};

/// With no goal, a smaller gain is not proposed.
const WORTH_SAVING_FOR: f64 = 1.1;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct DrawOrSave {
    pub module: Module,
    pub rarity: Rarity,
    /// Whether that is one of the player's goals, and not our suggestion.
    pub is_goal: bool,
    pub copies: u32,
    /// The median draws on the standard banner, and on the featured one.
    pub standard_draws: u64,
    pub featured_draws: u64,
    /// Saving is sooner if the banner starts in fewer days than this. `None` if no gems come in, or that is unknown.
    pub break_even: Option<u64>,
    /// The day on which the gems for the featured draws are there.
    pub saved_by: Option<u64>,
    /// That the gems and tickets in hand bring the copies, on each of the two banners.
    pub standard_chance: f64,
    pub featured_chance: f64,
    /// Whether the module is featured now, as far as the player has said.
    pub is_featured: bool,
    /// The rares that it lacks too. Both ways bring them alike.
    pub missing_rares: u32,
}

impl DrawOrSave {
    /// For the first goal that lacks copies of an epic.
    pub fn for_goals(account: &Account, plan: &Plan) -> Option<Self> {
        let lacks =
            |plan: &&GoalPlan| plan.missing_copies > 0 && plan.goal.module.is_natural_epic();
        Self::new(account, plan.goals.iter().find(lacks)?, true)
    }

    fn new(account: &Account, wanted: &GoalPlan, is_goal: bool) -> Option<Self> {
        let (module, copies, rules) = (wanted.goal.module, wanted.copies_to_draw, &account.rules());
        let standard =
            Pool::new(rules, Banner::Standard, module, &account.maxed(), account.pity).ok()?;
        let a_day = DailyIncome::new(rules, account).get(Daily::Gems).unwrap_or(0.0);
        let purse = Purse::new(rules, account.gems, account.tickets, a_day as u64).ok()?;
        let wait = |pool: &Pool| -> Option<Distribution> {
            Some(pool.wait_for_copies(module, copies).ok()?.wait.for_dates().start().finish())
        };
        let (featured, now) = (wait(&standard.if_featured(module)?)?, wait(&standard)?);
        Some(Self {
            module,
            rarity: wanted.goal.rarity,
            is_goal,
            copies,
            standard_draws: now.percentile(0.5),
            featured_draws: featured.percentile(0.5),
            break_even: purse.day_of(now.percentile(0.5)),
            saved_by: purse.day_of(featured.percentile(0.5)),
            standard_chance: now.at_most(purse.draws_by(0)),
            featured_chance: featured.at_most(purse.draws_by(0)),
            is_featured: account.banner == Banner::Featured && account.featured == Some(module),
            missing_rares: wanted.rares_short(),
        })
    }
}

impl Adviser {
    pub(super) fn draw_or_save(&self, merges: &[MergeWorth]) -> Option<DrawOrSave> {
        let is_asked = |module: Module| {
            self.module.is_none_or(|asked| asked == module) && module.is_natural_epic()
        };
        let plan = Plan::new(&self.rules, &self.account, &self.account.goals).ok();
        let mut goals = plan.iter().flat_map(|plan| &plan.goals);
        let own = goals.find(|plan| plan.missing_copies > 0 && is_asked(plan.goal.module));
        let proposed = || {
            let best = merges.iter().find(|merge| {
                merge.missing_copies > 0
                    && merge.gain.ratio >= WORTH_SAVING_FOR
                    && is_asked(merge.module)
            });
            let asked = self
                .module
                .filter(|module| is_asked(*module))
                .map(|epic| Goal::new(epic, Rarity::Ancestral));
            let goal = best.map(|merge| Goal::new(merge.module, merge.to)).or(asked)?;
            Plan::new(&self.rules, &self.account, &[goal]).ok()?.goals.pop()
        };
        DrawOrSave::new(&self.account, &own.cloned().or_else(proposed)?, own.is_some())
    }
}
