//! What a skill is worth, for those that no other page uses.

use leptos::{html, prelude::*};
use towerwright_engine::{
    Named,
    tpt2::{
        Account, suffixes,
        town::{Skill, SkillWorth},
    },
};
use towerwright_kit::{AmountField, Codec, NamedSelect, Param, gridded, hint, live, titled};

use crate::calculator::Calculator;

/// The panel, and the way to turn to it with a skill chosen.
pub fn view(calculator: Calculator) -> (AnyView, Callback<Skill>) {
    let inputs = calculator.inputs;
    let skill = inputs.free("skill", Codec::named(), |_| Skill::PreciousFreight);
    let limits = Signal::derive(move || SkillWorth::base(skill.get()).limits);
    let base = inputs.amount("base", limits, move |_| SkillWorth::base(skill.get()).example);
    let upgrades = inputs.amount("upgrades", SkillWorth::UPGRADES, |_| 10.0);
    let none = |_: &Account| vec![0.0; SkillWorth::stones().len()];
    let stones =
        inputs.free("stones", Codec::amount(suffixes(), SkillWorth::STONE.into()).list(), none);
    let answer = move || {
        let worth = SkillWorth {
            skill: skill.get(),
            base: base.get(),
            upgrades: upgrades.get(),
            stones: stones.get(),
        };
        Ok(worth.report(&calculator.account.read().town)?.into())
    };
    // Another skill acts on another figure.
    let pick = move |new: Skill| {
        calculator.router.set_params(vec![("base", None), ("skill", Some(new.slug().to_owned()))]);
    };
    let figures = move || {
        let skill = skill.get();
        let label = SkillWorth::base(skill).label;
        let about = (skill != Skill::CollapsingTunnels).then_some("Without the skill or a boost.");
        (
            (skill != Skill::PowerPrism)
                .then(|| base.hinted_field(label, about.map(String::from).into())),
            (skill == Skill::TankExpansion)
                .then(|| upgrades.field("Upgrades to power and fuel use")),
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
    let content = vec![inputs.secondary_answer(Box::new(answer)), fields.into_any()];
    let panel = NodeRef::<html::Div>::new();
    let turn_to = Callback::new(move |skill| {
        pick(skill);
        panel.get_untracked().into_iter().for_each(|panel| panel.scroll_into_view());
    });
    let section = titled("What a skill is worth", "", content);
    (view! { <div node_ref=panel>{section}</div> }.into_any(), turn_to)
}

fn stone_fields(stones: Param<Vec<f64>>) -> Vec<AnyView> {
    let field = move |(index, label): (usize, &'static str)| {
        let value = Signal::derive(move || stones.value.read().get(index).copied());
        let on_amount = Callback::new(move |tier| {
            stones.update(|all| {
                all.resize(SkillWorth::stones().len(), 0.0);
                all[index] = tier;
            });
            Ok(())
        });
        view! { <AmountField label value limits=SkillWorth::STONE suffixes=suffixes() on_amount /> }
            .into_any()
    };
    SkillWorth::stones().into_iter().map(Named::name).enumerate().map(field).collect()
}
