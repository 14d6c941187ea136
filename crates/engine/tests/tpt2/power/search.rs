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
    // Tier 1: six turbines take two boilers, two pipes and a pump or chest. Tier 4: 60 cells on the edge hold 20
    // pumps, which lose a side each. Tier 6: six turbines take two reactors and a tank.
    let lava = 200.0 * (247.0 - 20.0 / 4.0) / 1.5;
    let [coal, gas, plasma] =
        [30.0 * 6.0 / 11.0, 80.0, 5000.0 * 6.0 / 9.0].map(|a_cell| 247.0 * a_cell);
    for ((_, bound), by_hand) in
        Bound::by_tier(&at_tier(1)).iter().zip([coal, gas, gas, lava, lava, plasma])
    {
        assert!((bound.power - by_hand).abs() < 1e-5, "{} against {by_hand}", bound.power);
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

fn limited(tier: u8, counts: &[(Component, f64)], slices: u32) -> Search {
    let mut search = Search::new(at_tier(tier));
    counts.iter().for_each(|(component, count)| search.max_counts.set(*component, Some(*count)));
    search.slices = slices;
    search
}

/// A layout that was built by hand for these counts makes 6,246.
#[test]
fn one_pump_of_each_kind_feeds_long_runs_of_pipe() {
    let search = limited(4, &[(WaterPump, 1.0), (LavaPump, 1.0), (GasTank, 0.0)], 500);
    let found = search.start().finish();
    assert!(found.power >= 6246.0 && search.permits(&found.layout), "{}", found.power);
}

#[test]
fn the_players_own_layout_is_never_beaten_by_a_worse_one() {
    let mut search = limited(4, &[(WaterPump, 2.0), (LavaPump, 2.0), (GasTank, 0.0)], 200);
    let own = search.start().finish();
    (search.own, search.slices, search.seed) = (own.layout, 1, 9);
    let mut job = search.start();
    job.advance();
    assert!(job.estimate().unwrap().power >= own.power && job.finish().power >= own.power);
    // What is built already is allowed, whatever the usual limit.
    search.limit(&ByComponent::default(), Some(1.0));
    assert!(search.permits(&search.own));
}

#[test]
fn the_usual_limits_give_a_small_plant_whose_fuel_lasts() {
    for tier in [2, 6] {
        let mut search = limited(tier, &[], 600);
        search.limit(&ByComponent::default(), Some(Search::USUAL_MOST_OF_EACH));
        search.leave_out_weak_kinds(&ByComponent::default());
        search.fuel_seconds = Search::USUAL_FUEL_SECONDS;
        let found = search.start().finish();
        assert_eq!(found.layout.count(SolarPanel), 0);
        let (columns, rows) = found.layout.size();
        assert!(found.layout.parts().iter().all(|(_, count)| *count <= 10));
        assert!(
            columns * rows
                <= 2 * found.layout.parts().iter().map(|(_, count)| count).sum::<usize>(),
            "{}",
            found.layout
        );
        assert!(found.fuel_seconds >= Some(40.0), "{:?}", found.fuel_seconds);
    }
}
