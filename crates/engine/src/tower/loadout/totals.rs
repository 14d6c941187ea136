//! What a set of modules adds up to, and how two sets differ.

use std::sync::Arc;

use super::SlottedModule;
use crate::{
    Caveat, Named,
    amount::decimal,
    caveat::distinct,
    text::listed,
    tower::{Account, Effect, Module, ModuleType, Rarity, Rules, Slot, TowerError},
};

const STACKING: Caveat = Caveat {
    label: "assist stacking: single-source",
    detail: "That an assist's multiplier multiplies the primary's, and is not added to it, rests on one \
             source.",
};

/// Multipliers closer than this differ by rounding alone.
const SAME: f64 = 1e-9;

#[derive(Debug, Clone, PartialEq)]
pub struct Loadout {
    pub name: String,
    /// What is left out of the totals, and why.
    pub notes: Vec<String>,
    pub(super) modules: Vec<SlottedModule>,
}

impl Loadout {
    /// A preset, or [`EQUIPPED`](super::EQUIPPED). With `past_rarity`, an assist's unique effect has its
    /// slot's rarity even where the module's own is lower.
    pub fn new(
        rules: &Arc<Rules>,
        account: &Account,
        loadout: &str,
        past_rarity: bool,
    ) -> Result<Self, TowerError> {
        let name = account.loadout_name(loadout)?.to_owned();
        let (mut modules, mut notes) = (Vec::new(), Vec::new());
        for place in account.places(loadout)? {
            let (module, is_assist) = (place.module, place.slot == Slot::Assist);
            let reason = match place.held {
                None => "that copy is no longer in the inventory",
                _ if rules.check_offered(module).is_err() => "it is not in the classic edition",
                _ if is_assist && !rules.has_assists() => "the classic edition has no assists",
                _ if is_assist && !account.slots[module.module_type()].assist_unlocked => {
                    "its assist slot is locked"
                }
                Some(held) => {
                    let slotted = SlottedModule::new(rules, account, held, place.slot, past_rarity);
                    notes.extend(slotted.notes.iter().cloned());
                    modules.push(slotted);
                    continue;
                }
            };
            notes.push(format!("{module} is left out of {name}: {reason}."));
        }
        if name == super::EQUIPPED {
            let unknown =
                account.unknown_modules().iter().filter(|module| module.equipped.is_some());
            notes.extend(
                unknown.map(|module| format!("Equipped but unknown, and so left out: {module}.")),
            );
        }
        Ok(Self { name, notes, modules })
    }

    pub fn is_empty(&self) -> bool {
        self.modules.is_empty()
    }

    pub fn slotted(&self, module_type: ModuleType, slot: Slot) -> Option<&SlottedModule> {
        self.of_type(module_type).find(|slotted| slotted.slot == slot)
    }

    pub(super) fn of_type(&self, module_type: ModuleType) -> impl Iterator<Item = &SlottedModule> {
        self.modules.iter().filter(move |slotted| slotted.module_type() == module_type)
    }

    /// Primary and assist together: 1 with neither, and `None` if either is at level 0.
    pub fn multiplier(&self, module_type: ModuleType) -> Option<f64> {
        self.of_type(module_type).map(|slotted| slotted.multiplier).product()
    }

    /// `×4.2 tower damage and ×1.3 coins`, or `None` if no module's multiplier is known.
    pub fn summary(&self) -> Option<String> {
        let part = |module_type: &ModuleType| {
            self.of_type(*module_type).next()?;
            Some(format!(
                "×{} {}",
                decimal(self.multiplier(*module_type)?, 3),
                module_type.main_effect()
            ))
        };
        let parts: Vec<String> = ModuleType::all().iter().filter_map(part).collect();
        (!parts.is_empty()).then(|| listed(&parts))
    }

    /// `None` if no module has it unlocked.
    pub fn sub_effect(&self, effect: Effect) -> Option<f64> {
        let all = self.modules.iter().flat_map(|slotted| &slotted.effects);
        all.filter(|(listed, _)| *listed == effect).map(|(_, amount)| *amount).reduce(|a, b| a + b)
    }

