//! What each module does and where it comes from, in words.

use std::sync::LazyLock;

use super::{Module, Unlock, table};
use crate::{
    Named,
    amount::{decimal, grouped},
};

struct About {
    effect: String,
    /// Details that the kind of unlock does not give.
    how: Option<String>,
}

/// In the order of the catalogue.
static ABOUT: LazyLock<Vec<About>> = LazyLock::new(|| {
    let (effects, goals) = (table!("module_effects"), table!("lab_goals"));
    let about = |(module, row): (&Module, &crate::table::Row)| {
        assert_eq!(module.slug(), row.text("id"));
        let how = match module.unlock() {
            Unlock::Lab(experiment) => {
                let goal = goals.row(module.slug()).text("goal");
                Some(format!("Reach {goal} in the laboratory's {experiment} experiment."))
            }
            _ => row.optional("how"),
        };
        About { effect: row.get("effect"), how }
    };
    Module::all().iter().zip(effects.rows()).map(about).collect()
});

impl Module {
    /// One line.
    pub fn effect(self) -> &'static str {
        &ABOUT[self.index()].effect
    }

    /// A sentence or two on where and how it unlocks. For a secret module, it gives the secret away.
    pub fn source(self) -> String {
        let how = ABOUT[self.index()].how.clone();
        let base = |chance: f64| decimal(chance * 100.0, 3);
        match self.unlock() {
            Unlock::Start => "Yours from the start.".to_owned(),
            Unlock::Wave { region, wave } => format!("Reach wave {} in {region}.", grouped(wave)),
            Unlock::Drop { region, chance } => {
                format!("Drops in {region}, at a base chance of {}% a run.", base(chance))
            }
            Unlock::Challenge { region, level } => format!("Win challenge {level} of {region}."),
            Unlock::Asteroid { chance } => {
                format!("Found in asteroids, at a base chance of {}% a tile.", base(chance))
            }
            Unlock::Era { element, chance } => format!(
                "From the {element} era experiment, at a base chance of {}% an essence.",
                base(chance)
            ),
            Unlock::Grid(cell) => {
                format!("Cell {cell} of the infinity grid. {}", how.unwrap_or_default())
                    .trim_end()
                    .to_owned()
            }
            Unlock::Artifact { boss } => {
                format!("{} Boss {boss} gives that.", how.unwrap_or_default())
            }
            Unlock::Secret { region } => how.unwrap_or_else(|| {
                let place = region.map(|region| format!(" of {region}")).unwrap_or_default();
                format!("A secret{place}. We do not know how it unlocks.")
            }),
            Unlock::Lab(_) | Unlock::Arcade => {
                how.unwrap_or_else(|| "Won in the arcade.".to_owned())
            }
        }
    }
}
