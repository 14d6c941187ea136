use serde_json::{Value, json};
use towerwright_engine::{
    HasParts, Named, Versions,
    tpt2::{
        Account, Experiment, Module, Phase, blueprint::Blueprint, factory::ItemList, farming::Stop,
    },
};

fn full_json() -> Value {
    let text = include_str!("../../../../tests/fixtures/saves/tpt2-v2.json");
    text.parse::<Value>().unwrap()["data"].take()
}

fn full() -> Account {
    serde_json::from_value(full_json()).unwrap()
}

fn merged(mine: &Account, versions: Versions<Account>, only_plans: bool) -> Account {
    let mut account = mine.clone();
    let parts = Account::PARTS.iter().filter(|part| part.is_plan || !only_plans);
    parts.for_each(|part| (part.merge)(&mut account, versions));
    account.check().unwrap();
    account
}

fn from_link(mine: &Account, base: &Account, link: &Account, only_plans: bool) -> Account {
    merged(mine, Versions { base, opened: link, now: link, takes_link: true }, only_plans)
}

fn blueprint(name: &str, id: &str) -> Blueprint {
    Blueprint { name: name.to_owned(), ids: vec![id.to_owned()] }
}

#[test]
fn the_parts_cover_every_field() {
    let (new, full) = (Account::default(), full());
    assert_eq!(from_link(&new, &new, &full, false), full);
    assert_eq!(merged(&full, Versions::of_edit(&full, &new), false), new);
}

/// The JSON pointer of every number, switch and text.
fn leaves(value: &Value, path: String) -> Vec<String> {
    let inner: Vec<(String, &Value)> = match value {
        Value::Object(all) => all.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(all) => all.iter().enumerate().map(|(at, it)| (at.to_string(), it)).collect(),
        _ => return vec![path],
    };
    inner.into_iter().flat_map(|(key, it)| leaves(it, format!("{path}/{key}"))).collect()
}

#[test]
fn a_change_to_any_value_is_merged_by_one_part_and_shows_as_a_row() {
    let (json, before) = (full_json(), full());
    let others = json!([
        0,
        2,
        3,
        true,
        false,
        "5",
        "easy",
        "plain",
        "one",
        "per-tier",
        "multiplied",
        "secrets",
        "arcade",
        "factory",
        "engineering",
        "<b>Forest farm",
    ]);
    for path in leaves(&json, String::new()) {
        let changed = others.as_array().unwrap().iter().find_map(|other| {
            let mut json = json.clone();
            *json.pointer_mut(&path).unwrap() = other.clone();
            let after: Account = serde_json::from_value(json).ok()?;
            (after != before && after.check().is_ok()).then_some(after)
        });
        let after = changed.unwrap_or_else(|| panic!("no other value suits {path}"));
        let changes = Account::PARTS.iter().filter_map(|part| {
            let mut account = before.clone();
            (part.merge)(&mut account, Versions::of_edit(&before, &after));
            (account != before).then(|| part.changes(&before, &account).len())
        });
        assert!(matches!(changes.collect::<Vec<_>>()[..], [count] if count > 0), "{path}");
    }
}

#[test]
fn a_links_plans_add_to_the_players_and_bring_none_of_the_senders_game() {
    let list = |text| ItemList::WANTED.read(text).unwrap();
    let mut mine = Account::default();
    mine.add_blueprint(&blueprint("Wall", "attack.air")).unwrap();
    mine.factory.set_list(ItemList::WANTED, &list("chip@2:4"));
    mine.ledger.orders = vec!["museum:2".parse().unwrap()];
    let kept = from_link(&mine, &Account::default(), &full(), true);

    let names = Vec::from_iter(kept.blueprints().iter().map(|it| it.name.as_str()));
    assert_eq!(names, ["Wall", "<b>Forest farm", "Wall 2"]);
    assert_eq!(kept.blueprints()[0], mine.blueprints()[0]);
    assert_eq!(kept.open_blueprint().unwrap().name, "Wall 2");
    assert_eq!(kept.factory.list(ItemList::WANTED).len(), 2);
    assert_eq!(kept.ledger.orders.len(), 3);
    assert_eq!(kept.factory.list(ItemList::STOCK), []);
    assert_eq!((kept.owned, kept.town, kept.overrides), (mine.owned, mine.town, mine.overrides));
}

#[test]
fn the_sample_replaces_no_blueprint_and_unticks_no_module() {
    let (mut mine, late) = (Account::default(), Module::read("foundation.infinity").unwrap());
    mine.add_blueprint(&blueprint("Fire", "attack.air")).unwrap();
    mine.owned.set(&[late], true);
    let kept = from_link(&mine, &mine, &mine.with_sample(), false);
    assert_eq!((&kept.blueprints()[0], kept.blueprints().len()), (&mine.blueprints()[0], 3));
    assert!(kept.owned.has(late));
}

#[test]
fn an_experiment_merges_field_by_field_and_a_record_as_a_whole() {
    let (mine, mut link) = (full(), Account::default());
    let fields = [("size".to_owned(), "9".to_owned())];
    link.laboratory.experiments.insert(Experiment::Neutral, fields.into());
    let record = Some(Stop { phase: Phase::Era, count: 2 });
    link.set_endless_record(record);
    let kept = from_link(&mine, &Account::default(), &link, false);
    let neutral = &kept.laboratory.experiments[&Experiment::Neutral];
    assert_eq!([&neutral["size"], &neutral["essencer"]], ["9", "12"]);
    assert_eq!(kept.endless_record(), record);
}
