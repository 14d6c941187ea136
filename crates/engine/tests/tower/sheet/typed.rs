//! Sheets as players type them.

use towerwright_engine::{
    Named,
    tower::{Account, Rarity, RowError, Sheet, SheetError},
};

use super::{assert_holds, clean, import, rolls, sheet, unknown};

#[test]
fn rarities_are_read_as_players_spell_them_and_never_guessed() {
    let spellings = [
        (
            "ad:ancestral-5",
            "anc 5/Ancestral 5*/A5/5★/5*/anc5/Ancestral 5 stars/5-star ancestral/★★★★★",
        ),
        ("ad:ancestral-2", "Ancestral **/★★☆☆☆/ancestral-2/Ancestral (2)"),
        ("ad:ancestral", "anc/Ancestral 0*/A/**Ancestral**"),
        ("ad:legendary-plus", "leg+/L+/Legendary plus/legendary-plus"),
        ("ad:epic-plus", "Epic +/E+"),
        ("bb:rare", "Uncommon/RARE"),
    ];
    for (entry, texts) in spellings {
        for text in texts.split('/') {
            assert_holds(&clean(&format!("Module,Rarity\n{},{text}", &entry[..2])), entry);
        }
    }
    for text in ["5", "anc+", "5 anc", "anc 6", "anc 1.5", "epic 2", "Epic++", "Epic*", "common+"] {
        let errors = sheet(&format!("Module,Rarity\nAD,{text}")).errors;
        assert_eq!((errors[0].line, unknown(&errors[0].error).0), (2, "rarity"), "{text}");
    }
    assert!(Rarity::read("anc 5").is_err());
}

#[test]
fn lists_and_grids_are_read_as_people_type_them() {
    for text in [
        "AD, anc 5, 2\nBounce Blitzer, rare, 12",
        "2x\tanc 5\tastraldeliverance\n12x\trare\tBB",
        "Qty;Notes;Tier;Mod\n2;mine;A5;ad\n10;;R;bb\n2;;R;bb\n14;;;Total",
        "Modul,Seltenheit,Anzahl\nAD,anc 5,2\nBB,rare,12",
        "Module,Name,Rarity,Stars,Copies\nCannon,AD,Ancestral,5,2\nCannon,BB,Rare,,12\nCore,OC,None",
        "| Name | Rarity | Count |\n|---|---|---|\n| AD | 5★ | 2 |\n| BB | Rare | 12 |",
        "Module    Rarity   Count\nAstral Deliverance  anc 5  2\nCannons\nBB  rare  12",
        "Astral Deliverance,Cannon,Ancestral 5*,2,,,1\nBounce Blitzer,Cannon,Rare,12,,,",
        "Name,Rare,Epic,Anc 5,Total\nAD,0,,2,2\nBB,12,-,0,12\nTotal,12,0,2,14",
        ",AD,BB\nRare,,12\nAnc 5,2,",
    ] {
        assert_holds(&clean(text), "ad:ancestral-5*2 bb:rare*12");
        assert!(sheet(text).is_partial());
    }
    assert_eq!(Sheet::read(b"AD, anc, 160, 2"), Err(SheetError::NeedsHeader));
    let unheaded = import("AD,epic,two", &Account::default(), true).warnings;
    assert_eq!(unheaded, ["Line 1: with no heading, the column of “two” is not read."]);
    let unread = import("Module,Rarity,Stock\nAD,epic,4", &Account::default(), true).warnings;
    assert_eq!(unread, ["Nothing is read from under “Stock”."]);
}

#[test]
fn shared_abbreviations_are_settled_by_type_or_rarity() {
    let text = "Module,Rarity,Type\nSR,rare\nSR,epic\nSR,epic+,armor\nMC,,core";
    let expected =
        "solar-reflector:rare shrink-ray:epic solar-reflector:epic-plus matter-chip:common";
    assert_holds(&clean(text), expected);
    let names = ["Matter Cannon", "Matter Converter", "Matter Chip"].map(String::from).to_vec();
    assert_eq!(
        sheet("MC,common").errors[0].error,
        RowError::Ambiguous { text: "MC".into(), names }
    );
}

#[test]
fn sub_effects_are_read_in_one_cell_or_beside_their_rarities() {
    for text in [
        "Module,Rarity,Effects\nOC,anc,\"anc GT bonus; Black Hole Size (rare)\"",
        "Module,Rarity,Substat 1,Rarity 1,Substat 2,Rarity 2\nOC,anc,Golden Tower Bonus,A,bh size,Rare",
    ] {
        assert_eq!(clean(text).modules()[0].effects, rolls(&[284, 306]));
    }
    let many = "AD,epic,Epic Attack Speed;Epic Crit Chance;Epic Crit Factor;Epic Attack Range\n";
    assert_eq!(
        clean(&format!("Module,Rarity,Subs\n{}", many.repeat(9))).modules()[8].effects.len(),
        4
    );
}
