//! The search for a layout, beside the bound that none can beat.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{duration, percent},
    listed,
    tpt2::{
        power::{ByComponent, Component, FoundLayout, Layout, Plant, Search},
        town::Building,
    },
};
use towerwright_kit::{
    Amount, Answer, Codec, ErrorAlert, Explanation, Fold, Input, Solver, figure, hint, live, titled,
};

use super::{
    super::calculator::Calculator, PlantState, amount, by_component::Numbers, glyph::preview,
};

const NOTE: &str = "It takes a few seconds, and uses your tier, weather and counts. Each further one of a \
kind costs half as much again as the last: ten cost 113 times the first, and twenty 6,649 times.";

const METHOD: [&str; 4] = [
    "The upper bound is the best mix of the ideal ratios that fits your counts, the grid's cells and the \
     sides that components have. It does not know where each stands, so a real layout often falls short.",
    "The search starts from your layout and from built patterns, and improves them by simulated annealing \
     on every core. Its layout is then run through the same flow model as yours. It is called optimal only if \
     it meets the bound.",
    "It seeks power a tick. It then drops what adds none, adds spare stores where they fit until the fuel \
     lasts as long as you ask, and packs the rest into the top left corner.",
    "Batteries are the largest that you may have, and Dyson Nodes are used once you have entered the sphere's output.",
];

/// For a player who has drawn no layout.
const USUAL_BATTERIES: f64 = 4.0;

pub const MAX_COUNTS: Numbers = Numbers {
    name: "most",
    label: "a count",
    limits: Plant::COUNT,
    place: |plant| &mut plant.max_counts,
};

#[derive(Clone, Copy)]
pub struct SearchOptions {
    batteries: Amount,
    most_of_each: Amount<Option<f64>>,
    fuel_seconds: Amount,
    is_lean: Input<bool>,
    max_counts: Input<ByComponent>,
}

impl SearchOptions {
    pub fn new(calculator: Calculator, plant: PlantState) -> Self {
        let inputs = calculator.inputs;
        let most_of_each: Amount<Option<f64>> =
            inputs.amount("most-of-each", "Most of each kind", Plant::COUNT, |_| {
                Some(Search::USUAL_MOST_OF_EACH)
            });
        Self {
            batteries: inputs.amount("batteries", "Batteries to place", Plant::COUNT, move |_| {
                let usual =
                    most_of_each.get().map_or(USUAL_BATTERIES, |most| most.min(USUAL_BATTERIES));
                plant.own().map_or(usual, |own| own.batteries() as f64)
            }),
            most_of_each,
            fuel_seconds: inputs.amount(
                "lasts",
                "Fuel to last, seconds",
                Search::FUEL_SECONDS,
                |_| Search::USUAL_FUEL_SECONDS,
            ),
            is_lean: inputs.question(
                "lean",
                "Leave out kinds that add under 2%",
                Codec::yes_or_no("Lean"),
                |_| true,
            ),
            max_counts: inputs.fact(|| MAX_COUNTS.fact()),
        }
    }

