use towerwright_engine::{
    tower::{Account, Sheet},
    utd::{self, RelicSheet},
};

use crate::{fixture, harness::*, saves};

#[test]
fn inventory() {
    let [inventory, community] =
        [fixture!("sheets/inventory.csv"), fixture!("sheets/community.csv")];
    let inventory = inventory.replace("1200", "12");
    let samples = [
        &inventory,
        community,
        fixture!("other-tools/ids-modules.csv"),
        fixture!("other-tools/copies-found.tsv"),
        fixture!("other-tools/community-effect-without-rarity.csv"),
        "AD, anc 5, 2\nBB, rare, 3",
        "sep=,\n,Rare,Epic\nBB,1,2\nAD,,3",
    ];
    fuzz(40, &samples, &saves::tower_kinds(), |input| {
        let sheet = Sheet::read(&input.bytes)?.ok_or("no sheet")?;
        sheet.errors.iter().for_each(|error| assert_message(&error.to_string()));
        for keep_unlisted in [false, true] {
            let once = sheet.import(&saves::tower_sample(), keep_unlisted)?.account;
            once.check().unwrap();
            let twice = sheet.import(&once, keep_unlisted).unwrap().account;
            assert!(twice == once, "a second import changes it");
        }
        let account = sheet.import(&Account::default(), false)?.account;
        saves::plan(input, &account);
        let written = account.inventory_csv();
        let again = Sheet::read(written.as_bytes()).unwrap().expect("our own sheet");
        assert_eq!(
            again.import(&Account::default(), false).unwrap().account.inventory_csv(),
            written
        );
        Ok(())
    });
}

#[test]
fn relics() {
    let samples = [
        fixture!("sheets/relics.csv"),
        "Piece;Set;Main;Lvl;Sub 1;Sub 2;Cooldown;Notes\nHat;Sun God;Potency;15;Crit chance +5%;4,5% dmg;-3%;",
        "Type,Set name,Main stat,Level,Stars,Sub 1,Value 1\nTop,SunGod,Damage +70%,Lv. 15/15,★★,CDR,3.1",
    ];
    fuzz(100, &samples, &saves::utd_kinds(), |input| {
        let rules = utd::Rules::default();
        let sheet = RelicSheet::read(&input.bytes, &rules)?.ok_or("no sheet")?;
        sheet.warnings().iter().for_each(|warning| assert_message(warning));
        sheet.relics.iter().for_each(|relic| rules.check_relic(relic).unwrap());
        let mut account = utd::Account::default();
        account.import_relics(&sheet, true).unwrap();
        saves::assert_saves(&account);
        let again = RelicSheet::read(account.relics_csv().as_bytes(), &rules).unwrap().unwrap();
        assert_eq!((again.warnings(), again.relics), (Vec::new(), sheet.relics));
        Ok(())
    });
}
