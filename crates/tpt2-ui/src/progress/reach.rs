//! The highest difficulty that the player can farm in each region, and how far they get on it.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{Region, farming::Difficulty},
};
use towerwright_kit::{Choice, Select};

use crate::{calculator::Calculator, stop_field::StopField};

pub fn panel(calculator: Calculator) -> AnyView {
    view! {
        <section aria-label="Regions">
            <h2>"Regions"</h2>
            <p class="muted">"Your highest difficulty in each, and the furthest wave that you reach on it."</p>
            <ul class="rows reach">{Region::all().iter().map(|region| row(calculator, *region)).collect_view()}</ul>
            {calculator.spoiler_switches()}
        </section>
    }
    .into_any()
}

fn row(calculator: Calculator, region: Region) -> AnyView {
    let editor = calculator.editor;
    let reach = Memo::new(move |_| editor.account().read().farmer.reach.get(&region).copied());
    let difficulties = Difficulty::all().iter().copied().map(Choice::named);
    let choices: Vec<Choice> =
        [Choice::new("", "Not yet")].into_iter().chain(difficulties).collect();
    let pick = move |slug: String| {
        editor.act(&format!("Changed {region}"), |account| {
            match Difficulty::read(&slug) {
                Ok(difficulty) => {
                    account.farmer.reach.entry(region).or_default().difficulty = difficulty
                }
                Err(_) => drop(account.farmer.reach.remove(&region)),
            }
            Ok(())
        })
    };
    let set_furthest = Callback::new(move |stop| {
        editor.edit(&format!("Changed {region}"), Some(region.slug()), &mut |account| {
            account.farmer.reach.entry(region).or_default().furthest = stop;
            Ok(())
        })
    });
    let value =
        Signal::derive(move || reach.get().map_or("", |reach| reach.difficulty.slug()).to_owned());
    view! {
        <li>
            <Select label=format!("{}. {region}", region.number()) value choices on_pick=pick />
            <Show when=move || reach.read().is_some()>
                <StopField
                    label=format!("Furthest in {region}")
                    value=Signal::derive(move || reach.get().map(|reach| reach.furthest))
                    shown=Signal::derive(move || calculator.shown())
                    on_stop=set_furthest
                />
            </Show>
        </li>
    }
    .into_any()
}
