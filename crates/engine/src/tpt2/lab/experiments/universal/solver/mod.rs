//! Runs a search in slices, and writes its best board for the player.

mod fewest;
mod furthest;
mod proof;
mod track;
mod walk;

use fewest::Fewest;
use furthest::Furthest;
use proof::Proof;
use track::{HIT, Layout, Track, one_g};

use super::{
    ball::MOST_CELLS,
    board::{Board, CELLS},
    changes::differences,
    found::Found,
    rules::{Rules, progress},
    search::Search,
};
use crate::{Job, Progress, odds::Dice};

/// Work is counted in hops of the ball. A browser does about this many in a millisecond.
const SLICE: u64 = 100_000;
/// Of a goal's slices, one in this many goes to the proof: before any board reaches it, and after.
const PROOF_EVERY: [u64; 2] = [12, 3];

pub(super) struct Solver {
    search: Search,
    /// With blanks for locked tiles.
    current: Board,
    dice: Dice,
    slices: u64,
    slices_done: u64,
    /// The gravity towards the aim that meets the goal or, without one, that no board can beat.
    enough: i32,
    furthest: Furthest,
    /// Once some board reaches the goal.
    fewest: Option<Fewest>,
    proof: Option<Proof>,
}

/// The least gravity towards the aim that meets a goal, in the fast run's units.
fn needed(rules: &Rules, side: i32, goal: f64) -> i32 {
    let from = |start: i32| {
        let (mut short, mut enough) = (-(MOST_CELLS as i32) - 1, MOST_CELLS as i32 + 1);
        while enough - short > 1 {
            let hits = short.midpoint(enough);
            let is_met = progress(rules.gravity((start, side * hits)), goal) >= 1.0;
            *(if is_met { &mut enough } else { &mut short }) = hits;
        }
        let is_possible = enough <= MOST_CELLS as i32;
        if is_possible { side * start * one_g(rules) + HIT * enough } else { i32::MAX }
    };
    from(1).min(from(-1))
}

impl Solver {
    pub(super) fn new(search: &Search) -> Self {
        let (rules, side) = (&search.rules, search.aim.side());
        let current = rules.usable(&Board::read(&search.current).unwrap_or(Board::BLANK));
        let mut dice = Dice::new(search.seed);
        let slices = (search.seconds * 1e3).ceil() as u64;
        let (start, net) = rules.bound(side);
        let bound = side * (start * one_g(rules) + HIT * net);
        Self {
            search: search.clone(),
            current,
            slices,
            slices_done: 0,
            enough: search.goal.map_or(bound, |goal| needed(rules, side, goal)),
            furthest: Furthest::new(rules, side, slices, &mut dice),
            fewest: None,
            proof: search.goal.map(|goal| Proof::new(rules, goal, &current)),
            dice,
        }
    }

    /// Its gravity towards the aim, if the game would run it as we do.
    fn score(&self, board: &Board) -> Option<i32> {
        let rules = &self.search.rules;
        board.0.iter().all(|tile| board.count(tile.part) <= tile.part.most()).then_some(())?;
        let (_, run) = Track::new(rules, &Layout::new(board));
        let score = run.gravity * self.search.aim.side();
        rules.is_playable(board, run.entered).then_some(score.min(self.enough))
    }

    /// With the player's own tiles back wherever that loses nothing.
    fn tidied(&self, board: &Board) -> Board {
        let mut board = self.search.rules.fitted(board, &self.current);
        if self.score(&self.current) >= self.score(&board) {
            return self.current;
        }
        loop {
            let (before, score) = (board, self.score(&board));
            for cell in (0..CELLS).filter(|cell| before.0[*cell] != self.current.0[*cell]) {
                let mut plainer = board;
                plainer.0[cell] = self.current.0[cell];
                if self.score(&plainer) >= score {
                    board = plainer;
                }
            }
            if board == before {
                return board;
            }
        }
    }

    fn is_met_by(&self, board: &Board) -> Option<bool> {
        let gravity = self.search.rules.run(board).gravity();
        self.search.goal.map(|goal| progress(gravity, goal) >= 1.0)
    }

    fn found(&self) -> Found {
        let (rules, proved) =
            (&self.search.rules, self.proof.as_ref().and_then(|proof| proof.found));
        let annealed = self.fewest.as_ref().map_or(self.furthest.best.1, |fewest| fewest.best.1);
        let board = match self.is_met_by(&self.current) {
            Some(true) => self.current,
            _ => self.tidied(&proved.unwrap_or(annealed)),
        };
        let (ball, reaches_goal) = (rules.run(&board), self.is_met_by(&board));
        let changes = differences(rules, &board, &self.current).len() as u32;
        Found {
            board: board.written(),
            hits: ball.hits,
            gravity: ball.gravity(),
            cells_entered: ball.cells_entered,
            changes,
            is_optimal: match &self.proof {
                Some(proof) => reaches_goal == Some(true) && changes <= proof.least,
                None => self.score(&board) == Some(self.enough),
            },
            reaches_goal,
            aim: self.search.aim,
        }
    }

    fn is_settled(&self) -> bool {
        let Some(proof) = &self.proof else { return self.furthest.best.0 >= self.enough };
        proof.found.is_some()
            || self.fewest.as_ref().is_some_and(|fewest| fewest.best.0 <= proof.least)
            || (self.slices_done == 1 && self.is_met_by(&self.current) == Some(true))
    }
}

impl Job for Solver {
    type Answer = Found;

    fn advance(&mut self) -> Progress<Found> {
        self.slices_done += 1;
        let every = PROOF_EVERY[usize::from(self.fewest.is_some())];
        match (&mut self.proof, &mut self.fewest) {
            (Some(proof), _) if self.slices_done.is_multiple_of(every) => proof.advance(SLICE),
            (_, Some(fewest)) => fewest.advance(&mut self.dice, SLICE),
            _ => self.furthest.advance(&mut self.dice, SLICE),
        }
        let (score, board) = &self.furthest.best;
        if self.proof.is_some() && self.fewest.is_none() && *score >= self.enough {
            let (rules, side) = (&self.search.rules, self.search.aim.side());
            self.fewest = Some(Fewest::new(rules, side, self.enough, &self.current, board));
        }
        match self.slices_done >= self.slices || self.is_settled() {
            true => Progress::Done(self.found()),
            false => Progress::Working(self.slices_done as f64 / self.slices as f64),
        }
    }

    fn estimate(&self) -> Option<Found> {
        Some(self.found())
    }
}
