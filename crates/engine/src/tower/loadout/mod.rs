//! What the equipped modules add up to, and what to raise next. `docs/methods/tower.md` has the methods.

mod cooldowns;
mod efficiency;
mod error;
mod presets;
mod slotted;
mod timeline;
mod timers;
mod totals;
mod upgrades;

pub use cooldowns::{Cooldowns, Cycle, Timers, Weapon};
pub(super) use efficiency::assist_prices;
pub use efficiency::{Efficiency, StonePlan};
pub use error::LoadoutError;
pub use presets::{EQUIPPED, Place, Preset};
pub use slotted::SlottedModule;
pub use timeline::Timeline;
pub use timers::Timer;
pub use totals::{Loadout, SideBySide, gain_text};
pub use upgrades::{LevelRange, NextMerge, Upgrades};
