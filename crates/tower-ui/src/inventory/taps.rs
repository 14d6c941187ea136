//! The grid of the player's own modules, and what a tap on it does.

use leptos::prelude::*;
use towerwright_engine::tower::{Account, ModuleType};
use towerwright_kit::{Profile, Segments};

use super::copies::Copies;
use crate::grid::{Cell, Grid};

#[derive(Clone, Copy, PartialEq)]
enum Tap {
    Opens,
    Adds,
    Removes,
}

const TAPS: [(Tap, &str); 3] =
    [(Tap::Opens, "Tap to edit"), (Tap::Adds, "Tap to add"), (Tap::Removes, "Tap to remove")];

#[component]
pub fn InventoryGrid(module_type: Memo<ModuleType>) -> impl IntoView {
    let profile = Profile::<Account>::current();
    let tap = RwSignal::new(Tap::Opens);
    let shortcut =
        Callback::new(move |cell| add_or_remove(profile, cell, tap.get_untracked() == Tap::Adds));
    let grid = Grid {
        account: profile.account,
        rules: Memo::new(move |_| profile.account.read().rules()),
        module_type: module_type.into(),
        open: RwSignal::new(None),
        panel: Callback::new(|(module, rarity)| view! { <Copies module rarity /> }.into_any()),
        shortcut: Signal::derive(move || (tap.get() != Tap::Opens).then_some(shortcut)),
        taps_empty: Signal::derive(move || tap.get() != Tap::Removes),
    };
    let pick = move |index: usize| {
        tap.set(TAPS[index].0);
        grid.open.set(None);
    };
    view! {
        <Segments
            label="What a tap does"
            choices=TAPS.iter().map(|(_, name)| *name).collect()
            chosen=Signal::derive(move || tap.get() as usize)
            on_pick=pick
        />
        {grid.view()}
        <p class="muted">"● equipped, ◆ protected. The planner never spends either."</p>
    }
}

/// Adds one copy, or removes the plainest.
pub fn add_or_remove(profile: Profile<Account>, (module, rarity): Cell, adds: bool) {
    profile.act(
        &format!("{} {rarity} {module}", if adds { "Added" } else { "Removed" }),
        |account| {
            let count = account.copies(module, rarity).count();
            account.set_count(
                module,
                rarity,
                if adds { count + 1 } else { count.saturating_sub(1) },
            )
        },
    );
}
