use std::sync::Arc;

use towerwright_engine::{
    Named,
    tower::{
        Account, Daily, Discounts, EQUIPPED, Edition, Goal, ModuleType, Plan, Rarity, Readiness,
        Rules, Slot, TowerError,
    },
};

use crate::{assert_fails, holding, live, module, out_of_range};

fn plan_by(rules: &Arc<Rules>, account: &Account, goals: &str) -> Result<Plan, TowerError> {
    let goals: Result<Vec<Goal>, _> =
        goals.split(',').map(|text| Goal::read(rules, text)).collect();
    Plan::new(rules, account, &goals?)
}

fn plan(account: &Account, goals: &str) -> Plan {
    plan_by(live(), account, goals).unwrap()
}

/// Missing copies and rares of each goal.
fn missing(account: &Account, goals: &str) -> Vec<(u32, u32)> {
    plan(account, goals)
        .goals
        .iter()
        .map(|goal| (goal.missing_copies, goal.rares_short()))
        .collect()
}

#[test]
fn five_stars_from_nothing() {
    for epic in live().epics() {
        assert_eq!(missing(&holding(""), &format!("{epic}:ancestral-5")), [(18, 180)]);
    }
    assert_eq!(missing(&holding(""), "ad:epic,bb:legendary-plus"), [(1, 0), (12, 60)]);
}

/// The stock that matters in two cases that were solved by integer program.
#[test]
fn shortfalls_of_a_real_account() {
    let cannons = "ad:legendary ad:epic bb:rare*3 bb:epic-plus bb:legendary-plus ob:rare*2 \
                   rapidreach-blitzer:rare*2 sb:rare*2 sb:epic-plus ba:epic-plus dp:epic-plus";
    let plan = plan(&holding(cannons), "ad:ancestral");
    let steps: Vec<_> =
        plan.goals[0].steps.iter().map(|s| (s.missing_copies, s.missing_rares)).collect();
    assert_eq!(steps, [(1, 0), (0, 0), (0, 27), (4, 0)]);
    assert_eq!(
        missing(&holding("mvn:mythic-plus mvn:epic-plus mvn:epic"), "mvn:ancestral"),
        [(1, 0)]
    );
}

#[test]
fn rares_count_only_where_their_names_fit() {
    // Three lone Epics are worth 27 rares, yet an Epic+ can use only one of them.
    let account = holding("ad:epic-plus bb:epic-plus bb:epic sb:epic ob:epic");
    assert_eq!(missing(&account, "ad:legendary"), [(0, 9)]);
}

#[test]
fn goals_share_the_stock_and_the_first_is_served_first() {
    let account = holding("ad:epic-plus dp:epic-plus bb:epic-plus*3");
    assert_eq!(missing(&account, "ad:legendary,dp:legendary"), [(0, 0), (0, 18)]);
    assert_eq!(missing(&account, "dp:legendary,ad:legendary"), [(0, 0), (0, 18)]);
}

#[test]
fn an_earlier_goal_leaves_what_the_next_one_needs_by_name() {
    let account = holding(
        "ad:epic-plus dp:legendary-plus ba:epic-plus \
         bb:legendary bb:epic-plus sb:epic-plus ob:epic-plus",
    );
    assert_eq!(missing(&account, "ad:legendary,dp:mythic,ba:legendary"), [(0, 0), (0, 0), (0, 36)]);
}

#[test]
fn two_goals_for_one_module_are_stages_of_one_climb() {
    let plan = plan(&holding(""), "ad:legendary,dp:epic,ad:ancestral");
    let copies: Vec<_> = plan.goals.iter().map(|g| (g.missing_copies, g.copies_to_draw)).collect();
    assert_eq!(copies, [(2, 2), (1, 1), (6, 8)]);
    assert_eq!((plan.missing_copies(), plan.missing_rares()), (9, 180));
}

