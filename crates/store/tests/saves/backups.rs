use towerwright_store::{Backup, BackupError, BackupFile, Storage, StorageError, Theme};

use super::*;

fn backup(text: &str) -> Backup {
    Backup::read(text).unwrap().unwrap()
}

#[test]
fn a_backup_restores_everything_exactly_on_another_device() {
    let (phone, computer) =
        (MemoryStorage::holding(TOWER_KEY, "{damaged"), MemoryStorage::default());
    let mut tab = phone.open_tab();
    set_gems(&mut tab, 5);
    tab.create_profile("Alt").unwrap();
    set_gems(&mut tab, 6);
    tab.change_settings(|settings| settings.theme = Theme::Dark);
    let file = backup(&tab.back_up());
    assert_eq!((file.made, tab.settings().edits_since_backup), (tab.settings().last_backup, 0));

    let mut tab = computer.open_tab();
    tab.restore(&file, false).unwrap();
    assert!(
        phone.player_data().iter().all(|(key, text)| computer.text(key).as_ref() == Some(text))
    );
    assert_eq!((tower(&tab).gems, tab.settings().theme), (6, Theme::Dark));
    assert!(tab.plan_restore(&file, false).changes.is_empty());
}

#[test]
fn the_frozen_backup_replaces_a_profile_or_keeps_both_and_can_be_undone() {
    let (file, storage) = (backup(&fixture("backup-v1.json")), MemoryStorage::default());
    let mut tab = storage.open_tab();
    set_gems(&mut tab, 5);
    assert!(tab.plan_restore(&file, false).has_clash);
    tab.restore(&file, false).unwrap();
    assert_eq!(names(&tab), ["Phone", "Tablet"]);
    tab.open_profile("default");
    assert_eq!(tower(&tab).gems, 4210);
    assert!(kept(&tab).contains(&(KeptReason::Replaced, encode(&with_gems(5)))));
    tab.undo().unwrap();
    tab.restore(&file, true).unwrap();
    tab.open_profile("default");
    assert_eq!((names(&tab).len(), tower(&tab).gems), (3, 5));
}

#[test]
fn an_unreadable_record_in_a_backup_replaces_nothing() {
    let mut tab = MemoryStorage::default().open_tab();
    set_gems(&mut tab, 5);
    let file = BackupFile { made: None, records: vec![(TOWER_KEY.to_owned(), "{".into())] };
    tab.restore(&backup(&file.write()), false).unwrap();
    assert_eq!((tower(&tab).gems, kept(&tab)), (5, vec![(KeptReason::SetAside, "{".to_owned())]));
}

#[test]
fn one_save_alone_restores_as_a_new_profile_once() {
    let (file, mut tab) = (backup(&fixture("utd-v1.json")), MemoryStorage::default().open_tab());
    set_gems(&mut tab, 5);
    tab.restore(&file, false).unwrap();
    assert_eq!(names(&tab), ["Main", "Recovered"]);
    assert!(tab.plan_restore(&file, false).changes.is_empty());
}

#[test]
fn a_bad_backup_is_refused_with_its_cause() {
    let text = fixture("backup-v1.json");
    assert_eq!(Backup::read(&text[..900]), Err(BackupError::CutOff));
    assert_eq!(
        Backup::read(&text.replacen("\"version\": 1", "\"version\": 2", 1)),
        Err(BackupError::Newer)
    );
    let damaged = text.replace("\"records\": {", "\"records\": {{");
    assert!(matches!(Backup::read(&damaged), Err(BackupError::Damaged { line: 1, .. })));
    let records = (0..1001).map(|id| (format!("profile:{id}:name"), "".into())).collect();
    assert_eq!(
        Backup::read(&BackupFile { made: None, records }.write()),
        Err(BackupError::TooManyProfiles)
    );
    assert_eq!(Backup::read("{}"), Ok(None));
}

#[test]
fn a_restore_is_all_or_nothing_whatever_the_room() {
    let file = backup(&fixture("backup-v1.json"));
    let mut outcomes = Vec::new();
    for (room, keep_both) in (0..12_000).step_by(150).flat_map(|room| [(room, true), (room, false)])
    {
        let storage = MemoryStorage::default();
        let mut tab = storage.open_tab();
        set_gems(&mut tab, 5);
        let before = (storage.player_data(), storage.text("settings"));
        storage.leave_room(Some(room));
        let outcome = tab.restore(&file, keep_both);
        assert!(!tab.has_unsaved_work());
        if outcome == Err(StoreError::NoRoom) {
            assert_eq!((storage.player_data(), storage.text("settings")), before);
            assert_eq!((names(&tab).len(), tower(&tab).gems), (1, 5));
        } else {
            let reopened = storage.open_tab();
            assert_eq!(
                (names(&reopened).len(), tower(&tab).gems),
                (2 + usize::from(keep_both), 4210)
            );
            assert!(reopened.settings().unsaved_queries.contains_key(tab.profile_id()));
        }
        outcomes.push(outcome);
    }
    assert!(outcomes.contains(&Err(StoreError::NoRoom)) && outcomes.contains(&Ok(0)));
}

