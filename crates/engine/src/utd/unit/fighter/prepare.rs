//! From a unit, a fight and the rules to the numbers that the formula takes.

use std::sync::LazyLock;

use super::{BASE_STATS, DAMAGE, Fighter, Gear, Output, PerStat, RANGE, SPA, factor, increase};
use crate::{
    Named,
    utd::{
        Build, Dispute, Element, Field, Fight, Rules, Set, Stat, Tag, Trait, Unit, UnitError,
        relic::Bonus, table,
    },
};

/// For a unit whose floor is unknown, so that a full cut does not divide by 0.
const LEAST_SPA: f64 = 0.01;

/// For each element, those that it is strong against and weak against.
static MATCHUPS: LazyLock<Vec<[Vec<Element>; 2]>> = LazyLock::new(|| {
    let table = table!("elements");
    let of = |element: &Element| {
        ["strong_against", "weak_against"].map(|column| table.row(element.name()).words(column))
    };
    Element::all().iter().map(of).collect()
});

impl Rules {
    /// Whether typed totals stand in for its relics.
    pub(crate) fn has_typed_totals(&self, build: &Build) -> bool {
        build.relics().is_empty() && self.gear(build) != Gear::default()
    }

    pub(crate) fn gear(&self, build: &Build) -> Gear {
        if !build.relics().is_empty() {
            return Gear::of(
                &build.relics().iter().map(|relic| self.piece(relic)).collect::<Vec<_>>(),
            );
        }
        let mut gear = Gear { pair: build.unit.set, ..Gear::default() };
        for (stat, field) in Stat::all().iter().zip(Field::RELIC_TOTALS) {
            gear.stats[*stat] = build.unit.number(field);
        }
        gear
    }

    /// 0 where the unit's element is the stronger, and 1 where it is the weaker.
    fn matchup(&self, unit: &Unit, enemy: Option<Element>) -> Option<usize> {
        let enemy = enemy?;
        MATCHUPS[unit.element? as usize].iter().position(|enemies| enemies.contains(&enemy))
    }

    fn element_factor(&self, unit: &Unit, enemy: Option<Element>) -> Option<f64> {
        let way = self.matchup(unit, enemy)?;
        let rules = match unit.is(Tag::Universal) {
            true => ["universal-strong", "universal-weak"],
            false => ["strong-element", "weak-element"],
        };
        Some(self.value(rules[way]))
    }

    pub(crate) fn extra_placements(&self, has_lovers: bool) -> f64 {
        if has_lovers { self.value("lovers-placements") } else { 0.0 }
    }

