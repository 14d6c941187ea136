use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use towerwright_engine::{
    Named,
    tpt2::{
        Element, Module,
        ModuleType::{Defensive, Offensive, Ultimate, Utility},
        Unlock,
        blueprint::{
            Blueprint, CompletionError,
            Contract::{self, *},
            Requirements, complete,
        },
    },
};

use crate::contracts::{any_modules, holding, meets, plain};

fn requirements(contracts: &[Contract], capacity: usize) -> Requirements<'_> {
    Requirements { contracts, capacity, allowed: Module::all(), ..Requirements::default() }
}

fn chosen<T: Copy>(from: &[T], bits: usize) -> Vec<T> {
    from.iter()
        .enumerate()
        .filter(|(index, _)| bits >> index & 1 == 1)
        .map(|(_, item)| *item)
        .collect()
}

/// The last attack lost, unknown ids removed, changes, and additions not owned; `None` if the wish is not met.
fn score(
    start: &[Module],
    unknown: [usize; 2],
    end: &[Module],
    wanted: &Requirements,
) -> Option<[usize; 4]> {
    let [removed, left] = unknown;
    let is_sound = end.len() + left <= wanted.capacity
        && wanted.keep.iter().all(|module| end.contains(module) || !start.contains(module))
        && wanted.contracts.iter().all(|contract| meets(*contract, end));
    let added = || end.iter().filter(|module| !start.contains(module));
    is_sound.then(|| {
        let changes =
            removed + added().count() + start.iter().filter(|module| !end.contains(module)).count();
        let is_armed = |modules: &[Module]| modules.iter().any(|module| module.is_attack());
        [
            usize::from(is_armed(start) && !is_armed(end)),
            removed,
            changes,
            added().filter(|module| !wanted.owned.contains(module)).count(),
        ]
    })
}

/// Modules with many traits are favoured, or a small pool would seldom meet a contract.
fn pool(rng: &mut Xoshiro256PlusPlus) -> Vec<Module> {
    let traits = |module: &Module| {
        let tags = module
            .tags()
            .iter()
            .filter(|tag| ["aura", "area", "community"].contains(&tag.as_str()));
        let is_rare = [Utility, Ultimate].contains(&module.module_type());
        let is_universal = module.elements().contains(&Element::Universal);
        module.elements().len().min(4)
            + tags.count()
            + usize::from(is_rare) * 2
            + usize::from(is_universal) * 2
    };
    let (mut pool, power) = (Vec::new(), rng.random_range(0..4));
    while pool.len() < 11 {
        let module = *Module::all().choose(rng).unwrap();
        if rng.random_bool(((traits(&module) + 1) as f64 / 9.0).min(1.0).powi(power))
            && !pool.contains(&module)
        {
            pool.push(module);
        }
    }
    pool
}

#[test]
fn completion_agrees_with_trying_every_subset() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    let mut solved = 0;
    for _ in 0..500 {
        let pool = pool(&mut rng);
        let mut some =
            |rounds| (0..rounds).fold(2047, |bits, _| bits & rng.random_range(0..2048usize));
        let [start, owned, keep] = [1, 1, 3].map(|rounds| chosen(&pool, some(rounds)));
        // Mostly contracts that some subset meets, so that most wishes can be met.
        let (example, stray) = (chosen(&pool, !some(2)), chosen(Contract::all(), some(5)));
        let mut contracts = chosen(Contract::all(), !some(2));
        contracts.retain(|contract| meets(*contract, &example) || stray.contains(contract));
        let (capacity, unknown) = (rng.random_range(3..12), rng.random_range(0..3));
        let wanted = Requirements {
            contracts: &contracts,
            capacity,
            allowed: &pool,
            owned: &owned,
            keep: &keep,
        };
        let mut blueprint = holding(&start);
        blueprint.ids.extend((0..unknown).map(|number| format!("new.{number}")));

        let best = |wanted: &Requirements| {
            let scores = (0..2048).map(|bits| chosen(&pool, bits)).filter_map(|end| {
                let left = wanted.capacity.saturating_sub(end.len()).min(unknown);
                score(&start, [unknown - left, left], &end, wanted)
            });
            scores.min()
        };
        match complete(&blueprint, &wanted) {
            Ok(done) => {
                let left = done.blueprint.unknown_ids().len();
                let found =
                    score(&start, [unknown - left, left], &done.blueprint.modules(), &wanted);
                assert_eq!(found, best(&wanted), "{blueprint:?} {wanted:?}");
                assert_eq!(done.changes(), found.unwrap()[2]);
                solved += 1;
            }
            Err(CompletionError::NoRoom { needed, .. }) => {
                let fits = |capacity| best(&Requirements { capacity, ..wanted }).is_some();
                assert!(needed > capacity && fits(needed) && !fits(needed - 1), "{wanted:?}");
            }
            Err(cause) => {
                assert_eq!(best(&Requirements { capacity: 99, ..wanted }), None, "{cause}")
            }
        }
    }
    assert!(solved > 200, "{solved}");
}

