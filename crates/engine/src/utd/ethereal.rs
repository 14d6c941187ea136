//! Etherealization: the copies and summons that a unit's levels take, and whose to chase first.

use serde::{Deserialize, Serialize};

use super::{
    Chase, Rarity, Refusal, Rules, Summoner, chase, number,
    summons::{ANY_UNIT, DISPUTED_PRICE, LEGACY_SECRET},
    table,
    unit::plain,
};
use crate::{
    Caveat, Report,
    amount::{Limits, counted, grouped},
    odds::{Pity, Tries},
    report::UNKNOWN,
};

// Saves and links hold these names, so they never change.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fusion {
    #[serde(rename = "name")]
    pub name: String,
    #[serde(rename = "rarity")]
    pub rarity: Rarity,
    /// `None` for a unit that the player has yet to summon.
    #[serde(rename = "level")]
    pub level: Option<u8>,
    #[serde(rename = "goal")]
    pub goal: u8,
    #[serde(rename = "spare")]
    pub spare: u32,
    /// Its percentage of its rarity's summons, if the player knows it.
    #[serde(rename = "share")]
    pub share: Option<f64>,
}

const DUPLICATES: Caveat = Caveat {
    label: "legacy duplicates",
    detail: "One duplicate a level comes from one site, which marks it legacy. Set your game's number under Rules.",
};
const SEVENTH: Caveat = Caveat {
    label: "disputed E7",
    detail: "One site gives Secret units an E7. No calculator goes past E6, and what E7 gives is unpublished.",
};

impl Fusion {
    pub const LEVEL: Limits = Limits::whole("The Ethereal level", 0.0, 7.0);
    pub const SPARE: Limits = Limits::whole("The spare copies", 0.0, 1000.0);

    /// From E0 to the highest level.
    pub fn new(rarity: Rarity) -> Self {
        let goal = if rarity == Rarity::Secret { 7 } else { 6 };
        Self { name: String::new(), rarity, level: Some(0), goal, spare: 0, share: None }
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        Self::LEVEL.check(self.goal.into())?;
        Self::SPARE.check(self.spare.into())?;
        Summoner::SHARE.check_if_known(self.share)?;
        match self.level.unwrap_or(0) {
            level if level.max(self.goal) > Self::new(self.rarity).goal => {
                Err(Refusal::OnlySecrets)
            }
            level if level > self.goal => Err(Refusal::GoalBelow),
            _ => Ok(()),
        }
    }

    /// The units that a guide would raise first: each one's name, and why.
    pub fn advised() -> Vec<[String; 2]> {
        let name =
            |row: &crate::table::Row| format!("{} / {}", row.text("unit"), row.text("also_called"));
        table!("priorities").rows().map(|row| [name(row), row.get("why")]).collect()
    }
}

impl Rules {
    fn copies_missing(&self, fusion: &Fusion, goal: u8) -> u32 {
        let fused =
            u32::from(goal - fusion.level.unwrap_or(0)) * self.value("duplicates-a-level") as u32;
        (fused + u32::from(fusion.level.is_none())).saturating_sub(fusion.spare)
    }

