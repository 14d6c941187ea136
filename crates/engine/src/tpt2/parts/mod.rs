//! The parts of an account that a player keeps or leaves together.

mod rows;

use super::{
    Account,
    factory::ItemList,
    farming::{Bonuses, Pace},
    rulebook,
};
use crate::{HasParts, Part, Versions};

/// Merges each field as a whole.
macro_rules! values {
    ($mine:ident, $versions:ident: $($($field:ident).+),+) => {
        $($versions.of(|it| &it.$($field).+).value(&mut $mine.$($field).+);)+
    };
}

impl HasParts for Account {
    const PARTS: &[Part<Self>] = &[
        Part {
            title: "Blueprints",
            is_plan: true,
            merge: Self::merge_blueprints,
            rows: rows::blueprints,
        },
        Part {
            title: "Crafting list",
            is_plan: true,
            merge: |mine, versions| merge_factory(mine, versions, true),
            rows: |account| rows::factory(account, true),
        },
        Part {
            title: "Buildings to raise",
            is_plan: true,
            merge: |mine, versions| {
                let orders = versions.of(|account| &account.ledger.orders);
                orders.keyed(&mut mine.ledger.orders, |order| order.building);
            },
            rows: rows::orders,
        },
        Part {
            title: "Power layout",
            // A player has one, so a link's would replace theirs.
            is_plan: false,
            merge: |mine, versions| {
                values!(mine, versions: power_plant.layout);
            },
            rows: rows::layout,
        },
        Part {
            title: "Modules owned",
            is_plan: false,
            merge: |mine, versions| {
                versions.of(|account| &account.owned.0).members(&mut mine.owned.0);
            },
            rows: rows::owned,
        },
        Part {
            title: "Modules maxed",
            is_plan: false,
            merge: |mine, versions| mine.maxed.merge(versions.of(|account| &account.maxed)),
            rows: rows::maxed,
        },
        Part {
            title: "Regions, pace and drop bonuses",
            is_plan: false,
            merge: merge_farming,
            rows: rows::farming,
        },
        Part { title: "Tiers and skills", is_plan: false, merge: merge_town, rows: rows::town },
        Part { title: "Prices", is_plan: false, merge: merge_prices, rows: rows::prices },
        Part {
            title: "Factory",
            is_plan: false,
            merge: |mine, versions| merge_factory(mine, versions, false),
            rows: |account| rows::factory(account, false),
        },
        Part { title: "Power plant", is_plan: false, merge: merge_plant, rows: rows::plant },
        Part {
            title: "Laboratory",
            is_plan: false,
            merge: |mine, versions| mine.laboratory.merge(versions.of(|it| &it.laboratory)),
            rows: |account| account.laboratory.rows(),
        },
        Part {
            title: "Other numbers from the game",
            is_plan: false,
            merge: merge_readings,
            rows: rows::readings,
        },
        Part {
            title: "Spoilers",
            is_plan: false,
            merge: |mine, versions| {
                versions.of(|account| &account.shown).keyed(&mut mine.shown, |spoiler| *spoiler);
            },
            rows: rows::spoilers,
        },
        Part {
            title: "Rules",
            is_plan: false,
            merge: |mine, versions| mine.overrides.merge(versions.of(|account| &account.overrides)),
            rows: |account| rulebook().rows(&account.overrides),
        },
    ];
}

fn merge_farming(mine: &mut Account, versions: Versions<Account>) {
    values!(mine, versions: farmer.wave_term, essence_roll, drilling);
    versions.of(|account| &account.farmer.reach).entries(&mut mine.farmer.reach);
    merge_bonuses(&mut mine.farmer.bonuses, versions.of(|account| &account.farmer.bonuses));
    let (pace, versions) = (&mut mine.farmer.pace, versions.of(|account| &account.farmer.pace));
    values!(pace, versions: seconds_per_wave, seconds_per_restart);
    versions.of(|pace| &pace.timed).items(&mut pace.timed);
    pace.timed.truncate(Pace::MAX_TIMED);
}

fn merge_bonuses(mine: &mut Bonuses, versions: Versions<Bonuses>) {
    values!(mine, versions: dyson_milestone, sign, artifacts, winter_reward, challenges);
    values!(mine, versions: goals, stacking, total);
}

fn merge_town(mine: &mut Account, versions: Versions<Account>) {
    values!(mine, versions: town.military_tier, ledger.difficulties);
    let (town, versions) = (&mut mine.town, versions.of(|account| &account.town));
    versions.of(|town| &town.tiers).entries(&mut town.tiers);
    versions.of(|town| &town.skills).members(&mut town.skills);
    versions.of(|town| &town.boosts).entries(&mut town.boosts);
}

fn merge_prices(mine: &mut Account, versions: Versions<Account>) {
    values!(mine, versions: high_tiers.growth, high_tiers.factor);
    let (ledger, versions) = (&mut mine.ledger, versions.of(|account| &account.ledger));
    values!(ledger, versions: compound_discount, beacon_growth, contract_bonus);
    ledger.rates.0.merge(versions.of(|ledger| &ledger.rates.0));
    ledger.construction.0.merge(versions.of(|ledger| &ledger.construction.0));
    ledger.headquarters.0.merge(versions.of(|ledger| &ledger.headquarters.0));
}

/// The wanted items, or all the rest.
fn merge_factory(mine: &mut Account, versions: Versions<Account>, wanted: bool) {
    let (before, mut merged) = (mine.factory.0.clone(), mine.factory.0.clone());
    merged.merge(versions.of(|account| &account.factory.0));
    for (key, _) in before.iter().chain(merged.iter()) {
        if ItemList::WANTED.holds(key) == wanted {
            mine.factory.0.set(key, merged.get(key));
        }
    }
}

fn merge_plant(mine: &mut Account, versions: Versions<Account>) {
    let (plant, versions) = (&mut mine.power_plant, versions.of(|account| &account.power_plant));
    values!(plant, versions: dyson_power, ticks_a_second);
    plant.prices.0.merge(versions.of(|plant| &plant.prices.0));
    plant.max_counts.0.merge(versions.of(|plant| &plant.max_counts.0));
}

fn merge_readings(mine: &mut Account, versions: Versions<Account>) {
    mine.readings.merge(versions.of(|account| &account.readings));
    // A record in the eras takes the place of one in waves, which has another name.
    if let Some(record @ Some(_)) = versions.changed(Account::endless_record) {
        mine.set_endless_record(record);
    }
}
