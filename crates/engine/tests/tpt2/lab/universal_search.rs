use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use towerwright_engine::{
    Job, Named, Progress,
    amount::{AmountError, Limits},
    tpt2::{
        Experiment::{Gems, Universal},
        Module,
        lab::{
            Action, LabError, Simulation, State,
            universal::{Aim, BoardError, Found, Part, Preset, Search, changes, presets},
        },
        rulebook,
    },
};

use super::{open, reading, universal::slow_run};
use crate::assert_close;

const LOCKS: [(&str, char); 6] = [
    ("five-use", '5'),
    ("refresh", 'F'),
    ("reflect", 'X'),
    ("positive", 'P'),
    ("negative", 'N'),
    ("black-orb", 'B'),
];
const GOALS: [&str; 4] =
    ["attack.universal", "crit.emergency", "shield.universal", "barrier.temporal"];

fn module(id: &str) -> Module {
    id.parse().unwrap()
}

fn tiles(board: &str) -> Vec<String> {
    board.split([',', '/']).map(Into::into).collect()
}

fn with(sim: &Simulation, board: &str) -> Simulation {
    let mut changed = sim.clone();
    changed.enter("board", Some(board)).unwrap();
    changed
}

/// A recreated board with some other tiles and blanks, and then some tiles locked.
fn random_simulation(rng: &mut Xoshiro256PlusPlus) -> Simulation {
    let year = rng.random_range(2021..=2022);
    let step = ["0.01", "0.03", "0.125", "0.4", "1"][rng.random_range(0..5)];
    let seed: u32 = rng.random();
    let mut sim = open(Universal, &format!("tiles={year} base-step={step} seed={seed}"));
    sim.act(Action::Recreate).unwrap();
    for _ in 0..rng.random_range(0..40) {
        let tools = "triple five infinite rotating refresh reflect positive negative black blank";
        sim.enter("tool", tools.split(' ').nth(rng.random_range(0..10))).unwrap();
        let _ = sim.act(Action::Tap(rng.random_range(0..49)));
    }
    if rng.random_bool(0.7) {
        sim.enter_number("steps", rng.random_range(1..120).into()).unwrap();
    }
    for (key, _) in LOCKS.iter().filter(|_| rng.random_bool(0.3)) {
        sim.enter(key, Some("locked")).unwrap();
    }
    sim
}

#[track_caller]
fn assert_unlocked(sim: &Simulation) {
    for (key, symbol) in LOCKS.iter().filter(|(key, _)| sim.text(key) == "locked") {
        assert!(!tiles(&sim.text("board")).iter().any(|tile| tile.starts_with(*symbol)), "{key}");
    }
}

#[track_caller]
fn assert_sound(sim: &Simulation, found: &Found) {
    let after = with(sim, &found.board);
    assert_eq!(
        ["gravity", "orb-hits", "cells-entered"].map(|name| reading(&after, name)),
        [found.gravity, found.hits.into(), found.cells_entered.into()]
    );
    assert_unlocked(&after);
    assert_eq!(changes(sim, &found.board).len(), found.changes as usize);
    if found.changes > 0 {
        // Were the ball to enter a blank, an orb there would show it.
        let filled = with(sim, &found.board.replace('.', "+"));
        assert_eq!(reading(&filled, "orb-hits"), f64::from(found.hits));
    }
}

#[test]
fn every_board_and_estimate_is_legal_and_replays_to_its_score() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(8);
    for seed in 0..40 {
        let sim = random_simulation(&mut rng);
        let search = match rng.random_range(0..6) {
            index @ 0..2 => Search::for_gravity(&sim, Aim::all()[index], 0.005),
            index => Search::for_goal(&sim, module(GOALS[index - 2]), 0.005),
        };
        let Ok(search) = search else { continue };
        let mut job = search.with_seed(seed).start();
        let found = loop {
            assert_sound(&sim, &job.estimate().unwrap());
            if let Progress::Done(found) = job.advance() {
                break found;
            }
        };
        assert_sound(&sim, &found);
        assert!(!found.is_better_than(&found));
    }
}

