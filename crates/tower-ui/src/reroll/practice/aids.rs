//! The adviser's hint, and the settings of auto-reroll.

use leptos::prelude::*;
use towerwright_engine::tower::{AutoRoll, Rarity};
use towerwright_kit::{Chips, NamedSelect, live};

use super::Screen;
use crate::{reroll::rule, short};

impl Screen {
    pub(super) fn hint(self) -> AnyView {
        let advice = Memo::new(move |_| self.read(|practice| practice.reroll().advice().ok()));
        let now = Memo::new(move |_| advice.read().as_ref()?.stages.first().cloned());
        let follow = move |_| {
            let Some(now) = now.get_untracked() else { return };
            self.play(&mut |practice| practice.lock(&now.locks));
            self.chosen_auto_roll.set(Some(now.auto_roll));
        };
        let left = move || {
            let mean = advice.read().as_ref()?.mean;
            Some(format!("From here the best rule takes {} shards on average.", short(mean)))
        };
        view! {
            <div class="hint" role="group" aria-label="Hint from Rerolls">
                {live(move || now.get().map_or("Nothing is left to roll for.".into_any(), |now| rule::stage(&now)))}
                <Show when=move || now.read().is_some()>
                    <p class="muted">{live(left)}</p>
                    <div class="row">
                        <button class="small" on:click=follow>"Lock and set up as advised"</button>
                    </div>
                </Show>
            </div>
        }
        .into_any()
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
