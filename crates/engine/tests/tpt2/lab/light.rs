use towerwright_engine::tpt2::{
    Experiment::Light,
    lab::{Action, LabError, PrestigeNeed, Simulation},
};

use super::{goals_then_and_now, open, reading};
use crate::assert_close;

#[test]
fn a_flight_agrees_with_one_bounce_after_another() {
    // Fragments stronger than the loss, and weaker.
    for power in [130.0, 5.0] {
        let mut sim =
            open(Light, &format!("fragment-power-start={power} bounce-loss=2 lifetime=3 lumen=1"));
        let (mut particle, mut fragments, mut peak) = (600.0, 0.0, 600f64);
        sim.act(Action::Launch).unwrap();
        assert_eq!(sim.act(Action::Launch), Err(LabError::StillFlying));
        for _ in 0..13 {
            assert!(sim.is_busy());
            assert_close(reading(&sim, "light"), particle + fragments);
            fragments += particle * power / 100.0;
            particle *= 1.0 - 0.2 * 0.95 * 0.95;
            peak = peak.max(particle + fragments);
            sim.advance(0.5).unwrap();
        }
        sim.advance(1000.0).unwrap();
        assert!(!sim.is_busy());
        assert_close(reading(&sim, "light"), fragments);
        assert_close(reading(&sim, "peak"), peak);
        assert_close(sim.number("best").unwrap(), peak);
    }
}

#[test]
fn prestiges_have_their_published_goal_and_bonuses() {
    let start = open(Light, "");
    for (option, lumen, speed) in [("prestige-split", 1.35, 1.0), ("prestige-decay", 1.05, 1.9)] {
        assert_eq!(
            open(Light, "record=99999 balance=1e9").choose(option),
            Err(LabError::PrestigeNeeds(PrestigeNeed::Light(1e5)))
        );
        let mut after = open(Light, "record=100000 balance=1e9 lumen=9");
        after.choose(option).unwrap();
        assert_close(reading(&after, "peak"), reading(&start, "peak") * lumen);
        assert_close(reading(&after, "flight"), 5.0 / speed);
        assert_eq!(after.choose(option), Err(LabError::PrestigeNeeds(PrestigeNeed::Light(1e6))));
    }
}

#[test]
fn its_goals_are_the_published_ones() {
    let published =
        ["5,000 LM, 1 Image", "12,500 LM, 3 Images", "750,000 LM, 5 Images", "6.25M LM, 10 Images"];
    assert_eq!(goals_then_and_now(&open(Light, "")), published);
}

#[test]
fn following_the_advice_reaches_each_goal_in_the_time_it_said() {
    let mut sim = open(Light, "");
    for field in Simulation::fields(Light).iter().filter(|field| field.is_example) {
        sim.enter(field.key, Some(&sim.text(field.key))).unwrap();
    }
    assert_eq!(sim.advice(&[]).unwrap().prestige.unwrap().key, "prestige-split");
    for (goal, light) in [5000.0, 12_500.0, 750_000.0, 6.25e6].into_iter().enumerate() {
        sim.advance(sim.advice(&[]).unwrap().seconds.unwrap()).unwrap();
        while reading(&sim, "peak") < light {
            sim.buy(sim.advice(&[]).unwrap().purchase.unwrap().key, 1).unwrap();
        }
        sim.act(Action::Launch).unwrap();
        sim.advance(reading(&sim, "flight")).unwrap();
        assert!(sim.goals()[goal].is_met());
    }
}

#[test]
fn it_plays_to_its_first_goal() {
    let mut sim = open(Light, "");
    sim.advance(3600.0).unwrap();
    sim.buy("lumen", Simulation::MOST_LEVELS).unwrap();
    sim.act(Action::Launch).unwrap();
    assert!(sim.goals()[0].is_met());
}
