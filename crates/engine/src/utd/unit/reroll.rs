//! Traits ranked for one unit, and whether to keep the one that it has.

use super::{
    Build, Field, Fight, Output, Tag,
    caveats::{ASTRAL, CRITS, PRECISE, RADIATION, UNKNOWN_DOT},
    stopping::{Prize, StoppingRule, best_rule},
};
use crate::{
    Caveat, Named, Report,
    amount::{counted, grouped, percent},
    odds::Tries,
    report::UNKNOWN,
    text::{either, listed},
    utd::{Rerolls, Rules, Trait, UtdError, change, number, tries_needed::SINGLE_SOURCE_PITY},
};

/// A trait, and the unit's [`worth`] with it.
type Rated = (Trait, f64);

pub(super) const MOST_PLANNED: u32 = 5_000;
/// Rounding can put the value of a long run just above that of the best trait.
const TOLERANCE: f64 = 1e-9;

const METHOD: [&str; 3] = [
    "Working back from the last reroll, a trait is kept when it beats the mean of rolling on, pity included. That is optimal for the mean DPS, or a support's mean range, and gives no worth to rerolls left over.",
    "A reroll replaces the first trait for good and leaves the second. Stat points and relics stay as they are.",
    "The table of when to stop ends where a pity gives a trait to keep. If you roll past a trait that has a pity, enter its counter again.",
];

const LOWEST_TIER: Caveat = Caveat {
    label: "tier I assumed",
    detail: "The odds of each tier are unpublished, so a rolled Agile or Enhanced counts as tier I until you enter them.",
};
const UNFOLLOWED: Caveat = Caveat {
    label: "a pity left out",
    detail: "Following every pity over so many rolls would take too long, so the rule is the best for those that are followed.",
};

/// An attacker's DPS, or a support's range in percent of its base.
fn worth(build: &Build, output: &Output) -> f64 {
    match output.layers[0][2] {
        _ if !build.unit.is(Tag::Support) => output.dps(),
        0.0 => 0.0,
        base => 100.0 * output.range / base,
    }
}

/// A repeat of its second trait adds nothing.
pub(super) fn with_first(build: &Build, first: Trait) -> Build {
    let (mut build, second) = (build.clone(), build.unit.traits.get(1).copied());
    let first = Some(first).filter(|trait_| Some(trait_.kind()) != second.map(Trait::kind));
    build.unit.traits = first.into_iter().chain(second).collect();
    build
}

impl Rules {
    fn worth_with(&self, build: &Build, fight: &Fight, first: Trait) -> Result<f64, UtdError> {
        let build = with_first(build, first);
        Ok(worth(&build, &self.output(&build, fight)?))
    }

    /// The gold for all its placements, as a multiple of the price of one.
    fn gold_factor(&self, build: &Build, fight: &Fight) -> Result<f64, UtdError> {
        Ok(self.output(build, fight)?.placements * self.price_factor(build.unit.has(Trait::Sacred)))
    }

    /// Each trait and tier with the unit's worth, from the best.
    fn ranked(&self, build: &Build, fight: &Fight) -> Result<Vec<Rated>, UtdError> {
        let rated = Trait::all()
            .iter()
            .map(|trait_| Ok((*trait_, self.worth_with(build, fight, *trait_)?)));
        let mut ranked: Vec<Rated> = rated.collect::<Result<_, UtdError>>()?;
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        Ok(ranked)
    }

    /// One for each listed trait.
    fn prizes(&self, rollable: &[Rated], rerolls: &Rerolls) -> Result<Vec<Prize>, UtdError> {
        let prize = |kind: &Trait| {
            let tiers = rollable.iter().filter(|(trait_, _)| trait_.kind() == *kind);
            let tiers: Vec<(f64, f64)> =
                tiers.map(|(trait_, dps)| (rerolls.tier_share(*trait_), *dps)).collect();
            let pity = self.trait_pity(*kind, rerolls)?;
            let pity = pity.draws_left().zip(pity.guaranteed_on);
            Ok(Prize { chance: self.fitted_chance(*kind), tiers, pity })
        };
        Trait::listed().iter().map(prize).collect()
    }

