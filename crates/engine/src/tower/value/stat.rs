//! The numbers that describe a player's tower. `stats.csv` says how each is written, and how modules enter it.

use std::sync::LazyLock;

use crate::{
    Named, UnknownName,
    amount::{Limits, decimal},
    named::{by_slug, named_enum, not_among},
    table::Row,
    tower::{Effect, suffixes, table},
};

named_enum! {
    /// The account's readings keep each under its slug, with percentages as percentages.
    Stat is "stat" {
        ShareProjectiles = "share-projectiles" "Projectiles share",
        ShareChainLightning = "share-chain-lightning" "Chain Lightning share",
        ShareSmartMissiles = "share-smart-missiles" "Smart Missiles share",
        ShareDeathWave = "share-death-wave" "Death Wave share",
        ShareInnerLandMines = "share-inner-land-mines" "Inner Land Mines share",
        SharePoisonSwamp = "share-poison-swamp" "Poison Swamp share",
        CritChance = "crit-chance" "Critical Chance",
        CritFactor = "crit-factor" "Critical Factor",
        SuperCritChance = "super-crit-chance" "Super Crit Chance",
        SuperCritMulti = "super-crit-multi" "Super Crit Multi",
        UltimateCrit = "ultimate-crit" "Ultimate Crit chance",
        AttackSpeed = "attack-speed" "Attack Speed",
        MultishotChance = "multishot-chance" "Multishot Chance",
        MultishotTargets = "multishot-targets" "Multishot Targets",
        BounceChance = "bounce-chance" "Bounce Shot Chance",
        BounceTargets = "bounce-targets" "Bounce Shot Targets",
        RapidFireChance = "rapid-fire-chance" "Rapid Fire Chance",
        RapidFireDuration = "rapid-fire-duration" "Rapid Fire Duration",
        Range = "range" "Attack Range",
        DamagePerMeter = "damage-per-meter" "Damage / Meter",
        LightRange = "light-range" "Light Range",
        Defense = "defense" "Defense %",
        TournamentDefense = "tournament-defense" "Defense % in tournaments",
        DefenseSurplus = "defense-surplus" "Defense % past the cap",
        Wall = "wall" "Wall health, in tower healths",
        MaxRecovery = "max-recovery" "Max Recovery",
        Health = "health" "Health",
        DefenseAbsolute = "defense-absolute" "Defense Absolute",
        EnemiesHitting = "enemies-hitting" "Enemies hitting at once",
        ShockwaveFrequency = "shockwave-frequency" "Shockwave Frequency",
        ShockwaveSize = "shockwave-size" "Shockwave Size",
        LandMineChance = "land-mine-chance" "Land Mine Chance",
        FreeAttack = "free-attack" "Free Attack Upgrade",
        FreeDefense = "free-defense" "Free Defense Upgrade",
        FreeUtility = "free-utility" "Free Utility Upgrade",
        SkipFactor = "skip-factor" "Wave Skip factor",
        PackageChance = "package-chance" "Package chance",
        BossWaves = "boss-waves" "Waves between boss packages",
        WaveSeconds = "wave-seconds" "Wave length",
        Cash = "cash" "Cash held",
        ChainDamageBare = "chain-damage-bare" "Chain Lightning damage from stones",
        ChainQuantity = "chain-quantity" "Chain Lightning quantity",
        ChainChance = "chain-chance" "Chain Lightning chance",
        MissileDamageBare = "missile-damage-bare" "Smart Missiles damage from stones",
        MissileQuantity = "missile-quantity" "Smart Missiles quantity",
        MissileCooldown = "missile-cooldown" "Smart Missiles cooldown",
        DeathWaveDamageBare = "death-wave-damage-bare" "Death Wave damage from stones",
        DeathWaveQuantity = "death-wave-quantity" "Death Wave quantity",
        DeathWaveCooldown = "dw-cooldown" "Death Wave's cooldown",
        MineDamageBare = "mine-damage-bare" "Inner Land Mines damage from stones",
        MineQuantity = "mine-quantity" "Inner Land Mines quantity",
        MineCooldown = "mine-cooldown" "Inner Land Mines cooldown",
        SwampDamageBare = "swamp-damage-bare" "Poison Swamp damage from stones",
        SwampDuration = "swamp-duration" "Poison Swamp duration",
        SwampCooldown = "swamp-cooldown" "Poison Swamp cooldown",
        ChronoDuration = "chrono-duration" "Chrono Field duration",
        ChronoSlow = "chrono-slow" "Chrono Field speed reduction",
        ChronoCooldown = "chrono-cooldown" "Chrono Field cooldown",
        SpotlightBonus = "spotlight-bonus" "Spotlight bonus",
        SpotlightBonusBare = "spotlight-bonus-bare" "Spotlight bonus from stones",
        SpotlightAngle = "spotlight-angle" "Spotlight angle",
        SpotlightQuantity = "spotlight-quantity" "Spotlight quantity",
        GoldenTowerBonus = "golden-tower-bonus" "Golden Tower bonus",
        GoldenBonusBare = "golden-bonus-bare" "Golden Tower bonus before modules",
        GoldenTowerDuration = "gt-duration" "Golden Tower's duration",
        GoldenTowerCooldown = "gt-cooldown" "Golden Tower's cooldown",
        GoldenComboLevel = "golden-combo-level" "Golden Combo level",
        BlackHoleDuration = "bh-duration" "Black Hole's duration",
        BlackHoleCooldown = "bh-cooldown" "Black Hole's cooldown",
        HoleKillShare = "hole-kill-share" "Kills inside an active Black Hole",
        GoldenBotBonus = "golden-bot-bonus" "Golden Bot bonus",
        GoldenBotDuration = "golden-bot-duration" "Golden Bot duration",
        GoldenBotCooldown = "golden-bot-cooldown" "Golden Bot cooldown",
        BotKillShare = "bot-kill-share" "Kills near the active Golden Bot",
        CritFactorLevel = "crit-factor-level" "Critical Factor Workshop level",
        CritFactorLab = "crit-factor-lab" "Critical Factor lab",
        SuperCritMultiLevel = "super-crit-multi-level" "Super Crit Multi Workshop level",
        SuperCritMultiLab = "super-crit-multi-lab" "Super Crit Multi lab",
        AttackSpeedLevel = "attack-speed-level" "Attack Speed Workshop level",
        AttackSpeedLab = "attack-speed-lab" "Attack Speed lab",
        AttackSpeedCard = "attack-speed-card" "Attack Speed card",
        DamagePerMeterWorkshop = "damage-per-meter-workshop" "Damage / Meter from the Workshop",
        DamagePerMeterLab = "damage-per-meter-lab" "Damage / Meter lab",
        MaxRendLab = "max-rend-lab" "Max Rend Armor lab",
        WallWorkshop = "wall-workshop" "Wall Health from the Workshop",
        WallLab = "wall-lab" "Wall Health lab",
        MaxRecoveryLevel = "max-recovery-level" "Max Recovery Workshop level",
        MaxRecoveryLab = "max-recovery-lab" "Recovery Package Max lab",
        CoinsPerKillLevel = "coins-per-kill-level" "Coins / Kill Workshop level",
        CoinsPerKillLab = "coins-per-kill-lab" "Coins / Kill lab",
        FreeBare = "free-bare" "Free upgrade chance before modules",
        ShockMultiplierLab = "shock-multiplier-lab" "Shock Multiplier lab",
        BlackHoleCoinLab = "black-hole-coin-lab" "Black Hole Coin Bonus lab",
        DeathWaveCoinLab = "death-wave-coin-lab" "Death Wave Coin Bonus lab",
        SpotlightCoinLab = "spotlight-coin-lab" "Spotlight Coin Bonus lab",
        KillsPerSecond = "kills-per-second" "Kills a second",
        ElitesPerWave = "elites-per-wave" "Elites a wave",
        BossesPerWave = "bosses-per-wave" "Bosses and fleets a wave",
        BossTime = "boss-time" "Time with a boss present",
        PoisonedShare = "poisoned-share" "Enemies poisoned",
        InHoleShare = "in-hole-share" "Enemies caught in a Black Hole",
        OrbHits = "orb-hits" "Orb hits an enemy",
        CritFactorBare = "crit-factor-bare" "Critical Factor from Workshop and lab",
        SuperCritMultiBare = "super-crit-multi-bare" "Super Crit Multi from Workshop and lab",
        AttackSpeedBare = "attack-speed-bare" "Attack Speed from Workshop, lab and card",
        DamagePerMeterBare = "damage-per-meter-bare" "Damage / Meter from Workshop and lab",
        MaxRendBare = "max-rend-bare" "Max Rend Armor before modules",
        WallBare = "wall-bare" "Wall Health from Workshop and lab",
        MaxRecoveryBare = "max-recovery-bare" "Max Recovery from Workshop and lab",
        CoinsPerKillBare = "coins-per-kill-bare" "Coins / Kill from Workshop and lab",
        BlackHoleCoin = "black-hole-coin" "Black Hole coin bonus",
        DeathWaveCoin = "death-wave-coin" "Death Wave coin bonus",
        SpotlightCoin = "spotlight-coin" "Spotlight coin bonus",
        RegenBare = "regen-bare" "Health Regen before modules",
        DefenseAbsoluteBare = "defense-absolute-bare" "Defense Absolute before modules",
        NoGoldenTower = "no-golden-tower" "I do not have Golden Tower",
        NoBlackHole = "no-black-hole" "I do not have Black Hole",
        NoDeathWave = "no-death-wave" "I do not have Death Wave",
        NoSpotlight = "no-spotlight" "I do not have Spotlight",
        NoChronoField = "no-chrono-field" "I do not have Chrono Field",
        NoGoldenCombo = "no-golden-combo" "I do not have Golden Combo",
        NoGoldenBot = "no-golden-bot" "I do not have Golden Bot",
        NoRend = "no-rend" "I do not have Rend Armor",
    }
}

