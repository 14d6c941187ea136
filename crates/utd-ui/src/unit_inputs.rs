//! The unit in the address: a saved one or an example, and whatever the address changes in it.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::Limits,
    utd::{Account, AccountError, Build, Element, Example, Field, Relic, Set, Tag, Trait},
};
use towerwright_kit::{Amount, Choice, Codec, Message, Param, Select};

use crate::calculator::{Answer, Calculator};

/// Stands for a unit with nothing entered.
const NEW: &str = "new";
const FIRST_EXAMPLE: &str = "spade";
const UPGRADE: Limits = Limits::whole("The upgrade", 0.0, 99.0);
/// The parameters that change a unit, besides its numbers.
const CHANGES: [&str; 7] = ["upgrade", "element", "is", "traits", "triggers", "set", "relics"];

/// A name, and the unit that is saved under it.
type SavedUnit = (String, Option<Build>);
type Params = Vec<(&'static str, Option<String>)>;

#[derive(Clone, Copy)]
pub struct UnitInputs {
    pub calculator: Calculator,
    pub choice: Param<String>,
    pub upgrade: Amount<Option<f64>>,
    pub element: Param<Option<Element>>,
    pub tags: Param<Vec<Tag>>,
    pub traits: Param<Vec<Trait>>,
    pub triggers: Param<Vec<Set>>,
    pub set: Param<Option<Set>>,
    pub relics: Param<Vec<Relic>>,
    numbers: StoredValue<Vec<Amount<Option<f64>>>>,
    before_saving: StoredValue<Option<(SavedUnit, Params)>>,
    /// The unit before the address's changes.
    pub base: Answer<Build>,
    pub build: Answer<Build>,
}

pub fn relic_codec() -> Codec<Relic> {
    Codec::new(str::parse::<Relic>, Relic::to_string)
}

/// The unit that is shown when the address names none.
pub fn first_unit(account: &Account) -> &str {
    account.units().first().map_or(FIRST_EXAMPLE, |unit| &unit.name)
}

pub fn changes() -> impl Iterator<Item = &'static str> {
    CHANGES.into_iter().chain(Field::all().iter().map(|field| field.slug()))
}

impl UnitInputs {
    pub fn new(calculator: Calculator) -> Self {
        let (inputs, account) = (calculator.inputs, calculator.account);
        let choice = inputs.free("unit", Codec::text(), |account| first_unit(account).to_owned());
        let upgrade = inputs.amount("upgrade", UPGRADE, |_| None::<f64>);
        let base = Memo::new(move |_| match (&*choice.get(), account.read()) {
            (NEW, account) if account.unit(NEW).is_none() => Ok(Build::default()),
            (name, account) => {
                Ok(account.build(name, upgrade.get().map(|upgrade| upgrade as usize))?)
            }
        });
        let defaults = Memo::new(move |_| base.get().unwrap_or_default());
        let number = |&field: &Field| {
            inputs.amount(field.slug(), field.limits(), move |_| defaults.read().unit.get(field))
        };
        let numbers: StoredValue<Vec<_>> =
            StoredValue::new(Field::all().iter().map(number).collect());
        let element = inputs
            .free("element", Codec::named().optional(), move |_| defaults.read().unit.element);
        let tags =
            inputs.free("is", Codec::named().list(), move |_| defaults.read().unit.tags.clone());
        let traits = inputs
            .free("traits", Codec::named().list(), move |_| defaults.read().unit.traits.clone());
        let triggers = inputs.free("triggers", Codec::named().list(), move |_| {
            defaults.read().unit.triggers.clone()
        });
        let set = inputs.free("set", Codec::named().optional(), move |_| defaults.read().unit.set);
        let relics =
            inputs.free("relics", relic_codec().list(), move |_| defaults.read().relics().to_vec());
        // Links carry the saved unit, which is shorter than all of its parameters.
        inputs.share_only_if_given(&changes().collect::<Vec<_>>());
        let build = Memo::new(move |_| {
            let mut build = base.get()?;
            let unit = &mut build.unit;
            (unit.element, unit.tags, unit.traits) = (element.get(), tags.get(), traits.get());
            (unit.triggers, unit.set) = (triggers.get(), set.get());
            for (field, number) in Field::all().iter().zip(&*numbers.read_value()) {
                unit.enter(*field, number.get());
            }
            let worn = relics.get();
            worn.iter()
                .filter(|relic| !build.relics().contains(relic))
                .try_for_each(|relic| calculator.rules.read().check_relic(relic))?;
            build.wear(worn);
            Ok(build)
        });
        let before_saving = StoredValue::default();
        let unit = Self {
            calculator,
            choice,
            upgrade,
            element,
            tags,
            traits,
            triggers,
            set,
            relics,
            numbers,
            before_saving,
            base,
            build,
        };
        unit.restore_on_undo();
        unit
    }

