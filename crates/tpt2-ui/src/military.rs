//! The cheapest modules to max for the next military tier.

use leptos::prelude::*;
use towerwright_engine::{
    Named, Query,
    amount::{Limits, grouped},
    tpt2::{
        Account, Module, Rules,
        costs::CostError,
        military::{BALANCE, INCOME, NEEDED, ToMax},
    },
};
use towerwright_kit::{
    AmountFact, Answer, Checkbox, Fact, Facts, PageParts, SearchField, bullets, button_row,
    link_button, live, paged, paired, titled,
};

use crate::{
    calculator::Calculator,
    costs, facts, pages, short,
    ticks::{Tick, Ticks},
};

/// So many modules stand beside the answer. Its table has them all.
const FIRST_FEW: usize = 5;

const NUMBERS: [facts::Unknown; 4] = [
    || Fact::unknown(NEEDED.0, "Maxed modules needed", NEEDED.1),
    facts::module_tier,
    || Fact::unknown(INCOME.0, "Resources an hour", INCOME.1),
    || Fact::unknown(BALANCE.0, "Resources in hand", BALANCE.1),
];

pub const FACTS: Facts<Account> = Facts(|link| {
    link.accept(facts::spoilers());
    link.add(facts::rules());
    link.add(costs::factor());
    link.add(costs::growth());
    NUMBERS.iter().for_each(|number| link.add(number()));
});

#[component]
pub fn MilitaryPage() -> impl IntoView {
    let calculator = Calculator::new();
    let (Calculator { inputs, account, .. }, (rules, flag)) = (calculator, calculator.rules());
    inputs.carry(|account| {
        let mut part = Account::owning(account.owned.clone());
        part.maxed = account.maxed.clone();

        Some(part)
    });
    let ticks = Ticks::new(calculator);
    let answer = move || {
        let (plan, report) = account.read().military_report(&rules.read().prices)?;
        let line = |left: &ToMax| format!("{}: {}", left.levels.module, short(left.cost));
        let mut first = Vec::from_iter(plan.to_max.iter().take(FIRST_FEW).map(line));
        let more = plan.to_max.len() - first.len();
        first.extend((more > 0).then(|| format!("And {more} more")));
        let row = |ToMax { levels, level, cost }: &ToMax| {
            [levels.module.to_string(), grouped(*level), grouped(levels.cap), short(*cost)]
        };
        let modules = Vec::from_iter(plan.to_max.iter().map(|left| left.levels.module));
        let tick_off =
            (!modules.is_empty()).then(|| ticks.button("Tick off", Tick::Maxed, modules));
        let own = link_button("Modules that you own", pages::CATALOGUE, "");
        Ok::<_, CostError>(
            Answer::from(report)
                .list(bullets(first.clone()), first)
                .action(button_row(tick_off.into_iter().chain([own]).collect()))
                .table(
                    "Every module to max",
                    ["Module", "Level", "Cap", "Cost"],
                    plan.to_max.iter().map(row),
                ),
        )
    };
    let parts = PageParts {
        flag: Some(flag),
        controls: vec![paired(NUMBERS.map(|number| inputs.fact(number).field()).into())],
        fields: vec![
            levels(calculator, rules),
            costs::high_tier_fields(inputs.fact(costs::growth), inputs.fact(costs::factor)),
        ],
        more: vec![ticks.sheet()],
    };
    inputs.page(answer, parts)
}

fn level(module: Module, cap: u32) -> AmountFact<Account> {
    Fact::amount(
        "level",
        format!("{module}, of {}", grouped(cap)),
        Limits::whole("The level", 0.0, cap.into()),
        move |account: &Account| {
            f64::from(if account.maxed.has(module) { cap } else { account.maxed.level(module) })
        },
        move |account, level| {
            account.maxed.set(&[module], level == f64::from(cap));
            account.maxed.set_level(module, if level == f64::from(cap) { 0 } else { level as u32 });
        },
    )
    .prefixed(module.slug())
}

/// In the catalogue's order, so that no row moves as its level is typed.
fn levels(calculator: Calculator, rules: Memo<Rules>) -> AnyView {
    let (Calculator { inputs, account, profile, .. }, search) =
        (calculator, RwSignal::new(String::new()));
    let owned = Memo::new(move |_| {
        let query = Query::new(&search.read());
        Vec::from_iter(account.read().owned.modules().filter(|module| query.matches(module.name())))
    });
    let row = move |module: Module| {
        let cap = Memo::new(move |_| {
            Some(account.read().left_to_max(&rules.read().prices, module).ok()?.levels.cap)
        });
        let checked = Signal::derive(move || account.read().maxed.has(module));
        let on_toggle = move |is_on: bool| {
            let label = format!("{} {module}", if is_on { "Maxed" } else { "Unticked" });
            profile.act(&label, |account| account.maxed.set(&[module], is_on));
        };
        let field = live(move || {
            cap.get().map(|cap| untrack(|| inputs.fact(move || level(module, cap)).field()))
        });
        view! { <li><div role="group" aria-label=module.name()>{field} <Checkbox label="Maxed" checked on_toggle /></div></li> }.into_any()
    };
    let content = view! {
        <SearchField label="Find a module" example="Attack" value=search on_input=move |text| search.set(text) />
        <div class="module-levels">{paged("Your modules", owned, 8, row)}</div>
    };
    titled("Your modules' levels", "As the workshop shows them, at your highest tier.", content)
}
