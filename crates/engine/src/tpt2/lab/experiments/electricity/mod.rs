//! Electricity, as it was: the voltages of coils multiply, and better materials lower their resistance.

mod circuit;

use circuit::{COILS, Material, PLACES, best_spread, voltage};
pub use circuit::{Circuit, MOST_WRAPS};

use super::prelude::*;
use crate::tpt2::lab::advice::Basket;

slugs! {
    enum Coil { One = "1", Two = "2", Three = "3", Four = "4", Five = "5" }
}

state! {
    pub struct Electricity from "lab/electricity" {
        wraps: EnumMap<Coil, f64> = "coil-{}",
        /// The steps of material over all wraps.
        improvements: f64 = "material",
        volts_prestiges: f64 = "prestige-volts",
        ohms_prestiges: f64 = "prestige-ohms",
        grades: [usize; PLACES] = "grades",
        pub planned_wraps: usize = "plan-wraps",
        wrap_ohms: f64 = "wrap-ohms",
        material_factor: f64 = "material-factor",
        materials: usize = "materials",
        wrap_price: f64 = "wrap-price",
        wrap_growth: f64 = "wrap-growth",
        coil_price: f64 = "coil-price",
        coil_growth: f64 = "coil-growth",
        material_price: f64 = "material-price",
        material_growth: f64 = "material-growth",
        prestige_goals: Series = "prestige",
        wrap_volts: f64 = "wrap-volts",
        volts_bonus: f64 = "volts-bonus",
        ohms_bonus: f64 = "ohms-bonus",
    }
}

impl Electricity {
    /// Where the count of improvements and the grades disagree, the count decides.
    pub fn circuit(&self) -> Circuit {
        let ohms = self.wrap_ohms * self.ohms_bonus.powf(self.ohms_prestiges);
        let material = |grade: i32| Material {
            ohms: ohms * self.material_factor.powi(grade),
            upgrade_price: self.material_price * self.material_growth.powi(grade),
        };
        let mut circuit = Circuit {
            wraps: self.wraps.into_array().map(|wraps| wraps as usize),
            grades: [0; PLACES],
            volts: self.wrap_volts * self.volts_bonus.powf(self.volts_prestiges),
            materials: (0..self.materials as i32).map(material).collect(),
            wrap_prices: (self.wrap_price, self.wrap_growth),
            coil_prices: (self.coil_price, self.coil_growth),
        };
        circuit.grades = std::array::from_fn(|place| {
            if circuit.is_wound(place) { self.grades[place].min(self.materials - 1) } else { 0 }
        });
        circuit.set_improvements(self.improvements as usize);
        circuit
    }

    fn store(&mut self, circuit: &Circuit) {
        self.wraps = EnumMap::from_array(circuit.wraps.map(|wraps| wraps as f64));
        self.grades = circuit.grades;
        self.improvements = circuit.improvements() as f64;
    }

    /// Pairs each coil's upgrade with what `for_coil` gives, and that of the materials with `for_materials`.
    fn by_upgrade<T>(for_coil: impl Fn(usize) -> T, for_materials: T) -> ByField<T> {
        let mut upgrades = by_field(&Self::fields().wraps, |coil| for_coil(coil as usize));
        upgrades.push((Self::fields().improvements, for_materials));
        upgrades
    }

    /// What each prestige option multiplies the amperage by.
    fn prestige_gains(&self) -> [(&'static Field, f64); 2] {
        let (fields, coils) = (Self::fields(), self.circuit().coils() as i32);
        [
            (fields.volts_prestiges, self.volts_bonus.powi(coils)),
            (fields.ohms_prestiges, 1.0 / self.ohms_bonus),
        ]
    }

    fn cheapest_way(&self, amps: f64) -> Option<Basket> {
        let (now, fields) = (self.circuit(), Self::fields());
        let (then, cost) = now.cheapest_for(amps)?;
        let added = |coil: usize| (then.wraps[coil] - now.wraps[coil]) as f64;
        let cheapest_coil = (0..COILS)
            .filter(|coil| added(*coil) > 0.0)
            .min_by(|a, b| now.wrap_price(*a).total_cmp(&now.wrap_price(*b)));
        let first = cheapest_coil.map_or(fields.improvements, |coil| fields.wraps.as_array()[coil]);
        let levels = Self::by_upgrade(added, (then.improvements() - now.improvements()) as f64);
        Some(Basket { levels, cost, first: Some(first) })
    }
}

impl Model for Electricity {
    fn about(&self) -> About {
        About {
            aim: "Wind coils and improve their materials to raise the amperage.",
            unit: " A",
            is_idle_game: true,
            lines: &[
                "There are up to 5 coils of up to 20 wraps. Wraps add to their coil's voltage, and the coils' voltages multiply.",
                "A coil's resistance is the mean of its wraps', and the circuit's is the mean of its coils'. Amperage is voltage ÷ resistance.",
                "Tap an empty place to add a wrap to that coil, or a wrap to improve its material. “Better materials” picks the wrap that gains most for its price.",
                "Time alone changes nothing, so the advice looks for cheap purchases that reach the goal, and how long your income needs for them.",
            ],
            caveats: &[
                Caveat {
                    label: "replaced in the game",
                    detail: "This is the coil game of 2021. Today's goals are in joules, and the rules behind them are unpublished.",
                },
                Caveat {
                    label: "prices and materials: assumed",
                    detail: "We take prices and prestige goals to grow by fixed factors, each material to cut resistance by the same share, and the voltage prestige to raise every wrap's voltage.",
                },
            ],
        }
    }

