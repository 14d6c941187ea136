use rand::RngExt;

use crate::*;

fn rerolls(pity: &str, limits: &str) -> Rerolls {
    Rerolls {
        pity: TraitCounts::read(pity, Rerolls::PITY, &[]).unwrap(),
        limits: TraitCounts::read(limits, Rerolls::LIMIT, &[]).unwrap(),
        ..Rerolls::default()
    }
}

#[test]
fn the_reference_means_and_medians_hold() {
    let rules = Rules::default();
    let roll = |trait_| rules.roll_for(&[trait_], &Rerolls::default()).unwrap().report;
    let (astral, fortunate) = (roll(Trait::Astral), roll(Trait::Fortunate));
    assert!((figure(&astral, "mean-rolls") - 158.511).abs() < 5e-4);
    assert!((figure(&fortunate, "mean-rolls") - 71.53).abs() < 5e-3);
    assert_eq!([figure(&astral, "p50-rolls"), figure(&fortunate, "p50-rolls")], [154.0, 69.0]);
    let mythic = rules.summon(Rarity::Mythic, 1, None, &SummonBudget::default()).unwrap();
    assert!((mythic.tries.mean() - 173.07).abs() < 5e-3);
    assert!(astral.notes.concat().contains("102.77%"));
}

#[test]
fn an_unknown_pity_is_none_until_it_is_entered() {
    let rules = Rules::default();
    let ruler = rules.roll_for(&[Trait::Ruler], &rerolls("ruler:900", "")).unwrap();
    assert_close(ruler.tries.mean(), 1000.0);
    assert_eq!(ruler.tries.percentile(0.5), 693);
    assert!(has_caveat(&ruler.report, "no pity assumed"));
    let ruler = rules.roll_for(&[Trait::Ruler], &rerolls("ruler:900", "ruler:1000")).unwrap();
    assert_close(ruler.tries.mean(), (1.0 - 0.999f64.powi(100)) / 0.001);
    assert!(!has_caveat(&ruler.report, "no pity assumed"));
}

#[test]
fn several_traits_add_their_chances_and_end_at_the_first_pity() {
    let mut rerolls = rerolls("astral:250,fortunate:3", "");
    (rerolls.in_hand, rerolls.a_day) = (Some(10), Some(4.0));
    let wanted = [Trait::Astral, Trait::Ruler, Trait::Fortunate, Trait::Astral];
    let TriesNeeded { tries, report } = Rules::default().roll_for(&wanted, &rerolls).unwrap();
    assert_close(figure(&report, "chance-in-hand"), 1.0 - 0.9845f64.powi(10));
    assert_close(tries.at_most(26), 1.0 - 0.9845f64.powi(26));
    assert_eq!((tries.at_most(27), figure(&report, "p90-days")), (1.0, 5.0));
    let any = Rules::default().roll_for(Trait::listed(), &rerolls).unwrap();
    assert_eq!(any.tries.mean(), 1.0);
}

#[test]
fn what_cannot_be_is_refused() {
    let past_pity = |outcome, limit| PityError { outcome, limit, failures: limit };
    let rules = Rules::default();
    assert_error(
        rules.roll_for(&[Trait::Astral], &rerolls("astral:277", "")),
        past_pity("Astral", 277),
    );
    assert_error(rules.trait_simulator(&rerolls("sacred:9", "sacred:9")), past_pity("Sacred", 9));
    assert_error(rules.roll_for(&[], &Rerolls::default()), RollError::NoTrait);
    assert_error(rules.roll_for(&[Trait::Agile3], &Rerolls::default()), RollError::TierChosen);
    let mut budget = SummonBudget::default();
    assert_error(rules.summon(Rarity::Mythic, 50, Some(1.0), &budget), SummonError::TooLong);
    budget.pity[Rarity::Mythic as usize] = 400;
    assert_error(rules.summon(Rarity::Mythic, 1, None, &budget), past_pity("Mythic", 400));
}

#[test]
fn a_bare_pity_is_of_the_wanted_traits() {
    let read = |text| {
        TraitCounts::read(text, Rerolls::PITY, &[Trait::Ruler]).map(|counts| counts.to_string())
    };
    assert_eq!(read("1,016").unwrap(), "ruler:1016");
    assert_eq!(read("Astral:5, 7").unwrap(), "astral:5,ruler:7");
    assert_error(read("astral:-1"), AmountError::OutOfRange(Rerolls::PITY));
    assert_error(read("astral:1,016"), RollError::CommaInList);
    assert_eq!(read(&format!("{}astral:5", "7,".repeat(20_000))).unwrap(), "astral:5,ruler:7");
}

/// Follows the copies and the pity counter, summon by summon.
fn slow_odds(
    chance: f64,
    limit: usize,
    failures: usize,
    share: f64,
    copies: usize,
    summons: usize,
) -> Vec<f64> {
    let mut now = vec![vec![0.0; limit]; copies];
    now[0][failures] = 1.0;
    let step = |_| {
        let mut next = vec![vec![0.0; limit]; copies + 1];
        for (held, counters) in now.iter().enumerate() {
            for (counter, weight) in counters.iter().enumerate() {
                let hit = if counter + 1 == limit { 1.0 } else { chance };
                next[held + 1][0] += weight * hit * share;
                next[held][0] += weight * hit * (1.0 - share);
                next[held][(counter + 1) % limit] += weight * (1.0 - hit);
            }
        }
        now = next[..copies].to_vec();
        1.0 - now.iter().flatten().sum::<f64>()
    };
    (0..summons).map(step).collect()
}

