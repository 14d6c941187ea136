//! The sub-effects by their worth.

use leptos::prelude::*;
use towerwright_engine::{
    Named, listed,
    tower::{Effect, EffectChange, EffectWorth, Model, Working, ratio_text},
};
use towerwright_kit::{Answer, Fold, Input, button_row, figure, hint, titled};

use super::{Valuing, enter_first};
use crate::{badges::rarity_name, pages};

/// The rest are folded.
const SHOWN: usize = 8;

pub fn answer(valuing: Valuing, model: &Model) -> Answer {
    let (aim, lead, router) = (valuing.aim.get(), valuing.lead(), valuing.calculator.inputs.router);
    let Some(ranking) = valuing.ranking.get() else { return Answer::default() };
    let Some(best) = ranking.ranked.first().filter(|best| best.gain.is_gain()) else {
        let sentence = match ranking.to_ask.first() {
            Some(&stat) => {
                format!("To see what sub-effects are worth for {aim}, *{}*.", enter_first(&[stat]))
            }
            None => format!("{lead}No sub-effect with a public formula would raise your {aim}."),
        };
        return Answer::new(sentence);
    };
    let so_far = if ranking.to_ask.is_empty() { "" } else { " so far" };
    let Working { lines, caveats, .. } = model.whole_basis(&aim);
    let next =
        view! { <a class="button" href=move || router.href(pages::ADVICE)>"See what to do"</a> };
    Answer::new(format!(
        "{lead}The best sub-effect{so_far} is {} {}, for *{}*.",
        best.rarity,
        best.effect,
        best.gain.text()
    ))
    .notes(model.notes(&aim))
    .action(button_row(vec![next.into_any()]))
    .figures([figure(
        "best-ratio",
        "Over not having it",
        best.gain.ratio,
        ratio_text(best.gain.ratio),
    )])
    .explained(lines, caveats)
}

pub fn list(valuing: Valuing, changes: Input<Vec<EffectChange>>) -> AnyView {
    let Some(ranking) = valuing.ranking.get().filter(|ranking| !ranking.ranked.is_empty()) else {
        return ().into_any();
    };
    let row = move |EffectWorth { effect, rarity, held, gain }: EffectWorth| {
        let have = held
            .map(|held| view! { <span class="muted block">"You have " {rarity_name(held)}</span> });
        let to = (held != Some(rarity)).then_some(rarity);
        let try_it = move |_| {
            changes.set(vec![EffectChange { effect, from: held, to }]);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        };
        view! {
            <li>
                <span class="grow">{rarity_name(rarity)} " " {effect.name()} {have}</span>
                <b class="gain">{gain.text()}</b>
                <button class="small" aria-label=format!("Try {effect}") on:click=try_it>"Try"</button>
            </li>
        }
    };
    let rows = move |worths: &[EffectWorth]| view! { <ul class="rows">{worths.iter().cloned().map(row).collect_view()}</ul> };
    let (top, rest) = ranking.ranked.split_at(SHOWN.min(ranking.ranked.len()));
    let (top, rest) = (rows(top), StoredValue::new(rest.to_vec()));
    let names = |title: &str, effects: Vec<Effect>| {
        let names = Vec::from_iter(effects.iter().map(ToString::to_string));
        (!names.is_empty()).then(|| format!("{title}: {}.", listed(&names)))
    };
    let others = [
        names("Waiting for stats", ranking.waiting.iter().map(|worth| worth.effect).collect()),
        names(
            &format!("No gain in {} with what you wear", valuing.aim.get()),
            ranking.worthless.clone(),
        ),
        names("Not valued, as they have no public formula", ranking.not_valued.clone()),
    ];
    let others = view! {
        <Fold class="fold" summary="The other sub-effects".into_any()>
            {rows(&rest.read_value())} {others.clone().into_iter().flatten().map(hint).collect_view()}
        </Fold>
    };
    let note = "Each at the highest rarity that your module can roll, against not having it.";
    titled("What each sub-effect is worth", note, vec![top.into_any(), others.into_any()])
}
