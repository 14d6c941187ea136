//! An input that is an amount, and its field.

use leptos::prelude::*;
use towerwright_engine::{
    HasReadings,
    amount::{Limits, Suffixes},
};
use towerwright_store::Game;

use super::{Codec, Inputs, Param, param::Value};
use crate::AmountField;

/// `Amount<Option<f64>>` may be left empty.
#[derive(Clone)]
pub struct Amount<T: Value = f64> {
    pub param: Param<T>,
    limits: Signal<Limits>,
    suffixes: &'static Suffixes,
}

impl<T: Value> Copy for Amount<T> {}

pub trait Number: Value + Copy + From<f64> + Into<Option<f64>> {
    /// What an empty field stands for, if it may be empty.
    const EMPTY: Option<Self>;

    fn codec(of_amounts: Codec<f64>) -> Codec<Self>;
}

impl Number for f64 {
    const EMPTY: Option<Self> = None;

    fn codec(of_amounts: Codec<f64>) -> Codec<Self> {
        of_amounts
    }
}

impl Number for Option<f64> {
    const EMPTY: Option<Self> = Some(None);

    fn codec(of_amounts: Codec<f64>) -> Codec<Self> {
        of_amounts.optional()
    }
}

impl<A: Game> Inputs<A> {
    /// An amount that lives in the address alone.
    pub fn amount<T: Number>(
        self,
        name: &'static str,
        limits: impl Into<Signal<Limits>>,
        usual: impl Fn(&A) -> T + Send + Sync + 'static,
    ) -> Amount<T> {
        Amount::new(limits.into(), A::suffixes(), |codec| self.free(name, codec, usual))
    }

    /// An amount that can be saved to the profile.
    pub fn tied_amount<T: Number>(
        self,
        name: &'static str,
        limits: impl Into<Signal<Limits>>,
        get: impl Fn(&A) -> T + Send + Sync + 'static,
        set: impl Fn(&mut A, T) + Send + Sync + 'static,
    ) -> Amount<T> {
        Amount::new(limits.into(), A::suffixes(), |codec| self.tied(name, codec, get, set))
    }
}

impl<A: Game + HasReadings> Inputs<A> {
    pub fn reading(self, name: &'static str, limits: Limits, usual: f64) -> Amount {
        self.tied_amount(
            name,
            limits,
            move |account| account.readings().get(name).unwrap_or(usual),
            move |account, value| {
                account.readings_mut().set(name, Some(value).filter(|value| *value != usual))
            },
        )
    }

    /// One that is unknown until it is entered.
    pub fn unknown(self, name: &'static str, limits: Limits) -> Amount<Option<f64>> {
        self.tied_amount(
            name,
            limits,
            move |account| account.readings().get(name),
            move |account, value| account.readings_mut().set(name, value),
        )
    }
}

impl<T: Number> Amount<T> {
    fn new(
        limits: Signal<Limits>,
        suffixes: &'static Suffixes,
        declare: impl FnOnce(Codec<T>) -> Param<T>,
    ) -> Self {
        Self { param: declare(T::codec(Codec::amount(suffixes, limits))), limits, suffixes }
    }

    pub fn get(self) -> T {
        self.param.get()
    }

    pub fn field(self, label: &'static str) -> AnyView {
        self.hinted_field(label, MaybeProp::default())
    }

    pub fn hinted_field(self, label: &'static str, hint: MaybeProp<String>) -> AnyView {
        let Self { param, limits, suffixes } = self;
        let value = Signal::derive(move || param.get().into());
        let on_amount = Callback::new(move |amount: f64| {
            param.set(amount.into());
            Ok(())
        });
        let on_empty = T::EMPTY.map(|empty| Callback::new(move |()| param.set(empty)));
        view! { <AmountField label value limits suffixes on_amount on_empty hint /> }.into_any()
    }
}
