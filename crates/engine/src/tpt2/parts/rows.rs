//! What each part of an account holds, in the players' words.

use crate::{
    Named, Readings,
    amount::counted,
    parts::pattern,
    tpt2::{
        Account, Module,
        endless::SkipSoftware,
        factory::{Item, ItemList},
        farming::{Bonuses, Pace},
        power::Layout,
        suffixes,
    },
};

type Rows = Vec<(String, String)>;

fn row(what: impl ToString, value: impl ToString) -> (String, String) {
    (what.to_string(), value.to_string())
}

/// Leaves out those that are unknown.
fn numbers(numbers: &[(&str, Option<f64>)]) -> Rows {
    numbers
        .iter()
        .filter_map(|(what, value)| Some(row(what, suffixes().exact((*value)?))))
        .collect()
}

fn yes_or_no(is: bool) -> &'static str {
    if is { "yes" } else { "no" }
}

/// `drill-power` as `Drill power`, and `stock:dust@1` as `Stock: T1 Dust`.
fn in_words(key: &str) -> String {
    let (name, subject) = key.split_once(':').unwrap_or((key, ""));
    let mut words = name.replace('-', " ");
    words.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    match Item::with_slug(subject) {
        _ if subject.is_empty() => words,
        Some(item) => format!("{words}: {}", item.name()),
        None => format!("{words}: {}", module_name(subject)),
    }
}

fn module_name(id: &str) -> &str {
    Module::by_id(id).map_or(id, |module| module.name())
}

fn by_key(readings: &Readings, suffix: &str) -> Rows {
    readings
        .iter()
        .map(|(key, value)| row(in_words(key) + suffix, suffixes().exact(value)))
        .collect()
}

pub fn blueprints(account: &Account) -> Rows {
    let mut rows = Rows::new();
    for blueprint in account.blueprints() {
        let modules: Vec<&str> = blueprint.ids.iter().map(|id| module_name(id)).collect();
        let count = counted(modules.len() as u64, "module", "modules");
        // Two names may differ only in their colours.
        let plain = format!("Blueprint “{}”", blueprint.plain_name());
        let is_taken = rows.iter().any(|(what, _)| *what == plain);
        let what = if is_taken { format!("{plain} ({})", blueprint.name) } else { plain };
        rows.push(row(what, format!("{count}: {}", modules.join(", "))));
    }
    rows.extend(account.open_blueprint().map(|open| row("The open blueprint", &open.name)));
    rows
}

pub fn orders(account: &Account) -> Rows {
    let orders = account.ledger.orders.iter().zip(1..);
    orders
        .map(|(order, place)| {
            let from = order.from.map(|from| format!("from tier {from} ")).unwrap_or_default();
            row(order.building, format!("{from}to tier {}, number {place} in the list", order.to))
        })
        .collect()
}

pub fn layout(account: &Account) -> Rows {
    let text = &account.power_plant.layout;
    let layout: Layout = text.parse().unwrap_or_default();
    let placed = layout.parts().into_iter().map(|(component, count)| row(component, count));
    placed.chain([row("The grid", pattern(text))]).collect()
}

pub fn owned(account: &Account) -> Rows {
    account.owned.0.iter().map(|id| row(module_name(id), "owned")).collect()
}

pub fn maxed(Account { maxed, .. }: &Account) -> Rows {
    let tier = maxed.tier().map(|tier| row("Module tier", tier));
    let levels =
        maxed.levels.iter().map(|(id, level)| row(format!("{} level", module_name(id)), level));
    tier.into_iter()
        .chain(maxed.ids.iter().map(|id| row(module_name(id), "maxed")))
        .chain(levels)
        .collect()
}

pub fn spoilers(account: &Account) -> Rows {
    account.shown.iter().map(|spoiler| row(spoiler, "shown")).collect()
}

