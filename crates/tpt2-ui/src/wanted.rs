//! Which modules a question is about: the missing ones, a blueprint's, or one.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{
        Module,
        blueprint::{self, Blueprint},
    },
};
use towerwright_kit::{Choice, Codec, Param, Segments, Select, live};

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
pub fn blueprint_codec() -> Codec<Blueprint> {
    let read =
        |text: &str| blueprint::read(text).map(|mut reading| reading.blueprints.swap_remove(0));
    Codec::new(read, |blueprint| blueprint::write(std::slice::from_ref(blueprint)))
}

#[derive(Clone, Copy)]
pub struct Wanted {
    calculator: Calculator,
    /// The first is the default.
    scopes: &'static [Scope],
    heading: Heading,
    pub scope: Param<Scope>,
    pub module: Param<Module>,
    pub blueprint: Param<Option<Blueprint>>,
}

impl Wanted {
    /// `heading` says which single modules are offered, and under what.
    pub fn new(
        calculator: Calculator,
        scopes: &'static [Scope],
        heading: Heading,
        default: &'static str,
    ) -> Self {
        let inputs = calculator.inputs;
        let module =
            inputs.free("module", Codec::named(), |_| Module::by_id(default).expect("a known id"));
        let blueprint = inputs.free("code", blueprint_codec().optional(), |account| {
            account.blueprints().first().cloned()
        });
        let read = move |text: &str| {
            scopes
                .iter()
                .copied()
                .find(|scope| scope.slug() == text)
                .ok_or(ParamError::Scope(scopes))
        };
        let scope = inputs.free(
            "want",
            Codec::new(read, |scope| scope.slug().to_owned()),
            move |_| match (module.is_given(), blueprint.is_given()) {
                (true, _) => Scope::Module,
                (_, true) => Scope::Blueprint,
                _ => scopes[0],
            },
        );
        Self { calculator, scopes, heading, scope, module, blueprint }
    }

    /// The one module, if the question is about one.
    pub fn single(self) -> Option<Module> {
        (self.scope.get() == Scope::Module).then(|| self.module.get())
    }

    /// The modules, whether owned or not.
    pub fn all(self) -> Result<Vec<Module>, WantedError> {
        match self.scope.get() {
            Scope::Missing => Ok(self.calculator.visible(|_| true)),
            Scope::Module => Ok(vec![self.module.get()]),
            Scope::Blueprint => (self.blueprint.value.read().as_ref().map(Blueprint::modules))
                .ok_or(WantedError::NoBlueprint),
        }
    }

    /// Those still to get. A module that is asked for by name counts even if it is owned.
    pub fn missing(self) -> Result<Vec<Module>, WantedError> {
        let all = self.all()?;
        Ok(if self.single().is_some() { all } else { self.calculator.account.read().missing(&all) })
    }

    /// `on_change` runs first, to drop inputs that belong to the old choice.
    pub fn fields(self, on_change: Callback<()>) -> AnyView {
        let Self { calculator, scopes, heading, scope, module, .. } = self;
        let chosen = Signal::derive(move || {
            scopes.iter().position(|other| *other == scope.get()).unwrap_or(0)
        });
        let choices = scopes.iter().map(|scope| scope.name()).collect();
        let pick = move |index: usize| {
            on_change.run(());
            scope.set(scopes[index]);
        };
        let which = move || match scope.get() {
            Scope::Missing => ().into_any(),
            Scope::Blueprint => self.blueprint_field(),
            Scope::Module => calculator.module_field(
                module.value,
                heading,
                Callback::new(move |new| {
                    on_change.run(());
                    module.set(new);
                }),
            ),
        };
        view! {
            <Segments label="Modules" choices chosen on_pick=pick />
            {live(which)}
        }
        .into_any()
    }

    fn blueprint_field(self) -> AnyView {
        let Self { calculator, blueprint, .. } = self;
        let listed = Memo::new(move |_| {
            let mut listed = calculator.account.read().blueprints().to_vec();
            listed.extend(blueprint.get().filter(|blueprint| !listed.contains(blueprint)));
            listed
        });
        let choices = Signal::derive(move || {
            let choice = |(index, blueprint): (usize, &Blueprint)| {
                Choice::new(index, blueprint.plain_name())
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
            blueprint.set(listed.get_untracked().get(index.parse().unwrap_or(0)).cloned())
        };
        live(move || {
            match listed.read().is_empty() {
            true => view! { <p class="field"><a href=calculator.router.href(pages::BLUEPRINTS)>"Make a blueprint"</a></p> }.into_any(),
            false => view! { <Select label="Blueprint" value choices on_pick /> }.into_any(),
        }
        })
    }
}
