//! The sandbox's inventory: merging, unmerging, shattering and levels.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, grouped},
    tower::{Account, Levelled, ModuleType, Sandbox, Slot, TowerError, limits, suffixes},
};
use towerwright_kit::{AmountField, live};

use super::machine::Machine;
use crate::grid::{Cell, Grid, type_tabs};

pub fn view(machine: Machine) -> AnyView {
    let account = Memo::new(move |_| {
        machine.sandbox.read().as_ref().map(|s| s.account.clone()).unwrap_or_default()
    });
    let of = RwSignal::new(ModuleType::Cannon);
    let grid = Grid {
        account: account.into(),
        rules: machine.rules,
        of: of.into(),
        open: RwSignal::new(None),
        panel: Callback::new(move |cell| panel(machine, account, cell)),
        shortcut: Signal::stored(None),
        taps_empty: false.into(),
    };
    let set_coins = Callback::new(move |coins| {
        machine.sandbox.write().iter_mut().for_each(|sandbox| sandbox.account.coins = coins);
        Ok(())
    });
    let slots = move || {
        let unlocked = |slot: &&Slot| {
            **slot == Slot::Primary || account.read().slots[of.get()].assist_unlocked
        };
        let slot = |slot: &Slot| {
            let name = format!("{} {} slot", of.get(), slot.slug());
            levels(
                machine,
                name,
                account.read().slots[of.get()].level(*slot),
                Levelled::Slot(of.get(), *slot),
            )
        };
        machine
            .rules
            .get()
            .levels_belong_to_slots()
            .then(|| Slot::all().iter().filter(unlocked).map(slot).collect_view())
    };
    let stock = move || {
        let overflow =
            machine.sandbox.read().as_ref().map_or(0, |sandbox| sandbox.shattered_on_arrival);
        let overflow = (overflow > 0).then(|| {
            format!(" For want of room, {} were shattered as they came.", grouped(overflow))
        });
        let (account, of) = (account.read(), of.get());
        let modules = counted(account.modules().len() as u64, "module", "modules");
        format!(
            "{modules} in all, and {} {} shards.{}",
            grouped(account.shards[of]),
            of.slug(),
            overflow.unwrap_or_default()
        )
    };
    view! {
        <section aria-label="Sandbox inventory">
            <div class="row heading">
                <h2 class="grow">"Sandbox inventory"</h2>
                {action(
                    machine,
                    "Auto-merge",
                    |s| Ok(format!("Made {}", counted(s.auto_merge()? as u64, "merge", "merges"))),
                )}
                {action(
                    machine,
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
            {type_tabs(of.into(), Callback::new(move |new| of.set(new)))}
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
    machine: Machine,
    text: &'static str,
    action: impl Fn(&mut Sandbox) -> Result<String, TowerError> + Send + Sync + 'static,
) -> AnyView {
    view! { <button class="small" on:click=move |_| machine.act(&action)>{text}</button> }
        .into_any()
}

fn panel(machine: Machine, account: Memo<Account>, (module, rarity): Cell) -> AnyView {
    let done = move |verb: &'static str| move |()| format!("{verb} {rarity} {module}");
    let own_level = move || {
        let account = account.read();
        let held = account.copies(module, rarity).max_by_key(|held| held.level)?;
        let carries_level = !machine.rules.get().levels_belong_to_slots();
        carries_level
            .then(|| levels(machine, module.to_string(), held.level, Levelled::Module(held.id)))
    };
    view! {
        <div class="copies">
            <div class="row tight sandbox-actions">
                {action(machine, "Merge", move |s| s.merge(module, rarity).map(done("Merged")))}
                {action(
                    machine,
                    "Unmerge",
                    move |s| s.unmerge(module, rarity).map(done("Unmerged")),
                )}
                {action(
                    machine,
                    "Shatter one",
                    move |s| s.shatter(module, rarity, false).map(done("Shattered one")),
                )}
                {action(
                    machine,
                    "Shatter all",
                    move |s| s.shatter(module, rarity, true).map(done("Shattered every")),
                )}
            </div>
            {live(own_level)}
        </div>
    }
    .into_any()
}

fn levels(machine: Machine, name: String, level: u16, what: Levelled) -> AnyView {
    let done = |text: &'static str| move |()| text.to_owned();
    view! {
        <div class="row tight sandbox-actions">
            <span class="grow">{format!("{name}: level {level}")}</span>
            {action(machine, "Level up", move |s| s.level_up(what, false).map(done("Levelled up")))}
            {action(
                machine,
                "As far as it goes",
                move |s| s.level_up(what, true).map(done("Levelled up")),
            )}
            {action(
                machine,
                "Restore",
                move |s| s.restore(what).map(done("Restored, and refunded")),
            )}
        </div>
    }
    .into_any()
}
