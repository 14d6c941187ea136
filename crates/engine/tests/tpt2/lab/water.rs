use towerwright_engine::tpt2::{
    Experiment::Water,
    lab::{Action, LabError, PrestigeNeed, Simulation},
};

use super::{goals, open, price, reading};
use crate::assert_close;

const KNOWN: &str = "start-degrees=20 pump-draw=1 freezer-draw=0.1 overfill-unit=litres free-upgrades=1 scaling-factor=0.9";

fn after(entries: &str, seconds: f64) -> Simulation {
    let mut sim = open(Water, entries);
    sim.advance(seconds).unwrap();
    sim
}

fn met(sim: &Simulation) -> Vec<String> {
    sim.goals().into_iter().filter(|goal| goal.is_met()).map(|goal| goal.text).collect()
}

#[test]
fn upgrades_follow_their_published_curves() {
    for level in 0..=8 {
        let (n, pump) = (f64::from(level), level.min(4));
        assert_close(
            reading(&after(&format!("pump={pump}"), 3.0), "litres"),
            3.0 * f64::from(1 << pump),
        );
        assert_close(
            reading(&after(&format!("pump={pump} litres=90 mode=drain"), 3.0), "litres"),
            90.0 - 3.0 * f64::from(1 << pump),
        );
        assert_eq!(reading(&after(&format!("tank={level}"), 1e6), "litres"), 100.0 * n.exp2());
        let frozen =
            after(&format!("freezer={level} litres=10 mode=freeze freezer-draw=0"), 3600.0);
        assert_close(reading(&frozen, "degrees"), 20.0 - 0.5 * 1.9f64.powf(n) / 10.0);
        assert_eq!(
            reading(&after(&format!("battery={level} mode=charge"), 1e4), "charge"),
            400.0 + 200.0 * n
        );
    }
    for level in 1..=8 {
        for (unit, excess) in [("litres", 50.0), ("tanks", 0.5)] {
            let over = open(Water, &format!("overfill={level} litres=150 overfill-unit={unit}"));
            assert_close(
                reading(&over, "fill-rate"),
                1.0 / (1.0 + excess * (4.5 - f64::from(level) / 2.0)),
            );
        }
    }
    assert_eq!(reading(&after("charge=0 mode=charge", 7.0), "charge"), 14.0);
    for (key, cap) in [("pump", 4), ("tank", 8), ("freezer", 8), ("overfill", 8), ("battery", 8)] {
        assert_eq!(price(&open(Water, &format!("{key}={cap}")), key), Err(LabError::UpgradeAtCap));
    }
}

#[test]
fn all_upgrades_share_a_price_which_a_reset_clears_and_a_prestige_lowers() {
    let mut owned = open(Water, "pump=1 freezer=2 litres=60 degrees=14");
    assert!(owned.upgrades().iter().all(|upgrade| upgrade.price == Ok(1e8)));
    owned.act(Action::Reset).unwrap();
    assert_eq!((price(&owned, "tank"), reading(&owned, "litres")), (Ok(100.0), 0.0));
    assert_eq!(met(&owned), ["50L (15°C)"]);
    assert_eq!(
        owned.choose("prestige-free"),
        Err(LabError::PrestigeNeeds(PrestigeNeed::Cooling(1000.0)))
    );
    let prices = ["prestige-free=3", "prestige-free=1", "prestige-scaling=1"]
        .map(|more| price(&open(Water, &format!("tank=2 {more}")), "pump"));
    assert_eq!(prices, [Ok(0.0), Ok(1e4), Ok(810_000.0)]);
}

#[test]
fn its_goals_are_the_published_ones_and_need_both_volume_and_temperature() {
    let published =
        [(50, 15), (75, 0), (200, -10), (500, -20), (100, -273), (1000, -22), (2500, -40)];
    assert_eq!(
        goals(&open(Water, ""))[..7],
        published.map(|(litres, degrees)| format!("{litres}L ({degrees}°C)"))
    );
    for (goal, (litres, degrees)) in published.into_iter().enumerate() {
        let is_met = |litres: i32, degrees: i32| {
            open(Water, &format!("litres={litres} degrees={degrees}")).goals()[goal].is_met()
        };
        assert!(
            is_met(litres, degrees) && !is_met(litres - 1, degrees) && !is_met(litres, degrees + 1)
        );
    }
    // At 50 L it has warmed to 14 °C, and at 100 L to 17 °C.
    assert_eq!(met(&after("litres=10 degrees=-10", 600.0)), ["50L (15°C)"]);
}

