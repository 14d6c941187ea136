//! The waits for runs, essence and tiles, against plain play; and the simulator against those waits.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use towerwright_engine::{
    Named,
    odds::{Need, Tries},
    tpt2::{
        Element, Module, Region,
        farming::{
            Difficulty, Drilling, DropRules, EssenceRoll, Farmer, FarmingError, Hunt, Research,
        },
    },
};

use super::{farming, fire_attack, stop};
use crate::{assert_close, assert_error, assert_out_of_range, assert_same_curve, share_at_most};

const SAMPLES: u64 = 3000;

fn runs(wanted: &[Module], region: &str, end: &str) -> Hunt {
    let region = region.parse().unwrap();
    farming(&Farmer::default()).runs(wanted, region, Difficulty::Insane, stop(end)).unwrap()
}

fn essence(wanted: &[Module], roll: EssenceRoll, failures: u32) -> Hunt {
    Research { failures, roll }.essence(DropRules::published(), wanted, Element::Universal).unwrap()
}

/// The tries until the first module and until the last, rolled one at a time.
pub(super) fn play(
    hunt: &Hunt,
    rise: f64,
    at_once: usize,
    rng: &mut Xoshiro256PlusPlus,
) -> [u64; 2] {
    let mut missing: Vec<f64> = hunt.chances.iter().map(|(_, chance)| *chance).collect();
    let (mut tries, mut first) = (0, None);
    while !missing.is_empty() {
        tries += 1;
        for index in (0..missing.len().min(at_once)).rev() {
            if rng.random::<f64>() < missing[index] {
                missing.remove(index);
                first.get_or_insert(tries);
            } else {
                missing[index] += rise;
            }
        }
    }
    [first.unwrap(), tries]
}

#[track_caller]
fn assert_follows(samples: &[u64], exact: &Tries) {
    let seen = |n| share_at_most(samples, n);
    assert_same_curve(samples.len() as f64, exact.percentile(0.999), seen, |n| exact.at_most(n));
    assert_close((0..100_000).map(|n| 1.0 - exact.at_most(n)).sum(), exact.mean());
}

#[test]
fn every_wait_matches_plain_play_and_so_does_the_simulator() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for (hunt, rise, at_once) in [
        (runs(Module::all(), "winter", "100"), 0.0, usize::MAX),
        (runs(Module::all(), "desert", "era-10"), 0.0, usize::MAX),
        (Drilling::default().tiles(Module::all()).unwrap(), 0.0, usize::MAX),
        (essence(Module::all(), EssenceRoll::Every, 12), 0.001, usize::MAX),
        (essence(Module::all(), EssenceRoll::One, 12), 0.001, 1),
    ] {
        let played: Vec<_> = (0..SAMPLES).map(|_| play(&hunt, rise, at_once, &mut rng)).collect();
        let simulate = |seed| {
            let found = hunt.simulate(seed, 1_000_000).unwrap().found;
            [found[0].1, found[hunt.chances.len() - 1].1]
        };
        for samples in [played, (0..SAMPLES).map(simulate).collect()] {
            for (index, need) in [Need::Any, Need::All].into_iter().enumerate() {
                assert_follows(
                    &samples.iter().map(|pair| pair[index]).collect::<Vec<_>>(),
                    hunt.tries(need),
                );
            }
        }
    }
}

#[test]
fn the_mean_for_all_matches_inclusion_exclusion_over_every_set() {
    for region in Region::all() {
        let hunt = runs(Module::all(), region.slug(), "11");
        let term = |set: u32| {
            let chosen = hunt.chances.iter().enumerate().filter(|(index, _)| set >> index & 1 == 1);
            let log_miss: f64 = chosen.map(|(_, (_, chance))| (-chance).ln_1p()).sum();
            (-1f64).powi(set.count_ones() as i32) / log_miss.exp_m1()
        };
        assert_close(hunt.tries(Need::All).mean(), (1..1 << hunt.chances.len()).map(term).sum());
    }
}

