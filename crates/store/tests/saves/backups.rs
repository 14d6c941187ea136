use towerwright_store::{Backup, BackupError, BackupFile, Theme};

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
    tab.restore(&file, false);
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
    tab.restore(&file, false);
    assert_eq!(names(&tab), ["Phone", "Tablet"]);
    tab.open_profile("default");
    assert_eq!(tower(&tab).gems, 4210);
    tab.undo().unwrap();
    tab.restore(&file, true);
    tab.open_profile("default");
    assert_eq!((names(&tab).len(), tower(&tab).gems), (3, 5));
}

#[test]
fn an_unreadable_record_in_a_backup_replaces_nothing() {
    let mut tab = MemoryStorage::default().open_tab();
    set_gems(&mut tab, 5);
    let file = BackupFile { made: None, records: vec![(TOWER_KEY.to_owned(), "{".into())] };
    tab.restore(&backup(&file.write()), false);
    assert_eq!((tower(&tab).gems, kept(&tab)), (5, vec![(KeptReason::SetAside, "{".to_owned())]));
}

#[test]
fn one_save_alone_restores_as_a_new_profile_once() {
    let (file, mut tab) = (backup(&fixture("utd-v1.json")), MemoryStorage::default().open_tab());
    set_gems(&mut tab, 5);
    tab.restore(&file, false);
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
    let records = (0..1001).map(|key| (key.to_string(), "".into())).collect();
    assert_eq!(
        Backup::read(&BackupFile { made: None, records }.write()),
        Err(BackupError::TooManyRecords)
    );
    assert_eq!(Backup::read("{}"), Ok(None));
}
