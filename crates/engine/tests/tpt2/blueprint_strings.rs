use base64::{Engine, engine::general_purpose::STANDARD};
use rand::{RngExt, SeedableRng};
use towerwright_engine::{
    Named,
    tpt2::blueprint::{Blueprint, BlueprintError, PasteError, looks_like, read, write},
};

use crate::{blueprint::blueprint, contracts::any_modules};

const LINES: [&str; 2] = [
    "<size=48><b>Überturm 塔;attack.basic;attack.speed;spell.snapOfDestiny;attack.fire;crit.fireDmg;\
        air.hurricane;amplifier.neutral",
    "Next patch;future.module;attack.basic",
];
/// Packed by Python's zlib: both lines, a script, `windows` and `style`.
const FROM_ZLIB: &str = "VU5BbgIxDPzKymcUCakH1AAnzu0DKg7erBesJtnIcUTpan/RYy99S9/CP8iCOHAZje2Z8YzQ+kJJOGqG1+YD1pm/afOy2q7b7f9vS6JFQnP5+7Goiu7TtJjZPYaciDpb0XuTI6b3fkdZOZ4fgp6FrBPWG9uFg0UWcywi7DCSxZA890xiIhUV9LBo4I2+tEmo7mj7Uv+TCUNXPD1VgH1V5hqd7s1HiBioMuDO0xyDTnmIt+N+mtUnjt1wui9ms579bBgBKy6n6Qo=";
const TWO_SCRIPTS: &str = "q1YqTi7KLCgpVrJSiK5WykvMTQWylBKVanUUENwkpdrYWgA=";
const OLD_SCRIPT: &str = "BGlkbGUBAAAABndha2V1cAAAAAAAAAAA";

fn legacy(line: &str) -> String {
    STANDARD.encode(line)
}

fn packed(json: &str) -> String {
    STANDARD.encode(miniz_oxide::deflate::compress_to_vec(json.as_bytes(), 1))
}

fn wrapped(string: &str, width: usize, gap: &str) -> String {
    let lines = string.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
    lines.collect::<Vec<_>>().join(gap)
}

#[test]
fn both_formats_are_read_and_what_was_left_out_is_counted() {
    let current = read(FROM_ZLIB).unwrap();
    assert_eq!(current.blueprints, LINES.map(blueprint));
    assert_eq!((current.is_legacy, current.scripts), (false, 1));
    let old = read(legacy(LINES[0])).unwrap();
    assert_eq!(old.blueprints, [blueprint(LINES[0])]);
    assert!(old.is_legacy && !old.seems_cut_off);
}

#[test]
fn the_written_string_is_what_the_game_writes() {
    let all = ["<b>\"A\";x.y;attack.basic;x.y", "", "No modules"].map(blueprint);
    let json = miniz_oxide::inflate::decompress_to_vec(&STANDARD.decode(write(&all)).unwrap());
    assert_eq!(
        json.unwrap(),
        br#"{"blueprints":["<b>\"A\";x.y;attack.basic;x.y","","No modules"]}"#
    );
    assert_eq!(read(write(&all)).unwrap().blueprints, all);
    let unchecked = Blueprint { name: "a;b".into(), ids: vec![] };
    assert_eq!(read(write(&[unchecked])).unwrap().blueprints, [blueprint("a,b")]);
}

#[test]
fn a_string_survives_chats_editors_and_addresses() {
    for string in [FROM_ZLIB.to_owned(), legacy(LINES[0]), legacy(&format!("ab>{}", LINES[0]))] {
        let expected = read(&string);
        for text in [
            format!("\u{FEFF}{}\r\n", wrapped(&string, 76, "\r\n")),
            format!("> {}", wrapped(&string, 40, "\n> ")),
            format!("`{string}`"),
            format!("```{string}```"),
            format!("```\n{string}\n```"),
            format!("Try this: ```txt\r\n{}\n``` (it's good)", wrapped(&string, 60, "\n")),
            format!("{string}\n```"),
            format!("||“{string}”||"),
            wrapped(&string, 50, " "),
            wrapped(&string, 50, "\u{A0}"),
            wrapped(&string, 50, "\u{200B}"),
            string.replace('=', ""),
            string.replace('+', " "),
            string.replace('+', "%2B").replace('=', "%3d"),
        ] {
            assert!(expected.is_ok() && read(&text) == expected && looks_like(&text), "{text}");
        }
        (1..string.len())
            .for_each(|width| assert_eq!(read(wrapped(&string, width, "\n")), expected));
        let utf16: Vec<u8> = string.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(utf16), expected);
    }
}

