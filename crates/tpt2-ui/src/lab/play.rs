//! The experiment as it runs, a little ahead of the account, and the controls that work on it.

use leptos::prelude::*;
use towerwright_engine::tpt2::{
    Account, Experiment,
    lab::{Action, Field, Hint, LabError, Simulation, universal},
};
use towerwright_kit::{Inputs, Message, Toasts, fresh_id};

use super::trial::{Trial, board_of};

/// In milliseconds. Storing a frame works the panels out again, and clears any refusal.
const STORED_EVERY: f64 = 5_000.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pace {
    Paused,
    /// It runs until what the player set going has finished.
    WhileBusy,
    Running,
}

/// What a control did, if it has anything to say.
type News = Option<String>;
type Change<'a, T = News> = &'a dyn Fn(&mut Simulation) -> Result<T, LabError>;

/// What the frames follow on from. They mean nothing once it has changed.
#[derive(Clone, PartialEq)]
struct Source {
    /// The profile or draft.
    place: String,
    simulation: Simulation,
    /// The frames of a board being tried are never stored.
    is_trial: bool,
}

/// An action and the time that passes after it are one step to undo.
#[derive(Clone)]
struct Step {
    label: String,
    /// Edits with the same one are joined.
    id: String,
}

#[derive(Clone, Copy)]
pub(super) struct Play {
    pub(super) inputs: Inputs<Account>,
    pub(super) experiment: Experiment,
    /// As the account has it.
    pub(super) stored: Memo<Simulation>,
    /// As it is this frame.
    pub(super) simulation: RwSignal<Simulation>,
    /// Only Universal has one.
    pub(super) trial: Option<Trial>,
    /// What the last control did, or why it was refused.
    pub(super) news: RwSignal<Option<Result<String, Message>>>,
    pub(super) pace: RwSignal<Pace>,
    /// From the experiment's solver.
    pub(super) hint: RwSignal<Hint>,
    source: Memo<Source>,
    /// The one that `simulation` came from.
    followed: StoredValue<Source>,
    /// Whether the game's own controls made the first change to it.
    is_played: StoredValue<bool>,
    step: StoredValue<Step>,
    /// When the next frame is to be stored.
    due: StoredValue<f64>,
    toasts: Toasts,
}

pub(super) fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

impl Step {
    fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), id: fresh_id() }
    }

    fn of_play(experiment: Experiment) -> Self {
        Self::new(format!("Played the {experiment} experiment"))
    }
}

impl Play {
    pub(super) fn new(inputs: Inputs<Account>, experiment: Experiment) -> Self {
        let stored = Memo::new(move |_| inputs.account.get().experiment_or_new(experiment));
        let trial = (experiment == Experiment::Universal).then(|| Trial::new(inputs, stored));
        let source = Memo::new(move |_| {
            let tried = trial.and_then(Trial::simulation);
            Source {
                place: inputs.profile.place(),
                is_trial: tried.is_some(),
                simulation: tried.unwrap_or_else(|| stored.get()),
            }
        });
        let play = Self {
            inputs,
            experiment,
            stored,
            simulation: RwSignal::new(source.get_untracked().simulation),
            trial,
            news: RwSignal::default(),
            pace: RwSignal::new(Pace::Paused),
            hint: RwSignal::default(),
            source,
            followed: StoredValue::new(source.get_untracked()),
            is_played: StoredValue::new(false),
            step: StoredValue::new(Step::of_play(experiment)),
            due: StoredValue::new(0.0),
            toasts: Toasts::current(),
        };
        Effect::watch(move || source.track(), move |(), _, _| play.follow(), false);
        play
    }

    /// Stops at a change that play did not make: a typed field, Undo, another draft, another tab's edit.
    fn follow(self) {
        if *self.source.read_untracked() != *self.followed.read_value() {
            self.pace.set(Pace::Paused);
            self.show_source();
        }
    }

    fn show_source(self) {
        let source = self.source.get_untracked();
        self.simulation.set(source.simulation.clone());
        self.followed.set_value(source);
        self.news.set(None);
    }

    /// Comes before every write, so that none undoes a change made elsewhere.
    fn catch_up(self) {
        self.inputs.profile.refresh();
        self.follow();
    }

    fn is_trial(self) -> bool {
        self.followed.read_value().is_trial
    }

    fn store(self, simulation: &Simulation) -> Result<(), Message> {
        let Step { label, id } = self.step.get_value();
        self.inputs.profile.edit(&label, Some(&id), &|account| {
            account.set_experiment(simulation);
            Ok(())
        })?;
        self.show_source();
        Ok(())
    }

