//! How long building, launching and forming a ring take at one set of upgrade levels.

use super::{RULES, Sphere};

/// An example of what a launch carries without Rocket Cargo.
pub(super) const EXAMPLE_CARGO: u64 = 1;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SphereStats {
    pub build_drones: u64,
    pub build_price: f64,
    pub build_seconds: f64,
    /// It rests on an example until the sphere has a `first_cargo`.
    pub launch_drones: u64,
    pub cooldown_seconds: f64,
    /// With so many in space, the next ring takes its least time whatever the upgrades.
    pub ring_drones: f64,
    /// The natural logarithm of the next ring's time with no drones and no upgrades.
    log_ring_seconds: f64,
    ring_share: f64,
    on_ground: u64,
}

impl SphereStats {
    pub(super) fn of(sphere: &Sphere) -> Self {
        let (rules, [nanites, cargo, elevator]) = (&*RULES, sphere.levels);
        let first_cargo = sphere.first_cargo.unwrap_or(EXAMPLE_CARGO) as f64;
        let launch_drones = first_cargo * rules.cargo_factor.powi(cargo as i32);
        Self {
            build_drones: rules.build_drones.at(nanites) as u64,
            build_price: rules.build_price.at(nanites),
            build_seconds: rules.build_seconds,
            launch_drones: (launch_drones as u64).min(rules.most_drones),
            cooldown_seconds: rules.cooldown.at(elevator),
            ring_drones: rules.ring_drones.at(sphere.rings),
            log_ring_seconds: rules.ring_seconds.at(sphere.rings).ln(),
            ring_share: rules.ring_share.at(elevator),
            on_ground: sphere.on_ground,
        }
    }

    /// The time to form the next ring with this many drones in space.
    pub fn ring_seconds(&self, drones: f64) -> f64 {
        let seconds = (self.log_ring_seconds * (1.0 - drones / self.ring_drones)).exp();
        (seconds * self.ring_share).max(RULES.ring_least_seconds)
    }

    /// The drones in space past which one more saves the ring less than `seconds`.
    pub(super) fn worth_launching(&self, seconds: f64) -> f64 {
        let decay = self.log_ring_seconds / self.ring_drones;
        let ring_seconds = (seconds / decay).max(RULES.ring_least_seconds);
        self.ring_drones - (ring_seconds / self.ring_share).ln() / decay
    }

    pub(super) fn builds(&self, drones: u64) -> u64 {
        drones.saturating_sub(self.on_ground).div_ceil(self.build_drones)
    }

    pub(super) fn launches(&self, drones: u64) -> u64 {
        drones.div_ceil(self.launch_drones)
    }

    /// The earliest that this many more drones can be in space.
    ///
    /// With `j` launches still to follow, all but `j` loads must have been built, and `j` cooldowns
    /// remain. The `j` that ends latest sets the time.
    pub(super) fn launch_seconds(&self, drones: u64) -> f64 {
        let (load, batch, cooldown) =
            (self.launch_drones, self.build_drones, self.cooldown_seconds);
        let cooldowns = self.launches(drones).saturating_sub(1) as f64 * cooldown;
        if drones <= self.on_ground {
            return cooldowns;
        }
        let unbuilt = drones - self.on_ground;
        let most = (unbuilt - 1) / load;
        // Counted down from the most, so that the builds are a rising staircase.
        let builds = [load, unbuilt - most * load + batch - 1, batch];
        cooldowns.max(most as f64 * cooldown + peak(most, -cooldown, self.build_seconds, builds))
    }
}

/// The greatest `a × i + b × floor((p × i + q) ÷ m)` for `i` from 0 to `last`.
///
/// Only one end of each stair can be it, and those ends form a staircase with `p` and `m` swapped, so
/// this takes as many steps as Euclid's algorithm.
fn peak(last: u64, a: f64, b: f64, [p, q, m]: [u64; 3]) -> f64 {
    let (a, start) = (a + b * (p / m) as f64, b * (q / m) as f64);
    let (p, q) = (p % m, q % m);
    let stairs = (p * last + q) / m;
    let end = a * last as f64 + b * stairs as f64;
    start
        + match stairs {
            0 => end.max(0.0),
            _ if a >= 0.0 => end.max(peak(stairs - 1, b, a, [m, m - q - 1, p])),
            _ => (b + peak(stairs - 1, b, a, [m, m - q - 1 + p, p])).max(0.0),
        }
}