    pub(crate) fn fighter(&self, build: &Build, fight: &Fight) -> Result<Fighter, UnitError> {
        build.check()?;
        let unit = &build.unit;
        self.check_points(unit)?;
        // A support is ranked by factors alone, so its own stats may stay unknown until it deals damage.
        let base = |stat: usize| {
            let is_needed =
                !unit.is(Tag::Support) || stat == SPA && unit.get(Field::Damage).is_some();
            let stand_in = (!is_needed).then_some([0.0, 1.0, 1.0][stat]);
            unit.get(Field::BASE[stat]).or(stand_in).ok_or(UnitError::MissingStat(BASE_STATS[stat]))
        };
        let base = [base(DAMAGE)?, base(SPA)?, base(RANGE)?];
        let bonuses: Vec<Bonus> =
            unit.traits.iter().map(|trait_| self.trait_bonus(*trait_)).collect();
        let of_traits = |stat| bonuses.iter().map(|bonus| bonus[stat]).sum::<f64>();
        let if_it_has = |trait_, rule| if unit.has(trait_) { self.value(rule) } else { 0.0 };
        let mut traits: PerStat = std::array::from_fn(|stat| {
            bonuses.iter().map(|bonus| factor(stat, bonus[BASE_STATS[stat]])).product()
        });
        let mut boss = [
            unit.number(Field::BossDamage),
            unit.traits.iter().map(|trait_| self.trait_rule(*trait_).boss).sum(),
        ]
        .map(|percent| if fight.is_boss { percent } else { 0.0 });
        if self.assumes(Dispute::BossInTrait) {
            traits[DAMAGE] += std::mem::take(&mut boss[1]) / 100.0;
        }
        let waves = f64::from(fight.wave).min(if_it_has(Trait::Eternal, "eternal-waves"));
        let ramp = [self.value("eternal-damage-a-wave"), 0.0, self.value("eternal-range-a-wave")];
        let radiation = if_it_has(Trait::Fission, "radiation-percent");
        let (taken, radiation) =
            if self.assumes(Dispute::RadiationTaken) { (radiation, 0.0) } else { (0.0, radiation) };
        let is_alone =
            unit.has(Trait::Ruler) || unit.has(Trait::Astral) && self.assumes(Dispute::AstralAlone);
        let is_stronger = self.matchup(unit, fight.enemy) == Some(0);
        let perks = |set: &Set| {
            [true, false].map(|is_of_pair| self.perks(*set, is_of_pair, unit, is_stronger))
        };
        let mut fighter = Fighter {
            base,
            points: [1.0; 3],
            grades: std::array::from_fn(|stat| factor(stat, unit.number(Field::GRADES[stat]))),
            traits,
            passives: std::array::from_fn(|stat| {
                unit.number(Field::PASSIVES[stat]) + waves * ramp[stat]
            }),
            allies: fight.ally_buffs.map(|buff| buff * increase(fight.ally_potency)),
            point_percent: self.value("point-percent"),
            // A floor limits the cuts, and never slows a unit below its own SPA.
            spa_floor: unit.get(Field::SpaFloor).unwrap_or(LEAST_SPA).min(base[SPA].max(LEAST_SPA)),
            relic_factor: if_it_has(Trait::Artificer, "artificer-factor").max(1.0),
            crit_rate: unit.number(Field::CritRate) + of_traits(Stat::CritRate),
            crit_cap: unit.number(Field::CritCap),
            crit_damage: unit.number(Field::CritDamage),
            dot: unit.number(Field::Dot) * increase(of_traits(Stat::Dot)),
            dot_seconds: unit.get(Field::DotSeconds),
            dot_stacks: unit.has(Trait::Astral),
            radiation: radiation / 100.0 / self.value("radiation-seconds"),
            follow_up: unit.number(Field::FollowUp),
            timed_hits: unit.number(Field::TimedHits) / 100.0 / 60.0,
            armor_damage: unit.number(Field::ArmorDamage),
            taken_factor: increase(taken + unit.number(Field::DamageTaken)),
            boss_factor: increase(boss[0] + boss[1]),
            element_factor: self.element_factor(unit, fight.enemy),
            half_health: if_it_has(Trait::Lethal, "lethal-half-health"),
            placements: self.extra_placements(fight.has_lovers)
                + if is_alone { 1.0 } else { unit.number(Field::Placements) },
            is_support: unit.is(Tag::Support),
            small_crits: self.assumes(Dispute::SmallCrits),
            crit_multiplies: self.assumes(Dispute::CritMultiplies),
            sets_multiply: self.assumes(Dispute::SetsMultiply),
            long_range: self.assumes(Dispute::LongRange),
            perks: [Default::default()].into_iter().chain(Set::all().iter().map(perks)).collect(),
        };
        fighter.points = std::array::from_fn(|stat| {
            fighter.points_factor(stat, unit.number(Field::POINTS[stat]) as u32)
        });
        Ok(fighter)
    }

    pub(crate) fn output(&self, build: &Build, fight: &Fight) -> Result<Output, UnitError> {
        let output = self.fighter(build, fight)?.output(&self.gear(build));
        match output.is_at_floor && build.unit.get(Field::SpaFloor).is_none() && output.damage > 0.0
        {
            true => Err(UnitError::MissingSpaFloor),
            false => Ok(output),
        }
    }
}
