//! Relics: what one can be, and what it gives.

mod error;
mod import;
mod search;
mod set;
mod sheet;
mod spelling;
mod stat;
mod upgrade;

use std::{fmt, str::FromStr};

pub use error::{RelicError, RelicRowError, RelicSheetError};
pub use import::RelicImport;
pub(super) use search::SearchJob;
pub use search::{Outfit, RelicAdvice, RelicSearch};
use serde::{Deserialize, Serialize};
pub use set::Set;
pub(super) use set::{Perks, SetEffect};
pub use sheet::RelicSheet;
pub use stat::Stat;
pub(super) use stat::{Bonus, StatRule};
pub use upgrade::UpgradeError;

use super::Rules;
use crate::{Named, amount::Limits, named::named_enum, text::excerpt};

named_enum! {
    Slot is "slot" {
        Accessory = "accessory" "Accessory",
        Top = "top" "Top",
        Bottom = "bottom" "Bottom",
    }
}

impl Slot {
    pub(super) fn with_article(self) -> String {
        format!("{} {self}", if self == Self::Accessory { "an" } else { "a" })
    }
}

/// Saved and put in addresses as `top:sun-god:damage:15:1:spa:3:crit-rate:5`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Relic {
    pub slot: Slot,
    pub set: Set,
    pub main: Stat,
    pub level: u8,
    pub stars: u8,
    /// Percentages as the game shows them, stars included, in the order of [`Stat::SUBS`]. 0 for none.
    subs: [f64; 6],
}

/// A relic with its main stat and sub-stats added up, for searches.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Piece {
    pub slot: Slot,
    pub set: Set,
    pub main: Stat,
    pub stats: Bonus,
}

const TOP_LEVEL: u8 = 15;
const MOST_SUBS: usize = 5;
const UPGRADES: u32 = 5;
/// A fraction of a roll, so that a sub-stat which the game has rounded up does not count as one more.
const TOLERANCE: f64 = 0.05;

impl Relic {
    pub const LEVEL: Limits = Limits::whole("The relic's level", 1.0, TOP_LEVEL as f64);
    const STARS: Limits = Limits::whole("The relic's stars", 1.0, 3.0);
    pub const SUB: Limits = Limits::decimal("A sub-stat's percentage", 0.5, 900.0).in_percent();
    pub const UPGRADES: Limits = Limits::whole("The upgrades left", 0.0, UPGRADES as f64);

    /// At the highest level, with one star and no sub-stats.
    pub fn new(slot: Slot, set: Set, main: Stat) -> Self {
        Self { slot, set, main, level: TOP_LEVEL, stars: 1, subs: [0.0; 6] }
    }

    pub fn sub(&self, stat: Stat) -> Option<f64> {
        self.subs.get(stat as usize).copied().filter(|percent| *percent > 0.0)
    }

    pub fn set_sub(&mut self, stat: Stat, percent: Option<f64>) -> Result<(), RelicError> {
        let sub = self.subs.get_mut(stat as usize).ok_or(RelicError::NotASubStat(stat))?;
        let percent = percent.map(|percent| Self::SUB.check(percent)).transpose()?;
        *sub = (percent.unwrap_or(0.0) * 100.0).round() / 100.0;
        Ok(())
    }

    fn subs(&self) -> impl Iterator<Item = (Stat, f64)> {
        Stat::SUBS.into_iter().filter_map(|stat| Some((stat, self.sub(stat)?)))
    }

    /// Checks only what holds under any rules, so that a game patch cannot make a save unreadable.
    pub(super) fn check(&self) -> Result<(), RelicError> {
        Self::LEVEL.check(self.level.into())?;
        Self::STARS.check(self.stars.into())?;
        match self.subs().count() > MOST_SUBS {
            true => Err(RelicError::TooManySubStats),
            false => Ok(()),
        }
    }

    pub fn can_level(&self) -> bool {
        self.level < TOP_LEVEL
    }

    /// `Sun God Top`.
    pub fn title(&self) -> String {
        format!("{} {}", self.set, self.slot)
    }

    pub(super) fn has_few_subs(&self) -> bool {
        self.subs().count() <= 3
    }

    /// Short warnings that apply whoever wears it.
    pub fn warnings(&self) -> Vec<&'static str> {
        let warnings = [
            (self.has_few_subs(), "few sub-stats"),
            (self.sub(self.main).is_some(), "a sub-stat repeats the main stat"),
        ];
        warnings.into_iter().filter_map(|(applies, text)| applies.then_some(text)).collect()
    }
}

impl fmt::Display for Relic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { slot, set, main, level, stars, .. } = self;
        write!(f, "{}:{}:{}:{level}:{stars}", slot.slug(), set.slug(), main.slug())?;
        self.subs().try_for_each(|(stat, percent)| write!(f, ":{}:{percent}", stat.slug()))
    }
}

impl FromStr for Relic {
    type Err = RelicError;

