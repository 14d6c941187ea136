//! The regions to farm, best first.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, decimal, duration},
    tpt2::{
        Module,
        farming::{FarmingRoute, Obstacle, Pace, Reach, RouteLeg},
    },
};
use towerwright_kit::{Answer, Table, example_lead, figure, live, titled};

use crate::{calculator::Calculator, pages, runs::Runs};

pub fn panel(calculator: Calculator, runs: Runs) -> AnyView {
    let is_example = Memo::new(move |_| calculator.account.read().farmer.reach.is_empty());
    let example = move || {
        let Reach { difficulty, furthest } = Reach::default();
        is_example.get().then(|| view! {
            <p class="warning">
                <span>{format!("An example: it assumes that you reach {} on {difficulty} in every region.", furthest.in_words())}</span>
                " " <a href=calculator.router.href(pages::PROGRESS)>"Say how far you get"</a> "."
            </p>
        })
    };
    titled(
        "Your route",
        "",
        view! {
            {live(example)}
            {live(move || runs.route.read().as_ref().map(|route| view(runs, route, is_example.get())))}
        },
    )
}

fn view(runs: Runs, route: &FarmingRoute, has_example_reach: bool) -> AnyView {
    let (Some(time), Some(first)) = (&route.time, route.legs.first()) else {
        return view! { <p>"No region within your reach drops a module that you want."</p> {left_out(route)} }.into_any();
    };
    let modules: usize = route.legs.iter().map(|leg| leg.hunt.chances.len()).sum();
    let row = |(index, leg): (usize, &RouteLeg)| {
        let region = leg.region;
        let open = move |_| {
            runs.go_to(region);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        };
        let goals = leg
            .hunt
            .chances
            .iter()
            .map(|(module, _)| *module)
            .filter(|module| module.unlock().chance().is_none());
        let goals: Vec<&str> = goals.map(Named::name).collect();
        let drops = counted((leg.hunt.chances.len() - goals.len()) as u64, "drop", "drops");
        let run = format!("{}, {}", leg.difficulty, leg.stop.in_words());
        let (title, gains) = (format!("{}. {region}", index + 1), goals.join(", "));
        let (title, gains) = match (leg.is_one_off, goals.is_empty()) {
            (true, _) => (title.into_any(), format!("{run}, once, for {gains}")),
            (false, no_goals) => (
                view! { <button class="plain" on:click=open>{title}</button> }.into_any(),
                format!("{run}: {drops}{}{gains}", if no_goals { "" } else { ", and on the way " }),
            ),
        };
        let place = view! { {title} <span class="muted block">{gains}</span> };
        let numbers = [
            decimal(leg.modules_per_hour, 2),
            duration(leg.seconds_to_all),
            duration(leg.seconds_to_next),
        ];
        [place.into_any()].into_iter().chain(numbers.map(IntoAny::into_any))
    };
    let table = Table::new("The route, best first").text(["Region"]).numbers([
        "Modules an hour",
        "To get all",
        "To the next",
    ]);
    let times = [
        ("route-mean-seconds", "On average", time.mean()),
        ("route-p50-seconds", "Typically", time.percentile(0.5)),
        ("route-p90-seconds", "If unlucky", time.percentile(0.9)),
    ];
    let start = match first.is_one_off {
        true => format!("Start with one run to {} of", first.stop.in_words()),
        false => "Start in".to_owned(),
    };
    let (count, mean) = (counted(modules as u64, "module", "modules"), duration(time.mean()));
    Answer::new(format!("{start} *{}*. The whole route brings {count} in about *{mean}*.", first.region))
        .led_by(example_lead(has_example_reach || route.caveats.contains(&Pace::EXAMPLE)))
        .action(view! { <div class="stacked">{table.rows(route.legs.iter().enumerate().map(row)).view()}</div> })
        .action(left_out(route))
        .figures([figure("route-modules", "Modules", modules, modules.to_string())])
        .figures(times.map(|(name, label, seconds)| figure(name, label, seconds, duration(seconds))))
        .explained(route.lines.clone(), route.caveats.clone())
        .view()
}

fn left_out(route: &FarmingRoute) -> Option<AnyView> {
    let mut groups: Vec<(Obstacle, Vec<Module>)> = Vec::new();
    for &(module, obstacle) in &route.left_out {
        match groups.iter_mut().find(|(known, _)| *known == obstacle) {
            Some((_, modules)) => modules.push(module),
            None => groups.push((obstacle, vec![module])),
        }
    }
    let group = |(obstacle, modules): (Obstacle, Vec<Module>)| {
        let names: Vec<&str> = modules.iter().map(|module| module.name()).collect();
        view! { <li>{obstacle.to_string()} <span class="muted block">{names.join(", ")}</span></li> }
    };
    let count = route.left_out.len() as u64;
    (count > 0).then(|| {
        view! {
            <details class="explanation">
                <summary>{format!("Not on the route: {}", counted(count, "module", "modules"))}</summary>
                <ul>{groups.into_iter().map(group).collect_view()}</ul>
            </details>
        }
        .into_any()
    })
}
