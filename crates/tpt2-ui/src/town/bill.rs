//! A bill whose prices and times may be unknown, and the fields for entering those.

use std::str::FromStr;

use leptos::prelude::*;
use towerwright_engine::{
    amount::{counted, decimal, duration},
    tpt2::{
        Account, suffixes,
        town::{Bill, EnteredFigures, EntrySlot, Ledger, Purchase, Total},
    },
};
use towerwright_kit::{AmountField, Answer, Codec, Fact, Input, figure, live, maybe_figure};

use crate::short;

/// The parameter `entered`, for one part of the ledger.
pub fn entered(part: fn(&mut Ledger) -> &mut EnteredFigures) -> Fact<Account, EnteredFigures> {
    Fact::new(
        "entered",
        "a figure from your game",
        Codec::new(EnteredFigures::from_str, EnteredFigures::to_string),
        move |account: &Account| part(&mut account.ledger.clone()).clone(),
        move |account, new| *part(&mut account.ledger) = new,
    )
}

/// What a link to a bill must bring along, as it is entered on the Town page.
pub fn with_rates(account: &Account) -> Account {
    let mut part = Account::default();
    part.ledger.rates = account.ledger.rates.clone();
    part
}

pub fn entry_field(entered: Input<EnteredFigures>, slot: EntrySlot, label: String) -> AnyView {
    let (slot, name) = (StoredValue::new(slot), label.clone());
    let value = Signal::derive(move || slot.read_value().get(&entered.value.read()));
    let on_amount = Callback::new(move |figure| {
        let mut all = entered.value.get_untracked();
        slot.read_value().set(&mut all, figure)?;
        entered.type_in(&name, all)
    });
    let (limits, fact) = (EnteredFigures::FIGURE, entered.fact_name());
    view! { <AmountField label value limits suffixes=suffixes() on_amount may_be_empty=true fact /> }.into_any()
}

/// One for each unpublished price and time. They stay in place while their figures change.
pub fn entry_fields(entered: Input<EnteredFigures>, purchases: Signal<Vec<Purchase>>) -> AnyView {
    let slots = Memo::new(move |_| {
        let mut slots = Vec::new();
        for Purchase { name, price_slot, minutes_slot, .. } in purchases.get() {
            slots.extend(price_slot.map(|slot| (slot, format!("{name}: price"))));
            slots.extend(minutes_slot.map(|slot| (slot, format!("{name}: minutes"))));
        }
        slots
    });
    let fields = move || {
        slots
            .get()
            .into_iter()
            .map(|(slot, label)| entry_field(entered, slot, label))
            .collect_view()
    };
    view! { <div class="field-grid">{live(fields)}</div> }.into_any()
}

pub fn price_text(price: Option<f64>) -> String {
    let small = |price| if price < 100.0 { decimal(price, 2) } else { short(price) };
    price.map_or("unknown".to_owned(), small)
}

pub fn time_text(seconds: Option<f64>) -> String {
    seconds.map_or("unknown".to_owned(), duration)
}

/// The names of a bill's figures: its cost, unknown prices, town resources and seconds.
pub type Names = [&'static str; 4];

/// `seconds` is the time for all of it, if that is known.
pub fn answer(bill: &Bill, what: &str, colour: &str, seconds: Option<f64>, names: Names) -> Answer {
    let Total { known, unknown } = bill.cost;
    let (amount, missing) = (
        format!("{} {colour}", price_text(Some(known))),
        counted(unknown as u64, "price", "prices"),
    );
    let headline = match unknown {
        0 => format!("{what} costs *{amount}*."),
        _ if known == 0.0 => {
            format!("The cost is *unknown*. Enter {missing} from your game below.")
        }
        _ => format!("{what} costs *more than {amount}*, with {missing} unknown."),
    };
    let is_timed = bill.purchases.iter().any(|purchase| purchase.minutes_slot.is_some());
    let figures = [
        Some(maybe_figure(names[0], "Cost", bill.cost.whole(), price_text(bill.cost.whole()))),
        Some(match unknown {
            0 => maybe_figure(
                names[2],
                "In town resources",
                bill.town_resources,
                price_text(bill.town_resources),
            ),
            _ => figure(names[1], "Prices to enter", unknown, unknown.to_string()),
        }),
        is_timed.then(|| maybe_figure(names[3], "Time", seconds, time_text(seconds))),
    ];
    Answer::new(headline)
        .figures(figures.into_iter().flatten())
        .explained(bill.lines.clone(), bill.caveats.clone())
}
