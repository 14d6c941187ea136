//! The drop formula and what the player enters. Its submodules check what is built on those.

mod odds;
mod route;

use std::sync::LazyLock;

use towerwright_engine::{
    Named,
    amount::AmountError,
    odds::Need,
    tpt2::{
        Module, Phase, Region, UnlockKind,
        farming::{
            Bonuses, Difficulty, DropRules, Farmer, Farming, FarmingError, Pace, Reach, Stacking,
            Stop, TimedRun, WaveTerm,
        },
        town::{Skill, Town},
    },
};

use crate::{assert_close, assert_error, assert_out_of_range, town::town};

fn farming(farmer: &Farmer) -> Farming<'_> {
    static NO_SKILLS: LazyLock<Town> = LazyLock::new(Town::default);
    farming_in(farmer, &NO_SKILLS)
}

fn farming_in<'a>(farmer: &'a Farmer, town: &'a Town) -> Farming<'a> {
    Farming::new(DropRules::published(), farmer, town).unwrap()
}

fn farmer(bonus: f64, per_wave: f64, per_restart: f64) -> Farmer {
    let mut farmer = Farmer::default();
    farmer.bonuses.total = Some(bonus);
    farmer.pace.seconds_per_wave = Some(per_wave);
    farmer.pace.seconds_per_restart = Some(per_restart);
    farmer
}

fn stop(text: &str) -> Stop {
    text.parse().unwrap()
}

fn fire_attack() -> Module {
    Module::by_id("attack.fire").unwrap()
}

fn chance(farmer: &Farmer, difficulty: Difficulty, end: &str) -> f64 {
    farming(farmer).chance(fire_attack(), difficulty, stop(end)).unwrap().chance
}

#[test]
fn the_wikis_figures_hold() {
    let plain = Farmer::default();
    let easy = |end| chance(&plain, Difficulty::Easy, end);
    assert_close(chance(&farmer(2.0, 1.0, 1.0), Difficulty::Insane, "100"), 0.2);
    assert_eq!([easy("1"), easy("9"), easy("10")], [0.0; 3]);
    assert!(easy("11") > 0.0);
    assert_close(easy("1000"), 2.0 * easy("100"));
    for (difficulty, factor) in Difficulty::all().iter().zip([1.0, 1.5, 1.5, 2.0, 2.25, 2.5]) {
        assert_close(chance(&plain, *difficulty, "100"), 0.05 * factor);
    }
    assert_eq!(chance(&farmer(9.0, 1.0, 1.0), Difficulty::Impossible, "infinity-1"), 1.0);
}

#[test]
fn an_era_counts_as_its_waves_under_either_wave_term() {
    let mut farmer = Farmer::default();
    assert_close(chance(&farmer, Difficulty::Easy, "era-1"), 0.5);
    assert_close(chance(&farmer, Difficulty::Easy, "100B"), 0.5);
    assert_close(chance(&farmer, Difficulty::Easy, "era-1000"), 0.65);
    let chaos = farming(&farmer).runs(
        Module::all(),
        "chaos".parse().unwrap(),
        Difficulty::Easy,
        stop("infinity-10"),
    );
    assert_close(chaos.unwrap().chances[0].1, 0.22);
    farmer.wave_term = WaveTerm::Plain;
    assert_close(chance(&farmer, Difficulty::Easy, "era-1"), 0.55);
    assert_close(chance(&farmer, Difficulty::Easy, "10"), 0.05);
    assert_eq!(chance(&farmer, Difficulty::Easy, "1"), 0.0);
}

