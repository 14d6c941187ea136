use towerwright_engine::{
    Job,
    odds::Need,
    tower::{
        Account, Banner, Comparison, Forecast, Gacha, Goal, Loot, ModuleType::Cannon, Plan, Pool,
        Purse, Rarity, Resource, Strategy, StrategyKind, Winner,
    },
};

use crate::{assert_same_curve, holding, live, module, share_at_most};

struct Case {
    account: Account,
    goals: Vec<Goal>,
    pool: Pool,
    purse: Purse,
    drops: Loot,
}

impl Case {
    fn new(entries: &str, goals: &str, banner: Banner, gems_a_day: u64) -> Self {
        Self {
            account: holding(entries),
            goals: goals.split(',').map(|text| Goal::read(live(), text).unwrap()).collect(),
            pool: Pool::new(live(), banner, module("ad"), &[], 54).unwrap(),
            purse: Purse::new(live(), 2000, 3, gems_a_day).unwrap(),
            drops: Loot::default(),
        }
    }

    fn forecast(&self, kinds: &[StrategyKind], in_days: u32) -> Forecast {
        let plan = Plan::new(live(), &self.account, &self.goals).unwrap();
        let strategies: Vec<_> =
            kinds.iter().map(|&kind| Strategy { kind, featured: module("ad"), in_days }).collect();
        Forecast::new(&plan, &self.account, &self.pool, self.purse, self.drops, &strategies)
            .unwrap()
    }

    fn run(&self) -> Comparison {
        self.forecast(&[StrategyKind::Now], 0).start().finish()
    }
}

#[test]
fn where_only_copies_bind_it_follows_the_exact_curve() {
    let case = Case::new(
        "ad:mythic-plus oc:mythic-plus oc:epic*2",
        "ad:ancestral,oc:ancestral",
        Banner::Standard,
        450,
    );
    let outcome = &case.run().outcomes[0];
    let (ad, oc) = ((module("ad"), 4), (module("oc"), 2));
    for (dates, wanted) in
        [(&outcome.goals[0], &[ad][..]), (&outcome.goals[1], &[oc]), (&outcome.all, &[ad, oc])]
    {
        let exact = case.pool.wait_for(wanted, Need::All).unwrap().wait.start().finish();
        assert_same_curve(
            1e4,
            700,
            |day| dates.chance_by(day),
            |day| exact.at_most(case.purse.draws_by(day)),
        );
        assert_eq!(dates.held_back_by().unwrap().0, Resource::Copies);
    }
}

/// The slow way: every draw goes into a real inventory, which is planned again each day.
#[test]
fn where_fodder_binds_it_matches_drawing_and_planning_day_by_day() {
    let case = Case::new(
        "ad:epic dp:epic-plus bb:epic sb:rare*2",
        "ad:legendary,dp:legendary,ob:epic",
        Banner::Featured,
        1500,
    );
    let table = case.pool.draw_table();
    let finish = |seed| {
        let (mut account, mut gacha) =
            (case.account.clone(), Gacha::new(live(), seed, 54, 0).unwrap());
        let mut drawn = 0;
        let is_done = |day: &u64| {
            for _ in std::mem::replace(&mut drawn, case.purse.draws_by(*day))..drawn {
                let module = gacha.draw(&table);
                let counts = module.drawn_as() == Rarity::Rare || module == case.goals[0].module;
                if counts && module.module_type() == Cannon {
                    account.add(module, module.drawn_as()).unwrap();
                }
            }
            let plan = Plan::new(live(), &account, &case.goals).unwrap();
            plan.missing_copies() + plan.missing_rares() == 0
        };
        (0..).find(is_done).unwrap()
    };
    let slow: Vec<u64> = (0..1200).map(finish).collect();
    let fast = &case.run().outcomes[0].all;
    assert_same_curve(
        1.0 / (1.0 / 1200.0 + 1e-4),
        30,
        |day| fast.chance_by(day),
        |day| share_at_most(&slow, day),
    );
    assert_eq!(fast.held_back_by().unwrap().0, Resource::Fodder);
}

/// One more rare of a given name is an exponential wait.
#[test]
fn drops_bring_fodder_without_any_draw() {
    let mut case = Case::new(
        "ad:epic-plus bb:epic-plus bb:epic bb:rare*8",
        "ad:legendary",
        Banner::Standard,
        0,
    );
    case.purse = Purse::new(live(), 0, 0, 0).unwrap();
    case.drops.rares = 0.4;
    let dates = &case.run().outcomes[0].all;
    // Or three of one other name, which is rare this early.
    assert_same_curve(
        1e4,
        10,
        |day| dates.chance_by(day),
        |day| 1.0 - (-0.4 / 16.0 * day as f64).exp(),
    );
}

