//! The tiles that a prestige unlocks, and which of them the player has.

use super::{board, board::Part, is_2022};
use crate::{
    text::listed,
    tpt2::lab::{Panel, State},
};

/// Each with its field.
const UNLOCKS: [(Part, &str); 6] = [
    (Part::Five, "five-use"),
    (Part::Refresh, "refresh"),
    (Part::Reflect, "reflect"),
    (Part::Positive, "positive"),
    (Part::Negative, "negative"),
    (Part::Black, "black-orb"),
];

fn exists(state: &State, part: Part) -> bool {
    part != Part::Blank && (is_2022(state) || !part.is_from_2022())
}

pub fn is_locked(state: &State, part: Part) -> bool {
    UNLOCKS.iter().any(|(own, key)| *own == part && state.choice(key) == "locked")
}

/// A bit for each part that the player can place.
pub fn parts(state: &State) -> u16 {
    let usable = Part::all().filter(|part| exists(state, *part) && !is_locked(state, *part));
    usable.map(|part| 1 << part as u8).sum()
}

/// A locked tile on the board is pointed out and not refused, so that any tile can be locked at any time.
pub fn panel(state: &State) -> Panel {
    let board = board(state);
    let strays: Vec<String> = Part::all()
        .filter(|part| is_locked(state, *part) && board.count(*part) > 0)
        .map(|part| format!("the {}", part.name()))
        .collect();
    let mut text =
        "Prestiges unlock these tiles. The search uses only those that you have.".to_owned();
    if !strays.is_empty() {
        text += &format!(" Locked, but still on your board: {}.", listed(&strays));
    }
    let fields = UNLOCKS.iter().filter(|(part, _)| exists(state, *part)).map(|(_, key)| *key);
    Panel { title: "Your tiles", fields: fields.collect(), text, ..Panel::default() }
}
