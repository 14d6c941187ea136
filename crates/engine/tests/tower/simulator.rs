use towerwright_engine::{
    Job,
    tower::{
        Account, Banner, DrawBatch, Gacha, LevelHolder, Module, ModuleType::Cannon, Moves, Pool,
        Purse, Rarity, Sandbox, Script, Slot, TowerError,
    },
};

use crate::{
    assert_fails, assert_same_curve, holding, live, module, out_of_range, share_at_most,
    wrong_fodder,
};

fn batch(draws: u32, banner: Banner) -> DrawBatch {
    DrawBatch { draws, banner, featured: module("ad"), maxed: Vec::new() }
}

fn script(seed: u64, batches: Vec<DrawBatch>) -> Script {
    Script {
        rules: live().clone(),
        seed,
        pity: 0,
        rare_pity: 0,
        epic_resets_rare_pity: false,
        batches,
    }
}

fn sandbox(entries: &str) -> Sandbox {
    Sandbox::new(&holding(entries), &script(1, Vec::new())).unwrap()
}

#[test]
fn draws_until_copies_follow_the_exact_distribution() {
    let maxed: Vec<Module> = live().epics().skip(2).collect();
    let cases = [
        (Banner::Standard, &[][..], 0, 1),
        (Banner::Featured, &[], 149, 1),
        (Banner::Featured, &[], 140, 3),
        (Banner::Lucky, &maxed, 54, 2),
    ];
    for (banner, maxed, pity, copies) in cases {
        let ad = module("ad");
        let pool = Pool::new(live(), banner, ad, maxed, pity).unwrap();
        let (table, exact) =
            (pool.draw_table(), pool.wait_for_copies(ad, copies).unwrap().wait.start().finish());
        let wait = |seed| {
            let mut gacha = Gacha::new(live(), seed, pity, 0).unwrap();
            (1..).filter(|_| gacha.draw(&table) == ad).nth(copies as usize - 1).unwrap()
        };
        let samples: Vec<u64> = (0..4000).map(wait).collect();
        assert_same_curve(
            4000.0,
            exact.percentile(0.99),
            |n| share_at_most(&samples, n),
            |n| exact.at_most(n),
        );
    }
}

#[test]
fn epics_in_a_budget_follow_the_exact_distribution_whatever_the_rare_pity() {
    let pool = Pool::new(live(), Banner::Standard, module("ad"), &[], 100).unwrap();
    let exact = pool
        .budget(Purse::new(live(), 0, 200, 0).unwrap(), &[module("ad")])
        .unwrap()
        .epics
        .start()
        .finish();
    let table = pool.draw_table();
    let epics = |seed, rare_pity| {
        let mut gacha = Gacha::new(live(), seed, 100, rare_pity).unwrap();
        (0..200).filter(|_| gacha.draw(&table).is_natural_epic()).count() as u64
    };
    let samples: Vec<u64> = (0..5000).map(|seed| epics(seed, 0)).collect();
    assert_same_curve(5000.0, 20, |n| share_at_most(&samples, n), |n| exact.at_most(n));
    assert!((0..500).all(|seed| epics(seed, 9) == samples[seed as usize]));
}

#[test]
fn both_pities_are_reached_and_never_passed_and_rates_are_as_expected() {
    let pool = Pool::new(live(), Banner::Standard, module("ad"), &[], 0).unwrap();
    let (table, mut gacha) = (pool.draw_table(), Gacha::new(live(), 9, 0, 0).unwrap());
    let (mut counts, mut commons_in_a_row, mut longest, mut gap, mut gaps) =
        ([0.0; 3], 0, 0, 0, Vec::new());
    for _ in 0..1_000_000 {
        let rarity = gacha.draw(&table).drawn_as();
        counts[Rarity::PLAIN.iter().position(|plain| *plain == rarity).unwrap()] += 1e-6;
        commons_in_a_row = if rarity == Rarity::Common { commons_in_a_row + 1 } else { 0 };
        longest = longest.max(commons_in_a_row);
        gap += 1;
        if rarity == Rarity::Epic {
            gaps.push(std::mem::take(&mut gap));
        }
    }
    assert_eq!((longest, gaps.iter().max()), (9, Some(&150)));
    let forced = 1.0 - share_at_most(&gaps, 149);
    assert!((forced - 0.975f64.powi(149)).abs() < 0.003, "{forced}");
    for (seen, expected) in counts.into_iter().zip(pool.long_run_rates()) {
        assert!(
            (seen - expected).abs() < 3.3 * (expected * (1.0 - expected) / 1e6).sqrt(),
            "{seen} {expected}"
        );
    }
}

#[test]
fn drawing_on_is_the_same_as_replaying_and_keeps_what_was_merged() {
    let whole = script(3, vec![batch(300, Banner::Standard), batch(120, Banner::Featured)]);
    let mut stepwise =
        Sandbox::new(&Account::default(), &script(3, vec![batch(100, Banner::Standard)])).unwrap();
    let commons = stepwise.shatter_commons().unwrap();
    assert!(stepwise.continue_with(&whole).unwrap());
    let replayed = Sandbox::new(&Account::default(), &whole).unwrap();
    assert_eq!((&stepwise.epics, &stepwise.recent), (&replayed.epics, &replayed.recent));
    assert_eq!(stepwise.account.modules().len(), 420 - commons);
    for other in [
        script(4, whole.batches.clone()),
        script(3, vec![batch(500, Banner::Standard)]),
        script(3, vec![]),
    ] {
        assert!(!stepwise.continue_with(&other).unwrap());
    }
    assert_fails(
        stepwise.continue_with(&script(3, vec![batch(100_001, Banner::Standard)])),
        out_of_range("Draws in all", 0, 100_000),
    );
}

