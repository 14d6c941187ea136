//! The step to take, and the settings of auto-reroll.

use leptos::prelude::*;
use towerwright_engine::tower::{AutoRoll, Press, Rarity};
use towerwright_kit::{Chips, NamedSelect, live};

use super::Screen;
use crate::{reroll::step::Steps, short};

impl Screen {
    pub(super) fn follow_step(self) {
        let Some(now) =
            self.advice.get_untracked().and_then(|advice| advice.stages.into_iter().next())
        else {
            return;
        };
        self.press("Locked as advised", Press::Lock(now.locks));
        self.chosen_auto_roll.set(None);
    }

    /// Under the buttons, as its height changes from step to step.
    pub(super) fn step(self) -> AnyView {
        live(move || {
            let advice = self.advice.get().filter(|advice| !advice.stages.is_empty())?;
            let (now, fresh) = (self.practice.get()?, self.fresh.get()?);
            let steps = Steps {
                reroll: now.reroll(),
                stages: &advice.stages,
                first_held: &fresh.reroll().held,
            };
            let step = steps.now(&now.locked(), None).note(format!(
                "From here the best rule takes {} shards on average.",
                short(advice.mean)
            ));
            Some(
                view! { <div class="hint" role="group" aria-label="The step to take">{step.view()}</div> },
            )
        })
    }

    pub(super) fn auto_roll_settings(self) -> AnyView {
        let (picker, auto_roll) = (self.form.picker, self.auto_roll);
        let summary = move || {
            let (rules, auto_roll) = (&picker.rules.get(), auto_roll.read());
            let names: Vec<_> = auto_roll.effects.iter().map(|e| &*rules.effect(*e).name).collect();
            match names.is_empty() {
                true => "Auto-reroll has nothing to stop for".to_owned(),
                false => format!(
                    "Auto-reroll stops for {}, from {} up",
                    names.join(" or "),
                    auto_roll.rarity
                ),
            }
        };
        let set = move |new| self.chosen_auto_roll.set(Some(new));
        let pool = Signal::derive(move || {
            self.form.reroll.read().pool().iter().map(|row| row.effect).collect()
        });
        let rarities = Signal::derive(move || {
            Rarity::PLAIN
                .into_iter()
                .filter(|rarity| *rarity <= picker.rarity.get())
                .collect::<Vec<_>>()
        });
        view! {
            <details class="fold">
                <summary>{live(summary)}</summary>
                <Chips
                    label="Stop for any of"
                    from="auto-reroll"
                    chosen=Signal::derive(move || auto_roll.get().effects)
                    among=pool
                    choice=move |effect| picker.choice(effect)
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
