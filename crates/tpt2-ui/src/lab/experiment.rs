//! The page of any one experiment: its guide, and one tap away its model.

use leptos::{context::Provider, prelude::*};
use towerwright_engine::{Named, tpt2::Experiment};
use towerwright_kit::{Codec, Mentions, Segments, open_section};

use super::{experiment_at, guide, model, solvers, trial};
use crate::{calculator::Calculator, pages};

pub(super) const VIEW: &str = "view";
pub(super) const VIEWS: [&str; 2] = ["guide", "model"];
const MODEL: usize = 1;

#[component]
pub fn ExperimentPage() -> impl IntoView {
    let calculator @ Calculator { inputs, router, .. } = Calculator::new();
    let experiment = router.page.get_untracked().and_then(|page| experiment_at(page.path));
    let experiment = experiment.expect("only experiments have this page");
    let shown = inputs.question(VIEW, "the view", Codec::one_of(VIEW, VIEWS.into()), move |_| {
        usize::from(router.param(trial::PARAM).is_some())
    });
    let to_solver = Callback::new(move |()| {
        shown.set(MODEL);
        // It cannot be scrolled to until it is shown.
        request_animation_frame(move || {
            solvers::title(experiment).into_iter().for_each(open_section)
        });
    });
    let link = move |&other: &Experiment| {
        let href = move || router.href(pages::experiment(other));
        view! { <a href=href aria-current=(other == experiment).then_some("page")>{other.name()}</a> }
    };
    // Both stay in the document, as their figures do. Each has a text of its own to share.
    view! {
        <nav class="experiments" aria-label="Experiments">
            <a class="back" href=move || router.href(pages::LABORATORY)>"← All experiments"</a>
            {Experiment::all().iter().map(link).collect_view()}
        </nav>
        <div class="lab-views">
            <Segments label="View" choices=vec!["Your game", "Play the model"] chosen=shown.value on_pick=move |view| shown.set(view) />
        </div>
        <div hidden=move || shown.get() == MODEL>
            <Provider value=Mentions::default()>{guide::view(calculator, experiment, to_solver)}</Provider>
        </div>
        <div hidden=move || shown.get() != MODEL>
            <Provider value=Mentions::default()>{model::view(inputs, experiment)}</Provider>
        </div>
    }
    .into_any()
}
