//! Whether primary or assist levels gain more for a shard, and what the next merges add.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, decimal, grouped},
    tower::{Account, Goal, LevelRange, ModuleType, NextMerge, Slot, TowerError, Upgrades},
};
use towerwright_kit::{Caveats, Explanation, Inputs, Link, Table, figure, live};

use super::{LoadoutInputs, UPGRADES, notes, signed, times};
use crate::{
    badges::{module_icon, rarity_name},
    facts,
    fields::Calculator,
    pages, short,
};

/// Those that only this topic has.
pub const PARAMETERS: [&str; 3] = ["primary-level", "assist-level", "shards"];

const RATES: [&str; 2] = ["primary-gain-per-1000-shards", "assist-gain-per-1000-shards"];
const MERGE_GAINS: [&str; 2] = ["primary-merge-gain", "assist-merge-gain"];

const SCALED_UP: &str = "A rate is that of the run below. Prices rise, so 1,000 shards gain less than \
                         the rate of a cheaper run.";

pub fn add_facts(link: &mut Link<Account>, module_type: ModuleType) {
    let levels = Slot::all().iter().map(|slot| facts::slot_level(module_type, *slot));
    let others =
        [facts::shards(module_type), facts::coins(), facts::shard_lab(), facts::coin_lab()];
    levels.chain(others).for_each(|fact| link.accept(fact));
}

#[component]
pub fn NextUpgrades() -> impl IntoView {
    let shared = LoadoutInputs::new(UPGRADES, "Loadout");
    let LoadoutInputs { calculator, loadout, past_rarity } = shared;
    let Calculator { inputs, rules, .. } = calculator;
    let (module_type, tabs) = shared.module_type();
    let [primary, assist] = [Slot::Primary, Slot::Assist].map(|slot| {
        inputs.fact(move || {
            facts::slot_level(module_type.get(), slot).labelled(format!("{slot} level"))
        })
    });
    let shards = inputs.fact(move || facts::shards(module_type.get()).labelled("Your shards"));
    let coins = inputs.fact(|| facts::coins().labelled("Your coins"));
    let (shard_lab, coin_lab) = (inputs.fact(facts::shard_lab), inputs.fact(facts::coin_lab));

    let all = Memo::new(move |_| -> Result<Vec<Upgrades>, TowerError> {
        let account = inputs.account.get();
        let of_type = |module_type: &ModuleType| {
            Upgrades::new(&rules.get(), &account, &loadout.get(), *module_type, past_rarity.get())
        };
        ModuleType::all().iter().map(of_type).collect()
    });
    let fields = view! {
        <section>
            <h2>"Slots"</h2>
            {tabs()}
            {shared.loadout_field(loadout)}
            <div class="pair">
                <Show when=move || rules.get().levels_belong_to_slots()>
                    {primary.field()} {assist.field()}
                </Show>
                {shards.field()} {coins.field()}
                {shard_lab.field()} {coin_lab.field()}
            </div>
        </section>
        {shared.rule_fields()}
    };
    let more = live(move || {
        let all = all.get().ok().filter(|_| inputs.invalid_param().is_none())?;
        Some((merges(inputs, &all[module_type.get() as usize].merges), overview(&all)))
    });
    let answer = move || {
        let has_balance = shards.get() > 0.0 && coins.get() > 0.0;
        Ok(answer(module_type.get(), &all.get()?[module_type.get() as usize], has_balance))
    };
    calculator.page(answer, fields.into_any(), more)
}

fn price(range: &LevelRange) -> String {
    let shards = counted(range.cost.shards, "shard", "shards");
    format!("{shards} and {} coins", short(range.cost.coins as f64))
}

