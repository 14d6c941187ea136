//! The sandbox that the address describes. To draw or to merge is to lengthen the address, as one step to undo.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    amount::{Limits, counted},
    tower::{
        Account, Banner, DrawBatch, Edition, GoalProgress, Module, Move, Moves, Rules, Sandbox,
        Script, TowerError, Wallet, limits,
    },
};
use towerwright_kit::{Amount, Codec, Input, Toasts, random_seed};

use crate::{
    error::PageError,
    fields::{Calculator, flag, usual_epic},
};

/// What a fresh start drops from the address.
const PROGRESS: [&str; 9] = [
    "draws",
    "earlier",
    "ticket-draws",
    "last",
    "steps",
    "pity",
    "rare-pity",
    "maxed",
    "my-account",
];

/// The account that a run began as, and where it stands.
type Played = (Arc<Account>, Result<Arc<Sandbox>, TowerError>);

#[derive(Clone, Copy)]
pub struct Simulator {
    pub sandbox: Signal<Result<Arc<Sandbox>, TowerError>>,
    pub goals: Memo<Vec<GoalProgress>>,
    pub rules: Memo<Arc<Rules>>,
    pub with_tickets: RwSignal<bool>,
    pub seed: Amount,
    pub banner: Input<Banner>,
    pub featured: Input<Module>,
    pub epic_resets: Input<bool>,
    calculator: Calculator,
    start: Memo<Arc<Account>>,
    /// On the current banner.
    draws: Amount,
    earlier: Input<Vec<DrawBatch>>,
    /// How many of all the draws were paid with tickets, and how many the last press made.
    ticket_draws: Amount,
    last: Amount<Option<f64>>,
    moves: Input<Moves>,
    maxed: Input<Vec<Module>>,
    pity: Amount,
    rare_pity: Amount,
    my_account: Input<bool>,
    toasts: Toasts,
}

