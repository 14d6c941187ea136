//! An experiment's own questions, such as the best spread of wraps, and its notebook.

use leptos::prelude::*;
use towerwright_engine::tpt2::lab::Reading;
use towerwright_kit::{figure, live};

use super::{
    fields,
    forms::{Button, Panel, panels},
    play::Play,
};

pub(super) fn figures(readings: Memo<Vec<Reading>>) -> AnyView {
    let figure_at = move |index: usize| {
        let reading = Memo::new(move |_| readings.read().get(index).cloned());
        live(move || {
            reading
                .get()
                .map(|reading| figure(reading.name, reading.label, reading.value, reading.text))
        })
    };
    view! { <div class="figures"><For each=move || 0..readings.read().len() key=|index| *index children=figure_at /></div> }
        .into_any()
}

pub(super) fn example_warning(text: String) -> AnyView {
    view! { <p class="warning caveat">{text}</p> }.into_any()
}

pub(super) fn view(play: Play) -> AnyView {
    let all = Memo::new(move |_| panels(&play.stored.read()));
    let button = move |button: Button, class: &'static str| {
        let (text, repeats) = (button.label.clone(), button.repeats());
        let press = move |_| {
            play.decide(&button.label, |simulation| simulation.act(button.action));
        };
        view! { <button class=class data-repeats=repeats on:click=press>{text}</button> }
    };
    let panel = move |index: usize| {
        let panel = Memo::new(move |_| all.read().get(index).cloned().unwrap_or_default());
        let title = Memo::new(move |_| panel.read().title);
        let inputs = Memo::new(move |_| panel.read().inputs.clone());
        let rest = move || {
            let Panel { content, line_buttons, buttons, .. } = panel.get();
            let mut line_buttons =
                line_buttons.into_iter().map(|line_button| button(line_button, "small"));
            let line = |text: String| view! { <li><span class="grow">{text}</span> {line_buttons.next()}</li> };
            let lines = content.lines.into_iter().map(line).collect_view();
            view! {
                <div class="row">{buttons.into_iter().map(|each| button(each, "")).collect_view()}</div>
                <ul class="rows">{lines}</ul>
            }
        };
        view! {
            <section class="lab-panel" aria-label=title>
                <h2>{live(move || title.get())}</h2>
                {live(move || panel.get().content.warning.map(example_warning))}
                <p data-copied>{live(move || panel.get().content.text)}</p>
                {live(move || fields::inputs(play, &inputs.get()))}
                {figures(Memo::new(move |_| panel.get().content.readings))}
                {live(rest)}
            </section>
        }
    };
    view! { <For each=move || 0..all.read().len() key=|index| *index children=panel /> }.into_any()
}
