//! Etherealization, and the player's list of units to raise.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    utd::{EtherealGoal, SummonBudget},
};
use towerwright_kit::{
    Amount, Choice, Select, Table, TextForm, hint, live, paired, single_click, titled,
};

use crate::{
    calculator::Calculator,
    charts::chance_by,
    summon_inputs::{SHARE_HINT, SummonInputs},
};

#[component]
pub fn EtherealPage() -> impl IntoView {
    let calculator = Calculator::new();
    let (inputs, summons) =
        (calculator.inputs, SummonInputs::new(calculator, ["pity", "pity-limit"]));
    let highest = Memo::new(move |_| EtherealGoal::new(summons.rarity.get()).target);
    let from = inputs.amount("from", EtherealGoal::LEVEL, |_| Some(0.0));
    let to = inputs.amount("to", EtherealGoal::LEVEL, move |_| Some(highest.get().into()));
    let (spare, share) = (
        inputs.amount("spare", EtherealGoal::SPARE, |_| 0.0),
        inputs.amount("share", SummonBudget::SHARE, |_| None),
    );
    inputs.carry(|account| {
        let mut part = SummonInputs::part_of(account);
        part.ethereal_goals.clone_from(&account.ethereal_goals);
        Some(part)
    });
    let goal = Memo::new(move |_| EtherealGoal {
        name: String::new(),
        rarity: summons.rarity.get(),
        level: from.get().map(|level: f64| level as u8),
        target: to.get().map_or(highest.get(), |level: f64| level as u8),
        spare: spare.get() as u32,
        share: share.get(),
    });
    let needed =
        Memo::new(move |_| calculator.rules.read().etherealize(&goal.read(), &summons.get()));
    let level =
        move |label: &'static str, amount: Amount<Option<f64>>, none: Option<&'static str>| {
            let levels =
                move || (0..=highest.get()).map(|level| Choice::new(level, format!("E{level}")));
            let choices = Signal::derive(move || {
                none.map(|none| Choice::new("", none)).into_iter().chain(levels()).collect()
            });
            let on_pick = move |text: String| amount.param.set(text.parse().ok());
            view! { <Select label value=amount.param.text() choices on_pick /> }.into_any()
        };
    let unit = vec![
        paired(vec![
            summons.rarity_field(&["from", "to"]),
            spare.field("Spare copies"),
            level("Now", from, Some("Not owned")),
            level("Goal", to, None),
        ]),
        share.hinted_field("Its share of that rarity, %", SHARE_HINT.into()),
    ];
    let guide =
        Table::new("A guide's order").text(["Unit", "Why"]).rows(EtherealGoal::guide_order());
    let more = vec![
        priorities(calculator, summons, goal),
        titled(
            "A guide's order",
            "From one site, which marks it legacy. It starts with the first to raise.",
            vec![guide.view()],
        ),
    ];
    let fields = vec![titled("Your unit", "", unit), summons.fields()];
    calculator.page(
        needed,
        |needed| &needed.report,
        |needed| chance_by("Summons", "being done", &needed.tries),
        fields,
        more,
    )
}

fn priorities(
    calculator: Calculator,
    summons: SummonInputs,
    current: Memo<EtherealGoal>,
) -> AnyView {
    let Calculator { account, editor, router, rules, .. } = calculator;
    let goals = Memo::new(move |_| account.read().ethereal_goals.clone());
    let on_submit = Callback::new(move |name: String| {
        let mut goal = current.get_untracked();
        name.trim().clone_into(&mut goal.name);
        editor.try_act(&format!("Listed {}", goal.name), &|account| {
            account.set_ethereal_goal(goal.clone())
        })
    });
    let row = move |(index, goal): (usize, EtherealGoal)| {
        let (name, stored) = (goal.name.clone(), StoredValue::new(goal));
        let open = move |_| {
            let EtherealGoal { rarity, level, target, spare, share, .. } = stored.get_value();
            let text = |number: Option<f64>| {
                Some(number.map(|number| number.to_string()).unwrap_or_default())
            };
            let numbers = [
                ("from", level.map(f64::from)),
                ("to", Some(target.into())),
                ("spare", Some(spare.into())),
                ("share", share),
            ];
            let mut params = numbers.map(|(name, number)| (name, text(number))).to_vec();
            params.push(("rarity", Some(rarity.slug().to_owned())));
            params.extend([("pity", None), ("pity-limit", None)]);
            router.set_params(params);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        };
        let edit = move |verb: &'static str, change: fn(&mut Vec<EtherealGoal>, usize)| {
            single_click(move || {
                let name = stored.get_value().name;
                editor.act(&format!("{verb} {name}"), |account| {
                    let index =
                        account.ethereal_goals.iter().position(|listed| listed.name == name);
                    index.into_iter().for_each(|index| change(&mut account.ethereal_goals, index));
                    Ok(())
                });
            })
        };
        let raise = edit("Moved up", |all, index| all.swap(index, index.saturating_sub(1)));
        let remove = edit("Removed", |all, index| drop(all.remove(index)));
        view! {
            <li>
                <span class="grow">{format!("{}. {name}", index + 1)}</span>
                <span class="actions">
                    <button class="small" aria-label=format!("Open {name}") on:click=open>"Open"</button>
                    <button class="small" aria-label=format!("Move {name} up") disabled=index == 0 on:click=raise>"↑"</button>
                    <button class="small" aria-label=format!("Remove {name}") on:click=remove>"×"</button>
                </span>
            </li>
        }
    };
    let list = view! {
        <ul class="rows">{live(move || goals.get().into_iter().enumerate().map(row).collect_view())}</ul>
        <TextForm label="Name of the unit above" action="Put on the list" on_submit />
        {hint("A name that is listed already is updated.")}
    };
    let plan = move || {
        let plan =
            move || Ok((rules.read().ethereal_plan(&goals.read(), &summons.get())?, ().into_any()));
        calculator.panel("The whole list", Vec::new(), Box::new(plan))
    };
    view! {
        {titled("Your priority list", "", vec![list.into_any()])}
        <Show when=move || !goals.read().is_empty()>{plan()}</Show>
    }
    .into_any()
}
