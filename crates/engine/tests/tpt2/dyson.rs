//! The Dyson sphere against its published figures, and its plans against every other.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use towerwright_engine::tpt2::{
    costs::BUDGET,
    dyson::{DysonError, RingPlan, Sphere, Upgrade, boosts},
    farming::DropRules,
    town::Town,
};

use crate::{assert_close, assert_error, assert_out_of_range};

pub fn town(military_tier: u8) -> Town {
    let mut town = Town::default();
    town.military_tier = military_tier;
    town
}

fn ring_seconds(rings: u32, drones: u64, elevator: u32) -> f64 {
    let base = 360_000.0 * 100f64.powi(rings as i32);
    let seconds = base.powf(1.0 - drones as f64 / (1e7 * 10f64.powi(rings as i32)));
    (seconds * 0.8f64.powi(elevator as i32)).max(1.0)
}

#[test]
fn a_ring_takes_100_hours_and_less_with_drones() {
    for (rings, drones, elevator, seconds) in [
        (0, 0.0, 0, 360_000.0),
        (0, 5e6, 0, 600.0),
        (0, 1e7, 0, 1.0),
        (0, 1e15, 0, 1.0),
        (1, 0.0, 0, 3.6e7),
        (1, 5e7, 0, 6000.0),
        (2, 5e8, 2, 38_400.0),
    ] {
        let sphere = Sphere { rings, levels: [0, 0, elevator], ..Sphere::default() };
        assert_close(sphere.stats().unwrap().ring_seconds(drones), seconds);
    }
}

#[test]
fn upgrades_scale_builds_and_launches_and_their_prices_rise() {
    let figures = |levels| {
        let stats = Sphere { levels, first_cargo: Some(4), ..Sphere::default() }.stats().unwrap();
        let cooldown = stats.cooldown_seconds.round();
        (stats.build_drones, stats.build_price, stats.build_seconds, stats.launch_drones, cooldown)
    };
    assert_eq!(figures([0, 0, 0]), (1, 1e11, 600.0, 4, 900.0));
    assert_eq!(figures([3, 2, 2]), (8, 27e11, 600.0, 100, 729.0));
    for (upgrade, top, first, three) in [
        (Upgrade::Nanites, 40, 1e12, 16.75e12),
        (Upgrade::RocketCargo, 20, 1e12, 91e12),
        (Upgrade::SpaceElevator, 40, 1e18, 21e18),
    ] {
        assert_eq!(
            (upgrade.top(), upgrade.price(0, 1), upgrade.price(0, 3)),
            (top, Some(first), Some(three))
        );
        assert_eq!(upgrade.price(top, top + 1), None);
    }
}

#[test]
fn five_hundred_drones_give_one_energy_a_second_for_nine_boosts() {
    let sphere = Sphere { in_space: 1500, ..Sphere::default() };
    assert_eq!((sphere.power(), sphere.seconds_to_gather(60.0)), (3.0, Ok(20.0)));
    assert_error(Sphere::default().seconds_to_gather(1.0), DysonError::NoPower);
    let all: Vec<String> = boosts(DropRules::published())
        .iter()
        .map(|boost| format!("{}{:?}", boost.sign, boost.milestones))
        .collect();
    let published = [
        "×[1.1, 1.25, 1.5, 2.0, 3.0]",
        "×[2.0, 5.0, 20.0, 160.0, 5000.0]",
        "×[5.0, 17.5, 75.0, 500.0, 10000.0]",
        "÷[2.0, 5.0, 20.0, 400.0, 25000.0]",
        "×[1.5, 2.75, 5.0, 10.0, 20.0]",
        "×[1.1, 1.3, 1.5]",
        "×[1.1, 1.2, 1.3, 1.5]",
        "×[1.02, 1.05, 1.1]",
        "×[2.0, 3.0]",
    ];
    assert_eq!(all, published);
}

#[test]
fn a_plan_worked_by_hand() {
    // Five builds of 2^20 leave a ring of 440 s, which a sixth build of 600 s cannot repay.
    let sphere = Sphere { levels: [20, 11, 0], first_cargo: Some(1), ..Sphere::default() };
    let plan = sphere.plan(&town(4), 2.5e21).unwrap();
    assert_eq!(
        (plan.builds, plan.launches, plan.drones, plan.after.levels),
        (5, 1, 5 << 20, [20, 11, 0])
    );
    assert_close(plan.seconds, 3000.0 + ring_seconds(0, 5 << 20, 0));
    assert_close(plan.cost, 5e11 * 3f64.powi(20));
    assert_eq!(plan.steps[1], "Launch 5.243M drones after 50 min.");
    assert!(sphere.plan(&town(6), 2.5e21).unwrap().after.levels[2] > 0);
    let broke = Sphere::default().plan(&town(4), 0.0).unwrap();
    assert_eq!(
        (broke.steps.len(), broke.cost, broke.caveats[0].label),
        (1, 0.0, "example launch size")
    );
}

/// Builds one batch after another and launches whenever the cooldown allows, from `first` until `until`.
fn launched(sphere: &Sphere, levels: [u32; 3], builds: u64, first: f64, until: f64) -> u64 {
    let (batch, cargo) = (1 << levels[0], sphere.first_cargo.unwrap() * 5u64.pow(levels[1]));
    let cooldown = 900.0 * 0.9f64.powi(levels[2] as i32);
    let launches = (0..).map(|count| first + f64::from(count) * cooldown + 1e-6);
    launches.take_while(|now| *now <= until + 2e-6).fold(0, |drones, now| {
        let built = sphere.on_ground + batch * builds.min((now / 600.0) as u64);
        drones + cargo.min(built - drones)
    })
}

