//! What one module gives in one slot.

use std::sync::{Arc, LazyLock};

use super::Efficiency;
use crate::{
    Caveat, Confidence,
    amount::decimal,
    caveat::applicable,
    tower::{Account, Effect, Held, Lab, Module, ModuleType, Rarity, Rules, Slot, table},
};

pub(super) const UNIQUE_LIMIT: Caveat = Caveat {
    label: "assist's unique effect: unconfirmed",
    detail: "An assist slot is raised past its module's rarity. Whether the unique effect then stops at the \
             module's rarity is unknown, so it is a setting.",
};
const UNIQUE_VALUE: Caveat = Caveat {
    label: "unique effect: unconfirmed",
    detail: "The values of one of these unique effects rest on one source, or sources differ. Modules and \
             effects says which.",
};
const COMMON_SLOTS: Caveat = Caveat {
    label: "common's sub-effects: disputed",
    detail: "Two sub-effects are counted on a common, though one source gives it only one.",
};

/// The effects that come in whole numbers only.
static COUNTS: LazyLock<Vec<Effect>> =
    LazyLock::new(|| table!("count_effects").rows().map(|row| row.get("effect")).collect());

impl Effect {
    /// What is left of an amount in an assist slot of so many percent, or else in a primary.
    pub(in crate::tower) fn at_efficiency(self, amount: f64, percent: Option<u8>) -> f64 {
        let share = percent.map_or(amount, |percent| amount * f64::from(percent) / 100.0);
        if COUNTS.contains(&self) { share.floor() } else { share }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct SlottedModule {
    pub module: Module,
    pub rarity: Rarity,
    pub slot: Slot,
    /// The level that it acts at.
    pub level: u16,
    /// `None` at level 0, where it is unknown.
    pub multiplier: Option<f64>,
    /// The rarity that its unique effect works at, if it has one.
    pub unique: Option<Rarity>,
    /// Those that its level has unlocked, after efficiency.
    pub effects: Vec<(Effect, f64)>,
    /// Whether it is at level 0, which is what a blank level is too, and holds sub-effects that this leaves out.
    pub lacks_level: bool,
    /// Its slot's level, or in the classic edition its own, which may be past its cap.
    pub(super) paid_level: u16,
    pub(super) caveats: Vec<Caveat>,
    /// What is left out of the above, and why.
    pub(super) notes: Vec<String>,
    rules: Arc<Rules>,
    bonus_lab: u8,
    /// With labs, and `None` for a primary.
    efficiency: Option<Efficiency>,
}

impl SlottedModule {
    pub(in crate::tower) fn new(
        rules: &Arc<Rules>,
        account: &Account,
        held: &Held,
        slot: Slot,
        past_rarity: bool,
    ) -> Self {
        let Held { module, rarity, .. } = *held;
        let module_type = module.module_type();
        let paid_level = match rules.levels_belong_to_slots() {
            true => account.slots[module_type].level(slot),
            false => held.level.max(rules.first_level()),
        };
        let level = paid_level.min(rules.level_cap(rarity));
        let efficiency = (slot == Slot::Assist).then(|| account.efficiency(module_type));
        let bonus_lab =
            if efficiency.is_some() { 0 } else { account.lab(Lab::primary_bonus(module_type)) };

        let row = rules.unique_effect(module);
        let unique = row.map(|_| match efficiency {
            Some(slot) if past_rarity => slot.unique,
            Some(slot) => slot.unique.min(rarity.plain()),
            None => rarity.plain(),
        });

        let (active, inactive) =
            held.effects.split_at(held.effects.len().min(rules.sub_effect_slots(level)));
        let effects: Vec<(Effect, f64)> = active
            .iter()
            .filter_map(|roll| {
                let (row, rarity) = rules.sub_effect(roll.id)?;
                let share = efficiency.map(|slot| slot.sub);
                Some((row.effect, row.effect.at_efficiency(row.value(rarity)?, share)))
            })
            .collect();
        let notes = [
            (!inactive.is_empty()).then(|| {
                format!(
                    "Level {level} unlocks {} of the {} sub-effects on {module}.",
                    active.len(),
                    held.effects.len()
                )
            }),
            (effects.len() < active.len())
                .then(|| format!("{module} has a sub-effect that is unknown to Towerwright.")),
        ];

        let possible = [
            (row.is_some() && efficiency.is_some_and(|slot| slot.unique > rarity), UNIQUE_LIMIT),
            (row.is_some_and(|row| row.confidence != Confidence::Confirmed), UNIQUE_VALUE),
            (rarity == Rarity::Common && active.len() > 1, COMMON_SLOTS),
        ];
        let mut caveats = rules.main_effect_caveats(module_type, bonus_lab);
        caveats.extend(applicable(possible));
        let mut slotted = Self {
            module,
            rarity,
            slot,
            level,
            multiplier: None,
            unique,
            effects,
            lacks_level: level == 0 && !inactive.is_empty(),
            paid_level,
            caveats,
            notes: notes.into_iter().flatten().collect(),
            rules: rules.clone(),
            bonus_lab,
            efficiency,
        };
        slotted.multiplier = slotted.multiplier_at(level);
        slotted
    }

    pub(super) fn module_type(&self) -> ModuleType {
        self.module.module_type()
    }

    fn multiplier_alone(&self, level: u16) -> Option<f64> {
        self.rules.main_effect(self.module_type(), self.rarity, level, self.bonus_lab)
    }

    pub(in crate::tower) fn multiplier_at(&self, level: u16) -> Option<f64> {
        let alone = self.multiplier_alone(level)?;
        Some(self.efficiency.map_or(alone, |slot| slot.of_multiplier(alone)))
    }

    /// The unique effect's value, with its unit.
    pub fn unique_text(&self) -> Option<String> {
        self.rules.unique_effect(self.module)?.value_text(self.unique?)
    }

    pub(super) fn working(&self) -> String {
        let Self { module, rarity, level, .. } = *self;
        let capped = if self.paid_level > level { ", its cap," } else { "" };
        let gives = match (self.multiplier_alone(level).zip(self.multiplier), self.efficiency) {
            (None, _) => "an unknown multiplier".to_owned(),
            (Some((alone, _)), None) => format!("×{}", decimal(alone, 3)),
            (Some((alone, share)), Some(slot)) => format!(
                "1 + ({} − 1) × {}% = ×{} as an assist, and {}% of its sub-effects",
                decimal(alone, 3),
                slot.main,
                decimal(share, 3),
                slot.sub
            ),
        };
        format!("{rarity} {module} at level {level}{capped} gives {gives}.")
    }
}

impl Rules {
    pub fn has_assists(&self) -> bool {
        self.levels_belong_to_slots()
    }
}
