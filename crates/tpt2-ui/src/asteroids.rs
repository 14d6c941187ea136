//! Asteroid mining: how many tiles to drill at once, and what scanning takes and finds.

use std::str::FromStr;

use leptos::prelude::*;
use towerwright_engine::{
    amount::{AmountError, counted, duration},
    tpt2::{
        Account,
        asteroids::{Batch, Drill, DrillPlan, PRICE, Scan, TierRewards},
        farming::Drilling,
        suffixes,
        town::{Building, EnteredFigures, EntrySlot, Town},
    },
};
use towerwright_kit::{
    AmountFact, Answer, Chart, Codec, Fact, Facts, Figure, PageParts, Table, example_lead, figure,
    hint, live, maybe_figure, paired, titled,
};

use crate::{
    calculator::Calculator,
    facts, pages, short,
    town::bill::entry_field,
    town_inputs::{TownFact, add_town},
};

/// How far the chart and the table go past the best batch.
const BEYOND: usize = 5;

const TOWN: &[TownFact] = &[TownFact::Boost(Building::Mine), TownFact::MilitaryTier];

/// Each with the example that stands in for it.
const NEEDED: [(facts::Unknown, f64); 3] = [
    (|| Fact::unknown("check-in", "Minutes between check-ins", Drill::CHECK_IN), 120.0),
    (|| Fact::unknown("distance", "Distance, AU", Drill::DISTANCE), 10.0),
    (|| Fact::unknown("drill-power", "Drill power, %", Drill::POWER), 100.0),
];
const OPTIONAL: [facts::Unknown; 2] = [
    || facts::reading("tiles", "tiles-left", "Tiles left", Drill::TILES),
    || Fact::unknown("tile-price", "Price of a tile", PRICE),
];

pub const FACTS: Facts<Account> = Facts(|link| {
    link.accept(facts::spoilers());
    add_town(link, TOWN);
    NEEDED.iter().for_each(|(fact, _)| link.add(fact()));
    OPTIONAL.iter().for_each(|fact| link.add(fact()));
    link.add(scan_minutes());
    link.add(scan_prices());
});

#[component]
pub fn AsteroidsPage() -> impl IntoView {
    let calculator = Calculator::new();
    let (inputs, town) = (calculator.inputs, calculator.town());
    let needed = NEEDED.map(|(fact, example)| (inputs.fact(fact), example));
    let [tiles, tile_price] = OPTIONAL.map(|fact| inputs.fact(fact));
    let is_example = move || needed.iter().any(|(amount, _)| amount.get().is_none());
    let plan = Memo::new(move |_| {
        let [check_in_minutes, distance, power_percent] =
            needed.map(|(amount, example)| amount.get().unwrap_or(example));
        let (tiles_left, tile_price) = (tiles.get().map(|tiles| tiles as u32), tile_price.get());
        Drill { distance, power_percent, check_in_minutes, tiles_left, tile_price }
            .plan(&town.read())
    });
    let [check_in, distance, power] =
        needed.map(|(amount, example)| facts::field_with_example(amount, short(example)));
    let controls = vec![check_in, hint("0 if you keep watch."), paired(vec![distance, power])];
    let asteroid = vec![
        paired(vec![tiles.field(), tile_price.hinted_field("Unpublished.".into())]),
        calculator.town_field(TownFact::Boost(Building::Mine)),
    ];
    let more = vec![
        inputs.when_valid(move || {
            plan.read().as_ref().ok().map(|plan| by_size(calculator, plan, is_example())).into_any()
        }),
        scanning(calculator, town),
    ];
    let fields = vec![titled("Your asteroid and boost", "", asteroid)];
    let answer = move || plan.get().map(|plan| answer(plan, is_example()));
    inputs.page(answer, PageParts { controls, fields, more, flag: None })
}

fn rate(tiles_a_day: f64) -> String {
    if tiles_a_day < 0.1 { format!("{tiles_a_day:.1e}") } else { suffixes().suffixed(tiles_a_day) }
}

