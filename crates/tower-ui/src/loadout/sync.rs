//! The answer about cooldowns: when the weapons fire together, and how much of the time each is active.

use leptos::prelude::*;
use towerwright_engine::{
    Caveat, Named,
    amount::{decimal, percent},
    tower::{Cooldowns, Cycle, Rarity, Timer},
};
use towerwright_kit::{Answer, Table, figure, titled};

use super::timeline;

const EXAMPLES: Caveat = Caveat {
    label: "example values",
    detail: "Made-up values stand in for the empty fields, and no import fills them in. Enter your own.",
};

const UPTIMES: [&str; 3] = ["gt-uptime", "bh-uptime", "dw-uptime"];

/// What the answer needs and the player has not entered.
pub struct Missing {
    pub timers: Vec<Timer>,
    pub nexus: bool,
    pub core_level: bool,
}

impl Missing {
    /// The first thing to ask for, if the time between firings rests on one.
    fn request(&self) -> Option<String> {
        let timers: Vec<&Timer> =
            self.timers.iter().filter(|timer| !Timer::DURATIONS.contains(timer)).collect();
        match timers[..] {
            [first, second, ..]
                if [first, second].iter().all(|timer| Timer::COOLDOWNS.contains(timer)) =>
            {
                Some("your cooldowns".to_owned())
            }
            [timer, ..] if Timer::COOLDOWNS.contains(timer) => Some(timer.to_string()),
            [timer, ..] => Some(format!("your {}", timer.name().to_ascii_lowercase())),
            [] if self.nexus => Some("whether you have a Multiverse Nexus".to_owned()),
            [] => self.core_level.then(|| "your core slots' levels".to_owned()),
        }
    }

    fn has_examples(&self) -> bool {
        self.nexus || !self.timers.is_empty()
    }
}

fn seconds(seconds: f64) -> String {
    format!("{}\u{A0}s", decimal(seconds, 1))
}

pub fn answer(cooldowns: Cooldowns, nexus: Option<Rarity>, missing: &Missing) -> Answer {
    let Cooldowns { cycles, together_every, in_sync, overlap, working, mut caveats, .. } =
        cooldowns;
    caveats.extend(missing.has_examples().then_some(EXAMPLES));
    let who = match cycles[..] {
        [only] => only.weapon.to_string(),
        [first, second] => format!("{} and {}", first.weapon, second.weapon),
        _ => "Golden Tower, Black Hole and Death Wave".to_owned(),
    };
    let fire = match cycles.len() {
        1 => "fires every",
        _ if in_sync => "fire together every",
        _ => "are out of sync, and fire together only every",
    };
    let is_sped = cycles.iter().any(|cycle| cycle.interval < cycle.cooldown.into());
    let with = match nexus {
        Some(rarity) => format!("With the Nexus at {rarity}."),
        None => "Without the Nexus.".to_owned(),
    };
    let request = missing.request();
    let share = |name, label: &str, share: f64, of: &[Timer]| {
        let is_example = request.is_some() || of.iter().any(|timer| missing.timers.contains(timer));
        let note = if is_example { ", as an example" } else { "" };
        figure(name, &format!("{label}{note}"), share, percent(share))
    };
    let both = overlap
        .map(|both| share("gt-bh-overlap", "GT and BH at once", both, &Timer::DURATIONS[..2]));
    let uptime = |cycle: &Cycle| {
        let (at, label) =
            (cycle.weapon as usize, format!("{} uptime", timeline::short_name(cycle.weapon)));
        share(UPTIMES[at], &label, cycle.uptime, &[Timer::DURATIONS[at]])
    };
    let average = if is_sped { " on average" } else { "" };
    let sync = format!("{who} {fire} *{}*{average}.", seconds(together_every));
    let answer = match &request {
        Some(what) => {
            Answer::new(format!("Enter *{what}* to see when your weapons fire together."))
                .note(format!("As an example: {}", sync.replace('*', "")))
        }
        None => Answer::new(sync),
    };
    let cooldown = |cycle: &Cycle| {
        let label = format!("{} cooldown", timeline::short_name(cycle.weapon));
        figure(
            Timer::COOLDOWNS[cycle.weapon as usize].slug(),
            &label,
            cycle.cooldown,
            seconds(cycle.cooldown.into()),
        )
    };
    let row = |cycle: &Cycle| {
        [cycle.weapon.to_string(), seconds(cycle.interval), seconds(cycle.duration)]
    };
    answer
        .note(with)
        .figures(cycles.iter().map(uptime).chain(both))
        .figures([figure(
            "sync-seconds",
            "Together every",
            together_every,
            seconds(together_every),
        )])
        .figures(cycles.iter().map(cooldown))
        .table("Each weapon", ["Weapon", "Fires every", "Lasts"], cycles.iter().map(row))
        .explained(working, caveats)
}

pub fn by_rarity(rows: &[(Option<Rarity>, Cooldowns)], missing: &Missing) -> AnyView {
    let first = &rows[0].1;
    let row = |(nexus, cooldowns): &(Option<Rarity>, Cooldowns)| {
        let shares = [cooldowns.cycles[0].uptime].into_iter().chain(cooldowns.overlap);
        let name = nexus.map_or("None", Named::name).to_owned();
        [name, seconds(cooldowns.together_every)].into_iter().chain(shares.map(percent))
    };
    let uptime = format!("{} uptime", timeline::short_name(first.cycles[0].weapon));
    let table = Table::new("The Nexus at each rarity")
        .text(["Nexus"])
        .numbers(["Together every", &uptime])
        .numbers(first.overlap.map(|_| "GT and BH at once"));
    let note = if missing.timers.is_empty() { "" } else { "With examples for the empty fields." };
    titled("The Nexus at each rarity", note, table.rows(rows.iter().map(row)).view())
}