#[test]
fn an_equipped_copy_serves_as_the_base_but_never_as_fodder() {
    let mut account = holding("ad:epic ad:epic-plus");
    let equipped = account.modules()[0].id;
    account.equip(equipped, Some(Slot::Primary)).unwrap();
    let plan = plan(&account, "ad:ancestral");
    assert_eq!((plan.goals[0].base.id, plan.missing_copies()), (equipped, 5));
}

#[test]
fn a_step_in_stock_can_be_applied_whole() {
    let mut account = holding("ad:epic-plus bb:rare*36");
    let step = plan(&account, "ad:legendary").goals[0].steps[0].clone();
    assert!(step.can_finish() && step.merge.readiness() == Readiness::AfterMerging);
    let merges: Vec<_> = step.merges().cloned().collect();
    account.apply(live(), &merges).unwrap();
    assert_eq!(account.modules().len(), 1);
    assert!(plan(&account, "ad:legendary").goals[0].needs_no_merging());
    assert_fails(account.apply(live(), &merges), TowerError::NotHeld);
}

#[test]
fn slots_pay_for_a_level_once_and_classic_modules_each_pay() {
    let mut account = holding("");
    account.slots[ModuleType::Cannon].set_level(Slot::Primary, 100);
    account.shards[ModuleType::Cannon] = 100_000;
    let shards =
        |rules: &Rules, from, to| rules.level_cost(from, to, Discounts::default()).unwrap().shards;
    let goals = "ad:mythic:140,dp:ancestral:160,ba:mythic:120,hb:legendary:50:assist";

    let slots = plan(&account, goals);
    let ranges: Vec<_> =
        slots.goals.iter().map(|goal| (goal.levels.from, goal.levels.to)).collect();
    assert_eq!(ranges, [(100, 140), (140, 160), (160, 160), (0, 50)]);
    assert_eq!(slots.level_cost().shards, shards(live(), 100, 160) + shards(live(), 0, 50));
    assert_eq!(slots.goals[1].levels.shards_short, shards(live(), 100, 160) - 100_000);
    assert_eq!(slots.goals[3].levels.unlock_stones, Some(1000));

    let classic = Edition::Classic.rules();
    let by_module: u64 = [140, 160, 120, 50].iter().map(|to| shards(classic, 1, *to)).sum();
    assert_eq!(plan_by(classic, &account, goals).unwrap().level_cost().shards, by_module);
}

#[test]
fn rares_are_spare_only_in_types_that_lack_none() {
    let mut account = holding(
        "ad:epic-plus bb:epic-plus*2 sb:rare*4 sb:legendary cs:rare*2 cs:legendary energy-chip:common dp:epic",
    );
    account.finished_types.extend([ModuleType::Cannon, ModuleType::Core]);
    let plan = plan(&account, "ad:legendary,mvn:legendary");
    let spare: Vec<_> =
        plan.spare.iter().map(|s| (format!("{} {}", s.rarity, s.module), s.shards)).collect();
    let expected = [
        ("Rare Swiftstrike Blitzer", Some(40)),
        ("Legendary Swiftstrike Blitzer", None),
        ("Common Energy Chip", Some(5)),
    ];
    assert_eq!(spare, expected.map(|(name, shards)| (name.to_owned(), shards)));
    assert_eq!(plan.short_types, [ModuleType::Core]);
}

#[test]
fn rares_are_kept_while_an_owned_epic_could_use_them() {
    let spare = |account: &Account, goals| plan(account, goals).spare_shards();
    for (cores, shards) in [
        ("mvn:mythic", 0),
        ("mvn:mythic-plus mvn:epic-plus", 30),
        ("mvn:mythic-plus mvn:legendary", 0),
        ("mvn:ancestral oc:epic", 0),
    ] {
        assert_eq!(
            spare(&holding(&format!("cs:rare*3 {cores}")), "ad:ancestral"),
            shards,
            "{cores}"
        );
    }
    let mut account = holding("mvn:legendary-plus cs:legendary-plus*2 cs:rare*3");
    assert_eq!(spare(&account, "mvn:mythic"), 0, "it can climb on after the goal");
    assert_eq!(spare(&account, "mvn:mythic-plus"), 30);
    account.finished_types.insert(ModuleType::Core);
    assert_eq!(spare(&account, "mvn:mythic"), 30);
}

