//! The inventory to and from a spreadsheet.

use leptos::prelude::*;
use towerwright_engine::tower::Account;
use towerwright_kit::{Importer, Profile, download, titled};

pub fn panel() -> AnyView {
    let note = "Paste cells with a module, a rarity and a count, such as “AD, anc 5, 1”, or the community sheet's \
                Inventory tab. You see each change first.";
    titled("Spreadsheet", note, view! { {Importer::default().view("a CSV file")} <CsvButton /> })
}

#[component]
pub fn CsvButton() -> impl IntoView {
    let account = Profile::<Account>::current().account;
    let save =
        move |_| download("towerwright-inventory.csv", &account.read_untracked().inventory_csv());
    view! { <button on:click=save>"Download the inventory as CSV"</button> }
}
