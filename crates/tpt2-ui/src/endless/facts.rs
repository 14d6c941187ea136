//! What the player has entered about endless mode.

use towerwright_engine::tpt2::{
    Account,
    endless::{Acceleration, Divisors, Locks, Run, SkipSoftware},
    farming::Stop,
};
use towerwright_kit::{AmountFact, Codec, Fact, Facts};

use crate::{facts, stop_field::stop_codec};

/// For a player who has entered neither their record nor their software.
pub const EXAMPLE_SOFTWARE: SkipSoftware = SkipSoftware::CriticalWavejump;

pub const FACTS: Facts<Account> = Facts(|link| {
    // They decide which of the later calculators a link shows.
    link.add(facts::spoilers());
    if link.address().get("record").is_some() && link.address().get("software").is_none() {
        // Such an address has always meant the example's software.
        link.prepare(|account| {
            if has_example_software(account) {
                account.set_skip_software(&[EXAMPLE_SOFTWARE]);
            }
        });
    }
    link.add(record());
    if has_example_software(link.account()) {
        link.accept(software())
    } else {
        link.add(software())
    }
    [waves, era_records, divisor, discounts].into_iter().for_each(|fact| link.add(fact()));
    [kills, seconds, multiplier, xp].into_iter().for_each(|fact| link.add(fact()));
});

pub fn has_example_software(account: &Account) -> bool {
    account.skip_software().is_none() && account.endless_record().is_none()
}

pub fn record() -> Fact<Account, Option<Stop>> {
    Fact::new(
        "record",
        "Your record",
        stop_codec().optional(),
        Account::endless_record,
        Account::set_endless_record,
    )
}

pub fn software() -> Fact<Account, Vec<SkipSoftware>> {
    Fact::new(
        "software",
        "your software",
        Codec::named().list(),
        |account: &Account| account.skip_software().unwrap_or_default(),
        |account, software| account.set_skip_software(&software),
    )
}

pub fn waves() -> AmountFact<Account> {
    Fact::reading("change-waves", "Waves gained", Run::WAVES, 1.0)
}

pub fn kills() -> AmountFact<Account, Option<f64>> {
    Fact::unknown("kills", "Kills", Run::KILLS)
}

pub fn seconds() -> AmountFact<Account, Option<f64>> {
    Fact::unknown("change-seconds", "Seconds", Run::SECONDS)
}

pub fn era_records() -> AmountFact<Account> {
    Fact::reading(
        "era-records",
        "Records in the eras, for Wave Horizon",
        Acceleration::ERA_RECORDS,
        0.0,
    )
}

pub fn multiplier() -> AmountFact<Account, Option<f64>> {
    facts::reading("multiplier", "era-multiplier", "Era multiplier", Divisors::MULTIPLIER)
}

pub fn divisor() -> AmountFact<Account> {
    facts::reading("divisor", "divisor-level", "Divisor level", Divisors::LEVEL)
}

pub fn discounts() -> AmountFact<Account> {
    Fact::reading("divisor-upgrades", "Workshop upgrades to its price", Divisors::DISCOUNTS, 0.0)
}

pub fn xp() -> AmountFact<Account, Option<f64>> {
    facts::reading("xp", "experience", "Your experience", Locks::XP)
}
