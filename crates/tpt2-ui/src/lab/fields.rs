//! An experiment's fields: as the game's own controls, and for typing in.

use leptos::prelude::*;
use towerwright_engine::{
    Confidence,
    amount::Limits,
    tpt2::{
        Experiment,
        lab::{Field, Kind, Reward, Role, Simulation, amount},
        suffixes,
    },
};
use towerwright_kit::{Choice, Fold, Number, Segments, fresh_id, live, while_alive};

use super::{facts, play::Play};

fn with_roles(play: Play, roles: &[Role]) -> impl Iterator<Item = &'static Field> {
    Simulation::fields(play.experiment).iter().filter(|field| roles.contains(&field.role))
}

pub(super) fn controls(play: Play) -> AnyView {
    let control = move |field: &'static Field| match &field.kind {
        Kind::Choice(choices) => segments(play, field, choices),
        Kind::Number(limits) => slider(play, field, *limits),
        Kind::Optional(_) | Kind::Text => input(play, field),
    };
    with_roles(play, &[Role::Control]).map(control).collect_view().into_any()
}

fn segments(play: Play, field: &'static Field, choices: &'static [(&str, &str)]) -> AnyView {
    let pick = move |index: usize| {
        play.steer(field, &|simulation| simulation.enter(field.key, Some(choices[index].0)));
    };
    let chosen = Memo::new(move |_| {
        let chosen = play.simulation.read().text(field.key);
        choices.iter().position(|(slug, _)| *slug == chosen).unwrap_or(0)
    });
    let names = choices.iter().map(|(_, name)| *name).collect();
    view! {
        <div class="field control">
            <span class="muted" aria-hidden="true">{field.label}</span>
            <Segments label=field.label choices=names chosen on_pick=pick />
        </div>
    }
    .into_any()
}

fn slider(play: Play, field: &'static Field, limits: Limits) -> AnyView {
    let number = Memo::new(move |_| play.simulation.read().number(field.key).unwrap_or(0.0));
    let (id, step) =
        (fresh_id(), if limits.is_whole() { 1.0 } else { (limits.max() - limits.min()) / 100.0 });
    let slide = move |event| {
        let number = event_target_value(&event).parse().unwrap_or(limits.min());
        play.steer(field, &|simulation| simulation.enter_number(field.key, number));
    };
    view! {
        <div class="slider">
            <label for=id.clone()>{field.label}</label>
            <input id=id type="range" min=limits.min().to_string() max=limits.max().to_string() step=step.to_string()
                data-fact=field.key prop:value=move || number.get().to_string() on:input=while_alive(slide) />
            <span aria-hidden="true">{live(move || amount(number.get()))}</span>
        </div>
    }
    .into_any()
}

pub(super) fn inputs(play: Play, fields: &[&'static Field]) -> AnyView {
    let inputs = fields.iter().map(|field| input(play, field));
    view! { <div class="settings">{inputs.collect_view()}</div> }.into_any()
}

/// An example shows as an empty field, so that what the player has entered is plain to see.
fn input(play: Play, field: &'static Field) -> AnyView {
    let Play { inputs, experiment, .. } = play;
    let text = || inputs.fact(move || facts::text(experiment, field));
    match &field.kind {
        _ if (experiment, field.key) == (Experiment::Water, "met") => water_goals(play, field),
        Kind::Number(limits) if !field.is_example => number::<f64>(play, field, *limits),
        Kind::Number(limits) | Kind::Optional(limits) => {
            number::<Option<f64>>(play, field, *limits)
        }
        Kind::Choice(choices) => {
            let example = choices.iter().find(|(slug, _)| field.is_example && *slug == field.start);
            let example = example.map(|(_, name)| Choice::new("", format!("Example: {name}")));
            let choices = choices.iter().map(|(slug, name)| Choice::new(*slug, *name));
            text().select_from(Vec::from_iter(example.into_iter().chain(choices)).into())
        }
        Kind::Text => view! { <div class="whole-row">{text().text_field()}</div> }.into_any(),
    }
}

fn number<T: Number>(play: Play, field: &'static Field, limits: Limits) -> AnyView {
    let hint = Memo::new(move |_| match play.stored.read() {
        stored if stored.is_example(field) => stored
            .number(field.key)
            .map(|number| format!("Example: {}", suffixes().exact(facts::rounded(number)))),
        _ => (field.confidence == Some(Confidence::Disputed)).then(|| "Disputed".to_owned()),
    });
    let input = play.inputs.fact(move || facts::number::<T>(play.experiment, field, limits));
    input.hinted_field(hint.into())
}

fn water_goals(play: Play, field: &'static Field) -> AnyView {
    let goals = play.stored.read_untracked().goals().into_iter().enumerate();
    let of_modules = goals.filter(|(_, goal)| matches!(goal.reward, Reward::Module(_)));
    let checkbox = |(position, goal)| {
        play.inputs.fact(move || facts::water_goal(field, position, &goal)).checkbox()
    };
    view! { <div class="whole-row" role="group" aria-label=field.label>{of_modules.map(checkbox).collect_view()}</div> }
        .into_any()
}

/// Every number that the player can read off their own game.
pub(super) fn player_numbers(play: Play) -> AnyView {
    let fold = move |(roles, title): (&'static [Role], &'static str)| {
        let count = with_roles(play, roles).count();
        let examples = Memo::new(move |_| {
            with_roles(play, roles).filter(|field| play.stored.read().is_example(field)).count()
        });
        let tag = move || {
            (examples.get() > 0).then(|| view! { " " <span class="tag warn">{format!("{} to enter", examples.get())}</span> })
        };
        let summary = view! { <b>{title}</b> {live(tag)} }.into_any();
        (count > 0).then(|| view! {
            <Fold class="fold" summary>
                <div class="settings">{with_roles(play, roles).map(|field| input(play, field)).collect_view()}</div>
            </Fold>
        })
    };
    [
        (&[Role::Progress, Role::Record][..], "Progress"),
        (&[Role::Upgrade], "Upgrades"),
        (&[Role::Prestige], "Prestige levels"),
        (&[Role::Constant], "Rates and prices"),
    ]
    .map(fold)
    .into_any()
}
