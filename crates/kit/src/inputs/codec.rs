//! How a value is written in an address.

use std::sync::Arc;

use towerwright_engine::{
    Named, Overrides, Rulebook,
    amount::{Limits, Suffixes},
};

use crate::Message;

#[derive(Debug, thiserror::Error)]
enum ParamError {
    #[error("For “{name}”, choose from {}.", slugs.join(", "))]
    NotAChoice { name: &'static str, slugs: Vec<&'static str> },
    #[error("{0} is either yes or no.")]
    NotYesOrNo(&'static str),
}

pub trait Value: Clone + PartialEq + Send + Sync + 'static {}

impl<T: Clone + PartialEq + Send + Sync + 'static> Value for T {}

type Reader<T> = Box<dyn Fn(&str) -> Result<T, Message> + Send + Sync>;
type Writer<T> = Arc<dyn Fn(&T) -> String + Send + Sync>;

pub struct Codec<T> {
    pub(crate) read: Reader<T>,
    pub(crate) write: Writer<T>,
}

impl<T: Value> Codec<T> {
    pub fn new<E: Into<Message>>(
        read: impl Fn(&str) -> Result<T, E> + Send + Sync + 'static,
        write: impl Fn(&T) -> String + Send + Sync + 'static,
    ) -> Self {
        let read = Box::new(move |text: &str| read(text).map_err(Into::into));
        Self { read, write: Arc::new(write) }
    }

    /// One of these, or nothing for none.
    pub fn optional(self) -> Codec<Option<T>> {
        let Self { read, write } = self;
        Codec::new(
            move |text| Some(text).filter(|text| !text.is_empty()).map(&read).transpose(),
            move |item: &Option<T>| item.as_ref().map(&*write).unwrap_or_default(),
        )
    }

    /// Any number of these, with commas between.
    pub fn list(self) -> Codec<Vec<T>> {
        let Self { read, write } = self;
        Codec::new(
            move |text| {
                text.split(',').map(str::trim).filter(|t| !t.is_empty()).map(&read).collect()
            },
            move |items: &Vec<T>| items.iter().map(&*write).collect::<Vec<_>>().join(","),
        )
    }
}

impl<T: Named + Value> Codec<T> {
    pub fn named() -> Self {
        Self::new(T::read, |choice| choice.slug().to_owned())
    }
}

impl Codec<Overrides> {
    pub fn overrides(rulebook: fn() -> &'static Rulebook) -> Self {
        Self::new(move |text| rulebook().read(text), Overrides::to_string)
    }
}

impl Codec<String> {
    pub fn text() -> Self {
        Self::new(|text| Ok::<_, Message>(text.to_owned()), String::clone)
    }
}

impl Codec<usize> {
    /// A position among `slugs`, such as a tab's.
    pub fn one_of(name: &'static str, slugs: Vec<&'static str>) -> Self {
        let written = slugs.clone();
        let read = move |text: &str| {
            let at = slugs.iter().position(|slug| slug.eq_ignore_ascii_case(text));
            at.ok_or_else(|| ParamError::NotAChoice { name, slugs: slugs.clone() })
        };
        Self::new(read, move |at| written[*at].to_owned())
    }
}

impl Codec<bool> {
    pub fn yes_or_no(what: &'static str) -> Self {
        let read = move |text: &str| match text {
            "yes" | "no" => Ok(text == "yes"),
            _ => Err(ParamError::NotYesOrNo(what)),
        };
        Self::new(read, |is| if *is { "yes" } else { "no" }.to_owned())
    }
}

/// An amount: `f64`, or `Option<f64>` if it may be left empty.
pub trait Number: Value + Copy + From<f64> + Into<Option<f64>> {
    const MAY_BE_EMPTY: bool;

    /// `None` if it cannot be empty.
    fn from_option(amount: Option<f64>) -> Option<Self>;

    fn codec(
        suffixes: &'static Suffixes,
        limits: impl Fn() -> Limits + Send + Sync + 'static,
    ) -> Codec<Self>;
}

impl Number for f64 {
    const MAY_BE_EMPTY: bool = false;

    fn from_option(amount: Option<f64>) -> Option<Self> {
        amount
    }

    fn codec(
        suffixes: &'static Suffixes,
        limits: impl Fn() -> Limits + Send + Sync + 'static,
    ) -> Codec<Self> {
        let write = |amount: &f64| suffixes.exact(*amount).replace(',', "");
        Codec::new(move |text| suffixes.read(text, limits()), write)
    }
}

impl Number for Option<f64> {
    const MAY_BE_EMPTY: bool = true;

    fn from_option(amount: Option<f64>) -> Option<Self> {
        Some(amount)
    }

    fn codec(
        suffixes: &'static Suffixes,
        limits: impl Fn() -> Limits + Send + Sync + 'static,
    ) -> Codec<Self> {
        f64::codec(suffixes, limits).optional()
    }
}
