//! Damage: what multiplies all of it, and what multiplies some of its six sources.

use super::{
    Stat::{self, *},
    factor::{Factor, ONE_MODEL},
    lineup::Unique::*,
    reader::Reader,
    tables::Constant,
};
use crate::{Caveat, tower::ModuleType};

const PROJECTILES: &[Stat] = &[ShareProjectiles];
const CHAIN: &[Stat] = &[ShareChainLightning];
/// Each shot, and each of its bounces, can set off Chain Lightning.
const SHOTS: &[Stat] = &[ShareProjectiles, ShareChainLightning];
const MISSILES: &[Stat] = &[ShareSmartMissiles];
const DEATH_WAVE: &[Stat] = &[ShareDeathWave];
const MINES: &[Stat] = &[ShareInnerLandMines];
const SWAMP: &[Stat] = &[SharePoisonSwamp];
const WEAPONS: &[Stat] = &[
    ShareChainLightning,
    ShareSmartMissiles,
    ShareDeathWave,
    ShareInnerLandMines,
    SharePoisonSwamp,
];

const CRITS_PAST_100: Caveat = Caveat {
    label: "crits past 100%: disputed",
    detail: "Weapons are taken to go on gaining from Critical Chance above 100%. One of the two models stops \
             them there.",
};
const FIRING: Caveat = Caveat {
    label: "firing rate: disputed",
    detail: "How attack speed turns into shots has changed between versions of the players' model, and the \
             frame limit is left out.",
};
const CHAIN_SHOTS: Caveat = Caveat {
    label: "Chain Lightning: disputed",
    detail: "Chain Lightning is taken to grow with its chance, with multishot and with bounces. One model leaves \
             out the last two, and in another its chance levels off with Light Speed Shots.",
};
const UPTIME: Caveat = Caveat {
    label: "unique effect: disputed",
    detail: "The players' two models differ on how much of the time Amplifying Strike, Anti-Cube Portal and \
             Dimension Core's shock work. This follows Effective Paths, which gives Dimension Core far more.",
};

pub(super) const FACTORS: &[Factor] = &[
    Factor::new("Cannon main effect", |t| t.main(ModuleType::Cannon)),
    Factor::new("Spotlight", spotlight),
    Factor::new("Chrono Field", slow),
    Factor::new("Project Funding", |t| t.with(ProjectFunding, |x| 1.0 + x * t.get(Cash).log10())),
    Factor::new("Amplifying Strike", strike).doubted(UPTIME),
    Factor::new("Anti-Cube Portal", portal).doubted(UPTIME),
    Factor::new("Dimension Core's shock", shock).doubted(UPTIME),
    Factor::new("Death Penalty", |t| t.with(DeathPenalty, |x| 1.0 / (1.0 - x))).doubted(ONE_MODEL),
    Factor::new("Om Chip", om_chip).doubted(ONE_MODEL),
    Factor::new("Crits", projectile_crits).of(PROJECTILES),
    Factor::new("Bounces", |t| bounces(t, t.with(AstralDeliverance, |x| 1.0 + x))).of(PROJECTILES),
    Factor::new("Distance", distance).of(PROJECTILES),
    Factor::new("Rend Armor", |t| if t.owns(NoRend) { t.get(MaxRendBare) } else { 1.0 })
        .of(PROJECTILES),
    Factor::new("Multishot", multishot).of(SHOTS).doubted(CHAIN_SHOTS),
    Factor::new("Shots", shots).of(SHOTS).doubted(FIRING),
    Factor::new("Rapid Fire", rapid_fire).of(SHOTS).doubted(FIRING),
    Factor::new("Core main effect", |t| t.main(ModuleType::Core)).of(WEAPONS),
    Factor::new("Crits", weapon_crits).of(WEAPONS).doubted(CRITS_PAST_100),
    Factor::new("Bounces", |t| bounces(t, 1.0)).of(CHAIN).doubted(CHAIN_SHOTS),
    Factor::new("Damage", |t| t.get(ChainDamageBare)).of(CHAIN),
    Factor::new("Bolts", bolts).of(CHAIN),
    Factor::new("Chance", |t| t.get(ChainChance).min(1.0)).of(CHAIN).doubted(CHAIN_SHOTS),
    Factor::new("Damage", |t| t.get(MissileDamageBare)).of(MISSILES),
    Factor::new("Missiles a second", missiles).of(MISSILES),
    Factor::new("Damage", |t| t.get(DeathWaveDamageBare)).of(DEATH_WAVE),
    Factor::new("Waves", |t| t.get(DeathWaveQuantity)).of(DEATH_WAVE),
    Factor::new("Cooldown", |t| t.haste() / t.synced_cooldown(DeathWaveCooldown)).of(DEATH_WAVE),
    Factor::new("Damage", |t| t.get(MineDamageBare)).of(MINES),
    Factor::new("Mines a second", mines).of(MINES),
    Factor::new("Damage", |t| t.get(SwampDamageBare)).of(SWAMP),
    Factor::new("Duration", |t| t.get(SwampDuration)).of(SWAMP),
    Factor::new("Cooldown", |t| 1.0 / t.get(SwampCooldown).max(1.0)).of(SWAMP),
];

fn spotlight(t: &Reader) -> f64 {
    if !t.owns(NoSpotlight) {
        return 1.0;
    }
    let light_range = t.optional(LightRange, t.moves(Range) | t.moves(DamagePerMeter));
    let far = if light_range == 0.0 { 1.0 } else { 1.0 + light_range * (distance(t) - 1.0) };
    1.0 + (t.get(SpotlightBonus) * far - 1.0) * t.coverage()
}

