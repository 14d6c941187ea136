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
use crate::{
    amount::{duration, percent},
    tpt2::{Account, Experiment, Module, town::Building},
};

/// A module of an experiment, and how near the player is to it.
#[derive(Debug, Clone, PartialEq)]
pub struct Standing {
    pub module: Module,
    /// In today's game.
    pub goal: String,
    pub is_owned: bool,
    /// Picked by the player, or in their open blueprint.
    pub is_wanted: bool,
    /// From 0 to 1.
    pub progress: f64,
    /// For Earth: whether only compressing is left.
    pub has_mass: bool,
    /// At the pace that was read.
    pub seconds: Option<f64>,
    /// What the watched number must come to.
    needed: f64,
    /// For Water: what the tank should hold.
    litres: Option<f64>,
}

impl Standing {
    pub fn is_reached(&self) -> bool {
        self.progress >= 1.0
    }

    /// A sentence on how near it is, if anything is known of that.
    pub fn outlook(&self) -> Option<String> {
        match self.seconds {
            _ if self.has_mass => Some("You have the mass, so compress it.".to_owned()),
            Some(seconds) => Some(format!("At your pace that is {} away.", duration(seconds))),
            None => (self.progress >= 0.01)
                .then(|| format!("You are {} of the way.", percent(self.progress))),
        }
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

    /// The most water that a goal within the tank's present contents still needs. Draining below that would waste
    /// its cold.
    fn litres_to_keep(&self, account: &Account) -> f64 {
        let (held, now) = (self.read(ScreenNumber::Litres), self.read(ScreenNumber::Now));
        let is_ahead = |goal: &&Goal| {
            let is_owned =
                matches!(goal.reward, Reward::Module(module) if account.owned.has(module));
            !is_owned && Some(goal.amount) <= held && goal.degrees < now
        };
        module_goals(self.experiment)
            .iter()
            .filter(is_ahead)
            .map(|goal| goal.amount)
            .fold(0.0, f64::max)
    }

    fn standing(&self, goal: &Goal, account: &Account, wanted: &[Module]) -> Option<Standing> {
        let Reward::Module(module) = goal.reward else { return None };
        let is_earth = self.experiment == Experiment::Earth;
        let needed = match is_earth {
            true => mass_for(goal.amount),
            false => goal.degrees.or(goal.amount_today).unwrap_or(goal.amount),
        };
        let now = self.read(ScreenNumber::Now);
        let litres = goal.degrees.map(|_| goal.amount.max(self.litres_to_keep(account)));
        // The freezer's rate is divided by the litres that it cools.
        let fullness =
            litres.map_or(Some(1.0), |litres| Some(self.read(ScreenNumber::Litres)? / litres));
        let is_short = |now: &f64| if litres.is_some() { *now > needed } else { *now < needed };
        let read_progress = match (now, litres) {
            (Some(now), Some(_)) => f64::from(!is_short(&now) && fullness >= Some(1.0)),
            // Its reading is a mass, and its goal a density.
            _ if is_earth => 0.0,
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
            has_mass: is_earth && now >= Some(needed),
            seconds,
            needed,
            litres,
        })
    }

    /// The module to work towards, among those that the player wants or else all that they lack. It is the first, or
    /// for Water the warmest that the water in the tank is enough for.
    pub fn target(&self) -> Option<&Standing> {
        let held = self.read(ScreenNumber::Litres);
        let rank = |standing: &&Standing| {
            let is_filled = standing.litres.is_some_and(|litres| Some(litres) <= held);
            (!standing.is_wanted, !is_filled, if is_filled { -standing.needed } else { 0.0 })
        };
        let ahead =
            self.modules.iter().filter(|standing| !standing.is_owned && !standing.is_reached());
        ahead.min_by(|a, b| rank(a).partial_cmp(&rank(b)).expect("numbers"))
    }

    /// Those whose goal the player's numbers meet, but that are not ticked off.
    pub fn reached(&self) -> Vec<Module> {
        let reached =
            self.modules.iter().filter(|standing| !standing.is_owned && standing.is_reached());
        reached.map(|standing| standing.module).collect()
    }
}
