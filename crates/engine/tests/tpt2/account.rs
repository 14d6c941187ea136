use towerwright_engine::{
    Named,
    tpt2::{Account, Module, Rules, blueprint::Blueprint, farming::Farming, rates},
};

use super::assert_refused;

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
    assert_refused(account.save_blueprint(blueprint("a;b", "attack.air")), "semicolon");
    let many =
        (0..200).try_for_each(|n| account.save_blueprint(blueprint(&n.to_string(), "attack.air")));
    assert_refused(many, "at most 200 blueprints");
}

#[test]
fn a_saved_account_keeps_unknown_modules_and_is_read_strictly() {
    let text = serde_json::to_string(&Account::default().with_sample()).unwrap();
    let later = text.replacen("\"owned\":[", "\"owned\":[\"a.later.module\",", 1);
    let account: Account = serde_json::from_str(&later).unwrap();
    assert_eq!((account.check(), serde_json::to_string(&account).unwrap()), (Ok(()), later));
    assert_refused(
        serde_json::from_str::<Account>(&text.replacen("\"sign\":false,", "", 1)),
        "missing field",
    );
}

#[test]
fn every_override_gives_a_finite_route_at_either_limit() {
    let sample = Account::default().with_sample();
    let settings = || rates().tables().iter().flat_map(|table| &table.settings);
    let mean = |overrides| {
        let rules = Rules::with(&overrides).unwrap();
        let route = Farming::new(&rules.drops, &sample.farmer, &sample.town)
            .unwrap()
            .route(&sample.missing(Module::all()));
        route.time.unwrap().mean()
    };
    let [least, most] = [false, true].map(|is_high| {
        let mut overrides = Default::default();
        for setting in settings() {
            let value = if is_high { setting.limits.max() } else { setting.limits.min() };
            towerwright_engine::Overrides::set(&mut overrides, setting, Some(value));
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
