//! What raises the player's drop chance in every region.

use serde::{Deserialize, Serialize};

use super::{DropRules, FarmingError};
use crate::{
    Caveat,
    amount::{Limits, decimal},
    named::named_enum,
    text::listed,
    tpt2::town::{Skill, Town},
};

named_enum! {
    /// How bonuses combine, which no source says.
    #[derive(Default)]
    Stacking is "way to combine bonuses" {
        #[default]
        Multiplied = "multiplied" "Multiplied",
        /// ×2 and ×1.5 make ×2.5.
        Added = "added" "Added",
    }
}

// Saved under these names, which must never change.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bonuses {
    /// 0 for none.
    #[serde(rename = "dyson_milestone")]
    pub dyson_milestone: u32,
    #[serde(rename = "sign")]
    pub sign: bool,
    /// How many are researched. They count only with the Sign.
    #[serde(rename = "artifacts")]
    pub artifacts: u32,
    /// The reward of Winter's first challenge.
    #[serde(rename = "winter_reward")]
    pub winter_reward: bool,
    /// How many are completed. They count only with the Winter reward.
    #[serde(rename = "challenges")]
    pub challenges: u32,
    /// How many are claimed in the laboratory; a goal with levels counts in proportion. They count
    /// only with Module Molecules.
    #[serde(rename = "goals")]
    pub goals: f64,
    #[serde(rename = "stacking")]
    pub stacking: Stacking,
    /// The multiplier as the game shows it. If entered, it replaces all the rest.
    #[serde(rename = "total")]
    pub total: Option<f64>,
}

const ONE_SOURCE: Caveat = Caveat {
    label: "bonuses: single-source",
    detail: "The size of each drop bonus comes from the wiki alone. Enter the total from the game's \
             statistics to be sure.",
};

const STACKING: Caveat = Caveat {
    label: "bonus stacking: unknown",
    detail: "No source says whether drop bonuses multiply or add, so that is a setting.",
};

impl Bonuses {
    /// The skills that count as bonuses.
    pub const SKILLS: [Skill; 2] = [Skill::Analysis, Skill::ModuleMolecules];
    pub const DYSON_MILESTONE: Limits = Limits::whole("The Dyson milestone", 0.0, 5.0);
    pub const ARTIFACTS: Limits = Limits::whole("Researched artifacts", 0.0, 999.0);
    pub const CHALLENGES: Limits = Limits::whole("Completed challenges", 0.0, 999.0);
    pub const GOALS: Limits = Limits::decimal("Claimed goals", 0.0, 999.0);
    pub const TOTAL: Limits = Limits::decimal("The total bonus", 1.0, 1e6);

    pub(super) fn check(&self) -> Result<(), FarmingError> {
        Self::DYSON_MILESTONE.check(self.dyson_milestone.into())?;
        Self::ARTIFACTS.check(self.artifacts.into())?;
        Self::CHALLENGES.check(self.challenges.into())?;
        Self::GOALS.check(self.goals)?;
        Self::TOTAL.check_if_known(self.total)?;
        Ok(())
    }

    /// Each bonus that has an effect, with its factor.
    fn factors(&self, rules: &DropRules, town: &Town) -> Vec<(&'static str, f64)> {
        let dyson = (self.dyson_milestone as usize).checked_sub(1);
        let grown = |has: bool, count: f64, each: f64| has.then_some(1.0 + count * each);
        let all = [
            ("Analysis", town.has(Skill::Analysis).then_some(rules.analysis_factor)),
            ("the Dyson milestone", dyson.map(|index| rules.dyson_factors[index])),
            ("the Sign", grown(self.sign, self.artifacts.into(), rules.per_artifact)),
            (
                "the Winter reward",
                grown(self.winter_reward, self.challenges.into(), rules.per_challenge),
            ),
            (
                "Module Molecules",
                grown(town.has(Skill::ModuleMolecules), self.goals, rules.per_goal),
            ),
        ];
        all.iter()
            .filter_map(|&(name, factor)| Some((name, factor.filter(|f| *f != 1.0)?)))
            .collect()
    }

    /// The multiplier, and a line that says what makes it up.
    pub(super) fn combined(&self, rules: &DropRules, town: &Town) -> (f64, String) {
        if let Some(total) = self.total {
            return (total, format!("Bonuses: ×{}, as you entered.", decimal(total, 3)));
        }
        let factors = self.factors(rules, town);
        let each = factors.iter().map(|(_, factor)| factor);
        let (total, how) = match self.stacking {
            Stacking::Multiplied => (each.product(), "multiplied"),
            Stacking::Added => (each.fold(1.0, |sum, factor| sum + factor - 1.0), "added"),
        };
        let part = |(name, factor): &(&str, f64)| format!("{name} (×{})", decimal(*factor, 3));
        let parts = listed(&factors.iter().map(part).collect::<Vec<_>>());
        let from = match factors.len() {
            0 => "as you have none".to_owned(),
            1 => format!("from {parts}"),
            _ => format!("from {parts}, {how}"),
        };
        (total, format!("Bonuses: ×{}, {from}.", decimal(total, 3)))
    }

    pub(super) fn caveats(&self, rules: &DropRules, town: &Town) -> &'static [Caveat] {
        let counted = if self.total.is_some() { 0 } else { self.factors(rules, town).len() };
        &[ONE_SOURCE, STACKING][..counted.min(2)]
    }
}
