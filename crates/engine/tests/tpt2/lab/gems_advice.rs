//! The full solve is too slow for a test. The benchmark checks it, and the advice against it.

use towerwright_engine::tpt2::{
    Experiment::{Exotic, Gems},
    lab::{
        Hint, LabError, Reading,
        gems::{self, Position, Solve},
    },
};

use super::{assert_within, open};

const FULL: u32 = (1 << 25) - 1;

fn hint(chances: &str, board: u32) -> Hint {
    Position::of(&open(Gems, &format!("{chances} board={board}"))).unwrap().hint(None)
}

fn value(readings: &[Reading], name: &str) -> Option<f64> {
    readings.iter().find(|reading| reading.name == name).map(|reading| reading.value)
}

fn outlook(entries: &str, name: &str) -> f64 {
    value(&gems::outlook(&open(Gems, entries), &[]).unwrap().readings, name).unwrap()
}

#[test]
fn the_estimates_are_near_the_independent_answers_for_chances_that_they_were_not_fitted_to() {
    assert_within(outlook("gem=70 lock=70", "board-clicks"), 13.069, 0.002);
    for (board, clicks) in [(0, 13.069), (FULL ^ 1 << 12, 2.163), (FULL ^ 1, 1.788)] {
        let left = value(&hint("gem=70 lock=70", board).readings, "clicks-left").unwrap();
        assert_within(left, clicks, 0.03);
    }
}

/// The fewest crosses that cover a 5×5 grid are its domination number, 7 (OEIS A104519).
#[test]
fn with_sure_gems_the_advice_fills_a_board_in_seven_clicks() {
    let (mut board, mut clicks) = (0, 0);
    while board != FULL {
        let tile =
            value(&hint("gem=100 lock=50", board).readings, "best-tile").unwrap() as usize - 1;
        let is_near =
            |cell: &usize| (cell / 5).abs_diff(tile / 5) + (cell % 5).abs_diff(tile % 5) < 2;
        board = (0..25).filter(is_near).fold(board, |board, cell| board | 1 << cell);
        clicks += 1;
        assert!(clicks <= 7);
    }
}

#[test]
fn the_heat_map_rates_all_tiles_and_a_wasted_click_is_cold() {
    let notes: Vec<_> = hint("gem=80 lock=60", FULL ^ 1).notes.into_iter().flatten().collect();
    assert_eq!((notes.len(), notes.iter().filter(|note| note.is_best).count()), (25, 1));
    assert!(notes[0].is_best && notes[0].heat == 1.0 && notes[24].heat < 0.06);
    assert_eq!(notes[1].text, notes[5].text);
}

#[test]
fn poor_chances_get_ranks_and_no_count_of_clicks() {
    let rough = hint("gem=30 lock=70", 0);
    assert!(rough.text.contains("rough guess") && value(&rough.readings, "clicks-left").is_none());
    let poor = gems::outlook(&open(Gems, "gem=70 lock=20"), &[]).unwrap();
    assert!(poor.readings.is_empty() && poor.text.contains("Solve"));
}

#[test]
fn a_saving_is_the_difference_between_two_chances() {
    let clicks = |gem, lock| outlook(&format!("gem={gem} lock={lock}"), "board-clicks");
    let entries = "gem=60 lock=60 gem-each=1 lock-each=20";
    assert_within(outlook(entries, "gem-saving"), clicks(60, 60) - clicks(61, 60), 1e-9);
    assert_within(outlook(entries, "lock-saving"), clicks(60, 60) - clicks(60, 80), 1e-9);
    let verdict = |entries| gems::outlook(&open(Gems, entries), &[]).unwrap().text;
    assert!(verdict(entries).contains("level of lock chance saves more"));
    assert!(verdict("gem=60 lock=60").contains("level of gem chance saves more"));
    assert!(verdict("gem=100 lock=60").contains("Neither"));
}

#[test]
fn a_stack_is_nine_boards_of_clicks_that_wait_for_their_slowest_tile() {
    // Seven clicks of 4 s each, and 2 s between boards.
    let even = "gem=100 lock=100 roll-least=4 roll-most=4 wait=2";
    assert_within(outlook(even, "stack-seconds"), 9.0 * 30.0, 1e-3);
    let halved = format!("{even} complete-level=50");
    assert_within(outlook(&halved, "stack-seconds"), 9.0 * 16.0, 1e-3);
    // One tile rolls for 8 s on average, and the slowest of five for 12⅔.
    let each = (outlook("gem=70 lock=70", "stack-seconds") / 9.0 - 1.0) / 13.069;
    assert!((8.0..12.67).contains(&each), "{each}");
}

#[test]
fn a_gem_chance_of_zero_is_refused_with_the_reason() {
    let hopeless = open(Gems, "gem=0");
    assert_eq!(Solve::of(&hopeless), Err(LabError::NoGemChance));
    assert_eq!(gems::outlook(&hopeless, &[]), Err(LabError::NoGemChance));
    assert!(Position::of(&hopeless).is_none());
    assert_eq!(Solve::of(&open(Exotic, "")), Err(LabError::NotGems));
}

#[test]
fn only_levels_bought_on_the_page_raise_the_chances_that_were_entered() {
    let text = |sim: &_| gems::outlook(sim, &[]).unwrap().text;
    let mut sim = open(Gems, "gem=70 lock=60 gem-level=10 lock-level=5 balance=1e9");
    assert_eq!(text(&sim), text(&open(Gems, "gem=70 lock=60")));
    sim.buy("gem-level", 10).unwrap();
    assert!(text(&sim).contains("chances to 80% and 60%"));
    sim.enter("gem", Some("80")).unwrap();
    assert_eq!(text(&sim), text(&open(Gems, "gem=80 lock=60")));
}

#[test]
fn the_outlook_says_which_examples_it_rests_on() {
    let text = |entries| gems::outlook(&open(Gems, entries), &[]).unwrap().text;
    assert!(text("gem=60").starts_with("With example chances of 60% and 70%"));
    assert!(text("gem=60 lock=60 gem-each=2").contains("If a level adds 2% to gem chance or 1%"));
    assert!(!text("gem=60 lock=60 gem-each=2 lock-each=1").contains("If"));
}

#[test]
fn only_an_upgrade_that_changes_a_roll_is_solved() {
    let solved = |entries| Solve::upgrades(&open(Gems, entries)).map(|solve| solve.is_some());
    assert_eq!(solved("gem=70 lock=100"), [true, false]);
    assert_eq!(solved("gem=100 lock=50"), [false, false]);
}
