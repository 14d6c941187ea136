//! Light, as it was: a particle bounces round a chamber, and leaves a shining fragment at each bounce.

use super::prelude::*;
use crate::{amount::duration, tpt2::lab::advice::Basket};

slugs! {
    enum Upgrade {
        BounceLoss = "bounce-loss",
        Lifetime = "lifetime",
        Lumen = "lumen",
        FragmentPower = "fragment-power",
    }
}

state! {
    pub struct Light from "lab/light" {
        levels: EnumMap<Upgrade, f64> = "{}",
        pub split_prestiges: f64 = "prestige-split",
        decay_prestiges: f64 = "prestige-decay",
        /// The most light since the last prestige.
        record: f64 = "record",
        pub particle: f64 = "particle",
        pub fragments: f64 = "fragments",
        pub age: f64 = "age",
        pub is_flying: bool = "flying",
        bounce_rate: f64 = "bounce-rate",
        starts: EnumMap<Upgrade, f64> = "{}-start",
        steps: EnumMap<Upgrade, f64> = "{}-step",
        first_prices: EnumMap<Upgrade, f64> = "{}-price",
        price_growth: f64 = "price-growth",
        prestige_goals: Series = "prestige",
        split_lumen: f64 = "split-lumen",
        decay_lumen: f64 = "decay-lumen",
        decay_speed: f64 = "decay-speed",
    }
}

#[derive(Clone, Copy)]
pub struct Chamber {
    /// A share of the particle's light, as `power` is.
    pub loss: f64,
    pub lifetime: f64,
    pub lumen: f64,
    power: f64,
    /// Bounces in a second of the particle's life.
    pub rate: f64,
}

impl Chamber {
    pub fn bounces(&self, age: f64) -> f64 {
        // The nudge keeps a bounce at the last instant from being lost to rounding.
        (age * self.rate + 1e-7).floor()
    }

    /// What some bounces leave of a particle's light, and the light of their fragments: a geometric series.
    fn after(&self, light: f64, bounces: f64) -> (f64, f64) {
        let log_kept = bounces * (-self.loss).ln_1p();
        (light * log_kept.exp(), light * self.power * (-log_kept.exp_m1() / self.loss))
    }

    /// Every bounce adds light or every bounce loses it, so the peak is at one end of the flight.
    fn peak_within(&self, bounces: f64) -> f64 {
        let (particle, fragments) = self.after(self.lumen, bounces);
        self.lumen.max(particle + fragments)
    }

    pub fn peak(&self) -> f64 {
        self.peak_within(self.bounces(self.lifetime))
    }
}

impl Light {
    pub fn chamber(&self) -> Chamber {
        self.chambers()(self.levels)
    }

    /// The chamber for any levels.
    fn chambers(&self) -> impl Fn(EnumMap<Upgrade, f64>) -> Chamber + use<> {
        use Upgrade::{BounceLoss, FragmentPower, Lifetime, Lumen};
        let Self { starts, steps, bounce_rate, .. } = *self;
        let bonus = self.split_lumen.powf(self.split_prestiges)
            * self.decay_lumen.powf(self.decay_prestiges);
        move |levels| Chamber {
            loss: starts[BounceLoss] / 100.0 * steps[BounceLoss].powf(levels[BounceLoss]),
            lifetime: starts[Lifetime] + steps[Lifetime] * levels[Lifetime],
            lumen: (starts[Lumen] * steps[Lumen].powf(levels[Lumen]) * bonus).min(1e280),
            power: (starts[FragmentPower] + steps[FragmentPower] * levels[FragmentPower]) / 100.0,
            rate: bounce_rate,
        }
    }

    /// The seconds that the particle ages in a second.
    fn pace(&self) -> f64 {
        self.decay_speed.powf(self.decay_prestiges)
    }

    fn price(&self, upgrade: Upgrade, level: f64) -> f64 {
        self.first_prices[upgrade] * self.price_growth.powf(level)
    }

    fn note_light(&mut self) {
        self.record = self.record.max(self.score());
        self.raise_best(self.score());
    }

    fn launch(&mut self) {
        self.particle = self.chamber().lumen;
        (self.fragments, self.age, self.is_flying) = (0.0, 0.0, true);
        self.note_light();
    }

    /// Buys whatever multiplies the peak most for its price, until it is enough. Also gives the lifetime then.
    fn cheapest_way(&self, light: f64) -> Option<(Basket, f64)> {
        let (chamber, fields) = (self.chambers(), &Self::fields().levels);
        // Parts of a bounce count here, or a small step of lifetime would never be bought.
        let merit = |chamber: Chamber| chamber.peak_within(chamber.lifetime * chamber.rate).ln();
        let (mut levels, mut cost, mut first) = (self.levels, 0.0, None);
        while chamber(levels).peak() < light {
            let now = merit(chamber(levels));
            let open = Upgrade::all().filter(|upgrade| levels[*upgrade] < fields[*upgrade].max());
            let options = open.map(|upgrade| {
                let (mut then, price) = (levels, self.price(upgrade, levels[upgrade]));
                then[upgrade] += 1.0;
                (upgrade, price, (merit(chamber(then)) - now) / price)
            });
            let (upgrade, price, _) = options.max_by(|a, b| a.2.total_cmp(&b.2))?;
            levels[upgrade] += 1.0;
            cost += price;
            first.get_or_insert(fields[upgrade]);
        }
        let bought = by_field(fields, |upgrade| levels[upgrade] - self.levels[upgrade]);
        Some((Basket { levels: bought, cost, first }, chamber(levels).lifetime))
    }
}

