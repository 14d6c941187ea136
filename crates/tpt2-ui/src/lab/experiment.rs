//! The page of any one experiment.

use leptos::{html, prelude::*};
use towerwright_engine::{
    Named,
    tpt2::{
        Experiment,
        lab::{Action, Advice},
    },
};
use towerwright_kit::{
    Caveats, ErrorAlert, Explanation, Message, Router, Toasts, jump_button, live,
};
use towerwright_tpt2_drawings::draw;

use super::{clock::Clock, fields, forms, goals, href, panels, play::Play, scene, shop, solvers};
use crate::pages;

#[component]
pub fn ExperimentPage() -> impl IntoView {
    let open_page = Router::current().page.get_untracked();
    let is_open = |experiment: &&Experiment| Some(pages::experiment(**experiment)) == open_page;
    let experiment =
        *Experiment::all().iter().find(is_open).expect("only experiments have this page");
    let (play, toasts) = (Play::new(experiment), Toasts::current());
    let inputs = play.calculator.inputs;
    let is_valid =
        Memo::new(move |_| play.error.read().is_none() && inputs.invalid_param().is_none());
    let error_view = move || {
        let way_out = match play.is_what_if.get() {
            true => view! { <a class="button" href=href(experiment)>"Open my own"</a> }.into_any(),
            false => view! { <button on:click=move |_| play.adopt(toasts, None)>"Reset this experiment"</button> }.into_any(),
        };
        inputs.error_view().or(play.error.get().map(|error| {
            view! { <ErrorAlert message=Message::from(error) /> <p>{way_out}</p> }.into_any()
        }))
    };
    let link = move |&other: &Experiment| view! { <a href=href(other) aria-current=(other == experiment).then_some("page")>{other.name()}</a> };
    view! {
        <nav class="experiments" aria-label="Experiments">
            <a class="back" href=move || play.calculator.router.href(pages::LABORATORY)>"← All experiments"</a>
            {Experiment::all().iter().map(link).collect_view()}
        </nav>
        {live(move || match is_valid.get() {
            true => untrack(|| layout(play)),
            false => view! { <section>{live(error_view)}</section> }.into_any(),
        })}
    }
    .into_any()
}

fn layout(play: Play) -> AnyView {
    let (clock, toasts) = (Clock::new(play), Toasts::current());
    let advice = Memo::new(move |last: Option<&Option<Advice>>| {
        match last.filter(|_| clock.is_running.get()) {
            Some(last) => last.clone(),
            None => {
                clock.is_running.track();
                play.kept.read().advice()
            }
        }
    });
    let side = NodeRef::<html::Div>::new();
    let jump = solvers::signpost(play.experiment).map(|text| jump_button(text, side));
    view! {
        <div class="bench">
            {stage(play, clock, jump)}
            <div class="side" node_ref=side>{solvers::view(play)} {shops(play, advice)}</div>
            <div class="more">{more(play, clock, advice)}</div>
        </div>
        <Show when=move || play.is_what_if.get()>
            <div class="what-if">
                <p>"A what-if"</p>
                <button class="small primary" on:click=move |_| play.adopt(toasts, Some(play.simulation.read_untracked().saved()))>"Save to profile"</button>
                <button class="small" on:click=move |_| play.leave_what_if()>"Open my own"</button>
            </div>
        </Show>
    }
    .into_any()
}

fn shops(play: Play, advice: Memo<Option<Advice>>) -> AnyView {
    [shop::upgrades(play, advice).into_any(), shop::prestige(play, advice).into_any()].into_any()
}

fn more(play: Play, clock: Clock, advice: Memo<Option<Advice>>) -> AnyView {
    let toasts = Toasts::current();
    let start_again = move |_| {
        play.decide(toasts, "Started again", |simulation| {
            simulation.start_over();
            Ok(None)
        })
    };
    view! {
        {goals::advice(advice, clock.is_running)} {panels::view(play, clock)} {goals::ladder(play)}
        <section aria-label="Your own numbers">
            <div class="row heading">
                <h2 class="grow">"Your own numbers"</h2>
                <button class="small" on:click=start_again>"Start again"</button>
            </div>
            <p class="muted">"Set it to where your game stands. Starting again keeps the rates and prices that you have entered."</p>
            {fields::player_numbers(play)}
        </section>
    }
    .into_any()
}

fn drawing(play: Play, clock: Clock) -> AnyView {
    let tap = Callback::new(move |cell| act(play, clock, Action::Tap(cell)));
    scene::view(Memo::new(move |_| draw(&play.simulation.read())), play.hint.into(), Some(tap))
}

fn act(play: Play, clock: Clock, action: Action) {
    play.operate(|simulation| simulation.act(action));
    clock.release();
}

fn stage(play: Play, clock: Clock, jump: Option<AnyView>) -> AnyView {
    let simulation = play.simulation;
    let buttons = Memo::new(move |_| forms::buttons(&simulation.read()));
    let button = move |index: usize| {
        let label =
            Memo::new(move |_| buttons.read().get(index).map(|button| button.label.clone()));
        let press = move |_| {
            if let Some(button) = buttons.get_untracked().get(index) {
                act(play, clock, button.action);
            }
        };
        view! { <button on:click=press>{live(move || label.get())}</button> }
    };
    let news = move || match play.news.get()? {
        Ok(text) => Some(view! { <p>{text}</p> }.into_any()),
        Err(error) => {
            Some(view! { <p class="fault" role="alert">{error.to_string()}</p> }.into_any())
        }
    };
    let (headline, explanation) = (
        Memo::new(move |_| simulation.read().headline()),
        Memo::new(move |_| play.kept.read().explanation()),
    );
    view! {
        <section class="result">
            {jump}
            <p class="muted">{simulation.read_untracked().aim()}</p>
            <p class="answer">{live(move || headline.get())}</p>
            {drawing(play, clock)}
            {(play.experiment == Experiment::Gems).then(|| view! { <p class="best-click" role="status">{live(move || play.hint.get().text)}</p> })}
            <div class="news" role="status">{live(news)}</div>
            <div class="row"><For each=move || 0..buttons.read().len() key=|index| *index children=button /></div>
            {fields::controls(play, clock)}
            {clock.view()}
            {panels::figures(Memo::new(move |_| [play.hint.get().readings, simulation.read().readings()].concat()))}
            {live(move || {
                let (lines, caveats) = explanation.get();
                view! { <p><Caveats caveats=caveats.clone() /></p> <Explanation lines caveats /> }
            })}
            {play.calculator.inputs.share_bar(|_| Vec::new())}
        </section>
    }
    .into_any()
}
