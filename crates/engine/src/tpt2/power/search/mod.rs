//! The search for a layout with a high output.

mod anneal;
mod board;
mod comb;
mod cooling;
mod packing;
mod piece;
mod thinning;

use std::cmp::Reverse;

use cooling::Cooling;
use packing::packed;
use serde::{Deserialize, Serialize};
use thinning::Thinning;

use super::{
    Bound, ByComponent, Component, Conditions, Layout, Plant, PowerError, layout::CELLS,
    simulation::power_and_fuel,
};
use crate::{Job, Named, Progress, amount::Limits};

/// Some 3 s natively and 5 s in a browser, which leaves a slower device room within 10 s.
const DEFAULT_SLICES: u32 = 3_000;
const WEAK_SHARE: f64 = 0.02;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub conditions: Conditions,
    /// A kind that is not listed has no limit.
    pub max_counts: ByComponent,
    /// How many to place, the largest kinds first.
    pub batteries: usize,
    /// The player's layout. If it keeps to the counts, the answer is no worse.
    pub own: Layout,
    /// Spare stores are added until the fuel lasts this long, where that costs no power.
    pub fuel_seconds: f64,
    /// The work to do, in slices of about a millisecond.
    pub slices: u32,
    pub seed: u64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FoundLayout {
    pub layout: Layout,
    /// Per tick, by the flow model.
    pub power: f64,
    /// Until the first store runs out, if one does.
    pub fuel_seconds: Option<f64>,
    /// Whether it meets the bound.
    pub is_optimal: bool,
    /// Of the time that the fuel should last, up to 1.
    fuel_share: f64,
}

impl FoundLayout {
    pub fn is_short_of_fuel(&self) -> bool {
        self.fuel_share < 1.0
    }

    /// Of two answers to one search: by power, then fuel, then the fewest components in the least room.
    pub fn is_better_than(&self, other: &Self) -> bool {
        let rank = |found: &Self| {
            let (columns, rows) = found.layout.size();
            (
                found.power,
                found.fuel_share,
                Reverse((found.layout.placed().count(), columns * rows)),
            )
        };
        rank(self) > rank(other)
    }
}

impl Search {
    /// Ten of a kind cost 113 times the first, and twenty 6,649 times.
    pub const USUAL_MOST_OF_EACH: f64 = 10.0;
    pub const USUAL_FUEL_SECONDS: f64 = 60.0;
    pub const FUEL_SECONDS: Limits =
        Limits::whole("The time that the fuel should last", 0.0, 3600.0);

    /// With no limits.
    pub fn new(conditions: Conditions) -> Self {
        Self {
            conditions,
            max_counts: ByComponent::default(),
            batteries: 0,
            own: Layout::default(),
            fuel_seconds: 0.0,
            slices: DEFAULT_SLICES,
            seed: 1,
        }
    }

    /// Sets the counts: the player's own for a kind, and otherwise `most_of_each`, or as many as they have
    /// built already if that is more.
    pub fn limit(&mut self, counts: &ByComponent, most_of_each: Option<f64>) {
        for &component in Component::all() {
            let usual = most_of_each.map(|most| most.max(self.own.count(component) as f64));
            self.max_counts.set(component, counts.get(component).or(usual));
        }
    }

    /// Leaves out each kind of generator that could add under 2% in all, unless the player has built it or has a
    /// count for it in `counts`. They would only make the plant dearer and harder to copy.
    pub fn leave_out_weak_kinds(&mut self, counts: &ByComponent) {
        let least = self.bound().map_or(0.0, |bound| bound.power * WEAK_SHARE);
        for &kind in Component::all() {
            let most = self.conditions.power(kind).unwrap_or(0.0) * self.allows(kind) as f64;
            if most > 0.0 && most < least && counts.get(kind).is_none() && self.own.count(kind) == 0
            {
                self.max_counts.set(kind, Some(0.0));
            }
        }
    }

