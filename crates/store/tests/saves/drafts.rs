use towerwright_engine::utd;
use towerwright_store::{Backup, Offer, Origin, StorageError};

use super::*;

fn keep(tab: &mut Saves, is_chosen: fn(&Offer) -> bool) {
    let offers = Vec::from_iter(tab.draft_offers().unwrap().into_iter().filter(is_chosen));
    tab.keep_draft(&offers).unwrap();
}

/// A profile with 5 gems and a goal, under someone else's link with 900 gems and another goal.
fn open_link(storage: &MemoryStorage) -> Saves {
    let mut tab = storage.open_tab();
    edit(&mut tab, None, |account| (account.gems, account.goals) = (5, vec![goal(0)])).unwrap();
    let mut shared = with_gems(900);
    shared.goals = vec![goal(1)];
    tab.open_draft(Origin::Shared, "#/tower/planner", &Account::default(), &shared);
    tab
}

#[test]
fn a_draft_is_stored_from_its_first_edit_and_leaves_the_profile_alone() {
    let storage = MemoryStorage::default();
    let mut tab = storage.open_tab();
    set_gems(&mut tab, 5);
    let before = storage.player_data();
    tab.try_changes("#/tower/costs");
    assert_eq!((storage.player_data(), tab.is_draft_edited()), (before.clone(), false));
    set_gems(&mut tab, 6);
    assert_eq!(storage.text(TOWER_KEY).as_ref(), before.get(TOWER_KEY));

    let mut tab = storage.open_tab();
    let [draft] = &tab.waiting_drafts()[..] else { panic!("one draft") };
    assert_eq!((tower(&tab).gems, draft.address()), (5, "#/tower/costs"));
    tab.switch_to(Some(draft.clone()));
    assert_eq!(tower(&tab).gems, 6);
    tab.discard_draft(draft);
    assert_eq!((storage.player_data(), tower(&tab).gems), (before, 5));
    tab.undo().unwrap();
    assert_eq!((tab.draft(), tower(&tab).gems), (Some(draft), 6));
}

#[test]
fn keep_takes_a_links_goals_without_its_balances_and_can_be_undone() {
    let storage = MemoryStorage::default();
    let mut tab = open_link(&storage);
    let old = storage.text(TOWER_KEY).unwrap();
    keep(&mut tab, |offer| offer.is_suggested);
    assert_eq!((tower(&tab).gems, &tower(&tab).goals), (5, &vec![goal(0), goal(1)]));
    assert_eq!((tab.draft(), kept(&tab)), (None, vec![(KeptReason::Replaced, old.clone())]));
    tab.undo().unwrap();
    assert_eq!((storage.text(TOWER_KEY), tower(&tab).gems), (Some(old), 900));
}

#[test]
fn what_the_player_took_out_of_a_link_is_not_kept() {
    let mut tab = open_link(&MemoryStorage::default());
    edit(&mut tab, None, |account| account.goals.clear()).unwrap();
    keep(&mut tab, |_| true);
    assert_eq!(tower(&tab).goals, [goal(0)]);
}

#[test]
fn keep_leaves_what_has_changed_in_the_profile_since() {
    let storage = MemoryStorage::default();
    let (mut first, mut second) = (storage.open_tab(), storage.open_tab());
    first.try_changes("");
    set_gems(&mut first, 6);
    edit(&mut second, None, |account| account.stones = 7).unwrap();
    keep(&mut first, |_| true);
    assert_eq!((tower(&first).gems, tower(&first).stones), (6, 7));
}

#[test]
fn a_draft_becomes_a_profile_only_if_there_is_room() {
    let storage = MemoryStorage::default();
    let mut tab = open_link(&storage);
    set_gems(&mut tab, 901);
    let before = storage.player_data();
    storage.fail_with(Some(StorageError::Full));
    assert_eq!(tab.keep_draft_as_profile(), Err(StoreError::NoRoom));
    assert_eq!((storage.player_data(), tower(&tab).gems), (before, 901));
    storage.fail_with(None);
    // The draft's own room is enough.
    storage.leave_room(Some(0));
    assert_eq!(tab.keep_draft_as_profile().unwrap(), "Shared");
    assert_eq!((tab.draft(), tower(&tab).gems), (None, 901));
}

