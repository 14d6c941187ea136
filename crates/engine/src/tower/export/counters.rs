//! The export's running totals, and the masteries that add to income.

use crate::{
    Named,
    json::{Object, Value},
    tower::{
        Edition, Habit, ModuleType,
        income::{Counter, Counters, Tally},
    },
};

/// Each mastery's level, with its card's number and its lab's.
const MASTERIES: [(Habit, usize, usize); 2] =
    [(Habit::PackageMastery, 23, 179), (Habit::CashMastery, 5, 165)];

pub(super) fn read(file: &Object, second: i64) -> Option<Counters> {
    let number = |key: &str| file.newest(key).and_then(Value::number);
    // The game has put `_v2` after the whole name, and may put it before `Lifetime`.
    let lifetime = |name: &str| {
        number(&format!("{name}Lifetime")).or_else(|| number(&format!("{name}_v2Lifetime")))
    };
    let in_cycle = |key: &str, currency: &str| {
        file.newest(key)?.object()?.get("Currencies")?.object()?.get(currency)?.number()
    };
    let bought = number("TotalGemsBought").unwrap_or(0.0);
    let cycle = |currency: &str, balance: &str, bought: f64| {
        let total = in_cycle("CurrencyEarnedThisCycle", currency)?;
        let spent = in_cycle("CurrencySpentThisCycle", currency).zip(number(balance));
        // The balance when the cycle began, which is the same until it restarts.
        let opening = spent.map_or(0.0, |(spent, balance)| balance + spent - total);
        Some(Counter { total, baseline: opening + bought })
    };
    let steady = |total: Option<f64>| Some(Counter { total: total?, baseline: 0.0 });
    let shards =
        ModuleType::all().iter().map(|module_type| lifetime(&format!("Module{module_type}Shards")));
    let counters = [
        (Tally::Gems, cycle("gem", "Gems", bought)),
        (Tally::Coins, cycle("coin", "Coins", 0.0)),
        (
            Tally::SomeGems,
            number("TotalGemsEarned").map(|total| Counter { total, baseline: bought }),
        ),
        (Tally::RerollShards, steady(lifetime("ModuleRerollCurrency"))),
        (Tally::Shards, steady(shards.sum())),
        (Tally::Commons, steady(number("CommonModulesObtained"))),
    ];
    Counters::new(
        second,
        counters.into_iter().filter_map(|(tally, counter)| Some((tally, counter?))),
    )
}

/// The levels of those that are unlocked.
pub(super) fn masteries(file: &Object) -> Vec<(Habit, f64)> {
    let at = |key: &str, index: usize| file.newest(key)?.list()?.get(index).copied();
    let level = |(habit, card, lab): (Habit, usize, usize)| {
        at("CardMasteryUnlocked", card).filter(|unlocked| unlocked.is_true())?;
        let level = at("ResearchLevel", lab).and_then(Value::number).unwrap_or(0.0);
        Some((habit, habit.limits(Edition::Live.rules()).check(level).ok()?))
    };
    MASTERIES.into_iter().filter_map(level).collect()
}
