use rand::RngExt;

use crate::*;

#[test]
fn etherealizing_takes_a_copy_a_level_and_only_secrets_reach_e7() {
    let (mut goal, budget) = (EtherealGoal::new(Rarity::Secret), SummonBudget::default());
    let figures = |rules: Rules, goal: &EtherealGoal| {
        let report = rules.etherealize(goal, &budget).unwrap().report;
        ["missing-copies", "mean-summons"].map(|name| figure(&report, name))
    };
    goal.share = Some(100.0);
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
    let goal = EtherealGoal { share: Some(100.0), ..EtherealGoal::new(Rarity::Mythic) };
    let plan = rules.ethereal_plan(&vec![goal; 2], &budget).unwrap();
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
fn an_evolution_asks_for_each_blank_and_takes_none_for_0() {
    let report = |evolution: &_| Rules::default().evolve(evolution).unwrap().report;
    let mut evolution = Evolution::default();
    assert!(
        report(&evolution).answer.starts_with("Enter the *takedowns, materials and special items*")
    );
    assert!(has_caveat(&report(&evolution), "one special item assumed"));
    assert_eq!(known(&report(&evolution), "material-runs"), None);
    (evolution.takedowns, evolution.special_items) = (Some(0.0), Some(0));
    evolution.materials = [Some(0), None, Some(0), None];
    let partly = report(&evolution);
    assert!(partly.answer.starts_with("Enter the *Burning Fragments and Spade Donuts*"));
    assert!(has_caveat(&partly, "materials left out"));
    assert!(partly.figures.last().unwrap().label.ends_with("without the blank materials"));
    evolution.materials = [Some(0); 4];
    let whole = report(&evolution);
    assert!(
        !has_caveat(&whole, "materials left out") && whole.answer.contains("all that it takes")
    );
    assert_eq!(known(&whole, "material-runs"), Some(0.0));
}

#[test]
fn a_units_summons_wait_for_its_share() {
    let (rules, budget) = (Rules::default(), SummonBudget::default());
    let mut goal = EtherealGoal { name: "Spade".into(), ..EtherealGoal::new(Rarity::Mythic) };
    let report = rules.etherealize(&goal, &budget).unwrap().report;
    assert!(report.answer.contains("enter *its share*"));
    assert_eq!(
        [known(&report, "missing-copies"), known(&report, "p50-summons")],
        [Some(6.0), None]
    );
    assert!(rows(&report, "Level by level").iter().all(|row| row[3] == "unknown"));
    let plan =
        |goal: &EtherealGoal| rules.ethereal_plan(std::slice::from_ref(goal), &budget).unwrap();
    assert!(plan(&goal).answer.ends_with("enter the share of Spade."));
    assert_eq!(known(&plan(&goal), "list-summons"), None);
    goal.spare = 6;
    assert_eq!(known(&plan(&goal), "list-summons"), Some(0.0));
}

#[test]
fn an_unnamed_unit_is_kept_for_each_rarity_and_listed_without_replacing_another() {
    let mut account = Account::default();
    let goal = EtherealGoal {
        level: None,
        target: 3,
        spare: 2,
        share: Some(25.0),
        ..EtherealGoal::new(Rarity::Mythic)
    };
    account.set_ethereal_goal(goal.clone());
    assert_eq!(account.ethereal_goal("", Rarity::Mythic), goal);
    assert_eq!(account.ethereal_goal("", Rarity::Secret), EtherealGoal::new(Rarity::Secret));
    account.list_ethereal_goal("Spade", Rarity::Mythic).unwrap();
    assert_error(
        account.list_ethereal_goal("Spade", Rarity::Secret),
        AccountError::NameTaken("Spade".into()),
    );
    account.set_ethereal_goal(EtherealGoal::new(Rarity::Mythic));
    assert_eq!(account.readings, Default::default());
    assert_eq!(
        account.ethereal_goal("Spade", Rarity::Secret),
        EtherealGoal { name: "Spade".into(), ..goal }
    );
}
