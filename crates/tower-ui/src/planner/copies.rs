//! The copies that the goals lack, and their exact odds by date.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    amount::{counted, grouped, percent},
    odds::Distribution,
    tower::{Daily, DailyIncome, GoalPlan, Outlook, Plan, Pool, Purse, Rules, WaitSubject},
};
use towerwright_kit::{Answer, Chart, Figure, date_in, figure, month_in};

use crate::short;

pub struct Copies {
    pub rules: Arc<Rules>,
    pub plan: Arc<Plan>,
    pub pool: Pool,
    pub outlook: Outlook,
    pub purse: Purse,
    pub income: DailyIncome,
}

/// The draws until somebody's copies are there.
struct Curve<'a> {
    name: String,
    subject: WaitSubject,
    draws: &'a Distribution,
}

impl Copies {
    /// `odds` holds one distribution for each of the outlook's waits, or what to show until it does.
    pub fn view(self, odds: Result<Arc<Vec<Distribution>>, AnyView>) -> AnyView {
        let (odds, pending) = match odds {
            Ok(odds) => (odds, None),
            Err(pending) => (Arc::default(), Some(pending)),
        };
        let curves = self.curves(&odds);
        let slowest = curves.first();
        let answer = pending.map_or_else(
            || Answer::new(slowest.map(|curve| self.when(curve)).unwrap_or_default()),
            Answer::pending,
        );
        let mut caveats = self.outlook.caveats.clone();
        let mut working: Vec<String> =
            self.plan.goals.iter().map(|goal| goal.working.clone()).collect();
        working.push(
            "No plan needs fewer copies, or with those copies fewer rares. Other natural epics, and \
             equipped or protected modules, are never fodder."
                .to_owned(),
        );
        if !self.outlook.waits.is_empty() {
            caveats.extend(self.income.caveats(&[Daily::Gems]));
            working.extend(self.outlook.working.iter().cloned());
            working.extend(self.knows_gems().then(|| self.purse.working()));
        }
        let context = slowest
            .into_iter()
            .flat_map(|curve| self.context(curve))
            .chain(self.if_featured(&odds));
        let none = if self.knows_gems() { "never" } else { "not known" };
        let date = |curve: &Curve, level| self.day(curve, level).map_or(none.to_owned(), date_in);
        let dates = curves
            .iter()
            .filter(|_| curves.len() > 1)
            .map(|curve| [curve.name.clone(), date(curve, 0.5), date(curve, 0.9)]);
        answer
            .notes(context)
            .figures(self.figures(slowest))
            .charts(self.chart(&curves))
            .table(
                "When each goal has its copies",
                ["Copies for", "Typically", "If unlucky"],
                dates,
            )
            .explained(working, caveats)
            .view()
    }

