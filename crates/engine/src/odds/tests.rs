//! The fast methods against a walk over every (pity, copies of each item) state.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::*;
use crate::{Job, Progress};

type States = BTreeMap<(u32, Vec<u32>), f64>;

fn one_more_draw(states: &States, pity: Pity, wants: &[Want]) -> States {
    let mut next = States::new();
    for ((failures, held), weight) in states {
        let forced = pity.guaranteed_on == Some(failures + 1);
        let hit = if forced { 1.0 } else { pity.chance };
        if !forced {
            let failures = if pity.guaranteed_on.is_some() { failures + 1 } else { 0 };
            *next.entry((failures, held.clone())).or_default() += weight * (1.0 - hit);
        }
        let mut unwanted = 1.0;
        for (index, want) in wants.iter().enumerate() {
            let mut held = held.clone();
            held[index] = want.copies.min(held[index] + 1);
            *next.entry((0, held)).or_default() += weight * hit * want.share;
            unwanted -= want.share;
        }
        *next.entry((0, held.clone())).or_default() += weight * hit * unwanted;
    }
    next
}

fn random_pity(rng: &mut Xoshiro256PlusPlus) -> Pity {
    let guaranteed_on = rng.random_bool(0.8).then(|| rng.random_range(1..8));
    let failures = guaranteed_on.map_or(0, |draw| rng.random_range(0..draw));
    Pity { chance: rng.random_range(0.1..0.7), guaranteed_on, failures }
}

#[test]
fn waits_match_the_walk_over_all_states() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..120 {
        let pity = random_pity(&mut rng);
        let wants: Vec<Want> = (0..rng.random_range(1..=3))
            .map(|_| Want { share: rng.random_range(0.1..0.33), copies: rng.random_range(1..=3) })
            .collect();
        let need = if rng.random_bool(0.5) { Need::All } else { Need::Any };
        let wait = Wait::new(pity, wants.clone(), need);
        let fast = wait.start().finish();

        let mut states = States::from([((pity.failures, vec![0; wants.len()]), 1.0)]);
        let mut mean = 0.0;
        for draws in 0.. {
            states.retain(|(_, held), _| {
                let mut met = held.iter().zip(&wants).map(|(held, want)| *held == want.copies);
                !(if need == Need::All { met.all(|met| met) } else { met.any(|met| met) })
            });
            let waiting: f64 = states.values().sum();
            assert!((fast.at_most(draws) - (1.0 - waiting)).abs() < 2e-9, "{wait:?} at {draws}");
            mean += waiting;
            if waiting < 1e-11 {
                break;
            }
            states = one_more_draw(&states, pity, &wants);
        }
        assert!((fast.mean() - mean).abs() < 1e-7, "{wait:?}: {} against {mean}", fast.mean());
    }
}

#[test]
fn hit_counts_match_the_walk_over_all_states() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for _ in 0..60 {
        let pity = random_pity(&mut rng);
        let share = if rng.random_bool(0.3) { 1.0 } else { rng.random_range(0.05..1.0) };
        let draws = rng.random_range(0..120);
        let fast = HitCount::new(pity, share, draws).start().finish();

        let mut states = States::from([((pity.failures, vec![0]), 1.0)]);
        for _ in 0..draws {
            states = one_more_draw(&states, pity, &[Want { share, copies: u32::MAX }]);
        }
        for count in 0..=draws {
            let slow: f64 = states.iter().filter(|((_, n), _)| n[0] <= count).map(|s| s.1).sum();
            assert!((fast.at_most(count.into()) - slow).abs() < 1e-10, "{pity:?} {share} {draws}");
        }
        let mean: f64 = states.iter().map(|((_, n), weight)| f64::from(n[0]) * weight).sum();
        assert!((fast.mean() - mean).abs() < 1e-9);
    }
}

const EPICS: Pity = Pity { chance: 0.025, guaranteed_on: Some(150), failures: 0 };

#[test]
fn a_long_job_reports_rising_progress_and_its_curve_agrees_with_its_mean() {
    let wants = [0.5, 0.005, 0.02].map(|share| Want { share, copies: 18 }).to_vec();
    let mut job = Wait::new(EPICS, wants, Need::All).start();
    let mut reports = Vec::new();
    let answer = loop {
        match job.advance() {
            Progress::Working(share) => reports.push(share),
            Progress::Done(answer) => break answer,
        }
    };
    assert!(reports.len() > 10 && reports.is_sorted() && reports.iter().all(|share| *share < 1.0));
    let area: f64 = (0..answer.percentile(1.0)).map(|draws| 1.0 - answer.at_most(draws)).sum();
    assert!((area / answer.mean() - 1.0).abs() < 1e-7, "{area} against {}", answer.mean());
}

#[test]
fn a_percentile_that_is_met_exactly_counts() {
    let next_is_certain = Pity { failures: 149, ..EPICS };
    let wait = |share| Wait::new(next_is_certain, vec![Want { share, copies: 1 }], Need::All);
    assert_eq!(wait(0.5).start().finish().percentile(0.5), 1);
    assert_eq!(wait(1.0).start().finish().at_most(1), 1.0);
}

/// No edition has 24 epics, so this answer, which GGanalysis agrees with, is checked here.
#[test]
fn eighteen_copies_at_one_in_24_from_pity_100() {
    let want = Want { share: 1.0 / 24.0, copies: 18 };
    let draws = Wait::new(Pity { failures: 100, ..EPICS }, vec![want], Need::All).start().finish();
    assert!((EPICS.mean_gap() - 39.103083).abs() < 1e-6);
    assert!((draws.mean() - 16882.149168).abs() < 1e-6);
    assert_eq!([0.5, 0.9, 0.99].map(|level| draws.percentile(level)), [16572, 22126, 27461]);
}

#[test]
fn a_curve_for_dates_has_the_same_percentiles() {
    let wait = Wait::new(EPICS, vec![Want { share: 1.0 / 28.0, copies: 8 }; 3], Need::All);
    let (full, short) = (wait.start().finish(), wait.for_dates().start().finish());
    assert!(short.percentile(1.0) < full.percentile(1.0));
    for level in [0.01, 0.5, 0.9, 0.99] {
        assert_eq!(short.percentile(level), full.percentile(level));
    }
}
