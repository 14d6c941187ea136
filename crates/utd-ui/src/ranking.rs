//! Units in order of what they can do at their best, and where the rerolls in hand gain most.

use leptos::prelude::*;
use towerwright_engine::{
    Named, Query,
    utd::{Account, Build, Example, Measure, RankedUnit, Ranking},
};
use towerwright_kit::{
    Answer, Codec, Facts, PageParts, SearchField, Segments, Solver, button_row, error_alert, hint,
    in_full, link_button, live, mention, paged, titled,
};

use crate::{
    calculator::Calculator,
    facts,
    fight_inputs::{DISPUTES, FightInputs},
    pages,
    reroll_inputs::RerollInputs,
    unit::unit_address,
};

const MINE: usize = 1;
const FIRST_ROWS: usize = 8;

pub const FACTS: Facts<Account> = Facts(|link| {
    facts::RULES.0(link);
    facts::add_rerolls(link);
});

#[component]
pub fn RankingPage() -> impl IntoView {
    let calculator @ Calculator { inputs, account, rules, .. } = Calculator::new();
    inputs.carry(|account| {
        Some(account.for_link(&|_| true, false)).filter(|part| !part.units().is_empty())
    });
    let whose =
        inputs.question("units", "the units", Codec::one_of("units", vec!["all", "mine"]), |_| 0);
    let measure = inputs.question("by", "the measure", Codec::named(), |_| Measure::Dps);
    let (fight, rerolls) = (FightInputs::new(calculator), RerollInputs::new(calculator));
    let mine = Memo::new(move |_| rules.read().all_attackers(&account.read()));
    let is_mine = move || whose.get() == MINE;
    let ranking = Memo::new(move |_| Ranking {
        rules: rules.get(),
        builds: if is_mine() { mine.get() } else { Example::attackers() },
        fight: fight.get(),
        measure: measure.get(),
    });
    let solver = Solver::in_worker(move || Some(ranking.get()));
    let ranked = Memo::new(move |_| solver.solved().map(|bests| ranking.read().ranked(&bests)));
    let answer = move || {
        if ranking.read().builds.is_empty() {
            let ways =
                vec![link_button("Add your units", pages::TODAY, ""), calculator.sample_button()];
            return Ok(Answer::new("You have *no attacker* to rank yet.").action(button_row(ways)));
        }
        let Some(ranked) = ranked.get() else {
            return Ok(Answer::pending(solver.answer().err().into_any()));
        };
        let unrated = rules.read().unrated(&account.read()).into_iter().filter(|_| is_mine());
        Ok(Answer::from(ranking.read().report(&ranked, &rerolls.get()))
            .note(match is_mine() {
                true => "Each has its own level and grades, with the best trait, sets and points.",
                false => "Each is at its last upgrade, level 70 and E6, with the best trait, sets and points.",
            })
            .warnings(unrated.map(|name| format!("{name} is left out, as its stats are missing or cannot be right."))))
    };
    let controls = view! {
        <Segments label="Units" choices=vec!["All units", "Mine"] chosen=whose.value on_pick=move |at| whose.set(at) />
        <div class="field">
            <Segments label="Rank by" choices=vec!["DPS", "DPS for cost"] chosen=Signal::derive(move || measure.get() as usize) on_pick=move |at: usize| measure.set(Measure::all()[at]) />
        </div>
    };
    let parts = PageParts {
        controls: vec![controls.into_any()],
        fields: vec![fight.fields("Buffs from allies", false), calculator.disputes(DISPUTES)],
        more: vec![
            list(ranked, Signal::derive(is_mine)),
            reroll_uses(calculator, mine, fight, rerolls),
        ],
        flag: None,
    };
    view! { <div class="inputs-last">{calculator.page(answer, parts)}</div> }
}

fn list(ranked: Memo<Option<Vec<RankedUnit>>>, is_mine: Signal<bool>) -> AnyView {
    let search = RwSignal::new(String::new());
    let matches = Memo::new(move |_| {
        let query = Query::new(&search.read());
        let is_match = |unit: &RankedUnit| {
            query.matches(Example::named(&unit.name).map_or(&unit.name, |example| &example.title))
        };
        Vec::from_iter(
            (1..).zip(ranked.get().unwrap_or_default()).filter(|(_, unit)| is_match(unit)),
        )
    });
    mention(move || {
        let line = |(place, unit): (usize, RankedUnit)| {
            format!("{place}. {}: {}", unit.name, unit.score_text)
        };
        matches.get().into_iter().take(FIRST_ROWS).map(line).collect()
    });
    let row = move |(place, unit): (usize, RankedUnit)| {
        let now = is_mine.get().then(|| format!(". {}", unit.now_text));
        view! {
            <li>
                <span class="muted">{place.to_string()}</span>
                <a href=unit_address(pages::BUILDER, &unit.name).to_string()>{unit.name.clone()}</a>
                <b>{unit.score_text}</b>
                <span class="muted">{unit.build_text} {now}</span>
            </li>
        }
        .into_any()
    };
    let content = move || {
        view! {
            <SearchField label="Find a unit" example="Spade" value=search on_input=move |text| search.set(text) />
            <div class="ranking">{paged("Units, the best first", matches, FIRST_ROWS, row)}</div>
        }
    };
    let has_units =
        Memo::new(move |_| ranked.read().as_ref().is_some_and(|ranked| !ranked.is_empty()));
    live(move || has_units.get().then(|| in_full("At their best", untrack(content))))
}

fn reroll_uses(
    calculator: Calculator,
    mine: Memo<Vec<Build>>,
    fight: FightInputs,
    rerolls: RerollInputs,
) -> AnyView {
    let question = Memo::new(move |_| {
        let is_ready =
            !mine.read().is_empty() && rerolls.in_hand.get().is_some_and(|count| count > 0.0);
        is_ready.then(|| {
            calculator.rules.read().reroll_uses(mine.get(), &fight.get(), &rerolls.with_tiers())
        })
    });
    let solver = Solver::new(move || question.get()?.ok());
    let answer = move || match (question.get(), solver.answer()) {
        (None, _) if mine.read().is_empty() => {
            hint("Add your units on Today, and this says which gains most.")
        }
        (None, _) => hint("Enter your rerolls, and this says which unit gains most."),
        (Some(Err(error)), _) => error_alert(error),
        (_, Err(waiting)) => waiting,
        (Some(Ok(question)), Ok(uses)) => Answer::from(question.report(&uses)).view(),
    };
    titled(
        "Where your rerolls gain most",
        "",
        [rerolls.in_hand.field(), calculator.inputs.when_valid(answer)],
    )
}
