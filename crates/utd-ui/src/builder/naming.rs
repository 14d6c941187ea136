//! Naming a unit, and copying it.

use leptos::prelude::*;
use towerwright_engine::utd::{Account, AccountError};
use towerwright_kit::{Fold, TextForm};

use crate::unit::{ShownUnit, Subject};

type Naming = fn(&mut Account, &str, Option<usize>, &str) -> Result<(), AccountError>;

pub fn fold(unit: ShownUnit) -> AnyView {
    let submit = move |verb: &'static str, edit: Naming| {
        Callback::new(move |typed: String| {
            let (Subject { name, upgrade }, new) = (unit.subject.get_untracked(), typed.trim());
            let label = format!("{verb} {name} as {new}");
            unit.calculator
                .profile
                .try_act(&label, |account| edit(account, &name, upgrade, new))?;
            unit.show(new);
            Ok(())
        })
    };
    view! {
        <Fold class="fold" summary="Rename or copy".into_any()>
            <TextForm label="New name" action="Rename" on_submit=submit("Renamed", Account::name_unit) />
            <TextForm label="Name of a copy, which wears no relics" action="Make a copy" on_submit=submit("Copied", Account::copy_unit) />
        </Fold>
    }
    .into_any()
}
