//! Asking for one blank stat at a time, the one that matters most first.

use leptos::prelude::*;
use towerwright_engine::{
    Named, listed,
    tower::{Account, Example, Stat},
};
use towerwright_kit::{Fold, Importer, hint, live};

use super::{
    Valuing,
    stats::{field, lacks_fact},
};
use crate::pages;

type Sample = fn(&Account) -> Account;

const EXAMPLES: [(Example, Sample); 3] = [
    (Example::Early, |_| Example::Early.account()),
    (Example::Middle, |_| Example::Middle.account()),
    (Example::Late, |_| Example::Late.account()),
];

/// As in `enter your Critical Chance and 2 more`.
pub fn enter_first(stats: &[Stat]) -> String {
    match stats {
        [Stat::ShareProjectiles, ..] => "paste a battle report".to_owned(),
        [] | [_] | [_, _] | [_, _, _] => {
            let names = Vec::from_iter(stats.iter().map(|stat| format!("“{stat}”")));
            format!("enter {}", listed(&names))
        }
        [first, second, rest @ ..] => {
            format!("enter “{first}”, “{second}” and {} more", rest.len())
        }
    }
}

pub fn next_stat(valuing: Valuing, is_stats_page: bool) -> AnyView {
    let inputs = valuing.calculator.inputs;
    // The field stays while it is typed in, though its stat is then no longer blank.
    let (held, skipped) = (RwSignal::new(None::<Stat>), RwSignal::new(Vec::<Stat>::new()));
    let open = Memo::new(move |_| {
        let all = valuing.ranking.get().map(|ranking| ranking.to_ask.clone()).unwrap_or_default();
        Vec::from_iter(all.into_iter().filter(|stat| !skipped.read().contains(stat)))
    });
    let current = Memo::new(move |_| held.get().or(open.read().first().copied()));
    let move_on = move || {
        let blank = current
            .get_untracked()
            .filter(|stat| inputs.account.get_untracked().stat(*stat).is_none());
        skipped.write().extend(blank);
        held.set(None);
    };
    let question = move || {
        let stat = current.get()?;
        if stat == Stat::ShareProjectiles {
            return Some(ask_for_report(move_on));
        }
        let lacking = stat.unless().map(|lacks| {
            let fact = inputs.fact(move || lacks_fact(lacks));
            let say = move |_| {
                fact.set(true);
                held.set(None);
            };
            view! { <button type="button" on:click=say>{lacks.name()}</button> }
        });
        let is_blank = move || inputs.account.read().stat(stat).is_none();
        let submit = move |event: leptos::ev::SubmitEvent| {
            event.prevent_default();
            move_on();
        };
        let form = view! {
            <form on:submit=submit>
                <div on:input=move |_| held.set(Some(stat)) on:focusin=move |_| held.set(Some(stat))>{field(valuing, stat)}</div>
                <div class="row tight">
                    <button class="primary">{live(move || if is_blank() { "Skip" } else { "Next" })}</button>
                    {lacking}
                </div>
            </form>
        };
        Some(form.into_any())
    };
    let example = move |(example, account): (Example, _)| {
        view! { <button on:click=move |_| inputs.profile.try_sample(account)>{example.name()}</button> }
    };
    let has_ranking =
        move || valuing.ranking.read().as_ref().is_some_and(|ranking| !ranking.ranked.is_empty());
    let offers_examples =
        move || inputs.profile.is_sample() || !has_ranking() && !inputs.profile.is_draft();
    let all_stats = (!is_stats_page).then(|| {
        view! { <p class="remark"><a href=move || inputs.router.href(pages::VALUE)>"All your stats"</a></p> }
    });
    view! {
        <div role="region" aria-label="The next stat" class="next-stat">
            <h2>{live(move || if current.read().is_some() { "What would change the advice most" } else { "Your stats" })}</h2>
            // Keyed, so that each stat has a field of its own.
            <For each=move || current.get() key=|stat| *stat children=move |_| untrack(question) />
            <Show when=move || current.read().is_none()>{hint("No other stat would change the advice much.")}</Show>
            {all_stats}
            <Show when=offers_examples>
                {hint("Or try an example account. Each has a real player's stats and made-up modules.")}
                <div class="row tight" role="group" aria-label="Example accounts">{EXAMPLES.map(example)}</div>
            </Show>
        </div>
    }
    .into_any()
}

fn ask_for_report(skip: impl Fn() + Send + Sync + 'static) -> AnyView {
    let importer = Importer::default();
    view! {
        <p>"A battle report shows where your damage comes from."</p>
        <Fold class="fold" summary="Paste a battle report".into_any()>{importer.view("a battle report")}</Fold>
        <button class="small" on:click=move |_| skip()>"Skip"</button>
    }
    .into_any()
}
