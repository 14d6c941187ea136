//! Today's tasks, by carrying them out; the collection; and the history.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use towerwright_engine::{Job, Named, tower::*};

use super::{value::random_account, *};

const DAY: Day = 20_800;

fn today(account: &Account) -> Today {
    Today::new(account, Mode::Farming, DAY).unwrap()
}

fn keys(account: &Account) -> Vec<String> {
    today(account).tasks.iter().map(Task::key).collect()
}

/// With spare copies, fodder, balances and goals that compete for them.
fn busy_account(seed: u64) -> Account {
    let (mut account, rng) = (
        random_account(seed, 4, seed.is_multiple_of(2)),
        &mut Xoshiro256PlusPlus::seed_from_u64(seed),
    );
    account.aims.farming = (*Measure::all().choose(rng).unwrap()).into();
    if seed.is_multiple_of(5) {
        // Its effects have other values, which the stats would contradict.
        account = account.without_stats();
        account.edition = Edition::Classic;
    }
    let rules = account.rules();
    let owned = Vec::from_iter(rules.epics().filter(|epic| account.best(*epic).is_some()));
    for _ in 0..20 {
        account.add(*owned.choose(rng).unwrap(), Rarity::Epic).unwrap();
    }
    for &rare in rules.modules().iter().filter(|one| one.drawn_as() == Rarity::Rare) {
        account.set_count(rare, Rarity::Rare, rng.random_range(0..30)).unwrap();
    }
    for &module_type in ModuleType::all() {
        account.shards[module_type] = rng.random_range(0..60_000);
    }
    (account.coins, account.gems) =
        (10f64.powi(rng.random_range(6..15)), rng.random_range(0..9_000));
    account.reroll_shards = rng.random_range(0..500_000);
    for &epic in owned.iter().step_by(2).take(seed as usize % 4) {
        let (level, slot) = (Some(rng.random_range(100..200)), *Slot::all().choose(rng).unwrap());
        account.goals.push(Goal { level, slot, ..Goal::new(epic, Rarity::Ancestral) });
    }
    account
}

/// Copies, rares, shards and coins.
fn goals_lack(account: &Account, goals: &[Goal]) -> [f64; 4] {
    let plan = Plan::new(&account.rules(), account, goals).unwrap();
    let levels =
        || plan.goals.iter().filter(|goal| goal.goal.level.is_some()).map(|goal| goal.levels);
    [
        plan.missing_copies().into(),
        plan.missing_rares().into(),
        levels().map(|step| step.shards_short as f64).sum(),
        levels().map(|step| step.coins_short).sum(),
    ]
}

#[test]
fn no_task_lowers_the_aim_or_takes_from_a_goal_and_all_can_be_paid_for_together() {
    let mut done = [0; 3];
    for seed in 0..60 {
        let account = busy_account(seed);
        let (model, lacked) =
            (Model::new(&account, Mode::Farming).unwrap(), goals_lack(&account, &account.goals));
        let check = |after: &Account, what: &str| {
            after.check().unwrap();
            let lacks = goals_lack(after, &account.goals);
            let is_no_worse =
                lacks.iter().zip(lacked).all(|(now, before)| *now <= before * (1.0 + 1e-9));
            assert!(is_no_worse, "seed {seed}, {what}: {lacked:?} to {lacks:?}");
        };
        let mut all_done = account.clone();
        let tasks = today(&account).tasks;
        for task in tasks.clone() {
            let mut after = account.clone();
            after.mark_done(&task).unwrap();
            check(&after, &task.key());
            let ratio = model.gain_of(&account.aims.farming, &after).ratio;
            assert!(ratio >= 1.0 - 1e-9, "seed {seed}, {}: {ratio}", task.key());
            match &task {
                Task::Reroll(lead) => {
                    let takes_it_off = |other: &Task| matches!(other, Task::Equip(best) if best.swaps[0].out.as_ref() == Some(&lead.held));
                    assert!(!tasks.iter().any(takes_it_off), "seed {seed}");
                }
                Task::Merge(_) => done[0] += 1,
                Task::Level(step) => {
                    done[1] += 1;
                    assert_close(ratio, step.gain.ratio);
                }
                // It pays nothing, and the copy that it names may be another task's fodder.
                Task::Equip(best) => {
                    done[2] += 1;
                    assert_close(ratio, best.gain.ratio);
                    continue;
                }
                _ => {}
            }
            all_done
                .mark_done(&task)
                .unwrap_or_else(|error| panic!("seed {seed}, {}: {error}", task.key()));
        }
        check(&all_done, "all");
    }
    assert!(done.iter().all(|count| *count > 20), "{done:?}");
}

#[test]
fn following_the_tasks_comes_to_an_end() {
    for seed in 0..8 {
        let mut account = busy_account(seed);
        let changes_it = |task: &Task| {
            matches!(task, Task::Merge(_) | Task::Level(_) | Task::Equip(_) | Task::Goal(_))
        };
        let steps = (0..300).take_while(|_| {
            let next = today(&account).tasks.into_iter().find(changes_it);
            next.inspect(|task| account.mark_done(task).unwrap()).is_some()
        });
        assert!((1..300).contains(&steps.count()), "seed {seed}");
    }
}