#[test]
fn a_module_in_a_preset_is_not_spare() {
    let mut account = holding("cs:rare*3");
    let id = account.modules()[0].id;
    account.equip(id, Some(Slot::Primary)).unwrap();
    account.save_preset(EQUIPPED, "Farming").unwrap();
    account.equip(id, None).unwrap();
    assert_eq!(plan(&account, "ad:ancestral").spare_shards(), 20);
}

#[test]
fn with_every_copy_a_plan_still_names_its_rares_levels_and_rerolls() {
    let account = holding("ad:legendary-plus");
    let whole = plan(&account, "ad:mythic:41/attack-speed:mythic");
    let lacking = whole.lacking().unwrap();
    assert!(lacking.starts_with("72 rares, 1,715 shards, "), "{lacking}");
    assert!(lacking.ends_with(" coins and sub-effects"), "{lacking}");
    assert_eq!(whole.incomes_needed(), Daily::all());
    assert_eq!(plan(&account, "ad:legendary").incomes_needed(), []);
    assert_eq!(plan(&account, "dp:epic").incomes_needed(), [Daily::Gems]);
}

#[test]
fn a_new_account_has_no_goal_and_is_offered_its_nearest_epics() {
    assert_eq!(Account::default().goals, []);
    let account = holding("dp:epic ad:legendary ad:epic-plus oc:ancestral bb:legendary");
    let ideas: Vec<String> = account.goal_ideas(live()).iter().map(Goal::to_string).collect();
    assert_eq!(ideas, ["astral-deliverance:ancestral", "death-penalty:ancestral"]);
}

#[test]
fn gems_and_incomes_do_not_change_a_plan() {
    let account = holding("ad:epic");
    let mut richer = account.clone();
    (richer.gems, richer.pity, richer.gems_a_day) = (9, 9, Some(9));
    assert!(richer.plans_like(&account));
    richer.coins = 9.0;
    assert!(!richer.plans_like(&account) && !holding("").plans_like(&account));
}

#[test]
fn impossible_goals_name_their_limit() {
    let cases = [
        ("energy-cannon:rare", TowerError::CommonNeverMerges(module("energy-cannon"))),
        ("energy-cannon:common", TowerError::CommonNeverMerges(module("energy-cannon"))),
        ("bounce-blitzer:mythic", TowerError::RareStops(module("bb"), Rarity::Mythic)),
        ("ad:rare", TowerError::BelowDrawnRarity(module("ad"), Rarity::Rare)),
        ("ad:ancestral-5:301", out_of_range("Level", 0, 300).into()),
        (
            "ad:mythic:141",
            TowerError::AboveLevelCap { rarity: Rarity::Mythic, cap: 140, level: 141 },
        ),
        ("ad", TowerError::NotAGoal("ad".into())),
    ];
    for (goal, error) in cases {
        assert_fails(plan_by(live(), &holding(""), goal), error);
    }
}

#[test]
fn a_goal_reads_back_as_it_is_written() {
    for text in [
        "om-chip:epic-plus",
        "om-chip:ancestral-5:300",
        "om-chip:mythic:20:assist",
        "om-chip:mythic:assist",
    ] {
        assert_eq!(Goal::read(live(), text).unwrap().to_string(), text);
    }
}

#[test]
fn a_plan_has_at_most_500_goals() {
    let goals = vec![Goal::read(live(), "ad:ancestral").unwrap(); 501];
    assert_fails(
        Plan::new(live(), &Account::default(), &goals),
        out_of_range("The number of goals", 0, 500),
    );
}
