//! The sandbox's inventory: merging, unmerging, shattering and levels.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, grouped},
    tower::{Account, LevelHolder, ModuleType, Sandbox, Slot, TowerError, limits, suffixes},
};
use towerwright_kit::{AmountField, live};

use super::state::Simulator;
use crate::grid::{Cell, Grid, type_tabs};

pub fn view(simulator: Simulator) -> AnyView {
    let account = Memo::new(move |_| {
        simulator.sandbox.read().as_ref().map(|s| Arc::new(s.account.clone())).unwrap_or_default()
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
        let coins = coins.unwrap_or_default();
        simulator.sandbox.write().iter_mut().for_each(|sandbox| sandbox.account.coins = coins);
        Ok(())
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
                LevelHolder::Slot(module_type.get(), *slot),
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
    view! {
        <section aria-label="Sandbox inventory">
            <div class="row heading">
                <h2 class="grow">"Sandbox inventory"</h2>
                {action(
                    simulator,
                    "Auto-merge",
                    |s| Ok(format!("Made {}", counted(s.auto_merge()? as u64, "merge", "merges"))),
                )}
                {action(
                    simulator,
                    "Shatter commons",
                    |s| {
                        Ok(
                            format!(
                                "Shattered {}",
                                counted(s.shatter_commons()? as u64, "common", "commons"),
                            ),
                        )
                    },
                )}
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
        </section>
    }
    .into_any()
}

fn action(
    simulator: Simulator,
    text: &'static str,
    action: impl Fn(&mut Sandbox) -> Result<String, TowerError> + Send + Sync + 'static,
) -> AnyView {
    view! { <button class="small" on:click=move |_| simulator.act(&action)>{text}</button> }
        .into_any()
}

fn panel(simulator: Simulator, account: Memo<Arc<Account>>, (module, rarity): Cell) -> AnyView {
    let done = move |verb: &'static str| move |()| format!("{verb} {rarity} {module}");
    let module_level = move || {
        let account = account.read();
        let held = account.copies(module, rarity).max_by_key(|held| held.level)?;
        let carries_level = !simulator.rules.get().levels_belong_to_slots();
        carries_level.then(|| {
            levels(simulator, module.to_string(), held.level, LevelHolder::Module(held.id))
        })
    };
    view! {
        <div class="copies">
            <div class="row tight sandbox-actions">
                {action(simulator, "Merge", move |s| s.merge(module, rarity).map(done("Merged")))}
                {action(
                    simulator,
                    "Unmerge",
                    move |s| s.unmerge(module, rarity).map(done("Unmerged")),
                )}
                {action(
                    simulator,
                    "Shatter one",
                    move |s| s.shatter(module, rarity, false).map(done("Shattered one")),
                )}
                {action(
                    simulator,
                    "Shatter all",
                    move |s| s.shatter(module, rarity, true).map(done("Shattered every")),
                )}
            </div>
            {live(module_level)}
        </div>
    }
    .into_any()
}

fn levels(simulator: Simulator, name: String, level: u16, holder: LevelHolder) -> AnyView {
    let done = |text: &'static str| move |()| text.to_owned();
    let level_up = move |_| simulator.act(|s| s.level_up(holder, false).map(done("Levelled up")));
    view! {
        <div class="row tight sandbox-actions">
            <span class="grow">{format!("{name}: level {level}")}</span>
            <button class="small" data-repeats on:click=level_up>"Level up"</button>
            {action(
                simulator,
                "As far as it goes",
                move |s| s.level_up(holder, true).map(done("Levelled up")),
            )}
            {action(
                simulator,
                "Restore",
                move |s| s.restore(holder).map(done("Restored, and refunded")),
            )}
        </div>
    }
    .into_any()
}
