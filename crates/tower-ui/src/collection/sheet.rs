//! All about one module, and the things to do with it.

use leptos::prelude::*;
use towerwright_engine::{
    Named, listed,
    tower::{
        Account, Goal, Held, LevelHolder, Module, Nearness, Rarity, RolledEffect, Rules, Slot,
    },
};
use towerwright_kit::{Fold, Picture, Profile, Sheet, live, share_card};

use crate::{
    badges::{
        colour, effect_list, emblem, module_icon, pips, rarity_name, unique_effect, unique_text,
    },
    inventory::{CopyEditor, add_or_remove},
    pages,
    picker::rarity_buttons,
};

#[derive(Clone, Copy, Default)]
pub struct ModuleSheet(RwSignal<Option<Module>>);

impl ModuleSheet {
    pub fn open(self, module: Module) {
        self.0.set(Some(module));
    }

    pub fn view(self) -> AnyView {
        let title = Signal::derive(move || self.0.get().map_or("", Named::name).to_owned());
        view! {
            <Sheet title is_open=Signal::derive(move || self.0.read().is_some()) on_close=Callback::new(move |()| self.0.set(None))>
                {self.0.get().map(|module| self.content(module))}
            </Sheet>
        }
        .into_any()
    }

    fn content(self, module: Module) -> AnyView {
        let profile = Profile::<Account>::current();
        let main = Memo::new(move |_| profile.account.read().main_copy(module).cloned());
        // It closes, so that a whole collection goes in at two taps an epic.
        let add = Callback::new(move |rarity| {
            self.0.set(None);
            profile.act(&format!("Added {rarity} {module}"), |account| {
                account.add(module, rarity).map(drop)
            });
        });
        let about = live(move || {
            let account = profile.account.get();
            let rules = &account.rules();
            let Some(held) = main.get() else {
                return view! {
                    <div class="equipped">{module_icon(module, Rarity::Common)} {unique_effect(rules, module, Rarity::Epic)}</div>
                    <h3>"If you have it, what is your best copy?"</h3>
                    {rarity_buttons(module, add)}
                }
                .into_any();
            };
            view! {
                {heading(&account, rules, &held)}
                {unique_effect(rules, module, held.rarity)}
                {effects(rules, &held)}
                {copies(profile, &account, module)}
                {actions(profile, &account, &held)}
            }
            .into_any()
        });
        let editor = move |first: Held| {
            let (id, starts_open) = (first.id, !first.is_described());
            // A removed copy's editor outlives it for a moment.
            let held =
                Memo::new(move |_| profile.account.read().held(id).unwrap_or(&first).clone());
            view! { <Fold class="fold" summary="Edit its rarity and sub-effects".into_any() starts_open><CopyEditor held /></Fold> }
        };
        view! { <div class="module-sheet">{about} <For each=move || main.get() key=|held| held.id children=editor /></div> }.into_any()
    }
}

fn heading(account: &Account, rules: &Rules, held: &Held) -> AnyView {
    let holder = LevelHolder::of(rules, held, held.equipped.unwrap_or(Slot::Primary));
    let level = account
        .level_room(rules, holder)
        .map_or(0, |(level, _)| level.min(rules.level_cap(held.rarity)));
    let level = (level > 0).then(|| format!(" · level {level}"));
    let place = held.equipped.map(|slot| format!(" · equipped as {}", slot.slug()));
    view! {
        <div class="equipped">
            {module_icon(held.module, held.rarity)}
            <p><b>{rarity_name(held.rarity)}</b> <span class="muted">{level} {place}</span></p>
        </div>
    }
    .into_any()
}

fn effects(rules: &Rules, held: &Held) -> AnyView {
    match held.rolled(rules) {
        none if none.is_empty() => {
            view! { <p class="muted">"No sub-effects entered."</p> }.into_any()
        }
        all => effect_list(rules, all),
    }
}

fn copies(profile: Profile<Account>, account: &Account, module: Module) -> Option<AnyView> {
    let standing = module.is_natural_epic().then(|| account.standing(&account.rules(), module))?;
    let count = |&rarity: &Rarity| {
        let count = account.copies(module, rarity).count();
        (count > 0).then(|| format!("{count} {rarity}"))
    };
    let held = listed(&Vec::from_iter(module.rarities().iter().rev().filter_map(count)));
    let progress = match standing.nearness {
        Nearness::Finished => "Five stars".to_owned(),
        _ => format!(
            "{} of {} copies for {}",
            standing.copies.min(standing.needed),
            standing.needed,
            standing.next
        ),
    };
    let fodder = (standing.nearness == Nearness::Unmerged)
        .then_some(" Merging may take rares too: make it a goal to see which.");
    let has_none = account.copies(module, Rarity::Epic).next().is_none();
    let step = move |adds| move |_| add_or_remove(profile, (module, Rarity::Epic), adds);
    Some(view! {
        <div class="copy-count">
            <div class="grow"><b>{progress}</b> {pips(standing)} <span class="muted">{format!("You hold {held}.")} {fodder}</span></div>
            <button aria-label="Remove an Epic copy" data-repeats disabled=has_none on:click=step(false)>"−"</button>
            <button aria-label="Add an Epic copy" data-repeats on:click=step(true)>"+"</button>
        </div>
    }
    .into_any())
}

fn actions(profile: Profile<Account>, account: &Account, held: &Held) -> AnyView {
    let module = held.module;
    let aims = [Rarity::Ancestral, Rarity::Ancestral5].map(|aim| aim.min(module.top_rarity()));
    let goal = aims.into_iter().find(|aim| Some(*aim) > account.best(module)).map(|rarity| {
        let label = format!("Made {rarity} {module} a goal");
        let add = move |_| profile.act(&label, |account| account.goals.push(Goal::new(module, rarity)));
        match account.goals.iter().any(|goal| goal.module == module && goal.rarity > held.rarity) {
            true => view! { <a class="button" href=format!("#/{}", pages::PLANNER.path)>"See its plan"</a> }.into_any(),
            false => view! { <button on:click=add>"Make it a goal"</button> }.into_any(),
        }
    });
    let reroll = format!("#/{}?module={}", pages::REROLL.path, module.slug());
    let (rules, held) = (account.rules(), held.clone());
    view! {
        <div class="two-buttons">{goal} <a class="button primary" href=reroll>"Reroll it"</a></div>
        {share_card(move || picture(&rules, &held))}
    }
    .into_any()
}

fn picture(rules: &Rules, held: &Held) -> Picture {
    let row = |RolledEffect { effect, rarity }| {
        let row = rules.effect(effect);
        (
            format!("{rarity} {}", row.name),
            row.value_text(rarity).unwrap_or_default(),
            colour(rarity),
        )
    };
    Picture {
        title: format!("{} · The Tower", held.module.module_type()),
        emblem: Some(emblem(held.module, held.rarity)),
        headline: format!("*{}* {}", held.rarity, held.module),
        note: rules
            .unique_effect(held.module)
            .map(|effect| unique_text(effect, held.rarity))
            .unwrap_or_default(),
        rows: held.rolled(rules).into_iter().map(row).collect(),
        ..Picture::default()
    }
}
