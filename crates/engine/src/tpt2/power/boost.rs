//! The network: how stored power is split among the buildings that it speeds up.

use super::{Plant, PowerError, constant};
use crate::{
    Caveat,
    amount::{Limits, decimal},
    tpt2::{
        suffixes, table,
        town::{Building, Skill, Town},
    },
};

const FORMULA: Caveat = Caveat {
    label: "unknown boost formula",
    detail: "How power turns into a factor and a duration is unknown, but for a logarithm. So read each \
        factor off the game, where it includes your skills. The split is from one source.",
};

/// The buildings on the network, each with what it does faster.
pub fn boosted() -> Vec<(Building, String)> {
    table!("power/network").rows().map(|row| (row.get("building"), row.get("speeds_up"))).collect()
}

/// One press of the network's button.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Boost {
    pub stored: f64,
    /// The percentage of it to spend. The game offers [`Self::SPENDS`].
    pub spend: f64,
    /// How many are boosted at the same moment.
    pub buildings: f64,
    /// The slider: the percentage of a building's part that goes to strength.
    pub strength: f64,
    /// Whether the plant holds more than its capacity.
    pub is_overfull: bool,
}

/// All but the two factors are amounts of power.
#[derive(Debug, Clone, PartialEq)]
pub struct Split {
    pub spent: f64,
    pub each: f64,
    pub to_strength: f64,
    pub to_duration: f64,
    /// What Super Boost multiplies the formula's logarithms by; 1 without it.
    pub logarithm_factor: f64,
    /// What Max. Power multiplies every boost by; 1 unless it applies.
    pub max_power_factor: f64,
    pub lines: Vec<String>,
    pub caveats: Vec<Caveat>,
}

impl Boost {
    pub const SPENDS: [f64; 4] = [10.0, 25.0, 50.0, 100.0];
    pub const SPEND: Limits = Limits::whole("The share to spend", 10.0, 100.0).in_percent();
    pub const BUILDINGS: Limits = Limits::whole("The number of buildings", 1.0, 8.0);
    pub const STRENGTH: Limits = Limits::whole("The slider", 1.0, 100.0).in_percent();

    pub fn split(&self, town: &Town) -> Result<Split, PowerError> {
        if !Self::SPENDS.contains(&self.spend) {
            return Err(PowerError::InvalidSpend);
        }
        let spent = Plant::ENERGY.check(self.stored)? * self.spend / 100.0;
        let each = spent / Self::BUILDINGS.check(self.buildings)?;
        let total = constant("slider_total_percent");
        let duration = total - Self::STRENGTH.check(self.strength)?;
        let (base, super_base) =
            (constant("boost_logarithm_base"), constant("super_boost_logarithm_base"));
        let (steeper, max_power) = (base.ln() / super_base.ln(), constant("max_power_factor"));
        let short = |power| suffixes().short(power);
        let lines = vec![
            format!("{}% of {} is {}.", self.spend, short(self.stored), short(spent)),
            format!(
                "Buildings that are boosted at the same moment divide it evenly: {} ÷ {} = {}. The game's preview does not show this.",
                short(spent),
                self.buildings,
                short(each)
            ),
            format!(
                "The slider gives {}% of that to strength and {duration}% to duration. The two add up to {total}%.",
                self.strength
            ),
            format!(
                "Super Boost takes logarithms to base {super_base} for base {base}, which makes them {} times as large.",
                decimal(steeper, 3)
            ),
            format!(
                "Max. Power multiplies every active boost by {max_power} while the plant holds more than its capacity."
            ),
        ];
        Ok(Split {
            spent,
            each,
            to_strength: each * self.strength / 100.0,
            to_duration: each * duration / 100.0,
            logarithm_factor: if town.has(Skill::SuperBoost) { steeper } else { 1.0 },
            max_power_factor: if town.has(Skill::MaxPower) && self.is_overfull {
                max_power
            } else {
                1.0
            },
            lines,
            caveats: vec![FORMULA],
        })
    }
}
