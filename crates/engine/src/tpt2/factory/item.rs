//! The factory's items, and how a player names them.

use std::{collections::BTreeMap, sync::LazyLock};

use super::ItemError;
use crate::{
    Named, UnknownName,
    named::{NEAR, nearest},
    text::{excerpt, slug},
    tpt2::table,
};

/// One kind of item at one tier. Its slug is the game's id, with `@` and the tier if it has tiers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Item(u16);

struct Facts {
    id: String,
    tier: u8,
    tiers: u8,
    kind: String,
    name: String,
    slug: String,
    /// The slugs of the id and the names that all its tiers share.
    keys: Vec<String>,
    /// The slug of a name that only this tier has.
    tier_key: Option<String>,
}

static FACTS: LazyLock<Vec<Facts>> = LazyLock::new(|| {
    let mut facts = Vec::new();
    for row in table!("factory/items").rows() {
        let (id, kind, tiers) = (row.text("id"), row.text("name"), row.get::<u8>("tiers"));
        let names = |column| row.text(column).split_terminator(';');
        let keys: Vec<_> = [kind, id].into_iter().chain(names("other_names")).map(slug).collect();
        for tier in 1..=tiers {
            let tier_name = names("tier_names").nth(usize::from(tier - 1));
            let (name, tier_slug) = match tiers {
                1 => (kind.to_owned(), id.to_owned()),
                _ => (format!("T{tier} {kind}"), format!("{id}@{tier}")),
            };
            facts.push(Facts {
                id: id.to_owned(),
                tier,
                tiers,
                kind: kind.to_owned(),
                name: tier_name.map_or(name, str::to_owned),
                slug: tier_slug,
                keys: keys.clone(),
                tier_key: tier_name.map(slug),
            });
        }
    }
    facts
});

impl Named for Item {
    const WHAT: &'static str = "item";

    fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Item>> =
            LazyLock::new(|| (0..FACTS.len() as u16).map(Item).collect());
        &ALL
    }

    fn name(self) -> &'static str {
        &self.facts().name
    }

    fn slug(self) -> &'static str {
        &self.facts().slug
    }

    /// Reads `chip@2`, `T2 chip` or `Advanced Chip`. With no tier it is the first.
    fn read(text: &str) -> Result<Self, UnknownName> {
        Ok(Self::at(text, None)?)
    }
}

/// The words of a name, and the tier among them: `t2`, `tier 2` or `@2`.
fn words_and_tier(text: &str) -> (Vec<String>, Option<u32>) {
    let (mut words, mut tier) = (Vec::new(), None);
    for word in slug(&excerpt(text)).split_terminator('-').filter(|word| *word != "tier") {
        match word.strip_prefix('t').unwrap_or(word).parse() {
            Ok(number) if tier.is_none() => tier = Some(number),
            _ => words.push(word.to_owned()),
        }
    }
    (words, tier)
}

impl Item {
    fn facts(self) -> &'static Facts {
        &FACTS[self.index()]
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(in crate::tpt2) fn with_slug(slug: &str) -> Option<Self> {
        static BY_SLUG: LazyLock<BTreeMap<&str, Item>> =
            LazyLock::new(|| Item::all().iter().map(|item| (item.slug(), *item)).collect());
        BY_SLUG.get(slug).copied()
    }

    /// For the ids in our own tables.
    pub(super) fn of(id: &str, tier: u8) -> Self {
        let is_it = |item: &Self| item.tier() == tier && item.id() == id;
        Self::all().iter().copied().find(is_it).expect("a listed item")
    }

    /// By its name or id, and a tier that is given apart from them.
    pub fn at(text: &str, tier: Option<u8>) -> Result<Self, ItemError> {
        if let (Some(item), None) = (Self::with_slug(text), tier) {
            return Ok(item);
        }
        let (words, written) = words_and_tier(text);
        let key = words.join("-");
        let is_key = |known: &String| *known == key || key.strip_suffix('s') == Some(known);
        let is_tier_name = |item: &Self| item.facts().tier_key.iter().any(is_key);
        let mut items = Self::all().iter().copied();
        let first = (items.find(|item| is_tier_name(item) || item.facts().keys.iter().any(is_key)))
            .ok_or_else(|| ItemError::Unknown {
                text: text.to_owned(),
                nearest: nearest(text, NEAR).map(Self::kind),
            })?;
        let named = is_tier_name(&first).then_some(first.tier().into());
        let mut tiers = [named, written, tier.map(u32::from)].into_iter().flatten();
        let wanted = tiers.next().unwrap_or(1);
        let with_tier = |tier: u32| match written == Some(tier) {
            true => text.to_owned(),
            false => format!("T{tier} {text}"),
        };
        match (tiers.find(|other| *other != wanted), first.facts().tiers) {
            (Some(other), _) => {
                Err(ItemError::TierConflict { text: with_tier(other), implied: wanted })
            }
            (_, top) if (1..=top.into()).contains(&wanted) => {
                Ok(Self::of(first.id(), wanted as u8))
            }
            (_, top) => {
                Err(ItemError::NoSuchTier { text: with_tier(wanted), kind: first.kind(), top })
            }
        }
    }

    /// The items in whose name or id each word of `text` begins a word. The closest kinds come
    /// first.
    pub fn search(text: &str) -> Vec<Self> {
        let (words, tier) = words_and_tier(text);
        let matches = |item: &Self| {
            let Facts { keys, tier_key, .. } = item.facts();
            let known = || keys.iter().chain(tier_key).flat_map(|key| key.split('-'));
            let is_known = |word: &String| {
                known().any(|part| part.starts_with(word) || word.strip_suffix('s') == Some(part))
            };
            tier.is_none_or(|tier| tier == u32::from(item.tier())) && words.iter().all(is_known)
        };
        let mut found: Vec<Self> = Self::all().iter().copied().filter(matches).collect();
        let typed = words.join("-");
        found.sort_by_key(|item| {
            let keys = &item.facts().keys;
            (!keys.contains(&typed), !keys[0].starts_with(&typed))
        });
        found
    }

    /// The game's id, which all its tiers share.
    pub fn id(self) -> &'static str {
        &self.facts().id
    }

    /// 1 for an item without tiers.
    pub fn tier(self) -> u8 {
        self.facts().tier
    }

    /// Its name without the tier.
    pub fn kind(self) -> &'static str {
        &self.facts().kind
    }

    pub fn is_producer(self) -> bool {
        self.id().contains("producer")
    }

    pub(super) fn has_tiers(self) -> bool {
        self.facts().tiers > 1
    }

    /// Dust of each tier, then rubber: what every need is counted in.
    pub fn staples() -> Vec<Self> {
        (1..=10).map(|tier| Self::of("dust", tier)).chain([Self::of("rubber", 1)]).collect()
    }
}
