//! Practice's answer, its slots and its buttons.

use leptos::prelude::*;
use towerwright_engine::{
    amount::{decimal, grouped, percent},
    tower::{Practice, Press},
};
use towerwright_kit::{Answer, Solver, figure, live};

use super::Screen;
use crate::{
    badges::{colour, rarity_tag},
    short,
};

impl Screen {
    /// It is built once and follows the practice itself, so that its buttons keep the focus.
    pub(super) fn controls(self) -> AnyView {
        let slots = Memo::new(move |_| self.read(|p| p.locks().len()));
        let price = Memo::new(move |_| self.read(Practice::price));
        let can_stop = move || {
            price.read().is_some()
                && self.read(|p| !p.reroll().is_met() && p.can_stop(&self.auto_roll.read()))
        };
        let auto_roll =
            move |_| self.press("Auto-rerolled", Press::AutoRoll(self.auto_roll.get_untracked()));
        view! {
            <ul class="slots" aria-label="Sub-effects"><For each=move || 0..slots.get() key=|index| *index children=move |index| self.slot(index) /></ul>
            <div class="draw-buttons">
                <button
                    class="primary"
                    data-repeats
                    disabled=move || price.read().is_none()
                    on:click=move |_| self.press("Rerolled", Press::Roll)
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
            {self.auto_roll_settings()}
            <button class="small" on:click=move |_| self.start_again()>"Start again"</button>
        }
        .into_any()
    }

    pub(super) fn answer(self) -> impl Fn() -> Answer + Send + Sync {
        let spent = Memo::new(move |_| self.read(|p| p.reroll().is_met().then(|| p.spent())));
        let start = move || Some(self.fresh.read().as_ref()?.reroll().advice().ok()?.chain);
        let spend = Solver::new(move || spent.get().and_then(|_| start()));
        move || {
            let answer = match spent.get() {
                None => {
                    let wish =
                        self.form.reroll.read().wish.description(&self.form.calculator.rules.get());
                    Answer::new(format!("Roll for *{wish}*.")).led_by(self.form.lead())
                }
                Some(spent) => {
                    let luck = spend.answer().ok().filter(|_| spent > 0.0).map(|spend| {
                        let dearer = percent(1.0 - spend.chance_within(spent.ceil() as u64));
                        format!("By the best rule, {dearer} of players spend more.")
                    });
                    Answer::new(format!("You have it all, for *{} shards*.", short(spent)))
                        .notes(luck)
                }
            };
            let (rolls, spent) = self.read(|practice| (practice.rolls(), practice.spent()));
            let rules = self.form.calculator.rules.get();
            let held =
                self.read(|practice| {
                    Vec::from_iter(
                        practice.reroll().held.iter().map(|held| {
                            format!("{} {}", held.rarity, rules.effect(held.effect).name)
                        }),
                    )
                });
            answer.list(().into_any(), held).figures([
                figure("rolls", "Rolls", rolls, grouped(rolls)),
                figure("shards-spent", "Shards spent", spent, short(spent)),
            ])
        }
    }

    fn slot(self, index: usize) -> AnyView {
        let held = Memo::new(move |_| self.read(|p| p.reroll().held.get(index).copied()));
        let is_locked = Memo::new(move |_| self.read(|p| p.locks().get(index) == Some(&true)));
        let toggle = move |_| {
            let press =
                self.practice.read_untracked().as_ref().map(|practice| practice.toggling(index));
            press.into_iter().for_each(|press| self.press("Changed a lock", press));
        };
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