pub fn farming(Account { farmer, essence_roll, drilling, .. }: &Account) -> Rows {
    let Pace { seconds_per_wave, seconds_per_restart, timed } = &farmer.pace;
    let Bonuses {
        dyson_milestone,
        sign,
        artifacts,
        winter_reward,
        challenges,
        goals,
        stacking,
        total,
    } = farmer.bonuses;
    let reach = farmer.reach.iter().map(|(region, reach)| {
        row(region, format!("{}, to {}", reach.difficulty, reach.furthest.in_words()))
    });
    let timed = timed.iter().zip(1..).map(|(run, number)| {
        let seconds = suffixes().exact(run.seconds);
        row(format!("Timed run {number}"), format!("{} in {seconds} s", run.stop.in_words()))
    });
    let amounts = numbers(&[
        ("Seconds a wave", *seconds_per_wave),
        ("Seconds to restart", *seconds_per_restart),
        ("Seconds a tile", drilling.seconds_per_tile),
        ("Total drop bonus", total),
        ("Artifacts researched", Some(artifacts.into())),
        ("Challenges completed", Some(challenges.into())),
        ("Laboratory goals claimed", Some(goals)),
        ("Dyson drop milestones reached", Some(dyson_milestone.into())),
    ]);
    let choices = [
        row("Sign artifact", yes_or_no(sign)),
        row("Reward of Winter's first challenge", yes_or_no(winter_reward)),
        row("How bonuses combine", stacking),
        row("Wave term", farmer.wave_term),
        row("An essence tries for", essence_roll),
    ];
    reach.chain(timed).chain(amounts).chain(choices).collect()
}

pub fn town(Account { town, ledger, .. }: &Account) -> Rows {
    let mut rows = vec![
        row("Military tier", town.military_tier),
        row("Difficulties beaten", ledger.difficulties),
    ];
    rows.extend(town.tiers.iter().map(|(building, tier)| row(format!("{building} tier"), tier)));
    rows.extend(town.skills.iter().map(|skill| row(skill, "yes")));
    for (building, factor) in &town.boosts {
        rows.push(row(format!("{building} boost"), suffixes().exact(*factor)));
    }
    rows
}

pub fn prices(Account { ledger, high_tiers, .. }: &Account) -> Rows {
    let settings = vec![
        row("How prices rise above tier II", high_tiers.growth),
        row("How a beacon's price rises", ledger.beacon_growth),
        row("Cheap Materials compounds", yes_or_no(ledger.compound_discount)),
    ];
    [
        by_key(&ledger.rates.0, " conversion rate"),
        by_key(&ledger.construction.0, ""),
        by_key(&ledger.headquarters.0, " at the headquarters"),
        numbers(&[
            ("Factor above tier II", high_tiers.factor),
            ("Bonus for each contract", ledger.contract_bonus),
        ]),
        settings,
    ]
    .concat()
}

/// The wanted items, or all the rest.
pub fn factory(account: &Account, wanted: bool) -> Rows {
    let entries = account.factory.0.iter().filter(|(key, _)| ItemList::WANTED.holds(key) == wanted);
    entries.map(|(key, value)| row(in_words(key), suffixes().exact(value))).collect()
}

pub fn plant(Account { power_plant: plant, .. }: &Account) -> Rows {
    [
        numbers(&[
            ("Dyson sphere's power output", plant.dyson_power),
            ("Ticks a second", Some(plant.ticks_a_second)),
        ]),
        by_key(&plant.prices.0, ", first price"),
        by_key(&plant.max_counts.0, ", at most"),
    ]
    .concat()
}

pub fn readings(account: &Account) -> Rows {
    let reading = |(key, value): (&str, f64)| match (SkipSoftware::read(key), key) {
        (Ok(software), _) => row(software, yes_or_no(value > 0.0)),
        (_, "record-normal") => row("Record wave", suffixes().exact(value)),
        _ => row(in_words(key), suffixes().exact(value)),
    };
    account.readings.iter().map(reading).collect()
}
