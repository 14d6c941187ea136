//! Balances, pity, slot levels and labs.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{Account, Daily, Lab, ModuleType, Rules, Slot, limits},
};
use towerwright_kit::{AmountFact, Checkbox, Fact, Inputs, hint, titled};

use crate::{daily::Incomes, facts};

fn rare_pity(rules: &Rules) -> AmountFact<Account> {
    let (label, get) = ("Pity: draws since your last rare", |a: &Account| f64::from(a.rare_pity));
    Fact::amount("rare-pity", label, limits::rare_pity(rules), get, |a, n| a.rare_pity = n as u32)
}

pub fn panels() -> Vec<AnyView> {
    let inputs = Inputs::<Account>::default();
    let live_rules = Memo::new(move |_| inputs.account.read().live_rules());
    let field = move |fact: fn() -> AmountFact<Account>| inputs.fact(fact).field();
    let shards = move |&module_type: &ModuleType| {
        inputs.fact(move || facts::shards(module_type).prefixed(module_type.slug())).field()
    };
    let lab = move |lab: Lab| inputs.fact(move || facts::lab(lab.slug(), lab)).field();
    let main_labs = [Lab::shard_cost(), Lab::coin_cost(), Lab::shatter_shards()];
    let other_labs = Lab::all().iter().copied().filter(|lab| !main_labs.contains(lab));
    let balances = view! {
        <div class="pair">
            {field(facts::gems)} {Incomes::new(inputs).field(Daily::Gems)}
                {field(facts::tickets)} {field(facts::coins)}
                {ModuleType::all().iter().map(shards).collect_view()}
                {field(facts::reroll_shards)} {field(facts::stones)}
                {inputs.fact(move || facts::pity(&live_rules.get())).field()}
                {inputs.fact(move || rare_pity(&live_rules.get())).field()}
            </div>
    };
    let labs = view! {
        <div class="pair">{main_labs.map(lab)}</div>
        <details class="fold">
            <summary>"Other module labs"</summary>
            <div class="pair">{other_labs.map(lab).collect_view()}</div>
        </details>
    };
    vec![titled("Balances and pity", "", balances), slot_levels(), titled("Labs", "", labs)]
}

pub fn slot_levels() -> AnyView {
    let inputs = Inputs::<Account>::default();
    let has_slot_levels =
        Memo::new(move |_| inputs.account.read().rules().levels_belong_to_slots());
    let content = view! {
        <Show when=move || has_slot_levels.get() fallback=|| hint("In the classic edition each module has its own level. Edit a copy to set it.")>
            <div class="pair slot-levels">{ModuleType::all().iter().map(|module_type| slots(inputs, *module_type)).collect_view()}</div>
        </Show>
    };
    titled("Slot levels", "", content)
}

fn slots(inputs: Inputs<Account>, module_type: ModuleType) -> AnyView {
    let level = move |slot: Slot| {
        inputs
            .fact(move || facts::slot_level(module_type, slot).prefixed(module_type.slug()))
            .field()
    };
    let unlocked =
        inputs.fact(move || facts::assist_unlocked(module_type).prefixed(module_type.slug()));
    view! {
        {level(Slot::Primary)}
        <Show when=move || unlocked.get()>{level(Slot::Assist)}</Show>
        <Checkbox
            label=unlocked.label.get_untracked()
            checked=unlocked.value
            on_toggle=move |is_unlocked| unlocked.set(is_unlocked)
            fact=unlocked.fact_name()
        />
    }
    .into_any()
}
