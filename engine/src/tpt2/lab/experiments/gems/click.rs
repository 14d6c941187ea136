//! What a click reaches. A board is a mask of its gems, with bit 0 at the top left, row by row.

pub const SIDE: usize = 5;
pub const CELLS: usize = SIDE * SIDE;
pub const FULL: u32 = (1 << CELLS) - 1;

/// By cell, the up to four beside it.
pub const NEIGHBOURS: [u32; CELLS] = {
    let (mut all, mut cell) = ([0; CELLS], 0);
    while cell < CELLS {
        let own = 1 << cell;
        let left = if cell % SIDE > 0 { own >> 1 } else { 0 };
        let right = if cell % SIDE < SIDE - 1 { own << 1 } else { 0 };
        all[cell] = (left | right | own >> SIDE | own << SIDE) & FULL;
        cell += 1;
    }
    all
};

/// From 0 to 1.
#[derive(Debug, Clone, Copy)]
pub struct Chances {
    pub gem: f64,
    pub lock: f64,
}

impl Chances {
    /// The gems that a click adds on average. Locks spare neighbours only.
    pub fn gain(self, board: u32, cell: usize) -> f64 {
        let blanks = ((NEIGHBOURS[cell] | 1 << cell) & !board).count_ones();
        let at_risk = f64::from((NEIGHBOURS[cell] & board).count_ones()) * (1.0 - self.lock)
            + f64::from(board >> cell & 1);
        f64::from(blanks) * self.gem - at_risk * (1.0 - self.gem)
    }

    /// The first cell with the most gain, among those whose click reaches a tile that is no gem.
    pub fn greedy(self, board: u32) -> Option<usize> {
        let mut best = (None, f64::MIN);
        for cell in (0..CELLS).filter(|cell| (NEIGHBOURS[*cell] | 1 << cell) & !board != 0) {
            let gain = self.gain(board, cell);
            if gain > best.1 {
                best = (Some(cell), gain);
            }
        }
        best.0
    }
}
