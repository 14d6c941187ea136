//! What a day brings, by source and by tier, and the runs that it is measured from.

mod runs;
mod tiers;

use leptos::prelude::*;
pub use runs::RunChoices;
use towerwright_engine::{
    Named,
    amount::decimal,
    capitalized, listed,
    tower::{Account, Basis, Daily, DailyIncome, Habit, Income, Loot, RunLog},
};
use towerwright_kit::{
    Answer, Checkbox, Facts, Importer, PageParts, button_row, figure, hint, live, paired,
    section_button, titled,
};

use crate::{
    daily::{self, Incomes},
    facts,
    fields::Calculator,
    short,
};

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
    let is_measured = Memo::new(move |_| incomes.income.read().worked_out.runs_counted > 0);
    let in_doubt = Memo::new(move |_| RunLog::of(&account.read()).in_doubt().len());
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
            "Masteries",
            "Leave a level empty if you lack that mastery. Measured runs get nothing added, as their reports may count these drops.",
            fields(&[PackageMastery, Packages, CashMastery, Elites, EliteRerolls]),
        ),
        titled(
            "Enter a day's totals yourself",
            "Besides draws and shattering. What you type here is used on every page.",
            totals,
        ),
    ];
    let by_tier = Memo::new(move |_| {
        Income::by_tier(&rules.get(), &account.read())
            .ok()
            .filter(|_| inputs.invalid_param().is_none())
    });
    // Other edits leave the drawers as they are.
    let measured = move || tiers::measured(&account.read_untracked(), &by_tier.get()?);
    let note = "Paste one battle report or many, or bring a tracker's table as CSV. The game's export brings its latest runs too, and two exports give a measured rate.";
    let more = vec![
        titled(
            "Measure it from your runs",
            note,
            Importer::default().view("reports or a table of runs"),
        ),
        runs::panel(inputs.profile),
        live(measured),
        live(move || by_tier.read().as_deref().map(tiers::modelled)),
    ];
    calculator.page(
        move || {
            incomes.income.with(|income| {
                income.refusal.clone().map_or_else(|| Ok(answer(income, in_doubt.get())), Err)
            })
        },
        PageParts { controls: vec![farming.into_any()], fields, more, ..PageParts::default() },
    )
}

fn answer(daily: &DailyIncome, in_doubt: usize) -> Answer {
    let (income, total) = (&daily.worked_out, daily.total());
    let basis = |basis: &Basis| {
        let among = Vec::from_iter(
            Daily::all()
                .iter()
                .filter(|one| daily.basis(**one) == Some(*basis))
                .map(|one| one.noun().to_owned()),
        );
        (!among.is_empty()).then(|| format!("{}: {basis}.", capitalized(&listed(&among))))
    };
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
    let used = daily
        .summary(Daily::all())
        .map(|summary| format!("Other pages count shattering apart. Without it: {summary}"));
    let working = income.working.iter().cloned().chain(used);
    let mut caveats = income.caveats.clone();
    caveats.extend(
        daily.caveats(Daily::all()).into_iter().filter(|caveat| !income.caveats.contains(caveat)),
    );
    let replaced = Daily::all()
        .iter()
        .any(|one| matches!(daily.basis(*one), Some(Basis::Entered | Basis::Exports)));
    let name =
        if replaced { "In all, with what you entered or your exports measured" } else { "In all" };
    let sum = [name.to_owned()]
        .into_iter()
        .chain(COLUMNS.map(|(.., amount_in)| amount(amount_in(&total))));
    let rows = rows.chain([sum]);
    let first = replaced.then(|| {
        "An amount that you entered, or that two exports measured, replaces what follows."
            .to_owned()
    });
    let working = first.into_iter().chain(working);
    let [rerolls, shards, gems] = [total.reroll_shards, total.all_shards(), total.gems].map(short);
    Answer::new(format!(
        "{lead}*{rerolls} reroll shards*, *{shards} upgrade shards* and *{gems} gems*."
    ))
    .notes(doubt)
    .note("Upgrade shards are all four types together.")
    .notes(Basis::all().iter().filter_map(basis))
    .warnings(runs::question(in_doubt))
    .action(button_row(Vec::from_iter(
        (in_doubt > 0).then(|| section_button("Say what it was", runs::TITLE)),
    )))
    .figures(figures)
    .table(
        "A day's income by source",
        ["Source"].into_iter().chain(COLUMNS.map(|(_, label, _)| label)),
        rows,
    )
    .explained(working.collect(), caveats)
}
