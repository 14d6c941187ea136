//! The power plant against layouts and formulas worked by hand.

mod flows;
mod search;

use towerwright_engine::{
    Named,
    amount::Limits,
    tpt2::{
        Account,
        power::{Component::*, *},
        town::{Building, Skill, Town},
    },
};

use super::{assert_close, assert_error, assert_out_of_range};

fn town(tier: Option<u8>, skills: &[Skill]) -> Town {
    let mut town = crate::town::town(&[], skills);
    town.set_tier(Building::PowerPlant, tier);
    town
}

fn at_tier(tier: u8) -> Conditions {
    Conditions::new(&town(Some(tier), &[]))
}

fn simulate_under(conditions: Conditions, text: &str) -> Result<Simulation, PowerError> {
    Simulation::new(&text.parse()?, &conditions, 0.0)
}

fn simulate(text: &str) -> Simulation {
    simulate_under(at_tier(6), text).unwrap()
}

fn flow(simulation: &Simulation, resource: Resource) -> &Flow {
    simulation.flows.iter().find(|flow| flow.resource == resource).unwrap()
}

#[test]
fn each_tier_matches_a_layout_worked_by_hand() {
    use Resource::*;
    // With the power, what is used in a tick, and the ticks until the fuel is gone.
    type Case = (u8, &'static str, f64, &'static [(Resource, f64)], f64);
    let cases: [Case; 7] = [
        (1, "1w1t/cbppt/1t", 90.0, &[(Water, 100.0), (Coal, 4.0), (Steam, 30.0)], 625.0),
        (
            2,
            "1w1tttt/ofpppppt/1t1tttt",
            300.0,
            &[(Water, 200.0), (Oil, 20.0), (Steam, 100.0)],
            500.0,
        ),
        (2, "1G/GgG/1G", 400.0, &[(Gas, 100.0)], 200.0),
        (3, "WwW1sv1gG", 109.0, &[(Water, 40.0), (Gas, 25.0)], 800.0),
        (4, "lL/Lw", 400.0, &[(Water, 200.0), (Lava, 200.0)], 50_000.0),
        (
            5,
            "1w1ttttttttt/uUppppppppppt/1t1ttttttttt",
            600.0,
            &[(Water, 100.0), (Uranium, 1.0), (Steam, 200.0)],
            50_000.0,
        ),
        (6, "1T/hHPT/1TT1/", 20_000.0, &[(Helium3, 200.0), (Plasma, 400.0)], 500.0),
    ];
    for (tier, text, power, used, ticks) in cases {
        let simulation = simulate_under(at_tier(tier), text).unwrap();
        assert_eq!(
            (simulation.power, simulation.starved, simulation.flows.len()),
            (power, 0, used.len()),
            "{text}"
        );
        used.iter().for_each(|(resource, amount)| {
            assert_close(flow(&simulation, *resource).used, *amount)
        });
        assert_close(simulation.fuel_seconds.unwrap(), ticks / 10.0);
        let locked = simulate_under(at_tier(tier - 1), text);
        assert!(matches!(locked, Err(PowerError::Locked(_, needed)) if needed == tier), "{text}");
    }
    // Six turbines on one reactor's 500 L.
    assert_close(flow(&simulate("1T1T/hHPPT/1TTT"), Helium3).used, 250.0);
    assert_eq!(simulate("1T1T/hHPPT/1TTT").power, 25_000.0);
}

#[test]
fn machines_that_share_too_little_slow_down_alike_and_say_what_they_lack() {
    let four = simulate("1w1t/cbppt/1t1t");
    assert_eq!((four.power, four.starved), (90.0, 4));
    assert_eq!(four.troubles, ["4 Steam Turbines (D1, E2, B3 and D3): starved of steam"]);
    assert_eq!(four.cells[3].status(), "at 75%, starved of steam");
    // Coal is not piped, and a pump fills a pipe before steam can.
    assert_eq!(simulate("cpbw/2t").cells[2].starved_of, [Resource::Coal]);
    assert_eq!(simulate("cbpt/1ww").cells[3].starved_of, [Resource::Steam]);
    assert!(simulate("1w/cbpt/2w").troubles.concat().contains("the pipe beside it holds water"));
    assert_eq!(simulate("L").troubles, ["1 Thermal Generator (A1): starved of water and lava"]);
    assert_eq!(simulate("gpG/1w").cells[1].status(), "blocked by a mix of water and gas");
    assert_eq!(simulate("hHpT").power + simulate("gPG").power, 0.0);
    assert_eq!(simulate("cbw").cells[1].status(), "idle, with no use for the steam");
}