    /// The traits that can be rolled, from the best, and the best rule for the rerolls in hand.
    pub(super) fn rolling(
        &self,
        build: &Build,
        fight: &Fight,
        rerolls: &Rerolls,
    ) -> Result<(Vec<Rated>, StoppingRule), UtdError> {
        let mut rollable = self.ranked(build, fight)?;
        rollable.retain(|(trait_, _)| rerolls.tier_share(*trait_) > 0.0);
        let rule = best_rule(
            &self.prizes(&rollable, rerolls)?,
            rerolls.in_hand.unwrap_or(0).min(MOST_PLANNED),
        );
        Ok((rollable, rule))
    }

    /// The most that a trait which beats `now` multiplies the gold for all placements by.
    pub(super) fn dearest(
        &self,
        build: &Build,
        fight: &Fight,
        rollable: &[Rated],
        now: f64,
    ) -> Result<f64, UtdError> {
        let mut better = rollable.iter().filter(|(_, worth)| *worth > now);
        let gold = self.gold_factor(build, fight)?;
        better.try_fold(1.0, |dearest: f64, (trait_, _)| {
            Ok(dearest.max(self.gold_factor(&with_first(build, *trait_), fight)? / gold))
        })
    }

    /// Keep or reroll, with the rule that gives the highest expected DPS, and every trait's rank and price.
    pub fn reroll_advice(
        &self,
        build: &Build,
        fight: &Fight,
        rerolls: &Rerolls,
    ) -> Result<Report, UtdError> {
        rerolls.check()?;
        let is_support = build.unit.is(Tag::Support);
        let ([keep, roll], what) = match is_support {
            true => (["keep-range", "reroll-range"], "Range, %"),
            false => (["keep-dps", "reroll-dps"], "DPS"),
        };
        let (output, ranked) = (self.output(build, fight)?, self.ranked(build, fight)?);
        let (rollable, rule) = self.rolling(build, fight, rerolls)?;
        let in_hand = rerolls.in_hand.unwrap_or(0);
        let (now, rolls) = (worth(build, &output), in_hand.min(MOST_PLANNED));

        let stops = stops(&rule, &rollable);

        let held =
            build.unit.traits.first().map_or("the unit as it is".to_owned(), Trait::to_string);
        let should_roll = rule.value > now * (1.0 + TOLERANCE);
        let mut report = Report::new(match (rolls, should_roll) {
            (0, _) if rerolls.in_hand.is_some() => "You have *no rerolls* to spend.".to_owned(),
            (0, _) => "Enter your *rerolls in hand* for advice.".to_owned(),
            (_, true) => format!("*Reroll*, and for now stop at {}.", stops[0][1]),
            (_, false) => format!("*Keep {held}.*"),
        });
        if rolls > 0 {
            report.notes.push(format!(
                "With {} and the best stopping rule, you end on {}{} on average ({}).",
                counted(rolls, "reroll", "rerolls"),
                number(rule.value),
                if is_support { "% of its base range" } else { " DPS" },
                change(now, rule.value)
            ));
            report.figure(keep, &format!("{what} if you keep"), now, number);
            report.figure(roll, &format!("{what} if you roll, on average"), rule.value, number);
        }
        if should_roll {
            let dearest = self.dearest(build, fight, &rollable, now)?;
            report.warnings.extend((dearest > 1.0).then(|| {
format!("Without {held}, that DPS takes up to {} times the gold. Keep {held} if gold is short.", number(dearest))
}));
        }
        if in_hand > rolls {
            report.notes.push(format!("The rule plans at most {} rolls ahead.", grouped(rolls)));
        }
        if !rule.unfollowed.is_empty() {
            let names: Vec<String> =
                rule.unfollowed.iter().map(|prize| Trait::listed()[*prize].to_string()).collect();
            report.notes.push(format!("It leaves out the pity of {}.", listed(&names)));
            report.caveats.push(UNFOLLOWED);
        }
        report.lines = METHOD.map(String::from).to_vec();
        report.lines.push(self.fitted_rates_note("The rule"));
        let is_astral_due =
            self.trait_pity(Trait::Astral, rerolls)?.draws_left().is_some_and(|left| left <= rolls);
        report.add_caveat_if(
            is_astral_due && rerolls.limits.get(Trait::Astral).is_none(),
            SINGLE_SOURCE_PITY,
        );
        report.add_caveat_if(build.unit.number(Field::Placements) > 1.0, ASTRAL);
        let is_in_play = |trait_: Trait| {
            build.unit.has(trait_)
                || stops.first().is_some_and(|row| row[1].contains(trait_.name()))
        };
        report.add_caveat_if(is_in_play(Trait::Fission) && !is_support, RADIATION);
        report.add_caveat_if(
            (is_in_play(Trait::Duelist) || is_in_play(Trait::Lethal)) && !is_support,
            CRITS,
        );
        report.notes.extend(
            is_in_play(Trait::Eternal)
                .then(|| format!("Eternal counts as it is at wave {}.", fight.wave)),
        );
        report.add_caveat_if(is_support && self.is_size_unknown(Trait::Precise), PRECISE);
        report.add_caveat_if(output.dot_dps.is_none(), UNKNOWN_DOT);
        report.add_caveat_if(rerolls.higher_tiers == [None; 2], LOWEST_TIER);

        let stops = if should_roll { stops } else { Vec::new() };
        report.table_with_text("When to stop", 2, &["Rerolls left after it", "Keep"], stops);
        let row = |&(trait_, dps): &Rated| {
            let odds = |tries: Tries| {
                let chance = rerolls.in_hand.map(|count| tries.at_most(count.into()));
                [number(tries.mean()), chance.map_or(UNKNOWN.to_owned(), percent)]
            };
            let odds = if trait_.tier() == 1 {
                odds(self.rolls_for(&[trait_], rerolls)?)
            } else {
                [UNKNOWN; 2].map(String::from)
            };
            let worth = match is_support && self.is_size_unknown(trait_) {
                true => [UNKNOWN; 2].map(String::from),
                false => [number(dps), change(now, dps)],
            };
            Ok([trait_.to_string()].into_iter().chain(worth).chain(odds).collect())
        };
        let rows = ranked.iter().map(row).collect::<Result<_, UtdError>>()?;
        report.table("Traits ranked", &["Trait", what, "Gain", "Mean rolls", "In hand"], rows);
        Ok(report)
    }
}

