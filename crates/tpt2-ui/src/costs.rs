//! What a module or a blueprint costs to level, and what a budget buys.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, grouped},
    escape_emphasis, to_csv,
    tpt2::{
        Account, Module,
        costs::{self, CostError, Growth, HighTiers, Levelling, Prices, TierLevels},
        military::ToMax,
        suffixes,
    },
};
use towerwright_kit::{
    Amount, AmountFact, Answer, Chart, Codec, Fact, Facts, Input, PageParts, Table, button,
    button_row, download, figure, folded, paired, titled,
};

use crate::{
    calculator::Calculator,
    error::WantedError,
    facts, short,
    wanted::{Offered, Scope, Wanted},
};

/// The most levels listed on the page. A download has every level.
const MAX_LEVEL_ROWS: u32 = 100;
/// Tiers are listed up to the chosen one, and at least this far.
const MIN_TIER_ROWS: u16 = 5;

const OFFERED: Offered = Offered {
    scopes: &[Scope::Module, Scope::Blueprint],
    heading: |module| Some((module.module_type() as u8, module.module_type().to_string())),
    module: "attack.basic",
    dependents: &["to"],
};

pub const FACTS: Facts<Account> = Facts(|link| {
    link.accept(facts::spoilers());
    link.add(facts::rules());
    link.add(factor());
    link.add(growth());
});

pub fn factor() -> AmountFact<Account, Option<f64>> {
    Fact::amount(
        "factor",
        "Factor",
        costs::FACTOR,
        |account: &Account| account.high_tiers.factor,
        |account, factor| account.high_tiers.factor = factor,
    )
}

pub fn growth() -> Fact<Account, Growth> {
    Fact::new(
        "growth",
        "How prices rise",
        Codec::named(),
        |account: &Account| account.high_tiers.growth,
        |account, growth| account.high_tiers.growth = growth,
    )
}

#[derive(Clone, PartialEq)]
struct Plan {
    prices: Prices,
    modules: Vec<Module>,
    /// What to call them.
    name: String,
    /// How many of the blueprint's ids are unknown.
    unknown: usize,
    tier: u16,
    high: HighTiers,
}

impl Plan {
    fn at_tier(&self, tier: u16) -> Result<Levelling, CostError> {
        match self.modules[..] {
            [module] => self.prices.tier_levels(module, tier, self.high).map(drop),
            _ => Ok(()),
        }?;
        self.prices.levelling(&self.modules, tier, self.high)
    }
}

#[derive(Clone, PartialEq)]
struct Bill {
    levelling: Levelling,
    from: u32,
    to: u32,
    total: f64,
}

#[component]
pub fn CostsPage() -> impl IntoView {
    let calculator = Calculator::new();
    let (inputs, (rules, flag)) = (calculator.inputs, calculator.rules());
    let wanted = Wanted::new(calculator, &OFFERED);
    let tier: Amount = inputs.amount("tier", "Tier", costs::TIER, move |account| {
        let own = account.maxed.tier().unwrap_or(1);
        wanted.single().map_or(own, |module| module.tier_within(own)).into()
    });
    let to = inputs.amount::<Option<f64>>("to", "To level", costs::LEVEL, |_| None);
    // The player's level is that of their own tier.
    let from = inputs.amount("from", "From level", costs::LEVEL, move |account| {
        let left = wanted
            .single()
            .and_then(|module| account.left_to_max(&rules.read().prices, module).ok());
        let end = |left: &ToMax| to.get().unwrap_or(left.levels.cap.into());
        let left = left.filter(|left| {
            f64::from(left.levels.tier) == tier.get() && f64::from(left.level) < end(left)
        });
        left.map_or(0.0, |left| left.level.into())
    });
    let budget = inputs.amount::<Option<f64>>("budget", "Your budget", costs::BUDGET, |_| None);
    let (factor, growth) = (inputs.fact(factor), inputs.fact(growth));
    let plan = Memo::new(move |_| -> Result<Plan, WantedError> {
        let asked = wanted.asked.get();
        let blueprint = asked.blueprint.as_ref().filter(|_| asked.single().is_none());
        Ok(Plan {
            prices: rules.read().prices,
            modules: asked.all(&calculator.account.read())?,
            name: blueprint
                .map_or_else(|| asked.module.to_string(), |blueprint| blueprint.plain_name()),
            unknown: blueprint.map_or(0, |blueprint| blueprint.unknown_ids().len()),
            tier: tier.get() as u16,
            high: HighTiers { growth: growth.get(), factor: factor.get() },
        })
    });
    let bill = Memo::new(move |_| -> Result<Bill, WantedError> {
        let plan = plan.get()?;
        let levelling = plan.at_tier(plan.tier)?;
        let (from, to) = (from.get() as u32, to.get().map_or(levelling.cap(), |to| to as u32));
        Ok(Bill { total: levelling.cost(from, to)?, levelling, from, to })
    });
    let answer = move || Ok::<_, WantedError>(bill.get()?.answer(&plan.get()?, budget.get())?);
    let controls = vec![
        wanted.fields(),
        paired(vec![
            tier.field(),
            budget.field(),
            from.field(),
            to.hinted_field("Empty is the cap.".into()),
        ]),
    ];
    let fields = vec![high_tier_fields(growth, factor)];
    let tables = move || {
        let bill = bill.get().ok();
        view! {
            {bill.as_ref().filter(|bill| bill.levelling.by_module().len() > 1).map(Bill::module_table)}
            {plan.get().ok().filter(|plan| !plan.modules.is_empty()).map(|plan| tier_table(&plan))}
            {bill.filter(|bill| bill.to > bill.from).map(Bill::level_table)}
        }
    };
    let more = vec![inputs.when_valid(move || tables().into_any())];
    inputs.page(answer, PageParts { flag: Some(flag), controls, fields, more })
}

