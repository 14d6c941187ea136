//! Trait rolls and summons that cost nothing.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::grouped,
    utd::{Dispute, Rarity, Replay, Simulator, Trait},
};
use towerwright_kit::{
    Answer, Codec, PageParts, Segments, advance_button, hint, named_select, paired, random_seed,
    titled,
};

use crate::{
    calculator::Calculator,
    reroll_inputs::RerollInputs,
    summon_inputs::{SummonInputs, rarity_question},
};

const KINDS: [&str; 2] = ["traits", "summons"];
const SUMMON_PITY: [&str; 2] = ["summon-pity", "summon-pity-limit"];
const SHOWN: usize = 10;

#[component]
pub fn SimulatorPage() -> impl IntoView {
    let calculator = Calculator::new();
    let inputs = calculator.inputs;
    let kind =
        inputs.question("kind", "what to simulate", Codec::one_of("kind", KINDS.into()), |_| 0);
    let is_traits = move || kind.get() == 0;
    let (seed, pulls) = (
        inputs.amount("seed", "Seed", Simulator::SEED, |_| 1.0),
        inputs.amount("pulls", "Pulls made", Simulator::PULLS, |_| 0.0),
    );
    let want = inputs.question("want", "Trait", Codec::<Trait>::named(), |_| Trait::Astral);
    let wanted = Signal::derive(move || vec![want.get().kind()]);
    let rerolls = RerollInputs::pretend(calculator, wanted);
    let rarity = rarity_question(calculator);
    let summons = SummonInputs::pretend(calculator, rarity.value, SUMMON_PITY);
    inputs.carry(move |account| (!is_traits()).then(|| SummonInputs::part_of(account)));
    let simulator = Memo::new(move |_| match is_traits() {
        true => calculator.rules.read().trait_simulator(&rerolls.get()),
        false => calculator.rules.read().summon_simulator(&summons.get()),
    });
    let replay = Memo::new(move |_| simulator.get()?.replay(seed.get() as u64, pulls.get() as u32));
    let buttons = move |replay: &Replay| {
        let done = replay.pulls.len() as u32;
        let (verb, slug, name) = match (want.get().kind(), rarity.get()) {
            (trait_, _) if is_traits() => ("Roll", trait_.slug(), trait_.name()),
            (_, rarity) => ("Summon", rarity.slug(), rarity.name()),
        };
        let pull_to = Callback::new(move |count| pulls.set(count));
        let go = |text: String, to: Option<u32>| {
            let is_primary = text.ends_with("once");
            advance_button(
                text,
                is_primary,
                to.map(f64::from).filter(|to| *to <= Simulator::PULLS.max()),
                pull_to,
            )
        };
        let next = simulator
            .read()
            .as_ref()
            .ok()
            .and_then(|simulator| simulator.next(seed.get() as u64, done, slug));
        let start_again = move |_| {
            seed.set(random_seed());
            pulls.set(0.0);
        };
        let pull = |(index, &(outcome, by_pity)): (usize, &(&'static str, bool))| {
            let text = format!(
                "{}: {outcome}{}",
                grouped(index + 1),
                if by_pity { ", by pity" } else { "" }
            );
            view! { <li class="tag" class:good=outcome == name>{text}</li> }
        };
        view! {
            <div class="row">
                {go(format!("{verb} once"), Some(done + 1))} {go(format!("{verb} 10"), Some(done + 10))}
                {go(format!("{verb} 100"), Some(done + 100))} {go(format!("Until {name}"), next)}
                <button on:click=start_again>"Start again"</button>
            </div>
            <ul class="row tight latest" aria-label="The latest">{replay.pulls.iter().enumerate().rev().take(SHOWN).map(pull).collect_view()}</ul>
        }
        .into_any()
    };
    let switch = move |index: usize| {
        calculator.router.set_params(vec![("kind", Some(KINDS[index].to_owned())), ("pulls", None)])
    };
    let pick = move |slug: String| {
        rerolls.pin();
        calculator.router.set_param("want", Some(slug));
    };
    let pick_rarity = move |slug: String| {
        let dropped = SUMMON_PITY.map(|name| (name, None));
        calculator.router.set_params(dropped.into_iter().chain([("rarity", Some(slug))]).collect());
    };
    let kinds = view! { <Segments label="What to simulate" choices=vec!["Trait rolls", "Summons"] chosen=kind.value on_pick=switch /> };
    let target = view! {
        <Show when=is_traits>
            {named_select("Trait", None, Trait::listed(), want.text, pick.into())} {rerolls.pity_fields(wanted)}
            {calculator.dispute(Dispute::ScaledTraits)}
        </Show>
        <Show when=move || !is_traits()>{named_select("Rarity", None, Rarity::all(), rarity.text, pick_rarity.into())} {summons.pity_fields()}</Show>
    };
    let game = vec![
        paired(vec![seed.field(), pulls.field()]),
        hint(
            "The same seed and inputs give the same results on any device. The pity starts as your own, which nothing here changes.",
        ),
    ];
    let fields =
        vec![titled("What you chase", "", vec![target.into_any()]), titled("This game", "", game)];
    let answer = move || {
        replay.get().map(|replay| Answer::from(replay.report.clone()).action(buttons(&replay)))
    };
    calculator
        .page(answer, PageParts { flag: Some(kinds.into_any()), fields, ..PageParts::default() })
}
