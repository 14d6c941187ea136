//! Which experiment to work on next, and all twelve by building tier.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::duration,
    listed,
    tpt2::{
        Account, Experiment, Module, Unlock,
        lab::{Guide, Prospect, Standing},
        town::{Building, Skill},
    },
};
use towerwright_kit::{
    Answer, Chips, Choice, PageParts, button_row, figure, link_button, live, titled,
};

use super::{catalogue_href, facts};
use crate::{calculator::Calculator, pages, town_inputs::TownFact};

#[component]
pub fn LaboratoryPage() -> impl IntoView {
    let calculator @ Calculator { inputs, account, router, .. } = Calculator::new();
    inputs.carry(|account| {
        let mut part = Account::owning(account.owned.clone());
        (part.laboratory, part.town) = (account.laboratory.clone(), account.town.clone());
        part.readings = account.readings.clone();
        part.laboratory.set_wanted(&account.wanted_from_laboratory());
        Some(part)
    });
    let all = Memo::new(move |_| {
        Vec::from_iter(
            Experiment::all().iter().map(|experiment| Guide::new(&account.read(), *experiment)),
        )
    });
    let answer = move || answer(&account.read(), &all.read());
    let wanted = inputs.fact(facts::wanted);
    let among = Signal::derive(move || {
        let all = all.read();
        let lacking =
            all.iter().flat_map(|guide| &guide.modules).filter(|standing| !standing.is_owned);
        lacking.map(|standing| standing.module).collect()
    });
    let choice = |module: Module| match module.unlock() {
        Unlock::Lab(experiment) => Choice::named(module).in_group(experiment.name()),
        _ => Choice::named(module),
    };
    let wanted = view! {
        <Chips label="Modules that you want" from="those that you want" chosen=wanted.value among choice on_change=move |all| wanted.set(all) />
    };
    let tier = move |experiments: &'static [Experiment]| {
        let tier = experiments[0].tier();
        let is_closed = move || {
            account.read().town.tier(Building::Laboratory).is_some_and(|built| built < tier)
        };
        let card = move |&experiment: &Experiment| {
            let href = move || router.href(pages::experiment(experiment));
            live(move || card(href(), &all.read()[experiment as usize]))
        };
        view! {
            <h2 class="shelf">{format!("Tier {tier}")} {live(move || is_closed().then(|| view! { " " <span class="tag">"not built yet"</span> }))}</h2>
            <div class="cards pairs">{experiments.iter().map(card).collect_view()}</div>
        }
    };
    let skill = move |skill: Skill| {
        view! { <li>{calculator.town_field(TownFact::Skill(skill))} <span class="muted block">{skill.effect()}</span></li> }
    };
    let built = calculator.town_field(TownFact::Tier(Building::Laboratory));
    let skills = view! { <ul class="rows route skills">{Building::Laboratory.skills().into_iter().map(skill).collect_view()}</ul> };
    let tiers = Experiment::all().chunk_by(|a, b| a.tier() == b.tier()).map(tier).collect_view();
    let parts = PageParts {
        controls: vec![built, wanted.into_any()],
        fields: vec![titled("Your laboratory's skills", "", skills)],
        more: vec![view! { <div class="laboratory">{tiers}</div> }.into_any()],
        flag: None,
    };
    inputs.plain_page(answer, parts)
}

fn is_done(standing: &&Standing) -> bool {
    standing.is_owned || standing.is_reached()
}

fn answer(account: &Account, all: &[Guide]) -> Answer {
    let modules = || all.iter().flat_map(|guide| &guide.modules);
    let (count, done) = (modules().count(), modules().filter(is_done).count());
    let figures = [
        figure("module-goals", "Owned or reached", done, done.to_string()),
        figure("missing", "Still to get", count - done, (count - done).to_string()),
    ];
    let prospects = account.prospects();
    let Some(&Prospect { experiment, ref target, is_open, .. }) = prospects.first() else {
        return Answer::new(format!("You have *all {count} modules* of the laboratory."))
            .figures(figures);
    };
    let Standing { module, goal, seconds, is_wanted, .. } = target;
    let headline = match is_open {
        Some(false) => format!(
            "Raise the laboratory to *tier {}*, for {module} from {experiment}.",
            experiment.tier()
        ),
        _ => format!("Work on *{experiment}*: reach {goal} for {module}."),
    };
    let reason = match (is_wanted, seconds) {
        (true, _) => "You want that module, or your open blueprint has it.",
        (false, Some(_)) => "It is the soonest of those that you have timed.",
        (false, None) => {
            "It is the nearest goal that we know of. Pick the modules that you want, and they come first."
        }
    };
    let closed = prospects[1..]
        .iter()
        .filter(|other| other.target.is_wanted && other.is_open == Some(false));
    let closed =
        Vec::from_iter(closed.map(|other| {
            format!("{} needs tier {}", other.target.module, other.experiment.tier())
        }));
    Answer::new(headline)
        .notes(target.outlook())
        .note(reason)
        .notes(
            is_open
                .is_none()
                .then(|| format!("It opens at Laboratory tier {}.", experiment.tier())),
        )
        .warnings((!closed.is_empty()).then(|| {
            format!("Your laboratory is too low for some that you want: {}.", listed(&closed))
        }))
        .action(button_row(vec![link_button(
            "Open that experiment",
            pages::experiment(experiment),
            "",
        )]))
        .figures(figures)
}

fn card(href: String, guide: &Guide) -> AnyView {
    let Guide { experiment, modules, .. } = guide;
    let done = modules.iter().filter(is_done).count();
    let next = match guide.target() {
        Some(Standing { module, goal, seconds, .. }) => view! {
            "Next: " <a href=catalogue_href(*module)>{module.name()}</a> {format!(" at {goal}")}
            {seconds.map(|seconds| format!(", in {}", duration(seconds)))}
        }
        .into_any(),
        None => "All its modules are owned or reached.".into_any(),
    };
    view! {
        <article class="card">
            <div class="row">
                <h3 class="grow"><a class="experiment" href=href>{experiment.name()}</a></h3>
                <span class="muted">{format!("{done} of {}", modules.len())}</span>
                <progress value=done max=modules.len() aria-label=format!("{experiment} modules reached") />
            </div>

            <p>{next}</p>
        </article>
    }
    .into_any()
}
