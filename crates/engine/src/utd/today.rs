//! What to do next for the player's units: relics to swap, points to spend, and a trait to keep or reroll.

use super::{
    Account, Build, Field, Fight, Outfit, Relic, RelicSearch, Rerolls, Rules, Tag, Trait, change,
};
use crate::Report;

/// A reroll cannot be taken back, so it is not advised for less.
pub(super) const WORTH_REROLLING: f64 = 1.05;
const WORTH_MOVING: f64 = 1.01;

#[derive(Debug, Clone, PartialEq)]
pub struct Task {
    pub unit: String,
    pub step: Step,
    /// The unit's DPS now, and after the step.
    pub dps: [f64; 2],
    /// As the unit's own page gives it.
    pub report: Report,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Step {
    /// All that it is to wear, and the new pieces among those.
    Equip(Box<Build>, Vec<Relic>),
    Points([u32; 3]),
    Reroll,
    Keep(Trait),
}

impl Task {
    /// Such as `+125 DPS (+12.5%)`.
    pub fn gain_text(&self) -> String {
        format!("+{} DPS ({})", super::number(self.gain()), change(self.dps[0], self.dps[1]))
    }

    fn gain(&self) -> f64 {
        self.dps[1] - self.dps[0]
    }
}

impl Rules {
    /// Supports deal no DPS to go by.
    pub fn attackers(&self, account: &Account) -> Vec<Build> {
        self.rated(line_up(account))
    }

    /// The same, of all the player's units.
    pub fn all_attackers(&self, account: &Account) -> Vec<Build> {
        self.rated(account.units.iter().map(|unit| account.equipped(unit)).collect())
    }

    fn rated(&self, mut builds: Vec<Build>) -> Vec<Build> {
        builds.retain(|build| !build.unit.is(Tag::Support) && self.check_build(build).is_ok());
        builds
    }

    /// The names of those that are left out, as their numbers are missing or cannot be right.
    pub fn unrated(&self, account: &Account) -> Vec<String> {
        let is_unrated =
            |build: &Build| !build.unit.is(Tag::Support) && self.check_build(build).is_err();
        line_up(account).into_iter().filter(is_unrated).map(|build| build.unit.name).collect()
    }

    /// One for each attacker, over its own relics and the free ones.
    pub fn relic_searches(&self, account: &Account) -> Vec<RelicSearch> {
        let search = |build: &Build| {
            self.relic_search(build, &Fight::default(), &stock(account, build)).ok()
        };
        self.attackers(account).iter().filter_map(search).collect()
    }

    /// The largest gain first, and all can be done together. `outfits` answer [`Self::relic_searches`].
    pub fn gear_tasks(&self, account: &Account, outfits: &[Outfit]) -> Vec<Task> {
        let (builds, fight) = (self.attackers(account), Fight::default());
        let equip = |(build, outfit): (&Build, &Outfit)| {
            let advice = self.best_relics(build, &fight, &stock(account, build), *outfit).ok()?;
            let best = advice.builds.into_iter().next().filter(|_| advice.is_better)?;
            let new = best
                .relics()
                .iter()
                .filter(|relic| !build.relics().contains(relic))
                .cloned()
                .collect();
            let dps = [advice.report.value("worn-dps")?, advice.report.value("best-dps")?];
            Some(Task {
                unit: build.unit.name.clone(),
                step: Step::Equip(Box::new(best), new),
                dps,
                report: advice.report,
            })
        };
        let points = |build: &Build| {
            let split = self.best_split(build, &fight).ok()?;
            let dps =
                [self.output(build, &fight).ok()?.dps(), split.report.value("best-split-dps")?];
            let task = Task {
                unit: build.unit.name.clone(),
                step: Step::Points(split.points),
                dps,
                report: split.report,
            };
            (dps[1] > dps[0] * WORTH_MOVING).then_some(task)
        };
        let mut tasks = Vec::from_iter(
            builds.iter().zip(outfits).filter_map(equip).chain(builds.iter().filter_map(points)),
        );
        tasks.sort_by(|a, b| b.gain().total_cmp(&a.gain()));
        // A free relic goes to the unit that gains most. The others are advised again once it is taken.
        let mut taken = Vec::new();
        tasks.retain(|task| match &task.step {
            Step::Equip(_, new) if new.iter().any(|relic| taken.contains(relic)) => false,
            Step::Equip(_, new) => {
                taken.extend(new.iter().cloned());
                true
            }
            _ => true,
        });
        tasks
    }

    /// The one unit that the rerolls in hand do most for, or else the strongest unit's trait to keep.
    pub fn trait_task(&self, account: &Account, rerolls: &Rerolls) -> Option<Task> {
        let task = |build: &Build| {
            let report = self.reroll_advice(build, &Fight::default(), rerolls).ok()?;
            let dps = [report.value("keep-dps")?, report.value("reroll-dps")?];
            let step = match build.unit.traits.first() {
                Some(held) if dps[1] < dps[0] * WORTH_REROLLING => Step::Keep(*held),
                _ => Step::Reroll,
            };
            Some(Task { unit: build.unit.name.clone(), step, dps, report })
        };
        let worth = |task: &Task| match task.step {
            Step::Reroll => (true, task.gain()),
            _ => (false, task.dps[0]),
        };
        let tasks = Vec::from_iter(self.attackers(account).iter().filter_map(task));
        tasks.into_iter().reduce(|best, task| if worth(&task) > worth(&best) { task } else { best })
    }
}

/// The team, or else as many units as would fill one.
fn line_up(account: &Account) -> Vec<Build> {
    match account.team() {
        team if team.is_empty() => account
            .units
            .iter()
            .take(Account::TEAM_SIZE)
            .map(|unit| account.equipped(unit))
            .collect(),
        team => team,
    }
}

fn stock(account: &Account, build: &Build) -> Vec<Relic> {
    account.stock(&|name| name == build.unit.name)
}

impl Account {
    /// For a first visit: the example that `name` starts from, with the trait that the player has on it. Its
    /// points are left unspent, as the player has not said where theirs are.
    pub fn add_example(
        &mut self,
        name: &str,
        held: Option<Trait>,
    ) -> Result<(), super::AccountError> {
        let mut build = self.unit_or_start(name, None)?;
        build.unit.traits = Vec::from_iter(held);
        Field::POINTS.into_iter().for_each(|field| build.unit.enter(field, None));
        self.add_unit(build)
    }

    /// Takes in a step that was made in the game. A trait that comes of a reroll is entered by hand.
    pub fn mark_done(&mut self, task: &Task) -> Result<(), super::AccountError> {
        match &task.step {
            Step::Equip(build, _) => self.equip(std::slice::from_ref(build)),
            Step::Points(points) => self.edit_unit(&task.unit, None, |build| {
                for (field, points) in Field::POINTS.into_iter().zip(points) {
                    build.unit.enter(field, Some(f64::from(*points)));
                }
            }),
            Step::Reroll | Step::Keep(_) => Ok(()),
        }
    }
}
