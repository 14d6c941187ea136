use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use towerwright_engine::{
    Named,
    amount::{AmountError, Limits},
    tower::{
        Account, Cooldowns, EQUIPPED, Edition, Efficiency, HeldEffect, HeldId, Lab, Loadout,
        LoadoutError,
        ModuleType::{self, Armor, Cannon, Core, Generator},
        Rarity::{self, *},
        SideBySide,
        Slot::{self, Assist, Primary},
        StonePlan, Timers, Upgrades, Weapon,
    },
};

use crate::{assert_close, assert_fails, effect, live, module};

mod cooldowns;
mod presets;

/// Equips a new copy, from `ad:ancestral` and effects such as `attack-speed:epic`.
fn equip(account: &mut Account, entry: &str, slot: Slot, level: u16, effects: &str) -> HeldId {
    let (name, rarity) = entry.split_once(':').unwrap();
    let id = account.add(module(name), rarity.parse().unwrap()).unwrap();
    let roll = |text: &str| {
        let (name, rarity) = text.split_once(':').unwrap();
        let mut ids = live().effect(effect(name)).rarities();
        HeldEffect {
            id: ids.find(|(offered, _)| offered.slug() == rarity).unwrap().1,
            locked: false,
        }
    };
    account.set_effects(live(), id, effects.split_whitespace().map(roll).collect()).unwrap();
    let slots = &mut account.slots[module(name).module_type()];
    slots.assist_unlocked |= slot == Assist;
    slots.set_level(slot, level);
    account.equip(id, Some(slot)).unwrap();
    id
}

fn equipped(account: &Account) -> Loadout {
    Loadout::new(live(), account, EQUIPPED, false).unwrap()
}

fn upgrades(account: &Account, module_type: ModuleType) -> Upgrades {
    Upgrades::new(live(), account, EQUIPPED, module_type, false).unwrap()
}

fn timers(cooldowns: [f64; 3], nexus: Option<Rarity>) -> Timers {
    Timers {
        weapons: Weapon::all().to_vec(),
        cooldowns,
        durations: [40.0, 25.0, 8.0],
        nexus,
        compressor: None,
        wave_seconds: 30.0,
        package_percent: 0.0,
        boss_waves: 0,
    }
}

#[test]
fn a_loadout_shows_the_multipliers_read_off_the_game() {
    let mut account = Account::default();
    equip(&mut account, "ad:ancestral-5", Primary, 217, "");
    equip(&mut account, "wr:ancestral", Primary, 202, "");
    equip(&mut account, "bhd:ancestral-5", Primary, 216, "");
    equip(&mut account, "mvn:ancestral-5", Primary, 216, "");
    let multipliers = [Cannon, Armor, Generator, Core]
        .map(|module_type| equipped(&account).multiplier(module_type));
    assert_eq!(multipliers, [23.368, 16.24, 2.476, 29.86].map(Some));
}

#[test]
fn an_assist_multiplies_at_its_efficiency_and_without_the_primarys_lab() {
    let mut account = Account::default();
    assert_eq!(equipped(&account).multiplier(Armor), Some(1.0));
    equip(&mut account, "wr:ancestral", Primary, 200, "");
    equip(&mut account, "acp:ancestral", Assist, 200, "");
    account.slots[Armor].efficiency.main = 20;
    account.set_lab(Lab::assist_bonus(Armor), 5);
    account.set_lab(Lab::primary_bonus(Armor), 10);
    assert_close(equipped(&account).multiplier(Armor).unwrap(), 17.764 * (1.0 + 15.24 * 0.25));
    account.slots[Armor].set_level(Assist, 0);
    assert_eq!(equipped(&account).multiplier(Armor), None);
}

#[test]
fn only_unlocked_sub_effects_are_summed_and_counts_round_down() {
    let mut account = Account::default();
    let four = "attack-speed:epic critical-chance:rare multishot-targets:epic attack-range:epic";
    equip(&mut account, "ad:legendary", Primary, 150, four);
    let three = "critical-chance:mythic multishot-targets:mythic attack-speed:mythic";
    equip(&mut account, "dp:mythic", Assist, 40, three);
    account.slots[Cannon].efficiency.sub = 33;
    let sum = |account: &Account, name| equipped(account).sub_effect(effect(name));
    assert_eq!(sum(&account, "attack-range"), None, "a Legendary stops short of level 101");
    assert_eq!(sum(&account, "attack-speed"), Some(0.7));
    assert_close(sum(&account, "critical-chance").unwrap(), 3.0 + 2.64);
    assert_eq!(sum(&account, "multishot-targets"), Some(1.0));
    account.set_lab(Lab::assist_substats(Cannon), 1);
    account.slots[Cannon].set_level(Assist, 41);
    assert_eq!(sum(&account, "multishot-targets"), Some(2.0), "+3 needs 34%");
    assert_close(sum(&account, "attack-speed").unwrap(), 0.7 + 1.02);
    assert_eq!(
        equipped(&account).notes,
        ["Level 100 unlocks 3 of the 4 sub-effects on Astral Deliverance."]
    );
    assert_eq!(live().effect(effect("critical-chance")).amount_text(5.64), "+5.64%");
    assert_eq!(live().effect(effect("golden-tower-cooldown")).amount_text(-0.5), "−0.5\u{A0}s");
}

