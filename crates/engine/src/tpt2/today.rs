//! What to do next, from all that the player has entered.

use super::{
    Account, Module, Region, Rules, Tpt2Error, Unlock,
    farming::{Farming, FarmingRoute, Obstacle, Reach, RouteLeg, Stop},
    lab::Prospect,
    military,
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
    Experiment(Prospect),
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
    /// Whether they are the cheapest way to the next military tier.
    pub is_for_military: bool,
    /// From the levels entered. `None` if the tier's prices are unknown.
    pub cost: Option<f64>,
    /// On the wait, and on what else the military tier takes.
    pub notes: Vec<String>,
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
        let open = self.prospects().into_iter().find(|prospect| prospect.is_open == Some(true));
        tasks.extend(open.map(Task::Experiment));
        tasks.extend(self.next_construction().map(Task::Build));
        tasks.extend(blanks.into_iter().filter(|(_, is)| *is).map(|(blank, _)| Task::Ask(blank)));
        Ok(tasks)
    }

    /// What the next military tier takes, if that is entered. Otherwise the open blueprint's come first, as they
    /// are the ones in use.
    fn next_to_max(&self, rules: &Rules) -> Option<Max> {
        let tier = self.maxed.tier()?;
        let max = |modules: Vec<Module>, blueprint, is_for_military| {
            let owned = modules.into_iter().filter(|module| self.owned.has(*module));
            let mut left = owned
                .map(|module| self.left_to_max(&rules.prices, module).ok())
                .collect::<Option<Vec<_>>>()?;
            left.retain(|left| left.level < left.levels.cap);
            let modules = Vec::from_iter(left.iter().map(|left| left.levels.module));
            let is_priced = rules.prices.levelling(&modules, tier, self.high_tiers).is_ok();
            let cost = is_priced.then(|| left.iter().map(|left| left.cost).sum());
            let seconds = cost.and_then(|cost| self.seconds_to_pay(cost).ok()?);
            let notes = Vec::from_iter(seconds.map(|seconds| military::wait(seconds, false)));
            (!modules.is_empty()).then_some(Max {
                modules,
                blueprint,
                tier,
                is_for_military,
                cost,
                notes,
            })
        };
        if let Some(needed) = self.modules_needed() {
            let plan = self.military_plan(&rules.prices, needed).ok()?;
            let mut max =
                max(plan.to_max.iter().map(|left| left.levels.module).collect(), None, true)?;
            max.notes.extend(
                (plan.short_of > 0).then(|| format!("You must also find {} more.", plan.short_of)),
            );
            return Some(max);
        }
        let in_use = self
            .open_blueprint()
            .and_then(|open| max(open.modules(), Some(open.plain_name()), false));
        in_use.or_else(|| max(self.visible(|_| true), None, false))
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
