//! The latest presses, and what they drew.

use leptos::prelude::*;
use towerwright_engine::{
    amount::{counted, decimal, grouped},
    tower::{Practice, PracticeLog, RolledEffect, Rules},
};

use crate::badges::rarity_name;

pub fn log(rules: &Rules, practice: &Practice) -> AnyView {
    let drawn = |rolled: &RolledEffect| {
        view! { <span>{rarity_name(rolled.rarity)} " " {rules.effect(rolled.effect).name.clone()}</span> }
    };
    let entry = |entry: &PracticeLog| {
        let rolls = match entry.rolls {
            1 => format!("Roll {}", grouped(entry.roll)),
            rolls => format!("{} rolls, to roll {}", grouped(rolls), grouped(entry.roll)),
        };
        let locks = counted(entry.locks as u64, "lock", "locks");
        view! {
            <li>
                <span class="grow">
                    {format!("{rolls}: {} shards with {locks}", decimal(entry.shards, 2))}
                    <span class="muted drawn">{entry.drawn.iter().map(drawn).collect_view()}</span>
                </span>
            </li>
        }
    };
    match practice.log() {
        [] => view! { <p class="muted">"No rolls yet."</p> }.into_any(),
        log => view! { <ul class="rows log" tabindex="0" aria-label="Latest rolls">{log.iter().map(entry).collect_view()}</ul> }.into_any(),
    }
}