#[test]
fn the_closed_forms_agree_with_small_steps() {
    const STEP: f64 = 0.002;
    for (mode, when_empty) in
        [("fill", "recharge"), ("fill", "stop"), ("freeze", "recharge"), ("drain", "recharge")]
    {
        let (mut litres, mut degrees, mut charge, mut is_recharging) = (90.0, 5.0, 7.0, false);
        for _ in 0..(203.0 / STEP) as u32 {
            if is_recharging {
                charge += 2.0 * STEP;
                is_recharging = charge < 30.0;
            } else if charge > 0.0 && litres > 0.0 {
                charge -= 3.0 * STEP;
                let added = STEP / (1.0 + f64::max(litres - 100.0, 0.0) * 0.5);
                match mode {
                    "fill" => {
                        (litres, degrees) =
                            (litres + added, (litres * degrees + added * 20.0) / (litres + added))
                    }
                    "freeze" => degrees -= STEP * 10.0 / litres,
                    _ => litres -= STEP,
                }
                is_recharging = charge <= 0.0 && when_empty == "recharge";
            }
        }
        let rig = "overfill=8 battery-capacity=30 pump-draw=3 freezer-draw=3 freezer-rate=36000";
        let fast = after(
            &format!("{rig} litres=90 degrees=5 charge=7 mode={mode} when-empty={when_empty}"),
            203.0,
        );
        for (name, slow) in [("litres", litres), ("degrees", degrees), ("charge", charge)] {
            assert!(
                (reading(&fast, name) - slow).abs() < 0.15,
                "{mode}: {name} {slow} {:?}",
                fast.readings()
            );
        }
    }
}

#[test]
fn the_fastest_split_is_the_best_of_running_every_split() {
    // With two goals met, the advice is on 200 L at −10 °C.
    for rates in [
        "",
        "freezer-rate=1e6",
        "freezer-rate=1e5 overfill-unit=tanks charge-rate=0.01 pump-draw=4",
    ] {
        let entries = format!(
            "{KNOWN} {rates} met=1_1_0_0_0_0_0 plan-litres=200 plan-degrees=-10 plan-upgrades=3"
        );
        let seconds = |code: u32| {
            let [pump, tank, freezer, overfill] = [0, 2, 4, 6].map(|shift| code >> shift & 3);
            let battery = 3u32.checked_sub(pump + tank + freezer + overfill)?;
            let levels = format!(
                "pump={pump} tank={tank} freezer={freezer} overfill={overfill} battery={battery} charge=2000"
            );
            open(Water, &format!("{entries} {levels}")).advice(&[])?.seconds
        };
        let least = (0..256).filter_map(seconds).fold(f64::MAX, f64::min);
        assert!(
            (reading(&open(Water, &entries), "split-seconds") / least - 1.0).abs() < 1e-5,
            "{rates}"
        );
    }
}

#[test]
fn a_split_is_bought_with_a_reset_only_if_it_needs_one() {
    for (owned, litres, left) in [("freezer=1", 30.0, 990_000.0), ("pump=1", 0.0, 989_900.0)] {
        let mut sim = open(Water, &format!("{owned} litres=30 balance=2e6 plan-upgrades=3"));
        sim.act(Action::BuySplit).unwrap();
        assert_eq!(
            ["freezer", "overfill", "litres", "balance"].map(|key| sim.number(key).unwrap()),
            [2.0, 1.0, litres, left]
        );
    }
    let too_dear = open(Water, "").act(Action::BuySplit);
    assert!(matches!(too_dear, Err(LabError::CannotPay { held: 100.0, .. })));
    assert_eq!(open(Water, "plan-upgrades=0").act(Action::BuySplit), Err(LabError::NoSplitHolds));
}

#[test]
fn advice_drains_an_excess_and_compares_prestiges_by_price() {
    let advice = open(Water, &format!("{KNOWN} litres=100 pump=1")).advice(&[]).unwrap();
    // Draining 50 L, cooling the rest by 5 °C, and charging for all but a batteryful.
    let by_hand = 25.0 + 1.8e6 + (25.0 + 1.8e5 - 400.0) / 2.0;
    assert!((advice.seconds.unwrap() - by_hand).abs() < 1.0, "{advice:?}");
    assert_eq!(
        [advice.purchase, advice.prestige].map(|field| field.unwrap().key),
        ["freezer", "prestige-free"]
    );
}

#[test]
fn it_plays_to_its_first_goal() {
    let mut sim = after("", 60.0);
    sim.enter("mode", Some("freeze")).unwrap();
    sim.advance(30.0 * 86_400.0).unwrap();
    assert_eq!(met(&sim), ["50L (15°C)"]);
}
