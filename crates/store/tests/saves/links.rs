use towerwright_store::{
    Address, DecodeError, decode,
    link::{ACCOUNT, LONGEST_ADDRESS, LinkError, address_in, pack, record, unpack},
};

use super::*;

#[test]
fn the_frozen_link_opens_and_an_account_comes_back_as_it_was_packed() {
    let address = Address::parse(&address_in(&fixture("link-v1.txt")).unwrap());
    let shared: Account = unpack(address.get(ACCOUNT).unwrap()).unwrap();
    assert_eq!((shared.modules().len(), shared.unknown_modules().len()), (24, 1));
    let account: Account = decode(&fixture("tower-v2.json")).unwrap();
    assert!(unpack(&pack(&record(&account))) == Ok(account));
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    let error = |packed: &str| unpack::<Account>(packed).unwrap_err();
    assert_eq!(error(&pack(&fixture("tower-v2.json"))[..200]), LinkError::CutOff);
    assert_eq!(error(&pack(r#"{"version":99}"#)), LinkError::Newer);
    assert_eq!(error(&pack("{")), LinkError::Damaged(DecodeError::CutOff));
    assert_eq!(error(&pack(&" ".repeat(4_000_001))), LinkError::TooLarge);
    assert_eq!(address_in("no link here"), Err(LinkError::NoLink));
    assert_eq!(address_in(&format!("#/{}", "a".repeat(LONGEST_ADDRESS))), Err(LinkError::TooLong));
}

#[test]
fn the_frozen_compact_link_opens() {
    let address = Address::parse(&address_in(&fixture("link-v2.txt")).unwrap());
    let shared: Account = unpack(address.get(ACCOUNT).unwrap()).unwrap();
    let account: Account = decode(&fixture("tower-v2.json")).unwrap();
    assert!(shared == account);
}

#[test]
fn columns_cannot_multiply_a_link_past_the_limit() {
    let row = format!(r#"{{"{}":0}}"#, "k".repeat(5_000));
    let rows = format!("[{}]", vec![row; 1_000].join(","));
    assert_eq!(unpack::<Account>(&pack(&rows)).unwrap_err(), LinkError::TooLarge);
}
