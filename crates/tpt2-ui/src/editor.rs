//! Edits to the player's account of The Perfect Tower II.

use towerwright_engine::{
    Named,
    tpt2::{
        Account,
        farming::Bonuses,
        town::{Building, Skill},
    },
};
use towerwright_kit::StaleParams;

pub const STALE_PARAMS: StaleParams<Account> =
    StaleParams { outdated, orphaned: |_, _, _| Vec::new() };

fn outdated(old: &Account, new: &Account) -> Vec<&'static str> {
    let (was, is_on) = (&old.farmer, &new.farmer);
    let is_changed = |skill: &Skill| old.town.has(*skill) != new.town.has(*skill);
    let is_raised = |building| old.town.tier(building) != new.town.tier(building);
    let changes = [
        ("rules", old.overrides != new.overrides),
        ("workshop", is_raised(Building::Workshop)),
        ("bonus", was.bonuses != is_on.bonuses || Bonuses::SKILLS.iter().any(is_changed)),
        ("plant-tier", is_raised(Building::PowerPlant)),
        (
            "boost",
            Building::all()
                .iter()
                .any(|building| old.town.boost(*building) != new.town.boost(*building)),
        ),
        ("construction-firm-tier", is_raised(Building::ConstructionFirm)),
        ("headquarters-tier", is_raised(Building::Headquarters)),
        ("military-tier", old.town.military_tier != new.town.military_tier),
        ("wave-term", was.wave_term != is_on.wave_term),
        ("wave-seconds", was.pace.seconds_per_wave != is_on.pace.seconds_per_wave),
        ("restart-seconds", was.pace.seconds_per_restart != is_on.pace.seconds_per_restart),
        ("difficulty", was.reach != is_on.reach),
        ("furthest", was.reach != is_on.reach),
    ];
    let skills = Skill::all().iter().filter(|skill| is_changed(skill)).map(|skill| skill.slug());
    changes
        .into_iter()
        .filter_map(|(name, changed)| changed.then_some(name))
        .chain(skills)
        .collect()
}
