//! Endless mode: skipping waves, and what its enemies gain in eras and infinities. `docs/methods/tpt2.md`
//! gives the rules and the method.

mod climb;
mod enemies;
mod gain;
mod run;
mod saved;
mod software;

pub use climb::Climb;
pub use enemies::{DivisorPlan, Divisors, Locks, PhaseGuide, phase_guides};
pub use run::{Run, SoftwareEffect};
pub use software::{Acceleration, SkipSoftware, without_numbers};

/// A figure of `endless.csv`.
pub(super) fn rule(key: &str) -> f64 {
    super::constant!("endless", key)
}

/// A figure that the table gives as a percentage, as a share from 0 to 1.
fn share(key: &str) -> f64 {
    rule(key) / 100.0
}
