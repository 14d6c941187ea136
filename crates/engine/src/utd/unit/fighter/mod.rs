//! The damage formula. A [`Fighter`] holds all that relics do not change, so that searches are quick.

mod prepare;

use serde::{Deserialize, Serialize};

use crate::{
    Named,
    utd::{
        Set, Slot, Stat,
        relic::{Bonus, Perks, Piece},
    },
};

/// For damage, SPA and range.
type PerStat = [f64; 3];

const DAMAGE: usize = 0;
const SPA: usize = 1;
const RANGE: usize = 2;
const BASE_STATS: [Stat; 3] = [Stat::Damage, Stat::Spa, Stat::Range];

/// Higher is better, and a later number only breaks a tie in the earlier ones.
pub(crate) type Score = [f64; 3];

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Gear {
    pub stats: Bonus,
    pub pair: Option<Set>,
    pub accessory: Option<Set>,
}

impl Gear {
    pub(crate) fn of<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> Self {
        let (mut stats, mut sets) = (Bonus::default(), [None; 3]);
        for piece in pieces {
            (stats, sets[piece.slot as usize]) = (stats + piece.stats, Some(piece.set));
        }
        let pair = sets[Slot::Top as usize].filter(|top| Some(*top) == sets[Slot::Bottom as usize]);
        Self { stats, pair, accessory: sets[Slot::Accessory as usize] }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fighter {
    base: PerStat,
    points: PerStat,
    grades: PerStat,
    traits: PerStat,
    /// From here on, bonuses are in percent unless they are named as factors.
    passives: PerStat,
    allies: PerStat,
    point_percent: f64,
    spa_floor: f64,
    relic_factor: f64,
    crit_rate: f64,
    crit_cap: f64,
    crit_damage: f64,
    dot: f64,
    dot_seconds: Option<f64>,
    dot_stacks: bool,
    /// The share of a hit that Radiation deals each second.
    radiation: f64,
    follow_up: f64,
    /// The share of a hit that abilities and other timed hits deal each second.
    timed_hits: f64,
    armor_damage: f64,
    taken_factor: f64,
    boss_factor: f64,
    /// `None` for a neutral matchup.
    element_factor: Option<f64>,
    half_health: f64,
    placements: f64,
    is_support: bool,
    small_crits: bool,
    crit_multiplies: bool,
    sets_multiply: bool,
    long_range: bool,
    /// For no set, and then for each: as a pair, and as an accessory.
    perks: Vec<[Perks; 2]>,
}

/// A unit's figures, and every factor that went into them.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Output {
    /// Base, stat points, grades, traits, relics and buffs.
    pub layers: [PerStat; 6],
    pub damage: f64,
    pub spa: f64,
    pub is_at_floor: bool,
    pub range: f64,
    pub crit_rate: f64,
    /// What the cap cuts off.
    pub wasted_crit_rate: f64,
    pub crit_damage: f64,
    pub crit_factor: f64,
    pub boss_factor: f64,
    pub element_factor: f64,
    pub taken_factor: f64,
    pub half_health_factor: f64,
    pub armor_factor: f64,
    pub placements: f64,
    pub potency: f64,
    pub follow_up_factor: f64,
    /// With its follow-ups.
    pub hit_dps: f64,
    pub timed_dps: f64,
    /// The damage of one application.
    pub dot_damage: f64,
    /// `None` if its length is unknown.
    pub dot_dps: Option<f64>,
    pub radiation_dps: f64,
}

impl Output {
    /// Without a DoT of unknown length.
    pub(crate) fn dps(&self) -> f64 {
        self.hit_dps + self.timed_dps + self.dot_dps.unwrap_or(0.0) + self.radiation_dps
    }

    pub(crate) fn shield_dps(&self) -> f64 {
        self.dps() / self.half_health_factor * self.armor_factor
    }
}

fn increase(percent: f64) -> f64 {
    1.0 + percent / 100.0
}

/// The factor that a bonus in percent gives. A bonus to SPA is a cut.
fn factor(stat: usize, percent: f64) -> f64 {
    if stat == SPA { (1.0 - percent / 100.0).max(0.0) } else { increase(percent) }
}

impl Fighter {
    /// The factor for so many points in damage, SPA or range.
    pub(crate) fn points_factor(&self, stat: usize, points: u32) -> f64 {
        factor(stat, self.point_percent).powi(points as i32)
    }

    pub(crate) fn set_point_factors(&mut self, factors: PerStat) {
        self.points = factors;
    }

    /// The sets that give it something, as a pair or else as an accessory. Of those that give the same, the first.
    pub(crate) fn distinct_sets(&self, is_of_pair: bool) -> Vec<Option<Set>> {
        let perks = Vec::from_iter(self.perks.iter().map(|both| both[usize::from(!is_of_pair)]));
        let sets = [None].into_iter().chain(Set::all().iter().copied().map(Some)).enumerate();
        sets.filter(|(at, _)| !perks[..*at].contains(&perks[*at])).map(|(_, set)| set).collect()
    }

    /// Range adds DPS only through an accessory that scales with it.
    pub(crate) fn gains_from_range(&self, accessory: Option<Set>) -> bool {
        accessory
            .and_then(|set| self.perks[1 + set as usize][1].timed)
            .is_some_and(|(.., timer)| timer.is_by_range)
    }

    /// Makes a support score by its DPS too.
    pub(crate) fn ranked_by_dps(self) -> Self {
        Self { is_support: false, ..self }
    }

    pub(crate) fn output(&self, gear: &Gear) -> Output {
        self.compute(gear, false)
    }

