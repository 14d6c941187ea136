//! Saved units as a team, and sharing the relics among them.

use leptos::prelude::*;
use towerwright_engine::utd::{Account, RelicAdvice};
use towerwright_kit::{
    Checkbox, Solver, error_alert, live, secondary_report, single_click, titled,
};

use crate::{
    calculator::Calculator,
    fight_inputs::{DISPUTES, FightInputs},
    pages,
};

/// Makes the page's share link carry the team.
pub fn carry_team(calculator: Calculator, with_inventory: bool) {
    calculator.inputs.carry(move |account| {
        (!account.units().is_empty())
            .then(|| account.for_link(&|name| account.is_in_team(name), with_inventory))
    });
}

#[component]
pub fn TeamPage() -> impl IntoView {
    let calculator = Calculator::new();
    let (fight, (roster, notice)) = (FightInputs::new(calculator), calculator.roster());
    carry_team(calculator, true);
    let rating =
        Memo::new(move |_| calculator.rules.read().rate_team(&roster.read().team(), &fight.get()));
    let fields = vec![
        members(calculator),
        fight.fields("Buffs from other players", false),
        calculator.disputes(DISPUTES),
    ];
    let more = vec![sharing(calculator, roster, fight)];
    (notice, calculator.page(rating, |report| report, |_| ().into_any(), fields, more))
}

fn members(calculator: Calculator) -> AnyView {
    let Calculator { account, editor, router, .. } = calculator;
    let names = Memo::new(move |_| {
        account.read().units().iter().map(|unit| unit.name.clone()).collect::<Vec<_>>()
    });
    let row = move |name: String| {
        let member = StoredValue::new(name.clone());
        let checked = Signal::derive(move || account.read().is_in_team(&member.read_value()));
        let on_toggle = move |is_in: bool| {
            let label =
                format!("{} {}", if is_in { "Fielded" } else { "Benched" }, member.get_value());
            editor.act(&label, |account| account.set_in_team(&member.read_value(), is_in));
        };
        let delete = single_click(move || {
            let name = member.get_value();
            editor.act(&format!("Deleted {name}"), |account| {
                account.delete_unit(&name);
                Ok(())
            });
        });
        view! {
            <li class="member">
                <Checkbox label=name.clone() checked on_toggle />
                <span class="actions">
                    <a class="button small" aria-label=format!("Edit {name}") href=router.href_with_only(pages::BUILDER, "unit", name.clone())>"Edit"</a>
                    <button class="small" aria-label=format!("Delete {name}") on:click=delete>"×"</button>
                </span>
            </li>
        }
    };
    let list = view! {
        <ul class="rows">{live(move || names.get().into_iter().map(row).collect_view())}</ul>
        <p class="muted">{live(move || if names.read().is_empty() { "None saved yet. " } else { "Tick those in your team. " })} {calculator.link(pages::BUILDER, "Add a unit")} "."</p>
    };
    titled("Your units", "", vec![list.into_any()])
}

fn sharing(calculator: Calculator, roster: Memo<Account>, fight: FightInputs) -> AnyView {
    let rules = calculator.rules;
    let stock =
        Memo::new(move |_| roster.with(|account| account.stock(&|name| account.is_in_team(name))));
    let question = Memo::new(move |_| {
        rules.read().team_search(&roster.read().team(), &fight.get(), &stock.read()).ok()
    });
    let solver = Solver::in_worker(move || question.get().filter(|_| !stock.read().is_empty()));
    let answer = move || {
        if stock.read().is_empty() {
            return view! { <p class="muted">"You have no relics yet. " {calculator.link(pages::RELICS, "Add some")} "."</p> }.into_any();
        }
        let found = match solver.answer() {
            Ok(found) => found,
            Err(waiting) => return waiting,
        };
        let advice = rules.read().best_team_relics(
            &roster.read().team(),
            &fight.get(),
            &stock.read(),
            &found,
        );
        advice.map_or_else(error_alert, |RelicAdvice { builds, is_better, report }| {
            let can_apply = is_better && !calculator.account.read().units().is_empty();
            let apply = move |_| {
                calculator.editor.act("Shared out the relics", |account| account.save(&builds))
            };
            let button = can_apply
                .then(|| view! { <button class="primary" on:click=apply>"Equip all"</button> });
            secondary_report(report, button.into_any())
        })
    };
    let panel = move || titled("Who wears what", "", vec![calculator.inputs.when_valid(answer)]);
    view! { <Show when=move || question.read().is_some()>{panel()}</Show> }.into_any()
}
