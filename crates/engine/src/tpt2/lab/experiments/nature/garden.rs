//! The 25 tiles: their growth, and what each tool does to one.

use std::ops::Range;

use super::Nature;
use crate::{
    text::listed,
    tpt2::lab::{LabError, Slug, slug::slugs, state::Values},
};

pub const SIDE: usize = 5;
pub const CELLS: usize = SIDE * SIDE;
pub(super) const SPECIES: usize = 5;
/// A plant whose water ends just as it ripens does ripen, however the time was cut up.
const NUDGE: f64 = 1e-9;

slugs! {
    /// In the order of their tiers, which saves store.
    pub enum Species {
        Flower = "flower",
        Cauliflower = "cauliflower",
        Bell = "bell",
        Bush = "bush",
        Brain = "brain",
    }
    pub enum Heat { Neither = "neither", Hot = "hot", Cold = "cold" }
    pub enum Time { Day = "day", Night = "night" }
}

impl Species {
    /// From 1.
    pub(super) fn tier(self) -> usize {
        self as usize + 1
    }

    pub(super) fn from_tier(tier: usize) -> Option<Self> {
        Self::all().nth(tier.checked_sub(1)?)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, enum_map::Enum)]
pub(super) enum Tool {
    Seed(Species),
    Water,
    Heat(Heat),
    Harvest,
    Shovel,
}

impl Slug for Tool {
    fn slug(self) -> &'static str {
        match self {
            Self::Seed(species) => species.slug(),
            Self::Water => "water",
            Self::Heat(heat) => heat.slug(),
            Self::Harvest => "harvest",
            Self::Shovel => "shovel",
        }
    }
}

pub struct Plant {
    pub cell: usize,
    pub species: Species,
    /// From 0 to 1, which is ripe.
    pub grown: f64,
    /// What it is if ripe, and otherwise what it would become.
    kind: usize,
    /// Of its kind.
    pub name: String,
    points: f64,
    /// To grow from a seed.
    seconds: f64,
    water: f64,
}

impl Plant {
    pub fn is_ripe(&self) -> bool {
        self.grown >= 1.0
    }

    pub fn is_mutation(&self) -> bool {
        self.kind >= SPECIES
    }

    /// `None` if its water ends first.
    pub(super) fn seconds_left(&self) -> Option<f64> {
        let left = (1.0 - self.grown) * self.seconds;
        (left <= self.water + NUDGE * self.seconds).then_some(left)
    }
}

impl Nature {
    pub fn plants(&self) -> Vec<Plant> {
        let (mutations, speed) = (self.mutations(), self.speed());
        let plant = |cell: usize| {
            let species = Species::from_tier(self.tiers[cell])?;
            let position = match self.grown[cell] >= 1.0 {
                true => self.ripened[cell].checked_sub(SPECIES),
                false => self.mutation_for(cell, &mutations),
            };
            let position = position.filter(|position| *position < mutations.len());
            let mutation = position.map(|position| &mutations[position]);
            Some(Plant {
                cell,
                species,
                grown: self.grown[cell],
                kind: position.map_or(species as usize, |position| SPECIES + position),
                name: mutation.map_or(species.slug(), |mutation| &mutation.name).to_owned(),
                points: mutation
                    .and_then(|mutation| mutation.points)
                    .unwrap_or(self.harvest_points[species]),
                seconds: self.growing_seconds[species] / speed,
                water: self.water[cell],
            })
        };
        (0..CELLS).filter_map(plant).collect()
    }

    /// Adds the points of some crops, and says whether their kind is new.
    fn collect(&mut self, plant: &Plant, crops: f64) -> bool {
        self.points += plant.points * crops;
        !std::mem::replace(&mut self.harvested[plant.kind], true)
    }

    /// Time changes nothing that a mutation depends on, so every crop of a tile in one step is alike.
    pub(super) fn grow(&mut self, seconds: f64) {
        let (replants, mut plants) = (self.replant_level > 0.0, self.plants());
        if replants && plants.iter().any(Plant::is_ripe) {
            for plant in plants.iter().filter(|plant| plant.is_ripe()) {
                self.collect(plant, 1.0);
                self.grown[plant.cell] = 0.0;
            }
            plants = self.plants();
        }
        for plant in plants.iter().filter(|plant| !plant.is_ripe()) {
            let mut grown = plant.grown + seconds.min(plant.water) / plant.seconds;
            let crops = (grown + NUDGE).floor();
            if crops > 0.0 && replants {
                self.collect(plant, crops);
                grown -= crops;
            } else if crops > 0.0 {
                self.ripened[plant.cell] = plant.kind;
                grown = 1.0;
            }
            self.grown[plant.cell] = grown;
        }
        self.water = self.water.map(|left| left - seconds);
    }

    pub(super) fn clear(&mut self, cell: usize) {
        (self.tiers[cell], self.grown[cell], self.ripened[cell]) = (0, 0.0, 0);
    }

    /// Gives the name of a kind that is harvested for the first time. An error changes nothing.
    fn use_tool_on(&mut self, tool: Tool, cell: usize) -> Result<Option<String>, LabError> {
        let is_empty = self.tiers[cell] == 0;
        match tool {
            Tool::Seed(_) if !is_empty => return Err(LabError::PlantInTheWay),
            Tool::Seed(species) => {
                self.pay(self.seed_prices[species])?;
                self.clear(cell);
                self.tiers[cell] = species.tier();
            }
            Tool::Heat(heat) => self.heat[cell] = heat,
            Tool::Water => self.water[cell] = self.watering_seconds(),
            Tool::Shovel if is_empty => return Err(LabError::NothingToDig),
            Tool::Shovel => self.clear(cell),
            Tool::Harvest => {
                let plant = self.plants().into_iter().find(|plant| plant.cell == cell);
                let plant = plant.filter(Plant::is_ripe).ok_or(LabError::NothingRipe)?;
                self.clear(cell);
                return Ok(self.collect(&plant, 1.0).then_some(plant.name));
            }
        }
        Ok(None)
    }

    /// It is an error only if no tile takes the tool.
    pub(super) fn use_tool(
        &mut self,
        tool: Tool,
        cells: Range<usize>,
    ) -> Result<Option<String>, LabError> {
        let outcomes: Vec<_> = cells.clone().map(|cell| self.use_tool_on(tool, cell)).collect();
        if outcomes.iter().all(Result::is_err) {
            // An empty tile's reason says most: a seed's price, and not a plant in the way.
            let empty = self.tiers[cells].iter().position(|tier| *tier == 0);
            return outcomes[empty.unwrap_or(0)].clone();
        }
        let new: Vec<String> = outcomes.into_iter().flatten().flatten().collect();
        Ok((!new.is_empty()).then(|| format!("New: {}.", listed(&new))))
    }
}