    pub(crate) fn score(&self, gear: &Gear) -> Score {
        self.scored(&self.compute(gear, false))
    }

    /// An upper bound on the score of any gear with the same accessory, no higher stat, and this pair or none.
    pub(crate) fn ceiling(&self, gear: &Gear) -> Score {
        self.scored(&self.compute(gear, true))
    }

    fn scored(&self, output: &Output) -> Score {
        if self.is_support {
            [output.potency, output.range, -output.spa]
        } else {
            [output.dps(), 0.0, 0.0]
        }
    }

    /// With `is_ceiling`, a DoT restarts the moment it ends, and so no stat can lower the result.
    fn compute(&self, gear: &Gear, is_ceiling: bool) -> Output {
        let perks = |set: Option<Set>| &self.perks[set.map_or(0, |set| 1 + set as usize)];
        let (stats, pair, accessory) =
            (&gear.stats, &perks(gear.pair)[0], &perks(gear.accessory)[1]);
        let of_sets = |stat| pair.buffs[stat] + accessory.buffs[stat];
        let of_relics = |stat| stats[stat] * self.relic_factor;
        let (base_rate, relic_rate) =
            (self.crit_rate + of_sets(Stat::CritRate), of_relics(Stat::CritRate));
        let wanted_rate = if self.crit_multiplies {
            base_rate * increase(relic_rate)
        } else {
            base_rate + relic_rate
        };
        let crit_rate = wanted_rate.min(if accessory.stops_crits { 0.0 } else { self.crit_cap });
        let crit_damage =
            self.crit_damage + of_relics(Stat::CritDamage) + of_sets(Stat::CritDamage);
        let crit_factor = increase(
            crit_rate / 100.0 * (crit_damage - if self.small_crits { 100.0 } else { 0.0 }),
        );

        let relics = [
            increase(stats[Stat::Damage]) * self.relic_factor,
            factor(SPA, stats[Stat::Spa] * self.relic_factor),
            factor(RANGE, stats[Stat::Range]) * self.relic_factor,
        ];
        let buff = |stat: usize, timed: f64| {
            let others = self.passives[stat] + self.allies[stat] * increase(accessory.allies);
            let after_crits =
                if stat == DAMAGE && crit_rate > 0.0 { pair.after_crits } else { 0.0 };
            let (pair, accessory) = (
                pair.buffs[BASE_STATS[stat]] + after_crits,
                accessory.buffs[BASE_STATS[stat]] + timed,
            );
            match self.sets_multiply {
                true => factor(stat, others) * factor(stat, pair) * factor(stat, accessory),
                false => factor(stat, others + pair + accessory),
            }
        };
        let unbuffed = |stat: usize| {
            self.base[stat]
                * self.points[stat]
                * self.grades[stat]
                * self.traits[stat]
                * relics[stat]
        };
        let mut buffs = [1.0, buff(SPA, 0.0), buff(RANGE, 0.0)];
        let (wanted_spa, mut range) = (unbuffed(SPA) * buffs[SPA], unbuffed(RANGE) * buffs[RANGE]);
        let spa = wanted_spa.max(self.spa_floor);
        if self.long_range && range > 10.0 {
            range = range.min((range + range.powi(6)).ln() / 1.5f64.ln());
        }
        let timed = |wanted| match &accessory.timed {
            Some((stat, percent, timer)) if *stat == wanted => percent * timer.factor(spa, range),
            _ => 0.0,
        };
        buffs[DAMAGE] = buff(DAMAGE, timed(Stat::Damage));
        let damage = unbuffed(DAMAGE) * buffs[DAMAGE];

        let element_factor =
            self.element_factor.map_or(1.0, |matchup| matchup * increase(stats[Stat::Elemental]));
        // The second half of a kill goes faster by the bonus.
        let late = increase(self.half_health + accessory.half_health);
        let half_health_factor = 2.0 * late / (1.0 + late);
        let dealt =
            damage * self.boss_factor * element_factor * self.taken_factor * half_health_factor;

        let dot_share = self.dot / 100.0
            * increase(of_relics(Stat::Dot) + of_sets(Stat::Dot) + timed(Stat::Dot));
        let dot_cycle = match self.dot_seconds {
            _ if self.dot_stacks || self.dot == 0.0 => Some(spa / self.placements),
            Some(seconds) if is_ceiling => Some(seconds.max(spa)),
            // A length that is a whole number of attacks on paper may be a rounding error over it here.
            seconds => seconds.map(|seconds| ((seconds / spa - 1e-9).ceil() * spa).max(seconds)),
        };
        Output {
            layers: [self.base, self.points, self.grades, self.traits, relics, buffs],
            damage,
            spa,
            is_at_floor: wanted_spa <= self.spa_floor,
            range,
            crit_rate,
            wasted_crit_rate: wanted_rate - crit_rate,
            crit_damage,
            crit_factor,
            boss_factor: self.boss_factor,
            element_factor,
            taken_factor: self.taken_factor,
            half_health_factor,
            armor_factor: increase(stats[Stat::HyperArmor] + self.armor_damage),
            placements: self.placements,
            potency: stats[Stat::Potency],
            follow_up_factor: increase(self.follow_up),
            hit_dps: dealt * crit_factor * increase(self.follow_up) * self.placements / spa,
            timed_dps: dealt * self.timed_hits,
            dot_damage: damage * dot_share,
            dot_dps: dot_cycle.map(|cycle| dealt * dot_share / cycle),
            radiation_dps: dealt * self.radiation,
        }
    }
}
