//! Asteroid mining against its formula, and its advice against playing it out.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use towerwright_engine::tpt2::{
    asteroids::{Drill, Scan, TierRewards},
    town::Building,
};

use crate::{assert_close, assert_out_of_range, dyson::town};

/// Ten minutes for one tile.
const DRILL: Drill = Drill {
    distance: 50.0,
    power_percent: 1000.0,
    check_in_minutes: 0.0,
    tiles_left: None,
    tile_price: None,
};

#[test]
fn each_extra_tile_takes_half_as_long_again_and_a_boost_shortens_it() {
    let mut town = town(4);
    let plan = DRILL.plan(&town).unwrap();
    assert_eq!(
        [0, 1, 2, 3].map(|index| plan.batches[index].drill_seconds),
        [600.0, 900.0, 1350.0, 2025.0]
    );
    assert_eq!((plan.best.tiles, plan.best.tiles_a_day, plan.seconds_per_tile), (2, 192.0, 450.0));
    assert_eq!(plan.cost_a_day, None);
    town.set_boost(Building::Mine, 2.0);
    let plan = Drill { tile_price: Some(10.0), ..DRILL }.plan(&town).unwrap();
    assert_eq!((plan.batches[0].drill_seconds, plan.cost_a_day), (300.0, Some(3840.0)));
}

#[test]
fn the_best_batch_fills_the_time_between_check_ins() {
    // 10 × 1.5^9 is 384 minutes, and 10 × 1.5^10 is 577. A batch that ends at a check-in is collected.
    for (check_in_minutes, tiles) in
        [(480.0, 10), (60.0, 5), (22.5, 3), (22.4, 2), (5.0, 2), (8.0, 2), (12.0, 3)]
    {
        let plan = Drill { check_in_minutes, ..DRILL }.plan(&town(4)).unwrap();
        assert_eq!(plan.best.tiles, tiles, "{check_in_minutes}");
    }
    assert_out_of_range(Drill { power_percent: 0.0, ..DRILL }.plan(&town(4)), Drill::POWER);
    assert_out_of_range(Drill { tiles_left: Some(0), ..DRILL }.plan(&town(4)), Drill::TILES);
}

#[test]
fn no_other_batches_drill_or_clear_sooner() {
    fn soonest(left: u32, round: &dyn Fn(u32) -> f64) -> f64 {
        (1..=left)
            .map(|size| round(size) + soonest(left - size, round))
            .reduce(f64::min)
            .unwrap_or(0.0)
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    for _ in 0..100 {
        let (distance, gap) = (rng.random_range(1.0..300.0), rng.random_range(5.0..200.0));
        let left = rng.random_range(1..11);
        let drill = Drill { distance, check_in_minutes: gap, tiles_left: Some(left), ..DRILL };
        let round = |tiles: u32| {
            let done = 2.0 * distance / 10.0 * 1.5f64.powi(tiles as i32 - 1);
            60.0 * (1..).map(|visit| f64::from(visit) * gap).find(|now| *now >= done).unwrap()
        };
        let plan = drill.plan(&town(4)).unwrap();
        let least =
            (1..=left).map(|tiles| round(tiles) / f64::from(tiles)).fold(f64::MAX, f64::min);
        assert_close(plan.seconds_per_tile, least);
        let clearing = plan.clearing.unwrap();
        let rounds = || clearing.rounds.iter();
        assert_close(clearing.seconds, soonest(left, &round));
        assert_close(
            rounds().map(|(count, tiles)| f64::from(*count) * round(*tiles)).sum(),
            clearing.seconds,
        );
        assert_eq!(rounds().map(|(count, tiles)| count * tiles).sum::<u32>(), left);
        assert!(clearing.rounds.is_sorted_by(|a, b| a.1 > b.1));
    }
}

#[test]
fn rewards_and_fast_scans_follow_the_military_tier() {
    let best =
        |tier| TierRewards::of(&town(tier)).map(|rewards| rewards.best_item).unwrap_or_default();
    let items =
        ["", "Tier 4 items", "Tier 10 items", "Gem Producer", "Exotic Producer", "Exotic Producer"];
    assert_eq!([3, 4, 10, 11, 12, 15].map(best), items);
    let scan = Scan { minutes: Some(10.0), price: None };
    assert_eq!(scan.seconds(&town(5)), Ok([Some(600.0), None]));
    assert_eq!(scan.seconds(&town(6)), Ok([Some(600.0), Some(60.0)]));
    assert_eq!(Scan::default().seconds(&town(6)), Ok([None, None]));
    let mut boosted = town(6);
    boosted.set_boost(Building::Mine, 4.0);
    assert_eq!(scan.seconds(&boosted), Ok([Some(150.0), Some(15.0)]));
}
