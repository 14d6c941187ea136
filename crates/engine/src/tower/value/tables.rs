//! The parts of the formulas that are data.

use enum_map::{Enum, EnumMap};

use super::Stat;
use crate::{table::Table, text::slug};

/// The rows of `value_constants.csv`, which says what each is.
#[derive(Debug, Clone, Copy, Enum)]
pub(super) enum Constant {
    DefenseCap,
    SlowCap,
    RapidGain,
    RapidShare,
    RapidPause,
    ShrinkFrom,
    ShrinkOver,
    ShrinkShare,
    HitDistance,
    SpotlightExtra,
    MineCooldown,
    ComboStep,
    DeathWaveSeconds,
    AnnihilatorStreak,
    StrikeMultiplier,
    PortalSeconds,
    ShockwaveSeconds,
    ShockBase,
    ShockStep,
    ChainRehit,
    RestorativeSpeed,
    RestorativeFade,
    HookElites,
    OmEnemies,
    ProjectorCap,
}

/// `DefenseCap` is in the row `defense-cap`.
fn key(constant: Constant) -> String {
    let spaced = |c: char| c.is_uppercase().then_some(' ').into_iter().chain([c]);
    slug(&String::from_iter(format!("{constant:?}").chars().flat_map(spaced)))
}

/// How a bare value follows from Workshop and lab levels.
#[derive(Debug)]
pub(super) struct BareValue {
    pub(super) stat: Stat,
    base: f64,
    workshop: Option<(Stat, f64)>,
    lab: Stat,
    lab_multiplies: f64,
    lab_adds: f64,
    times: Option<Stat>,
}

impl BareValue {
    pub(super) fn inputs(&self) -> impl Iterator<Item = Stat> {
        let workshop = self.workshop.map(|(stat, _)| stat);
        [workshop, Some(self.lab), self.times].into_iter().flatten()
    }

    pub(super) fn value(&self, get: impl Fn(Stat) -> Option<f64>) -> Option<f64> {
        let workshop = self.workshop.map_or(Some(0.0), |(stat, step)| Some(get(stat)? * step))?;
        let (lab, times) = (get(self.lab)?, self.times.map_or(Some(1.0), &get)?);
        Some(
            ((self.base + workshop) * (1.0 + self.lab_multiplies * lab) + self.lab_adds * lab)
                * times,
        )
    }
}

#[derive(Debug)]
pub(in crate::tower) struct ValueRules {
    pub(super) bare_values: Vec<BareValue>,
    constants: EnumMap<Constant, f64>,
    /// Attack speeds, each with the shots that a point of it gives.
    firing: Vec<(f64, f64)>,
}

impl ValueRules {
    pub(in crate::tower) fn new(constants: &Table, bare_values: &Table, firing: &Table) -> Self {
        let bare_values = bare_values.rows().map(|row| BareValue {
            stat: row.get("stat"),
            base: row.get("base"),
            workshop: row.optional("from").zip(row.optional("per_level")),
            lab: row.get("lab"),
            lab_multiplies: row.get("lab_multiplies"),
            lab_adds: row.get("lab_adds"),
            times: row.optional("times"),
        });
        Self {
            bare_values: bare_values.collect(),
            constants: EnumMap::from_fn(|constant| constants.row(&key(constant)).get("value")),
            firing: firing
                .rows()
                .map(|r| (r.get("attack_speed"), r.get("shots_a_point")))
                .collect(),
        }
    }

    pub(super) fn constant(&self, constant: Constant) -> f64 {
        self.constants[constant]
    }

    /// The source's curve goes in steps, by which a little more speed could give fewer shots. This joins
    /// its points with lines.
    pub(super) fn shots(&self, attack_speed: f64) -> f64 {
        let next = self.firing.partition_point(|(speed, _)| *speed < attack_speed);
        let (from, low) = self.firing[next.saturating_sub(1)];
        let (to, high) = self.firing[next.min(self.firing.len() - 1)];
        let along = if to > from { (attack_speed - from) / (to - from) } else { 0.0 };
        attack_speed * (low + along * (high - low))
    }
}
