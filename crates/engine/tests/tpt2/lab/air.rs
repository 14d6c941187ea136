use towerwright_engine::tpt2::{
    Experiment::Air,
    lab::{LabError, PrestigeNeed},
};

use super::{assert_within, goals, open, reading};
use crate::assert_close;

#[test]
fn prestiges_multiply_compression_or_hulls_and_reset_both() {
    let with = |more: &str| open(Air, &format!("compressors=2 hulls=10 {more}"));
    assert_close(reading(&with("prestige-compression=2"), "pumped"), 1000.0 * 1.44);
    assert_close(reading(&with("prestige-hull=2"), "leak"), 0.01 / 2.21);
    assert_eq!(
        with("balance=1e6").choose("prestige-hull"),
        Err(LabError::PrestigeNeeds(PrestigeNeed::Pressure(2e6)))
    );
    let mut ready = with("balance=1e6 pressure=2e6");
    ready.choose("prestige-hull").unwrap();
    assert_eq!(
        ["pressure", "pumped", "leak"].map(|name| reading(&ready, name)),
        [101_325.0, 0.0, 0.01]
    );
}

#[test]
fn the_pressure_and_its_peak_match_small_steps() {
    for (start, millis) in [(101_325.0, 1200), (101_325.0, 61_700), (9e5, 33_300), (0.0, 3_000_000)]
    {
        let levels = "compressors=3 capacity=5 power=10 recharge=10 hulls=10";
        let mut sim = open(Air, &format!("{levels} pressure={start:e}"));
        sim.advance(f64::from(millis) / 1000.0).unwrap();
        let (mut pressure, mut peak): (f64, f64) = (start, start);
        for milli in 0..millis {
            pressure = 101_325.0 + (pressure - 101_325.0) * 0.995f64.powf(0.001);
            pressure += if milli % 2500 >= 1500 { 3.0 * 3750.0 / 1000.0 } else { 0.0 };
            peak = peak.max(pressure);
        }
        assert_within(reading(&sim, "pressure"), pressure, 1e-5);
        assert_within(sim.number("best").unwrap(), peak, 1e-5);
        if millis > 1_000_000 {
            assert_within(reading(&sim, "settled"), peak, 1e-5);
        }
    }
}

#[test]
fn the_analysis_gives_the_least_levels_for_the_next_goal() {
    let analysis = open(Air, "compressors=1").analysis().unwrap();
    assert!(analysis.text.starts_with("Air Taste takes") && analysis.warning.is_some());
    assert_eq!(
        analysis.lines,
        [
            "Compressors: 3 (2 more)",
            "Capacity: 11 (11 more)",
            "Recharge: 56 (56 more)",
            "Hulls: 11 (11 more)"
        ]
    );
    for (level, is_met) in
        [("hulls=10", false), ("hulls=11", true), ("recharge=55", false), ("recharge=56", true)]
    {
        let mut sim = open(Air, &format!("compressors=1 {level}"));
        sim.advance(1e6).unwrap();
        assert_eq!(sim.goals()[0].is_met(), is_met);
    }
}

#[test]
fn its_goals_are_the_published_ones() {
    assert_eq!(goals(&open(Air, ""))[..3], ["202,650 Pa", "1.01M Pa", "5.07M Pa"]);
}

#[test]
fn it_plays_to_its_first_goal() {
    let mut sim = open(Air, "");
    sim.buy("compressors", 3).unwrap();
    sim.advance(3600.0).unwrap();
    assert!(sim.goals()[0].is_met());
}
