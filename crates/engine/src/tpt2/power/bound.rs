//! The most power that any layout could give: a linear program over the ratios, which knows that a
//! component has four sides but not where it stands. `docs/methods/tpt2.md` proves each kind of row.

use super::{
    Component, Conditions, EPSILON, Layout, Resource, Search,
    layout::CELLS,
    ratios::{SIDES, SIDES_GAINED_BY_PIPE},
};
use crate::{Named, tpt2::town::Building};

const INNER_CELLS: usize = (Layout::WIDTH - 2) * (Layout::HEIGHT - 2);

#[derive(Debug, Clone, PartialEq)]
pub struct Bound {
    /// Per tick.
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
    /// How many of its pumps, stores and pipes stand on the grid's edge, and so lose a side.
    OnEdge(Resource),
}

use Variable::{OnEdge, Pipes, Placed, Working};

impl Variable {
    fn occupies(self) -> Option<Component> {
        match self {
            Placed(component) => Some(component),
            Working(_) | OnEdge(_) => None,
            Pipes(fluid) => fluid.pipe(),
        }
    }

    /// Whether it counts cells from which `machine` can take an input.
    fn feeds(self, machine: Component) -> bool {
        let offered = match self {
            Placed(component) => component.spec().gives,
            Pipes(fluid) => Some(fluid),
            Working(_) | OnEdge(_) => None,
        };
        offered.is_some_and(|resource| machine.spec().need(resource) > 0.0)
    }
}

impl Bound {
    /// For each tier, on a whole grid with no batteries and no limit on counts.
    pub fn by_tier(conditions: &Conditions) -> Vec<(u8, Self)> {
        let at_tier = |tier| {
            let search = Search::new(Conditions { tier: Some(tier), ..*conditions });
            (tier, Self::new(&search))
        };
        (1..=Building::PowerPlant.tiers().max() as u8).map(at_tier).collect()
    }

    /// How many of a kind the mix has.
    pub(super) fn count(&self, component: Component) -> f64 {
        self.mix.iter().find(|(kind, _)| *kind == component).map_or(0.0, |(_, count)| *count)
    }

    pub(super) fn new(search: &Search) -> Self {
        let kinds =
            || Component::all().iter().copied().filter(|component| search.allows(*component) > 0);
        let is_piped = |fluid: &&Resource| fluid.pipe().is_some_and(|pipe| search.allows(pipe) > 0);
        let variables: Vec<Variable> = (kinds().filter(|component| !component.is_pipe()))
            .flat_map(|component| [Placed(component), Working(component)])
            .chain(Resource::all().iter().filter(is_piped).map(|fluid| Pipes(*fluid)))
            .chain(Resource::all().iter().copied().map(OnEdge))
            .collect();
        let row = |weight: &dyn Fn(Variable) -> f64, most: f64| -> Vec<f64> {
            variables.iter().map(|variable| weight(*variable)).chain([most]).collect()
        };
        let one_if = |holds: bool| f64::from(u8::from(holds));
        let room = CELLS.saturating_sub(search.batteries) as f64;
        let mut rows = vec![row(&|variable| one_if(variable.occupies().is_some()), room)];
        for kind in kinds() {
            let spaced = Layout::WIDTH.div_ceil(2) * Layout::HEIGHT.div_ceil(2);
            let most =
                search.allows(kind).min(if kind == Component::DysonNode { spaced } else { CELLS });
            rows.push(row(&|variable| one_if(variable.occupies() == Some(kind)), most as f64));
            let overwork = |variable| match variable {
                Working(component) => one_if(component == kind),
                Placed(component) => -one_if(component == kind),
                _ => 0.0,
            };
            rows.push(row(&overwork, 0.0));
            if kind.spec().takes.len() == 2 && !search.conditions.quantum_grid {
                rows.push(row(&|variable| inner_cells_used(variable, kind), INNER_CELLS as f64));
            }
        }
        for &resource in Resource::all() {
            rows.push(row(&|variable| amount_used(variable, resource), 0.0));
            rows.push(row(&|variable| sides_used(variable, resource), 0.0));
            if !resource.is_raw() {
                rows.push(row(&|variable| sides_used_at_corners(variable, resource), 0.0));
                rows.push(row(&|variable| turbines_reached(variable, resource), 0.0));
            }
        }
        let power = |variable| match variable {
            Working(component) => search.conditions.power(component).unwrap_or(0.0),
            _ => 0.0,
        };
        let (power, values) = maximize(row(&power, 0.0), rows);
        let count = |kind| {
            let placed = variables
                .iter()
                .zip(&values)
                .filter(|(variable, _)| variable.occupies() == Some(kind));
            (kind, placed.map(|(_, value)| value).sum())
        };
        Self {
            power: (power * 1e6).round() / 1e6,
            mix: kinds().map(count).filter(|(_, count)| *count > 1e-6).collect(),
        }
    }
}

