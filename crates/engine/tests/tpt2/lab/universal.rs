use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use towerwright_engine::tpt2::{
    Experiment::Universal,
    lab::{
        Action, LabError, PrestigeNeed, Simulation,
        universal::{BoardError, Part, Tile},
    },
};

use super::{goals, open, reading};
use crate::assert_close;

const EAST: u8 = 2;
const WEST: u8 = 6;
const ONE_ROW: &str = "I:E + + + 3:W 3:W 3:W";
const GA_2020: &str = "3:E X 1:SE 5:S 3:S R:S 5:S / 3:SE 3:SE 3:SE + + 5:SW 3:W / 3:SE 5:E + + + 3:W 3:W / \
                       3:E + + + + 3:W 1:NW / 1:S X + + + + 3:W / R:NE + F 3:N 3:N + 3:NW / I:NE + + 3:W 3:W R:NW 3:NW";

/// The lowest rows, under blank ones.
fn padded(rows: &str) -> String {
    ". . . . . . . / ".repeat(6 - rows.matches('/').count()) + rows
}

fn with(rows: &str, entries: &str) -> Simulation {
    let mut sim = open(Universal, entries);
    sim.enter("board", Some(&padded(rows))).unwrap();
    sim
}

fn launch(sim: &mut Simulation) {
    sim.act(Action::Launch).unwrap();
    sim.advance(3600.0).unwrap();
}

#[test]
fn both_published_boards_give_their_hits_under_every_limit() {
    for (rows, hits, cells, within) in [
        (ONE_ROW, 57.0, 97.0, [7.0, 15.0, 33.0, 57.0]),
        (GA_2020, 526.0, 790.0, [8.0, 16.0, 40.0, 73.0]),
    ] {
        let free = with(rows, "tiles=2021");
        assert_eq!(["orb-hits", "cells-entered"].map(|name| reading(&free, name)), [hits, cells]);
        assert_close(reading(&free, "gravity"), 1.0 + hits / 100.0);
        let limited = |steps| reading(&with(rows, &format!("steps={steps}")), "orb-hits");
        assert_eq!([10, 20, 50, 100].map(limited), within);
    }
}

/// The rules word for word, with a step of a quarter so that sums are exact. Gives gravity and route.
pub(super) fn slow_run(tiles: &[String], steps: usize) -> (f64, Vec<usize>) {
    let compass = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
    let (mut used, mut turns) = ([0; 49], [0; 49]);
    let (mut x, mut y, mut way, mut gravity, mut route) = (-1, 6, "E", 1.0, Vec::new());
    loop {
        x += i32::from(way.contains('E')) - i32::from(way.contains('W'));
        y += i32::from(way.contains('S')) - i32::from(way.contains('N'));
        if !(0..7).contains(&x) || !(0..7).contains(&y) || route.len() == steps {
            return (gravity, route);
        }
        let here = (y * 7 + x) as usize;
        let (symbol, to) = tiles[here].split_once(':').unwrap_or((&tiles[here], ""));
        let index = |way: &str| compass.iter().position(|point| *point == way).unwrap();
        route.push(here);
        used[here] += 1;
        match (symbol, used[here]) {
            ("1", 1) | ("3", ..=3) | ("5", ..=5) | ("I", _) => way = to,
            ("R", _) => {
                (way, turns[here]) = (compass[(index(to) + turns[here]) % 8], turns[here] + 1)
            }
            ("+", _) => gravity += 0.25,
            ("-", _) => gravity -= 0.25,
            ("B", _) => gravity = -gravity,
            ("F", 1) => used = std::array::from_fn(|cell| i32::from(cell == here)),
            ("X", ..=2) => way = ["S", "NW", "W", "NE", "N", "SE", "E", "SW"][index(way)],
            ("P", ..=2) if gravity > 0.0 => (way, gravity) = (to, gravity + 0.25),
            ("N", ..=2) if gravity < 0.0 => (way, gravity) = (to, gravity - 0.25),
            _ => {}
        }
    }
}

