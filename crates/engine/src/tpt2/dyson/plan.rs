//! The quickest way to the next ring, in steps that a player can follow.

use super::{DysonError, RULES, Sphere, SphereStats, Upgrade, search, stats::EXAMPLE_CARGO};
use crate::{
    Caveat, Named,
    amount::{counted, duration},
    caveat::applicable,
    text::listed,
    tpt2::{costs::BUDGET, suffixes, town::Town},
};

#[derive(Debug, Clone, PartialEq)]
pub struct RingPlan {
    /// The sphere as the ring starts to form.
    pub after: Sphere,
    pub builds: u64,
    pub launches: u64,
    pub drones: u64,
    /// When to launch first. Each later launch follows as the cooldown ends.
    pub first_launch_seconds: f64,
    pub ring_seconds: f64,
    /// Until the ring is formed.
    pub seconds: f64,
    /// If it were started now.
    pub seconds_now: f64,
    pub cost: f64,
    pub steps: Vec<String>,
    pub lines: Vec<String>,
    pub caveats: Vec<Caveat>,
}

const ONE_SOURCE: Caveat = Caveat {
    label: "single-source",
    detail: "The sphere's figures are the wiki's, from 2022. Its upgrades are taken to cost power plant \
             resources, as its builds do.",
};
const EXAMPLE: Caveat = Caveat {
    label: "example launch size",
    detail: "What a launch carries without Rocket Cargo is unpublished. Until you enter it, this plan \
             is only an example.",
};
const OVERLAP: Caveat = Caveat {
    label: "no waiting assumed",
    detail: "Building is taken to go on during a launch's cooldown, and a ring to start during the last \
             one. Nothing is under way at the start, and you click as soon as you can.",
};
const ELEVATOR: Caveat = Caveat {
    label: "elevator: assumed",
    detail: "The Space Elevator is taken to shorten the time that the ring's formula gives, but not below \
             its floor.",
};

const NO_ELEVATOR: Caveat = Caveat {
    label: "no Space Elevator at your military tier",
    detail: "The plan buys no Space Elevator. If it is for sale in your game, raise the military tier.",
};

/// A plan that saves less than this share of the wait is not worth its price.
const WORTH_IT: f64 = 0.01;

impl Sphere {
    /// The quickest plan, unless spending nothing is all but as quick. The plan that was passed over comes second.
    pub fn advised_plan(
        &self,
        town: &Town,
        budget: f64,
    ) -> Result<(RingPlan, Option<RingPlan>), DysonError> {
        let (quickest, free) = (self.plan(town, budget)?, self.plan(town, 0.0)?);
        let is_wasteful = quickest.cost > 0.0 && quickest.seconds > free.seconds * (1.0 - WORTH_IT);
        Ok(if is_wasteful { (free, Some(quickest)) } else { (quickest, None) })
    }

    /// Of all plans that buy their upgrades first and spend at most `budget`, the quickest to the second.
    /// Of those as quick, it is the cheapest.
    pub fn plan(&self, town: &Town, budget: f64) -> Result<RingPlan, DysonError> {
        let now = self.stats()?;
        let has_elevator = town.military_tier >= RULES.elevator_tier;
        let (purchase, drones) = search::quickest(self, BUDGET.check(budget)?, has_elevator);
        let stats = purchase.stats;
        let (builds, launches) = (stats.builds(drones), stats.launches(drones));
        let owned = self.in_space + self.on_ground + builds * stats.build_drones;
        let in_space = self.in_space + drones;
        let on_ground = owned.min(RULES.most_drones) - in_space;
        let (launched, ring_seconds) =
            (stats.launch_seconds(drones), stats.ring_seconds(in_space as f64));
        let cooldowns = launches.saturating_sub(1) as f64 * stats.cooldown_seconds;
        let caveats = [
            (self.first_cargo.is_none(), EXAMPLE),
            (true, ONE_SOURCE),
            (drones > 0, OVERLAP),
            (!has_elevator, NO_ELEVATOR),
            (purchase.levels[Upgrade::SpaceElevator as usize] > 0, ELEVATOR),
        ];
        let mut plan = RingPlan {
            after: Self { in_space, on_ground, levels: purchase.levels, ..*self },
            builds,
            launches,
            drones,
            first_launch_seconds: (launched - cooldowns).max(0.0),
            ring_seconds,
            seconds: launched + ring_seconds,
            seconds_now: now.ring_seconds(self.in_space as f64),
            cost: purchase.cost(drones),
            steps: Vec::new(),
            lines: self.explanation(&stats, has_elevator),
            caveats: applicable(caveats),
        };
        plan.steps = self.steps(&plan, &stats, purchase.price);
        Ok(plan)
    }

