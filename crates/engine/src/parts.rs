//! An account in parts, so that some of the changes made to a copy of it can be brought back.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

pub trait HasParts: Sized + 'static {
    /// Together they cover every field.
    const PARTS: &[Part<Self>];
}

/// Something that a player would keep or leave as a whole, such as their goals or their balances.
pub struct Part<A> {
    pub title: &'static str,
    /// A plan can suit any player. The other parts describe one player's game.
    pub is_plan: bool,
    /// Brings this part's changes into an account, which may have changed since the copy was made.
    pub merge: fn(&mut A, Versions<A>),
    /// What the part holds, as pairs of a name and a value in the players' words.
    pub rows: fn(&A) -> Vec<(String, String)>,
}

impl<A> Part<A> {
    /// The rows that differ: what each is, and its value before and after.
    pub fn changes(&self, before: &A, after: &A) -> Vec<[String; 3]> {
        let (before, after) = ((self.rows)(before), (self.rows)(after));
        let [old, new] = [&before, &after].map(|rows| BTreeMap::from_iter(rows.iter().cloned()));
        let gone = before.iter().filter(|(what, _)| !new.contains_key(what));
        let change = |(what, _): &(String, String)| {
            let [old, new] = [&old, &new].map(|rows| rows.get(what).map_or("none", String::as_str));
            (old != new).then(|| [what.as_str(), old, new].map(String::from))
        };
        after.iter().chain(gone).filter_map(change).collect()
    }
}

/// One value at three moments in the life of a copy.
pub struct Versions<'a, T> {
    /// What was copied.
    pub base: &'a T,
    /// With a link's facts in it, or the same as `base` if there was no link.
    pub opened: &'a T,
    /// After the player's edits.
    pub now: &'a T,
    /// Whether the link's changes are wanted, as well as the player's.
    pub takes_link: bool,
}

impl<T> Clone for Versions<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Versions<'_, T> {}

impl<'a, T> Versions<'a, T> {
    /// For an edit with no link in it.
    pub fn of_edit(before: &'a T, after: &'a T) -> Self {
        Self { base: before, opened: before, now: after, takes_link: true }
    }

    /// The versions of one field.
    pub fn of<U>(self, field: impl Fn(&'a T) -> &'a U) -> Versions<'a, U> {
        let Self { base, opened, now, takes_link } = self;
        Versions { base: field(base), opened: field(opened), now: field(now), takes_link }
    }

    /// What `get` gives now, if that is a wanted change.
    pub fn changed<U: PartialEq>(self, get: impl Fn(&'a T) -> U) -> Option<U> {
        let [base, opened, now] = [self.base, self.opened, self.now].map(get);
        (now != opened || self.takes_link && opened != base).then_some(now)
    }
}

impl<T: Clone + PartialEq> Versions<'_, T> {
    /// Merges a value that changes as a whole.
    pub fn value(self, mine: &mut T) {
        if let Some(now) = self.changed(|value| value) {
            mine.clone_from(now);
        }
    }

    /// If only the copy has changed, it is the answer, in its own order.
    fn replaces(self, mine: &mut T) -> bool {
        let does = self.base == self.opened && mine == self.base;
        if does {
            mine.clone_from(self.now);
        }
        does
    }
}

/// A link only adds to a list. An item goes only if it was the player's, and they removed it from the copy.
impl<T: Clone + PartialEq> Versions<'_, Vec<T>> {
    /// Merges a list whose items may repeat, such as the modules owned.
    pub fn items(self, mine: &mut Vec<T>) {
        if self.replaces(mine) {
            return;
        }
        let [base, opened, now] = [self.base, self.opened, self.now].map(Vec::from_iter);
        let from_link = without(&opened, &base);
        let removed = without(&opened, &now);
        let mut merged = without(&Vec::from_iter(&*mine), &without(&removed, &from_link));
        if self.takes_link {
            let not_from_base = without(&merged, &without(&opened, &from_link));
            merged.extend(without(&without(&from_link, &removed), &not_from_base));
        }
        merged.extend(without(&now, &opened));
        *mine = merged.into_iter().cloned().collect();
    }

    /// Merges a list in which no two items have one key, such as named presets.
    pub fn keyed<K: PartialEq>(self, mine: &mut Vec<T>, key: impl Fn(&T) -> K) {
        if self.replaces(mine) {
            return;
        }
        let place = |list: &[T], item: &T| list.iter().position(|other| key(other) == key(item));
        let is_in = |list: &[T], item: &T| place(list, item).is_some();
        mine.retain(|item| {
            is_in(self.now, item) || !is_in(self.base, item) || !is_in(self.opened, item)
        });
        for item in self.now {
            if self.changed(|list| place(list, item).map(|at| &list[at])).is_some() {
                match place(mine, item) {
                    Some(at) => mine[at] = item.clone(),
                    None => mine.push(item.clone()),
                }
            }
        }
    }
}

