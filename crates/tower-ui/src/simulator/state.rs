//! Keeps a sandbox in step with the address. To draw is to lengthen the script.

use std::{cell::RefCell, sync::Arc};

use leptos::prelude::*;
use towerwright_engine::{
    amount::Limits,
    tower::{Banner, DrawBatch, Edition, Module, Rules, Sandbox, Script, TowerError, limits},
};
use towerwright_kit::{Amount, Codec, Input, Router, Toasts, random_seed};

use crate::{
    error::PageError,
    fields::{Calculator, flag, usual_epic},
    pages,
};

/// What a fresh start drops from the address.
const PROGRESS: [&str; 7] =
    ["draws", "earlier", "ticket-draws", "pity", "rare-pity", "maxed", "my-account"];

#[derive(Clone, Copy)]
pub struct Simulator {
    pub sandbox: RwSignal<Result<Sandbox, TowerError>>,
    pub rules: Memo<Arc<Rules>>,
    pub seed: Amount,
    pub banner: Input<Banner>,
    pub featured: Input<Module>,
    pub epic_resets: Input<bool>,
    /// How many of all the draws were paid with tickets.
    pub ticket_draws: Amount,
    calculator: Calculator,
    /// On the current banner.
    draws: Amount,
    earlier: Input<Vec<DrawBatch>>,
    maxed: Input<Vec<Module>>,
    pity: Amount,
    rare_pity: Amount,
    my_account: Input<bool>,
    router: Router,
    toasts: Toasts,
}

thread_local! {
    /// The sandbox as the page was left, with whether it began as the player's account.
    static LEFT: RefCell<Option<(Sandbox, bool)>> = const { RefCell::new(None) };
}

impl Simulator {
    /// No input falls back on the profile, or the same address would not give the same draws.
    pub fn new(calculator: Calculator) -> Self {
        let (Calculator { inputs, rules, .. }, router) = (calculator, Router::current());
        let zero =
            |name, label, limits: Signal<Limits>| inputs.amount(name, label, limits, |_| 0.0);
        let fresh = random_seed();
        let simulator = Self {
            sandbox: RwSignal::new(Err(TowerError::NothingWanted)),
            rules,
            seed: calculator.inputs.amount("seed", "Seed", limits::SEED, move |_| {
                router.param("draws").map_or(fresh, |_| 1.0)
            }),
            banner: inputs.question("banner", "Banner", Codec::named(), |_| Banner::Standard),
            featured: inputs
                .question("featured", "Featured epic", Codec::named(), |_| usual_epic()),
            epic_resets: inputs.question(
                "epic-resets-rare-pity",
                "An epic resets the rare pity (unknown in the game)",
                flag(),
                |_| false,
            ),
            ticket_draws: zero("ticket-draws", "the draws", limits::SIMULATED_DRAWS.into()),
            calculator,
            draws: zero("draws", "the draws", limits::SIMULATED_DRAWS.into()),
            earlier: inputs.question(
                "earlier",
                "the draws",
                Codec::new(DrawBatch::read, DrawBatch::to_string).list(),
                |_| Vec::new(),
            ),
            maxed: inputs.question(
                "maxed",
                "the epics at 5 stars",
                Codec::<Module>::named().list(),
                |_| Vec::new(),
            ),
            pity: zero("pity", "the pity", calculator.limits(limits::pity)),
            rare_pity: zero("rare-pity", "the rare pity", calculator.limits(limits::rare_pity)),
            my_account: inputs.question("my-account", "the start", flag(), |_| false),
            router,
            toasts: Toasts::current(),
        };
        inputs.carry(move |account| simulator.my_account.get().then(|| account.for_modules()));
        let wanted = Memo::new(move |_| (simulator.script(), simulator.my_account.get()));
        let began = StoredValue::new(false);
        if let Some((sandbox, mine)) = LEFT.take() {
            simulator.sandbox.set(Ok(sandbox));
            began.set_value(mine);
        }
        let follow = move |(script, mine): (Script, bool)| {
            let carried_on = simulator
                .sandbox
                .write()
                .as_mut()
                .is_ok_and(|s| s.continue_with(&script) == Ok(true));
            if !carried_on || began.get_value() != mine {
                began.set_value(mine);
                untrack(|| simulator.replay());
            }
        };
        follow(wanted.get_untracked());
        Effect::new(move || {
            let wanted = wanted.get();
            // Another page's address arrives a moment before this page is gone.
            if router.page.get_untracked() == Some(pages::SIMULATOR) {
                follow(wanted);
            }
        });
        on_cleanup(move || {
            LEFT.set(simulator.sandbox.get_untracked().ok().map(|s| (s, began.get_value())))
        });
        simulator
    }

