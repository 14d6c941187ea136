use crate::*;

const SSS: &str = "damage-grade=20 spa-grade=8 range-grade=20";

/// The Universal TD Optimizer's own outputs, from its commit 5ec61e9.
#[test]
fn the_five_reference_cases_hold() {
    let cases = [
        (format!("damage=2880 spa=10 range=27 spa-floor=2 damage-points=99 {SSS} ruler"), [16191.0191, 7.36, 42.12, 1.0, 2199.8667, 0.0, 2199.8667]),
        (
            format!("damage=2880 spa=10 range=27 spa-floor=2 spa-points=99 {SSS} ruler relic-damage=84 relic-spa=22.5 relic-crit-rate=15 relic-crit-damage=27 set=laughing-captain"),
            [20030.9760, 3.462968, 42.12, 1.2655, 7320.0802, 0.0, 7320.0802],
        ),
        (
            format!("damage=1250 spa=8 range=30 spa-floor=6 dot=100 dot-seconds=4 passive-damage=60 damage-points=99 {SSS} astral relic-damage=60 relic-dot=75 set=master-ninja fire placements=3"),
            [6558.8619, 6.0, 41.4, 1.0, 3279.4309, 5739.0042, 9018.4351],
        ),
        (
            "damage=1100 spa=7 range=37 spa-floor=2 dot=60 dot-seconds=7 damage-points=69 wizard relic-spa=22.5 relic-dot=75 placements=3".to_owned(),
            [1500.7609, 4.61125, 44.4, 1.0, 976.3693, 222.1240, 1198.4933],
        ),
        (
            "damage=1000 spa=7 range=30 spa-floor=4 crit-rate=50 damage-points=50 spa-points=49 eternal sacred relic-crit-rate=37.5 relic-crit-damage=120 set=ex-captain placements=3".to_owned(),
            [2191.8222, 4.038176, 45.0, 3.87625, 6311.7977, 0.0, 6311.7977],
        ),
    ];
    let april = rules("laughing-captain-pair-range:0", &[]);
    let fight = Fight { wave: 8, ..Fight::default() };
    for (unit, expected) in cases {
        let report = april.rate(&build("new", &unit), &fight).unwrap();
        for (name, expected) in
            ["damage", "spa", "range", "crit-factor", "hit-dps", "dot-dps", "dps"]
                .into_iter()
                .zip(expected)
        {
            assert!(
                (figure(&report, name) - expected).abs() <= 1e-6 * expected,
                "{name} of {unit}"
            );
        }
    }
}

/// Each worked out by hand, from 500 damage every 5 seconds.
#[test]
fn each_trait_set_and_disputed_rule_has_its_effect() {
    use Dispute::*;
    let hat = |set: &str| format!("accessory:{set}:buff-potency:15:1");
    let cases: [(&str, &[Dispute], f64); 27] = [
        ("set=warlord meets=warlord", &[], 100.0),
        ("set=warlord meets=warlord relic-crit-rate=10", &[], 115.0 * (1.0 + 0.45 * 0.6667)),
        ("set=great-mage meets=great-mage fire", &[], 100.0),
        ("ruler placements=3", &[], 375.0),
        ("astral placements=3", &[], 375.0),
        ("astral placements=3", &[AstralAlone], 125.0),
        ("eternal", &[], 200.0),
        ("enhanced-3 agile-2", &[], 115.0 / 0.9),
        ("lethal crit-cap=0", &[], 100.0 / (0.5 + 0.5 / 1.3)),
        ("fission", &[], 115.0 / 0.85 + 575.0 * 0.2 / 10.0),
        ("fission", &[RadiationTaken], 115.0 / 0.85 * 1.2),
        ("artificer relic-damage=60 relic-spa=20", &[], 160.0 * 1.15 / 0.77),
        ("crit-rate=50", &[SmallCrits], 125.0),
        ("crit-rate=20 relic-crit-rate=50", &[CritMultiplies], 145.0),
        ("crit-rate=90 relic-crit-rate=50", &[], 250.0),
        ("passive-damage=50 set=biju", &[], 160.0),
        ("passive-damage=50 set=biju", &[SetsMultiply], 165.0),
        ("set=monarch", &[], 100.0),
        ("set=monarch meets=monarch", &[], 140.0),
        ("set=sun-god ice", &[], 115.0),
        ("top:biju:damage:15:1 bottom:biju:damage:3:3", &[], (170.0 + 14.0 * 1.05) * 1.1),
        ("top:biju:damage:15:1 bottom:reaper:range:15:1", &[OlderCaps], 160.0),
        (&hat("sun-god"), &[], 100.0 + 20.0 / 7.0),
        (&format!("{} crit-rate=50", hat("sorcerer-hunter")), &[], 160.0),
        (
            &format!("{} dot=100 dot-seconds=6", hat("master-ninja")),
            &[],
            100.0 + 50.0 * (1.0 + 0.2 * 10.0 / 35.0),
        ),
        ("dot=100 dot-seconds=10 placements=2", &[], 250.0),
        ("spa-floor=4.5 lightspeed", &[], 500.0 / 4.5),
    ];
    for (changes, assumed, expected) in cases {
        let found = dps(&rules("", assumed), &plain(changes), &Fight::default());
        assert!((found - expected).abs() < 1e-9, "{changes}: {found} against {expected}");
    }
    let range = figure(
        &rules("", &[LongRange]).rate(&plain("range=100"), &Fight::default()).unwrap(),
        "range",
    );
    assert!((range - 68.15).abs() < 0.005);
}

