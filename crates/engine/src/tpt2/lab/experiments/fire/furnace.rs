//! How the units of each tier and the temperature change with time.

use std::array::from_fn;

pub const TIERS: usize = 5;
/// Each step of the temperature is longer than the first by this share of the time gone by.
const STEP_GROWTH: f64 = 0.08;
/// The three-stage Radau IIA method, which stays accurate over steps far longer than the heat lasts.
const RADAU: [[f64; 3]; 3] = [
    [0.196_815_477_223_660_4, -0.065_535_425_850_198_39, 0.023_770_974_348_220_15],
    [0.394_424_314_739_087_3, 0.292_073_411_665_228_5, -0.041_548_752_125_997_93],
    [0.376_403_062_700_467_3, 0.512_485_826_188_421_6, 1.0 / 9.0],
];

/// In seconds from now, lowest power first.
type Polynomial = [f64; TIERS];

fn value(polynomial: &Polynomial, seconds: f64) -> f64 {
    polynomial.iter().rev().fold(0.0, |sum, term| sum * seconds + term)
}

/// One kind of component, by tier.
pub(super) struct Chain {
    pub(super) owned: [f64; TIERS],
    /// What prestiges multiply each tier's effect by.
    pub(super) bonus: [f64; TIERS],
    pub(super) make_rate: f64,
}

impl Chain {
    /// The units that a tier gains.
    fn gain(&self, tier: usize) -> Polynomial {
        let (mut terms, mut weight) = ([0.0; TIERS], 1.0);
        for (power, above) in (tier + 1..TIERS).enumerate() {
            weight *= self.make_rate * self.bonus[above] / (power + 1) as f64;
            terms[power + 1] = weight * self.owned[above];
        }
        terms
    }

    pub(super) fn gained_in(&self, tier: usize, seconds: f64) -> f64 {
        value(&self.gain(tier), seconds)
    }

    /// `base`, and `each` for every unit of the first tier.
    pub(super) fn effect(&self, base: f64, each: f64) -> Polynomial {
        let mut terms = self.gain(0);
        terms[0] = self.owned[0];
        terms = terms.map(|term| term * each * self.bonus[0]);
        terms[0] += base;
        terms
    }
}

pub(super) struct Furnace {
    /// Degrees a tick.
    pub(super) heat: Polynomial,
    /// Ticks a second.
    pub(super) ticks: Polynomial,
    /// One over the share lost in a minute.
    pub(super) insulation: Polynomial,
}

impl Furnace {
    /// Degrees a second.
    pub(super) fn heating(&self, seconds: f64) -> f64 {
        value(&self.heat, seconds) * value(&self.ticks, seconds)
    }

    /// The rate of decay, a second.
    pub(super) fn cooling(&self, seconds: f64) -> f64 {
        -(-1.0 / value(&self.insulation, seconds)).ln_1p() / 60.0
    }

    /// Without a cap. The heat at the start decays apart from the heat added, so neither drowns the other.
    pub(super) fn temperature_after(&self, start: f64, seconds: f64) -> f64 {
        let pace = |terms: &Polynomial| {
            let doubling = |power: usize| (terms[power] / terms[0]).powf(1.0 / power as f64);
            (1..TIERS).map(doubling).fold(self.cooling(0.0), f64::max)
        };
        let first =
            STEP_GROWTH * (seconds / 4.0).min(1.0 / pace(&self.ticks).max(pace(&self.insulation)));
        let (mut gone, mut decay, mut added) = (0.0, 0.0, 0.0);
        while gone < seconds && first > 0.0 {
            let step = (first + STEP_GROWTH * gone).min(seconds - gone);
            let times = RADAU.map(|row| gone + step * (row[0] + row[1] + row[2]));
            let (heating, cooling) =
                (times.map(|time| self.heating(time)), times.map(|time| self.cooling(time)));
            let sum = |row: usize, rates: [f64; 3]| {
                step * (0..3).map(|stage| RADAU[row][stage] * rates[stage]).sum::<f64>()
            };
            let [a, b, c]: [[f64; 3]; 3] = from_fn(|column| {
                from_fn(|row| {
                    f64::from(row == column) + step * RADAU[row][column] * cooling[column]
                })
            });
            // Cramer's rule, for the last stage alone.
            let determinant = |last: [f64; 3]| {
                let minor = |i: usize, j: usize| a[i] * b[j] - a[j] * b[i];
                last[0] * minor(1, 2) + last[1] * minor(2, 0) + last[2] * minor(0, 1)
            };
            added = determinant(from_fn(|row| added + sum(row, heating))) / determinant(c);
            decay += sum(2, cooling);
            gone += step;
        }
        start * (-decay).exp() + added
    }
}
