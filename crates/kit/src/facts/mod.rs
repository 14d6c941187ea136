//! Facts about the player. They live in the account, and an address only brings them into a draft.

mod link;
mod list;

pub use link::{FactGroup, Link, Written};
pub(crate) use list::OpenedLink;
pub use list::{AnyFacts, Facts};
use towerwright_engine::{HasReadings, amount::Limits};
use towerwright_store::Game;

use crate::{
    Codec, Message,
    inputs::{Number, Value},
};

/// What a change to an account returns: nothing, or a `Result` if it can be refused.
pub trait Outcome {
    fn into_result(self) -> Result<(), Message>;
}

impl Outcome for () {
    fn into_result(self) -> Result<(), Message> {
        Ok(())
    }
}

impl<E: Into<Message>> Outcome for Result<(), E> {
    fn into_result(self) -> Result<(), Message> {
        self.map_err(Into::into)
    }
}

type Getter<A, T> = Box<dyn Fn(&A) -> T + Send + Sync>;
type Setter<A, T> = Box<dyn Fn(&mut A, T) -> Result<(), Message> + Send + Sync>;

/// The one declaration of a fact: its parameter, its label, how it is written and its place in the account.
/// An amount has its limits too.
pub struct Fact<A, T, L = ()> {
    pub(crate) name: String,
    pub(crate) label: String,
    pub(crate) codec: Codec<T>,
    pub(crate) limits: L,
    pub(crate) get: Getter<A, T>,
    pub(crate) set: Setter<A, T>,
}

pub type AmountFact<A, T = f64> = Fact<A, T, Limits>;

impl<A: Game, T: Value> Fact<A, T> {
    pub fn new<O: Outcome>(
        name: impl Into<String>,
        label: impl Into<String>,
        codec: Codec<T>,
        get: impl Fn(&A) -> T + Send + Sync + 'static,
        set: impl Fn(&mut A, T) -> O + Send + Sync + 'static,
    ) -> Self {
        let (get, set) = (
            Box::new(get),
            Box::new(move |account: &mut A, value| set(account, value).into_result()),
        );
        Self { name: name.into(), label: label.into(), codec, limits: (), get, set }
    }
}

impl<A: Game, T: Number> AmountFact<A, T> {
    pub fn amount<O: Outcome>(
        name: impl Into<String>,
        label: impl Into<String>,
        limits: Limits,
        get: impl Fn(&A) -> T + Send + Sync + 'static,
        set: impl Fn(&mut A, T) -> O + Send + Sync + 'static,
    ) -> Self {
        let Fact { name, label, codec, get, set, .. } =
            Fact::new(name, label, T::codec(A::suffixes(), move || limits), get, set);
        Self { name, label, codec, limits, get, set }
    }
}

impl<A: Game + HasReadings> AmountFact<A> {
    /// A number read off the game, which is `usual` until it is entered.
    pub fn reading(
        name: &'static str,
        label: impl Into<String>,
        limits: Limits,
        usual: f64,
    ) -> Self {
        let get = move |account: &A| account.readings().get(name).unwrap_or(usual);
        Self::amount(name, label, limits, get, move |account, value| {
            account.readings_mut().set(name, Some(value).filter(|value| *value != usual))
        })
    }
}

impl<A: Game + HasReadings> AmountFact<A, Option<f64>> {
    /// A number read off the game, which is unknown until it is entered.
    pub fn unknown(name: &'static str, label: impl Into<String>, limits: Limits) -> Self {
        let get = move |account: &A| account.readings().get(name);
        Self::amount(name, label, limits, get, move |account, value| {
            account.readings_mut().set(name, value)
        })
    }
}

impl<A, T, L> Fact<A, T, L> {
    /// For a reading whose parameter is not its key.
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// For a page that calls it something else.
    pub fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// For a page that shows several of a kind, such as each type's shards. Each needs a name of its own.
    pub fn prefixed(self, prefix: &str) -> Self {
        Self { name: format!("{prefix}-{}", self.name), ..self }
    }

    /// For a page on which entering it means something more.
    pub fn then(self, more: impl Fn(&mut A) + Send + Sync + 'static) -> Self
    where
        A: 'static,
        T: 'static,
    {
        let set = self.set;
        Self {
            set: Box::new(move |account, value| set(account, value).map(|()| more(account))),
            ..self
        }
    }

    fn text_in(&self, account: &A) -> String {
        (self.codec.write)(&(self.get)(account))
    }
}
