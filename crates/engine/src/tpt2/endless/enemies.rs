//! What enemies gain in eras and infinities, and what countering it costs in tower experience.

use super::rule;
use crate::{
    Caveat, Named,
    amount::{AmountError, Limits},
    tpt2::{Element, Phase, farming::Stop, suffixes},
};

/// One phase of a run, in words.
#[derive(Debug, Clone, PartialEq)]
pub struct PhaseGuide {
    pub phase: Phase,
    pub begins: String,
    pub enemies: String,
    pub resources: String,
}

pub fn phase_guides() -> [PhaseGuide; 3] {
    let begins = |counter: &str, limits: Limits, tier| {
        let count = suffixes().short(limits.max());
        format!(
            "At {counter} {count}, and one more each time that comes round; from military tier {}.",
            rule(tier)
        )
    };
    let resources = rule("era_resources_per_element") * Element::all().len() as f64;
    [
        PhaseGuide {
            phase: Phase::Normal,
            begins: "At wave 1, with no last wave.".to_owned(),
            enemies: "No extra multiplier.".to_owned(),
            resources: "Town resources and tower experience.".to_owned(),
        },
        PhaseGuide {
            phase: Phase::Era,
            begins: begins("wave", Stop::WAVE, "era_military_tier"),
            enemies:
                "Damage and health multipliers that grow with the era until they pass 1.8e308 and \
                      count as infinite, and two powers for each element."
                    .to_owned(),
            resources: format!(
                "{resources} more, for the workshop's second floor: the kills of each element, and the \
                 hits taken from it."
            ),
        },
        PhaseGuide {
            phase: Phase::Infinity,
            begins: begins("era", Stop::ERA, "infinity_military_tier"),
            enemies: format!(
                "A further ×1e{} that infinity modules counter and divisors do not. They may have shields \
                 and energy, and mimic your modules.",
                rule("infinity_multiplier_power_of_ten")
            ),
            resources: "No more are published.".to_owned(),
        },
    ]
}

/// The tower's answer to one of the two era multipliers, damage or health.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Divisors {
    /// As the game shows it. `None` if it is unknown or infinite.
    pub multiplier: Option<f64>,
    pub level: u32,
    /// The workshop's upgrades to this divisor's price.
    pub discounts: u32,
}

/// What is left of an era multiplier, and what removes it.
#[derive(Debug, Clone, PartialEq)]
pub struct DivisorPlan {
    /// Powers of ten, as they can outgrow a float: in an era, and in an infinity.
    pub left: Option<[f64; 2]>,
    /// The divisor level that cancels it, or that cancels any if it is unknown.
    pub level_needed: u32,
    /// For the levels still to buy.
    pub xp: f64,
    pub lines: Vec<String>,
    pub caveats: Vec<Caveat>,
}

const ONE_SOURCE: Caveat =
    Caveat { label: "single-source", detail: "These figures come from the wiki alone." };

impl Divisors {
    /// Where the divisor overflows, which the game lets beat any multiplier.
    const INFINITE: u32 = 342;
    pub const MULTIPLIER: Limits = Limits::decimal("The era multiplier", 1.0, 1e308);
    pub const LEVEL: Limits = Limits::whole("The divisor's level", 0.0, Self::INFINITE as f64);
    pub const DISCOUNTS: Limits = Limits::whole("The number of price upgrades", 0.0, 120.0);

    pub fn plan(&self) -> Result<DivisorPlan, AmountError> {
        Self::LEVEL.check(self.level.into())?;
        Self::DISCOUNTS.check(self.discounts.into())?;
        Self::MULTIPLIER.check_if_known(self.multiplier)?;
        let [each, first, step, discount] = [
            "divisor_per_level",
            "divisor_first_xp",
            "divisor_xp_per_level",
            "divisor_discount_factor",
        ]
        .map(rule);
        let divisor = |level: u32| each.powi(level as i32);
        let multiplier = self.multiplier.unwrap_or(f64::INFINITY);
        let level_needed = (0..Self::INFINITE)
            .find(|level| divisor(*level) >= multiplier)
            .unwrap_or(Self::INFINITE);
        let left = match self.level >= level_needed {
            true => Some(0.0),
            false => self.multiplier.map(|multiplier| (multiplier / divisor(self.level)).log10()),
        };
        let share = discount.powi(self.discounts as i32);
        // Without the allowance, a whole price that the float overshoots would round up.
        let price = |level: u32| ((first + step * f64::from(level)) * share - 1e-7).ceil();
        let short = |number| suffixes().short(number);
        let lines = vec![
            format!(
                "Each level divides the multiplier by {each}, down to ×1. At level {} the divisor is \
                 infinite, and cancels even an infinite multiplier.",
                Self::INFINITE
            ),
            format!(
                "A level costs ({} + {} × the levels before it) × {discount}^{} experience, rounded up.",
                short(first),
                short(step),
                self.discounts
            ),
            "Damage and health each have a divisor to buy. We do not know how their multipliers follow \
             from the era."
                .to_owned(),
        ];
        Ok(DivisorPlan {
            left: left.map(|power| [power, power + rule("infinity_multiplier_power_of_ten")]),
            level_needed,
            xp: (self.level..level_needed).map(price).fold(0.0, |sum, price| sum + price),
            lines,
            caveats: vec![ONE_SOURCE],
        })
    }
}

/// Locks on modules, which enemies then cannot mimic.
#[derive(Debug, Clone, PartialEq)]
pub struct Locks {
    pub last_xp: f64,
    pub xp: f64,
    pub lines: Vec<String>,
    pub caveats: Vec<Caveat>,
}

impl Locks {
    pub const COUNT: Limits = Limits::whole("The number of locks", 1.0, 100.0);
    pub const XP: Limits = Limits::decimal("The experience", 0.0, 1e300);

    /// Each lock's price, with the total so far.
    fn prices() -> impl Iterator<Item = (f64, f64)> {
        let (first, factor) = (rule("first_lock_xp"), rule("lock_xp_factor"));
        std::iter::successors(Some((first, first)), move |(price, total)| {
            Some((price * factor, total + price * factor))
        })
    }

    pub fn of(count: u32) -> Result<Self, AmountError> {
        Self::COUNT.check(count.into())?;
        let (last_xp, xp) = Self::prices().nth(count as usize - 1).expect("prices go on");
        let [first, factor] =
            ["first_lock_xp", "lock_xp_factor"].map(|key| suffixes().short(rule(key)));
        let line = format!(
            "The first lock costs {first} experience, and each one after it {factor} times the last."
        );
        Ok(Self { last_xp, xp, lines: vec![line], caveats: vec![ONE_SOURCE] })
    }

    pub fn affordable(xp: f64) -> Result<u32, AmountError> {
        Self::XP.check(xp)?;
        Ok(Self::prices().take_while(|(_, total)| *total <= xp).count() as u32)
    }
}
