//! Where a player enters their tiers and skills, once for every page.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{
        Account,
        town::{Building, Skill},
    },
};
use towerwright_kit::{Facts, live};

use super::{conversion, skills, worth};
use crate::{calculator::Calculator, facts, town_inputs::TownFact};

pub const TOWN_FACTS: Facts<Account> = Facts(|link| {
    link.accept(facts::spoilers());
    link.add(conversion::difficulties());
    link.add(conversion::rates());
    link.add(worth::stones());
});

#[component]
pub fn TownPage() -> impl IntoView {
    let calculator = Calculator::new();
    let headline = move || {
        let town = &calculator.account.read().town;
        let skills = Skill::all().iter().filter(|skill| town.has(**skill)).count();
        let tiers =
            Building::all().iter().filter(|building| town.tier(**building).is_some()).count();
        view! {
            "You have " <em><data data-figure="skills" value=skills>{skills.to_string()}</data></em>
            {format!(" of these {} skills, and have entered {tiers} of {} building tiers.", Skill::all().len(), Building::all().len())}
        }
    };
    let (worth, work_out) = worth::view(calculator);
    view! {
        <section>
            <p class="answer">{live(headline)}</p>
            <p class="muted">"Tiers and skills are saved as you enter them, and every page starts from them."</p>
        </section>
        <div class="halves">
            <section>
                <h2>"Tiers"</h2>
                <p class="muted">"0 is not built. A building whose tier is empty restricts nothing. Factory tiers add recipes, and space in its inventory and crafting grid."</p>
                <div class="field-grid">
                    {calculator.town_field(TownFact::MilitaryTier)} {Building::all().iter().map(|building| calculator.town_field(TownFact::Tier(*building))).collect_view()}
                </div>
            </section>
            {conversion::view(calculator)}
        </div>
        {worth}
        {skills::checklist(calculator, work_out)}
    }
}