    /// Whether a layout keeps to the counts, and has the batteries.
    pub fn permits(&self, layout: &Layout) -> bool {
        layout.batteries() >= self.batteries
            && layout.parts().iter().all(|(component, count)| *count <= self.allows(*component))
    }

    /// The upper bound on power. It is an error if the search could find nothing.
    pub fn bound(&self) -> Result<Bound, PowerError> {
        self.conditions.check()?;
        self.max_counts.check(Plant::COUNT)?;
        Plant::COUNT.check(self.batteries as f64)?;
        Self::FUEL_SECONDS.check(self.fuel_seconds)?;
        let allowed = self.batteries().len();
        if allowed < self.batteries {
            return Err(PowerError::TooFewBatteries(allowed));
        }
        Some(Bound::new(self)).filter(|bound| bound.power > 0.0).ok_or(PowerError::NoPower)
    }

    /// A search that [`Self::bound`] refuses finds the empty layout at once.
    pub fn start(&self) -> impl Job<Answer = FoundLayout> + use<> {
        let bound = self.bound().ok();
        SearchJob {
            search: self.clone(),
            bound: bound.as_ref().map_or(0.0, |bound| bound.power),
            cooling: bound.map(|bound| Cooling::new(self, &bound)),
            thinning: None,
        }
    }

    /// How many of a kind may be placed.
    pub(super) fn allows(&self, component: Component) -> usize {
        match self.conditions.power(component) {
            Ok(_) => self.max_counts.get(component).map_or(CELLS, |most| most as usize),
            Err(_) => 0,
        }
    }

    fn batteries(&self) -> Vec<Component> {
        let kinds = Component::all().iter().rev().filter(|kind| kind.is_battery());
        kinds
            .flat_map(|kind| std::iter::repeat_n(*kind, self.allows(*kind)))
            .take(self.batteries)
            .collect()
    }
}

struct SearchJob {
    search: Search,
    bound: f64,
    cooling: Option<Cooling>,
    /// Once the cooling is over.
    thinning: Option<Thinning>,
}

impl SearchJob {
    fn rated(&self, layout: Layout) -> FoundLayout {
        let Search { conditions, fuel_seconds: wanted, .. } = &self.search;
        let (power, fuel_seconds) =
            power_and_fuel(&layout, conditions).expect("only allowed pieces are placed");
        let fuel_share = fuel_seconds.map_or(1.0, |seconds| (seconds / wanted + 1e-6).min(1.0));
        FoundLayout { layout, power, fuel_seconds, is_optimal: power >= self.bound, fuel_share }
    }

    /// By the flow model, which the search's own score only comes near. The player's layout wins a tie.
    fn best_of(&self, layouts: impl IntoIterator<Item = Layout>) -> FoundLayout {
        let own = Some(self.search.own.clone()).filter(|own| self.search.permits(own));
        let all = own.into_iter().chain(layouts).map(|layout| self.rated(layout));
        all.reduce(|best, new| if new.is_better_than(&best) { new } else { best })
            .expect("there is one")
    }
}

impl Job for SearchJob {
    type Answer = FoundLayout;

    fn advance(&mut self) -> Progress<FoundLayout> {
        let Some(cooling) = &mut self.cooling else {
            return Progress::Done(self.rated(Layout::default()));
        };
        if !cooling.is_over() {
            return Progress::Working(cooling.slice());
        }
        let thinning =
            self.thinning.get_or_insert_with(|| Thinning::new(&self.search, cooling.best()));
        if !thinning.is_over() {
            thinning.slice();
            return Progress::Working(1.0);
        }
        let loose = [thinning.layout(), cooling.best().board.layout()];
        let packed =
            loose.each_ref().map(|layout| packed(layout, self.search.conditions.quantum_grid));
        Progress::Done(self.best_of(packed.into_iter().flatten().chain(loose)))
    }

    fn estimate(&self) -> Option<FoundLayout> {
        Some(self.best_of([self.cooling.as_ref()?.best().board.layout()]))
    }
}
