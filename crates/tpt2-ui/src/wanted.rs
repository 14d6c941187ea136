//! Which modules a question is about: the missing ones, a blueprint's, or one.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{
        Account, Module,
        blueprint::{self, Blueprint},
    },
};
use towerwright_kit::{Choice, Codec, Input, Link, Segments, Select, live};

use crate::{
    calculator::{Calculator, Heading},
    error::{ParamError, WantedError},
    pages,
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Scope {
    Missing,
    Blueprint,
    Module,
}

impl Named for Scope {
    const WHAT: &'static str = "choice of modules";

    fn all() -> &'static [Self] {
        &[Self::Missing, Self::Blueprint, Self::Module]
    }

    fn name(self) -> &'static str {
        ["Missing", "Blueprint", "Module"][self as usize]
    }

    fn slug(self) -> &'static str {
        ["missing", "blueprint", "module"][self as usize]
    }
}

/// The first blueprint of a string.
fn first_in(code: &str) -> Result<Blueprint, blueprint::PasteError> {
    blueprint::read(code).map(|mut pasted| pasted.blueprints.swap_remove(0))
}

pub fn blueprint_codec() -> Codec<Blueprint> {
    Codec::new(first_in, |blueprint| blueprint::write(std::slice::from_ref(blueprint)))
}

/// What a page lets the player ask about.
pub struct Offered {
    /// The first is the default.
    pub scopes: &'static [Scope],
    /// Which single modules are offered, and under what.
    pub heading: Heading,
    /// The id of the default one.
    pub module: &'static str,
    /// The questions that belong to one choice, and go with it.
    pub dependents: &'static [&'static str],
}

impl Offered {
    fn usual_module(&self) -> Module {
        Module::by_id(self.module).expect("a known id")
    }

    fn usual_scope(&self, has_module: bool, has_code: bool) -> Scope {
        match (has_module, has_code) {
            (true, _) => Scope::Module,
            (_, true) => Scope::Blueprint,
            _ => self.scopes[0],
        }
    }

