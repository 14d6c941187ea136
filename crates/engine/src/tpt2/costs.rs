//! What levelling modules costs in the workshop.
//!
//! Level `n` costs `n` times the price of level 1, and raising a tier puts the level back to 0.

use serde::{Deserialize, Serialize};

use super::{Module, suffixes};
use crate::{
    Caveat, Named,
    amount::{AmountError, Limits, decimal},
    bisect::least,
    caveat::applicable,
    named::named_enum,
    table::Table,
};

pub const TIER: Limits = Limits::whole("The tier", 1.0, 250.0);
pub const LEVEL: Limits = Limits::whole("The level", 0.0, 250_000.0);
pub const FACTOR: Limits = Limits::decimal("The factor", 1.0, 1000.0);
pub const BUDGET: Limits = Limits::decimal("The budget", 0.0, 1e308);

named_enum! {
    /// How prices rise above tier II. Nobody has published which it is.
    #[derive(Default)]
    Growth is "way that prices rise" {
        #[default]
        PerTier = "per-tier" "Factor for each tier",
        Power = "power" "Tier to the power of factor",
    }
}

/// The player's own figure for the tiers whose prices are unknown.
// Saved under these names, which must never change.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HighTiers {
    #[serde(rename = "growth")]
    pub growth: Growth,
    #[serde(rename = "factor")]
    pub factor: Option<f64>,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum CostError {
    #[error(transparent)]
    Amount(#[from] AmountError),
    #[error("Prices above tier II are unknown. Enter the factor by which they rise.")]
    UnknownFactor,
    #[error("At tier {0} that factor takes prices past 1e308, the game's largest number.")]
    TooDear(u16),
    #[error("{0} goes no higher than tier {1}.")]
    PastTopTier(Module, u16),
    #[error("Level {level} is past the cap of {cap} at this tier.")]
    PastCap { level: u32, cap: u32 },
    #[error("The level to reach cannot be below the level to start from.")]
    Backwards,
    #[error("There is no module here whose price we know.")]
    NoModules,
}

/// The published prices, or the player's overrides of them.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Prices {
    /// The price of level 1 at tier I, and the levels that each tier adds.
    usual: (f64, u32),
    attack_speed: (f64, u32),
    tier_two: f64,
}

/// One module's levels at one tier.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TierLevels {
    pub module: Module,
    pub tier: u16,
    pub cap: u32,
    pub first_price: f64,
}

impl Prices {
    pub(super) fn from_table(table: &Table) -> Self {
        let value = |key| table.row(key).get::<f64>("value");
        Self {
            usual: (value("first_level_price"), value("levels_per_tier") as u32),
            attack_speed: (
                value("attack_speed_first_level_price"),
                value("attack_speed_levels_per_tier") as u32,
            ),
            tier_two: value("tier_2_factor"),
        }
    }

    /// A tier's prices over those of tier I.
    fn factor(&self, tier: u16, high: HighTiers) -> Result<f64, CostError> {
        if tier <= 2 {
            return Ok(if tier == 2 { self.tier_two } else { 1.0 });
        }
        let factor = FACTOR.check(high.factor.ok_or(CostError::UnknownFactor)?)?;
        Ok(self.tier_two
            * match high.growth {
                Growth::PerTier => factor.powf(f64::from(tier - 2)),
                Growth::Power => (f64::from(tier) / 2.0).powf(factor),
            })
    }

    fn base(&self, module: Module) -> (f64, u32) {
        if module.slug() == "attack.speed" { self.attack_speed } else { self.usual }
    }

    pub fn cap(&self, module: Module, tier: u16) -> u32 {
        self.base(module).1 * u32::from(tier)
    }

    pub fn tier_levels(
        &self,
        module: Module,
        tier: u16,
        high: HighTiers,
    ) -> Result<TierLevels, CostError> {
        TIER.check(tier.into())?;
        if let Some(top) = module.top_tier().filter(|top| *top < tier) {
            return Err(CostError::PastTopTier(module, top));
        }
        let first_price = self.base(module).0 * self.factor(tier, high)?;
        let levels = TierLevels { module, tier, cap: self.cap(module, tier), first_price };
        levels.cost(0, levels.cap).is_finite().then_some(levels).ok_or(CostError::TooDear(tier))
    }

    /// Several modules, each at `tier` or at its top tier if that is lower.
    pub fn levelling(
        &self,
        modules: &[Module],
        tier: u16,
        high: HighTiers,
    ) -> Result<Levelling, CostError> {
        let levels = |module: &Module| self.tier_levels(*module, module.tier_within(tier), high);
        let levelling =
            Levelling { by_module: modules.iter().map(levels).collect::<Result<_, _>>()?, high };
        match levelling.total(0, u32::MAX) {
            _ if modules.is_empty() => Err(CostError::NoModules),
            total if total.is_finite() => Ok(levelling),
            _ => Err(CostError::TooDear(tier)),
        }
    }
}

