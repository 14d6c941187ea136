//! Earth: drills gather a sphere of earth, and the more it weighs the further it can be compressed.

use std::f64::consts::PI;

use super::prelude::*;
use crate::Named;

slugs! {
    enum Mode { Slow = "slow", Quick = "quick", Stabilize = "stabilize" }
    pub enum Upgrade { Drills = "drills", DrillLevel = "drill-level" }
    enum SlowDrains { No = "no", Slowly = "slowly" }
    enum DrillBonus { Later = "later", Earlier = "earlier" }
}

state! {
    pub struct Earth from "lab/earth" {
        mode: Mode = "mode",
        pub levels: EnumMap<Upgrade, f64> = "{}",
        stability_prestiges: f64 = "prestige-stability",
        speed_prestiges: f64 = "prestige-speed",
        pub mass: f64 = "mass",
        pub density: f64 = "density",
        /// In percent.
        pub stability: f64 = "stability",
        drill_rate: f64 = "drill-rate",
        drill_growth: f64 = "drill-growth",
        stabilize_share: f64 = "stabilize-share",
        slow_speed: f64 = "slow-speed",
        quick_speed: f64 = "quick-speed",
        quick_loss: f64 = "quick-loss",
        recovery: f64 = "recovery",
        slow_drains: SlowDrains = "slow-rule",
        slow_loss: f64 = "slow-loss",
        loss_bonus: f64 = "loss-bonus",
        recovery_bonus: f64 = "recovery-bonus",
        speed_bonus: f64 = "speed-bonus",
        drill_bonus: DrillBonus = "drill-bonus",
        first_prices: EnumMap<Upgrade, f64> = "{}-price",
        price_growths: EnumMap<Upgrade, f64> = "{}-price-growth",
        prestige_mass: f64 = "prestige-mass",
    }
}

/// In kg/m³.
const LOOSE_DENSITY: f64 = 10.0;
/// The share of its radius that a sphere of up to 1 kg can be compressed to.
const FIRST_LIMIT: f64 = 0.5;
/// What three times the mass multiplies that share by.
const LIMIT_FOR_TRIPLE: f64 = 0.75;
/// The published mass for every goal, those for damage and resistance too.
const MASS_FOR_ALL: f64 = 8.92e12;
/// The stability, in percent, that the advice leaves unspent.
const RESERVE: f64 = 5.0;

/// The least share of its loose radius that a mass can have.
pub fn least_radius(mass: f64) -> f64 {
    FIRST_LIMIT * LIMIT_FOR_TRIPLE.powf(mass.max(1.0).log(3.0))
}

fn most_density(mass: f64) -> f64 {
    LOOSE_DENSITY / least_radius(mass).powi(3)
}

/// As a share of the loose radius.
pub fn radius_at(density: f64) -> f64 {
    (LOOSE_DENSITY / density).cbrt()
}

/// The least that can be compressed to it.
pub(in crate::tpt2::lab) fn mass_for(density: f64) -> f64 {
    match radius_at(density) / FIRST_LIMIT {
        1.0.. => 0.0,
        share => 3f64.powf(share.log(LIMIT_FOR_TRIPLE)),
    }
}

/// What a mode does in a second.
#[derive(Clone, Copy)]
struct Rates {
    /// The share of the greatest compression that is gained.
    compression: f64,
    mass: f64,
    /// Whether the drills slow down as the compression nears its limit.
    is_braked: bool,
    /// In percent.
    stability: f64,
}

impl Earth {
    /// The share of the greatest compression that is still to come.
    pub fn slack(&self) -> f64 {
        let least = least_radius(self.mass);
        match radius_at(self.density) - least {
            // Rounding must not restart the drills.
            room if room < least * 1e-12 => 0.0,
            room => room / (1.0 - least),
        }
    }

    pub fn has_collapsed(&self) -> bool {
        self.stability <= 0.0
    }

    fn drill_bonus(&self) -> f64 {
        match self.drill_bonus {
            DrillBonus::Later => 1.12,
            DrillBonus::Earlier => 1.05,
        }
    }

    /// In kg a second.
    fn full_yield(&self) -> f64 {
        self.levels[Upgrade::Drills]
            * self.drill_rate
            * self.drill_growth.powf(self.levels[Upgrade::DrillLevel])
            * self.drill_bonus().powf(self.speed_prestiges)
    }

