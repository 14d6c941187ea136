//! Between the model's numbers and the store's accounts and texts.

use serde_json::Value;
use towerwright_engine::{HasReadings, tower, tpt2};
use towerwright_store::{Draft, Game, Saves};

use super::model::{GAMES, Numbers, Place, Scratch, Thing, World};

pub fn account<T: Game + HasReadings>(numbers: &Numbers) -> T {
    let mut account = T::default();
    for (name, value) in numbers {
        account.readings_mut().set(name, Some(f64::from(*value)));
    }
    account
}

/// Whether a tab shows exactly these numbers.
pub fn shows(tab: &Saves, game: &str, numbers: &Numbers) -> bool {
    match game {
        "tower" => **tab.account::<tower::Account>().value() == account(numbers),
        _ => **tab.account::<tpt2::Account>().value() == account(numbers),
    }
}

pub fn numbers_in(text: &str) -> Numbers {
    let (_, rest) = text.rsplit_once("\"readings\":").expect("it is an account");
    let readings: Value = rest[..=rest.find('}').unwrap()].parse().unwrap();
    let number = |(name, value): (&String, &Value)| (name.clone(), value.as_f64().unwrap() as u32);
    readings.as_object().unwrap().iter().map(number).collect()
}

pub fn draft_id(draft: &Draft) -> String {
    draft.id().split(':').nth(2).unwrap().to_owned()
}

/// Reads texts as `docs/reference/formats.md` describes them.
pub fn world_in(texts: &[(&str, &str)]) -> World {
    let mut world = World::default();
    let game = |name: &str| GAMES.into_iter().find(|game| *game == name).unwrap();
    for (key, text) in texts {
        match Vec::from_iter(key.split(':'))[..] {
            ["profile", id, "name"] => {
                let name = text.parse::<Value>().unwrap()["data"].as_str().unwrap().to_owned();
                world.set(id, Place::Name, Thing::Name(name));
            }
            ["profile", id, name] => {
                world.set(id, Place::Account(game(name)), Thing::Account(numbers_in(text)));
            }
            ["draft", id, draft, "about"] => {
                world.set(id, Place::Draft(draft.into()), Thing::Draft)
            }
            ["draft", id, draft, name] => {
                let part = |moment| {
                    let key = format!("{key}:{moment}");
                    texts.iter().find(|(other, _)| *other == key).map(|(_, text)| numbers_in(text))
                };
                let base = part("base").unwrap_or_default();
                let opened = part("opened").unwrap_or(base.clone());
                let scratch = Scratch { base, opened, now: numbers_in(text) };
                world.set(id, Place::InDraft(draft.into(), game(name)), Thing::InDraft(scratch));
            }
            ["draft", id, draft, name, "base" | "opened"] => {
                let account = format!("draft:{id}:{draft}:{name}");
                assert!(texts.iter().any(|(key, _)| *key == account), "{key} is stranded");
            }
            ["settings"] | ["kept" | "gone", ..] => {}
            _ => panic!("an unknown key: {key}"),
        }
    }
    world
}