    pub fn number(self, field: Field) -> Amount<Option<f64>> {
        self.numbers.read_value()[field as usize]
    }

    pub fn enter(self, values: impl IntoIterator<Item = (Field, f64)>) {
        values.into_iter().for_each(|(field, value)| self.number(field).param.set(Some(value)));
    }

    /// Shows this unit, and drops every change from the address.
    fn open(self, name: String) {
        let params = changes().map(|name| (name, None)).chain([("unit", Some(name))]);
        self.calculator.router.set_params(params.collect());
    }

    pub fn is_saved(self) -> bool {
        self.calculator.account.read().unit(&self.choice.value.read()).is_some()
    }

    /// The name to save it under. A number is added if another saved unit has that name.
    pub fn name(self) -> String {
        let base_name =
            self.base.read().as_ref().map(|build| build.unit.name.clone()).unwrap_or_default();
        let base_name = if base_name.is_empty() { "My unit".to_owned() } else { base_name };
        let mut names = [base_name.clone()]
            .into_iter()
            .chain((2..).map(|number| format!("{base_name} {number}")));
        let is_free =
            |name: &String| self.is_saved() || self.calculator.account.read().unit(name).is_none();
        names.find(is_free).expect("numbers do not run out")
    }

    /// Saves the unit, wearing `relics` if they are given, and opens it. A saved unit is renamed to `name`.
    pub fn save(self, name: &str, relics: Option<Vec<Relic>>) -> Result<(), Message> {
        self.save_over(untrack(|| self.is_saved().then(|| self.choice.get())), name, relics)
    }

    /// The copy wears no relics, since it could only take them off the original.
    pub fn save_copy(self, name: &str) -> Result<(), Message> {
        self.save_over(None, name, Some(Vec::new()))
    }

    fn save_over(
        self,
        old: Option<String>,
        name: &str,
        relics: Option<Vec<Relic>>,
    ) -> Result<(), Message> {
        let mut build = self.build.get_untracked()?;
        name.trim().clone_into(&mut build.unit.name);
        relics.into_iter().for_each(|relics| build.wear(relics));
        let (name, Calculator { rules, router, editor, .. }) =
            (build.unit.name.clone(), self.calculator);
        let (is_new, before) = untrack(|| {
            let params = changes().chain(["unit"]).map(|name| (name, router.param(name)));
            (!self.is_saved(), (self.saved_unit(name.clone()), params.collect()))
        });
        editor.try_act(&format!("Saved {name}"), &|account| {
            if account.unit(&name).is_some() && old.as_ref() != Some(&name) {
                return Err(AccountError::NameTaken(name.clone()));
            }
            rules.read_untracked().check_build(&build)?;
            old.iter().try_for_each(|old| account.rename_unit(old, &name))?;
            account.save(std::slice::from_ref(&build))?;
            match is_new && account.team().len() < Account::TEAM_SIZE {
                true => account.set_in_team(&name, true),
                false => Ok(()),
            }
        })?;
        self.before_saving.set_value(Some(before));
        self.open(name);
        Ok(())
    }

    fn saved_unit(self, name: String) -> SavedUnit {
        let account = self.calculator.account.read();
        let build = account.unit(&name).and_then(|_| account.build(&name, None).ok());
        (name, build)
    }

    /// When a save is undone, restores the parameters from before it, except those edited since.
    fn restore_on_undo(self) {
        let (saved_unit, router) =
            (Memo::new(move |_| self.saved_unit(self.choice.get())), self.calculator.router);
        Effect::new(move || {
            let (saved_unit, before) = (saved_unit.get(), self.before_saving.get_value());
            if let Some((_, mut params)) = before.filter(|before| before.0 == saved_unit) {
                params.retain(|(name, _)| {
                    *name == "unit" || untrack(|| router.param(name)).is_none()
                });
                router.set_params(params);
            }
        });
    }

    /// The saved units and the examples.
    pub fn choices(self) -> Vec<Choice> {
        let account = self.calculator.account.read();
        let saved = account
            .units()
            .iter()
            .map(|unit| Choice::new(&unit.name, &unit.name).in_group("Saved"));
        let examples = Example::all()
            .iter()
            .map(|example| Choice::new(&example.slug, &example.title).in_group("Examples"));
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
            [vec![Choice::new(NEW, "Enter your own…")], self.choices()].concat()
        });
        let on_pick = move |name| {
            self.calculator.router.checkpoint();
            self.before_saving.set_value(None);
            self.open(name);
        };
        view! { <Select label="Unit" value=Signal::derive(move || self.chosen(self.choice.get())) choices on_pick /> }.into_any()
    }
}
