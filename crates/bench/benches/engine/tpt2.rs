//! The Perfect Tower II's modules and laboratory.

use towerwright_engine::{
    Job, Named,
    tpt2::{
        self,
        farming::{Difficulty, DropRules, Farmer, Farming, Reach, Stop},
        lab::{Action, Role, Saved, Simulation},
    },
};

use crate::measure;

fn blueprints() {
    use towerwright_engine::{
        Named,
        tpt2::{
            Module,
            blueprint::{self, Blueprint, Contract},
        },
    };

    let modules: Vec<_> = Module::all().iter().copied().step_by(7).take(51).collect();
    let full = Blueprint::new("Full", &modules);
    let string = blueprint::write(std::slice::from_ref(&full));
    measure("blueprint-read", || blueprint::read(&string).expect("our own").blueprints.len());
    for (name, skipped) in [("blueprint-10-contracts", 1), ("blueprint-conflict", 0)] {
        let (contracts, allowed) = (&Contract::all()[skipped..], Module::all());
        let wish =
            blueprint::Requirements { contracts, capacity: 51, allowed, ..Default::default() };
        measure(name, || {
            format!("{:?}", blueprint::complete(&full, &wish).map(|done| done.changes()))
        });
    }
}

/// Every module wanted and every region open. The second pace has the latest best wave, which is the
/// longest search.
fn routes() {
    let reach = Reach { difficulty: Difficulty::Insane, furthest: Stop::wave(100_000_000_000) };
    let mut farmer = Farmer::default();
    farmer.reach.extend(tpt2::Region::all().iter().map(|region| (*region, reach)));
    for (name, per_wave, per_restart) in
        [("route-all", 2.0, 10.0), ("route-all-worst-pace", 0.001, 600.0)]
    {
        farmer.pace.seconds_per_wave = Some(per_wave);
        farmer.pace.seconds_per_restart = Some(per_restart);
        let town = tpt2::town::Town::default();
        let farming =
            Farming::new(DropRules::published(), &farmer, &town).expect("within the limits");
        measure(name, || {
            let route = farming.route(tpt2::Module::all());
            let time = route.time.expect("some legs");
            format!(
                "{} legs, mean {:.0} s, p90 {:.0} s ± {:.0}",
                route.legs.len(),
                time.mean(),
                time.percentile(0.9),
                time.error()
            )
        });
    }
}

/// Each experiment with three levels of everything, its examples taken as entered, and set going.
fn laboratory() {
    for &experiment in tpt2::Experiment::all() {
        let mut simulation =
            Simulation::open(experiment, &Saved::new(), &[]).expect("a new experiment");
        for field in Simulation::fields(experiment) {
            let text = if field.role == Role::Upgrade {
                "3".to_owned()
            } else {
                simulation.text(field.key)
            };
            let _ = simulation.enter(field.key, Some(&text));
        }
        for action in [Action::UseToolEverywhere, Action::WaterAll, Action::Launch, Action::Greedy]
        {
            let _ = simulation.act(action);
        }
        measure(&format!("lab-year-{}", experiment.slug()), || {
            let mut later = simulation.clone();
            later.advance(365.0 * 86_400.0).expect("a year");
            later.headline()
        });
        measure(&format!("lab-advice-{}", experiment.slug()), || {
            let lines = simulation.advice(&[]).map_or(0, |advice| advice.lines.len());
            format!("{lines} lines and {} analysis", simulation.analysis().iter().len())
        });
    }
}

/// One worker's search, from a recreated board. A goal is timed to the first board that reaches it.
fn universal() {
    use towerwright_engine::{
        Progress,
        tpt2::lab::universal::{Aim, Search},
    };

    let open = |tiles, steps| {
        let mut simulation =
            Simulation::open(tpt2::Experiment::Universal, &Saved::new(), &[]).expect("new");
        simulation.act(Action::Recreate).expect("it is free");
        simulation.enter("tiles", Some(tiles)).expect("a tile set");
        simulation.enter("steps", Some(steps)).expect("a step limit");
        simulation
    };
    for (name, tiles, steps, target) in [
        ("universal-2021", "2021", "", "527 in 60 s"),
        ("universal-2022", "2022", "", "547"),
        ("universal-100-steps", "2021", "100", "81"),
    ] {
        let search = Search::for_gravity(&open(tiles, steps), Aim::Highest, 2.0).expect("2 s");
        measure(name, || format!("{} hits (target {target})", search.start().finish().hits));
    }
    for (name, steps, id) in [
        ("universal-goal", "", "barrier.temporal"),
        ("universal-goal-100-steps", "100", "crit.emergency"),
    ] {
        let module = id.parse().expect("a module");
        let search = Search::for_goal(&open("2021", steps), module, 2.0).expect("within reach");
        measure(name, || {
            let mut job = search.start();
            while job.estimate().is_some_and(|found| found.reaches_goal == Some(false))
                && matches!(job.advance(), Progress::Working(_))
            {}
            format!("{} hits", job.estimate().expect("it always has one").hits)
        });
    }
}

fn exotic() {
    for rule in ["all", "later"] {
        let mut simulation =
            Simulation::open(tpt2::Experiment::Exotic, &Saved::new(), &[]).expect("a new one");
        simulation.enter("boost-rule", Some(rule)).expect("a rule");
        simulation.enter("budget", Some("10000")).expect("a budget");
        let budget = tpt2::lab::exotic::Budget::of(&simulation).expect("enough");
        measure(&format!("exotic-10000-{rule}"), || budget.start().finish().headline());
    }
}

pub fn all() {
    blueprints();
    routes();
    laboratory();
    universal();
    exotic();
}
