//! A farm's income, and the order to upgrade it in.

use leptos::prelude::*;
use towerwright_engine::utd::{Dispute, Farm};
use towerwright_kit::{Amount, hint, paired, titled};

use crate::{
    calculator::{Calculator, whole},
    charts::by_wave,
};

/// Each step's parameters, and then their labels.
macro_rules! steps {
    ($($step:literal)+) => {
        [
            ["cost-0", "income-0", "Placement: cost", "Placement: income"],
            $([concat!("cost-", $step), concat!("income-", $step), concat!("Upgrade ", $step, ": cost"), concat!("Upgrade ", $step, ": income")],)+
        ]
    };
}

const STEPS: [[&str; 4]; Farm::STEPS] = steps!(1 2 3 4 5 6 7 8 9);
const ROWS_AT_FIRST: usize = 3;

#[component]
pub fn EconomyPage() -> impl IntoView {
    let calculator = Calculator::new();
    let inputs = calculator.inputs;
    let [costs, incomes] =
        [0, 1].map(|column| STEPS.map(|names| inputs.unknown(names[column], Farm::GOLD)));
    let [is_example, is_fortunate, is_sacred, has_lovers] =
        ["example", "fortunate", "sacred", "lovers"].map(|name| calculator.yes_or_no(name));
    let upgrade = inputs.amount("upgrade", Farm::UPGRADE, |_| 2.0);
    let (ethereal, bonus) = (
        inputs.amount("ethereal", Farm::ETHEREAL, |_| 0.0),
        inputs.amount("ethereal-bonus", Farm::BONUS, |_| None),
    );
    let placements = inputs.amount("placements", Farm::PLACEMENTS, |_| 1.0);
    let waves = inputs.amount("waves", Farm::WAVES, |_| None);
    let [gold, a_wave] = ["gold", "gold-a-wave"].map(|name| inputs.unknown(name, Farm::GOLD));
    let farm = Memo::new(move |_| Farm {
        costs: costs.map(Amount::get),
        incomes: incomes.map(Amount::get),
        is_example: is_example.get(),
        upgrade: upgrade.get() as usize,
        is_fortunate: is_fortunate.get(),
        is_sacred: is_sacred.get(),
        ethereal: ethereal.get() as u8,
        ethereal_bonus: bonus.get(),
        placements: Some(placements.get() as u32),
        has_lovers: has_lovers.get(),
        waves: whole(waves.get()),
        gold: gold.get(),
        gold_a_wave: a_wave.get(),
    });
    let plan = Memo::new(move |_| calculator.rules.read().plan_farm(&farm.read()));
    // One empty row after the last that holds anything.
    let rows = Memo::new(move |_| {
        let last =
            (0..Farm::STEPS).rfind(|step| costs[*step].get().or(incomes[*step].get()).is_some());
        last.map_or(0, |last| last + 2).clamp(ROWS_AT_FIRST, Farm::STEPS)
    });
    let row = move |step: usize| {
        paired(vec![costs[step].field(STEPS[step][2]), incomes[step].field(STEPS[step][3])])
    };
    let prices = view! {
        {is_example.checkbox("Show me with made-up prices")}
        <Show when=move || !is_example.get()><For each=move || 0..rows.get() key=|step| *step children=row /></Show>
        <Show when=move || !farm.read().can_plan()>{upgrade.field("Show the income at upgrade")}</Show>
    };
    let bonuses = vec![
        is_fortunate.checkbox("Fortunate"),
        is_sacred.checkbox("Sacred"),
        paired(vec![
            ethereal.field("Ethereal level"),
            bonus.field("Its income bonus, %"),
            placements.field("Placement limit"),
        ]),
        has_lovers.checkbox("With The Lovers, the Virtual Realm's placement card"),
        calculator.dispute(Dispute::IncomeAdds),
    ];
    let game = vec![
        paired(vec![gold.field("Gold at the start"), a_wave.field("Other gold a wave")]),
        hint("Count only what you can spare for farms."),
        waves.hinted_field("Waves", "The Virtual Realm's, if empty.".into()),
    ];
    let fields = vec![
        titled(
            "Your farm's prices",
            "These are unpublished. Enter them before any bonus, with the income a wave that the farm has after each step.",
            vec![prices.into_any()],
        ),
        titled("The match", "", game),
        titled("Its bonuses", "", bonuses),
    ];
    calculator.page(plan, |plan| &plan.report, |plan| by_wave("Gold", plan), fields, Vec::new())
}