    /// The rarity that a module's unique effect works at here.
    pub fn unique(&self, module: Module) -> Option<Rarity> {
        self.modules.iter().find(|slotted| slotted.module == module)?.unique
    }

    pub(super) fn caveats(&self) -> impl Iterator<Item = Caveat> {
        let stacks =
            ModuleType::all().iter().any(|module_type| self.of_type(*module_type).count() > 1);
        self.modules
            .iter()
            .flat_map(|slotted| slotted.caveats.clone())
            .chain(stacks.then_some(STACKING))
    }
}

/// Two loadouts, and what the second changes.
#[derive(Debug, Clone, PartialEq)]
pub struct SideBySide {
    pub sides: [Loadout; 2],
    pub notes: Vec<String>,
    pub working: Vec<String>,
    pub caveats: Vec<Caveat>,
}

impl SideBySide {
    pub fn new(first: Loadout, second: Loadout) -> Self {
        let sides = [first, second];
        let rules = [
            "A module acts at its slot's level, or in the classic edition its own, up to its rarity's cap. \
             Only the sub-effects that this level has unlocked count.",
            "A type's multiplier is its primary's times its assist's. Sub-effects are added up; an \
             assist's targets, orbs and quantities round down.",
            "The game caps some stats, such as defense and wall rebuild. Those caps depend on your \
             workshop and labs, so they are not applied here.",
        ];
        let modules = sides.iter().flat_map(|side| &side.modules).map(SlottedModule::working);
        Self {
            notes: distinct(sides.iter().flat_map(|side| side.notes.clone())),
            working: distinct(rules.map(String::from).into_iter().chain(modules)),
            caveats: distinct(sides.iter().flat_map(Loadout::caveats)),
            sides,
        }
    }

    /// What the second multiplier gains on the first, as a share of it.
    pub fn gain(&self, module_type: ModuleType) -> Option<f64> {
        let gain =
            self.sides[1].multiplier(module_type)? / self.sides[0].multiplier(module_type)? - 1.0;
        Some(if gain.abs() < SAME { 0.0 } else { gain })
    }

    /// Each sub-effect that either side has, with its sums and the second's lead.
    pub fn sub_effects(&self) -> Vec<(Effect, [Option<f64>; 2], f64)> {
        let row = |effect: &Effect| {
            let [first, second] = self.sides.each_ref().map(|side| side.sub_effect(*effect));
            let lead = second.unwrap_or(0.0) - first.unwrap_or(0.0);
            first
                .or(second)
                .map(|_| (*effect, [first, second], if lead.abs() < SAME { 0.0 } else { lead }))
        };
        Effect::all().iter().filter_map(row).collect()
    }

    /// Each module whose unique effect either side has.
    pub fn unique_effects(&self) -> Vec<(Module, [Option<&SlottedModule>; 2])> {
        let row = |module: &Module| {
            let is_it =
                |slotted: &&SlottedModule| slotted.module == *module && slotted.unique.is_some();
            let [first, second] = self.sides.each_ref().map(|side| side.modules.iter().find(is_it));
            first.or(second).map(|_| (*module, [first, second]))
        };
        Module::all().iter().filter_map(row).collect()
    }

    /// `12% more tower damage and 3% less coins`, or `None` if no known multiplier differs.
    pub fn difference(&self) -> Option<String> {
        let part = |module_type: &ModuleType| {
            let gain = self.gain(*module_type).filter(|gain| *gain != 0.0)?;
            let way = match (gain > 0.0, module_type) {
                (true, _) => "more",
                (false, ModuleType::Generator) => "fewer",
                (false, _) => "less",
            };
            Some(format!("{} {way} {}", gain_text(gain.abs()), module_type.main_effect()))
        };
        let parts: Vec<String> = ModuleType::all().iter().filter_map(part).collect();
        (!parts.is_empty()).then(|| listed(&parts))
    }
}

/// A share as a percentage, with more decimals the smaller it is.
pub fn gain_text(share: f64) -> String {
    let places = [0.1, 0.001, 0.0001].into_iter().filter(|step| share.abs() < *step).count();
    format!("{}%", decimal(share * 100.0, 1 + places)).replace('-', "−")
}
