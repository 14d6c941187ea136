//! What each amount may be. Fields, addresses, imports and saves are all held to these.

use super::Rules;
use crate::amount::Limits;

/// Modules in one account; well past the game's own inventory.
pub(super) const MODULES: usize = 5_000;
pub const SUB_EFFECTS: usize = 8;
pub(super) const BUDGET_DRAWS: u32 = 500_000;

/// Whole numbers up to here are exact in a double, as the export and JSON hold them.
const BALANCE: f64 = 1e15;

pub const GEMS: Limits = Limits::whole("Gems", 0.0, 1e9);
pub const GEMS_A_DAY: Limits = Limits::whole("Gems a day", 0.0, 1e6);
pub const TICKETS: Limits = Limits::whole("Tickets", 0.0, 1e6);
pub const STONES: Limits = Limits::whole("Stones", 0.0, 1e9);
pub const SHARDS: Limits = Limits::whole("Shards", 0.0, BALANCE);
pub const REROLL_SHARDS: Limits = Limits::whole("Reroll shards", 0.0, BALANCE);
pub const REROLL_SHARDS_A_DAY: Limits = Limits::whole("Reroll shards a day", 0.0, BALANCE);
pub const COINS: Limits = Limits::whole("Coins", 0.0, 1e114);
pub const RARES_A_DAY: Limits = Limits::decimal("Rares a day", 0.0, 999.0);
pub const DAYS: Limits = Limits::whole("Days", 0.0, 3650.0);
pub const SEED: Limits = Limits::whole("The seed", 0.0, BALANCE);
pub const SIMULATED_DRAWS: Limits = Limits::whole("Draws in all", 0.0, 100_000.0);
pub(super) const GOALS: Limits = Limits::whole("The number of goals", 0.0, 500.0);
pub(super) const LOGGED_DRAWS: Limits =
    Limits::whole("The draws to judge", 0.0, BUDGET_DRAWS as f64);
/// Before it is known which rules it is held to.
pub(super) const ANY_PITY: Limits = Limits::whole("Pity", 0.0, 1e6);
pub const COPIES: Limits = Limits::whole("Copies", 1.0, 100.0);
pub const COUNT: Limits = Limits::whole("The count", 0.0, MODULES as f64);

pub fn pity(rules: &Rules) -> Limits {
    Limits::whole("Pity", 0.0, f64::from(rules.epic_pity - 1))
}

pub fn rare_pity(rules: &Rules) -> Limits {
    Limits::whole("Rare pity", 0.0, f64::from(rules.rare_pity.unwrap_or(1) - 1))
}

pub fn level(rules: &Rules) -> Limits {
    Limits::whole("Level", 0.0, f64::from(rules.last_level()))
}

pub fn vault_discount(rules: &Rules) -> Limits {
    Limits::whole("The Vault's reroll discount", 0.0, rules.vault_discount_levels.into())
}
