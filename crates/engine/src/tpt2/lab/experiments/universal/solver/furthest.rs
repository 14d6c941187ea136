//! Annealing for the highest or lowest gravity, in rounds.
//!
//! The first rounds start from random boards, and are short to give early answers. A long search then goes back to
//! the best of those boards, and cools each again as it stands or turned. A good board is a machine that works
//! from any side, but how long it runs depends on where the ball enters.

use std::cmp::Reverse;

use super::{
    super::{
        board::{Board, Part},
        rules::Rules,
    },
    track::{HIT, Layout, Outcome},
    walk::{FINE, Palette, Walk},
};
use crate::odds::Dice;

/// In slices.
const FIRST_ROUND: u64 = 4;
const GROWTH: u64 = 4;
const LONGEST_ROUND: u64 = 2000;
/// Rounds that go back to a board, as it stands and turned.
const AGAIN_ROUND: u64 = 200;
const TURNED_ROUND: u64 = 80;
/// Of a search that is long enough to go back, the percentage that starts from random boards.
const FRESH_PERCENT: u64 = 40;
/// A board gives way to one that is this much worse, so that it does not stay on one peak.
const DRIFT: i32 = 10 * HIT;

/// A temperature of one hit.
const DEGREE: i64 = FINE * HIT as i64;

/// `side` is that of the orbs.
fn palette(rules: &Rules, side: i32, has_flips: bool) -> Palette {
    let (orb, arrow) =
        if side > 0 { (Part::Up, Part::Positive) } else { (Part::Down, Part::Negative) };
    Palette::new(
        rules,
        &[
            (orb, 8),
            (arrow, 8),
            (Part::Plain, 2),
            (Part::Triple, 16),
            (Part::Five, 4),
            (Part::Infinite, 2),
            (Part::Rotating, 4),
            (Part::Refresh, 2),
            (Part::Reflect, 1),
            (Part::Black, 2 * usize::from(has_flips)),
        ],
    )
}

pub(super) struct Furthest {
    rules: Rules,
    side: i32,
    /// Whether gravity is built up above 0, for a black orb to flip at the end.
    flips_late: bool,
    palette: Palette,
    walk: Walk,
    round: Round,
    slices: u64,
    slices_done: u64,
    /// The best board of each fresh round, or what has become of it, with its gravity towards the aim.
    kept: Vec<(i32, Board)>,
    pub(super) best: (i32, Board),
}

struct Round {
    /// In slices.
    length: u64,
    done: u64,
    hottest: i64,
    /// The board among those kept that it started from.
    parent: Option<usize>,
    best: (i32, Board),
}

impl Furthest {
    pub(super) fn new(rules: &Rules, side: i32, slices: u64, dice: &mut Dice) -> Self {
        // A late flip is the harder search, but the only use for positive arrows on the way down.
        let flips_late = side < 0
            && rules.has(Part::Black)
            && rules.has(Part::Positive)
            && !rules.has(Part::Negative)
            && rules.per_hit < 2.0;
        let palette = palette(rules, if flips_late { 1 } else { side }, side < 0);
        let walk = Walk::new(rules, Layout::new(&palette.board(dice)));
        let best = (walk.outcome.gravity * side, walk.layout.board);
        let round = Round { length: 0, done: 0, hottest: 0, parent: None, best };
        Self {
            rules: *rules,
            side,
            flips_late,
            palette,
            walk,
            round,
            slices,
            slices_done: 0,
            kept: Vec::new(),
            best,
        }
    }

    /// Just below where a good board melts, which follows its hits, and less under a step limit.
    fn melting_point(&self) -> i64 {
        let by_hits = DEGREE * i64::from(self.rules.run(&self.best.1).hits.clamp(250, 540)) / 122;
        by_hits.min(DEGREE * i64::from(self.rules.steps.max(60)) / 260)
    }

    fn start_round(&mut self, dice: &mut Dice) {
        match self.round.parent {
            Some(parent) if self.round.best.0 < self.kept[parent].0 - DRIFT => {}
            Some(parent) => self.kept[parent] = self.round.best,
            None => self.kept.push(self.round.best),
        }
        let (left, melting) = (self.slices.saturating_sub(self.slices_done), self.melting_point());
        let is_long = self.slices >= 4 * LONGEST_ROUND;
        let (board, length, hottest, parent) = if is_long
            && 100 * self.slices_done >= FRESH_PERCENT * self.slices
        {
            // Ever fewer boards share the time that is left.
            self.kept.sort_by_key(|(score, _)| Reverse(*score));
            self.kept.truncate(2 + (24 * left * left / (self.slices * self.slices)) as usize);
            let parent = dice.below(self.kept.len());
            let board = self.kept[parent].1;
            match dice.below(2) {
                0 => {
                    (board, AGAIN_ROUND, melting * (86 + dice.below(24) as i64) / 100, Some(parent))
                }
                _ => (board.turned(1 + dice.below(7)), TURNED_ROUND, melting * 3 / 4, Some(parent)),
            }
        } else {
            let length = (self.round.length * GROWTH).clamp(FIRST_ROUND, LONGEST_ROUND);
            // A round takes in what would be left for a shorter one after it.
            (
                self.palette.board(dice),
                if left < 2 * length { left.max(1) } else { length },
                melting,
                None,
            )
        };
        self.walk = Walk::new(&self.rules, Layout::new(&board));
        self.round = Round { length, done: 0, hottest, parent, best: (i32::MIN, board) };
    }

    pub(super) fn advance(&mut self, dice: &mut Dice, work: u64) {
        if self.round.done == self.round.length {
            self.start_round(dice);
        }
        self.slices_done += 1;
        self.round.done += 1;
        let Round { length, done, hottest, .. } = self.round;
        // It cools evenly to 60%, and then quickly to nothing.
        let to_go = ((length - done) * 1000 / length) as i64;
        let temperature = hottest * (600 + to_go * 2 / 5).min(to_go * 20) / 1000;
        // A missing flip costs little, or the walk could never move its black orb.
        let (side, missing_flip) = (self.side, (hottest * 8 / FINE) as i32);
        let scored = |_: &Layout, run: &Outcome| match self.flips_late && run.gravity > 0 {
            true => run.gravity - missing_flip,
            false => run.gravity * side,
        };
        // A round is judged by where it gets to, and not by the board that it started from.
        if done == length / 4 {
            self.round.best.0 = i32::MIN;
        }
        let (walk, mut done) = (&mut self.walk, 0);
        let mut score = scored(&walk.layout, &walk.outcome);
        while done < work {
            walk.stir(dice, &self.palette);
            done += walk.settle(dice, temperature, &mut score, scored);
            if walk.outcome.gravity * side > self.round.best.0 {
                self.round.best = (walk.outcome.gravity * side, walk.layout.board);
            }
        }
        if self.round.best.0 > self.best.0 {
            self.best = self.round.best;
        }
    }
}
