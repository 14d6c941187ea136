//! The best rule, to follow with the game open.

use leptos::prelude::*;
use towerwright_engine::{
    amount::{counted, decimal, grouped},
    tower::{RerollAdvice, RolledEffect, Rules, Stage, TowerError},
};
use towerwright_kit::{Checkbox, Fold, Table, live, mention};

use super::form::Form;
use crate::short;

/// All there can be with eight wants.
const SETS_LISTED: usize = 256;

/// A box for each want, to say whether the module shows it.
pub fn ticks(form: Form) -> AnyView {
    let rules = form.calculator.rules;
    let count = Memo::new(move |_| form.reroll.read().wish.wants.len());
    let shown = move |index: usize| {
        let want = Memo::new(move |_| form.reroll.read().wish.wants.get(index).copied());
        live(move || {
            let want = want.get()?;
            let checked = Signal::derive(move || form.reroll.read().shows(want));
            let toggle = move |is_shown: bool| form.tick(want, is_shown);
            Some(
                view! { <Checkbox label=want.least.name(&rules.get()) checked on_toggle=toggle /> },
            )
        })
    };
    view! {
        <div class="shown" role="group" aria-label="Shown on the module"><For each=move || 0..count.get() key=|index| *index children=shown /></div>
    }
    .into_any()
}

pub fn panel(form: Form, advice: Memo<Result<RerollAdvice, TowerError>>) -> AnyView {
    let rules = form.calculator.rules;
    let steps = move || {
        let advice = advice.read();
        let step = |stage: &Stage| view! { <li>{self::stage(stage)}</li> };
        Some(advice.as_ref().ok()?.stages.iter().map(step).collect_view())
    };
    mention(move || {
        let stages = advice.get().map(|advice| advice.stages).unwrap_or_default();
        let steps =
            stages.iter().map(|stage| format!("{}. {}", stage.heading, stage.lines.join(" ")));
        ["The whole rule".to_owned()].into_iter().chain(steps).collect()
    });
    view! {
        <section aria-label="The rule">
            <p class="muted">"The steps follow the likeliest order."</p>
            <ol class="stages">{live(steps)}</ol>
            <Show when=move || !form.reroll.read().is_met()>
                <Fold class="explanation" summary="The full rule, for any roll".into_any()>
                    {live(move || Some(ranking(&rules.get(), advice.read().as_ref().ok()?)))}
                </Fold>
            </Show>
        </section>
    }
    .into_any()
}

fn stage(stage: &Stage) -> AnyView {
    let rolls = counted(stage.rolls.round() as u64, "roll", "rolls");
    view! {
        <b>{stage.heading.clone()}</b>
        <span class="muted block">
            {format!("{} shards a roll, for {rolls} on average", decimal(stage.price, 2))}
        </span>
        <p>{stage.lines.join(" ")}</p>
        <p class="muted">{format!("Auto-reroll: {}", stage.auto_roll_line)}</p>
    }
    .into_any()
}

fn ranking(rules: &Rules, advice: &RerollAdvice) -> AnyView {
    let row = |(set, mean): (Vec<RolledEffect>, f64)| {
        let names: Vec<String> = set.iter().map(|least| least.name(rules)).collect();
        [if names.is_empty() { "Nothing".to_owned() } else { names.join(", ") }, short(mean)]
    };
    let rest = advice.ranking().len().saturating_sub(SETS_LISTED);
    let rest = (rest > 0).then(|| {
        format!("{} more sets follow. Tick what the module shows to see its locks.", grouped(rest))
    });
    let table = Table::new("The sets to lock, best first").text(["Lock"]).numbers(["Mean left"]);
    view! {
        <p class="muted">
            "Before each roll, lock the first of these that the module shows in full, and nothing else."
        </p>
        {table.rows(advice.ranking().take(SETS_LISTED).map(row)).view()}
        <p class="muted">{rest}</p>
    }
    .into_any()
}
