//! The catalogue: finding modules, and ticking off those that are owned.

mod filters;
mod regions;

use std::time::Duration;

use filters::Filters;
use leptos::{ev, prelude::*};
use towerwright_engine::{
    Named,
    amount::counted,
    capitalized,
    tpt2::{
        Account, Element, Module, Unlock,
        catalogue::{Filter, Order},
    },
};
use towerwright_kit::{Answer, Checkbox, Facts, PageParts, figure, is_wide, live, titled};

use crate::{
    calculator::Calculator,
    facts,
    modules::{icon, pressed, source, traits},
};

/// A screenful, which follows each keystroke within a frame. The rest waits for a pause.
const AT_ONCE: usize = 6;
const PAUSE: Duration = Duration::from_millis(150);
/// On a phone, and on a wide screen.
const UNTIL_UNFOLDED: [usize; 2] = [8, 40];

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
        let most =
            if is_unfolded.get() { usize::MAX } else { UNTIL_UNFOLDED[usize::from(is_wide())] };
        rest.read().modules.len().clamp(AT_ONCE, most)
    });
    let shows_ids = RwSignal::new(false);
    let row = move |index: usize| {
        let list = if index < AT_ONCE { found } else { rest };
        let entry = Memo::new(move |_| {
            list.read().modules.get(index).map(|module| (*module, calculator.owns(*module)))
        });
        let content = live(move || {
            entry.get().map(|(module, is_owned)| row(module, is_owned, shows_ids.get()))
        });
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
    let list = move || {
        view! {
<section aria-label="Modules found">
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
</section>
}
.into_any()
    };
    let list_region = Callback::new(move |region| {
        Filters::reset(router, Some(region));
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    let more_filters = view! {
        {filters.fields()}
        {calculator.spoiler_switches()}
        <Checkbox label="Show each module's id, for scripts" checked=shows_ids on_toggle=move |is_on| shows_ids.set(is_on) />
    };
    let parts = PageParts {
        controls: vec![filters.search_field()],
        fields: vec![
            titled("Filters, order and spoilers", "", more_filters),
            regions::panel(calculator, list_region),
        ],
        more: vec![inputs.when_valid(move || untrack(list))],
        flag: None,
    };
    inputs.plain_page(move || answer(&account.read()), parts)
}

fn answer(account: &Account) -> Answer {
    let (owned, all) = (account.owned.modules().count(), Module::all().len());
    Answer::new(format!("You own *{owned}* of the {all} modules."))
        .note("Tick off what you own, one by one or by region, and the other pages plan for the rest.")
        .figures([figure("owned", "Owned", owned, owned.to_string()), figure("missing", "Still to get", all - owned, (all - owned).to_string())])
}

fn row(module: Module, is_owned: bool, shows_id: bool) -> AnyView {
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
            <span class="muted block">{capitalized(&tags.join(", "))} {shows_id.then(|| view! { " · " <code>{module.slug()}</code> })}</span>
        </div>
    }
    .into_any()
}
