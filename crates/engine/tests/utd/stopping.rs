use std::collections::HashMap;

use rand::RngExt;

use crate::*;

/// A trait's chance, its pity's length, and its tiers' shares and values.
type Odds = (f64, Option<u32>, Vec<(f64, f64)>);

/// Every sequence of rolls and choices, with each pity counted roll by roll.
struct Game {
    traits: Vec<Odds>,
    known: HashMap<(u32, Vec<u32>), f64>,
}

impl Game {
    fn roll(&mut self, left: u32, failures: Vec<u32>) -> f64 {
        if left == 0 {
            return 0.0;
        }
        if let Some(value) = self.known.get(&(left, failures.clone())) {
            return *value;
        }
        let due = self
            .traits
            .iter()
            .zip(&failures)
            .position(|(odds, failures)| odds.1.is_some_and(|limit| failures + 1 >= limit));
        let mut value = 0.0;
        for (hit, (chance, _, tiers)) in self.traits.clone().into_iter().enumerate() {
            let chance = due.map_or(chance, |due| f64::from(due == hit));
            let after = |index: usize| {
                if index == hit || self.traits[index].1.is_none() { 0 } else { failures[index] + 1 }
            };
            if chance > 0.0 {
                let onward = self.roll(left - 1, (0..16).map(after).collect());
                value +=
                    chance * tiers.iter().map(|(share, dps)| share * dps.max(onward)).sum::<f64>();
            }
        }
        self.known.insert((left, failures), value);
        value
    }
}

#[test]
fn the_stopping_rule_matches_brute_force() {
    use Trait::*;
    let percents =
        [0.1, 0.15, 0.2, 0.3, 0.45, 0.5, 0.65, 0.8, 1.0, 1.5, 2.5, 5.0, 9.99, 24.98, 24.98, 29.67];
    // Commoner rare traits make resets by luck matter.
    let rules =
        rules("astral-percent:20,sacred-percent:10,wizard-percent:15", &[Dispute::ScaledTraits]);
    let percent = |trait_| {
        [(Astral, 20.0), (Sacred, 10.0), (Wizard, 15.0)]
            .iter()
            .find(|raised| raised.0 == trait_)
            .map_or(percents[trait_ as usize], |raised| raised.1)
    };
    let total: f64 = Trait::listed().iter().map(|trait_| percent(*trait_)).sum();
    for seed in 0..60 {
        let dice = &mut dice(seed);
        let mut build = build(pick(dice, &["spade", "admiral", "berserker"]), "");
        let (fight, in_hand) = (Fight::default(), dice.random_range(1..12));
        let mut rerolls = Rerolls {
            in_hand: Some(in_hand),
            higher_tiers: [Some(30.0), Some(20.0)],
            ..Rerolls::default()
        };
        for trait_ in [Eternal, Sacred, Astral, Fortunate, Enhanced] {
            let limit = dice.random_range(1..9);
            if trait_ == Astral || dice.random_bool(0.6) {
                rerolls.limits.set(trait_, Some(limit));
                rerolls.pity.set(trait_, Some(dice.random_range(0..limit)));
            }
        }
        let with = |trait_| {
            let mut build = build.clone();
            build.unit.traits = vec![trait_];
            dps(&rules, &build, &fight)
        };
        let tiers = |trait_| match trait_ {
            Agile => vec![(0.5, with(Agile)), (0.3, with(Agile2)), (0.2, with(Agile3))],
            Enhanced => vec![(0.5, with(Enhanced)), (0.3, with(Enhanced2)), (0.2, with(Enhanced3))],
            _ => vec![(1.0, with(trait_))],
        };
        let traits = Trait::listed()
            .iter()
            .map(|trait_| (percent(*trait_) / total, rerolls.limits.get(*trait_), tiers(*trait_)));
        let failures = Trait::listed().iter().map(|trait_| rerolls.pity.get(*trait_).unwrap_or(0));
        let best = Game { traits: traits.collect(), known: HashMap::new() }
            .roll(in_hand, failures.collect());
        build.unit.traits = vec![pick(dice, Trait::all())];
        let advice = rules.reroll_advice(&build, &fight, &rerolls).unwrap();
        assert_close(figure(&advice, "reroll-dps"), best);
        assert_eq!(
            advice.answer.starts_with("*Reroll"),
            best > dps(&rules, &build, &fight) * (1.0 + 1e-9),
            "seed {seed}"
        );
    }
}

#[test]
fn the_rule_grows_less_choosy_and_waits_for_a_near_pity() {
    let advice = |unit: &str, in_hand, pity| {
        let mut rerolls = Rerolls { in_hand: Some(in_hand), ..Rerolls::default() };
        rerolls.pity.set(Trait::Astral, Some(pity));
        Rules::default().reroll_advice(&build(unit, "sacred"), &Fight::default(), &rerolls).unwrap()
    };
    assert_eq!(advice("spade", 10, 0).answer, "*Keep Sacred.*");
    assert_eq!(advice("spade", 10, 270).answer, "*Reroll*, and for now stop at Ruler or Astral.");
    assert_eq!(rows(&advice("spade", 10, 270), "When to stop"), [["9 to 3", "Ruler or Astral"]]);
    let long = advice("berserker", 2000, 0);
    let stops = rows(&long, "When to stop");
    assert_eq!(
        (&*stops[0][1], &stops[stops.len() - 1]),
        ("Ruler", &vec!["0".to_owned(), "anything".to_owned()])
    );
    assert_eq!(rows(&long, "Traits ranked")[0][..4], ["Ruler", "1,080", "+170%", "1,000"]);
    assert_eq!(rows(&advice("virtual-idol", 10, 0), "Traits ranked")[0][..2], ["Ruler", "130"]);
    assert!(advice("spade", 0, 0).answer.contains("no rerolls"));
    assert!(advice("spade", 100_000, 0).notes.concat().contains("at most 5,000"));
}

#[test]
fn a_pity_that_is_too_long_to_follow_is_named() {
    let mut rerolls = Rerolls { in_hand: Some(3000), ..Rerolls::default() };
    rerolls.limits.set(Trait::Lightspeed, Some(83));
    let advice = Rules::default()
        .reroll_advice(&build("berserker", ""), &Fight::default(), &rerolls)
        .unwrap();
    assert!(advice.notes.concat().contains("leaves out the pity of Lightspeed"));
}

#[test]
fn a_supports_precise_is_unknown_until_its_range_is_entered() {
    let precise = |overrides| {
        let (idol, rerolls) = (build("virtual-idol", ""), Rerolls::default());
        let advice =
            rules(overrides, &[]).reroll_advice(&idol, &Fight::default(), &rerolls).unwrap();
        let row = rows(&advice, "Traits ranked").iter().find(|row| row[0] == "Precise").unwrap();
        (row[1].clone(), has_caveat(&advice, "unknown Precise"))
    };
    assert_eq!(precise(""), ("unknown".to_owned(), true));
    assert_eq!(precise("precise-range:15"), ("115".to_owned(), false));
}
