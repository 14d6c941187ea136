//! Two tabs that edit before either has had its turn to write.

use towerwright_store::Theme;

use super::*;

/// Returns the storage, once the first tab and then the second have written.
fn at_once(start: fn(&mut Saves), edits: [fn(&mut Saves); 2]) -> MemoryStorage {
    let storage = MemoryStorage::default();
    start(&mut storage.open_tab());
    let before = storage.player_data();
    let tabs = edits.map(|edit| {
        let turns = storage.for_another_tab();
        let mut tab = turns.open_tab();
        turns.withhold_turn();
        edit(&mut tab);
        assert_eq!((tab.storage_error(), tab.has_unsaved_work()), (None, false));
        (turns, tab)
    });
    assert_eq!(storage.player_data(), before);
    tabs.into_iter().for_each(|(turns, mut tab)| turns.give_turn(&mut tab));
    storage
}

#[test]
fn edits_to_different_fields_and_to_one_list_all_hold() {
    fn add(account: &mut Account, at: usize) {
        account.goals.push(goal(at));
        account.add(goal(at).module, Rarity::Epic).unwrap();
    }
    let storage = at_once(
        |tab| edit(tab, None, |account| add(account, 0)).unwrap(),
        [
            |tab| {
                set_gems(tab, 5);
                edit(tab, None, |account| add(account, 1)).unwrap();
            },
            |tab| {
                edit(tab, None, |account| account.stones = 7).unwrap();
                edit(tab, None, |account| add(account, 2)).unwrap();
            },
        ],
    );
    let tab = storage.open_tab();
    let account = tower(&tab);
    assert_eq!((account.gems, account.stones, account.modules().len()), (5, 7, 3));
    assert_eq!((&account.goals[..], kept(&tab)), (&[0, 1, 2].map(goal)[..], vec![]));
    assert_eq!(tab.settings().edits_since_backup, 5);
}

#[test]
fn edits_that_cannot_both_hold_leave_a_kept_copy() {
    let storage = at_once(
        // One short of the limit.
        |tab| edit(tab, None, |account| account.goals = vec![goal(0); 499]).unwrap(),
        [
            |tab| edit(tab, None, |account| account.goals.push(goal(1))).unwrap(),
            |tab| edit(tab, None, |account| account.goals.push(goal(2))).unwrap(),
        ],
    );
    let tab = storage.open_tab();
    let [(KeptReason::Overtaken, copy)] = &kept(&tab)[..] else { panic!("one copy") };
    assert_eq!(tower(&tab).goals.last(), Some(&goal(1)));
    assert_eq!(decode::<Account>(copy).unwrap().goals.last(), Some(&goal(2)));
}

#[test]
fn an_edit_to_a_draft_that_the_other_tab_discards_is_kept_whichever_writes_first() {
    let discard: fn(&mut Saves) = |tab| tab.discard_draft(&tab.waiting_drafts()[0]);
    let type_on: fn(&mut Saves) = |tab| {
        tab.switch_to(tab.waiting_drafts().pop());
        set_gems(tab, 7);
    };
    let start = |tab: &mut Saves| {
        tab.try_changes("");
        set_gems(tab, 6);
    };
    for edits in [[discard, type_on], [type_on, discard]] {
        let tab = at_once(start, edits).open_tab();
        assert_eq!(kept(&tab), [(KeptReason::Overtaken, encode(&with_gems(7)))]);
        assert_eq!(tab.origin(&tab.kept_copies()[0]), "The Tower in Main");
    }
}

#[test]
fn changes_to_the_settings_all_hold() {
    let storage = at_once(
        |tab| tab.remember_query("tower/draws", "?copies=1"),
        [
            |tab| {
                tab.change_settings(|settings| settings.theme = Theme::Dark);
                tab.remember_query("tower/costs", "?to=160");
            },
            |tab| {
                tab.remember_query("tower/draws", "");
                tab.remember_query("tower/luck", "?seed=1");
            },
        ],
    );
    let tab = storage.open_tab();
    assert_eq!(tab.settings().theme, Theme::Dark);
    assert_eq!(
        ["tower/draws", "tower/costs", "tower/luck"].map(|path| tab.last_query(path)),
        ["", "?to=160", "?seed=1"]
    );
}
