//! A running experiment: its state, and all that can be done to it.

use super::{
    Action, Field, LabError, Model, Panel, Reading, Role, Saved, Skill, State, experiments,
    scene::Scene, scenes,
};
use crate::{
    Caveat,
    amount::Limits,
    text::{excerpt, listed},
    tpt2::Experiment,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Simulation {
    experiment: Experiment,
    pub(super) state: State,
    pub(super) skills: Vec<Skill>,
    /// Saved fields that this version lacks.
    foreign: Saved,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Upgrade {
    pub field: &'static Field,
    pub level: f64,
    pub effect: String,
    /// Of the next level, or why there is none.
    pub price: Result<f64, String>,
    pub is_affordable: bool,
}

const EXAMPLES: Caveat = Caveat {
    label: "example rates",
    detail: "Nobody has published some of its rates and prices, so those start from made-up examples. Enter \
             your own from the game.",
};

impl Simulation {
    /// Of one fast-forward: up to a century.
    pub const SECONDS: Limits = Limits::decimal("The time to skip", 0.0, 100.0 * 365.0 * 86_400.0);
    /// Of one purchase.
    pub const MOST_LEVELS: u32 = 100_000;

    pub fn open(experiment: Experiment, saved: &Saved, skills: &[Skill]) -> Result<Self, LabError> {
        let state = State::new(experiments::fields(experiment));
        let mut simulation =
            Self { experiment, state, skills: skills.to_vec(), foreign: Saved::new() };
        for (key, text) in saved {
            match simulation.state.has(key) {
                true => simulation.state.enter(key, text)?,
                false => drop(simulation.foreign.insert(key.clone(), text.clone())),
            }
        }
        simulation.model().check(&simulation.state)?;
        simulation.note_best();
        Ok(simulation)
    }

    pub fn saved(&self) -> Saved {
        let mut saved = self.state.saved();
        saved.extend(self.foreign.clone());
        saved
    }

    pub fn experiment(&self) -> Experiment {
        self.experiment
    }

    pub(super) fn model(&self) -> &'static dyn Model {
        experiments::model(self.experiment)
    }

    pub fn fields(experiment: Experiment) -> &'static [Field] {
        experiments::fields(experiment)
    }

    /// A number, or the position of a choice. `None` if it is empty, or there is no such field.
    pub fn number(&self, key: &str) -> Option<f64> {
        self.state.has(key).then(|| self.state.get(key)).filter(|number| number.is_finite())
    }

    /// As [`Self::enter`] takes it.
    pub fn text(&self, key: &str) -> String {
        if self.state.has(key) { self.state.written(key) } else { String::new() }
    }

    /// Whether a field's value is still made up.
    pub fn is_example(&self, key: &str) -> bool {
        self.state.has(key) && self.state.is_example(key)
    }

    /// The labels of those of some fields that are still made up, as a list in words.
    pub(super) fn examples_among(&self, is_among: &dyn Fn(&Field) -> bool) -> Option<String> {
        let examples =
            self.state.fields.iter().filter(|field| is_among(field) && self.is_example(&field.key));
        let labels: Vec<String> = examples.map(|field| format!("“{}”", field.label)).collect();
        (!labels.is_empty()).then(|| listed(&labels))
    }

    pub(super) fn field_in(
        &self,
        role: Option<Role>,
        key: &str,
    ) -> Result<&'static Field, LabError> {
        let is_it = |field: &&Field| field.key == key && role.is_none_or(|role| role == field.role);
        let field = self.state.fields.iter().find(is_it);
        field.ok_or_else(|| {
            format!("The {} experiment has no “{}”.", self.experiment, excerpt(key)).into()
        })
    }

    pub(super) fn note_best(&mut self) {
        let score = self.model().score(&self.state);
        self.state.raise("best", score);
    }

    /// Does all of a change or, if it is refused, none of it.
    pub(super) fn attempt<T>(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<T, LabError>,
    ) -> Result<T, LabError> {
        let mut changed = self.clone();
        let outcome = change(&mut changed)?;
        changed.model().check(&changed.state)?;
        changed.note_best();
        *self = changed;
        Ok(outcome)
    }

    /// Sets a field from text. `None` puts it back to its start.
    pub fn enter(&mut self, key: &str, text: Option<&str>) -> Result<(), LabError> {
        let field = self.field_in(None, key)?;
        self.attempt(|simulation| {
            let is_at_record =
                simulation.model().score(&simulation.state) == simulation.state.get("best");
            match text {
                Some(text) => simulation.state.enter(key, text)?,
                None => simulation.state.reset(&[key]),
            }
            simulation.model().changed(&mut simulation.state, key);
            // Correcting a typo takes back the record that it set.
            let has_fallen =
                simulation.model().score(&simulation.state) < simulation.state.get("best");
            if is_at_record && has_fallen && field.role == Role::Progress && key != "best" {
                simulation.state.reset(&["best"]);
            }
            Ok(())
        })
    }

    pub fn enter_number(&mut self, key: &str, number: f64) -> Result<(), LabError> {
        let field = self.field_in(None, key)?;
        let limits = field.limits().ok_or_else(|| format!("{} is no number.", field.label))?;
        self.enter(key, Some(&field.write(&[limits.check(number)?])))
    }

    /// Back to the start, but for the rates and prices that the player has entered.
    pub fn start_over(&mut self) {
        let is_kept = |field: &Field| {
            matches!(field.role, Role::Constant | Role::Form) || field.key == "income"
        };
        self.state.reset_where(&|field| !is_kept(field));
        self.model().start(&mut self.state);
        self.note_best();
    }

    pub fn advance(&mut self, seconds: f64) -> Result<(), LabError> {
        let seconds = Self::SECONDS.check(seconds)?;
        self.model().advance(&mut self.state, seconds);
        if self.state.has("income") {
            self.state.add("balance", self.state.get("income") * seconds);
        }
        self.state.add("seconds", seconds);
        self.note_best();
        Ok(())
    }

    /// Whether something that the player set going has yet to finish.
    pub fn is_busy(&self) -> bool {
        self.model().is_busy(&self.state)
    }

    pub(super) fn price(&self, field: &Field) -> Result<f64, String> {
        if field.limits().is_some_and(|limits| self.state.get(&field.key) >= limits.max()) {
            return Err("It is at its cap.".to_owned());
        }
        let price = self.model().price(&self.state, &field.key)?;
        if price.is_finite() { Ok(price) } else { Err("Its price is past 1e308.".to_owned()) }
    }

    /// The field that pays for upgrades, if there is one.
    pub fn wallet(&self) -> Option<&'static Field> {
        self.field_in(None, self.model().wallet()).ok()
    }

    pub fn upgrades(&self) -> Vec<Upgrade> {
        let held = self.number(self.model().wallet()).unwrap_or(0.0);
        let upgrade = |field: &'static Field| {
            let price = self.price(field);
            Upgrade {
                field,
                level: self.state.get(&field.key),
                effect: self.model().effect(&self.state, &field.key),
                is_affordable: price.as_ref().is_ok_and(|price| *price <= held),
                price,
            }
        };
        self.state.with_role(Role::Upgrade).map(upgrade).collect()
    }

    pub(super) fn grant(&mut self, key: &str) {
        self.state.add(key, 1.0);
        self.model().changed(&mut self.state, key);
    }

    /// As many as can be paid for, up to `levels`, and says how many that was. None is a refusal.
    pub fn buy(&mut self, key: &str, levels: u32) -> Result<u32, LabError> {
        let field = self.field_in(Some(Role::Upgrade), key)?;
        let buy_one = |simulation: &mut Self| -> Result<(), LabError> {
            let price = simulation.price(field)?;
            simulation.state.pay(simulation.model().wallet(), price)?;
            simulation.grant(key);
            Ok(())
        };
        self.attempt(|simulation| {
            buy_one(simulation)?;
            Ok(1 + (1..levels.min(Self::MOST_LEVELS))
                .take_while(|_| buy_one(simulation).is_ok())
                .count() as u32)
        })
    }

    pub fn actions(&self) -> Vec<Action> {
        self.model().actions(&self.state)
    }

    /// Presses a button, or with [`Action::TAP`] taps a cell. It may give word of what that did.
    pub fn act(&mut self, key: &str, at: usize) -> Result<Option<String>, LabError> {
        self.attempt(|simulation| simulation.model().act(&mut simulation.state, key, at))
    }

    /// Where it stands, in a sentence.
    pub fn headline(&self) -> String {
        self.model().headline(&self.state)
    }

    pub fn readings(&self) -> Vec<Reading> {
        self.model().readings(&self.state)
    }

    pub fn scene(&self) -> Scene {
        scenes::draw(self.experiment, &self.state)
    }

    /// Each with a note if it rests on examples.
    pub fn panels(&self) -> Vec<(Panel, Option<String>)> {
        self.model().panels(&self.state).into_iter().map(|panel| self.noted(panel)).collect()
    }

    pub(super) fn noted(&self, panel: Panel) -> (Panel, Option<String>) {
        let examples = self.examples_among(&|field| panel.rests_on.contains(&field.key.as_str()));
        (panel, examples.map(|labels| format!("This is only an example until you enter {labels}.")))
    }

    /// In one sentence.
    pub fn aim(&self) -> &'static str {
        self.model().about().aim
    }

    /// How it is played and modelled, and what that rests on.
    pub fn explanation(&self) -> (Vec<String>, Vec<Caveat>) {
        let about = self.model().about();
        let examples = self.examples_among(&|field| field.role == Role::Constant).map(|_| EXAMPLES);
        (
            about.lines.iter().map(|line| (*line).to_owned()).collect(),
            about.caveats.iter().copied().chain(examples).collect(),
        )
    }
}