    fn score(&self) -> f64 {
        self.circuit().amps()
    }

    fn headline(&self) -> String {
        let circuit = self.circuit();
        let [volts, ohms, amps] = [circuit.voltage(), circuit.ohms(), circuit.amps()].map(amount);
        format!("{volts} V across {ohms} Ω drives {amps} A.")
    }

    fn is_headline_from_rates(&self) -> bool {
        true
    }

    fn readings(&self) -> Vec<Reading> {
        let circuit = self.circuit();
        vec![
            Reading::new("amps", "Amperage", circuit.amps(), " A"),
            Reading::new("volts", "Voltage", circuit.voltage(), " V"),
            Reading::new("ohms", "Resistance", circuit.ohms(), " Ω"),
            Reading::new("wraps", "Wraps", circuit.wraps.iter().sum::<usize>() as f64, ""),
        ]
    }

    fn advance(&mut self, _: f64) {}

    fn prices(&self) -> ByField<Price> {
        let circuit = self.circuit();
        let material = circuit.best_to_improve().and_then(|place| circuit.material_price(place));
        Self::by_upgrade(
            |coil| Ok(circuit.wrap_price(coil)),
            material.ok_or(LabError::AllBestMaterial),
        )
    }

    fn effects(&self) -> ByField<String> {
        let circuit = self.circuit();
        let of_coil = |coil: usize| match circuit.wraps[coil] {
            0 => "A new coil, with one wrap".to_owned(),
            wraps => {
                let [volts, ohms] =
                    [wraps as f64 * circuit.volts, circuit.coil_ohms(coil)].map(amount);
                format!("{volts} V, {ohms} Ω")
            }
        };
        Self::by_upgrade(of_coil, "Improves the wrap that gains most for its price".to_owned())
    }

    fn after_change(&mut self, _: &Field) {
        self.store(&self.circuit());
    }

    fn act(&mut self, action: Action) -> Result<Option<String>, LabError> {
        let mut circuit = self.circuit();
        let (price, bought) = match action {
            Action::Tap(place @ ..PLACES) if circuit.is_wound(place) => {
                let price = circuit.material_price(place).ok_or(LabError::BestMaterial)?;
                circuit.grades[place] += 1;
                (price, "a better material")
            }
            Action::Tap(place @ ..PLACES) => (circuit.wind(place / MOST_WRAPS), "a wrap"),
            Action::BuySpread => {
                let spread = best_spread(self.planned_wraps, circuit.volts);
                (circuit.wind_to(spread).ok_or(LabError::CannotUnwind)?, "the spread")
            }
            _ => return Err(LabError::NoSuchAction),
        };
        self.pay(price)?;
        self.store(&circuit);
        Ok(Some(format!("Bought {bought} for {}.", amount(price))))
    }

    fn prestige_options(&self) -> ByField<String> {
        let effect = |gain| format!("Amperage ×{} with today's coils", amount(gain));
        self.prestige_gains().map(|(field, gain)| (field, effect(gain))).into()
    }

    fn prestige_need(&self) -> Option<(PrestigeNeed, bool)> {
        let need = self.prestige_goals.after(self.prestige_count());
        Some((PrestigeNeed::Amperage(need), self.score() >= need))
    }

    fn advise(&self, topic: Topic, advice: &mut Advice) -> bool {
        if topic != Topic::Prestige {
            advice.use_basket(topic, self.cheapest_way(advice.goal.amount), &self.common, 0.0);
            return true;
        }
        let [volts, ohms] = self.prestige_gains();
        let (best, other) = if volts.1 >= ohms.1 { (volts, ohms) } else { (ohms, volts) };
        advice.prestige = (best.1 > other.1).then_some(best.0);
        let [best, other] =
            [best, other].map(|(field, gain)| format!("×{} with {}", amount(gain), field.label));
        advice.lines.push(format!(
            "After a prestige, today's coils give an amperage of {best} and {other}."
        ));
        true
    }

    /// The best spread of wraps.
    fn analysis(&self) -> Option<Analysis> {
        let mut circuit = self.circuit();
        let spread = best_spread(self.planned_wraps, circuit.volts);
        let parts: Vec<String> =
            spread.iter().filter(|wraps| **wraps > 0).map(usize::to_string).collect();
        let mut analysis = Analysis {
            text: format!(
                "With one material, the optimal spread is {}. Moving a wrap to a coil with at least two fewer always raises the product, so only the even spread for each number of coils can win, and all of those are compared.",
                parts.join(" + ")
            ),
            readings: vec![
                Reading::new("spread-volts", "Voltage", voltage(spread, circuit.volts), " V"),
                Reading::new("spread-coils", "Coils", parts.len() as f64, ""),
            ],
            ..Analysis::default()
        };
        match circuit.wind_to(spread) {
            None => analysis.text += " One of your coils already has more wraps than it allows.",
            Some(price) => {
                analysis.offer = (price > 0.0).then_some(Offer { price, needs_reset: false })
            }
        }
        Some(analysis)
    }
}
