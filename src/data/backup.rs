//! Making a backup, and reading one.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{amount::counted, json_text};
use towerwright_kit::{
    Answer, ImportOption, ImportPreview, Message, PendingImport, Store, Toasts, button_row,
    date_at, live,
};
use towerwright_store::{Backup, Restore, Saves};

use crate::storage_notices::backup_button;

pub fn panel() -> AnyView {
    let settings = Store::current().settings();
    let answer = move || {
        let settings = settings.read();
        let headline = match (settings.last_backup, settings.edits_since_backup) {
            (None, _) => "You have *not made a backup* yet.".to_owned(),
            (Some(time), 0) => format!("Last backup: *{}*, with no changes since.", date_at(time)),
            (Some(time), edits) => format!(
                "Last backup: *{}*, with {} since.",
                date_at(time),
                counted(edits, "change", "changes")
            ),
        };
        Answer::new(headline)
            .note("One file with every profile, every game and your settings.")
            .view()
    };
    view! { <section aria-label="Backup">{live(answer)} {button_row(vec![backup_button()])}</section> }.into_any()
}

pub fn offer(bytes: &[u8], _: Option<&str>) -> Result<Option<PendingImport>, Message> {
    let (store, toasts) = (Store::current(), Toasts::current());
    let Some(backup) = Backup::read(&json_text(bytes))? else { return Ok(None) };
    let keep_both = ImportOption::new("Keep mine too: add the backup's as new profiles", true);
    let has_clash = untrack(|| store.read(|saves| saves.plan_restore(&backup, false).has_clash));
    let options = has_clash.then(|| keep_both.clone()).into_iter().collect();
    let shared = Arc::new((backup, keep_both));
    let previewed = shared.clone();
    let preview = move || {
        let (backup, keep_both) = &*previewed;
        let Restore { changes, warnings, .. } =
            store.read(|saves| saves.plan_restore(backup, keep_both.is_on()));
        let made = backup.made.map(|time| format!(" from {}", date_at(time))).unwrap_or_default();
        let profiles = counted(backup.profile_count() as u64, "profile", "profiles");
        Ok(ImportPreview {
            contents: format!("This backup{made} holds {profiles}."),
            changes,
            warnings,
        })
    };
    let apply = move || {
        let left_out = store.write(|saves| saves.restore(&shared.0, shared.1.is_on()))?;
        let open = store.read_untracked(Saves::name_among_several);
        let open = open.map(|name| format!(" The profile {name} is open.")).unwrap_or_default();
        match left_out as u64 {
            0 => toasts.done(&format!("Restored the backup.{open}")),
            count => toasts.done(&format!(
                "Restored every profile. There was no room for {}, so keep the file.{open}",
                counted(count, "kept copy", "kept copies")
            )),
        }
        Ok(())
    };
    Ok(Some(PendingImport {
        preview: Arc::new(preview),
        apply: Arc::new(apply),
        options,
        details: None,
        next: towerwright_tower_ui::GAME.first_tab(),
    }))
}