    /// What the page will make of a link's address.
    pub fn asked_in(&self, link: &Link<Account>) -> Asked {
        let (module, code) = (link.address().get("module"), link.address().get("code"));
        let open = || link.account().open_blueprint().cloned();
        Asked {
            scope: link
                .question("want")
                .unwrap_or(self.usual_scope(module.is_some(), code.is_some())),
            module: link.question("module").unwrap_or(self.usual_module()),
            blueprint: code.map_or_else(open, |code| first_in(code).ok()),
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Asked {
    pub scope: Scope,
    pub module: Module,
    pub blueprint: Option<Blueprint>,
}

impl Asked {
    /// The one module, if the question is about one.
    pub fn single(&self) -> Option<Module> {
        (self.scope == Scope::Module).then_some(self.module)
    }

    /// The modules, whether owned or not.
    pub fn all(&self, account: &Account) -> Result<Vec<Module>, WantedError> {
        match self.scope {
            Scope::Missing => Ok(account.visible(|_| true)),
            Scope::Module => Ok(vec![self.module]),
            Scope::Blueprint => {
                self.blueprint.as_ref().map(Blueprint::modules).ok_or(WantedError::NoBlueprint)
            }
        }
    }

    /// Those still to get. A module that is asked for by name counts even if it is owned.
    pub fn missing(&self, account: &Account) -> Result<Vec<Module>, WantedError> {
        let all = self.all(account)?;
        Ok(if self.scope == Scope::Module { all } else { account.missing(&all) })
    }
}

#[derive(Clone, Copy)]
pub struct Wanted {
    calculator: Calculator,
    offered: &'static Offered,
    scope: Input<Scope>,
    module: Input<Module>,
    blueprint: Input<Option<Blueprint>>,
    pub asked: Memo<Asked>,
}

impl Wanted {
    pub fn new(calculator: Calculator, offered: &'static Offered) -> Self {
        let (inputs, scopes) = (calculator.inputs, offered.scopes);
        let module =
            inputs.question("module", "Module", Codec::named(), |_| offered.usual_module());
        let blueprint =
            inputs.question("code", "Blueprint", blueprint_codec().optional(), |account| {
                account.open_blueprint().cloned()
            });
        let read = move |text: &str| {
            let scope = Scope::read(text).ok().filter(|scope| scopes.contains(scope));
            scope.ok_or(ParamError::Scope(scopes))
        };
        let codec = Codec::new(read, |scope| scope.slug().to_owned());
        let scope = inputs.question("want", "Modules", codec, move |_| {
            offered.usual_scope(module.is_given(), blueprint.is_given())
        });
        let asked = Memo::new(move |_| Asked {
            scope: scope.get(),
            module: module.get(),
            blueprint: blueprint.get(),
        });
        Self { calculator, offered, scope, module, blueprint, asked }
    }

    pub fn single(self) -> Option<Module> {
        self.asked.read().single()
    }

    fn choose(self, name: &'static str, slug: &str) {
        let gone = self.offered.dependents.iter().map(|name| (*name, None));
        self.calculator.router.set_params(gone.chain([(name, Some(slug.to_owned()))]).collect());
    }

    pub fn fields(self) -> AnyView {
        let Self { calculator, offered: Offered { scopes, heading, .. }, scope, module, .. } = self;
        let chosen = Signal::derive(move || {
            scopes.iter().position(|other| *other == scope.get()).unwrap_or(0)
        });
        let choices = scopes.iter().map(|scope| scope.name()).collect();
        let pick_module = Callback::new(move |new: Module| self.choose("module", new.slug()));
        let which = move || match scope.get() {
            Scope::Missing => ().into_any(),
            Scope::Blueprint => self.blueprint_field(),
            Scope::Module => calculator.module_field(module.value, *heading, pick_module),
        };
        view! {
            <Segments label="Modules" choices chosen on_pick=move |index: usize| self.choose("want", scopes[index].slug()) />
            {live(which)}
        }
        .into_any()
    }

    /// Picking one of the player's opens it, so that the answer follows their later edits to it.
    fn blueprint_field(self) -> AnyView {
        let Self { calculator, blueprint, .. } = self;
        let listed = Memo::new(move |_| {
            let mut listed = calculator.account.read().blueprints().to_vec();
            listed.extend(blueprint.get().filter(|blueprint| !listed.contains(blueprint)));
            listed
        });
        let choices = Signal::derive(move || {
            let own = calculator.account.read().blueprints().len();
            let choice = |(index, blueprint): (usize, &Blueprint)| {
                let mark = if index < own { "" } else { " (from the link)" };
                Choice::new(index, blueprint.plain_name() + mark)
            };
            listed.read().iter().enumerate().map(choice).collect()
        });
        let value = Signal::derive(move || {
            let index = listed
                .read()
                .iter()
                .position(|other| Some(other) == blueprint.value.read().as_ref());
            index.unwrap_or(0).to_string()
        });
        let on_pick = move |index: String| {
            let account = calculator.account.get_untracked();
            if let Some(picked) = account.blueprints().get(index.parse().unwrap_or(0)) {
                calculator.open_blueprint(picked);
                let scope = Some(Scope::Blueprint.slug().to_owned());
                calculator.router.replace_params(vec![("code", None), ("want", scope)]);
            }
        };
        let is_empty = Memo::new(move |_| listed.read().is_empty());
        live(move || {
            match is_empty.get() {
            true => view! { <p class="field"><a href=calculator.router.href(pages::BLUEPRINTS)>"Make a blueprint"</a></p> }.into_any(),
            false => view! { <Select label="Blueprint" value choices on_pick fact=Some("open-blueprint".to_owned()) /> }.into_any(),
        }
        })
    }
}
