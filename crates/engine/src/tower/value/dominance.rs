//! Which modules a search need not try.

use super::{
    Aim, Measure, Model,
    lineup::{Contribution, Unique},
    model::WITH_EFFECTS,
    reader::{Input, Inputs},
};
use crate::tower::{Effect, ModuleType, Rarity};

/// Compares two modules for one slot, by all that an aim's formulas can read.
pub(in crate::tower) struct Dominance {
    read: Inputs,
    /// Each with whether more of it can do harm.
    effects: Vec<(Effect, bool)>,
}

impl Dominance {
    pub(in crate::tower) fn new(model: &Model, aim: &Aim) -> Self {
        // More of anything only ever adds to what a formula reads. The amounts do not matter.
        let mut everything = model.tower.worn.clone();
        everything.uniques.fill(Some((Rarity::Epic, 0.5)));
        everything.subs.iter_mut().for_each(|amount| *amount += 1.0);
        let (factors, mut read) = (aim.measures().flat_map(Measure::factors), Inputs::NONE);
        for factor in factors.filter(|factor| model.share_of(factor) != Some(0.0)) {
            read |= model.run(&everything, factor.formula).read;
        }
        if aim.has(Measure::Damage) {
            // It enters as a sub-effect.
            read.add(Input::Unique(Unique::BeingAnnihilator));
        }
        let effects = WITH_EFFECTS.iter().filter(|(stat, ..)| read.has(Input::Stat(*stat)));
        Self { read, effects: effects.map(|&(_, effect, harms)| (effect, harms)).collect() }
    }

    /// Whether `better` is at least as good as `worse`, whatever else is worn.
    pub(in crate::tower) fn holds(
        &self,
        module_type: ModuleType,
        better: &Contribution,
        worse: &Contribution,
    ) -> bool {
        let uniques = [better, worse].map(|contribution| {
            let unique = contribution.unique.map(|(unique, rarity, _)| (unique, rarity));
            unique.filter(|(unique, _)| self.read.has(Input::Unique(*unique)))
        });
        let has_unique = match uniques {
            [Some((Unique::MultiverseNexus | Unique::GalaxyCompressor, _)), _] => {
                uniques[0] == uniques[1]
            }
            [Some((one, higher)), Some((other, lower))] => one == other && higher >= lower,
            [_, other] => other.is_none(),
        };
        let has_effect = |&(effect, harms): &(Effect, bool)| {
            let [more, less] = [better, worse].map(|one| one.amount(effect).abs());
            more == less || more > less && !harms
        };
        let has_main = better.main >= worse.main || !self.read.has(Input::Main(module_type));
        has_main && has_unique && self.effects.iter().all(has_effect)
    }
}