#[test]
fn all_twelve_tiles_agree_with_a_plain_reading_of_the_rules() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    for _ in 0..300 {
        let mut tiles: Vec<String> =
            GA_2020.split_whitespace().filter(|word| *word != "/").map(Into::into).collect();
        for _ in 0..5 {
            let new =
                ["-", "B", "X", "P:W", "P:SE", "N:N", "N:E", "1:NE", "."][rng.random_range(0..9)];
            tiles[rng.random_range(0..49)] = new.to_owned();
        }
        let rows: Vec<String> = tiles.chunks(7).map(|row| row.join(" ")).collect();
        let sim = with(&rows.join("/"), "base-step=0.25");
        let (gravity, route) = slow_run(&tiles, usize::MAX);
        assert_eq!(
            ["gravity", "cells-entered"].map(|name| reading(&sim, name)),
            [gravity, route.len() as f64]
        );
    }
}

#[test]
fn a_board_is_read_loosely_and_written_with_commas_or_refused_by_row_and_tile() {
    assert!(with("i:e_+,+  − 3:w x r:Nw", "").text("board").ends_with(",./I:E,+,+,-,3:W,X,R:NW"));
    let unknown = |cell, text: &str| BoardError::UnknownTile { cell, text: text.to_owned() };
    let over_limit = |cell, part, heading, most| BoardError::OverLimit {
        cell,
        tile: Tile { part, heading },
        most,
    };
    let too_new = |part, heading| BoardError::NotIn2021 { cell: 42, tile: Tile { part, heading } };
    // The last row starts at cell 42.
    for (row, tiles, error) in [
        ("+ + Q + + + +", 2022, unknown(44, "Q")),
        ("+ 3 + + + + +", 2022, unknown(43, "3")),
        ("+ + +", 2022, BoardError::TileCount { row: 7, count: 3 }),
        ("I:E + I:W + + + +", 2022, over_limit(44, Part::Infinite, WEST, 1)),
        ("F F + + + + +", 2022, over_limit(43, Part::Refresh, 0, 1)),
        ("R:E R:E R:E R:E + + +", 2022, over_limit(45, Part::Rotating, EAST, 3)),
        ("5:E 5:E 5:E 5:E 5:E + +", 2022, over_limit(46, Part::Five, EAST, 4)),
        ("B + + + + + +", 2021, too_new(Part::Black, 0)),
        ("P:E + + + + + +", 2021, too_new(Part::Positive, EAST)),
        ("N:E + + + + + +", 2021, too_new(Part::Negative, EAST)),
    ] {
        assert_eq!(
            open(Universal, &format!("tiles={tiles}")).enter("board", Some(&padded(row))),
            Err(error.into())
        );
    }
    let message = over_limit(44, Part::Infinite, WEST, 1).to_string();
    assert!(message.starts_with("Row 7, tile 3 (I:W)"), "{message}");
    assert_eq!(open(Universal, "").enter("board", Some("+")), Err(BoardError::RowCount(1).into()));
    assert_eq!(
        open(Universal, "tool=infinite").act(Action::Tap(0)),
        Err(over_limit(42, Part::Infinite, EAST, 1).into())
    );
}

#[test]
fn a_hit_grows_with_effectiveness_and_the_step_limit_with_its_level() {
    let step = |entries| reading(&open(Universal, entries), "step");
    assert_close(step("effectiveness=45"), 0.01 * 1.05f64.powi(45));
    assert_close(step("effectiveness=50 tiles=2021"), 0.01 * 1.25f64.powi(50));
    let mut sim = open(Universal, "effectiveness=44 balance=1M steps=10");
    sim.choose("effectiveness").unwrap();
    assert_eq!(
        sim.choose("effectiveness"),
        Err(LabError::PrestigeNeeds(PrestigeNeed::EffectivenessBelowCap))
    );
    assert_eq!(sim.act(Action::FewerSteps), Err(LabError::LowestStepLimit));
    for level in 1..=10 {
        sim.act(Action::MoreSteps).unwrap();
        assert_eq!(sim.number("steps"), (level < 10).then_some(f64::from(10 + 10 * level)));
    }
    sim.act(Action::FewerSteps).unwrap();
    assert_eq!(sim.number("steps"), Some(100.0));
}

