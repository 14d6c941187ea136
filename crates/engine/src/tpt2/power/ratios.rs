//! The proportions in which each kind of plant wastes nothing.

use super::{Component, Resource};
use crate::Named;

pub(super) const SIDES: f64 = 4.0;
/// A pipe takes up one side and joins on with another of its four.
pub(super) const SIDES_GAINED_BY_PIPE: f64 = 2.0;

/// The machines that one pump or store can touch, with all that they need and drive.
#[derive(Debug, Clone, PartialEq)]
pub struct Ratio {
    pub tier: u8,
    /// What the plant runs on.
    pub fuel: Resource,
    pub parts: Vec<(Component, usize)>,
    /// Per tick.
    pub power: f64,
    pub power_a_cell: f64,
    /// How long the store lasts, unless it is endless.
    pub fuel_ticks: Option<f64>,
    /// For each fluid, how many of the machines one run of pipe can feed.
    pub fed_by_a_pipe: Vec<(Resource, f64)>,
}

impl Ratio {
    /// In order of tier.
    pub fn all() -> Vec<Self> {
        Component::all().iter().copied().filter_map(Self::around).collect()
    }

    fn around(machine: Component) -> Option<Self> {
        let spec = machine.spec();
        let &(fuel, need) = spec.takes.first().filter(|(input, _)| input.is_raw())?;
        let source = |resource| Component::find(|spec| spec.gives == Some(resource));
        let mut parts: Vec<_> =
            spec.takes.iter().filter_map(|(input, _)| Some((source(*input)?, 1))).collect();
        parts.push((machine, SIDES as usize));
        let mut power = SIDES * spec.power;
        if let Some((turbine, count)) = machine.drives() {
            let out_of_reach = count - (SIDES - spec.takes.len() as f64);
            parts.push((turbine, (SIDES * count) as usize));
            parts.push((
                spec.gives?.pipe()?,
                (SIDES * out_of_reach / SIDES_GAINED_BY_PIPE) as usize,
            ));
            power = SIDES * count * turbine.spec().power;
        }
        let piped =
            |(input, need): &(Resource, f64)| Some((*input, input.pipe()?.spec().rate / need));
        Some(Self {
            tier: spec.tier?,
            fuel,
            power,
            power_a_cell: power / parts.iter().map(|(_, count)| *count as f64).sum::<f64>(),
            fuel_ticks: source(fuel)?.spec().stock.map(|stock| stock / (SIDES * need)),
            fed_by_a_pipe: spec.takes.iter().filter_map(piped).collect(),
            parts,
        })
    }
}
