//! The facts that several pages use, and the kinds of fact that this game has.

use towerwright_engine::{
    Named, Overrides,
    amount::Limits,
    utd::{
        Account, Dispute, EtherealGoal, Rarity, Rerolls, SummonBudget, Trait, TraitCounts,
        rulebook, suffixes,
    },
};
use towerwright_kit::{AmountFact, Codec, Fact, Facts, Link, overrides_fact};

/// A number read off the game, which is unknown until it is entered.
pub type Reading = AmountFact<Account, Option<f64>>;

/// Every page takes these, before its own.
pub const RULES: Facts<Account> = Facts(|link| {
    link.add(overrides());
    link.add(assumed());
});

/// A reading whose key is not its parameter's name, as it belongs to one rarity, farm or boss.
pub fn reading(
    name: impl Into<String>,
    key: String,
    label: impl Into<String>,
    limits: Limits,
) -> Reading {
    let read_key = key.clone();
    let get = move |account: &Account| account.readings.get(&read_key);
    Fact::amount(name, label, limits, get, move |account, value| account.readings.set(&key, value))
}

/// A question that is a whole number, and that a fact's place depends on.
pub fn whole_question(link: &Link<Account>, name: &str, limits: Limits) -> Option<usize> {
    Some(suffixes().read(link.address().get(name)?, limits).ok()? as usize)
}

pub fn overrides() -> Fact<Account, Overrides> {
    overrides_fact(rulebook, |account| &account.overrides, |account| &mut account.overrides)
}

pub fn assumed() -> Fact<Account, Vec<Dispute>> {
    let get = |account: &Account| account.assumed.clone();
    Fact::new("assume", "the disputed rules", Codec::named().list(), get, |account, assumed| {
        account.assumed = assumed
    })
}

pub fn rerolls() -> Reading {
    Fact::unknown("rerolls", "Rerolls in hand", Rerolls::IN_HAND)
}

pub fn rerolls_a_day() -> Reading {
    Fact::unknown("rerolls-a-day", "Rerolls a day", Rerolls::A_DAY)
}

pub const TIER_SHARES: [fn() -> Reading; 2] = [
    || Fact::unknown("tier-2-share", "Tier II, % of Agile and Enhanced", Rerolls::TIER_SHARE),
    || Fact::unknown("tier-3-share", "Tier III, %", Rerolls::TIER_SHARE),
];

/// All that advice on a reroll rests on.
pub fn add_rerolls(link: &mut Link<Account>) {
    link.add(rerolls());
    link.accept(rerolls_a_day());
    link.add(trait_pity(vec![Trait::Astral]));
    link.add(trait_pity_limits(vec![Trait::Astral]));
    TIER_SHARES.iter().for_each(|share| link.add(share()));
}

/// In an address, a number with no trait applies to each of `wanted`.
fn trait_counts(limits: Limits, wanted: Vec<Trait>) -> Codec<TraitCounts> {
    Codec::new(move |text| TraitCounts::read(text, limits, &wanted), TraitCounts::to_string)
}

pub fn trait_pity(wanted: Vec<Trait>) -> Fact<Account, TraitCounts> {
    let (codec, get) =
        (trait_counts(Rerolls::PITY, wanted), |account: &Account| account.pity.clone());
    Fact::new("pity", "a trait's pity", codec, get, |account, pity| account.pity = pity)
}

pub fn trait_pity_limits(wanted: Vec<Trait>) -> Fact<Account, TraitCounts> {
    let (codec, get) =
        (trait_counts(Rerolls::LIMIT, wanted), |account: &Account| account.pity_limits.clone());
    Fact::new("pity-limit", "a pity's length", codec, get, |account, limits| {
        account.pity_limits = limits
    })
}

pub fn gems() -> Reading {
    Fact::unknown("gems", "Gems in hand", SummonBudget::GEMS)
}

pub fn gems_a_day() -> Reading {
    Fact::unknown("gems-a-day", "Gems a day", SummonBudget::A_DAY)
}

/// The readings that hold a rarity's failures so far, and its pity's length.
pub fn summon_pity_keys(rarity: Rarity) -> [String; 2] {
    ["pity", "pity-limit"].map(|what| format!("{}-{what}", rarity.slug()))
}

pub fn summon_pity(rarity: Rarity) -> Reading {
    let [key, _] = summon_pity_keys(rarity);
    reading("pity", key, "Pity so far", Rerolls::PITY)
}

pub fn summon_pity_limit(rarity: Rarity) -> Reading {
    let [_, key] = summon_pity_keys(rarity);
    reading("pity-limit", key, "Certain at", Rerolls::LIMIT)
}

/// Of the listed unit of that name, or else of any one unit of that rarity.
pub fn share(name: String, rarity: Rarity) -> Reading {
    let label = "One unit's share of that rarity, %";
    ethereal_number(
        "share",
        label,
        SummonBudget::SHARE,
        (name, rarity),
        |goal| goal.share,
        |goal, share| goal.share = share,
    )
}

/// A number of the unit that [`Account::ethereal_goal`] gives for a name and a rarity.
pub fn ethereal_number(
    parameter: &str,
    label: &str,
    limits: Limits,
    (name, rarity): (String, Rarity),
    get: fn(&EtherealGoal) -> Option<f64>,
    set: fn(&mut EtherealGoal, Option<f64>),
) -> Reading {
    let read_name = name.clone();
    let get = move |account: &Account| get(&account.ethereal_goal(&read_name, rarity));
    Fact::amount(parameter, label, limits, get, move |account, number| {
        let mut goal = account.ethereal_goal(&name, rarity);
        set(&mut goal, number);
        account.set_ethereal_goal(goal);
    })
}
