//! Workarounds for two faults in reactive_graph 0.2, which runs Leptos' signals.
//!
//! They are apart from the kit so that their tests run natively without compiling Leptos.

mod lasting;
mod single_source;

pub use lasting::{forget_readers, lasting, lasting_memo};
pub use single_source::single_source;
