//! The experiment being played, and where it is kept: in the profile, or in an address that names any of
//! its fields.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{
        Experiment,
        lab::{Field, Hint, LabError, Saved, Simulation},
        town::Building,
    },
};
use towerwright_kit::{Codec, Message, Toasts};

use crate::{Editor, calculator::Calculator};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pace {
    Paused,
    /// It runs until what the player set going has finished.
    WhileBusy,
    Running,
}

/// Keystrokes in one field.
struct Typing {
    key: &'static str,
    before: Simulation,
    /// What the last one left.
    after: Saved,
}

#[derive(Clone, Copy)]
pub(super) struct Play {
    pub(super) calculator: Calculator,
    pub(super) experiment: Experiment,
    /// As it is this frame.
    pub(super) simulation: RwSignal<Simulation>,
    /// As it was last kept.
    pub(super) kept: Memo<Simulation>,
    /// Why what is kept cannot be opened.
    pub(super) error: Memo<Option<LabError>>,
    pub(super) is_what_if: Memo<bool>,
    /// What the last control did, or why it was refused.
    pub(super) news: RwSignal<Option<Result<String, Message>>>,
    pub(super) pace: RwSignal<Pace>,
    /// From the experiment's solver.
    pub(super) hint: RwSignal<Hint>,
    in_profile: Memo<Saved>,
    /// Of the profile even under `profile=none`, so that a shared experiment can be kept.
    editor: Editor,
    typing: StoredValue<Option<Typing>>,
}

fn store(
    editor: Editor,
    experiment: Experiment,
    label: &str,
    field: Option<&str>,
    saved: &Saved,
) -> Result<(), Message> {
    editor.edit(label, field, &mut |account| {
        match saved.is_empty() {
            true => account.laboratory.experiments.remove(&experiment),
            false => account.laboratory.experiments.insert(experiment, saved.clone()),
        };
        Ok(())
    })
}

impl Play {
    pub(super) fn new(experiment: Experiment) -> Self {
        let calculator = Calculator::new();
        let Calculator { inputs, router, account, .. } = calculator;
        let skills = inputs.free("skills", Codec::named().list(), |account| {
            account.town.skills(Building::Laboratory)
        });
        let in_profile = Memo::new(move |_| {
            account.read().laboratory.experiments.get(&experiment).cloned().unwrap_or_default()
        });
        let in_address = Memo::new(move |_| {
            let given = Simulation::fields(experiment)
                .iter()
                .filter_map(|field| Some((field.key.to_owned(), router.param(field.key)?)));
            given.collect::<Vec<_>>()
        });
        let opened = Memo::new(move |_| {
            let mut saved = in_profile.get();
            saved.extend(in_address.get());
            Simulation::open(experiment, &saved, &skills.get())
        });
        let kept = Memo::new(move |_| {
            opened
                .get()
                .or_else(|_| Simulation::open(experiment, &Saved::new(), &[]))
                .expect("a new experiment opens")
        });
        let simulation = RwSignal::new(kept.get_untracked());
        Effect::watch(move || kept.get(), move |kept, _, _| simulation.set(kept.clone()), false);
        inputs.share_too(move || simulation.read().saved().into_iter().collect());
        let play = Self {
            calculator,
            experiment,
            simulation,
            kept,
            error: Memo::new(move |_| opened.get().err()),
            is_what_if: Memo::new(move |_| {
                router.ignores_profile() || !in_address.read().is_empty()
            }),
            news: RwSignal::default(),
            pace: RwSignal::new(Pace::Paused),
            hint: RwSignal::default(),
            in_profile,
            editor: Editor::current(),
            typing: StoredValue::new(None),
        };
        play.keep_on_leaving();
        play
    }

    fn keep_on_leaving(self) {
        let (editor, experiment, label) = (self.editor, self.experiment, self.label());
        // Read while the page still stands, as by then the address is another page's.
        let unkept = Memo::new(move |_| {
            !self.is_what_if.get() && *self.simulation.read() != *self.kept.read()
        });
        let latest = StoredValue::new(None::<Simulation>);
        Effect::new(move || {
            latest.set_value(Some(self.simulation.get()).filter(|_| unkept.get_untracked()))
        });
        on_cleanup(move || {
            if let Some(simulation) = latest.try_get_value().flatten() {
                queue_microtask(move || {
                    _ = store(
                        editor,
                        experiment,
                        &label,
                        Some(experiment.slug()),
                        &simulation.saved(),
                    )
                });
            }
        });
    }

