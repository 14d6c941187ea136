//! What a layout's output depends on besides the layout.

use serde::{Deserialize, Serialize};

use super::{Component, Plant, PowerError, constant};
use crate::{
    amount::{AmountError, Limits},
    tpt2::town::{Building, Skill, Town},
};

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
            ticks_a_second: Plant::DEFAULT_TICKS,
        }
    }

    pub(super) fn check(&self) -> Result<(), AmountError> {
        Self::WIND.check(self.wind)?;
        Plant::TICKS.check(self.ticks_a_second)?;
        Plant::DYSON_POWER.check_if_known(self.dyson_power)
    }

    /// Refuses a component above the plant's tier.
    pub fn unlocks(&self, component: Component) -> Result<(), PowerError> {
        match (component.spec().tier, self.tier) {
            (Some(needed), Some(tier)) if tier < needed => {
                Err(PowerError::Locked(component, needed))
            }
            _ => Ok(()),
        }
    }

    /// A component's power per tick, at full speed.
    pub(super) fn power(&self, component: Component) -> Result<f64, PowerError> {
        self.unlocks(component)?;
        let most = component.spec().power;
        Ok(match component {
            Component::SolarPanel if self.rain => 0.0,
            Component::WindTurbine => most * self.wind / Self::WIND.max(),
            Component::DysonNode => self
                .dyson_power
                .ok_or(PowerError::DysonUnknown)?
                .powf(constant("dyson_node_exponent")),
            _ => most,
        })
    }
}
