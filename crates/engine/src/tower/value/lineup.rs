//! The eight slots, and what each adds to the formulas.

use std::sync::{Arc, LazyLock};

use super::Stat;
use crate::{
    Named,
    named::named_enum,
    tower::{
        Account, Edition, Effect, Held, Module, ModuleType, PerType, Rarity, RolledEffect, Rules,
        Slot, SlottedModule,
    },
};

named_enum! {
    /// The unique effects that have a public formula. Each has its module's slug.
    Unique is "unique effect" {
        AstralDeliverance = "astral-deliverance" "Astral Deliverance",
        BeingAnnihilator = "being-annihilator" "Being Annihilator",
        DeathPenalty = "death-penalty" "Death Penalty",
        AmplifyingStrike = "amplifying-strike" "Amplifying Strike",
        GildedSniper = "gilded-sniper" "Gilded Sniper",
        AntiCubePortal = "anti-cube-portal" "Anti-Cube Portal",
        NegativeMassProjector = "negative-mass-projector" "Negative Mass Projector",
        SpaceDisplacer = "space-displacer" "Space Displacer",
        SharpFortitude = "sharp-fortitude" "Sharp Fortitude",
        GalaxyCompressor = "galaxy-compressor" "Galaxy Compressor",
        BlackHoleDigestor = "black-hole-digestor" "Black Hole Digestor",
        ProjectFunding = "project-funding" "Project Funding",
        RestorativeBonus = "restorative-bonus" "Restorative Bonus",
        OmChip = "om-chip" "Om Chip",
        HarmonyConductor = "harmony-conductor" "Harmony Conductor",
        DimensionCore = "dimension-core" "Dimension Core",
        MultiverseNexus = "multiverse-nexus" "Multiverse Nexus",
        MagneticHook = "magnetic-hook" "Magnetic Hook",
        PrimordialCollapse = "primordial-collapse" "Primordial Collapse",
        TacticalBarrage = "tactical-barrage" "Tactical Barrage",
    }
}

pub(super) const UNIQUES: usize = Unique::TacticalBarrage as usize + 1;

/// Room for every sub-effect, and for those that a patch may add.
const EFFECTS: usize = 96;

impl Rules {
    /// The formulas are the live game's, and two epics did something else in the classic edition.
    fn unique_with_formula(&self, module: Module) -> Option<Unique> {
        let [own, live] = [self, Edition::Live.rules()].map(|rules| rules.unique_effect(module));
        let unique = Unique::all().iter().copied().find(|unique| unique.slug() == module.slug())?;
        (own?.description == live?.description).then_some(unique)
    }

    /// Whether a module has a unique effect with no public formula.
    pub fn has_unvalued_unique(&self, module: Module) -> bool {
        module.is_natural_epic() && self.unique_with_formula(module).is_none()
    }
}

impl Effect {
    /// Whether it has a public formula. Coins / Wave has one, and was 3 parts in 100 million of a real run.
    pub fn is_valued(self) -> bool {
        static VALUED: LazyLock<Vec<Effect>> = LazyLock::new(|| {
            let in_stats = Stat::all().iter().filter_map(|stat| Some(stat.row().effect?.0));
            in_stats.chain("coins-wave".parse()).collect()
        });
        VALUED.contains(&self)
    }

    /// Whether more of it can do harm, by breaking a sync.
    pub(in crate::tower) fn can_break_sync(self) -> bool {
        let cooldowns =
            [Stat::GoldenTowerCooldown, Stat::BlackHoleCooldown, Stat::DeathWaveCooldown];
        cooldowns.iter().any(|stat| stat.row().effect.is_some_and(|(effect, _)| effect == self))
    }
}

/// One of the eight slots.
pub(in crate::tower) type Seat = (ModuleType, Slot);

pub(in crate::tower) const SEATS: [Seat; 8] = {
    use ModuleType::*;
    use Slot::*;
    [
        (Cannon, Primary),
        (Cannon, Assist),
        (Armor, Primary),
        (Armor, Assist),
        (Generator, Primary),
        (Generator, Assist),
        (Core, Primary),
        (Core, Assist),
    ]
};

/// What one module gives in one slot. Percentages are fractions here.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::tower) struct Contribution {
    /// `None` for sub-effects that are only supposed.
    pub(in crate::tower) module: Option<Module>,
    pub(in crate::tower) main: f64,
    pub(in crate::tower) subs: Vec<(Effect, f64)>,
    /// Its unique effect and that effect's value, if there is a formula for it.
    pub(super) unique: Option<(Unique, Rarity, f64)>,
    pub(super) unique_rarity: Option<Rarity>,
    /// The share of a sub-effect that counts, in percent, for an assist.
    pub(super) efficiency: Option<u8>,
}

