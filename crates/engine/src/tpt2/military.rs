//! The cheapest modules to max for the next military tier.

use super::{
    Account, Module,
    costs::{BUDGET, CostError, HighTiers, Prices, TierLevels},
    suffixes,
};
use crate::{
    Caveat, Report,
    amount::{Limits, counted, duration, grouped},
};

/// The readings that it rests on, by their parameters' names.
pub const NEEDED: (&str, Limits) =
    ("modules-needed", Limits::whole("The number of modules", 1.0, 400.0));
pub const INCOME: (&str, Limits) =
    ("resources-an-hour", Limits::decimal("The income", 1e-6, 1e308));
pub const BALANCE: (&str, Limits) = ("resources", BUDGET);

const EVERY_MODULE: Caveat = Caveat {
    label: "which count: assumed",
    detail: "We take every module to count once it is at the level cap of your highest tier, or of its own top tier if that is lower.",
};

/// An owned module, and what is left to pay for it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ToMax {
    pub levels: TierLevels,
    pub level: u32,
    pub cost: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct MilitaryPlan {
    /// The cheapest first, and no more than the tier takes.
    pub to_max: Vec<ToMax>,
    pub maxed: usize,
    /// How many more modules the player must own first.
    pub short_of: usize,
    pub cost: f64,
    /// Whether the cost counts unpublished prices as no higher than tier II's.
    pub is_lower_bound: bool,
}

pub(super) fn wait(seconds: f64, is_lower_bound: bool) -> String {
    match (seconds > 0.0, is_lower_bound) {
        (false, false) => "You can pay that now.".to_owned(),
        (false, true) => "You have that much.".to_owned(),
        (true, false) => format!("That takes {} at your income.", duration(seconds)),
        (true, true) => format!("That takes at least {} at your income.", duration(seconds)),
    }
}

impl Account {
    /// With any unpublished price at its least.
    fn least_prices(&self) -> HighTiers {
        HighTiers { factor: self.high_tiers.factor.or(Some(1.0)), ..self.high_tiers }
    }

    /// Until its tier is entered, it is tier I.
    pub fn left_to_max(&self, prices: &Prices, module: Module) -> Result<ToMax, CostError> {
        let tier = module.tier_within(self.maxed.tier().unwrap_or(1));
        let levels = prices.tier_levels(module, tier, self.least_prices())?;
        let level = if self.maxed.has(module) {
            levels.cap
        } else {
            self.maxed.level(module).min(levels.cap)
        };
        Ok(ToMax { levels, level, cost: levels.cost(level, levels.cap) })
    }

    /// Each module's price is its own, so the cheapest ones make the cheapest set. Among equals, the open
    /// blueprint's come first, as their levels are of use in a run too.
    pub fn military_plan(&self, prices: &Prices, needed: usize) -> Result<MilitaryPlan, CostError> {
        let all: Result<Vec<_>, _> =
            self.owned.modules().map(|module| self.left_to_max(prices, module)).collect();
        let (maxed, mut to_max): (Vec<_>, Vec<_>) =
            all?.into_iter().partition(|left| left.level == left.levels.cap);
        let in_use = self.open_blueprint().map(|open| open.modules()).unwrap_or_default();
        let is_spare = |left: &ToMax| !in_use.contains(&left.levels.module);
        to_max.sort_by(|a, b| {
            a.cost
                .total_cmp(&b.cost)
                .then(a.levels.tier.cmp(&b.levels.tier))
                .then(is_spare(a).cmp(&is_spare(b)))
        });
        let lacking = needed.saturating_sub(maxed.len());
        to_max.truncate(lacking);
        Ok(MilitaryPlan {
            maxed: maxed.len(),
            short_of: lacking - to_max.len(),
            cost: to_max.iter().fold(0.0, |sum, left| sum + left.cost).min(1e308),
            is_lower_bound: self.high_tiers.factor.is_none()
                && to_max.iter().any(|left| left.levels.tier > 2),
            to_max,
        })
    }

