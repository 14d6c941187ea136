//! Units in order of what they can do at their best.

mod search;

pub use search::BestBuild;
use serde::{Deserialize, Serialize};

use super::{
    Build, Example, Fight,
    caveats::{ASTRAL, CRITS, EXAMPLE, FORMULA, RADIATION},
};
use crate::{
    Caveat, Job, Named, Progress, Report,
    amount::{counted, grouped},
    named::named_enum,
    text::listed,
    utd::{Rerolls, Rules, Trait, number},
};

named_enum! {
Measure is "measure" {
Dps = "dps" "DPS",
ForCost = "cost" "DPS for 1,000 gold",
}
}

const PATCHES: Caveat = Caveat {
    label: "stats from different patches",
    detail: "The units' stats were published at different times, and some have since grown by a fifth. So a gap of 20% between two units may mean nothing.",
};

/// A question for the worker.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    pub rules: Rules,
    pub builds: Vec<Build>,
    pub fight: Fight,
    pub measure: Measure,
}

/// A unit at its best.
#[derive(Debug, Clone, PartialEq)]
pub struct RankedUnit {
    pub name: String,
    /// By the ranking's measure.
    pub score: f64,
    /// Such as `at least 12.5K`.
    pub score_text: String,
    pub best: BestBuild,
    /// Its trait, sets and points in words.
    pub build_text: String,
    /// A sentence on its DPS with its own trait, points and relics.
    pub now_text: String,
}

impl Example {
    /// Every one that has published stats, at its last upgrade.
    pub fn attackers() -> Vec<Build> {
        let known = Self::all().iter().filter(|example| example.last_upgrade().is_some());
        known.filter_map(|example| Some(Build::of(example.unit(None).ok()?))).collect()
    }
}

struct Rating {
    question: Ranking,
    bests: Vec<Option<BestBuild>>,
}

impl Job for Rating {
    type Answer = Vec<Option<BestBuild>>;

    fn advance(&mut self) -> Progress<Self::Answer> {
        let Ranking { rules, builds, fight, measure } = &self.question;
        let Some(build) = builds.get(self.bests.len()) else {
            return Progress::Done(std::mem::take(&mut self.bests));
        };
        self.bests.push(rules.best_build(build, fight, *measure).ok().flatten());
        Progress::Working(self.bests.len() as f64 / builds.len() as f64)
    }
}

impl BestBuild {
    fn in_words(&self) -> String {
        let sets = [(self.pair, "pair"), (self.accessory, "accessory")]
            .map(|(set, worn_as)| Some(format!("{} {worn_as}", set?)));
        let points = ["damage", "SPA", "range"]
            .into_iter()
            .zip(self.points)
            .filter(|(_, points)| *points > 0);
        let points = Vec::from_iter(points.map(|(stat, points)| format!("{points} {stat}")));
        let [top, bottom] = self.mains.map(|main| main.in_sentence());
        let parts = [
            self.trait_.to_string(),
            Vec::from_iter(sets.into_iter().flatten()).join(", "),
            format!("{top} Top, {bottom} Bottom"),
            if points.is_empty() {
                String::new()
            } else {
                format!("points: {}", points.join(", "))
            },
        ];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" · ")
    }
}

impl Ranking {
    /// For each unit in turn, its best build. It is `None` if the unit cannot be rated, or lacks a price.
    pub fn start(&self) -> impl Job<Answer = Vec<Option<BestBuild>>> + use<> {
        Rating { question: self.clone(), bests: Vec::new() }
    }

    /// From the best. `bests` is the job's answer.
    pub fn ranked(&self, bests: &[Option<BestBuild>]) -> Vec<RankedUnit> {
        let ranked = |(build, best): (&Build, &Option<BestBuild>)| {
            let (best, now) = (
                (*best)?,
                self.rules.fighter(build, &self.fight).ok()?.output(&self.rules.gear(build)),
            );
            let score = if self.measure == Measure::Dps {
                best.dps
            } else {
                best.dps / best.gold? * 1000.0
            };
            let accuracy = now.accuracy(&build.unit);
            Some(RankedUnit {
                name: build.unit.name.clone(),
                score,
                score_text: format!("{}{}", accuracy.name(), number(score)),
                best,
                build_text: best.in_words(),
                now_text: format!("As it stands: {} DPS.", number(now.dps())),
            })
        };
        let mut all = Vec::from_iter(self.builds.iter().zip(bests).filter_map(ranked));
        all.sort_by(|a, b| b.score.total_cmp(&a.score));
        all
    }

    pub fn report(&self, ranked: &[RankedUnit], rerolls: &Rerolls) -> Report {
        let unit =
            |name: &str| self.builds.iter().map(|build| &build.unit).find(|unit| unit.name == name);
        let mut report = Report::new("None of these units can be ranked yet.".to_owned());
        if let Some((first, unit)) =
            ranked.first().and_then(|first| Some((first, unit(&first.name)?)))
        {
            report.answer = format!(
                "*{}* leads, with {} {}.",
                unit.plain_name(),
                first.score_text,
                self.measure
            );
            let rolls =
                self.rules.rolls_for(&[first.best.trait_], rerolls).map(|tries| tries.mean());
            report.notes.push(match rolls {
                Ok(rolls) => format!(
                    "That takes {}, which is {} away on average.",
                    first.best.trait_,
                    counted(rolls.round() as u64, "roll", "rolls")
                ),
                Err(_) => format!("That takes {}.", first.best.trait_),
            });
            report.notes.extend(unit.gap_notes());
            report.figure("best-dps", "Its DPS", first.best.dps, number);
            report.figure("best-gold", "Its gold", first.best.gold, number);
            report.figure(
                "best-dps-for-cost",
                "DPS for 1,000 gold",
                first.best.gold.map(|gold| first.best.dps / gold * 1000.0),
                number,
            );
        }
        report.figure("ranked", "Units ranked", ranked.len() as f64, grouped);
        let names = self.builds.iter().map(|build| build.unit.name.clone());
        let left_out =
            Vec::from_iter(names.filter(|name| ranked.iter().all(|other| other.name != *name)));
        report.warnings.extend(
            (!left_out.is_empty())
                .then(|| format!("Left out until you enter its gold: {}.", listed(&left_out))),
        );
        report.lines = [
"Each unit gets the best of the 16 traits, of every pair and accessory, of their main stats and of its stat points. All are tried or ruled out by a bound, so each build is optimal for this measure.",
"Relics are at level 15, with one star and no sub-stats. A set's condition counts only for a unit that lists it.",
"“At least” marks a unit with skills that add damage and have no published figures, so it may belong higher. “Roughly” marks one that may belong higher or lower.",
].map(String::from).into();
        let has = |trait_| ranked.iter().any(|unit| unit.best.trait_ == trait_);
        let has_examples = self.builds.iter().any(|build| build.unit.has_example_stats());
        let caveats = [
            (true, FORMULA),
            (has_examples, EXAMPLE),
            (has_examples, PATCHES),
            (true, CRITS),
            (has(Trait::Astral), ASTRAL),
            (has(Trait::Fission), RADIATION),
        ];
        report.caveats = crate::caveat::applicable(caveats);
        report
    }
}
