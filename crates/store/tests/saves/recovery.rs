//! Damaged and newer saves, failing storage, and other tabs.

use towerwright_store::{DecodeError, GameError, Storage, StorageError};

use super::*;

type IsExpected = fn(&DecodeError) -> bool;

#[test]
fn a_damaged_save_is_set_aside_untouched_and_saving_goes_on() {
    let latest = fixture("tower-v3.json");
    let cases: [(&str, IsExpected); 4] = [
        (&latest[..500], |error| *error == DecodeError::CutOff),
        (r#"{"version":0,"data":{}}"#, |error| *error == DecodeError::VersionZero),
        (r#"{"version":2,"data":{"gems":5}}"#, |error| matches!(error, DecodeError::Malformed(_))),
        (
            &latest.replace("\"pity\":54", "\"pity\":999"),
            |error| matches!(error, DecodeError::Invalid(cause) if matches!(**cause, GameError::Tower(_))),
        ),
    ];
    for (text, is_expected) in cases {
        let storage = MemoryStorage::holding(TOWER_KEY, text);
        set_gems(&mut storage.open_tab(), 77);
        let tab = storage.open_tab();
        assert_eq!(tower(&tab).gems, 77);
        assert_eq!(kept(&tab), [(KeptReason::SetAside, text.to_owned())]);
        assert!(is_expected(&tab.kept_copies()[0].summary().unwrap().unwrap_err()), "{text}");
    }
}

#[test]
fn damage_that_appears_under_an_open_tab_costs_nothing() {
    let storage = MemoryStorage::default();
    let mut tab = storage.open_tab();
    set_gems(&mut tab, 5);
    storage.set(TOWER_KEY, "{damaged").unwrap();
    edit(&mut tab, None, |account| account.pity = 7).unwrap();
    let tab = storage.open_tab();
    assert_eq!((tower(&tab).gems, tower(&tab).pity), (5, 7));
    assert_eq!(kept(&tab), [(KeptReason::SetAside, "{damaged".to_owned())]);
}

#[test]
fn with_no_room_for_a_copy_a_damaged_save_stays_as_it_is() {
    let storage = MemoryStorage::holding(TOWER_KEY, "{");
    storage.fail_with(Some(StorageError::Full));
    let mut tab = storage.open_tab();
    let outcome = edit(&mut tab, None, |account| account.gems = 1);
    assert_eq!(outcome, Err(StoreError::Unreadable(DecodeError::CutOff)));
    assert_eq!(tab.set_aside::<Account>(), Err(StoreError::NoRoomForOldSave));
    assert_eq!(storage.text(TOWER_KEY).unwrap(), "{");
}

#[test]
fn an_older_save_can_be_edited_with_no_room_for_its_copy() {
    let storage = MemoryStorage::holding(TOWER_KEY, &fixture("tower-v1.json"));
    storage.leave_room(Some(2000));
    set_gems(&mut storage.open_tab(), 1);
    let tab = storage.open_tab();
    assert_eq!((tower(&tab).gems, kept(&tab)), (1, vec![]));
}

#[test]
fn a_newer_save_is_left_alone_until_the_player_sets_it_aside() {
    let text = r#"{"version":99,"accounts":[]}"#;
    let storage = MemoryStorage::holding(TOWER_KEY, text);
    let mut tab = storage.open_tab();
    let outcome = edit(&mut tab, None, |account| account.gems = 1);
    assert_eq!(outcome, Err(StoreError::Unreadable(DecodeError::Newer)));
    assert_eq!(storage.text(TOWER_KEY).unwrap(), text);
    tab.set_aside::<Account>().unwrap();
    set_gems(&mut tab, 1);
    assert_eq!(kept(&storage.open_tab()), [(KeptReason::SetAside, text.to_owned())]);
}

#[test]
fn an_edit_that_breaks_a_rule_changes_nothing() {
    let storage = MemoryStorage::default();
    let mut tab = storage.open_tab();
    let outcome = edit(&mut tab, None, |account| account.pity = 999);
    assert!(matches!(outcome, Err(StoreError::Invalid(GameError::Tower(_)))));
    assert_eq!(
        (tower(&tab).pity, tab.undoable().is_some(), storage.text(TOWER_KEY)),
        (0, false, None)
    );
}

#[test]
fn edits_wait_in_memory_while_storage_fails_and_are_stored_once_it_works() {
    for error in [StorageError::Blocked, StorageError::Full] {
        let storage = MemoryStorage::default();
        storage.fail_with(Some(error));
        let mut tab = storage.open_tab();
        set_gems(&mut tab, 5);
        assert_eq!((tab.storage_error(), tab.has_unsaved_work()), (Some(error), true));
        assert!(tab.back_up().contains(r#""gems":5"#));
        storage.fail_with(None);
        tab.change_settings(|settings| settings.kept_seen = 1.0);
        assert_eq!((tab.storage_error(), tab.has_unsaved_work()), (None, false));
        assert_eq!(tower(&storage.open_tab()).gems, 5);
    }
}

#[test]
fn an_edit_builds_on_another_tabs_that_it_has_not_heard_of() {
    let storage = MemoryStorage::default();
    let (mut first, mut second) = (storage.open_tab(), storage.open_tab());
    set_gems(&mut first, 111);
    edit(&mut second, None, |account| account.pity = 22).unwrap();
    let revision = first.revision();
    first.refresh();
    assert!(first.revision() > revision);
    assert_eq!((tower(&first).gems, tower(&first).pity), (111, 22));
}

#[test]
fn edits_that_could_not_be_stored_are_kept_when_another_tab_stores_its_own() {
    let storage = MemoryStorage::default();
    let (mut first, mut second) = (storage.open_tab(), storage.open_tab());
    storage.fail_with(Some(StorageError::Full));
    set_gems(&mut first, 4210);
    storage.fail_with(None);
    set_gems(&mut second, 5);
    first.refresh();
    assert_eq!(tower(&first).gems, 5);
    let [copy] = &storage.open_tab().kept_copies()[..] else { panic!("one copy") };
    assert_eq!(
        (copy.reason, copy.summary()),
        (KeptReason::Overtaken, Some(Ok("4,210 gems".into())))
    );
}
