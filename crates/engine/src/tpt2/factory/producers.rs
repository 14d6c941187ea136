//! What producers earn.

use std::sync::LazyLock;

use super::{
    Factory, FactoryError, Item, ItemList, Reading, Report, constant,
    report::{amount, number},
};
use crate::{
    Caveat, Named,
    amount::Limits,
    table::Row,
    text::listed,
    tpt2::{table, town::Skill},
};

const RATES: Caveat = Caveat {
    label: "2022 rates",
    detail: "The rates come from the wiki of 2022 alone. What boosters do is unknown, so they are left out.",
};

const STACKING: Caveat = Caveat {
    label: "assumed stacking",
    detail: "Each skill's percentages are taken to add up, and the bonuses to multiply each other and to apply \
             to gems too. Each tier of a producer counts as a type of its own.",
};

struct Kind {
    id: String,
    makes: String,
    figure: String,
    /// A second, from tier 1. Empty if unpublished.
    rates: Vec<f64>,
}

static KINDS: LazyLock<Vec<Kind>> = LazyLock::new(|| {
    let kind = |row: &Row| Kind {
        id: row.get("id"),
        makes: row.get("makes"),
        figure: format!("{}-a-second", row.text("figure")),
        rates: (1..=5).filter_map(|tier| row.optional(&format!("tier_{tier}"))).collect(),
    };
    table!("factory/producers").rows().map(kind).collect()
});

/// What multiplies a producer's rate.
struct Bonuses {
    capacity: f64,
    battle: f64,
    trading: f64,
    boost: f64,
}

impl Bonuses {
    fn of(&self, kind: &Kind) -> f64 {
        let battle = if kind.id == "producer.exoticgems" { 1.0 } else { self.battle };
        self.capacity * battle * self.trading * self.boost
    }
}

impl Factory<'_> {
    pub const RUN_SECONDS: Limits = Limits::decimal("The run's length", 0.0, 1e9);

    /// The income of the player's producers, `run_seconds` into a tower run.
    pub fn producers(&self, run_seconds: f64) -> Result<Report, FactoryError> {
        let owned = self.entries.list(ItemList::PRODUCERS);
        for (item, count) in &owned {
            ItemList::PRODUCERS.0.limits.check(*count)?;
            item.is_producer().then_some(()).ok_or(FactoryError::NotAProducer(*item))?;
        }
        // With none entered, the rates are those of a producer that stands alone.
        let types =
            owned.len().max(1) as f64 + self.entries.checked(Reading::OTHER_TYPES)?.unwrap_or(0.0);
        let grown = |skill, percent, times: f64| match self.town.has(skill) {
            true => 1.0 + constant(percent) * times / 100.0,
            false => 1.0,
        };
        let run_seconds = Self::RUN_SECONDS.check(run_seconds)?;
        let bonuses = Bonuses {
            capacity: grown(Skill::FullCapacity, "full_capacity_percent", types),
            battle: grown(Skill::BattleProducers, "battle_percent_per_second", run_seconds),
            trading: self.entries.checked(Reading::TRADING_BONUS)?.unwrap_or(1.0),
            boost: self.boost(),
        };
        let entered = self.entries.checked(Reading::PUMPKIN_RATE)?;
        let rate = |kind: &Kind, tier: u8| {
            let base = kind.rates.get(usize::from(tier - 1)).copied().or(entered);
            base.map(|base| base * bonuses.of(kind))
        };
        let mut incomes: Vec<(&'static Kind, Option<f64>)> = Vec::new();
        for kind in KINDS.iter().filter(|kind| owned.iter().any(|(item, _)| item.id() == kind.id)) {
            let of_kind = owned.iter().filter(|(item, _)| item.id() == kind.id);
            incomes.push((
                kind,
                of_kind.map(|(item, count)| Some(count * rate(kind, item.tier())?)).sum(),
            ));
        }
        let town = &KINDS[0];
        let mut report = Report::new(match incomes[..] {
            [] => format!(
                "A T1 Town Producer makes *{} a second*, and a T5 makes *{}*.",
                amount(rate(town, 1)),
                amount(rate(town, 5))
            ),
            _ => headline(&incomes),
        });
        report
            .notes
            .extend(owned.is_empty().then(|| "Add your producers to see your income.".to_owned()));
        let mut rows = Vec::new();
        for &(kind, income) in &incomes {
            report.amount(&kind.figure, &format!("{} a second", kind.makes), income);
            report.ask_for(&[("the Pumpkin Producer's rate", income)]);
            let [hour, day] =
                [3600.0, 86_400.0].map(|time| amount(income.map(|income| income * time)));
            rows.push(vec![kind.makes.clone(), hour, day]);
        }
        report.amount("multiplier", "All bonuses, ×", Some(bonuses.of(town)));
        report.table("Your income at this rate", &["Income", "An hour", "A day"], rows);
        let row = |kind: &Kind| {
            let name = Item::of(&kind.id, 1).kind().replace(" Producer", "");
            let cell = |tier: u8| match usize::from(tier) <= kind.rates.len().max(1) {
                true => amount(rate(kind, tier)),
                false => "–".to_owned(),
            };
            [name].into_iter().chain((1..=5).map(cell)).collect()
        };
        let headings = &["Producer", "T1", "T2", "T3", "T4", "T5"];
        let rows = KINDS.iter().map(row).collect();
        report.table("One producer's income a second, with your bonuses", headings, rows);
        report.lines = explanation(&bonuses, types);
        report.caveats.push(RATES);
        report.add_caveat_if(bonuses.of(town) > bonuses.boost, STACKING);
        Ok(report)
    }
}

fn headline(incomes: &[(&Kind, Option<f64>)]) -> String {
    const NAMED: usize = 2;
    let part = |(kind, income): &(&Kind, Option<f64>)| match income {
        Some(_) => format!("*{} {}*", amount(*income), kind.makes),
        None => format!("*an unknown amount of {}*", kind.makes),
    };
    let parts: Vec<String> = incomes.iter().take(NAMED).map(part).collect();
    let rest = if incomes.len() > NAMED { ", among the incomes below" } else { "" };
    format!("Each second, your producers make {}{rest}.", listed(&parts))
}

fn explanation(bonuses: &Bonuses, types: f64) -> Vec<String> {
    vec![
        format!(
            "{} adds {}% for each type of item in the grid, of which there are {types}: ×{}.",
            Skill::FullCapacity.name(),
            constant("full_capacity_percent"),
            number(bonuses.capacity)
        ),
        format!(
            "{} adds {}% for each second of the current tower run, except to exotic producers: ×{}.",
            Skill::BattleProducers.name(),
            constant("battle_percent_per_second"),
            number(bonuses.battle)
        ),
        format!(
            "The Trading Post gives ×{} and the power plant ×{}. The rate that the game shows leaves the power \
             plant out.",
            number(bonuses.trading),
            number(bonuses.boost)
        ),
        format!(
            "Producers keep working while the game is closed. {} counts only during a run, and starts \
             again when you quit or restart it.",
            Skill::BattleProducers.name()
        ),
    ]
}
