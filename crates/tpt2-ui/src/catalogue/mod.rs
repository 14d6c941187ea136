//! The catalogue: finding modules, and ticking off those that are owned.

mod filters;
mod regions;

use std::time::Duration;

use filters::Filters;
use leptos::{ev, html, prelude::*};
use towerwright_engine::{
    Named,
    amount::counted,
    tpt2::{
        Account, Element, Module, Unlock,
        catalogue::{Filter, Order},
    },
};
use towerwright_kit::{Facts, Fold, live};

use crate::{
    calculator::Calculator,
    facts,
    modules::{icon, pressed, source, traits},
};

/// A screenful, which follows each keystroke within a frame. The rest waits for a pause.
const AT_ONCE: usize = 6;
const PAUSE: Duration = Duration::from_millis(150);
const UNTIL_UNFOLDED: usize = 40;

pub const FACTS: Facts<Account> = Facts(|link| link.add(facts::spoilers()));

#[component]
pub fn CataloguePage() -> impl IntoView {
    let calculator = Calculator::new();
    let Calculator { inputs, account, router, .. } = calculator;
    let filters = Filters::new(inputs);
    inputs.carry(|account| Some(Account::owning(account.owned.clone())));
    let query = Memo::new(move |_| (filters.get(), filters.order.get()));
    let find = move |(filter, order): &(Filter, Order)| {
        filter.find(*order, &account.read().owned, &calculator.shown())
    };
    let (settled, is_unfolded) = (RwSignal::new(query.get_untracked()), RwSignal::new(false));
    let (found, rest) =
        (Memo::new(move |_| find(&query.read())), Memo::new(move |_| find(&settled.read())));
    let is_settling = Memo::new(move |_| *settled.read() != *query.read());
    let mut settle = debounce(PAUSE, move |query| {
        is_unfolded.try_set(false);
        settled.try_set(query);
    });
    Effect::watch(move || query.get(), move |query, _, _| settle(query.clone()), false);
    let count = Memo::new(move |_| {
        let most = if is_unfolded.get() { usize::MAX } else { UNTIL_UNFOLDED };
        rest.read().modules.len().clamp(AT_ONCE, most)
    });
    let row = move |index: usize| {
        let list = if index < AT_ONCE { found } else { rest };
        let entry = Memo::new(move |_| {
            list.read().modules.get(index).map(|module| (*module, calculator.owns(*module)))
        });
        let content = live(move || entry.get().map(|(module, is_owned)| row(module, is_owned)));
        view! { <li hidden=move || entry.read().is_none()>{content}</li> }
    };
    let tick = move |event: ev::MouseEvent| {
        if let Some(module) = pressed(&event) {
            calculator.set_owned(module.name(), &[module], !untrack(|| calculator.owns(module)));
        }
    };
    let tick_all = move |is_owned: bool, text: &'static str| {
        let press = move |_| {
            let modules = found.get_untracked().modules;
            calculator.set_owned(
                &counted(modules.len() as u64, "module", "modules"),
                &modules,
                is_owned,
            );
        };
        let is_idle =
            move || found.read().modules.iter().all(|module| calculator.owns(*module) == is_owned);
        view! { <button class="small" aria-disabled=move || is_idle().to_string() on:click=press>{text}</button> }
    };
    let tally = move || {
        let (spoilers, modules) = (found.read().hidden, found.read().modules.len());
        let hidden = if spoilers > 0 {
            format!(", and {spoilers} hidden as spoilers")
        } else {
            String::new()
        };
        view! {
            <data data-figure="module-count" value=modules>{counted(modules as u64, "module", "modules")}</data>
            <span class="muted">{hidden}</span>
        }
    };
    let is_invalid = Memo::new(move |_| inputs.invalid_param().is_some());
    let list = move || {
        match is_invalid.get() {
        true => inputs.error_view().into_any(),
        false => view! {
            <div class="row heading">
                <h2 class="grow" aria-live="polite">{live(tally)}</h2>
                <Show when=move || query.read().0 != Filter::default()>
                    <button class="small" on:click=move |_| Filters::reset(router, None)>"Clear the filters"</button>
                </Show>
                {tick_all(true, "Tick all")} {tick_all(false, "Untick all")}
            </div>
            <ul class="modules" aria-busy=move || is_settling.get().to_string() on:click=tick><For each=move || 0..count.get() key=|index| *index children=row /></ul>
            <Show when=move || { count.get() < rest.read().modules.len() }>
                <button class="wide" on:click=move |_| is_unfolded.set(true)>
                    {live(move || format!("Show all {}", rest.read().modules.len()))}
                </button>
            </Show>
        }
        .into_any(),
    }
    };
    let list_region = Callback::new(move |region| {
        Filters::reset(router, Some(region));
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    let by_region = NodeRef::<html::Div>::new();
    let to_regions =
        move |_| by_region.get_untracked().into_iter().for_each(|panel| panel.scroll_into_view());
    let summary = "Filters, order and spoilers".into_any();
    let is_wide = window().inner_width().ok().and_then(|width| width.as_f64()) > Some(800.0);
    view! {
        {calculator.first_steps("Tick off what you own, and the other pages plan for the rest.")}
        <div class="split">
            <div>
                <section>
                    {live(move || headline(calculator))}
                    {filters.search_field()}
                    <button class="plain to-regions" on:click=to_regions>"Tick off whole regions ↓"</button>
                    <Fold class="fold" summary starts_open=is_wide>
                        {filters.fields()}
                        {calculator.spoiler_switches()}
                    </Fold>
                    {inputs.share_bar(|_| Vec::new())}
                </section>
                <section aria-label="Modules found">{live(list)}</section>
            </div>
            <div node_ref=by_region>{regions::panel(calculator, list_region)}</div>
        </div>
    }
}

fn headline(calculator: Calculator) -> AnyView {
    let owned = calculator.account.read().owned.modules().count();
    view! {
        <p class="answer">
            "You own " <em><data data-figure="owned" value=owned>{owned.to_string()}</data></em>
            {format!(" of the {} modules.", Module::all().len())}
        </p>
    }
    .into_any()
}

fn row(module: Module, is_owned: bool) -> AnyView {
    let elements = match module.elements() {
        all if all.len() == Element::all().len() => vec!["every element"],
        some => some.iter().map(|element| element.slug()).collect(),
    };
    let tags: Vec<&str> =
        elements.into_iter().chain(module.tags().iter().map(String::as_str)).collect();
    let old_name = module.old_name().map(|name| format!(" · once {name}")).unwrap_or_default();
    view! {
        <button
            class="tick-box"
            role="checkbox"
            aria-label=format!("Own {module}")
            aria-checked=is_owned.to_string()
            disabled=module.unlock() == Unlock::Start
            data-module=module.slug()
        />
        <div>
            <h3>{icon(module.module_type())} {module.name()} " " <span class="muted">{traits(module) + &old_name}</span></h3>
            <p>{module.effect()}</p>
            {source(module)}
            <span class="muted block"><code>{module.slug()}</code> {format!(" · {}", tags.join(", "))}</span>
        </div>
    }
    .into_any()
}
