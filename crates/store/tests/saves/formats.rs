//! The frozen saves. They pin every stored name, so never edit one.

use serde_json::Value;
use towerwright_engine::{tpt2, utd};
use towerwright_store::{Format, Settings, Theme};

use super::*;

/// Whether `new` holds all that `old` does. `1` and `1.0` are the same number.
fn holds_all(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(name, old)| new.get(name).is_some_and(|new| holds_all(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds_all(new, old))
        }
        (Value::Number(new), Value::Number(old)) => new.as_f64() == old.as_f64(),
        _ => new == old,
    }
}

/// A save's JSON, and that JSON after being read and written.
fn rewritten<T: Format>(name: &str) -> [Value; 2] {
    let text = fixture(name);
    [text.parse().unwrap(), encode(&decode::<T>(&text).unwrap()).parse().unwrap()]
}

#[test]
fn the_latest_version_of_each_format_is_written_back_with_the_same_names_and_values() {
    for [frozen, written] in [
        rewritten::<Account>("tower-v3.json"),
        rewritten::<tpt2::Account>("tpt2-v2.json"),
        rewritten::<utd::Account>("utd-v2.json"),
        rewritten::<Settings>("settings-v5.json"),
    ] {
        assert!(holds_all(&written, &frozen) && holds_all(&frozen, &written), "{written}");
    }
}

#[test]
fn an_older_account_opens_whole_and_its_text_is_kept() {
    for name in ["tower-v1.json", "tower-v2.json"] {
        let [mut frozen, written] = rewritten::<Account>(name);
        // These two are rewritten, and are checked below.
        for run in frozen["data"]["runs"].as_array_mut().unwrap() {
            run.as_object_mut().unwrap().retain(|key, _| key != "date" && key != "is_tournament");
        }
        assert!(holds_all(&written["data"], &frozen["data"]), "{name}");
    }

    let exported = fixture("tower-v2.json")
        .replace("déc. 03, 2025 21:40", "2025-12-03 21:40")
        .replacen(r#""is_tournament":false"#, r#""is_tournament":true"#, 1);
    let account: Account = decode(&exported).unwrap();
    assert_eq!(
        Vec::from_iter(account.runs().iter().map(|run| (run.date.as_deref(), run.kind)))[..2],
        [
            (Some("2026-09-14 07:05"), Some(towerwright_engine::tower::RunKind::Tournament)),
            (Some("2025-12-03 21:40 UTC"), None)
        ]
    );

    let text = fixture("tower-v1.json");
    let storage = MemoryStorage::holding(TOWER_KEY, &text);
    let mut tab = storage.open_tab();
    assert_eq!(storage.text(TOWER_KEY).as_ref(), Some(&text), "opening it rewrites nothing");
    set_gems(&mut tab, 1);
    assert!(storage.text(TOWER_KEY).unwrap().starts_with(r#"{"version":3,"#));
    assert_eq!(kept(&storage.open_tab()), [(KeptReason::BeforeMigration, text)]);
}

#[test]
fn a_first_tpt2_account_opens_whole_and_keeps_the_software_that_it_showed() {
    let [frozen, written] = rewritten::<tpt2::Account>("tpt2-v1.json");
    assert!(holds_all(&written["data"], &frozen["data"]));

    let software = |readings: &str| {
        let text = fixture("tpt2-v1.json").replace(r#""rings":1.0"#, readings);
        decode::<tpt2::Account>(&text).unwrap().skip_software()
    };
    let wavejump = tpt2::endless::SkipSoftware::CriticalWavejump;
    assert_eq!(software(r#""rings":1"#), None);
    assert_eq!(software(r#""record-era":5"#), Some(vec![wavejump]));
    assert_eq!(software(r#""record-era":5,"critical-wavejump":0"#), Some(Vec::new()));
}

#[test]
fn settings_of_every_version_open_whole() {
    for version in 1..=Settings::VERSION {
        let text = fixture(&format!("settings-v{version}.json"));
        let tab = MemoryStorage::holding("settings", &text).open_tab();
        assert_eq!(tab.settings().theme, Theme::Light);
        assert_eq!(tab.settings().last_queries["default"]["tower/draws"], "?copies=5&pity=54");
    }
}

#[test]
fn a_first_utd_account_opens_unchanged() {
    let [frozen, written] = rewritten::<utd::Account>("utd-v1.json");
    assert!(
        holds_all(&written["data"], &frozen["data"])
            && holds_all(&frozen["data"], &written["data"])
    );
}
