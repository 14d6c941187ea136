//! Each experiment's buttons and panels: what they say, and which inputs they hold.

use towerwright_engine::tpt2::lab::{
    Action, Analysis, Field, Simulation, State, amount,
    electricity::Electricity,
    nature::{MOST_MUTATIONS, Nature},
    universal::Universal,
    water::Water,
};

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Button {
    pub(super) action: Action,
    pub(super) label: String,
}

impl Button {
    /// Whether it is meant to be tapped many times.
    pub(super) fn repeats(&self) -> bool {
        matches!(self.action, Action::Expand | Action::FewerSteps | Action::MoreSteps)
    }
}

fn button(action: Action, label: impl Into<String>) -> Button {
    Button { action, label: label.into() }
}

/// Those under the drawing.
pub(super) fn buttons(simulation: &Simulation) -> Vec<Button> {
    let buttons: &[(Action, &str)] = match simulation.state() {
        State::Neutral(_) => &[(Action::Expand, "Expand")],
        State::Nature(_) => &[
            (Action::WaterAll, "Water all"),
            (Action::HarvestAll, "Harvest all"),
            (Action::UseToolEverywhere, "Use the tool on every tile"),
        ],
        State::Earth(earth) if earth.has_collapsed() => &[(Action::Reset, "Reset the sphere")],
        State::Light(_) => &[(Action::Launch, "Launch")],
        State::Water(_) => &[(Action::Reset, "Reset upgrades and water")],
        State::Darkness(_) => &[(Action::Collect, "Collect")],
        State::Universal(_) => &[(Action::Launch, "Launch"), (Action::Recreate, "Recreate")],
        State::Gems(gems) => {
            let greedy =
                if gems.greedy_clicks > 0.0 { "Stop playing" } else { "Play a stack greedily" };
            &[(Action::Greedy, greedy), (Action::Invert, "Swap gems and blanks")]
        }
        _ => &[],
    };
    buttons.iter().map(|(action, label)| button(*action, *label)).collect()
}

/// A section of the page for an experiment's own question, its notebook or its board.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Panel {
    pub(super) title: &'static str,
    pub(super) inputs: Vec<&'static Field>,
    pub(super) content: Analysis,
    /// By line of the content, if its lines have them.
    pub(super) line_buttons: Vec<Button>,
    pub(super) buttons: Vec<Button>,
}

impl Panel {
    fn new(title: &'static str, content: Analysis) -> Self {
        Self { title, content, ..Self::default() }
    }

    fn with_text(mut self, text: impl Into<String>) -> Self {
        self.content.text = text.into();
        self
    }
}

pub(super) fn panels(simulation: &Simulation) -> Vec<Panel> {
    let Some(analysis) = simulation.analysis() else { return Vec::new() };
    vec![match simulation.state() {
        State::Neutral(_) | State::Fire(_) | State::Light(_) => return Vec::new(),
        State::Nature(_) => notebook(analysis),
        State::Electricity(_) => spread(analysis),
        State::Earth(_) => Panel::new("The mass that each goal needs", analysis),
        State::Water(_) => split(analysis),
        State::Air(_) => Panel::new("What the next goal needs", analysis),
        State::Darkness(_) => Panel::new("Catches to each module", analysis),
        State::Universal(universal) => {
            return vec![
                board(),
                tiles(universal),
                Panel::new("What your own board has cost", analysis),
            ];
        }
        State::Gems(_) => Panel {
            buttons: vec![button(Action::Grind, "Grind a stack")],
            ..Panel::new("The grinder", analysis)
        },
        State::Exotic(_) => Panel::new("From one fabric to the next", analysis),
    }]
}

fn notebook(analysis: Analysis) -> Panel {
    let new = &Nature::fields().new_mutation;
    let remove = |position| button(Action::RemoveMutation(position), "Remove");
    let panel = Panel {
        inputs: vec![
            new.name,
            new.species,
            new.time,
            new.heat,
            new.hot_neighbours,
            new.cold_neighbours,
            new.near,
            new.garden,
            new.pattern,
            new.points,
        ],
        line_buttons: (0..analysis.lines.len()).map(remove).collect(),
        buttons: vec![button(Action::RecordMutation, "Record")],
        ..Panel::new("Notebook", analysis)
    };
    panel.with_text(format!(
        "Record up to {MOST_MUTATIONS} mutations. Counts go by tier: 2 0 1 is two flowers and a bell. A \
         pattern is rows with / between them, like .1./1*1/.1. where * is the plant, 1 to 5 a tier, 0 no \
         plant, h hot, c cold, n neither and a dot anything."
    ))
}

fn spread(analysis: Analysis) -> Panel {
    let label = analysis.offer.map(|offer| format!("Buy this spread for {}", amount(offer.price)));
    Panel {
        inputs: vec![Electricity::fields().planned_wraps],
        buttons: Vec::from_iter(label.map(|label| button(Action::BuySpread, label))),
        ..Panel::new("The best spread of wraps", analysis)
    }
}

fn split(analysis: Analysis) -> Panel {
    let fields = Water::fields();
    let buy = analysis.offer.map(|offer| match offer.needs_reset {
        true => button(Action::BuySplit, "Reset and buy this split"),
        false => button(Action::BuySplit, "Buy this split"),
    });
    Panel {
        inputs: vec![fields.planned_litres, fields.planned_degrees, fields.planned_upgrades],
        buttons: Vec::from_iter(buy),
        ..Panel::new("The fastest split of upgrades", analysis)
    }
}

fn board() -> Panel {
    let panel = Panel {
        title: "Your board and step limit",
        inputs: vec![Universal::fields().board, Universal::fields().step_limit],
        buttons: vec![
            button(Action::FewerSteps, "Step level down"),
            button(Action::MoreSteps, "Step level up"),
        ],
        ..Panel::default()
    };
    panel.with_text(
        "Copy your board from the game, by tapping the editor, as a simulator's import string, or as seven rows from the top with / between \
         them. An arrow is 1, 3, 5, I (infinite), R (rotating), P (positive) or N (negative) with its \
         direction, like 3:NE. The others are + and -, F (refresh), X (reflect), B (black orb) and a dot \
         for nothing.",
    )
}

fn tiles(universal: &Universal) -> Panel {
    let mut text =
        "Prestiges unlock these tiles. The search uses only those that you have.".to_owned();
    text.extend(universal.locked_tiles_warning().map(|warning| format!(" {warning}")));
    Panel { title: "Your tiles", inputs: universal.lock_fields(), ..Panel::default() }
        .with_text(text)
}