pub fn high_tier_fields(growth: Input<Growth>, factor: Amount<Option<f64>>) -> AnyView {
    let hint = "8 for each tier and 3 as a power both fit tier II, but neither has a source.";
    titled(
        "Above tier II",
        "These prices are unpublished. Divide the price of level 1 at tier III by that at tier II to get a factor for each tier.",
        [growth.select(), factor.hinted_field(hint.into())],
    )
}

fn tier_table(plan: &Plan) -> AnyView {
    let top =
        plan.modules.iter().map(|module| module.tier_within(plan.tier.max(MIN_TIER_ROWS))).max();
    let row = |tier: u16| {
        let cap = plan
            .modules
            .iter()
            .map(|module| plan.prices.cap(*module, module.tier_within(tier)))
            .max()
            .unwrap_or(0);
        let cost = |to| match plan.at_tier(tier).and_then(|levelling| levelling.cost(0, to)) {
            Ok(cost) => short(cost),
            Err(CostError::TooDear(_)) => "past 1e308".to_owned(),
            Err(_) => "unknown".to_owned(),
        };
        [tier.to_string(), grouped(cap), cost(1), cost(cap)]
    };
    let table =
        Table::new("Costs by tier").numbers(["Tier", "Level cap", "Level 1", "From 0 to the cap"]);
    titled(
        "By tier",
        "Each tier starts again from level 0.",
        table.rows((1..=top.unwrap_or(1)).map(row)).view(),
    )
}

impl Bill {
    fn cost(&self, from: u32, to: u32) -> f64 {
        self.levelling.cost(from, to).expect("within the levels that were priced")
    }

    fn answer(&self, plan: &Plan, budget: Option<f64>) -> Result<Answer, CostError> {
        let Self { from, to, total, .. } = *self;
        let reach = budget.map(|budget| self.levelling.reach(from, budget)).transpose()?;
        let bought = budget.zip(reach).map(|(budget, (level, _))| {
            format!(" Your {} buys up to *level {}*.", short(budget), grouped(level))
        });
        let (lines, caveats) = self.levelling.explanation();
        let left_out = (plan.unknown > 0).then(|| {
            let ids = counted(plan.unknown as u64, "unknown module", "unknown modules");
            format!("The price of {ids} is unknown, and is not counted.")
        });
        let chart = (to > from).then(|| {
            Chart::new(
                "Total cost, by level",
                "Level",
                from.into()..=to.into(),
                &grouped,
                &|level| format!("Level {}", grouped(level)),
            )
            .of_amounts(|cost| suffixes().suffixed(cost))
            .line("Resources", &|level| self.cost(from, level as u32))
        });
        let reached = reach.into_iter().flat_map(|(level, left)| {
            [
                figure(
                    "level-reached",
                    "You can afford",
                    level,
                    format!("Level {}", grouped(level)),
                ),
                figure("left-over", "Left over", left, short(left)),
            ]
        });
        let (name, cap) = (escape_emphasis(&plan.name), self.levelling.cap());
        Ok(Answer::new(format!(
            "Levels {} to {} of {name} at tier {} cost *{} resources*.{}",
            grouped(from),
            grouped(to),
            plan.tier,
            short(total),
            bought.unwrap_or_default()
        ))
        .note("These are the workshop's levels. Those that you buy in a run, with experience or gems, end with it.")
        .note(if plan.modules.len() > 1 {
            "Each module starts from that level, and stops at its own top tier and level cap."
        } else {
            ""
        })
        .warnings(left_out)
        .figures([
            figure("cost", "Resources", total, short(total)),
            figure("level-cap", "Level cap", cap, grouped(cap)),
        ])
        .figures(reached)
        .charts(chart)
        .explained(lines, caveats))
    }

    fn module_table(&self) -> AnyView {
        let row = |levels: &TierLevels| {
            let (level, cost) = (levels.cap.min(self.to), levels.cost(self.from, self.to));
            [levels.module.name().to_owned(), levels.tier.to_string(), grouped(level), short(cost)]
        };
        let table =
            Table::new("Costs by module").text(["Module"]).numbers(["Tier", "To level", "Cost"]);
        titled(
            "By module",
            "In the blueprint's order.",
            table.rows(self.levelling.by_module().iter().map(row)).view(),
        )
    }

    fn level_table(self) -> AnyView {
        let Self { from, to, .. } = self;
        let step = (to - from).div_ceil(MAX_LEVEL_ROWS);
        let shown = (from + 1..=to).filter(|level| level % step == 0 || *level == to);
        let row = |level: u32| {
            [grouped(level), short(self.cost(level - 1, level)), short(self.cost(from, level))]
        };
        let table = Table::new("Costs level by level").numbers(COLUMNS).rows(shown.map(row)).view();
        let save = move || {
            let row = |level: u32| {
                [level.into(), self.cost(level - 1, level), self.cost(from, level)]
                    .map(|value: f64| value.to_string())
            };
            let rows = [COLUMNS.map(String::from)].into_iter().chain((from + 1..=to).map(row));
            download(&format!("tpt2-levels-{from}-to-{to}.csv"), &to_csv(rows.map(Vec::from)));
        };
        let note =
            (step > 1).then(|| format!("One level in {step} is shown. The download has them all."));
        folded(
            "Level by level",
            note.unwrap_or_default(),
            [button_row(vec![button("Download CSV", save)]), table],
        )
    }
}

const COLUMNS: [&str; 3] = ["Level", "Price", "Total"];
