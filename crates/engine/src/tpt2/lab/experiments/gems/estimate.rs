//! The clicks that a board has left, estimated at once from tables that were fitted to solved chances.
//! `examples/fit_gems.rs` writes them.

use std::sync::LazyLock;

use super::{
    click::{CELLS, Chances, FULL},
    lookahead,
    patterns::{self, GEM_NODES, LOCK_NODES, PATTERNS, SOLVED_GEMS, SOLVED_LOCKS, shares},
};
use crate::tpt2::table;

const NODES: usize = GEM_NODES.len() * LOCK_NODES.len();

/// By pattern, in thousandths of an empty board's clicks.
static WEIGHTS: LazyLock<Vec<[f32; NODES]>> = LazyLock::new(|| {
    let heading = |gem| LOCK_NODES.map(|lock| format!("gem_{gem}_lock_{lock}"));
    let (headings, mut all) = (GEM_NODES.map(heading).concat(), vec![[0.0; NODES]; PATTERNS]);
    for row in table!("lab/gems_patterns").rows() {
        let weights = std::array::from_fn(|node| row.get(&headings[node]));
        patterns::images(row.get("pattern")).into_iter().for_each(|image| all[image] = weights);
    }
    all
});

/// The logarithm of an empty board's clicks, and the longest roll, in the order that `shares` has.
static SOLVED: LazyLock<Vec<[f64; 2]>> = LazyLock::new(|| {
    let table = table!("lab/gems_solved");
    let solved = |chances: (f64, f64)| {
        let row = table.rows().find(|row| (row.get("gem"), row.get("lock")) == chances);
        let row = row.expect("a row for each pair of chances");
        [row.get::<f64>("clicks").ln(), row.get("longest_roll")]
    };
    SOLVED_GEMS.into_iter().flat_map(|gem| SOLVED_LOCKS.map(|lock| solved((gem, lock)))).collect()
});

/// Whether the tables reach these chances. Below, the nearest that they do reach stand in.
pub(super) fn covers(chances: Chances) -> bool {
    percents(chances) == [chances.gem * 100.0, chances.lock * 100.0]
}

fn percents(chances: Chances) -> [f64; 2] {
    [(chances.gem * 100.0).max(GEM_NODES[0]), (chances.lock * 100.0).max(LOCK_NODES[0])]
}

/// With best play: an empty board's clicks, and their longest roll as a `Solution` has it.
pub(super) fn of_empty_board(chances: Chances) -> (f64, f64) {
    let shares = shares(&SOLVED_GEMS, &SOLVED_LOCKS, percents(chances));
    let mean =
        |column: usize| SOLVED.iter().zip(&shares).map(|(row, share)| row[column] * share).sum();
    (f64::exp(mean(0)), mean(1))
}

/// By first click, the clicks left.
pub(super) fn clicks(chances: Chances, board: u32) -> [f64; CELLS] {
    let (shares, scale) =
        (shares(&GEM_NODES, &LOCK_NODES, percents(chances)), of_empty_board(chances).0 / 1000.0);
    let blend = |nodes: &[f32; NODES]| -> f64 {
        nodes.iter().zip(&shares).map(|(weight, share)| f64::from(*weight) * share * scale).sum()
    };
    let weights: Vec<f64> = WEIGHTS.iter().map(blend).collect();
    let left = |board: u32| match board {
        FULL => 0.0,
        _ => patterns::of(board).iter().fold(0.0, |sum, pattern| sum + weights[*pattern]),
    };
    lookahead::clicks(chances, board, &left)
}
