//! An experiment's fields: as the game's own controls, and for typing in.

use leptos::prelude::*;
use towerwright_engine::{
    Confidence,
    amount::Limits,
    tpt2::{
        lab::{Field, Kind, Role, Simulation, amount},
        suffixes,
    },
};
use towerwright_kit::{AmountField, Choice, Fold, Message, Segments, Select, fresh_id, live};

use super::{clock::Clock, play::Play};

fn with_role(play: Play, role: Role) -> impl Iterator<Item = &'static Field> {
    Simulation::fields(play.experiment).iter().filter(move |field| field.role == role)
}

pub(super) fn controls(play: Play, clock: Clock) -> AnyView {
    let control = move |field: &'static Field| match &field.kind {
        Kind::Choice(choices) => segments(play, clock, field, choices),
        Kind::Number(limits) => slider(play, field, *limits),
        Kind::Optional(_) | Kind::Text => input(play, field),
    };
    with_role(play, Role::Control).map(control).collect_view().into_any()
}

fn segments(
    play: Play,
    clock: Clock,
    field: &'static Field,
    choices: &'static [(&str, &str)],
) -> AnyView {
    let pick = move |index: usize| {
        play.operate(|simulation| {
            simulation.enter(field.key, Some(choices[index].0)).map(|()| None)
        });
        clock.release();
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
        play.operate(|simulation| simulation.enter_number(field.key, number).map(|()| None));
    };
    view! {
        <div class="slider">
            <label for=id.clone()>{field.label}</label>
            <input id=id type="range" min=limits.min().to_string() max=limits.max().to_string() step=step.to_string()
                prop:value=move || number.get().to_string() on:input=slide />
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
    let (key, label, id) = (field.key, field.label, StoredValue::new(fresh_id()));
    let change =
        move |change: &dyn Fn(&mut Simulation) -> Result<(), _>| play.type_in(field, change);
    let text = Memo::new(move |_| play.kept.read().text(key));
    match &field.kind {
        Kind::Number(limits) | Kind::Optional(limits) => {
            let is_example = Memo::new(move |_| play.kept.read().is_example(field));
            let number = Memo::new(move |_| play.kept.read().number(key).map(rounded));
            let hint = move || match field.confidence {
                _ if is_example.get() => {
                    number.get().map(|number| format!("Example: {}", suffixes().exact(number)))
                }
                Some(Confidence::Disputed) => Some("Disputed".to_owned()),
                _ => None,
            };
            let may_be_empty = field.is_example || matches!(field.kind, Kind::Optional(_));
            view! {
                <AmountField
                    label
                    value=Signal::derive(move || number.get().filter(|_| !is_example.get()))
                    limits=*limits
                    suffixes=suffixes()
                    on_amount=Callback::new(move |number| change(&|simulation| simulation.enter_number(key, number)))
                    on_empty=may_be_empty.then(|| Callback::new(move |()| _ = change(&|simulation| simulation.enter(key, None))))
                    hint=MaybeProp::derive(hint)
                />
            }
            .into_any()
        }
        Kind::Choice(choices) => {
            let choices: Vec<_> =
                choices.iter().map(|(slug, name)| Choice::new(*slug, *name)).collect();
            let error = RwSignal::new(None);
            let on_pick = move |slug: String| {
                error.set(change(&|simulation| simulation.enter(key, Some(&slug))).err())
            };
            view! { <div><Select label value=text choices on_pick /> {error_line(error)}</div> }
                .into_any()
        }
        Kind::Text => {
            let error = RwSignal::new(None);
            let enter = move |event| {
                let text = event_target_value(&event);
                error.set(change(&|simulation| simulation.enter(key, Some(&text))).err());
            };
            view! {
                <div class="field whole-row">
                    <label for=id.get_value()>{label}</label>
                    <input id=id.get_value() type="text" autocomplete="off" spellcheck="false" prop:value=text
                        aria-invalid=move || error.get().map(|_| "true") on:change=enter />
                    {error_line(error)}
                </div>
            }
            .into_any()
        }
    }
}

/// What play has worked out has more digits than anybody types, or wants to read.
fn rounded(number: f64) -> f64 {
    let to = |digits: usize| format!("{number:.digits$e}").parse().unwrap_or(number);
    if to(12) == number { number } else { to(6) }
}

fn error_line(error: RwSignal<Option<Message>>) -> AnyView {
    live(move || {
        error.get().map(|error| view! { <p class="fault" role="alert">{error.to_string()}</p> })
    })
}

/// Every number that the player can read off their own game.
pub(super) fn player_numbers(play: Play) -> AnyView {
    let fold = move |(role, title): (Role, &'static str)| {
        let count = with_role(play, role).count();
        let examples = Memo::new(move |_| {
            with_role(play, role).filter(|field| play.kept.read().is_example(field)).count()
        });
        let tag = move || {
            (examples.get() > 0).then(|| view! { " " <span class="tag warn">{format!("{} to enter", examples.get())}</span> })
        };
        let summary = view! { <b>{title}</b> {live(tag)} }.into_any();
        (count > 0).then(|| view! {
            <Fold class="fold" summary>
                <div class="settings">{with_role(play, role).map(|field| input(play, field)).collect_view()}</div>
            </Fold>
        })
    };
    [
        (Role::Progress, "Progress"),
        (Role::Upgrade, "Upgrades"),
        (Role::Prestige, "Prestige levels"),
        (Role::Constant, "Rates and prices"),
    ]
    .map(fold)
    .into_any()
}
