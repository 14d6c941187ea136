use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use towerwright_engine::{
    Job, OverrideError, Overrides,
    amount::AmountError,
    odds::Need,
    tower::{
        Account, Banner, Discounts, Edition, Forecast, GameExport, Goal, Income, Plan, Pool, Purse,
        Rules, Strategy, StrategyKind, rulebook,
    },
};

use crate::{assert_close, assert_fails, epic_count, live, module, out_of_range};

fn with(text: &str) -> Arc<Rules> {
    Edition::Live.rules_with(&rulebook().read(text).unwrap()).unwrap()
}

#[test]
fn overrides_change_the_answers_as_worked_out_by_hand() {
    let rules = &with("standard-epic-percent:5%,epic-pity:100,gems-per-draw:25,level-2-shards:1K");
    let pool = Pool::new(rules, Banner::Standard, module("ad"), &[], 0).unwrap();
    let draws = pool.wait_for(&[(module("ad"), 1)], Need::All).unwrap().wait.start().finish();
    assert_close(draws.mean(), epic_count() * (1.0 - 0.95f64.powi(100)) / 0.05);
    assert_eq!(rules.gems_for(4.0), 100.0);
    assert_eq!(rules.level_cost(0, 2, Discounts::default()).unwrap().shards, 1007);
    assert_eq!(rules.banners().next().unwrap().1, [66.0, 29.0, 5.0]);
    assert_eq!(Edition::Classic.rules_with(rules.overrides()).unwrap().gems_for(1.0), 20.0);
    assert_eq!(&with("gems-per-draw:20"), live(), "the published value is no override");
}

#[test]
fn rules_are_shared_while_recent_and_freed_once_out_of_use() {
    let with_price = |gems| with(&format!("gems-per-draw:{gems}"));
    let (dropped, in_use) = (Arc::downgrade(&with_price(21)), with_price(22));
    assert!(Arc::ptr_eq(&with_price(21), &dropped.upgrade().unwrap()), "nothing is parsed again");
    (23..30).for_each(|gems| drop(with_price(gems)));
    assert!(dropped.upgrade().is_none());
    assert_eq!((Arc::strong_count(&in_use), in_use.gems_for(1.0)), (1, 22.0));
}

#[test]
fn every_setting_has_its_own_key_reaches_the_rules_and_reads_back() {
    let contents = |rules: &Rules| format!("{rules:?}").split_once("modules").unwrap().1.to_owned();
    let settings = || rulebook().tables().iter().flat_map(|table| &table.settings);
    let keys: std::collections::BTreeSet<_> = settings().map(|setting| &setting.key).collect();
    assert_eq!(keys.len(), settings().count());
    for setting in settings().filter(|s| !s.key.starts_with("level-") || s.key.contains("-300-")) {
        let (min, max) = (setting.limits.min(), setting.limits.max());
        assert!((min..=max).contains(&setting.published), "{}", setting.key);
        let mut overrides = Overrides::default();
        overrides.set(setting, Some(if setting.limits.is_whole() { max } else { min + 0.125 }));
        assert_eq!(rulebook().read(&overrides.to_string()).as_ref(), Ok(&overrides));
        let rules = Edition::Live.rules_with(&overrides).unwrap();
        assert!(contents(&rules) != contents(live()), "{} does nothing", setting.key);
    }
}

#[test]
fn any_values_within_the_limits_give_finite_answers() {
    let mut rng = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..12 {
        let mut account = Account::default();
        for setting in rulebook().tables().iter().flat_map(|table| &table.settings) {
            let end =
                if rng.random_bool(0.5) { setting.limits.min() } else { setting.limits.max() };
            account.overrides.set(setting, Some(end));
        }
        account.check().unwrap();
        let rules = &account.rules();
        let goal = "ad:legendary:100/attack-speed:legendary/critical-factor:epic/attack-range:rare";
        let plan = Plan::new(rules, &account, &[Goal::read(rules, goal).unwrap()]).unwrap();
        let advice = plan.goals[0].reroll.as_ref().unwrap().advice().unwrap();
        assert!(advice.mean.is_finite() && advice.chain.start().finish().percentile(0.5) > 0);
        let pool = Pool::new(rules, Banner::Featured, module("dp"), &[module("ad")], 0).unwrap();
        assert_close(rules.epics().map(|epic| pool.share(epic)).sum(), 1.0);
        let income = Income::new(rules, &account).unwrap().total();
        assert!((income.reroll_shards + income.all_shards() + income.rares).is_finite());
        let purse = Purse::new(rules, 0, 0, 450).unwrap();
        let now = Strategy { kind: StrategyKind::Now, featured: module("ad"), in_days: 0 };
        let mut job = Forecast::new(&plan, &account, &pool, purse, income, &[now]).unwrap().start();
        (0..5).for_each(|_| drop(job.advance()));
        assert_eq!(job.estimate().unwrap().accounts, 100);
    }
}

#[test]
fn an_account_is_held_to_its_own_pity() {
    let export = GameExport::read(br#"{"ModuleInventory": [], "ModulePity": 180}"#, None).unwrap();
    let mut account = Account::default();
    assert!(
        export.import(&account).warnings.iter().any(|warning| warning.contains("from 0 to 149"))
    );
    account.overrides = rulebook().read("epic-pity:200").unwrap();
    let mut account = export.import(&account).account;
    assert_eq!((account.pity, account.check()), (180, Ok(())));
    account.overrides = Overrides::default();
    assert_fails(account.check(), out_of_range("Pity", 0, 149));
}

#[test]
fn a_bad_override_is_refused_with_the_reason() {
    assert_fails(
        rulebook().read("gems-per-drew:5"),
        OverrideError::Unknown("gems-per-drew".into()),
    );
    assert_fails(
        rulebook().read("gems-per-draw:0"),
        OverrideError::Amount("Gems per draw".into(), out_of_range("The value", 1, 1000)),
    );
    assert_fails(
        rulebook().read("gems-per-draw"),
        OverrideError::Amount("Gems per draw".into(), AmountError::Empty("The value")),
    );
    let saved: Overrides = serde_json::from_str(r#"{"epic-pity": 0}"#).unwrap();
    assert_fails(
        Edition::Live.rules_with(&saved),
        OverrideError::Amount(
            "The draw that is an epic for certain".into(),
            out_of_range("The value", 20, 500),
        ),
    );
}

#[test]
fn a_tiny_override_is_written_short_enough_to_read_back() {
    let overrides = rulebook().read("boss-rare-percent:1e-300").unwrap();
    assert_eq!(rulebook().read(&overrides.to_string()), Ok(overrides));
}
