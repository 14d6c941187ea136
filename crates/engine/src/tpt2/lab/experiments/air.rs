//! Air: compressors fill and then empty into a chamber that leaks.

use super::prelude::*;
use crate::{Named, bisect};

slugs! {
    pub enum Part {
        Compressors = "compressors",
        Capacity = "capacity",
        Power = "power",
        Recharge = "recharge",
        Hulls = "hulls",
    }
}

state! {
    pub struct Air from "lab/air" {
        pub levels: EnumMap<Part, f64> = "{}",
        compression_prestiges: f64 = "prestige-compression",
        hull_prestiges: f64 = "prestige-hull",
        pub pressure: f64 = "pressure",
        /// From 0 to 1 as the compressors fill, and on to 2 as they empty.
        pub stroke: f64 = "stroke",
        pub outside_pressure: f64 = "outside",
        first_capacity: f64 = "first-capacity",
        first_empty_seconds: f64 = "first-push",
        first_fill_seconds: f64 = "first-recharge",
        leak_percent: f64 = "leak",
        capacity_effect: f64 = "capacity-effect",
        power_effect: f64 = "power-effect",
        recharge_effect: f64 = "recharge-effect",
        hulls_effect: f64 = "hulls-effect",
        compression_bonus: f64 = "compression-bonus",
        hull_bonus: f64 = "hull-bonus",
        first_prices: EnumMap<Part, f64> = "{}-price",
        price_growth: f64 = "price-growth",
        prestige_pressure: f64 = "prestige-pressure",
    }
}

/// Its pressures are those above the outside's.
struct Chamber {
    /// What one compressor adds in a stroke.
    capacity: f64,
    compressors: f64,
    fill_seconds: f64,
    empty_seconds: f64,
    /// The share lost in a second.
    leak: f64,
}

impl Chamber {
    fn period(&self) -> f64 {
        self.fill_seconds + self.empty_seconds
    }

    /// The share of a pressure that leaks in some seconds.
    fn lost(&self, seconds: f64) -> f64 {
        -(seconds * (-self.leak).ln_1p()).exp_m1()
    }

    /// A pressure after some seconds of leaking, and `inflow` a second.
    fn after(&self, pressure: f64, inflow: f64, seconds: f64) -> f64 {
        let lost = self.lost(seconds);
        pressure * (1.0 - lost) - inflow * lost / (-self.leak).ln_1p()
    }

    /// From one time in a stroke to a later one.
    fn within_stroke(&self, pressure: f64, from: f64, to: f64) -> f64 {
        let turn = self.fill_seconds.max(from).min(to);
        let inflow = self.compressors * self.capacity / self.empty_seconds;
        self.after(self.after(pressure, 0.0, turn - from), inflow, to - turn)
    }

    /// At the end of each stroke, in the long run.
    fn settled(&self) -> f64 {
        self.within_stroke(0.0, 0.0, self.period()) / self.lost(self.period())
    }
}

impl Air {
    fn chamber(&self) -> Chamber {
        let gain = |part: Part, percent: f64| self.levels[part] * percent / 100.0;
        Chamber {
            capacity: self.first_capacity
                * (1.0 + gain(Part::Capacity, self.capacity_effect))
                * self.compression_bonus.powf(self.compression_prestiges),
            compressors: self.levels[Part::Compressors],
            fill_seconds: self.first_fill_seconds
                / (1.0 + gain(Part::Recharge, self.recharge_effect)),
            empty_seconds: self.first_empty_seconds / (1.0 + gain(Part::Power, self.power_effect)),
            leak: self.leak(),
        }
    }

    /// The share of the pressure above the outside's that is lost in a second.
    pub fn leak(&self) -> f64 {
        let retention = self.levels[Part::Hulls] * self.hulls_effect / 100.0;
        self.leak_percent / 100.0 / (1.0 + retention * self.hull_bonus.powf(self.hull_prestiges))
    }

    pub fn settled_pressure(&self) -> f64 {
        self.outside_pressure + self.chamber().settled()
    }

    /// The least level of one upgrade at which the pressure settles above a goal.
    fn level_for(&self, part: Part, goal: f64) -> Option<f64> {
        let is_enough = |level: f64| {
            let mut trial = self.clone();
            trial.levels[part] = level;
            trial.settled_pressure() > goal
        };
        let most = Self::fields().levels[part].max();
        is_enough(most).then(|| bisect::least(self.levels[part] + 1.0, most, &is_enough))
    }

    /// The name and pressure of the next module, or else the pressure for a prestige.
    pub fn next_goal(&self) -> (&'static str, f64) {
        let open = module_goals(Experiment::Air).iter().find(|goal| goal.amount > self.common.best);
        match open.map(|goal| (goal.reward, goal.amount)) {
            Some((Reward::Module(module), pressure)) => (module.name(), pressure),
            _ => ("A prestige", self.prestige_pressure),
        }
    }
}

