//! What a run's values are called: by the game in each language, and by the tools that keep tables of runs.

use std::{collections::BTreeMap, sync::LazyLock};

use crate::{named::named_enum, tower::table};

named_enum! {
    /// A report opens with the first four, in this order.
    Field is "value of a run" {
        BattleReport = "battle-report" "Battle Report",
        Date = "date" "Battle Date",
        GameTime = "game-time" "Game Time",
        RealTime = "real-time" "Real Time",
        Tier = "tier" "Tier",
        Wave = "wave" "Wave",
        Coins = "coins" "Coins Earned",
        RerollShards = "reroll-shards" "Reroll Shards Earned",
        FetchedRerollShards = "fetched-reroll-shards" "Reroll Shards Fetched",
        Currencies = "currencies" "Currencies",
        CannonShards = "cannon-shards" "Cannon Shards",
        ArmorShards = "armor-shards" "Armor Shards",
        GeneratorShards = "generator-shards" "Generator Shards",
        CoreShards = "core-shards" "Core Shards",
        Commons = "commons" "Common Modules",
        Rares = "rares" "Rare Modules",
        Gems = "gems" "Gems",
        AdGems = "ad-gems" "Ad Gems",
        FetchedGems = "fetched-gems" "Fetch Gems",
        Bosses = "bosses" "Boss",
        Enemies = "enemies" "Total Enemies",
        Vampires = "vampires" "Vampires",
        Rays = "rays" "Rays",
        Scatters = "scatters" "Scatters",
        Saboteurs = "saboteurs" "Saboteur",
        Commanders = "commanders" "Commander",
        Overcharges = "overcharges" "Overcharge",
        Damage = "damage" "Damage Dealt",
        ProjectileDamage = "projectile-damage" "Projectiles Damage",
        ChainLightningDamage = "chain-lightning-damage" "Chain Lightning Damage",
        SmartMissileDamage = "smart-missile-damage" "Smart Missile Damage",
        DeathWaveDamage = "death-wave-damage" "Death Wave Damage",
        LandMineDamage = "land-mine-damage" "Inner Land Mine Damage",
        SwampDamage = "swamp-damage" "Swamp Damage",
        Poisoned = "poisoned" "Enemies Hit By > Poison Swamp",
        InHoles = "in-holes" "Enemies Hit By > Black Hole",
        OrbHits = "orb-hits" "Orb Hits",
        Kind = "kind" "Run Type",
        IsTournament = "is-tournament" "Tournament",
        Dissonance = "dissonance" "Dissonance",
        Clock = "clock" "Time",
        Hours = "hours" "Hours",
        Minutes = "minutes" "Minutes",
        Seconds = "seconds" "Seconds",
        CoinUnit = "coin-unit" "Unit",
        Section = "section" "Section",
    }
}

/// A row of `run_labels.csv`.
pub(super) struct Label {
    pub(super) field: Field,
    /// The game's, or `None` for a heading that only tables have.
    pub(super) language: Option<String>,
    /// Of a bare number under this heading.
    pub(super) unit: String,
    /// Where a table has two columns for one value, the lower rank is read.
    pub(super) rank: usize,
}

/// No label is this long, which spares work on prose.
const LONGEST: usize = 100;

static LABELS: LazyLock<BTreeMap<String, Vec<Label>>> = LazyLock::new(|| {
    let mut labels = BTreeMap::<_, Vec<_>>::new();
    for (rank, row) in table!("run_labels").rows().enumerate() {
        let (field, language, unit) = (row.get("field"), row.optional("language"), row.get("unit"));
        labels.entry(key(row.text("label"))).or_default().push(Label {
            field,
            language,
            unit,
            rank,
        });
    }
    labels
});

/// Capitals, spaces and punctuation change between versions and tools.
fn key(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn named(text: &str) -> &'static [Label] {
    if text.len() > LONGEST { &[] } else { LABELS.get(&key(text)).map_or(&[], Vec::as_slice) }
}

/// Since v28 a label is repeated under several headings, so the heading is tried with it first.
pub(super) fn in_report(heading: &str, label: &str) -> Option<Field> {
    let find = |text: &str| named(text).iter().find(|label| label.language.is_some());
    find(&format!("{heading}{label}")).or_else(|| find(label)).map(|label| label.field)
}

/// Some tools put the report's heading before the label: `currencies_rerollShardsEarned`.
pub(super) fn in_table(heading: &str) -> Option<&'static Label> {
    let find = |text: &str| named(text).iter().find(|label| label.field != Field::Section);
    find(heading).or_else(|| {
        let (section, label) = heading.split_once(['_', '.', ':', '/'])?;
        named(section).iter().find(|label| label.field == Field::Section).and(find(label))
    })
}

pub(super) fn languages() -> Vec<String> {
    let mut all =
        Vec::from_iter(LABELS.values().flatten().filter_map(|label| label.language.clone()));
    all.sort();
    all.dedup();
    all
}
