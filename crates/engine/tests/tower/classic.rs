//! Every figure of the cost, odds and lock tables on the Game Vault wiki's old Modules page.

use std::sync::Arc;

use towerwright_engine::tower::{
    Banner, Discounts, Edition, Goal, Pool, Rarity, Rules, TowerError,
};

use crate::{assert_fails, module, out_of_range};

fn classic() -> &'static Arc<Rules> {
    Edition::Classic.rules()
}

/// Level, shards, coins, total shards, total coins.
const COSTS: [(u16, u64, u128, u64, u128); 22] = [
    (1, 0, 0, 0, 0),
    (2, 7, 10_000, 14, 20_000),
    (11, 20, 45_000, 108, 210_000),
    (21, 40, 120_000, 353, 810_000),
    (31, 75, 350_000, 838, 2_540_000),
    (41, 120, 1_000_000, 1_708, 7_440_000),
    (51, 180, 3_000_000, 2_968, 19_440_000),
    (61, 250, 25_000_000, 4_838, 71_440_000),
    (71, 350, 100_000_000, 7_438, 396_440_000),
    (81, 500, 350_000_000, 11_088, 1_650_000_000),
    (91, 700, 350_000_000, 16_288, 5_150_000_000),
    (101, 1_000, 8_000_000_000, 23_588, 16_300_000_000),
    (111, 1_300, 8_000_000_000, 33_888, 96_300_000_000),
    (121, 1_800, 32_000_000_000, 47_388, 200_300_000_000),
    (131, 2_500, 32_000_000_000, 66_088, 520_300_000_000),
    (141, 3_000, 500_000_000_000, 91_588, 1_310_000_000_000),
    (151, 4_000, 500_000_000_000, 122_588, 6_310_000_000_000),
    (161, 5_000, 10_000_000_000_000, 163_588, 20_810_000_000_000),
    (171, 8_000, 510_000_000_000_000, 230_088, 2_870_000_000_000_000),
    (181, 11_000, 1_010_000_000_000_000, 326_588, 10_720_000_000_000_000),
    (191, 14_000, 1_510_000_000_000_000, 453_088, 23_570_000_000_000_000),
    (200, 16_700, 1_960_000_000_000_000, 592_588, 39_410_000_000_000_000),
];

/// The page rounds its totals as the game shows them: to two decimals of their suffix.
fn as_shown(coins: u128) -> u128 {
    let step = (1000u128.pow(coins.checked_ilog10().unwrap_or(0) / 3) / 100).max(1);
    (coins + step / 2) / step * step
}

#[test]
fn level_costs() {
    let rows = classic().levels(0, 200, Discounts::default()).unwrap();
    for (level, shards, coins, mut total_shards, mut total_coins) in COSTS {
        if level == 2 {
            // A slip: the page counts this level twice here, and once in every later total.
            (total_shards, total_coins) = (total_shards / 2, total_coins / 2);
        }
        let row = rows[usize::from(level) - 1];
        assert_eq!((row.price.shards, row.price.coins), (shards, coins), "level {level}");
        assert_eq!((row.total.shards, as_shown(row.total.coins)), (total_shards, total_coins));
    }
    assert_eq!(classic().level_cost(1, 200, Discounts::default()).unwrap().shards, 592_588);
    assert_eq!(classic().first_level(), 1);
    assert_fails(classic().level_cost(1, 201, Discounts::default()), out_of_range("Level", 0, 200));
}

#[test]
fn odds_and_locks() {
    assert_eq!(classic().banners().collect::<Vec<_>>(), [(Banner::Standard, [68.5, 29.0, 2.5])]);
    assert_eq!([1.0, 10.0].map(|draws| classic().gems_for(draws)), [20.0, 200.0]);
    let odds: Vec<_> =
        classic().effect_odds().iter().map(|o| (o.percent, o.disputed_percent)).collect();
    assert_eq!(odds, [46.2, 40.0, 10.0, 2.5, 1.0, 0.3].map(|percent| (percent, None)));
    assert_eq!(classic().reroll_prices(), [10, 40, 160, 500, 1000, 1600]);
}

#[test]
fn boss_drops() {
    let drops = classic().boss_drops();
    assert_eq!(drops.reroll_shards, [1, 2, 3, 4, 6, 8, 12, 18, 25, 32, 40, 45, 50, 55, 60]);
    assert_eq!(
        [drops.reroll_shard_percent, drops.common_percent, drops.rare_percent],
        [15.0, 2.0, 0.5]
    );
    assert_eq!([drops.cooldown_waves, drops.tournament_cooldown_waves], [5, 20]);
}

#[test]
fn sixteen_epics_at_even_odds_whatever_is_maxed() {
    assert_eq!(classic().epics().count(), 16);
    let pool = Pool::new(classic(), Banner::Standard, module("ad"), &[module("ad")], 0).unwrap();
    assert!(classic().epics().all(|epic| pool.share(epic) == 1.0 / 16.0));
    assert_fails(
        Goal::new(module("Shrink Ray"), Rarity::Epic).check(classic()),
        TowerError::ModuleNotInClassic(module("Shrink Ray")),
    );
}

#[test]
fn effects_that_have_changed_since() {
    let values = |name: &str| {
        let effect = classic().sub_effects().iter().find(|effect| effect.name == name).unwrap();
        Rarity::PLAIN.iter().filter_map(|rarity| effect.value(*rarity)).collect::<Vec<_>>()
    };
    assert_eq!(values("Damage / Meter"), [3.0, 5.0, 7.0, 14.0, 20.0, 30.0]);
    assert_eq!(values("Inner Land Mines - Damage"), [2.0, 5.0, 15.0, 40.0, 100.0, 150.0]);
    assert_eq!(values("Poison Swamp - Damage"), [0.5, 0.8, 1.5, 4.0, 10.0, 20.0]);
    assert_eq!(values("Poison Swamp - Duration"), [5.0, 10.0, 13.0]);
    assert_eq!(values("Poison Swamp - Chance"), [3.0, 4.0, 8.0, 11.0, 15.0]);
    let unique = |name, rarity| classic().unique_effect(module(name)).unwrap().value(rarity);
    assert_eq!(unique("ba", Rarity::EpicPlus), Some(3.0));
    assert_eq!(unique("oc", Rarity::Ancestral3), Some(0.0));
}
