//! The inputs that the adviser and the practice screen share.

mod inventory;

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::grouped,
    tower::{
        AboveCap, Account, Assumptions, DrawOrder, Effect, EffectOdds, EmptyRarity, Lab, Module,
        ModuleType, OddsTable, Rarity, Reroll, RerollSetup, RerollSubject, RolledEffect, Want,
        Wish, limits,
    },
};
use towerwright_kit::{Answer, Chips, Choice, Codec, Input, NamedSelect, Select, Toasts, live};

use super::facts::{self, Setup};
use crate::{fields::Calculator, planner::planned_account, wish::EffectPicker};

#[derive(Clone, Copy)]
pub struct Form {
    pub calculator: Calculator,
    pub subject: Memo<RerollSubject>,
    pub reroll: Memo<Reroll>,
    pub picker: EffectPicker,
    /// What the inventory or a goal says, and what the player has set up over that.
    usual: Memo<RerollSetup>,
    setup: Memo<RerollSetup>,
    /// Rolls from Practice, which stand in for the module's own effects if there are any.
    rolled: Input<Vec<RolledEffect>>,
    held: Input<Vec<RolledEffect>>,
    rarity: Input<Rarity>,
    slots: Input<usize>,
    wish: Input<Wish>,
    bans: Input<Vec<Effect>>,
    discount: Input<u8>,
    order: Input<DrawOrder>,
    table: Input<OddsTable>,
    above_cap: Input<AboveCap>,
    empty_rarity: Input<EmptyRarity>,
}

fn goal_rarity(subject: RerollSubject) -> Option<Rarity> {
    if let RerollSubject::Goal(_, rarity) = subject { Some(rarity) } else { None }
}

impl Form {
    pub fn new(calculator: Calculator) -> Self {
        let Calculator { inputs, rules, .. } = calculator;
        let account = inputs.account;
        let subject =
            Memo::new(move |_| facts::subject(&|name| inputs.router.param(name), &account.get()));
        // The three make up the subject. They are declared so that a bad one is refused, and links hold them.
        inputs.question("module", "Module", Codec::<Module>::named().optional(), move |_| {
            subject.get().module()
        });
        inputs.question("type", "Type", Codec::named(), move |_| subject.get().module_type());
        inputs.question("for-goal", "Goal", Codec::<Rarity>::named().optional(), move |_| {
            goal_rarity(subject.get())
        });
        let rolled =
            inputs.question("rolled", "the practice rolls", facts::effects(), |_| Vec::new());
        inputs.share_only_if_given(&["for-goal", "rolled"]);

        let planned = planned_account(account);
        let usual = Memo::new(move |_| {
            let is_goal = goal_rarity(subject.get()).is_some();
            let account = if is_goal { planned.get() } else { account.get() };
            account.usual_setup(&rules.get(), subject.get())
        });
        let declare = move || {
            let usual = usual.get();
            Setup {
                rules: rules.get(),
                subject: usual.subject,
                usual: Arc::new(move |_| usual.clone()),
            }
        };
        let module_type = Memo::new(move |_| subject.get().module_type());
        let rarity = inputs.fact(move || declare().rarity());
        let Assumptions { order, table, above_cap, empty_rarity, .. } = Assumptions::default();
        let order = inputs.question("order", "Draw order", Codec::named(), move |_| order);
        let table = inputs.question("odds", "Odds", Codec::named(), move |_| table);
        let label = "When a roll is rarer than the module";
        let above_cap = inputs.question("above-cap", label, Codec::named(), move |_| above_cap);
        let label = "A rarity with no effect left";
        let empty_rarity =
            inputs.question("empty-rarity", label, Codec::named(), move |_| empty_rarity);
        let reroll = Memo::new(move |_| {
            let mut reroll = account.get().reroll(&rules.get(), &usual.get());
            reroll.held =
                Some(rolled.get()).filter(|rolled| !rolled.is_empty()).unwrap_or(reroll.held);
            let chosen = &mut reroll.assumptions;
            (chosen.order, chosen.table) = (order.get(), table.get());
            (chosen.above_cap, chosen.empty_rarity) = (above_cap.get(), empty_rarity.get());
            reroll
        });
        Self {
            calculator,
            subject,
            reroll,
            picker: EffectPicker { rules, module_type, rarity: rarity.value },
            usual,
            setup: Memo::new(move |_| account.get().reroll_setup(subject.get())),
            rolled,
            held: inputs.fact(move || declare().held()),
            rarity,
            slots: inputs.fact(move || declare().slots()),
            wish: inputs.fact(move || declare().wish()),
            bans: inputs.fact(move || facts::bans(module_type.get())),
            discount: inputs.fact(move || facts::discount(rules.get())),
            order,
            table,
            above_cap,
            empty_rarity,
        }
    }

    pub fn is_example(self) -> bool {
        self.setup.get().is_example(&self.usual.get())
    }

