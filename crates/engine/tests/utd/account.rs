use crate::*;

const TOP: &str = "top:biju:damage:15:1";

fn named(name: &str, changes: &str) -> Build {
    let mut build = plain(changes);
    build.unit.name = name.to_owned();
    build
}

/// How many relics are added, changed and deleted, and the warnings.
fn import(account: &mut Account, rows: &[&str], delete_unlisted: bool) -> ([usize; 3], String) {
    let text = format!("Slot,Set,Main,Level,Worn by\n{}", rows.join("\n"));
    let sheet = RelicSheet::read(text.as_bytes(), &Rules::default()).unwrap().unwrap();
    let done = account.import_relics(&sheet, delete_unlisted).unwrap();
    ([done.added.len(), done.changed.len(), done.deleted.len()], done.warnings.concat())
}

fn wearers(account: &Account) -> Vec<Option<&str>> {
    account.relics().iter().map(|owned| owned.worn_by.as_deref()).collect()
}

#[test]
fn a_relic_is_on_one_unit_and_a_free_twin_goes_first() {
    let mut account = Account::default();
    account.save(&[named("A", TOP)]).unwrap();
    account.save(&[named("B", TOP)]).unwrap();
    assert_eq!(wearers(&account), [Some("B")]);
    account.add_relic(TOP.parse().unwrap()).unwrap();
    account.save(&[named("A", TOP)]).unwrap();
    assert_eq!(wearers(&account), [Some("B"), Some("A")]);
    assert_eq!(account.build("A", None), Ok(named("A", TOP)));
    account.set_in_team("A", true).unwrap();
    account.name_unit("A", None, "C").unwrap();
    assert_eq!(
        (account.team(), wearers(&account)),
        (vec![named("C", TOP)], vec![Some("B"), Some("C")])
    );
    account.delete_unit("C");
    assert_eq!((wearers(&account), account.check()), (vec![Some("B"), None], Ok(())));
    assert_error(account.build("A", None), AccountError::NoUnit("A".into()));
    assert_error(account.save(&[named("", "")]), AccountError::BadName);
}

#[test]
fn a_worn_relic_survives_a_delete_and_an_import() {
    let mut account = Account::default();
    account.save(&[named("A", TOP)]).unwrap();
    let worn = account.relics()[0].clone();
    assert_error(account.delete_relic(&worn), AccountError::RelicWorn { wearer: "A".into() });
    let rows = ["Top,Biju,DoT,1", "Top,Biju,DoT,1", "Bottom,Biju,Range,9"];
    assert_eq!(import(&mut account, &rows, false).0, [3, 0, 0]);
    assert_eq!(import(&mut account, &rows, false).0, [0, 0, 0]);
    let (counts, warnings) = import(&mut account, &[rows[0], "Botom,Biju,Range,9"], true);
    assert!(counts == [0, 0, 0] && warnings.contains("Nothing is deleted"));
    assert_eq!(import(&mut account, &rows[..1], true).0, [0, 0, 2]);
    assert_eq!(wearers(&account), [Some("A"), None]);
    account.take_off(&worn).unwrap();
    assert_error(account.take_off(&worn), AccountError::RelicGone);
    account.delete_relic(&account.relics()[0].clone()).unwrap();
    assert_eq!(account.stock(&|_| true), ["top:biju:dot:1:1".parse().unwrap()]);
}

#[test]
fn a_levelled_relic_replaces_the_one_worn_or_is_warned_of() {
    let mut worn = Account::default();
    worn.save(&[named("A", "top:biju:dot:3:1")]).unwrap();
    for (row, delete_unlisted) in [("Top,Biju,DoT,9,A", false), ("Top,Biju,DoT,9", true)] {
        let mut account = worn.clone();
        assert_eq!(import(&mut account, &[row], delete_unlisted), ([0, 1, 0], String::new()));
        assert_eq!(account.taken_from(&"top:biju:dot:9:1".parse().unwrap()), Some("A"));
    }
    let (counts, warnings) = import(&mut worn, &["Top,Biju,DoT,9"], false);
    assert!(counts == [1, 0, 0] && warnings.contains("1 relic of yours at a higher level"));
}

#[test]
fn the_frozen_save_opens_whole_and_a_links_part_is_sound() {
    let data = frozen_save();
    let account: Account = serde_json::from_value(data.clone()).unwrap();
    assert_eq!((account.check(), serde_json::to_value(&account).unwrap()), (Ok(()), data));
    for has_inventory in [false, true] {
        let part = account.for_link(&|name| name == "Main Spade", has_inventory);
        assert_eq!(
            (part.check(), part.build("Main Spade", None)),
            (Ok(()), account.build("Main Spade", None))
        );
        assert_eq!(part.relics().len() == account.relics().len(), has_inventory);
    }
}

#[test]
fn every_rule_can_be_overridden_to_its_limits() {
    let (mut account, fight) = (Account::default().with_sample(), Fight::default());
    let settings: Vec<_> = rulebook().tables().iter().flat_map(|table| &table.settings).collect();
    for (index, setting) in settings.iter().enumerate() {
        assert!(
            settings[..index].iter().all(|earlier| earlier.key != setting.key),
            "{}",
            setting.key
        );
        assert!(
            (setting.limits.min()..=setting.limits.max()).contains(&setting.published),
            "{}",
            setting.key
        );
    }
    for is_highest in [false, true] {
        for setting in &settings {
            account.overrides.set(
                setting,
                Some(if is_highest { setting.limits.max() } else { setting.limits.min() }),
            );
        }
        let (rules, spade) = (Rules::new(&account.overrides, &[]).unwrap(), build("spade", ""));
        let rerolls = Rerolls { in_hand: Some(50), ..Rerolls::default() };
        let reports = [
            rules.reroll_advice(&spade, &fight, &rerolls).unwrap(),
            rules.best_split(&spade, &fight).unwrap().report,
            rules.trait_simulator(&rerolls).unwrap().replay(1, 50).unwrap().report,
            rules.summon(Rarity::Rare, 2, None, &SummonBudget::default()).unwrap().report,
            rules.evolve(&Evolution::default()).unwrap().report,
        ];
        assert!(
            reports
                .iter()
                .flat_map(|report| &report.figures)
                .flat_map(|figure| figure.value)
                .all(f64::is_finite)
        );
        assert_eq!((account.check(), rules.set_guide().len()), (Ok(()), 19));
    }
}
