use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use towerwright_engine::{
    Confidence, Named,
    tpt2::{
        Element, Module,
        ModuleType::{self, Defensive, Offensive, Ultimate, Utility},
        blueprint::{Blueprint, Contract},
    },
};

pub fn holding(modules: &[Module]) -> Blueprint {
    Blueprint::new("", modules)
}

pub fn any_modules(rng: &mut Xoshiro256PlusPlus, count: usize) -> Vec<Module> {
    let mut all = Module::all().to_vec();
    all.shuffle(rng);
    all[..count].to_vec()
}

/// The first of a type that have no element and are not active.
pub fn plain(of: ModuleType, count: usize) -> Vec<Module> {
    let fits = |module: &Module| {
        module.module_type() == of && module.elements().is_empty() && !module.is_active()
    };
    Module::all().iter().copied().filter(fits).take(count).collect()
}

/// The conditions, written out apart from the engine's table.
pub fn meets(contract: Contract, modules: &[Module]) -> bool {
    let count = |predicate: &dyn Fn(&&Module) -> bool| modules.iter().filter(predicate).count();
    let of = |wanted| count(&|module| module.module_type() == wanted);
    let element = |wanted: Element| count(&|module| module.elements().contains(&wanted));
    let tag = |wanted: &str| count(&|module| module.tags().iter().any(|tag| tag == wanted));
    match contract {
        Contract::GlassCannon => of(Defensive) <= 1,
        Contract::Pacifist => of(Offensive) <= 1,
        Contract::Colorful => of(Offensive) * of(Defensive) * of(Utility) * of(Ultimate) > 0,
        Contract::Unequalizer => {
            let [a, b, c] = [Offensive, Defensive, Utility].map(of);
            a != b && b != c && a != c
        }
        Contract::Utilitarian => of(Utility) > of(Ultimate) && of(Ultimate) >= 1,
        Contract::Activist => count(&|module| module.is_active()) >= 4,
        Contract::Elementalist => Element::all()[1..9].iter().all(|wanted| element(*wanted) > 0),
        Contract::Neutralist => (3..=15).contains(&element(Element::Neutral)),
        Contract::Trickster => {
            ["buff", "aura", "reactive", "chance"].iter().all(|wanted| tag(wanted) > 0)
        }
        Contract::Annihilist => {
            element(Element::Universal) >= 5 && tag("area") >= 3 && of(Ultimate) >= 5
        }
        Contract::Communicator => tag("community") >= 3,
    }
}

#[test]
fn the_table_agrees_with_the_conditions_written_out() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut times_met = [0; 11];
    for _ in 0..600 {
        let count = rng.random_range(0..16usize).pow(2);
        let modules = any_modules(&mut rng, count);
        for (contract, times) in Contract::all().iter().zip(&mut times_met) {
            let is_met = contract.is_met(&holding(&modules));
            assert_eq!(is_met, meets(*contract, &modules), "{contract} {modules:?}");
            *times += usize::from(is_met);
        }
    }
    assert!(times_met.iter().all(|times| (1..600).contains(times)), "{times_met:?}");
}

#[test]
fn what_is_lacking_is_said_in_words() {
    let mixed = holding(&[plain(Offensive, 4), plain(Defensive, 4), plain(Utility, 1)].concat());
    for (contract, words) in [
        (Contract::GlassCannon, "3 fewer defensive modules"),
        (Contract::Colorful, "an ultimate module"),
        (
            Contract::Unequalizer,
            "different numbers of offensive and defensive modules (now 4 of each)",
        ),
        (Contract::Utilitarian, "an ultimate module and 1 more utility module"),
        (Contract::Activist, "4 more active modules"),
    ] {
        assert_eq!(contract.lacks(&mixed).unwrap(), words);
    }
    let attacks = ["fire", "earth", "nature", "electricity", "light", "darkness"];
    let ids = attacks.map(|element| format!("attack.{element}")).to_vec();
    let lacks = Contract::Elementalist.lacks(&Blueprint { ids, ..mixed });
    assert_eq!(lacks.unwrap(), "a Water and an Air module");
}

#[test]
fn a_contract_has_a_slug_a_condition_and_a_confidence() {
    let contract: Contract = "glass-cannon".parse().unwrap();
    assert_eq!(contract.condition(), "At most 1 defensive module");
    assert_eq!(contract.confidence(), Confidence::Confirmed);
    assert_eq!(Contract::Activist.confidence(), Confidence::SingleSource);
}
