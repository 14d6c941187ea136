//! The balances, incomes and choices that each topic rests on.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{Account, Daily, Module, ModuleType, Slot, StoneBuy, Topic},
};
use towerwright_kit::{Codec, Fact, Inputs, hint, live, paired, titled};

use super::Advising;
use crate::{daily::Incomes, facts, picker::module_field};

fn pin(module: Module) -> Fact<Account, bool> {
    let get = move |a: &Account| a.pinned.contains(&module);
    Fact::new(
        format!("pin-{}", module.slug()),
        format!("Pin {module}"),
        Codec::yes_or_no("A pin"),
        get,
        move |a, is_pinned| {
            a.pinned.retain(|other| *other != module);
            a.pinned.extend(is_pinned.then_some(module));
        },
    )
}

fn pins(inputs: Inputs<Account>) -> AnyView {
    let equipped = Memo::new(move |_| {
        let account = inputs.account.get();
        let mut modules = Vec::from_iter(
            account.modules().iter().filter(|held| held.equipped.is_some()).map(|held| held.module),
        );
        modules.sort();
        modules
    });
    view! { <For each=move || equipped.get() key=|module| *module children=move |module| inputs.fact(move || pin(module)).checkbox() /> }.into_any()
}

pub fn of(advising: Advising, topic: Option<Topic>) -> AnyView {
    let calculator = advising.valuing.calculator;
    let (inputs, incomes) = (calculator.inputs, Incomes::new(calculator.inputs));
    let module = move |none: &'static str, is_offered: fn(&Account, Module) -> bool| {
        let among = Signal::derive(move || {
            let (account, rules) = (inputs.account.get(), calculator.rules.get());
            rules.modules().iter().copied().filter(|one| is_offered(&account, *one)).collect()
        });
        let module = advising.module;
        module_field(
            "Module",
            module.value.into(),
            among,
            Some(none),
            Callback::new(move |new| module.set(new)),
        )
    };
    let gems = || paired(vec![inputs.fact(facts::gems).field(), incomes.field(Daily::Gems)]);
    let (keeps, is_epic) = (
        || advising.keeps_unvalued.checkbox(),
        |_: &Account, module: Module| module.is_natural_epic(),
    );
    let of_type = |&module_type: &ModuleType| {
        let level = move || {
            facts::slot_level(module_type, Slot::Primary).labelled(format!("{module_type} level"))
        };
        let shards = move || facts::shards(module_type);
        [
            inputs.fact(move || level().prefixed(module_type.slug())),
            inputs.fact(move || shards().prefixed(module_type.slug())),
        ]
        .map(|one| one.field())
    };
    let (fields, needed) = match topic {
        None | Some(Topic::Labs) => return ().into_any(),
        Some(Topic::Rerolls) => {
            let shards = paired(vec![
                inputs.fact(facts::reroll_shards).field(),
                incomes.field(Daily::RerollShards),
            ]);
            (
                vec![
                    module("All that are equipped", |account, one| account.best(one).is_some()),
                    shards,
                    keeps(),
                ],
                vec![Daily::RerollShards],
            )
        }
        Some(Topic::Loadout) => (vec![pins(inputs), keeps()], Vec::new()),
        Some(Topic::Levels) => {
            let others = [
                inputs.fact(|| facts::coins().labelled("Your coins")).field(),
                incomes.field(Daily::Coins),
                incomes.field(Daily::Shards),
            ];
            (
                vec![paired(ModuleType::all().iter().flat_map(of_type).chain(others).collect())],
                vec![Daily::Shards, Daily::Coins],
            )
        }
        Some(Topic::Merges) => {
            (vec![module("The best of each", is_epic), gems(), keeps()], vec![Daily::Gems])
        }
        Some(Topic::Stones) => {
            let income = inputs
                .fact(|| Fact::unknown(StoneBuy::INCOME_KEY, "Stones a week", StoneBuy::INCOME));
            (
                vec![paired(vec![
                    inputs.fact(facts::stones).field(),
                    income.hinted_field("Needed for a date.".into()),
                ])],
                Vec::new(),
            )
        }
        Some(Topic::Draws) => {
            (vec![module("Your first goal, or the best merge", is_epic), gems()], vec![Daily::Gems])
        }
    };
    let assumption = StoredValue::new(needed.clone());
    let assumption =
        live(move || incomes.income.read().assumption(&assumption.read_value()).map(hint));
    titled(
        "Your account",
        "",
        fields.into_iter().chain([assumption, incomes.questions(needed.into())]).collect_view(),
    )
}
