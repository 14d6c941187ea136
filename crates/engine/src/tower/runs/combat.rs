//! What a run says of the fighting, for the value model.

use serde::{Deserialize, Serialize};

use crate::{amount::Limits, tower::TowerError};

const SHARE: Limits = Limits::decimal("A share of a run's damage", 0.0, 1.0);
const COUNT: Limits = Limits::decimal("A count in a run", 0.0, 1e15);
pub(super) const DAMAGE: Limits = Limits::decimal("Damage", 0.0, 1e300);

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub struct Combat {
    /// Of the damage that modules change, in the order of `Stat::SHARES`.
    #[serde(rename = "shares")]
    pub(super) shares: [f64; 6],
    /// That damage, as a share of all that was dealt.
    #[serde(rename = "modelled")]
    pub(super) modelled: Option<f64>,
    #[serde(rename = "game_seconds")]
    pub(super) game_seconds: Option<f64>,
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
