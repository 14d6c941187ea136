//! Annealing for the fewest changes that reach a goal: it seeks gravity with one change fewer than the
//! best board so far.

use super::{
    super::{
        board::{Board, CELLS, Part, Tile},
        rules::Rules,
    },
    track::{HIT, Layout, Outcome, one_g},
    walk::{FINE, Palette, Walk, one_of},
};
use crate::{odds::Dice, tpt2::lab::Slug};

/// In slices.
const SHORTEST_ROUND: i64 = 24;

pub(super) struct Fewest {
    rules: Rules,
    side: i32,
    /// The least gravity towards the aim that meets the goal.
    needed: i32,
    /// The player's board, with orbs for its blanks.
    current: Board,
    /// A blank that the ball enters has to be filled, and so is a change.
    blanks: u64,
    palette: Palette,
    walk: Walk,
    /// In gravity, what each change costs in this round once they are too many to beat the best.
    price: i32,
    rounds: usize,
    /// In slices: this round, and what is left of it.
    round: i64,
    to_go: i64,
    /// With its changes.
    pub(super) best: (u32, Board),
}

fn changes(layout: &Layout, run: &Outcome, blanks: u64) -> u32 {
    (layout.altered | run.entered & blanks).count_ones()
}

/// A walk from `board`, which counts its changes from `current`.
fn walk_from(rules: &Rules, current: &Board, board: &Board) -> Walk {
    let mut layout = Layout::new(current);
    (0..CELLS).for_each(|cell| layout.set(cell, board.0[cell]));
    Walk::new(rules, layout)
}

impl Fewest {
    /// `reaching` is any board that meets the goal.
    pub(super) fn new(
        rules: &Rules,
        side: i32,
        needed: i32,
        current: &Board,
        reaching: &Board,
    ) -> Self {
        let blanks = Layout::new(current).cells_of(Part::Blank);
        let orb = Tile::new(if side > 0 { Part::Up } else { Part::Down }, 0);
        let current = Board(current.0.map(|tile| if tile == Tile::BLANK { orb } else { tile }));
        let walk = walk_from(rules, &current, reaching);
        let best = (changes(&walk.layout, &walk.outcome, blanks), *reaching);
        let weights = Part::all().map(|part| (part, if part.is_arrow() { 3 } else { 2 }));
        let palette = Palette::new(rules, &weights.collect::<Vec<_>>());
        Self {
            rules: *rules,
            side,
            needed,
            current,
            blanks,
            palette,
            walk,
            price: 1,
            rounds: 0,
            round: 0,
            to_go: 0,
            best,
        }
    }

    fn start_round(&mut self, dice: &mut Dice) {
        let board = if dice.below(3) == 0 { &self.best.1 } else { &self.current };
        self.walk = walk_from(&self.rules, &self.current, board);
        // No one price or length suits every board, so each round draws its own.
        let way = (self.needed - self.side * one_g(&self.rules)).max(HIT);
        let percent = 40 + dice.below(120) as i32;
        self.price = (way / self.best.0.max(1) as i32 * percent / 100).max(1);
        self.rounds += 1;
        self.round = SHORTEST_ROUND << dice.below((1 + self.rounds / 10).min(6));
        self.to_go = self.round;
    }

    pub(super) fn advance(&mut self, dice: &mut Dice, work: u64) {
        if self.to_go == 0 {
            self.start_round(dice);
        }
        self.to_go -= 1;
        let Self { side, needed, price, blanks, current, .. } = *self;
        let free = self.best.0.saturating_sub(1);
        let scored = |layout: &Layout, run: &Outcome| {
            let excess = changes(layout, run, blanks).saturating_sub(free);
            (run.gravity * side).min(needed) - price * excess as i32
        };
        let temperature = FINE * i64::from(price) * (5 + 11 * self.to_go / self.round) / 100;
        let (walk, mut done) = (&mut self.walk, 0);
        let mut score = scored(&walk.layout, &walk.outcome);
        while done < work {
            // A change may be taken back, made, or both: which moves it.
            let kind = dice.below(10);
            if kind < 4 && walk.layout.altered != 0 {
                let cell = one_of(dice, walk.layout.altered);
                walk.place(dice, &self.palette, cell, current.0[cell]);
            }
            if kind > 0 {
                walk.stir(dice, &self.palette);
            }
            done += walk.settle(dice, temperature, &mut score, scored);
            if walk.outcome.gravity * side >= needed
                && changes(&walk.layout, &walk.outcome, blanks) < self.best.0
            {
                self.best = (changes(&walk.layout, &walk.outcome, blanks), walk.layout.board);
            }
        }
    }
}
