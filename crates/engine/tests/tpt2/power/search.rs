//! The ratios, the bound that follows from them, and the search.

use rand::{RngExt, SeedableRng};
use towerwright_engine::{Job, Progress};

use super::*;

#[test]
fn the_ratios_and_each_tiers_bound_match_hand_work() {
    let ratios = Ratio::all();
    let coal =
        [(CoalChest, 1), (WaterPump, 1), (CoalBoiler, 4), (SteamTurbine, 12), (FluidPipe, 2)];
    assert_eq!((&ratios[0].parts[..], ratios[0].fuel_ticks), (&coal[..], Some(156.25)));
    assert_eq!(ratios[0].fed_by_a_pipe, [(Resource::Water, 10.0)]);
    let sets: Vec<_> = ratios
        .iter()
        .map(|ratio| (ratio.tier, ratio.power, (ratio.power / ratio.power_a_cell).round()))
        .collect();
    let by_hand = [
        (1, 360.0, 20.0),
        (2, 1200.0, 62.0),
        (2, 400.0, 5.0),
        (3, 12.0, 5.0),
        (4, 800.0, 6.0),
        (5, 2400.0, 122.0),
        (6, 100_000.0, 29.0),
    ];
    assert_eq!(sets, by_hand);
    // At tier 6 a pipe costs more than it brings: four reactors, a tank and twelve turbines.
    let a_cell = [18.0, 80.0, 80.0, 800.0 / 6.0, 800.0 / 6.0, 60_000.0 / 17.0];
    for ((_, bound), a_cell) in Bound::by_tier(&at_tier(1)).iter().zip(a_cell) {
        assert_close(bound.power, 247.0 * a_cell);
    }
}

#[test]
fn a_search_that_can_find_nothing_is_refused() {
    assert_error(Search::new(at_tier(0)).bound(), PowerError::NoPower);
    let mut search = Search::new(at_tier(1));
    search.batteries = 3;
    search.max_counts.set(YellowBattery, Some(2.0));
    assert_error(search.bound(), PowerError::TooFewBatteries(2));
    search.batteries = 0;
    search.max_counts.set(CoalChest, Some(0.0));
    assert_error(search.bound(), PowerError::NoPower);
    assert_eq!(search.start().finish().layout, Layout::default());
}

#[test]
fn every_layout_found_is_legal_and_replays_to_its_output() {
    let mut rng = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    for round in 0..36 {
        let tier = round % 6 + 1;
        let mut conditions =
            Conditions::new(&town(Some(tier), &[Skill::QuantumGrid][..rng.random_range(0..2)]));
        conditions.dyson_power = [None, Some(0.0), Some(1e9), Some(1e18)][rng.random_range(0..4)];
        conditions.rain = rng.random_bool(0.5);
        let mut search = Search::new(conditions);
        (search.slices, search.seed, search.batteries) = (12, round.into(), rng.random_range(0..9));
        for component in Component::all().iter().filter(|_| round >= 6) {
            let least = if *component == YellowBattery { 8 } else { 1 };
            search.max_counts.set(
                *component,
                rng.random_bool(0.7).then(|| f64::from(rng.random_range(least..40))),
            );
        }
        let (bound, mut job) = (search.bound().unwrap(), search.start());
        assert!(matches!(job.advance(), Progress::Working(_)));
        let (early, last) = (job.estimate().unwrap(), job.finish());
        assert!(last.power > 0.5 * bound.power, "{search:?}");
        for found in [early, last] {
            // Reading checks the nodes' spacing, and running checks the tier.
            assert_eq!(
                simulate_under(conditions, &found.layout.to_string()).unwrap().power,
                found.power
            );
            assert!(found.power <= bound.power + 1e-6);
            let count = |component: &Component| found.layout.count(*component);
            assert!(Component::all().iter().all(|component| count(component) as f64
                <= search.max_counts.get(*component).unwrap_or(247.0)));
            assert_eq!(
                [YellowBattery, RedBattery, BlueBattery].iter().map(count).sum::<usize>(),
                search.batteries
            );
        }
    }
}

/// A tank feeds four turbines at most, and edges waste some: the longest searches end at 188 turbines.
#[test]
fn a_short_search_comes_near_the_best_gas_plant_known() {
    let mut search = Search::new(at_tier(2));
    search.slices = 150;
    assert!(search.start().finish().power >= 0.98 * 18_800.0);
}

#[test]
fn a_limited_layout_has_no_needless_boiler() {
    let mut search = Search::new(at_tier(1));
    Component::all().iter().for_each(|component| search.max_counts.set(*component, Some(5.0)));
    let found = search.start().finish();
    assert_eq!(found.power, 150.0);
    // Without pipes, a boiler has two sides left for the five turbines.
    assert!(found.layout.to_string().matches('b').count() <= 3, "{}", found.layout);
}
