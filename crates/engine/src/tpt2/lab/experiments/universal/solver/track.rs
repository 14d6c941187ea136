//! The ball's run made fast. It hops from one acting tile to the next by masks of cells, counts the orbs
//! in between, and can resume from where a changed cell is first entered.

use super::super::{
    ball::{MOST_CELLS, MOVES},
    board::{Board, CELLS, Part, SIDE, Tile},
    rules::Rules,
};

/// Gravity is counted in quarters of a hit. That places 1 G finely enough to order any two runs.
pub(super) const HIT: i32 = 4;

/// Tables have 64 cells, so that masking an index spares its check. This one is where the ball starts.
const OUTSIDE: usize = 63;
pub(super) const ENTRY: usize = CELLS - SIDE;
const EAST: usize = 2;
/// The headings along which cells are numbered upwards: E, SE, S and SW.
const UPWARDS: u32 = 0b0011_1100;

/// By cell and heading, the cells from there to the edge.
pub(super) static RAYS: [[u64; 8]; 64] = {
    let mut rays = [[0; 8]; 64];
    let mut ray = 0;
    while ray < CELLS * 8 {
        let (cell, (across, down)) = (ray / 8, MOVES[ray % 8]);
        let (mut column, mut row) = ((cell % SIDE) as i8 + across, (cell / SIDE) as i8 + down);
        while (column as usize) < SIDE && (row as usize) < SIDE {
            rays[cell][ray % 8] |= 1 << (row as usize * SIDE + column as usize);
            (column, row) = (column + across, row + down);
        }
        ray += 1;
    }
    rays[OUTSIDE][EAST] = rays[ENTRY][EAST] | 1 << ENTRY;
    rays
};

// A tile's code is its state times 8, plus its heading. States 1 to 5 are arrows by their uses left.
const INFINITE: u8 = 6;
const ROTATING: u8 = 7;
// Each of these three is a last use, and the state above it a first.
const POSITIVE: u8 = 8;
const NEGATIVE: u8 = 10;
const REFLECT: u8 = 12;
const REFRESH: u8 = 14;
const BLACK: u8 = 15;
/// By part.
const STATES: [u8; 13] =
    [1, 3, 5, INFINITE, ROTATING, 0, 0, REFRESH, REFLECT + 1, POSITIVE + 1, NEGATIVE + 1, BLACK, 0];

/// By code, the code after one use, or 0 once it is spent.
static WORN: [u8; 256] = {
    let mut worn = [0; 256];
    let mut code = 8u8;
    while code < 128 {
        worn[code as usize] = match code / 8 {
            1 | POSITIVE | NEGATIVE | REFLECT | REFRESH => 0,
            INFINITE | BLACK => code,
            ROTATING => ROTATING * 8 + (code + 1) % 8,
            _ => code - 8,
        };
        code += 1;
    }
    worn
};

/// The cells of a mask, lowest first.
pub(super) fn cells(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        cell
    })
}

/// A board with what a run needs to know of it.
#[derive(Clone)]
pub(super) struct Layout {
    pub(super) board: Board,
    codes: [u8; 64],
    /// By part, its cells.
    masks: [u64; 13],
    original: Board,
    /// The cells that differ from the original.
    pub(super) altered: u64,
}

impl Layout {
    pub(super) fn new(board: &Board) -> Self {
        let mut layout = Self {
            board: Board::BLANK,
            codes: [0; 64],
            masks: [0; 13],
            original: *board,
            altered: 0,
        };
        (0..CELLS).for_each(|cell| layout.set(cell, board.0[cell]));
        layout
    }

    pub(super) fn set(&mut self, cell: usize, tile: Tile) {
        self.masks[self.board.0[cell].part as usize] &= !(1 << cell);
        self.masks[tile.part as usize] |= 1 << cell;
        self.board.0[cell] = tile;
        self.altered =
            self.altered & !(1 << cell) | u64::from(tile != self.original.0[cell]) << cell;
        self.codes[cell] = STATES[tile.part as usize] * 8 + tile.heading;
    }

    pub(super) fn cells_of(&self, part: Part) -> u64 {
        self.masks[part as usize]
    }
}

