//! Etherealization: the copies and summons that a unit's levels take, and a priority list of units.

use serde::{Deserialize, Serialize};

use super::{
    Rarity, Rules, SummonBudget, TriesNeeded, UtdError, number,
    summons::{ANY_UNIT, DISPUTED_PRICE, LEGACY_SECRET},
    table, tries_needed,
};
use crate::{
    Caveat, Report,
    amount::{AmountError, Limits, counted, grouped},
    escape_emphasis,
    odds::{Pity, Tries},
    report::UNKNOWN,
    text::listed,
};

/// A unit to raise from `level` to `target`.
// Saves and links hold these names, so they never change.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EtherealGoal {
    #[serde(rename = "name")]
    pub name: String,
    #[serde(rename = "rarity")]
    pub rarity: Rarity,
    /// `None` for a unit that the player has yet to summon.
    #[serde(rename = "level")]
    pub level: Option<u8>,
    #[serde(rename = "goal")]
    pub target: u8,
    #[serde(rename = "spare")]
    pub spare: u32,
    /// This unit's share of the summons of its rarity, in percent, if the player knows it.
    #[serde(rename = "share")]
    pub share: Option<f64>,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum EtherealError {
    #[error("Only a Secret unit goes to E7.")]
    OnlySecretsReachE7,
    #[error("The goal cannot be below the present level.")]
    TargetBelowLevel,
    #[error(transparent)]
    Amount(#[from] AmountError),
}

const DUPLICATES: Caveat = Caveat {
    label: "legacy duplicates",
    detail: "One duplicate a level comes from one site, which marks it legacy. Set your game's number under Rules.",
};
const DISPUTED_E7: Caveat = Caveat {
    label: "disputed E7",
    detail: "One site gives Secret units an E7. No calculator goes past E6, and what E7 gives is unpublished.",
};

impl EtherealGoal {
    pub const LEVEL: Limits = Limits::whole("The Ethereal level", 0.0, 7.0);
    pub const SPARE: Limits = Limits::whole("The spare copies", 0.0, 1000.0);

    /// From E0 to the highest level.
    pub fn new(rarity: Rarity) -> Self {
        let target = if rarity == Rarity::Secret { 7 } else { 6 };
        Self { name: String::new(), rarity, level: Some(0), target, spare: 0, share: None }
    }

    pub(super) fn check(&self) -> Result<(), EtherealError> {
        Self::LEVEL.check(self.target.into())?;
        Self::SPARE.check(self.spare.into())?;
        SummonBudget::SHARE.check_if_known(self.share)?;
        match self.level.unwrap_or(0) {
            level if level.max(self.target) > Self::new(self.rarity).target => {
                Err(EtherealError::OnlySecretsReachE7)
            }
            level if level > self.target => Err(EtherealError::TargetBelowLevel),
            _ => Ok(()),
        }
    }

    /// `None` if it takes any summons and its share is unknown.
    fn mean_summons(&self, pity: Pity, copies: u32) -> Option<f64> {
        let share = self.share.or((copies == 0).then_some(100.0))?;
        Some(pity.mean_for(share / 100.0, copies))
    }

    /// The units that a guide would raise first: each one's name, and why.
    pub fn guide_order() -> Vec<[String; 2]> {
        let name =
            |row: &crate::table::Row| format!("{} / {}", row.text("unit"), row.text("also_called"));
        table!("priorities").rows().map(|row| [name(row), row.get("why")]).collect()
    }
}

impl Rules {
    fn copies_missing(&self, goal: &EtherealGoal, target: u8) -> u32 {
        let fused =
            u32::from(target - goal.level.unwrap_or(0)) * self.value("duplicates-a-level") as u32;
        (fused + u32::from(goal.level.is_none())).saturating_sub(goal.spare)
    }

    pub fn etherealize(
        &self,
        goal: &EtherealGoal,
        budget: &SummonBudget,
    ) -> Result<TriesNeeded, UtdError> {
        goal.check()?;
        let (copies, target) = (self.copies_missing(goal, goal.target), goal.target);
        let mut needed = match copies {
            0 => TriesNeeded {
                tries: Tries::copies(1.0, 0),
                report: Report::new(format!("You have *all that E{target} takes*.")),
            },
            _ => self.summon(goal.rarity, copies, goal.share, budget)?,
        };
        let TriesNeeded { tries, report } = &mut needed;
        if copies > 0 {
            let summons = counted(tries.percentile(0.5), "summon", "summons");
            let odds = match goal.share {
                Some(_) => format!("That typically takes *{summons}*."),
                None => format!("For the summons, enter *its share* of {} units.", goal.rarity),
            };
            report.answer = format!(
                "E{target} takes *{}*. {odds}",
                counted(copies, "more copy", "more copies")
            );
            if goal.share.is_none() {
                // What was worked out is for any unit of the rarity, so it only bounds this one's wait.
                report.notes = vec![format!(
                    "Even if every {} were this unit, it would typically take {summons}. With a share of 25%, it is about four times that.",
                    goal.rarity
                )];
                for figure in &mut report.figures {
                    (figure.value, figure.text) = (None, UNKNOWN.to_owned());
                }
                report.lines = vec![format!(
                    "How often one {} comes among the others is unpublished.",
                    goal.rarity
                )];
                report.caveats.retain(|caveat| *caveat != ANY_UNIT);
                *tries = Tries::copies(1.0, 0);
            }
        }
        report.figures.retain(|figure| figure.name != "p99-summons");
        report.figure("missing-copies", "Copies missing", f64::from(copies), grouped);
        report.figures.rotate_right(1);
        let pity = self.summon_pity(goal.rarity, budget)?;
        let row = |level: u8| {
            let gives = match level {
                0 => "The unit".to_owned(),
                1 | 3 | 5 => format!("{} stat points", self.value("points-an-odd-ethereal")),
                7 => "Unpublished".to_owned(),
                _ => "A stronger passive".to_owned(),
            };
            let copies = self.copies_missing(goal, level);
            let mean = goal.mean_summons(pity, copies).map_or(UNKNOWN.to_owned(), number);
            vec![format!("E{level}"), gives, grouped(copies), mean]
        };
        let levels = goal.level.map_or(0, |level| level + 1)..=target;
        report.table_with_text(
            "Level by level",
            2,
            &["Level", "Gives", "Copies missing", "Mean summons"],
            levels.map(row).collect(),
        );
        report.add_caveat_if(true, DUPLICATES);
        report.add_caveat_if(target == 7, DISPUTED_E7);
        Ok(needed)
    }

    /// When each goal is reached on average, if the player summons for them one after another.
    pub fn ethereal_plan(
        &self,
        goals: &[EtherealGoal],
        budget: &SummonBudget,
    ) -> Result<Report, UtdError> {
        let (mut summons, mut rows, mut is_pity_used) = (Some(0.0), Vec::new(), [false; 5]);
        let gems = |summons: Option<f64>| summons.map(|summons| self.gems_in_tens(summons));
        let days = |summons| tries_needed::days(gems(summons)?, budget.gems, budget.gems_a_day);
        let mut without_share = Vec::new();
        for goal in goals {
            goal.check()?;
            let (copies, mut pity) =
                (self.copies_missing(goal, goal.target), self.summon_pity(goal.rarity, budget)?);
            // The current pity counter helps only the first goal of its rarity.
            if is_pity_used[goal.rarity as usize] {
                pity.failures = 0;
            }
            is_pity_used[goal.rarity as usize] |= copies > 0;
            let mean = goal.mean_summons(pity, copies);
            without_share.extend(mean.is_none().then(|| escape_emphasis(&goal.name)));
            summons = summons.zip(mean).map(|(so_far, mean)| so_far + mean);
            let day = days(summons).map_or(UNKNOWN.to_owned(), grouped);
            rows.push(vec![
                format!("{}, E{}", goal.name, goal.target),
                grouped(copies),
                mean.map_or(UNKNOWN.to_owned(), number),
                gems(summons).map_or(UNKNOWN.to_owned(), number),
                day,
            ]);
        }
        let next = goals.iter().find(|goal| self.copies_missing(goal, goal.target) > 0);
        let mut report = Report::new(match next {
            Some(next) => {
                let total = match summons {
                    Some(summons) => {
                        format!("The whole list takes {} summons on average.", number(summons))
                    }
                    None => format!(
                        "For the whole list's summons, enter the share of {}.",
                        listed(&without_share)
                    ),
                };
                format!("Chase *{}* next. {total}", escape_emphasis(&next.name))
            }
            None => "You have *every copy* that this list takes.".to_owned(),
        });
        report.figure("list-summons", "Summons on average", summons, number);
        report.figure("list-gems", "Gems on average", gems(summons), number);
        report.figure("list-days", "Days", days(summons), grouped);
        report.table(
            "In order",
            &["Unit", "Copies missing", "Mean summons", "Gems so far", "Day"],
            rows,
        );
        report.lines.push("Each unit is chased alone, in order. Copies of later ones that come on the way would shorten this.".to_owned());
        report.add_caveat_if(goals.iter().any(|goal| goal.rarity == Rarity::Secret), LEGACY_SECRET);
        report.add_caveat_if(
            goals.iter().any(|goal| self.summon_limit(goal.rarity, budget).is_none()),
            tries_needed::NO_PITY,
        );
        report.add_caveat_if(goals.iter().any(|goal| goal.target == 7), DISPUTED_E7);
        report.caveats.extend([DUPLICATES, DISPUTED_PRICE]);
        Ok(report)
    }
}
