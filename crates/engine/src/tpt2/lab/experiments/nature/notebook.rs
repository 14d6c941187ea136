//! The mutations that the player has recorded, and which of them a tile meets.
//!
//! As text, entries have `;` between them. Each is its tier, time, heat, hot and cold neighbours,
//! plants nearby and in the garden, pattern, points and name, with commas between.

use super::garden::{CELLS, HEATS, PLANTS, SIDE};
use crate::{
    text::{excerpt, listed},
    tpt2::lab::{LabError, State},
};

pub const MOST_ENTRIES: usize = 120;
const LONGEST_NAME: usize = 40;
const TIMES: [&str; 2] = ["day", "night"];
pub const FORM: [&str; 10] = [
    "note-name",
    "note-plant",
    "note-time",
    "note-heat",
    "note-hot",
    "note-cold",
    "note-near",
    "note-garden",
    "note-pattern",
    "note-points",
];

pub struct Mutation<'a> {
    pub name: String,
    /// From 1.
    pub tier: usize,
    time: Option<usize>,
    heat: Option<usize>,
    /// The least numbers of hot and cold neighbours, and by tier of plants nearby and in the garden.
    heats: [usize; 2],
    near: [usize; 5],
    garden: [usize; 5],
    pattern: &'a str,
    pub points: Option<f64>,
}

fn counts(text: &str, most: usize, what: &str) -> Result<[usize; 5], String> {
    let fault =
        || format!("{what} take up to five counts, like 2 0 1, that add up to at most {most}.");
    let mut counts = [0; 5];
    for (at, word) in text.split('_').filter(|word| !word.is_empty()).enumerate() {
        *counts.get_mut(at).ok_or_else(fault)? = word.parse::<u8>().map_err(|_| fault())?.into();
    }
    if counts.iter().sum::<usize>() <= most { Ok(counts) } else { Err(fault()) }
}

/// Each sign of a pattern, with its row and column.
fn signs(pattern: &str) -> impl Iterator<Item = (usize, usize, u8)> {
    let rows = pattern.split('/').enumerate();
    rows.flat_map(|(row, text)| text.bytes().enumerate().map(move |(at, sign)| (row, at, sign)))
}

fn check_pattern(pattern: &str) -> Result<(), &'static str> {
    let is_sound =
        |(row, column, sign)| row < SIDE && column < SIDE && b"*.012345hcn".contains(&sign);
    match pattern.is_empty() || (signs(pattern).all(is_sound) && pattern.matches('*').count() == 1)
    {
        true => Ok(()),
        false => {
            Err("A pattern is up to 5 rows of 5 signs, like .1./1*1/.1. with one * for the plant \
                      itself. The other signs are 0 to 5, h, c, n and a dot.")
        }
    }
}

impl<'a> Mutation<'a> {
    fn read(text: &'a str) -> Result<Self, String> {
        let fault = || format!("“{}” is no entry of a notebook.", excerpt(text));
        let parts: Vec<&str> = text.splitn(10, ',').collect();
        let [tier, time, heat, hot, cold, near, garden, pattern, points, name] = parts[..] else {
            return Err(fault());
        };
        let number = |text: &str, least: usize, most: usize| {
            text.parse().ok().filter(|number| (least..=most).contains(number)).ok_or_else(fault)
        };
        let among = |text: &str, choices: &[&str]| match text {
            "any" => Ok(None),
            _ => choices.iter().position(|own| *own == text).map(Some).ok_or_else(fault),
        };
        let name = name.replace("%3B", ";").replace("%25", "%");
        if name.trim().is_empty() || name.chars().count() > LONGEST_NAME {
            return Err(format!("A mutation needs a name of up to {LONGEST_NAME} characters."));
        }
        let heats = [number(hot, 0, 8)?, number(cold, 0, 8)?];
        if heats[0] + heats[1] > 8 {
            return Err("A tile has only 8 neighbours to be hot or cold.".to_owned());
        }
        check_pattern(pattern)?;
        Ok(Self {
            name,
            tier: number(tier, 1, PLANTS.len())?,
            time: among(time, &TIMES)?,
            heat: among(heat, &HEATS)?,
            heats,
            near: counts(near, 8, "Neighbouring plants")?,
            garden: counts(garden, CELLS, "Plants in the garden")?,
            pattern,
            points: if points.is_empty() {
                None
            } else {
                Some(number(points, 0, 1_000_000)? as f64)
            },
        })
    }

    /// How much it asks for.
    pub fn conditions(&self) -> usize {
        let counts: usize = self.heats.iter().chain(&self.near).chain(&self.garden).sum();
        let signs = signs(self.pattern).filter(|(.., sign)| !b"*.".contains(sign)).count();
        counts + signs + usize::from(self.time.is_some()) + usize::from(self.heat.is_some())
    }

