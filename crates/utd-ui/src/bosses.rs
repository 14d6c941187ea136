//! A team against a boss.

use leptos::prelude::*;
use towerwright_engine::utd::{Boss, Dispute};
use towerwright_kit::{hint, paired, titled};

use crate::{
    calculator::Calculator,
    fight_inputs::{DISPUTES, FightInputs},
    pages,
    team::carry_team,
};

#[component]
pub fn BossesPage() -> impl IntoView {
    let calculator = Calculator::new();
    let (fight, (roster, notice)) = (FightInputs::new(calculator), calculator.roster());
    carry_team(calculator, false);
    let unknown = |name, limits| calculator.inputs.amount(name, limits, |_| None);
    let (health, shield) = (unknown("health", Boss::HEALTH), unknown("shield", Boss::AMOUNT));
    let (seconds, stun) = (
        unknown("seconds", Boss::SECONDS),
        calculator.inputs.amount("stun", Boss::SECONDS, |_| 0.0),
    );
    let partners = calculator.inputs.amount("partners", Boss::PARTNERS, |_| 1.0);
    let (scale, partner_dps) =
        (unknown("scale", Boss::SCALE), unknown("partner-dps", Boss::AMOUNT));
    let report = Memo::new(move |_| {
        let boss = Boss {
            health: health.get(),
            shield: shield.get(),
            seconds: seconds.get(),
            stun: stun.get(),
            partners: Some(partners.get() as u32),
            scale: scale.get(),
            partner_dps: partner_dps.get(),
        };
        calculator.rules.read().fight_boss(&roster.read().team(), &fight.get(), &boss)
    });
    let boss = vec![
        paired(vec![
            health.field("Health"),
            shield.field("Shield"),
            seconds.field("Seconds in range"),
            stun.field("Seconds you can stun"),
        ]),
        calculator.dispute(Dispute::OnlyPiercing),
        view! { <p class="muted remark">{calculator.link(pages::TEAM, "Change the team")}</p> }
            .into_any(),
    ];
    let co_op = vec![
        paired(vec![partners.field("Other players"), partner_dps.field("Their DPS together")]),
        scale.field("Its health, times solo"),
        hint("Only the factor for one other player is published."),
    ];
    let fields = vec![
        titled("The boss", "As it is for one player. Bosses' figures are unpublished.", boss),
        titled("In co-op", "", co_op),
        fight.fields("Buffs from other players", true),
        calculator.disputes(DISPUTES),
    ];
    (notice, calculator.page(report, |report| report, |_| ().into_any(), fields, Vec::new()))
}
