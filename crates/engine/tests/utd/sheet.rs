use crate::*;

fn read(text: impl AsRef<[u8]>) -> Result<Option<RelicSheet>, RelicSheetError> {
    RelicSheet::read(text.as_ref(), &Rules::default())
}

fn bad_second_line(cause: RelicError) -> RelicSheetError {
    RelicSheetError::NoReadableRow(RelicRowError { line: 2, cause })
}

fn sample() -> Account {
    Account::default().with_sample()
}

#[test]
fn a_download_reads_back_however_it_is_saved_again() {
    let (account, csv) = (sample(), sample().relics_csv());
    let utf16: Vec<u8> = format!("\u{feff}{}", csv.replace(',', "\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let european = format!(
        "My relics\r\n\r\n{}",
        csv.replace(',', ";").replace('.', ",").replace('\n', "\r\n")
    );
    for bytes in [csv.as_bytes(), &utf16, european.as_bytes(), csv.to_ascii_uppercase().as_bytes()]
    {
        let sheet = read(bytes).unwrap().unwrap();
        assert_eq!((sheet.warnings(), sheet.relics), (Vec::new(), account.stock(&|_| true)));
    }
}

#[test]
fn a_players_own_words_are_read_and_bad_rows_are_named() {
    let sheet = read(
        "Piece,Set,Main,Lvl,Sub 1,Sub 2,Cooldown,Notes\n\
        Hat,Sun God,Potency,15,Crit chance +5%,4% dmg,-3%,\n\
        Legs,Biju,DoT,15\n\
        Body,Sun Gd,Damage,15\n\
        Body,Biju,Damage,15,,,0.03\n\
        Body,Biju,Damage,,\n",
    )
    .unwrap()
    .unwrap();
    assert_eq!(
        sheet.relics,
        ["accessory:sun-god:buff-potency:15:1:damage:4:spa:3:crit-rate:5".parse().unwrap()]
    );
    let lines: Vec<usize> = sheet.skipped.iter().map(|row| row.line).collect();
    assert_eq!(lines, [3, 4, 5, 6]);
    let cause = |index: usize| &sheet.skipped[index].cause;
    assert!(matches!(cause(0), RelicError::WrongMain { main: Stat::Dot, .. }));
    assert!(matches!(cause(1), RelicError::Name(name) if name.suggestion == Some("Sun God")));
    assert_eq!(*cause(2), AmountError::OutOfRange(Relic::SUB).into());
    assert_eq!(*cause(3), AmountError::Empty("The relic's level").into());
    let warnings = sheet.warnings();
    assert!(warnings[0].starts_with("Line 3 is left out. DoT cannot"));
    assert_eq!(warnings[4..], ["These columns are not read: Notes."]);
}

#[test]
fn other_files_are_left_alone_and_long_or_empty_sheets_refused() {
    assert_eq!(read("Module,Rarity,Level\nAD,Epic,5"), Ok(None));
    let head = "Slot,Set,Main,Level\n";
    assert_error(
        read(format!("{head}{}", "Top,Biju,Damage,1\n".repeat(1001))),
        RelicSheetError::TooManyRows,
    );
    let allowed = Rules::default().main_stats(Slot::Top);
    let cause = RelicError::WrongMain { slot: Slot::Top, main: Stat::Range, allowed };
    assert_error(read(format!("{head}Top,Biju,Range,1")), bad_second_line(cause));
}

fn relics(text: &str) -> Vec<String> {
    let rules = rules("spa-roll:0.5,crit-rate-roll:0.75,dot-roll:2", &[]);
    let sheet = RelicSheet::read(text.as_bytes(), &rules).unwrap().unwrap();
    sheet.relics.iter().map(Relic::to_string).collect()
}

#[test]
fn cells_may_be_written_as_the_game_shows_them() {
    assert_eq!(
        relics(
            "Type,Relic set,Main stat,Level,Stars,Sub 1,Value 1\n\
            Top,SunGod,Damage +70%,Lv. 15,★★,Cooldown Reduction,-1%\n\
            Top,Biju,DoT,9/15,3★\n\
            Top,Biju,DoT,Lv.4,-\n\
            Top,Biju,DoT,Level 2,2 stars"
        ),
        [
            "top:sun-god:damage:15:2:spa:1",
            "top:biju:dot:9:3",
            "top:biju:dot:4:1",
            "top:biju:dot:2:2"
        ]
    );
}

#[test]
fn a_value_goes_with_the_sub_stat_of_its_number_or_to_its_left() {
    for (headings, cells) in [
        ("Value 2,Sub 1,Sub 2,Value 1", "4,SPA,Range,1"),
        ("Value,Sub,Value,Sub,Value", "99,SPA,1,Range,4"),
    ] {
        let text = format!("Slot,Set,Level,Main,{headings}\nTop,Biju,1,DoT,{cells}");
        assert_eq!(relics(&text), ["top:biju:dot:1:1:spa:1:range:4"]);
    }
}

#[test]
fn a_missing_heading_or_a_sub_stat_under_one_roll_is_named() {
    assert_error(
        read("Slot,Family,Main,Level\nTop,Biju,DoT,1"),
        RelicSheetError::MissingHeading("Set"),
    );
    assert_eq!(read("Type,Main,Level\nCannon,Damage,1"), Ok(None));
    assert_error(
        read("Slot,Set,Main,Level,Range\nTop,Biju,DoT,1,1"),
        bad_second_line(RelicError::SubStatTooLow { stat: Stat::Range, percent: 1.0, roll: 2.0 }),
    );
}

#[test]
fn a_sub_stat_keeps_its_leading_decimal_mark_and_may_be_marked_as_absent() {
    assert_eq!(
        relics(
            "Slot;Set;Main;Level;Sub;Sub;Sub;Do T %;Range\nTop;Biju;DoT;1;.5% spa;Crit +,75;Dmg.4;2;N/A"
        ),
        ["top:biju:dot:1:1:damage:4:spa:0.5:crit-rate:0.75:dot:2"]
    );
}

#[test]
fn a_second_table_is_read_by_its_own_headings() {
    assert_eq!(
        relics(
            "Slot,Set,Main,Level,SPA\nTop,Biju,DoT,1,3\n\nSlot,Set,Main,Range,Level\nTop,Biju,DoT,2,4"
        ),
        ["top:biju:dot:1:1:spa:3", "top:biju:dot:4:1:range:2"]
    );
}

#[test]
fn unread_columns_include_repeats_and_only_the_first_few_are_named() {
    let text = format!("Slot,Set,Main,Level,Slot{}\nTop,Biju,DoT,1,Bottom", ",x".repeat(200));
    assert_eq!(
        read(text).unwrap().unwrap().warnings(),
        ["These columns are not read: Slot, x, x, x, x, x, x, x, x, x, and more."]
    );
}

#[test]
fn what_is_missing_is_named() {
    assert_error(read("Slot,Set,Main,Level\n"), RelicSheetError::OnlyHeadings);
    for (row, cause) in [
        (",Biju,DoT,1", RelicError::MissingSlot),
        ("Top,,DoT,1", RelicError::MissingSet),
        ("Top,Biju,,1", RelicError::MissingMain),
        ("Total,,,9", Slot::read("Total").unwrap_err().into()),
    ] {
        assert_error(read(format!("Slot,Set,Main,Level\n{row}")), bad_second_line(cause));
    }
}
