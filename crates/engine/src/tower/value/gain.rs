//! What a change is worth, as it is shown.

use serde::{Deserialize, Serialize};

use super::{Aim, Lineup, Measure, Model, Score, Stat};
use crate::{
    Named,
    amount::decimal,
    caveat::distinct,
    text::listed,
    tower::{Account, Effect, Module, suffixes},
};

/// A smaller change is not worth a word.
const NOTICEABLE: f64 = 0.0005;
/// Nor is a smaller gain in what the player does not aim for.
const NOTICEABLE_ASIDE: f64 = 0.01;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Certainty {
    Exact,
    /// Some gains need stats that are blank, and are left out.
    AtLeast,
    /// So do some losses, so the ratio says nothing.
    Unknown,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Gain {
    /// For the aim: after the change, over before it.
    pub ratio: f64,
    pub certainty: Certainty,
    /// What to enter to make it exact.
    pub lacks: Vec<Stat>,
    /// The same for each measure of the aim, and for each other that changes or may fall.
    pub measures: Vec<MeasureGain>,
    /// The effects with no public formula that it has less of, and more of.
    pub gives_up: Vec<String>,
    pub adds: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct MeasureGain {
    pub measure: Measure,
    pub is_aim: bool,
    pub ratio: f64,
    pub certainty: Certainty,
}

/// `×2.1` from twice, and else `+20.6%` or `−3%`.
pub fn ratio_text(ratio: f64) -> String {
    match ratio {
        1000.0.. => format!("×{}", suffixes().suffixed(ratio)),
        2.0.. => format!("×{}", decimal(ratio, if ratio < 10.0 { 2 } else { 1 })),
        1.0.. => format!("+{}%", decimal(100.0 * (ratio - 1.0), if ratio < 1.001 { 2 } else { 1 })),
        _ => format!("−{}%", decimal(100.0 * (1.0 - ratio), if ratio > 0.999 { 2 } else { 1 })),
    }
}

impl MeasureGain {
    fn changes(&self) -> bool {
        (self.ratio - 1.0).abs() >= NOTICEABLE || self.certainty == Certainty::Unknown
    }

    fn may_fall(&self) -> bool {
        self.ratio < 1.0 || self.certainty == Certainty::Unknown
    }

    fn text(&self) -> String {
        let (ratio, measure) = (ratio_text(self.ratio), self.measure.slug());
        match self.certainty {
            Certainty::Exact => format!("{ratio} {measure}"),
            Certainty::AtLeast => format!("{ratio} {measure} or better"),
            Certainty::Unknown => format!("an unknown change to {measure}"),
        }
    }
}

impl Gain {
    /// Whether it is sure to raise the aim.
    pub fn is_gain(&self) -> bool {
        self.certainty != Certainty::Unknown && self.ratio >= 1.0 + NOTICEABLE
    }

    /// Whether nothing can be said of it until more stats are entered.
    pub fn is_waiting(&self) -> bool {
        self.certainty != Certainty::Exact && !self.is_gain()
    }

    fn texts(&self, is_wanted: impl Fn(&MeasureGain) -> bool) -> Vec<String> {
        let measures = self.measures.iter().filter(|one| one.changes() && is_wanted(one));
        measures.map(MeasureGain::text).collect()
    }

    /// The worst of its side effects in a few words, to follow "but".
    pub fn downside(&self) -> Option<String> {
        let mut falls = self.measures.iter().filter(|one| !one.is_aim && one.may_fall());
        let fall = falls.next().map(|one| match one.certainty {
            Certainty::Unknown => format!("{} may fall", one.measure.slug()),
            _ => one.text(),
        });
        fall.or_else(|| Some(format!("you lose {}", self.gives_up.first()?)))
    }

    /// For the aim, as in `×2.1 damage and +4% coins`.
    pub fn text(&self) -> String {
        match self.texts(|one| one.is_aim) {
            _ if self.is_waiting() => "not known yet".to_owned(),
            texts if texts.is_empty() && self.gives_up.len() + self.adds.len() > 0 => {
                "not valued".to_owned()
            }
            texts if texts.is_empty() => "no change".to_owned(),
            texts => listed(&texts),
        }
    }

    /// All else that a player should know before making the change, as sentences.
    pub fn side_effects(&self) -> Vec<String> {
        let sentence = |start: &str, items: &[String], end: &str| {
            (!items.is_empty()).then(|| format!("{start} {}{end}.", listed(items)))
        };
        let unvalued = ", which no public formula values";
        let is_unknown = |one: &MeasureGain| !one.is_aim && one.certainty == Certainty::Unknown;
        let is_notable = |one: &MeasureGain| {
            !one.is_aim && !is_unknown(one) && !(1.0..1.0 + NOTICEABLE_ASIDE).contains(&one.ratio)
        };
        let unknown = self.measures.iter().filter(|one| is_unknown(one));
        let unknown = Vec::from_iter(unknown.map(|one| one.measure.slug().to_owned()));
        let sentences = [
            sentence("Beside your aim, it means", &self.texts(is_notable), ""),
            sentence(
                "It may lower your",
                &unknown,
                ": tick that as an aim to be asked for the stats",
            ),
            sentence("It gives up", &self.gives_up, unvalued),
            sentence("It adds", &self.adds, unvalued),
        ];
        sentences.into_iter().flatten().collect()
    }
}

impl Model {
    /// What another account has equipped, with its levels and labs, over what this one has.
    pub fn gain_of(&self, aim: &Aim, other: &Account) -> Gain {
        self.gain(aim, &Self::unchecked(other, self.sheet.mode).lineup())
    }

    /// Against what is equipped.
    pub(in crate::tower) fn gain(&self, aim: &Aim, lineup: &Lineup) -> Gain {
        self.gain_between(aim, &self.lineup(), lineup)
    }

    pub(in crate::tower) fn gain_between(
        &self,
        aim: &Aim,
        before: &Lineup,
        after: &Lineup,
    ) -> Gain {
        let (mut measures, mut lacks) = (Vec::new(), Vec::new());
        for &measure in Measure::all() {
            let [from, to] = [before, after].map(|lineup| self.score(&measure.into(), lineup));
            // What the start leaves out could be anything more, so it is no floor for the change.
            let of_start = if from.certainty == Certainty::Exact {
                from.certainty
            } else {
                Certainty::Unknown
            };
            let (ratio, is_aim) = (to.ratio / from.ratio, aim.has(measure));
            let gain =
                MeasureGain { measure, is_aim, ratio, certainty: to.certainty.max(of_start) };
            measures.extend((is_aim || gain.changes()).then_some(gain));
            lacks.extend(
                [from, to].into_iter().filter(|_| is_aim).flat_map(|score| self.to_ask(score)),
            );
        }
        let of_aim = || measures.iter().filter(|one| one.is_aim);
        Gain {
            ratio: of_aim().map(|one| one.ratio).product(),
            certainty: of_aim().map(|one| one.certainty).max().unwrap_or(Certainty::Exact),
            lacks: distinct(lacks),
            gives_up: unvalued_surplus(before, after),
            adds: unvalued_surplus(after, before),
            measures,
        }
    }

    pub(in crate::tower) fn to_ask(&self, score: Score) -> Vec<Stat> {
        // Any share stands for them all.
        let one_share = |stat| if Stat::SHARES.contains(&stat) { Stat::SHARES[0] } else { stat };
        distinct(score.lacks.stats().map(one_share).flat_map(|stat| self.sheet.to_ask(stat)))
    }
}

/// The effects with no formula that one lineup has more of than another.
fn unvalued_surplus(more: &Lineup, less: &Lineup) -> Vec<String> {
    let strength = |lineup: &Lineup, module: Module| {
        lineup.filled().find(|one| one.module == Some(module)).and_then(|one| one.unique_rarity)
    };
    let modules = more.filled().filter(|one| one.unique.is_none()).filter_map(|one| one.module);
    let uniques = modules.filter(|module| strength(more, *module) > strength(less, *module));
    let is_more = |effect: &Effect| more.amount(*effect).abs() > less.amount(*effect).abs();
    let effects = more.filled().flat_map(|one| &one.subs).map(|(effect, _)| *effect);
    let effects = effects.filter(|effect| !effect.is_valued()).filter(is_more);
    let unique = |module: Module| match strength(less, module) {
        Some(_) => format!("some of {module}'s unique effect"),
        None => format!("{module}'s unique effect"),
    };
    distinct(uniques.map(unique).chain(effects.map(|effect| effect.to_string())))
}
