//! The value model, and the accounts that the advisers are tested on.

mod stats;

use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};
use towerwright_engine::{Named, tower::*};

use super::*;

/// A made-up tower with every stat, none of them near a cap.
pub const EVERY_STAT: &str = "share-projectiles:30,share-chain-lightning:40,share-smart-missiles:10,\
    share-death-wave:8,share-inner-land-mines:7,share-poison-swamp:5,crit-chance:60,crit-factor:90,\
    super-crit-chance:40,super-crit-multi:40,ultimate-crit:3,attack-speed:35,multishot-chance:45,\
    multishot-targets:12,bounce-chance:55,bounce-targets:12,rapid-fire-chance:35,rapid-fire-duration:8,range:90,\
    damage-per-meter:0.6,light-range:20,defense:60,tournament-defense:50,wall:30,max-recovery:20,health:1e6,\
    defense-absolute:1e5,shockwave-frequency:14,shockwave-size:2,land-mine-chance:30,free-attack:120,\
    free-defense:120,free-utility:120,skip-factor:1.2,package-chance:50,cash:1e9,chain-damage-bare:200,\
    chain-quantity:9,chain-chance:35,missile-damage-bare:200,missile-quantity:12,missile-cooldown:100,\
    death-wave-damage-bare:200,death-wave-quantity:7,dw-cooldown:200,mine-damage-bare:200,mine-quantity:7,\
    mine-cooldown:150,swamp-damage-bare:200,swamp-duration:40,swamp-cooldown:100,chrono-duration:30,\
    chrono-slow:40,chrono-cooldown:120,spotlight-bonus:70,spotlight-bonus-bare:20,spotlight-angle:50,\
    spotlight-quantity:2,golden-tower-bonus:25,golden-bonus-bare:16,gt-duration:40,gt-cooldown:200,\
    golden-combo-level:2,bh-duration:30,bh-cooldown:200,hole-kill-share:70,golden-bot-bonus:3,\
    golden-bot-duration:25,golden-bot-cooldown:100,bot-kill-share:50,crit-factor-level:150,crit-factor-lab:30,\
    super-crit-multi-level:100,super-crit-multi-lab:5,attack-speed-level:99,attack-speed-lab:40,\
    attack-speed-card:2.15,damage-per-meter-workshop:0.059,damage-per-meter-lab:20,max-rend-lab:4,\
    wall-workshop:100,wall-lab:20,max-recovery-level:300,max-recovery-lab:10,coins-per-kill-level:149,\
    coins-per-kill-lab:50,free-bare:80,shock-multiplier-lab:5,black-hole-coin-lab:20,death-wave-coin-lab:20,\
    spotlight-coin-lab:20,kills-per-second:7,elites-per-wave:1,bosses-per-wave:0.1,boss-time:10,\
    poisoned-share:10,in-hole-share:15,orb-hits:2";

pub fn with_stats(mut account: Account, stats: &str) -> Account {
    account.enter_stats(stats.parse().unwrap());
    account
}

/// Adds a copy with random sub-effects.
pub fn add_rolled(
    account: &mut Account,
    module: Module,
    rarity: Rarity,
    count: usize,
    rng: &mut impl RngExt,
) -> HeldId {
    let mut rows = Vec::from_iter(live().sub_effects_of(module.module_type(), rarity));
    rows.shuffle(rng);
    let roll = |row: &&SubEffect| {
        let ids = Vec::from_iter(row.rarities().filter(|(own, _)| *own <= rarity));
        HeldEffect { id: ids.choose(rng).unwrap().1, locked: false }
    };
    let effects = rows.iter().take(count).map(roll).collect();
    let id = account.add(module, rarity).unwrap();
    account.set_effects(live(), id, effects).unwrap();
    id
}

