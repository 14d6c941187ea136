//! An assist slot's efficiency, and the stones that raise it.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{Limits, counted, grouped},
    tower::{
        Account, Efficiency, Lab, ModuleType, Rarity, Rules, SlottedModule, StonePlan, limits,
    },
};
use towerwright_kit::{
    Amount, Caveats, Checkbox, Codec, Explanation, Param, Select, Table, figure, live,
};

use super::{LoadoutInputs, flag, signed, stat, times, unique_rarities};
use crate::fields::Calculator;

/// Those that describe one type.
pub const PARAMETERS: [&str; 9] =
    ["unlocked", "main", "sub", "unique", "main-to", "sub-to", "unique-to", "main-lab", "sub-lab"];

/// The usual target is the next multiple of this.
const ROUND_PERCENT: f64 = 10.0;

#[component]
pub fn Stones() -> impl IntoView {
    let shared = LoadoutInputs::new(super::STONES);
    let calculator = shared.calculator;
    let Calculator { inputs, rules, .. } = calculator;
    let (module_type, tabs) = shared.module_type();
    let unlocked = inputs.tied(
        "unlocked",
        flag(),
        move |a| a.slots[module_type.get()].assist_unlocked,
        move |a, unlocked| a.set_assist_unlocked(module_type.get(), unlocked),
    );
    let main = inputs.tied_amount(
        "main",
        Efficiency::main_limits(),
        move |a| a.slots[module_type.get()].efficiency.main.into(),
        move |a, n| a.slots[module_type.get()].efficiency.main = n as u8,
    );
    let sub = inputs.tied_amount(
        "sub",
        Efficiency::sub_limits(),
        move |a| a.slots[module_type.get()].efficiency.sub.into(),
        move |a, n| a.slots[module_type.get()].efficiency.sub = n as u8,
    );
    let rarity = || Codec::new(Efficiency::read_unique, |rarity: &Rarity| rarity.slug().to_owned());
    let unique = inputs.tied(
        "unique",
        rarity(),
        move |a| a.slots[module_type.get()].efficiency.unique,
        move |a, rarity| a.slots[module_type.get()].efficiency.unique = rarity,
    );
    let target = |name, now: Amount, limits: Limits| {
        let next = move |_: &Account| ((now.get() / ROUND_PERCENT).floor() + 1.0) * ROUND_PERCENT;
        inputs.amount(name, limits, move |account| next(account).min(limits.max()))
    };
    let main_to = target("main-to", main, Efficiency::main_limits());
    let sub_to = target("sub-to", sub, Efficiency::sub_limits());
    let unique_to = inputs.free("unique-to", rarity(), move |_| unique.get());
    let main_lab = calculator.lab("main-lab", move || Lab::assist_bonus(module_type.get()));
    let sub_lab = calculator.lab("sub-lab", move || Lab::assist_substats(module_type.get()));
    let stones = inputs.tied_amount(
        "stones",
        limits::STONES,
        |a| a.stones as f64,
        |a, n| a.stones = n as u64,
    );

    let answer = move || {
        let (main, sub) = (main_to.get() as u8, sub_to.get() as u8);
        let target = Efficiency { main, sub, unique: unique_to.get() };
        let (rules, past_rarity) = (&rules.get(), shared.past_rarity.get());
        let plan =
            StonePlan::new(rules, &inputs.applied(), module_type.get(), target, past_rarity)?;
        Ok(answer(rules, module_type.get(), plan))
    };
    let fields = view! {
        <section>
            <h2>"Assist slot"</h2>
            {tabs()}
            <Checkbox
                label="Already unlocked"
                checked=unlocked.value
                on_toggle=move |on| unlocked.set(on)
            />
            <div class="pair level-inputs">
                {main.field("Main effect now, %")} {main_to.field("Main effect target, %")}
                {sub.field("Sub-effects now, %")} {sub_to.field("Sub-effects target, %")}
                {rarity_field("Unique effect now", unique)}
                {rarity_field("Unique effect target", unique_to)}
                {main_lab.field("Assist bonus lab")} {sub_lab.field("Assist substats lab")}
            </div>
            <p class="muted">"Percentages are what stones have bought, before the two labs."</p>
            {stones.field("Your stones")}
        </section>
        {shared.rule_fields()}
    };
    let more = view! {
        <Show when=move || rules.get().has_assists()>
            <section>
                <h2>"Your assist slots, with labs"</h2>
                {live(move || overview(&inputs.applied()))}
                <details class="fold">
                    <summary>"The price of every point"</summary>
                    {live(move || prices(&rules.get()))}
                </details>
            </section>
        </Show>
    };
    calculator.page(answer, fields.into_any(), more.into_any())
}

fn rarity_field(label: &'static str, rarity: Param<Rarity>) -> AnyView {
    let value = Signal::derive(move || rarity.get().slug().to_owned());
    let choices: Vec<_> = unique_rarities().collect();
    let on_pick =
        move |slug: String| Rarity::read(&slug).into_iter().for_each(|new| rarity.set(new));
    view! { <Select label value choices on_pick /> }.into_any()
}

fn answer(rules: &Rules, module_type: ModuleType, plan: StonePlan) -> AnyView {
    let Efficiency { main, sub, unique } = plan.efficiency;
    let stones = counted(plan.stones, "stone", "stones");
    let parts = (!plan.parts.is_empty()).then(|| {
        let rows = plan.parts.iter().map(|(what, stones)| [what.clone(), grouped(stones)]);
        Table::new("What the stones buy").text(["To buy"]).numbers(["Stones"]).rows(rows).view()
    });
    let gain = plan.gain.map(|gain| {
        view! {
            " With the assist that is equipped, it adds "
            <data data-figure="assist-gain" value=gain.to_string()>{signed(gain)}</data>
            {format!(" {}.", module_type.main_effect())}
        }
    });
    let share = |name, label, percent: u8| {
        figure(name, label, f64::from(percent) / 100.0, format!("{percent}%"))
    };
    view! {
        <p class="answer">
            {format!("Your {} assist reaches ", module_type.slug())}
            {format!("{main}% main effect and {sub}% sub-effects for ")}
            <em>{stones}</em> "."
        </p>
        <p class="muted">
            {format!("That counts your labs, with the unique effect at {unique}.")}
            {gain}
            <Caveats caveats=plan.caveats.clone() />
        </p>
        <div class="figures">
            {figure("stones", "Stones", plan.stones, grouped(plan.stones))}
            {figure("stones-short", "Still to earn", plan.stones_short, grouped(plan.stones_short))}
            {share("main-efficiency", "Main effect", main)}
            {share("sub-efficiency", "Sub-effects", sub)}
        </div>
        {parts}
        {plan.assist.as_ref().map(|sides| changes(rules, sides))}
        <Explanation lines=plan.working caveats=plan.caveats />
    }
    .into_any()
}

/// What the equipped assist gives now and at the target.
fn changes(rules: &Rules, [now, then]: &[SlottedModule; 2]) -> AnyView {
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
    Table::new("What the equipped assist gives")
        .text([format!("{} {}", now.rarity, now.module)])
        .numbers(["Now", "At the target"])
        .rows([main].into_iter().chain(effects).chain(unique))
        .view()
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
