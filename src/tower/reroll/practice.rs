//! A reroll screen that costs nothing. The address sets it up; the rolls live in memory.

use std::sync::LazyLock;

use leptos::prelude::*;
use towerwright_engine::{
    amount::{counted, decimal, grouped, percent},
    tower::{AutoRoll, Practice, PracticeLog, Rarity, Rolled, Rules, limits},
};

use super::{form::Form, rule};
use crate::{
    shell::{Param, Route, Router, Toasts},
    tower::{
        badges::{colour, rarity_name, rarity_tag},
        fields::Calculator,
        random_seed, short,
    },
    widgets::{Chips, NamedSelect, Solver, When, each, figure, live},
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
    auto_roll: Memo<AutoRoll>,
    /// Until the player sets it, auto-roll waits for the rarest wants.
    own_auto_roll: RwSignal<Option<AutoRoll>>,
}

#[component]
pub fn PracticePage() -> impl IntoView {
    let (calculator, router) = (Calculator::new(), Router::current());
    let form = Form::new(calculator);
    let seed = calculator.amount("seed", limits::SEED, |_| *FIRST_SEED);
    let set_up = Memo::new(move |_| Practice::new(&form.reroll.read(), seed.get() as u64));
    let screen = Screen::new(form, Memo::new(move |_| set_up.get().ok().map(with_wants_locked)));
    // The screen is built once and follows the practice itself, so that its buttons keep the focus.
    let refusal = Memo::new(move |_| set_up.read().as_ref().err().cloned());
    let answer = move || refusal.get().map_or_else(|| Ok(screen.view(seed.param)), Err);
    let fields = view! {
        {form.module_fields()}
        <section>
            <h2>"Your account"</h2>
            {form.account_fields()}
            {seed.field("Seed")}
            <p class="muted">"Changing any input starts again. Your real shards are never touched."</p>
        </section>
        {form.assumption_fields()}
    };
    let adviser = move || {
        let held = screen.read(|practice| {
            practice.reroll().held.iter().map(Rolled::to_string).collect::<Vec<_>>()
        });
        router.href_with_inputs(Route::Reroll, Some(("held", held.join(","))))
    };
    let more = view! {
        <When is=move || refusal.read().is_none() && calculator.inputs.fault().is_none()>
            <section aria-label="Log">
                <div class="row heading">
                    <h2 class="grow">"Log"</h2>
                    <a class="button small" href=adviser>
                        "Open the adviser"
                    </a>
                </div>
                {live(move || Some(log(calculator.rules.get(), screen.practice.read().as_ref()?)))}
            </section>
        </When>
    };
    calculator.page(answer, fields.into_any(), more.into_any())
}

fn with_wants_locked(mut practice: Practice) -> Practice {
    let reroll = practice.reroll();
    let shown = reroll.wish.wants.iter().filter(|want| reroll.shows(**want));
    practice.lock(&shown.map(|want| want.least.effect).collect::<Vec<_>>());
    practice
}