impl Contribution {
    pub(super) const NOTHING: Self = Self {
        module: None,
        main: 1.0,
        subs: Vec::new(),
        unique: None,
        unique_rarity: None,
        efficiency: None,
    };

    /// `account` gives the slot's level and efficiency. Level 0, whose multiplier is unknown, counts as 1.
    pub(in crate::tower) fn new(
        rules: &Arc<Rules>,
        account: &Account,
        held: &Held,
        slot: Slot,
    ) -> Self {
        let slotted = SlottedModule::new(rules, account, held, slot, false);
        let sub =
            |&(effect, amount): &(Effect, f64)| (effect, rules.effect(effect).in_formulas(amount));
        let unique = || {
            let (unique, rarity) = (rules.unique_with_formula(held.module)?, slotted.unique?);
            Some((unique, rarity, rules.unique_effect(held.module)?.in_formulas(rarity)?))
        };
        let module_type = held.module.module_type();
        Self {
            module: Some(held.module),
            main: slotted.multiplier_at(slotted.level.max(1)).expect("it is known from level 1"),
            subs: slotted.effects.iter().map(sub).collect(),
            unique: unique(),
            unique_rarity: slotted.unique,
            efficiency: (slot == Slot::Assist).then(|| account.efficiency(module_type).sub),
        }
    }

    /// Adds a sub-effect, in place of the same one at another rarity.
    pub(in crate::tower) fn add(
        &mut self,
        rules: &Rules,
        RolledEffect { effect, rarity }: RolledEffect,
    ) {
        self.remove(effect);
        let row = rules.effect(effect);
        let amount = row.value(rarity).map(|value| effect.at_efficiency(value, self.efficiency));
        self.subs.extend(amount.map(|amount| (effect, row.in_formulas(amount))));
    }

    pub(super) fn with_unique_of(&self, other: &Self) -> Self {
        Self { unique: other.unique, unique_rarity: other.unique_rarity, ..self.clone() }
    }

    pub(in crate::tower) fn remove(&mut self, effect: Effect) {
        self.subs.retain(|(other, _)| *other != effect);
    }

    pub(in crate::tower) fn amount(&self, effect: Effect) -> f64 {
        self.subs.iter().find(|(other, _)| *other == effect).map_or(0.0, |(_, amount)| *amount)
    }
}

/// What is in each slot.
#[derive(Debug, Clone, Copy, Default)]
pub(in crate::tower) struct Lineup<'a>(pub(super) [Option<&'a Contribution>; 8]);

pub(super) fn index((module_type, slot): Seat) -> usize {
    2 * module_type as usize + slot as usize
}

impl<'a> Lineup<'a> {
    pub(in crate::tower) fn get(&self, seat: Seat) -> Option<&'a Contribution> {
        self.0[index(seat)]
    }

    pub(in crate::tower) fn with(
        mut self,
        seat: Seat,
        contribution: Option<&'a Contribution>,
    ) -> Self {
        self.0[index(seat)] = contribution;
        self
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &'a Contribution> {
        self.0.into_iter().flatten()
    }

    /// All that there is of a sub-effect.
    pub(super) fn amount(&self, effect: Effect) -> f64 {
        self.filled().map(|contribution| contribution.amount(effect)).sum()
    }

    pub(super) fn totals(&self) -> Totals {
        let mut totals = Totals {
            mains: PerType::from_fn(|_| 1.0),
            subs: [0.0; EFFECTS],
            uniques: [None; UNIQUES],
        };
        for (seat, contribution) in SEATS.into_iter().zip(self.0) {
            let Some(Contribution { main, subs, unique, .. }) = contribution else { continue };
            totals.mains[seat.0] *= main;
            subs.iter().for_each(|(effect, amount)| totals.subs[effect.index()] += amount);
            if let Some((unique, rarity, value)) = *unique {
                totals.uniques[unique as usize] = Some((rarity, value));
            }
        }
        // It counts as a sub-effect does, so that a stat read with it on can be taken back.
        if let Some(((_, chance), (effect, _))) = totals.uniques[Unique::BeingAnnihilator as usize]
            .zip(Stat::SuperCritChance.row().effect)
        {
            totals.subs[effect.index()] += chance;
        }
        totals
    }
}

/// A lineup, added up.
#[derive(Debug, Clone)]
pub(super) struct Totals {
    pub(super) mains: PerType<f64>,
    pub(super) subs: [f64; EFFECTS],
    pub(super) uniques: [Option<(Rarity, f64)>; UNIQUES],
}
