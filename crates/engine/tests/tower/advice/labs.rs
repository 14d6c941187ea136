use super::*;

fn step(advice: &Advice, lab: &str) -> Option<LabBenefit> {
    advice.labs.iter().find(|step| step.lab.slug() == lab).map(|step| step.benefit.clone())
}

#[test]
fn a_lab_takes_the_days_off_a_goal_that_the_forecast_does() {
    let mut account = Example::Middle.account();
    account.goals.push(Goal { level: Some(140), ..Goal::new(module("dc"), Rarity::Mythic) });
    account.coins = 1e15;
    let Some(LabBenefit::DaysOff(days)) =
        step(&ask(&account, Topic::Labs, true), "daily-mission-shards")
    else {
        panic!()
    };
    let median = |account: &Account| {
        let (plan, income) = (
            Plan::new(live(), account, &account.goals).unwrap(),
            DailyIncome::new(live(), account),
        );
        let pool = Pool::new(live(), Banner::Standard, module("dc"), &[], account.pity).unwrap();
        let purse = Purse::new(
            live(),
            account.gems,
            account.tickets,
            income.get(Daily::Gems).unwrap() as u64,
        )
        .unwrap();
        let now = Strategy { kind: StrategyKind::Now, featured: module("dc"), in_days: 0 };
        let forecast = Forecast::new(&plan, account, &pool, purse, income.drops(), &[now]).unwrap();
        forecast.start().finish().outcomes[0].all.day(0.5).unwrap() as f64
    };
    let mut raised = account.clone();
    raised.set_lab("daily-mission-shards".parse().unwrap(), 1);
    assert!(days > 2.0 && (median(&account) - median(&raised) - days).abs() <= 1.0, "{days}");
}

#[test]
fn without_a_goal_labs_go_by_gain_income_and_savings() {
    let mut account = Example::Middle.account();
    let advice = ask(&account, Topic::Labs, true);
    assert!(matches!(step(&advice, "primary-module-bonus-cannon"), Some(LabBenefit::Gain(_))));
    assert!(matches!(
        step(&advice, "module-shard-cost"),
        Some(LabBenefit::Saves(Daily::Shards, _))
    ));
    assert!(matches!(
        step(&advice, "cannon-effect-bans"),
        Some(LabBenefit::Saves(Daily::RerollShards, _))
    ));
    let Some(LabBenefit::Brings(Daily::RerollShards, more)) = step(&advice, "reroll-shards") else {
        panic!()
    };
    assert_close(more, 0.15 * 400.0 * 16.0 / 6.0);
    assert_eq!(step(&advice, "primary-module-bonus-armor"), None, "it does nothing for damage");
    let waves =
        serde_json::json!({"ModuleInventory": [], "HighestWaveThisTier": [0, 900, 900, 900, 900]});
    account =
        GameExport::read(waves.to_string().as_bytes(), None).unwrap().import(&account).account;
    let advice = ask(&account, Topic::Labs, true);
    assert!(
        step(&advice, "reroll-shards").is_some() && step(&advice, "rare-drop-chance").is_none(),
        "it is locked"
    );
}