impl Module {
    /// A module whose top tier is unknown is taken to reach any.
    pub fn tier_within(self, tier: u16) -> u16 {
        self.top_tier().map_or(tier, |top| top.min(tier))
    }
}

impl TierLevels {
    /// Levels past the cap cannot be bought, and so cost nothing.
    pub fn cost(&self, from: u32, to: u32) -> f64 {
        let sum_to = |level: u32| {
            let level = f64::from(level.min(self.cap));
            level * (level + 1.0) / 2.0
        };
        self.first_price * (sum_to(to.max(from)) - sum_to(from))
    }
}

/// Modules that are levelled together, each stopping at its own cap.
#[derive(Debug, Clone, PartialEq)]
pub struct Levelling {
    by_module: Vec<TierLevels>,
    high: HighTiers,
}

impl Levelling {
    pub fn by_module(&self) -> &[TierLevels] {
        &self.by_module
    }

    /// The highest of their caps.
    pub fn cap(&self) -> u32 {
        self.by_module.iter().map(|levels| levels.cap).max().unwrap_or(0)
    }

    fn total(&self, from: u32, to: u32) -> f64 {
        self.by_module.iter().map(|levels| levels.cost(from, to)).sum()
    }

    pub fn cost(&self, from: u32, to: u32) -> Result<f64, CostError> {
        match (from.max(to), self.cap()) {
            (level, cap) if level > cap => Err(CostError::PastCap { level, cap }),
            _ if to < from => Err(CostError::Backwards),
            _ => Ok(self.total(from, to)),
        }
    }

    /// The highest level that a budget takes them all to, and what is left of it.
    pub fn reach(&self, from: u32, budget: f64) -> Result<(u32, f64), CostError> {
        self.cost(from, from)?;
        BUDGET.check(budget)?;
        let is_too_dear = |level: f64| self.total(from, level as u32) > budget;
        let affordable = least((from + 1).into(), (self.cap() + 1).into(), &is_too_dear) as u32 - 1;
        Ok((affordable, budget - self.total(from, affordable)))
    }

    pub fn explanation(&self) -> (Vec<String>, Vec<Caveat>) {
        let mut lines = vec![
            "Level n costs n times the price of level 1, so levels 1 to n cost n × (n + 1) ÷ 2 times it."
                .to_owned(),
        ];
        for TierLevels { tier, cap, first_price, module } in &self.by_module {
            let is_usual = self.by_module.len() > 1 && module.slug() != "attack.speed";
            let whose = if is_usual { "most modules" } else { module.name() };
            let (price, cap) = (suffixes().suffixed(*first_price), decimal(f64::from(*cap), 0));
            let line =
                format!("At tier {tier}, level 1 of {whose} costs {price} and the cap is {cap}.");
            lines.extend((!lines.contains(&line)).then_some(line));
        }
        let any = |predicate: fn(&TierLevels) -> bool| self.by_module.iter().any(predicate);
        let is_high = any(|levels| levels.tier > 2);
        lines.extend(self.high.factor.filter(|_| is_high).map(|factor| match self.high.growth {
            Growth::PerTier => format!("Each tier above II multiplies prices by {factor}."),
            Growth::Power => format!("Above tier II, prices are tier II's × (tier ÷ 2)^{factor}."),
        }));
        let caveats = [
            (true, ONE_SOURCE),
            (is_high, ENTERED_FACTOR),
            (any(|levels| levels.tier > 1), TIER_PRICE),
            (any(|levels| levels.tier > 1 && levels.module.top_tier().is_none()), TOP_TIER),
        ];
        (lines, applicable(caveats))
    }
}

const ONE_SOURCE: Caveat = Caveat {
    label: "prices: single-source",
    detail: "These are a typical module's prices as of 2022, from one source. Attack Speed is the one \
             exception that it gives figures for; other modules may be dearer too.",
};
const ENTERED_FACTOR: Caveat = Caveat {
    label: "your factor",
    detail: "Prices above tier II are unpublished, so these rest on the factor that you entered.",
};
const TIER_PRICE: Caveat = Caveat {
    label: "levels only",
    detail: "Raising a tier puts the level back to 0. What that itself costs is unknown, and is not counted.",
};
const TOP_TIER: Caveat = Caveat {
    label: "top tier unknown",
    detail: "The top tier of a module added since 2022 is unknown, so it is taken to reach this one.",
};
