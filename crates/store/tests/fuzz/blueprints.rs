use base64::{Engine, engine::general_purpose::STANDARD};
use miniz_oxide::deflate::compress_to_vec;
use towerwright_engine::{
    Named,
    tpt2::{
        Account, Module,
        blueprint::{Contract, looks_like, read, write},
    },
};

use crate::{harness::*, saves};

const LINE: &str =
    "<size=48><b>Überturm 塔;attack.basic;future.module;spell.snapOfDestiny;attack.speed";
const EXPORT: &str = r#"{"blueprints": ["<#f80>Fire<br>farm;attack.fire;crit.fireDmg", "Wall;attack.basic"],
    "scripts": [{"name": "a"}], "style": null}"#;

fn packed(json: &[u8]) -> String {
    STANDARD.encode(compress_to_vec(json, 1))
}

fn check(input: &Input, string: &[u8]) -> Outcome {
    looks_like(string);
    let blueprints = read(string)?.blueprints;
    assert_eq!(read(write(&blueprints)).map(|again| again.blueprints).as_ref(), Ok(&blueprints));
    let mut account = Account::default();
    for blueprint in blueprints.iter().take(3) {
        blueprint.check().unwrap();
        assert!(!blueprint.plain_name().is_empty());
        assert!(blueprint.modules().len() <= blueprint.slots_used());
        for contract in Contract::all() {
            assert_eq!(contract.is_met(blueprint), contract.lacks(blueprint).is_none());
        }
        input.answer(account.add_blueprint(blueprint));
    }
    saves::assert_saves(&account);
    Ok(())
}

#[test]
fn pasted() {
    let (old, new) = (STANDARD.encode(LINE), packed(EXPORT.as_bytes()));
    let both = format!("{}\n{new}", old.replace('=', ""));
    let quoted = format!("```\n{}\n{}\n```", &new[..40], &new[40..]);
    let page = format!("By `someone`: {old}, or <a href=\"?code={new}\">this</a>.");
    fuzz(150, &[&old, &new, &both, &quoted, &page], &[], |input| check(input, &input.bytes));
}

/// Damage under the packing, where it leaves the stream sound.
#[test]
fn current() {
    fuzz(40, &[EXPORT], &[slugs::<Module>()], |input| {
        check(input, packed(&input.bytes).as_bytes())
    });
}

#[test]
fn legacy() {
    fuzz(40, &[LINE], &[slugs::<Module>()], |input| {
        check(input, STANDARD.encode(&input.bytes).as_bytes())
    });
}
