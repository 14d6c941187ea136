//! The stats that follow from the export's Workshop, lab and stone levels.

use crate::{
    json::{Object, Value},
    tower::{Account, Stat, StatGroup, table},
};

/// Each as it is before any module. One that is missing or impossible is left for the player to enter.
pub(super) fn read(file: &Object) -> Vec<(Stat, f64)> {
    let level = |key: &str, index: usize| {
        let value = *file.newest(key).and_then(Value::list)?.get(index)?;
        value.number().or((!value.is_null()).then(|| value.is_true().into()))
    };
    let table = table!("export_stats");
    let stats = table.rows().filter_map(|row| {
        let (stat, bought): (Stat, _) =
            (row.get("stat"), level(row.text("key"), row.get("index"))?);
        let lab =
            row.optional("lab_index").map_or(Some(0.0), |index| level("ResearchLevel", index))?;
        let value = row.get::<f64>("base") + row.get::<f64>("per_level") * bought + lab;
        Some((stat, stat.limits().check((value * 1e6).round() / 1e6).ok()?))
    });
    stats.collect()
}

pub(super) fn enter(account: &mut Account, stats: &[(Stat, f64)]) {
    for &(stat, value) in stats {
        let value = match account.worn_amount(stat) {
            // Perks and what is bought in a run come on top, so a higher one that was entered stands.
            Some(worn) => Some((value + worn).max(account.stat(stat).unwrap_or(0.0))),
            None => Some(value).filter(|value| *value > 0.0 || stat.group() != StatGroup::Lacks),
        };
        if stat.limits().check_if_known(value).is_ok() {
            account.set_stat(stat, value);
        }
    }
}
