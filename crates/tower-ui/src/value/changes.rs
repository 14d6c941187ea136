//! Trying changes to the sub-effects on the primaries.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::decimal,
    tower::{Certainty, Effect, EffectChange, Model, Rarity, Working, ratio_text},
};
use towerwright_kit::{
    Adder, Answer, Choice, Codec, Input, Message, Select, live, maybe_figure, titled,
};

use super::{Valuing, enter_first};
use crate::error::PageError;

type Changes = Input<Vec<EffectChange>>;

pub fn question(valuing: Valuing) -> Changes {
    let codec = Codec::new(str::parse::<EffectChange>, EffectChange::to_string).list();
    valuing.calculator.inputs.question("change", "the changes", codec, |_| Vec::new())
}

pub fn answer(valuing: Valuing, changes: &[EffectChange]) -> Result<Answer, Message> {
    let (account, aim) = (valuing.calculator.inputs.account.get(), valuing.aim.get());
    let (gain, Working { factors, lines, caveats }) =
        Model::value_of(&account, valuing.mode.get(), &aim, changes)?;
    if gain.certainty != Certainty::Exact {
        return Err(PageError::LacksStats(enter_first(&gain.lacks)).into());
    }
    let is_valued = changes.iter().any(|change| change.effect.is_valued());
    let (what, lead) =
        (if changes.len() == 1 { "That change" } else { "Together, that" }, valuing.lead());
    let sentence = match gain.ratio {
        _ if !is_valued => format!("{what} is *not valued*: it has no public formula."),
        1.0 => format!("{lead}{what} leaves your {aim} *as it is*."),
        ratio if aim.measures().count() == 1 => {
            format!("{lead}{what} gives *{} {aim}*.", ratio_text(ratio))
        }
        _ => format!("{lead}{what} gives *{}*.", gain.text()),
    };
    let (ratio, rows) = (is_valued.then_some(gain.ratio), factors.into_iter());
    let text = ratio.map_or("not valued".to_owned(), |ratio| format!("×{}", decimal(ratio, 4)));
    let rows = rows.map(|(name, scope, ratio)| [format!("{name}: {scope}"), ratio_text(ratio)]);
    Ok(Answer::new(sentence)
        .notes(gain.side_effects().into_iter().filter(|_| is_valued))
        .notes(valuing.model.get().map(|model| model.notes(&aim)).unwrap_or_default())
        .figures([maybe_figure("ratio", "After, over now", ratio, text)])
        .table("What changes", ["Factor", "Change"], rows)
        .explained(lines, caveats))
}

pub fn panel(valuing: Valuing, changes: Changes) -> AnyView {
    let rules = valuing.calculator.rules;
    let choices = Signal::derive(move || {
        let free = Effect::all()
            .iter()
            .filter(|effect| changes.value.read().iter().all(|one| one.effect != **effect));
        free.map(|effect| Choice::named(*effect).in_group(effect.module_type().name())).collect()
    });
    let add = move |slug: String| {
        let Ok(effect) = Effect::read(&slug) else { return };
        let from = valuing.model.get_untracked().ok().and_then(|model| model.held_rarity(effect));
        let to = (from != Some(Rarity::Ancestral)).then_some(Rarity::Ancestral);
        changes.update(|all| all.push(EffectChange { effect, from, to }));
    };
    let row = move |(at, change): (usize, EffectChange)| {
        let side = move |label: &str,
                         value: Option<Rarity>,
                         set: fn(&mut EffectChange, Option<Rarity>)| {
            let rules = rules.get();
            let rarities =
                rules.effect(change.effect).rarities().map(|(rarity, _)| Choice::named(rarity));
            let choices = Vec::from_iter([Choice::new("", "None")].into_iter().chain(rarities));
            let on_pick = move |slug: String| {
                changes.update(|all| set(&mut all[at], Rarity::read(&slug).ok()))
            };
            view! { <Select label=label.to_owned() value=value.map_or("", Rarity::slug).to_owned() choices on_pick /> }
        };
        let remove = move |_| changes.update(|all| _ = all.remove(at));
        view! {
            <div class="change" role="group" aria-label=change.effect.name()>
                <div class="row">
                    <b class="grow">{change.effect.name()}</b>
                    <button class="small" aria-label=format!("Remove {}", change.effect) on:click=remove>"×"</button>
                </div>
                <div class="pair">
                    {side("Now", change.from, |change, rarity| change.from = rarity)}
                    {side("After", change.to, |change, rarity| change.to = rarity)}
                </div>
            </div>
        }
    };
    let rows = live(move || changes.get().into_iter().enumerate().map(row).collect_view());
    let adder = view! { <Adder label="Change a sub-effect" choices on_add=add /> }.into_any();
    titled("Try a change", "Your stats are taken to include what is under Now.", vec![rows, adder])
}