#[test]
fn kept_copies_that_find_no_room_are_counted_and_stop_no_restore() {
    let phone = MemoryStorage::holding("kept:deleted:1:profile:Old:tower", &"x".repeat(50_000));
    set_gems(&mut phone.open_tab(), 5);
    let computer = MemoryStorage::default();
    computer.leave_room(Some(10_000));
    assert_eq!(computer.open_tab().restore(&backup(&phone.open_tab().back_up()), true), Ok(1));
    assert_eq!(tower(&computer.open_tab()).gems, 5);
}

#[test]
fn a_backup_with_a_pile_of_copies_is_read_and_the_newest_are_restored() {
    let phone = MemoryStorage::default();
    set_gems(&mut phone.open_tab(), 5);
    for time in 1..=1500 {
        phone.set(&format!("kept:deleted:{time}:profile:Old:tower"), &time.to_string()).unwrap();
    }
    let (file, mut tab) =
        (backup(&phone.open_tab().back_up()), MemoryStorage::default().open_tab());
    assert!(tab.plan_restore(&file, true).warnings[0].starts_with("1,480 older kept copies"));
    tab.restore(&file, true).unwrap();
    assert_eq!((tower(&tab).gems, kept(&tab).len(), &*kept(&tab)[0].1), (5, 20, "1481"));
    assert!(tab.plan_restore(&file, true).changes.is_empty());
}

#[test]
fn no_more_profiles_are_made_than_a_backup_may_hold() {
    let storage = MemoryStorage::default();
    (0..1000).for_each(|id| storage.set(&format!("profile:{id}:name"), "").unwrap());
    let mut tab = storage.open_tab();
    assert_eq!(tab.duplicate_profile("0"), Err(StoreError::TooManyProfiles));
    assert_eq!(
        tab.restore(&backup(&fixture("utd-v1.json")), true),
        Err(StoreError::TooManyProfiles)
    );
    assert_eq!(backup(&tab.back_up()).profile_count(), 1000);
}

#[test]
fn a_restore_works_in_memory_where_storage_is_blocked() {
    let storage = MemoryStorage::default();
    storage.fail_with(Some(StorageError::Blocked));
    let mut tab = storage.open_tab();
    assert_eq!(tab.restore(&backup(&fixture("backup-v1.json")), true), Ok(0));
    assert_eq!((tower(&tab).gems, tab.has_unsaved_work()), (4210, true));
}

#[test]
fn drafts_and_questions_follow_their_profile_to_its_new_id_once() {
    let mut phone = MemoryStorage::default().open_tab();
    set_gems(&mut phone, 5);
    phone.remember_query("tower/costs", "?to=160");
    phone.try_changes("");
    set_gems(&mut phone, 6);
    let (file, mut tab) = (backup(&phone.back_up()), MemoryStorage::default().open_tab());
    set_gems(&mut tab, 1);
    tab.restore(&file, true).unwrap();
    assert_eq!((names(&tab), tower(&tab).gems), (vec!["Main".to_owned(), "Main 2".to_owned()], 5));
    assert_eq!(tab.last_query("tower/costs"), "?to=160");
    assert!(tab.plan_restore(&file, true).changes.is_empty());
    tab.switch_to(tab.waiting_drafts().pop());
    assert_eq!(tower(&tab).gems, 6);
    tab.open_profile("default");
    assert_eq!((tower(&tab).gems, tab.waiting_drafts()), (1, vec![]));
}

#[test]
fn an_old_backups_unsaved_work_arrives_once_and_is_undone_with_the_restore() {
    let settings = ("settings".to_owned(), fixture("settings-v4.json").into());
    let only_settings = BackupFile { made: None, records: vec![settings] }.write();
    for file in [backup(&fixture("backup-v1.json")), backup(&only_settings)] {
        let storage = MemoryStorage::default();
        let mut tab = storage.open_tab();
        set_gems(&mut tab, 1);
        let before = storage.player_data();
        tab.restore(&file, true).unwrap();
        let id = tab.profile_id().to_owned();
        assert_ne!(id, "default");
        assert_eq!(tab.settings().unsaved_queries[&id]["tower/draws"], "?copies=5&pity=54");

        tab.take_in_unsaved(&id, "#/tower/draws", &with_gems(2), &with_gems(3)).unwrap();
        tab.change_settings(|settings| settings.unsaved_queries.clear());
        assert_eq!(tab.plan_restore(&file, true).changes, [[""; 3]; 0]);
        tab.undo().unwrap();
        let mut after = storage.player_data();
        after.retain(|key, _| !key.starts_with("kept:before-migration"));
        assert_eq!(after, before);
        assert!(!tab.plan_restore(&file, true).changes.is_empty());
    }
}

#[test]
fn the_rescue_pages_file_restores() {
    let mut phone = MemoryStorage::default().open_tab();
    set_gems(&mut phone, 5);
    let records = BackupFile::read(&phone.back_up()).unwrap().unwrap().records;
    let records = serde_json::Map::from_iter(
        records.iter().map(|(key, text)| (key.clone(), (**text).into())),
    );
    let file =
        serde_json::json!({"format": "towerwright-backup", "version": 1, "records": records});
    let mut tab = MemoryStorage::default().open_tab();
    tab.restore(&backup(&file.to_string()), true).unwrap();
    assert_eq!(tower(&tab).gems, 5);
}
