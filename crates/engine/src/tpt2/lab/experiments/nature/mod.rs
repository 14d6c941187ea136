//! Nature: a garden whose plants mutate as the player's notebook says.

pub mod garden;
mod notebook;

use garden::{CELLS, PLANTS, apply, plants, speed, speed_growth, watering_seconds};

use crate::{
    Caveat,
    amount::{counted, duration},
    text::listed,
    tpt2::lab::{Action, LabError, Model, Panel, Reading, State, amount, model::About},
};

pub struct Nature;

/// This many plants complete every goal.
const LAST_GOAL: f64 = 104.0;

/// The player's own count includes whatever they have recorded, so the two are not added.
fn found(state: &State) -> f64 {
    state.all("harvested").iter().sum::<f64>().max(state.get("found"))
}

fn next_harvest(state: &State) -> Option<f64> {
    plants(state).iter().filter_map(garden::Plant::seconds_left).reduce(f64::min)
}

/// Refused only if no tile takes the tool.
fn apply_to(state: &mut State, tool: &str, cells: &[usize]) -> Result<Option<String>, LabError> {
    let outcomes: Vec<_> = cells.iter().map(|cell| apply(state, tool, *cell)).collect();
    if outcomes.iter().all(Result::is_err) {
        // An empty tile's reason says most: a seed's price, and not a plant in the way.
        let empty = cells.iter().position(|cell| state.all("plants").get(*cell) == Some(&0.0));
        return outcomes[empty.unwrap_or(0)].clone();
    }
    let new: Vec<String> = outcomes.into_iter().flatten().flatten().collect();
    Ok((!new.is_empty()).then(|| format!("New: {}.", listed(&new))))
}

/// The kinds after it move up, and a plant that ripened into it is a plain one again.
fn remove(state: &mut State, at: usize) -> Result<(), LabError> {
    let mut entries: Vec<&str> = notebook::entries(state.text("notebook")).collect();
    if at >= entries.len() {
        return Err("The notebook has no such entry.".into());
    }
    entries.remove(at);
    state.set_text("notebook", entries.join(";"));
    let (gone, harvested) = (PLANTS.len() + at, state.all("harvested").to_vec());
    for kind in gone..harvested.len() {
        state.set_at("harvested", kind, harvested.get(kind + 1).copied().unwrap_or(0.0));
    }
    for (cell, kind) in state.row::<CELLS>("ripened").into_iter().enumerate() {
        if kind as usize >= gone {
            state.set_at("ripened", cell, if kind as usize == gone { 0.0 } else { kind - 1.0 });
        }
    }
    Ok(())
}

