//! An assist slot's efficiency, and the stones that raise it.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{Limits, counted, grouped},
    tower::{Account, Efficiency, Lab, ModuleType, Rarity, Rules, SlottedModule, StonePlan},
};
use towerwright_kit::{
    Amount, AmountFact, Answer, Codec, Fact, Input, Link, PageParts, Table, figure, hint, live,
    paired, titled,
};

use super::{LoadoutInputs, STONES, signed, stat, times, unique_rarities};
use crate::{facts, fields::Calculator};

/// Those that only this topic has.
pub const PARAMETERS: [&str; 9] =
    ["unlocked", "main", "sub", "unique", "main-to", "sub-to", "unique-to", "main-lab", "sub-lab"];

pub const TARGETS: [&str; 3] = ["main-to", "sub-to", "unique-to"];

/// The usual target is the next multiple of this.
const ROUND_PERCENT: f64 = 10.0;

pub fn add_facts(link: &mut Link<Account>, module_type: ModuleType) {
    link.accept(facts::assist_unlocked(module_type));
    link.accept(unique(module_type));
    let amounts = [main, sub, main_lab, sub_lab].map(|fact| fact(module_type));
    amounts.into_iter().chain([facts::stones()]).for_each(|fact| link.accept(fact));
}

fn main(module_type: ModuleType) -> AmountFact<Account> {
    let get = move |a: &Account| f64::from(a.slots[module_type].efficiency.main);
    Fact::amount("main", "Main effect now, %", Efficiency::main_limits(), get, move |a, n| {
        a.slots[module_type].efficiency.main = n as u8
    })
}

fn sub(module_type: ModuleType) -> AmountFact<Account> {
    let get = move |a: &Account| f64::from(a.slots[module_type].efficiency.sub);
    Fact::amount("sub", "Sub-effects now, %", Efficiency::sub_limits(), get, move |a, n| {
        a.slots[module_type].efficiency.sub = n as u8
    })
}

fn unique(module_type: ModuleType) -> Fact<Account, Rarity> {
    let get = move |a: &Account| a.slots[module_type].efficiency.unique;
    Fact::new("unique", "Unique effect now", unique_rarity(), get, move |a, rarity| {
        a.slots[module_type].efficiency.unique = rarity
    })
}

fn main_lab(module_type: ModuleType) -> AmountFact<Account> {
    facts::lab("main-lab", Lab::assist_bonus(module_type)).labelled("Assist bonus lab")
}

fn sub_lab(module_type: ModuleType) -> AmountFact<Account> {
    facts::lab("sub-lab", Lab::assist_substats(module_type)).labelled("Assist substats lab")
}

fn unique_rarity() -> Codec<Rarity> {
    Codec::new(Efficiency::read_unique, |rarity: &Rarity| rarity.slug().to_owned())
}

#[component]
pub fn Stones() -> impl IntoView {
    let shared = LoadoutInputs::new(STONES, "Loadout");
    let calculator = shared.calculator;
    let Calculator { inputs, rules, .. } = calculator;
    let (module_type, tabs) = shared.module_type();
    let unlocked =
        inputs.fact(move || facts::assist_unlocked(module_type.get()).labelled("Already unlocked"));
    let [main, sub, main_lab, sub_lab] =
        [main, sub, main_lab, sub_lab].map(|fact| inputs.fact(move || fact(module_type.get())));
    let unique = inputs.fact(move || unique(module_type.get()));
    let target = |name, label, now: Amount, limits: Limits| {
        let next = move || ((now.get() / ROUND_PERCENT).floor() + 1.0) * ROUND_PERCENT;
        inputs.amount(name, label, limits, move |_| next().min(limits.max()))
    };
    let main_to = target("main-to", "Main effect target, %", main, Efficiency::main_limits());
    let sub_to = target("sub-to", "Sub-effects target, %", sub, Efficiency::sub_limits());
    let unique_to =
        inputs
            .question("unique-to", "Unique effect target", unique_rarity(), move |_| unique.get());
    let stones = inputs.fact(|| facts::stones().labelled("Your stones"));

    let plan = move || {
        let (main, sub) = (main_to.get() as u8, sub_to.get() as u8);
        let target = Efficiency { main, sub, unique: unique_to.get() };
        StonePlan::new(
            &rules.get(),
            &inputs.account.get(),
            module_type.get(),
            target,
            shared.past_rarity.get(),
        )
    };
    let controls = vec![
        tabs(),
        paired(vec![main.field(), main_to.field(), sub.field(), sub_to.field()]),
        hint("Percentages are what stones have bought, before the two labs."),
    ];
    let slot = vec![
        unlocked.checkbox(),
        paired(vec![
            rarity_field(unique),
            rarity_field(unique_to),
            main_lab.field(),
            sub_lab.field(),
            stones.field(),
        ]),
    ];
    let slots = move || {
        view! {
            {live(move || overview(&inputs.account.get()))}
            <details class="fold"><summary>"The price of every point"</summary> {live(move || prices(&rules.get()))}</details>
        }
    };
    let more = view! { <Show when=move || rules.get().has_assists()>{titled("Your assist slots, with labs", "", slots())}</Show> };
    let fields = vec![titled("Assist slot", "", slot), shared.rule_fields()];
    calculator.page(
        move || Ok(answer(&rules.get(), module_type.get(), plan()?)),
        PageParts { controls, fields, more: vec![more.into_any()], flag: None },
    )
}