    pub fn batch(self) -> DrawBatch {
        DrawBatch {
            draws: self.draws.get() as u32,
            banner: self.banner.get(),
            featured: self.featured.get(),
            maxed: self.maxed.get(),
        }
    }

    fn script(self) -> Script {
        Script {
            rules: self.rules.get(),
            seed: self.seed.get() as u64,
            pity: self.pity.get() as u32,
            rare_pity: self.rare_pity.get() as u32,
            epic_resets_rare_pity: self.epic_resets.get(),
            batches: self.earlier.get().into_iter().chain([self.batch()]).collect(),
        }
    }

    fn replay(self) {
        let account = if self.my_account.get() {
            self.calculator.inputs.account.get()
        } else {
            Arc::default()
        };
        self.sandbox.set(Sandbox::new(&account, &self.script()));
    }

    /// Puts the seed and the rules in the address, so that it replays the same on any device.
    fn anchor(self, seed: f64) {
        let edition = self.calculator.edition;
        if edition.get() != Edition::Live {
            edition.set(edition.get());
        }
        let overrides = self.calculator.overrides;
        if !overrides.value.read().is_empty() {
            overrides.set(overrides.get());
        }
        self.seed.set(seed);
    }

    /// Moves the draws so far to `earlier`, so that new odds do not change them.
    fn close_batch(self) {
        let batch = self.batch();
        if batch.draws > 0 {
            self.earlier.update(|earlier| earlier.push(batch));
            self.draws.set(0.0);
        }
    }

    pub fn change_banner(self, banner: Banner, featured: Option<Module>) {
        self.close_batch();
        self.banner.set(banner);
        featured.into_iter().for_each(|epic| self.featured.set(epic));
    }

    /// `count` says how many, given the sandbox and the odds that it now draws under.
    pub fn draw(
        self,
        with_tickets: bool,
        count: impl Fn(&Sandbox, &DrawBatch) -> Result<u32, TowerError>,
    ) {
        self.anchor(self.seed.get());
        let Ok(sandbox) = &*self.sandbox.read_untracked() else { return };
        let mut newly_maxed = sandbox.account.maxed();
        newly_maxed.retain(|epic| !self.maxed.value.read().contains(epic));
        if !newly_maxed.is_empty() {
            self.close_batch();
            self.maxed.update(|maxed| maxed.extend(newly_maxed));
        }
        let room = limits::SIMULATED_DRAWS.max() as u32 - sandbox.draws();
        match count(sandbox, &self.batch()) {
            Ok(count) if count <= room => {
                self.draws.update(|draws| *draws += f64::from(count));
                if with_tickets {
                    self.ticket_draws.update(|draws| *draws += f64::from(count));
                }
            }
            Ok(_) => self.toasts.error(PageError::TooManyDraws),
            Err(error) => self.toasts.error(error),
        }
    }

    pub fn restart(self, from_my_account: bool) {
        self.anchor(random_seed());
        PROGRESS.into_iter().for_each(|name| self.router.set_param(name, None));
        if from_my_account {
            let account = self.calculator.inputs.account.get();
            self.my_account.set(true);
            self.pity.set(account.pity.into());
            self.rare_pity
                .set(f64::from(account.rare_pity).min(limits::rare_pity(&self.rules.get()).max()));
        }
    }

    /// Does something to the sandbox, and says what came of it.
    pub fn act(self, action: impl FnOnce(&mut Sandbox) -> Result<String, TowerError>) {
        let outcome = self.sandbox.write().as_mut().map_err(|error| error.clone()).and_then(action);
        match outcome {
            Ok(done) => self.toasts.done(&done),
            Err(error) => self.toasts.error(error),
        }
    }
}
