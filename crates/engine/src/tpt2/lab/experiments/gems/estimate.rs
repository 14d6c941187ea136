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
    let mut all = vec![[0.0; NODES]; PATTERNS];
    for row in table!("lab/gems_patterns").rows() {
        let weights = std::array::from_fn(|at| row.cell(1 + at).parse().expect("a weight"));
        patterns::images(row.get("pattern")).into_iter().for_each(|own| all[own] = weights);
    }
    all
});

/// The logarithm of an empty board's clicks, and the longest roll.
static SOLVED: LazyLock<Vec<[f64; 2]>> = LazyLock::new(|| {
    let table = table!("lab/gems_solved");
    table.rows().map(|row| [row.get::<f64>("clicks").ln(), row.get("longest_roll")]).collect()
});

/// Whether the tables reach these chances. Below, the nearest that they do reach stand in.
pub fn covers(chances: Chances) -> bool {
    percents(chances) == [chances.gem * 100.0, chances.lock * 100.0]
}

fn percents(chances: Chances) -> [f64; 2] {
    [(chances.gem * 100.0).max(GEM_NODES[0]), (chances.lock * 100.0).max(LOCK_NODES[0])]
}

/// With best play: an empty board's clicks, and their longest roll as a `Solution` has it.
pub fn of_empty_board(chances: Chances) -> (f64, f64) {
    let shares = shares(&SOLVED_GEMS, &SOLVED_LOCKS, percents(chances));
    let column = |at: usize| SOLVED.iter().zip(&shares).map(|(row, share)| row[at] * share).sum();
    (f64::exp(column(0)), column(1))
}

/// By first click, the clicks left.
pub fn clicks(chances: Chances, board: u32) -> [f64; CELLS] {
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
