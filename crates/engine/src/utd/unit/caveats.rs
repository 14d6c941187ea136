//! The caveats on a unit's figures, and warnings about wasted gear.

use super::{Build, Field, Fight, Output};
use crate::{
    Caveat, Report,
    utd::{Dispute, Rules, Stat, Trait, number},
};

const fn caveat(label: &'static str, detail: &'static str) -> Caveat {
    Caveat { label, detail }
}

pub(super) const FORMULA: Caveat = caveat(
    "fan formula",
    "The formula is a fan calculator's, and was not checked in the game. It rates one target that stays in range, and only those skills that have published figures. Its disputed parts are settings.",
);
pub(super) const EXAMPLE: Caveat = caveat(
    "single-source stats",
    "The built-in units' stats come from one calculator, and have changed between patches. Enter those that your game shows.",
);
pub(super) const CRITS: Caveat = caveat(
    "disputed crits",
    "One calculator takes 150% crit damage as extra, for ×2.5, and adds a relic's crit rate. The game may mean ×1.5, and a legacy note has the rate multiply.",
);
pub(super) const ASTRAL: Caveat = caveat(
    "disputed placements",
    "Guides limit an Astral unit to one placement, and the calculator does not. Its DoT stacking was reported broken in May 2026.",
);
pub(super) const RADIATION: Caveat = caveat(
    "disputed Radiation",
    "Radiation has been counted both as 20% of a hit every 10 seconds and as 20% more damage taken.",
);
const BOSS: Caveat = caveat(
    "disputed boss damage",
    "Boss damage has been counted both as a factor of its own and as part of the traits' damage.",
);
const SETS: Caveat = caveat(
    "disputed set layer",
    "One calculator adds set effects to the other buffs, and another multiplies them. Timed effects are averaged.",
);
const ELEMENTS: Caveat = caveat(
    "single-source elements",
    "One calculator gives the elements' factors. A relic's elemental damage is taken to multiply them, and to do nothing in a neutral matchup.",
);
const POTENCY: Caveat = caveat(
    "assumed potency",
    "How buff potency works is unpublished. It is taken to multiply each buff that a unit gives, and the buffs of several allies to add.",
);
pub(super) const UNKNOWN_DOT: Caveat = caveat(
    "DoT left out",
    "How long this unit's DoT lasts is unknown, so it counts only with Astral. Enter its seconds in the builder.",
);
pub(super) const NO_FLOOR: Caveat = caveat(
    "no SPA floor",
    "Every unit has a lowest SPA, set by its attack's animation. None is entered here, so cuts may be worth less than shown.",
);
pub(super) const PRECISE: Caveat = caveat(
    "unknown Precise",
    "How much range Precise gives is unpublished. It counts as none until you enter it under Rules.",
);

impl Rules {
    pub(crate) fn add_caveats(
        &self,
        report: &mut Report,
        build: &Build,
        fight: &Fight,
        output: &Output,
    ) {
        let (unit, gear) = (&build.unit, self.gear(build));
        let is_support = unit.is(super::Tag::Support);
        report.add_caveat_if(true, FORMULA);
        report.add_caveat_if(unit.has_example_stats(), EXAMPLE);
        report.add_caveat_if(output.crit_rate > 0.0 && !is_support, CRITS);
        report.add_caveat_if(unit.get(Field::SpaFloor).is_none() && !is_support, NO_FLOOR);
        report.add_caveat_if(output.dot_dps.is_none(), UNKNOWN_DOT);
        report.add_caveat_if(unit.has(Trait::Astral), ASTRAL);
        report.add_caveat_if(unit.has(Trait::Fission), RADIATION);
        report
            .add_caveat_if(unit.traits.iter().any(|trait_| self.is_size_unknown(*trait_)), PRECISE);
        report.add_caveat_if(fight.is_boss && unit.has(Trait::Duelist), BOSS);
        report.add_caveat_if(gear.pair.or(gear.accessory).is_some(), SETS);
        report.add_caveat_if(output.element_factor != 1.0, ELEMENTS);
        report.add_caveat_if(fight.ally_potency + output.potency > 0.0, POTENCY);
    }

    pub(crate) fn gear_warnings(&self, build: &Build, output: &Output) -> Vec<String> {
        let (unit, gear) = (&build.unit, self.gear(build));
        let is_main = |stat| match build.relics() {
            [] => gear.stats[stat] > 0.0,
            relics => relics.iter().any(|relic| relic.main == stat),
        };
        let has_crit_gear = is_main(Stat::CritRate) || is_main(Stat::CritDamage);
        let crits_alone = unit.number(Field::CritRate) > 0.0
            || unit.traits.iter().any(|trait_| self.trait_bonus(*trait_)[Stat::CritRate] > 0.0);
        let mut warnings = Vec::new();
        if has_crit_gear && output.crit_rate == 0.0 {
            warnings.push("It wears crit gear but never crits, so that gear is wasted.".to_owned());
        } else if gear.stats[Stat::CritRate] > 0.0 && output.wasted_crit_rate > 0.0 {
            let (wasted, cap) = (number(output.wasted_crit_rate), number(output.crit_rate));
            warnings.push(format!(
                "Its crit rate stops at {cap}%, so {wasted} points of it are wasted."
            ));
        } else if is_main(Stat::CritRate) && !crits_alone && !self.assumes(Dispute::CritMultiplies)
        {
            warnings.push("It has no crit rate of its own, and a guide warns against crit gear on such a unit. It pays only if a relic's rate adds.".to_owned());
        }
        if is_main(Stat::Dot) && unit.number(Field::Dot) == 0.0 {
            warnings.push("It wears DoT gear but has no DoT.".to_owned());
        }
        for relic in build.relics().iter().filter(|relic| relic.has_few_subs()) {
            warnings.push(format!(
                "Its {} has few sub-stats, so upgrades go on new ones first.",
                relic.title()
            ));
        }
        for (set, is_of_pair) in [(gear.pair, true), (gear.accessory, false)] {
            let unmet = set
                .filter(|set| self.has_condition(*set, is_of_pair) && !unit.triggers.contains(set));
            let warning = unmet.map(|set| {
                format!(
                    "{set} has a condition, and counts in full once you say that the unit meets it."
                )
            });
            warnings.extend(warning.filter(|text| !warnings.contains(text)));
        }
        warnings
    }
}
