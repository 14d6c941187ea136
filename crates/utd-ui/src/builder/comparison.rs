//! A unit beside another, or beside itself as it was.

use leptos::prelude::*;
use towerwright_engine::utd::{Account, Example};
use towerwright_kit::{Answer, Codec, Input, Link, Store, error_alert, hint, titled};
use towerwright_store::link::{pack, record, unpack};

use crate::{
    fight_inputs::FightInputs,
    unit::{ShownUnit, UnitChoice, unit_field},
};

/// The parameter that holds the unit compared with, as it was before it changed.
const BEFORE: &str = "before";

fn snapshot(account: &Account, name: &str) -> String {
    pack(&record(&account.for_link(&|other| other == name, false)))
}

/// An address compares with `versus` as it was before the address's own changes.
pub fn keep_unchanged(link: &mut Link<Account>, add_changes: fn(&mut Link<Account>)) {
    let versus = link.address().get("versus").unwrap_or_default().to_owned();
    let before = link.account().for_link(&|name| name == versus, false);
    add_changes(link);
    let is_changed = before.unit(&versus).is_some()
        && before.build(&versus, None) != link.account().build(&versus, None);
    if is_changed && link.address().get(BEFORE).is_none() {
        link.ask(BEFORE, snapshot(&before, &versus));
    }
}

#[derive(Clone, Copy)]
pub struct Comparison {
    unit: ShownUnit,
    pub versus: Input<String>,
    before: Input<Account>,
}

impl Comparison {
    pub fn new(unit: ShownUnit) -> Self {
        let inputs = unit.calculator.inputs;
        let versus = inputs.question("versus", "Compare with", Codec::text(), |_| String::new());
        let codec = Codec::new(unpack::<Account>, |account| pack(&record(account)));
        let before = inputs.question(BEFORE, "Compare with", codec, |_| Account::default());
        inputs.share_only_if_given(&[BEFORE]);
        Self { unit, versus, before }
    }

    pub fn panel(self, fight: FightInputs) -> AnyView {
        let Self { unit, versus, before } = self;
        let (calculator, store) = (unit.calculator, Store::current());
        let compare = move || {
            let (name, before) = (versus.get(), before.get());
            let other = match before.unit(&name) {
                Some(_) => before.build(&name, None)?,
                None => calculator.account.read().build(&name, None)?,
            };
            calculator.rules.read().compare(&unit.build.get()?, &other, &fight.get())
        };
        let answer = calculator.inputs.when_valid(move || match versus.value.read().is_empty() {
            true => hint("Pick the same unit to see what your changes are worth."),
            false => compare().map_or_else(error_alert, |report| Answer::from(report).view()),
        });
        let choices = Signal::derive(move || {
            [
                vec![UnitChoice::new("", "Nobody")],
                UnitChoice::all(&calculator.account.read(), |_| true),
            ]
            .concat()
        });
        let title = Signal::derive(move || {
            let name = versus.get();
            match Example::named(&name).filter(|_| calculator.account.read().unit(&name).is_none())
            {
                _ if name.is_empty() => "Nobody".to_owned(),
                example => example.map_or(name, |example| example.name().to_owned()),
            }
        });
        let on_pick = move |name: String| {
            // In a draft of the player's own, the changes so far count too.
            let own = store.read_untracked(|saves| saves.account_of::<Account>(saves.profile_id()));
            let own = own.ok().filter(|own| {
                own.unit(&name).is_some() && !untrack(|| calculator.profile.is_foreign())
            });
            let account = own.unwrap_or_else(|| calculator.account.get_untracked());
            let before = (name == untrack(|| unit.name())).then(|| snapshot(&account, &name));
            calculator.router.ask(
                "Changed Compare with",
                None,
                vec![("versus", Some(name)), (BEFORE, before)],
            );
        };
        titled(
            "Compare",
            "",
            vec![unit_field("Compare with", title, choices, Callback::new(on_pick)), answer],
        )
    }
}
