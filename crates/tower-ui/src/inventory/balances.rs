//! Balances, pity, slot levels and labs.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::Limits,
    tower::{Account, Edition, Lab, ModuleType, Slot, limits},
};
use towerwright_kit::Checkbox;

use crate::editor::Editor;

#[component]
pub fn Balances() -> impl IntoView {
    let editor = Editor::current();
    let live = &editor.account().read_untracked().live_rules();
    let field = move |label: &str, limits, get: fn(&Account) -> f64, set: fn(&mut Account, f64)| {
        plain_field(editor, label.to_owned(), limits, get, set)
    };
    let income = editor.optional_field(
        "Gems a day",
        limits::GEMS_A_DAY,
        Box::new(|a| a.gems_a_day.map(|gems| gems as f64)),
        Box::new(|a, gems| {
            a.gems_a_day = gems.map(|gems| gems as u64);
            Ok(())
        }),
    );
    let shards = ModuleType::all().iter().map(|&module_type| {
        let (get, set) = (
            move |a: &Account| a.shards[module_type] as f64,
            move |a: &mut Account, n| a.shards[module_type] = n as u64,
        );
        plain_field(editor, format!("{module_type} shards"), limits::SHARDS, get, set)
    });
    let lab = move |lab: Lab| {
        let (get, set) = (
            move |a: &Account| a.lab(lab).into(),
            move |a: &mut Account, n| a.set_lab(lab, n as u8),
        );
        plain_field(editor, lab.to_string(), lab.limits(), get, set)
    };
    let main_labs = [Lab::shard_cost(), Lab::coin_cost(), Lab::shatter_shards()];
    let other_labs = Lab::all().iter().copied().filter(|lab| !main_labs.contains(lab));
    view! {
        <section>
            <h2>"Balances and pity"</h2>
            <div class="pair">
                {field("Gems", limits::GEMS, |a| a.gems as f64, |a, n| a.gems = n as u64)} {income}
                {field(
                    "Tickets",
                    limits::TICKETS,
                    |a| a.tickets as f64,
                    |a, n| a.tickets = n as u64,
                )} {field("Coins", limits::COINS, |a| a.coins, |a, n| a.coins = n)}
                {shards.collect_view()}
                {field(
                    "Reroll shards",
                    limits::REROLL_SHARDS,
                    |a| a.reroll_shards as f64,
                    |a, n| a.reroll_shards = n as u64,
                )}
                {field("Stones", limits::STONES, |a| a.stones as f64, |a, n| a.stones = n as u64)}
                {field(
                    "Pity: draws since your last epic",
                    limits::pity(live),
                    |a| a.pity.into(),
                    |a, n| a.pity = n as u32,
                )}
                {field(
                    "Pity: draws since your last rare",
                    limits::rare_pity(live),
                    |a| a.rare_pity.into(),
                    |a, n| a.rare_pity = n as u32,
                )}
            </div>
        </section>
        <SlotLevels />
        <section>
            <h2>"Labs"</h2>
            <div class="pair">{main_labs.map(lab)}</div>
            <details class="fold">
                <summary>"Other module labs"</summary>
                <div class="pair">{other_labs.map(lab).collect_view()}</div>
            </details>
        </section>
    }
}

#[component]
pub fn SlotLevels() -> impl IntoView {
    let editor = Editor::current();
    view! {
        <section>
            <h2>"Slot levels"</h2>
            <Show when=move || !editor.account().read().rules().levels_belong_to_slots()>
                <p class="muted">
                    "In the classic edition each module has its own level. Edit a copy to set it."
                </p>
            </Show>
            <Show when=move || editor.account().read().rules().levels_belong_to_slots()>
                <div class="pair slot-levels">
                    {ModuleType::all().iter().map(|module_type| slots(editor, *module_type)).collect_view()}
                </div>
            </Show>
        </section>
    }
}

/// A field for a value that nothing but its limits can refuse.
fn plain_field(
    editor: Editor,
    label: String,
    limits: Limits,
    get: impl Fn(&Account) -> f64 + Send + Sync + 'static,
    set: impl Fn(&mut Account, f64) + Send + Sync + 'static,
) -> AnyView {
    editor.field(label, limits, get, move |account, amount| {
        set(account, amount);
        Ok(())
    })
}

fn slots(editor: Editor, module_type: ModuleType) -> AnyView {
    let level = move |slot: Slot| {
        let get = move |a: &Account| a.slots[module_type].level(slot).into();
        let set = move |a: &mut Account, n| a.slots[module_type].set_level(slot, n as u16);
        plain_field(
            editor,
            format!("{module_type} {}", slot.slug()),
            limits::level(Edition::Live.rules()),
            get,
            set,
        )
    };
    let unlocked = Memo::new(move |_| editor.account().read().slots[module_type].assist_unlocked);
    let unlock = move |unlocked: bool| {
        let done = if unlocked { "Unlocked" } else { "Locked" };
        editor.act(&format!("{done} the {} assist slot", module_type.slug()), |account| {
            account.set_assist_unlocked(module_type, unlocked);
            Ok(())
        });
    };
    view! {
        {level(Slot::Primary)}
        <Show when=move || unlocked.get()>{level(Slot::Assist)}</Show>
        <Checkbox label=format!("{module_type} assist unlocked") checked=unlocked on_toggle=unlock />
    }
    .into_any()
}
