//! The inventory: modules by name and rarity, and the rest of the account.

mod balances;
mod copies;
mod sheet;
mod taps;

pub use balances::slot_levels;
pub use copies::CopyEditor;
use leptos::prelude::*;
pub use sheet::CsvButton;
pub use taps::add_or_remove;
use towerwright_engine::{
    Named,
    amount::counted,
    tower::{Account, Module, ModuleType, Slot},
};
use towerwright_kit::{Answer, Codec, Inputs, PageParts, Profile, live, mention};

use crate::{
    GetStarted,
    badges::{module_icon, rarity_name},
    grid::type_tabs,
};

#[component]
pub fn InventoryPage() -> impl IntoView {
    let inputs = Inputs::<Account>::default();
    let account = inputs.account;
    let module_type =
        inputs.question("type", "the module type", Codec::named(), |_| ModuleType::Cannon);
    inputs.carry(|account| Some(account.for_modules()));
    let count = Memo::new(move |_| account.read().modules().len());
    mention(move || best_epics(&account.get()));
    let is_empty = Memo::new(move |_| count.get() == 0);
    let answer = move || match is_empty.get() {
        true => Answer::new("You have *no modules* here yet.")
            .note("Tap them in below, or start from a whole account.")
            .action(view! { <GetStarted /> }),
        false => {
            Answer::new(format!("You hold *{}*.", counted(count.get() as u64, "module", "modules")))
                .note(format!(
                    "The game's inventory has room for {}. Tap a count to change it.",
                    account.read().rules().inventory_size()
                ))
        }
    };
    let modules = view! {
        <div role="region" aria-label="Modules">
            {type_tabs(module_type.value.into(), Callback::new(move |new| module_type.set(new)))}
            <Equipped module_type=module_type.value />
            <taps::InventoryGrid module_type=module_type.value />
            <Unplanned />
        </div>
    };
    let parts = PageParts {
        controls: vec![modules.into_any()],
        fields: balances::panels(),
        more: vec![sheet::panel()],
        flag: None,
    };
    view! { <div class="inventory">{inputs.plain_page(answer, parts)}</div> }
}

/// A heading, and a line for each type.
pub fn best_epics(account: &Account) -> Vec<String> {
    let line = |module_type: &ModuleType| {
        let epics =
            Module::all().iter().filter(|m| m.module_type() == *module_type && m.is_natural_epic());
        let best: Vec<_> =
            epics.filter_map(|m| Some(format!("{} {m}", account.best(*m)?))).collect();
        format!(
            "{module_type}: {}",
            if best.is_empty() { "no epics".to_owned() } else { best.join(", ") }
        )
    };
    ["My best epics".to_owned()].into_iter().chain(ModuleType::all().iter().map(line)).collect()
}

#[component]
fn Equipped(module_type: Memo<ModuleType>) -> impl IntoView {
    let account = Profile::<Account>::current().account;
    let slot = move |slot: &Slot| {
        let account = account.read();
        let mut of_type =
            account.modules().iter().filter(|held| held.module.module_type() == module_type.get());
        let held = of_type.find(|held| held.equipped == Some(*slot))?;
        account.rules().modules().contains(&held.module).then_some(())?;
        Some(view! {
            <div class="equipped">
                {module_icon(held.module, held.rarity)} <span>
                    <span class="muted block">{format!("Equipped as {}", slot.slug())}</span>
                    {rarity_name(held.rarity)}
                    " "
                    {held.module.name()}
                </span>
            </div>
        })
    };
    view! { <div class="row">{live(move || Slot::all().iter().filter_map(slot).collect_view())}</div> }
}

/// Modules that are kept in the account but that the grid cannot show.
#[component]
fn Unplanned() -> impl IntoView {
    let account = Profile::<Account>::current().account;
    live(move || {
        let account = account.read();
        let rules = account.rules();
        let offered = rules.modules();
        let newer = account.modules().iter().filter(|held| !offered.contains(&held.module)).count();
        let unknown: Vec<String> =
            account.unknown_modules().iter().map(ToString::to_string).collect();
        let warnings = [
            (newer > 0).then(|| {
                format!(
                    "Kept, but not in the classic edition: {}.",
                    counted(newer as u64, "module", "modules")
                )
            }),
            (!unknown.is_empty()).then(|| {
                format!(
                    "Kept from your export, but unknown to Towerwright: {}.",
                    unknown.join(", ")
                )
            }),
        ];
        warnings
            .into_iter()
            .flatten()
            .map(|text| view! { <p class="warning">{text}</p> })
            .collect_view()
    })
}
