//! The skills, tiers and boost that a page rests on. One list gives both its fields and its links' facts.

use leptos::prelude::*;
use towerwright_engine::tpt2::{
    Account,
    town::{Building, Skill, Town},
};
use towerwright_kit::Link;

use crate::{calculator::Calculator, facts};

#[derive(Clone, Copy)]
pub enum TownFact {
    Skill(Skill),
    Tier(Building),
    Boost(Building),
    MilitaryTier,
}

pub fn add_town(link: &mut Link<Account>, listed: &[TownFact]) {
    for fact in listed {
        match *fact {
            TownFact::Skill(skill) => link.add(facts::skill(skill)),
            TownFact::Tier(building) => link.add(facts::tier(building)),
            TownFact::Boost(building) => link.add(facts::boost(building)),
            TownFact::MilitaryTier => link.add(facts::military_tier()),
        }
    }
}

impl Calculator {
    /// Changes only when the town does, and not with the rest of the account.
    pub fn town(self) -> Memo<Town> {
        Memo::new(move |_| self.account.read().town.clone())
    }

    pub fn town_fields(self, listed: &[TownFact]) -> AnyView {
        listed.iter().map(|fact| self.town_field(*fact)).collect_view().into_any()
    }

    pub fn town_field(self, fact: TownFact) -> AnyView {
        let inputs = self.inputs;
        match fact {
            TownFact::Skill(skill) => inputs.fact(move || facts::skill(skill)).checkbox(),
            TownFact::Tier(building) => inputs.fact(move || facts::tier(building)).field(),
            TownFact::Boost(building) => inputs
                .fact(move || facts::boost(building))
                .hinted_field("The power plant's factor, or 1 for none.".into()),
            TownFact::MilitaryTier => inputs.fact(facts::military_tier).field(),
        }
    }
}
