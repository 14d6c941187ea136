//! A page's inputs. A fact lives in the account, and a question in the address.

mod codec;
mod controls;
mod input;
mod page;
mod sharing;

use std::sync::Arc;

pub use codec::{Codec, Number, Value};
pub use controls::named_select;
use input::Change;
pub use input::{Amount, Input};
use leptos::prelude::*;
pub use page::PageParts;
use towerwright_engine::amount::Limits;
use towerwright_store::Game;

use crate::{Fact, Message, Profile, Router, Toasts};

struct Question {
    name: &'static str,
    /// Why the address's value cannot be read.
    error: Signal<Option<Message>>,
    /// Its value as an address would have it; `None` if that would not mean the same as leaving it out.
    text: Option<Signal<String>>,
}

/// The part of an account that a page's links carry, if they need any.
type Carried<A> = Box<dyn Fn(&A) -> Option<A> + Send + Sync>;

#[derive(Clone)]
pub struct Inputs<A: Game> {
    /// The open draft's, or else the profile's.
    pub account: Signal<Arc<A>>,
    pub profile: Profile<A>,
    pub router: Router,
    toasts: Toasts,
    questions: StoredValue<Vec<Question>>,
    carried: StoredValue<Option<Carried<A>>>,
}

impl<A: Game> Copy for Inputs<A> {}

impl<A: Game> Default for Inputs<A> {
    fn default() -> Self {
        let profile = Profile::current();
        Self {
            account: profile.account,
            profile,
            router: Router::current(),
            toasts: Toasts::current(),
            questions: StoredValue::default(),
            carried: StoredValue::default(),
        }
    }
}

impl<A: Game> Inputs<A> {
    /// A fact of the account. `declare` runs again when what it reads changes, so the fact can follow a
    /// question: the shards of whichever type is shown.
    pub fn fact<T: Value, L: Value>(
        self,
        declare: impl Fn() -> Fact<A, T, L> + Send + Sync + 'static,
    ) -> Input<T, L> {
        self.declared_fact(Box::new(declare))
    }

    fn declared_fact<T: Value, L: Value>(
        self,
        declare: Box<dyn Fn() -> Fact<A, T, L> + Send + Sync>,
    ) -> Input<T, L> {
        let fact = Memo::new_with_compare(move |_| Arc::new(declare()), |_, _| true);
        let value = Memo::new(move |_| (fact.get().get)(&self.account.get()));
        let change = move |Change { value, label, field }: Change<T>| {
            let fact = fact.get_untracked();
            self.profile
                .edit(&label, field.as_deref(), &|account| (fact.set)(account, value.clone()))
        };
        Input {
            value,
            text: Signal::derive(move || (fact.get().codec.write)(&value.get())),
            label: Signal::derive(move || fact.get().label.clone()),
            limits: Signal::derive(move || fact.get().limits.clone()),
            name: Signal::derive(move || fact.get().name.clone()),
            is_in_address: None,
            suffixes: A::suffixes(),
            read: Callback::new(move |text: String| (fact.get_untracked().codec.read)(&text)),
            change: Callback::new(change),
            toasts: self.toasts,
        }
    }

    /// A part of what the page is asked, which is `usual` unless the address has it.
    pub fn question<T: Value>(
        self,
        name: &'static str,
        label: &'static str,
        codec: Codec<T>,
        usual: impl Fn(&A) -> T + Send + Sync + 'static,
    ) -> Input<T> {
        let usual = Signal::derive(move || usual(&self.account.get()));
        self.declared_question(name, label, codec, ().into(), usual)
    }

    /// A question that is an amount.
    pub fn amount<T: Number>(
        self,
        name: &'static str,
        label: &'static str,
        limits: impl Into<Signal<Limits>>,
        usual: impl Fn(&A) -> T + Send + Sync + 'static,
    ) -> Amount<T> {
        let (limits, usual) = (limits.into(), Signal::derive(move || usual(&self.account.get())));
        self.declared_question(
            name,
            label,
            T::codec(A::suffixes(), move || limits.get()),
            limits,
            usual,
        )
    }

    fn declared_question<T: Value, L: Value>(
        self,
        name: &'static str,
        label: &'static str,
        codec: Codec<T>,
        limits: Signal<L>,
        usual: Signal<T>,
    ) -> Input<T, L> {
        let (router, codec) = (self.router, StoredValue::new(codec));
        let read = Callback::new(move |text: String| (codec.read_value().read)(&text));
        let given = Memo::new(move |_| router.param(name).map(|text| read.run(text)));
        let value =
            Memo::new(move |_| given.get().and_then(Result::ok).unwrap_or_else(|| usual.get()));
        let text = Signal::derive(move || (codec.read_value().write)(&value.get()));
        let error = Signal::derive(move || given.get()?.err());
        self.questions.write_value().push(Question { name, error, text: Some(text) });
        let change = move |Change { value, label, field }| {
            let text = (codec.read_value().write)(&value);
            router.ask(&label, field.as_deref(), vec![(name, Some(text))]);
            Ok(())
        };
        Input {
            value,
            text,
            label: label.into(),
            limits,
            name: name.into(),
            is_in_address: Some(Signal::derive(move || given.read().is_some())),
            suffixes: A::suffixes(),
            read,
            change: Callback::new(change),
            toasts: self.toasts,
        }
    }

    /// The first parameter that cannot be read, and why.
    pub fn invalid_param(self) -> Option<(String, Message)> {
        let error = |question: &Question| Some((question.name.to_owned(), question.error.get()?));
        self.router.invalid_fact().or_else(|| self.questions.read_value().iter().find_map(error))
    }
}
