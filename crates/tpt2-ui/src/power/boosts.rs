//! The network: how a boost's power is split, and the factors that the other pages use.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, decimal, duration},
    tpt2::{
        power::{Boost, Plant, Split, boosted},
        town::{Building, Skill, Town},
    },
};
use towerwright_kit::{Caveats, Checkbox, Codec, Explanation, Segments, figure, live};

use super::{
    super::{Editor, calculator::Calculator, short, town_inputs::Part},
    section,
};

const NOTE: &str = "Enter each factor as the game's Network tab shows it, or 1 for no boost. It is saved as you \
    type, and shortens that building's times on the other pages.";

#[component]
pub fn BoostsPage() -> impl IntoView {
    let calculator = Calculator::new();
    let inputs = calculator.inputs;
    let stored = inputs.amount("stored", Plant::ENERGY, |_| 1e5);
    let spend = inputs.amount("spend", Boost::SPEND, |_| 100.0);
    let buildings = inputs.amount("buildings", Boost::BUILDINGS, |_| 2.0);
    let strength = inputs.amount("strength", Boost::STRENGTH, |_| 50.0);
    let overfull = inputs.free("overfull", Codec::yes_or_no("Overfull"), |_| false);
    let (town, skills) =
        calculator.town(&[Part::Skill(Skill::SuperBoost), Part::Skill(Skill::MaxPower)]);
    let answer = move || {
        let boost = Boost {
            stored: stored.get(),
            spend: spend.get(),
            buildings: buildings.get(),
            strength: strength.get(),
            is_overfull: overfull.get(),
        };
        Ok(answer(&boost, boost.split(&town.read())?))
    };
    let chosen = Signal::derive(move || {
        Boost::SPENDS.iter().position(|share| *share == spend.get()).unwrap_or(usize::MAX)
    });
    let fields = view! {
        <section>
            <h2>"The boost"</h2>
            <Segments label="Share to spend" choices=vec!["10%", "25%", "50%", "100%"] chosen on_pick=move |index: usize| spend.param.set(Boost::SPENDS[index]) />
            {stored.field("Of this stored power")}
            {buildings.field("Buildings boosted at once")}
            {strength.hinted_field("Slider, % to strength", "From 1 for the longest to 100 for the strongest.".into())}
            <Checkbox label="Stored power is over capacity" checked=overfull.value on_toggle=move |is_on| overfull.set(is_on) />
        </section>
        <section><h2>"Skills"</h2> {skills}</section>
    };
    let rows = boosted()
        .into_iter()
        .map(|(building, speeds_up)| factor_row(calculator.editor, building, speeds_up));
    let factors = view! { <ul class="rows plant-boosts">{rows.collect_view()}</ul> };
    let more = section("Your boost factors", NOTE, vec![factors.into_any()]);
    inputs.page(Box::new(answer), ().into_any(), fields.into_any(), more)
}

fn answer(boost: &Boost, split: Split) -> AnyView {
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
    view! {
        <p class="answer">{who} <em>{format!("{} power", short(split.each))}</em> " for its boost."</p>
        <p class="muted">
            "More power makes a boost stronger and longer. Buildings that are boosted at different moments do not split it."
            <Caveats caveats=split.caveats.clone() />
        </p>
        <div class="figures">{figures}</div>
        <Explanation lines=split.lines caveats=split.caveats />
    }
    .into_any()
}

fn factor_row(editor: Editor, building: Building, speeds_up: String) -> AnyView {
    let field = editor.field(
        format!("{building} boost"),
        Town::BOOST,
        move |account| account.town.boost(building),
        move |account, factor| {
            account.town.set_boost(building, factor);
            Ok(())
        },
    );
    let hour = move || {
        let factor = editor.account().read().town.boost(building);
        (factor > 1.0).then(|| format!(" An hour's work takes {}.", duration(3600.0 / factor)))
    };
    view! {
        <li>
            <div class="grow">{building.name()} <span class="muted block">{format!("{speeds_up}.")} {live(hour)}</span></div>
            {field}
        </li>
    }
    .into_any()
}
