//! Solves the Gems experiment at a grid of chances, and writes the two tables of its quick advice.
//! It takes some minutes: `cargo run --profile solver -p towerwright-engine --example fit_gems`.

#[allow(dead_code)]
#[path = "../src/tpt2/lab/experiments/gems/click.rs"]
mod click;
#[path = "../src/tpt2/lab/experiments/gems/patterns.rs"]
mod patterns;

use std::{collections::BTreeSet, fmt::Write};

use click::{CELLS, Chances, FULL, SIDE};
use patterns::{GEM_NODES, LOCK_NODES, PATTERNS, SOLVED_GEMS, SOLVED_LOCKS};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Rng;
use towerwright_engine::{
    Job,
    tpt2::{
        Experiment,
        lab::{Simulation, gems},
    },
};

const NODES: usize = GEM_NODES.len() * LOCK_NODES.len();
const BOARDS_A_SOLUTION: usize = 100_000;

struct Example {
    board: u32,
    /// In thousandths of an empty board's.
    clicks: f64,
    shares: [f64; NODES],
}

/// The boards that advice must tell apart: those that good clicks lead to, in games of nearly best play.
fn boards(rng: &mut Rng, chances: Chances, left: &dyn Fn(u32) -> f64) -> Vec<u32> {
    let mut boards = Vec::new();
    while boards.len() < BOARDS_A_SOLUTION {
        let density = if rng.random_bool(0.5) { 0.0 } else { rng.random() };
        let mut board = (0..CELLS).map(|cell| u32::from(rng.random_bool(density)) << cell).sum();
        while board != FULL {
            let clicks: [f64; CELLS] =
                std::array::from_fn(|cell| chances.clicks_by(SIDE, board, cell, left));
            let best = click::best(&clicks);
            for cell in 0..CELLS {
                if rng.random::<f64>() < (2.0 * (clicks[best] - clicks[cell])).exp() {
                    boards.push(chances.roll(board, cell, &mut || rng.random()).0);
                }
            }
            let cell = if rng.random_bool(0.1) { rng.random_range(0..CELLS) } else { best };
            board = chances.roll(board, cell, &mut || rng.random()).0;
        }
    }
    boards.retain(|board| *board != FULL);
    boards
}

/// Least squares by stochastic gradient descent. `kinds` gives each pattern's lowest image.
fn fit(rng: &mut Rng, examples: &[Example], kinds: &[usize]) -> Vec<[f64; NODES]> {
    let mut weights = vec![[0.0; NODES]; PATTERNS];
    for round in 0..16 {
        let rate = 0.03 * 0.7f64.powi(round);
        for _ in examples {
            let Example { board, clicks, shares } = &examples[rng.random_range(0..examples.len())];
            let windows = patterns::of(*board).map(|pattern| kinds[pattern]);
            let terms = windows.iter().flat_map(|kind| weights[*kind].iter().zip(shares));
            let miss = clicks - terms.map(|(weight, share)| weight * share).sum::<f64>();
            for kind in windows {
                (0..NODES).for_each(|node| weights[kind][node] += rate * miss * shares[node]);
            }
        }
    }
    weights
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut rng, mut examples) = (Rng::seed_from_u64(1), Vec::new());
    let mut solved = "gem,lock,clicks,longest_roll\n".to_owned();
    for (gem, lock) in SOLVED_GEMS.into_iter().flat_map(|gem| SOLVED_LOCKS.map(|lock| (gem, lock)))
    {
        let fields = [("gem", gem), ("lock", lock)];
        let saved = fields.into_iter().map(|(key, value)| (key.to_owned(), value.to_string()));
        let simulation = Simulation::open(Experiment::Gems, &saved.collect(), &[])?;
        let solution = gems::Solve::of(&simulation)?.start().finish();
        let left = |board| solution.clicks_left(board).expect("a whole solution");
        writeln!(solved, "{gem},{lock},{:.4},{:.4}", left(0), solution.longest_roll)?;
        let shares = patterns::shares(&GEM_NODES, &LOCK_NODES, [gem, lock])[..].try_into()?;
        let example = |board| Example { board, clicks: 1000.0 * left(board) / left(0), shares };
        let chances = Chances { gem: gem / 100.0, lock: lock / 100.0 };
        examples.extend(boards(&mut rng, chances, &left).into_iter().map(example));
    }
    let lowest = |pattern| patterns::images(pattern).into_iter().fold(pattern, usize::min);
    let kinds: Vec<usize> = (0..PATTERNS).map(lowest).collect();
    let weights = fit(&mut rng, &examples, &kinds);
    let headings = GEM_NODES.map(|gem| LOCK_NODES.map(|lock| format!(",gem_{gem}_lock_{lock}")));
    let mut fitted = format!("pattern{}", headings.concat().concat());
    for kind in BTreeSet::from_iter(kinds) {
        let cells = weights[kind].map(|weight| format!(",{}", weight.round() as i32));
        write!(fitted, "\n{kind}{}", cells.concat())?;
    }
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/data/tpt2/lab");
    std::fs::write(format!("{folder}/gems_solved.csv"), solved)?;
    Ok(std::fs::write(format!("{folder}/gems_patterns.csv"), fitted + "\n")?)
}
