//! Refining shards into ore.

use leptos::prelude::*;
use towerwright_engine::tpt2::{
    Account,
    factory::{Item, ItemList, Machine, Reading, Refine},
    town::{Building, Skill},
};
use towerwright_kit::{Facts, PageParts, hint, paired, titled};

use super::form::{Form, add_facts};
use crate::town_inputs::TownFact;

const TOWN: &[TownFact] = &[
    TownFact::Skill(Skill::AdvancedRefining),
    TownFact::Skill(Skill::MoreOres),
    TownFact::Boost(Building::Factory),
];

pub const REFINING_FACTS: Facts<Account> = Facts(|link| {
    let readings = [
        Reading::tier(Machine::Belt),
        Reading::SHARD_KINDS,
        Reading::PROCESSING_PERK,
        Reading::REFINING_PERK,
    ];
    add_facts(link, TOWN, &readings, &[ItemList::ORE_YIELD]);
});

#[component]
pub fn RefiningPage() -> impl IntoView {
    let (form, skills) = Form::new(TOWN);
    let (tier, tier_field) = form.tier("tier", "Ore wanted", 4);
    let shards = form.calculator.inputs.amount(
        "shards",
        "Check a refine of so many shards",
        Refine::SHARDS,
        |_| None,
    );
    let ore = Memo::new(move |_| Item::at("ore", Some(tier.get())).expect("a tier of ore"));
    let controls = vec![paired(vec![tier_field, form.machine(Machine::Belt)])];
    let shard_fields = vec![
        form.reading(Reading::SHARD_KINDS, "Kinds of shard you have").field(),
        shards.field(),
        form.list(ItemList::ORE_YIELD).field("Ore from a refine at the breakpoint", ore),
        hint("Unpublished. Read it off the game, and halve it if you have More Ores."),
    ];
    let refine = move || Refine { tier: tier.get(), shards: shards.get() };
    let report = Memo::new(move |_| form.ask(|factory| factory.refining(refine())));
    let fields = vec![titled("Your refine", "", shard_fields), skills, form.perks(true)];
    form.page(report, PageParts { controls, fields, ..PageParts::default() })
}
