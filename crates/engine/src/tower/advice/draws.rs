//! Whether to draw now or to save for a featured banner.
//!
//! Saved gems buy the same number of draws, at better odds. So at even odds saving is sooner exactly when the
//! banner starts before drawing now would have finished, and no schedule is needed to say so.

use serde::{Deserialize, Serialize};

use super::{Adviser, MergeWorth};
use crate::{
    Job,
    odds::Distribution,
    tower::{Banner, Goal, Module, Plan, Pool, Rarity},
};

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

impl Adviser {
    pub(super) fn draw_or_save(&self, merges: &[MergeWorth]) -> Option<DrawOrSave> {
        let is_asked = |module: Module| {
            self.module.is_none_or(|asked| asked == module) && module.is_natural_epic()
        };
        let plan = Plan::new(&self.rules, &self.account, &self.account.goals).ok();
        let mut goals = plan.iter().flat_map(|plan| &plan.goals);
        let own = goals.find(|plan| plan.missing_copies > 0 && is_asked(plan.goal.module));
        let proposed = || {
            let best =
                merges.iter().find(|merge| merge.missing_copies > 0 && is_asked(merge.module));
            let asked = self
                .module
                .filter(|module| is_asked(*module))
                .map(|epic| Goal::new(epic, Rarity::Ancestral));
            let goal = best.map(|merge| Goal::new(merge.module, merge.to)).or(asked)?;
            Plan::new(&self.rules, &self.account, &[goal]).ok()?.goals.pop()
        };
        let wanted = own.cloned().or_else(proposed)?;
        let (module, copies) = (wanted.goal.module, wanted.copies_to_draw);
        let (standard, purse) = (self.standard_pool()?, self.purse()?);
        let wait = |pool: &Pool| -> Option<Distribution> {
            Some(pool.wait_for_copies(module, copies).ok()?.wait.for_dates().start().finish())
        };
        let (now, featured) = (wait(&standard)?, wait(&standard.if_featured(module)?)?);
        Some(DrawOrSave {
            module,
            rarity: wanted.goal.rarity,
            is_goal: own.is_some(),
            copies,
            standard_draws: now.percentile(0.5),
            featured_draws: featured.percentile(0.5),
            break_even: purse.day_of(now.percentile(0.5)),
            saved_by: purse.day_of(featured.percentile(0.5)),
            standard_chance: now.at_most(purse.draws_by(0)),
            featured_chance: featured.at_most(purse.draws_by(0)),
            is_featured: self.account.banner == Banner::Featured
                && self.account.featured == Some(module),
            missing_rares: wanted.rares_short(),
        })
    }
}