/// The amount used, less the amount given. Each side of a pump or store passes no more than a full
/// pipe or one machine.
fn amount_used(variable: Variable, resource: Resource) -> f64 {
    let Working(component) = variable else { return 0.0 };
    match component.spec().gives == Some(resource) {
        true => -component.spec().rate.min(SIDES * Component::FluidPipe.spec().rate),
        false => component.spec().need(resource),
    }
}

/// The sides needed, less the sides offered. Each machine must touch something that has the
/// resource, and a giver needs a side for each of its own inputs.
fn sides_used(variable: Variable, resource: Resource) -> f64 {
    match variable {
        Placed(component) if component.spec().gives == Some(resource) => {
            component.spec().takes.len() as f64 - SIDES
        }
        Placed(component) if component.spec().need(resource) > 0.0 => 1.0,
        Pipes(fluid) if fluid == resource => -SIDES_GAINED_BY_PIPE,
        OnEdge(other) if other == resource => 1.0,
        _ => 0.0,
    }
}

/// A machine with two inputs that stands on the edge takes one of them from a neighbour on the edge. So each
/// such neighbour lets itself and two machines stay out of the inner cells.
fn inner_cells_used(variable: Variable, machine: Component) -> f64 {
    match variable {
        Placed(component) if component == machine => 1.0,
        OnEdge(resource) if machine.spec().need(resource) > 0.0 => -3.0,
        _ if variable.feeds(machine) => 1.0,
        _ => 0.0,
    }
}

/// Sides again, for steam or plasma. A pump or store with three or four boilers has them meet at its corners,
/// where two of them face one cell and so waste a side.
fn sides_used_at_corners(variable: Variable, made: Resource) -> f64 {
    let makers = || Component::all().iter().filter(|maker| maker.spec().gives == Some(made));
    match variable {
        Placed(component) if component.spec().need(made) > 0.0 => 1.0,
        Placed(maker) if maker.spec().gives == Some(made) => {
            2.0 * maker.spec().takes.len() as f64 - 3.0
        }
        Pipes(fluid) if fluid == made => -SIDES_GAINED_BY_PIPE,
        _ if makers().any(|maker| variable.feeds(*maker)) => -SIDES,
        _ => 0.0,
    }
}

/// The turbines at work, less those that can be reached. Where a boiler drives only one more than it has sides
/// for, each pipe adds one turbine and not two.
fn turbines_reached(variable: Variable, made: Resource) -> f64 {
    let (Placed(component) | Working(component)) = variable else {
        return if matches!(variable, Pipes(fluid) if fluid == made) { -1.0 } else { 0.0 };
    };
    let spec = component.spec();
    let free_sides = SIDES - spec.takes.len() as f64;
    match (variable, component.drives().filter(|_| spec.gives == Some(made))) {
        (Working(_), None) if spec.need(made) > 0.0 => 1.0,
        (Placed(_), Some((_, driven))) if driven <= free_sides + 1.0 => -free_sides,
        (Working(_), Some((_, driven))) if driven > free_sides + 1.0 => -driven,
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
        (0..width).filter(|index| rows[height][*index] < -EPSILON).min_by_key(|index| free[*index])
    {
        let ratio = |index: usize| rows[index][width] / rows[index][column];
        let binding = || (0..height).filter(|index| rows[*index][column] > EPSILON);
        let least = binding().map(ratio).fold(f64::INFINITY, f64::min);
        let leaving = binding()
            .filter(|index| ratio(*index) <= least + EPSILON)
            .min_by_key(|index| basic[*index]);
        let leaving = leaving.expect("the grid bounds every count");
        let pivot = std::mem::replace(&mut rows[leaving][column], 1.0);
        rows[leaving].iter_mut().for_each(|cell| *cell /= pivot);
        let scaled = rows[leaving].clone();
        for (_, row) in rows.iter_mut().enumerate().filter(|(index, _)| *index != leaving) {
            let factor = std::mem::take(&mut row[column]);
            row.iter_mut().zip(&scaled).for_each(|(cell, by)| *cell -= factor * by);
        }
        std::mem::swap(&mut free[column], &mut basic[leaving]);
    }
    let value = |variable| {
        basic.iter().position(|other| *other == variable).map_or(0.0, |index| rows[index][width])
    };
    (rows[height][width], (0..width).map(value).collect())
}