impl Model for Light {
    fn about(&self) -> About {
        About {
            aim: "Launch a particle, and light the chamber with the fragments that it leaves.",
            unit: " LM",
            is_idle_game: true,
            lines: &[
                "At each bounce the particle leaves a fragment on the wall, as bright as its own light × the fragment power, and then dims by the bounce loss.",
                "After n bounces the fragments give lumen × power × (1 − (1 − loss)^n) ÷ loss. Bounces add light only while the power is above the loss.",
                "Waiting makes no launch brighter, so the advice looks for cheap purchases that lift the peak to the goal, and how long your income needs for them.",
            ],
            caveats: &[
                Caveat {
                    label: "replaced in the game",
                    detail: "This is the bouncing particle of 2021. Today's game is a puzzle of mirrors and prisms, with goals in images.",
                },
                Caveat {
                    label: "flight: assumed",
                    detail: "We take bounces to come at a steady rate, the light to be that of the particle and its fragments together, and fragments to shine until the next launch. How levels change rates and prices is our guess too.",
                },
                Caveat {
                    label: "prestige: assumed",
                    detail: "We take the bonuses to multiply, a colour split to add nothing but lumen and colour, and faster decay to play the same flight in less time.",
                },
            ],
        }
    }

    fn score(&self) -> f64 {
        self.particle + self.fragments
    }

    fn headline(&self) -> String {
        match (self.is_flying, self.score()) {
            (true, light) => format!("The particle and its fragments give {} LM.", amount(light)),
            (_, 0.0) => "The chamber is dark. Launch a particle.".to_owned(),
            (_, light) => {
                format!("The particle is spent, and its fragments give {} LM.", amount(light))
            }
        }
    }

    fn readings(&self) -> Vec<Reading> {
        let chamber = self.chamber();
        let flight = chamber.lifetime / self.pace();
        vec![
            Reading::new("light", "Light", self.score(), " LM"),
            Reading::new("particle", "Particle", self.particle, " LM"),
            Reading::new("fragments", "Fragments", self.fragments, " LM"),
            Reading::new("peak", "Peak of a launch", chamber.peak(), " LM"),
            Reading::new("bounces", "Bounces in a launch", chamber.bounces(chamber.lifetime), ""),
            Reading::worded("flight", "Time of a launch", flight, duration(flight)),
        ]
    }

    fn advance(&mut self, seconds: f64) {
        if !self.is_flying {
            return;
        }
        let (chamber, before) = (self.chamber(), self.age);
        self.age = (before + seconds * self.pace()).min(chamber.lifetime.max(before));
        let bounces = chamber.bounces(self.age) - chamber.bounces(before);
        let (particle, fragments) = chamber.after(self.particle, bounces);
        self.particle = particle;
        self.fragments = Self::fields().fragments.clamp(self.fragments + fragments);
        self.note_light();
        if self.age >= chamber.lifetime {
            (self.particle, self.is_flying) = (0.0, false);
        }
    }

    fn is_busy(&self) -> bool {
        self.is_flying
    }

    fn prices(&self) -> ByField<Price> {
        by_field(&Self::fields().levels, |upgrade| Ok(self.price(upgrade, self.levels[upgrade])))
    }

    fn effects(&self) -> ByField<String> {
        let Chamber { loss, lifetime, lumen, power, .. } = self.chamber();
        by_field(&Self::fields().levels, |upgrade| match upgrade {
            Upgrade::BounceLoss => format!("{}% lost at each bounce", amount(loss * 100.0)),
            Upgrade::Lifetime => format!("Lives {} s", amount(lifetime)),
            Upgrade::Lumen => format!("Starts at {} LM", amount(lumen)),
            Upgrade::FragmentPower => format!("{}% of the particle's light", amount(power * 100.0)),
        })
    }

    fn act(&mut self, action: Action) -> Result<Option<String>, LabError> {
        match action {
            Action::Launch if self.is_flying => return Err(LabError::StillFlying),
            Action::Launch => self.launch(),
            _ => return Err(LabError::NoSuchAction),
        }
        Ok(None)
    }

    fn prestige_options(&self) -> ByField<String> {
        let [split, decay, speed] =
            [self.split_lumen, self.decay_lumen, self.decay_speed].map(amount);
        vec![
            (Self::fields().split_prestiges, format!("Lumen ×{split}")),
            (Self::fields().decay_prestiges, format!("Lumen ×{decay}, speed ×{speed}")),
        ]
    }

    fn prestige_need(&self) -> Option<(PrestigeNeed, bool)> {
        let need = self.prestige_goals.after(self.prestige_count());
        Some((PrestigeNeed::Light(need), self.record >= need))
    }

    fn reset_for_prestige(&mut self) {
        self.reset_upgrades();
        (self.record, self.particle, self.fragments, self.age) = (0.0, 0.0, 0.0, 0.0);
        self.is_flying = false;
    }

    /// The flight under way and one more, as later ones are no brighter.
    fn pursue(&mut self, _: &Goal, mut seconds: f64) {
        if self.is_flying {
            let left = (self.chamber().lifetime - self.age) / self.pace();
            self.advance(seconds);
            seconds -= left;
        }
        if !self.is_flying {
            self.launch();
            self.advance(seconds.max(0.0));
        }
    }

    fn advise(&self, topic: Topic, advice: &mut Advice) -> bool {
        let needs_upgrades = topic != Topic::Prestige && self.chamber().peak() < advice.goal.amount;
        if needs_upgrades {
            let (basket, lifetime) = self.cheapest_way(advice.goal.amount).unzip();
            advice.use_basket(topic, basket, &self.common, lifetime.unwrap_or(0.0) / self.pace());
        }
        needs_upgrades
    }
}
