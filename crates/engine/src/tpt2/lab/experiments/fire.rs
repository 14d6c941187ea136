//! Fire: heaters warm a gauge that loses heat, and each tier of a component makes the tier below.

use std::array::from_fn;

use crate::{
    Caveat,
    tpt2::lab::{LabError, Model, Reading, Role, State, amount, model::About},
};

pub struct Fire;

pub const KINDS: [&str; 3] = ["heater", "ticker", "insulator"];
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
pub struct Chain {
    pub owned: [f64; TIERS],
    /// What prestiges multiply each tier's effect by.
    bonus: [f64; TIERS],
    make_rate: f64,
}

impl Chain {
    pub fn all(state: &State) -> [Self; 3] {
        let (bought, made) = (state.row::<15>("heater-1"), state.row::<12>("heater-1-made"));
        let (prestiges, each) = (state.row::<3>("prestige-heaters"), state.get("prestige-bonus"));
        from_fn(|kind| Self {
            owned: from_fn(|tier| {
                bought[kind * TIERS + tier] + made[kind * 4..][..4].get(tier).unwrap_or(&0.0)
            }),
            bonus: from_fn(|tier| {
                1.0 + prestiges[kind] * bought[kind * TIERS + tier] * each / 100.0
            }),
            make_rate: state.get("make-rate"),
        })
    }

    /// The units that a tier gains.
    fn gain(&self, tier: usize) -> Polynomial {
        let (mut terms, mut weight) = ([0.0; TIERS], 1.0);
        for (power, above) in (tier + 1..TIERS).enumerate() {
            weight *= self.make_rate * self.bonus[above] / (power + 1) as f64;
            terms[power + 1] = weight * self.owned[above];
        }
        terms
    }

    /// `base`, and `each` for every unit of the first tier.
    fn effect(&self, base: f64, each: f64) -> Polynomial {
        let mut terms = self.gain(0);
        terms[0] = self.owned[0];
        terms = terms.map(|term| term * each * self.bonus[0]);
        terms[0] += base;
        terms
    }
}

pub struct Furnace {
    /// Degrees a tick.
    heat: Polynomial,
    /// Ticks a second.
    ticks: Polynomial,
    /// One over the share lost in a minute.
    insulation: Polynomial,
}

impl Furnace {
    pub fn of(state: &State) -> Self {
        let [heaters, tickers, insulators] = Chain::all(state);
        let [heat, tick, ticker, loss, insulator] = state.row("heat");
        Self {
            heat: heaters.effect(0.0, heat),
            ticks: tickers.effect(1.0 / tick, ticker / 100.0 / tick),
            insulation: insulators.effect(100.0 / loss, insulator / loss),
        }
    }

    /// Degrees a second.
    pub fn heating(&self, seconds: f64) -> f64 {
        value(&self.heat, seconds) * value(&self.ticks, seconds)
    }

    /// The rate of decay, a second.
    fn cooling(&self, seconds: f64) -> f64 {
        -(-1.0 / value(&self.insulation, seconds)).ln_1p() / 60.0
    }

    /// Without a cap. The heat at the start decays apart from the heat added, so neither drowns the other.
    fn temperature_after(&self, start: f64, seconds: f64) -> f64 {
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
                (times.map(|at| self.heating(at)), times.map(|at| self.cooling(at)));
            let sum = |row: usize, rates: [f64; 3]| {
                step * (0..3).map(|at| RADAU[row][at] * rates[at]).sum::<f64>()
            };
            let [a, b, c]: [[f64; 3]; 3] = from_fn(|column| {
                from_fn(|row| {
                    f64::from(row == column) + step * RADAU[row][column] * cooling[column]
                })
            });
            // Cramer's rule, for the last stage alone.
            let determinant = |last: [f64; 3]| {
                let minor = |one: usize, other: usize| a[one] * b[other] - a[other] * b[one];
                last[0] * minor(1, 2) + last[1] * minor(2, 0) + last[2] * minor(0, 1)
            };
            added = determinant(from_fn(|row| added + sum(row, heating))) / determinant(c);
            decay += sum(2, cooling);
            gone += step;
        }
        start * (-decay).exp() + added
    }
}

pub fn cap(state: &State) -> f64 {
    (state.get("first-cap") * state.get("cap-growth").powf(state.prestiges())).min(1e308)
}

/// An upgrade's kind and tier, from 0.
fn component(key: &str) -> Option<(usize, usize)> {
    let (kind, tier) = key.split_once('-')?;
    Some((KINDS.iter().position(|own| *own == kind)?, tier.parse::<usize>().ok()? - 1))
}

