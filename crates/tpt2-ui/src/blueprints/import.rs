//! A blueprint string, brought in where any file can be.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    amount::counted,
    tpt2::{
        Account,
        blueprint::{self, Blueprint, Paste},
    },
};
use towerwright_kit::{ImportPreview, Message, PendingImport, Profile};

use crate::pages;

/// What the player should know of how a string was read.
pub fn warnings(pasted: &Paste) -> Vec<String> {
    let scripts = counted(pasted.scripts as u64, "script", "scripts");
    let warnings = [
        (
            pasted.seems_cut_off,
            "This string seems to be cut off, as it ends partway through a module's id.".to_owned(),
        ),
        (
            pasted.damaged > 0,
            format!(
                "Left out: {}.",
                counted(pasted.damaged as u64, "damaged string", "damaged strings")
            ),
        ),
        (pasted.scripts > 0, format!("This string also holds {scripts}, which we leave out.")),
    ];
    warnings.into_iter().filter_map(|(applies, warning)| applies.then_some(warning)).collect()
}

pub fn offer(bytes: &[u8], _: Option<&str>) -> Result<Option<PendingImport>, Message> {
    if !blueprint::looks_like(bytes) {
        return Ok(None);
    }
    let pasted = Arc::new(blueprint::read(bytes)?);
    let (profile, again) = (Profile::<Account>::current(), pasted.clone());
    let preview = move || {
        let mut account = Account::clone(&profile.account.get());
        let before = account.blueprints().len();
        account.open_blueprints(&pasted.blueprints)?;
        let change = |blueprint: &Blueprint| {
            [
                format!("Blueprint {}", blueprint.plain_name()),
                "none".to_owned(),
                counted(blueprint.slots_used() as u64, "module", "modules"),
            ]
        };
        let held = counted(pasted.blueprints.len() as u64, "blueprint", "blueprints");
        Ok(ImportPreview {
            contents: profile
                .with_destination(&format!("This text holds {held} of The Perfect Tower II.")),
            changes: account.blueprints()[before..].iter().map(change).collect(),
            warnings: warnings(&pasted),
        })
    };
    let apply = move || {
        profile
            .try_act("Added the blueprints", |account| account.open_blueprints(&again.blueprints))
    };
    Ok(Some(PendingImport {
        preview: Arc::new(preview),
        apply: Arc::new(apply),
        options: Vec::new(),
        details: None,
        next: pages::BLUEPRINTS,
    }))
}
