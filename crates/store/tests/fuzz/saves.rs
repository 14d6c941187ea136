//! Saved accounts, and the main computations that any accepted account must get through.

use std::{fmt::Debug, sync::LazyLock};

use towerwright_engine::{
    Job, Named,
    tower::{
        self, DailyIncome, EQUIPPED, Forecast, Income, Loadout, ModuleType, Plan, Pool, Purse,
        StonePlan, Strategy, StrategyKind, Upgrades,
    },
    tpt2::{
        self,
        factory::{Factory, ItemList},
        farming::Farming,
        lab::Simulation,
        power::{self, Conditions},
        town::Construction,
    },
    utd::{self, Fight, Rerolls, SummonBudget},
};
use towerwright_store::{Format, Settings, decode, encode};

use crate::{fixture, harness::*};

pub fn tower_sample() -> tower::Account {
    static SAMPLE: LazyLock<tower::Account> =
        LazyLock::new(|| tower::Account::default().with_sample());
    SAMPLE.clone()
}

pub fn utd_sample() -> utd::Account {
    utd::Account::default().with_sample()
}

pub fn tower_kinds() -> Vec<Vec<String>> {
    use tower::*;
    vec![
        slugs::<Module>(),
        slugs::<Rarity>(),
        slugs::<Effect>(),
        slugs::<Lab>(),
        slugs::<Slot>(),
        slugs::<Banner>(),
        slugs::<Edition>(),
    ]
}

pub fn utd_kinds() -> Vec<Vec<String>> {
    use utd::*;
    vec![
        slugs::<Slot>(),
        slugs::<Set>(),
        slugs::<Stat>(),
        slugs::<Trait>(),
        slugs::<Field>(),
        slugs::<Tag>(),
        slugs::<Rarity>(),
        slugs::<Dispute>(),
    ]
}

/// Reading checks it too.
#[track_caller]
pub fn assert_saves<T: Format + Debug>(value: &T) {
    match decode::<T>(&encode(value)) {
        Ok(again) => assert!(again == *value, "it reads back otherwise"),
        Err(error) => panic!("it cannot be saved, as {error}"),
    }
}

pub fn plan(input: &Input, account: &tower::Account) -> Option<()> {
    let rules = &account.rules();
    // Whole plans and forecasts hold the rules, which are slow to print.
    let plan = Plan::new(rules, account, &account.goals)
        .inspect_err(|why| assert_message(&why.to_string()))
        .ok()?;
    plan.goals.iter().for_each(|goal| input.finite(&(&goal.working, &goal.levels)));
    for reroll in plan.goals.iter().filter_map(|goal| goal.reroll.as_ref()).take(2) {
        input.answer(reroll.mean());
    }
    let featured = rules.epics().next()?;
    let pool = Pool::new(rules, account.banner, featured, &account.maxed(), account.pity).ok()?;
    input.answer(plan.outlook(&pool).map(|outlook| outlook.working));
    let purse = Purse::new(rules, account.gems, account.tickets, account.gems_a_day.unwrap_or(0));
    let drops = DailyIncome::new(rules, account).drops();
    let strategy = Strategy { kind: StrategyKind::Now, featured, in_days: 0 };
    let forecast = Forecast::new(&plan, account, &pool, purse.ok()?, drops, &[strategy]).ok()?;
    input.finite(&(forecast.working(), forecast.start().advance()));
    Some(())
}

pub fn use_tower(input: &Input, account: &tower::Account) {
    assert_saves(account);
    let rules = &account.rules();
    plan(input, account);
    input.answer(Income::new(rules, account));
    input.answer(Income::by_tier(rules, account));
    let multipliers = |loadout: Loadout| {
        (
            loadout.summary(),
            ModuleType::all().iter().map(|of| loadout.multiplier(*of)).collect::<Vec<_>>(),
        )
    };
    input.answer(Loadout::new(rules, account, EQUIPPED, false).map(multipliers));
    for of in ModuleType::all() {
        let upgrades = Upgrades::new(rules, account, EQUIPPED, *of, false);
        input.answer(upgrades.map(|found| (found.best, found.spend, found.notes, found.working)));
    }
    let lifetime = account.lifetime.map(|lifetime| lifetime.record(&account.live_rules()));
    for record in lifetime.into_iter().chain([account.draw_log.record(&account.live_rules())]) {
        // The odds of a long log take many slices of a job.
        if let Some(record) = input.answer(record).filter(|record| record.draws <= 5_000) {
            input.finite(&record.luck(&record.hit_count.start().finish()));
        }
    }
    let stones = StonePlan::new(
        rules,
        account,
        ModuleType::Cannon,
        account.efficiency(ModuleType::Core),
        false,
    );
    input.answer(stones.map(|plan| (plan.gain, plan.working)));
    assert!(account.inventory_csv().starts_with("Module"));
}

