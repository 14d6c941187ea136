//! Etherealization, and the player's list of units to raise.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    utd::{Fusion, Summoner},
};
use towerwright_kit::{
    Amount, Choice, Select, Table, TextForm, hint, live, paired, single_click, titled,
};

use crate::{
    calculator::Calculator,
    charts::chance_by,
    summoner::{SHARE_HINT, SummonInputs},
};

#[component]
pub fn EtherealPage() -> impl IntoView {
    let calculator = Calculator::new();
    let (inputs, summons) =
        (calculator.inputs, SummonInputs::new(calculator, ["pity", "pity-limit"]));
    let highest = Memo::new(move |_| Fusion::new(summons.rarity.get()).goal);
    let from = inputs.amount("from", Fusion::LEVEL, |_| Some(0.0));
    let to = inputs.amount("to", Fusion::LEVEL, move |_| Some(highest.get().into()));
    let (spare, share) = (
        inputs.amount("spare", Fusion::SPARE, |_| 0.0),
        inputs.amount("share", Summoner::SHARE, |_| None),
    );
    inputs.carry(|account| {
        let mut part = SummonInputs::part_of(account);
        part.fusions.clone_from(&account.fusions);
        Some(part)
    });
    let fusion = Memo::new(move |_| {
        let mut fusion = Fusion::new(summons.rarity.get());
        (fusion.level, fusion.goal) = (
            from.get().map(|own: f64| own as u8),
            to.get().map_or(fusion.goal, |own: f64| own as u8),
        );
        (fusion.spare, fusion.share) = (spare.get() as u32, share.get());
        fusion
    });
    let chase =
        Memo::new(move |_| calculator.rules.read().etherealize(&fusion.read(), &summons.get()));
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
    let guide = Table::new("A guide's order").text(["Unit", "Why"]).rows(Fusion::advised());
    let more = vec![
        priorities(calculator, summons, fusion),
        titled(
            "A guide's order",
            "From one site, which marks it legacy. It starts with the first to raise.",
            vec![guide.view()],
        ),
    ];
    let fields = vec![titled("Your unit", "", unit), summons.fields()];
    calculator.page(
        chase,
        |own| &own.report,
        |own| chance_by("Summons", "being done", &own.tries),
        fields,
        more,
    )
}

fn priorities(calculator: Calculator, summons: SummonInputs, current: Memo<Fusion>) -> AnyView {
    let Calculator { account, editor, router, rules, .. } = calculator;
    let fusions = Memo::new(move |_| account.read().fusions.clone());
    let on_submit = Callback::new(move |name: String| {
        let mut fusion = current.get_untracked();
        name.trim().clone_into(&mut fusion.name);
        editor.try_act(&format!("Listed {}", fusion.name), &|account| {
            account.list_fusion(fusion.clone())
        })
    });
    let row = move |(at, fusion): (usize, Fusion)| {
        let (name, own) = (fusion.name.clone(), StoredValue::new(fusion));
        let open = move |_| {
            let Fusion { rarity, level, goal, spare, share, .. } = own.get_value();
            let text = |number: Option<f64>| {
                Some(number.map(|number| number.to_string()).unwrap_or_default())
            };
            let numbers = [
                ("from", level.map(f64::from)),
                ("to", Some(goal.into())),
                ("spare", Some(spare.into())),
                ("share", share),
            ];
            let params = numbers.map(|(name, number)| (name, text(number)));
            router.set_params(
                [
                    &params[..],
                    &[
                        ("rarity", Some(rarity.slug().to_owned())),
                        ("pity", None),
                        ("pity-limit", None),
                    ],
                ]
                .concat(),
            );
            window().scroll_to_with_x_and_y(0.0, 0.0);
        };
        let edit = move |verb: &'static str, change: fn(&mut Vec<Fusion>, usize)| {
            single_click(move || {
                let name = own.get_value().name;
                editor.act(&format!("{verb} {name}"), |account| {
                    let at = account.fusions.iter().position(|own| own.name == name);
                    at.into_iter().for_each(|at| change(&mut account.fusions, at));
                    Ok(())
                });
            })
        };
        let raise = edit("Moved up", |all, at| all.swap(at, at.saturating_sub(1)));
        let remove = edit("Removed", |all, at| drop(all.remove(at)));
        view! {
            <li>
                <span class="grow">{format!("{}. {name}", at + 1)}</span>
                <span class="actions">
                    <button class="small" aria-label=format!("Open {name}") on:click=open>"Open"</button>
                    <button class="small" aria-label=format!("Move {name} up") disabled=at == 0 on:click=raise>"↑"</button>
                    <button class="small" aria-label=format!("Remove {name}") on:click=remove>"×"</button>
                </span>
            </li>
        }
    };
    let list = view! {
        <ul class="rows">{live(move || fusions.get().into_iter().enumerate().map(row).collect_view())}</ul>
        <TextForm label="Name of the unit above" action="Put on the list" on_submit />
        {hint("A name that is listed already is updated.")}
    };
    let plan = move || {
        let plan =
            move || Ok((rules.read().fusion_plan(&fusions.read(), &summons.get())?, ().into_any()));
        calculator.panel("The whole list", Vec::new(), Box::new(plan))
    };
    view! {
        {titled("Your priority list", "", vec![list.into_any()])}
        <Show when=move || !fusions.read().is_empty()>{plan()}</Show>
    }
    .into_any()
}
