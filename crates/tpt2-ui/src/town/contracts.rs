//! Which lengths of a contract to buy, and what contracts pay.

use leptos::prelude::*;
use towerwright_engine::{
    amount::{counted, decimal, duration},
    tpt2::{
        Account,
        town::{ContractLength, ContractPlan, Ledger},
    },
};
use towerwright_kit::{AmountFact, Caveats, Explanation, Fact, Inputs, Table, figure};

use super::{link, panel, sentence};
use crate::{pages, short};

pub fn lengths(inputs: Inputs<Account>) -> AnyView {
    let hours = inputs.amount("hours", "Hours in a session", ContractPlan::HOURS, |_| 3.0);
    let renewal =
        inputs.amount("renew", "Minutes between renewals", ContractPlan::RENEWAL, |_| 60.0);
    let answer = move || {
        let plan = ContractPlan::cheapest(hours.get(), renewal.get())?;
        let row = |(length, count): (&ContractLength, &u32)| {
            let hourly = length.price_per_hour().map(short).unwrap_or_default();
            [length.name.clone(), short(length.price), hourly, count.to_string()]
        };
        let table =
            Table::new("Contract lengths").text(["Length"]).numbers(["Price", "An hour", "Buy"]);
        let (before, after) = (
            format!("To keep a contract for {}, buy ", duration(hours.get() * 3600.0)),
            format!(", for {} purple resources.", short(plan.cost)),
        );
        let until = plan.stretches_to_forever;
        Ok(view! {
            {sentence(before, plan.in_words(), &after)}
            <p><Caveats caveats=vec![ContractPlan::CAVEAT] /></p>
            <div class="figures">
                {figure("contract-cost", "Cost", plan.cost, short(plan.cost))}
                {figure("sessions-to-forever", "Sessions to repay Forever", until, short(until))}
            </div>
            {table.rows(ContractLength::all().iter().zip(&plan.counts).map(row)).view()}
            <Explanation lines=plan.lines.clone() caveats=vec![ContractPlan::CAVEAT] />
        }
        .into_any())
    };
    let fields = view! {
        <div class="field-grid">
            {hours.field()}
            {renewal.hinted_field("You will not renew more often than this.".into())}
        </div>
        <p class="muted">{link(pages::BLUEPRINTS)} " checks which contracts a blueprint fulfils."</p>
    };
    panel("Contracts by time", Box::new(answer), fields.into_any())
}

pub fn bonus() -> AmountFact<Account, Option<f64>> {
    Fact::amount(
        "contract-bonus",
        "Bonus for each, ×",
        Ledger::CONTRACT_BONUS,
        |account: &Account| account.ledger.contract_bonus,
        |account, bonus| account.ledger.contract_bonus = bonus,
    )
}

pub fn reward(inputs: Inputs<Account>, ledger: Memo<Ledger>) -> AnyView {
    let fulfilled = inputs.amount("fulfilled", "Contracts fulfilled", Ledger::FULFILLED, |_| 3.0);
    let bonus = inputs.fact(bonus);
    let answer = move || {
        let count = fulfilled.get() as u8;
        let before = format!(
            "With {} fulfilled, resource drops are ",
            counted(count, "contract", "contracts")
        );
        let (value, text, after) = match ledger.read().contract_reward(count)? {
            None => ("unknown".to_owned(), "unknown".to_owned(), " until you enter the bonus."),
            Some(reward) => {
                let factor = if reward < 1e3 { decimal(reward, 2) } else { short(reward) };
                (reward.to_string(), format!("×{factor}"), ".")
            }
        };
        Ok(view! { <p class="answer">{before} <em><data data-figure="contract-reward" value=value>{text}</data></em> {after}</p> }.into_any())
    };
    let fields = view! {
        <p class="muted">
            "One source, in 2025, gives the bonus to the power of one more than the contracts fulfilled. "
            "In 2021 Pacifist gave ×8, Glass Cannon ×4 and Colorful ×3."
        </p>
        <div class="field-grid">{fulfilled.field()} {bonus.field()}</div>
    };
    panel("What contracts pay", Box::new(answer), fields.into_any())
}