    fn label(self) -> String {
        format!("Played the {} experiment", self.experiment)
    }

    /// Keeps the time that has passed. A stretch of it is one step to undo.
    pub(super) fn keep(self) {
        let _ = self.keep_as(
            &self.label(),
            Some(self.experiment.slug()),
            &self.simulation.get_untracked(),
        );
    }

    fn keep_as(
        self,
        label: &str,
        field: Option<&str>,
        simulation: &Simulation,
    ) -> Result<(), Message> {
        let (saved, editor, router) = (simulation.saved(), self.editor, self.calculator.router);
        if !self.is_what_if.get_untracked() {
            return store(editor, self.experiment, label, field, &saved);
        }
        let in_profile = self.in_profile.get_untracked();
        let params = Simulation::fields(self.experiment).iter().map(|field| {
            let key = field.key;
            let is_named =
                saved.get(key) != in_profile.get(key) || untrack(|| router.param(key)).is_some();
            (key, (is_named && !simulation.is_example(field)).then(|| simulation.text(key)))
        });
        router.set_params(params.collect());
        Ok(())
    }

    /// One step to undo, or part of the last if that had the same `field`.
    pub(super) fn try_change(
        self,
        label: &str,
        field: Option<&str>,
        change: &dyn Fn(&mut Simulation) -> Result<Option<String>, LabError>,
    ) -> Result<Option<String>, Message> {
        let mut simulation = self.simulation.get_untracked();
        let news = change(&mut simulation)?;
        self.keep_as(label, field, &simulation)?;
        self.simulation.set(simulation);
        Ok(news)
    }

    /// Pauses, and applies each keystroke to the state from before the first: typing 18 degrees must not
    /// meet the goal of the 1 that it passes through.
    pub(super) fn type_in(
        self,
        field: &'static Field,
        change: &dyn Fn(&mut Simulation) -> Result<(), LabError>,
    ) -> Result<(), Message> {
        self.pace.set(Pace::Paused);
        let (key, now) = (field.key, self.simulation.get_untracked());
        let goes_on = |typing: &Typing| typing.key == key && typing.after == now.saved();
        let before = self
            .typing
            .write_value()
            .take()
            .filter(goes_on)
            .map_or(now.clone(), |typing| typing.before);
        let outcome = self.try_change(
            &format!("Changed {}", field.label),
            Some(&format!("{} {key}", self.experiment)),
            &|simulation| {
                simulation.clone_from(&before);
                change(simulation).map(|()| None)
            },
        );
        self.typing.set_value(Some(Typing {
            key,
            before,
            after: self.simulation.read_untracked().saved(),
        }));
        outcome.map(drop)
    }

    /// For the controls beside the drawing, which say there what came of them.
    pub(super) fn operate(
        self,
        change: impl Fn(&mut Simulation) -> Result<Option<String>, LabError>,
    ) {
        self.news
            .set(self.try_change(&self.label(), Some(self.experiment.slug()), &change).transpose());
    }

    /// For the other buttons, which say so in a toast.
    pub(super) fn decide(
        self,
        toasts: Toasts,
        label: &str,
        change: impl Fn(&mut Simulation) -> Result<Option<String>, LabError>,
    ) {
        match self.try_change(label, None, &change) {
            Ok(news) => toasts.done(news.as_deref().unwrap_or(label)),
            Err(error) => toasts.error(error),
        }
    }

    /// Makes the what-if, or with `None` a fresh start, the profile's own.
    pub(super) fn adopt(self, toasts: Toasts, saved: Option<Saved>) {
        let label = format!(
            "{} the {} experiment",
            if saved.is_some() { "Saved" } else { "Reset" },
            self.experiment
        );
        let outcome = store(self.editor, self.experiment, &label, None, &saved.unwrap_or_default());
        outcome.iter().for_each(|()| self.leave_what_if());
        toasts.report(outcome, &label);
    }

    pub(super) fn leave_what_if(self) {
        let _ = location().set_hash(&super::href(self.experiment));
    }
}
