//! The cooldowns of Golden Tower, Black Hole and Death Wave: what the player enters of them.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{
        Account, Cooldowns, Efficiency, Module, ModuleType, Rarity, Slot, Timer, Timers,
        TowerError, UniqueEffect, Weapon,
    },
};
use towerwright_kit::{
    AmountFact, Checkbox, Choice, Codec, Fact, Link, PageParts, Select, hint, live, titled,
};

use super::{
    LoadoutInputs,
    sync::{self, Missing},
    timeline, unique_rarities,
};
use crate::{facts, fields::Calculator};

/// Those that only this topic has.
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

/// For a player with no modules, until they choose.
const EXAMPLE_NEXUS: Rarity = Rarity::Mythic;

pub fn add_facts(link: &mut Link<Account>) {
    link.accept(weapons());
    Timer::all().iter().for_each(|one| link.accept(timer(*one)));
}

fn weapons() -> Fact<Account, Vec<Weapon>> {
    Fact::new("weapons", "the weapons", Codec::named().list(), Account::weapons, |a, owned| {
        a.set_weapons(&owned)
    })
}

fn timer(timer: Timer) -> AmountFact<Account, Option<f64>> {
    let label = match timer {
        Timer::WaveSeconds => "Wave and pause, s",
        Timer::PackageChance => "Package chance, %",
        Timer::BossWaves => timer.name(),
        _ if Timer::COOLDOWNS.contains(&timer) => "Cooldown, s",
        _ => "Duration, s",
    };
    Fact::unknown(timer.slug(), label, timer.limits())
}

#[component]
pub fn WeaponCooldowns() -> impl IntoView {
    let shared = LoadoutInputs::new(super::COOLDOWNS, "Sub-effects from");
    let LoadoutInputs { calculator, loadout, .. } = shared;
    let Calculator { inputs, rules, .. } = calculator;
    let totals = Memo::new(move |_| shared.totals(loadout));
    let weapons = inputs.fact(weapons);
    let equipped = move |module: Module| totals.read().as_ref().ok()?.unique(module);
    let is_blank = Memo::new(move |_| inputs.account.read().modules().is_empty());
    // The loadout has the player's own two modules, so choosing a rarity here only tries it.
    let nexus = inputs.question("nexus", "Multiverse Nexus", rarity_or_none(), move |_| {
        equipped(Timers::nexus()).or(is_blank.get().then_some(EXAMPLE_NEXUS))
    });
    let compressor =
        inputs.question("compressor", "Galaxy Compressor", rarity_or_none(), move |_| {
            equipped(Timers::compressor())
        });
    let minutes = inputs.amount("minutes", "Minutes on the timeline", Timers::MINUTES, |_| 10.0);
    inputs.share_only_if_given(&["nexus", "compressor"]);

    let is_example_nexus = move || is_blank.get() && !nexus.is_given();
    let lacks_level = move |slot: Slot| {
        let totals = totals.read();
        let core = totals.as_ref().ok().and_then(|totals| totals.slotted(ModuleType::Core, slot));
        core.is_some_and(|core| core.lacks_level)
    };
    let missing = move || Missing {
        timers: inputs.account.read().missing_timers(compressor.get().is_some()),
        nexus: is_example_nexus(),
        core_level: Slot::all().iter().copied().any(lacks_level),
    };
    let with_nexus = move |nexus: Option<Rarity>| -> Result<Cooldowns, TowerError> {
        let timers = inputs.account.read().timers(nexus, compressor.get());
        Cooldowns::new(&rules.get(), &timers, Some(&totals.get()?))
    };
    let answer = move || {
        let cooldowns = with_nexus(nexus.get())?;
        cooldowns.timeline(minutes.get() as u32)?;
        Ok(sync::answer(cooldowns, nexus.get(), &missing()))
    };
    let timeline = inputs.when_valid(move || {
        let timeline =
            with_nexus(nexus.get()).and_then(|cooldowns| cooldowns.timeline(minutes.get() as u32));
        timeline.ok().map(|timeline| timeline::view(&timeline)).into_any()
    });

    let field = move |one: Timer| {
        let input = inputs.fact(move || timer(one));
        input.hinted_field(MaybeProp::derive(move || match one.example() {
            Some(example) => input.get().is_none().then(|| format!("For example, {example}")),
            None => Some("Empty without the Package After Boss lab.".to_owned()),
        }))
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
                <Checkbox label=weapon.name() checked=owned on_toggle=toggle fact=weapons.fact_name() />
                <Show when=move || owned.get()>
                    <div class="pair">
                        {field(Timer::COOLDOWNS[weapon as usize])}
                        {field(Timer::DURATIONS[weapon as usize])}
                    </div>
                </Show>
            </div>
        }
    };
    // The field stays once it is asked for, so that it does not go with the first digit typed.
    let core_level = move |&slot: &Slot| {
        let is_asked = Memo::new(move |was: Option<&bool>| lacks_level(slot) || was == Some(&true));
        let level = inputs.fact(move || facts::slot_level(ModuleType::Core, slot).prefixed("core"));
        view! { <Show when=move || is_asked.get()>{level.field()}</Show> }
    };
    let nexus_choices = Signal::derive(move || {
        is_example_nexus()
            .then(|| Choice::new("", "Choose…"))
            .into_iter()
            .chain(rarity_choices())
            .collect()
    });
    let weapons = view! {
        <div class="weapons">
            {hint("With labs and perks, and before any module. Untick any that you lack.")}
            {Weapon::all().iter().map(weapon).collect_view()}
        </div>
    };
    let modules = view! {
        {shared.loadout_field(loadout)}
            {Slot::all().iter().map(core_level).collect_view()}
            <div class="pair level-inputs">
                <Select
                    label=nexus.label
                    value=Signal::derive(move || if is_example_nexus() { String::new() } else { nexus.text.get() })
                    choices=nexus_choices
                    on_pick=move |slug: String| nexus.set(Rarity::read(&slug).ok())
                />
                {compressor.select_from(Vec::from_iter(rarity_choices()).into())}
            </div>
            <Show when=move || compressor.get().is_some()>
                <div class="pair">{field(Timer::WaveSeconds)} {field(Timer::PackageChance)}</div>
                <p class="muted">"Package chance is your total, with cards and sub-effects."</p>
                {field(Timer::BossWaves)}
            </Show>
            {minutes.field()}
    };
    let more = live(move || {
        let rarities = [None].into_iter().chain(UniqueEffect::RARITIES.map(Some));
        let rows: Vec<_> =
            rarities.filter_map(|rarity| Some((rarity, with_nexus(rarity).ok()?))).collect();
        (inputs.invalid_param().is_none() && !rows.is_empty())
            .then(|| sync::by_rarity(&rows, &missing()))
    });
    let fields = vec![titled("Modules", "", modules), shared.rule_fields()];
    calculator.page(
        answer,
        PageParts {
            controls: vec![weapons.into_any(), timeline],
            fields,
            more: vec![more],
            flag: None,
        },
    )
}

fn rarity_or_none() -> Codec<Option<Rarity>> {
    let read = |text: &str| match text {
        "none" => Ok(None),
        _ => Efficiency::read_unique(text).map(Some),
    };
    Codec::new(read, |rarity: &Option<Rarity>| rarity.map_or("none", Named::slug).to_owned())
}

fn rarity_choices() -> impl Iterator<Item = Choice> {
    [Choice::new("none", "None")].into_iter().chain(unique_rarities())
}