#[test]
fn a_kept_draft_stays_stored_until_the_profile_is() {
    let storage = MemoryStorage::default();
    let mut tab = open_link(&storage);
    set_gems(&mut tab, 901);
    let before = storage.player_data();
    storage.fail_with(Some(StorageError::Full));
    keep(&mut tab, |_| true);
    assert_eq!((storage.player_data(), tab.has_unsaved_work()), (before, true));
    storage.fail_with(None);
    tab.refresh();
    let tab = storage.open_tab();
    assert_eq!((tower(&tab).gems, tab.waiting_drafts()), (901, vec![]));
}

#[test]
fn a_deleted_profiles_drafts_become_kept_copies() {
    let storage = MemoryStorage::default();
    let mut tab = open_link(&storage);
    set_gems(&mut tab, 901);
    tab.delete_profile("default");
    let copies = tab.kept_copies();
    let gems = |text: &str| decode::<Account>(text).unwrap().gems;
    assert_eq!(
        Vec::from_iter(copies.iter().map(|copy| (tab.origin(copy), gems(&copy.text)))),
        [("The Tower in Main".to_owned(), 5), ("The Tower in Main (draft 1)".to_owned(), 901)]
    );
    assert_eq!(storage.player_data().len(), 2);
}

#[test]
fn a_profile_that_has_only_a_draft_stays_beside_a_restored_one() {
    let mut tab = MemoryStorage::default().open_tab();
    tab.try_changes("");
    set_gems(&mut tab, 6);
    tab.restore(&Backup::read(&fixture("utd-v1.json")).unwrap().unwrap(), true).unwrap();
    tab.open_profile("default");
    assert_eq!((names(&tab).len(), tab.waiting_drafts().len()), (2, 1));
}

#[test]
fn unsaved_work_fills_the_profile_and_waits_as_one_draft_however_often_it_is_taken_in() {
    let storage = MemoryStorage::default();
    let take_in =
        |tab: &mut Saves| tab.take_in_unsaved("default", "#/", &with_gems(1), &with_gems(2));
    storage.leave_room(Some(100));
    assert_eq!(take_in(&mut storage.open_tab()), Err(StoreError::NoRoom));
    assert!(storage.player_data().is_empty());
    storage.leave_room(None);
    for mut tab in [storage.open_tab(), storage.open_tab()] {
        take_in(&mut tab).unwrap();
    }
    let mut tab = storage.open_tab();
    assert_eq!((tower(&tab).gems, tab.waiting_drafts().len()), (1, 1));
    tab.switch_to(tab.waiting_drafts().pop());
    keep(&mut tab, |offer| offer.is_suggested);
    assert_eq!(tower(&tab).gems, 2);
}

/// It pins a stored draft's keys and names, so never edit it.
#[test]
fn the_frozen_drafts_open_and_a_new_one_is_stored_like_them() {
    let (file, storage) = (fixture("drafts-v1.json"), MemoryStorage::default());
    storage.open_tab().restore(&Backup::read(&file).unwrap().unwrap(), true).unwrap();
    let mut tab = storage.open_tab();
    let drafts = tab.waiting_drafts();
    assert_eq!(
        Vec::from_iter(drafts.iter().map(|draft| draft.origin())),
        [Origin::Unsaved, Origin::Trial, Origin::Link, Origin::Shared, Origin::Sample]
    );
    tab.switch_to(Some(drafts[2].clone()));
    assert_eq!(drafts[2].address(), "#/tower/costs?to=160");
    keep(&mut tab, |offer| !offer.is_from_link);
    assert_eq!((tower(&tab).gems, tower(&tab).stones), (5, 77));

    let storage = MemoryStorage::default();
    let mut tab = storage.open_tab();
    tab.open_draft(Origin::Link, "#/tower/costs?to=160", &with_gems(5), &with_gems(900));
    set_gems(&mut tab, 901);
    let stored =
        |part: &str| storage.text(&format!("{}{part}", tab.draft().unwrap().id())).unwrap();
    assert!(file.contains(&stored("about")));
    assert_eq!(
        ["tower:base", "tower:opened", "tower"].map(stored),
        [5, 900, 901].map(|gems| encode(&with_gems(gems)))
    );
}

#[test]
fn a_game_that_a_draft_has_not_touched_is_the_profiles() {
    let mut tab = MemoryStorage::holding("profile:default:utd", &fixture("utd-v1.json")).open_tab();
    tab.open_draft(Origin::Link, "", &Account::default(), &with_gems(900));
    assert!(!tab.account::<utd::Account>().value().units().is_empty());
}
