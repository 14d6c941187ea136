//! Neutral: generators grow a sphere up to its size, and expanding turns that growth into size.

use super::prelude::*;

slugs! {
    pub enum Generator {
        Essencer = "essencer",
        Combiner = "combiner",
        Dragger = "dragger",
        Forcer = "forcer",
        Purer = "purer",
        Condenser = "condenser",
    }
    enum PrestigeRule { Size = "size", Caps = "caps" }
}

state! {
    pub struct Neutral from "lab/neutral" {
        pub owned: EnumMap<Generator, f64> = "{}",
        production_prestiges: f64 = "prestige-production",
        cap_prestiges: f64 = "prestige-cap",
        pub growth: f64 = "growth",
        pub size: f64 = "size",
        expand_percent: f64 = "expand-share",
        prestige_size: f64 = "prestige-size",
        prestige_rule: PrestigeRule = "prestige-rule",
        cap_growth: f64 = "cap-growth",
        base_rates: EnumMap<Generator, f64> = "{}-rate",
        price_factors: EnumMap<Generator, f64> = "{}-price",
        first_caps: EnumMap<Generator, f64> = "{}-cap",
    }
}

/// Owning each of these numbers doubles a generator's rate.
const DOUBLINGS: [f64; 9] = [10.0, 15.0, 20.0, 50.0, 100.0, 150.0, 200.0, 500.0, 1000.0];
const MOST_SIZE_KEPT: f64 = 10.0;

fn multiplier(owned: f64) -> f64 {
    match owned >= 2000.0 {
        true => (8.8 + 0.2 * (owned / 1000.0).floor()).exp2().min(1e300),
        false => (DOUBLINGS.iter().filter(|least| owned >= **least).count() as f64).exp2(),
    }
}

impl Neutral {
    /// A generator's growth a second.
    pub fn rate(&self, generator: Generator) -> f64 {
        let (owned, bonus) = (self.owned[generator], self.production_prestiges.exp2());
        (owned * self.base_rates[generator] * multiplier(owned) * bonus).min(1e300)
    }

    fn total_rate(&self) -> f64 {
        Generator::all().map(|generator| self.rate(generator)).sum()
    }

    fn caps(&self) -> EnumMap<Generator, f64> {
        let bonus = self.cap_growth.powf(self.cap_prestiges);
        // The nudge keeps 60,000 × 1.05 from falling a rounding error short of 63,000.
        self.first_caps.map(|_, cap| (cap * bonus + 1e-6).floor())
    }

    fn expand(&mut self) {
        self.size += self.growth * (self.expand_percent / 100.0);
        self.growth = 0.0;
    }
}

impl Model for Neutral {
    fn about(&self) -> About {
        About {
            aim: "Grow a sphere, and expand it to make room for more.",
            unit: "",
            is_idle_game: true,
            lines: &[
                "Generators add growth until the sphere is full. Expand turns that growth into size, and empties it.",
                "A generator's rate doubles at 10, 15, 20, 50, 100, 150, 200, 500 and 1,000 owned. From 2,000 its multiplier is 2^(8.8 + 0.2 × thousands owned).",
                "With L owned, the next costs its price factor × (L × (L + 1) ÷ 2 + 1), doubled for each prestige.",
                "A prestige resets the generators, and the size to its square root, up to 10.",
                "The advice takes you to expand whenever the sphere is full.",
            ],
            caveats: &[Caveat {
                label: "expanding: assumed",
                detail: "What expanding yields is unpublished. We take it to add a fixed share of the growth to the size.",
            }],
        }
    }

    fn score(&self) -> f64 {
        self.size
    }

    fn headline(&self) -> String {
        let [size, growth] = [self.size, self.growth].map(amount);
        match self.total_rate() > 0.0 {
            true => format!("The sphere stands at {growth}, and has room for {size}."),
            false => "The sphere is not growing. Buy a generator.".to_owned(),
        }
    }

    fn readings(&self) -> Vec<Reading> {
        vec![
            Reading::new("size", "Size", self.size, ""),
            Reading::new("growth", "Growth", self.growth, ""),
            Reading::new("rate", "Growth a second", self.total_rate(), ""),
        ]
    }

    fn advance(&mut self, seconds: f64) {
        self.growth = (self.growth + self.total_rate() * seconds).min(self.size);
    }

    fn prices(&self) -> ByField<Price> {
        let (caps, doubling) = (self.caps(), self.prestige_count().exp2());
        by_field(&Self::fields().owned, |generator| match self.owned[generator] {
            owned if owned >= caps[generator] => Err(LabError::UpgradeAtCap),
            owned => {
                Ok(self.price_factors[generator] * (owned * (owned + 1.0) / 2.0 + 1.0) * doubling)
            }
        })
    }

    fn effects(&self) -> ByField<String> {
        by_field(&Self::fields().owned, |generator| {
            let [rate, multiplier, cap] =
                [self.rate(generator), multiplier(self.owned[generator]), self.caps()[generator]]
                    .map(amount);
            format!("{rate} a second, ×{multiplier}; cap {cap}")
        })
    }

    fn act(&mut self, action: Action) -> Result<Option<String>, LabError> {
        match action {
            Action::Expand if self.growth == 0.0 => return Err(LabError::NoGrowth),
            Action::Expand => self.expand(),
            _ => return Err(LabError::NoSuchAction),
        }
        Ok(None)
    }

    fn prestige_options(&self) -> ByField<String> {
        vec![
            (Self::fields().production_prestiges, "Generators make twice as much".to_owned()),
            (Self::fields().cap_prestiges, format!("Every cap ×{}", self.cap_growth)),
        ]
    }

    fn prestige_need(&self) -> Option<(PrestigeNeed, bool)> {
        let is_at_cap = |(generator, cap)| self.owned[generator] >= cap;
        Some(match self.prestige_rule {
            PrestigeRule::Size => {
                (PrestigeNeed::Size(self.prestige_size), self.size >= self.prestige_size)
            }
            PrestigeRule::Caps => {
                (PrestigeNeed::GeneratorsAtCap, self.caps().into_iter().all(is_at_cap))
            }
        })
    }

    fn reset_for_prestige(&mut self) {
        self.reset_upgrades();
        (self.growth, self.size) = (0.0, self.size.sqrt().min(MOST_SIZE_KEPT));
    }

    fn pursuit(&self) -> &'static str {
        ", if you Expand whenever the sphere is full"
    }

    /// Expanding adds the same share whenever it is done, so none of the growth need be lost.
    fn pursue(&mut self, _: &Goal, seconds: f64) {
        self.growth += self.total_rate() * seconds;
        self.expand();
    }
}
