//! What to do next, from all that the player has entered.

use super::{
    Account, Experiment, Module, Region, Rules, Tpt2Error, Unlock,
    farming::{Farming, FarmingRoute, Obstacle, Reach, RouteLeg, Stop},
    lab::{Goal, Reward},
    town::{Building, Construction, Order, Purchase},
};
use crate::{Caveat, Named};

const FARMS: usize = 2;

#[derive(Debug, Clone, PartialEq)]
pub enum Task {
    Farm(Box<Farm>),
    Max(Max),
    /// The wave goal that is nearest past the player's furthest wave.
    Push {
        region: Region,
        wave: u64,
        module: Module,
    },
    Experiment {
        experiment: Experiment,
        module: Module,
        goal: Goal,
    },
    Build(Build),
    Ask(Blank),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Farm {
    pub leg: RouteLeg,
    /// The name of the open blueprint, if these are modules that it lacks.
    pub blueprint: Option<String>,
}

/// Owned modules to level to their caps.
#[derive(Debug, Clone, PartialEq)]
pub struct Max {
    pub modules: Vec<Module>,
    /// The name of the open blueprint, if they are its.
    pub blueprint: Option<String>,
    pub tier: u16,
    /// From level 0, as levels short of the cap are not entered. `None` if the tier's prices are unknown.
    pub cost: Option<f64>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Build {
    pub building: Building,
    pub tier: u8,
    pub purchase: Purchase,
    /// Whether it is the next on the player's list. Otherwise it is the cheapest.
    pub is_listed: bool,
    pub caveats: Vec<Caveat>,
}

/// What some advice waits for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Blank {
    Regions,
    Pace,
    ModuleTier,
    Tiers,
}

impl Account {
    /// Modules come first, the quickest to get ahead of the rest.
    pub fn tasks(&self, rules: &Rules) -> Result<Vec<Task>, Tpt2Error> {
        let farming = Farming::new(&rules.drops, &self.farmer, &self.town)?;
        let route = farming.route(&self.missing(&self.visible(|_| true)));
        let for_blueprint = self.open_blueprint().and_then(|blueprint| {
            let leg = farming.route(&self.missing(&blueprint.modules())).legs.into_iter().next()?;
            Some(Farm { leg, blueprint: Some(blueprint.plain_name()) })
        });
        let taken = for_blueprint.as_ref().map(|farm| farm.leg.region);
        let others = route.legs.iter().filter(|leg| Some(leg.region) != taken);
        let others = others.map(|leg| Farm { leg: leg.clone(), blueprint: None });
        let farms = for_blueprint.into_iter().chain(others).take(FARMS);
        let mut tasks = Vec::from_iter(farms.map(|farm| Task::Farm(Box::new(farm))));
        let (pace, has_farms) = (&self.farmer.pace, !tasks.is_empty());
        let blanks = [
            (Blank::Regions, self.farmer.reach.is_empty()),
            (Blank::Pace, has_farms && pace.seconds_per_wave.is_none() && pace.timed.is_empty()),
            (Blank::ModuleTier, self.maxed.tier().is_none()),
            (Blank::Tiers, self.town.tier(Building::Laboratory).is_none()),
        ];
        tasks.extend(self.next_wave_goal(&route));
        tasks.extend(self.next_to_max(rules).map(Task::Max));
        tasks.extend(self.next_experiment().map(|(experiment, module, goal)| Task::Experiment {
            experiment,
            module,
            goal,
        }));
        tasks.extend(self.next_construction().map(Task::Build));
        tasks.extend(blanks.into_iter().filter(|(_, is)| *is).map(|(blank, _)| Task::Ask(blank)));
        Ok(tasks)
    }

    /// The open blueprint's come first, as they are the ones in use.
    fn next_to_max(&self, rules: &Rules) -> Option<Max> {
        let tier = self.maxed.tier()?;
        let max = |mut modules: Vec<Module>, blueprint| {
            modules.retain(|module| self.owned.has(*module) && !self.maxed.has(*module));
            let levelling = rules.prices.levelling(&modules, tier, self.high_tiers);
            let cost = levelling.and_then(|levelling| levelling.cost(0, levelling.cap())).ok();
            (!modules.is_empty()).then_some(Max { modules, blueprint, tier, cost })
        };
        let in_use =
            self.open_blueprint().and_then(|open| max(open.modules(), Some(open.plain_name())));
        in_use.or_else(|| max(self.visible(|_| true), None))
    }