#[test]
fn on_the_whole_catalogue_an_answer_meets_the_request_and_needs_no_more() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    for _ in 0..100 {
        let count = rng.random_range(0..=52);
        let start = any_modules(&mut rng, count);
        let contracts = chosen(Contract::all(), rng.random_range(0..2048));
        let wanted = requirements(&contracts, 51);
        match complete(&holding(&start), &wanted) {
            Ok(done) => {
                assert!(score(&start, [0, 0], &done.blueprint.modules(), &wanted).is_some());
                assert_eq!(complete(&done.blueprint, &wanted).unwrap().changes(), 0);
            }
            Err(cause) => assert!(matches!(cause, CompletionError::Conflict(_)), "{cause}"),
        }
    }
}

#[test]
fn ties_go_to_owned_modules_and_then_to_early_ones() {
    let start = holding(&[plain(Defensive, 1), plain(Utility, 1), plain(Ultimate, 1)].concat());
    let added = |owned: &[Module]| {
        complete(&start, &Requirements { owned, ..requirements(&[Colorful], 9) }).unwrap().added
    };
    assert_eq!(added(&[])[0].unlock(), Unlock::Start);
    let late = [Module::by_id("infinity.attack.speed").unwrap()];
    assert_eq!(added(&late), late);
}

#[test]
fn the_last_modules_make_room_and_unknown_ids_go_only_if_they_must() {
    let mut start = holding(&plain(Offensive, 3));
    start.add("new.id", 9);
    let removed = |capacity| complete(&start, &requirements(&[], capacity)).unwrap().removed;
    assert_eq!(removed(2), start.ids[1..3]);
    assert_eq!(removed(0), start.ids);
}

#[test]
fn an_impossible_request_names_its_cause() {
    let cause = |start: &[Module], wanted| complete(&holding(start), &wanted).unwrap_err();
    assert_eq!(
        cause(&[], requirements(&[GlassCannon, Pacifist, Colorful, Unequalizer, Activist], 51)),
        CompletionError::Conflict(vec![GlassCannon, Pacifist, Colorful, Unequalizer])
    );
    assert_eq!(
        cause(&[], requirements(&[Activist], 3)),
        CompletionError::NoRoom { needed: 4, capacity: 3 }
    );
    let shields = plain(Defensive, 3);
    let too_few = cause(
        &[],
        Requirements { allowed: &shields, ..requirements(&[GlassCannon, Activist], 51) },
    );
    assert_eq!(
        too_few,
        CompletionError::TooFewModules { contract: Activist, pool: shields.clone() }
    );
    // This message works out what the pool lacks.
    assert!(too_few.to_string().ends_with("Activist needs 4 more active modules."));
    assert_eq!(
        cause(
            &[],
            Requirements { allowed: &shields, ..requirements(&[GlassCannon, Unequalizer], 51) }
        ),
        CompletionError::NoMix(vec![Unequalizer])
    );
    let kept = Requirements { keep: &shields, ..requirements(&[GlassCannon, Activist], 51) };
    assert_eq!(
        complete(&holding(&shields), &kept),
        Err(CompletionError::Kept { contracts: vec![GlassCannon], modules: shields[..2].to_vec() })
    );
    assert_eq!(complete(&Blueprint::default(), &kept).unwrap().changes(), 4);
}

#[test]
fn a_pacifist_keeps_an_attack_unless_the_player_keeps_something_else() {
    let [speed, basic, fire] =
        ["attack.speed", "attack.basic", "attack.fire"].map(|id| Module::by_id(id).unwrap());
    let (blueprint, wanted) = (holding(&[speed, basic, fire]), requirements(&[Pacifist], 51));
    let done = complete(&blueprint, &wanted).unwrap();
    assert_eq!((done.blueprint.modules(), done.disarms), (vec![basic], false));
    let done = complete(&blueprint, &Requirements { keep: &[speed], ..wanted }).unwrap();
    assert_eq!((done.blueprint.modules(), done.disarms), (vec![speed], true));
}
