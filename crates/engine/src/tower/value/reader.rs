//! How a formula reads its inputs.
//!
//! The reader notes all that a formula asks for. So a formula that read nothing that a change moves need not
//! run again, and cancels out of the ratio even if its stats are blank.

use std::{cell::Cell, ops::BitOrAssign};

use super::{
    Stat,
    lineup::{Totals, UNIQUES, Unique},
    stat::Entry,
    tables::{Constant, ValueRules},
};
use crate::{Named, tower::ModuleType};

/// Something that a formula reads.
#[derive(Debug, Clone, Copy)]
pub(super) enum Input {
    Main(ModuleType),
    Unique(Unique),
    Stat(Stat),
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Inputs([u64; 4]);

impl Inputs {
    pub(super) const NONE: Self = Self([0; 4]);

    pub(super) fn of(stat: Stat) -> Self {
        let mut inputs = Self::NONE;
        inputs.add(Input::Stat(stat));
        inputs
    }

    fn bit(input: Input) -> (usize, u64) {
        let index = match input {
            Input::Unique(unique) => unique as usize,
            Input::Main(module_type) => UNIQUES + module_type as usize,
            Input::Stat(stat) => UNIQUES + 4 + stat as usize,
        };
        (index / 64, 1 << (index % 64))
    }

    pub(super) fn add(&mut self, input: Input) {
        let (word, bit) = Self::bit(input);
        self.0[word] |= bit;
    }

    pub(super) fn has(self, input: Input) -> bool {
        let (word, bit) = Self::bit(input);
        self.0[word] & bit != 0
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0.iter().zip(other.0).any(|(a, b)| a & b != 0)
    }

    pub(super) fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub(super) fn stats(self) -> impl Iterator<Item = Stat> {
        Stat::all().iter().copied().filter(move |stat| self.has(Input::Stat(*stat)))
    }
}

impl BitOrAssign for Inputs {
    fn bitor_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(a, b)| *a |= b);
    }
}

/// The tower as it is now.
#[derive(Debug, Clone)]
pub(super) struct Tower {
    /// By stat, with percentages as fractions.
    pub(super) stats: Vec<Option<f64>>,
    /// The modules that the stats were read with.
    pub(super) worn: Totals,
}

/// What a formula gave.
#[derive(Debug, Clone, Copy)]
pub(super) struct Outcome {
    /// It means nothing if any stat is lacking.
    pub(super) value: f64,
    pub(super) read: Inputs,
    pub(super) lacks: Inputs,
}

pub(super) struct Reader<'a> {
    pub(super) rules: &'a ValueRules,
    tower: &'a Tower,
    totals: &'a Totals,
    read: Cell<Inputs>,
    lacks: Cell<Inputs>,
}

fn note(inputs: &Cell<Inputs>, input: Input) {
    let mut all = inputs.get();
    all.add(input);
    inputs.set(all);
}

impl<'a> Reader<'a> {
    /// Runs a formula on the tower with other modules in place of those worn.
    pub(super) fn run(
        rules: &'a ValueRules,
        tower: &'a Tower,
        totals: &'a Totals,
        formula: impl FnOnce(&Self) -> f64,
    ) -> Outcome {
        let reader = Self { rules, tower, totals, read: Cell::default(), lacks: Cell::default() };
        let value = formula(&reader);
        Outcome { value, read: reader.read.get(), lacks: reader.lacks.get() }
    }

    pub(super) fn constant(&self, constant: Constant) -> f64 {
        self.rules.constant(constant)
    }

    /// As it was entered, with the modules worn now. A blank is noted, and gives NaN.
    pub(super) fn shown(&self, stat: Stat) -> f64 {
        note(&self.read, Input::Stat(stat));
        self.tower.stats[stat as usize].unwrap_or_else(|| {
            note(&self.lacks, Input::Stat(stat));
            f64::NAN
        })
    }

    /// With these modules.
    pub(super) fn get(&self, stat: Stat) -> f64 {
        let shown = self.shown(stat);
        let Some((effect, entry)) = stat.row().effect else { return shown };
        let (was, now) = (self.tower.worn.subs[effect.index()], self.totals.subs[effect.index()]);
        let value = match entry {
            Entry::Bare => shown + now,
            Entry::Shown => shown + now - was,
            Entry::Scaled(_) if now == was || shown == 0.0 => shown,
            Entry::Scaled(bare) => shown * (self.shown(bare) + now) / (self.shown(bare) + was),
        };
        if stat == Stat::Wall { value * self.fortitude() } else { value }
    }

    /// The wall is read with Sharp Fortitude in it.
    fn fortitude(&self) -> f64 {
        let worn = self.tower.worn.uniques[Unique::SharpFortitude as usize];
        self.unique(Unique::SharpFortitude).unwrap_or(1.0) / worn.map_or(1.0, |(_, times)| times)
    }

    /// Whether these modules give another amount of a stat's sub-effect than those worn.
    pub(super) fn moves(&self, stat: Stat) -> bool {
        note(&self.read, Input::Stat(stat));
        let differs = |index: usize| self.tower.worn.subs[index] != self.totals.subs[index];
        stat.row().effect.is_some_and(|(effect, _)| differs(effect.index()))
    }

    /// For a stat that counts for next to nothing, unless `is_needed`. A blank is then 0.
    pub(super) fn optional(&self, stat: Stat, is_needed: bool) -> f64 {
        let is_entered = self.tower.stats[stat as usize].is_some();
        if is_needed || is_entered { self.get(stat) } else { 0.0 }
    }

    /// Takes one of the stats that say what the player lacks.
    pub(super) fn owns(&self, lacks: Stat) -> bool {
        self.shown(lacks) == 0.0
    }

    /// A type's multiplier, over that worn now.
    pub(super) fn main(&self, module_type: ModuleType) -> f64 {
        note(&self.read, Input::Main(module_type));
        self.totals.mains[module_type] / self.tower.worn.mains[module_type]
    }

    pub(super) fn unique(&self, unique: Unique) -> Option<f64> {
        note(&self.read, Input::Unique(unique));
        self.totals.uniques[unique as usize].map(|(_, value)| value)
    }

    /// What a unique effect multiplies by, which is 1 without it.
    pub(super) fn with(&self, unique: Unique, formula: impl FnOnce(f64) -> f64) -> f64 {
        self.unique(unique).map_or(1.0, formula)
    }
}
