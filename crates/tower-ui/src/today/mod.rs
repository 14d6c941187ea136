//! Today: the balances, the few things to do, and the progress since the last update.

mod cards;
mod progress;
mod start;
mod update;

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    amount::{counted, grouped, percent},
    tower::{Account, Day, Question, Task, Today, TowerError, limits},
};
use towerwright_kit::{
    AmountFact, ErrorAlert, Inputs, Reasons, Sheet, Solver, date_of_day, drawer, figure,
    figure_grid, live, nothing_to_do, today,
};

use self::{start::Start, update::Update};
use crate::{advice::Advising, collection::ModuleSheet, facts, fields::Calculator, pages};

/// Past this many, the first cards are folded.
const SHOWN: usize = 5;

const METHOD: [&str; 3] = [
    "Cards are in the order of what they gain for your aim. One that cannot be valued has a set place among them.",
    "You can pay for all of them together, and none takes shards, coins or fodder that a goal needs.",
    "Done changes this account only, so do the step in the game first.",
];

/// What the parts of the page share.
#[derive(Clone, Copy)]
struct Screen {
    inputs: Inputs<Account>,
    advising: Advising,
    day: Signal<Day>,
    /// For the slow advisers.
    solver: Solver<Question>,
    reasons: Reasons,
    module_sheet: ModuleSheet,
    start: Start,
    update: Update,
}

#[component]
pub fn TodayPage() -> impl IntoView {
    let calculator = Calculator::new();
    let (inputs, advising, day) = (calculator.inputs, Advising::new(calculator), today());
    inputs.carry(|account| Some(account.for_today()));
    let (start, mode) = (Start::new(calculator, day), advising.valuing.mode);
    // Stats that cannot be right cost only the cards that rest on them.
    let outcome = Memo::new(move |_| -> (Option<Arc<Today>>, Option<TowerError>) {
        let new = |account: &Account| Today::new(account, mode.get(), day.get()).map(Arc::new);
        match new(&inputs.account.get()) {
            Ok(today) => (Some(today), None),
            Err(error) => (new(&inputs.account.get().without_stats()).ok(), Some(error)),
        }
    });
    let plan = Memo::new(move |_| outcome.get().0);
    let solver =
        Solver::in_worker(move || Some(plan.get().filter(|_| !start.is_open())?.question.clone()));
    let (reasons, module_sheet, update) =
        (Reasons::default(), ModuleSheet::default(), Update::new(calculator, day));
    let screen = Screen { inputs, advising, day, solver, reasons, module_sheet, start, update };
    let refusal = live(move || {
        let error = outcome.get().1?;
        let href = inputs.router.href(pages::VALUE);
        Some(
            view! { <ErrorAlert message=error /> <p class="remark">"These cards leave your stats out until you " <a href=href>"correct that"</a> "."</p> },
        )
    });
    let is_starting = Memo::new(move |_| start.is_open());
    view! {
        <div class="today">
            <div>{live(move || inputs.error_view())} {calculator.overrides_flag()} {refusal}</div>
            <Show when=move || !is_starting.get() fallback=move || start.view()>
                {screen.balances()}
                <div class="today-cards">{screen.first_cards(plan)}</div>
                <div class="today-side">{progress::panel(screen)}</div>
                <div class="today-later">{screen.later_cards(plan)}</div>
            </Show>
            <div class="today-end">
                {drawer("How this is worked out", live(move || plan.get().as_deref().map(working)))}
                {inputs.share_bar()}
            </div>
            {reasons.sheet()} {module_sheet.view()} {update.sheet()}
        </div>
    }
}

