//! The draw screen: buttons, the reveal, the goals and both pities.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, decimal, grouped, percent},
    tower::{Drawn, GoalProgress, Rarity, Standing, limits},
};
use towerwright_kit::{Segments, Solver, live, mention};

use super::state::Simulator;
use crate::{
    badges::{colour, module_icon, pips},
    fields::epic_field,
};

/// A larger press shows its last epics, and then its last draws.
const CARDS: usize = 10;

/// It is built once and follows the sandbox itself, so that its buttons keep the focus.
pub fn view(simulator: Simulator) -> AnyView {
    let button = move |count: u32| {
        let price = move || match simulator.with_tickets.get() {
            true => counted(count, "ticket", "tickets"),
            false => format!("{} gems", grouped(simulator.rules.get().gems_for(count.into()))),
        };
        view! {
            <button class="primary" data-repeats on:click=move |_| simulator.draw(count)>
                {format!("Draw ×{count} ")}
                <small>{live(price)}</small>
            </button>
        }
    };
    let in_hand =
        Memo::new(move |_| Some(simulator.wallet(&*simulator.sandbox.get().ok()?)?.draws));
    let spend_all = move || match in_hand.get().unwrap_or(0) {
        0 => "Nothing left for another draw".to_owned(),
        draws => format!("Spend all I have: {}", counted(draws, "draw", "draws")),
    };
    let chosen = RwSignal::new(None);
    let first_goal = move || Some(simulator.goals.read().first()?.standing.module);
    let wanted = Memo::new(move |_| {
        chosen.get().or_else(first_goal).unwrap_or_else(|| simulator.featured.get())
    });
    view! {
        <div class="draw-buttons">{[1, 10, 100].map(button)}</div>
        <Show when=move || in_hand.read().is_some()>
            <button class="wide spend-all" aria-disabled=move || (in_hand.get() == Some(0)).to_string() on:click=move |_| simulator.spend_all()>
                {live(spend_all)}
            </button>
        </Show>
        {reveal(simulator)}
        <ul class="stakes" aria-label="Goals">{live(move || simulator.goals.get().into_iter().map(goal).collect_view())}</ul>
        {luck(simulator)}
        {live(move || pities(simulator))}
        <div class="adder">
            {epic_field("Keep drawing for", simulator.rules, wanted, Callback::new(move |epic| chosen.set(Some(epic))))}
            <button on:click=move |_| simulator.draw_until(wanted.get_untracked())>"Until I get it"</button>
        </div>
    }
    .into_any()
}

pub fn payment(simulator: Simulator) -> AnyView {
    view! {
        <div class="field">
            <Segments
                label="Pay with"
                choices=vec!["Pay with gems", "Pay with tickets"]
                chosen=Signal::derive(move || usize::from(simulator.with_tickets.get()))
                on_pick=move |index: usize| simulator.with_tickets.set(index == 1)
            />
        </div>
    }
    .into_any()
}

fn reveal(simulator: Simulator) -> AnyView {
    let shown = Memo::new(move |_| {
        let cards = simulator
            .sandbox
            .get()
            .map(|sandbox| sandbox.highlights(simulator.last_press(&sandbox), CARDS));
        Vec::from_iter(cards.unwrap_or_default().into_iter().enumerate())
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
            <For each=move || shown.get() key=|(_, drawn)| (drawn.number, drawn.module) children=card />
        </ol>
    }
    .into_any()
}

fn goal(GoalProgress { standing, copies_drawn }: GoalProgress) -> AnyView {
    let Standing { module, best, copies, needed, next, .. } = standing;
    let state = match copies < needed {
        true => format!("{copies} of {needed} for {next}"),
        false => format!("Every copy for {next}!"),
    };
    view! {
        <li>
            {module_icon(module, best.unwrap_or(Rarity::Common))}
            <span class="grow"><b>{module.name()}</b> <span class="muted block">{state}</span></span>
            {pips(standing)}
            <b class="gain">{(copies_drawn > 0).then(|| format!("+{copies_drawn}"))}</b>
        </li>
    }
    .into_any()
}

/// How the run compares with the exact odds.
fn luck(simulator: Simulator) -> AnyView {
    let run = Memo::new(move |_| {
        let goals = Vec::from_iter(simulator.goals.read().iter().map(|goal| goal.standing.module));
        let sandbox = simulator.sandbox.get().ok()?;
        Some((sandbox.luck(&goals).ok()??, sandbox.draws()))
    });
    let odds = Solver::new(move || {
        run.get().map(|(run, _)| vec![run.epics.hit_count, run.copies.hit_count])
    });
    let text = Memo::new(move |_| {
        let ((run, draws), odds) = (run.get()?, odds.answer().ok()?);
        let luck = run.epics.luck(&odds[0]);
        let text = format!(
            "{} is {}: {} where {} is the average, and {} of players get more. The epics above got {}, where {} is the average.",
            if run.epics.draws == draws { "This run" } else { "At these odds, this run" },
            luck.rating(),
            counted(run.epics.epics, "epic", "epics"),
            decimal(odds[0].mean(), 1),
            percent(luck.more),
            counted(run.copies.epics, "copy", "copies"),
            decimal(odds[1].mean(), 2),
        );
        Some((text, luck.percentile()))
    });
    mention(move || Vec::from_iter(text.get().map(|(text, _)| text)));
    live(move || {
        let is_busy = (run.read().is_some() && text.read().is_none()).then_some("true");
        let said = text.get().map(
            |(text, share)| view! { <data data-figure="luck-percentile" value=share>{text}</data> },
        );
        view! { <p class="run-luck" aria-busy=is_busy>{said}</p> }
    })
}

fn pities(simulator: Simulator) -> Option<AnyView> {
    let (rules, (epic, rare)) = (&simulator.rules.get(), simulator.sandbox.get().ok()?.pities());
    let meter = |name, label: &str, count: u32, last_failure: f64| {
        let due = last_failure as u32 + 1;
        (due > 1).then(|| view! {
            <label class="pity">
                <span class="muted">{format!("{label} pity: ")} <data data-figure=name value=count>{count}</data> {format!(" of {due}")}</span>
                <progress max=due value=count />
            </label>
        })
    };
    let (epic, rare) = (
        meter("pity", "Epic", epic, limits::pity(rules).max()),
        meter("rare-pity", "Rare", rare, limits::rare_pity(rules).max()),
    );
    Some(view! { <div class="pair">{epic} {rare}</div> }.into_any())
}
