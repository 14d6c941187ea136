//! Nature: a garden whose plants mutate as the player's notebook says.

mod error;
mod garden;
mod mutation;
mod notebook;

pub use error::NotebookError;
pub use garden::{CELLS, Heat, Plant, SIDE, Species, Time};
use garden::{SPECIES, Tool};
pub use notebook::MOST_MUTATIONS;
use notebook::NewMutation;

use super::prelude::*;
use crate::amount::{counted, duration};

slugs! {
    enum SpeedRule { Later = "later", Earlier = "earlier" }
}

state! {
    pub struct Nature from "lab/nature" {
        tool: Tool = "tool",
        pub time: Time = "time",
        watering_level: f64 = "watering",
        replant_level: f64 = "replant",
        speed_prestiges: f64 = "prestige-speed",
        points: f64 = "points",
        found_in_game: f64 = "found",
        /// By cell, its plant's tier, or 0 for none.
        tiers: [usize; CELLS] = "plants",
        grown: [f64; CELLS] = "grown",
        /// By cell, the seconds of water left.
        pub water: [f64; CELLS] = "water",
        pub heat: [Heat; CELLS] = "heat",
        /// By cell, the kind that its plant ripened into. The kinds are the species and then the notebook's
        /// mutations.
        ripened: [usize; CELLS] = "ripened",
        /// By kind.
        harvested: [bool; SPECIES + MOST_MUTATIONS] = "harvested",
        notebook: String = "notebook",
        pub new_mutation: NewMutation = "note",
        first_watering: f64 = "water-first",
        watering_step: f64 = "water-each",
        longest_watering: f64 = "water-most",
        watering_price: f64 = "watering-price",
        watering_growth: f64 = "watering-growth",
        replant_price: f64 = "replant-price",
        speed_rule: SpeedRule = "speed-rule",
        prestige_growth: f64 = "prestige-growth",
        seed_prices: EnumMap<Species, f64> = "{}-price",
        growing_seconds: EnumMap<Species, f64> = "{}-seconds",
        harvest_points: EnumMap<Species, f64> = "{}-points",
    }
}

/// This many plants complete every goal.
const LAST_GOAL: f64 = 104.0;

impl Nature {
    fn speed_growth(&self) -> f64 {
        match self.speed_rule {
            SpeedRule::Later => 1.1,
            SpeedRule::Earlier => 1.25,
        }
    }

    fn speed(&self) -> f64 {
        self.speed_growth().powf(self.speed_prestiges)
    }

    pub fn watering_seconds(&self) -> f64 {
        (self.first_watering + self.watering_step * self.watering_level).min(self.longest_watering)
    }

    fn next_harvest(&self) -> Option<f64> {
        self.plants().iter().filter_map(Plant::seconds_left).reduce(f64::min)
    }
}

impl Model for Nature {
    fn about(&self) -> About {
        About {
            aim: "Grow as many different plants as you can.",
            unit: " plants",
            is_idle_game: false,
            lines: &[
                "Choose a tool and tap a tile: plant a seed, water it, and harvest it for plant points once it is ripe.",
                "Day or night, heat and the plants around it can make a plant mutate. The game has 105 mutations, and we know one: a flower on a hot tile turns orange by day. Record others in the notebook, and the garden follows them.",
                "The score counts each of the five plants and each recorded mutation that you have harvested here. If you enter a higher count from your game, that is the score.",
                "Each level of the watering can adds 150 s of water, up to 4,650 s.",
                "A prestige is paid in plant points. It takes the rest of them and clears the garden, and all later plants grow faster.",
            ],
            caveats: &[
                Caveat {
                    label: "growth: assumed",
                    detail: "We take a plant to grow only while its tile has water, and heat to last until it is changed. Automatic replanting is free here, and does not water.",
                },
                Caveat {
                    label: "mutations: assumed",
                    detail: "We settle a mutation as the plant ripens, and count plants of any age around it. If several entries fit, the one that asks for most wins, and then the latest.",
                },
            ],
        }
    }

    /// The player's own count includes whatever they have recorded, so the two are not added.
    fn score(&self) -> f64 {
        let kinds = self.harvested.iter().filter(|is_harvested| **is_harvested).count();
        self.found_in_game.max(kinds as f64)
    }

