//! Enums whose variants stand for words in an experiment's table.

use enum_map::Enum;

/// A choice, or the part of a key that tells similar fields apart. Unlike [`Named`](crate::Named), it
/// has no name for players, as the table gives that.
pub trait Slug: Enum + Copy {
    /// As saves and addresses spell it, so it must never change.
    fn slug(self) -> &'static str;

    fn all() -> impl Iterator<Item = Self> {
        (0..enum_map::enum_len::<Self>()).map(Self::from_usize)
    }

    fn from_slug(slug: &str) -> Option<Self> {
        Self::all().find(|variant| variant.slug() == slug)
    }
}

/// Declares enums that are [`Slug`]s.
macro_rules! slugs {
    ($(
        $(#[$doc:meta])* $vis:vis enum $name:ident {
            $($(#[$note:meta])* $variant:ident = $slug:literal),+ $(,)?
        }
    )+) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, enum_map::Enum)]
        $vis enum $name {
            $($(#[$note])* $variant,)+
        }

        impl $crate::tpt2::lab::Slug for $name {
            fn slug(self) -> &'static str {
                match self {
                    $(Self::$variant => $slug,)+
                }
            }
        }
    )+};
}
pub(super) use slugs;
