mod brute_force;
mod goals;
mod setups;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use towerwright_engine::{
    Job, Named,
    tower::{
        AboveCap, AutoRoll, DrawOrder, Edition, Effect, EmptyRarity, ModuleType, OddsTable,
        Practice, Presses, Rarity, Reroll, RerollError, RolledEffect, TowerError, Want, Wish,
    },
};

use self::brute_force::BruteForce;
use crate::{
    assert_close, assert_fails, assert_same_curve, effect, live, out_of_range, share_at_most,
};

const FOUR_WANTS: &str = "attack-speed:ancestral,super-crit-chance:mythic,critical-factor:legendary,multishot-chance:epic";

/// From a module such as `epic cannon 2`.
fn reroll(of_module: &str, wants: &str) -> Reroll {
    let words: Vec<&str> = of_module.split(' ').collect();
    let (rarity, module_type) = (words[0].parse().unwrap(), words[1].parse().unwrap());
    Reroll::new(
        live(),
        module_type,
        rarity,
        words[2].parse().unwrap(),
        Wish::read(wants, ',').unwrap(),
    )
}

fn list<T: std::str::FromStr<Err: std::fmt::Debug>>(text: &str) -> Vec<T> {
    text.split(',').map(|item| item.parse().unwrap()).collect()
}

#[track_caller]
fn assert_rounds_to(value: f64, expected: &str) {
    let places = expected.split_once('.').unwrap().1.len();
    assert_eq!(format!("{value:.places$}"), expected);
}

/// Any module and settings, with wants no rarer than `rarest`.
fn random_reroll(rng: &mut Xoshiro256PlusPlus, most_slots: usize, rarest: Rarity) -> Reroll {
    loop {
        let (module_type, rarity) =
            (*ModuleType::all().choose(rng).unwrap(), *Rarity::all().choose(rng).unwrap());
        let mut reroll = Reroll::new(
            live(),
            module_type,
            rarity,
            rng.random_range(2..=most_slots),
            Wish::default(),
        );
        let (pool, has_group) =
            (Vec::from_iter(live().sub_effects_of(module_type, rarity)), rng.random_bool(0.4));
        for _ in 0..rng.random_range(1..=reroll.slots + usize::from(has_group)) {
            let rarity = *Rarity::PLAIN.choose(rng).unwrap().min(&rarity.plain()).min(&rarest);
            let least = RolledEffect { effect: pool.choose(rng).unwrap().effect, rarity };
            reroll.wish.wants.push(Want { least, in_group: has_group && rng.random_bool(0.7) });
        }
        reroll.wish.of_group = rng.random_range(1..=2);
        // From the head of the pool, so that the lowest rarities often run out.
        let bans = rng.random_range(0..=3);
        reroll.bans = pool
            .iter()
            .take(4)
            .filter(|_| rng.random_bool(0.7))
            .take(bans)
            .map(|row| row.effect)
            .collect();
        reroll.discount = rng.random_range(0..=8);
        reroll.assumptions.order = *DrawOrder::all().choose(rng).unwrap();
        reroll.assumptions.table = *OddsTable::all().choose(rng).unwrap();
        reroll.assumptions.above_cap = *AboveCap::all().choose(rng).unwrap();
        reroll.assumptions.empty_rarity = *EmptyRarity::all().choose(rng).unwrap();
        let is_quick = |want: &Want| live().effect(want.least.effect).lowest() <= rarest;
        if reroll.check().is_ok() && reroll.wish.wants.iter().all(is_quick) {
            return reroll;
        }
    }
}

#[test]
fn matches_the_independent_answers() {
    let coins = "coins-kill-bonus:legendary,package-chance:legendary";
    for (module, wants, best, every_hit) in [
        ("epic cannon 2", "attack-speed:epic", "701.20", "701.20"),
        ("ancestral cannon 5", "attack-speed:ancestral", "14074.87", "14074.87"),
        ("legendary generator 3", coins, "10287.82", "10287.82"),
        ("ancestral cannon 6", FOUR_WANTS, "53394.14", "790757.46"),
    ] {
        let advice = reroll(module, wants).advice().unwrap();
        assert_rounds_to(advice.mean, best);
        assert_rounds_to(advice.every_hit_mean, every_hit);
    }
}

