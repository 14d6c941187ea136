//! What each part of an account holds, in the players' words.

use crate::{
    Named,
    amount::{decimal, grouped},
    tower::{
        Account, Daily, Day, Efficiency, Goal, Habit, Lab, Mode, ModuleType, RerollSetup,
        RerollSubject, Run, Slot, Snapshot, Stat, StatGroup, Timer, rulebook, suffixes,
    },
};

pub(super) type Rows = Vec<(String, String)>;

fn row(name: impl ToString, value: impl ToString) -> (String, String) {
    (name.to_string(), value.to_string())
}

/// No row for an empty list.
fn list_row(name: impl ToString, items: Vec<String>) -> Option<(String, String)> {
    (!items.is_empty()).then(|| row(name, items.join(", ")))
}

pub(super) fn goals(account: &Account) -> Rows {
    let rules = &account.live_rules();
    let goal = |(goal, number): (&Goal, u32)| {
        let details = [
            Some(format!("{} {}", goal.rarity, goal.module)),
            goal.level.map(|level| format!("level {level}")),
            (goal.slot == Slot::Assist).then(|| "as assist".to_owned()),
            goal.wish.as_ref().map(|wish| format!("with {}", wish.description(rules))),
        ];
        list_row(format!("Goal {number}"), details.into_iter().flatten().collect())
    };
    account.goals.iter().zip(1..).filter_map(goal).collect()
}

pub(super) fn balances(account: &Account) -> Rows {
    let mut rows = vec![
        row("Gems", grouped(account.gems)),
        row("Tickets", grouped(account.tickets)),
        row("Coins", suffixes().exact(account.coins)),
        row("Stones", grouped(account.stones)),
        row("Reroll shards", grouped(account.reroll_shards)),
    ];
    for &module_type in ModuleType::all() {
        rows.push(row(format!("{module_type} shards"), grouped(account.shards[module_type])));
    }
    rows
}

pub(super) fn pity(account: &Account) -> Rows {
    let mut rows = vec![
        row("Pity", account.pity),
        row("Rare pity", account.rare_pity),
        row("Banner", account.banner),
    ];
    rows.extend(account.featured.map(|epic| row("Featured epic", epic)));
    rows
}

pub(super) fn slots(account: &Account) -> Rows {
    let mut rows = Rows::new();
    for &module_type in ModuleType::all() {
        let slots = account.slots[module_type];
        for &slot in Slot::all() {
            rows.push(row(format!("{module_type} {} level", slot.slug()), slots.level(slot)));
        }
        let lock = if slots.assist_unlocked { "unlocked" } else { "locked" };
        rows.push(row(format!("{module_type} assist slot"), lock));
        let Efficiency { main, sub, unique } = slots.efficiency;
        let efficiency = format!("{main}% main, {sub}% sub-effects, {unique}");
        rows.push(row(format!("{module_type} assist efficiency"), efficiency));
    }
    rows
}

pub(super) fn labs(account: &Account) -> Rows {
    let rules = account.live_rules();
    let discount = format!("{}%", rules.vault_discount(account.reroll_discount));
    let mut rows = vec![row("Vault reroll discount", discount)];
    rows.extend(Lab::all().iter().map(|lab| row(format!("{lab} lab"), account.lab(*lab))));
    for &module_type in ModuleType::all() {
        let bans = account.bans(module_type).iter().map(ToString::to_string).collect();
        rows.extend(list_row(format!("{module_type} bans"), bans));
    }
    rows
}

pub(super) fn income(account: &Account) -> Rows {
    let amount = |name, amount: Option<f64>| Some(row(name, suffixes().exact(amount?)));
    let mut rows = Rows::new();
    rows.extend(
        Daily::all().iter().filter_map(|daily| amount(daily.name(), account.entered(*daily))),
    );
    rows.extend(
        Habit::all().iter().filter_map(|habit| amount(habit.name(), account.routine.get(*habit))),
    );
    let reached = account.best_waves.iter().zip(1..).filter(|(wave, _)| **wave > 0);
    let waves = reached.map(|(wave, tier)| format!("T{tier}:\u{A0}{wave}")).collect();
    rows.extend(list_row("Best waves", waves));
    let days = account.counters.iter().map(|counters| date(counters.day())).collect();
    rows.extend(list_row("Exports to measure income between", days));
    rows
}

