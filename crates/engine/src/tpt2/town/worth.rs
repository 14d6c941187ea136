//! What a skill of the mine, the shipyard or the museum does to a figure in the player's game.

use super::{Building, Skill, Town, TownError, constant};
use crate::{
    Caveat, Named, Report,
    amount::Limits,
    report::time,
    text::listed,
    tpt2::{Element, lab::amount},
};

const ONE_SOURCE: Caveat = Caveat {
    label: "single-source",
    detail: "This is the skill as the wiki gave it in January 2021.",
};
const ADDED: Caveat = Caveat {
    label: "tiers add up: assumed",
    detail: "No source says whether the tiers add up or compound, so both are shown.",
};

/// The figure that a skill acts on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BaseFigure {
    pub label: &'static str,
    pub limits: Limits,
    /// The value that the field starts with.
    pub example: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct SkillWorth {
    /// One of [`Self::SKILLS`].
    pub skill: Skill,
    /// See [`Self::base`].
    pub base: f64,
    /// The number of upgrades to the drill's power and fuel use together.
    pub upgrades: f64,
    /// The tier of each of [`Self::stones`], or 0 for none.
    pub stones: Vec<f64>,
}

impl SkillWorth {
    pub const SKILLS: [Skill; 11] = [
        Skill::DeepMining,
        Skill::CollapsingTunnels,
        Skill::OfflineMining,
        Skill::TankExpansion,
        Skill::AdvancedDrill,
        Skill::SturdyDecks,
        Skill::PreciousFreight,
        Skill::FasterResearch,
        Skill::StatisticsBoost,
        Skill::PowerPrism,
        Skill::AchievementBoost,
    ];
    pub const UPGRADES: Limits = Limits::whole("The number of upgrades", 0.0, 1e6);
    pub const STONE: Limits = Limits::whole("A stone's tier", 0.0, 1000.0);

    /// The elements of a set of power stones.
    pub fn stones() -> Vec<Element> {
        Element::all().iter().copied().filter(|element| *element != Element::Neutral).collect()
    }

    pub fn base(skill: Skill) -> BaseFigure {
        let any = Limits::decimal("The figure", 0.0, 1e300);
        let (label, limits, example) = match skill {
            Skill::DeepMining => ("Reward", any, 1000.0),
            Skill::CollapsingTunnels => ("Hours", Limits::decimal("The hours", 0.0, 1e6), 24.0),
            Skill::OfflineMining => ("Shards an hour, online", any, 1000.0),
            Skill::TankExpansion => ("Tank", any, 100.0),
            Skill::AdvancedDrill => ("Drill power", any, 100.0),
            Skill::SturdyDecks => {
                ("Loss to weather, %", Limits::decimal("The loss", 0.0, 100.0).in_percent(), 50.0)
            }
            Skill::PreciousFreight => {
                ("Shipment bonus, ×", Limits::decimal("The bonus", 1.0, 1e300), 100.0)
            }
            Skill::FasterResearch => {
                ("Minutes of research", Limits::decimal("The minutes", 0.0, 1e9), 60.0)
            }
            _ => ("Bonus, %", any.in_percent(), 10.0),
        };
        BaseFigure { label, limits, example }
    }

    /// It answers as if the player had the skill, so that they can judge it before they buy.
    pub fn report(&self, town: &Town) -> Result<Report, TownError> {
        town.check()?;
        let mut report = match self.skill {
            Skill::PowerPrism => self.prism()?,
            Skill::FasterResearch => self.research(town)?,
            _ => self.plain(town)?,
        };
        report.lines.insert(0, self.skill.effect().to_owned());
        report.caveats.push(ONE_SOURCE);
        Ok(report)
    }

    fn checked_base(&self) -> Result<f64, TownError> {
        Ok(Self::base(self.skill).limits.check(self.base)?)
    }

