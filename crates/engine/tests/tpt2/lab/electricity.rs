use towerwright_engine::tpt2::{
    Experiment::Electricity,
    lab::{Action, LabError, PrestigeNeed},
};

use super::{goals, goals_then_and_now, open, price, reading};
use crate::assert_close;

const KNOWN: &str = "income=10 wrap-ohms=4 material-factor=0.7 materials=8 wrap-price=10 wrap-growth=2 coil-price=200 \
                     coil-growth=10 material-price=50 material-growth=5";

#[test]
fn amperage_is_the_product_of_voltages_over_the_mean_of_mean_resistances() {
    for (prestiges, gain) in
        [("", 1.0), ("prestige-volts=1", 1.3 * 1.3), ("prestige-ohms=2", 1.0 / 0.64)]
    {
        let mut sim = open(
            Electricity,
            &format!("coil-1=2 coil-2=5 material-factor=0.5 balance=1e4 {prestiges}"),
        );
        for place in [0, 0, 24] {
            sim.act(Action::Tap(place)).unwrap();
        }
        let ohms = f64::midpoint((1.0 + 4.0) / 2.0, (4.0 * 4.0 + 2.0) / 5.0);
        assert_close(reading(&sim, "amps"), gain * 10.0 / ohms);
        assert_eq!([sim.number("material"), sim.number("balance")], [Some(3.0), Some(9650.0)]);
    }
}

#[test]
fn five_coils_take_twenty_wraps_each_and_a_prestige_takes_them_off() {
    let mut sim = open(Electricity, "balance=1e12");
    for coil in 1..=5 {
        sim.buy(&format!("coil-{coil}"), 99).unwrap();
        assert_eq!(price(&sim, &format!("coil-{coil}")), Err(LabError::UpgradeAtCap));
    }
    assert_eq!((reading(&sim, "volts"), sim.buy("material", 999)), (3.2e6, Ok(700)));
    assert_eq!(sim.act(Action::Tap(99)), Err(LabError::BestMaterial));
    assert_eq!(sim.act(Action::Tap(100)), Err(LabError::NoSuchAction));
    sim.choose("prestige-volts").unwrap();
    assert_close(reading(&sim, "amps"), 1.3 / 4.0);
    assert_eq!(
        sim.choose("prestige-volts"),
        Err(LabError::PrestigeNeeds(PrestigeNeed::Amperage(2000.0)))
    );
}

#[test]
fn its_goals_are_the_published_ones() {
    let start = open(Electricity, "");
    assert_eq!(
        goals_then_and_now(&start),
        ["5A, 5,000 J", "12A, 250,000 J", "30A, 1.25M J", "150A, 50M J", "1000A, 1B J"]
    );
    assert_eq!(goals(&start)[5..], ["100 A", "150 A"]);
    assert_eq!(goals(&open(Electricity, "best=1200"))[5..], ["1,600 A", "9,600 A"]);
}

#[test]
fn the_best_spread_matches_brute_force() {
    for prestiges in [0, 1, 4] {
        // The best product for each number of wraps, trying every size for one more coil at a time.
        let (volts, mut best) = (1.3f64.powi(prestiges), [0.0; 101]);
        best[0] = 1.0;
        for _ in 0..5 {
            best = std::array::from_fn(|all| {
                (1..=all.min(20))
                    .map(|last| best[all - last] * last as f64 * volts)
                    .fold(best[all], f64::max)
            });
        }
        for (wraps, most) in best.into_iter().enumerate().skip(1) {
            let sim = open(Electricity, &format!("plan-wraps={wraps} prestige-volts={prestiges}"));
            assert_close(reading(&sim, "spread-volts"), most);
        }
    }
    let coils =
        |more: &str| reading(&open(Electricity, &format!("plan-wraps=12 {more}")), "spread-coils");
    assert_eq!([coils(""), coils("prestige-volts=1")], [4.0, 5.0]);
    assert_eq!(open(Electricity, "coil-2=4").act(Action::BuySpread), Err(LabError::CannotUnwind));
}

#[test]
fn following_the_advice_reaches_each_goal_for_what_it_said() {
    let mut sim = open(Electricity, &format!("{KNOWN} balance=0"));
    // Coils of 5 and 4 wraps cost 150 + 200 + 70.
    assert_eq!(sim.advice(&[]).unwrap().seconds, Some(42.0));
    for goal in 0..5 {
        let advice = sim.advice(&[]).unwrap();
        assert_eq!(advice.prestige.unwrap().key, "prestige-volts");
        sim.advance(advice.seconds.unwrap() + 1e-6).unwrap();
        while !sim.goals()[goal].is_met() {
            sim.buy(sim.advice(&[]).unwrap().purchase.unwrap().key, 1).unwrap();
        }
    }
    sim.enter("best", Some("1e9")).unwrap();
    assert!(sim.advice(&[]).unwrap().lines[0].contains("takes a prestige"));
}

#[test]
fn it_plays_to_its_first_goal() {
    let mut sim = open(Electricity, "");
    sim.advance(86_400.0).unwrap();
    sim.act(Action::BuySpread).unwrap();
    assert!(sim.goals()[0].is_met() && reading(&sim, "amps") == 20.25);
}
