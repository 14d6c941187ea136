//! What raises the player's drop chance.

use leptos::prelude::*;
use towerwright_engine::{
    amount::{Limits, decimal},
    tpt2::{
        Account, Rules,
        farming::{Bonuses, Farming},
        town::Skill,
    },
};
use towerwright_kit::{NamedSelect, live};

use super::switch;
use crate::calculator::Calculator;

pub fn panel(Calculator { editor, .. }: Calculator) -> AnyView {
    let bonuses = Memo::new(move |_| editor.account().read().farmer.bonuses.clone());
    let count = move |label: &'static str,
                      limits: Limits,
                      get: fn(&Bonuses) -> f64,
                      set: fn(&mut Bonuses, f64)| {
        editor.field(
            label,
            limits,
            move |account| get(&account.farmer.bonuses),
            move |account, value| {
                set(&mut account.farmer.bonuses, value);
                Ok(())
            },
        )
    };
    let set_total = |account: &mut Account, total| {
        account.farmer.bonuses.total = total;
        Ok(())
    };
    let total = editor.optional_field(
        "Total from the game (×)",
        Bonuses::TOTAL,
        Box::new(|account| account.farmer.bonuses.total),
        Box::new(set_total),
    );
    let stack = move |stacking| {
        editor.act("Changed how bonuses combine", |account| {
            account.farmer.bonuses.stacking = stacking;
            Ok(())
        })
    };
    let in_all = move || {
        let account = editor.account().read();
        let bonus = Farming::new(
            &Rules::with(&account.overrides).ok()?.drops,
            &account.farmer,
            &account.town,
        )
        .ok()?
        .bonus();
        Some(
            view! { <data data-figure="bonus" value=bonus>{format!("×{}", decimal(bonus, 3))}</data> },
        )
    };
    view! {
        <section aria-label="Drop bonuses">
            <h2>"Drop bonuses: " {live(in_all)}</h2>
            {total}
            <p class="muted">"The game's statistics show it. If you enter it, it stands in for the list."</p>
            <Show when=move || bonuses.read().total.is_none()>
                {switch(editor, "Sign artifact", |account| &mut account.farmer.bonuses.sign)}
                <Show when=move || bonuses.read().sign>
                    {count("Artifacts researched", Bonuses::ARTIFACTS, |bonuses| bonuses.artifacts.into(), |bonuses, value| bonuses.artifacts = value as u32)}
                </Show>
                {switch(editor, "Reward of Winter's first challenge", |account| &mut account.farmer.bonuses.winter_reward)}
                <Show when=move || bonuses.read().winter_reward>
                    {count("Challenges completed", Bonuses::CHALLENGES, |bonuses| bonuses.challenges.into(), |bonuses, value| bonuses.challenges = value as u32)}
                </Show>
                <p class="muted">"Analysis and Module Molecules count if they are among your skills."</p>
                <Show when=move || editor.account().read().town.has(Skill::ModuleMolecules)>
                    {count("Laboratory goals claimed", Bonuses::GOALS, |bonuses| bonuses.goals, |bonuses, value| bonuses.goals = value)}
                </Show>
                {count("Dyson drop milestones reached", Bonuses::DYSON_MILESTONE, |bonuses| bonuses.dyson_milestone.into(), |bonuses, value| bonuses.dyson_milestone = value as u32)}
                <NamedSelect label="How they combine (unknown)" value=Signal::derive(move || bonuses.read().stacking) on_pick=stack />
            </Show>
        </section>
    }
    .into_any()
}
