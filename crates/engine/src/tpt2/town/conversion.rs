//! What town resources convert into.

use super::{Building, Ledger, Skill, Town, TownError, constant};
use crate::{Caveat, Named, amount::Limits, tpt2::lab::amount};

/// How many town resources make one of a building's own.
#[derive(Debug, Clone, PartialEq)]
pub struct ConversionRate {
    pub building: Building,
    pub value: f64,
    /// Where it comes from, in a few words.
    pub why: String,
    pub caveat: Option<Caveat>,
}

impl ConversionRate {
    pub const AMOUNT: Limits = Limits::decimal("The amount", 0.0, 1e308);
    const ACHIEVEMENTS: Caveat = Caveat {
        label: "achievements left out",
        detail: "Achievements improve conversion too, and twice as much with Achievement Boost, by an \
                 unpublished amount. Enter the rate that your game shows to count them.",
    };

    pub fn new(building: Building, town: &Town, ledger: &Ledger) -> Self {
        let rate = |value, why: &str| Self {
            building,
            value,
            why: why.to_owned(),
            caveat: Some(Self::ACHIEVEMENTS),
        };
        if let Some(shown) = ledger.rates.get(building.slug()) {
            return Self { caveat: None, ..rate(shown, "as you entered") };
        }
        let base = building.conversion_rate();
        let (skill, cut) = match building {
            Building::ConstructionFirm => {
                (Skill::Efficiency, Some(base - constant("efficiency_rate")))
            }
            Building::Workshop => {
                (Skill::Recycling, town.tier(building).map(|tier| Skill::Recycling.size_at(tier)))
            }
            Building::Headquarters => {
                let each = constant("sponsoring_per_difficulty");
                (Skill::Sponsoring, Some(each * f64::from(ledger.difficulties)))
            }
            _ => return rate(base, "the base rate"),
        };
        match cut {
            _ if !town.has(skill) => rate(base, &format!("without {skill}")),
            Some(cut) => rate(base - cut, &format!("{base} less {cut} for {skill}")),
            None => rate(base, &format!("{skill} needs your tier")),
        }
    }

    /// The building's resources that this many town resources make.
    pub fn yield_of(&self, town_resources: f64) -> Result<f64, TownError> {
        finite(Self::AMOUNT.check(town_resources)? / self.value)
    }

    /// The town resources that make this many of the building's.
    pub fn cost_of(&self, resources: f64) -> Result<f64, TownError> {
        finite(Self::AMOUNT.check(resources)? * self.value)
    }

    pub fn line(&self) -> String {
        format!(
            "The {}'s conversion rate is {} to 1 ({}).",
            self.building,
            amount(self.value),
            self.why
        )
    }
}

fn finite(amount: f64) -> Result<f64, TownError> {
    Some(amount).filter(|amount| amount.is_finite()).ok_or(TownError::TooLarge)
}
