//! Simulated annealing on a board, within the player's counts.

use super::{
    super::{Bound, Component, Search, layout::CELLS},
    board::{Board, OUTSIDE, Spot},
    piece::{Id, MAX_PIECES, Piece},
};
use crate::{Named, odds::Dice};

/// How many draws make up each table of chances.
const DRAWS: usize = 1024;

#[derive(Clone)]
pub(super) struct Annealer {
    pub(super) board: Board,
    /// The pieces to try, each as often as it is likely to be of use.
    bag: Vec<Id>,
    /// The losses that a move may bring at a temperature of 1.
    tolerances: Vec<f32>,
    /// Each piece's place in `left`.
    kinds: [u8; MAX_PIECES],
    /// How many more of each kind may be placed. The empty cell is the last.
    left: [i32; MAX_PIECES],
    /// Batteries are placed once, and then only moved.
    is_fixed: [bool; MAX_PIECES],
    pieces: Id,
}

impl Annealer {
    pub(super) fn new(search: &Search, bound: &Bound, batteries: &[Component]) -> Self {
        let pieces = Piece::all(search);
        let board = Board::new(&pieces, search.conditions.quantum_grid);
        let component = |id: usize| board.piece(id as Id).component;
        let mut annealer = Self {
            bag: bag(&pieces, bound),
            tolerances: (0..DRAWS)
                .map(|index| ((index as f64 + 0.5) / DRAWS as f64).ln() as f32)
                .collect(),
            kinds: std::array::from_fn(|id| {
                component(id).map_or(MAX_PIECES - 1, |component| component as usize) as u8
            }),
            left: std::array::from_fn(|index| {
                Component::all()
                    .get(index)
                    .map_or(i32::MAX / 2, |component| search.allows(*component) as i32)
            }),
            is_fixed: std::array::from_fn(|id| {
                component(id).is_some_and(|component| component.spec().capacity > 0.0)
            }),
            pieces: pieces.len() as Id,
            board,
        };
        for (spot, battery) in batteries.iter().enumerate() {
            let id = pieces.iter().position(|piece| piece.component == Some(*battery));
            annealer.board.change([(spot as Spot, id.expect("it is allowed") as Id)], 0);
        }
        annealer
    }

    /// Tries moves that start in `area` until `work` more is done.
    pub(super) fn run(&mut self, dice: &mut Dice, area: &[Spot], temperature: f32, work: u64) {
        let end = self.board.work + work;
        while self.board.work < end {
            let spot = area[dice.below(area.len())];
            let draw = dice.below(64 * DRAWS);
            let least = (self.tolerances[draw % DRAWS] * temperature) as i32;
            // The shares of the moves were found by trial.
            match draw / DRAWS {
                0..12 => _ = self.replace([(spot, self.pick(dice))], least),
                12..46 => self.swap(spot, self.board.near(spot)[1 + dice.below(12)], least),
                46..48 => self.swap(spot, dice.below(CELLS) as Spot, least),
                _ => match self.board.near(spot)[1 + dice.below(4)] {
                    OUTSIDE => {}
                    side => {
                        _ = self
                            .replace([spot, side].map(|target| (target, self.pick(dice))), least)
                    }
                },
            }
        }
    }

    #[inline]
    fn pick(&self, dice: &mut Dice) -> Id {
        self.bag[dice.below(self.bag.len())]
    }

    #[inline]
    fn swap(&mut self, spot: Spot, other: Spot, least: i32) {
        let (first, second) = (self.board.id(spot), self.board.id(other));
        if first != second && other != OUTSIDE {
            self.board.change([(spot, second), (other, first)], least);
        } else {
            self.board.work += 1;
        }
    }

    #[inline]
    fn replace<const N: usize>(&mut self, changes: [(Spot, Id); N], least: i32) -> bool {
        let old = changes.map(|(spot, _)| usize::from(self.board.id(spot)) % MAX_PIECES);
        let kind = |id: usize| usize::from(self.kinds[id % MAX_PIECES]) % MAX_PIECES;
        let (gone, come) = (old.map(kind), changes.map(|(_, id)| kind(id.into())));
        let is_idle = (0..N)
            .any(|index| self.is_fixed[old[index]] || old[index] == usize::from(changes[index].1));
        let wanted = |kind: &usize| come.iter().filter(|other| *other == kind).count() as i32;
        if is_idle || come.iter().any(|kind| self.left[*kind] < wanted(kind)) {
            self.board.work += 1;
            return false;
        }
        let is_made = self.board.change(changes, least);
        if is_made {
            gone.iter().for_each(|kind| self.left[*kind] += 1);
            come.iter().for_each(|kind| self.left[*kind] -= 1);
        }
        is_made
    }

    /// Moves components about at no loss, and takes out those that are then idle.
    pub(super) fn thin_out(&mut self, dice: &mut Dice, work: u64) {
        let end = self.board.work + work;
        while self.board.work < end {
            let spot = dice.below(CELLS) as Spot;
            if self.board.id(spot) == 0 {
                self.board.work += 1;
            } else if !self.replace([(spot, 0)], 0) {
                (0..8).for_each(|_| self.swap(spot, dice.below(CELLS) as Spot, 0));
            }
        }
    }

    /// Takes out all that adds nothing, and puts in whatever single component adds something.
    pub(super) fn tidy(&mut self) {
        let mut is_changed = true;
        while std::mem::take(&mut is_changed) {
            for id in 0..self.pieces {
                if !self.is_fixed[usize::from(id)] {
                    for spot in 0..CELLS as Spot {
                        is_changed |= self.replace([(spot, id)], i32::from(id > 0));
                    }
                }
            }
        }
    }
}

/// Mostly what the bound's mix has, and pipes for its fluids.
fn bag(pieces: &[Piece], bound: &Bound) -> Vec<Id> {
    let count = |component| {
        bound.mix.iter().find(|(kind, _)| Some(*kind) == component).map(|(_, count)| *count)
    };
    let copies = |piece: &Piece| match (piece.component, piece.carries) {
        (None, _) => 2,
        (Some(component), _) if component.spec().capacity > 0.0 => 0,
        (pipe, Some(fluid)) => {
            match bound.mix.iter().any(|(component, _)| component.spec().gives == Some(fluid)) {
                true if count(pipe).is_some() && !fluid.is_raw() => 60,
                true if count(pipe).is_some() || !fluid.is_raw() => 25,
                true => 8,
                false => 0,
            }
        }
        (component, None) => count(component).map_or(1, |count| 30 + count as usize / 4),
    };
    (0..).zip(pieces).flat_map(|(id, piece)| std::iter::repeat_n(id, copies(piece))).collect()
}
