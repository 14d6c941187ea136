//! Buying upgrades, and choosing a prestige.

use leptos::prelude::*;
use towerwright_engine::{
    amount::counted,
    tpt2::lab::{Advice, Field, Role, Simulation, amount},
};
use towerwright_kit::{Toasts, live};

use super::play::Play;

fn advised(
    advice: Memo<Option<Advice>>,
    field: &'static Field,
    of: fn(&Advice) -> Option<&'static Field>,
) -> AnyView {
    let is_best =
        move || advice.read().as_ref().and_then(of).is_some_and(|best| best.key == field.key);
    view! { <Show when=is_best>" " <span class="tag good">"best"</span></Show> }.into_any()
}

pub fn upgrades(play: Play, advice: Memo<Option<Advice>>) -> Option<AnyView> {
    let (toasts, all) = (Toasts::current(), Memo::new(move |_| play.simulation.read().upgrades()));
    let row = move |(at, field): (usize, &'static Field)| {
        let (own, name) = (Memo::new(move |_| all.read()[at].clone()), field.label.as_str());
        let buy = move |levels: u32| {
            play.decide(toasts, &format!("Bought {name}"), |simulation| {
                let bought = simulation.buy(&field.key, levels)?;
                Ok((bought > 1)
                    .then(|| format!("Bought {} of {name}", counted(bought, "level", "levels"))))
            })
        };
        let is_dear = move || (!own.read().is_affordable).to_string();
        let price = move || own.get().price.map_or("–".to_owned(), amount);
        let effect = move || {
            let own = own.get();
            own.price.err().map_or(own.effect.clone(), |why| {
                format!("{}. {why}", own.effect).trim_start_matches(". ").to_owned()
            })
        };
        view! {
            <li>
                <span class="grow">
                    {name} " " <span class="level-tag">{live(move || format!("level {}", amount(own.read().level)))}</span> {advised(advice, field, |advice| advice.purchase)}
                    <span class="muted block">{live(effect)}</span>
                </span>
                <button class="price" aria-label=move || format!("Buy {name} for {}", price()) aria-disabled=is_dear on:click=move |_| buy(1)>
                    <small>"Buy"</small> {live(price)}
                </button>
                <button class="small" aria-label=format!("Max {name}") aria-disabled=is_dear on:click=move |_| buy(Simulation::MOST_LEVELS)>"Max"</button>
            </li>
        }
    };
    let fields =
        Simulation::fields(play.experiment).iter().filter(|field| field.role == Role::Upgrade);
    let wallet = play.kept.read_untracked().wallet().map(|wallet| {
        let held = Memo::new(move |_| play.simulation.read().number(&wallet.key).unwrap_or(0.0));
        live(move || view! { {format!("{}: ", wallet.label)} <data data-figure="balance" value=held.get()>{amount(held.get())}</data> })
    });
    (!all.read_untracked().is_empty()).then(|| {
        view! {
            <section aria-label="Upgrades">
                <h2>"Upgrades"</h2>
                <p class="wallet">{wallet}</p>
                <ul class="rows shop">{fields.enumerate().map(row).collect_view()}</ul>
            </section>
        }
        .into_any()
    })
}

pub fn prestige(play: Play, advice: Memo<Option<Advice>>) -> Option<AnyView> {
    let options = play.kept.read_untracked().prestige()?.options;
    let (toasts, prestige) = (
        Toasts::current(),
        Memo::new(move |_| play.simulation.read().prestige().expect("it has one")),
    );
    let row = move |at: usize, field: &'static Field| {
        let (own, name) =
            (Memo::new(move |_| prestige.read().options[at].clone()), field.label.as_str());
        let choose = move |_| {
            play.decide(toasts, &format!("Prestiged for {name}"), |simulation| {
                simulation.choose(&field.key).map(|()| None)
            })
        };
        let is_closed =
            move || (own.read().is_at_cap || prestige.read().obstacle.is_some()).to_string();
        view! {
            <li>
                <span class="grow">
                    {name} " " <span class="level-tag">{live(move || format!("level {}", amount(own.read().level)))}</span> {advised(advice, field, |advice| advice.prestige)}
                    <span class="muted block">{live(move || own.get().effect)}</span>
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
    Some(
        view! {
            <section aria-label="Prestige">
                <h2>"Prestige"</h2>
                <p class="muted">{live(move || terms.get())}</p>
                <ul class="rows shop">{options.iter().enumerate().map(|(at, own)| row(at, own.field)).collect_view()}</ul>
            </section>
        }
        .into_any(),
    )
}
