//! The unit that a page shows: a saved one, or an example or a blank that its first edit will save.

mod facts;
mod link;

pub use facts::{Subject, relic_codec};
use leptos::prelude::*;
pub use link::add_unit;
use towerwright_engine::utd::UtdError;
use towerwright_engine::{
    amount::Limits,
    utd::{Account, Build, Example, Field},
};
use towerwright_kit::{Amount, Choice, Codec, Page, Select};

use crate::calculator::Calculator;

const FIRST_EXAMPLE: &str = "Spade";
const UPGRADE: Limits = Limits::whole("The upgrade", 0.0, 99.0);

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

    /// The saved units, and those of the examples that are wanted.
    pub fn choices(self, is_wanted: &dyn Fn(&Account, &Example) -> bool) -> Vec<Choice> {
        let account = self.calculator.account.get();
        let saved = account
            .units()
            .iter()
            .map(|unit| Choice::new(&unit.name, &unit.name).in_group("Saved"));
        let examples = Example::all().iter().filter(|example| is_wanted(&account, example));
        let examples =
            examples.map(|example| Choice::new(&example.slug, &example.title).in_group("Examples"));
        saved.chain(examples).collect()
    }

    /// The [`Choice`] value for a name, as an address may spell an example's name in any case.
    pub fn chosen(self, name: String) -> String {
        let example =
            Example::named(&name).filter(|_| self.calculator.account.read().unit(&name).is_none());
        example.map_or(name, |example| example.slug.clone())
    }

    pub fn picker(self) -> AnyView {
        let choices = Signal::derive(move || {
            let units = self.choices(&|account, example| account.unit(example.name()).is_none());
            [vec![Choice::new(Account::NEW_UNIT, "Enter your own…")], units].concat()
        });
        let value = Signal::derive(move || match self.is_saved() || self.is_example() {
            true => self.chosen(self.name()),
            false => Account::NEW_UNIT.to_owned(),
        });
        let on_pick = move |name: String| {
            self.calculator.router.checkpoint();
            self.show(&name);
        };
        view! { <Select label="Unit" value choices on_pick /> }.into_any()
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
