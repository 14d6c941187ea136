//! An experiment's own questions, such as the best spread of wraps, and its notebook.

use leptos::prelude::*;
use towerwright_engine::tpt2::lab::{Action, Panel, Reading};
use towerwright_kit::{Toasts, figure, live};

use super::{clock::Clock, fields, play::Play};

pub fn figures(readings: Memo<Vec<Reading>>) -> AnyView {
    let one = move |at: usize| {
        let reading = Memo::new(move |_| readings.read().get(at).cloned());
        live(move || reading.get().map(|own| figure(own.name, own.label, own.value, own.text)))
    };
    view! { <div class="figures"><For each=move || 0..readings.read().len() key=|at| *at children=one /></div> }
        .into_any()
}

pub fn example_warning(text: String) -> AnyView {
    view! { <p class="warning caveat">{text}</p> }.into_any()
}

pub fn view(play: Play, clock: Clock) -> AnyView {
    let (toasts, all) = (Toasts::current(), Memo::new(move |_| play.kept.read().panels()));
    let button = move |Action { key, at, label, .. }: Action, class: &'static str| {
        let text = label.clone();
        let press = move |_| {
            play.decide(toasts, &label, |simulation| simulation.act(key, at));
            clock.release();
        };
        view! { <button class=class on:click=press>{text}</button> }
    };
    let panel = move |at: usize| {
        let own = Memo::new(move |_| all.read().get(at).cloned().unwrap_or_default());
        let (title, keys) = (
            Memo::new(move |_| own.read().0.title),
            Memo::new(move |_| own.read().0.fields.clone()),
        );
        let line = move |(text, action): (String, Option<Action>)| {
            view! { <li><span class="grow">{text}</span> {action.map(|action| button(action, "small"))}</li> }
        };
        let rest = move || {
            let (Panel { lines, actions, .. }, doubt) = own.get();
            view! {
                {doubt.map(example_warning)}
                <div class="row">{actions.into_iter().map(|action| button(action, "")).collect_view()}</div>
                <ul class="rows">{lines.into_iter().map(line).collect_view()}</ul>
            }
        };
        view! {
            <section class="lab-panel" aria-label=title>
                <h2>{live(move || title.get())}</h2>
                <p data-copied>{live(move || own.get().0.text)}</p>
                {live(move || fields::inputs(play, &keys.get()))}
                {figures(Memo::new(move |_| own.get().0.readings))}
                {live(rest)}
            </section>
        }
    };
    view! { <For each=move || 0..all.read().len() key=|at| *at children=panel /> }.into_any()
}
