//! How much of each region is owned, and ticking off a whole one.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{Region, farming::Difficulty},
};
use towerwright_kit::{live, titled};

use crate::{calculator::Calculator, modules::enemy_elements};

pub fn panel(calculator: Calculator, on_pick: Callback<Region>) -> AnyView {
    let row = move |&region: &Region| {
        let modules = Memo::new(move |_| {
            calculator.account.read().visible(|module| module.unlock().region() == Some(region))
        });
        let counts = Memo::new(move |_| {
            let modules = modules.read();
            (modules.iter().filter(|module| calculator.owns(**module)).count(), modules.len())
        });
        let is_whole = move || counts.get().0 == counts.get().1;
        let tick = move |_| {
            let what = format!("every module of {region}");
            calculator.set_owned(&what, &modules.get_untracked(), !untrack(is_whole));
        };
        let [fewest, most] =
            [Difficulty::Easy, Difficulty::Impossible].map(|difficulty| region.enemies(difficulty));
        let enemies = format!(
            "{} paths, {fewest} to {most} enemies a wave.{}",
            region.paths(),
            enemy_elements(region)
        );
        view! {
            <li>
                <button
                    class="tick-box"
                    role="checkbox"
                    aria-label=format!("Own all of {region}")
                    aria-checked=move || match counts.get() {
                        (0, _) => "false",
                        _ if is_whole() => "true",
                        _ => "mixed",
                    }
                    on:click=tick
                />
                <button class="plain grow" on:click=move |_| on_pick.run(region)>
                    {format!("{}. {region}", region.number())}
                </button>
                <span class="muted">{live(move || format!("{} of {}", counts.get().0, counts.get().1))}</span>
                <span class="muted enemies">{enemies}</span>
            </li>
        }
    };
    titled(
        "By region",
        "Tick a region to own its wave goals, drops and challenges, or tap its name to list them. Enemies are from Easy to Impossible.",
        view! {
            <ul class="rows regions">{Region::all().iter().map(row).collect_view()}</ul>
        },
    )
}