impl Simulator {
    /// A run that has not begun starts from the player's account. Once the address has a seed, no input falls
    /// back on the profile, or the same address would not give the same draws.
    pub fn new(calculator: Calculator) -> Self {
        let Calculator { inputs, rules, .. } = calculator;
        let (router, fresh) = (inputs.router, random_seed());
        let is_new = Memo::new(move |_| router.param("seed").or(router.param("draws")).is_none());
        let my_account = inputs.question("my-account", "the start", flag(), move |account| {
            is_new.get() && !account.modules().is_empty()
        });
        let is_own = Memo::new(move |_| is_new.get() && my_account.get());
        let own = move |name, label, limits: Signal<Limits>, get: fn(&Account) -> u32| {
            inputs.amount(name, label, limits, move |account| {
                if is_own.get() { f64::from(get(account)).min(limits.get().max()) } else { 0.0 }
            })
        };
        let count = |name| inputs.amount(name, "the draws", limits::SIMULATED_DRAWS, |_| 0.0);
        // It is the account as a link carries it, since the order of the modules decides which are merged.
        let start = Memo::new(move |_| match my_account.get() {
            true => Arc::new(inputs.account.read().for_plans()),
            false => Arc::default(),
        });
        let mut simulator = Self {
            sandbox: Signal::stored(Err(TowerError::NothingWanted)),
            goals: Memo::new(|_| Vec::new()),
            rules,
            with_tickets: RwSignal::new(false),
            seed: inputs.amount("seed", "Seed", limits::SEED, move |_| {
                if is_new.get() { fresh } else { 1.0 }
            }),
            banner: inputs.question("banner", "Banner", Codec::named(), move |account| {
                if is_own.get() { account.offered_banner() } else { Banner::Standard }
            }),
            featured: inputs.question(
                "featured",
                "Featured epic",
                Codec::named(),
                move |account| account.featured.filter(|_| is_own.get()).unwrap_or_else(usual_epic),
            ),
            epic_resets: inputs.question(
                "epic-resets-rare-pity",
                "An epic resets the rare pity (unknown in the game)",
                flag(),
                |_| false,
            ),
            calculator,
            start,
            draws: count("draws"),
            earlier: inputs.question(
                "earlier",
                "the draws",
                Codec::new(DrawBatch::read, DrawBatch::to_string).list(),
                |_| Vec::new(),
            ),
            ticket_draws: count("ticket-draws"),
            last: inputs.amount("last", "the draws", limits::SIMULATED_DRAWS, |_| None),
            moves: inputs.question(
                "steps",
                "the steps",
                Codec::new(str::parse::<Moves>, Moves::to_string),
                |_| Moves::default(),
            ),
            maxed: inputs.question(
                "maxed",
                "the epics at 5 stars",
                Codec::<Module>::named().list(),
                |_| Vec::new(),
            ),
            pity: own("pity", "the pity", calculator.limits(limits::pity), |account| account.pity),
            rare_pity: own(
                "rare-pity",
                "the rare pity",
                calculator.limits(limits::rare_pity),
                |account| account.rare_pity,
            ),
            my_account,
            toasts: Toasts::current(),
        };
        inputs.share_only_if_given(&["last", "steps"]);
        inputs.carry(move |account| my_account.get().then(|| account.for_plans()));
        let asked = Memo::new(move |_| (simulator.script(), simulator.moves.get()));
        let played = Memo::new_with_compare(
            move |last: Option<&Played>| (start.get(), play(&start.get(), &asked.read(), last)),
            |_, _| true,
        );
        simulator.sandbox = Signal::derive(move || played.read().1.clone());
        simulator.goals = Memo::new(move |_| {
            let sandbox = simulator.sandbox.get();
            sandbox
                .map(|sandbox| sandbox.goal_progress(&start.get(), simulator.featured.get()))
                .unwrap_or_default()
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

    pub fn last_press(self, sandbox: &Sandbox) -> u32 {
        self.last.get().map_or(u32::MAX, |draws| draws as u32).min(sandbox.draws())
    }

    pub fn tickets_spent(self, sandbox: &Sandbox) -> u32 {
        sandbox.draws().min(self.ticket_draws.get() as u32)
    }

    /// `None` unless the run began as the player's account.
    pub fn wallet(self, sandbox: &Sandbox) -> Option<Wallet> {
        self.my_account
            .get()
            .then(|| sandbox.wallet(&self.start.get(), self.tickets_spent(sandbox)))
    }

    /// Begins a step with this name, which the rest of the gesture joins. It puts in the address all that came
    /// from the profile, so that the run replays the same on any device.
    fn begin(self, label: &str, field: Option<&str>) {
        let Calculator { inputs, edition, overrides, .. } = self.calculator;
        let is_new = !self.seed.is_given();
        let params = [
            ("seed", self.seed.text, true),
            ("edition", edition.text, edition.get() != Edition::Live),
            ("rules", overrides.text, !overrides.value.read().is_empty()),
            ("my-account", self.my_account.text, self.my_account.get()),
            ("pity", self.pity.text, self.pity.get() > 0.0),
            ("rare-pity", self.rare_pity.text, self.rare_pity.get() > 0.0),
            ("banner", self.banner.text, self.banner.get() != Banner::Standard),
            ("featured", self.featured.text, self.featured.get() != usual_epic()),
        ];
        let params = params.into_iter().filter(|(.., is_needed)| is_new && *is_needed);
        inputs.router.ask(
            label,
            field,
            params.map(|(name, text, _)| (name, Some(text.get()))).collect(),
        );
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
        self.begin("Changed the banner", None);
        self.close_batch();
        self.banner.set(banner);
        featured.into_iter().for_each(|epic| self.featured.set(epic));
    }

    /// The odds of the next draw: an epic that has reached five stars is rarer.
    fn next_batch(self, sandbox: &Sandbox) -> DrawBatch {
        let mut batch = self.batch();
        let newly_maxed = Vec::from_iter(
            sandbox.account.maxed().into_iter().filter(|epic| !batch.maxed.contains(epic)),
        );
        batch.maxed.extend(newly_maxed);
        batch
    }

    pub fn draw(self, count: u32) {
        self.pay_for(count, if self.with_tickets.get() { count } else { 0 });
    }

    pub fn draw_until(self, wanted: Module) {
        match self
            .sandbox
            .get()
            .and_then(|sandbox| sandbox.draws_until(&self.next_batch(&sandbox), wanted))
        {
            Ok(count) => self.draw(count),
            Err(error) => self.toasts.error(error),
        }
    }

    pub fn spend_all(self) {
        let Ok(sandbox) = self.sandbox.get() else { return };
        if let Some(wallet) = self.wallet(&sandbox).filter(|wallet| wallet.draws > 0) {
            let room = limits::SIMULATED_DRAWS.max() as u64 - u64::from(sandbox.draws());
            let count = wallet.draws.min(room.max(1));
            self.pay_for(count as u32, wallet.tickets.min(count) as u32);
        }
    }

    fn pay_for(self, count: u32, tickets: u32) {
        let Ok(sandbox) = self.sandbox.get() else { return };
        if f64::from(sandbox.draws() + count) > limits::SIMULATED_DRAWS.max() {
            return self.toasts.error(PageError::TooManyDraws);
        }
        let maxed = self.next_batch(&sandbox).maxed;
        self.begin(&format!("Made {}", counted(count, "draw", "draws")), None);
        if maxed != self.maxed.get() {
            self.close_batch();
            self.maxed.set(maxed);
        }
        self.draws.update(|draws| *draws += f64::from(count));
        self.last.set(Some(count.into()));
        self.ticket_draws.change_to(self.ticket_draws.get() + f64::from(tickets));
    }

    pub fn restart(self, from_my_account: bool) {
        let Calculator { inputs, edition, overrides, .. } = self.calculator;
        let (rules, account) = ((edition.get(), overrides.get()), inputs.account.get());
        let params = PROGRESS
            .map(|name| (name, None))
            .into_iter()
            .chain([("seed", Some(random_seed().to_string()))]);
        inputs.router.ask("Started again", None, params.collect());
        edition.change_to(rules.0);
        overrides.change_to(rules.1);
        if from_my_account {
            self.my_account.set(true);
            self.pity.set(account.pity.into());
            self.rare_pity.set(f64::from(account.rare_pity).min(self.rare_pity.limits.get().max()));
        }
    }

    /// `field` is where it is typed, if it is.
    pub fn try_move(self, one: Move, field: Option<&str>) -> Result<String, TowerError> {
        let (moves, done) = self.sandbox.get()?.try_move(one)?;
        self.begin(&done, field);
        self.calculator.inputs.router.ask(&done, field, vec![("steps", Some(moves.to_string()))]);
        Ok(done)
    }

    /// Makes a move, and says what came of it.
    pub fn make(self, one: Move) {
        match self.try_move(one, None) {
            Ok(done) => self.toasts.done(&done),
            Err(error) => self.toasts.error(error),
        }
    }
}

/// Goes on from `last` where it can, since a long run is slow to replay.
fn play(
    start: &Arc<Account>,
    (script, moves): &(Script, Moves),
    last: Option<&Played>,
) -> Result<Arc<Sandbox>, TowerError> {
    if let Some((_, Ok(sandbox))) = last.filter(|(account, _)| account == start) {
        let mut sandbox = Sandbox::clone(sandbox);
        if sandbox.catch_up(script, moves)? {
            return Ok(Arc::new(sandbox));
        }
    }
    Sandbox::replay(start, script, moves).map(Arc::new)
}
