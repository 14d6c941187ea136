use towerwright_engine::tpt2::{
    Experiment::Fire,
    lab::{LabError, PrestigeNeed},
};

use super::{assert_within, goals, open, price, reading};
use crate::assert_close;

#[test]
fn three_kinds_have_five_tiers_that_each_make_the_one_below() {
    assert_eq!(open(Fire, "").upgrades().len(), 15);
    for kind in ["heater", "ticker", "insulator"] {
        let mut sim = open(Fire, &format!("{kind}-5=24 make-rate=0.5"));
        sim.advance(4.0).unwrap();
        let made = [1, 2, 3, 4].map(|tier| sim.number(&format!("{kind}-{tier}-made")).unwrap());
        made.into_iter()
            .zip([16.0, 32.0, 48.0, 48.0])
            .for_each(|(actual, due)| assert_close(actual, due));
    }
    assert_eq!(price(&open(Fire, "ticker-3=2"), "ticker-3"), Ok(25.0 * 2500.0 * 2.25));
}

#[test]
fn a_prestige_adds_one_percent_for_each_unit_bought_of_its_kind_and_tier() {
    let figures = |more: &str| {
        let owned = "heater-1=10 heater-1-made=90 heater-2=50 ticker-1=20 insulator-1=40";
        let sim = open(Fire, &format!("{owned} {more}"));
        let [heating, tick, loss] = ["heating", "tick", "loss"].map(|name| reading(&sim, name));
        [heating * tick, 1.0 / tick, 0.5 / loss]
    };
    for (option, due) in [
        ("", [100.0, 2.0, 3.0]),
        ("prestige-heaters=2", [120.0, 2.0, 3.0]),
        ("prestige-tickers=1", [100.0, 2.2, 3.0]),
        ("prestige-insulators=1", [100.0, 2.0, 3.8]),
    ] {
        figures(option).into_iter().zip(due).for_each(|(actual, due)| assert_close(actual, due));
    }
}

#[test]
fn heat_stops_at_the_cap_which_a_prestige_multiplies_by_100() {
    let mut sim = open(Fire, "heater-2=5");
    assert_eq!(
        sim.choose("prestige-heaters"),
        Err(LabError::PrestigeNeeds(PrestigeNeed::HeatCap(1e4)))
    );
    assert_eq!(sim.enter("temperature", Some("2e4")), Err(LabError::OverHeatCap { cap: 1e4 }));
    sim.advance(1e6).unwrap();
    assert_eq!(reading(&sim, "temperature"), 1e4);
    sim.choose("prestige-heaters").unwrap();
    assert_eq!(["temperature", "heating", "cap"].map(|name| reading(&sim, name)), [0.0, 0.0, 1e6]);
}

#[test]
fn the_temperature_matches_small_steps() {
    let owned = "heater-1=1 heater-3=2 heater-5=3 ticker-2=4 insulator-4=1 prestige-heaters=10";
    for (start, seconds, cap) in
        [(0.0, 30, 1e9), (5e4, 200, 1e9), (0.0, 2000, 1e30), (900.0, 600, 900.0)]
    {
        let mut sim =
            open(Fire, &format!("{owned} cap-growth=1 first-cap={cap:e} temperature={start:e}"));
        sim.advance(seconds.into()).unwrap();
        let mut units =
            [[1.0, 0.0, 2.0, 0.0, 3.0], [0.0, 4.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 1.0, 0.0]];
        let bonus = [[1.1, 1.0, 1.2, 1.0, 1.3], [1.0; 5], [1.0; 5]];
        let (mut temperature, step): (f64, f64) = (start, 0.002);
        for _ in 0..seconds * 500 {
            let [heaters, tickers, insulators] = units.map(|tiers| tiers[0]);
            temperature *= f64::powf(1.0 - 0.5 / (1.0 + 0.05 * insulators), step / 60.0);
            temperature = (temperature + 1.1 * heaters * (1.0 + 0.05 * tickers) * step).min(cap);
            for (tiers, bonus) in units.iter_mut().zip(bonus) {
                (1..5).for_each(|tier| tiers[tier - 1] += 0.01 * tiers[tier] * bonus[tier] * step);
            }
        }
        assert_within(reading(&sim, "temperature"), temperature, 1e-4);
    }
}

#[test]
fn its_goals_are_the_published_ones() {
    assert_eq!(
        goals(&open(Fire, ""))[..5],
        ["100°C", "3,000°C", "75,000°C", "950,000°C", "5,000,000°C"]
    );
}

#[test]
fn it_plays_to_its_first_goal() {
    let mut sim = open(Fire, "");
    sim.buy("heater-1", 2).unwrap();
    sim.advance(3600.0).unwrap();
    assert!(sim.goals()[0].is_met());
}
