//! The best stop against a plain scan, and the route against plain play.

use rand::SeedableRng;
use towerwright_engine::{
    Named,
    odds::Need,
    tpt2::{
        Module, Region, UnlockKind,
        farming::{
            BestStop, Difficulty, Farmer, FarmingError, Obstacle, Reach, RouteLeg, Stop, TimedRun,
        },
    },
};

use super::{farmer, farming, fire_attack, odds::play, stop};
use crate::{assert_close, assert_error, assert_same_curve, share_at_most};

fn reach(furthest: &str) -> Reach {
    Reach { difficulty: Difficulty::Insane, furthest: stop(furthest) }
}

fn best(farmer: &Farmer, region: Region, furthest: &str, need: Need) -> BestStop {
    farming(farmer).best_stop(Module::all(), region, reach(furthest), need).unwrap()
}

fn everywhere(mut farmer: Farmer, furthest: &str) -> Farmer {
    farmer.reach.extend(Region::all().iter().map(|region| (*region, reach(furthest))));
    farmer
}

#[test]
fn the_best_wave_and_those_near_it_match_a_plain_scan() {
    let paces = [(2.0, 10.0), (1.0, 0.0), (0.05, 30.0), (0.001, 600.0), (0.3, 20.0)];
    for (index, region) in Region::all().iter().enumerate() {
        // The larger bonuses take some chances to 100% within the scan.
        for (bonus, need) in
            [(1.0, Need::Any), (1.0, Need::All), (12.0, Need::All), (40.0, Need::All)]
        {
            let (per_wave, per_restart) = paces[index % paces.len()];
            let farmer = farmer(bonus, per_wave, per_restart);
            let seconds = |wave| {
                let runs = farming(&farmer).runs(
                    Module::all(),
                    *region,
                    Difficulty::Insane,
                    Stop::wave(wave),
                );
                runs.unwrap().time(need).unwrap().mean()
            };
            let scan: Vec<(u64, f64)> = (11..=400).map(|wave| (wave, seconds(wave))).collect();
            let (wave, least) = *scan.iter().min_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
            let far =
                || scan.iter().filter(|(_, time)| *time > least * 1.05).map(|(wave, _)| *wave);
            let first = far().rfind(|far| *far < wave).map_or(11, |far| far + 1);
            let last = far().find(|far| *far > wave).map_or(400, |far| far - 1);

            let best = best(&farmer, *region, "400", need);
            assert_eq!((best.stop, best.near), (Stop::wave(wave), Some((first, last))));
            assert_close(best.seconds, least);
            assert!(best.curve.is_sorted() && best.curve.contains(&(best.stop, best.seconds)));
        }
    }
}

#[test]
fn a_long_reach_still_gives_a_short_run() {
    // The wiki advises waves 30 to 50.
    assert!(
        (30..=50).contains(
            &best(&farmer(1.0, 2.0, 10.0), Region::FOREST, "era-9", Need::All).stop.count
        )
    );
    // For one module, (restart + wave × s) ÷ ln(wave ÷ 10) is least where wave × (ln(wave ÷ 10) − 1) = restart ÷ s.
    let quick = farmer(1.0, 0.001, 600.0);
    let best =
        farming(&quick).best_stop(&[fire_attack()], Region::FOREST, reach("100B"), Need::All);
    let wave = best.unwrap().stop.count as f64;
    assert!((wave * ((wave / 10.0).ln() - 1.0) - 600_000.0).abs() < 10.0, "{wave}");
    let short = farming(&quick).best_stop(Module::all(), Region::FOREST, reach("10"), Need::All);
    assert_error(short, FarmingError::TooEarly { stop: stop("10"), first: 11 });
}

#[test]
fn timed_runs_within_reach_replace_the_pace() {
    let mut farmer = farmer(1.0, 2.0, 10.0);
    let timed = [("era-1", 4.0), ("10", 0.1), ("1000", 3.0), ("infinity-1", 60.0), ("era-1", 9.0)];
    farmer.pace.timed.extend(timed.map(|(end, seconds)| TimedRun { stop: stop(end), seconds }));
    let chosen = |furthest| best(&farmer, Region::FOREST, furthest, Need::All);
    let late = chosen("infinity-5");
    assert_eq!((late.stop, late.near, late.hunt.seconds_for(1)), (stop("era-1"), None, Some(4.0)));
    assert_eq!(chosen("5000").stop, stop("1000"));
    assert!(chosen("999").near.is_some());
}

