//! The parts of an account that a player keeps or leaves together. Each describes one player's game.

mod readings;
mod units;

use readings::Topic;

use super::{Account, EtherealGoal, in_percent, rulebook};
use crate::{HasParts, Part};

type Rows = Vec<(String, String)>;

macro_rules! readings_part {
    ($title:literal, $topic:expr) => {
        Part {
            title: $title,
            is_plan: false,
            merge: |mine, versions| $topic.merge(mine, versions),
            rows: |account| $topic.rows(account),
        }
    };
}

impl HasParts for Account {
    const PARTS: &[Part<Self>] = &[
        Part {
            title: "Units, relics and team",
            is_plan: false,
            merge: units::merge,
            rows: units::rows,
        },
        Part {
            title: "Gems, rerolls and pity",
            is_plan: false,
            merge: |mine, versions| {
                Topic::Odds.merge(mine, versions);
                mine.pity.0.merge(versions.of(|account| &account.pity.0));
                mine.pity_limits.0.merge(versions.of(|account| &account.pity_limits.0));
            },
            rows: |account| {
                let pity = readings::rows(&account.pity.0, ": pity so far");
                let limits = readings::rows(&account.pity_limits.0, ": certain at");
                [Topic::Odds.rows(account), pity, limits].concat()
            },
        },
        Part {
            title: "Etherealization",
            is_plan: false,
            merge: |mine, versions| {
                Topic::Ethereal.merge(mine, versions);
                let goals = versions.of(|account| &account.ethereal_goals);
                goals.keyed(&mut mine.ethereal_goals, |goal| goal.name.clone());
            },
            rows: |account| {
                let listed = account.ethereal_goals.iter().zip(1..).map(goal_row);
                listed.chain(Topic::Ethereal.rows(account)).collect()
            },
        },
        readings_part!("Evolution", Topic::Evolution),
        readings_part!("Farm", Topic::Farm),
        readings_part!("Boss", Topic::Boss),
        Part {
            title: "Rules",
            is_plan: false,
            merge: |mine, versions| {
                mine.overrides.merge(versions.of(|account| &account.overrides));
                versions
                    .of(|account| &account.assumed)
                    .keyed(&mut mine.assumed, |dispute| *dispute);
            },
            rows: |account| {
                let assumed = account
                    .assumed
                    .iter()
                    .map(|dispute| (dispute.to_string(), "assumed".to_owned()));
                assumed.chain(rulebook().rows(&account.overrides)).collect()
            },
        },
    ];
}

fn goal_row((goal, place): (&EtherealGoal, usize)) -> (String, String) {
    let EtherealGoal { name, rarity, level, target, spare, share } = goal;
    let level = level.map_or("not owned".to_owned(), |level| format!("E{level}"));
    let share = share.map_or("unknown".to_owned(), in_percent);
    (
        format!("{name}, on the list"),
        format!("number {place}: {rarity}, {level} to E{target}, {spare} spare, share {share}"),
    )
}
