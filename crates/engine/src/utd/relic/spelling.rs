//! A relic's parts as players write them in a cell.

use super::{RelicError, Slot, Stat};
use crate::{Named, amount::Limits, text::slug, utd::suffixes};

fn joined(text: &str) -> String {
    slug(text).replace('-', "")
}

/// Finds a choice by its name, with or without spaces.
pub(super) fn named<T: Named>(text: &str) -> Option<T> {
    let wanted = joined(text);
    T::all()
        .iter()
        .copied()
        .find(|choice| choice.slug().chars().filter(|c| *c != '-').eq(wanted.chars()))
}

pub(super) fn stat_named(text: &str) -> Option<Stat> {
    let wanted = joined(text);
    let wanted = match &*wanted {
        "dmg" => "damage",
        "cooldown" | "cooldownreduction" | "cdr" | "spacut" | "spareduction" => "spa",
        "crit" | "critchance" => "critrate",
        "critdmg" => "critdamage",
        "dotdamage" => "dot",
        "elemental" => "elementaldamage",
        "potency" => "buffpotency",
        "hyperarmor" => "hyperarmordamage",
        other => other,
    };
    named(wanted)
}

pub(super) fn slot_named(text: &str) -> Result<Slot, RelicError> {
    Ok(match &*slug(text) {
        "hat" | "head" => Slot::Accessory,
        "body" => Slot::Top,
        "legs" => Slot::Bottom,
        _ => text.parse()?,
    })
}

pub(super) fn means_none(cell: &str) -> bool {
    !cell.contains(|c: char| c.is_alphanumeric() && c != '0')
        || ["n/a", "na", "none"].iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// The number in `Crit +5%` or `.5% dmg`. A mark straight after a word belongs to the word.
pub(super) fn number_in(cell: &str) -> &str {
    let cell = cell.trim_end_matches(|c: char| !c.is_ascii_digit());
    let start = cell.find(|c: char| c.is_ascii_digit()).unwrap_or(0);
    let before_mark = cell[..start].strip_suffix(['.', ',']);
    &cell[before_mark.filter(|rest| !rest.ends_with(char::is_alphabetic)).map_or(start, str::len)..]
}

/// The stat in `Crit +5%`.
pub(super) fn stat_in(cell: &str) -> Result<Stat, RelicError> {
    let name =
        Some(cell.trim_matches(|c: char| !c.is_alphabetic())).filter(|name| !name.is_empty());
    let name = name.unwrap_or(cell);
    Ok(stat_named(name).map_or_else(|| name.parse(), Ok)?)
}

/// The count in `Lv. 15`, `15/15` or `2★`.
pub(super) fn count_in(cell: &str, limits: Limits) -> Result<u8, RelicError> {
    let cell = cell.to_ascii_lowercase();
    let count = match cell.split_once('/') {
        Some((count, top)) if top.trim() == "15" => count,
        _ => &cell,
    };
    let words = ["level", "lvl", "lv", "stars", "star"];
    let count = words.iter().fold(count, |count, word| {
        count.trim_start_matches(word).trim_end_matches(word).trim_start_matches(". ").trim()
    });
    let count = count.strip_prefix('.').filter(|_| cell.starts_with('l')).unwrap_or(count);
    let is_mark = |c| matches!(c, '★' | '⭐' | '*' | '☆' | '\u{FE0F}' | ' ');
    match (count.trim_matches(is_mark), count.matches(['★', '⭐', '*']).count()) {
        ("", stars @ 1..) => Ok(limits.check(stars as f64)? as u8),
        (count, _) => Ok(suffixes().read(count, limits)? as u8),
    }
}
