//! The facts that several pages share.

use towerwright_engine::{
    Named, Overrides,
    tpt2::{
        Account, Spoiler, rulebook,
        town::{Building, Skill, Town},
    },
};
use towerwright_kit::{AmountFact, Codec, Fact, Facts, overrides_fact};

/// Those of a page that lists none. Every page's address may hold `show`.
pub const USUAL: Facts<Account> = Facts(|link| link.accept(spoilers()));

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
        move |account, has| account.town.set_skill(skill, has),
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
        move |account, tier| account.town.set_tier(building, tier.map(|tier| tier as u8)),
    )
}

/// No page's address holds more than one building's.
pub fn boost(building: Building) -> AmountFact<Account> {
    Fact::amount(
        "boost",
        "Power plant boost, ×",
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
