//! One entry of the notebook, and whether a tile meets its conditions.
//!
//! As text, an entry is its tier, time, heat, hot and cold neighbours, plants nearby and in the garden,
//! pattern, points and name, with commas between.

use enum_map::EnumMap;

use super::{CELLS, Heat, Nature, NotebookError, SIDE, SPECIES, Species, Time};
use crate::{
    text::{excerpt, listed},
    tpt2::lab::Slug,
};

pub(super) const LONGEST_NAME: usize = 40;
const NEIGHBOURS: usize = 8;

/// Its counts are the least that it needs.
pub(super) struct Mutation<'a> {
    pub(super) name: String,
    pub(super) species: Species,
    time: Option<Time>,
    heat: Option<Heat>,
    hot_neighbours: usize,
    cold_neighbours: usize,
    near: EnumMap<Species, usize>,
    garden: EnumMap<Species, usize>,
    pattern: &'a str,
    pub(super) points: Option<f64>,
}

/// From numbers with `_` between them, which add up to at most `most`.
fn counts(text: &str, most: usize) -> Option<EnumMap<Species, usize>> {
    let mut counts = [0; SPECIES];
    for (position, word) in text.split('_').filter(|word| !word.is_empty()).enumerate() {
        *counts.get_mut(position)? = word.parse::<u8>().ok()?.into();
    }
    (counts.iter().sum::<usize>() <= most).then_some(EnumMap::from_array(counts))
}

/// `Some(None)` for `any`.
fn condition<T: Slug>(text: &str) -> Option<Option<T>> {
    if text == "any" { Some(None) } else { T::from_slug(text).map(Some) }
}

/// Each sign of a pattern, with its row and column.
fn signs(pattern: &str) -> impl Iterator<Item = (usize, usize, u8)> {
    let rows = pattern.split('/').enumerate();
    rows.flat_map(|(row, text)| {
        text.bytes().enumerate().map(move |(column, sign)| (row, column, sign))
    })
}

fn is_pattern(text: &str) -> bool {
    let is_valid =
        |(row, column, sign)| row < SIDE && column < SIDE && b"*.012345hcn".contains(&sign);
    text.is_empty() || (signs(text).all(is_valid) && text.matches('*').count() == 1)
}

impl<'a> Mutation<'a> {
    pub(super) fn read(text: &'a str) -> Result<Self, NotebookError> {
        let bad_entry = || NotebookError::BadEntry(excerpt(text));
        let parts: Vec<&str> = text.splitn(10, ',').collect();
        let [tier, time, heat, hot, cold, near, garden, pattern, points, name] = parts[..] else {
            return Err(bad_entry());
        };
        let number = |text: &str, most: usize| {
            text.parse().ok().filter(|number| *number <= most).ok_or_else(bad_entry)
        };
        let name = name.replace("%3B", ";").replace("%25", "%");
        if name.trim().is_empty() || name.chars().count() > LONGEST_NAME {
            return Err(NotebookError::BadName);
        }
        let (hot_neighbours, cold_neighbours) =
            (number(hot, NEIGHBOURS)?, number(cold, NEIGHBOURS)?);
        if hot_neighbours + cold_neighbours > NEIGHBOURS {
            return Err(NotebookError::TooManyNeighbours);
        }
        if !is_pattern(pattern) {
            return Err(NotebookError::BadPattern);
        }
        Ok(Self {
            name,
            species: Species::from_tier(number(tier, SPECIES)?).ok_or_else(bad_entry)?,
            time: condition(time).ok_or_else(bad_entry)?,
            heat: condition(heat).ok_or_else(bad_entry)?,
            hot_neighbours,
            cold_neighbours,
            near: counts(near, NEIGHBOURS)
                .ok_or(NotebookError::BadNeighbourCounts { most: NEIGHBOURS })?,
            garden: counts(garden, CELLS).ok_or(NotebookError::BadGardenCounts { most: CELLS })?,
            pattern,
            points: if points.is_empty() { None } else { Some(number(points, 1_000_000)? as f64) },
        })
    }

