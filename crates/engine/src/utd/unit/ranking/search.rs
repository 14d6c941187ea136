//! One unit's best trait, sets, main stats and points, by branch and bound.

use serde::{Deserialize, Serialize};

use super::{
    super::{Build, Field, Fight, Fighter, Gear, reroll::with_first},
    Measure,
};
use crate::utd::{Relic, Rules, Set, Slot, Stat, Trait, UnitError};

/// A gain smaller than this share is rounding, and would only make the advice stranger.
const TOLERANCE: f64 = 1e-9;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct BestBuild {
    pub trait_: Trait,
    /// `None` where no set adds anything.
    pub pair: Option<Set>,
    pub accessory: Option<Set>,
    /// Of the Top and the Bottom.
    pub mains: [Stat; 2],
    /// In the order of [`Field::POINTS`].
    pub points: [u32; 3],
    pub dps: f64,
    /// For all its placements.
    pub gold: Option<f64>,
}

/// The splits with SPA points and range points between these. Damage takes the rest, as more of it never hurts.
#[derive(Clone, Copy)]
struct Splits {
    spa: (u32, u32),
    range: (u32, u32),
}

/// The search among splits, for one trait.
struct Points {
    fighter: Fighter,
    all: u32,
    /// By stat and by the number of points.
    factors: [Vec<f64>; 3],
}

impl Points {
    fn with(&mut self, points: [u32; 3]) -> &Fighter {
        self.fighter.set_point_factors(std::array::from_fn(|stat| {
            self.factors[stat][points[stat] as usize]
        }));
        &self.fighter
    }

    /// Raises `best` to any split that beats it, and gives the last of those.
    fn beat(
        &mut self,
        gear: &Gear,
        Splits { spa, range }: Splits,
        best: &mut f64,
    ) -> Option<[u32; 3]> {
        let damage = self.all.checked_sub(spa.0 + range.0)?;
        let most = [damage, spa.1.min(self.all - range.0), range.1.min(self.all - spa.0)];
        let halves =
            |(low, high): (u32, u32)| [(low, low.midpoint(high)), (low.midpoint(high) + 1, high)];
        let parts = match (spa.1 - spa.0, range.1 - range.0) {
            (0, 0) => {
                let dps = self.with(most).output(gear).dps();
                return (dps > *best * (1.0 + TOLERANCE)).then(|| {
                    *best = dps;
                    most
                });
            }
            _ if self.with(most).ceiling(gear)[0] <= *best * (1.0 + TOLERANCE) => return None,
            (across, down) if across >= down => halves(spa).map(|spa| Splits { spa, range }),
            _ => halves(range).map(|range| Splits { spa, range }),
        };
        let [first, second] = parts.map(|part| self.beat(gear, part, best));
        second.or(first)
    }
}

impl Rules {
    /// Top-level relics with one star and no sub-stats, in every pair of main stats that can add DPS.
    fn plain_outfits(&self, has_dot: bool) -> Vec<([Stat; 2], Gear)> {
        let is_of_use = |stat: &Stat| {
            !matches!(stat, Stat::HyperArmor | Stat::Resistance) && (has_dot || *stat != Stat::Dot)
        };
        let mains = |slot| self.main_stats(slot).into_iter().filter(is_of_use);
        let piece = |slot, main| self.piece(&Relic::new(slot, Set::JuniorNinja, main));
        let outfit = |top, bottom| {
            let pieces = [
                piece(Slot::Accessory, Stat::Elemental),
                piece(Slot::Top, top),
                piece(Slot::Bottom, bottom),
            ];
            ([top, bottom], Gear::of(&pieces))
        };
        mains(Slot::Top)
            .flat_map(|top| mains(Slot::Bottom).map(move |bottom| outfit(top, bottom)))
            .collect()
    }

    /// Optimal among the listed traits, every set and main stat, and every split. A second trait stays.
    pub(super) fn best_build(
        &self,
        build: &Build,
        fight: &Fight,
        measure: Measure,
    ) -> Result<Option<BestBuild>, UnitError> {
        let outfits = self.plain_outfits(build.unit.number(Field::Dot) > 0.0);
        let (plain, all) = (self.fighter(build, fight)?, self.points_earned(&build.unit));
        let factors = std::array::from_fn(|stat| {
            (0..=all).map(|points| plain.points_factor(stat, points)).collect()
        });
        let (pairs, accessories) = (plain.distinct_sets(true), plain.distinct_sets(false));
        let (mut search, mut best, mut best_score) =
            (Points { fighter: plain, all, factors }, None, -1.0);
        for &trait_ in Trait::listed() {
            let with_trait = with_first(build, trait_);
            search.fighter = self.fighter(&with_trait, fight)?.ranked_by_dps();
            let gold = self.cost(&with_trait.unit, &search.fighter.output(&Gear::default()));
            let Some(divisor) = (if measure == Measure::Dps { Some(1.0) } else { gold }) else {
                return Ok(None);
            };
            let mut to_beat = best_score * divisor;
            for &accessory in &accessories {
                let range = if search.fighter.gains_from_range(accessory) { all } else { 0 };
                for (&pair, &(mains, gear)) in
                    pairs.iter().flat_map(|pair| outfits.iter().map(move |outfit| (pair, outfit)))
                {
                    let splits = Splits { spa: (0, all), range: (0, range) };
                    if let Some(points) =
                        search.beat(&Gear { pair, accessory, ..gear }, splits, &mut to_beat)
                    {
                        best = Some(BestBuild {
                            trait_,
                            pair,
                            accessory,
                            mains,
                            points,
                            dps: to_beat,
                            gold,
                        });
                        best_score = to_beat / divisor;
                    }
                }
            }
        }
        Ok(best)
    }
}
