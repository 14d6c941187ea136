use towerwright_engine::tpt2::{
    Element,
    blueprint::{Blueprint, BlueprintError, capacity, compare},
    town::{Building, Skill, Town},
};

/// From a line such as `Name;attack.basic`.
pub fn blueprint(line: &str) -> Blueprint {
    let mut fields = line.split(';').map(String::from);
    Blueprint { name: fields.next().unwrap(), ids: fields.collect() }
}

#[test]
fn editing_keeps_the_order_and_adds_an_id_once() {
    let mut edited = blueprint(";a;b");
    assert!(edited.add("c", 1) && edited.add("d", 99) && !edited.add("a", 3));
    assert_eq!(edited.ids, ["a", "c", "b", "d"]);
    assert!(edited.move_to(0, 2) && edited.move_to(1, 99) && !edited.move_to(4, 0));
    assert_eq!(edited.ids, ["c", "a", "d", "b"]);
    assert!(edited.remove("a") && !edited.remove("a"));
    assert_eq!(edited.ids, ["c", "d", "b"]);
}

#[test]
fn a_repeated_id_stays_listed_but_counts_once() {
    let mut repeating = blueprint(";attack.fire;new.id;attack.fire;Attack.Fire");
    assert_eq!((repeating.ids.len(), repeating.slots_used(), repeating.modules().len()), (4, 3, 1));
    assert_eq!(repeating.repeated_ids(), ["attack.fire"]);
    assert_eq!(repeating.unknown_ids(), ["new.id", "Attack.Fire"]);
    let covered: Vec<_> =
        repeating.elements().into_iter().filter(|(_, count)| *count > 0).collect();
    assert_eq!(covered, [(Element::Fire, 1)]);
    repeating.remove("attack.fire");
    assert_eq!(repeating.ids, ["new.id", "Attack.Fire"]);
}

#[test]
fn a_title_loses_the_tags_that_the_game_knows_and_no_others() {
    for (name, title) in [
        ("<size=48><b><i>Era", "Era"),
        ("<#f80>Hot</COLOR><br>one", "Hot one"),
        ("I <3 waves <100> <script>", "I <3 waves <100> <script>"),
        ("<size=48><b> ", "Unnamed"),
    ] {
        assert_eq!(blueprint(name).plain_name(), title);
    }
}

#[test]
fn what_cannot_be_written_is_refused() {
    let check = |name: &str, ids: Vec<String>| Blueprint { name: name.into(), ids }.check();
    assert_eq!(check(&"塔".repeat(1000), vec!["a".into(); 500]), Ok(()));
    assert_eq!(check(&"塔".repeat(1001), vec![]), Err(BlueprintError::LongName));
    assert_eq!(check("a;b", vec![]), Err(BlueprintError::Semicolon));
    assert_eq!(check("a\nb", vec![]), Err(BlueprintError::ControlCharacter));
    assert_eq!(check("", vec!["a".into(); 501]), Err(BlueprintError::TooManyIds(501)));
    for id in ["", "a;b", "a\n"] {
        assert_eq!(check("", vec![id.into()]), Err(BlueprintError::BadId(id.into())));
    }
}

#[test]
fn a_saved_blueprint_has_a_name_and_ids_and_nothing_else() {
    let saved = r#"{"name":"A","ids":["b"]}"#;
    assert_eq!(serde_json::to_string(&blueprint("A;b")).unwrap(), saved);
    assert!(serde_json::from_str::<Blueprint>(&saved.replace('{', r#"{"tier":1,"#)).is_err());
}

#[test]
fn a_comparison_splits_the_ids_and_notices_their_order() {
    let both = compare(&blueprint(";a;b;c;a"), &blueprint(";b;d;c"));
    assert_eq!(
        [both.only_first, both.only_second, both.shared].map(|ids| ids.concat()),
        ["a", "d", "bc"]
    );
    assert!(!both.order_differs);
    assert!(compare(&blueprint(";a;b;c"), &blueprint(";c;b")).order_differs);
}

#[test]
fn the_top_workshop_with_engineering_holds_51() {
    let holds = |tier: Option<u8>, engineering: bool| {
        let mut town = Town::default();
        town.set_tier(Building::Workshop, tier);
        town.set_skill(Skill::Engineering, engineering);
        capacity(&town)
    };
    assert_eq!([holds(Some(1), false), holds(Some(12), false), holds(Some(12), true)], [6, 39, 51]);
    assert_eq!(holds(None, false), 51, "nothing is too large for a tier that is not entered");
}
