use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use towerwright_engine::{
    Named,
    tower::{
        Account, Cooldowns, Loadout, LoadoutError,
        ModuleType::Core,
        Rarity::*,
        Slot::{Assist, Primary},
        Timer, Timers, Weapon,
    },
};

use super::{equip, equipped, timers};
use crate::{assert_close, assert_fails, live, out_of_range};

fn cooldowns(timers: &Timers, loadout: Option<&Loadout>) -> Vec<u32> {
    let found = Cooldowns::new(live(), timers, loadout).unwrap();
    found.cycles.iter().map(|cycle| cycle.cooldown).collect()
}

#[test]
fn the_nexus_averages_the_weapons_owned_and_rounds_halves_to_even() {
    let rarities = [Epic, Legendary, Mythic, Ancestral];
    let shared =
        rarities.map(|rarity| cooldowns(&timers([100.0, 50.0, 100.0], Some(rarity)), None));
    assert_eq!(shared, [[103; 3], [93; 3], [84; 3], [73; 3]]);
    for (hole, rounded) in [(53.0, 66), (55.0, 68), (57.0, 68)] {
        let mut two = timers([100.0, hole, 300.0], Some(Ancestral));
        two.weapons.pop();
        assert_eq!(cooldowns(&two, None), [rounded; 2]);
    }
    let apart = Cooldowns::new(live(), &timers([200.0, 150.0, 250.0], None), None).unwrap();
    assert_eq!((apart.together_every, apart.in_sync), (3000.0, false));
}

#[test]
fn sub_effects_come_off_before_the_average() {
    let mut account = Account::default();
    let effects = "golden-tower-cooldown:ancestral golden-tower-duration:mythic";
    equip(&mut account, "mvn:ancestral", Primary, 1, effects);
    equip(&mut account, "dc:ancestral", Assist, 1, "death-wave-cooldown:ancestral");
    account.slots[Core].efficiency.sub = 50;
    let loadout = equipped(&account);
    let apart =
        Cooldowns::new(live(), &timers([100.0, 50.0, 100.0], None), Some(&loadout)).unwrap();
    assert_eq!(apart.cycles.iter().map(|c| c.cooldown).collect::<Vec<_>>(), [88, 50, 93]);
    assert_eq!((apart.cycles[0].duration, apart.caveats.len()), (44.0, 1));
    assert_eq!(cooldowns(&timers([100.0, 50.0, 100.0], Some(Ancestral)), Some(&loadout)), [67; 3]);
    let mut short = timers([20.0; 3], Some(Ancestral));
    short.weapons.truncate(1);
    assert_fails(Cooldowns::new(live(), &short, Some(&loadout)), LoadoutError::NoCooldownLeft);
    short.weapons.clear();
    assert_fails(Cooldowns::new(live(), &short, None), LoadoutError::NoWeapons);
    assert_fails(
        Cooldowns::new(live(), &timers([0.0; 3], None), None),
        out_of_range("A cooldown", 20, 600),
    );
    assert_fails(
        Cooldowns::new(live(), &timers([99.0; 3], Some(Rare)), None),
        LoadoutError::NotAUniqueRarity(Rare),
    );
}

/// Who fires at a second, and who is active in it.
type Second = ([bool; 3], [bool; 3]);

/// Counts each cooldown down, second by second.
fn play(found: &Cooldowns, seconds: u32, mut taken_off: impl FnMut(u32) -> i64) -> Vec<Second> {
    let (mut left, mut active) = ([0; 3], [0.0_f64; 3]);
    let second = |time| {
        let (off, mut fired) = (taken_off(time), [false; 3]);
        for (index, cycle) in found.cycles.iter().enumerate() {
            left[index] -= off;
            while left[index] <= 0 {
                left[index] += i64::from(cycle.cooldown);
                let kept = if cycle.weapon == Weapon::DeathWave { 0.0 } else { active[index] };
                (active[index], fired[index]) = (kept + cycle.duration, true);
            }
        }
        let state = (fired, active.map(|time| time > 0.0));
        left = left.map(|time| time - 1);
        active = active.map(|time| (time - 1.0).max(0.0));
        state
    };
    (0..seconds).map(second).collect()
}

