//! The most power that any layout could give: a linear program over the ratios, which knows that a
//! component has four sides but not where it stands.

use super::{
    Component, Conditions, EPSILON, Layout, Resource, Search,
    layout::CELLS,
    ratios::{SIDES, SIDES_GAINED_BY_PIPE},
};
use crate::{Named, tpt2::town::Building};

#[derive(Debug, Clone, PartialEq)]
pub struct Bound {
    /// A tick's.
    pub power: f64,
    /// The counts that would give it, which need not be whole.
    pub mix: Vec<(Component, f64)>,
}

#[derive(Clone, Copy)]
enum Variable {
    /// How many are placed and connected.
    Placed(Component),
    /// How many full speeds their work comes to.
    Working(Component),
    /// How many pipes carry it.
    Pipes(Resource),
}

use Variable::{Pipes, Placed, Working};

impl Variable {
    fn occupies(self) -> Option<Component> {
        match self {
            Placed(own) => Some(own),
            Working(_) => None,
            Pipes(fluid) => fluid.pipe(),
        }
    }
}

impl Bound {
    /// For each tier, on a whole grid with no batteries and no limit on counts.
    pub fn by_tier(conditions: &Conditions) -> Vec<(u8, Self)> {
        let at = |tier| {
            let search = Search::new(Conditions { tier: Some(tier), ..*conditions });
            (tier, Self::new(&search))
        };
        (1..=Building::PowerPlant.tiers().max() as u8).map(at).collect()
    }

    pub(super) fn new(search: &Search) -> Self {
        let kinds = || Component::all().iter().copied().filter(|own| search.allows(*own) > 0);
        let is_piped = |own: &&Resource| own.pipe().is_some_and(|pipe| search.allows(pipe) > 0);
        let variables: Vec<Variable> = (kinds().filter(|own| !own.is_pipe()))
            .flat_map(|own| [Placed(own), Working(own)])
            .chain(Resource::all().iter().filter(is_piped).map(|own| Pipes(*own)))
            .collect();
        let row = |weight: &dyn Fn(Variable) -> f64, most: f64| -> Vec<f64> {
            variables.iter().map(|own| weight(*own)).chain([most]).collect()
        };
        let one_if = |is: bool| f64::from(u8::from(is));
        let room = CELLS.saturating_sub(search.batteries) as f64;
        let mut rows = vec![row(&|own| one_if(own.occupies().is_some()), room)];
        for kind in kinds() {
            let spaced = Layout::WIDTH.div_ceil(2) * Layout::HEIGHT.div_ceil(2);
            let most =
                search.allows(kind).min(if kind == Component::DysonNode { spaced } else { CELLS });
            rows.push(row(&|own| one_if(own.occupies() == Some(kind)), most as f64));
            let overwork = |own| match own {
                Working(own) => one_if(own == kind),
                Placed(own) => -one_if(own == kind),
                Pipes(_) => 0.0,
            };
            rows.push(row(&overwork, 0.0));
        }
        for &resource in Resource::all() {
            rows.push(row(&|own| amount_used(own, resource), 0.0));
            rows.push(row(&|own| sides_used(own, resource), 0.0));
        }
        let power = |own| match own {
            Working(own) => search.conditions.power(own).unwrap_or(0.0),
            _ => 0.0,
        };
        let (power, values) = maximize(row(&power, 0.0), rows);
        let count = |kind| {
            let own = variables.iter().zip(&values).filter(|(own, _)| own.occupies() == Some(kind));
            (kind, own.map(|(_, value)| value).sum())
        };
        Self {
            power: (power * 1e6).round() / 1e6,
            mix: kinds().map(count).filter(|own| own.1 > 1e-6).collect(),
        }
    }
}

/// Less what is given. Each side of a pump or store passes no more than a full pipe or one machine.
fn amount_used(variable: Variable, resource: Resource) -> f64 {
    let Working(own) = variable else { return 0.0 };
    match own.spec().gives == Some(resource) {
        true => -own.spec().rate.min(SIDES * Component::FluidPipe.spec().rate),
        false => own.spec().need(resource),
    }
}

/// Less those offered. Each machine must touch something that has the resource, and a giver needs a side
/// for each input of its own.
fn sides_used(variable: Variable, resource: Resource) -> f64 {
    match variable {
        Placed(own) if own.spec().gives == Some(resource) => own.spec().takes.len() as f64 - SIDES,
        Placed(own) if own.spec().need(resource) > 0.0 => 1.0,
        Pipes(fluid) if fluid == resource => -SIDES_GAINED_BY_PIPE,
        _ => 0.0,
    }
}

/// The simplex method from the origin, with Bland's rule against cycling. Each row ends in its limit,
/// which is not negative, and the rows bound every variable. Returns the best total and the variables.
fn maximize(gains: Vec<f64>, mut rows: Vec<Vec<f64>>) -> (f64, Vec<f64>) {
    let (width, height) = (gains.len() - 1, rows.len());
    // Which variable each column and each row stands for; the slacks follow the real ones.
    let (mut free, mut basic): (Vec<usize>, Vec<usize>) =
        ((0..width).collect(), (width..width + height).collect());
    rows.push(gains.iter().map(|gain| -gain).collect());
    while let Some(column) =
        (0..width).filter(|at| rows[height][*at] < -EPSILON).min_by_key(|at| free[*at])
    {
        let ratio = |at: usize| rows[at][width] / rows[at][column];
        let binding = || (0..height).filter(|at| rows[*at][column] > EPSILON);
        let least = binding().map(ratio).fold(f64::INFINITY, f64::min);
        let leaving =
            binding().filter(|at| ratio(*at) <= least + EPSILON).min_by_key(|at| basic[*at]);
        let leaving = leaving.expect("the grid bounds every count");
        let pivot = std::mem::replace(&mut rows[leaving][column], 1.0);
        rows[leaving].iter_mut().for_each(|cell| *cell /= pivot);
        let scaled = rows[leaving].clone();
        for (_, row) in rows.iter_mut().enumerate().filter(|(at, _)| *at != leaving) {
            let factor = std::mem::take(&mut row[column]);
            row.iter_mut().zip(&scaled).for_each(|(cell, by)| *cell -= factor * by);
        }
        std::mem::swap(&mut free[column], &mut basic[leaving]);
    }
    let value =
        |variable| basic.iter().position(|own| *own == variable).map_or(0.0, |at| rows[at][width]);
    (rows[height][width], (0..width).map(value).collect())
}
