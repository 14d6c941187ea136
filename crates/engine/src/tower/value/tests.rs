//! Ratios that Effective Paths printed, and others worked out apart from this code. They need exact multipliers
//! and efficiencies, so they build their lineups by hand.

use super::{lineup::index, *};
use crate::{
    table::Table,
    tower::{
        Account, Edition, Efficiency, Held, HeldId, Module, ModuleType, Rarity, RolledEffect, Slot,
    },
};

/// Items are `effect:rarity`, `module:rarity` for its unique effect, or `type=multiplier`. After `9%` one is on an
/// assist of that efficiency.
fn worn(items: &str) -> [Option<Contribution>; 8] {
    let (rules, mut worn) = (Edition::Live.rules(), <[Option<Contribution>; 8]>::default());
    for item in items.split_whitespace() {
        let (percent, item) =
            item.split_once('%').map_or((None, item), |(p, rest)| (p.parse().ok(), rest));
        let slot = if percent.is_some() { Slot::Assist } else { Slot::Primary };
        let (name, value) = item.split_once([':', '=']).unwrap();
        let mut edit = |module_type, edit: &dyn Fn(&mut Contribution)| {
            let empty = Contribution { efficiency: percent, ..Contribution::NOTHING };
            edit(worn[index((module_type, slot))].get_or_insert(empty));
        };
        if let Ok(module_type) = name.parse::<ModuleType>() {
            let efficiency = Efficiency { main: percent.unwrap_or(100), ..Efficiency::default() };
            let main = match value.split_once('/') {
                Some((rarity, level)) => rules.main_effect(
                    module_type,
                    rarity.parse().unwrap(),
                    level.parse().unwrap(),
                    10,
                ),
                None => value.parse().ok(),
            };
            edit(module_type, &|one| one.main = efficiency.of_multiplier(main.unwrap()));
        } else if let Ok(module) = name.parse::<Module>() {
            let held = Held::new(HeldId(1), module, value.parse::<Rarity>().unwrap());
            let other = Contribution::new(rules, &Account::default(), &held, slot);
            edit(module.module_type(), &|one| *one = one.with_unique_of(&other));
        } else {
            let rolled: RolledEffect = item.parse().unwrap();
            edit(rolled.effect.module_type(), &|one| one.add(rules, rolled));
        }
    }
    worn
}

#[test]
fn all_thirty_outside_ratios_hold() {
    let checks = Table::parse(include_str!("../../../tests/tower/value_checks.csv"));
    assert_eq!(checks.rows().count(), 30);
    for row in checks.rows() {
        let mut account = Account::default();
        account.enter_stats(row.text("stats").replace(' ', ",").parse().unwrap());
        let mut model = Model::unchecked(&account, Mode::Farming);
        let [before, after] = ["before", "after"]
            .map(|side| worn(&format!("{} {}", row.text("worn"), row.text(side))));
        model.worn = before;
        let model = model.settled();
        model.check().unwrap();
        let gain = model.gain(
            &row.get::<Measure>("measure").into(),
            &Lineup(after.each_ref().map(Option::as_ref)),
        );
        let error = (gain.ratio / row.get::<f64>("ratio") - 1.0).abs();
        assert!(
            gain.certainty == Certainty::Exact && error <= row.get("tolerance"),
            "{}: {gain:?}",
            row.text("id")
        );
    }
}
