//! What the module labs cost in coins and time.

use leptos::prelude::*;
use towerwright_engine::tower::{Account, Lab, LabPace};
use towerwright_kit::{
    Amount, AmountFact, Answer, Choice, Codec, Fact, Facts, PageParts, Select, figure, paired,
    titled,
};

use crate::{advice, facts, fields::Calculator, short};

pub const FACTS: Facts<Account> = Facts(|link| {
    facts::add_rules(link);
    [speed_lab(), discount_lab(), relics(), boost()].into_iter().for_each(|fact| link.add(fact));
});

fn speed_lab() -> AmountFact<Account> {
    facts::lab("speed-lab", Lab::labs_speed())
}

fn discount_lab() -> AmountFact<Account> {
    facts::lab("discount-lab", Lab::labs_discount())
}

fn relics() -> AmountFact<Account> {
    Fact::reading(LabPace::RELICS_KEY, "Lab speed from relics, %", LabPace::RELICS, 0.0)
        .named("relics")
}

fn boost() -> AmountFact<Account> {
    Fact::amount(
        "boost",
        "Boost",
        LabPace::BOOST,
        |a: &Account| LabPace::of(a).boost,
        |a, boost| {
            LabPace::cells_an_hour(boost)
                .map(|_| a.readings.set(LabPace::BOOST_KEY, (boost > 1.0).then_some(boost)))
        },
    )
}

/// The first that can still be raised.
fn usual_lab(account: &Account) -> Lab {
    let is_open = |lab: &Lab| f64::from(account.lab(*lab)) < lab.limits().max();
    Lab::priced().find(is_open).unwrap_or(Lab::shard_cost())
}

#[component]
pub fn LabsPage() -> impl IntoView {
    let calculator = Calculator::new();
    let Calculator { inputs, rules, .. } = calculator;
    let lab = inputs.question("lab", "Lab", Codec::named(), usual_lab);
    let limits = Signal::derive(move || lab.get().limits());
    let from: Amount =
        inputs.amount("from", "From level", limits, move |account| account.lab(lab.get()).into());
    let to: Amount = inputs.amount("to", "To level", limits, move |_| limits.get().max());
    let priced = Memo::new(move |_| {
        rules.get().lab_report(
            lab.get(),
            from.get() as u8,
            to.get() as u8,
            LabPace::of(&inputs.account.get()),
        )
    });
    let answer = move || {
        let (report, coins) = priced.get()?;
        Ok(Answer::from(report).figures([figure("lab-coins", "Coins", coins, short(coins as f64))]))
    };
    // Another lab has other levels.
    let pick = move |slug: String| {
        let params = vec![("lab", Some(slug)), ("from", None), ("to", None)];
        inputs.router.ask("Changed Lab", None, params);
    };
    let boosts = LabPace::boosts().map(|boost| {
        Choice::new(boost, if boost == 1.0 { "None".to_owned() } else { format!("×{boost}") })
    });
    let labs = Vec::from_iter(Lab::priced().map(Choice::named));
    let own = paired(vec![
        inputs.fact(speed_lab).field(),
        inputs.fact(discount_lab).field(),
        inputs.fact(relics).hinted_field("Relics, under the info button.".into()),
        inputs.fact(boost).select_from(Vec::from_iter(boosts).into()),
    ]);
    let parts = PageParts {
        controls: vec![
            view! { <Select label="Lab" value=lab.text choices=labs on_pick=pick /> }.into_any(),
            paired(vec![from.field(), to.field()]),
        ],
        fields: vec![titled("Your lab speed and discount", "", own)],
        more: vec![advice::labs::panel(calculator)],
        ..PageParts::default()
    };
    calculator.page(answer, parts)
}