#[test]
fn matches_them_under_the_other_assumptions() {
    let epic = reroll("epic cannon 2", "attack-speed:epic");
    let what_ifs = epic.what_ifs().finish();
    let means: Vec<_> = what_ifs.assumptions.iter().map(|w| format!("{:.1}", w.mean)).collect();
    assert_eq!(means, ["391.5", "707.4", "527.4", "701.2"]);
    assert!(what_ifs.range[0] < 391.5 && what_ifs.range[1] > 707.3);
    let mut ancestral = reroll("ancestral cannon 5", "attack-speed:ancestral");
    ancestral.assumptions.order = DrawOrder::PairPool;
    assert_rounds_to(ancestral.mean().unwrap(), "6006.3");
}

#[test]
fn no_locks_at_all_beat_the_rule_not_even_on_unwanted_effects() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for case in 0..60 {
        let reroll = random_reroll(&mut rng, if case < 50 { 3 } else { 4 }, Rarity::Ancestral);
        if reroll.slots < 4 || reroll.pool().len() < 15 {
            assert_close(reroll.mean().unwrap(), BruteForce { reroll: &reroll }.mean());
        }
    }
}

fn orders(wants: &[Want]) -> Vec<Vec<Want>> {
    if wants.is_empty() {
        return vec![Vec::new()];
    }
    let starting_with = |index: usize| {
        let rest = [&wants[..index], &wants[index + 1..]].concat();
        orders(&rest).into_iter().map(move |order| [vec![wants[index]], order].concat())
    };
    (0..wants.len()).flat_map(starting_with).collect()
}

#[test]
fn no_fixed_order_beats_the_rule() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut dearer = 0;
    for _ in 0..60 {
        let mut reroll = random_reroll(&mut rng, 8, Rarity::Ancestral);
        let best = reroll.mean().unwrap();
        let (first, rest) = reroll.wish.wants.split_at(reroll.wish.wants.len().min(5));
        let rest = rest.to_vec();
        for order in orders(first) {
            reroll.wish.wants = [order, rest.clone()].concat();
            let advice = reroll.advice().unwrap();
            assert_close(advice.mean, best);
            assert!(advice.listed_order_mean.min(advice.every_hit_mean) >= best * (1.0 - 1e-9));
            assert!(advice.listed_order_mean.is_finite() && advice.every_hit_mean.is_finite());
            dearer += usize::from(advice.listed_order_mean > 2.0 * best);
        }
    }
    assert!(dearer > 100);
}

/// The shards that each of some seeded runs takes, where `locks` says what to lock or that it is over.
fn runs(
    reroll: &Reroll,
    count: u64,
    locks: impl Fn(&[RolledEffect]) -> Option<Vec<Effect>>,
) -> Vec<f64> {
    let run = |seed| {
        let mut practice = Practice::new(reroll, seed).unwrap();
        let mut shown = reroll.held.clone();
        while let Some(locks) = locks(&shown) {
            practice.lock(&locks);
            practice.roll();
            shown.clone_from(&practice.reroll().held);
        }
        practice.spent()
    };
    (0..count).map(run).collect()
}

#[track_caller]
fn assert_mean(costs: &[f64], exact: f64) {
    let count = costs.len() as f64;
    let mean = costs.iter().sum::<f64>() / count;
    let variance = costs.iter().map(|cost| (cost - mean).powi(2)).sum::<f64>() / count;
    assert!(
        (mean - exact).abs() <= 4.0 * (variance / count).sqrt() + 1e-6,
        "{mean} against {exact}"
    );
}

