//! Whether primary or assist levels gain more for a shard, and what the next merges add.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, decimal, grouped},
    tower::{Account, Goal, LevelRange, ModuleType, NextMerge, Slot, TowerError, Upgrades},
};
use towerwright_kit::{Answer, Inputs, Link, PageParts, Table, figure, live, paired, titled};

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

const SCALED_UP: &str = "A rate is that of the best run of levels. Prices rise, so 1,000 shards gain less than \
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
    let levels = view! {
        <Show when=move || rules.get().levels_belong_to_slots()>{paired(vec![primary.field(), assist.field()])}</Show>
    };
    let controls = vec![tabs(), levels.into_any(), paired(vec![shards.field(), coins.field()])];
    let rest = (shared.loadout_field(loadout), paired(vec![shard_lab.field(), coin_lab.field()]));
    let fields = vec![titled("Loadout and labs", "", rest), shared.rule_fields()];
    let more = live(move || {
        let all = all.get().ok().filter(|_| inputs.invalid_param().is_none())?;
        Some((merges(inputs, &all[module_type.get() as usize].merges), overview(&all)))
    });
    let answer = move || {
        let has_balance = shards.get() > 0.0 && coins.get() > 0.0;
        Ok(answer(module_type.get(), &all.get()?[module_type.get() as usize], has_balance))
    };
    calculator.page(answer, PageParts { controls, fields, more: vec![more], flag: None })
}

fn price(range: &LevelRange) -> String {
    let shards = counted(range.cost.shards, "shard", "shards");
    format!("{shards} and {} coins", short(range.cost.coins as f64))
}

fn answer(module_type: ModuleType, upgrades: &Upgrades, has_balance: bool) -> Answer {
    let kind = module_type.slug();
    let advice = match (upgrades.first, upgrades.lead) {
        (Some(first), Some(lead)) => {
            let why = match decimal(lead, 2).as_str() {
                "1" => ", though the two gain nearly the same for a shard".to_owned(),
                lead => format!(": it gains {lead} times as much for a shard"),
            };
            format!("Level the *{kind} {}* first{why}.", first.slot.slug())
        }
        (Some(first), None) => format!(
            "Of the {kind} slots, only the *{}* can gain from levels now.",
            first.slot.slug()
        ),
        (None, _) if upgrades.is_empty => {
            format!("This loadout has *no {kind} module*. Equip one under Compare.")
        }
        (None, _) => format!("More *{kind} levels add nothing* at these rarities."),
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
    let label = if has_balance { "Your balance buys" } else { "With no balance" };
    let bought = upgrades.first.map(|_| figure("balance-gain", label, gain, signed(gain)));
    let spend = upgrades.first.map(|_| match steps.is_empty() {
        _ if !has_balance => "Enter your shards and coins to see their best use.".to_owned(),
        true => "Your shards and coins do not pay for another level.".to_owned(),
        false => format!("The best use of your balance: {}.", steps.join("; ")),
    });
    // A blank level is 0 too, and the cheap first levels would then win any comparison.
    let blank: Vec<&str> = upgrades
        .best
        .iter()
        .filter(|range| range.from == 0)
        .map(|range| range.slot.slug())
        .collect();
    let answer = match blank.is_empty() {
        true => Answer::new(advice),
        false => Answer::new(format!(
            "Enter your *{kind} {} level* to see what to level next.",
            blank.join(" and ")
        ))
        .note(format!("If it really is 0: {}", advice.replace('*', ""))),
    };
    let run = |range: &LevelRange| {
        let levels = format!("{} to {}", range.from, range.to);
        [range.slot.to_string(), levels, grouped(range.cost.shards), signed(range.gain)]
    };
    answer
        .notes(how_far.into_iter().chain(spend))
        .explained(upgrades.notes.clone(), Vec::new())
        .figures(upgrades.best.iter().map(rate).chain(totals).chain(bought))
        .table(
            "Each slot's best run of levels",
            ["Best run", "Levels", "Shards", "Gain"],
            upgrades.best.iter().map(run),
        )
        .explained(upgrades.working.clone(), upgrades.caveats.clone())
        .explained(Vec::from_iter(is_scaled_up.then(|| SCALED_UP.to_owned())), Vec::new())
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
    let list =
        || view! { <ul class="rows next-merges">{merges.iter().map(item).collect_view()}</ul> };
    (!merges.is_empty()).then(|| titled("The next merge", "", list()))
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
    all.iter().any(|upgrades| !upgrades.is_empty).then(|| titled("Every type", "", table.view()))
}
