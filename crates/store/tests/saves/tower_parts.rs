//! Keeping a draft of The Tower, part by part.

use towerwright_engine::{
    HasParts, Versions,
    tower::{EQUIPPED, Goal, Module, ModuleType, Pull, Rarity, Slot},
};
use towerwright_store::{Offer, Origin, decode};

use super::*;

fn full() -> Account {
    decode(&fixture("tower-v3.json")).unwrap()
}

fn module(name: &str) -> Module {
    name.parse().unwrap()
}

fn goal(name: &str) -> Goal {
    Goal::new(module(name), Rarity::Mythic)
}

/// Takes every part, and checks that each one that changes says so.
fn merged(mut mine: Account, versions: Versions<Account>) -> Account {
    for part in Account::PARTS {
        let before = mine.clone();
        (part.merge)(&mut mine, versions);
        assert_eq!(mine == before, part.changes(&before, &mine).is_empty(), "{}", part.title);
    }
    mine.check().unwrap();
    mine
}

fn with_link(mine: Account, link: &Account) -> Account {
    merged(mine, Versions { base: &Account::default(), opened: link, now: link, takes_link: true })
}

#[test]
fn the_parts_cover_a_whole_account() {
    let (new, full) = (Account::default(), full());
    assert_eq!(with_link(new.clone(), &full), full);
    assert_eq!(merged(new.clone(), Versions::of_edit(&new, &full)), full);
    assert_eq!(merged(full.clone(), Versions::of_edit(&full, &new)), new);
    assert_eq!(with_link(full.clone(), &full), full, "a player's own link adds nothing");
    for part in Account::PARTS {
        assert!(!part.changes(&new, &full).is_empty(), "{}", part.title);
    }
}

#[test]
fn a_shared_plan_gives_its_goals_without_its_balances_pity_or_modules() {
    let mut tab = MemoryStorage::default().open_tab();
    edit(&mut tab, None, |mine| (mine.gems, mine.pity, mine.goals) = (7, 3, vec![goal("oc")]))
        .unwrap();
    let (mut expected, sent) = (tower(&tab).clone(), full());
    tab.open_draft(Origin::Shared, "", &Account::default(), &sent);
    let offers = tab.draft_offers().unwrap();
    let suggested: Vec<Offer> = offers.into_iter().filter(|offer| offer.is_suggested).collect();
    tab.keep_draft(&suggested).unwrap();
    expected.goals.extend(sent.goals);
    assert_eq!(*tower(&tab), expected);
}

#[test]
fn a_link_adds_to_the_modules_presets_and_log() {
    let mut mine = Account::default();
    let own = mine.add(module("oc"), Rarity::Ancestral5).unwrap();
    mine.equip(own, Some(Slot::Primary)).unwrap();
    mine.save_preset(EQUIPPED, "Mine").unwrap();
    mine.log(Pull::TenWithoutEpic).unwrap();
    let link = full();
    let both = with_link(mine.clone(), &link);
    assert_eq!(both.modules().len(), link.modules().len() + 1);
    assert_eq!(both.presets().len(), link.presets().len() + 1);
    assert_eq!(both.places("Mine").unwrap()[0].held.unwrap().rarity, Rarity::Ancestral5);
    assert_eq!(both.draw_log.entries().len(), link.draw_log.entries().len() + 1);
    for preset in link.presets() {
        let rarities = |account: &Account| -> Vec<_> {
            let places = account.places(preset.name()).unwrap();
            places.iter().map(|place| (place.module, place.held.map(|held| held.rarity))).collect()
        };
        assert_eq!(rarities(&both), rarities(&link));
    }
}

#[test]
fn a_drafts_edits_to_the_inventory_join_those_made_meanwhile() {
    let base = Account::default().with_sample();
    let worn = base.places(EQUIPPED).unwrap()[0].held.unwrap().id;
    let (mut mine, mut draft) = (base.clone(), base.clone());
    // Both new copies get the same id.
    mine.add(module("oc"), Rarity::Ancestral5).unwrap();
    let added = draft.add(module("mvn"), Rarity::Ancestral5).unwrap();
    draft.put("Farming", (ModuleType::Core, Slot::Primary), Some(added)).unwrap();
    draft.set_protected(worn, true).unwrap();
    draft.rename_preset("Tournament", "Push").unwrap();

    let both = merged(mine, Versions::of_edit(&base, &draft));
    assert_eq!(both.maxed().len(), 2);
    assert_eq!(both.modules().len(), base.modules().len() + 2);
    assert!(both.places(EQUIPPED).unwrap()[0].held.unwrap().protected);
    assert!(both.places("Push").is_ok() && both.places("Tournament").is_err());
    let mut farming = both.places("Farming").unwrap().into_iter().map(|place| place.held.unwrap());
    assert!(farming.any(|held| (held.module, held.rarity) == (module("mvn"), Rarity::Ancestral5)));
}

#[test]
fn any_edit_to_a_copy_shows_as_a_row() {
    let base = full();
    let id = base.places(EQUIPPED).unwrap()[0].held.unwrap().id;
    let edits: [&dyn Fn(&mut Account); 4] = [
        &|account| account.equip(id, None).unwrap(),
        &|account| account.set_protected(id, !base.held(id).unwrap().protected).unwrap(),
        &|account| account.set_level(&base.live_rules(), id, 7).unwrap(),
        &|account| account.set_effects(&base.live_rules(), id, Vec::new()).unwrap(),
    ];
    for edit in edits {
        let mut draft = base.clone();
        edit(&mut draft);
        assert_ne!(draft, base);
        assert_eq!(merged(base.clone(), Versions::of_edit(&base, &draft)), draft);
    }
}
