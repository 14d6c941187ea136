//! Runs in one region, to one stop.

use super::{Difficulty, Farming, FarmingError, Hunt, Stop, chance::boosted, hunt::pick};
use crate::tpt2::{Module, Region, Unlock};

impl Farming<'_> {
    /// The odds for those of `wanted` that drop in the region, whatever the player's reach.
    pub fn runs(
        &self,
        wanted: &[Module],
        region: Region,
        difficulty: Difficulty,
        stop: Stop,
    ) -> Result<Hunt, FarmingError> {
        stop.check()?;
        let bases = drops(wanted, region)?;
        self.too_early(stop)?;
        Ok(self.hunt(&[], &bases, difficulty, stop))
    }

    /// `goals` come with the first run, and the others by their base chances.
    pub(super) fn hunt(
        &self,
        goals: &[Module],
        bases: &[(Module, f64)],
        difficulty: Difficulty,
        stop: Stop,
    ) -> Hunt {
        let factor = self.factor(difficulty, stop);
        let mut chances: Vec<_> = goals.iter().map(|goal| (*goal, 1.0)).collect();
        chances.extend(bases.iter().map(|&(module, base)| (module, boosted(base, factor))));
        let (mut hunt, mut lines) = (Hunt::steady(chances, "run"), Vec::new());
        if !bases.is_empty() {
            lines = self.factor_lines(difficulty, stop);
            hunt.caveats = self.factor_caveats(stop);
        }
        lines.extend(goals.iter().map(|goal| format!("{goal} comes with reaching its wave.")));
        match self.farmer.pace.timing(stop) {
            Some(timing) => {
                hunt.seconds_each = Some(timing.seconds);
                hunt.caveats.extend(timing.caveat);
                lines.push(timing.line);
            }
            None => lines.push(format!("Time a run to {} to see how long.", stop.in_words())),
        }
        hunt.explained(lines, "runs")
    }
}

/// Those of `wanted` that drop in the region, with their base chances.
pub(super) fn drops(wanted: &[Module], region: Region) -> Result<Vec<(Module, f64)>, FarmingError> {
    let bases = pick(wanted, |unlock| match unlock {
        Unlock::Drop { region: place, chance } if place == region => Some(chance),
        _ => None,
    });
    if bases.is_empty() { Err(FarmingError::NoneInRegion(region)) } else { Ok(bases) }
}
