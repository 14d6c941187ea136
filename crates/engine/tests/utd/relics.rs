use rand::RngExt;
use towerwright_engine::{Job, amount::Limits};

use crate::*;

fn checked(text: &str) -> Result<Relic, RelicError> {
    let relic = text.parse()?;
    Rules::default().check_relic(&relic).map(|()| relic)
}

#[test]
fn an_impossible_relic_is_refused_with_the_reason() {
    use RelicError::*;
    let wrong_main =
        |slot, main| WrongMain { slot, main, allowed: Rules::default().main_stats(slot) };
    let out_of_range = |name, max| Amount(AmountError::OutOfRange(Limits::whole(name, 1.0, max)));
    for (text, error) in [
        ("top:biju:spa:15:1", wrong_main(Slot::Top, Stat::Spa)),
        (
            "accessory:biju:damage:15:1",
            WrongMain {
                slot: Slot::Accessory,
                main: Stat::Damage,
                allowed: vec![Stat::Elemental, Stat::Potency],
            },
        ),
        ("top:biju:damage:16:1", out_of_range("The relic's level", 15.0)),
        ("top:biju:damage:15:4", out_of_range("The relic's stars", 3.0)),
        (
            "top:biju:damage:15:1:spa:10.5",
            SubStatTooHigh { stat: Stat::Spa, percent: 10.5, rolls: 7 },
        ),
        ("top:biju:damage:15:1:spa:6:range:8", TooManyUpgrades(6)),
        ("top:biju:damage:15:1:spa:3:spa:3", RepeatedSubStat(Stat::Spa)),
        ("top:biju:damage:15:1:buff-potency:3", NotASubStat(Stat::Potency)),
        (
            "top:biju:damage:15:1:damage:4:spa:3:range:2:dot:5:crit-rate:2.5:crit-damage:4.5",
            TooManySubStats,
        ),
        ("top:bijou:damage:15:1", Name(Set::read("bijou").unwrap_err())),
        ("top:biju:damage:15:1:spa", Malformed("top:biju:damage:15:1:spa".into())),
    ] {
        assert_error(checked(text), error);
    }
}

#[test]
fn stars_and_rounding_do_not_add_rolls() {
    let rules = Rules::default();
    let mut relic = checked("top:biju:damage:15:2:crit-rate:15.4:spa:1.54").unwrap();
    assert_eq!(
        [Stat::CritRate, Stat::Spa, Stat::Dot].map(|stat| rules.rolls(&relic, stat)),
        [6, 1, 0]
    );
    rules.set_stars(&mut relic, 3).unwrap();
    assert_eq!(
        rules.describe(&relic),
        "Level 15, 3 stars, +73.5% damage · −1.58% SPA, +15.4% crit rate"
    );
    for relic in rules.random_relics(1, 300) {
        assert_eq!(checked(&relic.to_string()), Ok(relic));
    }
}

/// Every way to fill the slots, empty ones too.
pub fn outfits(stock: &[Relic]) -> Vec<Vec<usize>> {
    Slot::all().iter().fold(vec![Vec::new()], |outfits, slot| {
        let choices =
            || (0..stock.len()).filter(|index| stock[*index].slot == *slot).map(Some).chain([None]);
        outfits
            .iter()
            .flat_map(|outfit| choices().map(|index| outfit.iter().copied().chain(index).collect()))
            .collect()
    })
}

pub fn wearing(build: &Build, relics: Vec<Relic>) -> Build {
    let mut build = build.clone();
    build.wear(relics);
    build
}