fn rarity_field(rarity: Input<Rarity>) -> AnyView {
    rarity.select_from(Vec::from_iter(unique_rarities()).into())
}

fn answer(rules: &Rules, module_type: ModuleType, plan: StonePlan) -> Answer {
    let Efficiency { main, sub, unique } = plan.efficiency;
    let stones = counted(plan.stones, "stone", "stones");
    let gain = plan.gain.map(|gain| {
        figure(
            "assist-gain",
            &format!("{}, with your assist", stat(module_type)),
            gain,
            signed(gain),
        )
    });
    let share = |name, label, percent: u8| {
        figure(name, label, f64::from(percent) / 100.0, format!("{percent}%"))
    };
    let assist = plan
        .assist
        .as_ref()
        .map_or(String::new(), |[now, _]| format!("{} {}", now.rarity, now.module));
    Answer::new(format!(
        "Your {} assist reaches {main}% main effect and {sub}% sub-effects for *{stones}*.",
        module_type.slug()
    ))
    .note(format!("That counts your labs, with the unique effect at {unique}."))
    .figures(gain)
    .figures([
        figure("stones", "Stones", plan.stones, grouped(plan.stones)),
        figure("stones-short", "Still to earn", plan.stones_short, grouped(plan.stones_short)),
        share("main-efficiency", "Main effect", main),
        share("sub-efficiency", "Sub-effects", sub),
    ])
    .table(
        "What the stones buy",
        ["To buy", "Stones"],
        plan.parts.iter().map(|(what, stones)| [what.clone(), grouped(stones)]),
    )
    .table(
        "What the equipped assist gives",
        [&assist, "Now", "At the target"],
        plan.assist.iter().flat_map(|sides| changes(rules, sides)),
    )
    .explained(plan.working, plan.caveats)
}

/// What the equipped assist gives now and at the target.
fn changes(rules: &Rules, [now, then]: &[SlottedModule; 2]) -> Vec<[String; 3]> {
    let main = [stat(now.module.module_type()), times(now.multiplier), times(then.multiplier)];
    let effects = now.effects.iter().zip(&then.effects).map(|(&(effect, old), &(_, new))| {
        [
            effect.to_string(),
            rules.effect(effect).amount_text(old),
            rules.effect(effect).amount_text(new),
        ]
    });
    let unique = now.unique_text().zip(then.unique_text());
    let unique = unique.map(|(old, new)| ["Unique effect".to_owned(), old, new]);
    [main].into_iter().chain(effects).chain(unique).collect()
}

fn overview(account: &Account) -> AnyView {
    let row = |&module_type: &ModuleType| {
        let Efficiency { main, sub, unique } = account.efficiency(module_type);
        match account.slots[module_type].assist_unlocked {
            true => {
                [module_type.to_string(), format!("{main}%"), format!("{sub}%"), unique.to_string()]
            }
            false => [module_type.name(), "–", "–", "Locked"].map(String::from),
        }
    };
    let table = Table::new("Your assist slots").text(["Type"]);
    table.numbers(["Main", "Sub-effects", "Unique"]).rows(ModuleType::all().iter().map(row)).view()
}

fn prices(rules: &Rules) -> AnyView {
    let row = |(percent, stones, total): (u8, u32, u32)| {
        let only_main = f64::from(percent) > Efficiency::sub_limits().max();
        let percent = format!("{percent}%{}", if only_main { ", main effect only" } else { "" });
        [percent, grouped(stones), grouped(total)]
    };
    let table = Table::new("Stones for each point").text(["To reach"]);
    table.numbers(["Stones", "From 1%"]).rows(Efficiency::prices(rules).map(row)).view()
}
