//! What the other pages need to know of the player's game.

mod bonuses;
mod pace;
mod reach;

use leptos::prelude::*;
use towerwright_engine::{
    amount::counted,
    tpt2::{Account, blueprint},
};
use towerwright_kit::{
    Answer, LastError, PageParts, button, button_row, folded, link_button, section_button,
};

use crate::{calculator::Calculator, pages};

#[component]
pub fn ProgressPage() -> impl IntoView {
    let calculator = Calculator::new();
    calculator.inputs.carry(|account| {
        let mut part = Account::owning(account.owned.clone());
        (part.farmer, part.town) = (account.farmer.clone(), account.town.clone());
        Some(part)
    });
    let answer = move || {
        let account = calculator.account.read();
        let regions = counted(account.farmer.reach.len() as u64, "region", "regions");
        let slots = blueprint::capacity(&account.town);
        let headline = match account.farmer.reach.is_empty() {
            true => "Start with *your highest difficulty* in each region that you have reached."
                .to_owned(),
            false => format!("You can farm *{regions}*, with blueprints of *{slots} modules*."),
        };
        let links = vec![
            section_button("Your regions", "Regions"),
            link_button("Tiers and skills", pages::TOWN, ""),
        ];
        Answer::new(headline)
            .note("What you enter here is saved as you type, and every page starts from it.")
            .action(button_row(links))
    };
    let error = LastError::default();
    let empty = move || {
        error.report(
            calculator
                .profile
                .replace("Emptied the account", |account| *account = Account::default()),
        )
    };
    let start_over = folded(
        "Start over",
        "The sample opens as a draft. Emptying removes all that you have entered in this game, and leaves a kept copy under Your data.",
        (
            view! { <div class="row">{calculator.sample_button()} {button("Empty the account", empty)}</div> },
            error.view(),
        ),
    );
    let parts = PageParts {
        fields: vec![pace::panel(calculator), bonuses::panel(calculator)],
        more: vec![reach::panel(calculator), start_over],
        ..PageParts::default()
    };
    calculator.inputs.plain_page(answer, parts)
}
