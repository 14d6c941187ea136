use towerwright_store::StorageError;

use super::*;

#[test]
fn profiles_are_kept_apart_and_a_new_tab_opens_the_last_one() {
    let storage = MemoryStorage::default();
    let mut tab = storage.open_tab();
    set_gems(&mut tab, 5);
    tab.create_profile(" Alt ").unwrap();
    assert_eq!(tower(&tab).gems, 0);
    assert_eq!(tab.duplicate_profile("default").unwrap(), "Main 2");
    set_gems(&mut tab, 6);
    let mut tab = storage.open_tab();
    assert_eq!(names(&tab), ["Main", "Alt", "Main 2"]);
    assert_eq!(tower(&tab).gems, 6);
    tab.open_profile("default");
    assert_eq!(tower(&tab).gems, 5);
}

#[test]
fn a_name_must_be_short_and_new() {
    let mut tab = MemoryStorage::default().open_tab();
    assert_eq!(tab.create_profile(" "), Err(StoreError::NameLength));
    assert_eq!(tab.create_profile(&"x".repeat(41)), Err(StoreError::NameLength));
    assert_eq!(tab.create_profile("main"), Err(StoreError::NameTaken("main".into())));
    assert_eq!(tab.rename_profile("default", "main"), Ok(()));
}

#[test]
fn a_profile_is_not_duplicated_without_room_for_it() {
    let storage = MemoryStorage::default();
    let mut tab = storage.open_tab();
    set_gems(&mut tab, 5);
    storage.fail_with(Some(StorageError::Full));
    assert_eq!(tab.duplicate_profile("default"), Err(StoreError::NoRoom));
    assert_eq!(names(&tab), ["Main"]);
}

#[test]
fn a_tab_stays_in_a_profile_that_another_deletes_and_the_account_is_kept() {
    let storage = MemoryStorage::default();
    let (mut first, mut second) = (storage.open_tab(), storage.open_tab());
    set_gems(&mut first, 7);
    let text = storage.text(TOWER_KEY).unwrap();
    second.create_profile("Alt").unwrap();
    second.delete_profile("default");
    first.refresh();
    assert!(first.is_profile_gone());
    assert_eq!(kept(&first), [(KeptReason::Deleted, text)]);
    assert_eq!(first.origin(&first.kept_copies()[0]), "The Tower in Main");
    set_gems(&mut first, 8);
    second.refresh();
    assert_eq!(tower(&second).gems, 0);
}