/// A run at one moment. It says nothing of cells not yet entered, so they may still be changed.
#[derive(Clone, Copy)]
struct Moment {
    /// By cell, the bits in which its code now differs from the layout's.
    wear: [u8; 64],
    spent: u64,
    entered: u64,
    gravity: i32,
    steps_left: u32,
    cell: u8,
    heading: u8,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Outcome {
    /// In quarters of a hit.
    pub(super) gravity: i32,
    pub(super) entered: u64,
    /// The work that it took.
    pub(super) hops: u32,
}

/// The run of one layout, kept so that a like one need not start from the launch.
#[derive(Clone)]
pub(super) struct Track {
    /// Before each hop that enters a new cell.
    moments: [Moment; CELLS + 1],
    /// By cell, its moment, if it is among `entered`.
    firsts: [u8; 64],
    entered: u64,
}

/// 1 G. It is odd unless 2 G is a whole number of hits, so it gives the signs that `Ball` finds.
pub(super) fn one_g(rules: &Rules) -> i32 {
    let near = (2.0 / rules.per_hit).round();
    let excess = 2.0 - near * rules.per_hit;
    2 * near as i32 + i32::from(excess > 0.0) - i32::from(excess < 0.0)
}

impl Track {
    pub(super) fn new(rules: &Rules, layout: &Layout) -> (Self, Outcome) {
        let launch = Moment {
            wear: [0; 64],
            spent: 0,
            entered: 0,
            gravity: one_g(rules),
            steps_left: rules.steps.min(MOST_CELLS),
            cell: OUTSIDE as u8,
            heading: EAST as u8,
        };
        let mut track = Self { moments: [launch; CELLS + 1], firsts: [0; 64], entered: 1 << ENTRY };
        let outcome = track.follow(layout, 1 << ENTRY);
        (track, outcome)
    }

    /// The last moment that the `changed` cells have no part in.
    fn fork(&self, changed: u64) -> usize {
        cells(changed & self.entered).map(|cell| self.firsts[cell]).min().unwrap_or(0).into()
    }

    /// The run of a layout that differs from the track's own in the `changed` cells.
    pub(super) fn try_out(&self, layout: &Layout, changed: u64) -> Outcome {
        run(layout, self.moments[self.fork(changed)], |_, _| {})
    }

    /// The same, and it becomes that layout's track.
    pub(super) fn follow(&mut self, layout: &Layout, changed: u64) -> Outcome {
        let mut next = self.fork(changed);
        let outcome = run(layout, self.moments[next], |moment, new| {
            self.moments[next] = *moment;
            cells(new).for_each(|cell| self.firsts[cell] = next as u8);
            next += 1;
        });
        self.entered = outcome.entered;
        outcome
    }
}

/// The first of some cells in a line.
pub(super) fn nearest(mask: u64, heading: u8) -> usize {
    let (lowest, highest) = (mask.trailing_zeros(), 63 ^ mask.leading_zeros());
    std::hint::select_unpredictable(UPWARDS >> heading & 1 == 1, lowest, highest) as usize % 64
}

/// `note` is told of each hop that enters new cells.
#[inline(always)]
fn run(layout: &Layout, mut now: Moment, mut note: impl FnMut(&Moment, u64)) -> Outcome {
    let (ups, downs) = (layout.cells_of(Part::Up), layout.cells_of(Part::Down));
    let acting = !(ups | downs | layout.cells_of(Part::Blank));
    let mut cross = |now: &mut Moment, path: u64| {
        if path & !now.entered != 0 {
            note(now, path & !now.entered);
        }
        now.entered |= path;
        now.gravity +=
            HIT * ((path & ups).count_ones() as i32 - (path & downs).count_ones() as i32);
    };
    let mut hops = 0;
    loop {
        hops += 1;
        let heading = now.heading % 8;
        let ray = RAYS[usize::from(now.cell % 64)][usize::from(heading)];
        let ahead = ray & acting & !now.spent;
        let to = nearest(ahead, heading);
        let path = ray ^ RAYS[to][usize::from(heading)];
        let length = path.count_ones();
        if ahead == 0 || length > now.steps_left {
            let mut beyond = ray;
            if ray.count_ones() > now.steps_left {
                (0..now.steps_left).for_each(|_| beyond ^= 1 << nearest(beyond, heading));
            } else {
                beyond = 0;
            }
            cross(&mut now, ray ^ beyond);
            return Outcome { gravity: now.gravity, entered: now.entered, hops };
        }
        cross(&mut now, path);
        now.steps_left -= length;
        now.cell = to as u8;
        let code = layout.codes[to] ^ now.wear[to];
        let worn = WORN[usize::from(code)];
        now.wear[to] = layout.codes[to] ^ worn;
        now.spent |= u64::from(worn == 0) << to;
        if code / 8 <= ROTATING {
            now.heading = code;
        } else if code / 8 < REFLECT {
            let side = if code / 8 < NEGATIVE { 1 } else { -1 };
            if now.gravity * side > 0 {
                now.heading = code;
                now.gravity += HIT * side;
            }
        } else if code / 8 < REFRESH {
            now.heading = heading + 4 + heading % 2 * 2;
        } else if code / 8 == REFRESH {
            let wear = std::mem::replace(&mut now.wear, [0; 64]);
            cells(layout.cells_of(Part::Rotating)).for_each(|cell| now.wear[cell] = wear[cell]);
            now.spent = 1 << to;
        } else {
            now.gravity = -now.gravity;
        }
    }
}
