//! The inputs for the fight that units are rated in.

use leptos::prelude::*;
use towerwright_engine::utd::{Dispute, Element, Fight};
use towerwright_kit::{Amount, Codec, Fold, Input, hint, paired, titled};

use crate::calculator::Calculator;

/// The disputed rules that affect a unit's figures.
pub const DISPUTES: &[Dispute] = &[
    Dispute::SmallCrits,
    Dispute::CritMultiplies,
    Dispute::AstralAlone,
    Dispute::SetsMultiply,
    Dispute::BossInTrait,
    Dispute::RadiationTaken,
    Dispute::LongRange,
    Dispute::OlderCaps,
];

#[derive(Clone, Copy)]
pub struct FightInputs {
    wave: Amount,
    is_boss: Input<bool>,
    enemy: Input<Option<Element>>,
    allies: [Amount; 3],
    potency: Amount,
    has_lovers: Input<bool>,
}

impl FightInputs {
    pub fn new(calculator: Calculator) -> Self {
        let inputs = calculator.inputs;
        let buff = |name, label, limits| inputs.amount(name, label, limits, |_| 0.0);
        let fight = Self {
            wave: inputs
                .amount("wave", "Wave, for Eternal", Fight::WAVE, |_| Fight::default().wave.into()),
            is_boss: calculator.yes_or_no("boss", "Against a boss"),
            enemy: inputs.question("enemy", "Enemy's element", Codec::named().optional(), |_| None),
            allies: [
                buff("ally-damage", "Ally damage, %", Fight::BUFF),
                buff("ally-spa", "Ally SPA cut, %", Fight::CUT),
                buff("ally-range", "Ally range, %", Fight::BUFF),
            ],
            potency: buff("ally-potency", "Their buff potency, %", Fight::BUFF),
            has_lovers: calculator.lovers(),
        };
        // No profile holds these, so links are the same without them.
        inputs.share_only_if_given(&[
            "wave",
            "boss",
            "enemy",
            "ally-damage",
            "ally-spa",
            "ally-range",
            "ally-potency",
            "lovers",
        ]);
        fight
    }

    pub fn get(self) -> Fight {
        Fight {
            wave: self.wave.get() as u32,
            is_boss: self.is_boss.get(),
            enemy: self.enemy.get(),
            ally_buffs: self.allies.map(Amount::get),
            ally_potency: self.potency.get(),
            has_lovers: self.has_lovers.get(),
        }
    }

    /// `is_boss` is for a page where the enemy always is one.
    pub fn fields(self, allies: &'static str, is_boss: bool) -> AnyView {
        let [damage, spa, range] = self.allies;
        let starts_open = untrack(|| self.get().ally_buffs != [0.0; 3]);
        let buffs = view! {
            <Fold class="fold" summary=allies.into_any() starts_open>
                {paired(vec![
                    damage.field(),
                    spa.field(),
                    range.field(),
                    self.potency.field(),
                ])}
                {hint("Virtual Idol gives 100% damage.")}
            </Fold>
        };
        let fields = vec![
            paired(vec![self.enemy.select_or("Neutral"), self.wave.field()]),
            (!is_boss).then(|| self.is_boss.checkbox()).into_any(),
            self.has_lovers.checkbox(),
            buffs.into_any(),
        ];
        titled("The fight", "", fields)
    }
}
