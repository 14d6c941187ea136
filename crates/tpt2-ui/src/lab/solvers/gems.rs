//! Gems: the best tile at once, and optimal play on request.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    amount::{counted, decimal},
    tpt2::lab::{
        Hint,
        gems::{self, Bounds, Chance, Gems, Position, Solution, Solve},
    },
};
use towerwright_kit::{Answer, Figure, Solver, after_a_pause, error_alert, figure, live};

use super::explanation;
use crate::lab::{fields, panels::figures, play::Play};

const LINES: [&str; 5] = [
    "Each tile shows the clicks left on average if you click it next and play well after that, this click included. The stronger the colour, the better; the best is framed.",
    "Before Solve those are estimates: a table fitted to solved chances rates each board, and the likeliest clicks are played ahead. With chances of 50% and up, following them costs under 3% more clicks than optimal play.",
    "Solve works out the best click for every board by value iteration. What its last sweep changed proves the bounds, which hold for every board.",
    "It then solves again with one more level of each chance. Their prices are left out.",
    "A stack is nine boards, and each click waits for its slowest tile. How many tiles roll is simulated over 10,000 clicks of best play, which leaves the time about 0.5% uncertain.",
];

pub(super) fn view(play: Play) -> AnyView {
    let task = Memo::new(move |_| Solve::of(&play.stored.read()));
    let solver = Solver::on_request(move || task.get().ok());
    // Comparing two solutions would read millions of values.
    let solution = Memo::new_with_compare(
        move |_| solver.solved(),
        |old: Option<&Option<Arc<Solution>>>, new| {
            old.map(|solution| solution.as_ref().map(Arc::as_ptr))
                != new.map(|solution| solution.as_ref().map(Arc::as_ptr))
        },
    );
    // One after another, so that they never take more memory than the first.
    let upgrade = move |index: usize, is_due: Signal<bool>| {
        Solver::in_worker(move || {
            Solve::upgrades(&play.stored.read())[index].clone().filter(|_| is_due.get())
        })
    };
    let is_solved = Signal::derive(move || {
        solution.read().as_ref().is_some_and(|solution| solution.bounds.is_tight())
    });
    let gem = upgrade(0, is_solved);
    let is_gem_done =
        move || gem.solved().is_some() || Solve::upgrades(&play.stored.read())[0].is_none();
    let lock = upgrade(1, Signal::derive(move || is_solved.get() && is_gem_done()));
    let upgrades = move || {
        let index = usize::from(is_gem_done());
        Solve::upgrades(&play.stored.read())[index].as_ref().filter(|_| is_solved.get())?;
        let controls = [gem, lock][index].answer().err()?;
        Some(
            view! { <p class="muted">{format!("Next, what a level of {} chance saves exactly.", ["gem", "lock"][index])}</p> {controls} },
        )
    };
    let position = Memo::new(move |_| Position::of(&play.simulation.read()));
    // Looking ahead is too slow for every keystroke in a chance. A tap is answered at once.
    let typed = after_a_pause(task);
    let hint = Memo::new(move |last: Option<&Hint>| {
        let (is_typing, position) = (*task.read() != *typed.read(), position.get());
        match (position, last.filter(|_| is_typing)) {
            (None, _) => Hint::default(),
            (Some(_), Some(last)) => last.clone(),
            (Some(position), None) => position.hint(solution.read().as_deref()),
        }
    });
    Effect::new(move || play.hint.set(hint.get()));
    on_cleanup(move || _ = play.hint.try_set(Hint::default()));
    let outlook = Memo::new(move |_| {
        let solved = [solution.get(), gem.solved(), lock.solved()];
        gems::outlook(
            &play.stored.read(),
            &Vec::from_iter(solved.iter().flat_map(Option::as_deref)),
        )
    });
    let answer = move || match outlook.get() {
        Err(error) => error_alert(error),
        Ok(outlook) => Answer::new(outlook.text)
            .warnings(outlook.warning)
            .figures(figures(outlook.readings))
            .view(),
    };
    let job = move || match (task.read().is_ok(), solver.answer()) {
        (false, _) => None,
        (true, answer) => Some(view! {
            <h3>"Optimal play"</h3>
            {match answer {
                Ok(solution) => solved(&solution),
                Err(controls) => view! { {controls} {live(move || so_far(solver))} }.into_any(),
            }}
        }),
    };
    let steps = Gems::fields().percent_steps;
    view! {<div class="solver">
            {fields::inputs(play, &[Gems::fields().gem_percent, Gems::fields().lock_percent])}
            {live(answer)}
            {live(job)}
            {live(upgrades)}
            <h3>"Levels and waits"</h3>
            {fields::inputs(play, &[steps[Chance::Gem], steps[Chance::Lock], Gems::fields().first_wait])}
            {explanation(&LINES)}
        </div>}.into_any()
}

fn range(Bounds { least, most, .. }: Bounds) -> String {
    // Rounded outwards, so that they still hold.
    let least = decimal((least * 1e3).floor() / 1e3, 3);
    most.map_or(format!("at least {least}"), |most| {
        format!("between {least} and {}", decimal((most * 1e3).ceil() / 1e3, 3))
    })
}

fn bounds(bounds: Bounds) -> Vec<Figure> {
    let clicks_figure = |name, label, clicks: f64| figure(name, label, clicks, decimal(clicks, 3));
    let figures = [
        bounds.is_tight().then(|| clicks_figure("optimal-clicks", "Optimal clicks", bounds.clicks)),
        Some(clicks_figure("least-clicks", "At least", bounds.least)),
        bounds.most.map(|most| clicks_figure("most-clicks", "At most", most)),
    ];
    figures.into_iter().flatten().collect()
}

fn so_far(solver: Solver<Solve>) -> AnyView {
    let Some(solution) = solver.estimate() else {
        let text = format!(
            "Solve finds the best click for every board. It takes up to {} MB of memory and under half a \
             minute, or several minutes with chances far below 50%.",
            Solve::MEGABYTES
        );
        return view! { <p class="muted">{text}</p> }.into_any();
    };
    let (sweeps, clicks) = (counted(solution.sweeps, "sweep", "sweeps"), range(solution.bounds));
    Answer::new(format!("After {sweeps}: an empty board takes {clicks} clicks."))
        .figures(bounds(solution.bounds))
        .busy(solver.is_working())
        .view()
}

fn solved(solution: &Solution) -> AnyView {
    let clicks = range(solution.bounds);
    let text = match solution.bounds.is_tight() {
        true => format!(
            "An empty board takes {clicks} clicks. The advice on the board is now optimal to within 0.1%."
        ),
        false => format!(
            "These chances are too poor to pin down: an empty board takes {clicks} clicks. The advice on the board is the best found."
        ),
    };
    Answer::new(text).figures(bounds(solution.bounds)).view()
}