    pub fn etherealize(&self, fusion: &Fusion, summoner: &Summoner) -> Result<Chase, Refusal> {
        fusion.check()?;
        let (copies, goal) = (self.copies_missing(fusion, fusion.goal), fusion.goal);
        let mut chase = match copies {
            0 => Chase {
                tries: Tries::copies(1.0, 0),
                report: Report::new(format!("You have *all that E{goal} takes*.")),
            },
            _ => self.summon(fusion.rarity, copies, fusion.share, summoner)?,
        };
        let Chase { tries, report } = &mut chase;
        if copies > 0 {
            let summons = counted(tries.percentile(0.5), "summon", "summons");
            let odds = match fusion.share {
                Some(_) => format!("Even odds within *{summons}*."),
                None => format!(
                    "If every {} were one, even odds would take *{summons}*.",
                    fusion.rarity
                ),
            };
            report.answer =
                format!("E{goal} takes *{}*. {odds}", counted(copies, "more copy", "more copies"));
            report.add_caveat_if(fusion.share.is_none(), ANY_UNIT);
        }
        report.figures.retain(|figure| figure.name != "p99-summons");
        report.figure("missing-copies", "Copies missing", f64::from(copies), grouped);
        report.figures.rotate_right(1);
        let (pity, share) =
            (self.summon_pity(fusion.rarity, summoner)?, fusion.share.unwrap_or(100.0) / 100.0);
        let row = |level: u8| {
            let gives = match level {
                0 => "The unit".to_owned(),
                1 | 3 | 5 => format!("{} stat points", self.value("points-an-odd-ethereal")),
                7 => "Unpublished".to_owned(),
                _ => "A stronger passive".to_owned(),
            };
            let copies = self.copies_missing(fusion, level);
            vec![format!("E{level}"), gives, grouped(copies), number(pity.mean_for(share, copies))]
        };
        let levels = fusion.level.map_or(0, |level| level + 1)..=goal;
        report.table_with_text(
            "Level by level",
            2,
            &["Level", "Gives", "Copies missing", "Mean summons"],
            levels.map(row).collect(),
        );
        report.add_caveat_if(true, DUPLICATES);
        report.add_caveat_if(goal == 7, SEVENTH);
        Ok(chase)
    }

    /// When each is done on average, if they are chased one after another.
    pub fn fusion_plan(&self, fusions: &[Fusion], summoner: &Summoner) -> Result<Report, Refusal> {
        let (mut summons, mut rows, mut is_spent) = (0.0, Vec::new(), [false; 5]);
        let days =
            |summons| chase::days(self.gems_in_tens(summons), summoner.gems, summoner.gems_a_day);
        for fusion in fusions {
            fusion.check()?;
            let (copies, mut pity) = (
                self.copies_missing(fusion, fusion.goal),
                self.summon_pity(fusion.rarity, summoner)?,
            );
            // The present pity helps only the first that is chased.
            if is_spent[fusion.rarity as usize] {
                pity = Pity { failures: 0, ..pity };
            }
            is_spent[fusion.rarity as usize] |= copies > 0;
            let own = pity.mean_for(fusion.share.unwrap_or(100.0) / 100.0, copies);
            summons += own;
            let day = days(summons).map_or(UNKNOWN.to_owned(), grouped);
            rows.push(vec![
                format!("{}, E{}", fusion.name, fusion.goal),
                grouped(copies),
                number(own),
                number(self.gems_in_tens(summons)),
                day,
            ]);
        }
        let next = fusions.iter().find(|own| self.copies_missing(own, own.goal) > 0);
        let mut report = Report::new(match next {
            Some(next) => format!(
                "Chase *{}* next. The whole list takes {} summons on average.",
                plain(&next.name),
                number(summons)
            ),
            None => "You have *every copy* that this list takes.".to_owned(),
        });
        report.figure("list-summons", "Summons, mean", summons, number);
        report.figure("list-gems", "Gems, mean", self.gems_in_tens(summons), number);
        report.figure("list-days", "Days", days(summons), grouped);
        report.table(
            "In order",
            &["Unit", "Copies missing", "Mean summons", "Gems so far", "Day"],
            rows,
        );
        report.lines.push("Each unit is chased alone, in order. Copies of later ones that come on the way would shorten this.".to_owned());
        report.add_caveat_if(fusions.iter().any(|own| own.share.is_none()), ANY_UNIT);
        report.add_caveat_if(fusions.iter().any(|own| own.rarity == Rarity::Secret), LEGACY_SECRET);
        report.add_caveat_if(
            fusions.iter().any(|own| self.summon_limit(own.rarity, summoner).is_none()),
            chase::NO_PITY,
        );
        report.add_caveat_if(fusions.iter().any(|own| own.goal == 7), SEVENTH);
        report.caveats.extend([DUPLICATES, DISPUTED_PRICE]);
        Ok(report)
    }
}
