//! The figures behind income.

use crate::table::{Row, Table};

#[derive(Debug)]
pub(in crate::tower) struct IncomeRules {
    /// From tier 1.
    pub(super) tiers: Vec<Tier>,
    /// Guardian Fetch's chance per find, and its daily cap.
    pub(super) fetch_gems: Find,
    pub(super) fetch_rerolls: Find,
    pub(super) fetch_shards: Find,
    pub(super) fetch_commons: Find,
    pub(super) fetch_rares: Find,
    pub(super) fleet_reroll_chance: f64,
    pub(super) fleet_shards: (f64, f64, f64),
    pub(super) mission_gems: f64,
    /// The gems in all of a week's boxes, and the missions that open the last.
    pub(super) mission_boxes: (f64, f64),
    pub(super) free_gems: f64,
    pub(super) ad_gems: f64,
    pub(super) ad_claims: f64,
    pub(super) drop_lab_percent: f64,
    /// A mastery's chance for each of its levels.
    pub(super) mastery_percent: f64,
}

#[derive(Debug)]
pub(super) struct Tier {
    pub(super) boss_reroll_shards: f64,
    pub(super) waves_per_boss: u32,
    pub(super) mission_shards: f64,
    pub(super) fleets: Option<Fleets>,
}

#[derive(Debug)]
pub(super) struct Fleets {
    pub(super) reroll_shards: f64,
    pub(super) first_wave: u32,
    pub(super) every_waves: u32,
    /// Unknown on the lower tiers.
    pub(super) per_spawn: Option<f64>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Find {
    pub(super) chance: f64,
    pub(super) daily_cap: f64,
}

impl IncomeRules {
    pub(in crate::tower) fn new(constants: &Table, tiers: &Table, loot: &Table) -> Self {
        let number = |key| constants.row(key).get::<f64>("value");
        let find = |name| Find {
            chance: loot.row(name).get::<f64>("percent") / 100.0,
            daily_cap: loot.row(name).optional("daily_cap").unwrap_or(f64::INFINITY),
        };
        let tier = |row: &Row| Tier {
            boss_reroll_shards: row.get("boss_reroll_shards"),
            waves_per_boss: row.get("waves_per_boss"),
            mission_shards: row.get("mission_shards"),
            fleets: row.optional("fleet_first_wave").map(|first_wave| Fleets {
                reroll_shards: row.get("fleet_reroll_shards"),
                first_wave,
                every_waves: row.get("fleet_every_waves"),
                per_spawn: row.optional("fleets_per_spawn"),
            }),
        };
        Self {
            tiers: tiers.rows().map(tier).collect(),
            fetch_gems: find("gems"),
            fetch_rerolls: find("reroll shards"),
            fetch_shards: find("shards of each type"),
            fetch_commons: find("common"),
            fetch_rares: find("rare"),
            fleet_reroll_chance: number("fleet_reroll_shard_percent") / 100.0,
            fleet_shards: (
                number("fleet_shards_base"),
                number("fleet_shards_waves_per_step"),
                number("fleet_shards_most"),
            ),
            mission_gems: number("mission_gems"),
            mission_boxes: (
                number("mission_box_gems_a_week"),
                number("mission_box_missions_a_week"),
            ),
            free_gems: number("free_gems_a_day"),
            ad_gems: number("ad_gems"),
            ad_claims: number("ad_claims_a_day"),
            drop_lab_percent: number("drop_lab_percent"),
            mastery_percent: number("mastery_percent_per_level"),
        }
    }

    /// The upgrade shards that a fleet enemy drops on a wave, when it drops those.
    pub(super) fn fleet_shards_at(&self, wave: u32) -> f64 {
        let (base, waves_per_step, most) = self.fleet_shards;
        most.min(base + (f64::from(wave) / waves_per_step).floor())
    }
}
