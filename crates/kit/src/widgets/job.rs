//! Answers that may take long: tried on the spot, then handed to workers, with progress and Cancel.

use std::{cell::Cell, rc::Rc, sync::Arc, time::Duration};

use leptos::prelude::*;
use towerwright_engine::{Job, Progress};
use towerwright_worker::Task;

use super::{
    random_seed, while_alive,
    worker::{Reply, Running},
};
use crate::ErrorAlert;

/// Long enough for most answers, and too short to be felt as lag.
const ON_THE_SPOT_MS: f64 = 45.0;

const RESTARTS: u32 = 2;
const BROKEN: &str =
    "The solver could not be loaded, or stopped. Check your connection and try again.";

enum State<A> {
    Working,
    Done(Arc<A>),
    Cancelled,
    Failed,
}

/// A task, and its answer if that came quickly.
type Attempt<T> = Option<(T, Option<Arc<<T as Task>::Answer>>)>;

#[derive(Clone)]
pub struct Solver<T: Task> {
    attempt: Memo<Attempt<T>>,
    /// With the task that it belongs to, so that an old answer never shows under a new question.
    remote: RwSignal<Option<(T, State<T::Answer>)>>,
    /// Of the remote task.
    estimate: RwSignal<Option<Arc<T::Answer>>>,
    progress: RwSignal<f64>,
    running: StoredValue<Vec<Running>, LocalStorage>,
    is_on_request: bool,
}

impl<T: Task> Copy for Solver<T> {}

impl<T: Task> Solver<T> {
    /// Solves again whenever the task changes.
    pub fn new(task: impl Fn() -> Option<T> + Send + Sync + 'static) -> Self {
        Self::trying_first(task, on_the_spot, false)
    }

    /// For a solver that is never quick enough to try on the page's thread.
    pub fn in_worker(task: impl Fn() -> Option<T> + Send + Sync + 'static) -> Self {
        Self::trying_first(task, |_| None, false)
    }

    /// For one that takes many seconds: it offers a Solve button whenever the task changes.
    pub fn on_request(task: impl Fn() -> Option<T> + Send + Sync + 'static) -> Self {
        Self::trying_first(task, |_| None, true)
    }

    fn trying_first(
        task: impl Fn() -> Option<T> + Send + Sync + 'static,
        quick: fn(&T) -> Option<Arc<T::Answer>>,
        is_on_request: bool,
    ) -> Self {
        let task = Memo::new(move |_| task());
        let attempt = move |_: Option<&Attempt<T>>| task.get().map(|t| (t.clone(), quick(&t)));
        let solver = Self {
            attempt: Memo::new_with_compare(attempt, |_, _| true),
            remote: RwSignal::new(None),
            estimate: RwSignal::new(None),
            progress: RwSignal::new(0.0),
            running: StoredValue::new_local(Vec::new()),
            is_on_request,
        };
        Effect::new(move || {
            solver.attempt.track();
            solver.running.set_value(Vec::new());
            if is_on_request {
                solver.estimate.set(None);
                return solver.remote.set(None);
            }
            // After the page has done its own work, which a worker would slow on a small processor.
            let start = while_alive(move |()| solver.start());
            let launch = set_timeout_with_handle(move || start(()), Duration::ZERO).ok();
            on_cleanup(move || launch.iter().for_each(TimeoutHandle::clear));
        });
        solver
    }

    /// What an earlier try at the same task has found stands until it is bettered.
    pub fn start(self) {
        self.start_with(RESTARTS);
    }

