//! The address parameters that an edit to the account makes stale.

use towerwright_engine::utd::Account;
use towerwright_kit::StaleParams;
use towerwright_store::Address;

use crate::unit_inputs::{changes, first_unit};

pub const STALE_PARAMS: StaleParams<Account> = StaleParams { outdated, orphaned };

fn outdated(old: &Account, new: &Account) -> Vec<&'static str> {
    let is_a_relic_gone =
        old.relics().iter().any(|was| new.relics().iter().all(|is| is.relic != was.relic));
    let changes = [
        ("rules", old.overrides != new.overrides),
        ("relics", is_a_relic_gone || old.relics() != new.relics() && old.units() != new.units()),
        ("relic", is_a_relic_gone),
        ("upgrades-left", is_a_relic_gone),
    ];
    changes.into_iter().filter_map(|(name, changed)| changed.then_some(name)).collect()
}

fn orphaned(old: &Account, new: &Account, address: &Address) -> Vec<&'static str> {
    let is_gone = |name| old.unit(name).is_some() && new.unit(name).is_none();
    let is_another = address.get("unit").map_or(first_unit(old) != first_unit(new), is_gone);
    let of_unit = changes().chain(["unit"]).filter(|_| is_another);
    of_unit.chain(address.get("versus").is_some_and(is_gone).then_some("versus")).collect()
}
