use super::*;

#[test]
fn every_kind_of_change_is_undone_and_redone_exactly() {
    let storage = MemoryStorage::default();
    let mut tab = storage.open_tab();
    let steps: [fn(&mut Saves); 6] = [
        |tab| set_gems(tab, 5),
        |tab| drop(tab.create_profile("Alt").unwrap()),
        |tab| set_gems(tab, 6),
        |tab| tab.rename_profile("default", "Phone").unwrap(),
        |tab| tab.delete_profile("default"),
        |tab| tab.delete_kept_copy(&tab.kept_copies()[0]),
    ];
    let state = |tab: &Saves| (storage.player_data(), tab.profile_id().to_owned(), tower(tab).gems);
    let mut states = vec![state(&tab)];
    for step in steps {
        step(&mut tab);
        states.push(state(&tab));
    }
    for expected in states.iter().rev().skip(1) {
        tab.undo().unwrap();
        assert_eq!(state(&tab), *expected);
    }
    assert!(tab.undoable().is_none());
    for expected in &states[1..] {
        tab.redo().unwrap();
        assert_eq!(state(&tab), *expected);
    }
    tab.undo().unwrap();
    set_gems(&mut tab, 7);
    assert!(tab.redoable().is_none());
}

#[test]
fn keystrokes_in_one_field_are_one_edit_and_each_starts_from_before_the_first() {
    let mut tab = MemoryStorage::default().open_tab();
    set_gems(&mut tab, 100);
    for typed in [1, 12] {
        edit(&mut tab, Some("gems"), |account| account.gems += typed).unwrap();
    }
    assert_eq!((tower(&tab).gems, tab.settings().edits_since_backup), (112, 2));
    edit(&mut tab, Some("pity"), |account| account.pity = 3).unwrap();
    tab.undo().unwrap();
    assert_eq!(tower(&tab).gems, 112);
    tab.undo().unwrap();
    assert_eq!(tower(&tab).gems, 100);
}

#[test]
fn the_last_fifty_edits_can_be_undone() {
    let mut tab = MemoryStorage::default().open_tab();
    (1..=60).for_each(|gems| set_gems(&mut tab, gems));
    while tab.undo().is_ok() {}
    assert_eq!(tower(&tab).gems, 10);
}

#[test]
fn undo_passes_over_an_edit_that_another_tab_has_built_on() {
    let storage = MemoryStorage::default();
    let (mut first, mut second) = (storage.open_tab(), storage.open_tab());
    first.rename_profile("default", "Phone").unwrap();
    set_gems(&mut first, 1);
    set_gems(&mut second, 2);
    first.undo().unwrap();
    assert_eq!((names(&first), tower(&first).gems), (vec!["Main".to_owned()], 2));
    assert_eq!(first.undo().err(), Some(StoreError::Overtaken));
}
