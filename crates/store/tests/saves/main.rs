//! The store on a storage in memory, which several tabs can share and which can be full or blocked.

mod backups;
mod copies;
mod drafts;
mod formats;
mod history;
mod links;
mod memory;
mod profiles;
mod recovery;
mod tabs;
mod tower_parts;
mod walk;

use memory::MemoryStorage;
use towerwright_engine::tower::{Account, Goal, Rarity};
use towerwright_store::{KeptCopy, KeptReason, Saves, StoreError, decode, encode};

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

fn with_gems(gems: u64) -> Account {
    let mut account = Account::default();
    account.gems = gems;
    account
}

/// One of three.
fn goal(at: usize) -> Goal {
    let module = ["astral-deliverance", "multiverse-nexus", "om-chip"][at];
    Goal::new(module.parse().unwrap(), Rarity::Ancestral)
}

fn kept(tab: &Saves) -> Vec<(KeptReason, String)> {
    tab.kept_copies().into_iter().map(|copy| (copy.reason, copy.text.to_string())).collect()
}

fn names(tab: &Saves) -> Vec<String> {
    tab.profile_ids().iter().map(|id| tab.profile_name(id)).collect()
}