    fn reading(&self, (name, limits): (&str, Limits)) -> Result<Option<f64>, CostError> {
        let reading = self.readings.get(name);
        Ok(limits.check_if_known(reading).map(|()| reading)?)
    }

    /// `None` if that takes an income, and none is entered.
    pub(super) fn seconds_to_pay(&self, cost: f64) -> Result<Option<f64>, CostError> {
        let to_earn = (cost - self.reading(BALANCE)?.unwrap_or(0.0)).max(0.0);
        let seconds = self.reading(INCOME)?.map(|income| (to_earn / income * 3600.0).min(1e308));
        Ok(seconds.or((to_earn == 0.0).then_some(0.0)))
    }

    pub fn modules_needed(&self) -> Option<usize> {
        Some(self.reading(NEEDED).ok()?? as usize)
    }

    /// Until the number needed is entered, it is about the next few modules.
    pub fn military_report(&self, prices: &Prices) -> Result<(MilitaryPlan, Report), CostError> {
        const NEXT_FEW: usize = 5;
        let needed = self.modules_needed();
        let plan = self.military_plan(
            prices,
            needed.unwrap_or(self.military_plan(prices, 0)?.maxed + NEXT_FEW),
        )?;
        let at_least = if plan.is_lower_bound { "at least " } else { "" };
        let price = format!("*{at_least}{} resources*", suffixes().short(plan.cost));
        let count = counted(plan.to_max.len() as u64, "module", "modules");
        let mut report = Report::new(match (plan.to_max.len(), plan.short_of, needed) {
            (0, 0, _) => format!("Your {} maxed modules are *enough*.", grouped(plan.maxed)),
            (0, _, None) => "You have maxed *every module* that you own.".to_owned(),
            (_, _, None) => format!("The cheapest {count} to max: {price}."),
            (more, 0, _) => {
                format!("Max {}, for {price}.", counted(more as u64, "more module", "more modules"))
            }
            (0, short, _) => {
                format!("Find *{}* first.", counted(short as u64, "more module", "more modules"))
            }
            (_, short, _) => {
                format!("Max the {count} that you can, for {price}, and find {short} more.")
            }
        });
        let seconds = self.seconds_to_pay(plan.cost)?;
        report.notes.extend((!plan.to_max.is_empty()).then(|| match seconds {
            Some(seconds) => wait(seconds, plan.is_lower_bound),
            None => "Enter your income for the time.".to_owned(),
        }));
        let notes = [
            (
                needed.is_none(),
                "The Military tab of the headquarters shows how many the next tier takes.",
            ),
            (needed.is_some(), "The tier takes regions too, and puts every level back to 0."),
            (self.maxed.tier().is_none(), "This is at module tier I, until you enter yours."),
            (
                self.owned.ticked() == 0,
                "Only the starting modules count, until you tick off those that you own.",
            ),
        ];
        report.notes.extend(
            notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.to_owned()),
        );
        report.warnings.extend(plan.is_lower_bound.then(|| CostError::UnknownFactor.to_string()));
        report.figure(
            "cost",
            if plan.is_lower_bound { "Resources, at least" } else { "Resources" },
            plan.cost,
            |cost| suffixes().short(cost),
        );
        report.time("seconds", "Time", seconds);
        report.figure("to-max", "Left to max", plan.to_max.len() as f64, grouped);
        report.figure("maxed", "Maxed", plan.maxed as f64, grouped);
        let modules = Vec::from_iter(plan.to_max.iter().map(|left| left.levels.module));
        if let Ok(levelling) =
            prices.levelling(&modules, self.maxed.tier().unwrap_or(1), self.high_tiers)
        {
            (report.lines, report.caveats) = levelling.explanation();
        }
        report.caveats.push(EVERY_MODULE);
        Ok((plan, report))
    }
}
