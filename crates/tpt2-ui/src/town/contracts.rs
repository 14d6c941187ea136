//! Which lengths of a contract to buy, and what contracts pay.

use leptos::prelude::*;
use towerwright_engine::{
    amount::{counted, decimal, duration},
    tpt2::{
        Account,
        town::{ContractLength, ContractPlan, Ledger},
    },
};
use towerwright_kit::{AmountFact, Answer, Fact, Inputs, figure, maybe_figure};

use super::{link, panel};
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
        let (time, until) = (duration(hours.get() * 3600.0), plan.stretches_to_forever);
        let headline = format!(
            "To keep a contract for {time}, buy *{}*, for {} purple resources.",
            plan.in_words(),
            short(plan.cost)
        );
        Ok(Answer::new(headline)
            .figures([
                figure("contract-cost", "Cost", plan.cost, short(plan.cost)),
                figure("sessions-to-forever", "Sessions to repay Forever", until, short(until)),
            ])
            .table(
                "Contract lengths",
                ["Length", "Price", "An hour", "Buy"],
                ContractLength::all().iter().zip(&plan.counts).map(row),
            )
            .explained(plan.lines.clone(), vec![ContractPlan::CAVEAT]))
    };
    let fields = view! {
        <div class="field-grid">
            {hours.field()}
            {renewal.hinted_field("You will not renew more often than this.".into())}
        </div>
        <p class="muted">{link(pages::BLUEPRINTS)} " checks which contracts a blueprint fulfils."</p>
    };
    panel(inputs, "Contracts by time", answer, fields.into_any())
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
        let reward = ledger.read().contract_reward(count)?;
        let factor =
            |reward| format!("×{}", if reward < 1e3 { decimal(reward, 2) } else { short(reward) });
        let (text, after) = reward
            .map_or(("unknown".to_owned(), " until you enter the bonus"), |reward| {
                (factor(reward), "")
            });
        let contracts = counted(count, "contract", "contracts");
        Ok(Answer::new(format!("With {contracts} fulfilled, resource drops are *{text}*{after}."))
            .figures([maybe_figure("contract-reward", "Resource drops", reward, text)]))
    };
    let fields = view! {
        <p class="muted">
            "One source, in 2025, gives the bonus to the power of one more than the contracts fulfilled. "
            "In 2021 Pacifist gave ×8, Glass Cannon ×4 and Colorful ×3."
        </p>
        <div class="field-grid">{fulfilled.field()} {bonus.field()}</div>
    };
    panel(inputs, "What contracts pay", answer, fields.into_any())
}
