//! The numbers behind drops, read from their tables.

use std::sync::LazyLock;

use crate::{Named, named::named_enum, table::Table, tpt2::table};

named_enum! {
    #[derive(Default)]
    Difficulty is "difficulty" {
        #[default]
        Easy = "easy" "Easy",
        Medium = "medium" "Medium",
        Hard = "hard" "Hard",
        Insane = "insane" "Insane",
        Nightmare = "nightmare" "Nightmare",
        Impossible = "impossible" "Impossible",
    }
}

impl Difficulty {
    /// The enemies on each path in a normal wave. Overriding a drop factor does not change it.
    pub fn pack_size(self) -> u32 {
        let rules = DropRules::published();
        (rules.pack_per_factor * rules.difficulty_factor(self)).round() as u32
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct DropRules {
    difficulty_factors: Vec<f64>,
    pack_per_factor: f64,
    /// From the first milestone.
    pub(in crate::tpt2) dyson_factors: Vec<f64>,
    pub(super) wave_divisor: f64,
    /// The waves in an era and in an infinity, as powers of ten.
    pub(super) era_power: f64,
    pub(super) infinity_power: f64,
    pub(super) analysis_factor: f64,
    pub(super) per_artifact: f64,
    pub(super) per_challenge: f64,
    pub(super) per_goal: f64,
    pub(super) per_failed_essence: f64,
}

impl DropRules {
    pub fn published() -> &'static Self {
        static RULES: LazyLock<DropRules> = LazyLock::new(|| DropRules::load(&|_, _| ()));
        &RULES
    }

    /// `adjust` gets each table, with its name, before it is read.
    pub(in crate::tpt2) fn load(adjust: &dyn Fn(&str, &mut Table)) -> Self {
        let adjusted = |name, mut table| {
            adjust(name, &mut table);
            table
        };
        let difficulties = adjusted("difficulties", table!("difficulties"));
        let milestones = adjusted("dyson_milestones", table!("dyson_milestones"));
        let constants = adjusted("drop_constants", table!("drop_constants"));
        let factor = |of: &Difficulty| difficulties.row(of.slug()).get("drop_factor");
        let value = |key| constants.row(key).get::<f64>("value");
        Self {
            difficulty_factors: Difficulty::all().iter().map(factor).collect(),
            pack_per_factor: value("pack_size_per_drop_factor"),
            dyson_factors: milestones.rows().map(|row| row.get("drop_factor")).collect(),
            wave_divisor: value("wave_divisor"),
            era_power: value("era_power_of_ten"),
            infinity_power: value("infinity_power_of_ten"),
            analysis_factor: value("analysis_factor"),
            per_artifact: value("sign_percent_per_artifact") / 100.0,
            per_challenge: value("winter_percent_per_challenge") / 100.0,
            per_goal: value("molecules_percent_per_goal") / 100.0,
            per_failed_essence: value("essence_points_per_failure") / 100.0,
        }
    }

    pub(super) fn difficulty_factor(&self, difficulty: Difficulty) -> f64 {
        self.difficulty_factors[difficulty as usize]
    }
}
