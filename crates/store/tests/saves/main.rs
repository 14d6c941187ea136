//! The store on a storage in memory, which several tabs can share and which can be full or blocked.

mod backups;
mod formats;
mod history;
mod links;
mod memory;
mod profiles;
mod recovery;
mod tower_parts;

use memory::MemoryStorage;
use towerwright_engine::tower::Account;
use towerwright_store::{KeptReason, Saves, StoreError};

const TOWER_KEY: &str = "profile:default:tower";

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("../../tests/fixtures/saves/{name}")).unwrap()
}

fn tower(tab: &Saves) -> &Account {
    tab.account::<Account>().value()
}

fn edit(
    tab: &mut Saves,
    field: Option<&str>,
    change: impl FnOnce(&mut Account),
) -> Result<(), StoreError> {
    tab.edit("An edit", field, |account| {
        change(account);
        Ok(())
    })
}

fn set_gems(tab: &mut Saves, gems: u64) {
    edit(tab, None, |account| account.gems = gems).unwrap();
}

fn kept(tab: &Saves) -> Vec<(KeptReason, String)> {
    tab.kept_copies().into_iter().map(|copy| (copy.reason, copy.text.to_string())).collect()
}

fn names(tab: &Saves) -> Vec<String> {
    tab.profile_ids().iter().map(|id| tab.profile_name(id)).collect()
}
