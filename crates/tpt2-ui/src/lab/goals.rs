//! The ladder of goals, and the advice on the next.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::duration,
    tpt2::lab::{Advice, Goal, Reward},
};
use towerwright_kit::{figure, figure_grid, live, mention, paragraphs, titled};

use super::{catalogue_href, play::Play};

pub(super) fn advice(advice: Memo<Option<Advice>>, is_running: Memo<bool>) -> AnyView {
    live(move || {
        let Advice { seconds, lines, goal, .. } = advice.get()?;
        let time = seconds.map(|seconds| {
            figure("goal-seconds", &format!("To {}", goal.text), seconds, duration(seconds))
        });
        let content = [figure_grid(Vec::from_iter(time)), paragraphs(&lines)];
        mention(move || [vec!["Advice".to_owned()], lines.clone()].concat());
        Some(titled("Advice", if is_running.get() { "As of the last pause." } else { "" }, content))
    })
}

pub(super) fn ladder(play: Play) -> AnyView {
    let goals = Memo::new(move |_| play.simulation.read().goals());
    let row = move |index: usize| {
        // To a whole percent, so that most frames leave it alone.
        let goal = Memo::new(move |_| {
            let mut goal = goals.read().get(index)?.clone();
            goal.progress = (goal.progress * 100.0).floor() / 100.0;
            Some(goal)
        });
        live(move || goal.get().map(|goal| rung(play, goal)))
    };
    let met = Memo::new(move |_| {
        goals
            .read()
            .iter()
            .filter(|goal| goal.is_met() && matches!(goal.reward, Reward::Module(_)))
            .count()
    });
    let modules = goals
        .read_untracked()
        .iter()
        .filter(|goal| matches!(goal.reward, Reward::Module(_)))
        .count();
    let tally = move || view! { <data data-figure="module-goals" value=met.get()>{format!("{} of {modules} modules", met.get())}</data> };
    titled(
        "Goals",
        "",
        view! {
        <p>"Met here: " {live(tally)} "."</p>
                    <ul class="rows goals"><For each=move || 0..goals.read().len() key=|index| *index children=row /></ul>
                },
    )
}

fn rung(play: Play, goal: Goal) -> AnyView {
    let reward = match goal.reward {
        Reward::Module(module) => view! {
            <a href=catalogue_href(module)>{module.name()}</a>
            {play.inputs.account.read().owned.has(module).then(|| view! { " " <span class="tag">"owned"</span> })}
        }
        .into_any(),
        Reward::Damage(percent) => format!("{} damage +{percent}%", play.experiment).into_any(),
        Reward::Resistance(percent) => {
            format!("{} resistance +{percent}%", play.experiment).into_any()
        }
    };
    let standing = match goal.is_met() {
        true => view! { <span class="tag good">"met"</span> }.into_any(),
        false => view! { <progress value=goal.progress aria-label=format!("Progress to {}", goal.text) /> }.into_any(),
    };
    view! {
        <li>
            <span class="grow">
                {reward}
                <span class="muted block">
                    {goal.text} {goal.today.map(|today| format!(" here; {today} in today's game"))}
                    {goal.is_example.then(|| view! { " " <span class="tag warn">"example"</span> })}
                </span>
            </span>
            {standing}
        </li>
    }
    .into_any()
}