impl Model for Nature {
    fn about(&self) -> About {
        About {
            aim: "Grow as many different plants as you can.",
            lines: &[
                "Choose a tool and tap a tile: plant a seed, water it, and harvest it for plant points once it is ripe.",
                "Day or night, heat and the plants around it can make a plant mutate. The game has 105 mutations, and we know one: a flower on a hot tile turns orange by day. Record others in the notebook, and the garden follows them.",
                "The score counts each of the five plants and each recorded mutation that you have harvested here. If you enter a higher count from your game, that is the score.",
                "Each level of the watering can adds 150 s of water, up to 4,650 s.",
                "A prestige clears the plants, and makes all later ones grow faster.",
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

    fn score(&self, state: &State) -> f64 {
        found(state)
    }

    fn unit(&self) -> &'static str {
        " plants"
    }

    fn headline(&self, state: &State) -> String {
        let next = match next_harvest(state) {
            Some(0.0) => "A plant is ripe.".to_owned(),
            Some(seconds) => format!("The next harvest is in {}.", duration(seconds)),
            None if plants(state).is_empty() => "Tap a tile to plant a seed.".to_owned(),
            None => "Your plants need water to ripen.".to_owned(),
        };
        let found = counted(found(state) as u64, "plant", "different plants");
        format!("You have found {found}. {next}")
    }

    fn readings(&self, state: &State) -> Vec<Reading> {
        let (next, watering) = (next_harvest(state), watering_seconds(state));
        let when = match next {
            Some(0.0) => "Now".to_owned(),
            _ => next.map_or("None coming".to_owned(), duration),
        };
        vec![
            Reading::new("plants-found", "Plants found", found(state), ""),
            Reading::new("points", "Plant points", state.get("points"), ""),
            Reading::worded("next-harvest", "Next harvest", next.unwrap_or(-1.0), when),
            Reading::worded("watering-seconds", "Water lasts", watering, duration(watering)),
            Reading::new("speed", "Growth speed", speed(state), "×"),
        ]
    }

    fn advance(&self, state: &mut State, seconds: f64) {
        garden::grow(state, seconds);
    }

    fn price(&self, state: &State, key: &str) -> Result<f64, String> {
        match key {
            "replant" => Ok(state.get("replant-price")),
            _ if watering_seconds(state) >= state.get("water-most") => {
                Err("It is at its cap.".into())
            }
            _ => {
                Ok(state.get("watering-price") * state.get("watering-growth").powf(state.get(key)))
            }
        }
    }

    fn wallet(&self) -> &'static str {
        "points"
    }

    fn effect(&self, state: &State, key: &str) -> String {
        match key {
            "watering" => format!("Water lasts {}", duration(watering_seconds(state))),
            "replant" => "Ripe plants are harvested and sown again".to_owned(),
            _ => format!("Plants grow ×{} as fast", amount(speed_growth(state))),
        }
    }

    fn changed(&self, state: &mut State, key: &str) {
        // Kinds are positions in the notebook, so those of another notebook mean nothing.
        if key == "notebook" {
            state.reset(&["ripened"]);
            let kinds = PLANTS.len()..PLANTS.len() + notebook::MOST_ENTRIES;
            kinds.for_each(|kind| state.set_at("harvested", kind, 0.0));
        }
    }

    fn check(&self, state: &State) -> Result<(), LabError> {
        Ok(notebook::read(state.text("notebook")).map(drop)?)
    }

    fn actions(&self, _: &State) -> Vec<Action> {
        vec![
            Action::new("water", "Water all"),
            Action::new("harvest", "Harvest all"),
            Action::new("everywhere", "Use the tool on every tile"),
        ]
    }

    fn act(&self, state: &mut State, key: &str, at: usize) -> Result<Option<String>, LabError> {
        let (tool, every): (_, [usize; CELLS]) =
            (state.choice("tool"), std::array::from_fn(|at| at));
        match key {
            Action::TAP => apply_to(state, tool, &[at]),
            "everywhere" => apply_to(state, tool, &every),
            "water" | "harvest" => apply_to(state, key, &every),
            "record" => Ok(Some(format!("Recorded “{}”.", notebook::record(state)?))),
            "remove" => remove(state, at).map(|()| None),
            _ => Err("The garden has no such control.".into()),
        }
    }

    fn prestige_price(&self, state: &State) -> f64 {
        state.get("prestige-price") * state.get("prestige-growth").powf(state.prestiges())
    }

    fn reset(&self, state: &mut State) {
        state.reset(&["plants", "grown", "ripened"]);
    }

    fn rung(&self, state: &State, ladder: &str, level: u32) -> Option<f64> {
        let [first, growth] = state.row(&format!("{ladder}-first"));
        Some((first * growth.powf(f64::from(level - 1))).round().min(LAST_GOAL))
    }

    fn is_idle_game(&self) -> bool {
        false
    }

    fn panels(&self, state: &State) -> Vec<Panel> {
        let harvested = &state.all("harvested")[PLANTS.len()..];
        let line = |(at, entry): (usize, &notebook::Mutation)| {
            let mark = if harvested[at] > 0.0 { " (harvested)" } else { "" };
            (entry.in_words() + mark, Some(Action { at, ..Action::new("remove", "Remove") }))
        };
        vec![Panel {
            title: "Notebook",
            fields: notebook::FORM.to_vec(),
            text: format!(
                "Record up to {} mutations. Counts go by tier: 2 0 1 is two flowers and a bell. A pattern is \
                 rows with / between them, like .1./1*1/.1. where * is the plant, 1 to 5 a tier, 0 no plant, h \
                 hot, c cold, n neither and a dot anything.",
                notebook::MOST_ENTRIES
            ),
            lines: garden::mutations(state).iter().enumerate().map(line).collect(),
            actions: vec![Action::new("record", "Record")],
            ..Panel::default()
        }]
    }
}
