use towerwright_engine::tpt2::{
    Experiment::Earth,
    lab::{Action, LabError, Simulation},
};

use super::{assert_within, goals, open, reading};
use crate::assert_close;

fn after(entries: &str, seconds: f64) -> Simulation {
    let mut sim = open(Earth, entries);
    sim.advance(seconds).unwrap();
    sim
}

#[test]
fn density_follows_the_published_formulas() {
    let loose = open(Earth, "mass=9.114e12");
    assert_eq!(reading(&loose, "density"), 10.0);
    assert_within(reading(&loose, "diameter"), 1.203e4, 1e-4);
    for mass in [0.2, 1.0, 81.0, 2.7e7, 8.92e12] {
        let full = after(&format!("mass={mass:e}"), 1000.0);
        assert_close(reading(&full, "density"), 80.0 * f64::max(mass, 1.0).powf(0.785_578_521_43));
    }
    // Three times the mass leaves three quarters of the share of the radius.
    let diameter = |seconds: f64| reading(&after("mass=9", seconds), "diameter");
    assert_close(diameter(1000.0) / diameter(0.0), 0.5 * 0.75 * 0.75);
    assert_within(reading(&loose, "mass-for-modules"), 2.7e7, 0.002);
    assert_eq!(reading(&loose, "mass-for-all"), 8.92e12);
    assert_eq!(
        open(Earth, "mass=1").enter("density", Some("90")),
        Err(LabError::TooDense { mass: 1.0, most: 80.0 })
    );
}

#[test]
fn each_mode_matches_small_steps() {
    for (mode, bar, drain, seconds) in [
        ("slow", 0.01, 0.1, 70),
        ("slow", 0.01, 0.1, 700),
        ("quick", 0.05, 4.0, 10),
        ("quick", 0.05, 4.0, 60),
        ("stabilize", 0.0, -2.0, 30),
    ] {
        let sim = after(
            &format!("drills=3 drill-level=1 stability=60 slow-rule=slowly mode={mode}"),
            seconds.into(),
        );
        let (mut mass, mut filled, mut stability, step): (f64, f64, f64, f64) =
            (0.0, 0.0, 60.0, 0.001);
        for _ in 0..seconds * 1000 {
            if stability > 1e-6 {
                mass += 7.5
                    * step
                    * match mode {
                        "slow" => 1.0 - filled,
                        "quick" => 1.0,
                        _ => 0.5,
                    };
                filled = (filled + bar * step).min(1.0);
                stability = (stability - drain * step).min(100.0);
            }
        }
        let compression = filled * (1.0 - 0.5 * 0.75f64.powf(mass.log(3.0)));
        assert_within(reading(&sim, "mass"), mass, 1e-4);
        assert_within(reading(&sim, "density"), 10.0 / (1.0 - compression).powi(3), 1e-4);
        assert_close(reading(&sim, "stability"), stability / 100.0);
    }
    assert_eq!(reading(&after("drills=1", 1e6), "stability"), 1.0);
}

#[test]
fn a_collapse_stops_everything_until_a_reset() {
    assert_eq!(open(Earth, "").act(Action::Reset), Err(LabError::NotCollapsed));
    let mut sim = after("drills=1 mode=quick", 1000.0);
    sim.enter("mode", Some("stabilize")).unwrap();
    sim.advance(1000.0).unwrap();
    assert_eq!(["mass", "stability"].map(|name| reading(&sim, name)), [50.0, 0.0]);
    sim.act(Action::Reset).unwrap();
    assert_eq!(
        ["mass", "density", "stability", "drilling"].map(|name| reading(&sim, name)),
        [0.0, 10.0, 1.0, 1.0]
    );
}

#[test]
fn prestiges_have_their_published_effects_and_50_levels() {
    let stability = |mode: &str| {
        reading(&after(&format!("prestige-stability=2 stability=50 mode={mode}"), 1.0), "stability")
    };
    assert_close(stability("quick"), 0.5 - 0.04 * 0.64);
    assert_close(stability("stabilize"), 0.5 + 0.02 * 1.21);
    assert_close(
        reading(&after("prestige-speed=1", 100.0 / 1.3 / 2.0), "density"),
        10.0 / 0.75f64.powi(3),
    );
    for (rule, bonus) in [("later", 1.12), ("earlier", 1.05)] {
        let sim = open(Earth, &format!("drills=1 prestige-speed=1 drill-bonus={rule}"));
        assert_close(reading(&sim, "drilling"), 2.0 * bonus);
    }
    for (option, label) in [("prestige-speed", "Speed"), ("prestige-stability", "Stability")] {
        let ready =
            |level: u8| open(Earth, &format!("{option}={level} drills=2 mass=1e6 balance=1e6"));
        assert_eq!(ready(50).choose(option), Err(LabError::PrestigeAtCap(label)));
        let mut last = ready(49);
        last.choose(option).unwrap();
        assert_eq!(["mass", "drilling"].map(|name| reading(&last, name)), [0.0, 0.0]);
    }
}

#[test]
fn the_advice_drills_and_then_compresses() {
    let rates = "drills=1 drill-rate=0.01 drill-growth=2 stabilize-share=50 slow-speed=1 quick-speed=2 quick-loss=5 recovery=5";
    let drilling = (1750.0f64 / 80.0).powf(1.0 / 0.785_578_521_43) / 0.005;
    // 19 s of Quick & Dangerous fill 38% of the bar, and either way the rest fills at 1% a second.
    for rule in ["no", "slowly"] {
        let advice = open(Earth, &format!("{rates} slow-rule={rule}")).advice(&[]).unwrap();
        assert!((advice.seconds.unwrap() - drilling - 81.0).abs() < 0.2, "{advice:?}");
    }
}

#[test]
fn its_goals_are_the_published_ones() {
    let published = ["1,750", "6,000", "30,000", "125,000", "2.5M", "55M"];
    assert_eq!(goals(&open(Earth, ""))[..6], published.map(|goal| format!("{goal} kg/m³")));
}

#[test]
fn it_plays_to_its_first_goal() {
    let mut sim = open(Earth, "");
    sim.buy("drills", 1).unwrap();
    sim.advance(3600.0).unwrap();
    assert!(sim.goals()[0].is_met());
}
