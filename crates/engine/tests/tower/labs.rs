use towerwright_engine::tower::{Lab, LabPace};

use super::*;

const PLAIN: LabPace = LabPace { speed_lab: 0, discount_lab: 0, relic_percent: 0.0, boost: 1.0 };

fn lab(name: &str) -> Lab {
    name.parse().unwrap()
}

#[test]
fn every_module_lab_has_a_price_for_every_level() {
    assert_eq!(Lab::priced().count(), 24);
    for lab in Lab::priced() {
        let last = lab.limits().max() as u8;
        assert_eq!(
            live().lab_prices(lab, 0, last, PLAIN).unwrap().len(),
            usize::from(last),
            "{lab}"
        );
    }
}

#[test]
fn the_assist_labs_follow_their_published_rule() {
    let prices = live().lab_prices(lab("assist-module-bonus-core"), 0, 30, PLAIN).unwrap();
    for (level, price) in (1..).zip(prices) {
        assert_eq!(
            (price.coins, price.seconds),
            (250_000_000_000_000_000 * level, 933_060.0 * level as f64)
        );
    }
}

#[test]
fn the_modifiers_give_what_a_screen_showed() {
    // There, Labs Speed 54 and 3.5% of relics turned 1,163,150 seconds into 150.08 hours.
    let price = |pace| live().lab_prices(lab("common-drop-chance"), 0, 1, pace).unwrap()[0];
    let paced = price(LabPace { speed_lab: 54, relic_percent: 3.5, discount_lab: 99, ..PLAIN });
    assert!((1_163_150.0 * paced.seconds / price(PLAIN).seconds / 3600.0 - 150.08).abs() < 0.005);
    assert_eq!(paced.coins, 3_515_000);
    let boosted = price(LabPace { boost: 1.5, ..PLAIN });
    assert_eq!((boosted.coins, boosted.seconds), (5_000_000, 240_000.0));
}

#[test]
fn an_impossible_range_is_refused() {
    let prices = |name, from, to, pace| live().lab_prices(lab(name), from, to, pace);
    assert_fails(
        prices("reroll-shards", 5, 4, PLAIN),
        TowerError::LevelsBackwards { from: 5, to: 4 },
    );
    assert_fails(prices("reroll-shards", 0, 101, PLAIN), out_of_range("Reroll Shards", 0, 100));
    assert_fails(prices("labs-speed", 0, 1, PLAIN), TowerError::NoLabPrices(Lab::labs_speed()));
    assert_fails(
        prices("reroll-shards", 0, 1, LabPace { boost: 2.5, ..PLAIN }),
        TowerError::NoSuchBoost(2.5),
    );
}