impl Model for Air {
    fn about(&self) -> About {
        About {
            aim: "Pump air into the chamber faster than it leaks out.",
            unit: " Pa",
            is_idle_game: true,
            lines: &[
                "A compressor fills, and then empties into the chamber. Capacity is how much it holds, Recharge how fast it fills and Power how fast it empties.",
                "Hulls slow the leak. The pressure settles where a stroke adds what leaks during it, so past that point only upgrades help.",
                "A prestige resets the compressors and hulls, for 20% more compression or 10% better hulls. These multiply.",
            ],
            caveats: &[
                Caveat {
                    label: "leak: assumed",
                    detail: "The leak's formula is unpublished. We take a share of the pressure above the outside's to leak each second, divided by 1 + hulls × their effect.",
                },
                Caveat {
                    label: "compressors: assumed",
                    detail: "We take all compressors to share their upgrades and work in step, each level to add a fixed share, prices to grow by a fixed factor, and a prestige to need a pressure and empty the chamber.",
                },
            ],
        }
    }

    fn score(&self) -> f64 {
        self.pressure
    }

    fn headline(&self) -> String {
        let [now, settled] = [self.pressure, self.settled_pressure()].map(amount);
        match self.levels[Part::Compressors] > 0.0 {
            true => format!("The chamber is at {now} Pa, and settles at {settled} Pa."),
            false => format!("The chamber is at {now} Pa, and nothing fills it. Buy a compressor."),
        }
    }

    fn is_headline_from_rates(&self) -> bool {
        true
    }

    fn readings(&self) -> Vec<Reading> {
        let chamber @ Chamber { leak, .. } = self.chamber();
        let inflow = chamber.compressors * chamber.capacity / chamber.period();
        vec![
            Reading::new("pressure", "Pressure", self.pressure, " Pa"),
            Reading::new("settled", "Settles at (end of a stroke)", self.settled_pressure(), " Pa"),
            Reading::new("pumped", "Pumped in a second", inflow, " Pa"),
            Reading::worded("leak", "Leak a second", leak, amount(leak * 100.0) + "%"),
            Reading::new("stroke", "A stroke takes", chamber.period(), " s"),
        ]
    }

    fn advance(&mut self, seconds: f64) {
        let (chamber, outside) = (self.chamber(), self.outside_pressure);
        let (fill, empty, period) = (chamber.fill_seconds, chamber.empty_seconds, chamber.period());
        let mut from = self.stroke.min(1.0) * fill + (self.stroke - 1.0).max(0.0) * empty;
        let (mut to, mut pressure) = (from + seconds, self.pressure - outside);
        if to >= period {
            // The ends of strokes approach the settled pressure steadily, so the first or last is the peak.
            let first = chamber.within_stroke(pressure, from, period);
            let lost = chamber.lost((to - to % period - period).max(0.0));
            pressure = first * (1.0 - lost) + chamber.settled() * lost;
            self.raise_best(outside + first.max(pressure));
            (from, to) = (0.0, to % period);
        }
        self.pressure = outside + chamber.within_stroke(pressure, from, to);
        if chamber.compressors > 0.0 {
            self.stroke = (to / fill).min(1.0) + ((to - fill) / empty).max(0.0);
        }
    }

    fn prices(&self) -> ByField<Price> {
        by_field(&Self::fields().levels, |part| {
            Ok(self.first_prices[part] * self.price_growth.powf(self.levels[part]))
        })
    }

    fn effects(&self) -> ByField<String> {
        let Chamber { capacity, compressors, fill_seconds, empty_seconds, leak } = self.chamber();
        by_field(&Self::fields().levels, |part| match part {
            Part::Compressors => format!("{} Pa a stroke in all", amount(compressors * capacity)),
            Part::Capacity => format!("Each holds {} Pa", amount(capacity)),
            Part::Power => format!("Empties in {} s", amount(empty_seconds)),
            Part::Recharge => format!("Fills in {} s", amount(fill_seconds)),
            Part::Hulls => format!("{}% leaks a second", amount(leak * 100.0)),
        })
    }

    fn after_start_over(&mut self) {
        self.pressure = self.outside_pressure;
    }

    fn prestige_options(&self) -> ByField<String> {
        let fields = Self::fields();
        vec![
            (fields.compression_prestiges, format!("Every stroke ×{}", self.compression_bonus)),
            (fields.hull_prestiges, format!("Every hull ×{}", self.hull_bonus)),
        ]
    }

    fn prestige_need(&self) -> Option<(PrestigeNeed, bool)> {
        let need = self.prestige_pressure;
        Some((PrestigeNeed::Pressure(need), self.pressure >= need))
    }

    fn reset_for_prestige(&mut self) {
        self.reset_upgrades();
        (self.stroke, self.pressure) = (0.0, self.outside_pressure);
    }

    /// What the next goal needs.
    fn analysis(&self) -> Option<Analysis> {
        let ((name, goal), settled) = (self.next_goal(), self.settled_pressure());
        let line = |part: Part| {
            let (label, level) = (Self::fields().levels[part].label, self.level_for(part, goal)?);
            Some(format!("{label}: {} ({} more)", amount(level), amount(level - self.levels[part])))
        };
        let lines: Vec<_> = Part::all().filter(|_| settled <= goal).filter_map(line).collect();
        let verdict = match (settled > goal, lines.is_empty()) {
            (true, _) => "No purchase is needed.",
            (_, true) => "No one upgrade gets there alone.",
            (_, false) => "Any one of these gets there:",
        };
        let [goal, settled] = [goal, settled].map(amount);
        let rates = self.table().iter().filter(|field| field.needed_for == Some(Topic::Time));
        Some(Analysis {
            text: format!(
                "{name} takes {goal} Pa, and the chamber settles at {settled} Pa. {verdict}"
            ),
            lines,
            rests_on: rates.collect(),
            ..Analysis::default()
        })
    }
}
