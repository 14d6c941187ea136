//! A running experiment: its state, and what a player can do to it.

use super::{
    Action, Analysis, Field, LabError, Reading, Role, Saved, State, advice::Topic, model::Model,
    value::Value,
};
use crate::{
    Caveat,
    amount::Limits,
    text::{excerpt, listed},
    tpt2::{Experiment, town::Skill},
};

#[derive(Debug, Clone, PartialEq)]
pub struct Simulation {
    experiment: Experiment,
    state: State,
    pub(super) skills: Vec<Skill>,
    /// The keys of the examples that the player has replaced with their own numbers, sorted.
    /// A `Vec`, because advice clones a simulation thousands of times.
    entered: Vec<&'static str>,
    /// Saved fields that this version lacks.
    unknown: Saved,
}

const EXAMPLES: Caveat = Caveat {
    label: "example rates",
    detail: "Nobody has published some of its rates and prices, so those start from made-up examples. Enter \
             your own from the game.",
};

/// Of one fast-forward: up to a century.
const SECONDS: Limits = Limits::decimal("The time to skip", 0.0, 100.0 * 365.0 * 86_400.0);

impl Simulation {
    pub fn open(experiment: Experiment, saved: &Saved, skills: &[Skill]) -> Result<Self, LabError> {
        let mut simulation = Self {
            experiment,
            state: State::start(experiment).clone(),
            skills: skills.to_vec(),
            entered: Vec::new(),
            unknown: Saved::new(),
        };
        for (key, text) in saved {
            match simulation.field(key) {
                Ok(field) => simulation.set(field, text)?,
                Err(_) => drop(simulation.unknown.insert(key.clone(), text.clone())),
            }
        }
        simulation.model().check()?;
        simulation.note_best();
        Ok(simulation)
    }

    /// Only what differs from the start, and the examples that were entered.
    pub fn saved(&self) -> Saved {
        let (start, mut saved) = (State::start(self.experiment).model(), self.unknown.clone());
        for field in start.table() {
            let text = self.model().value(field).text();
            if self.entered.contains(&field.key) || text != start.value(field).text() {
                saved.insert(field.key.to_owned(), text);
            }
        }
        saved
    }

    pub fn experiment(&self) -> Experiment {
        self.experiment
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub(super) fn with_state(&self, state: State) -> Result<Self, LabError> {
        state.model().check()?;
        Ok(Self { state, ..self.clone() })
    }

    pub(super) fn model(&self) -> &dyn Model {
        self.state.model()
    }

    /// Changes the state, and then brings its numbers within their limits.
    pub(super) fn update<T>(&mut self, change: impl FnOnce(&mut dyn Model) -> T) -> T {
        let model = self.state.model_mut();
        let outcome = change(model);
        model.clamp();
        outcome
    }

    pub fn fields(experiment: Experiment) -> &'static [Field] {
        State::start(experiment).model().table()
    }