    /// How much it asks for.
    fn conditions(&self) -> usize {
        let plants: usize = self.near.values().chain(self.garden.values()).sum();
        let signs = signs(self.pattern).filter(|(.., sign)| !b"*.".contains(sign)).count();
        let choices = usize::from(self.time.is_some()) + usize::from(self.heat.is_some());
        plants + signs + choices + self.hot_neighbours + self.cold_neighbours
    }

    pub(super) fn in_words(&self) -> String {
        let heat = self.heat.map(|heat| match heat {
            Heat::Neither => "a tile with no heat",
            Heat::Hot => "a hot tile",
            Heat::Cold => "a cold tile",
        });
        let mut needs =
            Vec::from_iter(self.time.map(Time::slug).into_iter().chain(heat).map(String::from));
        let mut add = |count: usize, kind: &str, place: &str| {
            needs.extend((count > 0).then(|| format!("{count} × {kind} {place}")));
        };
        add(self.hot_neighbours, "hot tile", "around it");
        add(self.cold_neighbours, "cold tile", "around it");
        for (counts, place) in [(self.near, "around it"), (self.garden, "in the garden")] {
            counts.into_iter().for_each(|(species, count)| add(count, species.slug(), place));
        }
        needs.extend((!self.pattern.is_empty()).then(|| format!("the pattern {}", self.pattern)));
        let needs = if needs.is_empty() { "nothing else".to_owned() } else { listed(&needs) };
        format!("{}: a {}, with {needs}", self.name, self.species.slug())
    }
}

impl Nature {
    fn has_pattern(&self, cell: usize, pattern: &str) -> bool {
        let Some((top, left, _)) = signs(pattern).find(|(.., sign)| *sign == b'*') else {
            return true;
        };
        signs(pattern).all(|(row, column, sign)| {
            let shifted = |plant: usize, sign: usize, star: usize| {
                (plant + sign).checked_sub(star).filter(|line| *line < SIDE)
            };
            let place = shifted(cell / SIDE, row, top).zip(shifted(cell % SIDE, column, left));
            match (sign, place.map(|(row, column)| row * SIDE + column)) {
                (b'*' | b'.', _) => true,
                (_, None) => false,
                (b'0'..=b'5', Some(other)) => self.tiers[other] == usize::from(sign - b'0'),
                (_, Some(other)) => self.heat[other].slug().starts_with(char::from(sign)),
            }
        })
    }

    /// The position of the mutation that a tile meets. Of several it is the most demanding, then the latest.
    pub(super) fn mutation_for(&self, cell: usize, mutations: &[Mutation]) -> Option<usize> {
        // Plants are counted by tier, with 0 for empty tiles.
        let (mut near, mut garden) = ([0; SPECIES + 1], [0; SPECIES + 1]);
        let mut heats = EnumMap::<Heat, usize>::default();
        for other in 0..CELLS {
            garden[self.tiers[other]] += 1;
            if (other / SIDE).abs_diff(cell / SIDE).max((other % SIDE).abs_diff(cell % SIDE)) == 1 {
                heats[self.heat[other]] += 1;
                near[self.tiers[other]] += 1;
            }
        }
        let has = |counts: &[usize], needs: &EnumMap<Species, usize>| {
            needs.iter().all(|(species, least)| counts[species.tier()] >= *least)
        };
        let is_met = |mutation: &Mutation| {
            mutation.species.tier() == self.tiers[cell]
                && mutation.time.is_none_or(|time| time == self.time)
                && mutation.heat.is_none_or(|heat| heat == self.heat[cell])
                && heats[Heat::Hot] >= mutation.hot_neighbours
                && heats[Heat::Cold] >= mutation.cold_neighbours
                && has(&near, &mutation.near)
                && has(&garden, &mutation.garden)
                && self.has_pattern(cell, mutation.pattern)
        };
        let met = (0..mutations.len()).filter(|position| is_met(&mutations[*position]));
        met.max_by_key(|position| mutations[*position].conditions())
    }
}
