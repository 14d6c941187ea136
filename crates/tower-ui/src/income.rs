//! What a day brings, by source and by tier, and the runs that it is measured from.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, decimal, grouped},
    tower::{Account, Daily, DailyIncome, Habit, Income, Loot, Run, TierIncome},
};
use towerwright_kit::{
    Answer, Checkbox, Facts, Importer, PageParts, Profile, Table, figure, folded, hint, live,
    paired, titled,
};

use crate::{
    daily::{self, Incomes},
    facts,
    fields::Calculator,
    short,
};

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
    Habit::all().iter().for_each(|habit| link.add_if_entered(daily::habit(&rules, *habit)));
});

#[component]
pub fn IncomePage() -> impl IntoView {
    use Habit::*;
    let calculator = Calculator::new();
    let Calculator { inputs, rules, .. } = calculator;
    let (account, incomes) = (inputs.account, Incomes::new(inputs));
    inputs.carry(|account| Some(account.for_income()));
    let fields = move |habits: &[Habit]| view! { <div class="pair level-inputs">{habits.iter().map(|habit| incomes.habit_field(*habit)).collect_view()}</div> };
    let is_measured =
        Memo::new(move |_| account.read().runs().iter().any(|run| !run.is_tournament));
    let pause = inputs.fact(move || daily::habit(&rules.get(), PauseStopsRerolls));
    let farming = view! {
        {fields(&[Hours])}
        <Show when=move || !is_measured.get()>{fields(&[Tier, Waves, RunHours, Coins])}</Show>
        <Show when=move || is_measured.get()>{hint("Tier, pace and coins come from your runs.")}</Show>
    };
    let others = view! {
        {fields(&[Skipped, Tournaments, TournamentWaves, TournamentTier, FetchFinds])}
        <details class="fold">
            <summary>"Unknown and disputed rules"</summary>
            {fields(&[FetchShards, FetchRerolls, FleetsPerSpawn])}
            <Checkbox
                label=PauseStopsRerolls.name()
                checked=Signal::derive(move || pause.get() > Some(0.0))
                on_toggle=move |stops: bool| pause.set(stops.then_some(1.0))
                fact=pause.fact_name()
            />
        </details>
        {calculator.edition.select()}
    };
    let totals = paired(Daily::all().iter().map(|daily| incomes.field(*daily)).collect());
    let fields = vec![
        titled(
            "Missions, gems and shops",
            "",
            fields(&[Missions, HighestTier, Ads, OtherGems, ShopShards, ShopRerolls]),
        ),
        titled("Skips, tournaments and Fetch", "", others),
        titled(
            "Enter a day's totals yourself",
            "Besides draws and shattering. What you type here is used on every page.",
            totals,
        ),
    ];
    let tiers = move || {
        Income::by_tier(&rules.get(), &account.read())
            .ok()
            .filter(|_| inputs.invalid_param().is_none())
            .map(tiers)
    };
    let measuring = (
        Importer::default().view("a file of battle reports"),
        live(move || runs(inputs.profile, inputs.account.read().runs())),
    );
    let note = "Paste one report or many, as copied from the end-of-run screen. The game's export brings its battle history too.";
    let more = vec![titled("Measure it from your runs", note, measuring), live(tiers)];
    calculator.page(
        move || {
            incomes
                .income
                .with(|income| income.refusal.clone().map_or_else(|| Ok(answer(income)), Err))
        },
        PageParts { controls: vec![farming.into_any()], fields, more, ..PageParts::default() },
    )
}

fn answer(daily: &DailyIncome) -> Answer {
    let (income, total) = (&daily.worked_out, daily.total());
    let own: Vec<Daily> =
        Daily::all().iter().copied().filter(|one| daily.entered(*one).is_some()).collect();
    let own = (!own.is_empty()).then(|| {
        format!("You entered the {} yourself, and that replaces the table's.", Daily::list(&own))
    });
    let examples = daily.blanks(&[Daily::RerollShards, Daily::Shards, Daily::Gems]);
    let (lead, doubt) = match examples.len() {
        _ if daily.is_all_example() => (
            "An example day brings ",
            Some("Add a run or say how you play, to see your own.".to_owned()),
        ),
        0 => ("A day brings ", daily.assumption(Daily::all())),
        _ => (
            "A day brings ",
            Some(format!("The {} are only an example so far.", Daily::list(&examples))),
        ),
    };
    let figures = COLUMNS.map(|(name, label, amount_in)| {
        figure(name, label, amount_in(&total), amount(amount_in(&total)).replace('–', "0"))
    });
    let rows = income.sources.iter().map(|source| {
        let name =
            format!("{}{}", source.name, if source.is_measured { " (measured)" } else { "" });
        [name].into_iter().chain(COLUMNS.map(|(.., amount_in)| amount(amount_in(&source.a_day))))
    });
    let [rerolls, shards, gems] = [total.reroll_shards, total.all_shards(), total.gems].map(short);
    Answer::new(format!(
        "{lead}*{rerolls} reroll shards*, *{shards} upgrade shards* and *{gems} gems*."
    ))
    .notes(doubt)
    .note("Upgrade shards are all four types together.")
    .notes(own)
    .figures(figures)
    .table(
        "A day's income by source",
        ["Source"].into_iter().chain(COLUMNS.map(|(_, label, _)| label)),
        rows,
    )
    .explained(income.working.clone(), income.caveats.clone())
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
    let note = "A day's bosses and fleets at your pace, in runs as deep as your best wave on that tier, or else your \
                usual one, with no time lost between runs. A measured tier has the Guardian's finds in it too, and only \
                there are coins known.";
    let table = table.numbers(columns.map(|(_, label, _)| label)).rows(rows).view();
    folded("Tiers compared", note, view! { <div class="stacked">{table}</div> })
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
