//! The levels to buy today.

use super::{super::levels::Ladder, Adviser, Task};
use crate::tower::{Cost, LevelHolder, LevelUp, Plan};

impl Adviser {
    /// The levels that can all be paid for now and that take nothing from a goal, and the coins to spare after them.
    pub(super) fn levels_in_hand(
        &self,
        plan: Option<&Plan>,
        is_open: &dyn Fn(String) -> bool,
    ) -> (Vec<LevelUp>, f64) {
        let is_listed = |ladder: &Ladder| is_open(Task::level_key(ladder.seat.0, ladder.seat.1));
        let ladders = Vec::from_iter(self.ladders(true).filter(is_listed));
        let goals =
            plan.iter().flat_map(|plan| &plan.goals).filter(|goal| goal.goal.level.is_some());
        let mut owed =
            Vec::from_iter(goals.map(|goal| (goal.goal.module.module_type(), goal.levels)));
        let (mut shards, mut coins, mut steps) =
            (self.account.shards, self.account.coins, Vec::new());
        // The slots that serve the aim have the first pick. The others take what is left.
        let mut wanted = Vec::from_iter(ladders.iter().zip(self.spend(&ladders)));
        wanted.sort_by_key(|(_, to)| *to == 0);
        for (ladder, best) in wanted {
            let holder = LevelHolder::of(&self.rules, ladder.held, ladder.seat.1);
            let own = owed.iter().filter(|(_, step)| step.holder == holder);
            let own = own.fold(Cost::default(), |sum, (_, step)| sum + step.cost);
            let of_type = owed.iter().filter(|(module_type, _)| *module_type == ladder.seat.0);
            let spare_shards = shards[ladder.seat.0]
                .saturating_sub(of_type.map(|(_, step)| step.cost.shards).sum());
            let spare_coins =
                (coins - owed.iter().map(|(_, step)| step.cost.coins as f64).sum::<f64>()).max(0.0);
            let fits = |to: &usize| {
                let rung = &ladder.rungs[*to];
                rung.worth >= 0.0
                    && rung.total.shards <= shards[ladder.seat.0].min(spare_shards + own.shards)
                    && rung.total.coins as f64 <= coins.min(spare_coins + own.coins as f64)
            };
            let last = if best > 0 { best } else { ladder.rungs.len() - 1 };
            let Some(step) = (1..=last).rfind(fits).map(|to| self.level_up(ladder, to)) else {
                continue;
            };
            shards[ladder.seat.0] -= step.shards;
            coins -= step.coins as f64;
            for (_, goal) in owed.iter_mut().filter(|(_, goal)| goal.holder == holder) {
                let from = step.to.clamp(goal.from, goal.to);
                let rest = self
                    .account
                    .discounts()
                    .and_then(|off| self.rules.level_cost(from, goal.to, off));
                goal.cost = rest.unwrap_or(goal.cost);
            }
            steps.push(step);
        }
        (steps, coins - owed.iter().map(|(_, step)| step.cost.coins as f64).sum::<f64>())
    }
}
