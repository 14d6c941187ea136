use super::*;

#[test]
fn a_merge_of_an_equipped_module_gains_what_the_higher_rarity_does() {
    let mut checked = 0;
    for seed in 0..6 {
        let account = aiming(random_account(seed, 3, false), seed);
        for merge in
            ask(&account, Topic::Merges, true).merges.into_iter().filter(|merge| merge.is_equipped)
        {
            let plan = Plan::new(live(), &account, &[Goal::new(merge.module, merge.to)]).unwrap();
            assert_eq!(
                (plan.missing_copies(), plan.missing_rares()),
                (merge.missing_copies, merge.missing_rares)
            );
            let (mut merged, worn) = (account.clone(), account.main_copy(merge.module).unwrap());
            if Some(worn.rarity) == merge.from {
                merged.set_rarity(worn.id, merge.to).unwrap();
                assert_close(worth(&account, &merged), merge.gain.ratio);
                checked += 1;
            }
        }
    }
    assert!(checked > 20);
}

#[test]
fn the_break_even_agrees_with_the_forecast_on_both_sides() {
    for (modules, gems, a_day) in
        [("ad:mythic-plus", 0, 450), ("ad:mythic-plus ad:epic*3", 6000, 150)]
    {
        let mut account = holding(modules);
        (account.gems, account.gems_a_day) = (gems, Some(a_day));
        account.goals.push(Goal::new(module("ad"), Rarity::Ancestral));
        let break_even =
            ask(&account, Topic::Draws, true).draws.unwrap().break_even.unwrap() as f64;
        let plan = Plan::new(live(), &account, &account.goals).unwrap();
        let pool = Pool::new(live(), Banner::Standard, module("ad"), &[], 0).unwrap();
        let purse = Purse::new(live(), gems, 0, a_day).unwrap();
        for (share, sooner) in [(0.2, 1), (0.9, 1), (1.1, 0), (3.0, 0)] {
            let strategy = |kind| Strategy {
                kind,
                featured: module("ad"),
                in_days: (share * break_even) as u32,
            };
            let strategies = [StrategyKind::Now, StrategyKind::Save].map(strategy);
            let forecast =
                Forecast::new(&plan, &account, &pool, purse, Loot::default(), &strategies).unwrap();
            let winner = forecast.start().finish().winner().unwrap();
            assert!(
                matches!(winner, Winner::Clear { strategy, .. } if strategy == sooner),
                "{share}: {winner:?}"
            );
        }
    }
}

#[test]
fn with_no_goal_the_draws_go_by_the_best_merge() {
    let advice = ask(&Example::Middle.account(), Topic::Draws, true);
    let (draws, best) = (
        advice.draws.unwrap(),
        advice.merges.iter().find(|merge| merge.missing_copies > 0).unwrap(),
    );
    assert_eq!(
        (draws.module, draws.copies, draws.is_goal),
        (best.module, best.missing_copies, false)
    );
}
