//! Effective health, which is the damage that it takes to end a run; and regen.

use super::{
    Stat::*,
    factor::{Factor, ONE_MODEL},
    lineup::Unique::*,
    reader::Reader,
    tables::Constant,
};
use crate::tower::ModuleType;

pub(super) const FACTORS: &[Factor] = &[
    Factor::new("Armor main effect", |t| t.main(ModuleType::Armor)),
    Factor::new("Wall and Max Recovery", reserves),
    Factor::new("Defense Absolute", absolute),
    Factor::new("Defense %", defense),
    Factor::new("Harmony Conductor", |t| {
        t.with(HarmonyConductor, |x| 1.0 / (1.0 - x * t.get(PoisonedShare)))
    })
    .doubted(ONE_MODEL),
    Factor::new("Primordial Collapse", |t| {
        t.with(PrimordialCollapse, |x| 1.0 / (1.0 - x * t.get(InHoleShare)))
    })
    .doubted(ONE_MODEL),
    Factor::new("Negative Mass Projector", projector).doubted(ONE_MODEL),
];

pub(super) const REGEN: &[Factor] = &[Factor::new("Health Regen", |t| t.get(RegenBare))];

fn reserves(t: &Reader) -> f64 {
    (t.get(Wall) + t.get(MaxRecovery)).max(1.0)
}

/// It was under a millionth of the total on both real accounts, so it may be left blank.
fn absolute(t: &Reader) -> f64 {
    let blocked = t.optional(DefenseAbsolute, t.moves(DefenseAbsolute));
    if blocked == 0.0 {
        return 1.0;
    }
    let health = t.get(Health) * t.main(ModuleType::Armor) * reserves(t);
    1.0 + t.get(EnemiesHitting) * blocked / health
}

fn defense(t: &Reader) -> f64 {
    let (cap, shown, now) =
        (t.constant(Constant::DefenseCap) / 100.0, t.shown(Defense), t.get(Defense));
    // The game shows no more than the cap, which hides how much could be given up for nothing.
    let is_hidden = (shown - cap).abs() < 1e-9 && now < shown;
    let surplus = if is_hidden { t.get(DefenseSurplus) } else { 0.0 };
    1.0 / (1.0 - (now + surplus).min(cap))
}

fn projector(t: &Reader) -> f64 {
    t.with(NegativeMassProjector, |x| {
        1.0 / (1.0 - (x * t.get(OrbHits)).min(t.constant(Constant::ProjectorCap)))
    })
}
