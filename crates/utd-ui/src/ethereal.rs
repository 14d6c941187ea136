//! Etherealization, and the player's list of units to raise.

use leptos::prelude::*;
use towerwright_engine::utd::{Account, EtherealGoal, Rarity, Unit};
use towerwright_kit::{
    Amount, Choice, Codec, Fact, Facts, Input, PageParts, Select, Table, TextForm, hint, live,
    paired, titled,
};

use crate::{
    calculator::Calculator,
    charts::tries_answer,
    facts::{self, Reading, ethereal_number},
    summon_inputs::{self, SummonInputs, rarity_in, rarity_question},
};

const SHARE_HINT: &str = "The summons depend on it, and it is unpublished. With four units alike on the banner, it is 25.";

/// A listed unit's name, or else an empty one; and its rarity.
type Subject = (String, Rarity);

fn level(subject: Subject) -> Reading {
    ethereal_number(
        "from",
        "Now",
        EtherealGoal::LEVEL,
        subject,
        |goal| goal.level.map(f64::from),
        |goal, level| goal.level = level.map(|level| level as u8),
    )
}

fn target(subject: Subject) -> Reading {
    ethereal_number(
        "to",
        "Goal",
        EtherealGoal::LEVEL,
        subject,
        |goal| Some(goal.target.into()),
        |goal, level| {
            goal.target = level.map_or(EtherealGoal::new(goal.rarity).target, |level| level as u8);
        },
    )
}

fn spare(subject: Subject) -> Reading {
    ethereal_number(
        "spare",
        "Spare copies",
        EtherealGoal::SPARE,
        subject,
        |goal| Some(goal.spare.into()),
        |goal, spare| goal.spare = spare.unwrap_or(0.0) as u32,
    )
}

fn share((name, rarity): Subject) -> Reading {
    facts::share(name, rarity).labelled("Its share of that rarity, %")
}

fn listed_rarity((name, rarity): Subject) -> Fact<Account, Rarity> {
    Fact::new(
        "listed-rarity",
        "Rarity",
        Codec::named(),
        move |_| rarity,
        move |account: &mut Account, new| {
            let goal = account.ethereal_goal(&name, rarity);
            account.set_ethereal_goal(EtherealGoal { rarity: new, ..goal });
        },
    )
}

pub const FACTS: Facts<Account> = Facts(|link| {
    let name = link.address().get("unit").unwrap_or_default();
    let EtherealGoal { name, rarity, .. } = link.account().ethereal_goal(name, rarity_in(link));
    facts::RULES.0(link);
    summon_inputs::add_facts(link, rarity);
    for fact in [level, target, spare, share] {
        link.add(fact((name.clone(), rarity)));
    }
});

