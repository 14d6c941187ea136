//! Runs of pipe to build a plant around, where a few pumps must feed many machines.
//!
//! Annealing seldom grows a long run, since machines close its end at once. So runs are laid whole: as combs
//! for a fresh start, and a stretch at a time later on.

use super::{
    super::{Bound, Cell, Component, Layout, Resource, layout::WAYS, ratios::SIDES},
    anneal::Annealer,
    board::Spot,
    piece::Id,
};
use crate::{Named, odds::Dice};

/// A fluid whose pumps or tanks have too few sides for the machines that take it.
#[derive(Clone, Copy)]
pub(super) struct Scarce {
    source: Id,
    pipe: Id,
    sources: usize,
}

impl Scarce {
    pub(super) fn all(bound: &Bound, annealer: &Annealer) -> Vec<Self> {
        let scarce = |&fluid: &Resource| {
            let source = Component::find(|spec| fluid.is_raw() && spec.gives == Some(fluid))?;
            let takers = bound.mix.iter().filter(|(machine, _)| machine.spec().need(fluid) > 0.0);
            let (takers, sources): (f64, _) =
                (takers.map(|(_, count)| count).sum(), bound.count(source));
            (takers > SIDES * sources + 1.0).then_some(Self {
                source: annealer.id_of(source, None)?,
                pipe: annealer.id_of(fluid.pipe()?, Some(fluid))?,
                sources: (sources.round() as usize).max(1),
            })
        };
        Resource::all().iter().filter_map(scarce).collect()
    }
}

/// Pins a comb of random shape for one fluid, or two whose teeth alternate. Says whether it had the pipes.
pub(super) fn lay_combs(annealer: &mut Annealer, scarce: &[Scarce], dice: &mut Dice) -> bool {
    let first = dice.below(scarce.len());
    let count = if dice.below(5) == 0 { 1 } else { scarce.len().min(2) };
    let is_turned = dice.below(2) == 0;
    let room =
        if is_turned { [Layout::HEIGHT, Layout::WIDTH] } else { [Layout::WIDTH, Layout::HEIGHT] };
    // Most combs span the grid. A smaller one stands in its middle.
    let is_whole = dice.below(3) > 0;
    let [width, depth] = room.map(|room| if is_whole { room } else { 7 + dice.below(room - 6) });
    let gap = if count == 2 && dice.below(3) > 0 { 2 } else { 2 + dice.below(6) };
    let teeth: Vec<usize> = (dice.below(gap.min(4))..width).step_by(gap).collect();
    let spine = dice.below(if count == 2 { 3 } else { depth / 2 + 1 });
    // A tooth stops short of the other comb's spine, or of the edge.
    let tip = depth - if count == 2 { spine + 3 } else { 1 + dice.below(3) };
    (0..count).all(|index| {
        let Scarce { source, pipe, sources } = scarce[(first + index) % scarce.len()];
        let teeth: Vec<usize> = teeth.iter().copied().skip(index).step_by(count).collect();
        let sources = sources.min(teeth.len());
        (0..sources).all(|group| {
            let teeth = &teeth[group * teeth.len() / sources..(group + 1) * teeth.len() / sources];
            comb(teeth, spine, tip, count == 1).into_iter().enumerate().all(
                |(order, (across, down))| {
                    let down = if index == 0 { down } else { depth - 1 - down };
                    let (across, down) =
                        (across + (room[0] - width) / 2, down + (room[1] - depth) / 2);
                    let cell =
                        if is_turned { Cell::at(down, across) } else { Cell::at(across, down) };
                    annealer.pin(
                        cell.expect("it is within the room"),
                        if order == 0 { source } else { pipe },
                    )
                },
            )
        })
    })
}

/// The source on its spine, and then its pipes. Each side of the source starts a run of its own, so that each
/// carries a full load: the middle tooth, the teeth to the left, those to the right, and any behind.
fn comb(teeth: &[usize], spine: usize, tip: usize, is_two_sided: bool) -> Vec<(usize, usize)> {
    let middle = teeth[teeth.len() / 2];
    let top = if is_two_sided { spine.min(1) } else { spine };
    let goes_round = !is_two_sided && spine >= 2 && teeth.len() >= 4;
    let inner = &teeth[usize::from(goes_round)..];
    let mut cells = vec![(middle, spine)];
    cells.extend((inner[0]..=inner[inner.len() - 1]).map(|across| (across, spine)));
    cells.extend(inner.iter().flat_map(|tooth| (top..=tip).map(|down| (*tooth, down))));
    if goes_round {
        cells.extend((0..spine).map(|down| (middle, down)));
        cells.extend((teeth[0]..middle).map(|across| (across, 0)));
        cells.extend((1..=tip).map(|down| (teeth[0], down)));
    }
    let pipes = cells.split_off(1).into_iter().filter(|cell| *cell != (middle, spine));
    cells.extend(pipes);
    cells
}

/// Pins a stretch of pipe with up to two bends, from some source or pipe of a scarce fluid. If it meets the
/// run again, the old way round is left idle, so this moves runs too. Returns the cells around it.
pub(super) fn lay_stretch(
    annealer: &mut Annealer,
    scarce: &[Scarce],
    dice: &mut Dice,
) -> Vec<Spot> {
    let Scarce { source, pipe, .. } = scarce[dice.below(scarce.len())];
    let starts: Vec<Cell> = Cell::all()
        .filter(|cell| [source, pipe].contains(&annealer.board.id(cell.0 as Spot)))
        .collect();
    let Some(&(mut cell)) = starts.get(dice.below(starts.len())) else { return Vec::new() };
    let (mut way, mut area) = (dice.below(4), Vec::new());
    'legs: for _ in 0..=dice.below(3) {
        for _ in 0..=dice.below(5) {
            let next = cell.moved(WAYS[way].0, WAYS[way].1);
            match next.filter(|next| {
                annealer.board.id(next.0 as Spot) != source && annealer.pin(*next, pipe)
            }) {
                Some(next) => cell = next,
                None => break 'legs,
            }
            let square = (0..25).filter_map(|index| cell.moved(index % 5 - 2, index / 5 - 2));
            area.extend(square.map(|near| near.0 as Spot));
        }
        way = (way + 1 + 2 * dice.below(2)) % 4;
    }
    area.sort_unstable();
    area.dedup();
    area
}