#[test]
fn bonuses_multiply_or_add_unless_a_total_is_given() {
    let bonuses = Bonuses {
        dyson_milestone: 3,
        sign: true,
        artifacts: 17,
        winter_reward: false,
        challenges: 40,
        goals: 10.0,
        ..Bonuses::default()
    };
    let mut farmer = Farmer { bonuses, ..Farmer::default() };
    let town = town(&[], &Bonuses::SKILLS);
    let caveats = |farmer: &Farmer| {
        let answer = farming_in(farmer, &town).chance(fire_attack(), Difficulty::Easy, stop("100"));
        answer.unwrap().caveats.len()
    };
    assert_close(farming_in(&farmer, &town).bonus(), 2.0 * 1.5 * 1.17 * 1.3);
    (farmer.bonuses.stacking, farmer.bonuses.winter_reward) = (Stacking::Added, true);
    assert_close(farming_in(&farmer, &town).bonus(), 2.0 + 0.5 + 0.17 + 0.4 + 0.3);
    assert_eq!(caveats(&farmer), 3);
    farmer.bonuses.total = Some(7.0);
    assert_eq!((farming_in(&farmer, &town).bonus(), caveats(&farmer)), (7.0, 1));
}

#[test]
fn a_chance_explains_itself() {
    let farmer = Farmer::default();
    let answer = farming_in(&farmer, &town(&[], &[Skill::Analysis]))
        .chance(fire_attack(), Difficulty::Insane, stop("100"))
        .unwrap();
    let lines = [
        "Fire Attack has a base chance of 5% in Forest.",
        "Bonuses: ×2, from Analysis (×2).",
        "Insane: ×2.",
        "Ending at wave 100: ×1, from log10(100 ÷ 10).",
        "5% × 4 = 20% a run.",
    ];
    assert_eq!(answer.lines, lines);
}

#[test]
fn a_stop_reads_what_it_displays() {
    for text in ["100", "100000000000", "era-5", "infinity-2"] {
        assert_eq!(stop(text).to_string(), text);
    }
    assert_eq!([stop("1.5K"), stop(" Wave 1,500")], [Stop::wave(1500); 2]);
    assert_eq!(stop("Era 2M"), Stop { phase: Phase::Era, count: 2_000_000 });
    assert!(stop("100B") < stop("era-1") && stop("era-100B") < stop("infinity-1"));
    assert_eq!(Stop::WAVE.min(), 1.0);
    assert_out_of_range("0".parse::<Stop>(), Stop::WAVE);
    assert_out_of_range("-5".parse::<Stop>(), Stop::WAVE);
    assert_error("era-".parse::<Stop>(), AmountError::Empty("The era"));
    assert_error("era-1.5".parse::<Stop>(), AmountError::NotWhole("The era"));
    assert_error("éééé".parse::<Stop>(), AmountError::NotANumber("The wave", "éééé".into()));
}

