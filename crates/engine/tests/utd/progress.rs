use rand::RngExt;

use crate::*;

#[test]
fn etherealizing_takes_a_copy_a_level_and_only_secrets_reach_e7() {
    let (mut goal, budget) = (EtherealGoal::new(Rarity::Secret), SummonBudget::default());
    let figures = |rules: Rules, goal: &EtherealGoal| {
        let report = rules.etherealize(goal, &budget).unwrap().report;
        ["missing-copies", "mean-summons"].map(|name| figure(&report, name))
    };
    assert_eq!(figures(Rules::default(), &goal), [7.0, 112_000.0]);
    (goal.level, goal.target, goal.spare, goal.share) = (None, 3, 2, Some(50.0));
    assert_eq!(figures(rules("duplicates-a-level:2", &[]), &goal), [5.0, 160_000.0]);
    goal.spare = 9;
    assert!(
        Rules::default()
            .etherealize(&goal, &budget)
            .unwrap()
            .report
            .answer
            .contains("all that E3 takes")
    );
    goal.level = Some(4);
    assert_error(Rules::default().etherealize(&goal, &budget), EtherealError::TargetBelowLevel);
    (goal.rarity, goal.target) = (Rarity::Mythic, 7);
    assert_error(Rules::default().etherealize(&goal, &budget), EtherealError::OnlySecretsReachE7);
}

#[test]
fn a_list_spends_the_present_pity_once() {
    let (rules, mut budget) = (Rules::default(), SummonBudget::default());
    budget.pity[Rarity::Mythic as usize] = 399;
    let plan = rules.ethereal_plan(&vec![EtherealGoal::new(Rarity::Mythic); 2], &budget).unwrap();
    let gap = (1.0 - 0.995f64.powi(400)) / 0.005;
    assert_close(figure(&plan, "list-summons"), 1.0 + 11.0 * gap);
    assert_eq!(known(&plan, "list-days"), None);
    assert_eq!(EtherealGoal::guide_order()[0][0], "Fastcart / Speed Cart");
}

#[test]
fn an_evolution_matches_playing_it_out() {
    let mut evolution = Evolution {
        takedowns_done: 200.0,
        materials: [5, 2, 0, 4].map(Some),
        materials_a_drop: Some(2),
        special_items: Some(2),
        ..Evolution::default()
    };
    assert_eq!(known(&Rules::default().evolve(&evolution).unwrap().report, "p50-seconds"), None);
    (evolution.takedowns_a_run, evolution.special_chance, evolution.minutes) =
        (Some(450.0), Some(14.5), [3.0, 30.0, 8.0].map(Some));
    let EvolutionPlan { runs, report } = Rules::default().evolve(&evolution).unwrap();
    let dice = &mut dice(1);
    let mut runs_for = |drops, chance| {
        (0..drops).map(|_| (1..).find(|_| dice.random_bool(chance)).unwrap()).sum::<u64>()
    };
    let played: Vec<[u64; 2]> = (0..5000)
        .map(|_| {
            [
                [3, 1, 2].map(|drops| runs_for(drops, 0.1)).into_iter().max().unwrap(),
                runs_for(2, 0.145),
            ]
        })
        .collect();
    for (stage, (_, exact)) in runs.iter().enumerate() {
        let seen: Vec<u64> = played.iter().map(|runs| runs[stage]).collect();
        assert_same_curve(5000.0, 150, |n| share_at_most(&seen, n), |n| exact.at_most(n));
    }
    assert_eq!(figure(&report, "takedown-runs"), 14.0);
    let seconds: Vec<u64> =
        played.iter().map(|runs| 60 * (14 * 3 + 30 * runs[0] + 8 * runs[1])).collect();
    assert!((share_at_most(&seconds, figure(&report, "p90-seconds") as u64) - 0.9).abs() < 0.015);
    assert!(has_caveat(&report, "most takedowns assumed"));
}

#[test]
fn many_near_certain_drops_do_not_underflow() {
    let evolution =
        Evolution { special_items: Some(200), special_chance: Some(99.0), ..Evolution::default() };
    let runs = &Rules::default().evolve(&evolution).unwrap().runs[0].1;
    assert_close(runs.at_most(200), 0.99f64.powi(200));
    assert_close(runs.at_most(201), 0.99f64.powi(200) * 3.0);
}

#[test]
fn an_evolution_says_what_it_lacks_and_what_it_assumes() {
    let mut evolution = Evolution::default();
    let report = Rules::default().evolve(&evolution).unwrap().report;
    assert!(report.answer.ends_with("before materials."));
    assert!(has_caveat(&report, "one special item assumed"));
    assert_eq!(known(&report, "material-runs"), None);
    (evolution.materials[0], evolution.special_items) = (Some(0), Some(1));
    let report = Rules::default().evolve(&evolution).unwrap().report;
    assert!(!has_caveat(&report, "materials left out"));
    assert_eq!(known(&report, "material-runs"), Some(0.0));
}
