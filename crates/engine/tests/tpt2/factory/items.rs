use towerwright_engine::{
    amount::AmountError,
    tpt2::{Account, factory::ItemError},
};

use super::*;

#[test]
fn every_item_is_found_by_its_name_and_by_its_id() {
    assert_eq!(Item::all().len(), 388 + 13);
    for &expected in Item::all() {
        assert_eq!([item(expected.name()), item(expected.slug())], [expected; 2]);
        assert_eq!(Item::at(expected.id(), Some(expected.tier())), Ok(expected));
        assert_eq!(
            [Item::search(expected.name())[0], Item::search(expected.slug())[0]],
            [expected; 2]
        );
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
    let no_tier = |text: &str, kind, top| ItemError::NoSuchTier { text: text.into(), kind, top };
    let unknown = |text: &str, nearest| ItemError::Unknown { text: text.into(), nearest };
    assert_error(Item::at("chip", Some(6)), no_tier("T6 chip", "Chip", 5));
    assert_error(Item::at("lump@10", None), no_tier("lump@10", item("lump").kind(), 9));
    assert_error(Item::at("dust@0", None), no_tier("dust@0", "Dust", 10));
    assert_error(Item::at("hammer", Some(2)), no_tier("T2 hammer", "Hammer", 1));
    assert_error(
        Item::at("Nano Chip", Some(2)),
        ItemError::TierConflict { text: "T2 Nano Chip".into(), implied: 4 },
    );
    assert_error(Item::at("motr", None), unknown("motr", Some("Motor")));
    assert_error(Item::at("", None), unknown("", None));
    assert_error(ItemList::WANTED.read("chip:1.5"), AmountError::NotWhole("The count"));
    assert_out_of_range(
        ItemList::WANTED.read("chip:1M,chip"),
        Limits::whole("The count", 1.0, 1e6),
    );
    assert_error(ItemList::STOCK.read(&"chip,".repeat(501)), FactoryError::TooManyItems(500));
    assert_error(player().factory().plan(&[]), FactoryError::NothingWanted);
    assert_out_of_range(player().factory().plan(&[(item("chip"), f64::NAN)]), Factory::COUNT);
    assert_out_of_range(
        player().owns(Machine::Oven, 11).factory().plan(&want("ingot")),
        Limits::whole("A machine's tier", 0.0, 10.0),
    );
}

#[test]
fn lists_read_back_and_a_save_keeps_what_it_does_not_know() {
    let masses = vec![(item("chip@2"), 1.016), (item("rubber"), 1.0), (item("ore@3"), 2.5e40)];
    assert_eq!(ItemList::MASS.read(&ItemList::write(&masses)), Ok(masses));
    assert_eq!(ItemList::write(&want("Basic Chip:2, chip:1.5K")), "chip@1:1502");
    let mut account = Account::default();
    account.factory = serde_json::from_str(r#"{"stock:later@1":2,"stock:rubber":3}"#).unwrap();
    account.factory.set_list(ItemList::STOCK, &want("dust@2:4"));
    let saved = serde_json::to_string(&account.factory).unwrap();
    assert_eq!(saved, r#"{"stock:dust@2":4.0,"stock:later@1":2.0}"#);
    account.factory.set(Reading::TREES, Some(-1.0));
    assert_out_of_range(account.check(), Limits::decimal("A factory entry", 0.0, 1e100));
}
