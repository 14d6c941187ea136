//! Why a wish cannot be met: its limits are lifted one by one until it can.

use super::{Wish, program::Program};
use crate::{
    Named,
    text::listed,
    tpt2::{
        Module,
        blueprint::{Blueprint, Contract},
    },
};

/// Each list of contracts or modules is minimal: without any one of them, that cause is gone.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("No blueprint can meet {} at once. Leave one of them out.", names(.0))]
    Conflict(Vec<Contract>),
    #[error("There are too few modules to choose from: {contract} needs {lacks}.")]
    TooFewModules { contract: Contract, lacks: String },
    #[error("No mix of the modules to choose from meets {}.", together(.0))]
    NoMix(Vec<Contract>),
    #[error("There is no way to meet {} while keeping {}.", together(.contracts), names(.modules))]
    Kept { contracts: Vec<Contract>, modules: Vec<Module> },
    #[error(
        "There is not enough room: this takes {needed} slots, and the blueprint has {capacity}."
    )]
    NoRoom { needed: usize, capacity: usize },
}

fn names<T: Named>(items: &[T]) -> String {
    listed(&items.iter().map(|item| item.name().to_owned()).collect::<Vec<_>>())
}

fn together(contracts: &[Contract]) -> String {
    names(contracts) + if contracts.len() > 1 { " at once" } else { "" }
}

pub(super) fn of(blueprint: &Blueprint, wish: &Wish) -> Impossible {
    let held = blueprint.modules();
    let among = |is_in: &dyn Fn(&Module) -> bool| -> Vec<Module> {
        Module::all().iter().copied().filter(is_in).collect()
    };
    let pool = among(&|module| held.contains(module) || wish.allowed.contains(module));
    let kept = among(&|module| held.contains(module) && wish.keep.contains(module));
    let chosen: Vec<Contract> =
        Contract::all().iter().copied().filter(|one| wish.contracts.contains(one)).collect();
    let fails = |contracts: &[Contract], allowed: &[Module], keep: &[Module]| {
        let wish = Wish { contracts, capacity: usize::MAX, allowed, owned: &[], keep };
        !Program::new(&holding(keep), &wish).is_possible()
    };

    if !fails(&chosen, &pool, &kept) {
        // With only the kept modules to start from, the fewest changes make the smallest blueprint.
        let roomy = Wish { capacity: usize::MAX, allowed: &pool, ..*wish };
        let needed =
            kept.len() + Program::new(&holding(&kept), &roomy).fewest_changes().unwrap_or(0);
        return Impossible::NoRoom { needed, capacity: wish.capacity };
    }
    if fails(&chosen, Module::all(), &[]) {
        return Impossible::Conflict(culprits(&chosen, &|some| fails(some, Module::all(), &[])));
    }
    if fails(&chosen, &pool, &[]) {
        let no_mix = || Impossible::NoMix(culprits(&chosen, &|some| fails(some, &pool, &[])));
        return chosen
            .iter()
            .find_map(|contract| shortage(*contract, &pool))
            .unwrap_or_else(no_mix);
    }
    let contracts = culprits(&chosen, &|some| fails(some, &pool, &kept));
    let modules = culprits(&kept, &|some| fails(&contracts, &pool, some));
    Impossible::Kept { contracts, modules }
}

fn holding(modules: &[Module]) -> Blueprint {
    Blueprint {
        name: String::new(),
        ids: modules.iter().map(|one| one.slug().to_owned()).collect(),
    }
}

/// Drops every suspect without which it still fails.
fn culprits<T: Copy>(suspects: &[T], fails: &dyn Fn(&[T]) -> bool) -> Vec<T> {
    let mut left = suspects.to_vec();
    for at in (0..left.len()).rev() {
        let suspect = left.remove(at);
        if !fails(&left) {
            left.insert(at, suspect);
        }
    }
    left
}

fn shortage(contract: Contract, pool: &[Module]) -> Option<Impossible> {
    contract.shortage(pool).map(|lacks| Impossible::TooFewModules { contract, lacks })
}