#[test]
fn a_farmer_survives_a_save() {
    let mut farmer = farmer(2.0, 0.5, 3.0);
    farmer.pace.timed.push(TimedRun { stop: stop("era-5"), seconds: 1.5 });
    farmer.reach.insert(Region::FOREST, Reach::default());
    let saved = serde_json::to_string(&farmer).unwrap();
    assert!(saved.contains(r#""forest":{"difficulty":"easy","furthest":"100"}"#), "{saved}");
    assert_eq!(serde_json::from_str::<Farmer>(&saved).unwrap(), farmer);
    assert!(
        serde_json::from_str::<Farmer>(r#"{"pace":{"speed":1}}"#)
            .unwrap_err()
            .to_string()
            .contains("unknown field")
    );
}

#[test]
fn bad_inputs_are_refused_by_name() {
    let check = |change: &dyn Fn(&mut Farmer)| {
        let mut farmer = Farmer::default();
        change(&mut farmer);
        Farming::new(DropRules::published(), &farmer, &Town::default()).map(drop)
    };
    assert_out_of_range(check(&|farmer| farmer.bonuses.total = Some(f64::NAN)), Bonuses::TOTAL);
    assert_out_of_range(
        check(&|farmer| farmer.bonuses.dyson_milestone = 6),
        Bonuses::DYSON_MILESTONE,
    );
    assert_out_of_range(
        check(&|farmer| farmer.pace.seconds_per_wave = Some(0.0)),
        Pace::SECONDS_PER_WAVE,
    );
    assert_error(
        check(&|farmer| {
            farmer.pace.timed = vec![TimedRun { stop: stop("100"), seconds: 10.0 }; 51]
        }),
        FarmingError::TooManyTimedRuns(50),
    );
    let nowhere = Reach { furthest: Stop::wave(0), ..Reach::default() };
    assert_out_of_range(
        check(&|farmer| farmer.reach.extend([(Region::FOREST, nowhere)])),
        Stop::WAVE,
    );
}

#[test]
fn what_cannot_drop_is_refused_by_its_cause() {
    let (farmer, wanted) = (Farmer::default(), [fire_attack()]);
    let runs = |region, end| farming(&farmer).runs(&wanted, region, Difficulty::Easy, stop(end));
    assert_error(
        runs(Region::FOREST, "10"),
        FarmingError::TooEarly { stop: stop("10"), first: 11 },
    );
    assert_error(
        runs("desert".parse().unwrap(), "50"),
        FarmingError::NoneInRegion("desert".parse().unwrap()),
    );
    let hurricane = Module::by_id("air.hurricane").unwrap();
    assert_error(
        farming(&farmer).chance(hurricane, Difficulty::Easy, stop("50")),
        FarmingError::NotADrop(hurricane),
    );
    assert_eq!(hurricane.unlock().kind(), UnlockKind::Era);
    assert_eq!(runs(Region::FOREST, "era-1").unwrap().time(Need::All), None);
}

#[test]
fn an_answer_says_when_it_rests_on_the_example_pace() {
    let is_example = |farmer: &Farmer| {
        let runs =
            farming(farmer).runs(Module::all(), Region::FOREST, Difficulty::Easy, stop("100"));
        runs.unwrap().caveats.contains(&Pace::EXAMPLE)
    };
    let mut half = Farmer::default();
    half.pace.seconds_per_wave = Some(1.0);
    assert!(is_example(&Farmer::default()) && is_example(&half));
    half.pace.timed.push(TimedRun { stop: stop("100"), seconds: 10.0 });
    assert!(!is_example(&half) && !is_example(&farmer(1.0, 1.0, 1.0)));
}

#[test]
fn a_wave_has_a_pack_on_each_path() {
    let packs: Vec<_> = Difficulty::all().iter().map(|difficulty| difficulty.pack_size()).collect();
    assert_eq!(packs, [4, 6, 6, 8, 9, 10]);
    assert_eq!(Region::FOREST.enemies(Difficulty::Hard), 24);
    assert_eq!(Region::read("chaos").unwrap().enemies(Difficulty::Impossible), 100);
}

#[test]
fn advice_names_software_only_from_its_military_tier() {
    let named = |tier| {
        ["Wave Momentum", "New Bounds"].map(|software| Pace::advice(tier).contains(software))
    };
    assert_eq!(
        [4, 5, 7, 8].map(named),
        [[false, false], [true, false], [true, false], [true, true]]
    );
}

#[test]
fn a_run_timed_at_the_entered_pace_leaves_the_best_wave_and_one_out_of_reach_is_named() {
    let mut farmer = Farmer::default();
    farmer.pace.seconds_per_wave = Some(3.0);
    let reach = Reach { difficulty: Difficulty::Hard, furthest: stop("100") };
    let best = |farmer: &Farmer| {
        farming(farmer).best_stop(&[fire_attack()], Region::FOREST, reach, Need::All).unwrap()
    };
    let before = best(&farmer);
    farmer.pace.timed = [("100", 310.0), ("500", 20.0)]
        .map(|(end, seconds)| TimedRun { stop: stop(end), seconds })
        .into();
    let after = best(&farmer);
    assert!(before.stop < reach.furthest);
    assert_eq!((after.stop, after.out_of_reach), (before.stop, vec![stop("500")]));
}
