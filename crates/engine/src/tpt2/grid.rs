//! The infinity grid, and the way across it.

use super::{Cell, Module, Owned, Unlock};
use crate::{Caveat, Named};

/// Cells to a side.
pub const SIZE: u8 = 9;
const CENTRE: Cell = Cell { column: SIZE / 2, row: SIZE / 2 };

pub const CAVEATS: [Caveat; 2] = [
    Caveat {
        label: "links inferred",
        detail: "One source says that the grid runs outwards from its centre in four directions. We \
                 take any two cells that share a side to be linked; the game may link fewer.",
    },
    Caveat {
        label: "prices unknown",
        detail: "The cells' prices are unknown, so the route has the fewest cells, and may not be \
                 the cheapest.",
    },
];

/// Each module on the grid, with its cell.
pub fn cells() -> impl Iterator<Item = (Cell, Module)> {
    Module::all().iter().filter_map(|module| match module.unlock() {
        Unlock::Grid(cell) => Some((cell, *module)),
        _ => None,
    })
}

fn touch(cell: Cell, other: Cell) -> bool {
    cell.column.abs_diff(other.column) + cell.row.abs_diff(other.row) == 1
}

/// From the centre to `target`, through the fewest modules that are not owned, and then the fewest
/// cells. `None` if it is not on the grid.
pub fn route(target: Module, owned: &Owned) -> Option<Vec<Module>> {
    let cells: Vec<(Cell, Module)> = cells().collect();
    // A cell added since 2022 may hang off the side of the older paths, so a tie goes to those.
    let length = |route: &[Module]| {
        let count = |predicate: &dyn Fn(Module) -> bool| {
            route.iter().filter(|module| predicate(**module)).count()
        };
        (
            count(&|module| !owned.has(module)),
            route.len(),
            count(&|module| module.top_tier().is_none()),
        )
    };
    let mut routes: Vec<Option<Vec<Module>>> =
        cells.iter().map(|(cell, module)| (*cell == CENTRE).then(|| vec![*module])).collect();
    let mut is_settled = false;
    while !std::mem::replace(&mut is_settled, true) {
        for (from, to) in (0..cells.len()).flat_map(|a| (0..cells.len()).map(move |b| (a, b))) {
            let Some(so_far) = routes[from].as_ref().filter(|_| touch(cells[from].0, cells[to].0))
            else {
                continue;
            };
            let route = [so_far.as_slice(), &[cells[to].1]].concat();
            if routes[to].as_ref().is_none_or(|known| length(&route) < length(known)) {
                (routes[to], is_settled) = (Some(route), false);
            }
        }
    }
    routes.swap_remove(cells.iter().position(|(_, module)| *module == target)?)
}
