//! Darkness: steer by a noisy signal to a particle that cannot be seen until it is near.

use std::f64::consts::TAU;

use super::prelude::*;
use crate::{Named, amount::decimal};

slugs! {
    enum Upgrade { ScanAngle = "scan-angle", NoiseReduction = "noise-reduction" }
    enum Bonus { Chance = "chance", Radar = "radar", Distance = "distance", Need = "need" }
    /// A particle that counts several times.
    enum Multiple { Dual = "dual", Tri = "tri", Quad = "quad" }
}

state! {
    pub struct Darkness from "lab/darkness" {
        direction: f64 = "direction",
        filter_percent: f64 = "filter",
        speed_percent: f64 = "speed",
        levels: EnumMap<Upgrade, f64> = "{}",
        prestiges: EnumMap<Bonus, f64> = "prestige-{}",
        particles: f64 = "particles",
        /// How far east and north the particle is.
        place: [f64; 2] = "place",
        /// Of the signal's wave, from 0 to 1.
        pub phase: f64 = "phase",
        top_speed: f64 = "top-speed",
        first_range: f64 = "range",
        first_radius: f64 = "radar",
        reach: f64 = "reach",
        first_angle: f64 = "angle-start",
        angle_step: f64 = "angle-step",
        first_noise: f64 = "noise-start",
        noise_step: f64 = "noise-step",
        filter_share: f64 = "filter-share",
        chance_steps: EnumMap<Multiple, f64> = "{}-chance",
        first_prices: EnumMap<Upgrade, f64> = "{}-price",
        price_growth: f64 = "price-growth",
        prestige_goals: Series = "prestige",
        radius_step: f64 = "radar-step",
        range_step: f64 = "range-step",
        need_step: f64 = "need-step",
        ladder_bases: EnumMap<Ladder, f64> = "{}-growth",
    }
}

/// What the player's instruments find. They are at its centre, and lengths are in metres.
pub struct Radar {
    /// How far east and north the particle is.
    place: (f64, f64),
    pub distance: f64,
    /// In degrees clockwise from north, as `direction` is.
    pub bearing: f64,
    pub direction: f64,
    pub angle: f64,
    /// The particle is never further.
    range: f64,
    /// It is seen within this.
    pub radius: f64,
    pub reach: f64,
    /// From 0 to 1, as `noise` is.
    pub signal: f64,
    pub noise: f64,
}

impl Radar {
    pub fn is_seen(&self) -> bool {
        self.distance <= self.radius
    }

    /// Whether its distance can be told: by sight, or by the pace of a wave that stands out of the noise.
    pub fn is_found(&self) -> bool {
        self.is_seen() || self.signal > self.noise
    }

    /// How far the particle is ahead, and how far the player can travel before it is at the edge.
    fn course(&self) -> (f64, f64) {
        let (east, north) = self.direction.to_radians().sin_cos();
        let ahead = self.place.0 * east + self.place.1 * north;
        let room = (self.range - self.distance) * (self.range + self.distance);
        (ahead, ahead + (ahead * ahead + room).sqrt())
    }
}

impl Darkness {
    pub fn radar(&self) -> Radar {
        let Self { reach, direction, place: [east, north], levels, prestiges, .. } = *self;
        let range = (self.first_range - self.range_step * prestiges[Bonus::Distance]).max(reach);
        let (distance, bearing) = (east.hypot(north).min(range), east.atan2(north));
        let angle = (self.first_angle + self.angle_step * levels[Upgrade::ScanAngle]).min(360.0);
        let aside = ((bearing.to_degrees() - direction + 180.0).rem_euclid(360.0) - 180.0).abs();
        let filtered = self.filter_percent * self.filter_share / 1e4;
        Radar {
            place: (distance * bearing.sin(), distance * bearing.cos()),
            distance,
            bearing: bearing.to_degrees().rem_euclid(360.0),
            direction,
            angle,
            range,
            radius: (self.first_radius + self.radius_step * prestiges[Bonus::Radar]).max(reach),
            reach,
            signal: (1.0 - 2.0 * aside / angle).max(0.0) * range / (range + distance),
            noise: self.first_noise / 100.0
                * self.noise_step.powf(levels[Upgrade::NoiseReduction])
                * (1.0 - filtered),
        }
    }

    /// In metres a second.
    fn speed(&self) -> f64 {
        self.top_speed * self.speed_percent / 100.0
    }

    /// What each kind of particle multiplies a catch by, and its chance.
    fn multiples(&self) -> [(usize, f64); 3] {
        let prestiges = self.prestiges[Bonus::Chance];
        [(2, Multiple::Dual), (3, Multiple::Tri), (4, Multiple::Quad)]
            .map(|(factor, kind)| (factor, (self.chance_steps[kind] * prestiges / 100.0).min(1.0)))
    }

