//! A farm's income, and the order to upgrade it in.

use leptos::prelude::*;
use towerwright_engine::utd::{Account, Dispute, Farm};
use towerwright_kit::{
    Amount, AmountFact, Answer, Codec, Fact, Facts, PageParts, button_row, hint, paired,
    section_button, titled,
};

use crate::{
    calculator::{Calculator, whole},
    charts::by_wave,
    facts::{self, Reading, reading},
};

const ROWS_AT_FIRST: usize = 3;
const ETHEREAL_LEVEL: &str = "farm-ethereal-level";

/// `what` is `cost` or `income`.
fn price(what: &str, step: usize) -> Reading {
    let label =
        if step == 0 { format!("Placement: {what}") } else { format!("Upgrade {step}: {what}") };
    let name = format!("{what}-{step}");
    reading(name.clone(), name, label, Farm::GOLD)
}

fn has_trait(name: &'static str, label: &str) -> Fact<Account, bool> {
    let key = move || format!("farm-is-{name}");
    let get = move |account: &Account| account.readings.get(&key()).is_some();
    Fact::new(name, label, Codec::yes_or_no(name), get, move |account, has: bool| {
        account.readings.set(&key(), has.then_some(1.0))
    })
}

fn fortunate() -> Fact<Account, bool> {
    has_trait("fortunate", "Fortunate")
}

fn sacred() -> Fact<Account, bool> {
    has_trait("sacred", "Sacred")
}

fn ethereal() -> AmountFact<Account> {
    Fact::reading(ETHEREAL_LEVEL, "Ethereal level", Farm::ETHEREAL, 0.0).named("ethereal")
}

/// Each level has its own, so that one's bonus never stands for another's.
fn ethereal_bonus(level: f64) -> Reading {
    reading(
        "ethereal-bonus",
        format!("farm-bonus-at-ethereal-{level}"),
        "Its income bonus, %",
        Farm::BONUS,
    )
}

fn placements() -> AmountFact<Account> {
    Fact::reading("farm-placement-limit", "Placement limit", Farm::PLACEMENTS, 1.0)
        .named("placements")
}

fn gold() -> Reading {
    Fact::unknown("gold", "Gold at the start", Farm::GOLD)
}

fn gold_a_wave() -> Reading {
    Fact::unknown("gold-a-wave", "Other gold a wave", Farm::GOLD)
}

pub const FACTS: Facts<Account> = Facts(|link| {
    facts::RULES.0(link);
    for what in ["cost", "income"] {
        (0..Farm::STEPS).for_each(|step| link.add(price(what, step)));
    }
    link.add(fortunate());
    link.add(sacred());
    link.add(ethereal());
    let level = facts::whole_question(link, "ethereal", Farm::ETHEREAL).map(|level| level as f64);
    link.add(ethereal_bonus(level.or(link.account().readings.get(ETHEREAL_LEVEL)).unwrap_or(0.0)));
    link.add(placements());
    link.add(gold());
    link.add(gold_a_wave());
});

#[component]
pub fn EconomyPage() -> impl IntoView {
    let calculator = Calculator::new();
    let inputs = calculator.inputs;
    let [costs, incomes] = ["cost", "income"].map(|what| {
        std::array::from_fn::<_, { Farm::STEPS }, _>(|step| inputs.fact(move || price(what, step)))
    });
    let (is_fortunate, is_sacred) = (inputs.fact(fortunate), inputs.fact(sacred));
    // The builder has fields of these names too.
    let (ethereal, placements) = (
        inputs.fact(|| ethereal().prefixed("farm")),
        inputs.fact(|| placements().prefixed("farm")),
    );
    let bonus = inputs.fact(move || ethereal_bonus(ethereal.get()));
    let (gold, a_wave) = (inputs.fact(gold), inputs.fact(gold_a_wave));
    let is_example = calculator.yes_or_no("example", "Show me with made-up prices");
    let has_lovers = calculator.lovers();
    let upgrade = inputs.amount("upgrade", "Show the income at upgrade", Farm::UPGRADE, |_| 2.0);
    let waves = inputs.amount("waves", "Waves", Farm::WAVES, |_| None);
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
    let row = move |step: usize| paired(vec![costs[step].field(), incomes[step].field()]);
    let prices = view! {
        <Show when=move || !is_example.get()><For each=move || 0..rows.get() key=|step| *step children=row /></Show>
        <Show when=move || !farm.read().can_plan()>{upgrade.field()}</Show>
    };
    let bonuses = vec![
        is_fortunate.checkbox(),
        is_sacred.checkbox(),
        paired(vec![ethereal.field(), bonus.field(), placements.field()]),
        has_lovers.checkbox(),
        calculator.dispute(Dispute::IncomeAdds),
    ];
    let game = vec![
        paired(vec![gold.field(), a_wave.field()]),
        hint("Count only what you can spare for farms."),
        waves.hinted_field("The Virtual Realm's, if empty.".into()),
    ];
    let about = "These are unpublished. Enter them before any bonus, with the income a wave that the farm has after each step.";
    let controls = vec![button_row(vec![
        section_button("Enter your prices", "Your farm's prices"),
        is_example.checkbox(),
    ])];
    let fields = vec![
        titled("Your farm's prices", about, prices),
        titled("The match", "", game),
        titled("Its bonuses", "", bonuses),
    ];
    let answer = move || {
        plan.get().map(|plan| Answer::from(plan.report.clone()).charts(by_wave("Gold", &plan)))
    };
    calculator.page(answer, PageParts { controls, fields, ..PageParts::default() })
}