#[test]
fn copies_match_a_summon_by_summon_count_with_a_pity_and_without() {
    for seed in 0..20 {
        let dice = &mut dice(seed);
        let (copies, share) = (dice.random_range(1..5), dice.random_range(20..=100));
        let (mut budget, limit) =
            (SummonBudget::default(), (seed % 2 == 0).then(|| dice.random_range(1..12)));
        let failures = dice.random_range(0..limit.unwrap_or(1));
        (budget.limits[Rarity::Epic as usize], budget.pity[Rarity::Epic as usize]) =
            (limit, failures);
        let tries = Rules::default()
            .summon(Rarity::Epic, copies, Some(share.into()), &budget)
            .unwrap()
            .tries;
        let slow = slow_odds(
            0.16,
            limit.unwrap_or(101) as usize,
            failures as usize,
            f64::from(share) / 100.0,
            copies as usize,
            100,
        );
        for (summons, chance) in (1..).zip(slow) {
            assert!((tries.at_most(summons) - chance).abs() < 1e-8, "seed {seed}");
        }
    }
}

#[test]
fn secrets_are_priced_in_tens_and_dated_by_income() {
    let mut budget = SummonBudget { gems: Some(1000.0), ..SummonBudget::default() };
    let report =
        |budget: &_| Rules::default().summon(Rarity::Secret, 1, None, budget).unwrap().report;
    assert_eq!(known(&report(&budget), "p50-days"), None);
    budget.gems_a_day = Some(1000.0);
    let report = report(&budget);
    // ln 2 over -ln(1 - 0.0000625) is 11,090.008, and 1,000 gems buy two tens and two singles.
    let figures =
        ["mean-summons", "p50-summons", "p50-gems", "p50-days"].map(|name| figure(&report, name));
    assert_eq!(figures, [16_000.0, 11_091.0, 499_100.0, 499.0]);
    assert_close(figure(&report, "chance-in-hand"), 1.0 - (1.0 - 0.0000625f64).powi(22));
    let many = Rules::default().summon(Rarity::Secret, 50, Some(0.1), &budget).unwrap().tries;
    // The median of a gamma distribution is a third under its shape.
    assert!((many.percentile(0.5) as f64 / 16e6 - (50.0 - 1.0 / 3.0)).abs() < 1e-3);
}

#[test]
fn the_simulators_follow_the_exact_odds() {
    let rules = Rules::default();
    let (rerolls, budget) = (rerolls("astral:100", "fortunate:20000"), SummonBudget::default());
    let cases = [
        (rules.trait_simulator(&rerolls), "astral", rules.roll_for(&[Trait::Astral], &rerolls)),
        (rules.summon_simulator(&budget), "mythic", rules.summon(Rarity::Mythic, 1, None, &budget)),
    ];
    for (simulator, slug, exact) in cases {
        let (simulator, exact) = (simulator.unwrap(), exact.unwrap().tries);
        let firsts: Vec<u64> =
            (0..3000).map(|seed| simulator.next(seed, 0, slug).unwrap().into()).collect();
        assert_same_curve(3000.0, 401, |n| share_at_most(&firsts, n), |n| exact.at_most(n));
    }
}

#[test]
fn the_simulator_fits_the_rates_as_it_says_and_keeps_its_draws() {
    let replay = |assumed: &[Dispute], pulls| {
        rules("", assumed).trait_simulator(&Rerolls::default()).unwrap().replay(7, pulls).unwrap()
    };
    let chances = |assumed: &[Dispute]| {
        rows(&replay(assumed, 0).report, "Tally")
            .iter()
            .map(|row| row[3].clone())
            .collect::<Vec<_>>()
    };
    // 76.86% is left for rates that add up to 79.63%.
    assert_eq!([&*chances(&[])[0], &*chances(&[])[15]], ["0.1%", "28.6%"]);
    assert_eq!(chances(&[Dispute::ScaledTraits])[0], "0.0973%");
    assert!(replay(&[], 0).report.notes[0].contains("102.77%"));
    let long = replay(&[], 20_000).pulls;
    assert_eq!(long[..50], replay(&[], 50).pulls);
    let first: Vec<_> = long[..4].iter().map(|pull| pull.0).collect();
    assert_eq!(first, ["Lightspeed", "Prodigy", "Enhanced", "Precise"]);
    let gaps = long.split(|pull| pull.0 == "Fortunate").map(<[_]>::len);
    assert!((124..=125).contains(&gaps.max().unwrap()));
}

#[test]
fn what_is_in_hand_is_unknown_until_it_is_entered() {
    let rules = Rules::default();
    let budget = SummonBudget { gems_a_day: Some(500.0), ..SummonBudget::default() };
    let summons = rules.summon(Rarity::Mythic, 2, None, &budget).unwrap().report;
    let rolls = rules.roll_for(&[Trait::Astral], &Rerolls::default()).unwrap().report;
    for report in [&summons, &rolls] {
        assert_eq!(["chance-in-hand", "p50-days"].map(|name| known(report, name)), [None; 2]);
        assert!(
            report.answer.ends_with("from a pity of 0.")
                && report.notes.concat().contains("in hand")
        );
    }
    assert!(summons.answer.to_lowercase().contains("any 2 mythic units"));
}
