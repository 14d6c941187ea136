//! What the other pages need to know of the player's game.

mod bonuses;
mod pace;
mod reach;

use leptos::prelude::*;
use towerwright_engine::{
    amount::counted,
    tpt2::{Account, blueprint},
};
use towerwright_kit::{LastError, live};

use crate::{calculator::Calculator, pages};

#[component]
pub fn ProgressPage() -> impl IntoView {
    let calculator = Calculator::new();
    calculator.inputs.carry(|account| {
        let mut part = Account::owning(account.owned.clone());
        (part.farmer, part.town) = (account.farmer.clone(), account.town.clone());
        Some(part)
    });
    let headline = move || {
        let account = calculator.account.read();
        if account.farmer.reach.is_empty() {
            return view! { "Start by choosing " <em>"your highest difficulty"</em> " in each region that you have reached." }.into_any();
        }
        let regions = counted(account.farmer.reach.len() as u64, "region", "regions");
        let slots = blueprint::capacity(&account.town);
        view! { "You can farm " <em>{regions}</em> ", with blueprints of " <em>{format!("{slots} modules")}</em> "." }.into_any()
    };
    let error = LastError::default();
    let empty = move |_| {
        error.report(
            calculator
                .profile
                .replace("Emptied the account", |account| *account = Account::default()),
        )
    };
    view! {
        <section>
            <p class="answer">{live(headline)}</p>
            <p class="muted">"What you enter here is saved as you type, and every page starts from it."</p>
            {calculator.inputs.share_bar(|_| Vec::new())}
        </section>
        <div class="split">
            <div>{reach::panel(calculator)} {pace::panel(calculator)}</div>
            <div>
                <section>
                    <h2>"Town"</h2>
                    <p>
                        "Your workshop, your other buildings and your skills go in "
                        <a href=move || calculator.router.href(pages::TOWN)>"Tiers and skills"</a> "."
                    </p>
                </section>
                {bonuses::panel(calculator)}
                <section>
                    <h2>"Start over"</h2>
                    <p class="muted">"The sample opens as a draft. Emptying removes all that you have entered in this game, and leaves a kept copy under Your data."</p>
                    <div class="row">
                        {calculator.sample_button()} <button on:click=empty>"Empty the account"</button>
                    </div>
                    {error.view()}
                </section>
            </div>
        </div>
    }
}
