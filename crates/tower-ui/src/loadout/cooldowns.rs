//! Golden Tower, Black Hole and Death Wave: their sync, their uptime and their timeline.

use leptos::prelude::*;
use towerwright_engine::{
    Caveat, Named,
    amount::{Limits, decimal, percent},
    tower::{
        Cooldowns, Cycle, Efficiency, Module, Rarity, Timers, TowerError, UniqueEffect, Weapon,
    },
};
use towerwright_kit::{
    Amount, Caveats, Checkbox, Choice, Codec, Explanation, Input, Table, figure, live,
};

use super::{LoadoutInputs, timeline, unique_rarities};
use crate::fields::Calculator;

/// The first six follow [`Weapon`].
pub const PARAMETERS: [&str; 13] = [
    "gt-cooldown",
    "bh-cooldown",
    "dw-cooldown",
    "gt-duration",
    "bh-duration",
    "dw-duration",
    "weapons",
    "nexus",
    "compressor",
    "wave-seconds",
    "package-chance",
    "boss-waves",
    "minutes",
];

const EXAMPLE_COOLDOWNS: [f64; 3] = [200.0, 150.0, 250.0];
const EXAMPLE_DURATIONS: [f64; 3] = [40.0, 25.0, 8.0];
const EXAMPLE_WAVE_SECONDS: f64 = 35.0;
const EXAMPLE_PACKAGE_CHANCE: f64 = 50.0;
const EXAMPLE_NEXUS: Rarity = Rarity::Mythic;

const EXAMPLES: Caveat = Caveat {
    label: "example values",
    detail: "The inputs marked as examples are made up, and no import fills them in. Enter your own.",
};

const COOLDOWNS: [&str; 3] = ["gt-cooldown", "bh-cooldown", "dw-cooldown"];
const UPTIMES: [&str; 3] = ["gt-uptime", "bh-uptime", "dw-uptime"];

#[component]
pub fn WeaponCooldowns() -> impl IntoView {
    let shared = LoadoutInputs::new(super::COOLDOWNS, "Sub-effects from");
    let LoadoutInputs { calculator, loadout, .. } = shared;
    let Calculator { inputs, rules, .. } = calculator;
    let totals = Memo::new(move |_| shared.totals(loadout));
    let example = |name, label, limits: Limits, value: f64| {
        inputs.amount(name, label, limits, move |_| value)
    };
    let cooldowns = [0, 1, 2].map(|index| {
        example(PARAMETERS[index], "Cooldown, s", Timers::COOLDOWN, EXAMPLE_COOLDOWNS[index])
    });
    let durations = [0, 1, 2].map(|index| {
        example(PARAMETERS[3 + index], "Duration, s", Timers::DURATION, EXAMPLE_DURATIONS[index])
    });
    let weapons = inputs
        .question("weapons", "the weapons", Codec::named().list(), |_| Weapon::all().to_vec());
    let equipped = move |module: Module| totals.read().as_ref().ok()?.unique(module);
    let is_blank = Memo::new(move |_| inputs.account.read().modules().is_empty());
    let nexus = inputs.question("nexus", "Multiverse Nexus", rarity_or_none(), move |_| {
        equipped(Timers::nexus()).or(is_blank.get().then_some(EXAMPLE_NEXUS))
    });
    let compressor =
        inputs.question("compressor", "Galaxy Compressor", rarity_or_none(), move |_| {
            equipped(Timers::compressor())
        });
    let wave = example("wave-seconds", "Wave and pause, s", Timers::WAVE, EXAMPLE_WAVE_SECONDS);
    let chance = example(
        "package-chance",
        "Package chance, %",
        Timers::PACKAGE_CHANCE,
        EXAMPLE_PACKAGE_CHANCE,
    );
    let boss_waves =
        inputs.amount("boss-waves", "Waves between boss packages", Timers::BOSS_WAVES, |_| 0.0);
    let minutes = inputs.amount("minutes", "Minutes on the timeline", Timers::MINUTES, |_| 10.0);

    inputs.share_only_if_given(&PARAMETERS);

    let timers = Memo::new(move |_| Timers {
        weapons: weapons.get(),
        cooldowns: cooldowns.map(Amount::get),
        durations: durations.map(Amount::get),
        nexus: nexus.get(),
        compressor: compressor.get(),
        wave_seconds: wave.get(),
        package_percent: chance.get(),
        boss_waves: boss_waves.get() as u32,
    });
    let with_nexus = move |nexus: Option<Rarity>| -> Result<Cooldowns, TowerError> {
        Cooldowns::new(&rules.get(), &Timers { nexus, ..timers.get() }, Some(&totals.get()?))
    };
    let has_examples = move || {
        let owned =
            weapons.get().into_iter().flat_map(|w| [cooldowns[w as usize], durations[w as usize]]);
        let mut used = owned.chain(compressor.get().into_iter().flat_map(|_| [wave, chance]));
        used.any(|amount| !amount.is_given()) || is_blank.get() && !nexus.is_given()
    };
    let answer = move || {
        let mut cooldowns = with_nexus(nexus.get())?;
        cooldowns.caveats.extend(has_examples().then_some(EXAMPLES));
        let timeline = timeline::view(&cooldowns.timeline(minutes.get() as u32)?);
        Ok(answer(cooldowns, nexus.get(), timeline))
    };

    let weapon = move |&weapon: &Weapon| {
        let owned = Memo::new(move |_| weapons.get().contains(&weapon));
        let toggle = move |on: bool| {
            weapons.update(|weapons| {
                weapons.retain(|other| *other != weapon);
                weapons.extend(on.then_some(weapon));
            });
        };
        view! {
            <div role="group" aria-label=weapon.name()>
                <Checkbox label=weapon.name() checked=owned on_toggle=toggle />
                <Show when=move || owned.get()>
                    <div class="pair">
                        {example_field(cooldowns[weapon as usize])}
                        {example_field(durations[weapon as usize])}
                    </div>
                </Show>
            </div>
        }
    };
    let fields = view! {
        <section class="weapons">
            <h2>"Ultimate weapons"</h2>
            <p class="muted">"With labs and perks, and before any module."</p>
            {Weapon::all().iter().map(weapon).collect_view()}
        </section>
        <section>
            <h2>"Modules"</h2>
            {shared.loadout_field(loadout)}
            <div class="pair level-inputs">
                {unique_field(nexus)}
                {unique_field(compressor)}
            </div>
            <Show when=move || is_blank.get() && !nexus.is_given()>
                <p class="muted">"This Nexus is an example."</p>
            </Show>
            <Show when=move || compressor.get().is_some()>
                <div class="pair">
                    {example_field(wave)}
                    {example_field(chance)}
                </div>
                <p class="muted">"Package chance is your total, with cards and sub-effects."</p>
                {boss_waves.hinted_field(
                    "0 without the Package After Boss lab.".to_owned().into(),
                )}
            </Show>
            {minutes.field()}
        </section>
        {shared.rule_fields()}
    };
    let more = live(move || {
        let rarities = [None].into_iter().chain(UniqueEffect::RARITIES.map(Some));
        let rows: Vec<_> =
            rarities.filter_map(|rarity| Some((rarity, with_nexus(rarity).ok()?))).collect();
        (inputs.invalid_param().is_none() && !rows.is_empty()).then(|| by_rarity(&rows))
    });
    calculator.page(answer, fields.into_any(), more)
}

