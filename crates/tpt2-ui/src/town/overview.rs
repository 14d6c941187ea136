//! Where a player enters their tiers and skills, once for every page.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{
        Account,
        town::{Building, Skill},
    },
};
use towerwright_kit::{
    Answer, Facts, PageParts, button_row, figure, gridded, section_button, titled,
};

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
    let answer = move || {
        let town = &calculator.account.read().town;
        let skills = Skill::all().iter().filter(|skill| town.has(**skill)).count();
        let tiers =
            Building::all().iter().filter(|building| town.tier(**building).is_some()).count();
        let some = |count: usize| if count == 0 { "none".to_owned() } else { count.to_string() };
        let (all_skills, all_tiers) = (Skill::all().len(), Building::all().len());
        Answer::new(format!("You have entered *{}* of the {all_tiers} building tiers, and *{}* of the {all_skills} skills.", some(tiers), some(skills)))
            .note("They are saved as you enter them, and every page starts from them.")
.action(button_row(vec![section_button("Enter your tiers", "Tiers")]))
            .figures([figure("skills", "Skills", skills, skills.to_string()), figure("tiers", "Tiers entered", tiers, tiers.to_string())])
    };
    let (worth, work_out) = worth::view(calculator);
    let tiers = [TownFact::MilitaryTier]
        .into_iter()
        .chain(Building::all().iter().copied().map(TownFact::Tier));
    let tiers = titled(
        "Tiers",
        "0 is not built. A building whose tier is empty restricts nothing. Factory tiers add recipes, and space in its inventory and crafting grid.",
        gridded(tiers.map(|fact| calculator.town_field(fact)).collect()),
    );
    let more = vec![skills::checklist(calculator, work_out), worth, conversion::view(calculator)];
    calculator
        .inputs
        .plain_page(answer, PageParts { fields: vec![tiers], more, ..PageParts::default() })
}
