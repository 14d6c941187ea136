//! Why requirements cannot be met: they are relaxed one by one until they can.

use super::{Requirements, program::Program};
use crate::{
    Named,
    tpt2::{
        Module,
        blueprint::{Blueprint, CompletionError, Contract},
    },
};

pub(super) fn of(blueprint: &Blueprint, wanted: &Requirements) -> CompletionError {
    let held = blueprint.modules();
    let pool =
        Module::matching(|module| held.contains(&module) || wanted.allowed.contains(&module));
    let kept = Module::matching(|module| held.contains(&module) && wanted.keep.contains(&module));
    let chosen: Vec<Contract> = Contract::all()
        .iter()
        .copied()
        .filter(|contract| wanted.contracts.contains(contract))
        .collect();
    let fails = |contracts: &[Contract], allowed: &[Module], keep: &[Module]| {
        let wanted = Requirements { contracts, capacity: usize::MAX, allowed, owned: &[], keep };
        !Program::new(&Blueprint::new("", keep), &wanted).is_possible()
    };

    if !fails(&chosen, &pool, &kept) {
        // With only the kept modules to start from, the fewest changes make the smallest blueprint.
        let roomy = Requirements { capacity: usize::MAX, allowed: &pool, ..*wanted };
        let needed = kept.len()
            + Program::new(&Blueprint::new("", &kept), &roomy).fewest_changes().unwrap_or(0);
        return CompletionError::NoRoom { needed, capacity: wanted.capacity };
    }
    if fails(&chosen, Module::all(), &[]) {
        return CompletionError::Conflict(minimal_failing_set(&chosen, |subset| {
            fails(subset, Module::all(), &[])
        }));
    }
    if fails(&chosen, &pool, &[]) {
        return match chosen.iter().find(|contract| contract.shortage(&pool).is_some()) {
            Some(&contract) => CompletionError::TooFewModules { contract, pool },
            None => CompletionError::NoMix(minimal_failing_set(&chosen, |subset| {
                fails(subset, &pool, &[])
            })),
        };
    }
    let contracts = minimal_failing_set(&chosen, |subset| fails(subset, &pool, &kept));
    let modules = minimal_failing_set(&kept, |subset| fails(&contracts, &pool, subset));
    CompletionError::Kept { contracts, modules }
}

/// Drops each candidate without which the rest still fail.
fn minimal_failing_set<T: Copy>(candidates: &[T], fails: impl Fn(&[T]) -> bool) -> Vec<T> {
    let mut left = candidates.to_vec();
    for index in (0..left.len()).rev() {
        let candidate = left.remove(index);
        if !fails(&left) {
            left.insert(index, candidate);
        }
    }
    left
}
