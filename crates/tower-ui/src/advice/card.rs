//! One piece of advice: what to do, what it gains, what it costs, and the button that goes on from there.

use leptos::prelude::*;
use towerwright_engine::{
    amount::counted,
    capitalized,
    tower::{Module, Rarity},
};
use towerwright_kit::{Figure, button_row};

use crate::badges::module_icon;

#[derive(Default)]
pub struct Card {
    pub module: Option<(Module, Rarity)>,
    /// What to do, with no full stop.
    pub title: String,
    /// The part to stress, and the rest of that sentence.
    pub gain: String,
    pub cost: String,
    pub notes: Vec<String>,
    pub actions: Vec<AnyView>,
    /// For the aim, to order cards by.
    pub ratio: f64,
    /// Whether the player can do it today.
    pub is_ready: bool,
    /// They are shown if the card is the page's answer.
    pub figures: Vec<Figure>,
}

impl Card {
    /// For [`towerwright_kit::sentence`].
    pub fn sentence(&self) -> String {
        match self.gain.is_empty() {
            true => format!("{}.", self.title),
            false => format!("{}: *{}*{}.", self.title, self.gain, self.cost),
        }
    }

    /// For where its gain begins a line.
    pub fn with_capital_gain(self) -> Self {
        Self { gain: capitalized(&self.gain), ..self }
    }

    pub fn view(self) -> AnyView {
        let Self { module, title, gain, cost, notes, actions, .. } = self;
        let price = (!gain.is_empty()).then(|| view! { <p><b class="gain">{gain}</b> {cost}</p> });
        view! {
            <li class="advice-card">
                {module.map(|(module, rarity)| module_icon(module, rarity))}
                <div>
                    <h3>{title}</h3>
                    {price}
                    {(!notes.is_empty()).then(|| view! { <p class="muted">{notes.join(" ")}</p> })}
                    {button_row(actions)}
                </div>
            </li>
        }
        .into_any()
    }
}

/// When a price can be paid. `income` is what to ask for if that is unknown.
pub fn when(days: Option<u64>, income: &str) -> String {
    match days {
        Some(0) => "You can pay for it now.".to_owned(),
        Some(days) => format!("You can pay for it in {}.", counted(days, "day", "days")),
        None => format!("You cannot pay for it yet, and a date needs your {income}."),
    }
}
