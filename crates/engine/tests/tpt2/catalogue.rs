use towerwright_engine::{
    Named,
    tpt2::{
        Element, Module, ModuleType, Owned, Phase, Region, Spoiler, Unlock, UnlockKind,
        catalogue::{Filter, Order},
        grid, rulebook,
    },
};

fn module(name: &str) -> Module {
    name.parse().unwrap()
}

fn found(order: Order, change: impl Fn(&mut Filter)) -> Vec<Module> {
    let mut filter = Filter::default();
    change(&mut filter);
    filter.find(order, &Owned::default(), Spoiler::all()).modules
}

fn searched(text: &str) -> Vec<&'static str> {
    found(Order::Unlock, |filter| filter.search = text.to_owned())
        .into_iter()
        .map(Named::name)
        .collect()
}

#[test]
fn there_are_399_modules_of_which_270_31_and_28_date_from_2022() {
    assert_eq!(Module::all().len(), 399);
    let table = rulebook().tables().iter().find(|table| table.title == "Modules").unwrap().cells();
    let of_2022: Vec<Module> =
        table.iter().filter(|row| row[2] == "yes").map(|row| module(&row[0])).collect();
    let count = |phase| of_2022.iter().filter(|module| module.phase() == phase).count();
    assert_eq!([Phase::Normal, Phase::Era, Phase::Infinity].map(count), [270, 31, 28]);
    assert!(of_2022.iter().all(|module| module.top_tier().is_some()));
}

#[test]
fn every_module_is_found_by_id_and_name_and_says_what_it_does_and_where_it_is() {
    for &entry in Module::all() {
        assert_eq!((Module::by_id(entry.slug()), module(entry.name())), (Some(entry), entry));
        for text in [entry.effect(), &entry.source()] {
            assert!(
                text.starts_with(|c: char| c.is_uppercase() || c.is_numeric())
                    && text.ends_with('.'),
                "{entry}: {text}"
            );
        }
    }
}

#[test]
fn a_module_has_what_the_wiki_lists() {
    let fire = module("attack.fire");
    assert_eq!(
        (fire.name(), fire.module_type(), fire.top_tier()),
        ("Fire Attack", ModuleType::Offensive, Some(250))
    );
    assert_eq!(
        (fire.is_active(), fire.elements(), fire.tags()),
        (false, &[Element::Fire][..], &["damage".to_owned()][..])
    );
    assert_eq!(fire.unlock(), Unlock::Drop { region: Region::FOREST, chance: 0.05 });
    assert_eq!(
        ["crit.fire", "crit.fireDmg"].map(|id| module(id).name()),
        ["Anti-Fire Crit", "Fire Crit"]
    );
    assert_eq!(module("taste.fire").source(), "Reach 100°C in the laboratory's Fire experiment.");
}

#[test]
fn a_search_finds_names_first_then_effects_ids_and_old_names() {
    assert_eq!(searched("fire att")[0], "Fire Attack");
    assert_eq!(searched("FIRE CRIT")[..2], ["Fire Crit", "Anti-Fire Crit"]);
    for (text, name) in [
        ("spell.snapOfDestiny", "Snap of Destiny"),
        ("emergency critical", "Emergency Crit"),
        ("wince", "W.I.N.C.E."),
        ("rak’s", "Rak's Curse"),
        ("mjolnir", "Mjölnir"),
        ("konami", "Daigoparry"),
    ] {
        assert_eq!(searched(text).first(), Some(&name), "{text}");
    }
    assert_eq!((searched("  ").len(), searched("zzz").len()), (399, 0));
}

#[test]
fn filters_combine_and_each_order_holds() {
    let drops = found(Order::Chance, |filter| {
        (filter.region, filter.unlock) = (Some(Region::FOREST), Some(UnlockKind::Drop))
    });
    assert_eq!(drops.len(), 10);
    assert!(drops.is_sorted_by(|a, b| a.unlock().chance() >= b.unlock().chance()));
    let actives = found(Order::TopTier, |filter| {
        (filter.is_active, filter.element) = (Some(true), Some(Element::Fire))
    });
    assert!(actives.contains(&module("Fire Bomb")) && !actives.contains(&module("Fire Attack")));
    assert!(actives.is_sorted_by(|a, b| a.top_tier() >= b.top_tier()));
    assert_eq!(found(Order::Unlock, |filter| filter.is_owned = Some(true)).len(), 4);
    assert!(found(Order::Type, |_| ()).is_sorted_by_key(|module| module.module_type()));
    assert_eq!(
        found(Order::Name, |filter| filter.tag = Some("community".into()))[0].name(),
        "Bluecat's Harmonizer"
    );
}

#[test]
fn spoilers_are_hidden_until_asked_for_or_owned() {
    let mut owned = Owned::default();
    let plain = Filter::default().find(Order::Name, &owned, &[]);
    assert!(
        plain.modules.iter().all(|module| module.phase() == Phase::Normal && !module.is_secret())
    );
    assert_eq!(plain.modules.len() + plain.hidden, 399);
    let [floof, bulwark] = ["spell.floof", "Bulwark"].map(module);
    let with_era = Filter::default().find(Order::Name, &owned, &[Spoiler::Era]).modules;
    assert!(with_era.contains(&bulwark) && !with_era.contains(&floof));
    owned.set(&[floof], true);
    assert!(Filter::default().find(Order::Name, &owned, &[]).modules.contains(&floof));
}

fn cells_to(name: &str, owned: &Owned) -> String {
    let cell =
        |wanted: Module| grid::cells().find(|(_, module)| *module == wanted).unwrap().0.to_string();
    grid::route(module(name), owned).unwrap().into_iter().map(cell).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_grid_route_runs_from_the_centre_by_way_of_what_is_owned() {
    let mut owned = Owned::default();
    assert_eq!(cells_to("Snap of Destiny", &owned), "E5 F5 F6 F7 F8 G8 G9 H9 I9");
    assert_eq!(cells_to("Super Tower 3", &owned), "E5 D5 C5 B5 B4 B3 B2 B1 A1");
    owned.set(
        &["Infinity Shield", "Storm Synergy", "Infinity Energy", "Deep Slumber"].map(module),
        true,
    );
    assert_eq!(cells_to("Omega Synergy", &owned), "E5 D5 C5 C6 B6 A6");
    owned.set(&["Infinity Regeneration", "Death Aura", "Sun Synergy"].map(module), true);
    assert_eq!(cells_to("Infinity Impetus", &owned), "E5 D5 D6 D7 E7 F7");
    assert!(grid::cells().all(|(_, module)| grid::route(module, &owned).is_some()));
    assert_eq!(grid::route(module("attack.fire"), &owned), None);
}

#[test]
fn the_deaths_for_raks_curse_follow_from_its_chance() {
    let chance: f64 = 0.1;
    let most = (1..100).find(|deaths| (1.0 - chance).powi(*deaths) <= 0.1).unwrap();
    let odds = format!(
        "10% chance of giving it: {} deaths on average, and 9 in 10 have it within {most}.",
        1.0 / chance
    );
    assert!(module("spell.raksCurse").source().ends_with(&odds));
}