    /// The chances are independent, so the means of their factors multiply.
    fn mean_catch(&self) -> f64 {
        self.multiples().iter().map(|(factor, chance)| 1.0 + chance * (factor - 1) as f64).product()
    }

    /// The expected catches for each number of particles still lacking, up to `most`.
    fn mean_catches(&self, most: usize) -> Vec<f64> {
        let mut outcomes = vec![(1, 1.0)];
        for (factor, chance) in self.multiples() {
            let both = |(size, odds): (usize, f64)| {
                [(size, odds * (1.0 - chance)), (size * factor, odds * chance)]
            };
            outcomes = outcomes.into_iter().flat_map(both).collect();
        }
        let mut means = vec![0.0];
        for lack in 1..=most {
            let rest = outcomes.iter().map(|(size, odds)| odds * means[lack.saturating_sub(*size)]);
            means.push(rest.fold(1.0, |sum, term| sum + term));
        }
        means
    }

    fn prestige_particles(&self) -> f64 {
        let share = (1.0 - self.need_step * self.prestiges[Bonus::Need] / 100.0).max(0.0);
        // The nudge keeps 10 × 1.1 from being rounded up to 12.
        (self.prestige_goals.after(self.prestige_count()) * share - 1e-9).ceil().max(1.0)
    }

    /// Where the particle is, as far as the player can tell.
    pub fn finding(&self) -> String {
        let radar = self.radar();
        let [distance, signal] =
            [radar.distance, radar.signal * 100.0].map(|number| decimal(number, 1));
        let finding = match radar.distance {
            near if near <= radar.reach => {
                return format!("The particle is within reach, {distance} m away. Collect it.");
            }
            _ if radar.is_seen() => format!(
                "The particle is on the radar, {distance} m away at {}°.",
                radar.bearing.round() % 360.0
            ),
            _ if radar.is_found() => format!("A signal of {signal}% comes from {distance} m away."),
            _ if radar.signal > 0.0 => "A faint signal is lost in the noise.".to_owned(),
            _ => "There is only noise. Turn to find a signal.".to_owned(),
        };
        match self.speed_percent > 0.0 && radar.course().1 < 1e-6 {
            true => finding + " You are at the edge, and can go no further this way.",
            false => finding,
        }
    }

    fn collect(&mut self) -> Result<String, LabError> {
        let Radar { distance, reach, range, .. } = self.radar();
        if distance > reach {
            return Err(LabError::OutOfReach { reach });
        }
        let mut dice = self.dice();
        let rolled = self.multiples().into_iter().filter(|(_, chance)| dice.unit() < *chance);
        let caught: usize = rolled.map(|(factor, _)| factor).product();
        self.particles += caught as f64;
        let (distance, bearing) = (range * (1.0 + dice.unit()) / 2.0, dice.unit() * TAU);
        self.place = [distance * bearing.sin(), distance * bearing.cos()];
        Ok(format!("Collected {caught}. Another particle is out there."))
    }
}

impl Model for Darkness {
    fn about(&self) -> About {
        About {
            aim: "Follow a signal through the dark to a particle, and collect it.",
            unit: " Particles",
            is_idle_game: false,
            lines: &[
                "Turn until a wave rises out of the noise. It is tallest when you face the particle, and grows and quickens as you near it.",
                "Set a speed and let time run to travel that way. The particle shows on the radar when near. Collect it within reach, or you will pass it.",
                "Dual, tri and quad particles are rolled separately at each catch, and multiply: all three give 24.",
                "Level x of a ladder takes its base^x × (x + 4) particles, rounded up.",
                "A prestige spends the particles that it takes, and resets the upgrades.",
            ],
            caveats: &[
                Caveat {
                    label: "travel and signal: assumed",
                    detail: "We take you to travel in a straight line, and to stop when the particle is at its greatest distance. A new one appears in any direction, at half to all of that distance. The signal falls evenly to the cone's sides, and to half at the greatest distance.",
                },
                Caveat {
                    label: "upgrades and prestige: assumed",
                    detail: "We take prices and prestige goals to grow by fixed factors, the filter to have no drawback, and the three chances to start at nothing.",
                },
            ],
        }
    }

    fn score(&self) -> f64 {
        self.particles
    }

    fn headline(&self) -> String {
        self.finding()
    }

