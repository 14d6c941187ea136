//! An experiment's own questions, such as the best spread of wraps, and its notebook.

use leptos::prelude::*;
use towerwright_engine::tpt2::lab::Reading;
use towerwright_kit::{Figure, figure, figure_grid, live, mention, titled, warning};

use super::{
    fields,
    forms::{Button, Panel, panels},
    play::Play,
};

pub(super) fn figures(readings: Vec<Reading>) -> Vec<Figure> {
    readings
        .into_iter()
        .map(|reading| figure(reading.name, reading.label, reading.value, reading.text))
        .collect()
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
        mention(move || {
            Vec::from_iter(Some(panel.get().content.text).filter(|text| !text.is_empty()))
        });
        let content = view! {
            <div class="lab-panel">
                {live(move || panel.get().content.warning.map(warning))}
                <p>{live(move || panel.get().content.text)}</p>
                {live(move || fields::inputs(play, &inputs.get()))}
                {live(move || figure_grid(figures(panel.get().content.readings)))}
                {live(rest)}
            </div>
        };
        titled(panel.read_untracked().title, "", content)
    };
    view! { <For each=move || 0..all.read().len() key=|index| *index children=panel /> }.into_any()
}
