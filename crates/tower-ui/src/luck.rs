//! The log of real draws, and how it stands against the odds.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, decimal, grouped, percent},
    odds::Distribution,
    tower::{Account, DrawLog, LogEntry, LuckRecord, Module, Pull, Rarity, TowerError},
};
use towerwright_kit::{
    Answer, Importer, PageParts, Profile, Solver, Table, figure, hint, live, titled,
};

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
    let answer = move || -> Result<Answer, TowerError> {
        let record = logged.get()?;
        Ok(solver.answer().map_or_else(Answer::pending, |odds| from_log(&record, &odds[0])))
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
    let logging = view! {
        <h2>"Log a draw"</h2>
        <div class="pair buttons">{buttons.map(button)}</div>
        <ModuleAdder
            label="Or by name, into your inventory too"
            among=Signal::derive(move || calculator.rules.get().modules().to_vec())
            on_add=Callback::new(move |module: Module| log(Pull::Named(module), module.name()))
        />
        {hint("Log a ten-pull with an epic in it draw by draw, so that your pity stays exact.")}
    };
    let format = "A row for each ten-pull, with its date, commons, rares and epics' names, or a module tracker's backup. \
                  Rows that you pasted before count once, but draws that you tapped in are not recognised. A row does \
                  not say where its epic came, so the pity may come out up to nine too low.";
    let parts = PageParts {
        controls: vec![logging.into_any()],
        fields: vec![
            titled("Your pity", "", pity.field()),
            titled("Paste a pull log", format, Importer::default().view("a pull log")),
        ],
        more: vec![live(estimate), live(move || history(profile, &account.read().draw_log))],
        ..PageParts::default()
    };
    calculator.page(answer, parts)
}

fn from_log(record: &LuckRecord, odds: &Distribution) -> Answer {
    if record.draws == 0 {
        return Answer::new(
            "*Log your draws*, or paste a pull log, to see how lucky you have been.",
        );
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
    let (epics, draws) =
        (counted(record.epics, "epic", "epics"), counted(record.draws, "draw", "draws"));
    let [fewer, same, more] = [luck.fewer, luck.same, luck.more].map(percent);
    Answer::new(format!("You have been *{}*: {epics} in {draws}.", luck.rating()))
        .note(format!("Of players with as many draws, {fewer} get fewer epics, {same} as many and {more} more."))
        .figures(figures)
        .explained(working.map(String::from).to_vec(), Vec::new())
}

fn from_lifetime(record: &LuckRecord, odds: &Distribution) -> AnyView {
    let luck = record.luck(odds);
    let (epics, draws) =
        (counted(record.epics, "epic", "epics"), counted(record.draws, "draw", "draws"));
    let answer = Answer::new(format!("Over your whole account, you look *{}*.", luck.rating()))
        .note(format!("Your export shows {epics} from gems worth {draws}, where {} is usual.", decimal(odds.mean(), 0)))
        .note("The game counts every epic, but not the draws paid with tickets or the epics that were gifts, so this flatters you.")
        .figures([figure("lifetime-percentile", "Percentile, roughly", luck.percentile(), percent(luck.percentile()))]);
    titled("Lifetime estimate", "", answer.view())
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
    let clear = view! { <p class="remark"><button on:click=clear>"Clear the log"</button></p> };
    (!log.entries().is_empty())
        .then(|| titled("Latest epics", "", (table.unwrap_or_else(|| hint("None yet.")), clear)))
}