/// With so many epics of each type, the first of them equipped.
pub fn random_account(seed: u64, a_type: usize, has_assists: bool) -> Account {
    let (mut account, rng) = (Account::default(), &mut Xoshiro256PlusPlus::seed_from_u64(seed));
    for &module_type in ModuleType::all() {
        let epics = Vec::from_iter(live().epics().filter(|epic| epic.module_type() == module_type));
        account.set_assist_unlocked(module_type, has_assists);
        let slots = &mut account.slots[module_type];
        Slot::all().iter().for_each(|slot| slots.set_level(*slot, rng.random_range(41..=160)));
        slots.efficiency = Efficiency { main: 30, sub: 40, unique: Rarity::Legendary };
        for at in 0..a_type {
            let (epic, rarity) =
                (*epics.choose(rng).unwrap(), *Rarity::all()[3..10].choose(rng).unwrap());
            let id = add_rolled(&mut account, epic, rarity, 3, rng);
            account.equip(id, (at == 0).then_some(Slot::Primary)).unwrap();
        }
    }
    with_stats(account, EVERY_STAT)
}

fn value(account: &Account, measure: Measure, changes: &str) -> Result<Gain, TowerError> {
    let changes: Result<Vec<EffectChange>, _> = changes.split(',').map(str::parse).collect();
    Ok(Model::value_of(account, Mode::Farming, &measure.into(), &changes?)?.0)
}

fn value_with(stats: &str, measure: Measure, changes: &str) -> Gain {
    value(&with_stats(Account::default(), stats), measure, changes).unwrap()
}

#[test]
fn four_cards_read_off_the_game_are_reproduced() {
    let example = Example::Early.account();
    let loadout = Loadout::new(live(), &example, EQUIPPED, false).unwrap();
    for (module_type, level, shown, shards, coins, effects) in [
        (
            ModuleType::Cannon,
            80,
            1.7,
            500,
            350e6,
            "attack-speed multishot-targets bounce-shot-targets",
        ),
        (ModuleType::Armor, 80, 1.67, 500, 350e6, "shockwave-size health-regen defense"),
        (
            ModuleType::Generator,
            93,
            1.247,
            700,
            350e6,
            "free-utility-upgrade coins-kill-bonus free-defense-upgrade",
        ),
        (
            ModuleType::Core,
            70,
            2.55,
            350,
            100e6,
            "golden-tower-bonus death-wave-damage spotlight-bonus",
        ),
    ] {
        let card = loadout.slotted(module_type, Slot::Primary).unwrap();
        assert_eq!((card.level, card.multiplier), (level, Some(shown)));
        assert_eq!(
            Vec::from_iter(card.effects.iter().map(|(effect, _)| effect.slug())).join(" "),
            effects
        );
        let next = live().level_cost(level, level + 1, Discounts::default()).unwrap();
        assert_eq!((next.shards, next.coins as f64), (shards, coins));
    }
}

#[test]
fn the_effects_with_no_formula_are_those_that_the_sources_lack() {
    assert_eq!(Effect::all().iter().filter(|effect| !effect.is_valued()).count(), 21);
    assert_eq!(live().epics().filter(|epic| live().has_unvalued_unique(*epic)).count(), 8);
    assert!(Edition::Classic.rules().has_unvalued_unique(module("being-annihilator")));
    let gain = value_with(EVERY_STAT, Measure::Health, "thorns-damage:mythic:none");
    assert_eq!(
        (gain.text().as_str(), &gain.gives_up[..]),
        ("not valued", &["Thorns Damage".to_owned()][..])
    );
}

