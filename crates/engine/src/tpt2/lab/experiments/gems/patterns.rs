//! The terms of the quick estimate: what a board shows in each of its nine 3×3 windows.

use super::click::image;

/// A pattern is its window × 512 + the gems in it, both counted like a board's cells.
pub(super) const PATTERNS: usize = 9 * 512;

/// The chances, in percent, that a pattern has a weight for.
pub(super) const GEM_NODES: [f64; 3] = [50.0, 70.0, 100.0];
pub(super) const LOCK_NODES: [f64; 2] = [50.0, 100.0];

/// Those that were solved in full.
pub(super) const SOLVED_GEMS: [f64; 7] = [50.0, 55.0, 65.0, 75.0, 85.0, 95.0, 100.0];
pub(super) const SOLVED_LOCKS: [f64; 3] = [50.0, 75.0, 100.0];

pub(super) fn of(board: u32) -> [usize; 9] {
    std::array::from_fn(|window| {
        let rows = board as usize >> (window / 3 * 5 + window % 3);
        window << 9 | rows & 0o7 | rows >> 2 & 0o70 | rows >> 4 & 0o700
    })
}

/// A pattern turned and mirrored with the whole board. All of these weigh the same.
pub(super) fn images(pattern: usize) -> [usize; 8] {
    std::array::from_fn(|symmetry| {
        let gems = (0..9).map(|cell| (pattern >> cell & 1) << image(3, symmetry, cell));
        image(3, symmetry, pattern >> 9) << 9 | gems.sum::<usize>()
    })
}

/// What each pair of nodes counts for at some chances, by Lagrange's interpolation. Locks change first.
pub(super) fn shares(gem_nodes: &[f64], lock_nodes: &[f64], [gem, lock]: [f64; 2]) -> Vec<f64> {
    let share = |nodes: &[f64], node: f64, chance: f64| -> f64 {
        let others = nodes.iter().filter(|other| **other != node);
        others.map(|other| (chance - other) / (node - other)).product()
    };
    let pairs = gem_nodes.iter().flat_map(|gem| lock_nodes.iter().map(move |lock| (*gem, *lock)));
    pairs.map(|pair| share(gem_nodes, pair.0, gem) * share(lock_nodes, pair.1, lock)).collect()
}
