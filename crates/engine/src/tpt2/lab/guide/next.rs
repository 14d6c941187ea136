//! Which experiment to work on next.

use super::{Guide, Standing};
use crate::{
    Named,
    tpt2::{Account, Experiment, Module, Unlock, lab::Laboratory, town::Building},
};

/// An experiment, and the module to work towards in it.
#[derive(Debug, Clone, PartialEq)]
pub struct Prospect {
    pub experiment: Experiment,
    pub target: Standing,
    /// Whether the laboratory has opened it. `None` if its tier is not entered and the player has not begun it.
    pub is_open: Option<bool>,
    /// The goals that come before it.
    place: usize,
}

impl Laboratory {
    /// Those that the player has picked.
    pub fn wanted(&self) -> Vec<Module> {
        self.wanted.iter().filter_map(|id| Module::by_id(id)).collect()
    }

    /// Ids that this version does not know are kept.
    pub fn set_wanted(&mut self, modules: &[Module]) {
        self.wanted.retain(|id| Module::by_id(id).is_none());
        self.wanted.extend(modules.iter().map(|module| module.slug().to_owned()));
    }
}

impl Account {
    /// Those that the player has picked, and those of the open blueprint, unless they are owned.
    pub fn wanted_from_laboratory(&self) -> Vec<Module> {
        let in_blueprint = self.open_blueprint().map(|open| open.modules()).unwrap_or_default();
        let mut wanted = self.missing(&[self.laboratory.wanted(), in_blueprint].concat());
        wanted.retain(|module| matches!(module.unlock(), Unlock::Lab(_)));
        wanted
    }

    /// Each experiment that has a module left, the best first: open before closed, wanted before the rest, and
    /// then by time, by progress, and by how early the goal comes.
    pub fn prospects(&self) -> Vec<Prospect> {
        let prospect = |&experiment: &Experiment| {
            let guide = Guide::new(self, experiment);
            let target = guide.target()?.clone();
            let is_begun =
                !guide.numbers.is_empty() || self.laboratory.experiments.contains_key(&experiment);
            let built = self.town.tier(Building::Laboratory);
            let is_open =
                built.map(|built| built >= experiment.tier()).or(is_begun.then_some(true));
            let place =
                guide.modules.iter().position(|standing| standing.module == target.module)?;
            Some(Prospect { experiment, target, is_open, place })
        };
        let rank = |Prospect { target, is_open, place, .. }: &Prospect| {
            let closed = (*is_open == Some(false), !target.is_wanted, is_open.is_none());
            (
                closed,
                if target.has_mass { 0.0 } else { target.seconds.unwrap_or(f64::MAX) },
                -target.progress,
                *place,
            )
        };
        let mut all = Vec::from_iter(Experiment::all().iter().filter_map(prospect));
        all.sort_by(|a, b| rank(a).partial_cmp(&rank(b)).expect("numbers"));
        all
    }
}
