//! The Tower.

use rand::{RngExt, SeedableRng};
use towerwright_engine::{
    Job,
    odds::Need,
    tower::{
        Account, AutoRoll, Banner, Edition, Forecast, Gacha, Goal, Loot, Module, ModuleType, Plan,
        Pool, Practice, Purse, Rarity, Reroll, Strategy, StrategyKind, Wish,
    },
};

use crate::measure;

/// A full inventory of one type's rares, which is the planner's hardest stock.
fn crowded(seed: u64) -> Account {
    let mut rng = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(seed);
    let rules = Edition::Live.rules();
    let is_fodder =
        |m: &&Module| m.module_type() == ModuleType::Cannon && m.drawn_as() == Rarity::Rare;
    let rares: Vec<Module> = rules.modules().iter().filter(is_fodder).copied().collect();
    let mut account = Account::default();
    for _ in 0..rules.inventory_size() {
        let grade = if rng.random_bool(0.93) { 0 } else { rng.random_range(1..5) };
        let module = rares[rng.random_range(0..rares.len())];
        account.add(module, module.rarities()[grade]).expect("a rare's own rarity");
    }
    account
}

/// The least that a forecast by single draws must do: it counts copies, and neither fodder nor levels.
fn draw_by_draw(pool: &Pool, goals: &[Goal], copies: u32) -> String {
    let table = pool.draw_table();
    let mut needed: Vec<u64> = Vec::new();
    for seed in 0..Forecast::ACCOUNTS {
        let mut gacha = Gacha::new(Edition::Live.rules(), seed.into(), 0, 0).expect("no pity yet");
        let (mut held, mut draws) = (vec![0; goals.len()], 0);
        while held.iter().any(|held| *held < copies) {
            let module = gacha.draw(&table);
            goals.iter().position(|goal| goal.module == module).inspect(|index| held[*index] += 1);
            draws += 1;
        }
        needed.push(draws);
    }
    needed.sort();
    format!("median day {}", purse().day_of(needed[needed.len() / 2]).expect("gems come in"))
}

fn purse() -> Purse {
    Purse::new(Edition::Live.rules(), 0, 0, 450).expect("within the limits")
}

fn forecasts(pool: &Pool, epics: &[Module]) {
    let mut drops = Loot::default();
    (drops.rares, drops.commons, drops.coins) = (5.0, 20.0, 1e15);
    let strategy = Strategy { kind: StrategyKind::Now, featured: epics[0], in_days: 0 };
    let account = Account::default();
    let mut one_of_each_type = epics.to_vec();
    one_of_each_type.dedup_by_key(|epic| epic.module_type());
    for (name, epics, level) in [
        ("forecast-4-goals", &one_of_each_type[..], None),
        ("forecast-4-goals-levels", &one_of_each_type, Some(100)),
        ("forecast-4-goals-one-type", &epics[..4], None),
    ] {
        let mut goals: Vec<_> =
            epics.iter().map(|epic| Goal::new(*epic, Rarity::Ancestral)).collect();
        goals.iter_mut().for_each(|goal| goal.level = level);
        let plan = Plan::new(Edition::Live.rules(), &account, &goals).expect("possible goals");
        let forecast = Forecast::new(&plan, &account, pool, purse(), drops, &[strategy])
            .expect("a plain strategy");
        measure(name, || {
            format!(
                "median day {}",
                forecast.start().finish().outcomes[0].all.day(0.5).expect("it ends")
            )
        });
        if name == "forecast-4-goals" {
            measure("draw-by-draw-4-goals", || draw_by_draw(pool, &goals, 8));
        }
    }
}

fn rerolls() {
    let rules = Edition::Live.rules();
    let cannon = |slots, wants: &str| {
        let wish = Wish::read(wants, ',').expect("known effects");
        Reroll::new(rules, ModuleType::Cannon, Rarity::Ancestral, slots, wish)
    };
    let solve = |name, reroll: &Reroll| {
        measure(name, || format!("mean {:.2}", reroll.advice().expect("a possible wish").mean));
    };
    let speed = cannon(5, "attack-speed:ancestral");
    solve("reroll-attack-speed", &speed);
    measure("reroll-attack-speed-curve", || {
        let advice = speed.advice().expect("a possible wish");
        format!("p90 {}", advice.chain.start().finish().percentile(0.9))
    });
    measure("reroll-10000-plain-runs", || {
        let auto_roll =
            AutoRoll { effects: vec![speed.wish.wants[0].least.effect], rarity: Rarity::Ancestral };
        let run = |seed| {
            let mut practice = Practice::new(&speed, seed).expect("a possible wish");
            while !practice.auto_roll(&auto_roll) {}
            practice.spent()
        };
        format!("mean {:.2}", (0..10_000).map(run).sum::<f64>() / 10_000.0)
    });
    let wants = |count, suffix| {
        let rows = rules.sub_effects().iter().take(count);
        rows.map(|row| format!("{}:ancestral{suffix},", row.name)).collect::<String>()
    };
    solve("reroll-5-wants", &cannon(5, &wants(5, "")));
    solve("reroll-8-wants", &cannon(8, &wants(8, "")));
    solve("reroll-any-8-of-12", &cannon(8, &(wants(12, ":any") + "any-8")));
}

pub fn all() {
    let rules = Edition::Live.rules();
    let epics: Vec<Module> = rules.epics().collect();
    let pool = Pool::new(rules, Banner::Standard, epics[0], &[], 0).expect("a plain banner");
    for (name, modules) in
        [("draws-18-copies", 1), ("draws-18-copies-of-4", 4), ("draws-18-copies-of-28", 28)]
    {
        let wanted: Vec<_> = epics[..modules].iter().map(|epic| (*epic, 18)).collect();
        measure(name, || {
            let draws = pool.wait_for(&wanted, Need::All).expect("epics").wait.start().finish();
            let [p50, p90, p99] = [0.5, 0.9, 0.99].map(|level| draws.percentile(level));
            format!("mean {:.6} p50 {p50} p90 {p90} p99 {p99}", draws.mean())
        });
    }
    forecasts(&pool, &epics);
    rerolls();
    let account = crowded(1);
    for (name, count) in [("plan-350-modules-4-goals", 4), ("plan-350-modules-28-goals", 28)] {
        let goals: Vec<_> =
            epics[..count].iter().map(|epic| Goal::new(*epic, Rarity::Ancestral5)).collect();
        measure(name, || {
            let plan = Plan::new(rules, &account, &goals).expect("possible goals");
            format!("{} rares missing", plan.missing_rares())
        });
    }
}