impl<K: Clone + Ord, V: Clone + PartialEq> Versions<'_, BTreeMap<K, V>> {
    /// Merges a map key by key. As with a list, a link removes nothing.
    pub fn entries(self, mine: &mut BTreeMap<K, V>) {
        mine.retain(|key, _| {
            let is_in = |map: &BTreeMap<K, V>| map.contains_key(key);
            is_in(self.now) || !is_in(self.base) || !is_in(self.opened)
        });
        let changed = self.now.iter().filter(|(key, _)| self.changed(|map| map.get(key)).is_some());
        mine.extend(changed.map(|(key, value)| (key.clone(), value.clone())));
    }
}

impl<T: Clone + Ord> Versions<'_, BTreeSet<T>> {
    /// Merges a set. As with a list, a link removes nothing.
    pub fn members(self, mine: &mut BTreeSet<T>) {
        mine.retain(|item| {
            self.now.contains(item) || !self.base.contains(item) || !self.opened.contains(item)
        });
        let is_added = |item: &&T| self.changed(|set| set.contains(item)).is_some();
        mine.extend(self.now.iter().filter(is_added).cloned());
    }
}

/// Each of `taken` takes out one equal item. It is quick where the two lists share an order.
fn without<'a, T: PartialEq>(items: &[&'a T], taken: &[&T]) -> Vec<&'a T> {
    let mut taken = VecDeque::from_iter(taken);
    let mut is_taken = |item: &T| {
        taken.iter().position(|other| **other == item).and_then(|at| taken.remove(at)).is_some()
    };
    items.iter().copied().filter(|item| !is_taken(item)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each letter is an item.
    fn merged(mine: &str, versions: [&str; 3], takes_link: bool) -> String {
        let [base, opened, now] = &versions.map(|text| Vec::from_iter(text.chars()));
        let mut mine = Vec::from_iter(mine.chars());
        Versions { base, opened, now, takes_link }.items(&mut mine);
        String::from_iter(mine)
    }

    #[test]
    fn a_link_adds_what_a_list_lacks_and_removes_nothing() {
        assert_eq!(merged("ab", ["ab", "c", "c"], true), "abc");
        assert_eq!(merged("aab", ["", "aac", "aac"], true), "aabc");
        assert_eq!(merged("a", ["a", "aa", "aa"], true), "aa");
        assert_eq!(merged("ab", ["", "ac", "c"], true), "abc");
        assert_eq!(merged("ab", ["", "c", "cd"], false), "abd");
    }

    #[test]
    fn the_players_edits_to_a_list_join_those_made_elsewhere() {
        assert_eq!(merged("ab", ["ab", "ab", "ba"], true), "ba");
        assert_eq!(merged("abx", ["ab", "ab", "bc"], true), "bxc");
        assert_eq!(merged("aa", ["a", "a", "aa"], true), "aaa");
    }

    #[test]
    fn a_keyed_item_is_replaced_only_if_the_copy_changed_it() {
        let base = vec![('a', 1), ('b', 1), ('c', 1)];
        let mut mine = vec![('a', 5), ('b', 5), ('c', 5), ('x', 5)];
        Versions::of_edit(&base, &vec![('a', 1), ('b', 2), ('d', 2)])
            .keyed(&mut mine, |item| item.0);
        assert_eq!(mine, [('a', 5), ('b', 2), ('x', 5), ('d', 2)]);
    }

    #[test]
    fn a_value_from_a_link_is_taken_only_if_wanted() {
        let merged = |opened, now, takes_link| {
            let mut mine = 7;
            Versions { base: &0, opened: &opened, now: &now, takes_link }.value(&mut mine);
            mine
        };
        assert_eq!([merged(0, 0, true), merged(1, 1, false)], [7, 7]);
        assert_eq!([merged(1, 1, true), merged(1, 2, false), merged(1, 0, false)], [1, 2, 0]);
    }
}
