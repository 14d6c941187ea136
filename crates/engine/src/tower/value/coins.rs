//! Coins a kill. That is coins an hour while the kills an hour and the last wave stay as they are.

use super::{
    Stat::{self, *},
    factor::Factor,
    lineup::Unique::*,
    reader::Reader,
    tables::Constant,
};
use crate::{Caveat, tower::ModuleType};

/// Cooldowns in a ratio of whole numbers up to this keep meeting. Others drift, and count as independent.
const SIMPLE_RATIO: u32 = 6;

const OVERLAP: Caveat = Caveat {
    label: "coin bonuses: averaged",
    detail: "Bonuses with the same cooldown, or cooldowns in a simple ratio, are taken to start together. \
             Others are taken to be independent. Kills are taken to come evenly.",
};

pub(super) const FACTORS: &[Factor] = &[
    Factor::new("Generator main effect", |t| t.main(ModuleType::Generator)),
    Factor::new("Coins / Kill", |t| t.get(CoinsPerKillBare)),
    Factor::new("Black Hole Digestor", digestor),
    Factor::new("Golden Tower, Black Hole, Death Wave and Golden Bot", overlap).doubted(OVERLAP),
    Factor::new("Spotlight", lit),
];

fn digestor(t: &Reader) -> f64 {
    t.with(BlackHoleDigestor, |x| {
        let free_upgrades = t.get(FreeAttack) + t.get(FreeDefense) + t.get(FreeUtility);
        1.0 + x * free_upgrades * t.get(SkipFactor)
    })
}

/// Gilded Sniper gives a bonus to some of the kills that are out of its reach.
fn reached(t: &Reader, share: f64) -> f64 {
    share + t.unique(GildedSniper).unwrap_or(0.0) * (1.0 - share)
}

fn lit(t: &Reader) -> f64 {
    match t.owns(NoSpotlight) {
        true => 1.0 + (t.get(SpotlightCoin) - 1.0) * reached(t, t.coverage()),
        false => 1.0,
    }
}

/// A multiplier that is on from the start of each cooldown.
#[derive(Clone, Copy)]
struct Bonus {
    times: f64,
    duration: f64,
    cooldown: f64,
}

fn overlap(t: &Reader) -> f64 {
    let weapon = |cooldown: Stat| t.synced_cooldown(cooldown) / t.haste();
    let in_reach = |times: Stat, share: Stat| 1.0 + (t.get(times) - 1.0) * reached(t, t.get(share));
    let tower = t.owns(NoGoldenTower).then(|| {
        let duration = t.get(GoldenTowerDuration);
        let combo = t.owns(NoGoldenCombo).then(|| {
            let a_kill = t.constant(Constant::ComboStep) * (1.0 + t.get(GoldenComboLevel));
            (1.0 + a_kill).powf(t.get(KillsPerSecond) * duration)
        });
        let times = t.get(GoldenTowerBonus) * combo.unwrap_or(1.0);
        Bonus { times, duration, cooldown: weapon(GoldenTowerCooldown) }
    });
    let hole = t.owns(NoBlackHole).then(|| Bonus {
        times: in_reach(BlackHoleCoin, HoleKillShare),
        duration: t.get(BlackHoleDuration),
        cooldown: weapon(BlackHoleCooldown),
    });
    let wave = t.owns(NoDeathWave).then(|| Bonus {
        times: t.get(DeathWaveCoin),
        duration: t.constant(Constant::DeathWaveSeconds) * t.get(DeathWaveQuantity),
        cooldown: weapon(DeathWaveCooldown),
    });
    let bot = t.owns(NoGoldenBot).then(|| Bonus {
        times: in_reach(GoldenBotBonus, BotKillShare),
        duration: t.get(GoldenBotDuration),
        cooldown: t.get(GoldenBotCooldown),
    });
    mean_of_product([tower, hole, wave, bot].into_iter().flatten().collect())
}

fn mean_of_product(mut bonuses: Vec<Bonus>) -> f64 {
    if bonuses.iter().any(|bonus| (bonus.duration + bonus.cooldown).is_nan()) {
        return f64::NAN;
    }
    let mut mean = 1.0;
    while let Some(first) = bonuses.pop() {
        let (mut group, mut period) = (vec![first], first.cooldown);
        let joins = |period: f64, bonus: &Bonus| common_period(period, bonus.cooldown);
        while let Some((at, longer)) =
            bonuses.iter().enumerate().find_map(|(at, bonus)| Some((at, joins(period, bonus)?)))
        {
            group.push(bonuses.remove(at));
            period = longer;
        }
        mean *= mean_over(&group, period);
    }
    mean
}

fn common_period(a: f64, b: f64) -> Option<f64> {
    let is_whole =
        |count: f64| (count - count.round()).abs() < 1e-9 && count < f64::from(SIMPLE_RATIO) + 0.5;
    (1..=SIMPLE_RATIO).map(|count| f64::from(count) * a).find(|period| is_whole(period / b))
}

/// Goes from each moment at which a bonus starts or ends to the next.
fn mean_over(bonuses: &[Bonus], period: f64) -> f64 {
    let mut moments = vec![period];
    for bonus in bonuses {
        for count in 0..(period / bonus.cooldown).round() as u32 {
            let start = f64::from(count) * bonus.cooldown;
            moments.extend([start, start + bonus.duration.min(bonus.cooldown)]);
        }
    }
    moments.sort_by(f64::total_cmp);
    let stretch = |ends: &[f64]| {
        let is_on = |bonus: &&Bonus| ends[0].midpoint(ends[1]) % bonus.cooldown < bonus.duration;
        (ends[1] - ends[0]) * bonuses.iter().filter(is_on).map(|bonus| bonus.times).product::<f64>()
    };
    moments.windows(2).map(stretch).sum::<f64>() / period
}
