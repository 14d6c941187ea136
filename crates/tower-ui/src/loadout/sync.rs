//! The answer about cooldowns: when the weapons fire together, and how much of the time each is active.

use leptos::prelude::*;
use towerwright_engine::{
    Caveat, Named,
    amount::{decimal, percent},
    tower::{Cooldowns, Cycle, Rarity, Timer},
};
use towerwright_kit::{Caveats, Explanation, Table, figure};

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

pub fn answer(
    cooldowns: Cooldowns,
    nexus: Option<Rarity>,
    missing: &Missing,
    timeline: AnyView,
) -> AnyView {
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
    let ask = request.as_ref().map(|what| {
        view! { <p class="answer">"Enter " <em>{what.clone()}</em> " to see when your weapons fire together."</p> }
    });
    let (class, lead) =
        if ask.is_some() { ("answer second", "As an example: ") } else { ("answer", "") };
    let row = |cycle: &Cycle| {
        let cooldown = view! {
            <data data-figure=Timer::COOLDOWNS[cycle.weapon as usize].slug() value=cycle.cooldown.to_string()>
                {seconds(cycle.cooldown.into())}
            </data>
        };
        let [interval, duration] =
            [cycle.interval, cycle.duration].map(|time| seconds(time).into_any());
        [cycle.weapon.name().into_any(), cooldown.into_any(), interval, duration]
    };
    let table =
        Table::new("Each weapon").text(["Weapon"]).numbers(["Cooldown", "Fires every", "Lasts"]);
    view! {
        {ask}
        <p class=class>
            {format!("{lead}{who} {fire} ")}
            <em>
                <data data-figure="sync-seconds" value=together_every.to_string()>
                    {seconds(together_every)}
                </data>
            </em>
            {if is_sped { " on average." } else { "." }}
        </p>
        <p class="muted">{with} <Caveats caveats=caveats.clone() /></p>
        <div class="figures">{cycles.iter().map(uptime).collect_view()} {both}</div>
        {timeline}
        {table.rows(cycles.iter().map(row)).view()}
        <Explanation lines=working caveats />
    }
    .into_any()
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
    view! {
        <section>
            <h2>"The Nexus at each rarity"</h2>
            {(!missing.timers.is_empty()).then(|| view! { <p class="muted">"With examples for the empty fields."</p> })}
            {table.rows(rows.iter().map(row)).view()}
        </section>
    }
    .into_any()
}
