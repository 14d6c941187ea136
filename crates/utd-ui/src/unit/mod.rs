//! The unit that a page shows: a saved one, or an example or a blank that its first edit will save.

mod facts;
mod link;
mod picker;

pub use facts::{Subject, relic_codec};
use leptos::prelude::*;
pub use link::add_unit;
pub use picker::{UnitChoice, unit_field, unit_search};
use towerwright_engine::{
    amount::Limits,
    utd::{Account, Build, Example, Field, UtdError},
};
use towerwright_kit::{Amount, Codec, Page};
use towerwright_store::Address;

use crate::calculator::Calculator;

const FIRST_EXAMPLE: &str = "Spade";
const UPGRADE: Limits = Limits::whole("The upgrade", 0.0, 99.0);

pub fn unit_address(page: &Page, unit: &str) -> Address {
    let mut address = Address::parse(page.path);
    address.set("unit", Some(unit.to_owned()));
    address
}

/// The unit that is shown when the address names none.
fn first_unit(account: &Account) -> &str {
    account.units().first().map_or(FIRST_EXAMPLE, |unit| &unit.name)
}

#[derive(Clone, Copy)]
pub struct ShownUnit {
    pub calculator: Calculator,
    pub upgrade: Amount<Option<f64>>,
    pub subject: Memo<Subject>,
    pub build: Memo<Result<Build, UtdError>>,
}

impl ShownUnit {
    pub fn new(calculator: Calculator) -> Self {
        let Calculator { inputs, account, router, .. } = calculator;
        let choice = inputs
            .question("unit", "Unit", Codec::text(), |account| first_unit(account).to_owned());
        let upgrade = inputs.amount("upgrade", "Upgrade", UPGRADE, |_| None::<f64>);
        inputs.share_only_if_given(&["upgrade"]);
        let subject = Memo::new(move |_| Subject {
            name: account.read().unit_name(&choice.get()),
            upgrade: upgrade.get().map(|upgrade| upgrade as usize),
        });
        let build = Memo::new(move |_| Ok(subject.read().build(&account.get())?));
        let unit = Self { calculator, upgrade, subject, build };
        // The address takes the name that the unit will be saved under, so that it leads there afterwards.
        Effect::new(move || {
            let name = unit.name();
            if name != choice.get() {
                router.replace_params(vec![("unit", Some(name))]);
            }
        });
        unit
    }

    pub fn name(self) -> String {
        self.subject.read().name.clone()
    }

    pub fn is_saved(self) -> bool {
        let name = self.name();
        self.calculator.account.read().unit(&name).is_some()
    }

    /// A named edit.
    pub fn act(self, label: &str, change: &dyn Fn(&mut Build)) {
        let subject = self.subject.get_untracked();
        self.calculator.profile.act(label, |account| subject.edit(account, change));
    }

    /// A named edit of damage, SPA and range.
    pub fn enter(self, label: &str, fields: [Field; 3], numbers: [f64; 3]) {
        self.act(label, &|build| {
            fields
                .into_iter()
                .zip(numbers)
                .for_each(|(field, number)| build.unit.enter(field, Some(number)));
        });
    }

    pub fn show(self, name: &str) {
        let name = self.calculator.account.read_untracked().unit_name(name);
        let params = vec![("unit", Some(name)), ("upgrade", None), ("before", None)];
        self.calculator.router.ask("Changed Unit", None, params);
    }

    /// Another page about this unit.
    pub fn href(self, page: &Page) -> String {
        self.calculator.router.href_with_question(page, Some(("unit", self.name())))
    }

    pub fn picker(self) -> AnyView {
        let choices = Signal::derive(move || {
            let account = self.calculator.account.read();
            let units = UnitChoice::all(&account, |example| account.unit(example.name()).is_none());
            [vec![UnitChoice::new(Account::NEW_UNIT, "Enter your own…")], units].concat()
        });
        let title = Signal::derive(move || match self.is_saved() || self.is_example() {
            true => self.name(),
            false => "Your own".to_owned(),
        });
        let on_pick = Callback::new(move |name: String| {
            self.calculator.router.checkpoint();
            self.show(&name);
        });
        unit_field("Unit", title, choices, on_pick)
    }

    pub fn is_example(self) -> bool {
        !self.is_saved() && Example::behind(&self.name()).is_some()
    }

    /// Says beside an answer whose unit it is about. It always says something, so that nothing moves.
    pub fn status(self) -> &'static str {
        match (self.is_example(), self.calculator.profile.is_draft()) {
            (true, _) => {
                "This is an example, at level 70 and E6. Change anything to make it yours."
            }
            (false, false) => "This is your unit. To test a trait or relic on it, use Try changes.",
            (false, true) => "This unit is in a draft. Yours stay as they are unless you keep it.",
        }
    }
}
