//! What each epic's higher rarities are worth, and what they take.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{Adviser, Step, once};
use crate::{
    Job, Named,
    tower::{
        Account, Daily, Gain, Goal, Held, HeldId, Module, Plan, Rarity, Slot,
        value::{Contribution, Seat},
    },
};

/// A merge that is ready still takes fodder and a few taps, so it counts as this many draws.
const LEAST_DRAWS: f64 = 10.0;
const TEN_YEARS: u64 = 3650;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MergeWorth {
    pub module: Module,
    /// `None` if no copy is held.
    pub from: Option<Rarity>,
    pub to: Rarity,
    /// Where it gains most.
    pub slot: Slot,
    /// At the levels that are paid for, over the better of what is equipped and this module as it is.
    pub gain: Gain,
    /// Whether it is equipped there. If not, it is valued with the sub-effects of the one that is.
    pub is_equipped: bool,
    pub missing_copies: u32,
    pub missing_rares: u32,
    /// On the standard banner, at even odds.
    pub draws: u64,
    pub days: Option<u64>,
}

impl MergeWorth {
    pub fn is_ready(&self) -> bool {
        self.missing_copies + self.missing_rares == 0
    }

    fn rate(&self) -> f64 {
        self.gain.ratio.ln() / (self.draws as f64).max(LEAST_DRAWS)
    }
}

/// The median draws for so many copies, by the count and by whether the epic is held at five stars.
type Medians = RefCell<BTreeMap<(u32, bool), u64>>;

pub(super) fn steps(adviser: &Rc<Adviser>) -> Vec<Step> {
    let medians = Rc::new(Medians::default());
    let step = |epic| {
        let medians = medians.clone();
        once(adviser, move |adviser, advice| {
            advice.merges.extend(adviser.merges_of(epic, &medians))
        })
    };
    let sort =
        once(adviser, |_, advice| advice.merges.sort_by(|a, b| b.rate().total_cmp(&a.rate())));
    adviser.rules.epics().map(step).chain([sort]).collect()
}

impl Adviser {
    /// Each higher rarity that gains more than the one below.
    fn merges_of(&self, epic: Module, medians: &Medians) -> Vec<MergeWorth> {
        let (from, mut worths, mut best) = (self.account.best(epic), Vec::new(), 1.0);
        let of_type = std::cell::LazyCell::new(|| self.account_of_type(epic.module_type()));
        for &to in epic.rarities().iter().filter(|to| Some(**to) > from) {
            let gains = Slot::all()
                .iter()
                .filter_map(|slot| self.merged((epic.module_type(), *slot), epic, to));
            let Some((slot, gain)) = gains
                .filter(|(_, gain)| gain.is_gain())
                .max_by(|a, b| a.1.ratio.total_cmp(&b.1.ratio))
            else {
                continue;
            };
            if gain.ratio > best * 1.001 {
                best = gain.ratio;
                worths.extend(self.merge_worth(
                    &of_type,
                    Goal { slot, ..Goal::new(epic, to) },
                    gain,
                    medians,
                ));
            }
        }
        worths
    }

    fn merged(&self, seat: Seat, epic: Module, to: Rarity) -> Option<(Slot, Gain)> {
        let (worn, fresh) = (self.model.equipped(seat), Held::new(HeldId(0), epic, to));
        let is_worn = worn.is_some_and(|worn| worn.module == epic);
        let is_elsewhere = !is_worn && self.equipped().any(|(_, held)| held.module == epic);
        let is_taken = !is_worn && worn.is_some_and(|worn| self.stays(worn.module));
        if is_elsewhere || is_taken || !self.account.can_wear(&self.rules, &fresh, seat.1) {
            return None;
        }
        let at = |rarity: Rarity| -> Contribution {
            // A sub-effect is never rarer than its module, so those above it count at its rarity.
            let mut gives = self.model.contribution(
                &Held { module: epic, rarity, ..worn.unwrap_or(&fresh).clone() },
                seat.1,
            );
            for mut own in worn.iter().flat_map(|worn| worn.rolled(&self.rules)) {
                if own.rarity > rarity && gives.amount(own.effect) != 0.0 {
                    own.rarity = rarity.plain();
                    gives.add(&self.rules, own);
                }
            }
            gives
        };
        let (merged, as_it_is) = (at(to), self.account.best(epic).map(at));
        let today = as_it_is.as_ref().map(|gives| self.lineup_with(seat, gives));
        let today = today.filter(|lineup| self.model.score(&self.aim, lineup).sure() > 1.0);
        let before = today.unwrap_or(self.model.lineup());
        Some((
            seat.1,
            self.model.gain_between(&self.aim, &before, &self.lineup_with(seat, &merged)),
        ))
    }

    fn merge_worth(
        &self,
        of_type: &Account,
        goal: Goal,
        gain: Gain,
        medians: &Medians,
    ) -> Option<MergeWorth> {
        let Goal { module, rarity: to, slot, .. } = goal;
        let (plan, pool, purse) =
            (Plan::new(&self.rules, of_type, &[goal]).ok()?, self.standard_pool()?, self.purse()?);
        let (missing_copies, missing_rares, from) =
            (plan.missing_copies(), plan.missing_rares(), self.account.best(module));
        let for_copies = *medians
            .borrow_mut()
            .entry((missing_copies, from == Some(Rarity::Ancestral5)))
            .or_insert_with(|| {
                let odds = pool.wait_for_copies(module, missing_copies).ok();
                odds.map_or(0, |odds| odds.wait.for_dates().start().finish().percentile(0.5))
            });
        let (lacking, a_draw) =
            (f64::from(missing_rares), pool.rares_from(1, Some(module.module_type())));
        let dropped = self.income.get(Daily::Rares).unwrap_or(0.0) / 4.0;
        let has_rares =
            |day: &u64| a_draw * purse.draws_by(*day) as f64 + dropped * *day as f64 >= lacking;
        let fodder_day = (0..=TEN_YEARS).find(has_rares);
        let for_fodder = fodder_day.filter(|day| *day > 0).map(|day| purse.draws_by(day));
        let for_fodder = for_fodder.unwrap_or((lacking / a_draw).ceil() as u64);
        Some(MergeWorth {
            module,
            from,
            to,
            slot,
            gain,
            is_equipped: self
                .model
                .equipped((module.module_type(), slot))
                .is_some_and(|held| held.module == module),
            missing_copies,
            missing_rares,
            draws: for_copies.max(for_fodder),
            days: purse.day_of(for_copies).zip(fodder_day).map(|(a, b)| a.max(b)),
        })
    }
}
