//! Your data: imports, backups, profiles, settings, and the app itself.

mod backup;
mod device;
mod kept;
mod profiles;

pub use backup::offer as backup_offer;
use leptos::prelude::*;
use towerwright_kit::{Importer, NamedSelect, Store, TextForm, titled};
use towerwright_store::link;

use crate::updates;

#[component]
pub fn DataPage() -> impl IntoView {
    let (store, importer) = (Store::current(), Importer::default());
    let theme = Signal::derive(move || store.settings().read().theme);
    let open = Callback::new(|message: String| {
        let _ = location().set_hash(&link::address_in(&message)?);
        Ok(())
    });
    view! {
        <div class="split">
            <div>
                {backup::panel()}
                <section aria-label="Import">
                    <h2>"Import or restore"</h2>
                    {importer.view("a file")}
                    <p class="muted">
                        "A backup; The Tower's export, inventory sheet, battle reports or pull log; a blueprint "
                        "string; or a sheet of relics. It is read on this device, and you see each change first."
                    </p>
                    <towerwright_tower_ui::ExportHelp />
                </section>
                {profiles::panel()}
                <towerwright_tower_ui::AccountTools importer />
                {kept::panel(importer)}
            </div>
            <div>
                {titled("Open a shared link", "", view! {
                    <TextForm label="Paste a link" action="Open" on_submit=open />
                    <p class="muted">"For when a link opens in the browser, and not in the installed app."</p>
                })}
                {titled("Settings", "", view! {
                    <towerwright_tower_ui::EditionSetting />
                    <NamedSelect
                        label="Theme"
                        value=theme
                        on_pick=move |theme| store.change_settings(|settings| settings.theme = theme)
                    />
                })}
                {device::panel()}
                {updates::panel()}
            </div>
        </div>
    }
}