fn maybe(name: &'static str, label: &str, value: Option<f64>, write: fn(f64) -> String) -> Figure {
    maybe_figure(name, label, value, value.map_or("unknown".to_owned(), write))
}

fn listed(plan: &DrillPlan) -> &[Batch] {
    &plan.batches[..plan.batches.len().min(plan.best.tiles as usize + BEYOND)]
}

fn answer(plan: DrillPlan, is_example: bool) -> Answer {
    let (best, batches) = (plan.best, listed(&plan));
    let tiles = |count: u32| counted(count, "tile", "tiles");
    let mut figures = vec![
        figure(
            "best-tiles",
            if plan.clearing.is_some() { "At once, with tiles to spare" } else { "Tiles at once" },
            best.tiles,
            best.tiles.to_string(),
        ),
        figure("drill-seconds", "Drilling them", best.drill_seconds, duration(best.drill_seconds)),
        figure("tiles-a-day", "Tiles a day", best.tiles_a_day, rate(best.tiles_a_day)),
    ];
    figures.push(maybe("cost-a-day", "Cost a day", plan.cost_a_day, short));
    let note = if plan.cost_a_day.is_some() { "" } else { "The cost needs the price of a tile." };
    let (size, time) = (tiles(best.tiles), duration(best.drill_seconds));
    let mut headline = format!("Drill *{size}* at once, which takes *{time}*.");
    if let Some(clearing) = &plan.clearing {
        let round = |(count, size): &(u32, u32)| {
            format!("{} of {}", counted(*count, "round", "rounds"), tiles(*size))
        };
        let rounds: Vec<String> = clearing.rounds.iter().map(round).collect();
        headline = format!("To clear this asteroid soonest, drill *{}*.", rounds.join(", then "));
        figures.push(figure(
            "clear-seconds",
            "To clear it",
            clearing.seconds,
            duration(clearing.seconds),
        ));
        figures.push(maybe("clear-cost", "Cost to clear it", clearing.cost, short));
    }
    let chart = (batches.len() > 1 && best.tiles_a_day >= 0.5).then(|| {
        Chart::new(
            "Tiles a day",
            "Tiles at once",
            1..=batches.len() as u64,
            &|value| value.to_string(),
            &|value| tiles(value as u32),
        )
        .of_amounts(|tiles| suffixes().suffixed(tiles))
        .line("Tiles a day", &|size| batches[size as usize - 1].tiles_a_day)
        .mark(best.tiles.into(), best.tiles_a_day, format!("Best: {}", best.tiles))
    });
    Answer::new(headline)
        .led_by(example_lead(is_example))
        .notes(
            is_example
                .then(|| "Enter your check-ins, distance and drill power for your own.".to_owned()),
        )
        .note(note)
        .figures(figures)
        .charts(chart)
        .explained(plan.lines, plan.caveats)
}

fn by_size(calculator: Calculator, plan: &DrillPlan, is_example: bool) -> AnyView {
    let row = |batch: &Batch| {
        let tiles = format!("{}{}", batch.tiles, if *batch == plan.best { " (best)" } else { "" });
        [
            tiles,
            duration(batch.drill_seconds),
            duration(batch.round_seconds),
            rate(batch.tiles_a_day),
        ]
    };
    let table = Table::new("Drilling time").text(["Tiles"]).numbers([
        "Drilling",
        "Collected after",
        "Tiles a day",
    ]);
    let limits = Drilling::SECONDS_PER_TILE;
    let seconds = (plan.seconds_per_tile * 100.0).round() / 100.0;
    let use_pace = move |_| {
        calculator.profile.act("Changed Seconds a tile", |account| {
            account.drilling.seconds_per_tile = Some(seconds)
        });
        calculator
            .router
            .go_to(&format!("#/{}?want=missing&source=asteroids", pages::ESSENCE.path));
    };
    let link = (!is_example && (limits.min()..=limits.max()).contains(&seconds)).then(|| {
        view! { <div class="row"><button on:click=use_pace>"Use this pace for the asteroids' modules"</button></div> }
    });
    titled(
        "Each batch size",
        "",
        vec![table.rows(listed(plan).iter().map(row)).view(), link.into_any()],
    )
}

