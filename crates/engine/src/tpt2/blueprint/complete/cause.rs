//! Why a wish cannot be met: its limits are lifted one by one until it can.

use super::{Wish, program::Program};
use crate::{
    Named,
    tpt2::{
        Module,
        blueprint::{Blueprint, CompletionError, Contract},
    },
};

pub(super) fn of(blueprint: &Blueprint, wish: &Wish) -> CompletionError {
    let held = blueprint.modules();
    let pool = Module::matching(|module| held.contains(&module) || wish.allowed.contains(&module));
    let kept = Module::matching(|module| held.contains(&module) && wish.keep.contains(&module));
    let chosen: Vec<Contract> =
        Contract::all().iter().copied().filter(|one| wish.contracts.contains(one)).collect();
    let fails = |contracts: &[Contract], allowed: &[Module], keep: &[Module]| {
        let wish = Wish { contracts, capacity: usize::MAX, allowed, owned: &[], keep };
        !Program::new(&Blueprint::new("", keep), &wish).is_possible()
    };

    if !fails(&chosen, &pool, &kept) {
        // With only the kept modules to start from, the fewest changes make the smallest blueprint.
        let roomy = Wish { capacity: usize::MAX, allowed: &pool, ..*wish };
        let needed = kept.len()
            + Program::new(&Blueprint::new("", &kept), &roomy).fewest_changes().unwrap_or(0);
        return CompletionError::NoRoom { needed, capacity: wish.capacity };
    }
    if fails(&chosen, Module::all(), &[]) {
        return CompletionError::Conflict(culprits(&chosen, |some| {
            fails(some, Module::all(), &[])
        }));
    }
    if fails(&chosen, &pool, &[]) {
        return match chosen.iter().find(|contract| contract.shortage(&pool).is_some()) {
            Some(&contract) => CompletionError::TooFewModules { contract, pool },
            None => CompletionError::NoMix(culprits(&chosen, |some| fails(some, &pool, &[]))),
        };
    }
    let contracts = culprits(&chosen, |some| fails(some, &pool, &kept));
    let modules = culprits(&kept, |some| fails(&contracts, &pool, some));
    CompletionError::Kept { contracts, modules }
}

/// Drops every suspect without which it still fails.
fn culprits<T: Copy>(suspects: &[T], fails: impl Fn(&[T]) -> bool) -> Vec<T> {
    let mut left = suspects.to_vec();
    for at in (0..left.len()).rev() {
        let suspect = left.remove(at);
        if !fails(&left) {
            left.insert(at, suspect);
        }
    }
    left
}