#[test]
fn a_run_of_pipe_carries_1000_litres_and_what_one_cannot_use_goes_to_the_rest() {
    let twelve = "1LLLLLLLLLLLL/lpppppppppppp";
    let water = "wwwwwwwwwwwww/";
    assert_eq!(simulate(&format!("{water}{twelve}")).power, 2000.0);
    // With water for only ten, or three, those get all the lava that they want.
    assert_eq!(simulate(&format!("3wwwwwwwwww/{twelve}")).cells[19 + 3].speed, 1.0);
    assert_eq!(simulate(&format!("1www/{twelve}")).power, 600.0);
    // At full speed these would want 1,220 L. But each boiler drives only one turbine.
    let boilers = simulate("t1tt1tt1tt1tt1tt1t/bcbbcbbcbbcbbcbbcb/ppppppppppppppppppw/W");
    assert_eq!((boilers.power, boilers.starved), (363.0, 0));
    assert_close(flow(&boilers, Resource::Water).piped, 420.0);
}

#[test]
fn fuel_runs_out_in_stages_and_batteries_fill_or_do_not() {
    // 200 a tick for 400 ticks beside 100 for 800, so 160,000 in all.
    let plant = simulate("GgG1gG1yr");
    assert_eq!((plant.power, plant.capacity, plant.seconds_to_full), (300.0, 27_000.0, Some(9.0)));
    let stages: Vec<_> = plant.stages.iter().map(|stage| (stage.start, stage.power)).collect();
    assert_eq!(stages, [(0.0, 300.0), (40.0, 100.0), (80.0, 0.0)]);
    assert_eq!(
        plant.stages[1].events,
        ["1 Gas Tank (B1): empty", "2 Gas Turbines (A1 and C1): starved of gas"]
    );
    assert_eq!((plant.power_at(39.0), plant.power_at(41.0)), (300.0, 100.0));
    assert_eq!(simulate("GgG1gG1rrrrrr").seconds_to_full_unattended, Some(70.0));
    let blue = simulate("GgG1gG1B");
    assert_eq!((blue.capacity, blue.seconds_to_full_unattended), (500_000.0, None));
    let nearly = Simulation::new(&"gG1B".parse().unwrap(), &at_tier(5), 499_000.0).unwrap();
    assert_eq!(nearly.seconds_to_full, Some(1.0));
    assert_eq!((simulate("gG").seconds_to_full, simulate("y").seconds_to_full), (None, None));
    // Two tanks on one turbine last twice as long.
    assert_eq!(simulate("gGg").fuel_seconds, Some(160.0));
}

#[test]
fn weather_the_quantum_grid_and_dyson_nodes_follow_their_rules() {
    let mut conditions = at_tier(3);
    for (rain, wind, power) in
        [(false, 0.0, 1.0), (true, 0.0, 0.0), (true, 4.0, 4.0), (false, 3.0, 4.0)]
    {
        (conditions.rain, conditions.wind) = (rain, wind);
        assert_eq!(simulate_under(conditions, "sv").unwrap().power, power);
    }
    let corners = "g17G////////////G17G";
    let quantum = Conditions::new(&town(None, &[Skill::QuantumGrid]));
    assert_eq!(
        (simulate(corners).power, simulate_under(quantum, corners).unwrap().power),
        (0.0, 200.0)
    );
    assert_error(simulate_under(conditions, "d"), PowerError::DysonUnknown);
    conditions.dyson_power = Some(1e8);
    assert_close(simulate_under(conditions, "d1d//d").unwrap().power, 300.0);
    for touching in ["dd", "d/d", "d/1d", "1d/d"] {
        assert!(matches!(touching.parse::<Layout>(), Err(PowerError::NodesTouch(..))));
    }
}

