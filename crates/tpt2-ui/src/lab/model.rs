//! An experiment's model, to play, set to one's own game and fast-forward.

use leptos::prelude::*;
use towerwright_engine::tpt2::{
    Account, Experiment,
    lab::{Action, Advice, universal::Universal},
};
use towerwright_kit::{
    Answer, Copier, Inputs, PageParts, Toasts, button, button_row, error_alert, is_wide, live,
    section_button, titled,
};
use towerwright_tpt2_drawings::draw;

use super::{
    changes, clock::Clock, fields, forms, goals, panels, play::Play, scene, shop, solvers,
    trial::board_of,
};

pub(super) fn view(inputs: Inputs<Account>, experiment: Experiment) -> AnyView {
    let (play, toasts) = (Play::new(inputs, experiment), Toasts::current());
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
    live(move || match is_valid.get() {
        true => untrack(|| layout(play)),
        false => view! { <section>{live(error_view)}</section> }.into_any(),
    })
}

fn layout(play: Play) -> AnyView {
    let clock = Clock::new(play);
    let owned = Memo::new(move |_| Vec::from_iter(play.inputs.account.read().owned.modules()));
    let advice = Memo::new(move |last: Option<&Option<Advice>>| {
        match last.filter(|_| clock.is_running.get()) {
            Some(last) => last.clone(),
            None => {
                clock.is_running.track();
                play.stored.read().advice(&owned.read())
            }
        }
    });
    let (headline, explanation) = (
        Memo::new(move |_| play.simulation.read().headline()),
        Memo::new(move |_| play.stored.read().explanation()),
    );
    let readings =
        Memo::new(move |_| [play.hint.get().readings, play.simulation.read().readings()].concat());
    let aim = play.simulation.read_untracked().aim();
    let answer = move || {
        let (lines, caveats) = explanation.get();
        Answer::new(headline.get())
            .note(aim)
            .figures(panels::figures(readings.get()))
            .explained(lines, caveats)
    };
    let parts = PageParts {
        controls: vec![stage(play, clock)],
        fields: vec![solvers::view(play).into_any(), shops(play, advice)],
        more: vec![more(play, clock, advice)],
        flag: None,
    };
    view! { <div class="bench">{play.inputs.plain_page(answer, parts)}</div> }.into_any()
}

fn shops(play: Play, advice: Memo<Option<Advice>>) -> AnyView {
    [shop::upgrades(play, advice).into_any(), shop::prestige(play, advice).into_any()].into_any()
}

fn more(play: Play, clock: Clock, advice: Memo<Option<Advice>>) -> AnyView {
    let start_again = move || {
        play.decide("Started again", |simulation| {
            simulation.start_over();
            Ok(None)
        });
    };
    let numbers = titled(
        "Your own numbers",
        "Set it to where your game stands. Starting again keeps your records, and the rates and prices that you have entered.",
        [fields::player_numbers(play), button_row(vec![button("Start again", start_again)])],
    );
    [
        goals::advice(advice, clock.is_running),
        panels::view(play),
        import_string(play),
        goals::ladder(play),
        numbers,
    ]
    .into_any()
}

fn import_string(play: Play) -> AnyView {
    let string = Memo::new(move |_| {
        Universal::of(&play.simulation.read()).ok().map(Universal::import_string)
    });
    let copier = Copier::new(Memo::new_with_compare(move |_| string.track(), |_, _| true));
    let copy = move || {
        let note = match board_of(&play.simulation.read_untracked()).contains('.') {
            true => {
                "That format has no empty tile, so each is a gravity-up orb. The score differs if the ball crosses one."
            }
            false => "",
        };
        copier.offer(string.get_untracked().unwrap_or_default(), "Import string", note);
    };
    let note =
        "The players' own simulator takes this string, so you can check the board above there.";
    let content = || {
        [
            button_row(vec![button("Copy the import string", copy), copier.status()]),
            copier.field("The import string"),
        ]
    };
    (play.experiment == Experiment::Universal)
        .then(|| titled("Check it elsewhere", note, content()))
        .into_any()
}

/// A phone has the shop and the solver in drawers below.
fn ways_down(play: Play) -> Vec<AnyView> {
    let shop = (!play.stored.read_untracked().upgrades().is_empty()).then_some("Upgrades");
    let titles = solvers::title(play.experiment).into_iter().chain(shop).filter(|_| !is_wide());
    titles.map(|title| section_button(title, title)).collect()
}

fn drawing(play: Play) -> AnyView {
    let tap = Callback::new(move |cell| play.act(Action::Tap(cell)));
    scene::view(Memo::new(move |_| draw(&play.simulation.read())), play.hint.into(), Some(tap))
}

fn stage(play: Play, clock: Clock) -> AnyView {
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
    view! {
{drawing(play)}
            {(play.experiment == Experiment::Gems).then(|| view! { <p class="best-click" role="status">{live(move || play.hint.get().text)}</p> })}
            <div class="news" role="status">{live(news)}</div>
            <div class="row"><For each=move || 0..buttons.read().len() key=|index| *index children=button /> {ways_down(play)}</div>
            {play.trial.map(|trial| [trial.notice(play), changes::view(play, trial)])}
            {fields::controls(play)}
            {clock.view()}
            }
.into_any()
}
