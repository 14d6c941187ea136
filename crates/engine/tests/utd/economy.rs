use rand::RngExt;

use crate::*;

fn priced(steps: &[(f64, f64)], waves: u32, gold: f64, a_wave: f64) -> Farm {
    let mut farm = Farm::default();
    for (step, (cost, income)) in steps.iter().enumerate() {
        (farm.costs[step], farm.incomes[step]) = (Some(*cost), Some(*income));
    }
    (farm.waves, farm.gold, farm.gold_a_wave) = (Some(waves), Some(gold), Some(a_wave));
    farm
}

#[test]
fn the_published_income_takes_its_bonuses_and_no_price_is_guessed() {
    let mut farm =
        Farm { upgrade: 2, is_fortunate: true, ethereal: 6, has_lovers: true, ..Farm::default() };
    let report = Rules::default().plan_farm(&farm).unwrap().report;
    assert_close(figure(&report, "income"), 12_000.0 * 1.2 * 1.6 * 2.0);
    assert_close(figure(&report, "total-income"), 30.0 * figure(&report, "income"));
    assert_eq!(known(&report, "final-gold"), None);
    assert_close(
        figure(&rules("", &[Dispute::IncomeAdds]).plan_farm(&farm).unwrap().report, "income"),
        43_200.0,
    );
    farm.ethereal = 4;
    assert_error(Rules::default().plan_farm(&farm), FarmError::MissingEtherealBonus);
    (farm.ethereal, farm.upgrade) = (0, 3);
    assert_error(Rules::default().plan_farm(&farm), FarmError::MissingIncome);
    farm.is_example = true;
    assert!(
        Rules::default().plan_farm(&farm).unwrap().report.answer.starts_with("With made-up prices")
    );
}

#[test]
fn a_small_match_goes_as_worked_out_by_hand() {
    let report = Rules::default()
        .plan_farm(&priced(&[(100.0, 50.0), (120.0, 90.0), (900.0, 100.0)], 10, 100.0, 10.0))
        .unwrap()
        .report;
    assert_eq!(
        rows(&report, "The best order"),
        [["Placement", "1", "100", "2"], ["Upgrade 1", "3", "120", "5"]]
    );
    assert_eq!(
        rows(&report, "Each upgrade")[1..],
        [["Upgrade 1", "120", "40", "3", "8"], ["Upgrade 2", "900", "10", "90", "never"]]
    );
    assert_eq!(
        ["final-gold", "profit", "payback-wave"].map(|name| figure(&report, name)),
        [800.0, 600.0, 4.0]
    );
}

/// Buys anything, or waits a wave.
fn slow_best(steps: &[(f64, f64)], farms: &mut [usize], waves: u32, gold: f64, a_wave: f64) -> f64 {
    if waves == 0 {
        return gold;
    }
    let income: f64 =
        farms.iter().filter(|bought| **bought > 0).map(|bought| steps[bought - 1].1).sum();
    let mut best = slow_best(steps, farms, waves - 1, gold + income + a_wave, a_wave);
    for farm in 0..farms.len() {
        if let Some((cost, _)) = steps.get(farms[farm]).filter(|step| step.0 <= gold) {
            farms[farm] += 1;
            best = best.max(slow_best(steps, farms, waves, gold - cost, a_wave));
            farms[farm] -= 1;
        }
    }
    best
}

#[test]
fn the_order_matches_brute_force() {
    for seed in 0..60 {
        let dice = &mut dice(seed);
        let mut amount = |most: u32| f64::from(dice.random_range(0..most));
        let steps = [1, 2, 3].map(|step| (amount(150), amount(70 * step)));
        let (farms, waves, gold, a_wave) =
            (1 + seed as usize % 3, 2 + seed as u32 % 5, amount(200), amount(60));
        let steps = &steps[..if farms == 3 { 2 } else { 3 }];
        let mut farm = priced(steps, waves, gold, a_wave);
        farm.placements = Some(farms as u32);
        let plan = Rules::default().plan_farm(&farm).unwrap();
        assert_close(
            figure(&plan.report, "final-gold"),
            slow_best(steps, &mut vec![0; farms], waves, gold, a_wave),
        );
    }
}

#[test]
fn fastcarts_income_is_never_given_as_the_players_own() {
    let answer = |farm: &Farm| Rules::default().plan_farm(farm).unwrap().report.answer;
    let mut farm = Farm { upgrade: 2, ..Farm::default() };
    assert!(answer(&farm).contains("1 Fastcart brings"));
    (farm.costs[0], farm.incomes[0]) = (Some(100.0), Some(50.0));
    assert!(answer(&farm).contains("enter what is missing"));
}

#[test]
fn a_half_entered_farm_is_not_answered_with_fastcart_and_a_step_without_a_cost_is_named() {
    let mut farm = Farm { upgrade: 2, gold: None, ..priced(&[(100.0, 50.0)], 10, 100.0, 10.0) };
    assert_eq!(known(&Rules::default().plan_farm(&farm).unwrap().report, "income"), None);
    (farm.gold, farm.incomes[1]) = (Some(100.0), Some(90.0));
    assert!(
        Rules::default()
            .plan_farm(&farm)
            .unwrap()
            .report
            .notes
            .concat()
            .contains("Upgrade 1 lacks its cost")
    );
}
