//! The draws behind a plan's missing copies.

use super::{GoalPlan, Plan};
use crate::{
    Caveat, Named,
    caveat::distinct,
    odds::{Need, Wait},
    tower::{DrawOdds, Module, ModuleType, Pool, TowerError},
};

/// Whose copies a wait is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WaitSubject {
    /// The goal at this position.
    Goal(usize),
    /// Every natural epic among the goals, where there are several.
    AllEpics,
    /// For comparison: the first epic's copies, were it featured.
    IfFeatured(Module, u32),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Outlook {
    /// One for each wait.
    pub subjects: Vec<WaitSubject>,
    /// Empty if no copy is missing.
    pub waits: Vec<Wait>,
    pub working: Vec<String>,
    pub caveats: Vec<Caveat>,
}

impl Outlook {
    fn add(&mut self, subject: WaitSubject, odds: DrawOdds) {
        self.subjects.push(subject);
        self.waits.push(odds.wait.for_dates());
        self.working = distinct(self.working.drain(..).chain(odds.working));
        self.caveats = distinct(self.caveats.drain(..).chain(odds.caveats));
    }
}

impl Plan {
    /// Every draw serves all goals at once, so no goal's copies wait for another's.
    pub fn outlook(&self, pool: &Pool) -> Result<Outlook, TowerError> {
        let mut outlook = Outlook::default();
        let epics = self.epics_to_draw();
        if epics.len() > 1 {
            outlook.add(WaitSubject::AllEpics, pool.wait_for(&epics, Need::All)?);
        }
        for (index, plan) in
            self.goals.iter().enumerate().filter(|(_, plan)| plan.missing_copies > 0)
        {
            let mut odds = pool.wait_for_copies(plan.goal.module, plan.copies_to_draw)?;
            if epics.len() > 1 && plan.goal.module.is_natural_epic() {
                // The working of the joint wait covers this one.
                odds.working.clear();
            }
            outlook.add(WaitSubject::Goal(index), odds);
        }
        if let Some(&(epic, copies)) = epics.first()
            && let Some(featured) = pool.if_featured(epic)
        {
            let odds = DrawOdds { working: Vec::new(), ..featured.wait_for_copies(epic, copies)? };
            outlook.add(WaitSubject::IfFeatured(epic, copies), odds);
        }
        Ok(outlook)
    }

    /// What may still be lacking after the draws that bring the copies, as sentences; empty if the
    /// copies are all but sure to come last.
    pub fn beyond_copies(&self, pool: &Pool, draws: u64) -> Vec<String> {
        let fodder = |module_type: &ModuleType| {
            let goals =
                self.goals.iter().filter(|plan| plan.goal.module.module_type() == *module_type);
            let missing: u32 = goals.map(GoalPlan::rares_short).sum();
            let brought = pool.rares_from(draws, Some(*module_type));
            // Room for bad luck, and for names that do not pair up.
            let is_tight = missing > 0 && brought < 1.5 * f64::from(missing) + 10.0;
            is_tight.then(|| {
                let name = module_type.slug();
format!("Fodder may take longer: those draws bring about {brought:.0} {name} rares, and you lack {missing}.")
            })
        };
        let levels =
            self.lacks_level_price().then(|| "The levels cost more than you hold.".to_owned());
        let rerolls = self.has_rerolls().then(|| "The rerolls come on top.".to_owned());
        ModuleType::all().iter().filter_map(fodder).chain(levels).chain(rerolls).collect()
    }

    /// The copies still to draw of each natural epic, in the order of the goals.
    fn epics_to_draw(&self) -> Vec<(Module, u32)> {
        let mut epics: Vec<(Module, u32)> = Vec::new();
        let lacking = self.goals.iter().filter(|plan| plan.missing_copies > 0);
        for plan in lacking.filter(|plan| plan.goal.module.is_natural_epic()) {
            match epics.iter_mut().find(|(known, _)| *known == plan.goal.module) {
                Some((_, copies)) => *copies = plan.copies_to_draw,
                None => epics.push((plan.goal.module, plan.copies_to_draw)),
            }
        }
        epics
    }
}