    fn has_practice_rolls(self) -> bool {
        !self.rolled.value.read().is_empty()
    }

    /// What an answer begins with, so that it is not taken for advice on the player's own module.
    pub fn lead(self) -> &'static str {
        match (self.has_practice_rolls(), self.is_example()) {
            (true, _) => "With your practice rolls: ",
            (_, true) => "An example: ",
            _ => "",
        }
    }

    /// Whether the player has yet to ask for anything that the module lacks.
    fn asks_nothing(self) -> bool {
        let reroll = self.reroll.get();
        let is_open = self.setup.read().wish.is_none() && !self.has_practice_rolls();
        is_open && (reroll.wish.wants.is_empty() || reroll.is_met())
    }

    /// Whether it is an owned module as it stands, with no wants of the player's own.
    pub fn is_undecided(self) -> bool {
        let is_blank = *self.setup.read() == RerollSetup::blank(self.subject.get());
        is_blank && (self.asks_nothing() || self.is_example())
    }

    /// What the module held before the player began to roll it.
    pub fn first_held(self) -> Vec<RolledEffect> {
        let account = self.calculator.inputs.account.get();
        let copy =
            self.subject.get().module().and_then(|module| account.copy_being_rerolled(module));
        copy.map(|copy| copy.rolled(&self.calculator.rules.get())).unwrap_or_default()
    }

    /// The owned module whose effects here are no longer those in the inventory.
    pub fn changed_module(self) -> Option<Module> {
        let RerollSubject::Module(module) = self.subject.get() else { return None };
        self.calculator.inputs.account.read().copy_being_rerolled(module)?;
        (!self.has_practice_rolls() && self.reroll.read().held != self.first_held())
            .then_some(module)
    }

    /// Stands in the answer's place while the player has asked for nothing that the module lacks.
    pub fn invitation(self) -> Option<Answer> {
        let reroll = self.reroll.get();
        self.asks_nothing().then(|| {
            let kept = (!reroll.wish.wants.is_empty()).then_some(
                "It has those listed so far. Leave them listed, and the advice keeps them.",
            );
            Answer::new("Add the *effects that you want* on this module.")
                .note(kept.unwrap_or_default())
        })
    }

    fn edit(self, label: &str, change: &dyn Fn(&mut Account, RerollSubject)) {
        let subject = self.subject.get_untracked();
        self.calculator.inputs.profile.act(label, |account| change(account, subject));
    }

    /// Tries a variant of the reroll. Other rules are a question, and anything else is tried in a draft.
    pub fn adopt(self, variant: &Reroll, label: &str) {
        let (router, new) = (self.calculator.inputs.router, variant.assumptions);
        if new != self.reroll.read_untracked().assumptions {
            self.order.change_to(new.order);
            self.table.change_to(new.table);
            self.above_cap.change_to(new.above_cap);
            self.empty_rarity.change_to(new.empty_rarity);
            return;
        }
        router.try_changes();
        self.edit(label, &|account, subject| {
            account.set_bans(variant.module_type, &variant.bans);
            let setup = account.reroll_setup_mut(subject);
            (setup.rarity, setup.slots) = (Some(variant.rarity), Some(variant.slots));
            setup.wish = Some(variant.wish.clone());
        });
    }

    /// Notes whether the module shows a want.
    pub fn tick(self, want: Want, is_shown: bool) {
        self.hold(self.reroll.get_untracked().held_with(want, is_shown));
    }

    /// Notes what the module shows.
    pub fn hold(self, held: Vec<RolledEffect>) {
        let reroll = self.reroll.get_untracked();
        if untrack(|| self.has_practice_rolls()) {
            return self.rolled.set(held);
        }
        self.edit("Changed the effects it holds", &|account, subject| {
            let setup = account.reroll_setup_mut(subject);
            setup.hold(held.clone());
            // The player is following this wish now, and it must not change with what is held.
            setup.wish = Some(reroll.wish.clone());
        });
    }

    fn show_subject(self, subject: RerollSubject) {
        let params = vec![
            ("type", Some(subject.module_type().slug().to_owned())),
            ("module", subject.module().map(|module| module.slug().to_owned())),
            ("for-goal", None),
            ("rolled", None),
        ];
        self.calculator.inputs.router.ask("Changed the module", None, params);
    }

    /// `more` stands among them.
    pub fn module_fields(self, more: AnyView) -> AnyView {
        let (rules, toasts) = (self.calculator.rules, Toasts::current());
        let slot_counts = Signal::derive(move || {
            let limits = rules.get().slot_limits();
            let choice = |slots| match rules.get().level_for_slots(slots) {
                Some(level @ 2..) => Choice::new(slots, format!("{slots}, from level {level}")),
                _ => Choice::new(slots, slots.to_string()),
            };
            (limits.min() as usize..=limits.max() as usize).map(choice).collect()
        });
        let set_type =
            move |module_type: ModuleType| self.show_subject(RerollSubject::Type(module_type));
        // On a lower module the wants come down with it, where a link that asks too much is refused.
        let change = move |label: &'static str, set: &dyn Fn(&mut RerollSetup)| {
            let subject = self.subject.get_untracked();
            let before = self.reroll.get_untracked().wish;
            let edit = |account: &mut Account| {
                set(account.reroll_setup_mut(subject));
                account.fit_reroll(subject);
                Ok(())
            };
            match self.calculator.inputs.profile.edit(label, None, &edit) {
                Ok(()) if self.reroll.get_untracked().wish == before => {}
                outcome => toasts.report(outcome, "Your wants now fit the module"),
            }
        };
        let set_rarity = move |rarity| {
            change("Changed the module's rarity", &|setup| setup.rarity = Some(rarity))
        };
        let set_slots = move |slots: String| {
            change("Changed the slots", &|setup| setup.slots = slots.parse().ok())
        };
        view! {
            <section>
                <div class="pair">
                    <NamedSelect label="Type" value=self.picker.module_type on_pick=set_type />
                    <NamedSelect label=self.rarity.label value=self.rarity.value on_pick=set_rarity fact=self.rarity.fact_name() />
                </div>
                <Select label=self.slots.label value=self.slots.text choices=slot_counts on_pick=set_slots fact=self.slots.fact_name() />
                {more}
                {live(move || self.source_note())}
            </section>
        }
        .into_any()
    }

    /// `ticks` come first, where a reroll is being followed.
    pub fn held_fields(self, ticks: Option<AnyView>) -> AnyView {
        let is_followed = ticks.is_some();
        let lead = move || {
            if is_followed && !self.asks_nothing() && !self.reroll.read().is_met() {
                "Something else came up? "
            } else {
                ""
            }
        };
        let editor = move |held: Input<Vec<RolledEffect>>, fact| {
            self.picker.held_editor(held.value, Callback::new(move |new| held.set(new)), fact)
        };
        view! {
            <details class="fold">
                <summary>{live(move || format!("{}Set the effects that it holds", lead()))}</summary>
                {ticks}
                <Show when=move || self.has_practice_rolls() fallback=move || editor(self.held, Some("held"))>
                    {editor(self.rolled, None)}
                </Show>
            </details>
        }
        .into_any()
    }

    pub fn wish_fields(self) -> AnyView {
        view! {
            <section>
                <p class="muted">
                    "Each at this rarity or better, in the order you would lock them. "
                    <Show when=move || self.is_example()><span class="tag warn">"an example"</span></Show>
                </p>
                {self.picker.wish_editor(self.wish.value, Callback::new(move |wish| self.wish.set(wish)), "want")}
            </section>
        }
        .into_any()
    }

    pub fn account_fields(self) -> AnyView {
        let Calculator { inputs, rules, .. } = self.calculator;
        let discounts = Signal::derive(move || {
            let levels = 0..=limits::vault_discount(&rules.get()).max() as u8;
            let percents = levels.map(|level| rules.get().vault_discount(level));
            percents.map(|percent| Choice::new(percent, format!("{percent}%"))).collect()
        });
        let beyond_the_lab = move || {
            let (lab, bans) =
                (Lab::bans(self.picker.module_type.get()), self.bans.value.read().len());
            let level = inputs.account.read().lab(lab);
            (bans > level.into()).then(|| {
                let text = format!(
                    "That takes level {} of the {lab} lab; yours is {level}.",
                    grouped(bans)
                );
                view! { <p class="muted">{text}</p> }
            })
        };
        view! {
            <Chips
                label="Banned effects"
                from="the bans"
                chosen=self.bans.value
                among=Signal::derive(move || self.picker.effects())
                choice=move |effect| self.picker.choice(effect)
                on_change=move |bans| self.bans.set(bans)
            />
            {live(beyond_the_lab)}
            {self.discount.select_from(discounts)}
        }
        .into_any()
    }

    pub fn assumption_fields(self) -> AnyView {
        let tables = move || {
            let both = |odds: &EffectOdds| {
                Some(format!(
                    "{} is {}% in most sources, and {}% in the other.",
                    odds.rarity, odds.percent, odds.disputed_percent?
                ))
            };
            self.calculator
                .rules
                .get()
                .effect_odds()
                .iter()
                .filter_map(both)
                .collect::<Vec<_>>()
                .join(" ")
        };
        view! {
            <section>
                <details class="fold">
                    <summary>"Disputed rules"</summary>
                    {self.order.select()}
                    {self.table.select()}
                    <p class="muted">{live(tables)}</p>
                    {self.above_cap.select()}
                    {self.empty_rarity.select()}
                </details>
                {self.calculator.edition.select()}
            </section>
        }
        .into_any()
    }
}
