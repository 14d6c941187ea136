//! Importing a sheet of relics.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    amount::counted,
    utd::{Account, Relic, RelicImport, RelicSheet, Rules},
};
use towerwright_kit::{ImportOption, ImportPreview, Message, PendingImport, Profile};

use crate::pages;

pub fn offer(bytes: &[u8], _: Option<&str>) -> Result<Option<PendingImport>, Message> {
    let profile = Profile::<Account>::current();
    let rules = profile
        .account
        .with_untracked(|account| Rules::new(&account.overrides, &account.assumed))?;
    let Some(sheet) = RelicSheet::read(bytes, &rules)? else {
        return Ok(None);
    };
    let delete_unlisted =
        ImportOption::new("Delete the relics that it does not list, unless they are worn", false);
    let (sheet, options) = (Arc::new(sheet), vec![delete_unlisted.clone()]);
    let (sheet_to_apply, option_to_apply) = (sheet.clone(), delete_unlisted.clone());
    let preview = move || {
        let RelicImport { added, changed, deleted, warnings } =
            Account::clone(&profile.account.get())
                .import_relics(&sheet, delete_unlisted.is_on())?;
        let change = |relic: &Relic, now: &str, after: &str| {
            [
                format!("{}: {}", relic.title(), rules.describe(relic)),
                now.to_owned(),
                after.to_owned(),
            ]
        };
        let deleted = deleted.iter().map(|relic| change(relic, "owned", "deleted"));
        let changed = changed
            .iter()
            .map(|[old, new]| [old.title(), rules.describe(old), rules.describe(new)]);
        let added = added.iter().map(|relic| change(relic, "none", "added"));
        Ok(ImportPreview {
            contents: profile.with_destination(&format!(
                "This sheet holds {} of Universal Tower Defense.",
                counted(sheet.relics.len() as u64, "relic", "relics")
            )),
            changes: deleted.chain(changed).chain(added).collect(),
            warnings: [sheet.warnings(), warnings].concat(),
        })
    };
    let apply = move || {
        profile.replace("Imported the relics", |account| {
            account.import_relics(&sheet_to_apply, option_to_apply.is_on()).map(drop)
        })
    };
    Ok(Some(PendingImport {
        preview: Arc::new(preview),
        apply: Arc::new(apply),
        options,
        details: None,
        next: pages::RELICS,
    }))
}
