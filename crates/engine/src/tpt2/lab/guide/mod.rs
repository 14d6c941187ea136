//! An experiment as the player has it in the game: its modules, and the time to each. Nothing here rests on
//! an example.

mod best_buy;
mod next;
mod pace;
mod report;
mod screen;
mod tips;

pub use best_buy::BestBuy;
pub use next::Prospect;
use pace::Pace;
pub use screen::ScreenNumber;
pub use tips::{Basis, Tip};

use super::{Goal, LabError, Reward, Simulation, earth::mass_for, goal::module_goals};
use crate::tpt2::{Account, Experiment, Module, town::Building};

/// A module of an experiment, and how near the player is to it.
#[derive(Debug, Clone, PartialEq)]
pub struct Standing {
    pub module: Module,
    /// In today's game.
    pub goal: String,
    pub is_owned: bool,
    /// Picked by the player, or in their open blueprint.
    pub is_wanted: bool,
    /// From 0 to 1. For Earth, a reading shows only whether the mass is enough.
    pub progress: f64,
    /// At the pace that was read.
    pub seconds: Option<f64>,
    /// What the watched number must come to.
    needed: f64,
    /// For Water.
    litres: Option<f64>,
}

impl Standing {
    pub fn is_reached(&self) -> bool {
        self.progress >= 1.0
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Guide {
    pub experiment: Experiment,
    /// Easiest first.
    pub modules: Vec<Standing>,
    /// The laboratory's tier, if it is entered.
    built: Option<u8>,
    numbers: Vec<(ScreenNumber, f64)>,
    pace: Option<Result<Pace, LabError>>,
    model: Simulation,
}

impl Guide {
    pub fn new(account: &Account, experiment: Experiment) -> Self {
        let asked = experiment.pace_numbers().iter().chain(experiment.buy_numbers());
        // A stored number that is out of range counts as missing, and its field says so.
        let numbers =
            asked.filter_map(|number| Some((*number, number.of(account, experiment).ok()??)));
        let mut guide = Self {
            experiment,
            modules: Vec::new(),
            built: account.town.tier(Building::Laboratory),
            numbers: numbers.collect(),
            pace: None,
            model: account.experiment_or_new(experiment),
        };
        guide.pace = Pace::fit(experiment, &|number| guide.read(number));
        // Figures that were typed into the model are the player's own, until time has passed in it.
        let is_typed = account.laboratory.experiments.contains_key(&experiment)
            && guide.model.seconds() == 0.0;
        let goals = if is_typed && !experiment.is_replaced() {
            guide.model.goals()
        } else {
            module_goals(experiment).to_vec()
        };
        let wanted = account.wanted_from_laboratory();
        guide.modules =
            goals.iter().filter_map(|goal| guide.standing(goal, account, &wanted)).collect();
        guide
    }

    fn read(&self, wanted: ScreenNumber) -> Option<f64> {
        self.numbers.iter().find(|(number, _)| *number == wanted).map(|(_, value)| *value)
    }

    fn standing(&self, goal: &Goal, account: &Account, wanted: &[Module]) -> Option<Standing> {
        let Reward::Module(module) = goal.reward else { return None };
        let needed = match self.experiment {
            Experiment::Earth => mass_for(goal.amount),
            _ => goal.degrees.or(goal.amount_today).unwrap_or(goal.amount),
        };
        let (now, litres) = (self.read(ScreenNumber::Now), goal.degrees.map(|_| goal.amount));
        // The freezer's rate is divided by the litres that it cools.
        let fullness =
            litres.map_or(Some(1.0), |litres| Some(self.read(ScreenNumber::Litres)? / litres));
        let is_short = |now: &f64| if litres.is_some() { *now > needed } else { *now < needed };
        let read_progress = match (now, litres) {
            (Some(now), Some(_)) => f64::from(!is_short(&now) && fullness >= Some(1.0)),
            (now, _) => now.map_or(0.0, |now| (now / needed).min(1.0)),
        };
        let seconds = match (&self.pace, now.filter(is_short).zip(fullness)) {
            (Some(Ok(pace)), Some((now, fullness))) => {
                pace.seconds(now, needed).map(|seconds| (seconds / fullness).min(1e308))
            }
            _ => None,
        };
        Some(Standing {
            module,
            goal: goal.today.clone().unwrap_or_else(|| goal.text.clone()),
            is_owned: account.owned.has(module),
            is_wanted: wanted.contains(&module),
            progress: read_progress.max(goal.progress),
            seconds,
            needed,
            litres,
        })
    }

    /// The module to work towards: the first that the player wants, or else the first that they lack.
    pub fn target(&self) -> Option<&Standing> {
        let ahead =
            || self.modules.iter().filter(|standing| !standing.is_owned && !standing.is_reached());
        ahead().find(|standing| standing.is_wanted).or_else(|| ahead().next())
    }

    /// Those whose goal the player's numbers meet, but that are not ticked off.
    pub fn reached(&self) -> Vec<Module> {
        let reached =
            self.modules.iter().filter(|standing| !standing.is_owned && standing.is_reached());
        reached.map(|standing| standing.module).collect()
    }
}
