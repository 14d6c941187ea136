//! The blueprint being worked on. It is one of the account's, and is edited in place.

use leptos::prelude::*;
use towerwright_engine::{
    amount::Limits,
    tpt2::{
        Account,
        blueprint::{self, Blueprint},
    },
};
use towerwright_kit::{AmountFact, Codec, Fact, Link, Message, Router, Toasts};

use crate::calculator::Calculator;

const PICK: Limits = Limits::whole("The blueprint's number", 1.0, 1e4);

pub fn open_or_new(account: &Account) -> Blueprint {
    account.open_blueprint().cloned().unwrap_or_else(|| account.new_blueprint())
}

/// A string's blueprints are added beside the player's, and never replace one.
fn code() -> Fact<Account, Vec<Blueprint>> {
    let read = |text: &str| blueprint::read(text).map(|pasted| pasted.blueprints);
    Fact::new(
        "code",
        "the blueprint",
        Codec::new(read, |all: &Vec<Blueprint>| blueprint::write(all)),
        |account| vec![open_or_new(account)],
        |account: &mut Account, all| account.open_blueprints(&all),
    )
}

/// Opens one of a string's blueprints. A link that we write holds only the open one.
fn pick(in_string: Vec<Blueprint>) -> AmountFact<Account> {
    let set = move |account: &mut Account, number: f64| {
        account.open_blueprints(
            in_string.get(number as usize - 1..number as usize).unwrap_or_default(),
        )
    };
    Fact::amount("pick", "the open blueprint", PICK, |_| 1.0, set)
}

pub fn add_facts(link: &mut Link<Account>) {
    let pasted = link.address().get("code").and_then(|text| blueprint::read(text).ok());
    let in_string = pasted.map(|pasted| pasted.blueprints).unwrap_or_default();
    if link.is_unsaved_work() {
        // It replaces nothing, so it need not wait as a draft. In a full account, `code` is refused too.
        link.prepare(|account| drop(account.open_blueprints(&in_string)));
    }
    link.add(code());
    link.add(pick(in_string));
}

/// What the player should know of the string in the address, for as long as it is there.
pub fn link_warnings(router: Router) -> Vec<String> {
    let Some(Ok(pasted)) = router.param("code").map(blueprint::read) else { return Vec::new() };
    let pick = router.param("pick").and_then(|text| text.parse::<usize>().ok());
    let missing = pick.filter(|pick| *pick > pasted.blueprints.len());
    let mut warnings = super::import::warnings(&pasted);
    warnings.extend(
        missing.map(|pick| {
            format!("This string has no blueprint number {pick}, so the first is shown.")
        }),
    );
    warnings
}

#[derive(Clone, Copy)]
pub struct OpenBlueprint {
    pub calculator: Calculator,
    /// A new one while the account has none. Its first edit adds it.
    pub blueprint: Memo<Blueprint>,
    pub capacity: Memo<usize>,
    toasts: Toasts,
}

impl OpenBlueprint {
    pub fn new(calculator: Calculator) -> Self {
        let account = calculator.account;
        Self {
            calculator,
            blueprint: Memo::new(move |_| open_or_new(&account.read())),
            capacity: Memo::new(move |_| blueprint::capacity(&account.read().town)),
            toasts: Toasts::current(),
        }
    }

    /// As one step to undo.
    pub fn change(self, change: impl Fn(&mut Blueprint)) {
        let edit = |account: &mut Account| Ok::<_, Message>(account.edit_blueprint(&change)?);
        if let Err(error) = self.calculator.profile.edit("Changed the blueprint", None, &edit) {
            self.toasts.error(error);
        }
    }

    /// After another is opened. The exceptions to a completion were about the last one.
    pub fn turn_to_it(self) {
        self.calculator.router.replace_params(vec![("keep", None), ("avoid", None)]);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}
