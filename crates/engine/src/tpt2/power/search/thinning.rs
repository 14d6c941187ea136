//! Keeps a layout's power, and seeks fewer components and fuel that lasts.

use super::{
    super::{Component, Layout, Resource, Search, layout::CELLS, ratios::SIDES},
    anneal::{ANY_LOSS, Annealer},
    board::{OUTSIDE, Spot},
    piece::{Id, MAX_PIECES},
};
use crate::odds::Dice;

const MOVES_A_SLICE: usize = 6_000;
/// In components: what a machine with no fuel to itself is taken to cost, and the first temperature.
const NO_FUEL: f64 = 12.0;
const HOT: f64 = 0.5;

pub(super) struct Thinning {
    annealer: Annealer,
    dice: Dice,
    /// By piece, its fuel and the stores of it that it needs to itself.
    burns: [Option<(Resource, f64)>; MAX_PIECES],
    slices: u32,
    done: u32,
}

impl Thinning {
    pub(super) fn new(search: &Search, annealer: Annealer) -> Self {
        let ticks = search.fuel_seconds * search.conditions.ticks_a_second;
        let burns = std::array::from_fn(|id| {
            annealer.board.piece(id as Id).component?.spec().takes.iter().find_map(
                |&(fuel, need)| {
                    let stock = Component::find(|spec| spec.gives == Some(fuel))?.spec().stock?;
                    // A store that lasts with a machine on each side needs no thought.
                    Some((fuel, need * ticks / stock)).filter(|(_, stores)| stores * SIDES > 1.0)
                },
            )
        });
        Self { annealer, dice: Dice::new(search.seed), burns, slices: search.slices / 10, done: 0 }
    }

    pub(super) fn is_over(&self) -> bool {
        self.done >= self.slices
    }

    pub(super) fn slice(&mut self) {
        self.done += 1;
        // The last tenth takes no loss at all.
        let temperature = HOT * (0.9 - f64::from(self.done) / f64::from(self.slices)).max(0.0);
        let placed: Vec<Spot> =
            (0..CELLS as Spot).filter(|spot| self.annealer.board.id(*spot) != 0).collect();
        for _ in 0..MOVES_A_SLICE {
            let Some(&spot) = placed.get(self.dice.below(placed.len())) else { return };
            let around = placed[self.dice.below(placed.len())];
            match self.annealer.board.near(around)[self.dice.below(13)] {
                OUTSIDE => {}
                other => self.try_move(spot, other, temperature),
            }
        }
    }

    pub(super) fn layout(&self) -> Layout {
        self.annealer.board.layout()
    }

    /// Swaps the two cells, empties the first or fills the second.
    fn try_move(&mut self, spot: Spot, other: Spot, temperature: f64) {
        let change = match self.dice.below(4) {
            0 => Some((spot, 0)),
            1 => Some((other, self.annealer.pick(&mut self.dice))),
            _ => None,
        };
        let undo = change.map(|(spot, _)| (spot, self.annealer.board.id(spot)));
        let make = |annealer: &mut Annealer, change: Option<(Spot, Id)>, least| match change {
            Some(change) => annealer.replace([change], least),
            None => annealer.swap(spot, other, least),
        };
        let (score, before) = (self.annealer.board.score, self.cost_around(spot, other));
        if make(&mut self.annealer, change, 0)
            && self.annealer.board.score == score
            && self.cost_around(spot, other) - before
                > 1e-9 - temperature * (1.0 - self.dice.unit()).ln()
        {
            make(&mut self.annealer, undo, ANY_LOSS);
        }
    }

    fn cost_around(&self, spot: Spot, other: Spot) -> f64 {
        let board = &self.annealer.board;
        let is_burner = |near: &&Spot| self.burns[usize::from(board.id(**near))].is_some();
        let beyond = board
            .near(other)
            .iter()
            .filter(is_burner)
            .filter(|near| !board.near(spot).contains(near));
        let short: f64 =
            board.near(spot).iter().chain(beyond).filter_map(|near| self.fuel_short(*near)).sum();
        NO_FUEL * short
            + f64::from(
                u8::from(board.id(spot) != 0) + u8::from(other != spot && board.id(other) != 0),
            )
    }

    /// The share of its fuel that a machine lacks, if each store is divided among those that touch it.
    fn fuel_short(&self, machine: Spot) -> Option<f64> {
        let board = &self.annealer.board;
        let (fuel, needed) = self.burns[usize::from(board.id(machine))]?;
        let takers = |store| {
            board
                .sides(store)
                .iter()
                .filter(|side| board.at(**side).takes[fuel as usize] > 0)
                .count()
        };
        let stores =
            board.sides(machine).into_iter().filter(|side| board.at(*side).gives == Some(fuel));
        Some((1.0 - stores.map(|store| 1.0 / takers(store) as f64).sum::<f64>() / needed).max(0.0))
    }
}
