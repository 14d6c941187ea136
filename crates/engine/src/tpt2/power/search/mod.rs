//! The search for a layout with a high output.

mod anneal;
mod board;
mod cooling;
mod piece;

use cooling::Cooling;
use serde::{Deserialize, Serialize};

use super::{
    Bound, ByComponent, Component, Conditions, Layout, Plant, PowerError, layout::CELLS,
    simulation::power_of,
};
use crate::{Job, Named, Progress};

/// Some 3 s natively and 5 s in a browser, which leaves a slower device room within 10 s.
const DEFAULT_SLICES: u32 = 3_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub conditions: Conditions,
    /// A kind that is not listed has no limit.
    pub max_counts: ByComponent,
    /// How many to place, the largest kinds first.
    pub batteries: usize,
    /// The work to do, in slices of about a millisecond.
    pub slices: u32,
    pub seed: u64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FoundLayout {
    pub layout: Layout,
    /// Per tick, by the flow model.
    pub power: f64,
}

impl Search {
    pub fn new(conditions: Conditions) -> Self {
        Self {
            conditions,
            max_counts: ByComponent::default(),
            batteries: 0,
            slices: DEFAULT_SLICES,
            seed: 1,
        }
    }

    /// The upper bound on power. It is an error if the search could find nothing.
    pub fn bound(&self) -> Result<Bound, PowerError> {
        self.conditions.check()?;
        self.max_counts.check(Plant::COUNT)?;
        Plant::COUNT.check(self.batteries as f64)?;
        let allowed = self.batteries().len();
        if allowed < self.batteries {
            return Err(PowerError::TooFewBatteries(allowed));
        }
        Some(Bound::new(self)).filter(|bound| bound.power > 0.0).ok_or(PowerError::NoPower)
    }

    /// A search that [`Self::bound`] refuses finds the empty layout at once.
    pub fn start(&self) -> impl Job<Answer = FoundLayout> + use<> {
        SearchJob {
            conditions: self.conditions,
            cooling: self.bound().ok().map(|bound| Cooling::new(self, &bound)),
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
        let kinds = Component::all().iter().rev().filter(|kind| kind.spec().capacity > 0.0);
        kinds
            .flat_map(|kind| std::iter::repeat_n(*kind, self.allows(*kind)))
            .take(self.batteries)
            .collect()
    }
}

struct SearchJob {
    conditions: Conditions,
    cooling: Option<Cooling>,
}

impl SearchJob {
    fn found(&self) -> FoundLayout {
        let layout = self.cooling.as_ref().map(Cooling::best_layout).unwrap_or_default();
        FoundLayout {
            power: power_of(&layout, &self.conditions).expect("only allowed pieces are placed"),
            layout,
        }
    }
}

impl Job for SearchJob {
    type Answer = FoundLayout;

    fn advance(&mut self) -> Progress<FoundLayout> {
        match self.cooling.as_mut().filter(|cooling| !cooling.is_over()) {
            Some(cooling) => Progress::Working(cooling.slice()),
            None => Progress::Done(self.found()),
        }
    }

    fn estimate(&self) -> Option<FoundLayout> {
        Some(self.found())
    }
}
