//! Choices that have a name for players and a slug for addresses and saves.

use crate::text::{excerpt, slug};

pub trait Named: Copy + PartialEq + 'static {
    /// What such a thing is called in a message.
    const WHAT: &'static str;

    fn all() -> &'static [Self];

    fn name(self) -> &'static str;

    /// Lower-case words joined by hyphens.
    fn slug(self) -> &'static str;

    /// Reads a name or a slug, in any case.
    fn read(text: &str) -> Result<Self, UnknownName> {
        by_slug(text).ok_or_else(|| {
            let choices: Vec<&str> = Self::all().iter().map(|choice| choice.slug()).collect();
            UnknownName::new(Self::WHAT, text, format!("Choose from {}.", choices.join(", ")))
        })
    }
}

pub(crate) fn by_slug<T: Named>(text: &str) -> Option<T> {
    let find = |wanted: &str| T::all().iter().copied().find(|choice| choice.slug() == wanted);
    find(text).or_else(|| find(&slug(text)))
}

/// The choice that a misspelt name most resembles, if the likeness, from 0 to 1, is above `least`.
pub(crate) fn nearest<T: Named>(text: &str, least: f64) -> Option<T> {
    let typed = slug(&excerpt(text));
    let likenesses =
        T::all().iter().map(|choice| (*choice, strsim::jaro_winkler(choice.slug(), &typed)));
    let (choice, likeness) = likenesses.max_by(|a, b| a.1.total_cmp(&b.1))?;
    (likeness > least).then_some(choice)
}

/// Alike enough to suggest.
pub(crate) const NEAR: f64 = 0.75;

/// For a list too long to spell out: refuses a name, and offers the nearest if one is near.
pub(crate) fn not_among<T: Named>(text: &str, otherwise: &str) -> UnknownName {
    let suggestion = nearest::<T>(text, NEAR).map(T::name);
    let advice = suggestion.map_or(otherwise.to_owned(), |name| format!("Did you mean {name}?"));
    UnknownName { suggestion, ..UnknownName::new(T::WHAT, text, advice) }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("There is no {what} called “{text}”. {advice}")]
pub struct UnknownName {
    pub what: &'static str,
    pub text: String,
    /// The nearest name, where the advice offers one.
    pub suggestion: Option<&'static str>,
    advice: String,
}

impl UnknownName {
    pub(crate) fn new(what: &'static str, text: &str, advice: String) -> Self {
        Self { what, text: excerpt(text), suggestion: None, advice }
    }
}

/// Makes a [`Named`] type display as its name, parse from its name or slug, and save as its slug.
macro_rules! by_name {
    ($type:ty) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str($crate::Named::name(*self))
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::Named::read(text)
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str($crate::Named::slug(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let text: String = serde::Deserialize::deserialize(from)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use by_name;

/// Declares an enum of [`Named`] choices. Slugs are spelt out, as saves and addresses depend on them.
macro_rules! named_enum {
    (
        $(#[$doc:meta])* $type:ident is $what:literal {
            $($(#[$note:meta])* $variant:ident = $slug:literal $name:literal,)+
        }
    ) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $type {
            $($(#[$note])* $variant,)+
        }

        impl $crate::Named for $type {
            const WHAT: &'static str = $what;

            fn all() -> &'static [Self] {
                &[$(Self::$variant),+]
            }

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }

            fn slug(self) -> &'static str {
                match self {
                    $(Self::$variant => $slug,)+
                }
            }
        }

        $crate::named::by_name!($type);
    };
}
pub(crate) use named_enum;
