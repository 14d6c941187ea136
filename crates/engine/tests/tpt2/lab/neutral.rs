use towerwright_engine::tpt2::{
    Experiment::Neutral,
    lab::{Action, LabError, PrestigeNeed, Simulation},
};

use super::{goals, open, price, reading};
use crate::assert_close;

const NAMES: [&str; 6] = ["essencer", "combiner", "dragger", "forcer", "purer", "condenser"];

#[test]
fn generators_have_their_published_rates_prices_and_caps() {
    let published = [
        (0.1, 1.0, 60_000),
        (0.5, 10.0, 50_000),
        (1.5, 50.0, 40_000),
        (4.0, 150.0, 30_000),
        (10.0, 500.0, 20_000),
        (50.0, 2000.0, 10_000),
    ];
    for (name, (rate, factor, cap)) in NAMES.into_iter().zip(published) {
        let with = |owned: u32, more: &str| open(Neutral, &format!("{name}={owned} {more}"));
        assert_close(reading(&with(4, "prestige-production=3"), "rate"), 4.0 * rate * 8.0);
        assert_eq!(
            price(&with(4, "prestige-production=1 prestige-cap=1"), name),
            Ok(factor * 11.0 * 4.0)
        );
        for (cap, more) in [
            (cap, ""),
            (cap / 100 * 105, "prestige-cap=1"),
            (cap / 10 * 11, "prestige-cap=1 cap-growth=1.1"),
        ] {
            assert!(price(&with(cap - 1, more), name).is_ok());
            assert_eq!(price(&with(cap, more), name), Err(LabError::UpgradeAtCap));
        }
    }
}

#[test]
fn the_multiplier_follows_the_number_owned() {
    let steps = [
        (10, 2.0),
        (15, 4.0),
        (20, 8.0),
        (50, 16.0),
        (100, 32.0),
        (150, 64.0),
        (200, 128.0),
        (500, 256.0),
        (1000, 512.0),
        (2000, 588.133_557_758_482),
        (3000, 675.588_050_315_722),
    ];
    let multiplier = |owned: u32| {
        reading(&open(Neutral, &format!("purer={owned}")), "rate") / (10.0 * f64::from(owned))
    };
    steps.into_iter().fold(1.0, |before, (owned, after)| {
        assert_close(multiplier(owned - 1), before);
        assert_close(multiplier(owned), after);
        after
    });
}

#[test]
fn growth_stops_at_the_size_until_it_is_expanded_and_a_prestige_resets_both() {
    let mut sim = open(Neutral, "combiner=2 size=40 prestige-size=50 prestige-price=0");
    sim.advance(1000.0).unwrap();
    assert_eq!(
        sim.choose("prestige-production"),
        Err(LabError::PrestigeNeeds(PrestigeNeed::Size(50.0)))
    );
    sim.act(Action::Expand).unwrap();
    assert_eq!(["size", "growth"].map(|name| reading(&sim, name)), [80.0, 0.0]);
    sim.choose("prestige-production").unwrap();
    assert_eq!(["size", "rate"].map(|name| reading(&sim, name)), [80f64.sqrt(), 0.0]);
    assert!(sim.goals()[0].is_met());
    sim.enter("prestige-rule", Some("caps")).unwrap();
    assert_eq!(
        sim.choose("prestige-production"),
        Err(LabError::PrestigeNeeds(PrestigeNeed::GeneratorsAtCap))
    );
}

#[test]
fn its_goals_are_the_published_ones() {
    assert_eq!(
        goals(&open(Neutral, "")),
        [
            "size 50",
            "size 2,500",
            "size 10,000",
            "size 20,000",
            "size 125,000",
            "size 6.5M",
            "10,000",
            "150"
        ]
    );
    assert_eq!(goals(&open(Neutral, "size=20600"))[6..], ["42,436", "48,938"]);
}

#[test]
fn advice_waits_for_the_unknowns_and_then_matches_sums_by_hand() {
    let unsure = open(Neutral, "essencer=9").advice(&[]).unwrap();
    assert!(
        unsure.seconds.is_none()
            && unsure.purchase.is_none()
            && unsure.lines[0].contains("expanding adds")
    );
    let advice = |entries: &str| {
        Simulation::advice(&open(Neutral, &format!("expand-share=50 size=100 {entries}")), &[])
            .unwrap()
    };
    // 2,400 more size takes 4,800 growth at 0.9 a second.
    let nine = advice("essencer=9");
    assert!((nine.seconds.unwrap() - 4800.0 / 0.9).abs() < 0.01, "{nine:?}");
    assert!(nine.lines[0].ends_with("if you Expand whenever the sphere is full."));
    // A Combiner saves 1,905 s for 10, and the tenth Essencer 2,933 s for 46.
    assert_eq!(
        [nine.purchase, nine.prestige].map(|field| field.unwrap().key),
        ["combiner", "prestige-production"]
    );
    assert_eq!(advice("essencer=9 combiner=5 dragger=3").purchase.unwrap().key, "essencer");
    assert_eq!((advice("").seconds, advice("").purchase.unwrap().key), (None, "essencer"));
}
