//! What a press on the grid does, and the buttons that choose it.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::power::{CellState, Component, Conditions},
};
use towerwright_kit::{live, while_alive};

use super::glyph::{glyph, icon};

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Inspect,
    Erase,
    Place(Component),
}

impl Tool {
    /// What it leaves in a cell, if it changes it.
    pub fn leaves(self) -> Option<Option<Component>> {
        match self {
            Self::Inspect => None,
            Self::Erase => Some(None),
            Self::Place(component) => Some(Some(component)),
        }
    }

    fn face(self) -> (&'static str, AnyView) {
        let plain = |path: &str| icon(path.to_owned(), "text", false);
        match self {
            Self::Inspect => ("Inspect", plain("M3 8a5 5 0 1 0 10 0A5 5 0 1 0 3 8M12 12l5 5")),
            Self::Erase => ("Erase", plain("M5 5l10 10M15 5 5 15")),
            Self::Place(component) => (component.name(), glyph(component, &CellState::default())),
        }
    }

    fn about(self) -> String {
        match self {
            Self::Inspect => "Shows what a cell does, and changes nothing.".to_owned(),
            Self::Erase => "Empties a cell. So do a right click and Delete.".to_owned(),
            Self::Place(component) => {
                format!("{component} (key {}): {}", component.letter(), component.about())
            }
        }
    }
}

/// Radio buttons, so that they are one tab stop. Those above the player's tier are left out.
pub fn palette(tool: RwSignal<Tool>, conditions: Memo<Conditions>) -> AnyView {
    let button = move |choice: Tool| {
        let (name, face) = choice.face();
        view! {
            <label>
                <input type="radio" name="plant-tool" prop:checked=move || tool.get() == choice on:change=while_alive(move |_| tool.set(choice)) />
                {face} {name}
            </label>
        }
    };
    let tools = Memo::new(move |_| -> Vec<Tool> {
        let unlocked = Component::all()
            .iter()
            .filter(|component| conditions.read().unlocks(**component).is_ok());
        [Tool::Inspect, Tool::Erase].into_iter().chain(unlocked.copied().map(Tool::Place)).collect()
    });
    Effect::new(move || {
        if !tools.read().contains(&tool.get_untracked()) {
            tool.set(Tool::Inspect);
        }
    });
    view! {
        <div class="plant-tools" role="radiogroup" aria-label="What to place">
            {live(move || tools.get().into_iter().map(button).collect_view())}
        </div>
        <p class="muted plant-line">{live(move || tool.get().about())}</p>
    }
    .into_any()
}