#[test]
fn until_i_get_it_stops_on_the_module() {
    let mut sandbox = sandbox("");
    let draws = sandbox.draws_until(&batch(0, Banner::Standard), module("oc")).unwrap();
    sandbox.continue_with(&script(1, vec![batch(draws, Banner::Standard)])).unwrap();
    let found: Vec<u32> =
        sandbox.epics.iter().filter(|e| e.module == module("oc")).map(|e| e.number).collect();
    assert_eq!(found, [draws]);
}

#[test]
fn auto_merge_goes_as_far_as_the_stock_and_spends_no_other_epic() {
    let mut sandbox = sandbox("ad:epic*9 dp:epic*4 bb:rare*100 sb:rare*98");
    sandbox.auto_merge().unwrap();
    let left: Vec<String> =
        sandbox.account.modules().iter().map(|h| format!("{} {}", h.rarity, h.module)).collect();
    let count = |name: &str| left.iter().filter(|held| *held == name).count();
    let names = ["Ancestral Astral Deliverance", "Epic Astral Deliverance", "Epic+ Death Penalty"];
    assert_eq!(names.map(count), [1, 1, 2], "{left:?}");
    assert_fails(
        sandbox.merge(module("dp"), Rarity::EpicPlus),
        wrong_fodder("dp", Rarity::EpicPlus),
    );
}

#[test]
fn unmerging_pays_out_where_the_rule_is_known() {
    let mut sandbox = sandbox("bb:epic ad:legendary dp:mythic-plus hb:ancestral sb:rare-plus");
    sandbox.unmerge(module("bb"), Rarity::Epic).unwrap();
    sandbox.unmerge(module("ad"), Rarity::Legendary).unwrap();
    sandbox.unmerge(module("dp"), Rarity::MythicPlus).unwrap();
    sandbox.unmerge(module("ad"), Rarity::EpicPlus).unwrap();
    assert_eq!((sandbox.account.shards[Cannon], sandbox.unmerge_gems), (60 + 360 + 720, 80));
    assert_eq!(sandbox.account.copies(module("ad"), Rarity::Epic).count(), 2);
    for (name, rarity) in
        [("hb", Rarity::Ancestral), ("sb", Rarity::RarePlus), ("ad", Rarity::Epic)]
    {
        assert_fails(sandbox.unmerge(module(name), rarity), TowerError::UnmergeUnknown(rarity));
    }
}

#[test]
fn restoring_refunds_what_levelling_took() {
    let mut sandbox = sandbox("bb:rare*12");
    let slot = LevelHolder::Slot(Cannon, Slot::Primary);
    sandbox.shatter(module("bb"), Rarity::Rare, true).unwrap();
    assert_fails(sandbox.level_up(slot, true), TowerError::NotEnoughCoins);
    sandbox.account.coins = 1e6;
    sandbox.level_up(slot, true).unwrap();
    assert_eq!(
        (sandbox.account.slots[Cannon].level(Slot::Primary), sandbox.account.shards[Cannon]),
        (11, 5)
    );
    sandbox.restore(slot).unwrap();
    assert_eq!((sandbox.account.shards[Cannon], sandbox.account.coins), (120, 1e6));
}

#[test]
fn a_replay_makes_each_move_after_its_own_draws() {
    let (start, all) = (holding("ad:epic*2"), script(3, vec![batch(300, Banner::Standard)]));
    let mut by_hand = Sandbox::new(&start, &script(3, Vec::new())).unwrap();
    by_hand.merge(module("ad"), Rarity::Epic).unwrap();
    by_hand.continue_with(&script(3, vec![batch(120, Banner::Standard)])).unwrap();
    by_hand.shatter_commons().unwrap();
    by_hand.auto_merge().unwrap();
    by_hand.continue_with(&all).unwrap();
    let text = "merge:astral-deliverance:epic,120,shatter-commons,auto-merge";
    let moves: Moves = text.parse().unwrap();
    let replayed = Sandbox::replay(&start, &all, &moves).unwrap();
    assert!(replayed.account == by_hand.account);
    assert_eq!((replayed.skipped_moves, moves.to_string()), (0, text.to_owned()));
    assert_eq!(Sandbox::replay(&holding(""), &all, &moves).unwrap().skipped_moves, 1);
    assert_fails("dance".parse::<Moves>(), TowerError::NotAStep("dance".to_owned()));
}

#[test]
fn a_run_spends_tickets_and_gems_and_moves_the_goal() {
    let mut start = holding("ad:epic*2");
    (start.gems, start.tickets) = (1_000, 10);
    let after =
        |draws| Sandbox::new(&start, &script(5, vec![batch(draws, Banner::Featured)])).unwrap();
    let left = after(30).wallet(&start, 10);
    assert_eq!((left.gems, left.tickets, left.draws, left.gems_overspent), (600, 0, 30, 0));
    let long = after(1_000);
    assert_eq!(long.wallet(&start, 10).gems_overspent, 990 * 20 - 1_000);
    let drawn = long.epics.iter().filter(|drawn| drawn.module == module("ad")).count() as u32;
    assert!(drawn > 0);
    assert_eq!(long.goal_progress(&start, module("ad"))[0].copies_drawn, drawn);
    let luck = long.luck(&[module("ad")]).unwrap().unwrap();
    assert_eq!((luck.epics.epics, luck.copies.epics), (long.epics.len() as u64, drawn.into()));
}