/// The least seconds, rounded up, and then the least cost.
fn brute_force(sphere: &Sphere, budget: f64, within: f64) -> (f64, f64) {
    let affordable = |upgrade: Upgrade| {
        let from = sphere.levels[upgrade as usize];
        let priced =
            (from..=upgrade.top()).map(move |to| (to, upgrade.price(from, to).unwrap_or(0.0)));
        priced.filter(move |(_, price)| *price <= budget)
    };
    let mut best = (f64::INFINITY, 0.0);
    for (nanites, a) in affordable(Upgrade::Nanites) {
        for (cargo, b) in affordable(Upgrade::RocketCargo) {
            for (elevator, c) in affordable(Upgrade::SpaceElevator) {
                let cooldown = 900.0 * 0.9f64.powi(elevator as i32);
                for builds in 0..=(within / 600.0) as u64 {
                    let cost = a + b + c + builds as f64 * 1e11 * 3f64.powi(nanites as i32);
                    // The last launch waits for some build, and then for some cooldowns.
                    for waited in (0..=builds).take_while(|_| cost <= budget) {
                        let ends =
                            (0..).map(|count| waited as f64 * 600.0 + f64::from(count) * cooldown);
                        for end in ends.take_while(|end| *end <= within) {
                            let first = (end + 1e-7) % cooldown - 1e-7;
                            let drones =
                                launched(sphere, [nanites, cargo, elevator], builds, first, end);
                            let seconds = end
                                + ring_seconds(sphere.rings, sphere.in_space + drones, elevator);
                            let outcome = ((seconds - 1e-6).ceil(), cost);
                            best = if outcome < best { outcome } else { best };
                        }
                    }
                }
            }
        }
    }
    best
}

#[track_caller]
fn assert_can_be_followed(sphere: &Sphere, plan: &RingPlan) {
    let (levels, end) = (plan.after.levels, plan.seconds - plan.ring_seconds);
    assert_eq!(
        launched(sphere, levels, plan.builds, plan.first_launch_seconds, end),
        plan.drones,
        "{sphere:?}"
    );
    assert_close(
        plan.ring_seconds,
        ring_seconds(sphere.rings, sphere.in_space + plan.drones, levels[2]),
    );
}

#[test]
fn no_schedule_beats_the_plan() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(9);
    let mut with_several_launches = 0;
    for _ in 0..150 {
        let sphere = Sphere {
            rings: 0,
            in_space: rng.random_range(0..3_000_000),
            on_ground: rng.random_range(0..2) * rng.random_range(0..2_000_000),
            levels: [rng.random_range(17..21), rng.random_range(6..9), rng.random_range(0..8)],
            first_cargo: Some(rng.random_range(1..8)),
        };
        let budget = 10f64.powf(rng.random_range(19.5..22.5));
        let plan = sphere.plan(&town(6), budget).unwrap();
        assert_can_be_followed(&sphere, &plan);
        if plan.seconds < 12_000.0 {
            let (seconds, cost) = brute_force(&sphere, budget, plan.seconds + 1.0);
            assert_eq!((plan.seconds - 1e-6).ceil(), seconds, "{sphere:?} with {budget}");
            assert_close(plan.cost, cost);
            with_several_launches += u32::from(plan.launches > 1 && plan.builds > 1);
        }
    }
    assert!(with_several_launches > 30, "{with_several_launches}");
}

#[test]
fn more_budget_is_never_slower_at_any_size() {
    for rings in [0, 2, 4, 8, 20] {
        let (sphere, mut slowest) =
            (Sphere { rings, first_cargo: Some(3), ..Sphere::default() }, f64::MAX);
        for budget in [0.0, 1e14, 1e19, 1e25, 1e32, 1e308] {
            let plan = sphere.plan(&town(6), budget).unwrap();
            assert!(plan.cost <= budget && plan.seconds <= slowest * (1.0 + 1e-8), "{plan:?}");
            assert!(plan.after.stats().is_ok());
            if plan.launches < 100_000 && plan.seconds < 1e8 {
                assert_can_be_followed(&sphere, &plan);
            }
            slowest = plan.seconds;
        }
    }
}

#[test]
fn a_sphere_past_the_games_limits_is_refused() {
    let plan = |sphere: Sphere| sphere.plan(&town(6), 1e20);
    let full = Sphere { in_space: 10u64.pow(15), rings: 9, ..Sphere::default() };
    assert_eq!(plan(full).unwrap().builds, 0);
    assert_error(plan(Sphere { on_ground: 1, ..full }), DysonError::TooManyDrones);
    assert_out_of_range(plan(Sphere { levels: [0, 21, 0], ..full }), Upgrade::RocketCargo.levels());
    assert_out_of_range(full.plan(&town(6), f64::NAN), BUDGET);
}

#[test]
fn a_budget_is_kept_if_it_would_barely_shorten_the_wait() {
    let sphere = Sphere { rings: 1, first_cargo: Some(1), ..Sphere::default() };
    let advice = Vec::from_iter(
        (15..30).map(|power| sphere.advised_plan(&town(8), 10f64.powi(power)).unwrap()),
    );
    assert!(
        advice.iter().all(|(plan, _)| plan.cost == 0.0 || plan.seconds < 0.99 * plan.seconds_now)
    );
    assert!(advice.iter().any(|(plan, dearer)| plan.cost == 0.0 && dearer.is_some()));
    assert!(advice.iter().any(|(plan, _)| plan.cost > 0.0));
}
