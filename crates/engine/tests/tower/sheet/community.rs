use towerwright_engine::{
    Named,
    tower::{HeldEffect, ModuleType, Rarity, RowError, Slot},
};

use super::{COMMUNITY, assert_holds, clean, import, rolls, sheet, unknown};
use crate::{holding, live};

const BEST: &str = "ad:ancestral-3 ad:legendary dp:epic-plus acp:mythic-plus sf:epic \
                    bhd:legendary-plus gc:epic dc:ancestral mvn:mythic";

#[test]
fn the_community_tab_gives_best_copies_and_slot_levels() {
    let account = clean(COMMUNITY);
    assert_holds(&account, BEST);
    assert_eq!(account.modules()[0].effects, rolls(&[6, 17, 27]));
    let level = |module_type, slot| account.slots[module_type].level(slot);
    let primaries: Vec<u16> =
        ModuleType::all().iter().map(|module_type| level(*module_type, Slot::Primary)).collect();
    assert_eq!(
        (primaries, level(ModuleType::Cannon, Slot::Assist)),
        (vec![160, 141, 120, 101], 40)
    );
    let unlocked = |module_type| account.slots[module_type].assist_unlocked;
    assert!(
        unlocked(ModuleType::Cannon)
            && !unlocked(ModuleType::Core)
            && sheet(COMMUNITY).is_partial()
    );
    let typos = COMMUNITY.replace("Death Penalty", "Deth Penalty").replace("Orbs", "Orbz");
    let errors = sheet(&typos).errors;
    assert_eq!((errors[0].line, unknown(&errors[0].error).1), (2, Some("Death Penalty")));
    let RowError::InCell { error, .. } = &errors[1].error else { panic!("{errors:?}") };
    assert_eq!((errors[1].line, unknown(error).1), (20, Some("Orbs")));
}

#[test]
fn the_community_tab_raises_the_main_copy_and_spares_the_fodder() {
    let fodder = "bb:rare*60 bb:legendary-plus dc:epic*3";
    let mut before = holding(&format!("dc:mythic mvn:ancestral oc:epic {fodder}"));
    let id = before.modules()[0].id;
    before.set_effects(live(), id, vec![HeldEffect { id: 281, locked: true }]).unwrap();
    before.equip(id, Some(Slot::Primary)).unwrap();
    let kept = import(COMMUNITY, &before, true);
    let higher = BEST.replace("mvn:mythic", "mvn:ancestral");
    assert_holds(&kept.account, &format!("{higher} oc:epic {fodder}"));
    assert!(kept.warnings[0].contains("Multiverse Nexus below your Ancestral"));
    let main = kept.account.held(id).unwrap();
    assert_eq!((main.rarity, main.equipped), (Rarity::Ancestral, Some(Slot::Primary)));
    assert_eq!(
        main.effects,
        [HeldEffect { id: 222, locked: false }, HeldEffect { id: 281, locked: true }]
    );
    assert_holds(&import(COMMUNITY, &before, false).account, &format!("{BEST} {fodder}"));
}
