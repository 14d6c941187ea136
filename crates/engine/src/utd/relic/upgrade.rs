//! The chance that a relic, once fully upgraded, beats the one worn.

use super::{MOST_SUBS, Relic, Stat, TOP_LEVEL, UPGRADES};
use crate::{
    Caveat, Report,
    amount::{counted, percent},
    utd::{Build, Dispute, Fight, Rules, Tag, UtdError, change, number},
};

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum UpgradeError {
    #[error(
        "This unit's relics are typed as totals, so there is no piece to compare with. Give it pieces from your inventory."
    )]
    TypedTotals,
    #[error("This relic has room for only {room} more of its five upgrades.")]
    TooManyLeft { room: u32 },
}

/// The rolls that upgrades have added to each sub-stat.
type Added = [u8; 6];

const EVEN_ROLLS: Caveat = Caveat {
    label: "single-source rolls",
    detail: "One calculator gives each upgrade a roll of a fixed size, and picks its sub-stat evenly. The game's own weights are unpublished.",
};
const GUESSED_UPGRADES: Caveat = Caveat {
    label: "upgrades left assumed",
    detail: "The levels at which upgrades come are unpublished. A relic below level 15 is taken to have all that its sub-stats do not show as used; enter the real number.",
};

impl Rules {
    /// Every way that the upgrades can fall, with its chance. A relic with room gains a new sub-stat first.
    fn outcomes(&self, relic: &Relic, upgrades: u32) -> Vec<(Added, f64)> {
        let mut outcomes = vec![(Added::default(), 1.0)];
        for _ in 0..upgrades {
            let mut next: Vec<(Added, f64)> = Vec::new();
            for (added, chance) in outcomes {
                let has = |stat: &Stat| relic.sub(*stat).is_some() || added[*stat as usize] > 0;
                let is_full = Stat::SUBS.into_iter().filter(has).count() >= MOST_SUBS;
                let is_new = |stat: &Stat| {
                    !has(stat) && (*stat != relic.main || self.assumes(Dispute::MainRepeats))
                };
                let targets: Vec<Stat> = Stat::SUBS
                    .into_iter()
                    .filter(|stat| if is_full { has(stat) } else { is_new(stat) })
                    .collect();
                for stat in &targets {
                    let (mut added, chance) = (added, chance / targets.len() as f64);
                    added[*stat as usize] += 1;
                    match next.iter_mut().find(|known| known.0 == added) {
                        Some(known) => known.1 += chance,
                        None => next.push((added, chance)),
                    }
                }
            }
            outcomes = next;
        }
        outcomes
    }

    /// `upgrades` is how many it has left, if the player knows.
    pub fn upgrade_odds(
        &self,
        build: &Build,
        fight: &Fight,
        relic: &Relic,
        upgrades: Option<u32>,
    ) -> Result<Report, UtdError> {
        self.check_relic(relic)?;
        if self.has_typed_totals(build) {
            return Err(UpgradeError::TypedTotals.into());
        }
        let room = UPGRADES - self.upgrades_used(relic);
        let left = upgrades.unwrap_or(if relic.can_level() { room } else { 0 });
        if left > room {
            return Err(UpgradeError::TooManyLeft { room }.into());
        }
        let (fighter, worn) = (self.fighter(build, fight)?, self.gear(build));
        let mut equipped = build.clone();
        let others = build.relics().iter().filter(|worn| worn.slot != relic.slot).cloned();
        equipped.wear(others.chain([Relic { level: TOP_LEVEL, ..relic.clone() }]).collect());
        let (to_beat, levelled) = (fighter.score(&worn), self.gear(&equipped));
        let (mut wins, mut losses, mut mean, mut worst, mut best) =
            (0.0, 0.0, 0.0, f64::INFINITY, 0.0);
        for (added, chance) in self.outcomes(relic, left) {
            let mut gear = levelled;
            for (stat, rolls) in Stat::SUBS.into_iter().zip(added) {
                gear.stats[stat] += f64::from(rolls) * self.roll(stat, relic.stars).unwrap_or(0.0);
            }
            // A twin of the worn relic must not win by a rounding error.
            let is_better = fighter.score(&gear).map(rounded) > to_beat.map(rounded);
            *(if is_better { &mut wins } else { &mut losses }) += chance;
            let dps = fighter.output(&gear).dps();
            (mean, worst, best) = (mean + chance * dps, worst.min(dps), dps.max(best));
        }
        let chance = wins / (wins + losses);
        let (title, now) = (relic.title(), fighter.output(&worn).dps());
        let mut report = Report::new(match build.worn(relic.slot) {
            Some(current) if current == relic && now > 0.0 => format!(
                "It wears this {title}, and level 15 adds *{} DPS* on average.",
                change(now, mean)
            ),
            Some(_) => format!(
                "At level 15, this {title} has a *{} chance* to beat the one worn.",
                percent(chance)
            ),
            None => format!(
                "At level 15, this {title} has a *{} chance* to beat the empty slot.",
                percent(chance)
            ),
        });
        report.notes.push(format!("It has {} left.", counted(left, "upgrade", "upgrades")));
        let new_subs = (MOST_SUBS - relic.subs().count()).min(left as usize) as u32;
        report
            .notes
            .extend((new_subs > 0).then(|| format!("New sub-stats take {new_subs} of those.")));
        report.figure("upgrade-chance", "Chance to beat it", chance, percent);
        if !build.unit.is(Tag::Support) {
            report.figure("upgrade-worst-dps", "DPS at worst", worst, number);
            report.figure("upgrade-mean-dps", "DPS on average", mean, number);
            report.figure("upgrade-best-dps", "DPS at best", best, number);
        }
        report.lines = vec![
            "Every way that the upgrades can fall is worked out, so the chance is exact under this model. A tie is no win.".to_owned(),
            format!("The other two pieces stay, so a set that is made or broken counts. To beat: {} DPS.", number(now)),
        ];
        report.add_caveat_if(left > 0, EVEN_ROLLS);
        report.add_caveat_if(upgrades.is_none() && left > 0, GUESSED_UPGRADES);
        Ok(report)
    }
}

/// To about seven significant figures.
fn rounded(value: f64) -> f32 {
    value as f32
}
