use super::*;

#[test]
fn the_levels_to_buy_now_are_paid_for_and_gain_what_is_said() {
    for seed in 0..24 {
        let mut account = aiming(random_account(seed, 1, false), seed);
        (account.shards, account.coins) =
            (PerType::from_fn(|_| 20_000), 10f64.powi(9 + seed as i32 % 5));
        let LevelAdvice { now, gain, .. } = ask(&account, Topic::Levels, true).levels;
        let mut raised = account.clone();
        raised.buy_levels(&now).unwrap();
        assert_close(worth(&account, &raised), gain.map_or(1.0, |gain| gain.ratio));
        assert_eq!(ask(&raised, Topic::Levels, true).levels.now, [], "seed {seed}");
    }
}

#[test]
fn shared_coins_go_nearly_as_far_as_brute_force_takes_them() {
    let mut account = with_stats(holding("dp:ancestral hc:ancestral"), EVERY_STAT);
    for held in account.modules().to_vec() {
        account.equip(held.id, Some(Slot::Primary)).unwrap();
        account.slots[held.module.module_type()].set_level(Slot::Primary, 42);
    }
    account.shards = PerType::from_fn(|_| 1_000_000);
    for coins in [2e8, 1e9, 4e9] {
        account.coins = coins;
        let raised = |levels: [u16; 2]| {
            let mut raised = account.clone();
            for (module_type, level) in
                [ModuleType::Cannon, ModuleType::Core].into_iter().zip(levels)
            {
                raised
                    .level_up(live(), LevelHolder::Slot(module_type, Slot::Primary), level)
                    .ok()?;
            }
            Some(worth(&account, &raised))
        };
        let all = (42..=100).flat_map(|cannon| (42..=100).map(move |core| [cannon, core]));
        let best = all.filter_map(raised).fold(1.0, f64::max);
        let found = ask(&account, Topic::Levels, true).levels.gain.unwrap().ratio;
        assert!(found <= best * (1.0 + 1e-9) && found >= best * 0.98, "{found} of {best}");
    }
}

#[test]
fn it_looks_ahead_to_a_level_that_wakes_or_opens_a_sub_effect() {
    let mut account = with_stats(holding("dp:ancestral"), EVERY_STAT);
    let id = account.modules()[0].id;
    account.equip(id, Some(Slot::Primary)).unwrap();
    account.slots[ModuleType::Cannon].set_level(Slot::Primary, 136);
    let next = |account: &mut Account, ids: &[u32]| {
        account
            .set_effects(
                live(),
                id,
                ids.iter().map(|&id| HeldEffect { id, locked: false }).collect(),
            )
            .unwrap();
        ask(account, Topic::Levels, true).levels.next.remove(0)
    };
    let empty = next(&mut account, &[1, 7, 13, 19]);
    assert!(
        (141..=143).contains(&empty.to) && empty.opens == 1 && empty.opened_ratio > 1.1,
        "{empty:?}"
    );
    let full = next(&mut account, &[1, 7, 13, 19, 39]);
    assert_eq!((full.wakes.len(), full.opens), (1, 0));
    account.slots[ModuleType::Cannon].set_level(Slot::Primary, 0);
    let blank = ask(&account, Topic::Levels, true).levels;
    assert_eq!((blank.next, blank.blank), (vec![], vec![ModuleType::Cannon]));
}

#[test]
fn stones_are_priced_as_the_loadout_page_prices_them() {
    let mut account = Example::Late.account();
    account.set_assist_unlocked(ModuleType::Generator, false);
    account.add(module("pf"), Rarity::Epic).unwrap();
    account.set_stat(Stat::Cash, Some(1e9));
    let buys = ask(&account, Topic::Stones, true).stones;
    assert!(
        buys.iter().any(|buy| (buy.track, buy.held.module) == (StoneTrack::Unlock, module("pf")))
    );
    for buy in buys {
        let module_type = buy.held.module.module_type();
        assert_eq!(
            StonePlan::new(live(), &account, module_type, buy.target, false).unwrap().stones,
            buy.stones
        );
        let mut bought = account.clone();
        bought.set_assist_unlocked(module_type, true);
        bought.slots[module_type].efficiency = buy.target;
        bought.equip(buy.held.id, Some(Slot::Assist)).unwrap();
        assert_close(worth(&account, &bought), buy.gain.ratio);
    }
}