    pub fn in_words(&self) -> String {
        let mut needs: Vec<String> = Vec::new();
        needs.extend(self.time.map(|time| TIMES[time].to_owned()));
        needs.extend(
            self.heat.map(|heat| ["a tile with no heat", "a hot tile", "a cold tile"][heat].into()),
        );
        let mut add = |counts: &[usize], kinds: &[&str], place: &str| {
            let asked = counts.iter().zip(kinds).filter(|(count, _)| **count > 0);
            needs.extend(asked.map(|(count, kind)| format!("{count} × {kind} {place}")));
        };
        add(&self.heats, &["hot tile", "cold tile"], "around it");
        add(&self.near, &PLANTS, "around it");
        add(&self.garden, &PLANTS, "in the garden");
        needs.extend((!self.pattern.is_empty()).then(|| format!("the pattern {}", self.pattern)));
        let needs = if needs.is_empty() { "nothing else".to_owned() } else { listed(&needs) };
        format!("{}: a {}, with {needs}", self.name, PLANTS[self.tier - 1])
    }
}

/// What mutations depend on.
pub struct Surroundings {
    time: usize,
    plants: [usize; CELLS],
    heats: [usize; CELLS],
}

impl Surroundings {
    pub fn of(state: &State) -> Self {
        let [plants, heats] = ["plants", "heat"].map(|key| state.row(key).map(|own| own as usize));
        Self { time: state.get("time") as usize, plants, heats }
    }

    fn has_pattern(&self, cell: usize, pattern: &str) -> bool {
        let Some((top, left, _)) = signs(pattern).find(|(.., sign)| *sign == b'*') else {
            return true;
        };
        signs(pattern).all(|(row, column, sign)| {
            let shifted = |own: usize, at: usize, origin: usize| {
                (own + at).checked_sub(origin).filter(|place| *place < SIDE)
            };
            let place = shifted(cell / SIDE, row, top).zip(shifted(cell % SIDE, column, left));
            match (sign, place.map(|(row, column)| row * SIDE + column)) {
                (b'*' | b'.', _) => true,
                (_, None) => false,
                (b'0'..=b'5', Some(other)) => self.plants[other] == usize::from(sign - b'0'),
                (_, Some(other)) => HEATS[self.heats[other]].as_bytes()[0] == sign,
            }
        })
    }

    /// The position of the entry that a tile meets. Of several it is the most demanding, then the latest.
    pub fn mutation(&self, cell: usize, notebook: &[Mutation]) -> Option<usize> {
        let (mut heats, mut near, mut garden) = ([0; 3], [0; 6], [0; 6]);
        for other in 0..CELLS {
            garden[self.plants[other]] += 1;
            if (other / SIDE).abs_diff(cell / SIDE).max((other % SIDE).abs_diff(cell % SIDE)) == 1 {
                heats[self.heats[other]] += 1;
                near[self.plants[other]] += 1;
            }
        }
        let has =
            |counts: &[usize], least: &[usize]| counts[1..].iter().zip(least).all(|(a, b)| a >= b);
        let is_met = |entry: &Mutation| {
            entry.tier == self.plants[cell]
                && entry.time.is_none_or(|time| time == self.time)
                && entry.heat.is_none_or(|heat| heat == self.heats[cell])
                && has(&heats, &entry.heats)
                && has(&near, &entry.near)
                && has(&garden, &entry.garden)
                && self.has_pattern(cell, entry.pattern)
        };
        let met = (0..notebook.len()).filter(|at| is_met(&notebook[*at]));
        met.max_by_key(|at| notebook[*at].conditions())
    }
}

pub fn entries(text: &str) -> impl Iterator<Item = &str> {
    text.split(';').filter(|entry| !entry.is_empty())
}

pub fn read(text: &str) -> Result<Vec<Mutation<'_>>, String> {
    if entries(text).count() > MOST_ENTRIES {
        return Err(format!("The notebook holds at most {MOST_ENTRIES} mutations."));
    }
    entries(text).map(Mutation::read).collect()
}

/// Adds what the form holds, and gives its name.
pub fn record(state: &mut State) -> Result<String, LabError> {
    let words = |key: &str, joint: &str| {
        let words = state.text(key).split([' ', ',', ';']).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join(joint).to_ascii_lowercase()
    };
    let name = state.text("note-name").split_whitespace().collect::<Vec<_>>().join(" ");
    let entry = [
        (state.get("note-plant") + 1.0).to_string(),
        state.written("note-time"),
        state.written("note-heat"),
        state.written("note-hot"),
        state.written("note-cold"),
        words("note-near", "_"),
        words("note-garden", "_"),
        words("note-pattern", ""),
        state.written("note-points"),
        name.replace('%', "%25").replace(';', "%3B"),
    ]
    .join(",");
    let (tier, text) = (Mutation::read(&entry)?.tier, state.text("notebook"));
    if read(text)?.iter().any(|old| old.tier == tier && old.name.eq_ignore_ascii_case(&name)) {
        return Err(
            format!("The notebook has a {} called “{name}” already.", PLANTS[tier - 1]).into()
        );
    }
    let text = entries(text).chain([entry.as_str()]).collect::<Vec<_>>().join(";");
    state.enter("notebook", &text)?;
    state.reset(&FORM);
    Ok(name)
}
