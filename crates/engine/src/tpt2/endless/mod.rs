//! Endless mode: skipping waves, and what its enemies gain in eras and infinities. `docs/endless.md`
//! gives the rules and the method.

mod climb;
mod enemies;
mod run;
mod software;
mod stride;

use std::sync::LazyLock;

pub use climb::Climb;
pub use enemies::{Divisors, Locks, Shield, Stage, stages};
pub use run::{Effect, Run};
pub use software::{Acceleration, Skipper, without_numbers};

use super::table;

/// A figure of `endless.csv`.
pub(super) fn rule(key: &str) -> f64 {
    static RULES: LazyLock<Vec<(String, Option<f64>)>> = LazyLock::new(|| {
        table!("endless").rows().map(|row| (row.get("key"), row.optional("value"))).collect()
    });
    RULES.iter().find(|(own, _)| own == key).and_then(|(_, value)| *value).expect("a known figure")
}

/// One that is written as a percentage, from 0 to 1.
fn share(key: &str) -> f64 {
    rule(key) / 100.0
}
