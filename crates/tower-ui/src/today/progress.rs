//! What changed since the last snapshot, and the history as a chart.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, decimal, grouped},
    listed,
    tower::{Daily, Day, Progress, Snapshot},
};
use towerwright_kit::{Caveats, Chart, Solver, date_of_day, drawer, live};

use super::Screen;
use crate::{daily::Incomes, short};

const MOST_NAMED: usize = 3;

pub fn panel(Screen { inputs, update, .. }: Screen) -> AnyView {
    let progress = Memo::new(move |_| Progress::new(&inputs.account.get()));
    let history = Memo::new(move |_| inputs.account.read().history().to_vec());
    let epics = Solver::new(move || Some(vec![progress.get()?.draws?.hit_count]));
    let waits = Solver::new(move || Some(progress.get()?.waits).filter(|waits| !waits.is_empty()));
    let summary = live(move || {
        let Some(progress) = progress.get() else {
            let text = "Update your account after you play, and this shows how you are doing.";
            return view! { <h2 class="eyebrow">"Progress"</h2> <p>{text}</p> }.into_any();
        };
        let draws = progress.draws.as_ref().map(|record| {
            let odds = epics.answer().map(|odds| {
                let (mean, luck) = (odds[0].mean(), record.luck(&odds[0]).rating());
                view! { " (" <data data-figure="expected-epics" value=mean>{decimal(mean, 1)}</data> {format!(" expected, so {luck}). ")} }
            });
            view! {
                <data data-figure="draws-since" value=record.draws>{counted(record.draws, "draw", "draws")}</data> ", "
                <b><data data-figure="epics-since" value=record.epics>{counted(record.epics, "epic", "epics")}</data></b>
                {odds.map_or_else(|pending| pending, IntoAny::into_any)}
            }
        });
        let plan = waits.answer().map(|odds| progress.days_ahead(&odds).map(against_plan));
        view! {
            <h2 class="eyebrow">{format!("Since {}", date_of_day(progress.since))}</h2>
            <div>{draws} {plan.map_or_else(|pending| pending, IntoAny::into_any)}</div>
            <p>{changes(&progress)} <Caveats caveats=progress.caveats() /></p>
        }
        .into_any()
    });
    let has_chart = Memo::new(move |_| history.read().len() > 1);
    view! {
        <section class="since" aria-label="Progress">
            {summary}
            {Incomes::new(inputs).summary(&[Daily::Gems, Daily::RerollShards, Daily::Coins])}
            <button class="wide" aria-haspopup="dialog" on:click=move |_| update.open()>"Update my account"</button>
        </section>
        <Show when=move || has_chart.get()>{drawer("History", live(move || chart(&history.get())))}</Show>
    }
    .into_any()
}

fn against_plan(days: i64) -> AnyView {
    let count = counted(days.unsigned_abs(), "day", "days");
    let text = match days {
        0 => "On plan".to_owned(),
        1.. => format!("{count} ahead of plan"),
        _ => format!("{count} behind plan"),
    };
    view! { <b class:gain={days >= 0}><data data-figure="days-ahead" value=days>{text}</data></b> "." }.into_any()
}

fn changes(Progress { gems, new_copies, new_levels, .. }: &Progress) -> String {
    let copies = match new_copies.len() {
        ..=MOST_NAMED => new_copies.iter().map(|(epic, more)| format!("+{more} {epic}")).collect(),
        _ => vec![format!("+{} epic copies", new_copies.iter().map(|(_, more)| more).sum::<u32>())],
    };
    let levels = new_levels.iter().map(|(module_type, more)| {
        format!("+{more} {} {}", module_type.slug(), if *more == 1 { "level" } else { "levels" })
    });
    let gems = (*gems != 0).then(|| {
        format!("{}{} gems", if *gems < 0 { '−' } else { '+' }, grouped(gems.unsigned_abs()))
    });
    match Vec::from_iter(copies.into_iter().chain(levels).chain(gems)) {
        none if none.is_empty() => "No change in copies, levels or gems.".to_owned(),
        all => format!("{}.", listed(&all)),
    }
}

fn chart(history: &[Snapshot]) -> Option<AnyView> {
    let (first, last) = (history.first()?.day, history.get(1..)?.last()?.day);
    // Counted from the first, so that the ticks fall evenly from there.
    let date = |days: u64| date_of_day(first + days as Day);
    let points = history.iter().map(|one| (u64::from(one.day - first), date_of_day(one.day)));
    let copies = |days: u64| {
        history
            .iter()
            .find(|one| u64::from(one.day - first) == days)
            .map_or(0.0, |one| one.all_copies() as f64)
    };
    let chart =
        Chart::new("Epic copies that you hold", "Date", 0..=u64::from(last - first), &date, &date);
    Some(view! { <section>{chart.of_amounts(short).only_at(points).line("Copies", &copies).view()}</section> }.into_any())
}
