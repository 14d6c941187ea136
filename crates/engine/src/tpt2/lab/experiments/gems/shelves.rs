//! Where each board's value is kept.
//!
//! Turning or mirroring a board keeps its rim a rim. So boards go on *shelves* by their rim, one shelf for
//! all rims that are images of each other, and a shelf has a place for each pattern of the middle. That
//! takes 4% more room than one value for each different board, and lets a click be averaged over a whole
//! shelf at once.

use super::click::image;

/// A board's gems as two masks.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Halves {
    pub(super) rim: usize,
    pub(super) middle: usize,
}

pub(super) struct Shelves {
    pub(super) side: usize,
    /// By cell, its bit.
    pub(super) cells: Vec<Halves>,
    /// By shelf, its rim. Those with the fewest blanks come first.
    pub(super) rims: Vec<u16>,
    /// By rim, its shelf and the symmetry that turns it into the shelf's own.
    homes: Vec<(u16, u8)>,
    /// By symmetry, where each middle goes.
    middles: [Vec<u16>; 8],
}

/// For each mask, where it goes when each of its bits goes as in `bits`.
fn moved(bits: impl Iterator<Item = usize>) -> Vec<u16> {
    bits.fold(vec![0], |mut masks, bit| {
        (0..masks.len()).for_each(|index| masks.push(masks[index] | bit as u16));
        masks
    })
}

impl Shelves {
    /// For a side from 3 to 5.
    pub(super) fn new(side: usize) -> Self {
        let (mut rim, mut middle) = (1, 1);
        let is_rim =
            |cell: usize| [cell / side, cell % side].iter().any(|line| line % (side - 1) == 0);
        let bit = |next: &mut usize| std::mem::replace(next, *next * 2);
        let cells: Vec<Halves> = (0..side * side)
            .map(|cell| match is_rim(cell) {
                true => Halves { rim: bit(&mut rim), middle: 0 },
                false => Halves { rim: 0, middle: bit(&mut middle) },
            })
            .collect();
        let images = |half: fn(Halves) -> usize| -> [Vec<u16>; 8] {
            std::array::from_fn(|symmetry| {
                let bits = (0..cells.len()).map(|cell| half(cells[image(side, symmetry, cell)]));
                moved(bits.filter(|bit| *bit > 0))
            })
        };
        let (rim_images, middles) = (images(|cell| cell.rim), images(|cell| cell.middle));
        let highest = |mask: usize| {
            (0..8).rev().max_by_key(|symmetry| rim_images[*symmetry][mask]).unwrap_or(0)
        };
        let mut rims: Vec<u16> =
            (0..rim).rev().filter(|mask| highest(*mask) == 0).map(|mask| mask as u16).collect();
        rims.sort_by_key(|mask| mask.count_zeros());
        let mut shelves = vec![0; rim];
        for (shelf, mask) in rims.iter().enumerate() {
            shelves[usize::from(*mask)] = shelf as u16;
        }
        let home = |mask: usize| {
            let symmetry = highest(mask);
            (shelves[usize::from(rim_images[symmetry][mask])], symmetry as u8)
        };
        Self { side, homes: (0..rim).map(home).collect(), cells, rims, middles }
    }

    /// The places on one shelf.
    pub(super) fn width(&self) -> usize {
        self.middles[0].len()
    }

    pub(super) fn places(&self) -> usize {
        self.rims.len() * self.width()
    }

    fn halves(&self, board: u32) -> Halves {
        self.cells.iter().enumerate().fold(Halves::default(), |all, (cell, bits)| {
            let is_gem = board as usize >> cell & 1;
            Halves { rim: all.rim + bits.rim * is_gem, middle: all.middle + bits.middle * is_gem }
        })
    }

    pub(super) fn place(&self, board: u32) -> usize {
        let Halves { rim, middle } = self.halves(board);
        let (shelf, symmetry) = self.homes[rim];
        usize::from(shelf) * self.width() + usize::from(self.middles[usize::from(symmetry)][middle])
    }

    /// Copies out the values of all boards with a rim, by their middle.
    pub(super) fn take_down(&self, values: &[f32], rim: usize, to: &mut [f32]) {
        let (shelf, symmetry) = self.homes[rim];
        let shelf = &values[usize::from(shelf) * self.width()..][..self.width()];
        if symmetry == 0 {
            return to.copy_from_slice(shelf);
        }
        // The mask changes nothing, but spares a check of each index.
        let last = shelf.len().checked_sub(1).expect("a shelf has places");
        let places = self.middles[usize::from(symmetry)].chunks_exact(2);
        for (to, places) in to.chunks_exact_mut(2).zip(places) {
            to[0] = shelf[usize::from(places[0]) & last];
            to[1] = shelf[usize::from(places[1]) & last];
        }
    }
}
