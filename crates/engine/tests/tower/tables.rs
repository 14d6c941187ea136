use std::{collections::BTreeSet, fs, path::Path};

use towerwright_engine::{
    Named,
    tower::{Module, ModuleType, Rarity, Search, rulebook},
};

use crate::{live, module};

#[test]
fn every_table_names_its_source() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/tower");
    let mut tables = BTreeSet::new();
    for prefix in ["", "classic/"] {
        for entry in fs::read_dir(folder.join(prefix)).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            tables.extend(name.strip_suffix(".csv").map(|name| format!("{prefix}{name}")));
        }
    }
    tables.retain(|name| !["sources", "overridable"].contains(&name.as_str()));
    let sources = fs::read_to_string(folder.join("sources.csv")).unwrap();
    let listed = sources.lines().skip(1).map(|line| line.split(',').next().unwrap().to_owned());
    assert_eq!(listed.collect::<BTreeSet<_>>(), tables);
    assert_eq!(rulebook().tables().len(), tables.len() - 1, "all but the sample are shown");
}

#[test]
fn the_catalogue_is_whole() {
    let drawn_as = |rarity| live().modules().iter().filter(|m| m.drawn_as() == rarity).count();
    assert_eq!([Rarity::Common, Rarity::Rare].map(drawn_as), [8, 16]);
    let rows = include_str!("../../data/tower/modules.csv");
    assert_eq!(drawn_as(Rarity::Epic), rows.matches(",epic,").count());
    assert!(live().epics().all(|epic| live().unique_effect(epic).is_some()));
    let available = |module_type: ModuleType| {
        let effects =
            || live().sub_effects().iter().filter(move |effect| effect.module_type == module_type);
        Rarity::PLAIN
            .map(|rarity| effects().filter(|effect| effect.value(rarity).is_some()).count())
    };
    assert_eq!(available(ModuleType::Cannon), [5, 10, 14, 17, 17, 17]);
    assert_eq!(available(ModuleType::Armor), [3, 6, 15, 16, 17, 17]);
    assert_eq!(available(ModuleType::Generator), [7, 7, 13, 13, 13, 13]);
    assert_eq!(available(ModuleType::Core), [8, 9, 15, 26, 26, 26]);
}

#[test]
fn the_games_effect_ids_decode() {
    let name =
        |id| live().sub_effect(id).map(|(effect, rarity)| format!("{rarity} {}", effect.name));
    assert_eq!(name(1).unwrap(), "Common Attack Speed");
    assert_eq!(name(326).unwrap(), "Ancestral Spotlight - Angle");
    assert_eq!(name(328).unwrap(), "Epic Max Recovery");
    assert_eq!((0..400).filter(|id| name(*id).is_some()).count(), 330);
    assert_eq!(name(327), None);
}

#[test]
fn recipes_add_up_to_the_published_totals() {
    let totals = |module: Module| -> Vec<_> {
        module.rarities().iter().map(|to| live().merge_totals(module.drawn_as(), *to)).collect()
    };
    assert_eq!(totals(module("bb")), [(1, 0), (3, 0), (3, 6), (6, 12), (6, 48), (12, 60)]);
    let to_ancestral = [(1, 0), (2, 0), (2, 36), (4, 36), (4, 108), (4, 180), (8, 180)];
    assert_eq!(totals(module("ad"))[..7], to_ancestral);
    assert_eq!(totals(module("ad"))[11], (18, 180));
}

#[test]
fn names_are_read_as_players_write_them() {
    assert_eq!(module("SR").name(), "Shrink Ray", "the epic wins a shared abbreviation");
    assert_eq!(module("Anti-Cube Portal").slug(), "anti-cube-portal");
    assert_eq!("Ancestral 5*".parse(), Ok(Rarity::Ancestral5));
    assert_eq!("EPIC+".parse(), Ok(Rarity::EpicPlus));
    let misspelt = "black-hole-digester".parse::<Module>().unwrap_err();
    assert_eq!(misspelt.suggestion, Some("Black Hole Digestor"));
    let unknown = "ancestral-6".parse::<Rarity>().unwrap_err();
    assert_eq!((unknown.what, &*unknown.text), ("rarity", "ancestral-6"));
    assert!(unknown.to_string().ends_with("ancestral-5."), "the choices are listed");
}

#[test]
fn search_knows_abbreviations() {
    let modules =
        |query| -> Vec<_> { Search::new(query).modules(live()).iter().map(|m| m.name()).collect() };
    assert_eq!(modules("mvn"), ["Multiverse Nexus"]);
    assert_eq!(modules("sr")[..2], ["Shrink Ray", "Solar Reflector"]);
    assert_eq!(modules("a-cp"), ["Anti-Cube Portal"]);
    assert_eq!(modules("").len(), Module::all().len());
    let effects = |query| -> Vec<_> {
        Search::new(query).sub_effects(live()).iter().map(|effect| effect.name.clone()).collect()
    };
    assert_eq!(effects("gt cd"), ["Golden Tower - Cooldown"]);
    assert_eq!(effects("cpk"), ["Coins / Kill Bonus"]);
    assert_eq!(effects("crit fac"), ["Critical Factor"]);
    assert!(effects("zzz").is_empty());
}