pub(super) fn runs(account: &Account) -> Rows {
    let run = |run: &Run| {
        let when = run.date.clone().unwrap_or_else(|| format!("{} hours", decimal(run.hours(), 3)));
        let kind = run.stated_kind().map(|kind| format!("{kind}, ")).unwrap_or_default();
        let damage = if run.combat.is_some() { ", with its damage" } else { "" };
        row(
            format!("{}, {when}", run.title()),
            format!("{kind}{} coins{damage}", suffixes().short(run.coins)),
        )
    };
    account.runs.iter().map(run).collect()
}

pub(super) fn draw_log(account: &Account) -> Rows {
    let log = &account.draw_log;
    let mut rows =
        vec![row("Logged draws", grouped(log.draws())), row("Logged epics", grouped(log.epics()))];
    if let Some(totals) = account.lifetime {
        rows.push(row("Lifetime epics", grouped(totals.epics)));
        rows.push(row("Lifetime gems spent on modules", grouped(totals.gems_spent)));
    }
    rows
}

fn date(day: Day) -> String {
    let date = jiff::civil::date(1970, 1, 1)
        .saturating_add(jiff::SignedDuration::from_hours(24 * i64::from(day)));
    date.to_string()
}

pub(super) fn history(account: &Account) -> Rows {
    let snapshot = |one: &Snapshot| row(format!("Snapshot of {}", date(one.day)), one.summary());
    account.history.iter().map(snapshot).collect()
}

pub(super) fn set_aside(account: &Account) -> Rows {
    let until =
        |day: Option<Day>| day.map_or("dismissed".to_owned(), |day| format!("until {}", date(day)));
    account.set_aside.iter().map(|(key, day)| row(key.replace('-', " "), until(*day))).collect()
}

pub(super) fn readings(account: &Account) -> Rows {
    let reading = |(key, value): (&str, f64)| match (Stat::read(key), Timer::read(key)) {
        (Ok(stat), _) if stat.group() == StatGroup::Lacks => row(stat, "yes"),
        (Ok(stat), _) => row(stat, stat.text(value)),
        (_, Ok(timer)) => row(timer, value),
        _ => row(key.replace('-', " "), value),
    };
    account.readings.iter().map(reading).collect()
}

pub(super) fn aims(account: &Account) -> Rows {
    let aim = |mode: &Mode| row(format!("{mode} aim"), account.aims.of(*mode));
    let pinned =
        list_row("Pinned modules", account.pinned.iter().map(ToString::to_string).collect());
    Mode::all().iter().map(aim).chain(pinned).collect()
}

pub(super) fn rerolls(account: &Account) -> Rows {
    let rules = &account.live_rules();
    let setup = |setup: &RerollSetup| {
        let subject = match setup.subject {
            RerollSubject::Type(module_type) => format!("any {}", module_type.slug()),
            RerollSubject::Module(module) => module.to_string(),
            RerollSubject::Goal(module, rarity) => format!("the goal {rarity} {module}"),
        };
        let held = setup.held.as_ref().map(|held| {
            let names: Vec<String> = held.iter().map(|rolled| rolled.name(rules)).collect();
            format!(
                "holds {}",
                if names.is_empty() { "nothing".to_owned() } else { names.join(", ") }
            )
        });
        let details = [
            setup.rarity.map(|rarity| rarity.to_string()),
            setup.slots.map(|slots| format!("{slots} slots")),
            held,
            setup.wish.as_ref().map(|wish| format!("wants {}", wish.description(rules))),
        ];
        list_row(format!("Rerolling {subject}"), details.into_iter().flatten().collect())
    };
    account.rerolls.iter().filter_map(setup).collect()
}

pub(super) fn finished(account: &Account) -> Rows {
    let types = account.finished_types.iter().map(ToString::to_string).collect();
    list_row("Types that you are done with", types).into_iter().collect()
}

pub(super) fn rules(account: &Account) -> Rows {
    [vec![row("Edition", account.edition)], rulebook().rows(&account.overrides)].concat()
}
