//! The blueprint at a glance, and the ways to take it elsewhere.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::counted,
    escape_emphasis,
    tpt2::{
        Account,
        blueprint::{self, Blueprint, Contract},
        town::Building,
    },
};
use towerwright_kit::{Answer, Copier, Page, figure};

use super::open::{OpenBlueprint, link_warnings};
use crate::pages;

pub fn buttons(open: OpenBlueprint) -> AnyView {
    let OpenBlueprint { calculator, blueprint, .. } = open;
    let copier = Copier::new(Memo::new_with_compare(move |_| drop(blueprint.read()), |_, _| true));
    let copy = move |_| {
        copier.offer(
            blueprint::write(&[blueprint.get_untracked()]),
            "String",
            "Import it in the game's workshop.",
        )
    };
    let link = move |page: &'static Page, text| {
        // One that has not been edited yet is in no account, so it goes along.
        let href = move || match calculator.account.read().blueprints() {
            [] => format!("#/{}?code={}", page.path, blueprint::write(&[blueprint.get()])),
            _ => format!("#/{}?want=blueprint", page.path),
        };
        view! { <a class="button" href=href>{text}</a> }
    };
    let duplicate =
        move |_| calculator.profile.act("Made a copy to work on", Account::duplicate_blueprint);
    let new = move |_| {
        calculator.open_blueprint(&calculator.account.get_untracked().new_blueprint());
        open.turn_to_it();
    };
    view! {
        <div class="row">
            <button class="primary" on:click=copy>"Copy the string"</button>
            {link(pages::FARMING, "Farm it")} {link(pages::COSTS, "Price it")}
            <button on:click=duplicate>"Duplicate"</button>
            <button on:click=new>"New"</button>
        </div>
        <div class="copied">{copier.status()} {copier.field("The blueprint string")}</div>
    }
    .into_any()
}

pub fn summary(open: OpenBlueprint) -> Answer {
    let (blueprint, capacity) = (open.blueprint.get(), open.capacity.get());
    let (count, contracts) = (blueprint.slots_used(), Contract::all().len());
    let met = Contract::all().iter().filter(|contract| contract.is_met(&blueprint)).count();
    let missing = open.calculator.account.read().missing(&blueprint.modules()).len();
    let (name, modules) =
        (escape_emphasis(&blueprint.plain_name()), counted(count as u64, "module", "modules"));
    let has_tier = open.calculator.account.read().town.tier(Building::Workshop).is_some();
    let tally = |name, label, count: usize| figure(name, label, count, count.to_string());
    let meets =
        if met == 0 { "no contract".to_owned() } else { format!("{met} of {contracts} contracts") };
    let modules = if count == 0 { "no modules".to_owned() } else { modules };
    Answer::new(format!("{name} has *{modules}* and meets *{meets}*."))
        .note(match open.calculator.account.read().blueprints() {
            [] => "This is a new one, with the modules that you start with. Paste a string from the game's workshop, or add modules below.",
            _ => "",
        })
.warnings(warnings(open, &blueprint))
        .figures([
            tally("module-count", "Modules", count),
            tally("capacity", if has_tier { "Room for" } else { "Room for, at most" }, capacity),
            tally("contracts-met", "Contracts met", met),
            tally("not-owned", "Not yet owned", missing),
        ])
}

fn warnings(open: OpenBlueprint, blueprint: &Blueprint) -> Vec<String> {
    let (capacity, unknown, repeated) =
        (open.capacity.get(), blueprint.unknown_ids(), blueprint.repeated_ids());
    let over = blueprint.slots_used().saturating_sub(capacity) as u64;
    let mut warnings = link_warnings(open.calculator.router);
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