    fn from_str(text: &str) -> Result<Self, RelicError> {
        let malformed = || RelicError::Malformed(excerpt(text));
        let parts: Vec<&str> = text.split(':').map(str::trim).take(20).collect();
        let [slot, set, main, level, stars, subs @ ..] = &parts[..] else {
            return Err(malformed());
        };
        let read = |text: &str, limits| super::suffixes().read(text, limits);
        let mut relic = Self::new(slot.parse()?, set.parse()?, main.parse()?);
        (relic.level, relic.stars) =
            (read(level, Self::LEVEL)? as u8, read(stars, Self::STARS)? as u8);
        for sub in subs.chunks(2) {
            let [stat, percent] = sub else { return Err(malformed()) };
            let stat: Stat = stat.parse()?;
            if relic.sub(stat).is_some() {
                return Err(RelicError::RepeatedSubStat(stat));
            }
            relic.set_sub(stat, Some(read(percent, Self::SUB)?))?;
        }
        relic.check().map(|()| relic)
    }
}

impl TryFrom<String> for Relic {
    type Error = RelicError;

    fn try_from(text: String) -> Result<Self, RelicError> {
        text.parse()
    }
}

impl From<Relic> for String {
    fn from(relic: Relic) -> Self {
        relic.to_string()
    }
}

impl Rules {
    /// Refuses one that the game cannot make.
    pub fn check_relic(&self, relic: &Relic) -> Result<(), RelicError> {
        relic.check()?;
        let allowed = self.main_stats(relic.slot);
        if !allowed.contains(&relic.main) {
            return Err(RelicError::WrongMain { slot: relic.slot, main: relic.main, allowed });
        }
        for (stat, percent) in relic.subs() {
            let rolls = self.rolls(relic, stat);
            if rolls > 1 + UPGRADES {
                return Err(RelicError::SubStatTooHigh { stat, percent, rolls });
            }
        }
        for (stat, percent) in relic.subs() {
            // Twice the tolerance, as a typed figure stays when the stars go up.
            let is_over = |roll: &f64| percent < roll * (1.0 - 2.0 * TOLERANCE);
            if let Some(roll) = self.roll(stat, relic.stars).filter(is_over) {
                return Err(RelicError::SubStatTooLow { stat, percent, roll });
            }
        }
        match self.upgrades_used(relic) {
            used if used > UPGRADES => Err(RelicError::TooManyUpgrades(used)),
            _ => Ok(()),
        }
    }

    /// The fewest rolls that give this sub-stat its value.
    pub fn rolls(&self, relic: &Relic, stat: Stat) -> u32 {
        let rolls = relic.sub(stat).zip(self.roll(stat, relic.stars));
        rolls.map_or(0, |(percent, roll)| (percent / roll - TOLERANCE).ceil().max(1.0) as u32)
    }

    pub fn set_rolls(&self, relic: &mut Relic, stat: Stat, rolls: u32) -> Result<(), RelicError> {
        let roll = self.roll(stat, relic.stars).ok_or(RelicError::NotASubStat(stat))?;
        relic.set_sub(stat, (rolls > 0).then(|| roll * f64::from(rolls)))
    }

    /// Rescales each sub-stat that is a whole number of rolls. Any other was typed from the game, and stays.
    pub fn set_stars(&self, relic: &mut Relic, stars: u8) -> Result<(), RelicError> {
        let before = Relic { stars: std::mem::replace(&mut relic.stars, stars), ..relic.clone() };
        for (stat, percent) in before.subs() {
            let rolls = self.rolls(&before, stat);
            if self
                .roll(stat, before.stars)
                .is_some_and(|roll| (roll * f64::from(rolls) - percent).abs() < 0.006)
            {
                self.set_rolls(relic, stat, rolls)?;
            }
        }
        Ok(())
    }

    fn upgrades_used(&self, relic: &Relic) -> u32 {
        relic.subs().map(|(stat, _)| self.rolls(relic, stat) - 1).sum()
    }

    fn main_value(&self, relic: &Relic) -> f64 {
        self.cap(relic.main) * f64::from(relic.level) / f64::from(TOP_LEVEL)
            * self.star_factor(relic.stars)
    }

    pub(super) fn piece(&self, relic: &Relic) -> Piece {
        let mut stats = Bonus::default();
        relic.subs().for_each(|(stat, percent)| stats[stat] = percent);
        stats[relic.main] += self.main_value(relic);
        Piece { slot: relic.slot, set: relic.set, main: relic.main, stats }
    }

    /// `Level 15, +70% damage · −3% SPA, +5% crit rate`.
    pub fn describe(&self, relic: &Relic) -> String {
        let stars =
            if relic.stars > 1 { format!(", {} stars", relic.stars) } else { String::new() };
        let main = format!(
            "Level {}{stars}, {}",
            relic.level,
            relic.main.describe(self.main_value(relic))
        );
        let subs: Vec<String> =
            relic.subs().map(|(stat, percent)| stat.describe(percent)).collect();
        if subs.is_empty() { main } else { format!("{main} · {}", subs.join(", ")) }
    }
}