#[test]
fn every_effect_with_a_formula_moves_a_measure_on_some_loadout() {
    let mut account = holding("acp:ancestral sd:ancestral bhd:ancestral gc:ancestral");
    for (id, slot) in Vec::from_iter(account.modules().iter().map(|held| held.id))
        .into_iter()
        .zip([Slot::Primary, Slot::Assist].into_iter().cycle())
    {
        ModuleType::all().iter().for_each(|one| account.set_assist_unlocked(*one, true));
        account.equip(id, Some(slot)).unwrap();
    }
    let account = with_stats(account, EVERY_STAT);
    for effect in
        Effect::all().iter().filter(|effect| effect.is_valued() && effect.slug() != "coins-wave")
    {
        let gains = Measure::all().iter().map(|measure| {
            value(&account, *measure, &format!("{}:none:ancestral", effect.slug())).unwrap()
        });
        let gains = Vec::from_iter(gains);
        assert!(gains.iter().all(|gain| gain.certainty == Certainty::Exact), "{effect}: {gains:?}");
        assert!(gains.iter().any(|gain| gain.ratio != 1.0), "{effect}");
    }
}

#[test]
fn no_change_is_one_and_a_change_and_its_reverse_cancel() {
    for seed in 0..60 {
        let mut account = random_account(seed, 2, seed % 2 == 0);
        account.save_preset(EQUIPPED, "other").unwrap();
        for held in account.modules().to_vec().into_iter().filter(|held| held.equipped.is_none()) {
            account
                .put("other", (held.module.module_type(), Slot::Primary), Some(held.id))
                .unwrap();
        }
        let mut changed = account.clone();
        changed.equip_preset("other").unwrap();
        let [now, then] = [&account, &changed].map(|one| Model::new(one, Mode::Farming).unwrap());
        for &measure in Measure::all() {
            let aim = &measure.into();
            assert_eq!(now.gain_of(aim, &account).ratio, 1.0);
            // Health is entered, and does not follow the main effect. That touches Defense Absolute alone.
            let tolerance = if measure == Measure::Health { 0.05 } else { 1e-5 };
            let both = now.gain_of(aim, &changed).ratio * then.gain_of(aim, &account).ratio;
            assert!((both - 1.0).abs() < tolerance, "seed {seed}, {measure}: {both}");
        }
    }
}

#[test]
fn a_capped_stat_gains_nothing() {
    for (capped, measure, effect) in [
        ("defense:98", Measure::Health, "defense"),
        ("bounce-chance:100", Measure::Damage, "bounce-shot-chance"),
        ("share-projectiles:100,crit-chance:100", Measure::Damage, "critical-chance"),
        ("chrono-slow:90", Measure::Damage, "chrono-field-speed-reduction"),
        ("chrono-duration:120", Measure::Damage, "chrono-field-cooldown"),
        ("spotlight-angle:180", Measure::Coins, "spotlight-angle"),
        ("mine-cooldown:37", Measure::Damage, "inner-land-mines-cooldown"),
        ("bh-duration:200", Measure::Coins, "black-hole-duration"),
    ] {
        let (open, change) =
            (with_stats(Account::default(), EVERY_STAT), format!("{effect}:none:ancestral"));
        assert!(value(&open, measure, &change).unwrap().ratio > 1.0, "{effect}");
        assert_close(value(&with_stats(open, capped), measure, &change).unwrap().ratio, 1.0);
    }
}

#[test]
fn changes_are_valued_as_a_whole() {
    let ratio = |changes| {
        value_with(
            "share-projectiles:100,multishot-chance:40,multishot-targets:5",
            Measure::Damage,
            changes,
        )
        .ratio
    };
    assert_close(ratio("multishot-chance:none:mythic,multishot-targets:none:mythic"), 4.5 / 2.6);
    assert_close(
        ratio("multishot-chance:none:mythic") * ratio("multishot-targets:none:mythic"),
        3.0 * 3.8 / 2.6 / 2.6,
    );
}

