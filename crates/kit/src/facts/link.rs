//! One pass over a page's facts, which reads them from an address or writes them for one.

use std::sync::Arc;

use towerwright_engine::Named;
use towerwright_store::{Address, Game};

use super::Fact;
use crate::Message;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pass {
    /// Only learns their names.
    List,
    /// Writes each as the account has it.
    Write,
    /// Puts those in the address into the account.
    Open,
    /// The same, for a query that was left unsaved.
    Recover,
    /// As `Recover`, but passes over any fact that the player has entered.
    FillBlanks,
}

#[derive(Clone, Copy, PartialEq)]
enum Sharing {
    Always,
    IfEntered,
    Never,
}

/// A fact as a parameter.
pub struct Written {
    pub(crate) name: String,
    pub(crate) text: String,
    pub(crate) is_shared: bool,
}

/// A page tells this its facts, in the order in which they are to be read.
pub struct Link<'a, A> {
    pass: Pass,
    address: &'a Address,
    new_account: A,
    pub(super) account: Arc<A>,
    pub(super) written: Vec<Written>,
    /// By parameter.
    pub(super) errors: Vec<(String, Message)>,
}

/// A fact with its value's type left out, so that the code below exists once for each game.
trait AsText<A> {
    fn name(&self) -> &str;

    fn text(&self, account: &A) -> String;

    fn enter(&self, account: &mut A, text: &str) -> Result<(), Message>;
}

impl<A, T, L> AsText<A> for Fact<A, T, L> {
    fn name(&self) -> &str {
        &self.name
    }

    fn text(&self, account: &A) -> String {
        self.text_in(account)
    }

    fn enter(&self, account: &mut A, text: &str) -> Result<(), Message> {
        (self.set)(account, (self.codec.read)(text)?)
    }
}

impl<'a, A: Game> Link<'a, A> {
    pub(super) fn new(pass: Pass, address: &'a Address, account: Arc<A>) -> Self {
        Self {
            pass,
            address,
            new_account: A::default(),
            account,
            written: Vec::new(),
            errors: Vec::new(),
        }
    }

    /// A fact that the address may hold, and that shared links always do.
    pub fn add<T, L>(&mut self, fact: Fact<A, T, L>) {
        self.visit(&fact, Sharing::Always);
    }

    /// One that shared links hold only if it differs from a new account's.
    pub fn add_if_entered<T, L>(&mut self, fact: Fact<A, T, L>) {
        self.visit(&fact, Sharing::IfEntered);
    }

    /// One that shared links leave out, as they carry it in their account or must not reveal it.
    pub fn accept<T, L>(&mut self, fact: Fact<A, T, L>) {
        self.visit(&fact, Sharing::Never);
    }

    fn visit(&mut self, fact: &dyn AsText<A>, sharing: Sharing) {
        let name = fact.name().to_owned();
        let is_entered = || fact.text(&self.account) != fact.text(&self.new_account);
        match self.pass {
            Pass::List => {
                self.written.push(Written { name, text: String::new(), is_shared: false })
            }
            Pass::Write => {
                let is_shared =
                    sharing == Sharing::Always || sharing == Sharing::IfEntered && is_entered();
                self.written.push(Written { name, text: fact.text(&self.account), is_shared });
            }
            Pass::FillBlanks if is_entered() => {}
            Pass::Open | Pass::Recover | Pass::FillBlanks => {
                let Some(text) = self.address.get(&name) else { return };
                let mut account = A::clone(&self.account);
                match fact.enter(&mut account, text).and_then(|()| Ok(account.check()?)) {
                    Ok(()) => self.account = Arc::new(account),
                    Err(error) => self.errors.push((name, error)),
                }
            }
        }
    }

    /// With the facts so far in it.
    pub fn account(&self) -> &A {
        &self.account
    }

    pub fn address(&self) -> &Address {
        self.address
    }

    /// A question that a fact's place depends on, if the address has it and it can be read.
    pub fn question<T: Named>(&self, name: &str) -> Option<T> {
        T::read(self.address.get(name)?).ok()
    }

    /// Changes the account that a link opens, before the facts that follow. It does nothing for an
    /// address with no facts.
    pub fn prepare(&mut self, change: impl FnOnce(&mut A)) {
        if !matches!(self.pass, Pass::List | Pass::Write) {
            change(Arc::make_mut(&mut self.account));
        }
    }

    /// Whether this is the player's own unsaved work, on its way to their profile.
    pub fn is_unsaved_work(&self) -> bool {
        matches!(self.pass, Pass::Recover | Pass::FillBlanks)
    }
}
