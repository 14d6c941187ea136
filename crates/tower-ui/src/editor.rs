//! Edits to the player's account of The Tower.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{Account, Edition, Lab, ModuleType},
};
use towerwright_kit::{NamedSelect, StaleParams};

pub type Editor = towerwright_kit::Editor<Account>;

pub const STALE_PARAMS: StaleParams<Account> =
    StaleParams { outdated, orphaned: |_, _, _| Vec::new() };

fn outdated(old: &Account, new: &Account) -> Vec<&'static str> {
    let lab = |lab: Lab| old.lab(lab) != new.lab(lab);
    let labs = |lab_of: fn(ModuleType) -> Lab| {
        ModuleType::all().iter().any(|module_type| lab(lab_of(*module_type)))
    };
    let income_changed = old.routine != new.routine || old.runs() != new.runs();
    let changes = [
        ("edition", old.edition != new.edition),
        ("rules", old.overrides != new.overrides),
        ("goal", old.goals != new.goals),
        ("gems", old.gems != new.gems),
        ("gems-a-day", old.gems_a_day != new.gems_a_day),
        ("rares-a-day", income_changed),
        ("shards-a-day", income_changed),
        ("coins-a-day", income_changed),
        ("reroll-shards-a-day", income_changed),
        ("reroll-shards", old.reroll_shards != new.reroll_shards),
        ("bans", ModuleType::all().iter().any(|lab_of| old.bans(*lab_of) != new.bans(*lab_of))),
        ("discount", old.reroll_discount != new.reroll_discount),
        ("tickets", old.tickets != new.tickets),
        ("pity", old.pity != new.pity),
        ("maxed", old.maxed() != new.maxed()),
        ("stones", old.stones != new.stones),
        ("shards", old.shards != new.shards),
        ("coins", old.coins != new.coins),
        ("shard-lab", lab(Lab::shard_cost())),
        ("coin-lab", lab(Lab::coin_cost())),
        ("bonus-lab", labs(Lab::primary_bonus)),
        ("main-lab", labs(Lab::assist_bonus)),
        ("sub-lab", labs(Lab::assist_substats)),
    ];
    let of_slots = ["from", "primary-level", "assist-level", "unlocked", "main", "sub", "unique"];
    let changes = changes.into_iter().chain(of_slots.map(|name| (name, old.slots != new.slots)));
    changes.filter_map(|(name, changed)| changed.then_some(name)).collect()
}

#[component]
pub fn EditionSetting() -> impl IntoView {
    let editor = Editor::current();
    let pick = move |edition: Edition| {
        editor.act(&format!("Switched to the {edition} edition"), |account| {
            account.edition = edition;
            Ok(())
        });
    };
    view! {
        <NamedSelect
            label="Edition of The Tower"
            value=Signal::derive(move || editor.account().read().edition)
            on_pick=pick
        />
        <p class="muted">
            "Live is the game as of v29.2. Classic is the game in its days of 16 epics, with "
            "levels up to 200 that belong to each module. Switching loses nothing."
        </p>
    }
}
