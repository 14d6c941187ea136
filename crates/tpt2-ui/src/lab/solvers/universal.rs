//! Universal: a search for a board, the best boards known, and the changes that lead to either.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::counted,
    tpt2::lab::{
        Simulation, Slug, amount,
        universal::{self, Found, Preset, Search, Universal},
    },
};
use towerwright_kit::{Answer, Fold, Solver, Table, error_alert, live};
use towerwright_tpt2_drawings::draw;

use super::explanation;
use crate::lab::{changes::numbered, fields, panels::figures, play::Play, scene};

const LINES: [&str; 4] = [
    "The search keeps to your unlocked tiles, their limits and your step limit. Each core of your device runs its own, from scratch, and the best counts.",
    "It usually takes 2 s for a goal or up to 100 steps, and 50 s for longer runs. Searching again keeps the best so far.",
    "A board is called optimal only with a proof. Any other is the best found, and a longer search may beat it.",
    "Where the ball never goes, your own tiles stay. Turning an arrow counts as a change.",
];

pub(super) fn view(play: Play) -> AnyView {
    let trial = play.trial.expect("Universal has one");
    let search = Memo::new(move |_| Search::of(&play.stored.read()));
    let solver = Solver::on_request(move || search.get().ok());
    let place = Callback::new(move |board| {
        trial.place(board);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    let found = Memo::new(move |_| solver.estimate().map(|found| Found::clone(&found)));
    let controls = move || {
        match (search.get(), solver.answer()) {
        (Err(error), _) => error_alert(error),
        (_, Err(controls)) => controls,
        (_, Ok(found)) if found.is_optimal => ().into_any(),
        _ => view! { <div class="job"><button on:click=move |_| solver.start()>"Search again"</button></div> }.into_any(),
    }
    };
    let is_busy = Memo::new(move |_| solver.is_working().then_some("true"));
    view! {<div class="solver">
            {fields::inputs(play, &[Universal::fields().target, Universal::fields().search_seconds])}
            <p class="muted">{live(move || limits(&play.stored.read()))}</p>
            {live(controls)}
            <div aria-busy=is_busy>{live(move || found.get().map(|found| result(play, &found, place)))}</div>

            <Fold class="fold" summary=view! { <b>"Best boards known"</b> }.into_any()>
                {live(move || presets(&play.stored.read(), place))}
            </Fold>
            {explanation(&LINES)}
        </div>}.into_any()
}

fn state(simulation: &Simulation) -> &Universal {
    Universal::of(simulation).expect("Universal's solver")
}

fn limits(simulation: &Simulation) -> String {
    let Universal { step_limit, edition, .. } = *state(simulation);
    let steps = match step_limit.is_finite() {
        true => format!("at most {}", counted(step_limit as u64, "step", "steps")),
        false => "no step limit".to_owned(),
    };
    format!(
        "With the tiles of {} and {steps}. Below, set your own limit and lock the tiles that you lack.",
        edition.slug()
    )
}

fn result(play: Play, found: &Found, place: Callback<String>) -> AnyView {
    let simulation = play.stored.get();
    let (headline, changes) =
        (found.headline(&simulation), universal::changes(&simulation, &found.board));
    let warnings = found.warnings(&simulation).into_iter().map(str::to_owned);
    let shown = universal::trying(&simulation, &found.board).ok().filter(|_| found.changes > 0).map(|tried| {
        let (board, numbers) = (found.board.clone(), numbered(changes.iter().enumerate()));
        view! {
            {scene::view(Memo::new(move |_| draw(&tried)), Signal::stored(numbers), None)}
            <div class="row">
                <button class="primary" on:click=move |_| place.run(board.clone())>"Put it in the editor"</button>
                <span class="muted">"Its changes are listed there, to tick off."</span>
            </div>
        }
    });
    let better = found.better_preset(&simulation).map(|preset| {
        format!(
            "One of the best boards known, below, goes further: to {} G.",
            amount(preset.gravity)
        )
    });
    Answer::new(headline)
        .list(shown.into_any(), changes.into_iter().map(|change| change.line).collect())
        .notes(better)
        .warnings(warnings)
        .figures(figures(found.readings()))
        .view()
}

fn presets(simulation: &Simulation, place: Callback<String>) -> AnyView {
    let aim = state(simulation).target.aim();
    let row = |Preset { steps, board, hits, gravity, .. }: Preset| {
        let steps = steps.map_or("No limit".to_owned(), |steps| steps.to_string());
        let label = format!("Use the board for: {steps}");
        let button = view! { <button class="small" aria-label=label on:click=move |_| place.run(board.clone())>"Use"</button> };
        [
            steps.into_any(),
            hits.to_string().into_any(),
            (amount(gravity) + " G").into_any(),
            button.into_any(),
        ]
    };
    let presets: Vec<Preset> =
        universal::presets(simulation).into_iter().filter(|preset| preset.aim == aim).collect();
    if presets.is_empty() {
        return view! { <p class="muted">"Each needs a tile that you have not unlocked. Solve finds one without."</p> }.into_any();
    }
    let table = Table::new(format!("Best boards known: {}", aim.name())).text(["Steps"]);
    table.numbers(["Hits", "Gravity", "Board"]).rows(presets.into_iter().map(row)).view()
}