    fn next_wave_goal(&self, route: &FarmingRoute) -> Option<Task> {
        let goals = route.left_out.iter().filter_map(|&(module, obstacle)| match obstacle {
            Obstacle::NeedsWave(region, wave) if module.unlock().chance().is_none() => {
                let stretch = wave as f64 / self.farmer.reach.get(&region)?.furthest.count as f64;
                Some((stretch, Task::Push { region, wave, module }))
            }
            _ => None,
        });
        goals.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, task)| task)
    }

    /// Among those that the laboratory has opened or the player has begun: the goal that they are nearest, or
    /// else the earliest.
    pub fn next_experiment(&self) -> Option<(Experiment, Module, Goal)> {
        let built = self.town.tier(Building::Laboratory);
        let is_open = |experiment: &&Experiment| {
            let is_begun = self.laboratory.experiments.contains_key(experiment);
            built.map_or(is_begun, |built| built >= experiment.tier())
        };
        let next = |&experiment: &Experiment| {
            let goals = self.experiment_or_new(experiment).goals().into_iter().enumerate();
            goals.into_iter().find_map(|(rank, mut goal)| match goal.reward {
                Reward::Module(module) if !self.owned.has(module) && !goal.is_met() => {
                    let is_begun = self.laboratory.experiments.contains_key(&experiment);
                    if !is_begun || goal.today.is_some() {
                        goal.progress = 0.0;
                    }
                    Some((goal.progress, rank, (experiment, module, goal)))
                }
                _ => None,
            })
        };
        let all = Experiment::all().iter().filter(is_open).filter_map(next);
        all.min_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1))).map(|(.., next)| next)
    }

    fn next_construction(&self) -> Option<Build> {
        let build = |order: Order, is_listed| {
            // A list may still start from a tier that has been built since.
            let from = order.start(&self.town).max(self.town.tier(order.building).unwrap_or(0));
            let next = Order { from: Some(from), to: from + 1, ..order };
            let plan = Construction::plan(&[next], None, &self.town, &self.ledger).ok();
            let bill = plan.filter(|_| from < order.to)?.bill;
            let purchase = bill.purchases.into_iter().next()?;
            Some(Build {
                building: order.building,
                tier: next.to,
                purchase,
                is_listed,
                caveats: bill.caveats,
            })
        };
        let entered =
            Building::all().iter().filter(|building| self.town.tier(**building).is_some());
        let nexts = entered.filter_map(|building| build(Order::next(*building, &self.town), false));
        let priced = nexts.filter_map(|build| Some((build.purchase.price?, build)));
        let cheapest = || priced.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, build)| build);
        self.ledger.orders.iter().find_map(|order| build(*order, true)).or_else(cheapest)
    }

    /// For a first visit. Regions before the furthest are taken to be as far within reach, and the wave goals
    /// on the way to be met.
    pub fn reach_up_to(&mut self, furthest: Region, reach: Reach) {
        for region in Region::all().iter().filter(|region| **region <= furthest) {
            self.farmer.reach.entry(*region).or_insert(reach);
        }
        let met = Module::matching(|module| match module.unlock() {
            Unlock::Wave { region, wave } => {
                region <= furthest && Stop::wave(wave.into()) <= reach.furthest
            }
            _ => false,
        });
        self.owned.set(&met, true);
    }

    /// In place of any order for that building, which is done with by then.
    pub fn list_next_tier(&mut self, building: Building) {
        self.ledger.orders.retain(|order| order.building != building);
        self.ledger.orders.push(Order::next(building, &self.town));
    }

    /// Notes that a wave was reached, and its goal's module won.
    pub fn reach_wave(&mut self, region: Region, wave: u64, module: Module) {
        let reach = self.farmer.reach.entry(region).or_default();
        reach.furthest = reach.furthest.max(Stop::wave(wave));
        self.owned.set(&[module], true);
    }
}
