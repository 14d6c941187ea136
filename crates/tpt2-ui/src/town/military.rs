//! What a military tier resets and unlocks.

use leptos::prelude::*;
use towerwright_engine::tpt2::town::{MilitaryUnlocks, Town};
use towerwright_kit::{Answer, Fold, Table, bullets, button_row, figure, link_button, titled};

use super::link;
use crate::pages;

const EVERY_TIER: [[&str; 2]; 4] = [
    [
        "Takes",
        "Enough modules at their top level, and enough regions. Many tiers need endless mode too.",
    ],
    ["Resets", "The level of every module, and your cubes."],
    ["Keeps", "Gems, exotic gems, and the resources of buildings that are not cubes."],
    [
        "Gives",
        "Gems, a higher module tier and a perk point. Some tiers add buildings, software and bosses.",
    ],
];

const SPECIALIZATIONS: [[&str; 2]; 3] = [
    [
        "Dyson sphere",
        "At the power plant. Among the cheapest to start, and it strengthens the plant: a good first choice.",
    ],
    [
        "Asteroid mining",
        "At the mine. It gives boosts, artifacts and factory items: also a good early choice.",
    ],
    ["Crafter and Fabricator", "At the factory. It is dear, and of little use before tier 8."],
];

fn table(
    caption: &'static str,
    headings: [&'static str; 2],
    rows: &[[&'static str; 2]],
) -> AnyView {
    Table::new(caption).text(headings).rows(rows.iter().copied()).view()
}

pub fn next(town: &Town) -> Answer {
    let count = town.specializations();
    let answer = match MilitaryUnlocks::next(town) {
        Some(MilitaryUnlocks { tier, unlocks }) => {
            Answer::new(format!("The next unlocks that we know of come at *military tier {tier}*."))
                .list(bullets(unlocks.clone()), unlocks)
        }
        None => Answer::new("You have *every unlock* that we know of."),
    };
    answer
        .action(button_row(vec![link_button("Price the next tier", pages::MILITARY, "")]))
        .figures([figure(
            "specializations",
            "Specializations open to you",
            count,
            format!("{count} of 3"),
        )])
}

fn every_unlock() -> AnyView {
    let row = |known: MilitaryUnlocks| [known.tier.to_string().into_any(), bullets(known.unlocks)];
    Table::new("Unlocks by military tier")
        .text(["Tier", "Unlocks"])
        .rows(MilitaryUnlocks::all().into_iter().map(row))
        .view()
}

pub fn guide() -> AnyView {
    let rest = view! {
        {table("What every tier does", ["Every tier", "What"], &EVERY_TIER)}
        {table("The specializations", ["Specialization", "In any order"], &SPECIALIZATIONS)}
        <p class="muted">"Plan them in " {link(pages::DYSON)} ", " {link(pages::ASTEROIDS)} " and " {link(pages::CRAFTER)} "."</p>
        <Fold class="explanation" summary="Every known unlock (spoilers)".into_any()>
            {every_unlock()}
            <p class="muted">"The list is partial. We found no requirements, nor the tier of each building, boss and program."</p>
        </Fold>
    };
    titled("Military tiers", "", vec![rest.into_any()])
}
