//! Endless mode against hand-worked runs, and against playing runs change by change.

use SkipSoftware::*;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use towerwright_engine::tpt2::{
    Phase,
    endless::{Acceleration, Divisors, Locks, Run, SkipSoftware, SoftwareEffect, phase_guides},
};

use crate::{assert_close, assert_out_of_range, assert_same_curve, share_at_most};

fn run(target: &str, record: &str, software: &[SkipSoftware]) -> Run {
    Run {
        target: target.parse().unwrap(),
        record: record.parse().unwrap(),
        software: software.to_vec(),
        waves_a_change: 1.0,
        kills: Some(4.0),
        seconds_a_change: None,
    }
}

#[test]
fn runs_without_chance_worked_by_hand() {
    let rows: &[(&str, &str, &[SkipSoftware], f64)] = &[
        ("101", "1", &[], 100.0),
        ("101", "1", &[WaveMomentum], 20.0),
        ("101", "1", &[WavePersistence, WaveInstability], 100.0),
        // Gains of 5, 8.6 and 11.84.
        ("26", "1", &[WaveMomentum, WavePersistence], 3.0),
        ("27", "1", &[WaveMomentum, WavePersistence], 4.0),
        // 41 a change in the end, and 360 lost on the way there.
        ("40641", "1", &[WaveMomentum, WavePersistence], 1000.0),
        ("era-1", "100", &[NewBounds], 1e11 - 1.0),
        ("era-1", "era-1", &[NewBounds], 0.0),
        ("era-3", "era-1", &[NewBounds], 2e11 - 2.0),
        ("era-3", "era-1", &[NewBounds, EraSurge], 20.0),
        ("era-23", "era-1", &[NewBounds, WaveMomentum, EraBurst], 11.0),
        ("era-23", "era-1", &[NewBounds, WaveMomentum, EraBurst, EraSurge], 10.0),
        ("era-1", "era-1", &[WaveFloor], 1e11 - 1e8),
        ("era-100M", "infinity-1", &[NewBounds, EraFloor], 0.0),
        ("infinity-1", "infinity-1", &[NoBounds], 0.0),
        ("infinity-1", "era-1", &[NewBounds, NoBounds], (1e11 - 1.0) * (1e11 - 1.0)),
        ("infinity-3", "infinity-1", &[NoBounds, EraFloor, WaveFloor], 2.0 * 999e8 * 999e8),
    ];
    for (target, record, software, changes) in rows {
        let mean = run(target, record, software).climb().unwrap().mean;
        assert!((mean - changes).abs() <= changes * 1e-14, "{target} with {software:?}: {mean}");
    }
}

#[test]
fn a_distant_record_takes_20_jumps_at_1_in_100_or_10_at_1_in_20() {
    let jumping = Run { seconds_a_change: Some(2.0), ..run("100B", "100B", &[CriticalWavejump]) };
    assert_close(jumping.climb().unwrap().mean_seconds.unwrap(), 4000.0);
    let effect = jumping.effects().unwrap()[WaveInstability as usize];
    assert_close(effect.without, 2000.0);
    assert_close(effect.with.unwrap(), 200.0);
    let one_jump = run("1B", "100B", &[CriticalWavejump]).climb().unwrap();
    assert_eq!([0.5, 0.9].map(|level| one_jump.percentile(level)), [69.0, 230.0]);
    assert_out_of_range(Run { waves_a_change: 0.0, ..jumping }.climb(), Run::WAVES);
}

/// For runs that start at wave 1 and end before the infinities.
fn play(run: &Run, rng: &mut Xoshiro256PlusPlus) -> u64 {
    let has = |software| run.software.contains(&software);
    let (chance, share) = if has(WaveInstability) { (0.05, 0.1) } else { (0.01, 0.05) };
    let (record, target) = (run.record.count as f64, run.target.count as f64 - 1e-6);
    let (mut wave, mut era, mut skipped, mut kills, mut changes, mut in_eras) =
        (1.0, 0.0, 0.0, 0.0, 0, 0);
    while (if run.target.phase == Phase::Era { era + f64::floor(skipped) } else { wave }) < target {
        changes += 1;
        if has(CriticalWavejump) && era == 0.0 && wave < record && rng.random_bool(chance) {
            wave = record.min(wave + share * record);
        }
        kills += if has(WaveMomentum) { run.kills.unwrap() } else { 0.0 };
        let gain = run.waves_a_change + kills;
        kills *= if has(WavePersistence) { 0.9 } else { 0.0 };
        wave += gain;
        if era > 0.0 {
            in_eras += 1;
            skipped += match (has(EraBurst), has(EraSurge)) {
                (true, surge) => (gain - 1.0).sqrt() * if surge { 1.1 } else { 1.0 },
                (false, surge) => f64::from(surge && in_eras % 10 == 0),
            };
        }
        if wave >= 1e11 {
            (wave, era) = (if era == 0.0 { 1.0 } else { wave - 1e11 + 1.0 }, era + 1.0);
        }
    }
    changes
}

