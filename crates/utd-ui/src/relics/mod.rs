//! Relics: the best three for a unit, the odds of an upgrade, and the inventory.

mod form;
mod import;
mod list;

pub use import::offer;
use leptos::prelude::*;
use towerwright_engine::utd::{Account, AccountError, Dispute, Relic, RelicAdvice};
use towerwright_kit::{
    Answer, Choice, Facts, Importer, Input, PageParts, Select, Solver, Table, button, button_row,
    download, folded, hint, live, open_section, paired, titled,
};

use crate::{
    calculator::{Calculator, whole},
    facts,
    fight_inputs::{DISPUTES, FightInputs},
    pages,
    unit::{self, ShownUnit, relic_codec},
};

const UPGRADING: &str = "Is it worth upgrading?";

pub const FACTS: Facts<Account> = Facts(|link| {
    facts::RULES.0(link);
    unit::add_unit(link);
});

#[component]
pub fn RelicsPage() -> impl IntoView {
    let calculator = Calculator::new();
    let Calculator { inputs, account, rules, router, .. } = calculator;
    let (unit, fight) = (ShownUnit::new(calculator), FightInputs::new(calculator));
    let takes_worn = calculator.yes_or_no("take-worn", "Take pieces off other units too");
    let first_unfinished = |account: &Account| {
        let unfinished = account.relics().iter().filter(|owned| owned.relic.can_level());
        unfinished.min_by_key(|owned| owned.worn_by.is_some()).map(|owned| owned.relic.clone())
    };
    let candidate =
        inputs.question("relic", "Relic to upgrade", relic_codec().optional(), first_unfinished);
    inputs.carry(move |account| Some(account.for_link(&|name| name == unit.name(), true)));
    let stock = Memo::new(move |_| {
        let (shown, takes_worn) = (unit.name(), takes_worn.get());
        account.read().stock(&|name| takes_worn || name == shown)
    });
    let search = Memo::new(move |_| {
        rules.read().relic_search(&unit.build.get()?, &fight.get(), &stock.read())
    });
    let solver = Solver::new(move || Some(vec![search.get().ok()?]));
    let form = form::Form::new(calculator);
    let answer = move || {
        if account.read().relics().is_empty() {
            let buttons =
                vec![button("Add your first", move || form.open(None)), calculator.sample_button()];
            return Ok(Answer::new("Add your relics, and see *the best three* for each unit.")
                .note("Enter them by touch, or from a spreadsheet.")
                .action(button_row(buttons)));
        }
        search.read().as_ref().map_err(Clone::clone)?;
        let best = match solver.answer() {
            Ok(best) => best[0],
            Err(waiting) => return Ok(Answer::pending(waiting)),
        };
        let build = unit.build.get()?;
        let RelicAdvice { builds, is_better, report } =
            rules.read().best_relics(&build, &fight.get(), &stock.read(), best)?;
        let pieces = builds[0].relics().to_vec();
        let row = |relic: &Relic| {
            let tag = match build.relics().contains(relic) {
                true => Some(("tag good", "worn".to_owned())),
                false => account.read().taken_from(relic).map(|unit| ("tag", format!("on {unit}"))),
            };
            let tag = tag.map(|(class, text)| view! { <span class=class>{text}</span> });
            view! { <li >{list::described(relic, &rules.read())} {tag}</li> }
        };
        let rows = pieces.iter().map(row).collect_view();
        let items = pieces
            .iter()
            .map(|relic| format!("{}: {}", relic.title(), rules.read().describe(relic)))
            .collect();
        let equip = move || {
            let label = format!("Equipped {}", untrack(|| unit.name()));
            unit.act(&label, &|build| build.wear(pieces.clone()));
        };
        let equip = is_better.then(|| button(format!("Equip {}", unit.name()), equip));
        Ok(Answer::from(report)
            .list(view! { <ul class="rows">{rows}</ul> }.into_any(), items)
            .note(unit.status())
            .action(button_row(Vec::from_iter(equip))))
    };
    let choice = vec![
        view! { <p class="muted remark"><a href=move || unit.href(pages::BUILDER)>"Change it in the builder"</a></p> }.into_any(),
        takes_worn.checkbox(),
        calculator.dispute(Dispute::OlderCaps),
    ];
    let fields = vec![
        titled("For this unit", "", choice),
        fight.fields("Buffs from allies", false),
        calculator.disputes(&DISPUTES[..DISPUTES.len() - 1]),
    ];

    let show_odds = Callback::new(move |relic: Relic| {
        router.set_params(vec![("relic", Some(relic.to_string())), ("upgrades-left", None)]);
        open_section(UPGRADING);
    });
    let more = vec![
        form.view(),
        list::panel(calculator, form, show_odds),
        upgrading(unit, fight, candidate),
        spreadsheet(calculator),
        sets(calculator),
    ];
    calculator.page(answer, PageParts { controls: vec![unit.picker()], fields, more, flag: None })
}

