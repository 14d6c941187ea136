//! The search for a layout with a high output.

mod anneal;
mod board;
mod cooling;
mod piece;

use cooling::Cooling;
use serde::{Deserialize, Serialize};

use super::{
    Bound, ByComponent, Component, Conditions, Layout, Plant, PowerError, layout::CELLS,
    run::power_of,
};
use crate::{Job, Named, Progress};

/// Some 3 s natively and 5 s in a browser, which leaves a slower device room within 10 s.
const USUAL_SLICES: u32 = 3_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub conditions: Conditions,
    /// A kind that is not listed has no limit.
    pub most: ByComponent,
    /// How many to place, the largest kinds first.
    pub batteries: usize,
    /// The work to do, in slices of about a millisecond.
    pub slices: u32,
    pub seed: u64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Found {
    pub layout: Layout,
    /// A tick's, by the flow model.
    pub power: f64,
}

impl Search {
    pub fn new(conditions: Conditions) -> Self {
        Self {
            conditions,
            most: ByComponent::default(),
            batteries: 0,
            slices: USUAL_SLICES,
            seed: 1,
        }
    }

    /// What no layout can beat. It refuses a search that could find nothing.
    pub fn bound(&self) -> Result<Bound, PowerError> {
        self.conditions.check()?;
        self.most.check(Plant::COUNT)?;
        Plant::COUNT.check(self.batteries as f64)?;
        let allowed = self.batteries().len();
        if allowed < self.batteries {
            return Err(PowerError::TooFewBatteries(allowed));
        }
        Some(Bound::new(self)).filter(|bound| bound.power > 0.0).ok_or(PowerError::NoPower)
    }

    /// A search that [`Self::bound`] refuses finds the empty layout at once.
    pub fn start(&self) -> impl Job<Answer = Found> + use<> {
        Searching {
            conditions: self.conditions,
            cooling: self.bound().ok().map(|bound| Cooling::new(self, &bound)),
        }
    }

    /// How many of a kind may be placed.
    pub(super) fn allows(&self, component: Component) -> usize {
        match self.conditions.power(component) {
            Ok(_) => self.most.get(component).map_or(CELLS, |most| most as usize),
            Err(_) => 0,
        }
    }

    fn batteries(&self) -> Vec<Component> {
        let kinds = Component::all().iter().rev().filter(|own| own.spec().capacity > 0.0);
        kinds
            .flat_map(|own| std::iter::repeat_n(*own, self.allows(*own)))
            .take(self.batteries)
            .collect()
    }
}

struct Searching {
    conditions: Conditions,
    cooling: Option<Cooling>,
}

impl Searching {
    fn found(&self) -> Found {
        let layout = self.cooling.as_ref().map(Cooling::best_layout).unwrap_or_default();
        Found {
            power: power_of(&layout, &self.conditions).expect("only allowed pieces are placed"),
            layout,
        }
    }
}

impl Job for Searching {
    type Answer = Found;

    fn advance(&mut self) -> Progress<Found> {
        match self.cooling.as_mut().filter(|cooling| !cooling.is_over()) {
            Some(cooling) => Progress::Working(cooling.slice()),
            None => Progress::Done(self.found()),
        }
    }

    fn estimate(&self) -> Option<Found> {
        Some(self.found())
    }
}
