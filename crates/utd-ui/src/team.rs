//! Saved units as a team, and sharing the relics among them.

use leptos::prelude::*;
use towerwright_engine::utd::{Account, RelicAdvice};
use towerwright_kit::{
    Checkbox, Codec, Fact, PageParts, Solver, button, button_row, error_alert, live, titled,
};

use crate::{
    calculator::Calculator,
    fight_inputs::{DISPUTES, FightInputs},
    pages,
    roster::Roster,
    unit::unit_address,
};

fn in_team(name: String) -> Fact<Account, bool> {
    let member = name.clone();
    let get = move |account: &Account| account.is_in_team(&member);
    Fact::new("team", "the team", Codec::yes_or_no("team"), get, move |account, is_in| {
        account.set_in_team(&name, is_in)
    })
}

#[component]
pub fn TeamPage() -> impl IntoView {
    let calculator = Calculator::new();
    let (fight, roster) = (FightInputs::new(calculator), Roster::new(calculator, true));
    let answer =
        move || Ok(roster.marked(calculator.rules.read().rate_team(&roster.team(), &fight.get())?));
    let fields = vec![
        members(calculator),
        fight.fields("Buffs from other players", false),
        calculator.disputes(DISPUTES),
    ];
    let more = vec![sharing(calculator, roster, fight)];
    calculator
        .page(answer, PageParts { controls: vec![roster.first_steps()], fields, more, flag: None })
}

fn members(calculator: Calculator) -> AnyView {
    let Calculator { account, inputs, profile, .. } = calculator;
    let names = Memo::new(move |_| {
        account.read().units().iter().map(|unit| unit.name.clone()).collect::<Vec<_>>()
    });
    let row = move |name: String| {
        let member = StoredValue::new(name.clone());
        let is_in_team = inputs.fact(move || in_team(member.get_value()));
        let delete = move |_| {
            let name = member.get_value();
            profile.act(&format!("Deleted {name}"), |account| account.delete_unit(&name));
        };
        let builder = unit_address(pages::BUILDER, &name);
        view! {
            <li class="member">
                <Checkbox label=name.clone() checked=is_in_team.value on_toggle=move |is_in| is_in_team.set(is_in) fact=is_in_team.fact_name() />
                <span class="actions">
                    <a class="button small" aria-label=format!("Edit {name}") href=builder.to_string()>"Edit"</a>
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

fn sharing(calculator: Calculator, roster: Roster, fight: FightInputs) -> AnyView {
    let rules = calculator.rules;
    let stock = Memo::new(move |_| {
        roster.account.with(|account| account.stock(&|name| account.is_in_team(name)))
    });
    let question = Memo::new(move |_| {
        rules.read().team_search(&roster.team(), &fight.get(), &stock.read()).ok()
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
        let advice =
            rules.read().best_team_relics(&roster.team(), &fight.get(), &stock.read(), &found);
        advice.map_or_else(error_alert, |RelicAdvice { builds, is_better, report }| {
            let can_apply = is_better && !roster.is_sample();
            let apply = move || {
                calculator.profile.act("Shared out the relics", |account| account.equip(&builds))
            };
            let apply = can_apply.then(|| button("Equip all", apply));
            roster.marked(report).action(button_row(Vec::from_iter(apply))).view()
        })
    };
    let panel = move || titled("Who wears what", "", vec![calculator.inputs.when_valid(answer)]);
    view! { <Show when=move || question.read().is_some()>{panel()}</Show> }.into_any()
}
