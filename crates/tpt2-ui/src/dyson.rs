//! The Dyson sphere: the quickest way to the next ring, its upgrades, and its boosts.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, duration},
    tpt2::{
        Account, Rules,
        costs::BUDGET,
        dyson::{DysonError, RingPlan, Sphere, Upgrade, boosts},
        suffixes,
        town::Town,
    },
};
use towerwright_kit::{
    Amount, AmountFact, Answer, Fact, Facts, PageParts, Table, example_lead, figure, paired,
    settled, titled,
};

use crate::{calculator::Calculator, facts, short};

type Declared<T> = [fn() -> AmountFact<Account, T>; 3];

const UPGRADES: [Upgrade; 3] = [Upgrade::Nanites, Upgrade::RocketCargo, Upgrade::SpaceElevator];
const COUNTS: Declared<f64> = [
    || Fact::reading("rings", "Rings formed", Sphere::RINGS, 0.0),
    || Fact::reading("drones", "Drones in space", Sphere::DRONES, 0.0),
    || Fact::reading("on-ground", "Drones on the ground", Sphere::DRONES, 0.0),
];
const UNKNOWNS: Declared<Option<f64>> = [
    || Fact::unknown("launch-size", "Drones a launch, before Rocket Cargo", Sphere::FIRST_CARGO),
    || facts::reading("budget", "dyson-budget", "Your budget", BUDGET),
    || {
        facts::reading(
            "energy",
            "energy-to-the-next-milestone",
            "Energy to your next milestone",
            Sphere::ENERGY,
        )
    },
];
/// Listed until the player enters theirs.
const EXAMPLE_BUDGETS: [f64; 3] = [1e15, 1e18, 1e21];

pub const FACTS: Facts<Account> = Facts(|link| {
    link.accept(facts::spoilers());
    link.add(facts::rules());
    link.add(facts::military_tier());
    COUNTS.iter().for_each(|count| link.add(count()));
    UPGRADES.iter().for_each(|upgrade| link.add(level(*upgrade)));
    UNKNOWNS.iter().for_each(|unknown| link.add(unknown()));
});

fn level(upgrade: Upgrade) -> AmountFact<Account> {
    Fact::reading(upgrade.slug(), upgrade.name(), upgrade.levels(), 0.0)
}

#[derive(Clone, Copy)]
struct Dyson {
    calculator: Calculator,
    rules: Memo<Rules>,
    town: Memo<Town>,
    sphere: Memo<Sphere>,
    budget: Amount<Option<f64>>,
    energy: Amount<Option<f64>>,
}

#[component]
pub fn DysonPage() -> impl IntoView {
    let calculator = Calculator::new();
    let (inputs, (rules, flag)) = (calculator.inputs, calculator.rules());
    let (town, military_tier) = (calculator.town(), inputs.fact(facts::military_tier).field());
    let [rings, in_space, on_ground] = COUNTS.map(|count| inputs.fact(count));
    let levels = UPGRADES.map(|upgrade| inputs.fact(move || level(upgrade)));
    let [first_cargo, budget, energy] = UNKNOWNS.map(|unknown| inputs.fact(unknown));
    let sphere = Memo::new(move |_| Sphere {
        rings: rings.get() as u32,
        in_space: in_space.get() as u64,
        on_ground: on_ground.get() as u64,
        levels: levels.map(|level| level.get() as u32),
        first_cargo: first_cargo.get().map(|drones| drones as u64),
    });
    let answer = move || {
        let sphere = sphere.get();
        let (plan, dearer) = sphere.advised_plan(&town.read(), budget.get().unwrap_or(0.0))?;
        Ok::<_, DysonError>(answer(&sphere, plan, dearer, budget.get().is_some()))
    };
    let cargo_hint = MaybeProp::derive(move || {
        let drones = short(sphere.get().stats().ok()?.launch_drones as f64);
        Some(match first_cargo.get() {
            _ if levels[1].get() == 0.0 => "Unpublished, so read it off the game.".to_owned(),
            Some(_) => format!("At your level, the game should then show {drones}."),
            None => format!(
                "Unpublished. Enter 1 if the game shows {drones} at your level, 2 if twice that, and so on."
            ),
        })
    });
    let mut level_fields: Vec<AnyView> = levels.map(Amount::field).into();
    level_fields.push(military_tier);
    let controls = vec![paired(vec![
        budget.hinted_field("In power plant resources.".into()),
        rings.field(),
        in_space.field(),
        on_ground.field(),
    ])];
    let fields = vec![titled(
        "Your levels",
        "",
        vec![paired(level_fields), first_cargo.hinted_field(cargo_hint)],
    )];
    let dyson = Dyson { calculator, rules, town, sphere, budget, energy };
    inputs.page(answer, PageParts { flag: Some(flag), controls, fields, more: dyson.more() })
}

