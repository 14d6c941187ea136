//! The network: how a boost's power is split, and the factors that the other pages use.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, decimal, duration},
    tpt2::{
        Account,
        power::{Boost, Split, boosted},
        town::{Building, Skill},
    },
};
use towerwright_kit::{
    Answer, Codec, Facts, PageParts, Segments, example_lead, figure, live, paired, titled,
};

use super::super::{
    calculator::Calculator,
    facts, short,
    town_inputs::{TownFact, add_town},
};

const NOTE: &str = "Enter each factor as the game's Network tab shows it, or 1 for no boost. It is saved as you \
    type, and shortens that building's times on the other pages.";

const EXAMPLE_STORED: f64 = 1e5;
const TOWN: &[TownFact] = &[TownFact::Skill(Skill::SuperBoost), TownFact::Skill(Skill::MaxPower)];

pub const BOOSTS_FACTS: Facts<Account> = Facts(|link| {
    link.accept(facts::spoilers());
    add_town(link, TOWN);
    link.add(facts::stored_power());
});

#[component]
pub fn BoostsPage() -> impl IntoView {
    let calculator = Calculator::new();
    let inputs = calculator.inputs;
    let stored = inputs.fact(facts::stored_power);
    let spend = inputs.amount("spend", "Share to spend", Boost::SPEND, |_| 100.0);
    let buildings =
        inputs.amount("buildings", "Buildings boosted at once", Boost::BUILDINGS, |_| 2.0);
    let strength = inputs.amount("strength", "Slider, % to strength", Boost::STRENGTH, |_| 50.0);
    let overfull = inputs.question(
        "overfull",
        "Stored power is over capacity",
        Codec::yes_or_no("Overfull"),
        |_| false,
    );
    let town = calculator.town();
    let answer = move || {
        let boost = Boost {
            stored: stored.get().unwrap_or(EXAMPLE_STORED),
            spend: spend.get(),
            buildings: buildings.get(),
            strength: strength.get(),
            is_overfull: overfull.get(),
        };
        boost.split(&town.read()).map(|split| answer(&boost, split, stored.get().is_none()))
    };
    let chosen = Signal::derive(move || {
        Boost::SPENDS.iter().position(|share| *share == spend.get()).unwrap_or(usize::MAX)
    });
    let controls = view! {
            <Segments label="Share to spend" choices=vec!["10%", "25%", "50%", "100%"] chosen on_pick=move |index: usize| spend.set(Boost::SPENDS[index]) />
            {paired(vec![facts::field_with_example(stored, short(EXAMPLE_STORED)), buildings.field()])}
    };
    let settings = vec![
        strength.hinted_field("From 1 for the longest to 100 for the strongest.".into()),
        overfull.checkbox(),
        calculator.town_fields(TOWN),
    ];
    let rows = boosted()
        .into_iter()
        .map(|(building, speeds_up)| factor_row(calculator, building, speeds_up));
    let factors = view! { <ul class="rows plant-boosts">{rows.collect_view()}</ul> };
    let parts = PageParts {
        controls: vec![controls.into_any()],
        fields: vec![titled("The slider and your skills", "", settings)],
        more: vec![titled("Your boost factors", NOTE, factors)],
        flag: None,
    };
    inputs.page(answer, parts)
}

fn answer(boost: &Boost, split: Split, is_example: bool) -> Answer {
    let who = match boost.buildings as u64 {
        1 => "The building gets ".to_owned(),
        count => format!("Each of {} gets ", counted(count, "building", "buildings")),
    };
    let power = |name, label, power: f64| figure(name, label, power, short(power));
    let factor =
        |name, label, factor: f64| figure(name, label, factor, format!("×{}", decimal(factor, 3)));
    let figures = vec![
        power("power-spent", "Spent", split.spent),
        power("power-each", "For each building", split.each),
        power("to-strength", "To strength", split.to_strength),
        power("to-duration", "To duration", split.to_duration),
        factor("logarithm-factor", "Super Boost, on logarithms", split.logarithm_factor),
        factor("max-power-factor", "Max. Power, on boosts", split.max_power_factor),
    ];
    Answer::new(format!("{who}*{} power* for its boost.", short(split.each)))
        .led_by(example_lead(is_example))
        .note("More power makes a boost stronger and longer. Buildings that are boosted at different moments do not split it.")
        .figures(figures)
        .explained(split.lines, split.caveats)
}

fn factor_row(calculator: Calculator, building: Building, speeds_up: String) -> AnyView {
    let boost = calculator.inputs.fact(move || facts::boost(building));
    let hour = move || {
        let factor = boost.get();
        (factor > 1.0).then(|| format!(" An hour's work takes {}.", duration(3600.0 / factor)))
    };
    view! {
        <li>
            <div class="grow">{building.name()} <span class="muted block">{format!("{speeds_up}.")} {live(hour)}</span></div>
            {boost.field()}
        </li>
    }
    .into_any()
}