    fn headline(&self) -> String {
        let next = match self.next_harvest() {
            Some(0.0) => "A plant is ripe.".to_owned(),
            Some(seconds) => format!("The next harvest is in {}.", duration(seconds)),
            None if self.plants().is_empty() => "Tap a tile to plant a seed.".to_owned(),
            None => "Your plants need water to ripen.".to_owned(),
        };
        let found = match self.score() as u64 {
            0 => "no plants yet".to_owned(),
            count => counted(count, "plant", "different plants"),
        };
        format!("You have found {found}. {next}")
    }

    fn readings(&self) -> Vec<Reading> {
        let (next, watering) = (self.next_harvest(), self.watering_seconds());
        let when = match next {
            Some(0.0) => "Now".to_owned(),
            _ => next.map_or("None coming".to_owned(), duration),
        };
        vec![
            Reading::new("plants-found", "Plants found", self.score(), ""),
            Reading::new("points", "Plant points", self.points, ""),
            Reading::worded("next-harvest", "Next harvest", next.unwrap_or(-1.0), when),
            Reading::worded("watering-seconds", "Water lasts", watering, duration(watering)),
            Reading::new("speed", "Growth speed", self.speed(), "×"),
        ]
    }

    fn advance(&mut self, seconds: f64) {
        self.grow(seconds);
    }

    fn prices(&self) -> ByField<Price> {
        let watering = match self.watering_seconds() >= self.longest_watering {
            true => Err(LabError::UpgradeAtCap),
            false => Ok(self.watering_price * self.watering_growth.powf(self.watering_level)),
        };
        let fields = Self::fields();
        vec![(fields.watering_level, watering), (fields.replant_level, Ok(self.replant_price))]
    }

    fn effects(&self) -> ByField<String> {
        let fields = Self::fields();
        vec![
            (fields.watering_level, format!("Water lasts {}", duration(self.watering_seconds()))),
            (fields.replant_level, "Ripe plants are harvested and sown again".to_owned()),
        ]
    }

    fn wallet(&self) -> &'static Field {
        Self::fields().points
    }

    fn after_change(&mut self, field: &Field) {
        // Kinds are positions in the notebook, so those of another notebook mean nothing.
        if field == Self::fields().notebook {
            self.ripened.fill(0);
            self.harvested[SPECIES..].fill(false);
        }
    }

    fn check(&self) -> Result<(), LabError> {
        Ok(notebook::read(&self.notebook).map(drop)?)
    }

    fn act(&mut self, action: Action) -> Result<Option<String>, LabError> {
        match action {
            Action::Tap(CELLS..) => Err(LabError::OutsideGarden),
            Action::Tap(cell) => self.use_tool(self.tool, cell..cell + 1),
            Action::UseToolEverywhere => self.use_tool(self.tool, 0..CELLS),
            Action::WaterAll => self.use_tool(Tool::Water, 0..CELLS),
            Action::HarvestAll => self.use_tool(Tool::Harvest, 0..CELLS),
            Action::RecordMutation => Ok(Some(format!("Recorded “{}”.", self.record_mutation()?))),
            Action::RemoveMutation(position) => {
                Ok(self.remove_mutation(position).map(|()| None)?)
            }
            _ => Err(LabError::NoSuchAction),
        }
    }

    fn prestige_options(&self) -> ByField<String> {
        let effect = format!("Plants grow ×{} as fast", amount(self.speed_growth()));
        vec![(Self::fields().speed_prestiges, effect)]
    }

    fn prestige_price(&self) -> f64 {
        self.common.prestige_price.unwrap_or(0.0) * self.prestige_growth.powf(self.speed_prestiges)
    }

    fn reset_for_prestige(&mut self) {
        (0..CELLS).for_each(|cell| self.clear(cell));
        self.points = 0.0;
    }

    fn rung(&self, ladder: Ladder, level: u32) -> Option<f64> {
        let plants = self.common.ladders.as_ref()?[ladder].after(f64::from(level - 1));
        Some(plants.round().min(LAST_GOAL))
    }

    /// The notebook, with a line for each mutation.
    fn analysis(&self) -> Option<Analysis> {
        let entries = self.mutations().into_iter().zip(&self.harvested[SPECIES..]);
        let lines = entries.map(|(mutation, is_harvested)| {
            mutation.in_words() + if *is_harvested { " (harvested)" } else { "" }
        });
        Some(Analysis { lines: lines.collect(), ..Analysis::default() })
    }
}