    /// The slowest first, and then in the order of the goals.
    fn curves<'a>(&self, odds: &'a [Distribution]) -> Vec<Curve<'a>> {
        let all_are_epics = self.plan.goals.iter().all(|plan| plan.goal.module.is_natural_epic());
        let curve = |(subject, draws): (&WaitSubject, &'a Distribution)| {
            let name = match *subject {
                WaitSubject::Goal(index) => name(&self.plan.goals[index]),
                WaitSubject::AllEpics => {
                    if all_are_epics { "All goals" } else { "All epic goals" }.to_owned()
                }
                _ => return None,
            };
            Some(Curve { name, subject: *subject, draws })
        };
        let mut curves: Vec<Curve> =
            self.outlook.subjects.iter().zip(odds).filter_map(curve).collect();
        let slowest =
            (0..curves.len()).rev().max_by_key(|index| curves[*index].draws.percentile(0.5));
        if let Some(slowest) = slowest {
            curves[..=slowest].rotate_right(1);
        }
        curves
    }

    fn knows_gems(&self) -> bool {
        self.income.get(Daily::Gems).is_some()
    }

    /// For beside the plan's date: what that leaves out or assumes, and the price while there is no income.
    pub fn notes(&self, odds: Option<&[Distribution]>) -> Vec<String> {
        let curves = self.curves(odds.unwrap_or_default());
        let price = curves.first().filter(|_| !self.knows_gems()).map(|slowest| {
            let gems = self.rules.gems_for(slowest.draws.percentile(0.5) as f64);
            format!("The copies typically take {} gems.", short(gems))
        });
        let assumption = self.income.assumption(&self.plan.incomes_needed());
        [price, self.plan.stones_left_out(), assumption].into_iter().flatten().collect()
    }

    fn day(&self, curve: &Curve, level: f64) -> Option<u64> {
        self.purse.day_of(curve.draws.percentile(level))
    }

    fn when(&self, curve: &Curve) -> String {
        let goal = match curve.subject {
            WaitSubject::Goal(_) => curve.name.clone(),
            _ => curve.name.to_ascii_lowercase(),
        };
        let copies = format!("the copies for {goal}");
        let aim = if self.beyond_copies(curve).is_empty() { &goal } else { &copies };
        let today = percent(curve.draws.at_most(self.purse.draws_by(0)));
        let days = |days| counted(days, "day", "days");
        match (self.day(curve, 0.5), self.day(curve, 0.9)) {
            (Some(0), Some(0) | None) => {
                format!("You can draw {copies} *today*, with a chance of *{today}*.")
            }
            (Some(0), Some(p90)) => {
                format!("You typically have {aim} *today*, or in *{}* if unlucky.", days(p90))
            }
            (Some(p50), Some(p90)) => format!(
                "You typically have {aim} in *{}*, or *{}* if unlucky.",
                days(p50),
                grouped(p90)
            ),
            _ if !self.knows_gems() => format!(
                "You typically have {aim} for *{} gems* in all. For a date, *enter your gems a day*.",
                short(self.rules.gems_for(curve.draws.percentile(0.5) as f64))
            ),
            _ => format!("With no gems a day, your chance of {aim} *stays at {today}*."),
        }
    }

    /// The headline of a plan that has nothing to wait for.
    pub fn without_waiting(&self, notes: Vec<String>) -> Answer {
        let plan = &self.plan;
        let merges =
            plan.goals.iter().flat_map(|goal| &goal.steps).flat_map(|step| step.merges()).count();
        let (lead, point, rest) = match (plan.lacking(), merges, plan.level_cost().shards) {
            (Some(lacking), ..) => ("You have every copy, and still lack ", lacking, "."),
            (None, 0, 0) => ("You are ", "there already".to_owned(), ". Aim higher?"),
            (None, 0, shards) => (
                "Only levels are left, and you can pay for them: ",
                counted(shards, "shard", "shards"),
                ".",
            ),
            (None, merges, _) => {
                ("Everything is in stock: ", counted(merges as u64, "merge", "merges"), " to go.")
            }
        };
        Answer::new(format!("{lead}*{point}*{rest}")).notes(notes)
    }

    /// The dates count copies alone, so say what else could hold the player back.
    fn context(&self, slowest: &Curve) -> Vec<String> {
        let Some(day) = self.day(slowest, 0.9).filter(|day| *day > 0) else { return Vec::new() };
        let mut context = self.beyond_copies(slowest);
        if context.is_empty() && self.plan.missing_rares() > 0 {
            context.push("Copies hold you back, not fodder.".to_owned());
        }
        if let Some(days) = self.pool.days().filter(|days| day > u64::from(*days)) {
            context.push(format!(
                "These dates assume that the banner stays, and it runs for only {days} days."
            ));
        }
        context
    }

    fn beyond_copies(&self, slowest: &Curve) -> Vec<String> {
        self.plan.beyond_copies(&self.pool, slowest.draws.percentile(0.5))
    }

    fn if_featured(&self, odds: &[Distribution]) -> Option<String> {
        self.outlook.subjects.iter().zip(odds).find_map(|(subject, draws)| {
            let WaitSubject::IfFeatured(epic, copies) = *subject else { return None };
            let gems = grouped(self.rules.gems_for(draws.percentile(0.5) as f64));
            let copies = counted(copies, "copy", "copies");
            Some(format!(
                "On its featured banner, {copies} of {epic} would take about {gems} gems."
            ))
        })
    }

    fn figures(&self, slowest: Option<&Curve>) -> Vec<Figure> {
        let count =
            |name, label, count: u64| figure(name, label, count.to_string(), grouped(count));
        let mut figures = vec![
            count("missing-copies", "Copies missing", self.plan.missing_copies().into()),
            count("missing-rares", "Rares missing", self.plan.missing_rares().into()),
        ];
        if let Some(curve) = slowest {
            let draws = curve.draws.percentile(0.5);
            let gems = self.rules.gems_for(draws as f64);
            figures.push(count("p50-draws", "Draws, typically", draws));
            figures.push(figure("p50-gems", "Gems, typically", gems.to_string(), short(gems)));
            for (name, label, level) in
                [("p50-days", "Typically by", 0.5), ("p90-days", "If unlucky, by", 0.9)]
            {
                figures.extend(
                    self.day(curve, level)
                        .map(|day| figure(name, label, day.to_string(), date_in(day))),
                );
            }
        }
        if self.plan.goals.iter().any(|plan| plan.goal.level.is_some()) {
            let cost = self.plan.level_cost();
            figures.push(figure(
                "shards",
                "Shards for levels",
                cost.shards.to_string(),
                short(cost.shards as f64),
            ));
            figures.push(figure(
                "coins",
                "Coins for levels",
                cost.coins.to_string(),
                short(cost.coins as f64),
            ));
        }
        figures
    }

    fn chart(&self, curves: &[Curve]) -> Option<Chart> {
        let slowest = curves.first()?;
        let last = self.day(slowest, 0.99).filter(|day| *day > 0)?;
        let in_full = |day| format!("{} (day {})", date_in(day), grouped(day));
        let title = "Chance of having the copies, by date";
        let mut chart = Chart::new(title, "Date", 0..=last, &|day| month_in(day, last), &in_full);
        let chance = |curve: &Curve, day| curve.draws.at_most(self.purse.draws_by(day));
        for curve in curves {
            chart = chart.line(&curve.name, &|day| chance(curve, day));
        }
        for level in [0.5, 0.9] {
            if let Some(day) = self.day(slowest, level).filter(|day| *day > 0) {
                chart = chart.mark(
                    day,
                    chance(slowest, day),
                    format!("{}: day {}", percent(level), grouped(day)),
                );
            }
        }
        Some(chart)
    }
}

pub fn name(plan: &GoalPlan) -> String {
    format!("{} {}", plan.goal.rarity, plan.goal.module)
}
