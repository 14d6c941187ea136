//! One pass over a page's facts, which reads them from an address or writes them for one.

use std::{borrow::Cow, sync::Arc};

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
#[derive(PartialEq)]
pub struct Written {
    pub name: String,
    pub text: String,
    pub is_shared: bool,
}

/// Facts that limit each other, so that an address's values are checked as a whole.
pub trait FactGroup<A> {
    /// Each of them. Those that the player has not entered are not shared.
    fn write(&self, account: &A) -> Vec<Written>;

    /// Takes some of them, as pairs of a name and a text.
    fn enter(&self, account: &mut A, texts: &[(&str, &str)]) -> Result<(), Message>;
}

/// A page tells this its facts, in the order in which they are to be read.
pub struct Link<'a, A> {
    pass: Pass,
    pub(super) address: Cow<'a, Address>,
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
            address: Cow::Borrowed(address),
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

    pub fn add_group(&mut self, group: &dyn FactGroup<A>) {
        let before = group.write(&self.account);
        if matches!(self.pass, Pass::List | Pass::Write) {
            return self.written.extend(before);
        }
        let given =
            before.iter().filter_map(|fact| Some((&*fact.name, self.address.get(&fact.name)?)));
        let mut left: Vec<(&str, &str)> = given.collect();
        if left.is_empty() {
            return;
        }
        let with = |account: &A, texts: &[(&str, &str)]| {
            let mut account = account.clone();
            group.enter(&mut account, texts)?;
            account.check()?;
            Ok::<_, Message>(Arc::new(account))
        };
        let whole = with(&self.account, &left);
        if self.pass == Pass::FillBlanks {
            // A part of them could mean something else, so it is all or none.
            let blank = group.write(&self.new_account);
            let replaces_nothing = |account: &Arc<A>| {
                let after = group.write(account);
                before.iter().all(|fact| blank.contains(fact) || after.contains(fact))
            };
            whole.into_iter().filter(replaces_nothing).for_each(|account| self.account = account);
        } else if let Ok(account) = whole {
            self.account = account;
        } else {
            // Takes all that it can. One that is refused may be accepted after another.
            while let Some((at, account)) =
                (0..left.len()).find_map(|at| Some((at, with(&self.account, &left[at..=at]).ok()?)))
            {
                self.account = account;
                left.remove(at);
            }
            let error = |&(name, text): &(&str, &str)| {
                Some((name.to_owned(), with(&self.account, &[(name, text)]).err()?))
            };
            self.errors.extend(left.iter().filter_map(error));
        }
    }

    /// With the facts so far in it.
    pub fn account(&self) -> &A {
        &self.account
    }

    pub fn address(&self) -> &Address {
        &self.address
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

    /// Changes the question that a link opens with, so that it can name something that the link has added.
    /// It does nothing for an address with no facts.
    pub fn ask(&mut self, name: &str, value: String) {
        if !matches!(self.pass, Pass::List | Pass::Write) {
            self.address.to_mut().set(name, Some(value));
        }
    }

    /// Whether what is read now goes straight into the profile, and so must replace nothing.
    pub fn is_filling_blanks(&self) -> bool {
        self.pass == Pass::FillBlanks
    }

    /// Whether this is the player's own unsaved work, on its way to their profile.
    pub fn is_unsaved_work(&self) -> bool {
        matches!(self.pass, Pass::Recover | Pass::FillBlanks)
    }
}
