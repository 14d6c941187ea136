//! The facts that a page's address can hold, and all that is done with such an address.

use std::sync::Arc;

use towerwright_store::{
    Address, Game, Origin, Saves, StoreError,
    link::{self, ACCOUNT, LinkError},
};

use super::link::{Link, Pass, Written};
use crate::Message;

/// A page's list of facts. Its row in the game's table names it.
pub struct Facts<A>(pub fn(&mut Link<A>));

/// What the address that is open has brought.
#[derive(Clone, PartialEq)]
pub struct OpenedLink {
    pub(crate) draft_id: String,
    /// With any question that the page's list has changed.
    pub(crate) address: Address,
    /// The facts that could not be read, by parameter.
    pub(crate) errors: Vec<(String, Message)>,
}

/// The [`Facts`] of any game.
pub trait AnyFacts: Sync {
    /// The address less its facts, and less any account.
    fn question(&self, saves: &Saves, address: &Address) -> Address;

    /// Each fact as the open account has it.
    fn write(&self, saves: &Saves, address: &Address) -> Vec<Written>;

    /// Opens the address's facts as a draft.
    fn open(&self, saves: &mut Saves, address: &Address) -> Result<OpenedLink, LinkError>;

    /// Takes in a query that was left unsaved: into the profile where that replaces nothing, and otherwise
    /// as a waiting draft.
    fn recover(
        &self,
        saves: &mut Saves,
        profile_id: &str,
        address: &Address,
    ) -> Result<(), StoreError>;
}

impl<A: Game> Facts<A> {
    fn run<'a>(&self, pass: Pass, address: &'a Address, account: Arc<A>) -> Link<'a, A> {
        let mut link = Link::new(pass, address, account);
        self.0(&mut link);
        link
    }
}

impl<A: Game> AnyFacts for Facts<A> {
    fn question(&self, saves: &Saves, address: &Address) -> Address {
        let facts = self.run(Pass::List, address, saves.account::<A>().value().clone()).written;
        let names = facts.iter().map(|fact| fact.name.as_str());
        let mut question = address.clone();
        names.chain(["profile", ACCOUNT]).for_each(|name| question.set(name, None));
        question
    }

    fn write(&self, saves: &Saves, address: &Address) -> Vec<Written> {
        self.run(Pass::Write, address, saves.account::<A>().value().clone()).written
    }

    fn open(&self, saves: &mut Saves, address: &Address) -> Result<OpenedLink, LinkError> {
        let (origin, base) = match address.ignores_profile() {
            true => (Origin::Shared, Arc::default()),
            // A save that cannot be read shows as a new account does.
            false => (Origin::Link, saves.account_of::<A>(saves.profile_id()).unwrap_or_default()),
        };
        let carried = address.get(ACCOUNT).map(link::unpack::<A>).transpose()?;
        let Link { account, errors, address, .. } =
            self.run(Pass::Open, address, carried.map_or_else(|| base.clone(), Arc::new));
        let address = address.into_owned();
        saves.open_draft::<A>(origin, &self.question(saves, &address).to_string(), &base, &account);
        let draft_id = saves.draft().expect("one was just opened").id().to_owned();
        Ok(OpenedLink { draft_id, address, errors })
    }

    fn recover(
        &self,
        saves: &mut Saves,
        profile_id: &str,
        address: &Address,
    ) -> Result<(), StoreError> {
        let mut question = self.question(saves, address);
        let Link { account: filled, address: asked, .. } =
            self.run(Pass::FillBlanks, address, saves.account_of(profile_id)?);
        if question != *address {
            question = self.question(saves, &asked);
            let typed = self.run(Pass::Recover, &asked, filled.clone()).account;
            saves.take_in_unsaved::<A>(profile_id, &question.to_string(), &filled, &typed)?;
        }
        saves.remember_query_of(profile_id, &question.path, &question.query());
        Ok(())
    }
}
