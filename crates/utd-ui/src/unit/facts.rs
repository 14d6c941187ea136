//! What is true of a unit: its numbers, traits, element and relics.

use towerwright_engine::{
    Named,
    utd::{Account, AccountError, Build, Element, Field, Relic, Rules, Set, Tag, Trait},
};
use towerwright_kit::{Codec, Fact, Message};

use crate::facts::Reading;

/// The unit that a fact belongs to.
#[derive(Clone, PartialEq)]
pub struct Subject {
    pub name: String,
    /// Of the example, while the player has no unit of that name.
    pub upgrade: Option<usize>,
}

impl Subject {
    pub fn build(&self, account: &Account) -> Result<Build, AccountError> {
        account.unit_or_start(&self.name, self.upgrade)
    }

    pub fn edit(
        &self,
        account: &mut Account,
        change: &dyn Fn(&mut Build),
    ) -> Result<(), AccountError> {
        account.edit_unit(&self.name, self.upgrade, change)
    }

    fn getter<T, G: Fn(Build) -> T>(&self, get: G) -> impl Fn(&Account) -> T + use<T, G> {
        let subject = self.clone();
        move |account| get(subject.build(account).unwrap_or_default())
    }

    pub fn number(self, field: Field) -> Reading {
        let get = self.getter(move |build| build.unit.get(field));
        Fact::amount(field.slug(), field.name(), field.limits(), get, move |account, number| {
            self.edit(account, &|build| build.unit.enter(field, number))
        })
    }

    pub fn element(self) -> Fact<Account, Option<Element>> {
        let get = self.getter(|build| build.unit.element);
        Fact::new("element", "Element", Codec::named().optional(), get, move |account, element| {
            self.edit(account, &|build| build.unit.element = element)
        })
    }

    pub fn tags(self) -> Fact<Account, Vec<Tag>> {
        let get = self.getter(|build| build.unit.tags);
        Fact::new("is", "the kind of unit", Codec::named().list(), get, move |account, tags| {
            self.edit(account, &|build| build.unit.tags.clone_from(&tags))
        })
    }

    pub fn traits(self) -> Fact<Account, Vec<Trait>> {
        let get = self.getter(|build| build.unit.traits);
        Fact::new("traits", "a trait", Codec::named().list(), get, move |account, traits| {
            self.edit(account, &|build| build.unit.traits.clone_from(&traits))
        })
    }

    pub fn triggers(self) -> Fact<Account, Vec<Set>> {
        let get = self.getter(|build| build.unit.triggers);
        Fact::new(
            "triggers",
            "the conditions met",
            Codec::named().list(),
            get,
            move |account, sets| self.edit(account, &|build| build.unit.triggers.clone_from(&sets)),
        )
    }

    pub fn set(self) -> Fact<Account, Option<Set>> {
        let get = self.getter(|build| build.unit.set);
        Fact::new("set", "Set of the pair", Codec::named().optional(), get, move |account, set| {
            self.edit(account, &|build| build.unit.set = set)
        })
    }

    /// One that the player lacks joins their inventory, if the game could have made it.
    pub fn relics(self) -> Fact<Account, Vec<Relic>> {
        let get = self.getter(|build| build.relics().to_vec());
        let set = move |account: &mut Account, relics: Vec<Relic>| -> Result<(), Message> {
            for relic in relics.iter().filter(|relic| !account.owns(relic)) {
                Rules::new(&account.overrides, &account.assumed)?.check_relic(relic)?;
            }
            Ok(self.edit(account, &|build| build.wear(relics.clone()))?)
        };
        Fact::new("relics", "the relics worn", relic_codec().list(), get, set)
    }
}

pub fn relic_codec() -> Codec<Relic> {
    Codec::new(str::parse::<Relic>, Relic::to_string)
}