impl Screen {
    fn balances(self) -> AnyView {
        let Self { inputs, day, .. } = self;
        let (valuing, picks_aim) = (self.advising.valuing, RwSignal::new(false));
        let rules = valuing.calculator.rules;
        // What is typed here is today's balance.
        let field = move |fact: Box<dyn Fn() -> AmountFact<Account> + Send + Sync>| {
            inputs
                .fact(move || {
                    fact().then(move |account| account.take_snapshot(day.get_untracked()))
                })
                .field()
        };
        let stale = live(move || {
            let since = inputs.account.read().stale_since(day.get())?;
            let text = format!(
                "These balances are from {}, {} days ago. ",
                date_of_day(since),
                day.get() - since
            );
            Some(
                view! { {text} <button class="plain" on:click=move |_| self.update.open()>"Update them"</button> },
            )
        });
        let pity = move || inputs.account.read().pity;
        view! {
            <div class="balances" role="group" aria-label="Balances">
                <div class="gems">{field(Box::new(facts::gems))}</div>
                <div class="reroll-shards">{field(Box::new(facts::reroll_shards))}</div>
                <div class="pity-meter">
                    {field(Box::new(move || facts::pity(&rules.get()).labelled("Pity")))}
                    <progress aria-label="Pity so far" value=pity max=move || limits::pity(&rules.get()).max() + 1.0 />
                </div>
                <p><span class="stale">{stale}</span>
                <button class="small aim" aria-haspopup="dialog" on:click=move |_| picks_aim.set(true)>
                    {live(move || format!("Aim: {}", valuing.aim.get()))}
                </button></p>
                <Sheet title="What the cards aim for" is_open=picks_aim on_close=Callback::new(move |()| picks_aim.set(false))>
                    {valuing.fields()}
                </Sheet>
            </div>
        }
        .into_any()
    }

    fn list(self, label: &'static str, tasks: &[Task]) -> AnyView {
        self.reasons.list(label, tasks.iter().map(|task| cards::of(self, task)))
    }

    fn first_cards(self, plan: Memo<Option<Arc<Today>>>) -> AnyView {
        let tasks =
            Memo::new(move |_| plan.get().map(|plan| plan.tasks.clone()).unwrap_or_default());
        let folded = Memo::new(move |_| tasks.read().len().saturating_sub(SHOWN));
        let first = live(move || match &tasks.get()[..] {
            [] => nothing_to_do("Come back when you have played, and update your account."),
            all => self.list("To do", &all[..all.len().min(SHOWN)]),
        });
        let rest = move || {
            live(move || self.list("More to do", tasks.get().get(SHOWN..).unwrap_or_default()))
        };
        view! {
            {first}
            <Show when=move || { folded.get() > 0 }>{drawer(live(move || format!("{} more", folded.get())), rest())}</Show>
        }
        .into_any()
    }

    /// They come last on the page, so that nothing moves when they arrive.
    fn later_cards(self, plan: Memo<Option<Arc<Today>>>) -> AnyView {
        let Self { inputs, day, solver, .. } = self;
        let cards = live(move || {
            solver.answer().map_or_else(
                |pending| pending,
                |advice| {
                    let tasks = plan
                        .get()
                        .map(|plan| plan.later(&inputs.account.get(), &advice))
                        .unwrap_or_default();
                    (!tasks.is_empty()).then(|| self.list("Also", &tasks)).into_any()
                },
            )
        });
        let aside = live(move || {
            let count = Some(inputs.account.read().count_set_aside(day.get()))
                .filter(|count| *count > 0)?;
            let restore =
                move |_| inputs.profile.act("Brought the cards back", Account::bring_back_tasks);
            Some(
                view! { <button class="plain" on:click=restore>{format!("Bring back {}", counted(count as u64, "card", "cards"))}</button> },
            )
        });
        (cards, aside).into_any()
    }
}

fn working(today: &Today) -> AnyView {
    let (count, chance) = (today.one_copy_away.epics.len(), today.one_copy_away.chance);
    view! {
        <section>
            {METHOD.map(|line| view! { <p>{line}</p> })}
            {figure_grid(vec![
                figure("one-copy-away", "Epics one copy from Ancestral", count, grouped(count)),
                figure("finish-chance", "Your gems finish one", chance, percent(chance)),
            ])}
        </section>
    }
    .into_any()
}
