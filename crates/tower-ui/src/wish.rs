//! Editing lists of sub-effects: those wanted on a module, and those that it holds.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{Effect, ModuleType, Rarity, RolledEffect, Rules, Want, Wish},
};
use towerwright_kit::{Adder, Checkbox, Choice, Select, live};

/// The module whose effects are being chosen.
#[derive(Clone, Copy)]
pub struct EffectPicker {
    pub rules: Memo<Arc<Rules>>,
    pub module_type: Memo<ModuleType>,
    pub rarity: Memo<Rarity>,
}

impl EffectPicker {
    pub fn effects(self) -> Vec<Effect> {
        let rules = self.rules.get();
        rules
            .sub_effects_of(self.module_type.get(), self.rarity.get())
            .map(|row| row.effect)
            .collect()
    }

    pub fn choice(self, effect: Effect) -> Choice {
        Choice::new(effect.slug(), &self.rules.get().effect(effect).name)
    }

    fn choices_but(self, taken: &[RolledEffect]) -> Vec<Choice> {
        let is_free = |effect: &Effect| taken.iter().all(|rolled| rolled.effect != *effect);
        self.effects().into_iter().filter(is_free).map(|effect| self.choice(effect)).collect()
    }

    /// A list of effects with their rarities. `more` adds to a row, and `on_add` gets the effect at its
    /// lowest rarity.
    fn list(
        self,
        labels: [&'static str; 2],
        fact: Option<&'static str>,
        list: Memo<Vec<RolledEffect>>,
        on_change: Callback<(usize, Option<RolledEffect>)>,
        on_add: Callback<RolledEffect>,
        more: Callback<usize, AnyView>,
    ) -> AnyView {
        let count = Memo::new(move |_| list.read().len());
        let row = move |index| {
            // The last row outlives its effect for a moment.
            let rolled = Memo::new(move |last: Option<&RolledEffect>| {
                *list.read().get(index).or(last).expect("a row is made for an effect that exists")
            });
            let name = move || self.rules.get().effect(rolled.get().effect).name.clone();
            let pick = move |slug: String| {
                let with = |rarity| RolledEffect { rarity, ..rolled.get_untracked() };
                Rarity::read(&slug).into_iter().for_each(|r| on_change.run((index, Some(with(r)))));
            };
            view! {
                <div class="effect-row" role="group" aria-label=move || format!("{} {}", labels[0], name())>
                    <b>{live(name)}</b>
                    <div class="row tight">
                        <Select
                            label="Rarity"
                            hide_label=true
                            value=Signal::derive(move || rolled.get().rarity.slug().to_owned())
                            choices=Signal::derive(move || self.rarities(rolled.get()))
                            on_pick=pick
                            fact=fact.map(String::from)
                        />
                        <button class="small" aria-label="Remove" on:click=move |_| on_change.run((index, None))>
                            "×"
                        </button>
                    </div>
                    {more.run(index)}
                </div>
            }
        };
        let choices = Signal::derive(move || self.choices_but(&list.read()));
        let add = move |slug: String| slug.parse().into_iter().for_each(|new| on_add.run(new));
        view! {
            <For each=move || 0..count.get() key=|index| *index children=row />
            <Adder label=labels[1] choices on_add=add />
        }
        .into_any()
    }

    /// Its own rarity is always among them.
    fn rarities(self, rolled: RolledEffect) -> Vec<Choice> {
        let rules = self.rules.get();
        let (row, cap) = (rules.effect(rolled.effect), self.rarity.get());
        let choice = |&rarity: &Rarity| {
            let value = row.value_text(rarity).filter(|_| rarity <= cap);
            let label = value.map(|value| format!("{rarity} {value}"));
            let label = label.or_else(|| (rarity == rolled.rarity).then(|| rarity.to_string()))?;
            Some(Choice::new(rarity.slug(), label))
        };
        Rarity::all().iter().filter_map(choice).collect()
    }

    /// `fact` is the name of the fact that it edits, if it is one.
    pub fn held_editor(
        self,
        held: Memo<Vec<RolledEffect>>,
        set: Callback<Vec<RolledEffect>>,
        fact: Option<&'static str>,
    ) -> AnyView {
        let on_change = Callback::new(move |(index, new): (usize, Option<RolledEffect>)| {
            let mut list = held.get_untracked();
            list.splice(index..=index, new);
            set.run(list);
        });
        let on_add = Callback::new(move |new| set.run([held.get_untracked(), vec![new]].concat()));
        let nothing_more = Callback::new(|_| ().into_any());
        self.list(["Held", "Add an effect it holds"], fact, held, on_change, on_add, nothing_more)
    }

    pub fn wish_editor(self, wish: Memo<Wish>, set: Callback<Wish>, fact: &'static str) -> AnyView {
        let edit = move |change: &dyn Fn(&mut Vec<Want>)| {
            let mut wish = wish.get_untracked();
            change(&mut wish.wants);
            wish.of_group = wish.of_group.min(in_group(&wish)).max(1);
            set.run(wish);
        };
        let on_change = Callback::new(move |(index, new): (usize, Option<RolledEffect>)| {
            edit(&|wants| match new {
                Some(least) => wants[index].least = least,
                None => drop(wants.remove(index)),
            });
        });
        let on_add = Callback::new(move |RolledEffect { effect, .. }| {
            let least = RolledEffect { effect, rarity: self.rarity.get_untracked().plain() };
            edit(&|wants| wants.push(Want { least, in_group: false }));
        });
        let more = Callback::new(move |index: usize| {
            let checked =
                Signal::derive(move || wish.read().wants.get(index).is_some_and(|w| w.in_group));
            let toggle = move |is_in: bool| edit(&|wants| wants[index].in_group = is_in);
            let up = (index > 0).then(|| {
                let swap = move |_| edit(&|wants| wants.swap(index - 1, index));
                view! { <button class="small" aria-label="Move up" on:click=swap>"↑"</button> }
            });
            view! {
                <div class="row tight">
                    <Checkbox label="Any one of these will do" checked on_toggle=toggle fact=Some(fact.to_owned()) />
                    {up}
                </div>
            }
            .into_any()
        });
        let list = Memo::new(move |_| wish.read().wants.iter().map(|want| want.least).collect());
        let counts = Signal::derive(move || {
            let (listed, wanted) = wish.with(|wish| (in_group(wish), wish.of_group));
            let counts = (1..=listed).chain((!(1..=listed).contains(&wanted)).then_some(wanted));
            counts.map(|count| Choice::new(count, format!("Any {count} of the {listed}"))).collect()
        });
        let set_count = move |count: String| {
            let mut wish = wish.get_untracked();
            wish.of_group = count.parse().unwrap_or(wish.of_group);
            set.run(wish);
        };
        view! {
            {self.list(["Wanted", "Add a wanted effect"], Some(fact), list, on_change, on_add, more)}
            <Show when=move || { in_group(&wish.read()) > 0 }>
                <Select
                    label="Of those ticked, I need"
                    value=Signal::derive(move || wish.read().of_group.to_string())
                    choices=counts
                    on_pick=set_count
                    fact=Some(fact.to_owned())
                />
            </Show>
        }
        .into_any()
    }
}

fn in_group(wish: &Wish) -> usize {
    wish.wants.iter().filter(|want| want.in_group).count()
}
