//! The 25 tiles: their growth, and what each tool does to one.

use super::notebook::{self, Mutation, Surroundings};
use crate::tpt2::lab::{LabError, State};

pub const SIDE: usize = 5;
pub const CELLS: usize = SIDE * SIDE;
/// By tier, from 1.
pub const PLANTS: [&str; 5] = ["flower", "cauliflower", "bell", "bush", "brain"];
pub const HEATS: [&str; 3] = ["neither", "hot", "cold"];
/// A plant whose water ends just as it ripens does ripen, however the time was cut up.
const NUDGE: f64 = 1e-9;

pub fn speed_growth(state: &State) -> f64 {
    if state.choice("speed-rule") == "later" { 1.1 } else { 1.25 }
}

pub fn speed(state: &State) -> f64 {
    speed_growth(state).powf(state.get("prestige-speed"))
}

pub fn watering_seconds(state: &State) -> f64 {
    let seconds = state.get("water-first") + state.get("water-each") * state.get("watering");
    seconds.min(state.get("water-most"))
}

#[derive(Clone)]
pub struct Plant {
    pub cell: usize,
    /// From 0 to 1, which is ripe.
    pub grown: f64,
    /// What it is if ripe, and else what it would become: one of the five plants, or after them an
    /// entry of the notebook.
    pub kind: usize,
    pub name: String,
    /// From 1.
    pub tier: usize,
    points: f64,
    /// To grow from a seed.
    seconds: f64,
    water: f64,
}

impl Plant {
    pub fn is_ripe(&self) -> bool {
        self.grown >= 1.0
    }

    /// `None` if its water ends first.
    pub fn seconds_left(&self) -> Option<f64> {
        let left = (1.0 - self.grown) * self.seconds;
        (left <= self.water + NUDGE * self.seconds).then_some(left)
    }

    /// Says whether its kind is new.
    fn collect(&self, state: &mut State, times: f64) -> bool {
        let is_new = state.all("harvested")[self.kind] == 0.0;
        state.add("points", self.points * times);
        state.set_at("harvested", self.kind, 1.0);
        is_new
    }
}

/// One that cannot be read is about to be refused.
pub fn mutations(state: &State) -> Vec<Mutation<'_>> {
    notebook::read(state.text("notebook")).unwrap_or_default()
}

pub fn plants(state: &State) -> Vec<Plant> {
    let (notebook, around, speed) = (mutations(state), Surroundings::of(state), speed(state));
    let [tiers, grown, water, ripened] =
        ["plants", "grown", "water", "ripened"].map(|key| state.all(key));
    let [seconds, points] = ["flower-seconds", "flower-points"].map(|key| state.row::<5>(key));
    let plant = |cell: usize| {
        let tier = tiers[cell] as usize;
        let own = tier.checked_sub(1)?;
        let entry = match grown[cell] >= 1.0 {
            true => (ripened[cell] as usize).checked_sub(PLANTS.len()),
            false => around.mutation(cell, &notebook),
        };
        let entry = entry.and_then(|at| Some((at, notebook.get(at)?)));
        Some(Plant {
            cell,
            grown: grown[cell],
            kind: entry.map_or(own, |(at, _)| PLANTS.len() + at),
            name: entry.map_or(PLANTS[own], |(_, entry)| &entry.name).to_owned(),
            tier,
            points: entry.and_then(|(_, entry)| entry.points).unwrap_or(points[own]),
            seconds: seconds[own] / speed,
            water: water[cell],
        })
    };
    (0..CELLS).filter_map(plant).collect()
}

/// Time changes nothing that a mutation depends on, so every crop of a tile in one step is alike.
pub fn grow(state: &mut State, seconds: f64) {
    let replants = state.get("replant") > 0.0;
    let mut all = plants(state);
    if replants && all.iter().any(Plant::is_ripe) {
        for plant in all.iter().filter(|plant| plant.is_ripe()) {
            plant.collect(state, 1.0);
            state.set_at("grown", plant.cell, 0.0);
        }
        all = plants(state);
    }
    for plant in all.iter().filter(|plant| !plant.is_ripe()) {
        let mut grown = plant.grown + seconds.min(plant.water) / plant.seconds;
        let crops = (grown + NUDGE).floor();
        if crops > 0.0 && replants {
            plant.collect(state, crops);
            grown -= crops;
        } else if crops > 0.0 {
            state.set_at("ripened", plant.cell, plant.kind as f64);
            grown = 1.0;
        }
        state.set_at("grown", plant.cell, grown);
    }
    for (cell, water) in state.row::<CELLS>("water").into_iter().enumerate() {
        state.set_at("water", cell, water - seconds);
    }
}

fn clear(state: &mut State, cell: usize) {
    ["plants", "grown", "ripened"].into_iter().for_each(|key| state.set_at(key, cell, 0.0));
}

/// Gives the name of a kind that is harvested for the first time. A refusal changes nothing.
pub fn apply(state: &mut State, tool: &str, cell: usize) -> Result<Option<String>, LabError> {
    let is_empty = *state.all("plants").get(cell).ok_or("The garden has 25 tiles.")? == 0.0;
    let among = |choices: &[&str]| choices.iter().position(|own| *own == tool);
    match (tool, among(&PLANTS), among(&HEATS)) {
        (_, Some(_), _) if !is_empty => return Err("A plant is in the way.".into()),
        (_, Some(at), _) => {
            state.pay("balance", state.row::<5>("flower-price")[at])?;
            clear(state, cell);
            state.set_at("plants", cell, at as f64 + 1.0);
        }
        (.., Some(heat)) => state.set_at("heat", cell, heat as f64),
        ("water", ..) => state.set_at("water", cell, watering_seconds(state)),
        ("shovel", ..) if is_empty => return Err("There is nothing to dig up.".into()),
        ("shovel", ..) => clear(state, cell),
        _ => {
            let plant = plants(state).into_iter().find(|own| own.cell == cell && own.is_ripe());
            let plant = plant.ok_or("There is nothing ripe to harvest.")?;
            clear(state, cell);
            return Ok(plant.collect(state, 1.0).then_some(plant.name));
        }
    }
    Ok(None)
}
