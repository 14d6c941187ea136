//! What an experiment's own rules must say.

use super::{Advice, Goal, LabError, Role, State, amount, field::Use};
use crate::Caveat;

/// A figure of an experiment. Its name is public, like an address.
#[derive(Debug, Clone, PartialEq)]
pub struct Reading {
    pub name: &'static str,
    pub label: &'static str,
    /// Finite, and a chance as 0 to 1.
    pub value: f64,
    pub text: String,
}

impl Reading {
    /// `unit` follows the amount as it is, so give it any space.
    pub(super) fn new(name: &'static str, label: &'static str, value: f64, unit: &str) -> Self {
        let value = value.clamp(-1e308, 1e308);
        Self { name, label, value, text: amount(value) + unit }
    }

    pub(super) fn worded(
        name: &'static str,
        label: &'static str,
        value: f64,
        text: String,
    ) -> Self {
        Self { text, ..Self::new(name, label, value, "") }
    }
}

/// A button.
#[derive(Debug, Clone, PartialEq)]
pub struct Action {
    pub key: &'static str,
    /// Which of several alike, such as a notebook's entries.
    pub at: usize,
    pub label: String,
}

impl Action {
    /// The key of a tap on a cell of the drawing's board.
    pub const TAP: &str = "tap";

    pub(super) fn new(key: &'static str, label: impl Into<String>) -> Self {
        Self { key, at: 0, label: label.into() }
    }
}

/// An experiment's own question and answer, or its notebook.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Panel {
    pub title: &'static str,
    /// The keys of its inputs, which have the role [`Role::Form`].
    pub fields: Vec<&'static str>,
    /// The answer, or why there is none.
    pub text: String,
    pub readings: Vec<Reading>,
    /// A list, of which each line may have a button.
    pub lines: Vec<(String, Option<Action>)>,
    pub actions: Vec<Action>,
    /// The keys of the constants that it rests on. It names those that are still examples.
    pub(super) rests_on: Vec<&'static str>,
}

/// What a solver has to say of the drawing's board.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Hint {
    pub text: String,
    /// By cell.
    pub notes: Vec<Option<Note>>,
    pub readings: Vec<Reading>,
}

/// A few characters on a cell.
#[derive(Debug, Clone, PartialEq)]
pub struct Note {
    pub text: String,
    /// With what it means, for those who cannot see the board.
    pub spoken: String,
    /// From 0 to 1.
    pub heat: f64,
    pub is_best: bool,
}

/// In words.
pub(super) struct About {
    /// The aim, in one sentence.
    pub aim: &'static str,
    /// How it is played and modelled.
    pub lines: &'static [&'static str],
    /// Among them, each rule whose form is assumed, and the version if the game has replaced it.
    pub caveats: &'static [Caveat],
}

/// Its table has `best`, the highest score so far. It may have `balance` and `income`, which
/// [`Simulation`](super::Simulation) adds up; `prestige-price`; and `damage-first`, `damage-growth`,
/// `resistance-first` and `resistance-growth` for its ladders.
pub(super) trait Model: Sync {
    fn about(&self) -> About;

    /// What its goals measure.
    fn score(&self, state: &State) -> f64;

    /// What follows a score, with any space.
    fn unit(&self) -> &'static str;

    /// Where it stands, as a player would say it.
    fn headline(&self, state: &State) -> String;

    /// The score first. They are worked out for each frame.
    fn readings(&self, state: &State) -> Vec<Reading>;

    /// One long step must agree with many short ones, and a year must be quick. If the score can fall,
    /// raise `best` to its peak on the way.
    fn advance(&self, state: &mut State, seconds: f64);

    /// Whether something that the player set going has yet to finish. The page runs until it has.
    fn is_busy(&self, _: &State) -> bool {
        false
    }

    /// Of an upgrade's next level, or why there is none. Its field's limit is checked already.
    fn price(&self, _: &State, _key: &str) -> Result<f64, String> {
        Err("It is not for sale.".to_owned())
    }

    /// The field that pays for upgrades.
    fn wallet(&self) -> &'static str {
        "balance"
    }

    /// What an upgrade or a prestige option does now, in a few words.
    fn effect(&self, _: &State, _key: &str) -> String {
        String::new()
    }

    /// After the player has bought or entered a field: mends what depends on it.
    fn changed(&self, _: &mut State, _key: &str) {}

    /// After starting over: sets what starts from a constant that the player may have entered.
    fn start(&self, _: &mut State) {}

    /// What the limits of single fields cannot check. A state that play can reach must pass.
    fn check(&self, _: &State) -> Result<(), LabError> {
        Ok(())
    }

    fn actions(&self, _: &State) -> Vec<Action> {
        Vec::new()
    }

    /// May give word of what it did. After a refusal, the state is put back.
    fn act(&self, _: &mut State, _key: &str, _at: usize) -> Result<Option<String>, LabError> {
        Err("This experiment has no such control.".into())
    }

    /// What a prestige needs besides its price, in words, and whether that is so.
    fn prestige_need(&self, _: &State) -> Option<(String, bool)> {
        None
    }

    /// Before any skill.
    fn prestige_price(&self, state: &State) -> f64 {
        if state.has("prestige-price") { state.get("prestige-price") } else { 0.0 }
    }

    /// What a prestige takes away, unless a skill prevents it. The option's level is not yet raised.
    fn reset(&self, state: &mut State) {
        state.reset_where(&|field| field.role == Role::Upgrade);
    }

    /// The score for a level of the `damage` or `resistance` ladder, counted from 1.
    fn rung(&self, state: &State, ladder: &str, level: u32) -> Option<f64> {
        let [first, growth] = ["first", "growth"].map(|part| format!("{ladder}-{part}"));
        state.has(&first).then(|| state.get(&first) * state.get(&growth).powf(f64::from(level - 1)))
    }

    /// From 0, and 1 or more once it is met.
    fn progress(&self, state: &State, goal: &Goal) -> f64 {
        state.get("best") / goal.amount
    }

    /// Whether time and purchases alone lead to its goals, so that running it gives advice.
    fn is_idle_game(&self) -> bool {
        true
    }

    /// Lets time pass as a player who is after the goal would: they work the controls, and buy nothing.
    fn pursue(&self, state: &mut State, _: &Goal, seconds: f64) {
        self.advance(state, seconds);
    }

    /// Gives its own advice on a topic that running it would not settle, and says whether it did.
    fn advise(&self, _: &State, _: Use, _: &mut Advice) -> bool {
        false
    }

    /// They are worked out only at rest, and may take a few milliseconds.
    fn panels(&self, _: &State) -> Vec<Panel> {
        Vec::new()
    }
}