#[test]
fn played_runs_follow_the_exact_distribution() {
    let all =
        [CriticalWavejump, WaveInstability, WaveMomentum, WavePersistence, EraSurge, EraBurst];
    let fast = |run| Run { waves_a_change: 7e8, ..run };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    for run in [
        run("500", "1000", &all[..1]),
        run("1000", "1000", &all[..2]),
        run("1500", "1000", &all[..3]),
        run("9000", "5000", &all[..4]),
        fast(run("era-30", "50B", &all[..5])),
        fast(run("era-2M", "50B", &all)),
    ] {
        let climb = run.climb().unwrap();
        let played: Vec<u64> = (0..2000).map(|_| play(&run, &mut rng)).collect();
        let end = climb.percentile(0.999) as u64 + 2;
        assert_same_curve(2000.0, end, |n| share_at_most(&played, n), |n| climb.at_most(n as f64));
        let mean = played.iter().sum::<u64>() as f64 / 2000.0;
        assert!((mean / climb.mean - 1.0).abs() < 0.02, "{mean} against {}", climb.mean);
    }
}

#[test]
fn the_furthest_target_has_a_finite_answer_with_any_software() {
    let far = run("infinity-1Qa", "infinity-1", &[CriticalWavejump]);
    for SoftwareEffect { software, with, .. } in far.effects().unwrap() {
        assert_eq!(with.is_none(), software == EraBurst, "it needs skipped waves");
        assert!(with.is_none_or(|with| with.is_finite() && with > 0.0));
        assert!(!software.rule().is_empty());
    }
}

#[test]
fn endurance_and_horizon_multiply_the_acceleration() {
    let acceleration = Acceleration::after(2.0, 2).unwrap();
    assert_close(acceleration.endurance, 1.1025);
    assert_close(acceleration.horizon, 625.0);
    assert!(Acceleration::after(3600.0, 90).unwrap().both.is_finite());
    assert_out_of_range(Acceleration::after(3601.0, 0), Acceleration::SECONDS);
}

#[test]
fn divisors_cancel_the_era_multiplier_but_not_infinitys() {
    let divisor_plan =
        |multiplier, level, discounts| Divisors { multiplier, level, discounts }.plan().unwrap();
    let partly = divisor_plan(Some(6400.0), 2, 0);
    assert_eq!((partly.left, partly.level_needed, partly.xp), (Some([2.0, 62.0]), 5, 390_000.0));
    // The wiki's own prices for a first level.
    assert_eq!(
        [0, 110, 120].map(|discounts| divisor_plan(Some(8.0), 0, discounts).xp),
        [1e5, 355.0, 213.0]
    );
    let unknown = divisor_plan(None, 0, 0);
    assert_eq!((unknown.left, unknown.level_needed, unknown.xp), (None, 342, 617_310_000.0));
    assert!(8f64.powi(341).is_finite() && 8f64.powi(342).is_infinite());
    assert_eq!(divisor_plan(None, 342, 0).left, Some([0.0, 60.0]));
    let [_, era, infinity] = phase_guides();
    assert!(era.begins.contains("wave 100B") && era.resources.starts_with("20 more"));
    assert!(infinity.begins.contains("era 100B") && infinity.enemies.contains("×1e60"));
}

#[test]
fn each_lock_costs_a_thousand_times_the_last() {
    let three = Locks::of(3).unwrap();
    assert_eq!((three.last_xp, three.xp), (1e9, 1_001_001_000.0));
    assert_eq!(
        [999.0, 1000.0, 1e6, 1_001_000.0].map(|xp| Locks::affordable(xp).unwrap()),
        [0, 1, 1, 2]
    );
    assert!(Locks::of(100).unwrap().xp.is_finite());
    assert_out_of_range(Locks::of(101), Locks::COUNT);
}

#[test]
fn era_burst_is_not_judged_until_some_waves_are_skipped() {
    let burst = |run: &Run| run.effects().unwrap()[EraBurst as usize].with;
    let is_flagged = |run: &Run| {
        run.climb().unwrap().caveats.iter().any(|caveat| caveat.label == "no waves skipped")
    };
    let mut run = run("era-23", "era-1", &[NewBounds, EraBurst]);
    assert_eq!((burst(&run), is_flagged(&run)), (None, true));
    run.waves_a_change = 5.0;
    assert_eq!((burst(&run), is_flagged(&run)), (Some(11.0), false));
}

#[test]
fn a_program_that_does_nothing_says_why() {
    assert_eq!(
        WavePersistence.why_idle(&[WavePersistence], Phase::Era).unwrap(),
        "Wave Persistence does nothing without Wave Momentum."
    );
    assert_eq!(WavePersistence.why_idle(&[WaveMomentum, WavePersistence], Phase::Normal), None);
    assert!(
        NewBounds.why_idle(&[NewBounds], Phase::Normal).is_some()
            && NewBounds.why_idle(&[NewBounds], Phase::Era).is_none()
    );
}