#[test]
fn the_fight_changes_the_figures() {
    let with = |changes: &str, assumed: &[Dispute], set_up: fn(&mut Fight)| {
        let mut fight = Fight::default();
        set_up(&mut fight);
        dps(&rules("", assumed), &plain(changes), &fight)
    };
    assert_close(
        with("duelist sacred crit-cap=0", &[], |fight| fight.is_boss = true),
        125.0 / 0.9 * 1.35,
    );
    assert_close(
        with("duelist sacred crit-cap=0", &[Dispute::BossInTrait], |fight| fight.is_boss = true),
        160.0 / 0.9,
    );
    assert_close(
        with("fire relic-elemental=30", &[], |fight| fight.enemy = Some(Element::Ice)),
        260.0,
    );
    assert_close(
        with("fire relic-elemental=30", &[], |fight| fight.enemy = Some(Element::Dark)),
        100.0,
    );
    assert_close(with("fire", &[], |fight| fight.enemy = Some(Element::Water)), 50.0);
    assert_close(with("light universal", &[], |fight| fight.enemy = Some(Element::Dark)), 250.0);
    assert_close(with("ruler placements=3", &[], |fight| fight.has_lovers = true), 750.0);
    let junior = "accessory:junior-ninja:elemental-damage:1:1";
    assert_close(
        with(junior, &[], |fight| (fight.ally_buffs[0], fight.ally_potency) = (100.0, 45.0)),
        100.0 + 145.0 * 1.1,
    );
}

#[test]
fn the_explanation_multiplies_out_to_the_figures() {
    for seed in 0..40 {
        let (rules, mut build, fight) = random_case(seed);
        build.wear(rules.random_relics(seed, 3));
        let report = rules.rate(&build, &fight).unwrap();
        let number = |cell: &String| cell.replace(['×', ','], "").parse::<f64>().unwrap();
        let damage: f64 =
            rows(&report, "Factor by factor")[..6].iter().map(|row| number(&row[1])).product();
        assert!((damage / figure(&report, "damage") - 1.0).abs() < 1e-3, "seed {seed}");
        let steps = rows(&report, "From a hit to DPS")
            .split_last()
            .unwrap()
            .1
            .iter()
            .filter(|row| row[1] != "unknown");
        let step = |dps: f64, row: &Vec<String>| {
            if row[1].starts_with('+') { dps + number(&row[1]) } else { dps * number(&row[1]) }
        };
        assert!((steps.fold(1.0, step) / figure(&report, "dps") - 1.0).abs() < 2e-3, "seed {seed}");
    }
}

#[test]
fn what_is_unknown_is_asked_for_and_the_examples_add_up() {
    let (rules, fight) = (Rules::default(), Fight::default());
    assert_error(rules.rate(&build("new", "damage=5"), &fight), UnitError::MissingStat(Stat::Spa));
    assert_error(
        rules.rate(&plain("level=10 ethereal=2 spa-points=20"), &fight),
        UnitError::TooManyPoints { spent: 20, earned: 19 },
    );
    assert_error(
        rules.rate(&plain("agile agile-3"), &fight),
        UnitError::RepeatedTrait(Trait::Agile),
    );
    assert_error(
        rules.rate(&plain("passive-spa=95 set=sorcerer-hunter"), &fight),
        UnitError::MissingSpaFloor,
    );
    let cyborg = rules.rate(&build("cyborg", ""), &fight).unwrap();
    assert!(known(&cyborg, "dot-dps").is_none() && cyborg.answer.contains("at least"));
    assert_eq!(
        figure(&rules.rate(&build("spade", "sacred"), &fight).unwrap(), "cost"),
        3.0 * 39_000.0 * 0.85
    );
    let costs: Vec<_> = Example::all()
        .iter()
        .filter_map(|example| example.unit(None).unwrap().get(Field::Cost))
        .collect();
    assert_eq!(costs.len(), 75);
    assert_eq!(
        costs[..12],
        [61700, 39000, 30400, 93300, 80700, 27150, 42400, 26900, 56900, 66800, 75700, 85000]
            .map(f64::from)
    );
    let idol = rules.rate(&build("virtual-idol", "relic-potency=45"), &fight).unwrap();
    assert_eq!((figure(&idol, "buff-damage"), known(&idol, "range")), (145.0, None));
}