fn slow(t: &Reader) -> f64 {
    if !t.owns(NoChronoField) {
        return 1.0;
    }
    let uptime = (t.get(ChronoDuration) * t.haste() / t.get(ChronoCooldown).max(1.0)).min(1.0);
    1.0 / (1.0 - uptime * t.get(ChronoSlow).min(t.constant(Constant::SlowCap) / 100.0))
}

fn strike(t: &Reader) -> f64 {
    t.with(AmplifyingStrike, |seconds| {
        let uptime = (seconds * t.get(ElitesPerWave) / t.get(WaveSeconds)).min(1.0);
        1.0 + (t.constant(Constant::StrikeMultiplier) - 1.0) * uptime
    })
}

fn portal(t: &Reader) -> f64 {
    t.with(AntiCubePortal, |times| {
        let between = t.get(ShockwaveFrequency).max(t.constant(Constant::ShockwaveSeconds));
        let period = between + t.get(ShockwaveSize) / 2.0;
        1.0 + t.constant(Constant::PortalSeconds) * (times - 1.0) / period
    })
}

fn shock(t: &Reader) -> f64 {
    t.with(DimensionCore, |stacks| {
        // Only Chain Lightning shocks.
        if t.get(ShareChainLightning) == 0.0 {
            return 1.0;
        }
        let lab = t.constant(Constant::ShockStep) * t.get(ShockMultiplierLab);
        let shock = t.constant(Constant::ShockBase) + lab;
        (1.0 + 2.0 * stacks * shock) / (1.0 + shock)
    })
}

fn om_chip(t: &Reader) -> f64 {
    t.with(OmChip, |times| match t.owns(NoSpotlight) {
        true => 1.0 + (times - 1.0) * t.get(BossTime) * t.constant(Constant::OmEnemies),
        false => 1.0,
    })
}

fn projectile_crits(t: &Reader) -> f64 {
    let (chance, factor) = (t.get(CritChance).min(1.0), t.get(CritFactor));
    let (super_chance, multi) = (t.get(SuperCritChance).min(1.0), t.get(SuperCritMulti));
    let mean = 1.0 - chance + chance * factor * (1.0 - super_chance + super_chance * multi);
    let streak =
        t.unique(BeingAnnihilator).map_or(0.0, |_| t.constant(Constant::AnnihilatorStreak));
    let in_streaks = streak * chance * super_chance;
    (mean + in_streaks * factor * multi) / (1.0 + in_streaks)
}

fn weapon_crits(t: &Reader) -> f64 {
    let (chance, factor) = (t.get(CritChance), t.get(CritFactor));
    let super_crits = 1.0 + chance * t.get(SuperCritChance).min(1.0) * t.get(SuperCritMulti);
    // The card does nothing with a change of chance, so such a change does not ask for it.
    let card = t.optional(UltimateCrit, t.moves(CritFactor));
    (1.0 + chance * factor) * super_crits * (1.0 + card * (factor - 1.0))
}

/// Each bounce hits `growth` times as hard as the one before.
fn bounces(t: &Reader, growth: f64) -> f64 {
    let (step, targets) = (t.get(BounceChance).min(1.0) * growth, t.get(BounceTargets));
    (0..targets as u32).fold(1.0, |sum, _| 1.0 + step * sum)
}

fn distance(t: &Reader) -> f64 {
    let range = t.get(Range);
    let past = (range - t.constant(Constant::ShrinkFrom)) / t.constant(Constant::ShrinkOver);
    let reach = range * (1.0 - t.constant(Constant::ShrinkShare) * past.clamp(0.0, 1.0));
    1.0 + t.constant(Constant::HitDistance) * reach * t.get(DamagePerMeter)
}

fn multishot(t: &Reader) -> f64 {
    1.0 + t.get(MultishotChance).min(1.0) * (t.get(MultishotTargets) - 1.0)
}

fn shots(t: &Reader) -> f64 {
    let boost = t.with(RestorativeBonus, |seconds| {
        let lasting = seconds + t.constant(Constant::RestorativeFade);
        1.0 + t.constant(Constant::RestorativeSpeed) * (t.packages_a_second() * lasting).min(1.0)
    });
    t.rules.shots(t.get(AttackSpeed) * boost)
}

fn rapid_fire(t: &Reader) -> f64 {
    let active = t.constant(Constant::RapidShare) * t.get(RapidFireDuration);
    let waiting = 1.0 / (t.get(RapidFireChance).min(1.0) * shots(t));
    let cycle = active + t.constant(Constant::RapidPause) + waiting;
    1.0 + t.constant(Constant::RapidGain) * active / cycle
}

fn bolts(t: &Reader) -> f64 {
    t.get(ChainQuantity) + t.unique(DimensionCore).map_or(0.0, |_| t.constant(Constant::ChainRehit))
}

fn missiles(t: &Reader) -> f64 {
    let homing = t.unique(TacticalBarrage).map_or(0.0, |seconds| 1.0 / seconds);
    t.get(MissileQuantity) * t.haste() / t.get(MissileCooldown).max(1.0) + homing
}

fn mines(t: &Reader) -> f64 {
    let cooldown = (t.get(MineCooldown) / t.haste()).max(t.constant(Constant::MineCooldown));
    let displaced =
        t.unique(SpaceDisplacer).map(|share| share * t.get(KillsPerSecond) * t.get(LandMineChance));
    let hooked = t.unique(MagneticHook).map(|mines| {
        let elites = t.get(ElitesPerWave) * t.constant(Constant::HookElites);
        mines * (t.get(BossesPerWave) + elites) / t.get(WaveSeconds)
    });
    t.get(MineQuantity) / cooldown + displaced.unwrap_or(0.0) + hooked.unwrap_or(0.0)
}
