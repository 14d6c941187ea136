//! How many rolls or summons a goal takes, and when the player can afford them.

use super::number;
use crate::{
    Caveat, Report,
    amount::{counted, grouped, percent},
    capitalized,
    odds::{Pity, Tries},
};

#[derive(Debug, Clone, PartialEq)]
pub struct TriesNeeded {
    pub tries: Tries,
    pub report: Report,
}

/// A pity counter that is at or past the try on which its outcome is certain.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{outcome} is certain within {limit}, so its pity cannot stand at {failures}. The most is {}.", .limit - 1)]
pub struct PityError {
    pub outcome: &'static str,
    pub limit: u32,
    pub failures: u32,
}

pub(super) const SINGLE_SOURCE_PITY: Caveat = Caveat {
    label: "single-source pity",
    detail: "One site gives this pity's length. What resets its counter, and whether that belongs to the unit or the account, is unpublished.",
};

pub(super) const NO_PITY: Caveat = Caveat {
    label: "no pity assumed",
    detail: "No pity is published here, so none is counted. If your game shows one, enter it.",
};

/// What a try is called: a roll or a summon.
pub(super) struct TryNames {
    pub singular: &'static str,
    pub plural: &'static str,
    /// The figure names of the mean, and of the percentiles at 50, 90 and 99.
    pub figures: [&'static str; 4],
}

pub(super) fn pity(
    outcome: &'static str,
    chance: f64,
    limit: Option<u32>,
    failures: u32,
) -> Result<Pity, PityError> {
    match limit {
        Some(limit) if failures >= limit => Err(PityError { outcome, limit, failures }),
        _ => Ok(Pity { chance, guaranteed_on: limit, failures }),
    }
}

/// Whole days until `needed` is in hand.
pub(super) fn days(needed: f64, in_hand: Option<f64>, a_day: Option<f64>) -> Option<f64> {
    match needed - in_hand? {
        ..=0.0 => Some(0.0),
        lacking => Some((lacking / a_day?).ceil()),
    }
}

impl TriesNeeded {
    /// `days_for` says when a number of tries can be paid for. A pity that is not entered counts from 0, so
    /// the answer says so.
    pub(super) fn new(
        tries: Tries,
        wanted: &str,
        TryNames { singular, plural, figures }: TryNames,
        in_hand: Option<u64>,
        is_pity_unstarted: bool,
        days_for: &dyn Fn(u64) -> Option<f64>,
    ) -> Self {
        let [even, likely, sure] = [0.5, 0.9, 0.99].map(|level| tries.percentile(level));
        let mut report = Report::new(format!(
            "{} typically takes *{}*{}{}.",
            capitalized(wanted),
            counted(even, singular, plural),
            if likely > even {
                format!(", or *{}* if unlucky", grouped(likely))
            } else {
                String::new()
            },
            if is_pity_unstarted { ", from a pity of 0" } else { "" }
        ));
        let title = capitalized(plural);
        let label = format!("Chance with {}", in_hand.map_or("what you have".to_owned(), grouped));
        report.figure("chance-in-hand", &label, in_hand.map(|count| tries.at_most(count)), percent);
        report.figure("p50-days", "Days, typically", days_for(even), grouped);
        report.figure("p90-days", "Days if unlucky", days_for(likely), grouped);
        report.figure(figures[0], &format!("{title} on average"), tries.mean(), number);
        let levels = [(", typically", even), (" if unlucky", likely), (" if very unlucky", sure)];
        for (name, (level, count)) in figures[1..].iter().zip(levels) {
            report.figure(name, &format!("{title}{level}"), count as f64, grouped);
        }

        Self { tries, report }
    }
}