named_enum! {
    StatGroup is "group of stats" {
        Shares = "shares" "Where your damage comes from",
        Attack = "attack" "Attack",
        Defense = "defense" "Defense",
        Utility = "utility" "Utility",
        Weapons = "weapons" "Ultimate weapons and bots",
        Levels = "levels" "Workshop and lab levels",
        Runs = "runs" "How your runs go",
        Bare = "bare" "Values before modules",
        /// Each is 1 if the player lacks the thing.
        Lacks = "lacks" "What you do not have",
    }
}

/// How a sub-effect enters a stat.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Entry {
    /// The stat is read with the sub-effect in it, which is added last.
    Shown,
    /// The stat is read with it, but it is added to this bare value, before other multipliers.
    Scaled(Stat),
    /// The stat is read without it.
    Bare,
}

pub(super) struct StatRow {
    pub(super) effect: Option<(Effect, Entry)>,
    /// What a blank counts as, where the sources give such a value.
    pub(super) usual: Option<f64>,
    /// Made up. It only decides which blank to ask for first.
    pub(super) typical: Option<f64>,
    /// From the written value to the one in formulas.
    pub(super) scale: f64,
    group: StatGroup,
    limits: Limits,
    unless: Option<Stat>,
    place: String,
}

impl StatRow {
    fn new(stat: Stat, row: &Row) -> Self {
        let (name, min, max) = (stat.name(), row.get("min"), row.get("max"));
        let entry = || match row.text("enters") {
            "shown" => Entry::Shown,
            "bare" => Entry::Bare,
            _ => Entry::Scaled(row.get("enters")),
        };
        let (limits, scale) = match row.text("kind") {
            "percent" => (Limits::decimal(name, min, max).in_percent(), 0.01),
            "whole" => (Limits::whole(name, min, max), 1.0),
            _ => (Limits::decimal(name, min, max), 1.0),
        };
        Self {
            effect: row.optional("effect").map(|effect| (effect, entry())),
            usual: row.optional("usual"),
            typical: row.optional("typical"),
            scale,
            group: row.get("group"),
            limits,
            unless: row.optional("unless"),
            place: row.get("where"),
        }
    }
}

