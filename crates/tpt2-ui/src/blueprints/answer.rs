//! The blueprint at a glance, and the ways to take it elsewhere.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::counted,
    tpt2::blueprint::{self, Blueprint, Contract},
};
use towerwright_kit::{Choice, Copier, Page, Select, figure, live};

use super::open::{OpenBlueprint, new_blueprint};
use crate::pages;

pub fn view(open: OpenBlueprint) -> AnyView {
    let OpenBlueprint { calculator, blueprint, code, pick, .. } = open;
    let is_several = move || code.value.read().blueprints.len() > 1;
    let choices = Signal::derive(move || {
        let choice =
            |(index, listed): (usize, &Blueprint)| Choice::new(index + 1, listed.plain_name());
        code.value.read().blueprints.iter().enumerate().map(choice).collect()
    });
    let save_all = move |_| {
        let all = code.value.get_untracked().blueprints;
        calculator.act(&format!("Saved {} blueprints", all.len()), |account| {
            all.iter().try_for_each(|listed| account.add_blueprint(listed))
        });
    };
    let saved = Memo::new(move |_| {
        let current = blueprint.read();
        calculator.account.read().blueprint_named(&current.name).map(|saved| *saved == *current)
    });
    let save = move |_| {
        let current = blueprint.get_untracked();
        calculator.act(&format!("Saved {}", current.plain_name()), |account| {
            account.save_blueprint(current.clone())
        });
    };
    let save_text = move || match saved.get() {
        None => "Save",
        Some(false) => "Save over the old one",
        Some(true) => "Saved",
    };
    let copier = Copier::new(Memo::new_with_compare(move |_| drop(blueprint.read()), |_, _| true));
    let copy = move |_| {
        copier.offer(
            blueprint::write(&[blueprint.get_untracked()]),
            "String",
            "Import it in the game's workshop.",
        )
    };
    let link = move |page: &'static Page, text| view! { <a class="button" href=move || open.href(page.path)>{text}</a> };
    view! {
        {live(move || summary(open))}
        <Show when=is_several>
            <div class="adder spaced">
                <Select
                    label="Blueprint in this string"
                    value=pick.param.text()
                    choices
                    on_pick=move |number: String| pick.param.set(number.parse().unwrap_or(1.0))
                />
                <button on:click=save_all>"Save all"</button>
            </div>
        </Show>
        <div class="row">
            <button class:primary=move || saved.get() != Some(true) on:click=save>{live(save_text)}</button>
            <button on:click=copy>"Copy the string"</button>
            {link(pages::FARMING, "Farm it")} {link(pages::COSTS, "Price it")}
            <button on:click=move |_| open.replace(new_blueprint(&calculator.account.read_untracked()))>"New"</button>
        </div>
        <div class="copied">{copier.status()} {copier.field("The blueprint string")}</div>
    }
    .into_any()
}

fn summary(open: OpenBlueprint) -> AnyView {
    let (blueprint, capacity) = (open.blueprint.get(), open.capacity.get());
    let (count, contracts) = (blueprint.slots_used(), Contract::all().len());
    let met = Contract::all().iter().filter(|contract| contract.is_met(&blueprint)).count();
    let missing = open.calculator.account.read().missing(&blueprint.modules()).len();
    let warning = |text: String| view! { <p class="warning caveat">{text}</p> };
    view! {
        <p class="answer">
            {format!("{} has ", blueprint.plain_name())} <em>{counted(count as u64, "module", "modules")}</em>
            " and meets " <em>{format!("{met} of {contracts} contracts")}</em> "."
        </p>
        {warnings(open, &blueprint).into_iter().map(warning).collect_view()}
        <div class="figures">
            {figure("module-count", "Modules", count, count.to_string())}
            {figure("capacity", "Room for", capacity, capacity.to_string())}
            {figure("contracts-met", "Contracts met", met, met.to_string())}
            {figure("not-owned", "Not yet owned", missing, missing.to_string())}
        </div>
    }
    .into_any()
}

fn warnings(open: OpenBlueprint, blueprint: &Blueprint) -> Vec<String> {
    let (capacity, unknown, repeated) =
        (open.capacity.get(), blueprint.unknown_ids(), blueprint.repeated_ids());
    let over = blueprint.slots_used().saturating_sub(capacity) as u64;
    let mut warnings = super::import::warnings(&open.code.value.read());
    warnings.extend(open.pick_warning());
    warnings.extend((over > 0).then(|| {
        format!("That is {} over your limit of {capacity}. All are kept, but the game may not take them.", counted(over, "module", "modules"))
    }));
    warnings.extend((!unknown.is_empty()).then(|| {
        format!("We do not know {}. Unknown ids are kept and take a slot, but count towards no contract.", unknown.join(", "))
    }));
    warnings.extend(
        (!repeated.is_empty())
            .then(|| format!("Listed twice or more, and counted once: {}.", repeated.join(", "))),
    );
    warnings
}
