//! Modules: the collection as a board, by how near each epic is to its next milestone.

mod sheet;

use leptos::prelude::*;
pub use sheet::ModuleSheet;
use towerwright_engine::{
    Named,
    amount::counted,
    tower::{Module, ModuleType, Nearness, Rarity, Standing},
};
use towerwright_kit::{Answer, Codec, Segments, folded, live, mention, paired};

use crate::{
    badges::{module_tile, pips},
    facts,
    fields::Calculator,
    inventory::best_epics,
    pages,
};

#[component]
pub fn CollectionPage() -> impl IntoView {
    let calculator @ Calculator { inputs, rules, .. } = Calculator::new();
    let (account, sheet) = (inputs.account, ModuleSheet::default());
    let only =
        inputs
            .question("type", "the module type", Codec::<ModuleType>::named().optional(), |_| None);
    inputs.carry(|account| Some(account.for_modules()));
    mention(move || best_epics(&account.get()));
    let is_shown =
        move |module: &Module| only.get().is_none_or(|only| only == module.module_type());
    let standings = Memo::new(move |_| {
        Vec::from_iter(
            account.read().collection(&rules.get()).into_iter().filter(|one| is_shown(&one.module)),
        )
    });
    let group = move |epics: &[Standing]| {
        let name = epics[0].nearness.name();
        view! {
            <div role="group" aria-label=name>
                <h2 class="eyebrow">{name}</h2>
                <div class="tiles">{epics.iter().map(|epic| tile(*epic, sheet)).collect_view()}</div>
            </div>
        }
    };
    let board = live(move || {
        let standings = standings.get();
        standings.chunk_by(|a, b| a.nearness == b.nearness).map(group).collect_view()
    });
    let rares = move || {
        let modules = rules.get().modules().to_vec();
        Vec::from_iter(
            modules.into_iter().filter(|one| one.drawn_as() == Rarity::Rare && is_shown(one)),
        )
    };
    let count = move |rare: Module| {
        inputs.fact(move || facts::copies(rare, Rarity::Rare).labelled(rare.name())).field()
    };
    let counts = view! {
        {paired(vec![view! { <For each=rares key=|rare| *rare children=count /> }.into_any()])}
            <p class="muted">
                "These are plain Rares. Merged fodder and commons go in the "
                <a href=move || inputs.router.href(pages::INVENTORY)>"Inventory"</a> "."
            </p>
    };
    view! {
        <div class="collection">
            {calculator.overrides_flag()}
            {live(move || inputs.error_view().unwrap_or_else(|| answer(&standings.read()).view()))}
            <Segments
                label="Module type"
                choices=["All"].into_iter().chain(ModuleType::all().iter().map(|one| one.name())).collect()
                chosen=Signal::derive(move || only.get().map_or(0, |only| only as usize + 1))
                on_pick=move |at: usize| only.set(at.checked_sub(1).map(|at| ModuleType::all()[at]))
            />
            <div class="milestones">{board}</div>
            {folded("Rares, by count", "", counts)}
            {inputs.share_bar()}
            {sheet.view()}
        </div>
    }
}

/// `standings` has the nearest first.
fn answer(standings: &[Standing]) -> Answer {
    let Some(&Standing { module, copies, needed, next, .. }) =
        standings.first().filter(|one| one.best.is_some())
    else {
        return Answer::new("Tap *each epic that you have*, and then its rarity.");
    };
    Answer::new(match standings[0].nearness {
        Nearness::Finished => "Every epic that you have is at *five stars*.".to_owned(),
        _ if copies >= needed => format!("{module} has *the copies for {next}*."),
        _ => format!("{module} is *{}* from {next}.", counted(needed - copies, "copy", "copies")),
    })
}

fn tile(epic: Standing, sheet: ModuleSheet) -> AnyView {
    let Standing { module, best, copies, needed, nearness, .. } = epic;
    let progress = best.map(|best| {
        let count =
            (nearness != Nearness::Finished).then(|| format!("{} of {needed}", copies.min(needed)));
        view! { <small>{best.name()}</small> " " {pips(epic)} <small>{count}</small> }
    });
    let picture = Some((module, best.unwrap_or(Rarity::Common)));
    module_tile(
        picture,
        module.name(),
        progress.into_any(),
        Callback::new(move |()| sheet.open(module)),
    )
}