    fn steps(&self, plan: &RingPlan, stats: &SphereStats, price: f64) -> Vec<String> {
        let bought = |upgrade: &Upgrade| {
            let level = plan.after.levels[*upgrade as usize];
            (level > self.levels[*upgrade as usize]).then(|| format!("{upgrade} to level {level}"))
        };
        let bought: Vec<String> = Upgrade::all().iter().filter_map(bought).collect();
        let buy = || format!("Raise {}, for {}.", listed(&bought), suffixes().short(price));
        let build = || {
            let (each, cost) = (drones(stats.build_drones), plan.builds as f64 * stats.build_price);
            format!(
                "Run {} of {each} without a pause, for {}.",
                counted(plan.builds, "build", "builds"),
                suffixes().short(cost)
            )
        };
        let launch = || {
            let first = match plan.first_launch_seconds {
                ..0.5 => "at once".to_owned(),
                seconds => format!("after {}", duration(seconds)),
            };
            match plan.launches {
                1 => format!("Launch {} {first}.", drones(plan.drones)),
                count => format!(
                    "Launch {} in {}: the first {first}, then one every {}.",
                    drones(plan.drones),
                    counted(count, "launch", "launches"),
                    duration(stats.cooldown_seconds)
                ),
            }
        };
        let (in_space, takes) = (drones(plan.after.in_space), duration(plan.ring_seconds));
        let steps = [
            (!bought.is_empty()).then(buy),
            (plan.builds > 0).then(build),
            (plan.launches > 0).then(launch),
            Some(format!("Form the ring with {in_space} in space, which takes {takes}.")),
        ];
        steps.into_iter().flatten().collect()
    }

    fn explanation(&self, stats: &SphereStats, has_elevator: bool) -> Vec<String> {
        let short = |number| suffixes().short(number);
        let mut lines = vec![
            format!(
                "Ring {} takes {}^(1 − drones ÷ {}) seconds, ×{} for each level of the Space Elevator, \
                 and at least {}.",
                self.rings + 1,
                short(RULES.ring_seconds.at(self.rings)),
                short(stats.ring_drones),
                RULES.ring_share.factor,
                duration(RULES.ring_least_seconds)
            ),
            format!(
                "At the plan's levels, a build makes {} in {} for {}. A launch carries up to {}, and \
                 cools down for {}.",
                drones(stats.build_drones),
                duration(stats.build_seconds),
                short(stats.build_price),
                drones(stats.launch_drones),
                duration(stats.cooldown_seconds)
            ),
            "No plan that buys its upgrades first is a second quicker within the budget, and none as \
             quick is cheaper. Income on the way is not counted."
                .to_owned(),
        ];
        let example =
            || format!("The example is {} a launch without Rocket Cargo.", drones(EXAMPLE_CARGO));
        lines.extend(self.first_cargo.is_none().then(example));
        let locked = || {
            format!("The Space Elevator is for sale from military tier {}.", RULES.elevator_tier)
        };
        lines.extend((!has_elevator).then(locked));
        lines
    }
}

fn drones(count: u64) -> String {
    format!("{} drone{}", suffixes().short(count as f64), if count == 1 { "" } else { "s" })
}