    pub fn section(self, plant: PlantState) -> AnyView {
        let search = Memo::new(move |_| {
            let mut search = Search::new(plant.conditions.get());
            (search.batteries, search.fuel_seconds) =
                (self.batteries.get() as usize, self.fuel_seconds.get());
            search.own = plant.own().unwrap_or_default();
            search.limit(&self.max_counts.get(), self.most_of_each.get());
            if self.is_lean.get() && self.most_of_each.get().is_some() {
                search.leave_out_weak_kinds(&self.max_counts.get());
            }
            search
        });
        // The layout that the search found is no new question once it is on the grid.
        let found = StoredValue::new(None::<Layout>);
        let search = Memo::new(move |last: Option<&Search>| {
            let new = search.get();
            let is_answer = |last: &&Search| {
                found.read_value().as_ref() == Some(&new.own)
                    && Search { own: last.own.clone(), ..new.clone() } == **last
            };
            last.filter(is_answer).cloned().unwrap_or(new)
        });
        let bound = Memo::new(move |_| search.read().bound().map(|bound| bound.power));
        let solver =
            Solver::on_request(move || Some(search.get()).filter(|search| search.bound().is_ok()));
        let outcome = move || {
            let bound = match bound.get() {
                Ok(bound) => bound,
                Err(error) => return view! { <ErrorAlert message=error /> }.into_any(),
            };
            found.set_value(solver.estimate().map(|found| found.layout.clone()));
            let (found, job) = match solver.answer() {
                Ok(found) => (Some(found), ().into_any()),
                Err(job) => (solver.estimate(), job),
            };
            outcome(plant, &search.read(), bound, found.as_deref(), job)
        };
        let unlocked = Memo::new(move |_| {
            Component::all()
                .iter()
                .copied()
                .filter(|component| plant.conditions.read().unlocks(*component).is_ok())
                .collect()
        });
        let content = view! {
            <div class="pair level-inputs">
                {self.batteries.field()}
                {self.most_of_each.hinted_field("Empty for no limit.".into())}
                {self.fuel_seconds.field()}
            </div>
            <Show when=move || self.most_of_each.get().is_some()>{self.is_lean.checkbox()}</Show>
            <Fold class="fold" summary="Counts, kind by kind".into_any()>
                {MAX_COUNTS.fields(self.max_counts, unlocked, |component| format!("{component}, at most"))}
            </Fold>
            {live(outcome)}
            <Explanation lines=METHOD.map(String::from).to_vec() />
        };
        titled("Search for a layout", NOTE, vec![content.into_any()])
    }
}

fn outcome(
    plant: PlantState,
    search: &Search,
    bound: f64,
    found: Option<&FoundLayout>,
    job: AnyView,
) -> AnyView {
    let is_limited =
        Component::all().iter().any(|component| search.max_counts.get(*component).is_some());
    let warnings = [
        (
            plant.town.read().tier(Building::PowerPlant).is_none(),
            "This uses every component, until you enter your Power Plant tier.",
        ),
        (
            search.own != Layout::default() && !search.permits(&search.own),
            "Your own layout does not keep to these counts and batteries, so the result may make less.",
        ),
    ];
    let warnings =
        warnings.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text.to_owned());
    let bound_figure = figure("power-bound", "Upper bound", bound, amount(bound));
    let Some(found) = found else {
        let within = if is_limited { "Within these counts, no" } else { "No" };
        let headline =
            format!("{within} layout can make more than *{} power a tick*.", amount(bound));
        return Answer::new(headline).warnings(warnings).action(job).figures([bound_figure]).view();
    };
    let FoundLayout { layout, power, .. } = found.clone();
    let parts = Vec::from_iter(
        layout.parts().into_iter().map(|(component, count)| component.counted(count as _)),
    );
    let fuel = found
        .fuel_seconds
        .map(|seconds| format!("It needs refuelling after {}.", duration(seconds)));
    let short_of_fuel = found.is_short_of_fuel().then(|| {
        format!("That is short of your {}. Power comes first, and more stores do not fit beside the machines or within your counts.", duration(search.fuel_seconds))
    });
    let current = plant.simulation.read().as_ref().map_or(0.0, |simulation| simulation.power);
    let note = match layout == *plant.layout.read() {
        true => "It is on the grid.",
        false if current >= power => "The layout on the grid makes at least as much.",
        false => "",
    };
    let shown =
        [preview(&layout, &search.conditions), hint(format!("It takes {}.", listed(&parts)))]
            .into_any();
    let apply = move |_| {
        plant.replace("Used the layout found", &layout);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    let best = if found.is_optimal { "An optimal layout" } else { "The best found" };
    Answer::new(format!("{best} makes *{} power a tick*.", amount(power)))
        .list(shown, parts)
        .notes(fuel.into_iter().chain(short_of_fuel))
        .warnings(warnings)
        .action(job)
        .action(view! { <div class="row"><button class="primary" on:click=apply>"Put it on the grid"</button> <span class="muted">{note}</span></div> })
        .figures([
            figure("best-power", "Best found", power, amount(power)),
            bound_figure,
            figure("share-of-bound", "Share of the bound", power / bound, percent(power / bound)),
        ])
        .view()
}