fn answer(sphere: &Sphere, plan: RingPlan, dearer: Option<RingPlan>, has_budget: bool) -> Answer {
    let (ring, time) = (sphere.rings + 1, duration(plan.seconds));
    let is_example = sphere.first_cargo.is_none() && (has_budget || plan.launches > 0);
    let is_ready = plan.steps.len() == 1;
    let steps = plan.steps.iter().map(|step| view! { <li>{step.clone()}</li> }).collect_view();
    let count = |name, label, count: u64| figure(name, label, count, short(count as f64));
    let headline = match is_ready {
        _ if !has_budget => {
            format!("With nothing spent, ring {ring} takes *{time}*. Enter your budget for a plan.")
        }
        true => format!("Form ring {ring} now, which takes *{time}*."),
        false => {
            format!("You can have ring {ring} in *{time}*, for *{}*.", short(plan.cost))
        }
    };
    let note = match (dearer, is_ready) {
        (Some(dearer), _) => format!(
            "Keep your budget: spending {} would save only {}.",
            short(dearer.cost),
            duration(plan.seconds - dearer.seconds)
        ),
        (_, true) if !has_budget => String::new(),
        (_, true) => "Nothing within your budget makes it quicker.".to_owned(),
        (_, false) => format!("Formed right now, it would take {}.", duration(plan.seconds_now)),
    };
    let figures = [
        figure("seconds", "Until the ring", plan.seconds, time),
        figure("cost", "Cost", plan.cost, short(plan.cost)),
        count("drones", "Drones to launch", plan.drones),
        count("builds", "Builds", plan.builds),
        count("launches", "Launches", plan.launches),
        figure("ring-seconds", "Forming it", plan.ring_seconds, duration(plan.ring_seconds)),
    ];
    let mut answer =
        Answer::new(headline).led_by(example_lead(is_example)).note(note).figures(figures);
    if !is_ready && has_budget {
        answer = answer.list(view! { <ol aria-label="Steps">{steps}</ol> }.into_any(), plan.steps);
    }
    answer.explained(plan.lines, plan.caveats)
}

fn budgets((sphere, town, budget): &(Sphere, Town, Option<f64>)) -> Option<AnyView> {
    let others =
        budget.map_or(EXAMPLE_BUDGETS, |budget| [0.1, 10.0, 100.0].map(|factor| budget * factor));
    let row = |budget: f64| {
        let plan = sphere.plan(town, budget).ok().filter(|_| budget > 0.0)?;
        let levels = plan.after.levels.map(|level| level.to_string()).join(", ");
        Some([short(budget), duration(plan.seconds), short(plan.cost), levels])
    };
    let rows: Vec<_> = others.into_iter().filter_map(row).collect();
    let table = Table::new("Plans for other budgets").text(["Budget"]).numbers([
        "Until the ring",
        "Cost",
        "Levels",
    ]);
    let example = if sphere.first_cargo.is_some() { "" } else { " These are examples too." };
    let note =
        format!("The levels are those of Nanites, Rocket Cargo and the Space Elevator.{example}");
    (!rows.is_empty()).then(|| titled("With another budget", note, vec![table.rows(rows).view()]))
}

