//! A record changes only when it is beaten or edited itself.

use towerwright_engine::tpt2::{
    Account,
    Experiment::{self, *},
    lab::{LabError, Reward, Role, Saved, Simulation, water},
};

use super::open;

fn reloaded(sim: &Simulation) -> Simulation {
    let mut account = Account::default();
    account.set_experiment(sim);
    account.experiment(sim.experiment()).unwrap()
}

fn goals_met(sim: &Simulation) -> usize {
    sim.goals()
        .iter()
        .filter(|goal| matches!(goal.reward, Reward::Module(_)) && goal.is_met())
        .count()
}

/// Each with a start, a field that sets its score, and a high and a low value for that.
const CASES: [(Experiment, &str, &str, &str, &str); 12] = [
    (Neutral, "", "size", "1e9", "20"),
    (Fire, "", "temperature", "5000", "100"),
    (Nature, "harvested=1", "notebook", "", ""),
    (Electricity, "coil-2=20 coil-3=20", "coil-1", "20", "1"),
    (Earth, "mass=1e9", "density", "1e6", "20"),
    (Light, "", "fragments", "1e9", "1"),
    (Water, "degrees=-200", "litres", "1e6", "1"),
    (Air, "", "pressure", "1e9", "200000"),
    (Darkness, "", "particles", "500", "1"),
    (Universal, "best=2 lowest=-2", "effectiveness", "20", "0"),
    (Gems, "", "stacks", "100", "0"),
    (Exotic, "", "fabrics", "1000", "0"),
];

#[test]
fn every_record_outlasts_a_lower_entry_a_reload_and_a_fresh_start() {
    for (experiment, start, key, high, low) in CASES {
        let mut sim = open(experiment, start);
        sim.enter(key, Some(high)).unwrap();
        let standing = |sim: &Simulation| (sim.number("best").unwrap(), goals_met(sim));
        let record = standing(&sim);
        assert!(record.1 > 0, "{experiment}");
        sim = reloaded(&sim);
        sim.enter(key, Some(low)).unwrap();
        assert_eq!(standing(&reloaded(&sim)), record, "{experiment}");
        sim.start_over();
        assert_eq!(standing(&reloaded(&sim)), record, "{experiment}");
        let best = Simulation::fields(experiment).iter().find(|field| field.key == "best");
        assert_eq!(best.unwrap().role, Role::Record, "{experiment}");
    }
}

#[test]
fn a_record_is_corrected_by_editing_it_but_not_to_below_the_score() {
    let mut fire = open(Fire, "temperature=5000");
    assert_eq!(
        fire.enter("best", Some("100")),
        Err(LabError::RecordBelowScore { score: 5000.0, unit: "°C" })
    );
    fire.enter("temperature", Some("50")).unwrap();
    fire.enter("best", Some("50")).unwrap();
    assert_eq!((fire.number("best"), goals_met(&fire)), (Some(50.0), 0));
}

#[test]
fn a_goal_of_water_stays_met_until_it_is_unticked() {
    let mut sim = open(Water, "litres=1e6 degrees=-200");
    water::Water::set_goal_met(&mut sim, 0, false).unwrap();
    sim.enter("litres", Some("0")).unwrap();
    assert!(sim.goals()[0].is_met());
    water::Water::set_goal_met(&mut sim, 0, false).unwrap();
    assert_eq!([0, 1].map(|at| sim.goals()[at].is_met()), [false, true]);
}

#[test]
fn fields_that_limit_each_other_are_entered_together() {
    let fields = |pairs: &[(&str, &str)]| -> Saved {
        pairs.iter().map(|(key, text)| ((*key).to_owned(), (*text).to_owned())).collect()
    };
    let (account, dense) = (Account::default(), ("density", "5000"));
    let alone = account.experiment_with(Earth, fields(&[dense]));
    assert!(matches!(alone, Err(LabError::TooDense { .. })));
    assert!(account.experiment_with(Earth, fields(&[dense, ("mass", "1e6")])).is_ok());
}
