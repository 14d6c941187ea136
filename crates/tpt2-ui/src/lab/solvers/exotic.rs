//! Exotic: where a budget should go.

use leptos::prelude::*;
use towerwright_engine::{
    Caveat,
    amount::{counted, grouped},
    tpt2::lab::exotic::{Budget, Exotic, Purchase, Split, span},
};
use towerwright_kit::{Answer, Chart, Fold, Solver, Table, error_alert, live};

use super::explanation;
use crate::{
    lab::{fields, panels::figures, play::Play},
    short,
};

const LINES: [&str; 4] = [
    "The budget is spent on top of the levels that you have, and the time is that of a whole run from a reset. Whether the game keeps up with bars that fill many times a frame is unknown.",
    "The split is optimal: every other is either tried or ruled out by a lower bound on its time.",
    "The order takes whichever of those levels shortens a run by the largest factor for its price. After their first, production and universe levels save very little.",
    "The chart gives each budget its own best split, to within 1%. Its scale of time is logarithmic.",
];

const BOOST_RULE: Caveat = Caveat {
    label: "boost rule: disputed",
    detail: "The wiki has a boost count for past fills too, and a player's simulator for later fills only.",
};

pub(super) fn view(play: Play) -> AnyView {
    let budget = Memo::new(move |_| Budget::of(&play.stored.read()));
    let solver = Solver::new(move || budget.get().ok());
    let answer = move || match (budget.get(), solver.answer()) {
        (Err(error), _) => error_alert(error),
        (_, Ok(split)) => view! { {summary(&split)} {chart(&split)} {order(&split)} }.into_any(),
        (_, Err(controls)) => {
            let so_far = move || {
                let (split, is_busy) = (solver.estimate()?, solver.is_working().then_some("true"));
                Some(view! { <div aria-busy=is_busy>{summary(&split)}</div> })
            };
            view! { {controls} {live(so_far)} }.into_any()
        }
    };
    view! {<div class="solver">
        {fields::inputs(play, &[Exotic::fields().budget, Exotic::fields().boost_rule])}
        {live(answer)}
        {explanation(&LINES)}
    </div>}
    .into_any()
}

fn summary(split: &Split) -> AnyView {
    Answer::new(split.headline())
        .figures(figures(split.readings()))
        .explained(Vec::new(), vec![BOOST_RULE])
        .view()
}

fn chart(split: &Split) -> Option<AnyView> {
    let [(first, _), .., (last, _)] = split.curve[..] else { return None };
    let seconds = |budget: u64| {
        split
            .curve
            .iter()
            .find(|point| point.0 as u64 == budget)
            .map_or(split.seconds, |point| point.1)
    };
    let tick = |budget: u64| short(budget as f64);
    let chart = Chart::new(
        "Time of a fabric, by budget (log scale)",
        "Budget",
        first as u64..=last as u64,
        &tick,
        &tick,
    )
    .only_at(split.curve.iter().map(|point| (point.0 as u64, grouped(point.0))))
    .of_amounts(span)
    .logarithmic()
    .line("A fabric takes", &seconds)
    .mark(split.budget as u64, split.seconds, span(split.seconds));
    Some(chart.view())
}

fn order(split: &Split) -> Option<AnyView> {
    split.order.first()?;
    let purchases = StoredValue::new(split.order.clone());
    let table = move || {
        let row = |purchase: &Purchase| {
            let seconds = purchase.seconds.map_or("never".to_owned(), span);
            [
                format!("{} {}", purchase.bar_name(), purchase.level),
                grouped(purchase.spent),
                seconds,
            ]
        };
        let table =
            Table::new("The order to buy in").text(["Buy"]).numbers(["Spent", "A fabric takes"]);
        table.rows(purchases.read_value().iter().map(row)).view()
    };
    let count = counted(split.order.len() as u64, "level", "levels");
    let summary =
        view! { <b>"The order to buy in"</b> " " <span class="muted">{count}</span> }.into_any();
    Some(view! { <Fold class="fold" summary>{table()}</Fold> }.into_any())
}