#[test]
fn a_reroll_that_is_named_at_once_has_a_list_that_the_shards_finish() {
    let mut named = 0;
    for seed in 0..10 {
        let today = today(&busy_account(seed));
        for task in &today.tasks {
            let Task::Reroll(RerollLead { held, ratio: Some(_), .. }) = task else { continue };
            let advice = today.question.start().finish();
            let rerolls = advice.rerolls.iter().find(|one| one.held.id == held.id).unwrap();
            assert!(rerolls.list_in_reach().unwrap().chance >= 0.9, "seed {seed}");
            named += 1;
        }
    }
    assert!(named > 3);
}

/// Five epics with seven copies each, a cannon with three Common effects, and a core at level 1.
fn nearly_there() -> Account {
    let mut account = Account::default();
    for epic in ["hb", "ba", "pf", "mvn", "hc"].map(module) {
        account.add(epic, Rarity::MythicPlus).unwrap();
        account.set_count(epic, Rarity::Epic, 3).unwrap();
    }
    account.set_primary(module("as"), Rarity::Ancestral).unwrap();
    account.set_primary(module("mvn"), Rarity::MythicPlus).unwrap();
    let commons = [1, 7, 13].map(|id| HeldEffect { id, locked: false });
    account
        .set_effects(live(), account.main_copy(module("as")).unwrap().id, commons.into())
        .unwrap();
    account.slots[ModuleType::Core].set_level(Slot::Primary, 1);
    (account.shards[ModuleType::Core], account.coins) = (404, 1e12);
    (account.gems, account.pity, account.reroll_shards) = (5990, 54, 2_840_000);
    account
}

#[test]
fn with_no_stats_it_gives_all_that_needs_none() {
    let today = today(&nearly_there());
    assert_eq!(today.one_copy_away.epics.len(), 5);
    assert!((today.one_copy_away.chance - 0.750408).abs() < 1e-6);
    let [Task::Reroll(lead), Task::Level(level), Task::Draw(_), ..] = &today.tasks[..] else {
        panic!("{:?}", keys(&nearly_there()));
    };
    assert_eq!((lead.commons, lead.ratio, level.to, level.shards), (3, None, 22, 393));
}

#[test]
fn a_task_is_put_off_until_its_day_or_dismissed_for_good() {
    let mut account = nearly_there();
    account.set_aside("level core primary", DAY, Some(3));
    account.set_aside("draw", DAY, None);
    let shown = |day| {
        Today::new(&account, Mode::Farming, day)
            .unwrap()
            .tasks
            .iter()
            .map(Task::key)
            .collect::<Vec<_>>()
    };
    for (day, has_level) in [(DAY + 2, false), (DAY + 3, true)] {
        assert_eq!(shown(day).contains(&"level core primary".to_owned()), has_level);
        assert!(!shown(day).contains(&"draw".to_owned()));
    }
}

#[test]
fn an_empty_account_is_asked_for_a_module_and_a_finished_one_has_nothing_to_spend_on() {
    assert_eq!(keys(&Account::default()), ["enter cannon"]);
    let mut account = Account::default();
    for epic in live().epics() {
        account.set_primary(epic, Rarity::Ancestral5).unwrap();
        account.slots[epic.module_type()].set_level(Slot::Primary, 300);
        account.shards[epic.module_type()] = 1_000_000;
    }
    (account.gems, account.coins) = (9000, 1e30);
    assert!(today(&account).tasks.iter().all(|task| matches!(task, Task::Ask(_))));
}

#[test]
fn an_epic_stands_by_its_copies() {
    use Nearness::*;
    use Rarity::*;
    for (held, next, nearness) in [
        (&[][..], Epic, NotDrawn),
        (&[Epic], Legendary, OneAway),
        (&[EpicPlus], Legendary, Unmerged),
        (&[Legendary], Mythic, TwoAway),
        (&[Mythic], Ancestral, Further),
        (&[Legendary, EpicPlus, Epic], Mythic, Unmerged),
        (&[Legendary, EpicPlus, EpicPlus, Epic], Ancestral, OneFromAncestral),
        (&[Ancestral, Epic], Ancestral1, OneAway),
        (&[Ancestral5, Epic], Ancestral5, Finished),
    ] {
        let mut account = Account::default();
        held.iter().for_each(|rarity| _ = account.add(module("oc"), *rarity).unwrap());
        let standing = account.standing(live(), module("oc"));
        assert_eq!((standing.next, standing.nearness), (next, nearness), "{held:?}");
    }
}

