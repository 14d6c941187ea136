use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use towerwright_engine::{
    Named,
    amount::Limits,
    tpt2::{
        costs::Growth,
        town::{
            Beacon, Building, Construction, EnteredFigures, Ledger, Order, Skill, Total, Town,
            TownError,
        },
    },
};

use super::town;
use crate::{assert_close, assert_error, assert_out_of_range};

const FIRM: Building = Building::ConstructionFirm;

fn orders(text: &str) -> Result<Vec<Order>, TownError> {
    text.split(',').map(str::parse).collect()
}

fn plan(text: &str, town: &Town, ledger: &Ledger) -> Construction {
    Construction::plan(&orders(text).unwrap(), None, town, ledger).unwrap()
}

#[test]
fn every_published_price_adds_up() {
    let cost = |building: &Building| {
        let order = format!("{}:{}", building.slug(), building.top_tier().min(7));
        plan(&order, &Town::default(), &Ledger::default()).bill.cost.whole().unwrap() as u64
    };
    #[rustfmt::skip]
    assert_eq!(Building::all().iter().map(cost).collect::<Vec<_>>(), [
        3_125_501, 1_117_255, 78_031_900, 731_635, 332_475, 8_865_350, 47_548_250,
        44_262_500, 2_381_500, 81_812_500, 80_125_000, 50_800_000,
    ]);
}

#[test]
fn an_order_starts_from_the_players_tier_unless_it_names_one() {
    let town = town(&[(Building::Workshop, 3)], &[Skill::Efficiency]);
    let bill = |text| plan(text, &town, &Ledger::default()).bill;
    assert_eq!(bill("workshop:5,mine:2").cost.whole(), Some(90_135.0));
    assert_eq!(bill("workshop:1-3").town_resources, Some(2250.0 * 40.0));
    assert_eq!(bill("workshop:2").purchases, []);
    assert_eq!(Order::next(Building::Workshop, &town).to_string(), "workshop:4");
    assert_eq!(orders("Power Plant:1-3").unwrap()[0].to_string(), "power-plant:1-3");
    let try_plan = |text| Construction::plan(&orders(text)?, None, &town, &Ledger::default());
    assert_out_of_range(try_plan("workshop:13"), Limits::whole("The building's tier", 0.0, 12.0));
    assert_error(try_plan("workshop:5-4"), TownError::Backwards("Workshop"));
    assert_error(try_plan("mine:1,mine:2"), TownError::Twice(Building::Mine));
    assert_error(try_plan("mine"), TownError::UnreadableOrder("mine".into()));
}

#[test]
fn an_unknown_price_or_time_is_not_0_and_can_be_entered() {
    let (town, mut ledger) = (Town::default(), Ledger::default());
    let before = plan("workshop:6-8", &town, &ledger);
    assert_eq!(before.bill.cost, Total { known: 800_000.0, unknown: 1 });
    assert_eq!((before.bill.town_resources, before.seconds), (None, None));
    ledger.construction = "workshop-8-price:2M,workshop-7-minutes:10".parse().unwrap();
    let after = plan("workshop:6-8", &town, &ledger);
    assert_eq!((after.bill.cost.whole(), after.seconds), (Some(2.8e6), None));
    assert_eq!(after.bill.seconds, Total { known: 600.0, unknown: 1 });
}

#[test]
fn a_price_is_entered_as_the_game_shows_it_with_the_players_skills() {
    let mut town = town(&[(FIRM, 3)], &[Skill::CheapMaterials, Skill::FastConstruction]);
    let mut ledger = Ledger::default();
    let first =
        |town: &Town, ledger: &Ledger| plan("workshop:7-8", town, ledger).bill.purchases.remove(0);
    let slot = first(&town, &ledger);
    let (price, minutes) = (slot.price_slot.unwrap(), slot.minutes_slot.unwrap());
    price.set(&mut ledger.construction, Some(2e6)).unwrap();
    minutes.set(&mut ledger.construction, Some(10.0)).unwrap();
    assert_eq!(
        (price.get(&ledger.construction), minutes.get(&ledger.construction)),
        (Some(2e6), Some(10.0))
    );
    assert_close(first(&town, &ledger).price.unwrap(), 2e6);
    assert_close(first(&town, &ledger).seconds.unwrap(), 600.0);
    // From 70% of the price at a speed of 1.6, to 50% at 2.
    town.set_tier(FIRM, Some(5));
    assert_close(first(&town, &ledger).price.unwrap(), 1e7 / 7.0);
    assert_close(first(&town, &ledger).seconds.unwrap(), 480.0);
    assert_out_of_range(price.set(&mut ledger.construction, Some(1e150)), EnteredFigures::FIGURE);
}

#[test]
fn an_order_for_the_firm_that_builds_nothing_leaves_its_tier_alone() {
    let town = town(&[(FIRM, 6)], &[Skill::CheapMaterials]);
    for firm in ["construction-firm:4", "construction-firm:4-4"] {
        let bill = plan(&format!("{firm},workshop:6-7"), &town, &Ledger::default()).bill;
        assert_eq!(bill.cost.whole(), Some(320_000.0));
    }
}