#[test]
fn practice_by_the_rule_matches_the_exact_mean_and_curve() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    for case in 0..30 {
        let mut reroll = random_reroll(&mut rng, 8, Rarity::Epic);
        let first = reroll.wish.wants[0].least;
        let rarity = first.rarity.max(live().effect(first.effect).lowest());
        reroll.held.extend((case % 3 == 0).then_some(RolledEffect { rarity, ..first }));
        let advice = reroll.advice().unwrap();
        let costs = runs(&reroll, 1500, |shown| advice.locks_for(shown));
        assert_mean(&costs, advice.mean);
        let spend = advice.chain.start().finish();
        let costs: Vec<u64> = costs.iter().map(|cost| (cost - 1e-6).ceil() as u64).collect();
        let percentile = |n: u64| spend.percentile(n as f64 / 100.0);
        assert_same_curve(
            1500.0,
            100,
            |n| share_at_most(&costs, percentile(n)),
            |n| spend.chance_within(percentile(n)),
        );
    }
}

#[test]
fn practice_in_the_players_order_matches_its_mean() {
    let reroll = reroll(
        "epic armor 4",
        "defense:rare,lifesteal:epic:any,orb-speed:epic:any,health-regen:epic",
    );
    let costs = runs(&reroll, 3000, |shown| {
        let steps = reroll.wish.wants.chunk_by(|a, b| a.in_group && b.in_group);
        let is_shown = |w: &&Want| {
            shown.iter().any(|r| r.effect == w.least.effect && r.rarity >= w.least.rarity)
        };
        let locks: Vec<_> =
            steps.map_while(|step| Some(step.iter().find(is_shown)?.least.effect)).collect();
        (locks.len() < 3).then_some(locks)
    });
    assert_mean(&costs, reroll.advice().unwrap().listed_order_mean);
}

#[test]
fn one_want_costs_a_geometric_number_of_rolls() {
    let mut reroll = reroll("epic cannon 2", "attack-speed:epic");
    let misses = 1.0 - 10.0 / reroll.mean().unwrap();
    reroll.discount = 8;
    let spend = reroll.advice().unwrap().chain.start().finish();
    assert_eq!(spend.error(), None);
    for level in [0.5, 0.9, 0.99_f64] {
        assert_eq!(spend.percentile(level), 8 * ((1.0 - level).ln() / misses.ln()).ceil() as u64);
    }
    assert_close(spend.chance_within(87), 1.0 - misses.powi(10));
    assert_eq!(spend.chance_within(7), 0.0);
    let median = spend.percentile(0.5);
    let days = [(median, 0), (median - 1, 0), (median - 11, 5)].map(|(b, i)| spend.days(0.5, b, i));
    assert_eq!(days, [Some(0), None, Some(3)]);
}

#[test]
fn the_words_wait_for_the_rarest_and_leave_a_cheap_hit_unlocked() {
    let mut reroll = reroll("ancestral cannon 6", FOUR_WANTS);
    reroll.held = list("multishot-chance:epic,attack-range:rare");
    let advice = reroll.advice().unwrap();
    assert_rounds_to(advice.mean, "53394.14");
    let now = &advice.stages[0];
    assert_eq!((now.heading.as_str(), now.price), ("Lock nothing", 10.0));
    assert_eq!(now.lines[0], "Roll until you see Ancestral Attack Speed.");
    assert_eq!(now.auto_roll_line, "Pick Attack Speed, from Ancestral up.");
    assert_eq!(advice.stages[1].heading, "Lock Attack Speed");
    reroll.held = list(FOUR_WANTS);
    let done = reroll.advice().unwrap();
    assert_eq!((done.mean, done.stages.len()), (0.0, 0));
    assert_eq!(done.chain.start().finish().percentile(0.99), 0);
}

#[test]
fn a_lock_is_lifted_when_a_rarer_hit_makes_it_too_dear() {
    let mut reroll = reroll(
        "ancestral cannon 4",
        "attack-speed:ancestral,critical-factor:ancestral,attack-range:mythic",
    );
    reroll.held = list("attack-speed:ancestral,attack-range:mythic");
    let advice = reroll.advice().unwrap();
    assert_eq!(advice.stages[0].locks, list::<Effect>("attack-speed"));
    assert!(advice.mean < advice.every_hit_mean);
    assert_eq!(advice.warning().unwrap(), "The next roll gives up Mythic Attack Range.");
}

