//! The facts that several pages share.

use leptos::prelude::*;
use towerwright_engine::{
    Named, Overrides,
    amount::Limits,
    tpt2::{
        Account, Spoiler, costs,
        farming::{Bonuses, Pace},
        power::Plant,
        rulebook,
        town::{Building, Skill, Town},
    },
};
use towerwright_kit::{Amount, AmountFact, Codec, Fact, Facts, Number, overrides_fact};

/// Those of a page that lists none. Every page's address may hold `show`.
pub const USUAL: Facts<Account> = Facts(|link| link.accept(spoilers()));

/// The declaration of a number that is unknown until it is entered.
pub type Unknown = fn() -> AmountFact<Account, Option<f64>>;

pub fn rules() -> Fact<Account, Overrides> {
    overrides_fact(rulebook, |account| &account.overrides, |account| &mut account.overrides)
}

/// Those that the player has asked to see.
pub fn spoilers() -> Fact<Account, Vec<Spoiler>> {
    Fact::new(
        "show",
        "the spoilers shown",
        Codec::named().list(),
        |account: &Account| account.shown.clone(),
        |account, shown| account.shown = shown,
    )
}

/// Its parameter is its slug, like `chemical-lumps=yes`.
pub fn skill(skill: Skill) -> Fact<Account, bool> {
    Fact::new(
        skill.slug(),
        skill.name(),
        Codec::yes_or_no(skill.name()),
        move |account: &Account| account.town.has(skill),
        move |account, has| {
            account.keeping_read_prices(|account| account.town.set_skill(skill, has))
        },
    )
}

pub fn tier(building: Building) -> AmountFact<Account, Option<f64>> {
    let name = match building {
        Building::Workshop => "workshop".to_owned(),
        Building::PowerPlant => "plant-tier".to_owned(),
        _ => format!("{}-tier", building.slug()),
    };
    Fact::amount(
        name,
        format!("{building} tier"),
        building.tiers(),
        move |account: &Account| account.town.tier(building).map(f64::from),
        move |account, tier| {
            account.keeping_read_prices(|account| {
                account.town.set_tier(building, tier.map(|tier| tier as u8))
            })
        },
    )
}

/// No page's address holds more than one building's.
pub fn boost(building: Building) -> AmountFact<Account> {
    Fact::amount(
        "boost",
        format!("{building} boost"),
        Town::BOOST,
        move |account: &Account| account.town.boost(building),
        move |account, factor| account.town.set_boost(building, factor),
    )
}

pub fn military_tier() -> AmountFact<Account> {
    Fact::amount(
        "military-tier",
        "Military tier",
        Town::MILITARY_TIER,
        |account: &Account| f64::from(account.town.military_tier),
        |account, tier| account.town.military_tier = tier as u8,
    )
}

/// A number from the game that is kept under `key`, as its parameter's name alone would not tell it from others.
/// Until it is entered it is 0, or unknown if it can be.
pub fn reading<T: Number>(
    name: &'static str,
    key: impl Into<String>,
    label: &'static str,
    limits: Limits,
) -> AmountFact<Account, T> {
    let (key, blank) = (key.into(), T::from_option(None).unwrap_or(0.0.into()));
    let read_key = key.clone();
    let get = move |account: &Account| account.readings.get(&read_key).map_or(blank, T::from);
    Fact::amount(name, label, limits, get, move |account, value: T| {
        account.readings.set(&key, value.into().filter(|_| value != blank))
    })
}

/// For a number that an example stands in for until it is entered.
pub fn field_with_example(amount: Amount<Option<f64>>, example: String) -> AnyView {
    amount.hinted_field(MaybeProp::derive(move || {
        amount.get().is_none().then(|| format!("Example: {example}"))
    }))
}

pub fn stored_power() -> AmountFact<Account, Option<f64>> {
    reading("stored", "stored-power", "Power stored now", Plant::ENERGY)
}

pub fn total_bonus() -> AmountFact<Account, Option<f64>> {
    Fact::amount(
        "bonus",
        "Total drop bonus (×)",
        Bonuses::TOTAL,
        |account: &Account| account.farmer.bonuses.total,
        |account, total| account.farmer.bonuses.total = total,
    )
}

pub fn wave_seconds() -> AmountFact<Account, Option<f64>> {
    Fact::amount(
        "wave-seconds",
        "Seconds a wave",
        Pace::SECONDS_PER_WAVE,
        |account: &Account| account.farmer.pace.seconds_per_wave,
        |account, seconds| account.farmer.pace.seconds_per_wave = seconds,
    )
}

pub fn restart_seconds() -> AmountFact<Account, Option<f64>> {
    Fact::amount(
        "restart-seconds",
        "Seconds to restart",
        Pace::SECONDS_PER_RESTART,
        |account: &Account| account.farmer.pace.seconds_per_restart,
        |account, seconds| account.farmer.pace.seconds_per_restart = seconds,
    )
}

pub fn module_tier() -> AmountFact<Account, Option<f64>> {
    Fact::amount(
        "module-tier",
        "Your highest module tier",
        costs::TIER,
        |account: &Account| account.maxed.tier().map(f64::from),
        |account, tier| account.maxed.set_tier(tier.map(|tier| tier as u16)),
    )
}