#[test]
fn ten_years_of_daily_snapshots_stay_few_and_keep_the_first_and_the_last_month() {
    let mut account = Account::default();
    (0..3650).for_each(|day| account.take_snapshot(DAY + day));
    let days = Vec::from_iter(account.history().iter().map(|one| one.day - DAY));
    assert!(days.len() < 110, "{}", days.len());
    assert_eq!((days[0], &days[days.len() - 31..]), (0, &Vec::from_iter(3619..3650)[..]));
    // A clock that was set back loses nothing.
    account.take_snapshot(DAY + 3640);
    assert_eq!(account.history().len(), days.len());
    account.check().unwrap();
}

#[test]
fn progress_counts_draws_and_holds_the_copies_against_todays_goals() {
    let mut account = nearly_there();
    (account.gems, account.gems_a_day, account.pity) = (0, Some(400), 0);
    account.goals.push(Goal::new(module("oc"), Rarity::Mythic));
    account.take_snapshot(DAY);
    let days_ahead = |account: &Account| {
        let progress = Progress::new(account).unwrap();
        progress
            .days_ahead(&Vec::from_iter(progress.waits.iter().map(|wait| wait.start().finish())))
    };
    let week_later = |change: &dyn Fn(&mut Account)| {
        let mut later = account.clone();
        change(&mut later);
        later.take_snapshot(DAY + 7);
        later
    };
    assert_eq!(days_ahead(&week_later(&|_| {})), Some(-7));
    assert_eq!(days_ahead(&week_later(&|later| later.gems = 7 * 400)), Some(0));
    let lucky = week_later(&|later| {
        later.gems = 7 * 400;
        later.log_ten(None).unwrap();
        later.log_ten(Some(module("oc"))).unwrap();
    });
    let progress = Progress::new(&lucky).unwrap();
    assert_eq!((lucky.gems, lucky.pity, progress.new_copies), (2400, 0, vec![(module("oc"), 1)]));
    assert_eq!(progress.draws.map(|record| (record.draws, record.epics)), Some((20, 1)));
    assert!(days_ahead(&lucky) > Some(30));
    assert_eq!([9, 10].map(|days| lucky.stale_since(DAY + days)), [None, Some(DAY + 7)]);
}

#[test]
fn a_ten_draw_across_the_pity_has_its_epic_on_the_last_draw_that_it_can() {
    let mut account = Account::default();
    (account.pity, account.tickets) = (146, 12);
    account.log_ten(Some(module("oc"))).unwrap();
    assert_eq!((account.pity, account.tickets), (6, 2));
}

#[test]
fn a_finished_reroll_goes_into_the_module_and_a_lower_module_takes_the_wants_down() {
    let (mut account, subject) = (nearly_there(), RerollSubject::Module(module("as")));
    let reroll = |account: &Account| account.reroll(live(), &account.usual_setup(live(), subject));
    let wish =
        Wish::read("attack-speed:ancestral,max-rend-armor-multi:mythic,critical-factor:epic", ',')
            .unwrap();
    account.want_on(&account.main_copy(module("as")).unwrap().clone(), &wish);

    let mut lower = account.clone();
    lower.reroll_setup_mut(subject).rarity = Some(Rarity::EpicPlus);
    lower.fit_reroll(subject);
    assert_eq!(reroll(&lower).wish.write(','), "attack-speed:epic,critical-factor:epic");
    assert_eq!(lower.finish_reroll(module("as"), 0), Err(TowerError::NotHeld));

    let came_up = [wish.wants[0].least];
    let held = reroll(&account).held_after(&[effect("critical-chance")], &came_up);
    assert_eq!(held, ["critical-chance:common".parse().unwrap(), came_up[0]]);
    let first = reroll(&account);
    account.reroll_setup_mut(subject).hold(held.clone());
    let now = reroll(&account);
    assert_close(now.mean_spent_since(&first.held), first.mean().unwrap() - now.mean().unwrap());
    assert_eq!(now.steps_since(&first.held, &now.advice().unwrap().stages[0].locks), 1);
    account.finish_reroll(module("as"), 77).unwrap();
    assert_eq!(
        (account.main_copy(module("as")).unwrap().rolled(live()), account.reroll_shards),
        (held, 77)
    );
}

#[test]
fn a_typical_tower_gives_each_type_a_list_where_the_account_has_no_stats() {
    let mut account = Account::default();
    for name in ["as", "sf", "bhd", "dc"] {
        account.set_primary(module(name), Rarity::Ancestral).unwrap();
        let last = live().sub_effects_of(module(name).module_type(), Rarity::Rare).last().unwrap();
        let weak = HeldEffect { id: last.rarities().next().unwrap().1, locked: false };
        account
            .set_effects(live(), account.main_copy(module(name)).unwrap().id, vec![weak])
            .unwrap();
    }
    for held in account.modules() {
        let advice = Question::typical_rerolls(&account, held.module).unwrap().start().finish();
        let list = advice.rerolls[0].chosen().unwrap_or_else(|| panic!("{}", held.module));
        assert!(list.reroll.wish.wants.iter().all(|want| want.least.rarity > Rarity::Common));
    }
}