#[test]
fn what_cannot_be_reached_is_refused_with_its_cause() {
    let goal = |entries, id| Search::for_goal(&open(Universal, entries), module(id), 1.0);
    let out_of_reach = |entries, id| match goal(entries, id) {
        Err(LabError::GoalOutOfReach { furthest, steps, has_step_limit, .. }) => {
            (furthest, steps, has_step_limit)
        }
        other => panic!("{other:?}"),
    };
    assert_eq!(out_of_reach("tiles=2021 steps=50", GOALS[0]), (1.42, 50, true));
    assert!(matches!(out_of_reach("steps=100 black-orb=locked", GOALS[2]), (_, 100, true)));
    assert!(matches!(out_of_reach("base-step=0.000001", GOALS[0]), (.., false)));
    assert_eq!(goal("", "attack.fire"), Err(LabError::NotUniversalGoal(module("attack.fire"))));
    assert_eq!(
        Search::for_gravity(&open(Gems, ""), Aim::Highest, 1.0),
        Err(LabError::NotUniversal)
    );
    let timeless = Search::for_gravity(&open(Universal, ""), Aim::Lowest, f64::NAN);
    let seconds = Limits::decimal("The time to search", 0.001, 86_400.0);
    assert_eq!(timeless, Err(AmountError::OutOfRange(seconds).into()));
}

/// Whether some changes to a board without blanks reach a goal. A change that matters is to a cell on
/// the route, or frees a limited tile.
fn can_reach(
    board: &mut [String],
    choices: &[String],
    steps: usize,
    goal: f64,
    changes: u32,
) -> bool {
    let (gravity, route) = slow_run(board, steps);
    let is_over = |board: &[String], tile: &str| {
        let limit = [("I", 1), ("F", 1), ("R", 3), ("5", 4)]
            .into_iter()
            .find(|limit| tile.starts_with(limit.0));
        limit.is_some_and(|(symbol, most)| {
            board.iter().filter(|other| other.starts_with(symbol)).count() > most
        })
    };
    if (gravity - goal) * (goal - 1.0) >= 0.0 && !board.iter().any(|tile| is_over(board, tile)) {
        return true;
    }
    changes > 0
        && (0..49).any(|cell| {
            let old = board[cell].clone();
            let is_reached = (route.contains(&cell) || is_over(board, &old))
                && choices.iter().any(|tile| {
                    board[cell].clone_from(tile);
                    can_reach(board, choices, steps, goal, changes - 1)
                });
            board[cell] = old;
            is_reached
        })
}

#[test]
fn the_fewest_changes_match_brute_force() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let arrows = |symbol| "N NE E SE S SW W NW".split(' ').map(move |to| format!("{symbol}:{to}"));
    let others = ["+", "-", "F", "X"].map(String::from);
    let choices: Vec<String> = "135IR".chars().flat_map(arrows).chain(others).collect();
    let mut counts = [0; 4];
    for seed in 0..60 {
        let (steps, index) = (rng.random_range(6..11), rng.random_range(0..3));
        let mut sim =
            open(Universal, &format!("tiles=2021 base-step=0.25 steps={steps} seed={seed}"));
        sim.act(Action::Recreate).unwrap();
        for tool in ["infinite", "refresh", "rotating", "reflect"] {
            sim.enter("tool", Some(tool)).unwrap();
            sim.act(Action::Tap(rng.random_range(21..49))).unwrap();
        }
        let found = Search::for_goal(&sim, module(GOALS[index]), 0.1).unwrap().start().finish();
        assert_eq!(found.reaches_goal, Some(true));
        let Some(count) = counts.get_mut(found.changes as usize) else { continue };
        *count += 1;
        assert!(found.is_optimal);
        assert_sound(&sim, &found);
        if let Some(fewer) = found.changes.checked_sub(1).filter(|fewer| *fewer < 2 || *count < 3) {
            let (mut board, goal) = (tiles(&sim.text("board")), [1.5, 1.8, -0.5][index]);
            assert!(!can_reach(&mut board, &choices, steps, goal, fewer), "seed {seed}");
        }
    }
    assert!(counts.iter().all(|count| *count > 2), "{counts:?}");
}

#[test]
fn a_search_follows_its_seed_and_stops_at_a_proved_best() {
    let search = |entries, aim, seconds| {
        Search::for_gravity(&open(Universal, entries), aim, seconds).unwrap()
    };
    for (entries, aim, gravity) in [
        ("tiles=2021 steps=10", Aim::Highest, 1.09),
        ("steps=10", Aim::Highest, 1.1),
        ("steps=10", Aim::Lowest, -1.09),
        ("steps=10 negative=locked", Aim::Lowest, -1.09),
        ("steps=10 black-orb=locked", Aim::Lowest, 0.91),
    ] {
        let found = search(entries, aim, 300.0).start().finish();
        assert!(found.is_optimal);
        assert_close(found.gravity, gravity);
    }
    let free = search("tiles=2021", Aim::Highest, 0.03);
    let [one, same, other] = [1, 1, 2].map(|seed| free.with_seed(seed).start().finish());
    assert!(one == same && one.hits > 300 && !one.is_optimal);
    assert_eq!(one.is_better_than(&other), one.hits > other.hits);
    assert_ne!(one.is_better_than(&other), other.is_better_than(&one));
}

