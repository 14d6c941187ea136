use towerwright_engine::{HasParts, Versions};

use crate::*;

fn kept(mine: &Account, versions: Versions<Account>) -> Account {
    let mut account = mine.clone();
    Account::PARTS.iter().for_each(|part| (part.merge)(&mut account, versions));
    assert_eq!(account.check(), Ok(()));
    account
}

fn link<'a>(base: &'a Account, opened: &'a Account) -> Versions<'a, Account> {
    Versions { base, opened, now: opened, takes_link: true }
}

fn full() -> Account {
    let mut account: Account = serde_json::from_value(frozen_save()).unwrap();
    for key in ["boss-health", "farm-is-sacred", "spade-donuts", "ethereal-mythic-level"] {
        account.readings.set(key, Some(1.0));
    }
    account
}

/// One of the edits that the pages make, which may be refused.
fn edit(account: &mut Account, dice: &mut Xoshiro256PlusPlus) {
    let (mut edited, name) =
        (account.clone(), pick(dice, &["Main Spade", "Kriatu", "Idol", "Spade", "My unit"]));
    let place = dice.random_range(0..account.relics().len().max(1));
    let (owned, number) = (account.relics().get(place).cloned(), dice.random_range(1..6));
    let outcome = match (dice.random_range(0..12), owned) {
        (0, _) => {
            edited.edit_unit(name, None, |build| build.unit.traits = vec![pick(dice, Trait::all())])
        }
        (1, _) => edited.edit_unit(name, None, |build| {
            build.unit.enter(pick(dice, Field::all()), Some(number.into()))
        }),
        (2, _) => edited.name_unit(name, None, pick(dice, &["Spade", "Ace"])),
        (3, _) => {
            edited.delete_unit(name);
            Ok(())
        }
        (4, _) => edited.set_in_team(name, !account.is_in_team(name)),
        (5, Some(owned)) => edited.edit_unit(name, None, |build| build.wear(vec![owned.relic])),
        (6, Some(owned)) => edited.delete_relic(&owned),
        (7, Some(owned)) => edited.set_relic(
            place,
            Relic::new(owned.relic.slot, Set::all()[number as usize], owned.relic.main),
        ),
        (8, _) => edited.add_relic(Rules::default().random_relics(number.into(), 1).remove(0)),
        (9, _) => edited.list_ethereal_goal(name, Rarity::Secret),
        (10, _) => {
            edited.pity.set(pick(dice, Trait::listed()), Some(number));
            Ok(())
        }
        _ => {
            edited.readings.set(
                pick(dice, &["gems", "cost-3", "boss-shield", "takedowns"]),
                Some(number.into()),
            );
            Ok(())
        }
    };
    if outcome.is_ok() {
        *account = edited;
    }
}

fn all_rows(account: &Account) -> Vec<[String; 3]> {
    Account::PARTS.iter().flat_map(|part| part.changes(&Account::default(), account)).collect()
}

#[test]
fn the_parts_together_are_the_whole_account_and_each_shows_its_rows() {
    let (new, full) = (Account::default(), full());
    assert_eq!(kept(&new, link(&new, &full)), full);
    for part in Account::PARTS {
        assert!(!part.changes(&new, &full).is_empty() && !part.is_plan, "{}", part.title);
    }
    for row in [
        ["Main Spade: Traits", "Wizard, Agile II"],
        ["Upgrade 1: cost", "1,500"],
        ["Astral: pity so far", "120"],
        ["Farm is sacred", "yes"],
    ] {
        assert!(all_rows(&full).iter().any(|[what, _, after]| [what, after] == row), "{row:?}");
    }
}

#[test]
fn every_edit_shows_as_a_row_and_is_kept_as_it_was_made() {
    for seed in 0..40 {
        let (dice, mut account) = (&mut dice(seed), full());
        for _ in 0..10 {
            let before = account.clone();
            edit(&mut account, dice);
            let changes = |a, b| Account::PARTS.iter().flat_map(|part| part.changes(a, b)).count();
            assert_eq!(changes(&before, &account) > 0, before != account, "seed {seed}");
            let merged = kept(&before, Versions::of_edit(&before, &account));
            assert_eq!(
                (merged.team(), merged.stock(&|_| true)),
                (account.team(), account.stock(&|_| true))
            );
            assert_eq!((merged.units(), &merged.readings), (account.units(), &account.readings));
        }
    }
}

#[test]
fn whatever_each_side_has_done_the_account_stays_valid() {
    for seed in 0..200 {
        let (dice, base) =
            (&mut dice(seed), if seed % 4 == 0 { Account::default() } else { full() });
        let mut edited = |account: &Account| {
            let mut account = account.clone();
            (0..5).for_each(|_| edit(&mut account, dice));
            account
        };
        let (mine, opened) = (edited(&full()), edited(&base));
        let now = edited(&opened);
        kept(&mine, Versions { base: &base, opened: &opened, now: &now, takes_link: seed % 3 > 0 });
    }
}

#[test]
fn a_links_units_relics_and_goals_join_the_players_and_replace_none() {
    let (mine, mut theirs) = (full(), Account::default().with_sample());
    theirs.list_ethereal_goal("Admiral", Rarity::Mythic).unwrap();
    let merged = kept(&mine, link(&Account::default(), &theirs));
    assert_eq!(merged.team()[..3], mine.team());
    assert_eq!(merged.unit("Kriatu 2").unwrap().traits, theirs.unit("Kriatu").unwrap().traits);
    assert_eq!(
        [merged.units().len(), merged.relics().len(), merged.ethereal_goals.len()],
        [7, 35, 3]
    );
    assert_eq!((&merged.pity, &merged.readings), (&mine.pity, &mine.readings));
}

#[test]
fn a_relic_that_a_link_puts_on_is_not_doubled() {
    let (mine, mut opened) = (full(), full());
    let worn = mine.build("Main Spade", None).unwrap().relics().to_vec();
    opened.edit_unit("Kriatu", None, |build| build.wear(worn)).unwrap();
    assert_eq!(kept(&mine, link(&mine, &opened)), opened);
    assert_eq!(kept(&mine, Versions { takes_link: false, ..link(&mine, &opened) }), mine);
}
