use super::*;

/// Every way to fill the slots of some types, with the others as they are.
fn best_by_brute_force(
    account: &Account,
    model: &Model,
    trial: &mut Account,
    types: &[ModuleType],
) -> f64 {
    let Some((&module_type, rest)) = types.split_first() else {
        return model.gain_of(&account.aims.farming, trial).ratio;
    };
    let copies = Vec::from_iter(
        account.modules().iter().filter(|held| held.module.module_type() == module_type),
    );
    let mut best = 0.0;
    for primary in &copies {
        let assists = copies.iter().filter(|held| {
            held.module != primary.module && account.slots[module_type].assist_unlocked
        });
        for assist in assists.map(|held| Some(held.id)).chain([None]) {
            trial.put(EQUIPPED, (module_type, Slot::Assist), None).unwrap();
            trial.put(EQUIPPED, (module_type, Slot::Primary), Some(primary.id)).unwrap();
            trial.put(EQUIPPED, (module_type, Slot::Assist), assist).unwrap();
            best = best_by_brute_force(account, model, trial, rest).max(best);
        }
    }
    best
}

#[test]
fn the_best_loadout_agrees_with_brute_force() {
    for seed in 0..18 {
        let mut account =
            aiming(random_account(seed, if seed % 2 == 0 { 3 } else { 5 }, seed % 2 == 0), seed);
        account.set_assist_unlocked(ModuleType::Armor, false);
        let best = ask(&account, Topic::Loadout, false).loadout.unwrap();
        let model = Model::new(&account, Mode::Farming).unwrap();
        assert_close(
            best.gain.ratio,
            best_by_brute_force(&account, &model, &mut account.clone(), ModuleType::all()),
        );
        assert!(best.is_optimal, "seed {seed}");
        let mut worn = account.clone();
        worn.equip_loadout(&best).unwrap();
        assert_close(worth(&account, &worn), best.gain.ratio);
        assert_eq!(ask(&worn, Topic::Loadout, false).loadout.unwrap().swaps, [], "seed {seed}");
    }
}

#[test]
fn with_too_many_to_try_no_change_within_one_type_does_better() {
    for seed in 0..3 {
        let account = aiming(random_account(seed, 14, true), 2 * seed);
        let best = ask(&account, Topic::Loadout, false).loadout.unwrap();
        assert!(!best.is_optimal);
        let (model, mut worn) = (Model::new(&account, Mode::Farming).unwrap(), account.clone());
        worn.equip_loadout(&best).unwrap();
        for module_type in ModuleType::all() {
            assert_close(
                best_by_brute_force(&account, &model, &mut worn.clone(), &[*module_type]),
                best.gain.ratio,
            );
        }
    }
}

#[test]
fn pinned_modules_and_those_with_no_formula_stay() {
    let mut account =
        with_stats(holding("oa:ancestral acp:ancestral dp:epic as:ancestral"), EVERY_STAT);
    let ids = Vec::from_iter(account.modules().iter().map(|held| held.id));
    [ids[0], ids[2]].into_iter().for_each(|id| account.equip(id, Some(Slot::Primary)).unwrap());
    let best = |account: &Account, keeps| ask(account, Topic::Loadout, keeps).loadout.unwrap();
    let comes_in = |best: &BestLoadout| {
        Vec::from_iter(best.swaps.iter().map(|swap| swap.into.as_ref().unwrap().id))
    };
    assert_eq!(comes_in(&best(&account, true)), [ids[3]]);
    let free = best(&account, false);
    assert_eq!((comes_in(&free), free.gain.gives_up.len()), (vec![ids[3], ids[1]], 1));
    account.save_loadout("Best", &free).unwrap();
    assert_eq!(account.places("Best").unwrap().len(), 2);
    account.pinned.insert(module("dp"));
    assert_eq!(comes_in(&best(&account, true)), []);
}
