//! A layout with a score that follows each small change without a full count.
//!
//! A machine scores in full if each of its inputs is on offer at some side. Each run of pipe then pays
//! back the share of its load that it cannot bring. The flow model gives at least about as much.

use super::{
    super::{Cell, Component, Layout, Resource, layout::CELLS},
    piece::{Id, MAX_PIECES, Offers, Piece},
};

/// A cell's index. Arrays have room for every value, so that none needs a check.
pub(super) type Spot = u8;
pub(super) const SPOTS: usize = 256;
/// Beyond the edge, and always empty.
pub(super) const OUTSIDE: Spot = 255;

/// The work of looking for runs of pipe and of passing one pipe, where a plain change takes 1.
const LOOK_WORK: u64 = 1;
const PIPE_WORK: u64 = 3;

#[derive(Clone)]
pub(super) struct Board {
    pieces: [Piece; MAX_PIECES],
    sides: [[Spot; 4]; SPOTS],
    /// Each cell itself, and then the cells within two steps.
    near: [[Spot; 13]; SPOTS],
    cells: [Id; SPOTS],
    offers: [Offers; SPOTS],
    /// Each pipe's run, named by one of its cells. Other cells have `OUTSIDE`.
    run_at: [Spot; SPOTS],
    /// By run.
    losses: [i32; SPOTS],
    total_loss: i32,
    pub(super) score: i32,
    pub(super) work: u64,
    /// Each visit has its own mark, so that none needs clearing.
    marks: [u64; SPOTS],
    mark: u64,
    /// The pipes of the latest visit, with their runs, and those runs' losses.
    visited: Vec<(Spot, Spot)>,
    new_losses: Vec<(Spot, i32)>,
}

