//! Gathers a layout's separate plants into the top left corner, where they are easy to copy into the game.

use std::cmp::Reverse;

use super::super::{
    Cell, Component, Layout, Resource,
    layout::{CELLS, WAYS},
    wiring::Wiring,
};
use crate::Named;

/// Components that are joined, each with its place across and down.
type Cluster = Vec<(isize, isize, Component)>;

/// `None` if they do not all fit again, as on a full grid.
pub(super) fn packed(layout: &Layout, wraps: bool) -> Option<Layout> {
    let mut clusters = clusters(layout, wraps);
    clusters.sort_by_key(|cluster| (Reverse(cluster.len()), cluster[0].2));
    clusters.iter().try_fold(Layout::default(), |mut packed, cluster| {
        let (columns, rows) = packed.size();
        let room_taken = |cells: &Vec<(Cell, Component)>| {
            let ends = cells.iter().map(|(cell, _)| (cell.column() + 1, cell.row() + 1));
            let (columns, rows) = ends.fold((columns, rows), |a, b| (a.0.max(b.0), a.1.max(b.1)));
            (columns.max(rows), columns * rows, cells.iter().map(|(cell, _)| cell.0).sum::<usize>())
        };
        let ways = (0..8).flat_map(|turn| Cell::all().map(move |first| (turn, first)));
        let fits = ways.filter_map(|(turn, first)| fitted(&packed, cluster, turn, first));
        for (cell, component) in fits.min_by_key(room_taken)? {
            packed.set(cell, Some(component)).ok()?;
        }
        Some(packed)
    })
}

fn clusters(layout: &Layout, wraps: bool) -> Vec<Cluster> {
    let (wiring, mut is_seen) = (Wiring::new(layout, wraps), [false; CELLS]);
    let mut is_new = |cell: Cell| !std::mem::replace(&mut is_seen[cell.0], true);
    let mut clusters = Vec::new();
    for (start, _) in layout.placed() {
        let (mut open, mut cluster) =
            (Vec::from_iter(is_new(start).then_some((start, 0, 0))), Vec::new());
        while let Some((cell, across, down)) = open.pop() {
            cluster.extend(layout.get(cell).map(|component| (across, down, component)));
            for (side, way) in wiring.sides(cell).into_iter().zip(WAYS) {
                let is_joined = |side: &Cell| {
                    Resource::all().iter().any(|resource| wiring.joins(cell, *side, *resource))
                };
                let side = side.filter(|side| is_joined(side) && is_new(*side));
                open.extend(side.map(|side| (side, across + way.0, down + way.1)));
            }
        }
        clusters.extend((!cluster.is_empty()).then_some(cluster));
    }
    clusters
}

/// The cluster's cells, turned or mirrored in one of eight ways, if they are free and nothing around disturbs it.
fn fitted(
    layout: &Layout,
    cluster: &Cluster,
    turn: u8,
    first: Cell,
) -> Option<Vec<(Cell, Component)>> {
    let place = |&(across, down, component): &(isize, isize, Component)| {
        let (across, down) = if turn & 4 == 0 { (across, down) } else { (down, across) };
        let sign = |bit: u8| if turn & bit == 0 { 1 } else { -1 };
        let cell = first
            .moved(across * sign(1), down * sign(2))
            .filter(|cell| layout.get(*cell).is_none())?;
        let mut sides = cell.sides(false).into_iter().filter_map(|side| layout.get(side?));
        let node = Some(Component::DysonNode);
        let meets_node =
            Some(component) == node && cell.around().any(|other| layout.get(other) == node);
        (!meets_node && !sides.any(|other| fills(component, other) || fills(other, component)))
            .then_some((cell, component))
    };
    cluster.iter().map(place).collect()
}

/// Whether a pipe would take in what a neighbour gives or carries.
fn fills(neighbour: Component, pipe: Component) -> bool {
    pipe.is_pipe()
        && (neighbour == pipe || neighbour.spec().gives.and_then(Resource::pipe) == Some(pipe))
}
