//! Sharpens an estimate of the clicks left, by playing the likeliest few clicks ahead.

use super::click::{CELLS, Chances, FULL, SIDE, is_useful};

/// The boards that one piece of advice may look into.
const BOARDS: f64 = 3000.0;
/// The clicks worth following: so many at most, and no further than this behind the best.
const RIVALS: usize = 6;
const MARGIN: f64 = 0.5;

/// By first click, the clicks left.
pub(super) fn clicks(chances: Chances, board: u32, estimate: &impl Fn(u32) -> f64) -> [f64; CELLS] {
    let mut clicks = std::array::from_fn(|cell| chances.clicks_by(SIDE, board, cell, estimate));
    sharpen(chances, board, estimate, &mut clicks, BOARDS);
    clicks
}

/// Gives the fewest. A click's boards share what it may look into by their chances, so that sure clicks are
/// followed deep.
fn sharpen(
    chances: Chances,
    board: u32,
    estimate: &impl Fn(u32) -> f64,
    clicks: &mut [f64; CELLS],
    boards: f64,
) -> f64 {
    let least = |clicks: &[f64]| clicks.iter().copied().fold(f64::INFINITY, f64::min);
    let first = least(clicks);
    if boards < 1.0 {
        return first;
    }
    let mut rivals: Vec<usize> = (0..CELLS)
        .filter(|cell| clicks[*cell] < first + MARGIN && is_useful(board, *cell))
        .collect();
    rivals.sort_by(|a, b| clicks[*a].total_cmp(&clicks[*b]));
    rivals.truncate(RIVALS);
    for &cell in &rivals {
        let each = |(board, chance): (u32, f64)| {
            chance * left(chances, board, estimate, boards * chance / rivals.len() as f64)
        };
        clicks[cell] = 1.0 + chances.outcomes(SIDE, board, cell).map(each).sum::<f64>();
    }
    let best = rivals.iter().map(|cell| clicks[*cell]).fold(f64::INFINITY, f64::min);
    // A click that was not followed must not win by its rougher estimate.
    for cell in (0..CELLS).filter(|cell| !rivals.contains(cell)) {
        clicks[cell] = clicks[cell].max(first) + best - first + 2e-4;
    }
    best
}

fn left(chances: Chances, board: u32, estimate: &impl Fn(u32) -> f64, boards: f64) -> f64 {
    if board == FULL || boards < 0.5 {
        return estimate(board);
    }
    let mut clicks = std::array::from_fn(|cell| match is_useful(board, cell) {
        true => chances.clicks_by(SIDE, board, cell, estimate),
        false => f64::INFINITY,
    });
    sharpen(chances, board, estimate, &mut clicks, boards - 1.0)
}
