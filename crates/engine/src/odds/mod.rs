//! Exact odds for any game: draws under pity, and [`Tries`] that roll each item separately.
//!
//! A draw is a *hit* (an epic, say) with a fixed chance, or for certain once the pity runs out. Each
//! hit is then one of the wanted items with a fixed share, whatever came before.

mod dice;
mod distribution;
mod hit_count;
mod pity;
mod race;
mod tally;
mod time;
mod tries;
mod wait;

pub(crate) use dice::{Dice, Weights};
pub use distribution::Distribution;
pub use hit_count::{HitCount, HitCountJob};
pub(crate) use pity::Pity;
pub(crate) use race::Want;
pub use time::Time;
pub use tries::Tries;
pub use wait::{Need, Wait, WaitJob};

/// About how many table cells a job updates in one slice.
const SLICE: usize = 100_000;

#[cfg(test)]
mod tests;
