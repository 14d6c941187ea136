use towerwright_engine::{
    Named,
    tpt2::town::{
        Building, ContractLength, ContractPlan, Hardware, Ledger, Software, Total, Town, TownError,
    },
};

use super::town;
use crate::{assert_error, assert_out_of_range};

#[test]
fn contracts_have_their_published_lengths_and_prices() {
    let all: Vec<_> =
        ContractLength::all().iter().map(|length| (length.minutes, length.price)).collect();
    assert_eq!(
        all,
        [(Some(10), 20.0), (Some(60), 4e3), (Some(300), 8e4), (Some(1440), 1.6e6), (None, 125e12)]
    );
    assert_eq!(ContractLength::all()[2].price_per_hour(), Some(16_000.0));
    let plan = |hours, renewal| {
        let plan = ContractPlan::cheapest(hours, renewal).unwrap();
        format!("{}: {}", plan.in_words(), plan.cost)
    };
    assert_eq!(plan(2.0, 10.0), "12 × 10 minutes: 240");
    assert_eq!(plan(2.1, 30.0), "2 × 1 hour and 1 × 10 minutes: 8020");
    assert_eq!(plan(8.0, 480.0), "1 × 24 hours: 1600000");
    assert_eq!(plan(25.0, 1500.0), "Forever: 125000000000000");
    assert_eq!(ContractPlan::cheapest(1.0, 60.0).unwrap().stretches_to_forever, 31.25e9);
    assert_out_of_range(ContractPlan::cheapest(1001.0, 10.0), ContractPlan::HOURS);
}

/// Tries every count of the longer lengths, with the shortest that is allowed for the rest.
fn least_cost(minutes: u32, renewal: u32, lengths: &[ContractLength]) -> f64 {
    let covers = |length: &&ContractLength| length.minutes.is_none_or(|lasts| lasts >= minutes);
    let last = ContractLength::all()
        .iter()
        .filter(covers)
        .map(|length| length.price)
        .fold(f64::MAX, f64::min);
    let Some((longest, shorter)) = lengths.split_last() else { return last };
    let lasts = longest.minutes.unwrap();
    let most = if lasts >= renewal { (minutes - 1) / lasts } else { 0 };
    let with = |count: u32| {
        f64::from(count) * longest.price + least_cost(minutes - count * lasts, renewal, shorter)
    };
    (0..=most).map(with).fold(f64::MAX, f64::min)
}

#[test]
fn no_mix_of_lengths_is_cheaper() {
    for minutes in (7..1900).step_by(61) {
        for renewal in [5, 11, 60, 61, 301, 1441] {
            let plan = ContractPlan::cheapest(f64::from(minutes) / 60.0, renewal.into()).unwrap();
            assert_eq!(plan.cost, least_cost(minutes, renewal, &ContractLength::all()[..4]));
            let bought = ContractLength::all().iter().zip(&plan.counts);
            assert_eq!(
                plan.cost,
                bought.map(|(length, n)| length.price * f64::from(*n)).sum::<f64>()
            );
        }
    }
}

#[test]
fn contracts_pay_the_bonus_to_the_power_of_one_more_than_their_number() {
    let mut ledger = Ledger::default();
    assert_eq!(ledger.contract_reward(3), Ok(None));
    ledger.contract_bonus = Some(2.0);
    assert_eq!(ledger.contract_reward(3), Ok(Some(16.0)));
    ledger.contract_bonus = Some(Ledger::CONTRACT_BONUS.max());
    assert!(ledger.contract_reward(11).unwrap().unwrap().is_finite());
}

#[test]
fn each_tier_adds_two_servers_whose_prices_are_entered() {
    let (town, mut ledger) = (town(&[(Building::Headquarters, 2)], &[]), Ledger::default());
    assert_eq!((town.server_slots(), Town::default().server_slots()), (Some(4), None));
    assert_eq!(
        [Hardware::Server, Hardware::Cpu].map(|hardware| hardware.limits().max()),
        [16.0, 20.0]
    );
    assert_error(Hardware::Server.bill(0, 5, &town, &ledger), TownError::NoSlot(4));
    assert!(Hardware::Server.bill(0, 16, &Town::default(), &ledger).is_ok());
    ledger.headquarters = "ram-5-price:100,ram-6-price:250".parse().unwrap();
    let cost = |to| Hardware::Ram.bill(4, to, &town, &ledger).unwrap().cost;
    assert_eq!((cost(6).whole(), cost(7)), (Some(350.0), Total { known: 350.0, unknown: 1 }));
}

#[test]
fn software_has_three_known_prices_and_installs_faster_under_the_boost() {
    let (mut town, mut ledger) = (Town::default(), Ledger::default());
    let all = Software::bill(Software::all(), &town, &ledger).unwrap();
    assert_eq!(all.cost, Total { known: 8e18 + 9e19 + 3e21, unknown: 20 });
    town.set_boost(Building::Headquarters, 4.0);
    ledger.headquarters = "autoskip-price:10,autoskip-minutes:2".parse().unwrap();
    let bill = Software::bill(&[Software::Autoskip; 2], &town, &ledger).unwrap();
    assert_eq!((bill.town_resources, bill.seconds.whole()), (Some(7500.0), Some(30.0)));
    let tiers = [Software::FacilityAi, Software::WaveHorizon].map(Software::military_tier);
    assert_eq!(tiers, [Some(4), Some(11)]);
}
