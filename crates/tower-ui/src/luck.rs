//! The log of real draws, and how it stands against the odds.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, decimal, grouped, percent},
    odds::Distribution,
    tower::{Account, DrawLog, LogEntry, LuckRecord, Module, Pull, Rarity, TowerError},
};
use towerwright_kit::{Explanation, Importer, Profile, Solver, Table, figure, live};

use crate::{facts, fields::Calculator, picker::ModuleAdder};

const EPICS_LISTED: usize = 25;

#[component]
pub fn LuckPage() -> impl IntoView {
    let calculator = Calculator::new();
    let inputs = calculator.inputs;
    let (account, profile) = (inputs.account, inputs.profile);
    let rules = Memo::new(move |_| account.read().live_rules());
    inputs.carry(|account| Some(account.for_luck()));
    let logged = Memo::new(move |_| account.read().draw_log.record(&rules.get()));
    let lifetime = Memo::new(move |_| {
        account.read().lifetime.and_then(|totals| totals.record(&rules.get()).ok())
    });
    let solver = Solver::new(move || {
        Some(
            logged.get().into_iter().chain(lifetime.get()).map(|r| r.hit_count).collect::<Vec<_>>(),
        )
    });
    let answer = move || -> Result<AnyView, TowerError> {
        let record = logged.get()?;
        Ok(solver.answer().map_or_else(|pending| pending, |odds| from_log(&record, &odds[0])))
    };
    let estimate = move || {
        let record = lifetime.get().filter(|record| record.draws > 0)?;
        Some(from_lifetime(&record, solver.answer().ok()?.last()?))
    };

    let log = move |pull: Pull, what: &str| {
        profile.act(&format!("Logged {what}"), |account| account.log(pull))
    };
    let button = move |(text, what, pull): (&'static str, &'static str, Pull)| {
        // A ten-pull is tapped in draw by draw.
        let repeats = matches!(pull, Pull::Unnamed(Rarity::Common | Rarity::Rare));
        view! { <button data-repeats=repeats on:click=move |_| log(pull, what)>{text}</button> }
    };
    let buttons = [
        ("Common", "a common", Pull::Unnamed(Rarity::Common)),
        ("Rare", "a rare", Pull::Unnamed(Rarity::Rare)),
        ("Epic", "an epic", Pull::Unnamed(Rarity::Epic)),
        ("Ten, no epic", "ten draws", Pull::TenWithoutEpic),
    ];
    let pity = inputs.fact(move || facts::pity(&rules.get()));
    let fields = view! {
        <section>
            <h2>"Log a draw"</h2>
            <div class="pair buttons">{buttons.map(button)}</div>
            <ModuleAdder
                label="Or by name, into your inventory too"
                among=Signal::derive(move || calculator.rules.get().modules().to_vec())
                on_add=Callback::new(move |module: Module| log(Pull::Named(module), module.name()))
            />
            {pity.field()}
            <p class="muted">
                "Log a ten-pull with an epic in it draw by draw, so that your pity stays exact."
            </p>
        </section>
    };
    let more = view! {
        {live(estimate)}
        {live(move || history(profile, &account.read().draw_log))}
        <section>
            <h2>"Paste a pull log"</h2>
            {Importer::default().view("a pull log")}
            <p class="muted">
                "One ten-pull a line, with tabs between: the date as M/D/YYYY or YYYY-MM-DD, "
                "commons, rares, any column, and then the epics' names. Lines that you pasted "
                "before count once, but draws that you tapped in are not recognised. A line does "
                "not say where its epic came, so the pity may come out up to nine too low."
            </p>
        </section>
    };
    calculator.page(answer, fields.into_any(), more.into_any())
}

fn from_log(record: &LuckRecord, odds: &Distribution) -> AnyView {
    if record.draws == 0 {
        return view! {
            <p class="answer">
                "Log your draws, or paste a pull log, to see how lucky you have been."
            </p>
        }
        .into_any();
    }
    let luck = record.luck(odds);
    let figures = [
        figure("logged-draws", "Draws", record.draws, grouped(record.draws)),
        figure("logged-epics", "Epics", record.epics, grouped(record.epics)),
        figure("expected-epics", "Epics, on average", odds.mean(), decimal(odds.mean(), 1)),
        figure("luck-percentile", "Percentile", luck.percentile(), percent(luck.percentile())),
    ];
    let working = [
        "Your epics are held against the exact distribution of epics in as many draws, from the pity that the log began with.",
        "The percentile is the share of players who get fewer, and half of those who get as many.",
        "Every draw counts at the standard epic rate, so draws on a lucky banner flatter it.",
    ];
    view! {
        <p class="answer">
            "You have been " <em>{luck.rating()}</em>
            {format!(
                ": {} in {}.",
                counted(record.epics, "epic", "epics"),
                counted(record.draws, "draw", "draws"),
            )}
        </p>
        <p class="muted">
            {format!(
                "Of players with as many draws, {} get fewer epics, {} as many and {} more.",
                percent(luck.fewer),
                percent(luck.same),
                percent(luck.more),
            )}
        </p>
        <div class="figures">{figures}</div>
        <Explanation lines=working.map(String::from).to_vec() />
    }
    .into_any()
}

fn from_lifetime(record: &LuckRecord, odds: &Distribution) -> AnyView {
    let luck = record.luck(odds);
    view! {
        <section aria-label="Lifetime estimate">
            <h2>"Your whole account " <span class="tag warn">"only an estimate"</span></h2>
            <p>
                {format!(
                    "Your export shows {} from gems worth {}, where {} is usual. That would be {}, near percentile ",
                    counted(record.epics, "epic", "epics"),
                    counted(record.draws, "draw", "draws"),
                    decimal(odds.mean(), 0),
                    luck.rating(),
                )} <data data-figure="lifetime-percentile" value=luck.percentile()>
                    {decimal(100.0 * luck.percentile(), 0)}
                </data> "."
            </p>
            <p class="muted">
                "The game counts every epic, but not the draws paid with tickets or the epics \
                 that were gifts, so this flatters you."
            </p>
        </section>
    }
    .into_any()
}

fn history(profile: Profile<Account>, log: &DrawLog) -> Option<AnyView> {
    let numbered = log.entries().iter().scan(0, |draws, entry| {
        *draws += entry.draws;
        Some((*draws, entry))
    });
    let with_epics: Vec<(u32, &LogEntry)> = numbered.filter(|(_, entry)| entry.epics > 0).collect();
    let row = |(draws, entry): &(u32, &LogEntry)| {
        let unnamed = (entry.names.len()..entry.epics as usize).map(|_| "An epic");
        [
            entry
                .names
                .iter()
                .map(|epic| epic.name())
                .chain(unnamed)
                .collect::<Vec<_>>()
                .join(", "),
            grouped(draws),
        ]
    };
    let rows = with_epics.iter().rev().take(EPICS_LISTED).map(row);
    let table = (!with_epics.is_empty())
        .then(|| Table::new("Latest epics").text(["Epic"]).numbers(["By draw"]).rows(rows).view());
    let clear = move |_| {
        profile.act("Cleared the log", |account| account.draw_log = DrawLog::default());
    };
    (!log.entries().is_empty()).then(|| {
        view! {
            <section>
                <div class="row heading">
                    <h2 class="grow">"Latest epics"</h2>
                    <button class="small" on:click=clear>
                        "Clear the log"
                    </button>
                </div>
                {table.unwrap_or_else(|| view! { <p class="muted">"None yet."</p> }.into_any())}
            </section>
        }
        .into_any()
    })
}
