//! The export's `BattleHistory`. Its field names are inferred from an older save.

use jiff::civil::DateTime;

use crate::{
    json::{Object, Value},
    text::excerpt,
    tower::{
        Combat, PerType, Run,
        income::{Finds, seconds},
    },
};

/// `None` if the entry lacks something that income needs, or holds a value that cannot be right.
pub(super) fn run(entry: &Object) -> Option<Run> {
    let number = |key: &str| entry.newest(key).and_then(Value::number);
    let whole = |key: &str| u32::try_from(entry.get(key)?.whole()?).ok();
    let text = |key: &str| entry.get(key).and_then(Value::text);
    let finds = number("GuardianCommonModules").zip(number("GuardianRareModules")).map(
        |(commons, rares)| Finds {
            shards: PerType::from_fn(|module_type| {
                number(&format!("Guardian{module_type}Shards")).unwrap_or(0.0)
            }),
            commons,
            rares,
            // Despite their names, these exceed the Guardian's daily caps, so they must count all sources.
            is_everything: true,
        },
    );
    let run = Run {
        date: text("BattleDate").map(to_the_minute),
        tier: whole("Tier")?,
        is_tournament: entry.get("IsTournament").is_some_and(Value::is_true),
        wave: whole("Wave")?,
        seconds: number("RealTime").or_else(|| seconds(text("RealTime")?))? as u32,
        coins: number("CoinsEarned")?,
        reroll_shards: number("RerollShardsEarned")?,
        bosses: number("TotalBoss"),
        finds,
        fetched_gems: None,
        other_gems: None,
        combat: combat(entry),
    };
    run.check().is_ok().then_some(run)
}

fn combat(entry: &Object) -> Option<Combat> {
    let sources =
        ["Projectiles", "ChainLightning", "SmartMissile", "DeathWave", "InnerLandMine", "Swamp"];
    Combat::new(
        sources.map(|source| entry.newest(&format!("{source}Damage")).and_then(Value::number)),
        None,
    )
}

/// An ISO date as `2026-10-02 13:05`. One in any other form stays as it was written.
fn to_the_minute(text: &str) -> String {
    match text.trim_end_matches('Z').parse::<DateTime>() {
        Ok(time) => time.strftime("%F %R").to_string(),
        Err(_) => excerpt(text),
    }
}
