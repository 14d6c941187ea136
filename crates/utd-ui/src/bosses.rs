//! A team against a boss.

use leptos::prelude::*;
use towerwright_engine::{
    amount::Limits,
    utd::{Account, Boss, Dispute},
};
use towerwright_kit::{Facts, PageParts, hint, paired, titled};

use crate::{
    calculator::Calculator,
    facts::{self, Reading, reading},
    fight_inputs::{DISPUTES, FightInputs},
    pages,
    roster::Roster,
};

/// Each with its parameter, its key and its label.
const READINGS: [(&str, &str, &str, Limits); 4] = [
    ("health", "boss-health", "Health", Boss::HEALTH),
    ("shield", "boss-shield", "Shield", Boss::AMOUNT),
    ("seconds", "boss-seconds-in-range", "Seconds in range", Boss::SECONDS),
    ("stun", "boss-seconds-stunned", "Seconds you can stun", Boss::SECONDS),
];

fn solo((name, key, label, limits): (&str, &str, &str, Limits)) -> Reading {
    reading(name, key.to_owned(), label, limits)
}

/// This and the next are kept for each number of players.
fn scale(partners: usize) -> Reading {
    let key = format!("boss-health-factor-for-{}-players", partners + 1);
    reading("scale", key, "Its health, times solo", Boss::SCALE)
}

fn partner_dps(partners: usize) -> Reading {
    let key = format!("boss-partners-damage-for-{}-players", partners + 1);
    reading("partner-dps", key, "Their DPS together", Boss::AMOUNT)
}

pub const FACTS: Facts<Account> = Facts(|link| {
    let partners = facts::whole_question(link, "partners", Boss::PARTNERS).unwrap_or(1);
    facts::RULES.0(link);
    READINGS.into_iter().for_each(|row| link.add(solo(row)));
    link.add(scale(partners));
    link.add(partner_dps(partners));
});

#[component]
pub fn BossesPage() -> impl IntoView {
    let calculator = Calculator::new();
    let inputs = calculator.inputs;
    let (fight, roster) = (FightInputs::new(calculator), Roster::new(calculator, false));
    let [health, shield, seconds, stun] = READINGS.map(|row| inputs.fact(move || solo(row)));
    let partners = inputs.amount("partners", "Other players", Boss::PARTNERS, |_| 1.0);
    let [scale, partner_dps] =
        [scale, partner_dps].map(|fact| inputs.fact(move || fact(partners.get() as usize)));
    let answer = move || {
        let boss = Boss {
            health: health.get(),
            shield: shield.get(),
            seconds: seconds.get(),
            stun: stun.get().unwrap_or(0.0),
            partners: Some(partners.get() as u32),
            scale: scale.get(),
            partner_dps: partner_dps.get(),
        };
        Ok(roster.marked(calculator.rules.read().fight_boss(
            &roster.team(),
            &fight.get(),
            &boss,
        )?))
    };
    let controls = vec![
        paired(vec![health.field(), shield.field(), seconds.field(), stun.field()]),
        hint("As the boss is for one player. Bosses' figures are unpublished."),
        roster.first_steps(),
    ];
    let boss = vec![
        calculator.dispute(Dispute::OnlyPiercing),
        view! { <p class="muted remark">{calculator.link(pages::TEAM, "Change the team")}</p> }
            .into_any(),
    ];
    let co_op = vec![
        paired(vec![partners.field(), partner_dps.field()]),
        scale.field(),
        hint("Only the factor for one other player is published."),
    ];
    let fields = vec![
        titled("Its shield, and your team", "", boss),
        titled("In co-op", "", co_op),
        fight.fields("Buffs from other players", true),
        calculator.disputes(DISPUTES),
    ];
    calculator.page(answer, PageParts { controls, fields, ..PageParts::default() })
}