    fn plain(&self, town: &Town) -> Result<Report, TownError> {
        let (skill, base) = (self.skill, self.checked_base()?);
        let size = || town.tier(skill.building()).map(|tier| skill.size_at(tier));
        let times = |key| Some(base * constant(key));
        // In the words, the first `{}` is the base and the second the result.
        let (without, with, words) = match skill {
            Skill::DeepMining => (base, times("deep_mining_factor"), "a reward of {} becomes *{}*"),
            Skill::CollapsingTunnels => {
                (0.0, size().map(|speed| base * speed), "{} h dig *{} m*, online or not")
            }
            Skill::OfflineMining => {
                (0.0, times("offline_mining_factor"), "{} shards an hour online give *{}* offline")
            }
            Skill::TankExpansion => {
                let added = Self::UPGRADES.check(self.upgrades)? * constant("tank_per_upgrade");
                (base, Some(base + added), "a tank of {} becomes *{}*")
            }
            Skill::AdvancedDrill => {
                let with = size().map(|percent| base * (100.0 + percent) / 100.0);
                (base, with, "a drill power of {} becomes *{}*")
            }
            Skill::SturdyDecks => {
                (base, times("sturdy_decks_factor"), "a loss of {}% to bad weather becomes *{}%*")
            }
            Skill::PreciousFreight => {
                let with = base.powf(constant("precious_freight_exponent"));
                (1.0, Some(with), "a shipment bonus of ×{} gives *×{}* gems")
            }
            Skill::StatisticsBoost => {
                (base, times("statistics_boost_factor"), "a bonus of {}% becomes *{}%*")
            }
            Skill::AchievementBoost => {
                (base, times("achievement_boost_factor"), "a bonus of {}% becomes *{}%*")
            }
            _ => return Err(TownError::NoWorth(skill)),
        };
        let mut report =
            self.report_of(with.map(|with| {
                words.replacen("{}", &amount(base), 1).replacen("{}", &amount(with), 1)
            }));
        report.figure("without-skill", "Without it", without, amount);
        report.figure("with-skill", "With it", with, amount);
        report.lines.extend(skill.at_tier(town));
        if skill == Skill::AdvancedDrill {
            let compounded = compounded(skill, town, 1.0).map(|factor| base * factor);
            report.figure("if-compounded", "If tiers compound", compounded, amount);
            report.caveats.push(ADDED);
        }
        Ok(report)
    }

    fn research(&self, town: &Town) -> Result<Report, TownError> {
        let (skill, boost) = (self.skill, town.boost(Building::Museum));
        let without = self.checked_base()? * 60.0 / boost;
        let percent = town.tier(Building::Museum).map(|tier| skill.size_at(tier));
        let with = percent.map(|percent| without * (100.0 - percent) / 100.0);
        let words = |_| format!("research of {} takes *{}*", time(Some(without)), time(with));
        let mut report = self.report_of(with.map(words));
        report.time("without-skill", "Without it", Some(without));
        report.time("with-skill", "With it", with);
        let compounded = compounded(skill, town, -1.0).map(|factor| without * factor);
        report.time("if-compounded", "If tiers compound", compounded);
        let boosted = || format!("Each time is after your museum's boost of ×{}.", amount(boost));
        report.notes.extend((boost > 1.0).then(boosted));
        report.lines.extend(skill.at_tier(town));
        report.caveats.push(ADDED);
        Ok(report)
    }

    fn prism(&self) -> Result<Report, TownError> {
        let elements = Self::stones();
        if self.stones.len() != elements.len() {
            return Err(TownError::NotASet(elements.len()));
        }
        self.stones.iter().try_for_each(|tier| Self::STONE.check(*tier).map(drop))?;
        let lowest = self.stones.iter().copied().fold(f64::MAX, f64::min);
        let weakest = elements.iter().zip(&self.stones).filter(|(_, tier)| **tier == lowest);
        let weakest: Vec<String> = weakest.map(|(element, _)| element.name().to_owned()).collect();
        let is_whole = lowest > 0.0;
        let mut report = self.report_of(Some(match is_whole {
            true => format!("this set boosts Neutral at *tier {}*", amount(lowest)),
            false => "a set gives *nothing* until it has every element".to_owned(),
        }));
        report.notes.push(match (weakest.len() == elements.len(), is_whole) {
            (true, true) => "Every stone must rise for it to improve.".to_owned(),
            (true, false) => "Enter the tier of each stone.".to_owned(),
            (false, true) => format!("To improve it, raise {}.", listed(&weakest)),
            (false, false) => format!("It lacks {}.", listed(&weakest)),
        });
        report.figure("with-skill", "Tier of the boost", lowest, amount);
        report.lines.push("Each full set counts. What a tier gives is unpublished.".to_owned());
        Ok(report)
    }

    /// `None` stands for an outcome that waits for the building's tier.
    fn report_of(&self, outcome: Option<String>) -> Report {
        let (skill, building) = (self.skill, self.skill.building());
        Report::new(match outcome {
            Some(outcome) => format!("With {skill}, {outcome}."),
            None => {
                format!("What {skill} gives is *unknown* until you enter your {building} tier.")
            }
        })
    }
}

/// The factor if each tier multiplies the one before. `sign` is -1 for a skill that lowers.
fn compounded(skill: Skill, town: &Town, sign: f64) -> Option<f64> {
    let each = 1.0 + sign * skill.size_at(1) / 100.0;
    town.tier(skill.building()).map(|tier| each.powi(tier.into()))
}
