//! The infinity grid, with the route to a module.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::counted,
    tpt2::{Account, Cell, Module, Spoiler, Unlock, grid},
};
use towerwright_kit::{Answer, Codec, Input, PageParts, button, button_row, figure, live, titled};

use crate::{
    calculator::Calculator,
    error::WantedError,
    modules::{icon, pressed},
};

#[component]
pub fn GridPage() -> impl IntoView {
    let calculator = Calculator::new();
    let Calculator { inputs, account, .. } = calculator;
    let target = inputs.question("module", "Module", Codec::named(), move |account| {
        let missing =
            grid::cells().map(|(_, module)| module).filter(|module| !account.owned.has(*module));
        let furthest = missing
            .max_by_key(|module| grid::route(*module, &account.owned).map(|route| route.len()));
        furthest.or(grid::cells().next().map(|(_, module)| module)).expect("the grid has cells")
    });
    inputs.carry(|account| Some(Account::owning(account.owned.clone())));
    let route = Memo::new(move |_| grid::route(target.get(), &account.read().owned));
    // An address that names a module has asked to see it.
    let is_asked =
        Memo::new(move |_| calculator.shown().contains(&Spoiler::Infinity) || target.is_given());
    let answer = move || match route.get() {
        _ if !is_asked.get() => Answer::new("The infinity grid belongs to the *late game*.")
            .note("It stays hidden until you ask, in case you would rather find it yourself.")
            .action(button_row(vec![button("Show the grid", move || {
                calculator.reveal(Spoiler::Infinity)
            })])),
        Some(route) => answer(calculator, &route),
        None => Answer::refusal(WantedError::NotOnTheGrid(target.get())),
    };
    let parts = PageParts {
        controls: vec![
            view! { <Show when=move || is_asked.get()>{board(calculator, target, route)}</Show> }
                .into_any(),
        ],
        more: vec![live(move || {
            route.get().filter(|_| is_asked.get()).map(|route| steps(calculator, route))
        })],
        ..PageParts::default()
    };
    inputs.plain_page(answer, parts)
}

fn answer(calculator: Calculator, route: &[Module]) -> Answer {
    let target = *route.last().expect("a route ends at its target");
    let missing = route.iter().filter(|module| !calculator.owns(**module)).count();
    let headline = match (calculator.owns(target), missing as u64) {
        (true, 0) => format!("You own {target}, and *all of its route*."),
        (true, count) => format!(
            "You own {target}, and its route lacks *{}*.",
            counted(count, "module", "modules")
        ),
        (false, count) => format!("{target} is *{} away*.", counted(count, "unlock", "unlocks")),
    };
    let lines = vec![
        "Of all routes from the centre, this has the fewest modules that you do not own."
            .to_owned(),
    ];
    Answer::new(headline)
        .note(target.effect())
        .figures([
            figure("unlocks", "Still to unlock", missing, missing.to_string()),
            figure("route-cells", "Cells on the route", route.len(), route.len().to_string()),
        ])
        .explained(lines, grid::CAVEATS.to_vec())
}

fn cell_of(module: Module) -> Option<Cell> {
    if let Unlock::Grid(cell) = module.unlock() { Some(cell) } else { None }
}

fn board(
    calculator: Calculator,
    target: Input<Module>,
    route: Memo<Option<Vec<Module>>>,
) -> AnyView {
    let mut cells: Vec<(Cell, Module)> = grid::cells().collect();
    cells.sort_by_key(|(cell, _)| (cell.row, cell.column));
    let button = move |(cell, module): (Cell, Module)| {
        let is_on_route =
            move || route.read().as_ref().is_some_and(|route| route.contains(&module));
        let label = move || {
            format!("{cell}: {module}{}", if calculator.owns(module) { ", owned" } else { "" })
        };
        view! {
            <button
                style=format!("grid-area: {} / {}", cell.row + 1, cell.column + 1)
                class:on-route=is_on_route
                class:owned=move || calculator.owns(module)
                aria-label=label
                aria-pressed=move || (target.get() == module).to_string()
                data-module=module.slug()
            >
                {icon(module.module_type())} <b>{cell.to_string()}</b> <span>{module.name()}</span>
            </button>
        }
    };
    let points = move || {
        let cells = route.get().into_iter().flatten().filter_map(cell_of);
        cells.map(|cell| format!("{}.5,{}.5", cell.column, cell.row)).collect::<Vec<_>>().join(" ")
    };
    let heading = |module| cell_of(module).map(|_| (0, "On the grid".to_owned()));
    view! {
        <div class="infinity-grid" role="group" aria-label="The grid"
            on:click=move |event| pressed(&event).into_iter().for_each(|module| target.set(module))>
            <svg viewBox=format!("0 0 {0} {0}", grid::SIZE) aria-hidden="true"><polyline points=points /></svg>
            {cells.into_iter().map(button).collect_view()}
        </div>
        {calculator.module_field(target.value, heading, Callback::new(move |module| target.set(module)))}
    }
    .into_any()
}

fn steps(calculator: Calculator, route: Vec<Module>) -> AnyView {
    let step = move |module: Module| {
        let label = format!("{}: {module}", cell_of(module).expect("a route stays on the grid"));
        view! {
            <li>
                {calculator.owned_checkbox(label, module, Callback::new(|()| ()))}
                <span class="muted block">{module.effect()}</span>
            </li>
        }
    };
    titled(
        "The route",
        "Tick off what you own.",
        view! {
            <ol class="rows route">{route.into_iter().map(step).collect_view()}</ol>
        },
    )
}