impl Screen {
    fn new(form: Form, fresh: Memo<Option<Practice>>) -> Self {
        let played = RwSignal::from(PLAYED.clone());
        let practice = Memo::new(move |_| {
            let fresh = fresh.get()?;
            Some(played.get().filter(|(from, _)| *from == fresh).map_or(fresh, |(_, now)| now))
        });
        let own_auto_roll = RwSignal::new(None::<AutoRoll>);
        let auto_roll = Memo::new(move |_| {
            let (reroll, practice) = (form.reroll.read(), practice.read());
            let locked = practice.as_ref().map(Practice::locked).unwrap_or_default();
            let wanted = reroll.wish.wants.iter().map(|want| want.least);
            let open: Vec<Rolled> =
                wanted.filter(|least| !locked.contains(&least.effect)).collect();
            let fits = |own: &AutoRoll| own.effects.iter().all(|e| e.module_type() == reroll.of);
            let rarity = open.iter().map(|least| least.rarity).max().unwrap_or(Rarity::Common);
            let rarest =
                open.iter().filter(|least| least.rarity == rarity).map(|least| least.effect);
            own_auto_roll
                .get()
                .filter(fits)
                .unwrap_or(AutoRoll { effects: rarest.collect(), rarity })
        });
        Self { form, practice, played, fresh, auto_roll, own_auto_roll }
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

    fn view(self, seed: Param<f64>) -> AnyView {
        let toasts = Toasts::current();
        let (shows_hint, slots) =
            (RwSignal::new(false), Memo::new(move |_| self.read(|p| p.locks().len())));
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
                toasts.report(Ok(()), &format!("Nothing in {rolls} rolls. Press again to go on."));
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
            <ul class="slots" aria-label="Sub-effects">{each(slots, move |at| self.slot(at))}</ul>
            <div class="draw-buttons">
                <button
                    class="primary"
                    disabled=move || price.read().is_none()
                    on:click=move |_| self.play(&mut Practice::roll)
                >
                    "Reroll"
                    <small>
                        {move || price.get().map_or("all locked".to_owned(), |p| format!("{} shards", decimal(p, 2)))}
                    </small>
                </button>
                <button disabled=move || !can_stop() on:click=auto_roll>"Auto-roll"</button>
                <button
                    aria-expanded=move || shows_hint.get().to_string()
                    on:click=move |_| shows_hint.update(|shows| *shows = !*shows)
                >
                    "Hint"
                </button>
            </div>
            <When is=move || shows_hint.get()>{self.hint()}</When>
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
                    self.form.reroll.read().wish.description(self.form.calculator.rules.get());
                view! { <p class="answer">"Roll for " <em>{wish}</em> "."</p> }.into_any()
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

    fn slot(self, at: usize) -> AnyView {
        let held = Memo::new(move |_| self.read(|p| p.reroll().held.get(at).copied()));
        let is_locked = Memo::new(move |_| self.read(|p| p.locks().get(at) == Some(&true)));
        let toggle = move |_| self.play(&mut |practice| practice.toggle_lock(at));
        let content = move || {
            let (held, reroll) = (held.get()?, self.form.reroll.read());
            let row = self.form.calculator.rules.get().effect(held.effect);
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
                    aria-label=format!("Lock slot {}", at + 1)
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

    fn hint(self) -> AnyView {
        let advice = Memo::new(move |_| self.read(|practice| practice.reroll().advice().ok()));
        let now = Memo::new(move |_| advice.read().as_ref()?.stages.first().cloned());
        let follow = move |_| {
            let Some(now) = now.get_untracked() else { return };
            self.play(&mut |practice| practice.lock(&now.locks));
            self.own_auto_roll.set(Some(now.auto_roll));
        };
        let left = move || {
            let mean = advice.read().as_ref()?.mean;
            Some(format!("From here the best rule takes {} shards on average.", short(mean)))
        };
        view! {
            <div class="hint" role="group" aria-label="The adviser's hint">
                {live(move || now.get().map_or("Nothing is left to roll for.".into_any(), |now| rule::stage(&now)))}
                <When is=move || now.read().is_some()>
                    <p class="muted">{live(left)}</p>
                    <div class="row">
                        <button class="small" on:click=follow>"Lock and set up as advised"</button>
                    </div>
                </When>
            </div>
        }
        .into_any()
    }

    fn auto_roll_settings(self) -> AnyView {
        let (offer, auto_roll) = (self.form.offer, self.auto_roll);
        let summary = move || {
            let (rules, auto_roll) = (offer.rules.get(), auto_roll.read());
            let names: Vec<_> = auto_roll.effects.iter().map(|e| &*rules.effect(*e).name).collect();
            match names.is_empty() {
                true => "Auto-roll has nothing to stop for".to_owned(),
                false => format!(
                    "Auto-roll stops for {}, from {} up",
                    names.join(" or "),
                    auto_roll.rarity
                ),
            }
        };
        let set = move |new| self.own_auto_roll.set(Some(new));
        let pool = Signal::derive(move || {
            self.form.reroll.read().pool().iter().map(|row| row.effect).collect()
        });
        let rarities = Signal::derive(move || {
            Rarity::PLAIN
                .into_iter()
                .filter(|rarity| *rarity <= offer.rarity.get())
                .collect::<Vec<_>>()
        });
        view! {
            <details class="fold">
                <summary>{live(summary)}</summary>
                <Chips
                    label="Stop for any of"
                    from="auto-roll"
                    chosen=Signal::derive(move || auto_roll.get().effects)
                    among=pool
                    choice=move |effect| offer.choice(effect)
                    on_change=move |effects| set(AutoRoll { effects, ..auto_roll.get_untracked() })
                />
                <NamedSelect
                    label="At this rarity or better"
                    value=Signal::derive(move || auto_roll.read().rarity)
                    among=rarities
                    on_pick=move |rarity| set(AutoRoll { rarity, ..auto_roll.get_untracked() })
                />
            </details>
        }
        .into_any()
    }
}

fn log(rules: &Rules, practice: &Practice) -> AnyView {
    let drawn = |rolled: &Rolled| {
        view! { <span>{rarity_name(rolled.rarity)} " " {rules.effect(rolled.effect).name.clone()}</span> }
    };
    let entry = |entry: &PracticeLog| {
        let rolls = match entry.rolls {
            1 => format!("Roll {}", grouped(entry.roll)),
            rolls => format!("{} rolls, to roll {}", grouped(rolls), grouped(entry.roll)),
        };
        let locks = counted(entry.locks as u64, "lock", "locks");
        view! {
            <li>
                <span class="grow">
                    {format!("{rolls}: {} shards with {locks}", decimal(entry.shards, 2))}
                    <span class="muted drawn">{entry.drawn.iter().map(drawn).collect_view()}</span>
                </span>
            </li>
        }
    };
    match practice.log() {
        [] => view! { <p class="muted">"No rolls yet."</p> }.into_any(),
        log => view! { <ul class="rows log" tabindex="0" aria-label="Latest rolls">{log.iter().map(entry).collect_view()}</ul> }.into_any(),
    }
}
