//! The games whose accounts are stored.

mod tower;
mod tpt2;
mod utd;

use towerwright_engine::{
    self as engine, HasParts, Versions,
    amount::{Suffixes, counted},
};

use crate::{
    DecodeError, Format, Offer, Record, StoreError, Text, decode,
    draft::{self, GameDraft},
    encode,
    format::decode_or_new,
    record::AnyRecord,
};

pub(crate) const GAMES: [GameFormat; 3] = [
    GameFormat::of::<engine::tower::Account>(),
    GameFormat::of::<engine::tpt2::Account>(),
    GameFormat::of::<engine::utd::Account>(),
];

/// One game's account.
pub trait Game: Format + HasParts {
    /// Why an edit is refused.
    type Error: std::error::Error;

    /// In storage keys, and the first part of its pages' paths.
    const ID: &str;
    const TITLE: &str;

    fn suffixes() -> &'static Suffixes;

    /// A few words that tell one account from another.
    fn summary(&self) -> String;
}

/// What can be done with a game's saves without naming its type.
#[derive(Clone, Copy)]
pub(crate) struct GameFormat {
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    pub(crate) summary: fn(&str) -> Result<String, DecodeError>,
    /// A text as this version would write it, if it can be read.
    rewritten: fn(&str) -> Option<String>,
    pub(crate) rebased: fn([&Option<Text>; 3]) -> Option<Text>,
    pub(crate) new_record: fn() -> Box<dyn AnyRecord>,
    pub(crate) offers: fn(&GameDraft) -> Result<Vec<Offer>, StoreError>,
    pub(crate) merged: fn(&GameDraft, &[Offer]) -> Result<Text, StoreError>,
}

impl GameFormat {
    const fn of<T: Game>() -> Self {
        Self {
            id: T::ID,
            title: T::TITLE,
            summary: |text| Ok(decode::<T>(text)?.summary()),
            rewritten: |text| Some(encode(&decode::<T>(text).ok()?)),
            rebased: rebased::<T>,
            new_record: || Box::new(Record::<T>::default()),
            offers: draft::offers::<T>,
            merged: draft::merged::<T>,
        }
    }

    /// The game whose account is stored under a key.
    pub(crate) fn at(key: &str) -> Option<Self> {
        let (_, id) = crate::profiles::split(key)?;
        GAMES.into_iter().find(|game| game.id == id)
    }

    /// The same for one account however its numbers are written, and in whichever version.
    pub(crate) fn canonical(key: &str, text: &str) -> String {
        Self::at(key).and_then(|game| (game.rewritten)(text)).unwrap_or_else(|| text.to_owned())
    }
}

/// Their account with the changes that led from `base` to mine, if that is a valid account.
fn rebased<T: Game>([base, mine, theirs]: [&Option<Text>; 3]) -> Option<Text> {
    let read = |text| decode_or_new::<T>(text).ok();
    let (base, mine, mut merged) = (read(base)?, read(mine)?, read(theirs)?);
    T::PARTS.iter().for_each(|part| (part.merge)(&mut merged, Versions::of_edit(&base, &mine)));
    merged.check().ok().map(|()| encode(&merged).into())
}

/// For a [`Game::summary`]: each count that is not 0, with what one and many are called.
fn holdings(counts: &[(u64, &str, &str)]) -> String {
    let held = counts.iter().filter(|(count, ..)| *count > 0);
    let held: Vec<_> = held.map(|(count, one, many)| counted(*count, one, many)).collect();
    if held.is_empty() { format!("no {}", counts[0].2) } else { held.join(", ") }
}