#[test]
fn presses_replay_what_was_done_by_hand() {
    let reroll = reroll("mythic core 4", "golden-tower-bonus:mythic");
    let [mut by_hand, mut replayed] = [7, 7].map(|seed| Practice::new(&reroll, seed).unwrap());
    (0..3).for_each(|_| by_hand.roll());
    let kept = by_hand.reroll().held[1].effect;
    by_hand.lock(&[kept]);
    by_hand.roll();
    let text = format!("roll:x3,lock:{},roll", towerwright_engine::Named::slug(kept));
    let presses: Presses = text.parse().unwrap();
    presses.0.iter().for_each(|press| assert!(replayed.press(press).unwrap()));
    assert_eq!(
        (replayed.reroll(), replayed.spent(), presses.to_string()),
        (by_hand.reroll(), by_hand.spent(), text)
    );
    assert!("roll:x2001".parse::<Presses>().is_err());
}

#[test]
fn auto_roll_stops_at_the_first_fit_and_keeps_locks() {
    let reroll = reroll("mythic core 4", "golden-tower-bonus:mythic");
    let auto_roll =
        AutoRoll { effects: list("golden-tower-bonus,spotlight-angle"), rarity: Rarity::Legendary };
    let (mut by_hand, mut auto) =
        (Practice::new(&reroll, 7).unwrap(), Practice::new(&reroll, 7).unwrap());
    let kept = auto.reroll().held[2];
    by_hand.lock(&[kept.effect]);
    auto.lock(&[kept.effect]);
    let fits =
        |r: &RolledEffect| auto_roll.effects.contains(&r.effect) && r.rarity >= Rarity::Legendary;
    while !by_hand.reroll().held.iter().any(fits) {
        by_hand.roll();
    }
    assert!(auto.auto_roll(&auto_roll));
    assert_eq!((auto.reroll(), auto.rolls()), (by_hand.reroll(), by_hand.rolls()));
    assert_eq!(
        (auto.reroll().held[2], auto.spent(), auto.log().len()),
        (kept, 40.0 * auto.rolls() as f64, 1)
    );
    assert!(!auto.auto_roll(&AutoRoll { effects: vec![kept.effect], rarity: Rarity::Common }));
    auto.lock(Effect::all());
    assert_eq!(auto.price(), None);
}

#[test]
fn the_best_bans_are_the_best_of_every_list() {
    let mut reroll =
        reroll("legendary generator 3", "coins-kill-bonus:legendary,package-chance:epic");
    reroll.bans = list("cash-wave");
    let what_ifs = reroll.what_ifs().finish();
    let effects: Vec<Effect> =
        live().sub_effects_of(reroll.module_type, reroll.rarity).map(|row| row.effect).collect();
    let mut least = [f64::MAX; 3];
    for bits in (1..1usize << effects.len()).filter(|bits| bits.count_ones() <= 3) {
        let mut other = reroll.clone();
        other.bans = (0..effects.len())
            .filter(|index| bits >> index & 1 == 1)
            .map(|index| effects[index])
            .collect();
        let best = &mut least[other.bans.len() - 1];
        *best = best.min(other.mean().unwrap_or(f64::MAX));
    }
    assert_eq!(what_ifs.best_bans.len(), 3);
    what_ifs.best_bans.iter().zip(least).for_each(|(found, least)| assert_close(found.mean, least));
    assert!(what_ifs.next_bans.iter().all(|what_if| what_if.reroll.bans.len() == 2));
    let [lower] = &what_ifs.lower_rarities[..] else { panic!("Package Chance starts at Epic") };
    assert_eq!(
        (&*lower.label, &*lower.detail),
        ("Accept Epic Coins / Kill Bonus", "+0.3× in place of +0.4×")
    );
    assert_close(lower.mean + lower.saving, reroll.mean().unwrap());
    assert!(what_ifs.lifted_bans[0].reroll.bans.is_empty());
    let slot = what_ifs.next_slot.unwrap();
    assert_eq!((&*slot.detail, slot.reroll.slots), ("At level 101, which takes Legendary+", 4));
}