#[test]
fn a_route_accounts_for_every_module_once() {
    let farmer = everywhere(farmer(2.0, 2.0, 10.0), "1000");
    let route = farming(&farmer).route(Module::all());
    let given = || route.legs.iter().flat_map(|leg| &leg.hunt.chances).map(|(module, _)| *module);
    let count = |kind| given().filter(|module| module.unlock().kind() == kind).count();
    assert_eq!([count(UnlockKind::Drop), count(UnlockKind::Wave)], [160, 12]);
    assert_eq!(given().count() + route.left_out.len(), Module::all().len());
    assert!(route.left_out.iter().all(|(_, why)| matches!(why, Obstacle::NotADrop(_))));
    assert!(route.legs.is_sorted_by(|a, b| a.modules_per_hour >= b.modules_per_hour));
    for leg in route.legs.iter().filter(|leg| !leg.is_one_off) {
        let alone = best(&farmer, leg.region, "1000", Need::All);
        assert_eq!(leg.stop, alone.stop);
        assert_close(leg.seconds_to_all, alone.seconds);
    }
    let one_off = route.legs.iter().find(|leg| leg.is_one_off && leg.region == Region::FOREST);
    assert_eq!(one_off.map(|leg| (leg.stop, leg.seconds_to_all)), Some((stop("50"), 110.0)));
}

#[test]
fn a_route_says_what_it_cannot_give() {
    let mut farmer = Farmer::default();
    let nowhere = farming(&farmer).route(&[fire_attack()]);
    assert!(nowhere.legs.is_empty() && nowhere.time.is_none());
    assert_eq!(nowhere.left_out, [(fire_attack(), Obstacle::OutOfReach(Region::FOREST))]);

    farmer.reach.insert(Region::FOREST, reach("10"));
    let route = farming(&farmer).route(Module::all());
    assert!(matches!(&route.legs[..], [leg] if leg.is_one_off && leg.hunt.chances.len() == 1));
    assert!(route.left_out.contains(&(fire_attack(), Obstacle::NeedsWave(Region::FOREST, 11))));
    assert!(route.left_out.iter().any(|(_, why)| why.to_string() == "It takes wave 50 in Forest."));
    assert_eq!(route.time.unwrap().percentile(0.99), 30.0);
}

#[test]
fn a_routes_time_matches_plain_play() {
    let farmer = everywhere(farmer(8.0, 2.0, 10.0), "1000");
    let route = farming(&farmer).route(Module::all());
    let mut rng = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(2);
    let mut seconds = |leg: &RouteLeg| {
        leg.hunt.seconds_for(play(&leg.hunt, 0.0, usize::MAX, &mut rng)[1]).unwrap() as u64
    };
    let samples: Vec<u64> = (0..3000).map(|_| route.legs.iter().map(&mut seconds).sum()).collect();
    let time = route.time.unwrap();
    assert_close(time.mean(), route.legs.iter().map(|leg| leg.seconds_to_all).sum());
    let minutes = time.percentile(0.999) as u64 / 60;
    let seen = |minute| share_at_most(&samples, minute * 60);
    assert_same_curve(3000.0, minutes, seen, |minute| time.at_most(minute as f64 * 60.0));
}

#[test]
fn a_routes_percentiles_are_within_their_stated_error() {
    let drops = Module::matching(|module| module.unlock().kind() == UnlockKind::Drop);
    let two_regions = [
        fire_attack(),
        *drops.iter().find(|module| module.unlock().region() != Some(Region::FOREST)).unwrap(),
    ];
    for (wanted, bonus) in [(&drops[..], 1.0), (&drops, 30.0), (&drops, 1e6), (&two_regions, 1.0)] {
        // With one timed run, every time is a whole number of runs, so a plain convolution is exact.
        let mut farmer = everywhere(farmer(bonus, 1.0, 1.0), "1000");
        farmer.pace.timed.push(TimedRun { stop: stop("1000"), seconds: 1.0 });
        let route = farming(&farmer).route(wanted);
        let time = route.time.unwrap();
        let mut at_most = vec![1.0; (time.percentile(0.999) * 1.1) as usize + 2];
        for runs in route.legs.iter().map(|leg| leg.hunt.tries(Need::All)) {
            let exactly: Vec<f64> =
                (1..at_most.len() as u64).map(|n| runs.at_most(n) - runs.at_most(n - 1)).collect();
            let with_leg =
                |n: usize| at_most[..n].iter().rev().zip(&exactly).map(|(a, b)| a * b).sum();
            at_most = (0..at_most.len()).map(with_leg).collect();
        }
        for level in [0.01, 0.5, 0.9, 0.99, 0.999] {
            let exact = at_most.iter().position(|chance| *chance >= level).unwrap() as f64;
            assert!((time.percentile(level) - exact).abs() <= time.error(), "{bonus} at {level}");
        }
        assert!(time.error() < time.mean() / 50.0, "{}", time.error() / time.mean());
    }
}

#[test]
fn a_slow_timed_run_loses_to_the_players_own_pace_but_not_to_an_example() {
    let best = |seconds_per_wave| {
        let mut farmer = Farmer::default();
        (farmer.pace.seconds_per_wave, farmer.pace.seconds_per_restart) =
            (seconds_per_wave, Some(20.0));
        farmer.pace.timed.push(TimedRun { stop: stop("100"), seconds: 500.0 });
        let farming = super::farming(&farmer);
        let fire = ["attack.fire".parse().unwrap()];
        farming.best_stop(&fire, Region::FOREST, Reach::default(), Need::All).unwrap().stop
    };
    assert_eq!([best(Some(1.0)), best(None)], [stop("43"), stop("100")]);
}