    fn readings(&self) -> Vec<Reading> {
        let radar = self.radar();
        let share = |name, label, share: f64| {
            Reading::worded(name, label, share, decimal(share * 100.0, 1) + "%")
        };
        let (bound, metres) =
            if radar.is_found() { ("", radar.distance) } else { ("Up to ", radar.range) };
        vec![
            Reading::new("particles", "Particles", self.particles, ""),
            share("signal", "Signal", radar.signal),
            share("noise", "Noise", radar.noise),
            Reading::worded("distance", "Distance", metres, format!("{bound}{} m", amount(metres))),
            Reading::new("speed", "Metres a second", self.speed(), ""),
            Reading::new("per-catch", "Expected particles a catch", self.mean_catch(), ""),
        ]
    }

    fn advance(&mut self, seconds: f64) {
        let (radar, speed) = (self.radar(), self.speed());
        let (ahead, room) = radar.course();
        let way = (speed * seconds).min(room).max(0.0);
        let (east, north) = radar.direction.to_radians().sin_cos();
        if way > 0.0 {
            self.place = [radar.place.0 - way * east, radar.place.1 - way * north];
        }
        // The wave's pace falls with the distance squared, whose mean along a line has a closed form.
        let pace = |squared: f64| 2.0 - 1.7 * squared / (radar.range * radar.range);
        let (moving, squared) =
            (if way > 0.0 { way / speed } else { 0.0 }, radar.distance * radar.distance);
        let waves = moving * pace(squared - way * (ahead - way / 3.0))
            + (seconds - moving) * pace(squared - way * (2.0 * ahead - way));
        self.phase = (self.phase + waves).fract();
    }

    fn prices(&self) -> ByField<Price> {
        by_field(&Self::fields().levels, |upgrade| match upgrade {
            Upgrade::ScanAngle if self.radar().angle >= 360.0 => Err(LabError::ScansAllRound),
            _ => Ok(self.first_prices[upgrade] * self.price_growth.powf(self.levels[upgrade])),
        })
    }

    fn effects(&self) -> ByField<String> {
        let Radar { angle, noise, .. } = self.radar();
        by_field(&Self::fields().levels, |upgrade| match upgrade {
            Upgrade::ScanAngle => format!("A cone of {}°", amount(angle)),
            Upgrade::NoiseReduction => {
                format!("Noise of {}% after the filter", amount(noise * 100.0))
            }
        })
    }

    fn act(&mut self, action: Action) -> Result<Option<String>, LabError> {
        match action {
            Action::Collect => self.collect().map(Some),
            _ => Err(LabError::NoSuchAction),
        }
    }

    fn prestige_options(&self) -> ByField<String> {
        let Radar { radius, range, .. } = self.radar();
        by_field(&Self::fields().prestiges, |bonus| match bonus {
            Bonus::Chance => {
                let [dual, tri, quad] = self.chance_steps.into_array().map(amount);
                format!("Dual +{dual}%, tri +{tri}%, quad +{quad}%")
            }
            Bonus::Radar => format!("+{} m, from {} m", amount(self.radius_step), amount(radius)),
            Bonus::Distance => format!("−{} m, from {} m", amount(self.range_step), amount(range)),
            Bonus::Need => format!("{}% fewer particles for a prestige", amount(self.need_step)),
        })
    }

    fn prestige_need(&self) -> Option<(PrestigeNeed, bool)> {
        let need = self.prestige_particles();
        Some((PrestigeNeed::Particles(need), self.particles >= need))
    }

    fn reset_for_prestige(&mut self) {
        self.particles -= self.prestige_particles();
        self.reset_upgrades();
    }

    fn rung(&self, ladder: Ladder, level: u32) -> Option<f64> {
        let level = f64::from(level);
        Some((self.ladder_bases[ladder].powf(level) * (level + 4.0)).ceil())
    }

    /// The catches to each module.
    fn analysis(&self) -> Option<Analysis> {
        let lack = |goal: &Goal| match goal.reward {
            Reward::Module(module) if goal.amount > self.common.best => {
                Some((module.name(), (goal.amount - self.particles) as usize))
            }
            _ => None,
        };
        let lacks: Vec<_> = module_goals(Experiment::Darkness).iter().filter_map(lack).collect();
        let means = self.mean_catches(lacks.last()?.1);
        let has_chances = self.prestiges[Bonus::Chance] > 0.0;
        Some(Analysis {
            text: "The exact expected number, with no prestige on the way.".to_owned(),
            readings: vec![Reading::new("catches", "To the next module", means[lacks[0].1], "")],
            lines: lacks
                .iter()
                .map(|(name, lack)| format!("{name}: {}", amount(means[*lack])))
                .collect(),
            rests_on: Self::fields().chance_steps.into_values().filter(|_| has_chances).collect(),
            ..Analysis::default()
        })
    }
}
