//! The fewest changes that make a blueprint meet chosen contracts.

mod branch_and_bound;
mod cause;
mod effort;
mod program;
mod simplex;

use program::{Change, Program};

use super::{Blueprint, CompletionError, Contract};
use crate::{Named, tpt2::Module};

#[derive(Debug, Clone, Copy, Default)]
pub struct Requirements<'a> {
    pub contracts: &'a [Contract],
    pub capacity: usize,
    /// The modules that may be added.
    pub allowed: &'a [Module],
    /// Among equally few changes, these are added first and removed last.
    pub owned: &'a [Module],
    /// Modules that must not be removed. They are not added if the blueprint lacks them.
    pub keep: &'a [Module],
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Completion {
    /// What stays keeps its order, and the additions follow it.
    pub blueprint: Blueprint,
    pub added: Vec<Module>,
    /// Ids, since an unknown id may have to be removed too.
    pub removed: Vec<String>,
    /// Whether the tower loses its last attack, which happens only where nothing else meets the request.
    pub disarms: bool,
}

impl Completion {
    pub fn changes(&self) -> usize {
        self.added.len() + self.removed.len()
    }
}

/// Exact. A tower that has an attack keeps one if it can. Then, in order, it minimises the unknown ids removed, the changes, the additions that are not
/// owned, and the effort of unlocking the additions.
pub fn complete(
    blueprint: &Blueprint,
    wanted: &Requirements,
) -> Result<Completion, CompletionError> {
    let is_armed = blueprint.modules().into_iter().any(Module::is_attack);
    let armed = is_armed.then(|| Program::armed(blueprint, wanted).best()).flatten();
    let disarms = is_armed && armed.is_none();
    let changes = armed
        .or_else(|| Program::new(blueprint, wanted).best())
        .ok_or_else(|| cause::of(blueprint, wanted))?;
    let mut done = Completion {
        blueprint: blueprint.clone(),
        added: Vec::new(),
        removed: Vec::new(),
        disarms,
    };
    for id in blueprint.distinct_ids().filter(|id| changes.contains(&Change::Remove(id))) {
        done.blueprint.remove(id);
        done.removed.push(id.to_owned());
    }
    for &module in Module::all().iter().filter(|module| changes.contains(&Change::Add(**module))) {
        done.blueprint.ids.push(module.slug().to_owned());
        done.added.push(module);
    }
    Ok(done)
}
