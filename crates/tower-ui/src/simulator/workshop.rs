//! The sandbox's inventory: merging, unmerging, shattering and levels.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, grouped},
    tower::{Account, Levelled, ModuleType, Move, Slot, limits, suffixes},
};
use towerwright_kit::{AmountField, live, titled};

use super::state::Simulator;
use crate::grid::{Cell, Grid, type_tabs};

pub fn view(simulator: Simulator) -> AnyView {
    let account = Memo::new(move |_| {
        simulator.sandbox.get().map(|sandbox| Arc::new(sandbox.account.clone())).unwrap_or_default()
    });
    let module_type = RwSignal::new(ModuleType::Cannon);
    let grid = Grid {
        account: account.into(),
        rules: simulator.rules,
        module_type: module_type.into(),
        open: RwSignal::new(None),
        panel: Callback::new(move |cell| panel(simulator, account, cell)),
        shortcut: Signal::stored(None),
        taps_empty: false.into(),
    };
    let set_coins = Callback::new(move |coins: Option<f64>| {
        Ok(simulator
            .try_move(Move::SetCoins(coins.unwrap_or_default()), Some("sandbox coins"))
            .map(drop)?)
    });
    let slots = move || {
        let unlocked = |slot: &&Slot| {
            **slot == Slot::Primary || account.read().slots[module_type.get()].assist_unlocked
        };
        let slot = |slot: &Slot| {
            let name = format!("{} {} slot", module_type.get(), slot.slug());
            levels(
                simulator,
                name,
                account.read().slots[module_type.get()].level(*slot),
                Levelled::Slot(module_type.get(), *slot),
            )
        };
        simulator
            .rules
            .get()
            .levels_belong_to_slots()
            .then(|| Slot::all().iter().filter(unlocked).map(slot).collect_view())
    };
    let stock = move || {
        let overflow =
            simulator.sandbox.read().as_ref().map_or(0, |sandbox| sandbox.shattered_on_arrival);
        let overflow = (overflow > 0).then(|| {
            format!(" For want of room, {} were shattered as they came.", grouped(overflow))
        });
        let (account, module_type) = (account.read(), module_type.get());
        let modules = counted(account.modules().len() as u64, "module", "modules");
        format!(
            "{modules} in all, and {} {} shards.{}",
            grouped(account.shards[module_type]),
            module_type.slug(),
            overflow.unwrap_or_default()
        )
    };
    let content = view! {
        <div class="row tight sandbox-actions">
            {action(simulator, "Auto-merge", Move::AutoMerge)}
            {action(simulator, "Shatter commons", Move::ShatterCommons)}
        </div>
        {type_tabs(module_type.into(), Callback::new(move |new| module_type.set(new)))}
        {grid.view()}
        <p class="muted">{live(stock)}</p>
        {live(slots)}
        <div class="budget">
            <AmountField
                label="Sandbox coins"
                value=Signal::derive(move || Some(account.read().coins))
                limits=limits::COINS
                suffixes=suffixes()
                on_amount=set_coins
            />
        </div>
    };
    titled("Merge, shatter and level", "", content)
}

fn action(simulator: Simulator, text: &'static str, one: Move) -> AnyView {
    let repeats = matches!(one, Move::LevelUp(_));
    view! { <button class="small" data-repeats=repeats on:click=move |_| simulator.make(one)>{text}</button> }.into_any()
}

fn panel(simulator: Simulator, account: Memo<Arc<Account>>, (module, rarity): Cell) -> AnyView {
    let module_level = move || {
        let level = account.read().copies(module, rarity).map(|held| held.level).max()?;
        let carries_level = !simulator.rules.get().levels_belong_to_slots();
        carries_level
            .then(|| levels(simulator, module.to_string(), level, Levelled::Copy(module, rarity)))
    };
    view! {
        <div class="copies">
            <div class="row tight sandbox-actions">
                {action(simulator, "Merge", Move::Merge(module, rarity))}
                {action(simulator, "Unmerge", Move::Unmerge(module, rarity))}
                {action(simulator, "Shatter one", Move::Shatter(module, rarity))}
                {action(simulator, "Shatter all", Move::ShatterAll(module, rarity))}
            </div>
            {live(module_level)}
        </div>
    }
    .into_any()
}

fn levels(simulator: Simulator, name: String, level: u16, what: Levelled) -> AnyView {
    view! {
        <div class="row tight sandbox-actions">
            <span class="grow">{format!("{name}: level {level}")}</span>
            {action(simulator, "Level up", Move::LevelUp(what))}
            {action(simulator, "As far as it goes", Move::LevelFully(what))}
            {action(simulator, "Restore", Move::Restore(what))}
        </div>
    }
    .into_any()
}
