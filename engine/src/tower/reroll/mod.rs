//! Rerolling sub-effects.

mod fault;

pub use fault::RerollFault;
