//! The draw screen: buttons, both pities, and the reveal.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, grouped},
    tower::{Drawn, Sandbox, limits},
};
use towerwright_kit::{Caveats, Segments, figure, live};

use super::state::Simulator;
use crate::{
    badges::{colour, module_icon},
    fields::epic_field,
    short,
};

/// A larger batch shows its last epics, and then its last draws.
const CARDS: usize = 10;

pub fn view(simulator: Simulator) -> AnyView {
    let with_tickets = RwSignal::new(false);
    let chosen = RwSignal::new(None);
    let wanted = Memo::new(move |_| chosen.get().unwrap_or_else(|| simulator.featured.get()));
    let button = move |count: u32| {
        let price = move || match with_tickets.get() {
            true => counted(count, "ticket", "tickets"),
            false => format!("{} gems", grouped(simulator.rules.get().gems_for(count.into()))),
        };
        let draw = move |_| simulator.draw(with_tickets.get(), |_, _| Ok(count));
        view! {
            <button class="primary" data-repeats on:click=draw>
                {format!("Draw ×{count} ")}
                <small>{live(price)}</small>
            </button>
        }
    };
    let until = move |_| {
        simulator
            .draw(with_tickets.get(), |sandbox, batch| sandbox.draws_until(batch, wanted.get()))
    };
    let part = move |view: fn(Simulator, &Sandbox) -> AnyView| {
        live(move || simulator.sandbox.read().as_ref().ok().map(|sandbox| view(simulator, sandbox)))
    };
    view! {
        <div role="status">{part(headline)}</div>
        <div class="draw-buttons">{[1, 10, 100].map(button)}</div>
        {reveal(simulator)}
        {part(pities)}
        <div class="adder">
            {epic_field(
                "Keep drawing for",
                simulator.rules,
                wanted,
                Callback::new(move |epic| chosen.set(Some(epic))),
            )} <button on:click=until>"Until I get it"</button>
        </div>
        <div class="field">
            <Segments
                label="Pay with"
                choices=vec!["Pay with gems", "Pay with tickets"]
                chosen=Signal::derive(move || usize::from(with_tickets.get()))
                on_pick=move |index: usize| with_tickets.set(index == 1)
            />
        </div>
        {part(totals)}
    }
    .into_any()
}

fn batch_epics(sandbox: &Sandbox) -> &[Drawn] {
    let before = sandbox.draws() - sandbox.last_added;
    &sandbox.epics[sandbox.epics.partition_point(|epic| epic.number <= before)..]
}

fn headline(simulator: Simulator, sandbox: &Sandbox) -> AnyView {
    let draws = counted(sandbox.last_added, "draw", "draws");
    let (lead, point) = match batch_epics(sandbox) {
        _ if sandbox.last_added == 0 => {
            ("Draw all you like: ".to_owned(), "it costs nothing".to_owned())
        }
        [] => (format!("{draws}, "), "no epic".to_owned()),
        [epic] => (format!("{draws} brought "), epic.module.to_string()),
        several => (format!("{draws} brought "), format!("{} epics", grouped(several.len()))),
    };
    let caveats = simulator
        .batch()
        .pool(&simulator.rules.get())
        .map(|pool| pool.caveats())
        .unwrap_or_default();
    view! {
        <p class="answer">{lead} <em>{point}</em> "."</p>
        <p>
            <Caveats caveats />
        </p>
    }
    .into_any()
}

fn reveal(simulator: Simulator) -> AnyView {
    let shown = Memo::new(move |_| {
        let sandbox = simulator.sandbox.read();
        let Ok(sandbox) = sandbox.as_ref() else { return Vec::new() };
        let epics = batch_epics(sandbox).iter().rev();
        let others = sandbox.recent.iter().rev().take(sandbox.last_added as usize);
        let others = others.filter(|drawn| !drawn.module.is_natural_epic());
        let mut cards: Vec<Drawn> = epics.chain(others).take(CARDS).copied().collect();
        cards.sort_by_key(|drawn| drawn.number);
        cards.into_iter().enumerate().collect()
    });
    let card = |(index, drawn): (usize, Drawn)| {
        let rarity = drawn.module.drawn_as();
        view! {
            <li class=format!("pull {}", colour(rarity)) style=format!("--turn:{index}")>
                {module_icon(drawn.module, rarity)}
                <b>{drawn.module.name()}</b>
                <small>{rarity.name()}</small>
            </li>
        }
    };
    // Keyed by draw, so that each card is a new element and turns over.
    view! {
        <ol class="pulls" aria-label="Latest draws">
            <For
                each=move || shown.get()
                key=|(_, drawn)| (drawn.number, drawn.module)
                children=card
            />
        </ol>
    }
    .into_any()
}

fn pities(simulator: Simulator, sandbox: &Sandbox) -> AnyView {
    let (rules, (epic, rare)) = (&simulator.rules.get(), sandbox.pities());
    let meter = |name, label: &str, count: u32, last_failure: f64| {
        let due = last_failure as u32 + 1;
        (due > 1).then(|| {
            view! {
                <label class="pity">
                    <span class="muted">
                        {format!("{label} pity: ")} <data data-figure=name value=count>
                            {count}
                        </data> {format!(" of {due}")}
                    </span>
                    <progress max=due value=count />
                </label>
            }
        })
    };
    view! {
        <div class="pair">
            {meter("pity", "Epic", epic, limits::pity(rules).max())}
            {meter("rare-pity", "Rare", rare, limits::rare_pity(rules).max())}
        </div>
    }
    .into_any()
}

fn totals(simulator: Simulator, sandbox: &Sandbox) -> AnyView {
    let tickets = sandbox.draws().min(simulator.ticket_draws.get() as u32);
    let gems = sandbox.gems_spent(tickets);
    let count = |name, label, count: u32| figure(name, label, count, grouped(count));
    let figures = [
        count("commons", "Commons", sandbox.counts[0]),
        count("rares", "Rares", sandbox.counts[1]),
        count("epics", "Epics", sandbox.counts[2]),
        count("draws", "Draws", sandbox.draws()),
        figure("gems-spent", "Gems spent", gems, short(gems)),
        count("tickets-spent", "Tickets spent", tickets),
    ];
    view! { <div class="figures">{figures}</div> }.into_any()
}