    fn rates(&self, mode: Mode) -> Rates {
        let speed = |percent: f64| percent / 100.0 * self.speed_bonus.powf(self.speed_prestiges);
        let loss = |percent: f64| -percent * self.loss_bonus.powf(self.stability_prestiges);
        let mass = self.full_yield();
        let (compression, mass, stability) = match (mode, self.slow_drains) {
            (Mode::Slow, SlowDrains::No) => (speed(self.slow_speed), mass, 0.0),
            (Mode::Slow, SlowDrains::Slowly) => {
                (speed(self.slow_speed), mass, loss(self.slow_loss))
            }
            (Mode::Quick, _) => (speed(self.quick_speed), mass, loss(self.quick_loss)),
            (Mode::Stabilize, _) => {
                let recovery = self.recovery * self.recovery_bonus.powf(self.stability_prestiges);
                (0.0, mass * self.stabilize_share / 100.0, recovery)
            }
        };
        Rates { compression, mass, is_braked: mode == Mode::Slow, stability }
    }

    fn run(&mut self, rates: Rates, seconds: f64) {
        if self.has_collapsed() || seconds <= 0.0 {
            return;
        }
        let (fields, before) = (Self::fields(), self.slack());
        let life =
            if rates.stability < 0.0 { self.stability / -rates.stability } else { f64::INFINITY };
        // The nudge keeps many short steps from ending a rounding error short of a collapse.
        let is_fatal = seconds >= life - 1e-9;
        let seconds = seconds.min(life);
        let after = (before - rates.compression * seconds).max(0.0);
        let drilling = match rates.is_braked {
            true => seconds.min(before / rates.compression) * before.midpoint(after),
            false => seconds,
        };
        let stability = if is_fatal { 0.0 } else { self.stability + rates.stability * seconds };
        self.stability = fields.stability.clamp(stability);
        self.mass = fields.mass.clamp(self.mass + rates.mass * drilling);
        if rates.compression > 0.0 {
            let radius = after + (1.0 - after) * least_radius(self.mass);
            self.density = fields.density.clamp(LOOSE_DENSITY / radius.powi(3));
        }
    }

    /// In kg a second, now.
    pub fn drilling(&self) -> f64 {
        match self.rates(self.mode) {
            _ if self.has_collapsed() => 0.0,
            Rates { mass, is_braked: true, .. } => mass * self.slack(),
            Rates { mass, .. } => mass,
        }
    }

    fn clear_sphere(&mut self) {
        (self.mass, self.density, self.stability) = (0.0, LOOSE_DENSITY, 100.0);
    }
}

impl Model for Earth {
    fn about(&self) -> About {
        About {
            aim: "Drill a sphere of earth, and compress it without a collapse.",
            unit: " kg/m³",
            is_idle_game: true,
            lines: &[
                "Loose earth has 10 kg/m³. Compression shortens the sphere's radius, by at most 1 − 0.5 × 0.75^log₃(mass), so the density can reach 80 × mass^0.7856.",
                "Slow & Safe brakes the drills as the compression nears its limit, until they stop. Quick & Dangerous lets them run, but drains stability. Stabilize restores it, with slower drills.",
                "At no stability the sphere collapses, and nothing moves until you reset it. The goals that it reached still count.",
                "The advice drills in Stabilize until the mass is enough. It then compresses in Quick & Dangerous down to 5% stability, and finishes in Slow & Safe or, if that drains too, with rests in Stabilize.",
            ],
            caveats: &[
                Caveat {
                    label: "compressor: assumed",
                    detail: "Its rates are unpublished. We take the compression to grow steadily, and to brake the drills in proportion. In the game the compressor takes time to start and stop, and new mass undoes some compression; both are left out. Stability changes steadily.",
                },
                Caveat {
                    label: "drills: assumed",
                    detail: "In the game each drill has its own material and price. We take all drills to share their upgrades, each upgrade to multiply their yield, and the reset after a collapse to lose the mass but keep the drills.",
                },
            ],
        }
    }

    fn score(&self) -> f64 {
        self.density
    }

    fn headline(&self) -> String {
        if self.has_collapsed() {
            return "The sphere has collapsed. Reset it to go on.".to_owned();
        }
        let hint = match self.levels[Upgrade::Drills] > 0.0 {
            false => " Buy a drill.",
            true if self.drilling() == 0.0 => {
                " The drills have stopped: change the mode for more mass."
            }
            true => "",
        };
        if self.mass == 0.0 {
            return format!("There is no sphere yet.{hint}");
        }
        let [mass, density] = [self.mass, self.density].map(amount);
        format!("The sphere's {mass} kg have a density of {density} kg/m³.{hint}")
    }

    fn readings(&self) -> Vec<Reading> {
        let Self { mass, density, stability, .. } = *self;
        vec![
            Reading::new("density", "Density", density, " kg/m³"),
            Reading::new("most-density", "Most for this mass", most_density(mass), " kg/m³"),
            Reading::new("mass", "Mass", mass, " kg"),
            Reading::new("drilling", "Drilled a second", self.drilling(), " kg"),
            Reading::new("diameter", "Diameter", (mass / density * 6.0 / PI).cbrt(), " m"),
            Reading::worded("stability", "Stability", stability / 100.0, amount(stability) + "%"),
        ]
    }