#[test]
fn shards_and_coins_gate_levels_in_the_order_of_the_goals() {
    let mut case = Case::new(
        "ad:mythic dp:mythic cs:rare*3",
        "ad:mythic:41,dp:mythic:21,dp:mythic:101",
        Banner::Standard,
        0,
    );
    case.account.finished_types.insert(Cannon);
    case.purse = Purse::new(live(), 0, 0, 0).unwrap();
    (case.drops.shards[Cannon], case.drops.commons, case.drops.rares, case.drops.coins) =
        (75.0, 12.0, 4.0, 1e7);
    let outcome = &case.run().outcomes[0];
    let found = |index: usize| {
        (
            outcome.goals[index].day(0.1),
            outcome.goals[index].day(0.9),
            outcome.goals[index].held_back_by().unwrap().0,
        )
    };
    // 1,715 shards at 75 + 15 + 10 a day; then 16,296,450,000 coins.
    assert_eq!(found(0), (Some(18), Some(18), Resource::Shards));
    assert!(found(1).0 <= found(0).0);
    assert_eq!(found(2), (Some(1630), Some(1630), Resource::Coins));

    // Both could still climb, so no cannon rare is shattered: 75 + 15 a day.
    case.account.finished_types.clear();
    assert_eq!(case.run().outcomes[0].goals[0].day(0.5), Some(20));
}

#[test]
fn with_no_income_it_is_never_and_says_why() {
    let cases = [
        ("", "ad:ancestral", "no gems come in for the missing copies"),
        ("ad:legendary-plus", "ad:mythic", "no gems and no rares come in"),
        ("ad:mythic", "ad:mythic:140", "no shards come in"),
    ];
    for (entries, goal, why) in cases {
        let forecast =
            Case::new(entries, goal, Banner::Standard, 0).forecast(&[StrategyKind::Now], 0);
        let all = &forecast.start().finish().outcomes[0].all;
        assert_eq!(all.day(0.1), None);
        assert!(forecast.why_never(all.held_back_by().unwrap().0).contains(why));
    }
}

#[test]
fn saving_for_a_banner_is_worth_what_the_exact_odds_say() {
    let case = Case::new("ad:mythic-plus", "ad:ancestral", Banner::Standard, 100);
    let comparison = case.forecast(&[StrategyKind::Now, StrategyKind::Save], 30).start().finish();
    let featured = Pool::new(live(), Banner::Featured, module("ad"), &[], 54).unwrap();
    let exact = featured.wait_for_copies(module("ad"), 4).unwrap().wait.start().finish();
    let saved = &comparison.outcomes[1].all;
    let expected = |day| if day < 30 { 0.0 } else { exact.at_most(case.purse.draws_by(day)) };
    assert_same_curve(1e4, 44, |day| saved.chance_by(day), expected);
    assert!(saved.chance_by(60) < expected(60) - 0.1, "the banner ends after two weeks");
    let Some(Winner::Clear { strategy: 1, by_days: Some(days), sooner, later }) =
        comparison.winner()
    else {
        panic!("{:?}", comparison.winner());
    };
    assert_eq!(days, comparison.outcomes[0].all.day(0.5).unwrap() - saved.day(0.5).unwrap());
    assert!(sooner > 0.9 && later < 0.1);

    let same = case.forecast(&[StrategyKind::Switch, StrategyKind::Save], 0).start().finish();
    assert_eq!(same.winner(), Some(Winner::TooClose));
}

#[test]
fn where_only_rerolls_bind_it_follows_their_exact_curve() {
    let wants = "attack-speed:legendary/critical-factor:epic";
    let mut case = Case::new("ad:legendary", &format!("ad:legendary/{wants}"), Banner::Standard, 0);
    let never = case.forecast(&[StrategyKind::Now], 0);
    assert!(never.why_never(Resource::RerollShards).contains("no reroll shards come in"));
    (case.account.reroll_shards, case.drops.reroll_shards) = (500, 100.0);
    let plan = Plan::new(live(), &case.account, &case.goals).unwrap();
    let exact = plan.goals[0].reroll.as_ref().unwrap().advice().unwrap().chain.start().finish();
    let dates = &case.run().outcomes[0].all;
    assert_same_curve(1e4, 300, |day| dates.chance_by(day), |d| exact.chance_within(500 + 100 * d));
    assert_eq!(dates.held_back_by().unwrap().0, Resource::RerollShards);
}
