//! What a skill is worth, for those that no other page uses.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tpt2::{
        Account, suffixes,
        town::{Skill, SkillWorth, TownError},
    },
};
use towerwright_kit::{
    AmountField, Answer, Codec, Fact, Input, Message, NamedSelect, Number, example_lead, gridded,
    hint, live, open_section, titled,
};

use crate::calculator::Calculator;

const TITLE: &str = "What a skill is worth";

/// The tier of each power stone, or 0 for none.
pub fn stones() -> Fact<Account, Vec<f64>> {
    let keys =
        || SkillWorth::stones().into_iter().map(|element| format!("{}-stone-tier", element.slug()));
    let get = move |account: &Account| {
        keys().map(|key| account.readings.get(&key).unwrap_or(0.0)).collect()
    };
    let set = move |account: &mut Account, tiers: Vec<f64>| {
        if tiers.len() != keys().len() {
            return Err(TownError::NotASet(keys().len()));
        }
        for (key, tier) in keys().zip(tiers) {
            account.readings.set(&key, Some(tier).filter(|tier| *tier > 0.0));
        }
        Ok(())
    };
    Fact::new(
        "stones",
        "your power stones",
        f64::codec(suffixes(), || SkillWorth::STONE).list(),
        get,
        set,
    )
}

/// The panel, and the way to turn to it with a skill chosen.
pub fn view(calculator: Calculator) -> (AnyView, Callback<Skill>) {
    let inputs = calculator.inputs;
    let skill = inputs.question("skill", "Skill", Codec::named(), |_| Skill::PreciousFreight);
    let limits = Signal::derive(move || SkillWorth::base(skill.get()).limits);
    let mut base =
        inputs.amount("base", "the figure", limits, move |_| SkillWorth::base(skill.get()).example);
    base.label = Signal::derive(move || SkillWorth::base(skill.get()).label.to_owned());
    let upgrades =
        inputs.amount("upgrades", "Upgrades to power and fuel use", SkillWorth::UPGRADES, |_| 10.0);
    inputs.share_only_if_given(&["base", "upgrades"]);
    let stones = inputs.fact(stones);
    let answer = move || {
        let worth = SkillWorth {
            skill: skill.get(),
            base: base.get(),
            upgrades: upgrades.get(),
            stones: stones.get(),
        };
        let report = worth.report(&calculator.account.read().town)?;
        let lacks_upgrades = worth.skill == Skill::TankExpansion && !upgrades.is_given();
        let is_example = worth.skill != Skill::PowerPrism && !base.is_given() || lacks_upgrades;
        Ok::<_, Message>(Answer::from(report).led_by(example_lead(is_example)))
    };
    // Another skill acts on another figure.
    let pick = move |new: Skill| {
        calculator.router.set_params(vec![("base", None), ("skill", Some(new.slug().to_owned()))]);
    };
    let figures = move || {
        let skill = skill.get();
        let about = (skill != Skill::CollapsingTunnels).then_some("Without the skill or a boost.");
        (
            (skill != Skill::PowerPrism).then(|| base.hinted_field(about.map(String::from).into())),
            (skill == Skill::TankExpansion).then(|| upgrades.field()),
        )
    };
    let among = Signal::derive(|| SkillWorth::SKILLS.to_vec());
    let fields = view! {
        <div class="field-grid wide">
            <NamedSelect label="Skill" value=skill.value among on_pick=pick />
            {live(figures)}
        </div>
        <Show when=move || skill.get() == Skill::PowerPrism>
            {gridded(stone_fields(stones))} {hint("Each stone's tier, or 0 for none.")}
        </Show>
    };
    let content = vec![inputs.secondary_answer(answer), fields.into_any()];

    let turn_to = Callback::new(move |skill| {
        pick(skill);
        open_section(TITLE);
    });
    (titled(TITLE, "", content), turn_to)
}

fn stone_fields(stones: Input<Vec<f64>>) -> Vec<AnyView> {
    let field = move |(index, label): (usize, &'static str)| {
        let value = Signal::derive(move || stones.value.read().get(index).copied());
        let on_amount = Callback::new(move |tier: Option<f64>| {
            let mut all = stones.value.get_untracked();
            all[index] = tier.unwrap_or(0.0);
            stones.type_in(label, all)
        });
        view! { <AmountField label value limits=SkillWorth::STONE suffixes=suffixes() on_amount fact=stones.fact_name() /> }
            .into_any()
    };
    SkillWorth::stones().into_iter().map(Named::name).enumerate().map(field).collect()
}