    fn start_with(self, restarts: u32) {
        self.running.set_value(Vec::new());
        let Some((task, None)) = self.attempt.get_untracked() else { return };
        self.progress.set(0.0);
        self.estimate.set(untrack(|| self.estimate()));
        self.remote.set(Some((task.clone(), State::Working)));
        let cores = window().navigator().hardware_concurrency().max(1.0);
        let team = task.team(cores as u64, random_seed() as u64);
        // A share past 1 stands for an answer.
        let shares: Rc<[Cell<f64>]> = team.iter().map(|_| Cell::new(0.0)).collect();
        let has_died = Rc::new(Cell::new(false));
        let start = |(at, task): (usize, T)| {
            let (shares, has_died) = (shares.clone(), has_died.clone());
            Running::start(&task.into_request(), move |reply| match reply {
                Reply::Progress(share) => {
                    shares[at].set(share);
                    self.progress.set(shares.iter().map(Cell::get).fold(1.0, f64::min));
                }
                Reply::Estimate(bytes) => drop(self.offer(&bytes)),
                Reply::Answer(bytes) => {
                    let best = self.offer(&bytes);
                    shares[at].set(f64::INFINITY);
                    if T::is_final(&best) || shares.iter().all(|share| share.get() > 1.0) {
                        // Not from inside a worker's own callback, which ending it drops.
                        queue_microtask(move || self.end(State::Done(best)));
                    }
                }
                Reply::Died if has_died.replace(true) => {}
                Reply::Died => queue_microtask(move || match restarts.checked_sub(1) {
                    Some(restarts) => self.start_with(restarts),
                    None => self.end(State::Failed),
                }),
            })
        };
        self.running.set_value(team.into_iter().enumerate().filter_map(start).collect());
    }

    /// Gives the best so far.
    fn offer(self, bytes: &[u8]) -> Arc<T::Answer> {
        let new = Arc::new(postcard::from_bytes(bytes).expect("the worker is of this build"));
        self.estimate.get_untracked().filter(|old| !T::replaces(&new, old)).unwrap_or_else(|| {
            self.estimate.set(Some(new.clone()));
            new
        })
    }

    fn end(self, state: State<T::Answer>) {
        self.running.set_value(Vec::new());
        self.remote.update(|remote| {
            if let Some((_, current)) = remote {
                *current = state;
            }
        });
    }

    pub fn is_working(self) -> bool {
        match *self.remote.read() {
            None => !self.is_on_request,
            Some((_, State::Working)) => true,
            // The next task is about to start.
            Some((_, State::Done(_))) => !self.is_on_request,
            Some(_) => false,
        }
    }

    /// The best so far for the current task, which a Cancel leaves standing.
    pub fn estimate(self) -> Option<Arc<T::Answer>> {
        let (attempt, remote) = (self.attempt.read(), self.remote.read());
        let is_current = attempt.as_ref().zip(remote.as_ref()).is_some_and(|(a, r)| a.0 == r.0);
        self.estimate.get().filter(|_| is_current)
    }

    /// A worker's answer to the current task.
    pub fn solved(self) -> Option<Arc<T::Answer>> {
        self.estimate().filter(|_| matches!(*self.remote.read(), Some((_, State::Done(_)))))
    }

    /// The answer to the current task, or what to show in its place.
    pub fn answer(self) -> Result<Arc<T::Answer>, AnyView> {
        let task = match self.attempt.get() {
            None => return Err(().into_any()),
            Some((_, Some(answer))) => return Ok(answer),
            Some((task, None)) => task,
        };
        let again = move || view! { <button class="primary" on:click=move |_| self.start()>"Solve"</button> };
        Err(
            match self.remote.read().as_ref().filter(|(of, _)| *of == task).map(|(_, state)| state)
            {
                Some(State::Done(answer)) => return Ok(answer.clone()),
                None if self.is_on_request => view! { <div class="job">{again()}</div> }.into_any(),
                Some(State::Cancelled) => view! {
                    <div class="job">
                        <p class="grow">"Cancelled."</p>
                        {again()}
                    </div>
                }
                .into_any(),
                Some(State::Failed) => view! {
                    <div class="job">
                        <ErrorAlert message=BROKEN />
                        {again()}
                    </div>
                }
                .into_any(),
                Some(State::Working) | None => view! {
                    <div class="job" aria-busy="true">
                        <p>"Working it out…"</p>
                        <progress aria-label="Progress" max="1" value=self.progress />
                        <button on:click=move |_| self.end(State::Cancelled)>"Cancel"</button>
                    </div>
                }
                .into_any(),
            },
        )
    }
}

fn on_the_spot<T: Task>(task: &T) -> Option<Arc<T::Answer>> {
    let clock = window().performance()?;
    let (started, mut job) = (clock.now(), task.start());
    while clock.now() - started < ON_THE_SPOT_MS {
        if let Progress::Done(answer) = job.advance() {
            return Some(Arc::new(answer));
        }
    }
    None
}