#[test]
fn changes_leave_out_cells_not_entered_and_free_a_limited_tile_first() {
    let blanks = ". . . . . . ./".repeat(5);
    let sim = with(&open(Universal, ""), &format!("{blanks}+ + + + + + I:N/+ 1:N - + + + +"));
    let (cells, lines): (Vec<_>, Vec<_>) =
        changes(&sim, &format!("{blanks}- - - - - - -/I:E 1:E + + + + 3:W"))
            .into_iter()
            .map(|change| (change.cell, change.line))
            .unzip();
    assert_eq!(cells, [41, 42, 43, 44, 48]);
    assert_eq!(
        lines,
        [
            "Row 6, tile 7: put any plain tile over the infinite arrow, to free it",
            "Row 7, tile 1: place an infinite arrow pointing E",
            "Row 7, tile 2: turn the arrow to E",
            "Row 7, tile 3: place a gravity up",
            "Row 7, tile 7: place a triple arrow pointing W",
        ]
    );
    assert!(changes(&sim, &sim.text("board")).is_empty() && changes(&sim, "+").is_empty());
}

#[test]
fn ticking_every_change_off_in_order_builds_the_board_and_can_be_taken_back() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(6);
    for start in (0..20).map(|_| random_simulation(&mut rng)) {
        let Some(preset) = presets(&start).pop() else { continue };
        let (list, mut own) = (changes(&start, &preset.board), start.clone());
        for change in &list {
            assert!(!change.is_made(&own));
            change.set_made(&mut own, true).unwrap();
            assert!(change.is_made(&own));
        }
        assert_eq!(changes(&own, &preset.board), []);
        list.iter().rev().for_each(|change| change.set_made(&mut own, false).unwrap());
        assert_eq!(own.text("board"), start.text("board"));
    }
}

#[test]
fn a_locked_tile_cannot_be_placed_but_may_stay_on_the_board() {
    let mut sim = open(Universal, "tool=reflect");
    sim.act(Action::Tap(0)).unwrap();
    sim.enter("reflect", Some("locked")).unwrap();
    assert_eq!(sim.act(Action::Tap(1)), Err(BoardError::Locked(Part::Reflect).into()));
    let State::Universal(universal) = sim.state() else { unreachable!() };
    assert!(
        universal.locked_tiles_warning().unwrap().ends_with("still on your board: the reflect.")
    );
}

#[test]
fn every_preset_is_legal_and_replays_to_its_stored_score() {
    let title = "Best boards found for the Universal experiment";
    let rows = rulebook().tables().iter().find(|table| table.title == title).unwrap().cells();
    assert_eq!(rows.len(), 1 + 2 * 2 * 11);
    for row in &rows[1..] {
        let [year, aim, steps, hits, gravity, board] = &row[..] else { panic!("{row:?}") };
        let sim = open(Universal, &format!("tiles={year} steps={steps}"));
        let is_it =
            |preset: &Preset| preset.aim.slug() == aim && preset.steps == steps.parse().ok();
        let preset = presets(&sim).into_iter().find(is_it).unwrap();
        assert_eq!(preset.hits.to_string(), *hits);
        assert_close(preset.gravity, gravity.parse().unwrap());
        for board in [&preset.board, &board.replace('.', "+")] {
            let after = with(&sim, board);
            let figures = ["orb-hits", "gravity"].map(|name| reading(&after, name));
            assert_eq!(figures, [preset.hits.into(), preset.gravity]);
        }
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    for sim in (0..20).map(|_| random_simulation(&mut rng)) {
        presets(&sim).iter().for_each(|preset| assert_unlocked(&with(&sim, &preset.board)));
    }
}

#[test]
fn a_result_says_if_it_rests_on_the_example_board_or_the_later_tiles() {
    let mut sim = open(Universal, "tiles=2021 steps=10");
    let mut found = Search::for_gravity(&sim, Aim::Highest, 0.01).unwrap().start().finish();
    assert!(matches!(found.warnings(&sim)[..], [warning] if warning.contains("example board")));
    sim.enter("board", Some(&found.board)).unwrap();
    found.board = found.board.replacen('+', "B", 1);
    assert!(matches!(found.warnings(&sim)[..], [warning] if warning.contains("one source")));
}

#[test]
fn a_result_names_a_stored_board_that_goes_further() {
    let sim = open(Universal, "tiles=2021");
    let found = Search::for_gravity(&sim, Aim::Highest, 0.01).unwrap().start().finish();
    assert_eq!(found.better_preset(&sim).map(|preset| preset.hits), Some(701));
    let sim = open(Universal, "tiles=2021 steps=10");
    assert_eq!(
        Search::for_gravity(&sim, Aim::Highest, 9.0).unwrap().start().finish().better_preset(&sim),
        None
    );
}
