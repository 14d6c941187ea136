//! A reroll screen that costs nothing. The address sets it up; the rolls live in memory.

mod aids;
mod log;

use std::sync::LazyLock;

use leptos::prelude::*;
use towerwright_engine::{
    amount::{decimal, grouped, percent},
    tower::{AutoRoll, Practice, Rarity, RerollAdvice, RolledEffect, limits},
};
use towerwright_kit::{Amount, Router, Solver, Toasts, figure, live, random_seed, side_drawer};

use self::log::log;
use super::form::Form;
use crate::{
    badges::{colour, rarity_tag},
    fields::Calculator,
    pages, short,
};

/// These outlive the page, so that a look at another loses no rolls.
static FIRST_SEED: LazyLock<f64> = LazyLock::new(random_seed);
static PLAYED: LazyLock<ArcRwSignal<Option<(Practice, Practice)>>> =
    LazyLock::new(ArcRwSignal::default);

#[derive(Clone, Copy)]
struct Screen {
    form: Form,
    /// `None` while the inputs are refused.
    practice: Memo<Option<Practice>>,
    /// The practice as the inputs set it up, and what has become of it.
    played: RwSignal<Option<(Practice, Practice)>>,
    fresh: Memo<Option<Practice>>,
    /// The best rule from what the module shows.
    advice: Memo<Option<RerollAdvice>>,
    auto_roll: Memo<AutoRoll>,
    /// Until the player sets it, auto-reroll follows the step.
    chosen_auto_roll: RwSignal<Option<AutoRoll>>,
}

#[component]
pub fn PracticePage() -> impl IntoView {
    let (calculator, router) = (Calculator::new(), Router::current());
    let form = Form::new(calculator);
    let seed = calculator.inputs.amount("seed", "Seed", limits::SEED, |_| *FIRST_SEED);
    let set_up = Memo::new(move |_| Practice::new(&form.reroll.read(), seed.get() as u64));
    let screen = Screen::new(form, Memo::new(move |_| set_up.get().ok().map(with_advised_locks)));
    // The screen is built once and follows the practice itself, so that its buttons keep the focus.
    let error = Memo::new(move |_| set_up.read().as_ref().err().cloned());
    let answer = move || match error.get() {
        None => Ok(screen.view(seed)),
        Some(error) => form.invitation().ok_or(error),
    };
    let fields = view! {
        {side_drawer("Change what you want", form.wish_fields())}
        {side_drawer("The module", form.module_fields(form.held_fields(None)))}
        <section>
            <h2>"Your account"</h2>
            {form.account_fields()}
            {seed.field()}
            <p class="muted">"Changing any input starts again. Your real shards are never touched."</p>
        </section>
        {form.assumption_fields()}
    };
    let adviser = move || {
        let held = screen.read(|practice| {
            practice.reroll().held.iter().map(RolledEffect::to_string).collect::<Vec<_>>()
        });
        router.href_with_question(pages::REROLL, Some(("rolled", held.join(","))))
    };
    let more = view! {
        <Show when=move || error.read().is_none() && calculator.inputs.invalid_param().is_none()>
            <section aria-label="Log">
                <div class="row heading">
                    <h2 class="grow">"Log"</h2>
                    <a class="button small" href=adviser>
                        "Open in Rerolls"
                    </a>
                </div>
                {live(move || Some(log(&calculator.rules.get(), screen.practice.read().as_ref()?)))}
            </section>
        </Show>
    };
    view! { <div class="follow">{form.subject_field()} {calculator.page(answer, fields.into_any(), more.into_any())}</div> }
}

fn with_advised_locks(mut practice: Practice) -> Practice {
    let first = practice.reroll().advice().ok().and_then(|advice| advice.stages.into_iter().next());
    practice.lock(&first.map(|stage| stage.locks).unwrap_or_default());
    practice
}

impl Screen {
    fn new(form: Form, fresh: Memo<Option<Practice>>) -> Self {
        let played = RwSignal::from(PLAYED.clone());
        let practice = Memo::new(move |_| {
            let fresh = fresh.get()?;
            Some(played.get().filter(|(from, _)| *from == fresh).map_or(fresh, |(_, now)| now))
        });
        let advice = Memo::new(move |_| practice.read().as_ref()?.reroll().advice().ok());
        let chosen_auto_roll = RwSignal::new(None::<AutoRoll>);
        Effect::watch(move || fresh.track(), move |(), _, _| chosen_auto_roll.set(None), false);
        let auto_roll = Memo::new(move |_| {
            let advised = || Some(advice.read().as_ref()?.stages.first()?.auto_roll.clone());
            let idle = AutoRoll { effects: Vec::new(), rarity: Rarity::Common };
            chosen_auto_roll.get().or_else(advised).unwrap_or(idle)
        });
        Self { form, practice, played, fresh, advice, auto_roll, chosen_auto_roll }
    }