pub fn use_tpt2(input: &Input, account: &tpt2::Account) {
    assert_saves(account);
    let (rules, town) = (tpt2::Rules::with(&account.overrides).unwrap(), &account.town);
    let wanted = ["attack.fire", "attack.speed", "attack.water"].map(|id| id.parse().unwrap());
    let farming = Farming::new(&rules.drops, &account.farmer, town).unwrap();
    input.finite(&farming.route(&wanted).lines);
    input.answer(
        rules
            .prices
            .levelling(&wanted, 3, account.high_tiers)
            .and_then(|upgrade| upgrade.cost(0, upgrade.cap())),
    );
    if let Ok(factory) = Factory::new(&account.factory, town) {
        input.answer(factory.plan(&ItemList::WANTED.read("chip@2:5").unwrap()));
        input.answer(factory.producers(60.0));
        input.answer(factory.dust(1, 4, 10.0));
    }
    let orders = ["workshop:8".parse().unwrap()];
    input.answer(Construction::plan(&orders, Some(60.0), town, &account.ledger));
    let (plant, mut conditions) = (&account.power_plant, Conditions::new(town));
    (conditions.dyson_power, conditions.ticks_a_second) = (plant.dyson_power, plant.ticks_a_second);
    input.answer(
        plant.layout.parse().and_then(|layout| power::Simulation::new(&layout, &conditions, 0.0)),
    );
    for (experiment, saved) in &account.laboratory.experiments {
        input.answer(
            Simulation::open(*experiment, saved, &[]).map(|simulation| simulation.readings()),
        );
    }
}

pub fn use_utd(input: &Input, account: &utd::Account) {
    assert_saves(account);
    let (rules, fight) =
        (utd::Rules::new(&account.overrides, &account.assumed).unwrap(), Fight::default());
    let stock = account.stock(&|_| true);
    for unit in account.units().iter().take(3) {
        let build = account.build(&unit.name, None).unwrap();
        input.answer(rules.rate(&build, &fight));
        let best = rules.relic_search(&build, &fight, &stock).map(|search| search.start().finish());
        input.answer(best.and_then(|best| rules.best_relics(&build, &fight, &stock, best)));
    }
    let search = rules.team_search(&account.team(), &fight, &stock);
    input.answer(search.map(|search| search.start().advance()));
    if let Some(build) = account.team().first() {
        input.answer(rules.best_split(build, &fight));
    }
    input.answer(rules.rate_team(&account.team(), &fight));
    input.answer(rules.ethereal_plan(&account.ethereal_goals, &SummonBudget::default()));
    let (pity, limits) = (account.pity.clone(), account.pity_limits.clone());
    let mut rerolls = Rerolls { pity, limits, ..Rerolls::default() };
    let wanted = ["astral", "ruler"].map(|name| name.parse().unwrap());
    input.answer(rules.trait_simulator(&rerolls).and_then(|simulator| simulator.replay(1, 20)));
    if let Some(build) = account.team().first() {
        rerolls.in_hand = Some(10);
        input.answer(rules.reroll_advice(build, &fight, &rerolls));
    }
    input.answer(rules.roll_for(&wanted, &rerolls).map(|needed| needed.report));
}

#[test]
fn tower() {
    let samples = [
        fixture!("saves/tower-v1.json"),
        fixture!("saves/tower-v2.json"),
        fixture!("saves/tower-v3.json"),
    ];
    fuzz(15, &samples, &tower_kinds(), |input| {
        use_tower(input, &decode(&input.text)?);
        Ok(())
    });
}

#[test]
fn tpt2() {
    use tpt2::{
        farming::Difficulty,
        town::{Building, Skill},
    };
    let kinds =
        [slugs::<Building>(), slugs::<Skill>(), slugs::<Difficulty>(), slugs::<tpt2::Region>()];
    fuzz(15, &[fixture!("saves/tpt2-v1.json"), fixture!("saves/tpt2-v2.json")], &kinds, |input| {
        use_tpt2(input, &decode(&input.text)?);
        Ok(())
    });
}

#[test]
fn utd() {
    fuzz(
        15,
        &[fixture!("saves/utd-v1.json"), fixture!("saves/utd-v2.json")],
        &utd_kinds(),
        |input| {
            use_utd(input, &decode(&input.text)?);
            Ok(())
        },
    );
}

#[test]
fn settings() {
    let samples = [
        fixture!("saves/settings-v1.json"),
        fixture!("saves/settings-v2.json"),
        fixture!("saves/settings-v3.json"),
    ];
    fuzz(60, &samples, &[], |input| {
        assert_saves(&decode::<Settings>(&input.text)?);
        Ok(())
    });
}
