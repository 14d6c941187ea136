//! The kept copies, and their bounds.

use towerwright_store::{Storage, StorageError};

use super::*;

fn import(tab: &mut Saves, gems: u64) {
    let replace = |account: &mut Account| {
        *account = with_gems(gems);
        Ok::<_, StoreError>(())
    };
    tab.replace("An import", replace).unwrap();
}

fn kept_gems(tab: &Saves) -> Vec<u64> {
    kept(tab).iter().map(|(_, text)| decode::<Account>(text).unwrap().gems).collect()
}

#[test]
fn the_newest_twenty_of_a_kind_are_kept_and_the_latest_removals_are_listed() {
    let mut tab = MemoryStorage::default().open_tab();
    set_gems(&mut tab, 1000);
    tab.delete_profile("default");
    (1..=100).for_each(|gems| import(&mut tab, gems));
    assert_eq!(kept_gems(&tab), Vec::from_iter([1000].into_iter().chain(80..100)));
    assert_eq!(tab.removed_copies().len(), 20);
    tab.forget_removed_copies();
    assert!(tab.removed_copies().is_empty());
}

#[test]
fn large_copies_give_way_to_a_new_one_by_kind_and_then_by_age() {
    let storage = MemoryStorage::default();
    for key in ["deleted:1", "replaced:2", "replaced:3", "before-migration:4"] {
        storage.set(&format!("kept:{key}:{TOWER_KEY}"), &"x".repeat(1_000_000)).unwrap();
    }
    let mut tab = storage.open_tab();
    (1..=2).for_each(|gems| import(&mut tab, gems));
    let times = |copies: Vec<KeptCopy>| Vec::from_iter(copies.iter().map(|copy| copy.time));
    assert!(matches!(times(tab.kept_copies())[..], [1.0, _, 3.0]));
    assert_eq!(times(tab.removed_copies()), [2.0]);
}

#[test]
fn copies_give_way_to_the_players_data_but_only_if_that_helps() {
    let storage = MemoryStorage::default();
    let mut tab = storage.open_tab();
    (1..=3).for_each(|gems| import(&mut tab, gems));
    storage.leave_room(Some(0));
    set_gems(&mut tab, 1_000_000);
    let reopened = storage.open_tab();
    assert_eq!((tower(&reopened).gems, kept_gems(&reopened)), (1_000_000, vec![2]));
    assert_eq!((reopened.removed_copies().len(), tab.storage_error()), (1, None));

    let before = storage.player_data();
    let large = decode::<Account>(&fixture("tower-v2.json")).unwrap();
    edit(&mut tab, None, |account| *account = large).unwrap();
    assert_eq!((storage.player_data(), tab.storage_error()), (before, Some(StorageError::Full)));
}

#[test]
fn an_import_is_not_stored_without_its_copy() {
    let storage = MemoryStorage::default();
    let mut tab = storage.open_tab();
    set_gems(&mut tab, 1);
    storage.leave_room(Some(50));
    import(&mut tab, 2);
    assert_eq!((tower(&storage.open_tab()).gems, tab.has_unsaved_work()), (1, true));
    tab.delete_kept_copy(&tab.kept_copies()[0]);
    assert_eq!((tower(&storage.open_tab()).gems, tab.has_unsaved_work()), (2, false));
}

#[test]
fn an_import_works_where_storage_is_blocked() {
    let storage = MemoryStorage::default();
    storage.fail_with(Some(StorageError::Blocked));
    let mut tab = storage.open_tab();
    (1..=2).for_each(|gems| import(&mut tab, gems));
    assert_eq!((tower(&tab).gems, kept_gems(&tab)), (2, vec![1]));
}

#[test]
fn a_profile_is_not_removed_without_its_copy_and_deleting_both_makes_room() {
    let storage = MemoryStorage::default();
    let mut tab = storage.open_tab();
    set_gems(&mut tab, 1);
    storage.leave_room(Some(0));
    tab.delete_profile("default");
    assert_eq!(tower(&storage.open_tab()).gems, 1);
    tab.delete_kept_copy(&tab.kept_copies()[0]);
    assert_eq!((storage.player_data().len(), tab.storage_error()), (0, None));
}

#[test]
fn a_deletion_can_be_undone_after_its_copy_has_given_way() {
    let storage = MemoryStorage::default();
    let (mut first, mut second) = (storage.open_tab(), storage.open_tab());
    set_gems(&mut first, 1);
    second.create_profile("Alt").unwrap();
    first.delete_profile("default");
    second.refresh();
    storage.leave_room(Some(100));
    set_gems(&mut second, 2);
    assert_eq!(second.removed_copies()[0].reason, KeptReason::Deleted);
    storage.leave_room(None);
    first.undo().unwrap();
    assert_eq!(tower(&first).gems, 1);
}