#[test]
fn an_assists_unique_effect_has_its_slots_rarity() {
    let mut account = Account::default();
    equip(&mut account, "dc:ancestral-2", Primary, 1, "");
    equip(&mut account, "mvn:legendary-plus", Assist, 1, "");
    assert_eq!(equipped(&account).unique(module("dc")), Some(Ancestral));
    assert_eq!(equipped(&account).unique(module("mvn")), Some(Epic));
    account.slots[Core].efficiency.unique = Mythic;
    let [low, high] =
        [false, true].map(|past| Loadout::new(live(), &account, EQUIPPED, past).unwrap());
    assert_eq!(
        [&low, &high].map(|loadout| loadout.unique(module("mvn"))),
        [Some(Legendary), Some(Mythic)]
    );
    let synced = Cooldowns::new(live(), &timers([100.0; 3], Some(Legendary)), Some(&low)).unwrap();
    assert!(synced.caveats[0].label.contains("assist's unique"));
    let caveats = SideBySide::new(low, high).caveats;
    assert!(caveats.iter().any(|caveat| caveat.label.contains("assist's unique")));
}

#[test]
fn the_classic_edition_has_no_assists_and_levels_by_module() {
    let (mut account, classic) = (Account::default(), Edition::Classic.rules());
    let id = equip(&mut account, "wr:ancestral", Primary, 7, "");
    equip(&mut account, "acp:ancestral", Assist, 200, "");
    equip(&mut account, "shrink-ray:epic", Primary, 7, "");
    account.set_level(classic, id, 200).unwrap();
    let loadout = Loadout::new(classic, &account, EQUIPPED, false).unwrap();
    assert_eq!(
        [Cannon, Armor].map(|module_type| loadout.multiplier(module_type)),
        [Some(1.0), Some(16.24)]
    );
    assert_eq!(loadout.notes.len(), 2);
    assert!(Upgrades::new(classic, &account, EQUIPPED, Armor, false).unwrap().best.is_empty());
    assert_fails(
        StonePlan::new(classic, &account, Armor, Efficiency::default(), false),
        LoadoutError::NoAssists,
    );
}

#[test]
fn two_loadouts_are_told_apart() {
    let mut account = Account::default();
    equip(&mut account, "ad:epic", Primary, 1, "attack-speed:rare critical-chance:epic");
    equip(&mut account, "bhd:mythic", Primary, 1, "");
    account.save_preset(EQUIPPED, "Old").unwrap();
    equip(&mut account, "dp:ancestral", Primary, 1, "attack-speed:mythic");
    equip(&mut account, "gc:epic", Primary, 1, "");
    let old = Loadout::new(live(), &account, "old", false).unwrap();
    let pair = SideBySide::new(old, equipped(&account));
    assert_close(pair.gain(Cannon).unwrap(), 1.302 / 1.072 - 1.0);
    assert_eq!(pair.difference().unwrap(), "21.5% more tower damage and 1.36% fewer coins");
    let rows = [
        (effect("attack-speed"), [Some(0.5), Some(3.0)], 2.5),
        (effect("critical-chance"), [Some(4.0), None], -4.0),
    ];
    assert_eq!(pair.sub_effects(), rows);
    assert_eq!(pair.unique_effects().len(), 4);
}

#[test]
fn stones_match_the_published_totals() {
    let mut account = Account::default();
    let plan = |account: &Account, main, sub, unique| {
        StonePlan::new(live(), account, Core, Efficiency { main, sub, unique }, false)
    };
    assert_eq!(plan(&account, 1, 1, Ancestral).unwrap().stones, 4_600);
    equip(&mut account, "energy-chip:common", Assist, 1, "");
    for (main, stones) in [(2, 15), (20, 798), (34, 2_079), (70, 8_073), (100, 16_038)] {
        assert_eq!(plan(&account, main, 1, Epic).unwrap().stones, stones);
        assert!(
            Efficiency::prices(live())
                .any(|(percent, _, total)| (percent, total) == (main, stones))
        );
    }
    account.slots[Core].efficiency = Efficiency { main: 20, sub: 34, unique: Legendary };
    account.set_lab(Lab::assist_bonus(Core), 30);
    account.stones = 1_000;
    let all = plan(&account, 100, 70, Mythic).unwrap();
    let stones = 16_038 - 798 + 8_073 - 2_079 + 1_200;
    assert_eq!((all.stones, all.stones_short), (stones, u64::from(stones) - 1_000));
    assert_eq!((all.efficiency.main, all.efficiency.sub), (130, 70));
    assert_close(all.gain.unwrap(), 1.052 / 1.02 - 1.0);
    assert_fails(
        plan(&account, 19, 34, Mythic),
        LoadoutError::TargetBelow {
            what: "Main effect efficiency",
            now: "20%".into(),
            target: "19%".into(),
        },
    );
    assert_fails(
        plan(&account, 20, 71, Mythic),
        AmountError::OutOfRange(Limits::whole("Sub-effect efficiency", 1.0, 70.0).in_percent()),
    );
    assert_fails(plan(&account, 20, 34, Rare), LoadoutError::NotAUniqueRarity(Rare));
}