fn upgrading(unit: ShownUnit, fight: FightInputs, candidate: Input<Option<Relic>>) -> AnyView {
    let calculator = unit.calculator;
    let Calculator { account, rules, router, .. } = calculator;
    let left =
        calculator.inputs.amount("upgrades-left", "Upgrades left", Relic::UPGRADES, |_| None);
    // The upgrades left are those of one relic, so the address names it too.
    Effect::new(move || {
        if left.get().is_some() && !candidate.is_given() {
            router.replace_params(vec![("relic", Some(candidate.text.get()))]);
        }
    });
    let choices = Signal::derive(move || {
        let mut relics = account.read().stock(&|_| true);
        relics.retain(|relic| relic.can_level() && Some(relic) != candidate.value.read().as_ref());
        let choice = |relic: Relic| {
            Choice::new(&relic, format!("{}: {}", relic.title(), rules.read().describe(&relic)))
        };
        candidate.get().into_iter().chain(relics).map(choice).collect()
    });
    let on_pick =
        move |text: String| router.set_params(vec![("relic", Some(text)), ("upgrades-left", None)]);
    let panel = move || {
        let picker =
            view! { <Select label=candidate.label value=candidate.text choices on_pick /> };
        let fields = vec![
            paired(vec![picker.into_any(), left.field()]),
            calculator.dispute(Dispute::MainRepeats),
        ];
        let odds = move || {
            let relic = candidate.get().ok_or(AccountError::RelicGone)?;
            let (build, left) = (unit.build.get()?, whole(left.get()));
            Ok(rules.read().upgrade_odds(&build, &fight.get(), &relic, left)?.into())
        };
        calculator.panel(UPGRADING, fields, odds)
    };
    view! { <Show when=move || candidate.value.read().is_some() && unit.build.read().is_ok()>{panel()}</Show> }.into_any()
}

fn spreadsheet(calculator: Calculator) -> AnyView {
    let save = move |_| {
        download("towerwright-relics.csv", &calculator.account.read_untracked().relics_csv())
    };
    let content = vec![
        Importer::default().view("a CSV file"),
        hint(
            "It needs columns for Slot, Set, Main stat and Level, and may have Stars and one for each sub-stat, in percent. You see each change first.",
        ),
        view! { <p class="remark"><button on:click=save>"Download the relics as CSV"</button></p> }
            .into_any(),
    ];
    titled("Spreadsheet", "", content)
}

fn sets(calculator: Calculator) -> AnyView {
    let row = |[name, pair, accessory, more, source, confidence]: [String; 6]| {
        let more = (!more.is_empty())
            .then(|| view! { <span class="muted block">{format!("Not counted. {more}.")}</span> });
        let name =
            view! { {name} <span class="muted block">{format!("{source}, {confidence}")}</span> };
        [name.into_any(), pair.into_any(), (accessory, more).into_any()]
    };
    let table = move || {
        let table = Table::new("Relic sets").text(["Set", "Top and Bottom", "Accessory"]);
        table.rows(calculator.rules.read().set_guide().into_iter().map(row)).view()
    };
    folded("What each set does", "", live(table))
}
