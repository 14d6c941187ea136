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
fn adding_a_blueprint_replaces_none() {
    let mut account = Account::default();
    for id in ["attack.water", "attack.air", "attack.air"] {
        account.open_blueprints(&[blueprint("Farm", id)]).unwrap();
    }
    assert_eq!(
        account.blueprints(),
        [blueprint("Farm", "attack.water"), blueprint("Farm 2", "attack.air")]
    );
    assert_eq!(account.open_blueprint(), account.blueprints().last());
    assert_error(account.add_blueprint(&blueprint("a;b", "attack.air")), BlueprintError::Semicolon);
    let many: Vec<_> = (0..200).map(|n| blueprint(&n.to_string(), "attack.air")).collect();
    assert_error(account.open_blueprints(&many), Tpt2Error::TooManyBlueprints);
    assert_eq!(account.blueprints().len(), 200);
}

#[test]
fn an_edit_changes_the_open_blueprint_alone() {
    let mut account = Account::default();
    let names =
        |account: &Account| Vec::from_iter(account.blueprints().iter().map(|it| it.name.clone()));
    account.edit_blueprint(|first| first.ids.truncate(1)).unwrap();
    account.duplicate_blueprint().unwrap();
    account.edit_blueprint(|copy| *copy = blueprint("Air", "attack.air")).unwrap();
    assert_eq!(names(&account), ["Blueprint 1", "Air"]);
    assert_eq!(account.open_blueprint(), Some(&blueprint("Air", "attack.air")));
    let clash = account.edit_blueprint(|open| open.name = "Blueprint 1".to_owned());
    assert_error(clash, Tpt2Error::BlueprintNameTaken);
    account.delete_blueprint("Air");
    assert_eq!(account.open_blueprint().map(Blueprint::slots_used), Some(1));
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
