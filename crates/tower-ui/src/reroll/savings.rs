//! What would make it cheaper, and how far the disputed rules move it.

use leptos::prelude::*;
use towerwright_engine::tower::{WhatIf, WhatIfs};
use towerwright_kit::{Solver, live};

use super::form::Form;
use crate::short;

pub fn panels(form: Form) -> AnyView {
    let solver = Solver::in_worker(move || Some(form.reroll.get()));
    let savings =
        move || solver.answer().map_or_else(|pending| pending, |found| savings(form, &found));
    view! {
        <section class="savings" aria-label="What would save shards">
            <h2>"What would save shards"</h2>
            {live(savings)}
        </section>
        {live(move || solver.answer().ok().map(|found| disputes(form, &found)))}
    }
    .into_any()
}

fn savings(form: Form, found: &WhatIfs) -> AnyView {
    let lists = [
        ("One rarity less", &found.lower_rarities[..]),
        ("One more slot", found.next_slot.as_slice()),
        ("One more ban", &found.next_bans),
        ("One ban lifted", &found.lifted_bans),
        ("The best bans, in place of yours", &found.best_bans),
    ];
    let list = |(heading, list): (&'static str, &[WhatIf])| {
        let list: Vec<WhatIf> =
            list.iter().filter(|what_if| what_if.saving > 0.0).cloned().collect();
        (!list.is_empty()).then(|| view! { <h3>{heading}</h3> {rows(form, heading, &list)} })
    };
    match lists.map(list) {
        lists if lists.iter().all(Option::is_none) => {
            "No ban, slot or lower rarity makes it cheaper.".into_any()
        }
        lists => lists.into_any(),
    }
}

fn disputes(form: Form, found: &WhatIfs) -> AnyView {
    let end = |name, mean: f64| view! { <data data-figure=name value=mean>{short(mean)}</data> };
    view! {
        <section aria-label="If the game rolls otherwise">
            <h2>"If the game rolls otherwise"</h2>
            <p>
                "Across every combination of the disputed rules, the mean runs from "
                <b>{end("least-mean-shards", found.range[0])}</b>
                " to "
                <b>{end("greatest-mean-shards", found.range[1])}</b>
                " shards."
            </p>
            {rows(form, "One rule changed", &found.assumptions)}
        </section>
    }
    .into_any()
}

fn rows(form: Form, label: &'static str, list: &[WhatIf]) -> AnyView {
    let row = |what_if: &WhatIf| {
        let share = what_if.saving / (what_if.mean + what_if.saving);
        let (class, change) = match share {
            _ if share.abs() < 0.0005 => ("tag", "no change".to_owned()),
            0.0.. => ("tag good", format!("{:.1}% less", 100.0 * share)),
            _ => ("tag warn", format!("{:.1}% more", -100.0 * share)),
        };
        let variant = what_if.reroll.clone();
        let done = format!("Tried “{}”", what_if.label);
        let try_it = move |_| form.adopt(&variant, &done);
        view! {
            <li>
                <span class="grow">
                    {what_if.label.clone()}
                    <span class="muted block">{what_if.detail.clone()}</span>
                </span>
                <span class="actions">
                    <b>{short(what_if.mean)}</b>
                    <span class=class>{change}</span>
                    <button
                        class="small"
                        aria-label=format!("Try: {}", what_if.label)
                        on:click=try_it
                    >
                        "Try"
                    </button>
                </span>
            </li>
        }
    };
    view! { <ul class="rows" aria-label=label>{list.iter().map(row).collect_view()}</ul> }
        .into_any()
}
