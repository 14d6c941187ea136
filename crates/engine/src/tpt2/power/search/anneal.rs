//! Simulated annealing on a board, within the player's counts.

use super::{
    super::{Bound, Cell, Component, Layout, Resource, Search, layout::CELLS, wiring::Wiring},
    board::{Board, OUTSIDE, SPOTS, Spot},
    piece::{Id, MAX_PIECES, Piece},
};
use crate::{Named, odds::Dice};

/// How many draws make up each table of chances.
const DRAWS: usize = 1024;
/// A least gain that every legal change meets.
pub(super) const ANY_LOSS: i32 = i32::MIN / 2;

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
    /// The cells that no move may change.
    is_pinned: [bool; SPOTS],
    pieces: Id,
}

impl Annealer {
    /// On an empty grid.
    pub(super) fn new(search: &Search, bound: &Bound) -> Self {
        let pieces = Piece::all(search);
        let board = Board::new(&pieces, search.conditions.quantum_grid);
        let component = |id: usize| board.piece(id as Id).component;
        Self {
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
            is_fixed: std::array::from_fn(|id| component(id).is_some_and(Component::is_battery)),
            is_pinned: [false; SPOTS],
            pieces: pieces.len() as Id,
            board,
        }
    }

    /// `fluid` is what a pipe is meant for.
    pub(super) fn id_of(&self, component: Component, fluid: Option<Resource>) -> Option<Id> {
        (0..self.pieces).find(|id| {
            let piece = self.board.piece(*id);
            piece.component == Some(component) && piece.carries == fluid
        })
    }

    /// Places as much of a layout as the counts allow, but for its batteries.
    pub(super) fn load(&mut self, layout: &Layout, wraps: bool) {
        let wiring = Wiring::new(layout, wraps);
        for (cell, component) in layout.placed().filter(|(_, component)| !component.is_battery()) {
            let fluid = wiring.run_at(cell).and_then(|run| wiring.runs[run].carries());
            if let Some(id) = self.id_of(component, fluid) {
                self.replace([(cell.0 as Spot, id)], ANY_LOSS);
            }
        }
    }

    /// Each goes where it costs least.
    pub(super) fn add_batteries(&mut self, batteries: &[Component]) {
        for battery in batteries {
            let id = self.id_of(*battery, None).expect("it is allowed");
            let score_with = |spot: Spot| {
                let old = self.board.id(spot);
                if self.is_fixed[usize::from(old)] {
                    return None;
                }
                self.board.change([(spot, id)], ANY_LOSS);
                let rank = (!self.is_pinned[usize::from(spot)], self.board.score, old == 0, spot);
                self.board.change([(spot, old)], ANY_LOSS);
                Some(rank)
            };
            let (.., spot) =
                (0..CELLS as Spot).filter_map(score_with).max().expect("they fit the grid");
            self.is_pinned[usize::from(spot)] = false;
            self.replace([(spot, id)], ANY_LOSS);
        }
    }

    /// Places a piece whatever that costs, clears what would foul it, and holds it there.
    pub(super) fn pin(&mut self, cell: Cell, id: Id) -> bool {
        let spot = cell.0 as Spot;
        for side in self.board.sides(spot) {
            if self.board.piece(id).spoils(self.board.at(side)) {
                self.replace([(side, 0)], ANY_LOSS);
            }
        }
        self.replace([(spot, id)], ANY_LOSS);
        self.is_pinned[cell.0] |= self.board.id(spot) == id;
        self.board.id(spot) == id
    }

    pub(super) fn unpin_all(&mut self) {
        self.is_pinned = [false; SPOTS];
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
                12..46 => _ = self.swap(spot, self.board.near(spot)[1 + dice.below(12)], least),
                46..48 => _ = self.swap(spot, dice.below(CELLS) as Spot, least),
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
    pub(super) fn pick(&self, dice: &mut Dice) -> Id {
        self.bag[dice.below(self.bag.len())]
    }

    #[inline]
    pub(super) fn swap(&mut self, spot: Spot, other: Spot, least: i32) -> bool {
        let (first, second) = (self.board.id(spot), self.board.id(other));
        let is_pinned = self.is_pinned[usize::from(spot)] || self.is_pinned[usize::from(other)];
        if first == second || other == OUTSIDE || is_pinned {
            self.board.work += 1;
            return false;
        }
        self.board.change([(spot, second), (other, first)], least)
    }

    #[inline]
    pub(super) fn replace<const N: usize>(&mut self, changes: [(Spot, Id); N], least: i32) -> bool {
        let old = changes.map(|(spot, _)| usize::from(self.board.id(spot)) % MAX_PIECES);
        let kind = |id: usize| usize::from(self.kinds[id % MAX_PIECES]) % MAX_PIECES;
        let (gone, come) = (old.map(kind), changes.map(|(_, id)| kind(id.into())));
        let is_idle = changes.iter().zip(old).any(|((spot, id), old)| {
            self.is_fixed[old] || self.is_pinned[usize::from(*spot)] || old == usize::from(*id)
        });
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
    let count =
        |component: Option<Component>| Some(bound.count(component?)).filter(|count| *count > 0.0);
    let copies = |piece: &Piece| match (piece.component, piece.carries) {
        (None, _) => 2,
        (Some(component), _) if component.is_battery() => 0,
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
