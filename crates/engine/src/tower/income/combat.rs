//! What a run says of the fighting, for the value model.

use serde::{Deserialize, Serialize};

use super::report::{number, row};
use crate::{amount::Limits, tower::TowerError};

const SHARE: Limits = Limits::decimal("A share of a run's damage", 0.0, 1.0);
const COUNT: Limits = Limits::decimal("A count in a run", 0.0, 1e15);
const DAMAGE: Limits = Limits::decimal("Damage", 0.0, 1e300);

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub struct Combat {
    /// Of the damage that modules change, in the order of `Stat::SHARES`.
    #[serde(rename = "shares")]
    shares: [f64; 6],
    /// That damage, as a share of all that was dealt.
    #[serde(rename = "modelled")]
    modelled: Option<f64>,
    #[serde(rename = "game_seconds")]
    game_seconds: Option<f64>,
    #[serde(rename = "enemies")]
    pub(in crate::tower) enemies: Option<f64>,
    #[serde(rename = "elites")]
    pub(in crate::tower) elites: Option<f64>,
    /// With the fleets.
    #[serde(rename = "bosses")]
    pub(in crate::tower) bosses: Option<f64>,
    #[serde(rename = "poisoned")]
    pub(in crate::tower) poisoned: Option<f64>,
    #[serde(rename = "in_holes")]
    pub(in crate::tower) in_holes: Option<f64>,
    #[serde(rename = "orb_hits")]
    pub(in crate::tower) orb_hits: Option<f64>,
}

impl Combat {
    /// `None` unless all six are known, as a missing one could be the largest.
    pub(in crate::tower) fn new(damage: [Option<f64>; 6], dealt: Option<f64>) -> Option<Self> {
        let sum = damage.iter().map(|one| DAMAGE.check((*one)?).ok()).sum::<Option<f64>>()?;
        // Reports have four figures, and more would only fill the save.
        let rounded = |share: f64| format!("{share:.3e}").parse().expect("it is a number");
        (sum > 0.0).then(|| Self {
            shares: damage.map(|one| rounded(one.unwrap_or_default() / sum)),
            modelled: dealt.map(|dealt| rounded((sum / dealt).min(1.0))),
            ..Self::default()
        })
    }

    pub(in crate::tower) fn share(&self, source: usize) -> f64 {
        self.shares[source]
    }

    pub(in crate::tower) fn modelled_damage(&self) -> Option<f64> {
        self.modelled
    }

    pub(in crate::tower) fn a_second(&self, count: Option<f64>) -> Option<f64> {
        Some(count? / self.game_seconds.filter(|seconds| *seconds > 0.0)?)
    }

    pub(in crate::tower) fn an_enemy(&self, count: Option<f64>) -> Option<f64> {
        Some(count? / self.enemies.filter(|enemies| *enemies > 0.0)?)
    }

    pub(super) fn check(&self) -> Result<(), TowerError> {
        let Self {
            shares,
            modelled,
            game_seconds,
            enemies,
            elites,
            bosses,
            poisoned,
            in_holes,
            orb_hits,
        } = *self;
        shares
            .into_iter()
            .map(Some)
            .chain([modelled])
            .try_for_each(|share| SHARE.check_if_known(share))?;
        let counts = [game_seconds, enemies, elites, bosses, poisoned, in_holes, orb_hits];
        Ok(counts.into_iter().try_for_each(|count| COUNT.check_if_known(count))?)
    }
}

/// Since v28 a source's name is repeated under several headings. Older reports have a longer label for each row.
const LABELS: [&str; 29] = [
    "damage",
    "enemies hit by",
    "killed with effect active",
    "damage taken",
    "damage dealt",
    "projectiles",
    "chain lightning",
    "smart missiles",
    "death wave",
    "inner land mines",
    "poison swamp",
    "projectiles damage",
    "chain lightning damage",
    "smart missile damage",
    "death wave damage",
    "inner land mine damage",
    "swamp damage",
    "total enemies",
    "vampires",
    "rays",
    "scatters",
    "saboteur",
    "commander",
    "overcharge",
    "black hole",
    "orbs",
    "enemies hit by orbs",
    "orb hits",
    "enemies destroyed by",
];

/// The rows of one report, each with the heading that it stands under.
#[derive(Default)]
pub(super) struct CombatRows<'a> {
    heading: &'static str,
    rows: Vec<(&'static str, &'static str, &'a str)>,
}

impl<'a> CombatRows<'a> {
    pub(super) fn read(&mut self, line: &'a str) {
        let Some((label, value)) = row(line, &LABELS).map(|(at, value)| (LABELS[at], value)) else {
            return;
        };
        if value.is_empty() {
            self.heading = label;
        } else if self.get(Some(self.heading), label).is_none() {
            self.rows.push((self.heading, label, value));
        }
    }

    fn get(&self, under: Option<&str>, wanted: &str) -> Option<&'a str> {
        let is_it = |(heading, label, _): &&(&str, &str, _)| {
            *label == wanted && under.is_none_or(|u| u == *heading)
        };
        self.rows.iter().find(is_it).map(|(.., value)| *value)
    }

    /// A row that cannot be read costs only what rests on it.
    pub(super) fn combat(&self, game_seconds: Option<f64>, bosses: Option<f64>) -> Option<Combat> {
        let read = |limits, under, label| number(self.get(under, label)?, limits).ok();
        let damage =
            |label, old| read(DAMAGE, Some("damage"), label).or_else(|| read(DAMAGE, None, old));
        let count = |label| read(COUNT, None, label);
        let hit_by = |label| read(COUNT, Some("enemies hit by"), label);
        let sources = [
            damage("projectiles", "projectiles damage"),
            damage("chain lightning", "chain lightning damage"),
            damage("smart missiles", "smart missile damage"),
            damage("death wave", "death wave damage"),
            damage("inner land mines", "inner land mine damage"),
            damage("poison swamp", "swamp damage"),
        ];
        let fleets: f64 =
            ["saboteur", "commander", "overcharge"].into_iter().filter_map(count).sum();
        let combat = Combat {
            game_seconds,
            enemies: count("total enemies"),
            elites: ["vampires", "rays", "scatters"].into_iter().map(count).sum(),
            bosses: bosses.map(|bosses| bosses + fleets),
            poisoned: hit_by("poison swamp"),
            in_holes: hit_by("black hole"),
            orb_hits: hit_by("orbs").or(count("enemies hit by orbs")).or(count("orb hits")),
            ..Combat::new(sources, read(DAMAGE, None, "damage dealt").filter(|dealt| *dealt > 0.0))?
        };
        combat.check().is_ok().then_some(combat)
    }
}