    fn field(&self, key: &str) -> Result<&'static Field, LabError> {
        let field = self.model().table().iter().find(|field| field.key == key);
        field.ok_or_else(|| self.no_such_field(key))
    }

    pub(super) fn no_such_field(&self, key: &str) -> LabError {
        LabError::NoSuchField { experiment: self.experiment, key: excerpt(key) }
    }

    /// `None` if it is empty, or there is no such number.
    pub fn number(&self, key: &str) -> Option<f64> {
        self.model().value(self.field(key).ok()?).number().filter(|number| number.is_finite())
    }

    /// As [`Self::enter`] takes it.
    pub fn text(&self, key: &str) -> String {
        self.field(key).map(|field| self.model().value(field).text()).unwrap_or_default()
    }

    /// Whether a field's value is still made up.
    pub fn is_example(&self, field: &Field) -> bool {
        field.is_example && !self.entered.contains(&field.key)
    }

    /// The labels of the chosen fields that are still made up, as a list in words.
    pub(super) fn examples_among(&self, is_chosen: impl Fn(&Field) -> bool) -> Option<String> {
        let fields = self.model().table().iter();
        let examples = fields.filter(|field| is_chosen(field) && self.is_example(field));
        let labels: Vec<String> = examples.map(|field| format!("“{}”", field.label)).collect();
        (!labels.is_empty()).then(|| listed(&labels))
    }

    pub(super) fn note_best(&mut self) {
        let model = self.state.model_mut();
        model.raise_best(model.score());
        model.note_records();
    }

    /// Does all of a change or, if it is refused, none of it.
    pub(super) fn attempt<T>(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<T, LabError>,
    ) -> Result<T, LabError> {
        let mut changed = self.clone();
        let outcome = change(&mut changed)?;
        changed.model().check()?;
        changed.note_best();
        *self = changed;
        Ok(outcome)
    }

    fn set(&mut self, field: &'static Field, text: &str) -> Result<(), LabError> {
        field.check_length(text)?;
        if let (true, Err(index)) = (field.is_example, self.entered.binary_search(&field.key)) {
            self.entered.insert(index, field.key);
        }
        self.state.model_mut().value_mut(field).enter(field, text)
    }

    fn reset(&mut self, field: &Field) {
        self.entered.retain(|key| *key != field.key);
        self.state.model_mut().reset(field);
    }

    /// Sets a field from text. `None` puts it back to its start.
    pub fn enter(&mut self, key: &str, text: Option<&str>) -> Result<(), LabError> {
        let (field, best) = (self.field(key)?, self.model().common_fields().best);
        self.attempt(|simulation| {
            match text {
                Some(text) => simulation.set(field, text)?,
                None => simulation.reset(field),
            }
            simulation.update(|model| model.after_change(field));
            let model = simulation.model();
            if field == best && model.common().best < best.clamp(model.score()) {
                let (score, unit) = (model.score(), model.about().unit);
                return Err(LabError::RecordBelowScore { score, unit });
            }
            Ok(())
        })
    }

    pub fn enter_number(&mut self, key: &str, number: f64) -> Result<(), LabError> {
        let field = self.field(key)?;
        let limits = field.limits().ok_or(LabError::NotANumber(field.label))?;
        self.enter(key, Some(&limits.check(number)?.text()))
    }

    /// Back to the start, but for the records, and the rates and prices that the player has entered.
    pub fn start_over(&mut self) {
        let income = self.model().common_fields().income;
        for field in self.model().table() {
            if !matches!(field.role, Role::Constant | Role::Form | Role::Record)
                && Some(field) != income
            {
                self.reset(field);
            }
        }
        self.update(|model| model.after_start_over());
        self.note_best();
    }

    pub fn advance(&mut self, seconds: f64) -> Result<(), LabError> {
        let seconds = SECONDS.check(seconds)?;
        self.update(|model| {
            model.advance(seconds);
            let common = model.common_mut();
            common.balance += common.income.unwrap_or(0.0) * seconds;
            common.seconds += seconds;
        });
        self.note_best();
        Ok(())
    }

    /// The time played.
    pub fn seconds(&self) -> f64 {
        self.model().common().seconds
    }

    /// The field that income is added to, and what it holds.
    pub fn balance(&self) -> (&'static Field, f64) {
        (self.model().common_fields().balance, self.model().common().balance)
    }

    /// Whether something that the player started has yet to finish.
    pub fn is_busy(&self) -> bool {
        self.model().is_busy()
    }

    /// It may say what the action did.
    pub fn act(&mut self, action: Action) -> Result<Option<String>, LabError> {
        self.attempt(|simulation| simulation.update(|model| model.act(action)))
    }

    /// Where it stands, in a sentence.
    pub fn headline(&self) -> String {
        let model = self.model();
        let is_rate =
            |field: &Field| field.role == Role::Constant && field.needed_for == Some(Topic::Time);
        match model.is_headline_from_rates() && self.examples_among(is_rate).is_some() {
            true => format!("With example rates: {}", model.headline()),
            false => model.headline(),
        }
    }

    pub fn readings(&self) -> Vec<Reading> {
        self.model().readings()
    }

    /// `None` for an experiment with no question of its own.
    pub fn analysis(&self) -> Option<Analysis> {
        self.model().analysis().map(|analysis| self.with_warning(analysis))
    }

    pub(super) fn with_warning(&self, analysis: Analysis) -> Analysis {
        let examples = self.examples_among(|field| analysis.rests_on.contains(&field));
        let warning = |labels| format!("This is only an example until you enter {labels}.");
        Analysis { warning: examples.map(warning), ..analysis }
    }

    /// In one sentence.
    pub fn aim(&self) -> &'static str {
        self.model().about().aim
    }

    /// How it is played and modelled, and what that rests on.
    pub fn explanation(&self) -> (Vec<String>, Vec<Caveat>) {
        let about = self.model().about();
        let examples = self.examples_among(|field| field.role == Role::Constant).map(|_| EXAMPLES);
        (
            about.lines.iter().map(|line| (*line).to_owned()).collect(),
            about.caveats.iter().copied().chain(examples).collect(),
        )
    }
}