/// The rows of “When to stop”: ranges of rerolls left, each with the traits to keep. They end where
/// a pity gives a trait to keep.
fn stops(rule: &StoppingRule, rollable: &[Rated]) -> Vec<Vec<String>> {
    let mut kept: Vec<Vec<String>> = Vec::new();
    for (onward, forced) in rule.onward.iter().zip(&rule.forced) {
        let is_kept =
            |(trait_, dps): &&Rated| *dps >= onward[trait_.kind() as usize] * (1.0 - TOLERANCE);
        kept.push(rollable.iter().filter(is_kept).map(|(trait_, _)| trait_.to_string()).collect());
        let ends = |prize| {
            rollable
                .iter()
                .filter(|rated| rated.0.kind() as usize == prize)
                .all(|rated| is_kept(&rated))
        };
        if forced.is_some_and(ends) {
            break;
        }
    }
    let mut left = rule.onward.len();
    let row = |stretch: &[Vec<String>]| {
        let most = left - 1;
        left -= stretch.len();
        let span = if most == left {
            grouped(most)
        } else {
            format!("{} to {}", grouped(most), grouped(left))
        };
        vec![
            span,
            if stretch[0].len() == rollable.len() {
                "anything".to_owned()
            } else {
                either(&stretch[0])
            },
        ]
    };
    kept.chunk_by(|a, b| a == b).map(row).collect()
}