#[test]
fn an_impossible_wish_is_refused_with_the_reason() {
    use RerollError::*;
    let above = |name| {
        AboveModule { effect: effect(name), rarity: Rarity::Legendary, cap: Rarity::EpicPlus }
            .into()
    };
    let refused = |module, wants, change: fn(&mut Reroll), error: TowerError| {
        let mut reroll = reroll(module, wants);
        change(&mut reroll);
        assert_fails(reroll.advice(), error.clone());
        assert_fails(Practice::new(&reroll, 0), error);
    };
    let (epic, speed) = ("epic-plus cannon 2", "attack-speed:epic");
    refused(epic, speed, |r| r.bans = list("attack-speed"), Banned(effect("attack-speed")).into());
    refused(
        epic,
        "attack-speed:epic,attack-speed:rare",
        |_| {},
        Repeated(effect("attack-speed")).into(),
    );
    refused(epic, "attack-speed:legendary", |_| {}, above("attack-speed"));
    refused(epic, "rend-armor-chance:rare", |_| {}, above("rend-armor-chance"));
    refused(
        epic,
        "attack-speed,attack-range,critical-chance",
        |_| {},
        MoreThanSlots { wanted: 3, slots: 2 }.into(),
    );
    refused(
        epic,
        "attack-speed,attack-range:any,critical-chance:any,any-2",
        |_| {},
        MoreThanSlots { wanted: 3, slots: 2 }.into(),
    );
    refused(epic, "attack-speed:any,any-2", |_| {}, GroupTooSmall { count: 2, listed: 1 }.into());
    refused(epic, "attack-speed:any,any-0", |_| {}, GroupTooSmall { count: 0, listed: 1 }.into());
    refused(epic, "defense:epic", |_| {}, OtherType(effect("defense"), ModuleType::Cannon).into());
    refused(epic, "attack-speed:rare-plus", |_| {}, NotPlain(Rarity::RarePlus).into());
    refused(epic, "", |_| {}, NothingWanted.into());
    refused(epic, speed, |r| r.slots = 9, out_of_range("Slots", 2, 8).into());
    refused(
        epic,
        speed,
        |r| (r.slots, r.rules) = (7, Edition::Classic.rules().clone()),
        out_of_range("Slots", 2, 6).into(),
    );
    refused(
        epic,
        speed,
        |r| r.held = list("attack-range,attack-range"),
        Repeated(effect("attack-range")).into(),
    );
    refused(
        epic,
        speed,
        |r| r.held = list("super-crit-chance:rare"),
        BelowLowest(effect("super-crit-chance"), Rarity::Epic, Rarity::Rare).into(),
    );
    refused(
        epic,
        speed,
        |r| r.held = list("attack-range,attack-speed,damage-meter"),
        HeldMoreThanSlots { held: 3, slots: 2 }.into(),
    );
    refused(
        epic,
        speed,
        |r| r.bans = Effect::all()[1..6].to_vec(),
        TooManyBans(ModuleType::Cannon, 4).into(),
    );
    refused("common armor 4", "defense", |_| {}, TooFewEffects { effects: 3, slots: 4 }.into());
    let misspelt = Wish::read("atack-speed:epic", ',');
    assert!(
        matches!(misspelt, Err(TowerError::Name(name)) if name.suggestion == Some("Attack Speed"))
    );
    assert_fails(Wish::read(&"attack-speed,".repeat(13), ','), TooManyListed(12));
}

#[test]
fn a_wish_reads_back_as_it_was_written() {
    let text = "attack-speed:ancestral/attack-range:epic:any/critical-chance:rare:any/any-2";
    assert_eq!(Wish::read(text, '/').unwrap().write('/'), text);
}
