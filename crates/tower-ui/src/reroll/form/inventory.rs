//! Starting from a module in the inventory.

use leptos::prelude::*;
use towerwright_engine::tower::{Account, Held};
use towerwright_kit::{Choice, Select};

use super::Form;
use crate::fields::Calculator;

/// More would make the list slow to open and no easier to use.
const MODULES_OFFERED: usize = 150;

impl Form {
    fn start_from(self, account: &Account, held: &Held) {
        let rules = &self.calculator.rules.get_untracked();
        let slots = account.slots_of(rules, held);
        self.set_type(held.module.module_type());
        self.module.set(Some(held.module));
        self.rarity.set(held.rarity);
        self.slots.set(slots as f64);
        self.held.set(held.rolled(rules, slots));
    }

    pub(super) fn inventory_field(self) -> AnyView {
        let Calculator { inputs, rules, .. } = self.calculator;
        let offered = Memo::new(move |_| {
            let account = inputs.account.read();
            let is_offered = |held: &&Held| rules.get().modules().contains(&held.module);
            let mut modules: Vec<&Held> = account.modules().iter().filter(is_offered).collect();
            let order = |held: &&Held| (held.equipped.is_none(), std::cmp::Reverse(held.rarity));
            modules.sort_by_key(order);
            modules.into_iter().take(MODULES_OFFERED).cloned().collect::<Vec<Held>>()
        });
        let choices = Signal::derive(move || {
            let choice = |(index, held): (usize, &Held)| {
                let effects = held.rolled(&rules.get(), 2);
                let names: Vec<_> = effects
                    .iter()
                    .map(|rolled| rules.get().effect(rolled.effect).name.clone())
                    .collect();
                let effects = if names.is_empty() {
                    String::new()
                } else {
                    format!(" ({})", names.join(", "))
                };
                Choice::new(index, format!("{} {}{effects}", held.rarity, held.module))
                    .in_group(if held.equipped.is_some() { "Equipped" } else { "Others" })
            };
            let scratch = Choice::new("", "From scratch");
            [scratch].into_iter().chain(offered.read().iter().enumerate().map(choice)).collect()
        });
        let value = Signal::derive(move || {
            let (module, reroll) = (self.module.get(), self.reroll.read());
            let is_it = |held: &Held| {
                (Some(held.module), held.rarity) == (module, reroll.rarity)
                    && held.rolled(&rules.get(), reroll.slots) == reroll.held
            };
            // Its effects may have moved on since it was picked.
            let is_like_it =
                |held: &Held| (Some(held.module), held.rarity) == (module, reroll.rarity);
            let offered = offered.read();
            offered
                .iter()
                .position(is_it)
                .or(offered.iter().position(is_like_it))
                .map(|index| index.to_string())
                .unwrap_or_default()
        });
        let pick = move |index: String| match index
            .parse()
            .ok()
            .and_then(|index: usize| offered.read_untracked().get(index).cloned())
        {
            Some(held) => self.start_from(&inputs.account.get_untracked(), &held),
            None => ["held", "module"].iter().for_each(|name| self.router.set_param(name, None)),
        };
        view! {
            <Show when=move || !offered.read().is_empty()>
                <Select label="From your inventory" value choices on_pick=pick />
            </Show>
        }
        .into_any()
    }
}
