//! Bringing the account up to date by hand, after a day's play or a ten-draw.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{Account, Day, Module, ModuleType, Slot},
};
use towerwright_kit::{Fold, Sheet, YOUR_DATA_HREF, hint, paired};

use crate::{facts, fields::Calculator, picker::ModuleAdder};

#[derive(Clone, Copy)]
pub struct Update {
    calculator: Calculator,
    day: Signal<Day>,
    /// While the sheet is open: the account as it was, and whether only the levels are asked for.
    opened: RwSignal<Option<(Arc<Account>, bool)>>,
}

impl Update {
    pub fn new(calculator: Calculator, day: Signal<Day>) -> Self {
        Self { calculator, day, opened: RwSignal::new(None) }
    }

    pub fn open(self) {
        self.opened.set(Some((self.calculator.inputs.account.get_untracked(), false)));
    }

    pub fn open_at_levels(self) {
        self.opened.set(Some((self.calculator.inputs.account.get_untracked(), true)));
    }

    /// Closing it with nothing changed says nothing of the balances, unless the player confirms them.
    fn close(self, is_confirmed: bool) {
        let inputs = self.calculator.inputs;
        let before = self.opened.write().take().map(|(account, _)| account);
        if is_confirmed || before != Some(inputs.account.get_untracked()) {
            inputs.profile.act("Updated your account", |account| {
                account.take_snapshot(self.day.get_untracked())
            });
        }
    }

    pub fn sheet(self) -> AnyView {
        view! {
            <Sheet title="Update my account" is_open=Signal::derive(move || self.opened.read().is_some()) on_close=Callback::new(move |()| self.close(false))>
                {self.fields()}
            </Sheet>
        }
        .into_any()
    }

    fn fields(self) -> AnyView {
        let Calculator { inputs, rules, .. } = self.calculator;
        let drew = move |epic: Option<Module>| {
            let label = format!("Logged ten draws with {}", epic.map_or("no epic", Named::name));
            inputs.profile.act(&label, |account| account.log_ten(epic));
        };
        let of_type = move |&module_type: &ModuleType| {
            let level = move || {
                facts::slot_level(module_type, Slot::Primary)
                    .labelled(format!("{module_type} level"))
            };
            let level = rules
                .get()
                .levels_belong_to_slots()
                .then(|| inputs.fact(move || level().prefixed(module_type.slug())).field());
            level.into_iter().chain([inputs
                .fact(move || facts::shards(module_type).prefixed(module_type.slug()))
                .field()])
        };
        let levels = move || {
            paired(
                ModuleType::all()
                    .iter()
                    .flat_map(of_type)
                    .chain([inputs.fact(facts::coins).field()])
                    .collect(),
            )
        };
        let at_levels = self.opened.get().is_some_and(|(_, at_levels)| at_levels);
        let after_play = (!at_levels).then(|| view! {
            <div class="two-buttons">
                <button class="wide" on:click=move |_| drew(None)>"I drew ten, no epic"</button>
                <ModuleAdder label="I drew ten, with an epic" among=Signal::derive(move || rules.get().epics().collect()) on_add=Callback::new(move |epic| drew(Some(epic))) />
            </div>
            {hint("Each takes ten tickets, or else the gems, and moves your pity. After an epic, check the pity against the game.")}
            {paired(vec![
                inputs.fact(facts::gems).field(),
                inputs.fact(facts::tickets).field(),
                inputs.fact(move || facts::pity(&rules.get()).labelled("Pity")).field(),
                inputs.fact(facts::reroll_shards).field(),
            ])}
        });
        view! {
            {after_play}
            <Fold class="fold" summary="Levels, shards and coins".into_any() starts_open=at_levels>{levels()}</Fold>
            <div class="two-buttons">
                <a class="button" href=YOUR_DATA_HREF>"Import a file"</a>
                <button class="primary" on:click=move |_| self.close(true)>"That is up to date"</button>
            </div>
        }
        .into_any()
    }
}
