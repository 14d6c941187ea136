//! What a day brings, by source and by tier, and the runs that it is measured from.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, decimal, grouped},
    tower::{Account, Habit, Income, Loot, Rules, Run, TierIncome, TowerError},
};
use towerwright_kit::{
    AmountFact, Caveats, Checkbox, Explanation, Fact, Facts, Importer, Profile, Table, figure, live,
};

use crate::{facts, fields::Calculator, short};

const RUNS_LISTED: usize = 30;

/// A figure's name, its heading, and its amount.
type Column = (&'static str, &'static str, fn(&Loot) -> f64);

const COLUMNS: [Column; 6] = [
    ("reroll-shards-a-day", "Reroll shards", |loot| loot.reroll_shards),
    ("shards-a-day", "Upgrade shards", Loot::all_shards),
    ("commons-a-day", "Commons", |loot| loot.commons),
    ("rares-a-day", "Rares", |loot| loot.rares),
    ("coins-a-day", "Coins", |loot| loot.coins),
    ("gems-a-day", "Gems", |loot| loot.gems),
];

fn amount(amount: f64) -> String {
    match amount {
        0.0 => "–".to_owned(),
        ..100.0 => decimal(amount, 1),
        _ => short(amount),
    }
}

pub const FACTS: Facts<Account> = Facts(|link| {
    facts::add_rules(link);
    let rules = link.account().rules();
    Habit::all().iter().for_each(|one| link.add_if_entered(habit(rules.clone(), *one)));
});

fn habit(rules: Arc<Rules>, habit: Habit) -> AmountFact<Account> {
    let limits = habit.limits(&rules);
    let get = move |account: &Account| account.habit(&rules, habit);
    Fact::amount(habit.slug(), habit.name(), limits, get, move |a, n| a.routine.set(habit, n))
}

#[component]
pub fn IncomePage() -> impl IntoView {
    use Habit::*;
    let calculator = Calculator::new();
    let Calculator { inputs, rules, .. } = calculator;
    let declare = |&one: &Habit| inputs.fact(move || habit(rules.get(), one));
    let amounts = StoredValue::new(Habit::all().iter().map(declare).collect::<Vec<_>>());
    inputs.carry(|account| Some(account.for_income()));
    let input = move |habit: Habit| amounts.read_value()[habit as usize];
    let account = inputs.account;
    let field = move |habit: Habit| {
        let is_example = move || habit.example().is_some() && !account.read().routine.has(habit);
        input(habit)
            .hinted_field(MaybeProp::derive(move || is_example().then(|| "An example".to_owned())))
    };
    let fields = move |habits: &[Habit]| view! { <div class="pair level-inputs">{habits.iter().copied().map(field).collect_view()}</div> };
    let is_measured =
        Memo::new(move |_| account.read().runs().iter().any(|run| !run.is_tournament));
    let pause = input(PauseStopsRerolls);
    let fields = view! {
        <section>
            <h2>"Farming"</h2>
            {fields(&[Hours, Skipped])}
            <Show when=move || !is_measured.get()>{fields(&[Tier, Waves, RunHours, Coins])}</Show>
            <Show when=move || is_measured.get()>
                <p class="muted">"Tier, pace and coins come from your runs."</p>
            </Show>
        </section>
        <section>
            <h2>"Missions, gems and shops"</h2>
            {fields(&[Missions, HighestTier, Ads, OtherGems, ShopShards, ShopRerolls])}
        </section>
        <section>
            <h2>"Tournaments and Guardian Fetch"</h2>
            {fields(&[Tournaments, TournamentWaves, TournamentTier, FetchFinds])}
            <details class="fold">
                <summary>"Unknown and disputed rules"</summary>
                {fields(&[FetchShards, FetchRerolls, FleetsPerSpawn])}
                <Checkbox
                    label=PauseStopsRerolls.name()
                    checked=Signal::derive(move || pause.get() > 0.0)
                    on_toggle=move |stops: bool| pause.set(u8::from(stops).into())
                    fact=pause.fact_name()
                />
            </details>
            {calculator.edition.select()}
        </section>
    };
    let tiers = move || {
        Income::by_tier(&rules.get(), &account.read())
            .ok()
            .filter(|_| inputs.invalid_param().is_none())
            .map(tiers)
    };
    let more = view! {
        <section aria-label="Your runs">
            <h2>"Measure it from your runs"</h2>
            {Importer::default().view("a file of battle reports")}
            <p class="muted">
                "Paste one report or many, as copied from the end-of-run screen. The game's "
                "export brings its battle history too. Measured figures replace the modelled "
                "ones."
            </p>
            {live(move || runs(inputs.profile, inputs.account.read().runs()))}
        </section>
        {live(tiers)}
    };
    calculator.page(
        move || answer(&rules.get(), &account.read()),
        fields.into_any(),
        more.into_any(),
    )
}

