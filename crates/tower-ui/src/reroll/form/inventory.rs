//! Starting from a module in the inventory, or from a goal. Nothing here changes either.

use std::cmp::Reverse;

use leptos::prelude::*;
use towerwright_engine::tower::{Held, RerollSubject};
use towerwright_kit::live;

use super::Form;
use crate::{
    fields::Calculator,
    picker::{Pick, board, picker},
    planner::planned_account,
};

/// More would make the list slow to open and no easier to use.
const MODULES_OFFERED: usize = 150;
const EQUIPPED: &str = "Equipped";

impl Form {
    fn start_from(self, copy: &Held) {
        let Calculator { inputs, rules, .. } = self.calculator;
        let subject = RerollSubject::Module(copy.module);
        let is_shown = self.subject.get_untracked() == subject;
        let is_main = inputs.account.get_untracked().main_copy(copy.module) == Some(copy);
        self.show_subject(subject);
        // Coming back to a module finds it as it was left.
        if is_shown || !is_main {
            let label = format!("Started from your {} {}", copy.rarity, copy.module);
            self.edit(&label, &|account, _| account.reroll_copy(&rules.get_untracked(), copy));
        }
    }

    /// While the page shows an example, the equipped modules stand ready to tap.
    pub fn subject_field(self) -> AnyView {
        let Calculator { inputs, rules, .. } = self.calculator;
        let planned = planned_account(inputs.account);
        let offered = Memo::new(move |_| {
            let (account, rules) = (planned.get(), rules.get());
            let is_offered = |held: &&Held| rules.modules().contains(&held.module);
            let mut modules: Vec<&Held> = account.modules().iter().filter(is_offered).collect();
            modules.sort_by_key(|held| (held.equipped.is_none(), Reverse(held.rarity)));
            modules.into_iter().take(MODULES_OFFERED).cloned().collect::<Vec<Held>>()
        });
        let picks = Signal::derive(move || {
            let (rules, offered) = (&rules.get(), offered.get());
            let pick = |held: &Held| {
                let is_twin = |other: &Held| {
                    other.id != held.id
                        && (other.module, other.rarity) == (held.module, held.rarity)
                };
                let effects = held
                    .rolled(rules)
                    .into_iter()
                    .take(2)
                    .map(|one| rules.effect(one.effect).name.clone());
                let details =
                    if offered.iter().any(is_twin) { effects.collect() } else { Vec::new() };
                Pick {
                    group: if held.equipped.is_some() { EQUIPPED } else { "Others" },
                    ..Pick::of_copy(held, &details)
                }
            };
            offered
                .iter()
                .map(pick)
                .chain([Pick { group: "Others", ..Pick::plain("", "From scratch") }])
                .collect::<Vec<_>>()
        });
        let value = Memo::new(move |_| {
            let (RerollSubject::Module(module), reroll) = (self.subject.get(), self.reroll.get())
            else {
                return String::new();
            };
            let main = planned.get().main_copy(module).map(|held| held.id);
            // Its effects may have moved on since it was picked.
            let unlikeness = |held: &Held| {
                (
                    held.rarity != reroll.rarity,
                    held.rolled(&reroll.rules) != reroll.held,
                    Some(held.id) != main,
                )
            };
            let offered = offered.read();
            let copies = offered.iter().filter(|held| held.module == module);
            copies
                .min_by_key(|held| unlikeness(held))
                .map_or(String::new(), |held| held.id.to_string())
        });
        let pick = Callback::new(move |id: String| {
            let copy = offered.get_untracked().into_iter().find(|held| held.id.to_string() == id);
            match copy {
                Some(copy) => self.start_from(&copy),
                None => {
                    self.show_subject(RerollSubject::Type(self.picker.module_type.get_untracked()))
                }
            }
        });
        let equipped = move || {
            let is_unset = self.subject.get().module().is_none() && self.is_example();
            is_unset.then(|| {
                board(
                    &Vec::from_iter(picks.get().into_iter().filter(|pick| pick.group == EQUIPPED)),
                    pick,
                )
            })
        };
        view! {
            <Show when=move || !offered.read().is_empty()>
                <div class="subject">{picker("From your inventory", value.into(), picks, pick)} {live(equipped)}</div>
            </Show>
        }
        .into_any()
    }

    /// Says where the module shown is from, and offers the way back if it has been changed.
    pub(super) fn source_note(self) -> Option<AnyView> {
        let (usual, subject) = (self.usual.get(), self.subject.get());
        let is_changed = self.setup.get().departs_from(&usual);
        let (text, button) = match subject {
            _ if self.has_practice_rolls() => {
                ("It holds your practice rolls.".to_owned(), Some("Use its own effects"))
            }
            RerollSubject::Goal(module, rarity) if usual.rarity.is_some() => (
                format!("This starts from your goal {rarity} {module}, which stays as it is."),
                is_changed.then_some("Go back to the goal"),
            ),
            RerollSubject::Module(module) if is_changed => (
                format!(
                    "This differs from your best {module}, which stays as it is in your inventory."
                ),
                Some("Go back to the inventory's"),
            ),
            _ => return None,
        };
        let reset = move |_| match untrack(|| self.has_practice_rolls()) {
            true => self.calculator.inputs.router.set_param("rolled", None),
            false => self.edit("Dropped the changes to this module", &|account, subject| {
                account.reroll_setup_mut(subject).reset()
            }),
        };
        let button =
            button.map(|text| view! { <button class="small" on:click=reset>{text}</button> });
        Some(view! { <p class="muted">{text} " " {button}</p> }.into_any())
    }
}
