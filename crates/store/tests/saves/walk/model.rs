//! What the store should hold, with no texts, no storage and no tabs' turns.

use std::collections::{BTreeMap, BTreeSet};

/// An account: some numbers by name.
pub type Numbers = BTreeMap<String, u32>;

pub const GAMES: [&str; 2] = ["tower", "tpt2"];

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Name,
    Account(&'static str),
    /// By its id.
    Draft(String),
    InDraft(String, &'static str),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Thing {
    Name(String),
    Account(Numbers),
    Draft,
    InDraft(Scratch),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Scratch {
    pub base: Numbers,
    pub opened: Numbers,
    pub now: Numbers,
}

impl Scratch {
    pub fn new(base: Numbers, opened: Numbers) -> Self {
        Self { base, now: opened.clone(), opened }
    }

    /// Brings the changes into an account. A number goes only if it was the player's.
    pub fn merged_into(&self, mut account: Numbers, takes_link: bool) -> Numbers {
        for name in self.base.keys().chain(self.now.keys()) {
            let [base, opened, now] =
                [&self.base, &self.opened, &self.now].map(|numbers| numbers.get(name));
            match now {
                _ if now == opened && (!takes_link || opened == base) => {}
                Some(now) => _ = account.insert(name.clone(), *now),
                None => _ = account.remove(name),
            }
        }
        account
    }
}

/// A profile's id, and a place in it.
pub type Key = (String, Place);

/// New contents for some keys.
pub type Patch = BTreeMap<Key, Option<Thing>>;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct World(pub BTreeMap<Key, Thing>);

impl World {
    pub fn ids(&self) -> Vec<String> {
        let ids = BTreeSet::from_iter(self.0.keys().map(|(id, _)| id.clone()));
        if ids.is_empty() { vec!["default".to_owned()] } else { Vec::from_iter(ids) }
    }

    pub fn get(&self, id: &str, place: Place) -> Option<&Thing> {
        self.0.get(&(id.to_owned(), place))
    }

    pub fn set(&mut self, id: &str, place: Place, thing: Thing) {
        self.0.insert((id.to_owned(), place), thing);
    }

    pub fn account(&self, id: &str, game: &'static str) -> Option<Numbers> {
        match self.get(id, Place::Account(game))? {
            Thing::Account(numbers) => Some(numbers.clone()),
            other => panic!("{other:?}"),
        }
    }

    pub fn drafts(&self, id: &str) -> Vec<String> {
        let draft = |(owner, place): &Key| match place {
            Place::Draft(draft) | Place::InDraft(draft, _) if owner == id => Some(draft.clone()),
            _ => None,
        };
        Vec::from_iter(BTreeSet::from_iter(self.0.keys().filter_map(draft)))
    }

    pub fn in_draft(&self, id: &str, draft: &str, game: &'static str) -> Option<Scratch> {
        match self.get(id, Place::InDraft(draft.to_owned(), game))? {
            Thing::InDraft(scratch) => Some(scratch.clone()),
            other => panic!("{other:?}"),
        }
    }

    pub fn remove_draft(&mut self, id: &str, draft: &str) {
        self.0.retain(|(owner, place), _| {
            owner != id || !matches!(place, Place::Draft(at) | Place::InDraft(at, _) if at == draft)
        });
    }

    /// What turns this world into the other.
    pub fn patch_to(&self, other: &Self) -> Patch {
        let keys = self.0.keys().chain(other.0.keys());
        let changed = keys.filter(|key| self.0.get(key) != other.0.get(key));
        changed.map(|key| (key.clone(), other.0.get(key).cloned())).collect()
    }

    pub fn apply(&mut self, patch: &Patch) {
        for (key, thing) in patch {
            match thing {
                Some(thing) => self.0.insert(key.clone(), thing.clone()),
                None => self.0.remove(key),
            };
        }
    }

    /// Adds the edits that led from `base` to `edited`, number by number.
    pub fn add_edits(&mut self, base: &Self, edited: &Self) {
        for (key, thing) in base.patch_to(edited) {
            let before = base.0.get(&key).map(Thing::numbers).unwrap_or_default();
            let thing = thing.expect("edits remove no account");
            let edit = Scratch { base: before.clone(), opened: before, now: thing.numbers() };
            match self.0.entry(key).or_insert(thing) {
                Thing::Account(now) | Thing::InDraft(Scratch { now, .. }) => {
                    *now = edit.merged_into(now.clone(), true);
                }
                Thing::Name(_) | Thing::Draft => {}
            }
        }
    }
}

impl Thing {
    pub fn numbers(&self) -> Numbers {
        match self {
            Self::Account(now) | Self::InDraft(Scratch { now, .. }) => now.clone(),
            Self::Name(_) | Self::Draft => Numbers::new(),
        }
    }
}

/// What a tab has open.
#[derive(Debug, Clone)]
pub struct View {
    pub profile: String,
    pub draft: Option<String>,
    /// What the open draft's link brought.
    pub link: Option<(&'static str, Scratch)>,
}

impl View {
    pub fn of(profile: &str) -> Self {
        Self { profile: profile.to_owned(), draft: None, link: None }
    }

    /// A game's part of the open draft, if it has one.
    pub fn scratch(&self, world: &World, game: &'static str) -> Option<Scratch> {
        let of_link = self.link.clone().filter(|(linked, _)| *linked == game).map(|(_, link)| link);
        world.in_draft(&self.profile, self.draft.as_ref()?, game).or(of_link)
    }

    pub fn shown(&self, world: &World, game: &'static str) -> Option<Numbers> {
        let in_draft = self.scratch(world, game).map(|scratch| scratch.now);
        in_draft.or_else(|| world.account(&self.profile, game))
    }

    pub fn edit(&self, world: &mut World, game: &'static str, now: Numbers) {
        let (id, shown) = (&self.profile, self.shown(world, game).unwrap_or_default());
        if now == shown {
            return;
        }
        let Some(draft) = &self.draft else {
            return world.set(id, Place::Account(game), Thing::Account(now));
        };
        let scratch = self.scratch(world, game).unwrap_or(Scratch::new(shown.clone(), shown));
        if !world.drafts(id).contains(draft) {
            world.set(id, Place::Draft(draft.clone()), Thing::Draft);
            if let Some((linked, link)) = self.link.clone() {
                world.set(id, Place::InDraft(draft.clone(), linked), Thing::InDraft(link));
            }
        }
        world.set(
            id,
            Place::InDraft(draft.clone(), game),
            Thing::InDraft(Scratch { now, ..scratch }),
        );
    }
}

/// A step that has been made, with the patch and the view on each side of it.
pub struct Made {
    pub before: (Patch, View),
    pub after: (Patch, View),
}

impl Made {
    /// Whether reversing it would discard nothing, and stay in the open draft.
    pub fn stands(&self, world: &World, view: &View) -> bool {
        let (patch, after) = &self.after;
        after.draft == view.draft
            && patch.iter().all(|(key, thing)| world.0.get(key) == thing.as_ref())
    }
}
