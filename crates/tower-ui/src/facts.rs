//! The facts about a player that several of The Tower's pages share.

use leptos::prelude::*;
use towerwright_engine::{
    Named, Overrides,
    tower::{
        Account, Banner, Edition, Lab, Module, ModuleType, Rarity, Rules, Slot, limits, rulebook,
    },
};
use towerwright_kit::{AmountFact, Codec, Fact, Facts, Link, overrides_fact};

/// For a page whose address holds no other facts.
pub const RULES: Facts<Account> = Facts(add_rules);

/// For a page whose address holds none.
pub const NONE: Facts<Account> = Facts(|_| {});

/// These come first in a page's list, as the limits of other facts depend on them.
pub fn add_rules(link: &mut Link<Account>) {
    link.add(edition());
    link.add(overrides());
}

/// Where the player draws, and from what pity.
pub fn add_banner(link: &mut Link<Account>) {
    link.add(pity(&link.account().rules()));
    link.add(banner());
    link.add(featured());
}

pub fn edition() -> Fact<Account, Edition> {
    Fact::new(
        "edition",
        "Edition",
        Codec::named(),
        |a: &Account| a.edition,
        |a, new| a.edition = new,
    )
}

pub fn overrides() -> Fact<Account, Overrides> {
    overrides_fact(rulebook, |a| &a.overrides, |a| &mut a.overrides)
}

pub fn gems() -> AmountFact<Account> {
    Fact::amount(
        "gems",
        "Gems",
        limits::GEMS,
        |a: &Account| a.gems as f64,
        |a, n| a.gems = n as u64,
    )
}

pub fn tickets() -> AmountFact<Account> {
    let get = |a: &Account| a.tickets as f64;
    Fact::amount("tickets", "Tickets", limits::TICKETS, get, |a, n| a.tickets = n as u64)
}

pub fn coins() -> AmountFact<Account> {
    Fact::amount("coins", "Coins", limits::COINS, |a: &Account| a.coins, |a, n| a.coins = n)
}

pub fn stones() -> AmountFact<Account> {
    let get = |a: &Account| a.stones as f64;
    Fact::amount("stones", "Stones", limits::STONES, get, |a, n| a.stones = n as u64)
}

pub fn shards(module_type: ModuleType) -> AmountFact<Account> {
    let get = move |a: &Account| a.shards[module_type] as f64;
    Fact::amount("shards", format!("{module_type} shards"), limits::SHARDS, get, move |a, n| {
        a.shards[module_type] = n as u64
    })
}

pub fn reroll_shards() -> AmountFact<Account> {
    let get = |a: &Account| a.reroll_shards as f64;
    Fact::amount("reroll-shards", "Reroll shards", limits::REROLL_SHARDS, get, |a, n| {
        a.reroll_shards = n as u64
    })
}

pub fn copies(module: Module, rarity: Rarity) -> AmountFact<Account> {
    Fact::amount(
        format!("{}-{}-copies", module.slug(), rarity.slug()),
        format!("{rarity} copies"),
        limits::COUNT,
        move |a: &Account| a.copies(module, rarity).count() as f64,
        move |a, count| a.set_count(module, rarity, count as usize),
    )
}

pub fn pity(rules: &Rules) -> AmountFact<Account> {
    let (label, get) = ("Pity: draws since your last epic", |a: &Account| f64::from(a.pity));
    Fact::amount("pity", label, limits::pity(rules), get, |a, n| a.pity = n as u32)
}

pub fn banner() -> Fact<Account, Banner> {
    Fact::new("banner", "Banner", Codec::named(), Account::offered_banner, Account::set_banner)
}

fn featured() -> Fact<Account, Option<Module>> {
    let codec = Codec::<Module>::named().optional();
    Fact::new("featured", "Featured epic", codec, |a: &Account| a.featured, Account::set_featured)
}

/// The same for a page, which shows `wanted` until the player names the epic.
pub fn featured_or(wanted: Signal<Module>) -> Fact<Account, Module> {
    let get = move |a: &Account| a.featured.unwrap_or_else(|| wanted.get());
    Fact::new("featured", "Featured epic", Codec::named(), get, |a, epic| {
        a.set_featured(Some(epic))
    })
}

/// `name` is what the page's address calls it.
pub fn lab(name: &str, lab: Lab) -> AmountFact<Account> {
    let get = move |a: &Account| f64::from(a.lab(lab));
    Fact::amount(name, lab.name(), lab.limits(), get, move |a, n| a.set_lab(lab, n as u8))
}

pub fn shard_lab() -> AmountFact<Account> {
    lab("shard-lab", Lab::shard_cost()).labelled("Shard cost lab")
}

pub fn coin_lab() -> AmountFact<Account> {
    lab("coin-lab", Lab::coin_cost()).labelled("Coin cost lab")
}

pub fn slot_level(module_type: ModuleType, slot: Slot) -> AmountFact<Account> {
    Fact::amount(
        format!("{}-level", slot.slug()),
        format!("{module_type} {}", slot.slug()),
        limits::level(Edition::Live.rules()),
        move |a: &Account| f64::from(a.slots[module_type].level(slot)),
        move |a, n| a.slots[module_type].set_level(slot, n as u16),
    )
}

pub fn assist_unlocked(module_type: ModuleType) -> Fact<Account, bool> {
    Fact::new(
        "unlocked",
        format!("{module_type} assist unlocked"),
        crate::fields::flag(),
        move |a: &Account| a.slots[module_type].assist_unlocked,
        move |a, is_unlocked| a.set_assist_unlocked(module_type, is_unlocked),
    )
}
