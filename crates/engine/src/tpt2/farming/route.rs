//! Which regions to farm, in what order.

use std::fmt;

use super::{Difficulty, Farming, Hunt, Reach, Stop, best_stop::Search, hunt::pick, runs::drops};
use crate::{
    Caveat,
    amount::{counted, duration},
    caveat::distinct,
    odds::{Need, Time},
    tpt2::{Module, Region, Unlock, UnlockKind},
};

#[derive(Debug, Clone, PartialEq)]
pub struct FarmingRoute {
    /// Most modules an hour first.
    pub legs: Vec<RouteLeg>,
    /// The time to get every module of every leg; `None` with no legs.
    pub time: Option<Time>,
    /// The wanted modules that no leg gives.
    pub left_out: Vec<(Module, Obstacle)>,
    pub lines: Vec<String>,
    pub caveats: Vec<Caveat>,
}

/// Runs in one region, to one stop, until all of the leg's modules have dropped.
#[derive(Debug, Clone, PartialEq)]
pub struct RouteLeg {
    pub region: Region,
    pub difficulty: Difficulty,
    pub stop: Stop,
    /// A single run, for wave goals alone.
    pub is_one_off: bool,
    pub hunt: Hunt,
    /// Mean times.
    pub seconds_to_next: f64,
    pub seconds_to_all: f64,
    /// Over the whole leg.
    pub modules_per_hour: f64,
}

/// Why a route cannot give a module. It displays as a sentence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    OutOfReach(Region),
    /// The player's runs there end before this wave.
    NeedsWave(Region, u64),
    NotADrop(UnlockKind),
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfReach(region) => write!(f, "{region} is out of your reach."),
            Self::NeedsWave(region, wave) => write!(f, "It takes wave {wave} in {region}."),
            Self::NotADrop(kind) => write!(f, "It is not a region drop: {kind}."),
        }
    }
}

const ONE_PACE: Caveat = Caveat {
    label: "one pace everywhere",
    detail: "A run to a given wave is taken to last as long in every region and on every difficulty.",
};

impl Farming<'_> {
    pub fn route(&self, wanted: &[Module]) -> FarmingRoute {
        let (mut within_reach, mut left_out) = (Vec::new(), Vec::new());
        for (module, _) in pick(wanted, |_| Some(1.0)) {
            match self.obstacle(module.unlock()) {
                Some(obstacle) => left_out.push((module, obstacle)),
                None => within_reach.push(module),
            }
        }
        let mut legs = Vec::new();
        for (region, reach) in &self.farmer.reach {
            legs.extend(self.legs(&within_reach, *region, *reach).into_iter().flatten());
        }
        // This order also gives the least mean wait per module, among orders that finish each leg.
        legs.sort_by(|a, b| b.modules_per_hour.total_cmp(&a.modules_per_hour));

        let times: Vec<Time> = legs.iter().filter_map(|leg| leg.hunt.time(Need::All)).collect();
        let time = Time::sum(&times);
        let caveats = distinct(
            legs.iter().flat_map(|leg| leg.hunt.caveats.iter().copied().chain([ONE_PACE])),
        );
        let lines = time.as_ref().map_or(Vec::new(), |time| lines(legs.len(), time));
        FarmingRoute { legs, time, left_out, lines, caveats }
    }

    fn obstacle(&self, unlock: Unlock) -> Option<Obstacle> {
        let (region, wave) = match unlock {
            Unlock::Drop { region, .. } => (region, self.first_wave()),
            Unlock::Wave { region, wave } => (region, wave.into()),
            other => return Some(Obstacle::NotADrop(other.kind())),
        };
        let Some(reach) = self.farmer.reach.get(&region) else {
            return Some(Obstacle::OutOfReach(region));
        };
        (reach.furthest < Stop::wave(wave)).then_some(Obstacle::NeedsWave(region, wave))
    }

    /// One leg for the region's drops and the wave goals on the way, and one for the goals past its
    /// stop.
    fn legs(&self, wanted: &[Module], region: Region, reach: Reach) -> [Option<RouteLeg>; 2] {
        let bases = drops(wanted, region).unwrap_or_default();
        let search = Search::new(self, &bases, reach, Need::All).ok().filter(|_| !bases.is_empty());
        let stop = search.map(|search| search.best().0);
        let (mut on_the_way, mut further, mut last_goal) = (Vec::new(), Vec::new(), None);
        for &module in wanted {
            if let Unlock::Wave { region: place, wave } = module.unlock()
                && place == region
            {
                let goal = Some(Stop::wave(wave.into()));
                if goal <= stop {
                    on_the_way.push(module);
                } else {
                    further.push(module);
                    last_goal = last_goal.max(goal);
                }
            }
        }
        let one_off = last_goal.map(|goal| {
            self.farmer.pace.quickest_within(goal, reach.furthest).map_or(goal, |run| run.stop)
        });
        let leg = |stop: Option<Stop>, goals: &[Module], bases: &[(Module, f64)]| {
            let (stop, difficulty) = (stop?, reach.difficulty);
            let hunt = self.hunt(goals, bases, difficulty, stop);
            let seconds_to_all = hunt.time(Need::All)?.mean();
            Some(RouteLeg {
                region,
                difficulty,
                stop,
                is_one_off: bases.is_empty(),
                seconds_to_next: hunt.time(Need::Any)?.mean(),
                seconds_to_all,
                modules_per_hour: hunt.chances.len() as f64 * 3600.0 / seconds_to_all,
                hunt,
            })
        };
        [leg(stop, &on_the_way, &bases), leg(one_off, &further, &[])]
    }
}

fn lines(legs: usize, time: &Time) -> Vec<String> {
    let mut lines = vec![
        "Each region is played on your highest difficulty there, to the stop that brings all of its \
         drops soonest on average. Wave goals past that stop take one more run."
            .to_owned(),
        "The legs are ranked by their modules, divided by the average time to get them all."
            .to_owned(),
        format!(
            "The average of {} is the sum over {}, and is exact.",
            duration(time.mean()),
            counted(legs as u64, "leg", "legs")
        ),
    ];
    if time.error() > 0.0 {
        lines.push(format!(
            "The legs' times are rounded to add up their odds, which moves a percentile by at most {}.",
            duration(time.error())
        ));
    }
    lines
}