#[test]
fn a_layout_reads_back_from_its_text_and_refuses_what_does_not_fit() {
    let all: String = Component::all().iter().map(|component| component.letter()).collect();
    let text = format!("/{}/12{}", &all[..19], &all[19..]);
    let layout: Layout = text.parse().unwrap();
    assert_eq!(layout.to_string(), text);
    assert!(
        Component::all().len() == 24
            && Component::all().iter().all(|component| layout.count(*component) == 1)
    );
    assert_eq!("..w./3".parse::<Layout>().unwrap().to_string(), "2w");
    assert_error("wx".parse::<Layout>(), PowerError::UnknownLetter('x'));
    assert_eq!((Layout::HEIGHT, Layout::WIDTH), (13, 19));
    for large in ["19w", "99999999999999999999999", "/////////////w"] {
        assert_error(large.parse::<Layout>(), PowerError::TooLarge);
    }
    assert_eq!(simulate(&Account::default().power_plant.layout).power, 90.0);
    assert_eq!(simulate(&Account::default().with_sample().power_plant.layout).power, 490.0);
}

#[test]
fn prices_rise_by_half_and_an_unknown_one_is_never_nothing() {
    let (layout, mut prices) = ("wwwwcc".parse().unwrap(), ByComponent::default());
    let bill = |prices: &_, skills, refund| {
        Bill::new(&layout, prices, &town(None, skills), refund).unwrap()
    };
    let unknown = bill(&prices, &[], Refund::Full);
    // 25 + 38 + 56 + 84.
    assert_eq!((unknown.total, unknown.refund), (None, None));
    let rows: Vec<_> =
        unknown.purchases.iter().map(|purchase| (purchase.cost, purchase.next)).collect();
    assert_eq!(rows, [(Some(203.0), Some(127.0)), (None, None)]);
    prices.set(CoalChest, Some(79.0));
    assert_eq!(bill(&prices, &[], Refund::Full).refund, Some(401.0));
    assert_eq!(bill(&prices, &[], Refund::Partial).refund, Some(100.25));
    assert_eq!(bill(&prices, &[Skill::ComponentRecycling], Refund::Partial).refund, Some(200.5));
    prices.set(CoalChest, Some(0.0));
    assert_out_of_range(
        Bill::new(&layout, &prices, &Town::default(), Refund::Full),
        Limits::decimal("The price", 1.0, 1e100),
    );
}

#[test]
fn a_boost_is_split_between_buildings_and_then_by_the_slider() {
    let mut boost =
        Boost { stored: 1e6, spend: 50.0, buildings: 4.0, strength: 80.0, is_overfull: false };
    let skilled = town(None, &[Skill::SuperBoost, Skill::MaxPower]);
    let split = boost.split(&skilled).unwrap();
    assert_eq!(
        [split.spent, split.each, split.to_strength, split.to_duration],
        [5e5, 125e3, 1e5, 26_250.0]
    );
    assert_close(split.logarithm_factor * 1e5f64.log10(), 1e5f64.log(7.0));
    assert_eq!(split.max_power_factor, 1.0);
    boost.is_overfull = true;
    assert_eq!(boost.split(&skilled).unwrap().max_power_factor, 1.25);
    let plain = boost.split(&Town::default()).unwrap();
    assert_eq!((plain.logarithm_factor, plain.max_power_factor), (1.0, 1.0));
    assert_eq!(Boost::SPENDS, [10.0, 25.0, 50.0, 100.0]);
    assert_error(Boost { spend: 30.0, ..boost }.split(&skilled), PowerError::InvalidSpend);
    let buildings: Vec<Building> = boosted().into_iter().map(|(building, _)| building).collect();
    use Building::*;
    assert_eq!(buildings[..5], [ConstructionFirm, Factory, Mine, Headquarters, Shipyard]);
    assert_eq!(buildings.len() as f64, Boost::BUILDINGS.max());
}
