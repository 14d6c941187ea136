use towerwright_store::Params;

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

fn ask(tab: &mut Saves, field: Option<&str>, from: &str, to: &str) {
    let [from, to] =
        [from, to].map(|value| Params::from([("to".to_owned(), Some(value.to_owned()))]));
    tab.change_question("A question", field, from, to);
}

#[test]
fn questions_and_edits_share_one_undo_and_typing_a_question_is_one_step() {
    let mut tab = MemoryStorage::default().open_tab();
    set_gems(&mut tab, 5);
    ask(&mut tab, Some("to"), "9", "1");
    ask(&mut tab, Some("to"), "1", "16");
    let step = tab.undo().unwrap();
    assert!(step.is_question());
    assert_eq!((step.params()["to"].as_deref(), tower(&tab).gems), (Some("9"), 5));
    assert_eq!(tab.redo().unwrap().params()["to"].as_deref(), Some("16"));
    assert_eq!(tab.settings().edits_since_backup, 1);
}

#[test]
fn one_gesture_is_one_step_and_leaving_the_page_forgets_its_question() {
    let mut tab = MemoryStorage::default().open_tab();
    assert!(tab.begin_gesture() && !tab.begin_gesture());
    ask(&mut tab, None, "1", "2");
    set_gems(&mut tab, 5);
    set_gems(&mut tab, 6);
    tab.end_gesture();
    ask(&mut tab, None, "2", "3");
    tab.leave_page();
    let step = tab.undo().unwrap();
    assert_eq!((step.label(), step.params().len(), tower(&tab).gems), ("An edit", 0, 0));
    assert!(tab.undoable().is_none());
}

#[test]
fn typing_back_to_the_start_leaves_nothing_to_undo() {
    let mut tab = MemoryStorage::default().open_tab();
    set_gems(&mut tab, 5);
    tab.rename_profile("default", "Phone").unwrap();
    for gems in [7, 5] {
        edit(&mut tab, Some("gems"), |account| account.gems = gems).unwrap();
    }
    assert_eq!(tab.undoable().unwrap().label(), "Renamed a profile to Phone");
}

#[test]
fn a_keystroke_drops_no_edit_that_was_made_with_or_before_the_last() {
    let mut tab = MemoryStorage::default().open_tab();
    edit(&mut tab, Some("gems"), |account| account.gems = 5).unwrap();
    ask(&mut tab, Some("stones"), "1", "2");
    tab.begin_gesture();
    edit(&mut tab, Some("stones"), |account| account.stones = 1).unwrap();
    edit(&mut tab, None, |account| account.pity = 3).unwrap();
    tab.end_gesture();
    edit(&mut tab, Some("stones"), |account| account.stones = 12).unwrap();
    assert_eq!((tower(&tab).gems, tower(&tab).stones, tower(&tab).pity), (5, 12, 3));
}

#[test]
fn undo_never_reaches_out_of_a_draft_or_into_one() {
    let mut tab = MemoryStorage::default().open_tab();
    set_gems(&mut tab, 5);
    tab.try_changes("");
    assert!(tab.undoable().is_none());
    set_gems(&mut tab, 6);
    tab.switch_to(None);
    tab.undo().unwrap();
    assert_eq!((tower(&tab).gems, tab.waiting_drafts().len()), (0, 1));
}
