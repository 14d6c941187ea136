use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use towerwright_engine::tpt2::factory::Plan;

use super::*;

type Held = BTreeMap<Item, u64>;

/// `2*dust@1 1*rubber@1`.
fn terms(text: &str) -> BTreeMap<Item, f64> {
    let terms = text.split(' ').map(|term| term.split_once('*').unwrap());
    terms.map(|(count, name)| (item(name), count.parse().unwrap())).collect()
}

/// The yield and inputs of each recipe, read apart from the engine.
fn recipes() -> BTreeMap<Item, (u64, BTreeMap<Item, f64>)> {
    let lines = include_str!("../../../data/tpt2/factory/recipes.csv").lines().skip(1);
    let recipe = |cells: Vec<&str>| {
        (item(&format!("{}@{}", cells[0], cells[1])), (cells[3].parse().unwrap(), terms(cells[4])))
    };
    lines.map(|line| recipe(line.split(',').collect())).collect()
}

fn plan(player: &Player, wanted: &str) -> Plan {
    player.factory().plan(&want(wanted)).unwrap()
}

fn written(counts: &[(Item, u64)]) -> String {
    ItemList::write(&counts.iter().map(|(item, count)| (*item, *count as f64)).collect::<Counts>())
}

#[test]
fn raw_needs_match_the_outside_checks() {
    for line in include_str!("checks.csv").lines().skip(1) {
        let cells: Vec<&str> = line.split(',').collect();
        let stocked = player().lists(ItemList::STOCK, "dust@1:3,plate@1:2");
        let (plan, expected) =
            (plan(&stocked, &format!("{}@{}", cells[0], cells[1])), terms(cells[2]));
        assert_eq!(plan.raw.into_iter().collect::<BTreeMap<_, _>>(), expected, "{line}");
        for staple in Item::staples() {
            let need = expected.get(&staple).copied().unwrap_or(0.0);
            assert_eq!(figure(&plan.report, &staple.slug().replace('@', "-")), Some(need));
        }
    }
}

#[test]
fn the_ingredient_tree_of_every_recipe_ends_in_its_raw_needs() {
    fn walk(factory: Factory, item: Item, amount: f64, leaves: &mut BTreeMap<Item, f64>) {
        let inputs = factory.ingredients(item, amount);
        if inputs.is_empty() {
            *leaves.entry(item).or_default() += amount;
        }
        inputs.into_iter().for_each(|(input, amount)| walk(factory, input, amount, leaves));
    }
    let (player, recipes) = (player(), recipes());
    assert_eq!(recipes.len(), 388);
    for product in recipes.into_keys() {
        let mut leaves = BTreeMap::new();
        walk(player.factory(), product, 3.0, &mut leaves);
        let plan = player.factory().plan(&[(product, 3.0)]).unwrap();
        assert_eq!(plan.raw, leaves.into_iter().collect::<Counts>());
    }
}

#[test]
fn every_crafting_list_can_be_carried_out_from_the_stock() {
    let (recipes, all) = (recipes(), Item::all());
    let mut rng = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(9);
    for round in 0..all.len() {
        let mut some = |count: usize, most: u64| -> Held {
            let most = most.pow(rng.random_range(1..4));
            (0..count)
                .map(|_| (all[rng.random_range(0..all.len())], rng.random_range(1..=most)))
                .collect()
        };
        let (mut wanted, stock, reserve) =
            (some(round % 4, 9), some(round % 7 * 60, 12), some(80, 4));
        wanted.insert(all[round % all.len()], 1 + round as u64 % 5);
        let (is_chemical, dust_reserve) = (round % 2 == 1, round as u64 % 3);
        let counts =
            |held: &Held| held.iter().map(|(item, n)| (*item, *n as f64)).collect::<Counts>();
        let mut player = player().reads(Reading::DUST_RESERVE, dust_reserve as f64);
        player.entries.set_list(ItemList::STOCK, &counts(&stock));
        player.entries.set_list(ItemList::RESERVE, &counts(&reserve));
        player.town.set_skill(Skill::ChemicalLumps, is_chemical);
        let plan = player.factory().plan(&counts(&wanted)).unwrap();

        let of = |held: &Held, item: Item| held.get(&item).copied().unwrap_or(0);
        let kept = |item: Item| {
            let of_dust = if item.id() == "dust" { dust_reserve } else { 0 };
            of(&reserve, item).max(of_dust).min(of(&stock, item))
        };
        let mut held = stock.clone();
        for (item, count) in &plan.missing {
            assert!(!recipes.contains_key(item));
            *held.entry(*item).or_default() += count;
        }
        for step in &plan.steps {
            let (makes, inputs) = &recipes[&step.item];
            assert_eq!(step.inputs.len(), inputs.len());
            for (input, each) in inputs {
                let is_halved = is_chemical && step.item.id() == "lump" && *each == 8.0;
                let used = step.batches * if is_halved { 4 } else { *each as u64 };
                assert!(step.inputs.contains(&(*input, used)));
                let left = of(&held, *input).checked_sub(used).expect("no negative count");
                assert!(left >= kept(*input), "the reserve is never touched");
                held.insert(*input, left);
            }
            assert_eq!(step.made, step.batches * makes);
            *held.entry(step.item).or_default() += step.made;
        }
        let [taken, leftovers] =
            [&plan.taken, &plan.leftovers].map(|counts| counts.iter().copied().collect());
        for &item in all {
            let untouched = of(&stock, item) - of(&taken, item);
            assert_eq!(of(&held, item), of(&wanted, item) + untouched + of(&leftovers, item));
            assert!(untouched >= kept(item));
        }
        // Nothing is made or fetched while spare stock would do, and no batch is needless.
        let fetched = plan.missing.iter().map(|(item, _)| *item);
        for item in plan.steps.iter().map(|step| step.item).chain(fetched) {
            assert_eq!(of(&stock, item) - of(&taken, item), kept(item));
            assert!(of(&leftovers, item) < recipes.get(&item).map_or(1, |(makes, _)| *makes));
        }
    }
}