impl Model for Fire {
    fn about(&self) -> About {
        About {
            aim: "Heat the gauge faster than it cools.",
            lines: &[
                "Heaters add heat on each tick, tickers shorten the tick, and insulators cut the share of heat that is lost each minute.",
                "Only tier 1 does that work. Tiers 2 to 5 each make units of the tier below.",
                "A prestige resets the temperature and all units, and multiplies the heat cap by 100. The kind that you choose gains 1% for each unit of the same tier that you buy yourself.",
                "One player's guide suggests a prestige in each kind, and heaters from then on.",
            ],
            caveats: &[
                Caveat {
                    label: "heat and loss: assumed",
                    detail: "The formulas are unpublished. We take each ticker to add a fixed share of tick speed, the loss to be divided by 1 + insulators × their effect, and heat to flow evenly between ticks and drain towards 0°C.",
                },
                Caveat {
                    label: "tiers and prices: assumed",
                    detail: "We take higher tiers to make units at a steady rate that tickers do not change, prices to grow by fixed factors, prestige bonuses to add up, and a prestige to need the heat cap.",
                },
            ],
        }
    }

    fn score(&self, state: &State) -> f64 {
        state.get("temperature")
    }

    fn unit(&self) -> &'static str {
        "°C"
    }

    fn headline(&self, state: &State) -> String {
        let (furnace, now) = (Furnace::of(state), self.score(state));
        let (heating, losing) = (furnace.heating(0.0), furnace.cooling(0.0) * now);
        let trend = match () {
            () if furnace.heat == [0.0; TIERS] => ", and nothing heats it. Buy a heater",
            () if heating < losing * 0.999 => " and cooling",
            () if now >= cap(state) => ", its cap. A prestige raises that",
            () if heating > losing * 1.001 => " and rising",
            () => ", and loses about as much heat as it gains",
        };
        format!("The gauge is at {}°C{trend}.", amount(now))
    }

    fn readings(&self, state: &State) -> Vec<Reading> {
        let furnace = Furnace::of(state);
        let (heating, loss) = (furnace.heating(0.0), 1.0 / furnace.insulation[0]);
        vec![
            Reading::new("temperature", "Temperature", self.score(state), "°C"),
            Reading::new("heating", "Heat a second", heating, "°C"),
            Reading::new("tick", "Tick", 1.0 / furnace.ticks[0], " s"),
            Reading::worded("loss", "Lost a minute", loss, amount(loss * 100.0) + "%"),
            Reading::new(
                "balance-point",
                "Loss matches heat at",
                heating / furnace.cooling(0.0),
                "°C",
            ),
            Reading::new("cap", "Heat cap", cap(state), "°C"),
        ]
    }

    /// Heating never falls and cooling never rises. So the temperature has no peak on the way, and once it
    /// has risen to the cap it stays there.
    fn advance(&self, state: &mut State, seconds: f64) {
        let uncapped = Furnace::of(state).temperature_after(self.score(state), seconds);
        state.set("temperature", uncapped.min(cap(state)));
        for (kind, chain) in KINDS.into_iter().zip(Chain::all(state)) {
            for tier in 0..TIERS - 1 {
                let gain = value(&chain.gain(tier), seconds);
                if gain > 0.0 {
                    state.add(&format!("{kind}-{}-made", tier + 1), gain);
                }
            }
        }
    }

    fn price(&self, state: &State, key: &str) -> Result<f64, String> {
        let (kind, tier) = component(key).expect("a component");
        Ok(state.row::<3>("heater-price")[kind]
            * state.get("tier-growth").powi(tier as i32)
            * state.get("price-growth").powf(state.get(key)))
    }

    fn effect(&self, state: &State, key: &str) -> String {
        let Some((kind, tier)) = component(key) else {
            let bonus = amount(state.get("prestige-bonus") * (state.get(key) + 1.0));
            return format!("Each one bought then adds {bonus}% to its tier");
        };
        let chain = &Chain::all(state)[kind];
        let each = |rate: f64| amount(rate * chain.bonus[tier]);
        let work = match (kind, tier) {
            (0, 0) => format!("adds {}°C a tick", each(state.get("heat"))),
            (1, 0) => format!("adds {}% tick speed", each(state.get("ticker-effect"))),
            (_, 0) => format!("adds {}% insulation", each(state.get("insulator-effect"))),
            _ => format!("makes {} of tier {tier} a second", each(chain.make_rate)),
        };
        format!("{} in all; each {work}", amount(chain.owned[tier]))
    }

    fn check(&self, state: &State) -> Result<(), LabError> {
        if self.score(state) > cap(state) {
            let cap = amount(cap(state));
            return Err(format!("The temperature would be over the heat cap of {cap}°C. Raise the cap or the prestige levels, or lower the temperature, first.").into());
        }
        Ok(())
    }

    fn prestige_need(&self, state: &State) -> Option<(String, bool)> {
        Some((format!("the heat cap of {}°C", amount(cap(state))), self.score(state) >= cap(state)))
    }

    fn reset(&self, state: &mut State) {
        state.reset_where(&|field| {
            field.role == Role::Upgrade
                || field.key == "temperature"
                || field.key.ends_with("-made")
        });
    }
}