#[test]
fn skills_grow_with_the_firm_as_the_plan_raises_it() {
    let mut town = town(&[(FIRM, 2)], &[Skill::CheapMaterials, Skill::FastConstruction]);
    town.set_boost(FIRM, 2.0);
    let construction = "construction-firm-3-minutes:14,workshop-5-minutes:16".parse().unwrap();
    let mut ledger = Ledger { construction, ..Ledger::default() };
    // 80% of 25,000 in 14 min ÷ 2.8, then 70% of 75,000 in 16 min ÷ 3.2.
    let first = plan("construction-firm:3,workshop:4-5", &town, &ledger);
    assert_eq!((first.bill.cost.known, first.saved_by_firm_first), (72_500.0, 0.0));
    assert_close(first.seconds.unwrap(), 600.0);
    assert!(first.bill.lines[2].contains("about 125 gems"), "62.5 gems a project");
    let last = plan("workshop:4-5,construction-firm:3", &town, &ledger);
    assert_eq!((last.bill.cost.known, last.saved_by_firm_first), (80_000.0, 7500.0));
    ledger.compound_discount = true;
    assert_close(plan("workshop:4-5", &town, &ledger).bill.cost.known, 75_000.0 * 0.81);
    town.set_tier(FIRM, None);
    let unsure = plan("workshop:4-5", &town, &ledger).bill;
    assert_eq!((unsure.cost.known, unsure.caveats[3].label), (75_000.0, "firm's tier not entered"));
}

/// Minute by minute. The first of `minutes` raises the firm to its top tier.
fn minutes_to_build(minutes: &[u32], check_in: u32, has_queue: bool) -> u32 {
    let (mut left, mut done, mut ordered) = (minutes.to_vec(), 0, 0);
    for now in 0.. {
        if done == left.len() {
            return now;
        }
        if now % check_in == 0 {
            ordered = done + if has_queue { 2 + usize::from(done > 0) } else { 1 };
        }
        if done < ordered {
            left[done] -= 1;
            done += usize::from(left[done] == 0);
        }
    }
    unreachable!()
}

#[test]
fn the_queue_agrees_with_a_clock() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(9);
    let orders = orders("construction-firm:5-6,mine:7").unwrap();
    for round in 0..200 {
        let mut town = Town::default();
        town.set_skill(Skill::ConstructionQueue, round % 4 > 0);
        let minutes: Vec<u32> = (0..8).map(|_| rng.random_range(1..40)).collect();
        let mut ledger = Ledger::default();
        for (index, minutes) in minutes.iter().enumerate() {
            let key =
                if index == 0 { "construction-firm-6".to_owned() } else { format!("mine-{index}") };
            ledger.construction.set(&format!("{key}-minutes"), Some(f64::from(*minutes)));
        }
        let check_in = rng.random_range(1..90);
        let plan = Construction::plan(&orders, Some(f64::from(check_in)), &town, &ledger).unwrap();
        let slow = minutes_to_build(&minutes, check_in, round % 4 > 0);
        assert_eq!(plan.seconds, Some(f64::from(slow) * 60.0), "{minutes:?} every {check_in}");
    }
}

#[test]
fn beacons_follow_either_formula() {
    let mut ledger = Ledger::default();
    let costs = |ledger: &Ledger| {
        let cost =
            |beacon: &Beacon| beacon.cost(0, 4, &Town::default(), ledger).unwrap().cost.round();
        Beacon::all().iter().map(cost).collect::<Vec<_>>()
    };
    // 3 + 9 + 27 + 81 is 120, and 2.5 + 6.25 + 15.625 + 39.0625 is 63.4375.
    assert_eq!(costs(&ledger), [30e6, 24e6, 9_515_625.0]);
    let cheap = town(&[(FIRM, 6)], &[Skill::CheapMaterials]);
    let top = Beacon::Power.cost(0, 600, &cheap, &ledger).unwrap();
    assert!(top.cost.is_finite());
    assert_eq!((top.next_price, top.effect.as_str()), (300_000.0, "+600% damage"));
    // 1 + 8 + 27 + 64 is 100, and 1 + 5.65685 + 15.58846 + 32 is 54.24531.
    ledger.beacon_growth = Growth::Power;
    assert_eq!(costs(&ledger), [25e6, 20e6, 8_136_797.0]);
    assert_error(
        Beacon::Power.cost(0, 1, &town(&[(FIRM, 5)], &[]), &ledger),
        TownError::NoBeacons(6),
    );
    assert_out_of_range(
        Beacon::Power.cost(0, 601, &cheap, &ledger),
        Limits::whole("The beacon's tier", 0.0, 600.0),
    );
}

#[test]
fn a_price_read_off_the_game_stays_as_read_when_a_skill_or_tier_is_entered() {
    let mut account = towerwright_engine::tpt2::Account::default();
    account.ledger.construction = "workshop-8-price:1M,workshop-8-minutes:60".parse().unwrap();
    account.keeping_read_prices(|account| account.town.set_skill(Skill::CheapMaterials, true));
    account.keeping_read_prices(|account| account.town.set_tier(FIRM, Some(3)));
    account.keeping_read_prices(|account| account.town.set_skill(Skill::FastConstruction, true));
    let plan = plan("workshop:7-8", &account.town, &account.ledger);
    assert_close(plan.bill.cost.known, 1e6);
    assert_close(plan.seconds.unwrap(), 3600.0);
}