fn rarity_or_none() -> Codec<Option<Rarity>> {
    let read = |text: &str| match text {
        "none" => Ok(None),
        _ => Efficiency::read_unique(text).map(Some),
    };
    Codec::new(read, |rarity: &Option<Rarity>| rarity.map_or("none", Named::slug).to_owned())
}

fn unique_field(rarity: Input<Option<Rarity>>) -> AnyView {
    let choices: Vec<_> =
        [Choice::new("none", "None")].into_iter().chain(unique_rarities()).collect();
    rarity.select_from(choices.into())
}

fn example_field(amount: Amount) -> AnyView {
    let hint = move || (!amount.is_given()).then(|| "An example".to_owned());
    amount.hinted_field(MaybeProp::derive(hint))
}

fn seconds(seconds: f64) -> String {
    format!("{}\u{A0}s", decimal(seconds, 1))
}

fn answer(cooldowns: Cooldowns, nexus: Option<Rarity>, timeline: AnyView) -> AnyView {
    let Cooldowns { cycles, together_every, in_sync, overlap, working, caveats, .. } = cooldowns;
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
    let both =
        overlap.map(|share| figure("gt-bh-overlap", "GT and BH at once", share, percent(share)));
    let uptime = |cycle: &Cycle| {
        let name = UPTIMES[cycle.weapon as usize];
        figure(
            name,
            &format!("{} uptime", timeline::short_name(cycle.weapon)),
            cycle.uptime,
            percent(cycle.uptime),
        )
    };
    let row = |cycle: &Cycle| {
        let cooldown = view! {
            <data data-figure=COOLDOWNS[cycle.weapon as usize] value=cycle.cooldown.to_string()>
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
        <p class="answer">
            {format!("{who} {fire} ")}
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

fn by_rarity(rows: &[(Option<Rarity>, Cooldowns)]) -> AnyView {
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
            {table.rows(rows.iter().map(row)).view()}
        </section>
    }
    .into_any()
}
