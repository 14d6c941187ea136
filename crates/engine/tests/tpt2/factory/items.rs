use towerwright_engine::tpt2::Account;

use super::*;

#[test]
fn every_item_is_found_by_its_name_and_by_its_id() {
    assert_eq!(Item::all().len(), 388 + 13);
    for &own in Item::all() {
        assert_eq!([item(own.name()), item(own.slug())], [own; 2]);
        assert_eq!(Item::at(own.id(), Some(own.tier())), Ok(own));
        assert_eq!([Item::search(own.name())[0], Item::search(own.slug())[0]], [own; 2]);
    }
    for (text, slug) in [
        ("hi-tech chip", "chip@3"),
        ("Tier 4 bolts", "screw@4"),
        ("nut t10", "ring@10"),
        ("PRODUCER.CONSTRUCTIONFIRM@2", "producer.constructionFirm@2"),
        ("rubber@1", "rubber"),
        ("chip", "chip@1"),
    ] {
        assert_eq!(item(text).slug(), slug);
    }
    assert_eq!(Item::search("ins cab 3"), [item("cable.insulated@3")]);
    assert_eq!(Item::search("zzz"), []);
}

#[test]
fn a_wrong_name_tier_or_list_is_refused() {
    assert_refused(Item::at("chip", Some(6)), "Chip has tiers 1 to 5");
    assert_refused(Item::read("lump@10"), "tiers 1 to 9");
    assert_refused(Item::read("dust@0"), "tiers 1 to 10");
    assert_refused(Item::at("hammer", Some(2)), "only one tier");
    assert_refused(Item::at("Nano Chip", Some(2)), "means tier 4");
    assert_refused(Item::read("motr"), "Did you mean Motor?");
    assert_refused(Item::read(""), "no item");
    assert_refused(List::WANTED.read("chip:1.5"), "whole number");
    assert_refused(List::WANTED.read("chip:1M,chip"), "from 1 to 1,000,000");
    assert_refused(List::STOCK.read(&"chip,".repeat(501)), "at most 500");
    assert_refused(player().factory().plan(&[]), "Nothing is wanted");
    assert_refused(player().factory().plan(&[(item("chip"), f64::NAN)]), "The count");
    assert_refused(player().owns(Machine::Oven, 11).factory().plan(&want("ingot")), "0 to 10");
}

#[test]
fn lists_read_back_and_a_save_keeps_what_it_does_not_know() {
    let masses = vec![(item("chip@2"), 1.016), (item("rubber"), 1.0), (item("ore@3"), 2.5e40)];
    assert_eq!(List::MASS.read(&List::write(&masses)), Ok(masses));
    assert_eq!(List::write(&want("Basic Chip:2, chip:1.5K")), "chip@1:1502");
    let mut account = Account::default();
    account.factory = serde_json::from_str(r#"{"stock:later@1":2,"stock:rubber":3}"#).unwrap();
    account.factory.set_list(List::STOCK, &want("dust@2:4"));
    let saved = serde_json::to_string(&account.factory).unwrap();
    assert_eq!(saved, r#"{"stock:dust@2":4.0,"stock:later@1":2.0}"#);
    account.factory.set(Reading::TREES, Some(-1.0));
    assert_refused(account.check(), "factory entry");
}