#[test]
fn the_search_matches_brute_force() {
    for seed in 0..60 {
        let ((rules, build, fight), dice) = (random_case(seed), &mut dice(seed));
        let (mut stock, sets) =
            (rules.random_relics(seed, 15), [(); 3].map(|()| pick(dice, Set::all())));
        stock.iter_mut().for_each(|relic| relic.set = pick(dice, &sets));
        stock.truncate(dice.random_range(10..=15));
        let with = |relics| dps(&rules, &wearing(&build, relics), &fight);
        let slow = outfits(&stock)
            .into_iter()
            .map(|outfit| with(outfit.iter().map(|index| stock[*index].clone()).collect()));
        let best = rules.relic_search(&build, &fight, &stock).unwrap().start().finish();
        let best = rules.best_relics(&build, &fight, &stock, best).unwrap();
        assert_close(dps(&rules, &best.builds[0], &fight), slow.fold(0.0, f64::max));
        assert_close(figure(&best.report, "best-dps"), dps(&rules, &best.builds[0], &fight));
    }
}

#[test]
fn a_quicker_attack_that_wastes_a_dot_is_left_off_and_a_support_takes_potency() {
    let best = |build: Build, stock: &[&str]| {
        let stock: Vec<Relic> = stock.iter().map(|text| checked(text).unwrap()).collect();
        let outfit = Rules::default()
            .relic_search(&build, &Fight::default(), &stock)
            .unwrap()
            .start()
            .finish();
        let best = Rules::default().best_relics(&build, &Fight::default(), &stock, outfit).unwrap();
        best.builds[0].relics().iter().map(Relic::to_string).collect::<Vec<_>>()
    };
    assert!(best(plain("dot=500 dot-seconds=5"), &["bottom:biju:spa:5:1"]).is_empty());
    let stock = [
        "accessory:reaper:buff-potency:14:1",
        "accessory:biju:buff-potency:15:1",
        "bottom:biju:spa:15:1",
        "bottom:biju:range:1:1",
    ];
    assert_eq!(best(build("virtual-idol", ""), &stock), [stock[1], stock[3]]);
}

/// Every sequence of upgrades.
fn slow_chance(rules: &Rules, relic: &Relic, left: u32, wins: &dyn Fn(&Relic) -> bool) -> f64 {
    if left == 0 {
        return wins(relic).into();
    }
    let (had, new): (Vec<Stat>, Vec<Stat>) =
        Stat::SUBS.iter().partition(|stat| relic.sub(**stat).is_some());
    let targets = if had.len() == 5 {
        had
    } else {
        new.into_iter().filter(|stat| *stat != relic.main).collect()
    };
    let after = |stat: &Stat| {
        let mut next = relic.clone();
        rules.set_rolls(&mut next, *stat, rules.rolls(relic, *stat) + 1).unwrap();
        slow_chance(rules, &next, left - 1, wins)
    };
    targets.iter().map(after).sum::<f64>() / targets.len() as f64
}

#[test]
fn the_upgrade_chance_matches_every_sequence_of_rolls() {
    let (rules, fight) = (Rules::default(), Fight::default());
    let worn = build(
        "admiral",
        "top:biju:damage:15:1:spa:3:range:2:crit-rate:5:crit-damage:4.5:dot:10 bottom:biju:crit-rate:15:1",
    );
    for (text, left) in [
        ("top:biju:damage:1:1:range:2:dot:5:crit-damage:4.5", 5),
        ("top:biju:damage:6:1:spa:1.5:range:4:dot:5:crit-damage:4.5:crit-rate:2.5", 3),
    ] {
        let mut relic = checked(text).unwrap();
        let chance = figure(
            &rules.upgrade_odds(&worn, &fight, &relic, Some(left)).unwrap(),
            "upgrade-chance",
        );
        relic.level = 15;
        let wins = |relic: &Relic| {
            dps(&rules, &wearing(&worn, vec![relic.clone(), worn.relics()[1].clone()]), &fight)
                > dps(&rules, &worn, &fight) + 1e-6
        };
        assert!(chance > 0.05 && chance < 0.95, "{chance}");
        assert_close(chance, slow_chance(&rules, &relic, left, &wins));
    }
    let twin = &worn.relics()[0];
    assert_eq!(
        figure(&rules.upgrade_odds(&worn, &fight, twin, None).unwrap(), "upgrade-chance"),
        0.0
    );
    assert_error(
        rules.upgrade_odds(&worn, &fight, twin, Some(3)),
        UpgradeError::TooManyLeft { room: 2 },
    );
}