#[test]
fn strings_pasted_one_after_another_are_told_apart() {
    let mut rng = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..500 {
        let (mut text, mut expected) = (String::new(), Vec::new());
        for number in 0..3 {
            let count = rng.random_range(1..20);
            let ids = any_modules(&mut rng, count).into_iter();
            let line =
                ids.fold(format!("Build {number}"), |line, module| line + ";" + module.slug());
            let string = if rng.random() { legacy(&line) } else { write(&[blueprint(&line)]) };
            let string = if rng.random() { string.replace('=', "") } else { string };
            text += &(wrapped(&string, rng.random_range(20..400), "\n") + "\n");
            expected.push(blueprint(&line));
        }
        assert_eq!(read(&text).map(|pasted| pasted.blueprints), Ok(expected), "{text}");
    }
}

#[test]
fn a_string_that_is_cut_off_says_so() {
    let digits = FROM_ZLIB.trim_end_matches('=');
    for length in 22..digits.len() {
        assert_eq!(read(&digits[..length]), Err(PasteError::CutOff), "{length}");
        assert!(looks_like(&digits[..length]));
    }
    assert!(read(legacy("Old;attack.basic;attack.spe")).unwrap().seems_cut_off);
    assert!(!read(legacy("Old;attack.basic;future.module")).unwrap().seems_cut_off);
}

#[test]
fn each_refusal_names_its_cause() {
    let many = format!("{{\"blueprints\":[{}\"\"]}}", "\"\",".repeat(200));
    for (text, error) in [
        (" \n``` ```".into(), PasteError::Empty),
        ("Name;attack.basic".into(), PasteError::NotBase64(';')),
        ("hello world".into(), PasteError::Unrecognised),
        (legacy("Dear all; hello."), PasteError::Unrecognised),
        (OLD_SCRIPT.into(), PasteError::OldScript),
        (TWO_SCRIPTS.into(), PasteError::OnlyScripts(2)),
        (packed("{}"), PasteError::NoBlueprint),
        (packed(r#"{"blueprints":[7]}"#), PasteError::Damaged),
        (packed(&many), PasteError::TooMany),
        ((legacy("ab;attack.basic") + "\n").repeat(40_000), PasteError::TooMany),
        (legacy(&";a.b".repeat(501)), BlueprintError::TooManyIds(501).into()),
        ("A".repeat((1 << 20) + 1), PasteError::TooLong),
        (packed(&" ".repeat(5 << 20)), PasteError::UnpacksTooLarge),
    ] {
        assert_eq!(read(&text), Err(error));
    }
    assert_eq!(
        PasteError::OnlyScripts(1).to_string(),
        "This export holds 1 AI script and no blueprint."
    );
}

#[test]
fn other_imports_do_not_look_like_a_string() {
    for text in [
        "",
        &format!("{{\"code\":\"{FROM_ZLIB}\"}}"),
        &format!("```json\n[\"{FROM_ZLIB}\"]\n```"),
        "module,rarity,count\nAstral Deliverance,Epic,2",
        "Battle Report\nGame Time\t2d 1h\nTier\t11\nCoins earned\t1.5T",
        "Pulls\n================================",
    ] {
        assert!(!looks_like(text), "{text}");
    }
    assert!(looks_like(OLD_SCRIPT) && looks_like(TWO_SCRIPTS));
}