/// Each military tier has a scan price of its own: its name in the address, and in the profile.
fn price_keys() -> impl Iterator<Item = (String, String)> {
    (0..=Town::MILITARY_TIER.max() as u8)
        .map(|tier| (tier.to_string(), format!("scan-price-{tier}")))
}

fn scan_minutes() -> AmountFact<Account, Option<f64>> {
    Fact::unknown("scan-minutes", "Minutes a scan takes, unboosted", Scan::MINUTES)
}

fn scan_prices() -> Fact<Account, EnteredFigures> {
    Fact::new(
        "scan-prices",
        "Price of a scan",
        Codec::new(EnteredFigures::from_str, EnteredFigures::to_string),
        |account: &Account| {
            let mut prices = EnteredFigures::default();
            price_keys().for_each(|(tier, key)| prices.set(&tier, account.readings.get(&key)));
            prices
        },
        |account, prices| {
            price_keys().for_each(|(tier, key)| account.readings.set(&key, prices.get(&tier)))
        },
    )
}

fn scanning(calculator: Calculator, town: Memo<Town>) -> AnyView {
    let (minutes, prices) =
        (calculator.inputs.fact(scan_minutes), calculator.inputs.fact(scan_prices));
    let price_at = move |tier: u8| prices.value.read().get(&tier.to_string());
    let tier = Memo::new(move |_| town.read().military_tier);
    let answer = move || {
        scan_answer(&town.read(), Scan { minutes: minutes.get(), price: price_at(tier.get()) })
    };
    let rewards = move || {
        let row = |rewards: TierRewards| {
            let fast = if rewards.has_fast_scan { "Yes" } else { "No" };
            [
                rewards.military_tier.to_string(),
                rewards.best_item,
                fast.to_owned(),
                price_at(rewards.military_tier).map_or("unknown".to_owned(), short),
            ]
        };
        let table = Table::new("Rewards by military tier").text([
            "Military tier",
            "Items up to",
            "Fast Scan",
        ]);
        table.numbers(["Scan price"]).rows(TierRewards::all().into_iter().map(row)).view()
    };
    let fields = paired(vec![
        calculator.town_field(TownFact::MilitaryTier),
        live(move || {
            entry_field(
                prices,
                EntrySlot::new(tier.get().to_string()),
                "Price of a scan".to_owned(),
            )
        }),
        minutes.field(),
    ]);
    let note = "Clusters hold factory items, modules, artifacts, and boosts to mine rewards, resource drops \
                and tower damage. Higher tiers find further clusters, which are richer and slower to drill. \
                A scan's price and time are unpublished.";
    titled(
        "Scanning and rewards",
        note,
        vec![
            fields,
            calculator.inputs.secondary_answer(answer),
            calculator.inputs.when_valid(rewards),
        ],
    )
}

fn scan_answer(town: &Town, scan: Scan) -> Result<Answer, AmountError> {
    let Some(rewards) = TierRewards::of(town) else {
        let sentence = format!(
            "Asteroid mining opens at military tier *{}*.",
            TierRewards::all()[0].military_tier
        );
        return Ok(Answer::new(sentence));
    };
    let [plain, fast] = scan.seconds(town)?;
    let figures = [
        Some(maybe("scan-seconds", "A scan", plain, duration)),
        rewards.has_fast_scan.then(|| maybe("fast-scan-seconds", "A Fast Scan", fast, duration)),
        Some(maybe("scan-price", "Its price", scan.price, short)),
    ];
    let fast_scan = "Fast Scan is far quicker, but does not show what a cluster may hold.";
    let (tier, best) = (town.military_tier, rewards.best_item);
    Ok(Answer::new(format!("The best that you can find at military tier {tier}: *{best}*."))
        .note(if rewards.has_fast_scan { fast_scan } else { "" })
        .figures(figures.into_iter().flatten()))
}
