//! What town resources convert into, at the player's rates.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{
        Account, lab,
        town::{Building, ConversionRate, EnteredFigures, EntrySlot, Ledger, TownError},
    },
};
use towerwright_kit::{AmountFact, Answer, Codec, Fact, Fold, Table, figure, live};

use super::{
    bill::{entered, entry_field, price_text},
    panel,
};
use crate::calculator::Calculator;

pub fn difficulties() -> AmountFact<Account> {
    Fact::amount(
        "difficulties",
        "Difficulties beaten, for Sponsoring",
        Ledger::DIFFICULTIES,
        |account: &Account| f64::from(account.ledger.difficulties),
        |account, count| account.ledger.difficulties = count as u8,
    )
}

pub fn rates() -> Fact<Account, EnteredFigures> {
    entered(|ledger| &mut ledger.rates)
}

pub fn view(calculator: Calculator) -> AnyView {
    let inputs = calculator.inputs;
    let building =
        inputs.question("building", "Building", Codec::named(), |_| Building::ConstructionFirm);
    let amount = inputs.amount("amount", "Amount", ConversionRate::AMOUNT, |_| 1e6);
    let (beaten, shown) = (inputs.fact(difficulties), inputs.fact(rates));
    inputs.carry(|account| {
        let mut part = Account::default();
        part.town = account.town.clone();
        Some(part)
    });
    let rates = Memo::new(move |_| {
        let account = inputs.account.get();
        Building::all()
            .iter()
            .map(|building| ConversionRate::new(*building, &account.town, &account.ledger))
            .collect::<Vec<_>>()
    });
    let answer = move || answer(&rates.read()[building.get() as usize], amount.get());
    let rate_field = move || {
        entry_field(shown, EntrySlot::new(building.get().slug()), "Rate in your game".to_owned())
    };
    let table = move || {
        let row =
            |rate: ConversionRate| [rate.building.to_string(), lab::amount(rate.value), rate.why];
        Table::new("Conversion rates")
            .text(["Building"])
            .numbers(["Rate"])
            .text(["Why"])
            .rows(rates.get().into_iter().map(row))
            .view()
    };
    let fields = view! {
        {building.select()}
        <div class="field-grid">
            {amount.field()} {live(rate_field)}
            <Show when=move || building.get() == Building::Headquarters>{beaten.field()}</Show>
        </div>
        <Fold class="explanation" summary="Every building's rate".into_any()>{live(table)}</Fold>

    };
    panel(inputs, "Conversion", answer, fields.into_any())
}

fn answer(rate: &ConversionRate, amount: f64) -> Result<Answer, TownError> {
    let (made, text) = (rate.yield_of(amount)?, |amount| price_text(Some(amount)));
    let (value, caveats) = (rate.value, Vec::from_iter(rate.caveat));
    let needed = rate.cost_of(amount).ok().map(|cost| {
        figure("town-resources", &format!("To make {}", text(amount)), cost, text(cost))
    });
    Ok(Answer::new(format!(
        "{} town resources make *{}* for the {}.",
        text(amount),
        text(made),
        rate.building
    ))
    .figures([
        figure("rate", "Rate", value, lab::amount(value)),
        figure("converted", "You get", made, text(made)),
    ])
    .figures(needed)
    .explained(vec![rate.line()], caveats))
}