fn random_timers(rng: &mut Xoshiro256PlusPlus) -> Timers {
    let nexus = [None, None, Some(Epic), Some(Ancestral)][rng.random_range(0..4)];
    let mut timers = timers([0; 3].map(|_| f64::from(rng.random_range(8..40) * 5)), nexus);
    timers.durations = [0; 3].map(|_| rng.random_range(1..70).into());
    timers
}

#[test]
fn uptime_overlap_and_sync_agree_with_counting_seconds() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    for _ in 0..30 {
        let found = Cooldowns::new(live(), &random_timers(&mut rng), None).unwrap();
        let period = found.together_every as usize;
        let played = play(&found, period as u32 + 1, |_| 0);
        assert_eq!(played[1..].iter().position(|(fired, _)| *fired == [true; 3]), Some(period - 1));
        let share = |is: &dyn Fn([bool; 3]) -> bool| {
            played[..period].iter().filter(|(_, active)| is(*active)).count() as f64 / period as f64
        };
        (0..3).for_each(|index| {
            assert_close(found.cycles[index].uptime, share(&|active| active[index]))
        });
        assert_close(found.overlap.unwrap(), share(&|active| active[0] && active[1]));
    }
}

#[test]
fn the_compressor_agrees_with_random_packages_and_the_timeline_with_its_own() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(6);
    for _ in 0..20 {
        let timers = Timers {
            compressor: Some(Ancestral),
            package_percent: rng.random_range(0..=100).into(),
            boss_waves: rng.random_range(0..=10),
            ..random_timers(&mut rng)
        };
        let found = Cooldowns::new(live(), &timers, None).unwrap();
        let seconds = 600_000;
        let played = play(&found, seconds, |time| {
            let comes = time > 0
                && time % 30 == 0
                && ((time / 30).is_multiple_of(timers.boss_waves)
                    || rng.random_bool(timers.package_percent / 100.0));
            20 * i64::from(comes)
        });
        let share = |is: &dyn Fn(&Second) -> bool| {
            played.iter().filter(|second| is(second)).count() as f64 / f64::from(seconds)
        };
        for (index, cycle) in found.cycles.iter().enumerate().take(2) {
            assert!((share(&|second| second.0[index]) * cycle.interval - 1.0).abs() < 0.01);
            assert!((share(&|second| second.1[index]) - cycle.uptime).abs() < 0.01);
        }
        let both = share(&|(_, active)| active[0] && active[1]);
        assert!((both - found.overlap.unwrap()).abs() < 0.03, "{both} against {found:?}");

        let timeline = found.timeline(30).unwrap();
        let played =
            play(&found, 1800, |time| 20 * i64::from(timeline.packages.contains(&time.into())));
        let packages =
            (found.cycles[0].cooldown as f64 / found.cycles[0].interval - 1.0) * 1800.0 / 20.0;
        assert!((timeline.packages.len() as f64 - packages).abs() < 1.5);
        for (time, (fired, active)) in (0..).map(f64::from).zip(played) {
            let firing = timeline.firings.iter().find(|(when, _)| *when == time);
            for (index, (weapon, spans)) in timeline.lanes.iter().enumerate() {
                assert_eq!(firing.is_some_and(|(_, who)| who.contains(weapon)), fired[index]);
                assert_eq!(
                    spans.iter().any(|(from, to)| (*from..*to).contains(&time)),
                    active[index]
                );
            }
        }
    }
}

#[test]
fn an_example_is_missing_only_while_it_counts() {
    let mut account = Account::default();
    account.set_weapons(&[Weapon::BlackHole]);
    account.readings.set(Timer::BlackHoleCooldown.slug(), Some(90.0));
    assert_eq!(account.timers(None, None).cooldowns[Weapon::BlackHole as usize], 90.0);
    assert_eq!(account.missing_timers(false), [Timer::BlackHoleDuration]);
    assert_eq!(
        account.missing_timers(true),
        [Timer::BlackHoleDuration, Timer::WaveSeconds, Timer::PackageChance]
    );
}
