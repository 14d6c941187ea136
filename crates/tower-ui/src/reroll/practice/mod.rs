//! A reroll screen that costs nothing. The address holds its seed and its presses, which give the same rolls anywhere.

mod aids;
mod log;
mod screen;

use leptos::prelude::*;
use towerwright_engine::{
    amount::grouped,
    tower::{
        AutoRoll, Practice, Press, Presses, Rarity, RerollAdvice, RolledEffect, TowerError, limits,
    },
};
use towerwright_kit::{
    Amount, Codec, PageParts, Router, Toasts, hint, live, random_seed, side_drawer, titled,
};
use towerwright_store::Address;

use self::log::log;
use super::form::Form;
use crate::{fields::Calculator, pages};

#[derive(Clone, Copy)]
struct Screen {
    form: Form,
    seed: Amount,
    /// As the inputs set it up; `None` while they are refused.
    fresh: Memo<Option<Practice>>,
    /// Those of the address, unless they were made on another module or wish.
    presses: Memo<Presses>,
    practice: Memo<Option<Practice>>,
    /// The best rule from what the module shows.
    advice: Memo<Option<RerollAdvice>>,
    auto_roll: Memo<AutoRoll>,
    /// Until the player sets it, auto-reroll follows the step.
    chosen_auto_roll: RwSignal<Option<AutoRoll>>,
    toasts: Toasts,
}

#[component]
pub fn PracticePage() -> impl IntoView {
    let (calculator, router) = (Calculator::new(), Router::current());
    let (form, inputs, first_seed) = (Form::new(calculator), calculator.inputs, random_seed());
    let seed = inputs.amount("seed", "Seed", limits::SEED, move |_| first_seed);
    let set_up = Memo::new(move |_| Practice::new(&form.reroll.read(), seed.get() as u64));
    let screen =
        Screen::new(form, seed, Memo::new(move |_| set_up.get().ok().map(with_advised_locks)));
    let is_valid = Memo::new(move |_| set_up.read().is_ok() && inputs.invalid_param().is_none());
    let headline = screen.answer();
    let answer = move || match set_up.read().as_ref().err() {
        None => Ok(headline()),
        Some(error) => form.invitation().ok_or(error.clone()),
    };
    let account = (
        form.account_fields(),
        seed.field(),
        hint("Another module or wish starts again. Your real shards are never touched."),
    );
    let adviser = move || {
        let held = screen.read(|practice| {
            Vec::from_iter(practice.reroll().held.iter().map(RolledEffect::to_string))
        });
        let mut address = Address::parse(
            &router.href_with_question(pages::REROLL, Some(("rolled", held.join(",")))),
        );
        ["seed", "steps", "setup"].into_iter().for_each(|name| address.set(name, None));
        address.to_string()
    };
    let rolls = move || {
        view! {
            {live(move || Some(log(&calculator.rules.get(), screen.practice.read().as_ref()?)))}
            <p class="remark"><a class="button" href=adviser>"Open in Rerolls"</a></p>
        }
    };
    let parts = PageParts {
        controls: vec![
            view! { <Show when=move || is_valid.get()>{screen.controls()}</Show> }.into_any(),
        ],
        fields: vec![
            side_drawer("Change what you want", form.wish_fields()),
            side_drawer("The module", form.module_fields(form.held_fields(None))),
            titled("Your account", "", (account, form.assumption_fields())),
        ],
        more: vec![
            view! { <Show when=move || is_valid.get()>{titled("Log", "", rolls())}</Show> }
                .into_any(),
        ],
        flag: None,
    };
    view! { <div class="follow">{form.subject_field()} {calculator.page(answer, parts)}</div> }
}

fn with_advised_locks(mut practice: Practice) -> Practice {
    let first = practice.reroll().advice().ok().and_then(|advice| advice.stages.into_iter().next());
    practice.lock(&first.map(|stage| stage.locks).unwrap_or_default());
    practice
}

