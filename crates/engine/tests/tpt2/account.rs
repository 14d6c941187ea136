use towerwright_engine::{
    Named, Overrides,
    tpt2::{
        Account, Module, Rules, Tpt2Error,
        blueprint::{Blueprint, BlueprintError},
        farming::Farming,
        rulebook,
    },
};

use super::assert_error;

fn blueprint(name: &str, id: &str) -> Blueprint {
    Blueprint { name: name.to_owned(), ids: vec![id.to_owned()] }
}

#[test]
fn saving_replaces_a_blueprint_by_name_and_importing_replaces_none() {
    let mut account = Account::default();
    account.save_blueprint(blueprint("Farm", "attack.fire")).unwrap();
    account.save_blueprint(blueprint("Farm", "attack.water")).unwrap();
    for id in ["attack.water", "attack.air", "attack.air"] {
        account.add_blueprint(&blueprint("Farm", id)).unwrap();
    }
    assert_eq!(
        account.blueprints(),
        [blueprint("Farm", "attack.water"), blueprint("Farm 2", "attack.air")]
    );
    assert_error(account.save_blueprint(blueprint("a;b", "attack.air")), BlueprintError::Semicolon);
    let many =
        (0..200).try_for_each(|n| account.save_blueprint(blueprint(&n.to_string(), "attack.air")));
    assert_error(many, Tpt2Error::TooManyBlueprints);
    assert_eq!(account.blueprints().len(), 200);
}

#[test]
fn a_saved_account_keeps_unknown_modules_and_is_read_strictly() {
    let text = serde_json::to_string(&Account::default().with_sample()).unwrap();
    let later = text.replacen("\"owned\":[", "\"owned\":[\"a.later.module\",", 1);
    let account: Account = serde_json::from_str(&later).unwrap();
    assert_eq!((account.check(), serde_json::to_string(&account).unwrap()), (Ok(()), later));
    assert!(
        serde_json::from_str::<Account>(&text.replacen("\"sign\":false,", "", 1))
            .unwrap_err()
            .to_string()
            .contains("missing field")
    );
}

#[test]
fn every_override_gives_a_finite_route_at_either_limit() {
    let sample = Account::default().with_sample();
    let settings = || rulebook().tables().iter().flat_map(|table| &table.settings);
    let mean = |overrides| {
        let rules = Rules::with(&overrides).unwrap();
        let route = Farming::new(&rules.drops, &sample.farmer, &sample.town)
            .unwrap()
            .route(&sample.missing(Module::all()));
        route.time.unwrap().mean()
    };
    let [least, most] = [false, true].map(|is_high| {
        let mut overrides = Overrides::default();
        for setting in settings() {
            let value = if is_high { setting.limits.max() } else { setting.limits.min() };
            overrides.set(setting, Some(value));
        }
        mean(overrides)
    });
    assert!(
        least.is_finite()
            && least > mean(Default::default())
            && mean(Default::default()) > most
            && most > 0.0
    );
}
