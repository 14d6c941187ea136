//! Buying upgrades, and choosing a prestige.

use leptos::prelude::*;
use towerwright_engine::{
    amount::counted,
    tpt2::lab::{Advice, Field, Simulation, amount},
};
use towerwright_kit::{live, titled};

use super::play::Play;

fn advised(
    advice: Memo<Option<Advice>>,
    field: &'static Field,
    of: fn(&Advice) -> Option<&'static Field>,
) -> AnyView {
    let is_best = move || advice.read().as_ref().and_then(of).is_some_and(|best| best == field);
    view! { <Show when=is_best>" " <span class="tag good">"best"</span></Show> }.into_any()
}

pub(super) fn upgrades(play: Play, advice: Memo<Option<Advice>>) -> Option<AnyView> {
    let all = Memo::new(move |_| play.simulation.read().upgrades());
    let row = move |(index, field): (usize, &'static Field)| {
        let (upgrade, name) = (Memo::new(move |_| all.read()[index].clone()), field.label);
        let buy = move |levels: u32| {
            play.decide(&format!("Bought {name}"), |simulation| {
                let bought = simulation.buy(field.key, levels)?;
                Ok((bought > 1)
                    .then(|| format!("Bought {} of {name}", counted(bought, "level", "levels"))))
            });
        };
        let is_too_dear = move || (!upgrade.read().is_affordable).to_string();
        let price = move || upgrade.get().price.map_or("–".to_owned(), amount);
        let effect = move || {
            let upgrade = upgrade.get();
            upgrade.price.err().map_or(upgrade.effect.clone(), |error| {
                format!("{}. {error}", upgrade.effect).trim_start_matches(". ").to_owned()
            })
        };
        view! {
            <li>
                <span class="grow">
                    {name} " " <span class="level-tag">{live(move || format!("level {}", amount(upgrade.read().level)))}</span> {advised(advice, field, |advice| advice.purchase)}
                    <span class="muted block">{live(effect)}</span>
                </span>
                <button class="price" data-repeats aria-label=move || format!("Buy {name} for {}", price()) aria-disabled=is_too_dear on:click=move |_| buy(1)>
                    <small>"Buy"</small> {live(price)}
                </button>
                <button class="small" aria-label=format!("Max {name}") aria-disabled=is_too_dear on:click=move |_| buy(Simulation::MOST_LEVELS)>"Max"</button>
            </li>
        }
    };
    let fields: Vec<_> = all.read_untracked().iter().map(|upgrade| upgrade.field).collect();
    let label = play.stored.read_untracked().wallet().0.label;
    let held = Memo::new(move |_| play.simulation.read().wallet().1);
    let wallet = live(
        move || view! { {format!("{label}: ")} <data data-figure="balance" value=held.get()>{amount(held.get())}</data> },
    );
    (!fields.is_empty()).then(|| {
        titled(
            "Upgrades",
            "",
            view! {
                <p class="wallet">{wallet}</p>
                <ul class="rows shop">{fields.into_iter().enumerate().map(row).collect_view()}</ul>
            },
        )
    })
}

pub(super) fn prestige(play: Play, advice: Memo<Option<Advice>>) -> Option<AnyView> {
    let options = play.stored.read_untracked().prestige()?.options;
    let prestige = Memo::new(move |_| play.simulation.read().prestige().expect("it has one"));
    let row = move |index: usize, field: &'static Field| {
        let (option, name) =
            (Memo::new(move |_| prestige.read().options[index].clone()), field.label);
        let choose = move |_| {
            play.decide(&format!("Prestiged for {name}"), |simulation| {
                simulation.choose(field.key).map(|()| None)
            });
        };
        let is_closed =
            move || (option.read().is_at_cap || prestige.read().obstacle.is_some()).to_string();
        view! {
            <li>
                <span class="grow">
                    {name} " " <span class="level-tag">{live(move || format!("level {}", amount(option.read().level)))}</span> {advised(advice, field, |advice| advice.prestige)}
                    <span class="muted block">{live(move || option.get().effect)}</span>
                </span>
                <button aria-label=format!("Choose {name}") aria-disabled=is_closed on:click=choose>"Choose"</button>
            </li>
        }
    };
    let terms = Memo::new(move |_| {
        let prestige = prestige.read();
        let kept = prestige
            .kept_by
            .map(|skill| format!(" With {skill}, it resets nothing."))
            .unwrap_or_default();
        format!("{} so far. The next takes {}.{kept}", prestige.count, prestige.need)
    });
    Some(titled(
        "Prestige",
        "",
        view! {
            <p class="muted">{live(move || terms.get())}</p>
            <ul class="rows shop">{options.iter().enumerate().map(|(index, option)| row(index, option.field)).collect_view()}</ul>
        },
    ))
}
