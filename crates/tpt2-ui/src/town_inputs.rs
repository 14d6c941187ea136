//! The skills, tiers and boost that a calculator rests on: the profile's, unless the address says otherwise.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::town::{Building, Skill, Town},
};
use towerwright_kit::{Checkbox, Codec, Param};

use crate::{Editor, calculator::Calculator};

#[derive(Clone, Copy)]
pub enum Part {
    /// Its parameter is its slug, like `chemical-lumps=yes`.
    Skill(Skill),
    /// With its parameter and its label.
    Tier(Building, &'static str, &'static str),
    /// `boost`.
    Boost(Building),
    /// `military-tier`.
    MilitaryTier,
}

type Apply = Box<dyn Fn(&mut Town) + Send + Sync>;

impl Calculator {
    /// The town to calculate with, and a field for each of `parts`.
    pub fn town(self, parts: &[Part]) -> (Memo<Town>, AnyView) {
        let (applies, fields): (Vec<Apply>, Vec<AnyView>) =
            parts.iter().map(|part| self.declare(*part)).unzip();
        let town = Memo::new(move |_| {
            let mut town = self.account.read().town.clone();
            applies.iter().for_each(|apply| apply(&mut town));
            town
        });
        (town, fields.into_any())
    }

    pub fn skill(self, skill: Skill) -> Param<bool> {
        self.inputs.tied(
            skill.slug(),
            Codec::yes_or_no(skill.name()),
            move |account| account.town.has(skill),
            move |account, has| account.town.set_skill(skill, has),
        )
    }

    fn declare(self, part: Part) -> (Apply, AnyView) {
        let inputs = self.inputs;
        match part {
            Part::Skill(skill) => {
                let has = self.skill(skill);
                let field = view! {
                    <div><Checkbox label=skill.name() checked=has.value on_toggle=move |is_on| has.set(is_on) /></div>
                };
                (Box::new(move |town| town.set_skill(skill, has.get())), field.into_any())
            }
            Part::Tier(building, name, label) => {
                let set = move |town: &mut Town, tier: Option<f64>| {
                    town.set_tier(building, tier.map(|tier| tier as u8))
                };
                let tier = inputs.tied_amount(
                    name,
                    building.tiers(),
                    move |account| account.town.tier(building).map(f64::from),
                    move |account, tier| set(&mut account.town, tier),
                );
                (Box::new(move |town| set(town, tier.get())), tier.field(label))
            }
            Part::Boost(building) => {
                let factor = inputs.tied_amount(
                    "boost",
                    Town::BOOST,
                    move |account| account.town.boost(building),
                    move |account, factor| account.town.set_boost(building, factor),
                );
                let field = factor.field("Power plant boost, ×");
                (Box::new(move |town| town.set_boost(building, factor.get())), field)
            }
            Part::MilitaryTier => {
                let tier = inputs.tied_amount(
                    "military-tier",
                    Town::MILITARY_TIER,
                    |account| f64::from(account.town.military_tier),
                    |account, tier| account.town.military_tier = tier as u8,
                );
                (
                    Box::new(move |town| town.military_tier = tier.get() as u8),
                    tier.field("Military tier"),
                )
            }
        }
    }
}

/// A checkbox that saves a skill straight to the profile.
pub fn skill_switch(editor: Editor, label: &'static str, skill: Skill) -> AnyView {
    let checked = Signal::derive(move || editor.account().read().town.has(skill));
    let on_toggle = move |has: bool| {
        editor.act(&format!("Changed {skill}"), |account| {
            account.town.set_skill(skill, has);
            Ok(())
        })
    };
    view! { <div><Checkbox label checked on_toggle /></div> }.into_any()
}

/// A field that saves a tier straight to the profile.
pub fn tier_field(editor: Editor, building: Building) -> AnyView {
    editor.optional_field(
        &format!("{building} tier"),
        building.tiers(),
        Box::new(move |account| account.town.tier(building).map(f64::from)),
        Box::new(move |account, tier| {
            account.town.set_tier(building, tier.map(|tier| tier as u8));
            Ok(())
        }),
    )
}
