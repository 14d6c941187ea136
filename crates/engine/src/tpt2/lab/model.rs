//! What an experiment's own rules must say.

use enum_map::{Enum, EnumMap};

use super::{
    Advice, Analysis, Field, Goal, LabError, PrestigeNeed, Reading, advice::Topic, common::Ladder,
    state::Values,
};
use crate::Caveat;

/// What a player does besides buying a level or entering a field. Each experiment takes a few of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// On a cell of a board, counted row by row.
    Tap(usize),
    Expand,
    WaterAll,
    HarvestAll,
    UseToolEverywhere,
    RecordMutation,
    /// By its position in the notebook.
    RemoveMutation(usize),
    BuySpread,
    Reset,
    Launch,
    BuySplit,
    Collect,
    Recreate,
    FewerSteps,
    MoreSteps,
    /// Starts greedy play, or stops it.
    Greedy,
    Invert,
    Grind,
}

impl Action {
    /// Those that need no position.
    pub const PLAIN: [Self; 16] = [
        Self::Expand,
        Self::WaterAll,
        Self::HarvestAll,
        Self::UseToolEverywhere,
        Self::RecordMutation,
        Self::BuySpread,
        Self::Reset,
        Self::Launch,
        Self::BuySplit,
        Self::Collect,
        Self::Recreate,
        Self::FewerSteps,
        Self::MoreSteps,
        Self::Greedy,
        Self::Invert,
        Self::Grind,
    ];
}

/// The facts about an experiment that no state changes.
pub(super) struct About {
    /// The aim, in one sentence.
    pub(super) aim: &'static str,
    /// What follows a score, with any space.
    pub(super) unit: &'static str,
    /// Whether time and purchases alone lead to its goals, so that running it gives advice.
    pub(super) is_idle_game: bool,
    /// How it is played and modelled.
    pub(super) lines: &'static [&'static str],
    /// Among them, each rule whose form is assumed, and the version if the game has replaced it.
    pub(super) caveats: &'static [Caveat],
}

/// Of an upgrade's next level, or why there is none.
pub(super) type Price = Result<f64, LabError>;

pub(super) type ByField<T> = Vec<(&'static Field, T)>;

/// Pairs each field of a map with what `value` gives for its variant.
pub(super) fn by_field<K: Enum, T>(
    fields: &EnumMap<K, &'static Field>,
    value: impl Fn(K) -> T,
) -> ByField<T> {
    fields.iter().map(|(variant, field)| (*field, value(variant))).collect()
}

/// A method that changes the state may leave numbers outside their limits, as its caller clamps them.
pub(super) trait Model: Values {
    fn about(&self) -> About;

    /// What its goals measure.
    fn score(&self) -> f64;

    /// Where it stands, as a player would say it.
    fn headline(&self) -> String;

    /// The score first. They are worked out for each frame.
    fn readings(&self) -> Vec<Reading>;

    /// One long step must agree with many short ones, and a year must be quick. If the score can fall,
    /// raise the best score to its peak on the way.
    fn advance(&mut self, seconds: f64);

    /// Whether something that the player started has yet to finish. The page runs until it has.
    fn is_busy(&self) -> bool {
        false
    }

    /// Every upgrade with its price. The caller checks the fields' limits.
    fn prices(&self) -> ByField<Price> {
        Vec::new()
    }

    /// Every upgrade with what it does now, in a few words.
    fn effects(&self) -> ByField<String> {
        Vec::new()
    }

    /// The field that pays for upgrades and prestiges.
    fn wallet(&self) -> &'static Field {
        self.common_fields().balance
    }

    /// Updates what depends on a field that the player has just bought or entered.
    fn after_change(&mut self, _: &Field) {}

    /// The same, for a level that was bought or granted and not entered.
    fn after_grant(&mut self, _: &Field) {}

    /// Notes any record besides the best score.
    fn note_records(&mut self) {}

    /// Whether the headline is worked out from rates that start as examples.
    fn is_headline_from_rates(&self) -> bool {
        false
    }

    /// Sets what starts from a constant that the player may have entered.
    fn after_start_over(&mut self) {}

    /// What the limits of single fields cannot check. A state that play can reach must pass.
    fn check(&self) -> Result<(), LabError> {
        Ok(())
    }

    /// May say what it did. After an error, the caller puts the state back.
    fn act(&mut self, _: Action) -> Result<Option<String>, LabError> {
        Err(LabError::NoSuchAction)
    }

    /// Every option with what it does, in a few words.
    fn prestige_options(&self) -> ByField<String> {
        Vec::new()
    }

    /// What a prestige needs besides its price, and whether that is met.
    fn prestige_need(&self) -> Option<(PrestigeNeed, bool)> {
        None
    }

    /// Before any skill.
    fn prestige_price(&self) -> f64 {
        self.common().prestige_price.unwrap_or(0.0)
    }

    /// What a prestige takes away, unless a skill prevents it. The option's level is not yet raised.
    fn reset_for_prestige(&mut self) {
        self.reset_upgrades();
    }

    /// The score for a level of a ladder, counted from 1.
    fn rung(&self, ladder: Ladder, level: u32) -> Option<f64> {
        Some(self.common().ladders.as_ref()?[ladder].after(f64::from(level - 1)))
    }

    /// From 0, and 1 or more once it is met.
    fn progress(&self, goal: &Goal) -> f64 {
        self.common().best / goal.amount
    }

    /// Lets time pass as a player who is after the goal would: they work the controls, and buy nothing.
    fn pursue(&mut self, _: &Goal, seconds: f64) {
        self.advance(seconds);
    }

    /// What that asks of the player, to end a sentence with.
    fn pursuit(&self) -> &'static str {
        ""
    }

    /// Gives its own advice on a topic that running it would not settle, and says whether it did.
    fn advise(&self, _: Topic, _: &mut Advice) -> bool {
        false
    }

    /// It is worked out only at rest, and may take a few milliseconds.
    fn analysis(&self) -> Option<Analysis> {
        None
    }
}
