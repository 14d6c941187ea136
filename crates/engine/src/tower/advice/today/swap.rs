//! The module to put on today.

use super::{Adviser, Task};
use crate::tower::{
    BestLoadout, Held, Swap,
    value::{SEATS, Seat},
};

impl Adviser {
    /// The one change of module that gains most, if that is at least `least`. It needs no search.
    pub(super) fn best_swap(
        &self,
        least: f64,
        is_open: &dyn Fn(String) -> bool,
    ) -> Option<BestLoadout> {
        let is_free = |seat: &Seat| {
            self.model
                .equipped(*seat)
                .is_none_or(|worn| worn.is_described() && !self.stays(worn.module))
        };
        let spare = self.rules.epics().filter_map(|epic| self.account.main_copy(epic));
        let spare = Vec::from_iter(
            spare.filter(|held| held.equipped.is_none() && is_open(Task::equip_key(held))),
        );
        let swaps = SEATS.into_iter().filter(is_free).flat_map(|seat| {
            let fits = move |held: &&&Held| {
                held.module.module_type() == seat.0
                    && self.account.can_wear(&self.rules, held, seat.1)
            };
            spare.iter().filter(fits).map(move |held| {
                let gives = self.model.contribution(held, seat.1);
                (
                    self.model.score(&self.aim, &self.lineup_with(seat, &gives)).sure(),
                    seat,
                    *held,
                    gives,
                )
            })
        });
        let (_, seat, into, gives) =
            swaps.filter(|swap| swap.0 >= least).max_by(|a, b| a.0.total_cmp(&b.0))?;
        let others = self.equipped().filter(|(other, _)| *other != seat);
        let (out, (module_type, slot)) = (self.model.equipped(seat).cloned(), seat);
        Some(BestLoadout {
            copies: others
                .chain([(seat, into)])
                .map(|((_, slot), held)| (held.id, held.module, slot))
                .collect(),
            swaps: vec![Swap { module_type, slot, out, into: Some(into.clone()) }],
            gain: self.model.gain(&self.aim, &self.lineup_with(seat, &gives)),
            is_optimal: false,
            staying: Vec::new(),
            waiting: Vec::new(),
            lacks: Vec::new(),
        })
    }
}