static ROWS: LazyLock<Vec<StatRow>> = LazyLock::new(|| {
    let table = table!("stats");
    Stat::all().iter().map(|stat| StatRow::new(*stat, table.row(stat.slug()))).collect()
});

impl Stat {
    /// The sources of damage that modules change. They are the first six stats, so each is its own index here.
    pub const SHARES: [Self; 6] = [
        Self::ShareProjectiles,
        Self::ShareChainLightning,
        Self::ShareSmartMissiles,
        Self::ShareDeathWave,
        Self::ShareInnerLandMines,
        Self::SharePoisonSwamp,
    ];

    pub(super) fn row(self) -> &'static StatRow {
        &ROWS[self as usize]
    }

    /// As [`Named::read`], but it suggests a name rather than listing them all.
    pub(super) fn read_among_many(text: &str) -> Result<Self, UnknownName> {
        by_slug(text).ok_or_else(|| not_among::<Self>(text, "Write it as in crit-chance."))
    }

    pub fn limits(self) -> Limits {
        self.row().limits
    }

    pub fn group(self) -> StatGroup {
        self.row().group
    }

    pub fn is_percent(self) -> bool {
        self.row().scale != 1.0
    }

    /// Where the game shows it.
    pub fn place(self) -> &'static str {
        &self.row().place
    }

    /// The stat by which a player says that they lack what this one describes.
    pub fn unless(self) -> Option<Self> {
        self.row().unless
    }

    /// A written value with its unit.
    pub fn text(self, value: f64) -> String {
        match value {
            _ if self.is_percent() => format!("{}%", decimal(value, 3)),
            1e5.. => suffixes().short(value),
            _ => decimal(value, 4),
        }
    }
}
