use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use towerwright_engine::{
    Named,
    tpt2::{Account, Module, Rules, costs::Prices, today::Task},
};

use crate::assert_close;

fn prices() -> Prices {
    Rules::with(&Default::default()).unwrap().prices
}

#[test]
fn the_cheapest_modules_match_trying_every_set() {
    let (mut rng, prices) = (Xoshiro256PlusPlus::seed_from_u64(3), prices());
    for _ in 0..60 {
        let (mut account, tier) = (Account::default(), rng.random_range(1..6));
        account.maxed.set_tier(Some(tier));
        account.high_tiers.factor = Some(5.0);
        account
            .owned
            .set(&[(); 6].map(|()| Module::all()[rng.random_range(0..Module::all().len())]), true);
        let mut costs = Vec::new();
        for module in Vec::from_iter(account.owned.modules()) {
            let levels =
                prices.tier_levels(module, module.tier_within(tier), account.high_tiers).unwrap();
            let level =
                if rng.random_bool(0.2) { levels.cap } else { rng.random_range(0..levels.cap) };
            account.maxed.set_level(module, level);
            costs.push(
                (level + 1..=levels.cap)
                    .map(|next| f64::from(next) * levels.first_price)
                    .sum::<f64>(),
            );
        }
        let needed = rng.random_range(1..=costs.len());
        let sets = (0_u32..1 << costs.len()).filter(|set| set.count_ones() as usize >= needed);
        let cost = |set: u32| {
            (0..costs.len()).filter(|at| set >> at & 1 == 1).map(|at| costs[at]).sum::<f64>()
        };
        let plan = account.military_plan(&prices, needed).unwrap();
        assert_close(plan.cost, sets.map(cost).fold(f64::INFINITY, f64::min));
        assert_eq!((plan.short_of, plan.to_max.len()), (0, needed.saturating_sub(plan.maxed)));
    }
}

/// Attack Speed costs 5,250 in full at tier I, and the other three that a player starts with 5,050.
#[test]
fn the_answer_counts_levels_resources_in_hand_and_modules_still_to_find() {
    let mut account = Account::default();
    account.maxed.set_tier(Some(1));
    account.maxed.set_level("attack.speed".parse().unwrap(), 19);
    for (name, value) in
        [("modules-needed", 2.0), ("resources", 550.0), ("resources-an-hour", 2500.0)]
    {
        account.readings.set(name, Some(value));
    }
    let (plan, report) = account.military_report(&prices()).unwrap();
    assert_eq!((plan.cost, report.figures[1].value), (500.0 + 5050.0, Some(7200.0)));
    let tasks = account.tasks(&Rules::with(&account.overrides).unwrap()).unwrap();
    assert!(tasks.iter().any(|task| matches!(task, Task::Max(max) if max.cost == Some(plan.cost))));
    account.readings.set("modules-needed", Some(6.0));
    assert!(account.military_report(&prices()).unwrap().1.answer.ends_with("and find 2 more."));
    account.maxed.set_tier(Some(3));
    assert!(account.military_report(&prices()).unwrap().1.answer.contains("at least"));
}
