//! What a layout's output depends on besides the layout, and why there may be no answer.

use serde::{Deserialize, Serialize};

use super::{Cell, Component, Layout, Plant, constant};
use crate::{
    amount::{AmountError, Limits},
    tpt2::town::{Building, Skill, Town},
};

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Amount(#[from] AmountError),
    #[error("The layout has “{0}”, which stands for no component.")]
    Letter(char),
    #[error("A layout has at most {} rows of {} cells.", Layout::HEIGHT, Layout::WIDTH)]
    TooLarge,
    #[error("The Dyson Nodes at {0} and {1} would touch. No two may, even at a corner.")]
    NodesTouch(Cell, Cell),
    #[error("The {0} needs a Power Plant of tier {1}.")]
    Locked(Component, u8),
    #[error("What a Dyson Node gives is unknown until you enter your Dyson sphere's power output.")]
    DysonUnknown,
    #[error("Nothing can make power with this tier, these counts and this many batteries.")]
    NoPower,
    #[error("This tier and these counts allow only {0} of the batteries that you want.")]
    TooFewBatteries(usize),
    #[error("A boost spends 10, 25, 50 or 100% of the stored power.")]
    Spend,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Conditions {
    pub(super) tier: Option<u8>,
    pub(super) quantum_grid: bool,
    pub rain: bool,
    /// From calm to a hurricane, which is also what a Wind Turbine gives.
    pub wind: f64,
    /// The sphere's output, if the player has entered it.
    pub dyson_power: Option<f64>,
    pub ticks_a_second: f64,
}

impl Conditions {
    pub const WIND: Limits = Limits::whole("The wind", 0.0, 4.0);

    /// Dry, and with half a hurricane's wind.
    pub fn new(town: &Town) -> Self {
        Self {
            tier: town.tier(Building::PowerPlant),
            quantum_grid: town.has(Skill::QuantumGrid),
            rain: false,
            wind: Self::WIND.max() / 2.0,
            dyson_power: None,
            ticks_a_second: Plant::USUAL_TICKS,
        }
    }

    pub(super) fn check(&self) -> Result<(), AmountError> {
        Self::WIND.check(self.wind)?;
        Plant::TICKS.check(self.ticks_a_second)?;
        self.dyson_power.map(|power| Plant::DYSON_POWER.check(power)).transpose().map(drop)
    }

    /// Refuses a component above the plant's tier.
    pub fn unlocks(&self, component: Component) -> Result<(), Fault> {
        match (component.spec().tier, self.tier) {
            (Some(needed), Some(own)) if own < needed => Err(Fault::Locked(component, needed)),
            _ => Ok(()),
        }
    }

    /// A tick's, at full speed.
    pub(super) fn power(&self, component: Component) -> Result<f64, Fault> {
        self.unlocks(component)?;
        let most = component.spec().power;
        Ok(match component {
            Component::SolarPanel if self.rain => 0.0,
            Component::WindTurbine => most * self.wind / Self::WIND.max(),
            Component::DysonNode => {
                self.dyson_power.ok_or(Fault::DysonUnknown)?.powf(constant("dyson_node_exponent"))
            }
            _ => most,
        })
    }
}