#[test]
fn goals_lie_on_both_sides_and_only_a_finished_launch_meets_them() {
    let mut sim = with(GA_2020, "");
    assert_eq!(goals(&sim)[..4], ["≥ 1.5G", "≥ 1.8G", "≤ -0.5G", "≤ -1.75G"]);
    let met = |sim: &Simulation| sim.goals()[..4].iter().filter(|goal| goal.is_met()).count();
    sim.act(Action::Launch).unwrap();
    sim.advance(60.0).unwrap();
    assert_eq!((sim.is_busy(), met(&sim), reading(&sim, "orb-hits")), (true, 0, 526.0));
    sim.advance(60.0).unwrap();
    assert_eq!((sim.is_busy(), met(&sim)), (false, 2));
    sim.enter("board", Some(&GA_2020.replace('+', "-"))).unwrap();
    launch(&mut sim);
    assert_eq!(met(&sim), 4);
    assert_close(reading(&sim, "lowest"), -4.26);
}

#[test]
fn rotating_arrows_keep_their_direction_only_if_that_is_chosen() {
    for (rule, after) in [("restored", "/R:E,"), ("kept", "/R:SE,")] {
        let mut sim = with("R:E + + + + + +", &format!("rotation={rule}"));
        launch(&mut sim);
        assert!(sim.text("board").contains(after));
    }
}

#[test]
fn prices_add_up_until_a_recreate_and_block_only_when_asked_to() {
    let mut sim = open(Universal, "balance=0 effectiveness=2 tile-growth=2");
    (0..3).for_each(|cell| drop(sim.act(Action::Tap(cell)).unwrap()));
    sim.enter("tool", Some("right")).unwrap();
    sim.act(Action::Tap(0)).unwrap();
    assert_eq!(sim.act(Action::Tap(9)), Err(BoardError::NotAnArrow.into()));
    assert!(sim.text("board").starts_with("3:NW,3:W,3:W,."));
    assert_close(reading(&sim, "changes-cost"), 70.0 * 2.25);
    let mut twin = sim.clone();
    [&mut sim, &mut twin].into_iter().for_each(|sim| drop(sim.act(Action::Recreate).unwrap()));
    let board = sim.text("board");
    assert!(board.split([',', '/']).all(|tile| tile.starts_with(['1', '+', '-'])));
    assert_eq!((board, reading(&sim, "changes-cost")), (twin.text("board"), 0.0));
    assert_eq!(
        open(Universal, "balance=0 payment=paid").act(Action::Tap(0)),
        Err(LabError::CannotPay { price: 10.0, held: 0.0, wallet: "Green resources" })
    );
}

#[test]
fn it_plays_to_its_first_goal() {
    let mut sim = open(Universal, "");
    for action in [Action::Tap(47), Action::Tap(48), Action::Launch] {
        sim.act(action).unwrap();
    }
    sim.advance(60.0).unwrap();
    assert!(sim.goals()[0].is_met());
}

#[test]
fn a_board_goes_to_and_from_the_players_simulator() {
    use towerwright_engine::tpt2::lab::universal::Universal as Model;
    let theirs =
        include_str!("../../../../../tests/fixtures/other-tools/universal-board-export.txt");
    let board = |sim: &Simulation| Model::of(sim).unwrap().import_string();
    let mut sim = open(Universal, "tiles=2021");
    sim.enter("board", Some(theirs)).unwrap();
    let orbs = format!("I:E{}{}", " +".repeat(6), " / + + + + + + +".repeat(6));
    assert_eq!(
        (board(&sim), board(&with(&orbs, ""))),
        (theirs.trim().into(), theirs.trim().into())
    );
    assert_eq!(sim.enter("board", Some(&theirs[..900])), Err(BoardError::DamagedString.into()));
    assert_eq!(board(&sim), theirs.trim());
    sim.enter("board", Some(&board(&with(GA_2020, "")))).unwrap();
    assert_eq!(reading(&sim, "orb-hits"), 526.0);
}

#[test]
fn the_board_that_their_simulator_confirmed_gives_its_hits() {
    let mut sim = open(Universal, "tiles=2021");
    sim.enter("board", Some(include_str!("universal_687.txt"))).unwrap();
    assert_eq!(reading(&sim, "orb-hits"), 687.0);
}
