//! Annealing for the highest or lowest gravity, in rounds that each start from a random board.
//!
//! One slow cooling beats many quick ones, so the first rounds are short only to give early answers.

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
/// For each step that the ball may take, up to the length of a good run with no limit.
const LONGEST_ROUND: u64 = 40;
const GOOD_RUN: u32 = 1000;

/// A temperature of one hit.
const DEGREE: i64 = FINE * HIT as i64;

/// `side` is that of the orbs.
fn palette(rules: &Rules, side: i32, has_flips: bool) -> Palette {
    let (orb, arrow) =
        if side > 0 { (Part::Up, Part::Positive) } else { (Part::Down, Part::Negative) };
    Palette::new(
        rules,
        &[
            (orb, 4),
            (arrow, 4),
            (Part::Plain, 2),
            (Part::Triple, 8),
            (Part::Five, 2),
            (Part::Infinite, 1),
            (Part::Rotating, 2),
            (Part::Refresh, 1),
            (Part::Reflect, 1),
            (Part::Black, has_flips.into()),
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
    hottest: i64,
    /// In slices: this round, how much of it is done, and all that the later ones may take.
    round: u64,
    done: u64,
    left: u64,
    /// With its gravity towards the aim.
    pub(super) best: (i32, Board),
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
        let (hottest, round, done) = (0, 0, 0);
        Self {
            rules: *rules,
            side,
            flips_late,
            palette,
            walk,
            hottest,
            round,
            done,
            left: slices,
            best,
        }
    }

    fn start_round(&mut self, dice: &mut Dice) {
        let steps = self.rules.steps.min(GOOD_RUN);
        let round = (self.round * GROWTH).clamp(FIRST_ROUND, LONGEST_ROUND * u64::from(steps));
        // A round takes in what would be left for a shorter one after it.
        self.round = if self.left < 2 * round { self.left.max(1) } else { round };
        (self.done, self.left) = (0, self.left.saturating_sub(self.round));
        // Just below where a good board melts, which follows its hits, and less under a step limit.
        let hits = self.rules.run(&self.best.1).hits.clamp(250, 540);
        let by_hits = DEGREE * i64::from(hits) / 122;
        let by_steps = DEGREE * i64::from(self.rules.steps.max(60)) / 260;
        self.hottest = by_hits.min(by_steps);
        self.walk = Walk::new(&self.rules, Layout::new(&self.palette.board(dice)));
    }

    pub(super) fn advance(&mut self, dice: &mut Dice, work: u64) {
        if self.done == self.round {
            self.start_round(dice);
        }
        self.done += 1;
        // It cools evenly to half, and then quickly to nothing.
        let to_go = ((self.round - self.done) * 1000 / self.round) as i64;
        let temperature = self.hottest * (450 + to_go * 11 / 20).min(to_go * 10) / 1000;
        // A missing flip costs little, or the walk could never move its black orb.
        let (side, missing_flip) = (self.side, (self.hottest * 8 / FINE) as i32);
        let scored = |_: &Layout, run: &Outcome| match self.flips_late && run.gravity > 0 {
            true => run.gravity - missing_flip,
            false => run.gravity * side,
        };
        let (walk, mut done) = (&mut self.walk, 0);
        let mut score = scored(&walk.layout, &walk.outcome);
        while done < work {
            walk.stir(dice, &self.palette);
            done += walk.settle(dice, temperature, &mut score, scored);
            if walk.outcome.gravity * side > self.best.0 {
                self.best = (walk.outcome.gravity * side, walk.layout.board);
            }
        }
    }
}