impl Dyson {
    fn more(self) -> Vec<AnyView> {
        let calculator = self.calculator;
        let boosts = vec![
            self.energy.hinted_field("What each milestone takes is unpublished.".into()),
            calculator.inputs.secondary_answer(move || self.power()),
            calculator.inputs.when_valid(move || self.boosts()),
        ];
        let asked = Memo::new(move |_| (self.sphere.get(), self.town.get(), self.budget.get()));
        vec![
            calculator.inputs.when_valid(move || settled(asked, |asked| budgets(asked).into_any())),
            calculator.inputs.when_valid(move || self.ring_times().into_any()),
            calculator.inputs.when_valid(move || self.upgrades()),
            titled("Power and boosts", "", boosts),
        ]
    }

    fn ring_times(self) -> Option<AnyView> {
        let stats = self.sphere.get().stats().ok()?;
        let row = |percent: f64| {
            let drones = stats.ring_drones * percent / 100.0;
            [short(drones), duration(stats.ring_seconds(drones))]
        };
        let rows = [0.0, 10.0, 25.0, 50.0, 75.0, 100.0].map(row);
        let table =
            Table::new("Ring time by drones").text(["Drones in space"]).numbers(["Time to form"]);
        Some(titled("The next ring", "At your present levels.", vec![table.rows(rows).view()]))
    }

    fn upgrades(self) -> AnyView {
        let row = |upgrade: &Upgrade| {
            let (level, top) = (self.sphere.read().levels[*upgrade as usize], upgrade.top());
            let price = |to| upgrade.price(level, to).map_or("At the top".to_owned(), short);
            [upgrade.to_string(), format!("{level} of {top}"), price(level + 1), price(top)]
        };
        let table = Table::new("Upgrade prices").text(["Upgrade"]).numbers([
            "Level",
            "Next level",
            "All the rest",
        ]);
        let effects =
            Upgrade::all().iter().map(|upgrade| format!("{upgrade}: {}.", upgrade.effect()));
        titled(
            "Upgrades",
            effects.collect::<Vec<_>>().join(" "),
            vec![table.rows(Upgrade::all().iter().map(row)).view()],
        )
    }

    fn power(self) -> Result<Answer, DysonError> {
        let sphere = self.sphere.get();
        let power = if sphere.power() < 1.0 {
            sphere.power().to_string()
        } else {
            suffixes().suffixed(sphere.power())
        };
        let seconds = self.energy.get().map(|energy| sphere.seconds_to_gather(energy));
        let seconds = seconds.transpose()?;
        let wait =
            seconds.map(|seconds| format!(", and reach that milestone in *{}*", duration(seconds)));
        let mut figures = vec![figure("power", "Energy a second", sphere.power(), power.clone())];
        figures.extend(seconds.map(|seconds| {
            figure("milestone-seconds", "To the milestone", seconds, duration(seconds))
        }));
        let rings = if sphere.rings == 0 {
            "none".to_owned()
        } else {
            counted(sphere.rings, "ring", "rings")
        };
        Ok(Answer::new(format!("Your drones gather *{power}* energy a second{}.", wait.unwrap_or_default()))
            .note(format!("A boost's bar drains while it gets no energy, unless a ring holds it. You have {rings}."))
            .figures(figures))
    }

    fn boosts(self) -> AnyView {
        let rows = boosts(&self.rules.read().drops).into_iter().map(|boost| {
            let milestone = |factor: &f64| format!("{}{}", boost.sign, suffixes().exact(*factor));
            [
                boost.name.clone(),
                boost.milestones.iter().map(milestone).collect::<Vec<_>>().join(", "),
            ]
        });
        Table::new("Boosts").text(["Boost", "At each milestone"]).rows(rows).view()
    }
}
