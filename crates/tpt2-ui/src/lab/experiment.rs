//! The page of any one experiment.

use leptos::{html, prelude::*};
use towerwright_engine::{
    Named,
    tpt2::{
        Account, Experiment,
        lab::{Action, Advice},
    },
};
use towerwright_kit::{Caveats, Explanation, Inputs, Toasts, error_alert, jump_button, live};
use towerwright_tpt2_drawings::draw;

use super::{
    clock::Clock, experiment_at, fields, forms, goals, panels, play::Play, scene, shop, solvers,
};
use crate::pages;

#[component]
pub fn ExperimentPage() -> impl IntoView {
    let (inputs, toasts) = (Inputs::<Account>::default(), Toasts::current());
    let router = inputs.router;
    let experiment = router.page.get_untracked().and_then(|page| experiment_at(page.path));
    let experiment = experiment.expect("only experiments have this page");
    let play = Play::new(inputs, experiment);
    let error = Memo::new(move |_| inputs.account.get().experiment(experiment).err());
    let is_valid = Memo::new(move |_| error.read().is_none() && inputs.invalid_param().is_none());
    let reset = move |_| {
        let label = format!("Reset the {experiment} experiment");
        let clear =
            |account: &mut Account| drop(account.laboratory.experiments.remove(&experiment));
        inputs.profile.replace(&label, clear).unwrap_or_else(|error| toasts.error(error));
    };
    let error_view = move || {
        inputs.error_view().or(error.get().map(|error| {
            view! { {error_alert(error)} <p><button on:click=reset>"Reset this experiment"</button></p> }.into_any()
        }))
    };
    let link = move |&other: &Experiment| {
        let href = move || router.href(pages::experiment(other));
        view! { <a href=href aria-current=(other == experiment).then_some("page")>{other.name()}</a> }
    };
    view! {
        <nav class="experiments" aria-label="Experiments">
            <a class="back" href=move || router.href(pages::LABORATORY)>"← All experiments"</a>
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
    let clock = Clock::new(play);
    let advice = Memo::new(move |last: Option<&Option<Advice>>| {
        match last.filter(|_| clock.is_running.get()) {
            Some(last) => last.clone(),
            None => {
                clock.is_running.track();
                play.stored.read().advice()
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
    }
    .into_any()
}

fn shops(play: Play, advice: Memo<Option<Advice>>) -> AnyView {
    [shop::upgrades(play, advice).into_any(), shop::prestige(play, advice).into_any()].into_any()
}

fn more(play: Play, clock: Clock, advice: Memo<Option<Advice>>) -> AnyView {
    let start_again = move |_| {
        play.decide("Started again", |simulation| {
            simulation.start_over();
            Ok(None)
        });
    };
    view! {
        {goals::advice(advice, clock.is_running)} {panels::view(play)} {goals::ladder(play)}
        <section aria-label="Your own numbers">
            <div class="row heading">
                <h2 class="grow">"Your own numbers"</h2>
                <button class="small" on:click=start_again>"Start again"</button>
            </div>
            <p class="muted">"Set it to where your game stands. Starting again keeps your records, and the rates and prices that you have entered."</p>
            {fields::player_numbers(play)}
        </section>
    }
    .into_any()
}

fn drawing(play: Play) -> AnyView {
    let tap = Callback::new(move |cell| play.act(Action::Tap(cell)));
    scene::view(Memo::new(move |_| draw(&play.simulation.read())), play.hint.into(), Some(tap))
}

fn stage(play: Play, clock: Clock, jump: Option<AnyView>) -> AnyView {
    let simulation = play.simulation;
    let buttons = Memo::new(move |_| forms::buttons(&simulation.read()));
    let button = move |index: usize| {
        let label =
            Memo::new(move |_| buttons.read().get(index).map(|button| button.label.clone()));
        let press = move |_| {
            if let Some(button) = buttons.get_untracked().get(index) {
                play.act(button.action);
            }
        };
        let repeats = buttons.read_untracked()[index].repeats();
        view! { <button data-repeats=repeats on:click=press>{live(move || label.get())}</button> }
    };
    let news = move || match play.news.get()? {
        Ok(text) => Some(view! { <p>{text}</p> }.into_any()),
        Err(error) => {
            Some(view! { <p class="fault" role="alert">{error.to_string()}</p> }.into_any())
        }
    };
    let (headline, explanation) = (
        Memo::new(move |_| simulation.read().headline()),
        Memo::new(move |_| play.stored.read().explanation()),
    );
    view! {
        <section class="result">
            {jump}
            <p class="muted">{simulation.read_untracked().aim()}</p>
            <p class="answer">{live(move || headline.get())}</p>
            {drawing(play)}
            {(play.experiment == Experiment::Gems).then(|| view! { <p class="best-click" role="status">{live(move || play.hint.get().text)}</p> })}
            <div class="news" role="status">{live(news)}</div>
            <div class="row"><For each=move || 0..buttons.read().len() key=|index| *index children=button /></div>
            {play.trial.map(|trial| trial.notice(play))}
            {fields::controls(play)}
            {clock.view()}
            {panels::figures(Memo::new(move |_| [play.hint.get().readings, simulation.read().readings()].concat()))}
            {live(move || {
                let (lines, caveats) = explanation.get();
                view! { <p><Caveats caveats=caveats.clone() /></p> <Explanation lines caveats /> }
            })}
            {play.inputs.share_bar(|_| Vec::new())}
        </section>
    }
    .into_any()
}