#[test]
fn the_better_slot_is_judged_past_a_poor_next_level() {
    let mut account = Account::default();
    equip(&mut account, "ad:ancestral", Primary, 79, "");
    equip(&mut account, "dp:epic", Assist, 60, "");
    let found = upgrades(&account, Cannon);
    assert_eq!(found.best.len(), 1, "the assist is capped");
    assert!(found.best[0].to > 80, "steps grow at level 81");
    assert_eq!(found.first.unwrap().to, 200);
    assert!(found.notes.concat().contains("Epic cap of 60"));
}

/// The checker sets each level in turn, and reads the whole loadout's multiplier.
#[test]
fn level_advice_agrees_with_trying_every_level() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut winners = [0; 2];
    for _ in 0..40 {
        let (module_type, names) =
            [(Cannon, ["ad", "dp"]), (Generator, ["bhd", "gc"]), (Core, ["mvn", "dc"])]
                [rng.random_range(0..3)];
        let mut account = Account::default();
        let mut rooms = Vec::new();
        for (name, slot) in names.into_iter().zip([Primary, Assist]) {
            let rarity = Rarity::all()[rng.random_range(3..12)];
            let cap = live().level_cap(rarity);
            let level = rng.random_range(1..cap);
            equip(&mut account, &format!("{name}:{}", rarity.slug()), slot, level, "");
            rooms.push(level..=cap);
        }
        account.slots[module_type].efficiency.main = rng.random_range(1..=100);
        account.set_lab(Lab::shard_cost(), rng.random_range(0..=30));
        account.shards[module_type] = rng.random_range(0..30_000);
        account.coins = 10f64.powi(rng.random_range(7..18));
        let (start, now) = (
            [0, 1].map(|index| *rooms[index].start()),
            equipped(&account).multiplier(module_type).unwrap(),
        );
        let cost = |index: usize, to| {
            live().level_cost(start[index], to, account.discounts().unwrap()).unwrap()
        };
        let gain = |levels: [u16; 2]| {
            let mut raised = account.clone();
            raised.slots[module_type].set_level(Primary, levels[0]);
            raised.slots[module_type].set_level(Assist, levels[1]);
            (equipped(&raised).multiplier(module_type).unwrap() / now).ln()
        };
        let rate = |index: usize, from: u16, to: u16| {
            let at_level =
                |level| gain(if index == 0 { [level, start[1]] } else { [start[0], level] });
            (at_level(to) - at_level(from))
                / (cost(index, to).shards - cost(index, from).shards) as f64
        };
        let best_from = |index: usize, from: u16| {
            (from + 1..=*rooms[index].end()).map(|to| rate(index, from, to)).fold(0.0, f64::max)
        };
        let rates = [0, 1].map(|index| best_from(index, start[index]));
        let winner = usize::from(rates[1] > rates[0]);
        winners[winner] += 1;

        let found = upgrades(&account, module_type);
        assert_eq!(found.best[0].slot as usize, winner);
        assert_close(found.best[0].gain_per_thousand(), 1000.0 * rates[winner]);
        assert_close(found.lead.unwrap(), rates[winner] / rates[1 - winner]);
        let stop = (start[winner]..).find(|from| best_from(winner, *from) < rates[1 - winner]);
        assert_eq!(found.first.map(|first| first.to), stop);

        let mut most = 0.0_f64;
        for primary in rooms[0].clone() {
            for assist in rooms[1].clone() {
                let total = cost(0, primary) + cost(1, assist);
                if total.shards <= account.shards[module_type]
                    && total.coins as f64 <= account.coins
                {
                    most = most.max(gain([primary, assist]));
                }
            }
        }
        assert_close(found.spend_gain.ln_1p(), most);
        assert!(
            found.spend.iter().map(|range| range.cost.shards).sum::<u64>()
                <= account.shards[module_type]
        );
    }
    assert!(winners.iter().all(|wins| *wins > 5), "{winners:?}");
}

#[test]
fn the_next_merge_counts_levels_that_are_already_paid_for() {
    let mut account = Account::default();
    let id = equip(&mut account, "ad:mythic-plus", Primary, 170, "");
    equip(&mut account, "bb:legendary-plus", Assist, 50, "");
    let merges = upgrades(&account, Cannon).merges;
    assert_eq!(merges.len(), 1, "a rare stops at Legendary+");
    let before = equipped(&account).multiplier(Cannon).unwrap();
    account.set_rarity(id, Ancestral).unwrap();
    assert_close(
        merges[0].gain.unwrap(),
        equipped(&account).multiplier(Cannon).unwrap() / before - 1.0,
    );
    assert_eq!(merges[0].to_cap.map(|range| (range.from, range.to)), Some((170, 200)));
    for extra in
        ["160 to 200", "level 170 at once", "unlocks 1 sub-effect", "60% to 80%", "Ancestral sub"]
    {
        assert!(merges[0].extras.concat().contains(extra), "{extra}");
    }
}