fn answer(module_type: ModuleType, upgrades: &Upgrades, has_balance: bool) -> AnyView {
    let kind = module_type.slug();
    let (start, middle, end) = match (upgrades.first, upgrades.lead) {
        (Some(first), Some(lead)) => (
            "Level the ".to_owned(),
            format!("{kind} {}", first.slot.slug()),
            match decimal(lead, 2).as_str() {
                "1" => " first, though the two gain nearly the same for a shard.".to_owned(),
                lead => format!(" first: it gains {lead} times as much for a shard."),
            },
        ),
        (Some(first), None) => (
            format!("Of the {kind} slots, only the "),
            first.slot.slug().to_owned(),
            " can gain from levels now.".to_owned(),
        ),
        (None, _) if upgrades.is_empty => (
            "This loadout has ".to_owned(),
            format!("no {kind} module"),
            ". Equip one under Compare.".to_owned(),
        ),
        (None, _) => (
            "More ".to_owned(),
            format!("{kind} levels add nothing"),
            " at these rarities.".to_owned(),
        ),
    };
    let how_far = upgrades.first.map(|first| {
        let until = match upgrades.lead {
            Some(_) => "It stays ahead up to",
            None => "It can go up to",
        };
        let gain = signed(first.gain);
        format!(
            "{until} level {}: {gain} {} for {}.",
            first.to,
            module_type.main_effect(),
            price(&first)
        )
    });
    let rate = |range: &LevelRange| {
        let (label, rate) =
            (format!("{}: rate per 1,000 shards", range.slot), range.gain_per_thousand());
        figure(RATES[range.slot as usize], &label, rate, signed(rate))
    };
    let totals = upgrades.first.map(|first| {
        figure(
            "level-to",
            &format!("{} up to", first.slot),
            first.to,
            format!("Level {}", first.to),
        )
    });
    let is_scaled_up = upgrades.best.iter().any(|range| range.cost.shards < 1000);
    let step = |range: &LevelRange| {
        format!("{} {} to {}, for {}", range.slot.slug(), range.from, range.to, price(range))
    };
    let steps: Vec<String> = upgrades.spend.iter().map(step).collect();
    let gain = upgrades.spend_gain;
    let bought = (has_balance && upgrades.first.is_some())
        .then(|| figure("balance-gain", "Your balance buys", gain, signed(gain)));
    let spend = upgrades.first.map(|_| match steps.is_empty() {
        _ if !has_balance => view! {
            "Enter your shards and coins to see their best use. Without both, the gain is "
            <data data-figure="balance-gain" value=gain>{signed(gain)}</data> "."
        }
        .into_any(),
        true => "Your shards and coins do not pay for another level.".into_any(),
        false => format!("The best use of your balance: {}.", steps.join("; ")).into_any(),
    });
    // A blank level is 0 too, and the cheap first levels would then win any comparison.
    let blank: Vec<&str> = upgrades
        .best
        .iter()
        .filter(|range| range.from == 0)
        .map(|range| range.slot.slug())
        .collect();
    let headline = match blank.is_empty() {
        true => view! { <p class="answer">{start} <em>{middle}</em> {end}</p> }.into_any(),
        false => view! {
            <p class="answer">"Enter your " <em>{format!("{kind} {} level", blank.join(" and "))}</em> " to see what to level next."</p>
            <p>"If it really is 0: " {start} {middle} {end}</p>
        }
        .into_any(),
    };
    let run = |range: &LevelRange| {
        let levels = format!("{} to {}", range.from, range.to);
        [range.slot.to_string(), levels, grouped(range.cost.shards), signed(range.gain)]
    };
    let runs = (!upgrades.best.is_empty()).then(|| {
        let table = Table::new("Each slot's best run of levels").text(["Best run"]);
        table.numbers(["Levels", "Shards", "Gain"]).rows(upgrades.best.iter().map(run)).view()
    });
    view! {
        {headline}
        <p class="muted">{how_far} <Caveats caveats=upgrades.caveats.clone() /></p>
        <div class="figures">{upgrades.best.iter().map(rate).collect_view()} {totals} {bought}</div>
        <p>{spend}</p>
        <p class="muted">{is_scaled_up.then_some(SCALED_UP)}</p>
        {runs}
        {notes(upgrades.notes.clone())}
        <Explanation lines=upgrades.working.clone() caveats=upgrades.caveats.clone() />
    }
    .into_any()
}

fn merges(inputs: Inputs<Account>, merges: &[NextMerge]) -> Option<AnyView> {
    let item = |merge: &NextMerge| {
        let NextMerge { recipe, before, after, .. } = merge;
        let module = before.module;
        let gain = merge.gain.map(|gain| {
            view! {
                <data data-figure=MERGE_GAINS[before.slot as usize] value=gain.to_string()>
                    {signed(gain)}
                </data>
                {format!(
                    " {} at once, from {} to {}. ",
                    module.module_type().main_effect(),
                    times(before.multiplier),
                    times(after.multiplier),
                )}
            }
        });
        let to_cap = merge.to_cap.map(|range| {
            format!(
                "Levelling to {} then adds {}, for {}.",
                range.to,
                signed(range.gain),
                price(&range)
            )
        });
        let needs = format!("It takes {}.", recipe.fodder_text(Some(module)));
        let lines = merge.extras.iter().cloned().chain(to_cap).chain([needs]).collect();
        let rarity = recipe.to;
        let plan = move |_| {
            let label = format!("Added {rarity} {module} to your goals");
            if !inputs.account.read_untracked().has_goal(module, rarity) {
                inputs.profile.act(&label, |account| account.goals.push(Goal::new(module, rarity)));
            }
            inputs.router.go_to(&untrack(|| inputs.router.href(pages::PLANNER)));
        };
        view! {
            <li>
                {module_icon(module, recipe.to)}
                <div class="grow">
                    <b>{format!("{}: {module} to ", before.slot)} {rarity_name(recipe.to)}</b>
                    <p>{gain}</p>
                    {notes(lines)}
                    <button class="small" on:click=plan>{format!("Plan {rarity} {module}")}</button>
                </div>
            </li>
        }
    };
    let section = || {
        view! {
            <section aria-label="The next merge">
                <h2>"The next merge"</h2>
                <ul class="rows next-merges">{merges.iter().map(item).collect_view()}</ul>
            </section>
        }
    };
    (!merges.is_empty()).then(|| section().into_any())
}

fn overview(all: &[Upgrades]) -> Option<AnyView> {
    let row = |(module_type, upgrades): (&ModuleType, &Upgrades)| {
        let first = upgrades.first.map(|first| format!("{} to {}", first.slot, first.to));
        let rate = upgrades.best.first().map(|best| signed(best.gain_per_thousand()));
        let merge = upgrades.merges.iter().find(|merge| merge.before.slot == Slot::Primary);
        let merge = merge.and_then(|merge| merge.gain).map(signed);
        [Some(module_type.to_string()), first, rate, merge]
            .map(|text| text.unwrap_or("–".to_owned()))
    };
    let table = Table::new("Every type")
        .text(["Type", "Level first"])
        .numbers(["Rate per 1,000 shards", "Primary's merge"])
        .rows(ModuleType::all().iter().zip(all).map(row));
    let section = view! {
        <section>
            <h2>"Every type"</h2>
            {table.view()}
        </section>
    };
    all.iter().any(|upgrades| !upgrades.is_empty).then(|| section.into_any())
}