/// A start, the presses made since, and what they have led to.
type Played = Option<(Practice, Presses, Practice)>;

/// Goes on from `last` where it can, since an auto-reroll may be 100,000 rolls.
fn replay(fresh: Practice, presses: Presses, last: Option<&Played>) -> Played {
    let last = last
        .and_then(Option::as_ref)
        .filter(|(start, done, _)| *start == fresh && presses.0.starts_with(&done.0));
    let (done, mut practice) =
        last.map_or((0, fresh.clone()), |(_, done, now)| (done.0.len(), now.clone()));
    // Past its most rolls, it stays as it is.
    presses.0[done..].iter().for_each(|press| drop(practice.press(press)));
    Some((fresh, presses, practice))
}

impl Screen {
    fn new(form: Form, seed: Amount, fresh: Memo<Option<Practice>>) -> Self {
        let inputs = form.calculator.inputs;
        let steps = inputs.question(
            "steps",
            "the rolls",
            Codec::new(str::parse::<Presses>, Presses::to_string),
            |_| Presses::default(),
        );
        let setup = inputs.question("setup", "the rolls", Codec::text().optional(), |_| None);
        inputs.share_only_if_given(&["steps", "setup"]);
        let presses = Memo::new(move |_| match setup.get() {
            Some(id) if fresh.read().as_ref().is_none_or(|fresh| fresh.setup_id() != id) => {
                Presses::default()
            }
            _ => steps.get(),
        });
        let played =
            Memo::new(move |last: Option<&Played>| replay(fresh.get()?, presses.get(), last));
        let practice = Memo::new(move |_| Some(played.read().as_ref()?.2.clone()));
        let advice = Memo::new(move |_| practice.read().as_ref()?.reroll().advice().ok());
        let chosen_auto_roll = RwSignal::new(None::<AutoRoll>);
        Effect::watch(move || fresh.track(), move |(), _, _| chosen_auto_roll.set(None), false);
        let auto_roll = Memo::new(move |_| {
            let advised = || Some(advice.read().as_ref()?.stages.first()?.auto_roll.clone());
            let idle = AutoRoll { effects: Vec::new(), rarity: Rarity::Common };
            chosen_auto_roll.get().or_else(advised).unwrap_or(idle)
        });
        Self {
            form,
            seed,
            fresh,
            presses,
            practice,
            advice,
            auto_roll,
            chosen_auto_roll,
            toasts: Toasts::current(),
        }
    }

    /// One step to undo.
    fn press(self, label: &str, press: Press) {
        match untrack(|| self.try_press(label, press)) {
            Ok(true) => {}
            Ok(false) => {
                let rolls = grouped(Practice::MOST_AUTO_ROLLS);
                self.toasts.done(&format!("Nothing in {rolls} rolls. Press again to go on."));
            }
            Err(error) => self.toasts.error(error),
        }
    }

    fn try_press(self, label: &str, press: Press) -> Result<bool, TowerError> {
        let Some((fresh, mut practice)) = self.fresh.get().zip(self.practice.get()) else {
            return Ok(true);
        };
        let (is_found, presses) = (practice.press(&press)?, self.presses.get().then(press)?);
        let params = [
            ("seed", self.seed.text.get()),
            ("setup", fresh.setup_id()),
            ("steps", presses.to_string()),
        ];
        self.form.calculator.inputs.router.ask(
            label,
            None,
            params.map(|(name, text)| (name, Some(text))).into(),
        );
        Ok(is_found)
    }

    fn start_again(self) {
        let params =
            vec![("seed", Some(random_seed().to_string())), ("setup", None), ("steps", None)];
        self.form.calculator.inputs.router.ask("Started again", None, params);
    }

    fn read<T: Default>(self, part: impl FnOnce(&Practice) -> T) -> T {
        self.practice.read().as_ref().map(part).unwrap_or_default()
    }
}