#[test]
fn cooldowns_in_a_simple_ratio_agree_with_a_second_by_second_count() {
    let stats = "golden-tower-bonus:20,gt-duration:40,gt-cooldown:200,black-hole-coin:11,bh-duration:30,\
        hole-kill-share:100,no-death-wave:1,no-golden-bot:1,no-golden-combo:1";
    let counted = |cooldown: u32| {
        let second = |t: u32| if t % 200 < 40 { 20.0 } else { 1.0 } * if t % cooldown < 30 { 11.0 } else { 1.0 };
        (0..200 * cooldown).map(second).sum::<f64>() / f64::from(200 * cooldown)
    };
    for cooldown in [53, 103, 153, 303] {
        let gain = value_with(
            &format!("{stats},bh-cooldown:{cooldown}"),
            Measure::Coins,
            "black-hole-cooldown:none:mythic",
        );
        assert_close(gain.ratio, counted(cooldown - 3) / counted(cooldown));
    }
}

#[test]
fn a_blank_stat_is_named_and_never_guessed() {
    let lacks = |stats, measure, change| {
        let gain = value_with(stats, measure, change);
        (gain.ratio, gain.certainty, gain.lacks)
    };
    let (up, down) = ("multishot-chance:none:mythic", "multishot-chance:mythic:none");
    assert_eq!(
        lacks("", Measure::Damage, up),
        (1.0, Certainty::AtLeast, vec![Stat::ShareProjectiles])
    );
    let some = "share-projectiles:100,multishot-chance:40";
    assert_eq!(
        lacks(some, Measure::Damage, down),
        (1.0, Certainty::Unknown, vec![Stat::MultishotTargets])
    );
    let levels = vec![Stat::CoinsPerKillLevel, Stat::CoinsPerKillLab];
    assert_eq!(lacks("", Measure::Coins, "coins-kill-bonus:none:epic").2, levels);
    assert_eq!(
        lacks("defense:98", Measure::Health, "defense:ancestral:none").2,
        [Stat::DefenseSurplus]
    );
    assert_close(
        value_with("defense:98,defense-surplus:6", Measure::Health, "defense:ancestral:none").ratio,
        0.5,
    );
    let account = with_stats(Account::default(), "defense:80");
    let change = ["defense:none:epic".parse().unwrap()];
    let (gain, _) =
        Model::value_of(&account, Mode::Tournament, &Measure::Health.into(), &change).unwrap();
    assert_eq!(gain.lacks, [Stat::TournamentDefense]);
}

#[test]
fn impossible_stats_and_changes_are_refused() {
    let refusal =
        |stats, change| value(&with_stats(Account::default(), stats), Measure::Damage, change);
    let speed = "attack-speed:none:epic";
    assert_fails(refusal("share-projectiles:0", speed), ValueError::NoDamage);
    assert_fails(
        refusal("crit-chance:5", "critical-chance:ancestral:none"),
        ValueError::BelowModules { stat: Stat::CritChance, value: 5.0, least: 10.0 },
    );
    assert_fails(
        refusal("crit-factor:20,crit-factor-bare:30", speed),
        ValueError::BelowBare { stat: Stat::CritFactor, value: 20.0, least: 30.0 },
    );
    assert_fails(
        refusal("", "orbs:none:epic"),
        ValueError::NoSuchRarity(effect("orbs"), Rarity::Epic),
    );
    assert_fails(
        refusal("", "orbs:none:mythic,orbs:none:mythic"),
        ValueError::ChangedTwice(effect("orbs")),
    );
    assert_fails(refusal("", "orbs:mythic"), ValueError::NotAChange("orbs:mythic".into()));
    assert_fails(
        "crit-factor:0".parse::<StatList>(),
        AmountError::OutOfRange(Stat::CritFactor.limits()),
    );
    assert_fails("crit-factor".parse::<StatList>(), ValueError::NotAStat("crit-factor".into()));
}

#[test]
fn the_examples_are_possible_accounts() {
    for example in Example::all() {
        let account = example.account();
        account.check().unwrap();
        let ranking =
            Ranking::new(&Model::new(&account, Mode::Farming).unwrap(), &account, &Aim::default());
        assert!(ranking.ranked.len() >= 8, "{example}");
    }
}
