use crate::*;

fn names(account: &Account) -> Vec<&str> {
    account.units().iter().map(|unit| unit.name.as_str()).collect()
}

fn give(account: &mut Account, asked: &str, trait_: Trait) {
    let name = account.unit_name(asked);
    account.edit_unit(&name, Some(2), |build| build.unit.traits = vec![trait_]).unwrap();
}

#[test]
fn the_first_edit_saves_an_example_and_later_ones_find_it() {
    let mut account = Account::default();
    account.edit_unit("Spade", Some(2), |_| ()).unwrap();
    assert_eq!(account, Account::default(), "an edit that changes nothing saves nothing");
    give(&mut account, "spade", Trait::Agile);
    give(&mut account, "spade", Trait::Eternal);
    let top: Relic = "top:biju:damage:15:1".parse().unwrap();
    account.edit_unit("Spade", None, |build| build.wear(vec![top.clone()])).unwrap();
    let mut expected = Account::default().build("spade", Some(2)).unwrap();
    expected.unit.traits = vec![Trait::Eternal];
    expected.wear(vec![top]);
    assert_eq!((names(&account), account.team()), (vec!["Spade"], vec![expected]));
}

#[test]
fn each_new_unit_gets_a_name_of_its_own() {
    let mut account = Account::default();
    give(&mut account, "new", Trait::Agile);
    give(&mut account, "new", Trait::Ruler);
    give(&mut account, "My unit 2", Trait::Eternal);
    assert_eq!(names(&account), ["My unit", "My unit 2"]);
    assert_error(account.edit_unit("Nobody", None, |_| ()), AccountError::NoUnit("Nobody".into()));
}

#[test]
fn a_name_or_a_copy_never_replaces_another_unit() {
    let earlier = Account::default().with_sample();
    let mut account = earlier.clone();
    let taken = || AccountError::NameTaken("Kriatu".into());
    assert_error(account.name_unit("Spade", None, "Kriatu"), taken());
    assert_error(account.name_unit("Admiral", None, "Kriatu"), taken());
    assert_error(account.copy_unit("Spade", None, "Kriatu"), taken());
    account.name_unit("Spade", None, "Ace").unwrap();
    account.copy_unit("Ace", None, "Twin").unwrap();
    let worn = |name| account.build(name, None).unwrap().relics().len();
    assert_eq!([worn("Ace"), worn("Twin")], [3, 0]);
    assert_eq!(account.new_name_of(&earlier, "Spade"), Some("Ace"));
    account.delete_unit("Ace");
    assert_eq!(account.new_name_of(&earlier, "Spade"), None);
}

#[test]
fn equipping_from_older_advice_changes_only_the_relics() {
    let mut account = Account::default();
    give(&mut account, "spade", Trait::Agile);
    let mut advised = account.team();
    advised[0].wear(vec!["top:biju:damage:15:1".parse().unwrap()]);
    give(&mut account, "spade", Trait::Eternal);
    account.equip(&advised).unwrap();
    let spade = &account.team()[0];
    assert_eq!(
        (&spade.unit.traits[..], spade.relics()),
        (&[Trait::Eternal][..], advised[0].relics())
    );
}

#[test]
fn the_sample_joins_a_full_team_without_breaking_it() {
    let mut account = Account::default();
    (0..Account::TEAM_SIZE).for_each(|_| give(&mut account, "new", Trait::Agile));
    let sample = account.with_sample();
    assert_eq!((sample.check(), sample.team(), sample.units().len()), (Ok(()), account.team(), 12));
}

#[test]
fn an_examples_floor_never_slows_an_earlier_upgrade_or_a_typed_spa() {
    let rate = |unit: Unit| Rules::default().rate(&Build::of(unit), &Fight::default()).unwrap();
    let spade = Example::named("spade").unwrap();
    let early = rate(spade.unit(Some(2)).unwrap());
    assert_close(figure(&early, "hit-dps"), 360.0 * 1.6 * 3.0 / 4.5);
    assert!(early.notes.concat().contains("its passive of +60% damage"));
    let mut typed = spade.unit(None).unwrap();
    typed.enter(Field::Spa, Some(3.0));
    assert_eq!(figure(&rate(typed), "spa"), 3.0);
}

#[test]
fn rerolling_ruler_names_the_gold_that_it_would_cost() {
    let mut unit = Example::named("kriatu").unwrap().unit(None).unwrap();
    unit.traits = vec![Trait::Ruler];
    let rerolls = Rerolls { in_hand: Some(50), ..Rerolls::default() };
    let advice =
        Rules::default().reroll_advice(&Build::of(unit), &Fight::default(), &rerolls).unwrap();
    assert!(advice.warnings.concat().contains("3 times the gold"), "{advice:?}");
}

#[test]
fn a_boss_with_its_shield_blank_has_a_kill_time() {
    let team = [Build::of(Example::named("spade").unwrap().unit(None).unwrap())];
    let boss = Boss { health: Some(1e6), ..Boss::default() };
    let report = Rules::default().fight_boss(&team, &Fight::default(), &boss).unwrap();
    assert_close(figure(&report, "kill-seconds"), 1e6 / figure(&report, "boss-dps"));
}