    fn play(self, action: &mut dyn FnMut(&mut Practice)) {
        let both = self.fresh.get_untracked().zip(self.practice.get_untracked());
        let Some((fresh, mut practice)) = both else { return };
        action(&mut practice);
        self.played.set(Some((fresh, practice)));
    }

    fn read<T: Default>(self, part: impl FnOnce(&Practice) -> T) -> T {
        self.practice.read().as_ref().map(part).unwrap_or_default()
    }

    fn view(self, seed: Amount) -> AnyView {
        let toasts = Toasts::current();
        let slots = Memo::new(move |_| self.read(|p| p.locks().len()));
        let price = Memo::new(move |_| self.read(Practice::price));
        let can_stop = move || {
            price.read().is_some()
                && self.read(|p| !p.reroll().is_met() && p.can_stop(&self.auto_roll.read()))
        };
        let auto_roll = move |_| {
            let (settings, mut found) = (self.auto_roll.get_untracked(), true);
            self.play(&mut |practice| found = practice.auto_roll(&settings));
            if !found {
                let rolls = grouped(Practice::MOST_AUTO_ROLLS);
                toasts.done(&format!("Nothing in {rolls} rolls. Press again to go on."));
            }
        };
        let figures = move || {
            let (rolls, spent) = self.read(|practice| (practice.rolls(), practice.spent()));
            [
                figure("rolls", "Rolls", rolls, grouped(rolls)),
                figure("shards-spent", "Shards spent", spent, short(spent)),
            ]
        };
        view! {
            <div aria-live="polite">{self.headline()}</div>
            <ul class="slots" aria-label="Sub-effects"><For each=move || 0..slots.get() key=|index| *index children=move |index| self.slot(index) /></ul>
            <div class="draw-buttons">
                <button
                    class="primary"
                    data-repeats
                    disabled=move || price.read().is_none()
                    on:click=move |_| self.play(&mut Practice::roll)
                >
                    "Reroll"
                    <small>
                        {move || price.get().map_or("all locked".to_owned(), |p| format!("{} shards", decimal(p, 2)))}
                    </small>
                </button>
                <button disabled=move || !can_stop() on:click=auto_roll>"Auto-reroll"</button>
                <button on:click=move |_| self.follow_step()>"Lock as advised"</button>
            </div>
            {self.step()}
            <div class="figures">{live(figures)}</div>
            {self.auto_roll_settings()}
            <button class="small" on:click=move |_| seed.set(random_seed())>"Start again"</button>
        }
        .into_any()
    }

    fn headline(self) -> AnyView {
        let spent = Memo::new(move |_| self.read(|p| p.reroll().is_met().then(|| p.spent())));
        let start = move || Some(self.fresh.read().as_ref()?.reroll().advice().ok()?.chain);
        let spend = Solver::new(move || spent.get().and_then(|_| start()));
        live(move || match spent.get() {
            None => {
                let wish =
                    self.form.reroll.read().wish.description(&self.form.calculator.rules.get());
                view! { <p class="answer">{self.form.lead()} "Roll for " <em>{wish}</em> "."</p> }
                    .into_any()
            }
            Some(spent) => {
                let luck = spend.answer().ok().filter(|_| spent > 0.0).map(|spend| {
                    let dearer = percent(1.0 - spend.chance_within(spent.ceil() as u64));
                    format!(" By the best rule, {dearer} of players spend more.")
                });
                let spent = format!("{} shards", short(spent));
                view! { <p class="answer">"You have it all, for " <em>{spent}</em> "." {luck}</p> }
                    .into_any()
            }
        })
    }

    fn slot(self, index: usize) -> AnyView {
        let held = Memo::new(move |_| self.read(|p| p.reroll().held.get(index).copied()));
        let is_locked = Memo::new(move |_| self.read(|p| p.locks().get(index) == Some(&true)));
        let toggle = move |_| self.play(&mut |practice| practice.toggle_lock(index));
        let content = move || {
            let (held, reroll) = (held.get()?, self.form.reroll.read());
            let rules = self.form.calculator.rules.get();
            let row = rules.effect(held.effect);
            let is_wanted = reroll.wish.wants.iter().any(|want| want.is_met_by(held));
            Some(view! {
                {rarity_tag(held.rarity)}
                <span class="grow">
                    <b>{row.value_text(held.rarity)}</b> " " {row.name.clone()}
                    {is_wanted.then(|| view! { " " <span class="tag good">"wanted"</span> })}
                </span>
            })
        };
        view! {
            <li class=move || held.get().map(|held| colour(held.rarity))>
                {live(content)}
                <button
                    aria-label=format!("Lock slot {}", index + 1)
                    aria-pressed=move || is_locked.get().to_string()
                    on:click=toggle
                >
                    <svg viewBox="0 0 16 16" aria-hidden="true">
                        <path d=move || if is_locked.get() { "M5 7V5a3 3 0 0 1 6 0v2" } else { "M5 7V4a3 3 0 0 1 6-.5" } />
                        <rect x="3" y="7" width="10" height="7" rx="1.5" />
                    </svg>
                </button>
            </li>
        }
        .into_any()
    }
}
