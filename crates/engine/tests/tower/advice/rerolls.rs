use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;

fn wearing(name: &str, rarity: Rarity, slots: usize, seed: u64) -> Account {
    let (mut account, module) =
        (aiming(with_stats(Account::default(), EVERY_STAT), seed), module(name));
    let id = add_rolled(
        &mut account,
        module,
        rarity,
        slots,
        &mut Xoshiro256PlusPlus::seed_from_u64(seed),
    );
    account.equip(id, Some(Slot::Primary)).unwrap();
    account.slots[module.module_type()]
        .set_level(Slot::Primary, live().level_for_slots(slots).unwrap());
    account.reroll_shards = 50_000;
    account
}

/// Every list of the effects from `first` on, with its mean and its ratio.
fn every_list(account: &Account, reroll: &mut Reroll, first: usize, found: &mut Vec<(f64, f64)>) {
    if !reroll.wish.wants.is_empty() {
        let (mut rolled, id) = (account.clone(), account.modules()[0].id);
        let roll = |want: &Want| {
            let (_, id) = live()
                .effect(want.least.effect)
                .rarities()
                .find(|(r, _)| *r == want.least.rarity)
                .unwrap();
            HeldEffect { id, locked: false }
        };
        rolled.set_effects(live(), id, reroll.wish.wants.iter().map(roll).collect()).unwrap();
        found.push((reroll.mean().unwrap(), worth(account, &rolled)));
    }
    let rows = live().sub_effects_of(reroll.module_type, reroll.rarity).enumerate().skip(first);
    for (at, row) in Vec::from_iter(rows.filter(|_| reroll.wish.wants.len() < reroll.slots)) {
        for (rarity, _) in
            Vec::from_iter(row.rarities().filter(|(rarity, _)| *rarity <= reroll.rarity))
        {
            reroll
                .wish
                .wants
                .push(Want { least: RolledEffect { effect: row.effect, rarity }, in_group: false });
            every_list(account, reroll, at + 1, found);
            reroll.wish.wants.pop();
        }
    }
}

#[test]
fn the_frontier_agrees_with_brute_force() {
    let cases = [
        ("dp", Rarity::Ancestral, 2, 0),
        ("dp", Rarity::Legendary, 2, 3),
        ("dp", Rarity::Epic, 3, 6),
        ("ba", Rarity::Epic, 3, 9),
        ("dc", Rarity::Mythic, 2, 12),
        ("hc", Rarity::Legendary, 2, 1),
        ("bhd", Rarity::Epic, 3, 4),
        ("acp", Rarity::Ancestral, 2, 2),
    ];
    for (name, rarity, slots, seed) in cases {
        let account = wearing(name, rarity, slots, seed);
        let found = ask(&account, Topic::Rerolls, false).rerolls.remove(0).frontier;
        let mut reroll =
            Reroll::new(live(), module(name).module_type(), rarity, slots, Wish::default());
        let mut all = Vec::new();
        reroll.held = account.modules()[0].rolled(live());
        every_list(&account, &mut reroll, 0, &mut all);
        // Gains of a tenth of a percent are not pursued.
        let is_as_good = |a: &(f64, f64), b: &(f64, f64), slack: f64| {
            a.0 <= b.0 * (1.0 + 1e-9) && a.1 >= b.1 * slack
        };
        for list in all.iter().filter(|(mean, ratio)| *mean > 0.0 && *ratio > 1.002) {
            assert!(
                found.iter().any(|point| is_as_good(point, list, 0.998)),
                "{name} misses {list:?}"
            );
        }
        assert!(!found.is_empty(), "{name}");
        for point in &found {
            assert!(
                all.iter().any(|list| is_as_good(list, point, 1.0 - 1e-9)),
                "{name} makes up {point:?}"
            );
        }
    }
}

#[test]
fn the_list_for_the_shards_in_hand_is_likely_to_be_finished_and_says_what_it_risks() {
    let mut risked = 0;
    for seed in (0..24).step_by(3) {
        let account = wearing("as", Rarity::Ancestral, 5, seed);
        let rerolls = ask(&account, Topic::Rerolls, true).rerolls.remove(0);
        let chosen = rerolls.in_hand.unwrap();
        for (at, list) in rerolls.lists.iter().enumerate() {
            assert_close(list.mean, list.reroll.mean().unwrap());
            assert_eq!(list.chance >= 0.9, at <= chosen, "seed {seed}, list {at}");
            assert!(list.gain.is_gain() && list.locked_mean >= list.mean * (1.0 - 1e-9));
            assert!(
                list.at_risk.len() + list.lost.len() > 0
                    || list.locked_mean <= list.mean * (1.0 + 1e-9)
            );
            risked += list.at_risk.len();
        }
        let (banned, mean) = rerolls.bans[0];
        let list = rerolls.chosen().unwrap();
        assert_close(Reroll { bans: vec![banned], ..list.reroll.clone() }.mean().unwrap(), mean);
        assert!(mean < list.mean);
    }
    assert!(risked > 0);
}

#[test]
fn good_effects_that_cannot_be_valued_are_kept_unless_the_player_says_otherwise() {
    let mut account = wearing("sf", Rarity::Ancestral, 2, 2);
    let (id, thorns) =
        (account.modules()[0].id, "thorns-damage:ancestral".parse::<RolledEffect>().unwrap());
    account
        .set_effects(live(), id, [102, 81].map(|id| HeldEffect { id, locked: false }).into())
        .unwrap();
    let kept = ask(&account, Topic::Rerolls, true).rerolls.remove(0);
    assert_eq!(kept.kept, [thorns]);
    assert!(
        kept.lists.iter().all(|list| !list.lost.contains(&thorns) && list.gain.gives_up.is_empty())
    );
    let best = ask(&account, Topic::Rerolls, false).rerolls.remove(0).lists.pop().unwrap();
    assert_eq!(best.gain.gives_up, ["Thorns Damage"]);
}

#[test]
fn a_module_whose_effects_are_asleep_or_not_entered_is_not_rerolled() {
    let mut account = wearing("dc", Rarity::Mythic, 4, 0);
    account.slots[ModuleType::Core].set_level(Slot::Primary, 1);
    let block = |account: &Account| ask(account, Topic::Rerolls, true).rerolls[0].block;
    assert_eq!(block(&account), Some(RerollBlock::Asleep { effects: 2, level: 101 }));
    account.set_effects(live(), account.modules()[0].id, Vec::new()).unwrap();
    assert_eq!(block(&account), Some(RerollBlock::NoEffects));
}

#[test]
fn the_modules_share_the_shards() {
    for seed in 0..6 {
        let mut account = aiming(random_account(seed, 1, false), seed);
        account.reroll_shards = 30_000;
        let all = ask(&account, Topic::Rerolls, true).rerolls;
        let shares = Vec::from_iter(all.iter().filter_map(|one| Some(&one.lists[one.fair_share?])));
        assert!(!shares.is_empty() && shares.iter().map(|list| list.mean).sum::<f64>() <= 15_000.0);
        assert!(shares.is_sorted_by(|a, b| a.gain.ratio >= b.gain.ratio));
    }
}
