//! The numbers that describe a unit.

use crate::{Named, amount::Limits, named::named_enum};

named_enum! {
    /// Its slug is its parameter's name, and its key in a save.
    Field is "field" {
        Damage = "damage" "Damage",
        Spa = "spa" "SPA, seconds",
        Range = "range" "Range",
        SpaFloor = "spa-floor" "Lowest SPA",
        Placements = "placements" "Placement limit",
        Cost = "cost" "Gold for one, with upgrades",
        CritRate = "crit-rate" "Crit rate, %",
        CritDamage = "crit-damage" "Crit damage, %",
        CritCap = "crit-cap" "Highest crit rate, %",
        Dot = "dot" "DoT, % of a hit",
        DotSeconds = "dot-seconds" "DoT, seconds",
        BossDamage = "boss-damage" "Boss damage, %",
        PassiveDamage = "passive-damage" "Passive damage, %",
        PassiveSpa = "passive-spa" "Passive SPA cut, %",
        PassiveRange = "passive-range" "Passive range, %",
        FollowUp = "follow-up" "Follow-ups, % of a hit for each attack",
        TimedHits = "timed-hits" "Timed hits, % of a hit a minute",
        DamageTaken = "damage-taken" "More damage that enemies take, %",
        ArmorDamage = "armor-damage" "Damage against hyper armor, %",
        Level = "level" "Level",
        Ethereal = "ethereal" "Ethereal level",
        DamagePoints = "damage-points" "Damage points",
        SpaPoints = "spa-points" "SPA points",
        RangePoints = "range-points" "Range points",
        DamageGrade = "damage-grade" "Damage grade, %",
        SpaGrade = "spa-grade" "SPA grade, % cut",
        RangeGrade = "range-grade" "Range grade, %",
        GivesDamage = "gives-damage" "Damage for allies, %",
        GivesSpa = "gives-spa" "SPA cut for allies, %",
        GivesRange = "gives-range" "Range for allies, %",
        RelicDamage = "relic-damage" "Relic damage, %",
        RelicSpa = "relic-spa" "Relic SPA cut, %",
        RelicRange = "relic-range" "Relic range, %",
        RelicCritRate = "relic-crit-rate" "Relic crit rate, %",
        RelicCritDamage = "relic-crit-damage" "Relic crit damage, %",
        RelicDot = "relic-dot" "Relic DoT, %",
        RelicElemental = "relic-elemental" "Relic elemental damage, %",
        RelicPotency = "relic-potency" "Relic buff potency, %",
    }
}

impl Field {
    /// This and the next four are each in the order damage, SPA, range.
    pub const BASE: [Self; 3] = [Self::Damage, Self::Spa, Self::Range];
    pub const POINTS: [Self; 3] = [Self::DamagePoints, Self::SpaPoints, Self::RangePoints];
    pub const GRADES: [Self; 3] = [Self::DamageGrade, Self::SpaGrade, Self::RangeGrade];
    pub const PASSIVES: [Self; 3] = [Self::PassiveDamage, Self::PassiveSpa, Self::PassiveRange];
    pub const GIVES: [Self; 3] = [Self::GivesDamage, Self::GivesSpa, Self::GivesRange];
    /// What its skills add to its plain attacks.
    pub const EXTRAS: [Self; 4] =
        [Self::FollowUp, Self::TimedHits, Self::DamageTaken, Self::ArmorDamage];
    /// Totals that a player can type in place of relics, in the order of [`Stat`](crate::utd::Stat).
    pub const RELIC_TOTALS: [Self; 8] = [
        Self::RelicDamage,
        Self::RelicSpa,
        Self::RelicRange,
        Self::RelicCritRate,
        Self::RelicCritDamage,
        Self::RelicDot,
        Self::RelicElemental,
        Self::RelicPotency,
    ];

    pub fn limits(self) -> Limits {
        let name = self.name().split(',').next().unwrap_or_default();
        let percent = |min, max| Limits::decimal(name, min, max).in_percent();
        match self {
            Self::Damage => Limits::decimal(name, 0.0, 1e9),
            Self::Cost => Limits::decimal(name, 1.0, 1e9),
            Self::Range => Limits::decimal(name, 0.0, 900.0),
            Self::Spa | Self::SpaFloor | Self::DotSeconds => Limits::decimal(name, 0.01, 600.0),
            Self::Placements => Limits::whole(name, 1.0, 20.0),
            Self::Level => Limits::whole(name, 1.0, 200.0),
            Self::Ethereal => Limits::whole(name, 0.0, 7.0),
            Self::DamagePoints | Self::SpaPoints | Self::RangePoints => {
                Limits::whole(name, 0.0, 500.0)
            }
            Self::CritRate | Self::CritCap => percent(0.0, 100.0),
            Self::CritDamage => percent(100.0, 900.0),
            Self::DamageGrade | Self::SpaGrade | Self::RangeGrade => percent(-50.0, 90.0),
            Self::PassiveSpa | Self::GivesSpa | Self::RelicSpa => percent(0.0, 99.0),
            _ => percent(0.0, 10_000.0),
        }
    }

    /// `None` if it is unknown until entered. Saves leave out default values, so none may ever change.
    pub(super) fn default_value(self) -> Option<f64> {
        match self {
            Self::Damage
            | Self::Spa
            | Self::Range
            | Self::Cost
            | Self::DotSeconds
            | Self::SpaFloor => None,
            Self::Placements => Some(1.0),
            Self::CritDamage => Some(150.0),
            Self::CritCap => Some(100.0),
            Self::Level => Some(70.0),
            Self::Ethereal => Some(6.0),
            _ => Some(0.0),
        }
    }
}