#[test]
fn one_module_has_a_geometric_wait() {
    let hunt = runs(&[fire_attack(), fire_attack()], "forest", "100");
    let (tries, time) = (hunt.tries(Need::All), hunt.time(Need::Any).unwrap());
    assert_close(tries.mean(), 10.0);
    assert_eq!([0.1, 0.19, 0.5, 0.9, 0.99].map(|level| tries.percentile(level)), [1, 2, 7, 22, 44]);
    assert_close(time.mean(), 2100.0);
    assert_eq!((time.percentile(0.5), time.error()), (1470.0, 0.0));
    assert_close(time.at_most(419.0), 0.1);
    assert_close(time.at_most(420.0), 0.19);
    let curve = time.curve();
    assert!(curve[0] == (0.0, 0.0) && curve.is_sorted() && curve[curve.len() - 1].1 >= 0.995);
}

#[test]
fn failed_essence_raises_the_chance_up_to_certainty() {
    let chances = |roll, failures| {
        let hunt = essence(Module::all(), roll, failures);
        hunt.chances.iter().map(|(_, chance)| (chance * 1000.0).round()).collect::<Vec<_>>()
    };
    assert_eq!(chances(EssenceRoll::One, 7), [57.0, 20.0, 20.0, 10.0, 10.0, 10.0]);
    assert_eq!(chances(EssenceRoll::Every, 7), [57.0, 27.0, 27.0, 17.0, 17.0, 17.0]);
    assert_eq!(essence(Module::all(), EssenceRoll::Every, 1000).tries(Need::All).mean(), 1.0);
    let (rules, wanted) = (DropRules::published(), [fire_attack()]);
    assert_error(
        Research::default().essence(rules, &wanted, Element::Air),
        FarmingError::NoneInExperiment(Element::Air),
    );
}

#[test]
fn tiles_take_time_only_once_the_player_says_how_long() {
    let tiles = |seconds_per_tile| Drilling { seconds_per_tile }.tiles(Module::all());
    assert_eq!(tiles(None).unwrap().time(Need::Any), None);
    let mean = tiles(Some(30.0)).unwrap().time(Need::Any).unwrap().mean();
    assert_close(mean, 30.0 / (1.0 - 0.99 * 0.995f64.powi(3)));
    assert_out_of_range(tiles(Some(0.0)), Drilling::SECONDS_PER_TILE);
    assert_error(Drilling::default().tiles(&[fire_attack()]), FarmingError::NoneInAsteroids);
}

#[test]
fn more_runs_only_add_to_the_finds() {
    let hunt = runs(Module::all(), "forest", "100");
    let whole = hunt.simulate(7, 1_000_000).unwrap();
    for runs in 0..200 {
        let so_far = hunt.simulate(7, runs).unwrap();
        let expected: Vec<_> =
            whole.found.iter().copied().filter(|(_, run)| *run <= runs).collect();
        assert_eq!(so_far.missing.len(), 10 - expected.len());
        assert_eq!(so_far.found, expected);
    }
    let alone = runs(&[fire_attack()], "forest", "100").simulate(7, 1_000_000).unwrap();
    assert!(whole.found.contains(&alone.found[0]));
    assert_out_of_range(hunt.simulate(7, u64::MAX), Hunt::TRIES);
}

/// Addresses hold only a seed, so these may never change.
#[test]
fn the_simulator_is_pinned() {
    let lucky = |hunt: Hunt| {
        let found = hunt.simulate(7, 1_000_000).unwrap().found;
        found
            .iter()
            .take(3)
            .map(|(module, lucky)| format!("{module:?}:{lucky} "))
            .collect::<String>()
    };
    assert_eq!(
        lucky(runs(Module::all(), "forest", "100"))
            + &lucky(essence(Module::all(), EssenceRoll::One, 0)),
        "attack.fire:6 attack.nature:8 resistance.fire:9 resistance.abs:2 impact.gravity:28 shield.unfolding:47 "
    );
}