fn answer(rules: &Rules, account: &Account) -> Result<AnyView, TowerError> {
    let income = Income::new(rules, account)?;
    let total = income.total();
    let figures = COLUMNS.map(|(name, label, amount_in)| {
        figure(name, label, amount_in(&total), amount(amount_in(&total)).replace('–', "0"))
    });
    let rows = income.sources.iter().map(|source| {
        let name =
            format!("{}{}", source.name, if source.is_measured { " (measured)" } else { "" });
        [name].into_iter().chain(COLUMNS.map(|(.., amount_in)| amount(amount_in(&source.a_day))))
    });
    let table = Table::new("A day's income by source")
        .text(["Source"])
        .numbers(COLUMNS.map(|(_, label, _)| label));
    let view = view! {
        <p class="answer">
            "A day brings " <em>{short(total.reroll_shards)} " reroll shards"</em> ", "
            <em>{short(total.all_shards())} " upgrade shards"</em> " and "
            <em>{short(total.gems)} " gems"</em> "."
        </p>
        <p class="muted">
            "On average, with your labs, and all four types of upgrade shard together. The "
            "planner's forecast uses this once you have added a run, or entered your own figures." <Caveats caveats=income.caveats.clone() />
        </p>
        <div class="figures">{figures}</div>
        <div class="stacked">{table.rows(rows).view()}</div>
        <Explanation lines=income.working.clone() caveats=income.caveats.clone() />
    };
    Ok(view.into_any())
}

fn tiers(tiers: Vec<TierIncome>) -> AnyView {
    let columns = [COLUMNS[0], COLUMNS[1], COLUMNS[3], COLUMNS[4]];
    let loot = |tier: &TierIncome| tier.measured.unwrap_or(tier.modelled);
    let rows = tiers.iter().map(|tier| {
        let name = format!(
            "Tier {}{}",
            tier.tier,
            if tier.measured.is_some() { " (measured)" } else { "" }
        );
        [name, grouped(tier.waves), decimal(tier.run_hours, 1)]
            .into_iter()
            .chain(columns.map(|(.., amount_in)| amount(amount_in(&loot(tier)))))
    });
    let table =
        Table::new("A day's farming by tier").text(["Tier"]).numbers(["Waves", "Hours a run"]);
    view! {
        <section aria-label="Tiers compared">
            <h2>"Tiers compared"</h2>
            <p class="muted">
                "A day's bosses and fleets at your pace, in runs as deep as your best wave on "
                "that tier, or else your usual one, with no time lost between runs. A measured "
                "tier has the Guardian's finds in it too, and only there are coins known."
            </p>
            <div class="stacked">{table.numbers(columns.map(|(_, label, _)| label)).rows(rows).view()}</div>
        </section>
    }
    .into_any()
}

fn runs(profile: Profile<Account>, runs: &[Run]) -> Option<AnyView> {
    let remove = move |runs: Vec<Run>, text: &'static str| {
        let label = format!("Removed {}", counted(runs.len() as u64, "run", "runs"));
        let remove = move |_| {
            profile.act(&label, |account| account.remove_runs(&runs));
        };
        view! {
            <button class="small" on:click=remove>
                {text}
            </button>
        }
    };
    let row = |run: &Run| {
        let plus = if run.is_tournament { "+" } else { "" };
        let detail = format!(
            "{} hours, {} coins, {} reroll shards. {}",
            decimal(f64::from(run.seconds) / 3600.0, 1),
            short(run.coins),
            short(run.reroll_shards),
            run.date.as_deref().unwrap_or_default(),
        );
        view! {
            <li>
                <span class="grow">
                    {format!("Tier {}{plus}, wave {}", run.tier, grouped(run.wave))}
                    <span class="muted block">{detail}</span>
                </span>
                {remove(vec![run.clone()], "Remove")}
            </li>
        }
    };
    let hidden =
        runs.len().checked_sub(RUNS_LISTED + 1).map(|more| format!("And {} earlier. ", more + 1));
    (!runs.is_empty()).then(|| {
        view! {
            <ul class="rows">{runs.iter().rev().take(RUNS_LISTED).map(row).collect_view()}</ul>
            {(runs.len() > 1)
                .then(|| {
                    view! {
                        <p class="muted">{hidden} {remove(runs.to_vec(), "Remove all runs")}</p>
                    }
                })}
        }
        .into_any()
    })
}
