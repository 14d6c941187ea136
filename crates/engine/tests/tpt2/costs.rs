use rand::{RngExt, SeedableRng};
use towerwright_engine::{
    Named,
    tpt2::{
        Module, Rules,
        costs::{CostError, Growth, HighTiers, Prices},
        rulebook,
    },
};

use super::assert_error;

const UNKNOWN: HighTiers = HighTiers { growth: Growth::PerTier, factor: None };

fn prices(overrides: &str) -> Prices {
    Rules::with(&rulebook().read(overrides).unwrap()).unwrap().prices
}

fn module(id: &str) -> Module {
    Module::by_id(id).unwrap()
}

fn to_cap(id: &str, tier: u16, high: HighTiers) -> (u32, f64) {
    let levels = prices("").tier_levels(module(id), tier, high).unwrap();
    (levels.cap, levels.cost(0, levels.cap))
}

#[test]
fn tier_one_costs_5050_and_tier_two_eight_times_as_much_a_level() {
    assert_eq!(to_cap("attack.basic", 1, UNKNOWN), (100, 5050.0));
    assert_eq!(to_cap("attack.basic", 2, UNKNOWN), (200, 8.0 * 20_100.0));
    assert_eq!(to_cap("attack.speed", 1, UNKNOWN), (20, 25.0 * 210.0));
    assert_eq!(
        prices("").tier_levels(module("attack.basic"), 1, UNKNOWN).unwrap().cost(99, 100),
        100.0
    );
    assert_eq!(
        prices("tier-2-factor:10")
            .tier_levels(module("attack.speed"), 2, UNKNOWN)
            .unwrap()
            .first_price,
        250.0
    );
}

#[test]
fn higher_tiers_take_the_factor_that_is_entered_and_no_guess() {
    let first = |high| {
        prices("").tier_levels(module("attack.basic"), 4, high).map(|levels| levels.first_price)
    };
    assert_error(first(UNKNOWN), CostError::UnknownFactor);
    assert_eq!(first(HighTiers { growth: Growth::PerTier, factor: Some(8.0) }), Ok(512.0));
    assert_eq!(first(HighTiers { growth: Growth::Power, factor: Some(3.0) }), Ok(64.0));
}

#[test]
fn what_cannot_be_priced_is_refused() {
    let (prices, high) = (prices(""), HighTiers { factor: Some(1000.0), ..UNKNOWN });
    assert_error(
        prices.tier_levels(module("attack.speed"), 6, high),
        CostError::PastTopTier(module("attack.speed"), 5),
    );
    assert_error(prices.tier_levels(module("attack.basic"), 250, high), CostError::TooDear(250));
    assert_error(prices.levelling(&[], 1, high), CostError::NoModules);
    let levelling = prices.levelling(&[module("attack.basic")], 1, high).unwrap();
    assert_error(levelling.cost(0, 101), CostError::PastCap { level: 101, cap: 100 });
    assert_error(levelling.cost(7, 6), CostError::Backwards);
    assert_error(levelling.reach(101, 1.0), CostError::PastCap { level: 101, cap: 100 });
}

#[test]
fn a_blueprint_and_a_budget_match_buying_level_by_level() {
    let mut rng = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(6);
    for _ in 0..100 {
        let mut modules: Vec<Module> =
            (0..5).map(|_| Module::all()[rng.random_range(0..399)]).collect();
        modules.push(module("attack.speed"));
        let (tier, from, budget) =
            (rng.random_range(1..8), rng.random_range(0..20), 10f64.powi(rng.random_range(1..9)));
        let price = |module: &Module, level: u32| {
            let tier = u32::from(module.top_tier().unwrap_or(tier).min(tier));
            let (first, levels) = if module.slug() == "attack.speed" { (25, 20) } else { (1, 100) };
            let factor = if tier == 1 { 1 } else { 8 << (tier - 2) };
            if level <= levels * tier { f64::from(first * level * factor) } else { 0.0 }
        };
        let levelling = prices("")
            .levelling(&modules, tier, HighTiers { factor: Some(2.0), ..UNKNOWN })
            .unwrap();
        let (mut total, mut reach) = (0.0, (from, budget));
        for level in from + 1..=levelling.cap() {
            total += modules.iter().map(|module| price(module, level)).sum::<f64>();
            reach = if total <= budget { (level, budget - total) } else { reach };
        }
        assert_eq!(
            (levelling.cost(from, levelling.cap()), levelling.reach(from, budget)),
            (Ok(total), Ok(reach))
        );
    }
}