#[component]
pub fn EtherealPage() -> impl IntoView {
    let calculator = Calculator::new();
    let Calculator { inputs, account, .. } = calculator;
    let shown = inputs.question("unit", "Unit", Codec::text(), |_| String::new());
    let unlisted_rarity = rarity_question(calculator);
    inputs.share_only_if_given(&["unit"]);
    let goal =
        Memo::new(move |_| account.read().ethereal_goal(&shown.get(), unlisted_rarity.get()));
    let subject = Memo::new(move |_| goal.with(|goal| (goal.name.clone(), goal.rarity)));
    let rarity = Memo::new(move |_| subject.read().1);
    let is_listed = Memo::new(move |_| !subject.read().0.is_empty());
    let summons = SummonInputs::new(calculator, rarity);
    let [level, target, spare, share] =
        [level, target, spare, share].map(|fact| inputs.fact(move || fact(subject.get())));
    inputs.carry(|account| {
        let mut part = SummonInputs::part_of(account);
        part.ethereal_goals.clone_from(&account.ethereal_goals);
        Some(part)
    });
    let needed =
        Memo::new(move |_| calculator.rules.read().etherealize(&goal.read(), &summons.get()));
    let level_field = move |level: Amount<Option<f64>>, none: Option<&'static str>| {
        level.select_from(Signal::derive(move || {
            let levels = (0..=EtherealGoal::new(rarity.get()).target)
                .map(|level| Choice::new(level, format!("E{level}")));
            none.map(|none| Choice::new("", none)).into_iter().chain(levels).collect()
        }))
    };
    let units = Signal::derive(move || {
        let account = account.get();
        let listed = account.ethereal_goals.iter().map(|goal| Choice::new(&goal.name, &goal.name));
        let is_listed =
            |unit: &&Unit| account.ethereal_goals.iter().any(|goal| goal.name == unit.name);
        let others = account.units().iter().filter(|unit| !is_listed(unit));
        let others =
            others.map(|unit| Choice::new(&unit.name, &unit.name).in_group("Put on your list"));
        [Choice::new("", "One that is not on your list")]
            .into_iter()
            .chain(listed)
            .chain(others)
            .collect()
    });
    let on_pick = move |name: String| {
        let before = account.get_untracked();
        if before.unit(&name).is_some()
            && before.ethereal_goals.iter().all(|goal| goal.name != name)
        {
            calculator.profile.act(&format!("Listed {name}"), |account| {
                account.list_own_unit(&name, rarity.get_untracked())
            });
        }
        shown.set(name);
    };
    let listed_rarity = inputs.fact(move || listed_rarity(subject.get()));
    let controls = vec![
        view! { <Select label=shown.label value=shown.text choices=units on_pick /> }.into_any(),
        paired(vec![
            live(move || if is_listed.get() { listed_rarity } else { unlisted_rarity }.select()),
            spare.field(),
            level_field(level, Some("Not owned")),
            level_field(target, None),
        ]),
        share.hinted_field(SHARE_HINT.into()),
    ];
    let guide =
        Table::new("A guide's order").text(["Unit", "Why"]).rows(EtherealGoal::guide_order());
    let more = vec![
        priorities(calculator, summons, shown, subject),
        titled(
            "A guide's order",
            "From one site, which marks it legacy. It starts with the first to raise.",
            vec![guide.view()],
        ),
    ];
    let answer = move || needed.get().map(|needed| tries_answer("Summons", "being done", needed));
    calculator
        .page(answer, PageParts { controls, fields: vec![summons.fields()], more, flag: None })
}

fn priorities(
    calculator: Calculator,
    summons: SummonInputs,
    shown: Input<String>,
    subject: Memo<Subject>,
) -> AnyView {
    let Calculator { account, profile, rules, .. } = calculator;
    let goals = Memo::new(move |_| account.read().ethereal_goals.clone());
    let on_submit = Callback::new(move |name: String| {
        let (name, (_, rarity)) = (name.trim(), subject.get_untracked());
        profile
            .try_act(&format!("Listed {name}"), |account| account.list_ethereal_goal(name, rarity))
    });
    let row = move |(index, EtherealGoal { name, .. }): (usize, EtherealGoal)| {
        let stored = StoredValue::new(name.clone());
        let open = move |_| {
            shown.set(stored.get_value());
            window().scroll_to_with_x_and_y(0.0, 0.0);
        };
        let edit = move |verb: &'static str, change: fn(&mut Vec<EtherealGoal>, usize)| {
            move |_| {
                let name = stored.get_value();
                profile.act(&format!("{verb} {name}"), |account| {
                    let index =
                        account.ethereal_goals.iter().position(|listed| listed.name == name);
                    index.into_iter().for_each(|index| change(&mut account.ethereal_goals, index));
                });
            }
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
    let add_another = move || view! { <button on:click=move |_| shown.set(String::new())>"Enter another unit"</button> };
    let list = view! {
        <ul class="rows">{live(move || goals.get().into_iter().enumerate().map(row).collect_view())}</ul>
        <Show when=move || subject.read().0.is_empty() fallback=add_another>
            <TextForm label="Name of the unit above" action="Put on the list" on_submit />
            {hint("Open a listed unit to change it.")}
        </Show>
    };
    let plan = move || {
        let plan = move || Ok(rules.read().ethereal_plan(&goals.read(), &summons.get())?.into());
        calculator.panel("The whole list", Vec::new(), plan)
    };
    view! {
        {titled("Your priority list", "", vec![list.into_any()])}
        <Show when=move || !goals.read().is_empty()>{plan()}</Show>
    }
    .into_any()
}
