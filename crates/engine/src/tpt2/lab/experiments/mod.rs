//! Each experiment's own rules. Its fields are in the table of its name, under `data/tpt2/lab`.

pub(super) mod air;
pub(super) mod darkness;
pub(super) mod earth;
pub(super) mod electricity;
pub(super) mod exotic;
pub(super) mod fire;
pub(super) mod gems;
pub(super) mod light;
pub(super) mod nature;
pub(super) mod neutral;
pub(super) mod universal;
pub(super) mod water;

use std::sync::OnceLock;

use super::{Field, Model, field};
use crate::tpt2::{Experiment, table_text};

fn parts(experiment: Experiment) -> (&'static dyn Model, &'static str) {
    match experiment {
        Experiment::Neutral => (&neutral::Neutral, table_text!("lab/neutral")),
        Experiment::Fire => (&fire::Fire, table_text!("lab/fire")),
        Experiment::Nature => (&nature::Nature, table_text!("lab/nature")),
        Experiment::Electricity => (&electricity::Electricity, table_text!("lab/electricity")),
        Experiment::Earth => (&earth::Earth, table_text!("lab/earth")),
        Experiment::Light => (&light::Light, table_text!("lab/light")),
        Experiment::Water => (&water::Water, table_text!("lab/water")),
        Experiment::Air => (&air::Air, table_text!("lab/air")),
        Experiment::Darkness => (&darkness::Darkness, table_text!("lab/darkness")),
        Experiment::Universal => (&universal::Universal, table_text!("lab/universal")),
        Experiment::Gems => (&gems::Gems, table_text!("lab/gems")),
        Experiment::Exotic => (&exotic::Exotic, table_text!("lab/exotic")),
    }
}

pub(super) fn model(experiment: Experiment) -> &'static dyn Model {
    parts(experiment).0
}

pub(super) fn fields(experiment: Experiment) -> &'static [Field] {
    static FIELDS: [OnceLock<Vec<Field>>; 12] = [const { OnceLock::new() }; 12];
    FIELDS[experiment as usize].get_or_init(|| field::fields(parts(experiment).1))
}
