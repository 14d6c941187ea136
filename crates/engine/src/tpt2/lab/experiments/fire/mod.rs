//! Fire: heaters warm a gauge that loses heat, and each tier of a component makes the tier below.

mod furnace;

use std::array::from_fn;

pub use furnace::TIERS;
use furnace::{Chain, Furnace};

use super::prelude::*;

slugs! {
    pub enum Component { Heater = "heater", Ticker = "ticker", Insulator = "insulator" }
    enum Tier { One = "1", Two = "2", Three = "3", Four = "4", Five = "5" }
    /// The tiers that another makes: all but the highest.
    enum MadeTier { One = "1", Two = "2", Three = "3", Four = "4" }
}

state! {
    pub struct Fire from "lab/fire" {
        bought: EnumMap<Component, EnumMap<Tier, f64>> = "{}-{}",
        made: EnumMap<Component, EnumMap<MadeTier, f64>> = "{}-{}-made",
        prestiges: EnumMap<Component, f64> = "prestige-{}s",
        pub temperature: f64 = "temperature",
        heat: f64 = "heat",
        tick_seconds: f64 = "tick",
        ticker_effect: f64 = "ticker-effect",
        loss_percent: f64 = "loss",
        insulator_effect: f64 = "insulator-effect",
        make_rate: f64 = "make-rate",
        first_cap: f64 = "first-cap",
        cap_growth: f64 = "cap-growth",
        prestige_bonus: f64 = "prestige-bonus",
        first_prices: EnumMap<Component, f64> = "{}-price",
        price_growth: f64 = "price-growth",
        tier_growth: f64 = "tier-growth",
    }
}

impl Fire {
    /// The units bought and made, by tier.
    pub fn owned(&self, component: Component) -> [f64; TIERS] {
        let (bought, made) = (self.bought[component].as_array(), self.made[component].as_array());
        from_fn(|tier| bought[tier] + made.get(tier).unwrap_or(&0.0))
    }

    fn chain(&self, component: Component) -> Chain {
        let bonus = |bought| 1.0 + self.prestiges[component] * bought * self.prestige_bonus / 100.0;
        let bonus = self.bought[component].into_array().map(bonus);
        Chain { owned: self.owned(component), bonus, make_rate: self.make_rate }
    }

    fn furnace(&self) -> Furnace {
        let (tick, loss) = (self.tick_seconds, self.loss_percent);
        let effect = |component, base, each| self.chain(component).effect(base, each);
        Furnace {
            heat: effect(Component::Heater, 0.0, self.heat),
            ticks: effect(Component::Ticker, 1.0 / tick, self.ticker_effect / 100.0 / tick),
            insulation: effect(Component::Insulator, 100.0 / loss, self.insulator_effect / loss),
        }
    }

    /// Degrees a second, now.
    pub fn heating(&self) -> f64 {
        self.furnace().heating(0.0)
    }

    pub fn cap(&self) -> f64 {
        (self.first_cap * self.cap_growth.powf(self.prestige_count())).min(1e308)
    }

    /// Pairs each upgrade with what `value` gives for its component and its tier, from 0.
    fn by_upgrade<T>(value: impl Fn(Component, usize) -> T) -> ByField<T> {
        let tiers =
            |(component, fields)| by_field(fields, |tier: Tier| value(component, tier as usize));
        Self::fields().bought.iter().flat_map(tiers).collect()
    }
}

impl Model for Fire {
    fn about(&self) -> About {
        About {
            aim: "Heat the gauge faster than it cools.",
            unit: "°C",
            is_idle_game: true,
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

    fn score(&self) -> f64 {
        self.temperature
    }

    fn headline(&self) -> String {
        let (furnace, now) = (self.furnace(), self.temperature);
        let (heating, losing) = (furnace.heating(0.0), furnace.cooling(0.0) * now);
        let trend = match () {
            () if furnace.heat == [0.0; TIERS] => ", and nothing heats it. Buy a heater",
            () if heating < losing * 0.999 => " and cooling",
            () if now >= self.cap() => ", its cap. A prestige raises that",
            () if heating > losing * 1.001 => " and rising",
            () => ", and loses about as much heat as it gains",
        };
        format!("The gauge is at {}°C{trend}.", amount(now))
    }

    fn is_headline_from_rates(&self) -> bool {
        true
    }

    fn readings(&self) -> Vec<Reading> {
        let furnace = self.furnace();
        let (heating, loss) = (furnace.heating(0.0), 1.0 / furnace.insulation[0]);
        let balance_point = heating / furnace.cooling(0.0);
        vec![
            Reading::new("temperature", "Temperature", self.temperature, "°C"),
            Reading::new("heating", "Heat a second", heating, "°C"),
            Reading::new("tick", "Tick", 1.0 / furnace.ticks[0], " s"),
            Reading::worded("loss", "Lost a minute", loss, amount(loss * 100.0) + "%"),
            Reading::new("balance-point", "Loss matches heat at", balance_point, "°C"),
            Reading::new("cap", "Heat cap", self.cap(), "°C"),
        ]
    }

    /// Heating never falls and cooling never rises. So the temperature has no peak on the way, and once it
    /// has risen to the cap it stays there.
    fn advance(&mut self, seconds: f64) {
        self.temperature =
            self.furnace().temperature_after(self.temperature, seconds).min(self.cap());
        for component in Component::all() {
            let chain = self.chain(component);
            for (tier, made) in self.made[component].values_mut().enumerate() {
                *made += chain.gained_in(tier, seconds).max(0.0);
            }
        }
    }

    fn prices(&self) -> ByField<Price> {
        Self::by_upgrade(|component, tier| {
            Ok(self.first_prices[component]
                * self.tier_growth.powi(tier as i32)
                * self.price_growth.powf(self.bought[component].as_array()[tier]))
        })
    }

    fn effects(&self) -> ByField<String> {
        Self::by_upgrade(|component, tier| {
            let chain = self.chain(component);
            let each = |rate: f64| amount(rate * chain.bonus[tier]);
            let work = match component {
                _ if tier > 0 => format!("makes {} of tier {tier} a second", each(self.make_rate)),
                Component::Heater => format!("adds {}°C a tick", each(self.heat)),
                Component::Ticker => format!("adds {}% tick speed", each(self.ticker_effect)),
                Component::Insulator => format!("adds {}% insulation", each(self.insulator_effect)),
            };
            format!("{} in all; each {work}", amount(chain.owned[tier]))
        })
    }

    fn check(&self) -> Result<(), LabError> {
        let cap = self.cap();
        if self.temperature > cap { Err(LabError::OverHeatCap { cap }) } else { Ok(()) }
    }

    fn prestige_options(&self) -> ByField<String> {
        by_field(&Self::fields().prestiges, |component| {
            let bonus = amount(self.prestige_bonus * (self.prestiges[component] + 1.0));
            format!("Each one bought then adds {bonus}% to its tier")
        })
    }

    fn prestige_need(&self) -> Option<(PrestigeNeed, bool)> {
        Some((PrestigeNeed::HeatCap(self.cap()), self.temperature >= self.cap()))
    }

    fn reset_for_prestige(&mut self) {
        self.reset_upgrades();
        (self.temperature, self.made) = (0.0, EnumMap::default());
    }
}
