//! Which unit gains most from the rerolls in hand.

use serde::{Deserialize, Serialize};

use super::{Build, Fight, reroll::MOST_PLANNED};
use crate::{
    Job, Progress, Report,
    amount::counted,
    escape_emphasis,
    utd::{Rerolls, Rules, UtdError, change, number, today::WORTH_REROLLING},
};

/// A question for the worker.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RerollUses {
    rules: Rules,
    builds: Vec<Build>,
    fight: Fight,
    rerolls: Rerolls,
}

/// All the rerolls, spent on one unit by the best stopping rule.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RerollUse {
    pub unit: String,
    /// Now, and on average after rolling.
    pub dps: [f64; 2],
    /// The most that a better trait multiplies its gold by.
    gold_factor: f64,
}

impl RerollUse {
    fn gain(&self) -> f64 {
        self.dps[1] - self.dps[0]
    }

    fn is_worth_it(&self) -> bool {
        self.dps[1] >= self.dps[0] * WORTH_REROLLING && self.gain() > 0.0
    }
}

impl Rules {
    pub fn reroll_uses(
        &self,
        builds: Vec<Build>,
        fight: &Fight,
        rerolls: &Rerolls,
    ) -> Result<RerollUses, UtdError> {
        rerolls.check()?;
        crate::utd::Trait::listed()
            .iter()
            .try_for_each(|trait_| self.trait_pity(*trait_, rerolls).map(drop))?;
        Ok(RerollUses {
            rules: self.clone(),
            builds,
            fight: fight.clone(),
            rerolls: rerolls.clone(),
        })
    }
}

struct Rating {
    question: RerollUses,
    uses: Vec<RerollUse>,
    done: usize,
}

impl Job for Rating {
    type Answer = Vec<RerollUse>;

    fn advance(&mut self) -> Progress<Self::Answer> {
        let Some(build) = self.question.builds.get(self.done) else {
            self.uses.sort_by(|a, b| {
                b.is_worth_it().cmp(&a.is_worth_it()).then(b.gain().total_cmp(&a.gain()))
            });
            return Progress::Done(std::mem::take(&mut self.uses));
        };
        self.uses.extend(self.question.on(build).ok());
        self.done += 1;
        Progress::Working(self.done as f64 / self.question.builds.len() as f64)
    }
}

impl RerollUses {
    /// The largest gain first, of those that are worth a reroll. A unit that cannot be rated is left out.
    pub fn start(&self) -> impl Job<Answer = Vec<RerollUse>> + use<> {
        Rating { question: self.clone(), uses: Vec::new(), done: 0 }
    }

    fn on(&self, build: &Build) -> Result<RerollUse, UtdError> {
        let Self { rules, fight, rerolls, .. } = self;
        let (now, (rollable, rule)) =
            (rules.output(build, fight)?.dps(), rules.rolling(build, fight, rerolls)?);
        Ok(RerollUse {
            unit: build.unit.name.clone(),
            dps: [now, rule.value],
            gold_factor: rules.dearest(build, fight, &rollable, now)?,
        })
    }

    pub fn report(&self, uses: &[RerollUse]) -> Report {
        let rolls =
            counted(self.rerolls.in_hand.unwrap_or(0).min(MOST_PLANNED), "reroll", "rerolls");
        let mut report =
            Report::new(format!("*Keep your traits.* With {rolls}, no unit gains 5% on average."));
        if let Some(best) = uses.first().filter(|best| best.is_worth_it()) {
            let (name, [now, then]) = (escape_emphasis(&best.unit), best.dps);
            report.answer = format!(
                "Spend your {rolls} on *{name}*: {} more DPS on average ({}).",
                number(best.gain()),
                change(now, then)
            );
            report.notes.push(
                "Its page says which traits to stop at. A roll replaces its trait for good."
                    .to_owned(),
            );
            report.warnings.extend((best.gold_factor > 1.0).then(|| {
                format!("That DPS takes up to {} times the gold.", number(best.gold_factor))
            }));
            report.figure("reroll-gain", "DPS gained, on average", best.gain(), number);
        }
        let row = |RerollUse { unit, dps: [now, then], .. }: &RerollUse| {
            vec![unit.clone(), number(*now), number(*then), change(*now, *then)]
        };
        report.table(
            "All of them on one unit",
            &["Unit", "DPS now", "After", "Gain"],
            uses.iter().map(row).collect(),
        );
        report.lines.push("Each unit is rated as it stands, with its own points and relics, and with the stopping rule that gives the highest mean DPS.".to_owned());
        report
    }
}
