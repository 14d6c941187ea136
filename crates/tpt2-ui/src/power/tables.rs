//! The flows, the fuel running out, and the ideal ratios.

use leptos::prelude::*;
use towerwright_engine::{
    amount::{decimal, duration, grouped},
    tpt2::power::{Bound, Flow, Ratio, Simulation, Stage},
};
use towerwright_kit::{Chart, Fold, Table, live, titled};

use super::{PlantState, amount};

pub fn flows(simulation: &Simulation) -> Option<AnyView> {
    let row = |flow: &Flow| {
        let name = format!("{}, {}", flow.resource, flow.resource.unit());
        [
            name,
            amount(flow.wanted),
            amount(flow.used),
            amount(flow.piped),
            flow.stock.map_or("–".to_owned(), amount),
        ]
    };
    let table = Table::new("Flows a tick").text(["Resource"]).numbers([
        "Wanted",
        "Used",
        "Of that, piped",
        "In store",
    ]);
    let note = "In one tick. Wanted is what the machines would take at full speed.";
    (!simulation.flows.is_empty())
        .then(|| titled("Flows", note, vec![table.rows(simulation.flows.iter().map(row)).view()]))
}

pub fn fuel(simulation: &Simulation) -> Option<AnyView> {
    // A trickle can last for hours more, and would squeeze all the rest against the axis.
    let last = simulation.stages[1..].last()?;
    let is_nearly_over =
        |stage: &&Stage| stage.power - last.power <= 0.02 * (simulation.power - last.power);
    let end = simulation.stages[1..].iter().find(is_nearly_over)?.start;
    let time = |seconds: u64| duration(seconds as f64);
    let chart = Chart::new(
        "Power a tick, by seconds without refuelling",
        "Time",
        0..=(1.2 * end).ceil() as u64,
        &grouped,
        &time,
    )
    .of_amounts(amount)
    .line("Power a tick", &|seconds| simulation.power_at(seconds as f64));
    let row = |stage: &Stage| {
        [
            duration(stage.start).replace(' ', "\u{a0}"),
            format!("{}.", stage.events.join(". ")),
            amount(stage.power),
        ]
    };
    let table =
        Table::new("Stores running out").text(["After", "What happens"]).numbers(["Power a tick"]);
    let content = vec![chart.view(), table.rows(simulation.stages[1..].iter().map(row)).view()];
    Some(titled("As the fuel runs out", "From full stores, if you replace nothing.", content))
}

fn parts(ratio: &Ratio) -> String {
    ratio
        .parts
        .iter()
        .map(|(component, count)| component.counted(*count))
        .collect::<Vec<_>>()
        .join(" : ")
}

pub fn ratios(plant: PlantState) -> AnyView {
    let row = |ratio: &Ratio| {
        let fed: Vec<String> = ratio
            .fed_by_a_pipe
            .iter()
            .map(|(fluid, count)| format!("{count} with {fluid}"))
            .collect();
        let lasts = ratio.fuel_ticks.map_or(String::new(), |ticks| {
            format!(" The {} lasts {} ticks.", ratio.fuel, amount(ticks))
        });
        let note = format!("A run of pipe feeds {}.{lasts}", fed.join(" or "));
        let set = view! { {parts(ratio)} <span class="muted block">{note}</span> };
        [
            ratio.tier.to_string().into_any(),
            set.into_any(),
            amount(ratio.power).into_any(),
            amount(ratio.power_a_cell).into_any(),
        ]
    };
    let sets = Table::new("Ideal ratios").text(["Tier", "Set"]).numbers(["Power a tick", "A cell"]);
    let by_tier = move || {
        let row = |(tier, bound): &(u8, Bound)| {
            let mix: Vec<String> = bound
                .mix
                .iter()
                .map(|(component, count)| format!("{component} × {}", decimal(*count, 1)))
                .collect();
            [tier.to_string(), mix.join(", "), amount(bound.power)]
        };
        let table =
            Table::new("The best mix at each tier").text(["Tier", "Mix"]).numbers(["Upper bound"]);
        table.rows(Bound::by_tier(&plant.conditions.get()).iter().map(row)).view()
    };
    let mixes = view! { <Fold class="fold" summary="The best mix for a whole grid, by tier".into_any()>{live(by_tier)}</Fold> };
    let note = "In these sets nothing is starved or idle. A pump or store has four sides, so each set has four \
        machines around one, and the fewest pipes that could reach all their turbines.";
    titled(
        "Ideal ratios",
        note,
        vec![sets.rows(Ratio::all().iter().map(row)).view(), mixes.into_any()],
    )
}
