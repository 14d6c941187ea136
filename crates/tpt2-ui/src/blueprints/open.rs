//! The blueprint being worked on. It lives in the address, as the game's own string, until it is saved.

use leptos::prelude::*;
use towerwright_engine::{
    amount::Limits,
    tpt2::{
        Account, Module, Unlock,
        blueprint::{self, Blueprint, BlueprintError, Paste},
        town::Town,
    },
};
use towerwright_kit::{AddressHistory, Amount, Codec, Param, Toasts};

use crate::calculator::Calculator;

const PICK: Limits = Limits::whole("The blueprint's number", 1.0, 1e4);

#[derive(Clone, Copy)]
pub struct OpenBlueprint {
    pub calculator: Calculator,
    /// All that the string holds.
    pub code: Param<Paste>,
    /// Which of its blueprints, from 1.
    pub pick: Amount,
    pub blueprint: Memo<Blueprint>,
    pub capacity: Memo<usize>,
    steps: AddressHistory,
    toasts: Toasts,
}

/// With the modules that everybody has.
pub fn new_blueprint(account: &Account) -> Blueprint {
    let names = (1..).map(|number| format!("Blueprint {number}"));
    let name = names.into_iter().find(|name| account.blueprint_named(name).is_none());
    let starters = Module::matching(|module| module.unlock() == Unlock::Start);
    Blueprint::new(&name.unwrap_or_default(), &starters)
}

fn holding(blueprints: Vec<Blueprint>) -> Paste {
    Paste { blueprints, ..Paste::default() }
}

impl OpenBlueprint {
    pub fn new(calculator: Calculator, town: Memo<Town>) -> Self {
        let inputs = calculator.inputs;
        let codec = Codec::new(
            |text| blueprint::read(text),
            |pasted: &Paste| blueprint::write(&pasted.blueprints),
        );
        let code = inputs.free("code", codec, |account| {
            holding(vec![
                account.blueprints().first().cloned().unwrap_or_else(|| new_blueprint(account)),
            ])
        });
        let pick = inputs.amount("pick", PICK, |_| 1.0);
        let blueprint = Memo::new(move |_| {
            let all = &code.value.read().blueprints;
            all.get(pick.get() as usize - 1).unwrap_or(&all[0]).clone()
        });
        let capacity = Memo::new(move |_| blueprint::capacity(&town.read()));
        Self {
            calculator,
            code,
            pick,
            blueprint,
            capacity,
            steps: expect_context(),
            toasts: Toasts::current(),
        }
    }

    /// Says so if the address's `pick` is past the end of the string.
    pub fn pick_warning(self) -> Option<String> {
        let (pick, count) = (self.pick.get() as usize, self.code.value.read().blueprints.len());
        (pick > count)
            .then(|| format!("This string has no blueprint number {pick}, so the first is shown."))
    }

    pub fn try_change(self, change: &dyn Fn(&mut Blueprint)) -> Result<(), BlueprintError> {
        let mut all = self.code.value.get_untracked().blueprints;
        let index = Some(untrack(|| self.pick.get()) as usize - 1)
            .filter(|index| *index < all.len())
            .unwrap_or(0);
        change(&mut all[index]);
        all[index].check()?;
        self.code.set(holding(all));
        Ok(())
    }

    /// As one step to undo.
    pub fn change(self, change: impl Fn(&mut Blueprint)) {
        self.steps.record("Changed the blueprint");
        if let Err(error) = self.try_change(&change) {
            self.toasts.error(error);
        }
    }

    pub fn replace(self, blueprint: Blueprint) {
        self.replace_with_string(blueprint::write(&[blueprint]));
    }

    pub fn replace_with_string(self, code: String) {
        let router = self.calculator.router;
        self.steps.record("Opened another blueprint");
        ["pick", "keep", "avoid"].into_iter().for_each(|name| router.set_param(name, None));
        router.set_param("code", Some(code));
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    /// Another page's address for this blueprint.
    pub fn href(self, path: &str) -> String {
        format!("#/{path}?code={}", blueprint::write(&[self.blueprint.get()]))
    }
}