    fn advance(&mut self, seconds: f64) {
        self.run(self.rates(self.mode), seconds);
    }

    fn prices(&self) -> ByField<Price> {
        by_field(&Self::fields().levels, |upgrade| {
            Ok(self.first_prices[upgrade] * self.price_growths[upgrade].powf(self.levels[upgrade]))
        })
    }

    fn effects(&self) -> ByField<String> {
        by_field(&Self::fields().levels, |upgrade| match upgrade {
            Upgrade::Drills => format!("{} kg a second at full speed", amount(self.full_yield())),
            Upgrade::DrillLevel => format!("Each level: yield ×{}", self.drill_growth),
        })
    }

    fn after_change(&mut self, field: &Field) {
        if field == Self::fields().mass {
            self.density = self.density.min(most_density(self.mass));
        }
    }

    fn check(&self) -> Result<(), LabError> {
        let most = most_density(self.mass);
        // The game's figures are rounded, so one that is copied from it may be a little over.
        match self.density > most * 1.01 {
            true => Err(LabError::TooDense { mass: self.mass, most }),
            false => Ok(()),
        }
    }

    fn act(&mut self, action: Action) -> Result<Option<String>, LabError> {
        match action {
            Action::Reset if self.has_collapsed() => self.clear_sphere(),
            Action::Reset => return Err(LabError::NotCollapsed),
            _ => return Err(LabError::NoSuchAction),
        }
        Ok(None)
    }

    fn prestige_options(&self) -> ByField<String> {
        let (fields, loss, recovery) = (Self::fields(), self.loss_bonus, self.recovery_bonus);
        let (speed, drills) = (self.speed_bonus, self.drill_bonus());
        vec![
            (fields.stability_prestiges, format!("Stability loss ×{loss}, recovery ×{recovery}")),
            (fields.speed_prestiges, format!("Compressor ×{speed}, yield ×{drills}")),
        ]
    }

    fn prestige_need(&self) -> Option<(PrestigeNeed, bool)> {
        Some((PrestigeNeed::Mass(self.prestige_mass), self.mass >= self.prestige_mass))
    }

    fn reset_for_prestige(&mut self) {
        self.reset_upgrades();
        self.clear_sphere();
    }

    fn pursuit(&self) -> &'static str {
        ", if you drill first and then compress"
    }

    fn pursue(&mut self, goal: &Goal, mut seconds: f64) {
        if self.has_collapsed() {
            self.clear_sphere();
        }
        let [slow, quick, rest] =
            [Mode::Slow, Mode::Quick, Mode::Stabilize].map(|mode| self.rates(mode));
        let mut spend = |earth: &mut Self, rates: Rates, most: f64| {
            let spent = seconds.min(most).max(0.0);
            earth.run(rates, spent);
            seconds -= spent;
        };
        let lacking = mass_for(goal.amount) * (1.0 + 1e-9) - self.mass;
        if lacking > 0.0 {
            spend(self, rest, lacking / rest.mass);
            // Goals out of reach are compared by the density that the mass so far allows.
            self.raise_best(most_density(self.mass).min(goal.amount * (1.0 - 1e-6)));
        }
        let safe = (self.stability - RESERVE) / -quick.stability;
        spend(self, quick, safe);
        // Short turns of both, in the ratio that holds stability.
        let share = rest.stability / (rest.stability - quick.stability);
        let mass = share * quick.mass + (1.0 - share) * rest.mass;
        let in_turns = Rates {
            compression: share * quick.compression,
            mass,
            is_braked: false,
            stability: 0.0,
        };
        spend(self, if slow.stability < 0.0 { in_turns } else { slow }, f64::INFINITY);
    }

    /// The mass that each goal needs.
    fn analysis(&self) -> Option<Analysis> {
        let line = |goal: &Goal| {
            let Reward::Module(module) = goal.reward else { return None };
            let need = mass_for(goal.amount);
            let standing = match need - self.mass {
                lacking if lacking > 0.0 => format!("{} kg to go", amount(lacking)),
                _ => "you have enough".to_owned(),
            };
            Some(format!("{}, {}: {} kg ({standing})", module.name(), goal.text, amount(need)))
        };
        let goals = module_goals(Experiment::Earth);
        let for_modules = mass_for(goals.last()?.amount);
        Some(Analysis {
            text: "With less, even full compression falls short.".to_owned(),
            readings: vec![
                Reading::new("mass-for-modules", "For every module", for_modules, " kg"),
                Reading::new(
                    "mass-for-all",
                    "For damage and resistance too (the wiki's figure)",
                    MASS_FOR_ALL,
                    " kg",
                ),
            ],
            lines: goals.iter().filter_map(line).collect(),
            ..Analysis::default()
        })
    }
}