#[test]
fn wasted_gear_is_pointed_out() {
    let warnings =
        |build| Rules::default().rate(&build, &Fight::default()).unwrap().warnings.concat();
    let subs = "damage:4:spa:1.5:range:2:dot:5";
    assert!(warnings(plain(&format!("top:biju:crit-damage:15:1:{subs}"))).contains("never crits"));
    assert!(warnings(build("kriatu", "relic-crit-rate=10")).contains("10 points of it are wasted"));
    assert!(warnings(plain("relic-crit-rate=10")).contains("no crit rate of its own"));
    assert!(warnings(plain("top:biju:damage:1:1:spa:1.5:range:2:dot:5")).contains("few sub-stats"));
    assert_eq!(warnings(plain(&format!("crit-rate=20 top:biju:crit-damage:15:1:{subs}"))), "");
}

#[test]
fn the_point_split_matches_brute_force() {
    let mut spread = [0; 3];
    for seed in 0..30 {
        let (_, mut build, fight) = random_case(seed);
        // Larger points, so that few of them reach a floor or change a DoT's cycle.
        let rules = rules("point-percent:2,sun-god-accessory-damage:40", &[]);
        build.unit.enter(Field::Level, Some(9.0));
        build.unit.enter(Field::Ethereal, Some(0.0));
        build.wear(
            ["accessory:sun-god:buff-potency:1:1".parse().unwrap()][..seed as usize % 2].to_vec(),
        );
        let with = |points: [u32; 3]| {
            let mut build = build.clone();
            Field::POINTS
                .into_iter()
                .zip(points)
                .for_each(|(field, count)| build.unit.enter(field, Some(count.into())));
            dps(&rules, &build, &fight)
        };
        let splits = (0..729)
            .map(|n| [n % 9, n / 9 % 9, n / 81])
            .filter(|split| split.iter().sum::<u32>() <= 8);
        let best = rules.best_split(&build, &fight).unwrap();
        assert_close(with(best.points), splits.map(with).fold(0.0, f64::max));
        assert_close(with(best.points), figure(&best.report, "best-split-dps"));
        spread = std::array::from_fn(|stat| spread[stat] + best.points[stat]);
    }
    assert!(spread[0] > 0 && spread[1] > 0);
    assert_eq!(
        Rules::default().best_split(&build("virtual-idol", ""), &Fight::default()).unwrap().points,
        [0, 0, 99]
    );
}

#[test]
fn two_units_are_compared_in_one_fight() {
    let report =
        Rules::default().compare(&plain(""), &build("berserker", ""), &Fight::default()).unwrap();
    assert_eq!(report.answer, "*Berserker* deals more: +188%.");
    assert_eq!(rows(&report, "Side by side")[8], ["DPS per 1,000 gold", "unknown", "4.67"]);
}

#[test]
fn a_supports_damage_is_unknown_until_it_has_damage_and_spa() {
    let (rules, fight) = (Rules::default(), Fight::default());
    let mut team = [build("spade", ""), build("virtual-idol", "")];
    let report = rules.rate_team(&team, &fight).unwrap();
    assert_eq!(rows(&report, "By unit")[1][1..3], ["unknown"; 2]);
    assert!(has_caveat(&report, "a support's damage left out"));
    assert_eq!(known(&rules.compare(&team[0], &team[1], &fight).unwrap(), "versus-dps"), None);
    team[1].unit.enter(Field::Damage, Some(500.0));
    assert_error(
        rules.rate_team(&team, &fight),
        TeamError::Member { name: "Virtual Idol".into(), cause: UnitError::MissingStat(Stat::Spa) },
    );
}

#[test]
fn an_example_stays_tagged_while_any_of_its_stats_is_left() {
    let mut spade = build("spade", "");
    let tagged = [Field::Damage, Field::Spa, Field::Range].map(|field| {
        spade.unit.enter(field, Some(77.0));
        let report = Rules::default().rate(&spade, &Fight::default()).unwrap();
        has_caveat(&report, "single-source stats")
    });
    assert_eq!(tagged, [true, true, false]);
}

#[test]
fn follow_ups_and_debuffs_add_what_they_say() {
    let rated = |changes| dps(&Rules::default(), &plain(changes), &Fight::default());
    assert_close(rated("follow-up=50"), 150.0);
    // A hit of 500 three times a minute.
    assert_close(rated("timed-hits=300"), 125.0);
    assert_close(rated("damage-taken=20"), 120.0);
}

#[test]
fn every_example_is_rated_at_every_upgrade_and_says_what_is_left_out() {
    let mut kinds = Vec::new();
    for example in Example::all() {
        for upgrade in example.last_upgrade().into_iter().flat_map(|last| 0..=last) {
            let unit = example.unit(Some(upgrade)).unwrap();
            let (accuracy, notes) = (unit.accuracy(), unit.gap_notes());
            let report = Rules::default().rate(&Build::of(unit), &Fight::default()).unwrap();
            assert!(report.answer.contains(accuracy.name()), "{}", report.answer);
            assert!(accuracy == Accuracy::AsListed || !notes.is_empty(), "{}", example.title);
            kinds.push(accuracy);
        }
    }
    assert!(Accuracy::all().iter().all(|kind| kinds.contains(kind)));
}
