//! Undo and redo for a page whose work lives in its address. They last until the page is left or the
//! account is edited, so they are always newer than the account's own steps.

use leptos::prelude::*;

use super::{Router, address::Address};
use crate::store::Saves;

#[derive(Clone, Copy)]
pub struct Steps {
    router: Router,
    /// Those to undo and those to redo, each with the address to go back to.
    lists: RwSignal<[Vec<(&'static str, Address)>; 2]>,
}

impl Steps {
    pub fn new(saves: Saves, router: Router) -> Self {
        let lists = RwSignal::default();
        let stretch = Memo::new(move |_| {
            (router.route.get(), saves.settings.value().read().edits_since_backup)
        });
        Effect::new(move || {
            stretch.get();
            lists.set(Default::default());
        });
        Self { router, lists }
    }

    /// Before the change.
    pub fn record(self, label: &'static str) {
        let [done, undone] = &mut *self.lists.write();
        done.push((label, untrack(|| self.router.address())));
        undone.clear();
    }

    /// The label of the step that [`Self::take`] would take.
    pub(super) fn next(self, forward: bool) -> Option<String> {
        self.lists.read()[usize::from(forward)].last().map(|(label, _)| (*label).to_owned())
    }

    pub(super) fn take(self, forward: bool) -> Option<String> {
        let (label, address) = self.lists.write()[usize::from(forward)].pop()?;
        self.lists.write()[usize::from(!forward)].push((label, untrack(|| self.router.address())));
        self.router.rewrite(address);
        Some(label.to_owned())
    }
}