    fn is_new(self) -> bool {
        *self.stored.read_untracked() == Account::default().experiment_or_new(self.experiment)
    }

    /// Figures that no play has produced were read off the game. Time would overwrite them, so it passes in a draft.
    fn spare_typed_figures(self) {
        let is_typed = self.stored.read_untracked().seconds() == 0.0 && !self.is_new();
        if is_typed && !self.is_played.get_value() && !self.is_trial() {
            self.inputs.router.try_changes();
            self.follow();
        }
    }

    /// Its first frame is stored, so that Undo has the run to take back.
    pub(super) fn run(self) {
        self.spare_typed_figures();
        self.step.set_value(Step::of_play(self.experiment));
        self.due.set_value(0.0);
        self.pace.set(Pace::Running);
    }

    pub(super) fn advance(self, seconds: f64) {
        self.simulation.update(|simulation| simulation.advance(seconds).expect("a frame is short"));
        if now() >= self.due.get_value() {
            self.store_frame();
        }
    }

    /// Stores the time that has passed.
    pub(super) fn store_frame(self) {
        self.catch_up();
        self.due.set_value(now() + STORED_EVERY);
        let frame = self.simulation.get_untracked();
        if !self.is_trial()
            && frame != self.followed.read_value().simulation
            && let Err(error) = self.store(&frame)
        {
            self.pace.set(Pace::Paused);
            self.news.set(Some(Err(error)));
        }
    }

    /// Changes the player's own experiment, whatever board is being tried.
    fn change_own<T>(self, step: Step, change: Change<T>) -> Result<T, Message> {
        self.catch_up();
        let stored = self.stored.get_untracked();
        if self.is_new() {
            self.is_played.set_value(true);
        }
        let mut own =
            if self.is_trial() { stored.clone() } else { self.simulation.get_untracked() };
        // What comes of it gets its time to be read.
        self.due.set_value(now() + STORED_EVERY);
        let outcome = change(&mut own)?;
        // As in `run`: a run that this sets going has stored nothing yet.
        if own == stored {
            self.due.set_value(0.0);
        }
        self.step.set_value(step);
        self.store(&own)?;
        self.release();
        Ok(outcome)
    }

    /// Changes what the drawing shows, which may be a board being tried.
    fn change_shown(self, step: Step, change: Change) -> Result<News, Message> {
        self.follow();
        let Some(trial) = self.trial.filter(|_| self.is_trial()) else {
            return self.change_own(step, change);
        };
        let mut tried = self.simulation.get_untracked();
        let news = change(&mut tried)?;
        match board_of(&tried) {
            board if board != board_of(&self.simulation.read_untracked()) => trial.set(board),
            _ => self.simulation.set(tried),
        }
        self.release();
        Ok(news)
    }

    /// Lets what the player has just set going run to its end.
    fn release(self) {
        if self.pace.get_untracked() == Pace::Paused {
            self.pace.set(Pace::WhileBusy);
        }
    }

    /// For the controls beside the drawing, which say there what came of them.
    pub(super) fn act(self, action: Action) {
        let step = Step::of_play(self.experiment);
        let outcome = match self.trial.filter(|_| action == Action::Recreate) {
            Some(trial) => self.change_own(step, &universal::recreated).map(|board| {
                trial.set(board);
                None
            }),
            None => self.change_shown(step, &|simulation| simulation.act(action)),
        };
        self.news.set(outcome.transpose());
    }

    pub(super) fn skip(self, seconds: f64) {
        self.spare_typed_figures();
        let skip: Change = &|simulation| simulation.advance(seconds).map(|()| None);
        self.news.set(self.change_shown(Step::new("Fast-forwarded"), skip).transpose());
    }

    /// For a slider or a choice of the game's own, which is worked as it runs.
    pub(super) fn steer(self, field: &Field, enter: Change<()>) {
        let id = format!("{} {}", self.experiment, field.key);
        let step = Step { label: format!("Changed {}", field.label), id };
        self.news.set(self.change_own(step, &|own| enter(own).map(|()| None)).transpose());
    }

    /// For the other buttons, which say so in a toast. It tells whether the change was made.
    pub(super) fn decide(
        self,
        label: &str,
        change: impl Fn(&mut Simulation) -> Result<News, LabError>,
    ) -> bool {
        let outcome = self.change_own(Step::new(label), &change);
        match &outcome {
            Ok(news) => self.toasts.done(news.as_deref().unwrap_or(label)),
            Err(error) => self.toasts.error(error.clone()),
        }
        outcome.is_ok()
    }
}