#[test]
fn a_motor_by_hand() {
    // 4 plates, 3 rods (one for the bolt) and a cable take 4 + 2 + 1 ingots.
    let fresh = plan(&player(), "motor");
    assert_eq!(written(&fresh.missing), "ore@1:4,rubber");
    assert_eq!(written(&fresh.leftovers), "dust@1,rod@1,cable@1,screw@1:3");
    // The oven takes 7 × 1.5 s; the crusher 4, the presser 8, the shaper 2, the refiner 2, the cutter 1.
    assert_figures(&fresh.report, &[("bottleneck-seconds", 10.5)]);
    assert_notes(&fresh.report, "Oven is the bottleneck");
    assert_notes(&fresh.report, "it all takes 28 s");
    assert_notes(
        &plan(&player().owns(Machine::Oven, 2), "motor").report,
        "Presser is the bottleneck",
    );
    let stocked = player()
        .lists(ItemList::STOCK, "plate@1:5,dust@1:9,rubber")
        .lists(ItemList::RESERVE, "plate@1:3");
    let stocked = plan(&stocked, "motor");
    assert_eq!(written(&stocked.taken), "dust@1:5,rubber,plate@1:2");
    assert_eq!(stocked.report.answer, "*Your stock covers it.*");
}

#[test]
fn machine_times_follow_the_wikis_table() {
    let seconds =
        |player: &Player, name: &str| plan(player, name).steps.pop().unwrap().seconds.unwrap();
    for (name, base) in [
        ("screw@7", 7.0),
        ("dust@10", 19.0),
        ("ingot@4", 5.25),
        ("plate@3", 4.0),
        ("plate.dense@3", 9.0),
        ("rod@5", 5.0),
        ("ring@3", 6.0),
        ("pipe@2", 15.0),
        ("cable@6", 6.0),
        ("wire@2", 2.0),
        ("plate.circuit@4", 12.0),
        ("circuit@3", 13.0),
        ("block.dense@2", 100.0),
    ] {
        assert_eq!(seconds(&player(), name), base, "{name}");
    }
    for (tier, speed) in (1..).zip([1, 2, 4, 8, 16, 32, 64, 128, 256, 512]) {
        assert_eq!(
            seconds(&player().owns(Machine::Oven, tier), "ingot@4"),
            5.25 / f64::from(speed)
        );
    }
    assert_close(seconds(&player().skill(Skill::FasterMachines).boost(7.0), "ingot@4"), 0.5);
}

#[test]
fn an_unknown_time_or_a_missing_machine_never_counts_as_nothing() {
    let unknown = plan(&player(), "pump");
    assert_eq!(figure(&unknown.report, "bottleneck-seconds"), None);
    assert_eq!(unknown.untimed, [item("plate.rubber")]);
    assert_notes(&unknown.report, "Rubber Plate is unknown");
    // 4 rubber plates at 10 s and 6 plates at 2 s.
    let entered = plan(&player().lists(ItemList::SECONDS, "plate.rubber:10"), "pump");
    assert_figures(&entered.report, &[("bottleneck-seconds", 52.0)]);
    let lacking = plan(&player().owns(Machine::Cutter, 0), "motor");
    assert_eq!(figure(&lacking.report, "bottleneck-seconds"), None);
    assert_notes(&lacking.report, "the Cutter, which you lack");
}

#[test]
fn lumps_and_the_disputed_presser_follow_the_players_game() {
    assert_eq!(plan(&player(), "lump@3:2").raw, want("dust@3:16,dust@4:2"));
    assert_eq!(
        plan(&player().skill(Skill::ChemicalLumps), "lump@3:2").raw,
        want("dust@3:8,dust@4:2")
    );
    for (player, dust) in [(player(), 17.0), (player().reads(Reading::HAMMERS, 1.0), 10.5)] {
        let plan = plan(&player, "machine.presser");
        assert!(plan.uses_hammers);
        assert_figures(&plan.report, &[("dust-2", dust)]);
    }
}

#[test]
fn the_largest_question_has_exact_counts() {
    let wanted: Counts = Item::all().iter().map(|item| (*item, Factory::COUNT.max())).collect();
    let plan = player().factory().plan(&wanted).unwrap();
    assert_eq!(plan.steps.len(), 388);
    assert!(plan.steps.iter().all(|step| step.made < 1 << 53));
}

#[test]
fn a_wanted_machine_is_built_from_the_players_own() {
    let plan = plan(&player().owns(Machine::Oven, 3), "machine.oven@4");
    let ovens = plan.steps.iter().filter(|step| step.item.id() == "machine.oven");
    assert_eq!(Vec::from_iter(ovens.map(|step| step.item.tier())), [4]);
    assert!(plan.report.answer.starts_with("With what you have"));
}

#[test]
fn without_a_crusher_the_oven_smelts_the_ore_that_dust_does_not_cover() {
    let player =
        player().owns(Machine::Crusher, 0).lists(ItemList::STOCK, "ore@1:500,dust@1:3,rubber@1:50");
    let plan = plan(&player, "ingot@1:10");
    assert_eq!(
        Vec::from_iter(plan.steps.iter().map(|step| step.inputs.clone())),
        [[(item("ore@1"), 7), (item("dust@1"), 3)]]
    );
    let crusher = self::plan(&player, "machine.crusher@1");
    assert!(crusher.steps.iter().all(|step| step.machine != Some(Machine::Crusher)));
}