impl Board {
    pub(super) fn new(pieces: &[Piece], wraps: bool) -> Self {
        let sides: [[Spot; 4]; SPOTS] = std::array::from_fn(|index| match index < CELLS {
            true => {
                Cell(index).sides(wraps).map(|side| side.map_or(OUTSIDE, |cell| cell.0 as Spot))
            }
            false => [OUTSIDE; 4],
        });
        let near = std::array::from_fn(|index| {
            let mut near = [index as Spot; 13];
            for (way, side) in sides[index].into_iter().enumerate() {
                let beyond = sides[usize::from(side)];
                (near[1 + way], near[5 + way], near[9 + way]) =
                    (side, beyond[(way + 1) % 4], beyond[way]);
            }
            near
        });
        Self {
            pieces: std::array::from_fn(|index| pieces.get(index).copied().unwrap_or_default()),
            sides,
            near,
            cells: [0; SPOTS],
            offers: [0; SPOTS],
            run_at: [OUTSIDE; SPOTS],
            losses: [0; SPOTS],
            total_loss: 0,
            score: 0,
            work: 0,
            marks: [0; SPOTS],
            mark: 0,
            visited: Vec::new(),
            new_losses: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn id(&self, spot: Spot) -> Id {
        self.cells[usize::from(spot)]
    }

    #[inline]
    pub(super) fn piece(&self, id: Id) -> &Piece {
        &self.pieces[usize::from(id) % MAX_PIECES]
    }

    #[inline]
    pub(super) fn at(&self, spot: Spot) -> &Piece {
        self.piece(self.id(spot))
    }

    #[inline]
    pub(super) fn near(&self, spot: Spot) -> &[Spot; 13] {
        &self.near[usize::from(spot)]
    }

    #[inline]
    pub(super) fn sides(&self, spot: Spot) -> [Spot; 4] {
        self.sides[usize::from(spot)]
    }

    pub(super) fn layout(&self) -> Layout {
        let mut layout = Layout::default();
        for cell in Cell::all() {
            layout.set(cell, self.at(cell.0 as Spot).component).expect("nodes are kept apart");
        }
        layout
    }

    /// Makes the changes, to different cells, if they are legal and gain at least `least`.
    #[inline]
    pub(super) fn change<const N: usize>(&mut self, changes: [(Spot, Id); N], least: i32) -> bool {
        self.work += N as u64;
        let before = changes.map(|(spot, _)| (spot, self.id(spot)));
        let gain: i32 = changes.iter().map(|(spot, id)| self.put(*spot, *id)).sum();
        if gain + self.total_loss >= least
            && self.confirm(&changes.map(|(spot, _)| spot), gain, least)
        {
            return true;
        }
        for (spot, id) in before {
            self.put(spot, id);
        }
        false
    }

    /// Returns the gain in score, without the losses of the runs of pipe.
    #[inline(always)]
    fn put(&mut self, spot: Spot, id: Id) -> i32 {
        let (index, old, new) = (usize::from(spot), self.at(spot), self.piece(id));
        let mut gain = new.score(self.offers[index]) - old.score(self.offers[index]);
        let more = new.offer.wrapping_sub(old.offer);
        for side in self.sides[index] {
            let before = self.offers[usize::from(side)];
            let after = before.wrapping_add(more);
            gain += self.at(side).score(after) - self.at(side).score(before);
            self.offers[usize::from(side)] = after;
        }
        self.cells[index] = id;
        gain
    }

    fn is_legal(&self, spot: Spot) -> bool {
        let (piece, node) = (self.at(spot), Some(Component::DysonNode));
        match piece.component == node {
            true => {
                Cell(spot.into()).around().all(|other| self.at(other.0 as Spot).component != node)
            }
            false => !self.sides[usize::from(spot)].iter().any(|side| piece.spoils(self.at(*side))),
        }
    }

    /// Scores the runs near the changed cells again, and keeps the outcome if it is good enough.
    fn confirm(&mut self, changed: &[Spot], mut gain: i32, least: i32) -> bool {
        self.work += LOOK_WORK * changed.len() as u64;
        self.mark += 1;
        let mut old_loss = 0;
        for near in changed.iter().flat_map(|spot| &self.near[usize::from(*spot)]) {
            let run = usize::from(self.run_at[usize::from(*near)]);
            if std::mem::replace(&mut self.marks[run], self.mark) != self.mark {
                old_loss += self.losses[run];
            }
        }
        gain += old_loss;
        if gain < least || !changed.iter().all(|spot| self.is_legal(*spot)) {
            return false;
        }
        self.work += LOOK_WORK * changed.len() as u64;
        self.mark += 1;
        self.visited.clear();
        self.new_losses.clear();
        let mut new_loss = 0;
        for &spot in changed {
            for near in *self.near(spot) {
                if let Some(fluid) = self.at(near).carries
                    && self.marks[usize::from(near)] != self.mark
                {
                    let loss = self.loss_of_run(near, fluid);
                    self.new_losses.push((near, loss));
                    new_loss += loss;
                    if gain - new_loss < least {
                        return false;
                    }
                }
            }
        }
        changed.iter().for_each(|spot| self.run_at[usize::from(*spot)] = OUTSIDE);
        self.visited.iter().for_each(|(pipe, run)| self.run_at[usize::from(*pipe)] = *run);
        self.new_losses.iter().for_each(|(run, loss)| self.losses[usize::from(*run)] = *loss);
        self.total_loss += new_loss - old_loss;
        self.score += gain - new_loss;
        true
    }

    /// A machine draws on a neighbour if it can, and else on the first pipe at its sides. A giver sends
    /// to its first pipe what its neighbours leave.
    fn loss_of_run(&mut self, start: Spot, fluid: Resource) -> i32 {
        let (mut supply, mut load, mut worth) = (0, 0, 0);
        let mut next = self.visited.len();
        self.marks[usize::from(start)] = self.mark;
        self.visited.push((start, start));
        while let Some(&(pipe, _)) = self.visited.get(next) {
            next += 1;
            self.work += PIPE_WORK;
            for side in self.sides[usize::from(pipe)] {
                let (piece, around) = (self.at(side), self.sides[usize::from(side)]);
                let is_first = || {
                    around.iter().find(|other| self.at(**other).carries == Some(fluid))
                        == Some(&pipe)
                };
                let need = piece.takes[fluid as usize];
                if need > 0 {
                    let is_served = around.iter().any(|other| self.at(*other).gives == Some(fluid));
                    if !is_served && is_first() && piece.is_fed(self.offers[usize::from(side)]) {
                        (load, worth) = (load + need, worth + piece.worth());
                    }
                } else if piece.gives == Some(fluid) {
                    if fluid.is_raw() || is_first() {
                        supply += piece.rate
                            - around
                                .iter()
                                .map(|other| self.at(*other).takes[fluid as usize])
                                .sum::<i32>();
                    }
                } else if piece.carries == Some(fluid) && self.marks[usize::from(side)] != self.mark
                {
                    self.marks[usize::from(side)] = self.mark;
                    self.visited.push((side, start));
                }
            }
        }
        let short = load - supply.min(self.at(start).rate);
        if short > 0 { (i64::from(worth) * i64::from(short) / i64::from(load)) as i32 } else { 0 }
    }
}
