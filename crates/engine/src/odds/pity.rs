use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pity {
    /// The chance of a hit on a draw that is not guaranteed; above 0.
    pub(crate) chance: f64,
    /// The draw since the last hit that is a hit for certain, if there is a pity.
    pub(crate) guaranteed_on: Option<u32>,
    /// Draws since the last hit; less than `guaranteed_on`.
    pub(crate) failures: u32,
}

impl Pity {
    /// The mean draws from one hit to the next.
    pub(crate) fn mean_gap(&self) -> f64 {
        Self { failures: 0, ..*self }.mean_first_gap()
    }

    /// The mean draws from now to the next hit.
    pub(crate) fn mean_first_gap(&self) -> f64 {
        let all_fail = self.draws_left().map_or(0.0, |draws| self.all_fail(draws));
        (1.0 - all_fail) / self.chance
    }

    /// The mean draws for copies of an item that is `share` of the hits.
    pub(crate) fn mean_for(&self, share: f64, copies: u32) -> f64 {
        match copies {
            0 => 0.0,
            _ => self.mean_first_gap() + (f64::from(copies) / share - 1.0) * self.mean_gap(),
        }
    }

    /// Draws up to and including the guaranteed one.
    pub(crate) fn draws_left(&self) -> Option<u32> {
        self.guaranteed_on.map(|draw| draw - self.failures)
    }

    pub(super) fn all_fail(&self, draws: u32) -> f64 {
        (1.0 - self.chance).powi(draws as i32)
    }
}
