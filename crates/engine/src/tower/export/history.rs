//! The export's `BattleHistory`. Its field names are inferred from an older save.

use crate::{
    json::{Object, Value},
    tower::{
        Combat, PerType, Run, RunKind,
        runs::{Finds, seconds},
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
    let fetched_gems = number("GuardianGems");
    let run = Run {
        date: text("BattleDate").map(Run::usual_date),
        tier: whole("Tier")?,
        kind: kind(entry),
        chosen: None,
        wave: whole("Wave")?,
        seconds: number("RealTime").or_else(|| seconds(text("RealTime")?))? as u32,
        coins: number("CoinsEarned")?,
        reroll_shards: number("RerollShardsEarned"),
        bosses: number("TotalBoss"),
        finds,
        fetched_gems,
        other_gems: number("GemsThisRound")
            .map(|gems| (gems - fetched_gems.unwrap_or(0.0)).max(0.0))
            .or(number("AdGemsThisRound")),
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

/// That it is no tournament leaves open whether it is Dissonance.
fn kind(entry: &Object) -> Option<RunKind> {
    if entry.get("IsTournament").is_some_and(Value::is_true) {
        return Some(RunKind::Tournament);
    }
    Some(if entry.get("DissonanceType")?.whole()? == 0 {
        RunKind::Farming
    } else {
        RunKind::Dissonance
    })
}
