//! A first visit: the furthest region, the difficulty and the wave.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::grouped,
    tpt2::{
        Region,
        farming::{Difficulty, Reach, Stop},
    },
};
use towerwright_kit::{answer_tiles, button, hint, live, named_tiles, start_question};

use crate::calculator::Calculator;

const WAVES: [u64; 6] = [10, 25, 50, 100, 1_000, 10_000];

#[derive(Clone, Copy, Default)]
enum Step {
    #[default]
    Region,
    Difficulty(Region),
    Wave(Region, Difficulty),
}

#[derive(Clone, Copy)]
pub struct Start {
    calculator: Calculator,
    step: RwSignal<Step>,
}

impl Start {
    pub fn new(calculator: Calculator) -> Self {
        Self { calculator, step: RwSignal::default() }
    }

    pub fn is_open(self) -> bool {
        let account = self.calculator.account.read();
        account.farmer.reach.is_empty() && account.owned.ticked() == 0
    }

    pub fn view(self) -> AnyView {
        let Self { calculator, step } = self;
        let question = move || match step.get() {
            Step::Region => {
                let tiles = named_tiles("Regions", Region::all(), move |region| {
                    step.set(Step::Difficulty(region))
                });
                start_question(0, 3, "What is the furthest region that you have reached?", tiles)
            }
            Step::Difficulty(region) => {
                let tiles = named_tiles("Difficulties", Difficulty::all(), move |difficulty| {
                    step.set(Step::Wave(region, difficulty))
                });
                start_question(1, 3, &format!("On which difficulty do you farm {region}?"), tiles)
            }
            Step::Wave(region, difficulty) => {
                let finish = Callback::new(move |at: usize| {
                    let reach = Reach { difficulty, furthest: Stop::wave(WAVES[at]) };
                    calculator
                        .profile
                        .act("Entered your regions", |account| account.reach_up_to(region, reach));
                    step.set(Step::Region);
                });
                let note = hint(
                    "Earlier regions are taken to be as easy for you. Change any under Your progress.",
                );
                let tiles = answer_tiles(
                    "Waves",
                    WAVES.map(|wave| format!("Wave {}", grouped(wave))).into(),
                    finish,
                );
                start_question(
                    2,
                    3,
                    "Which of these waves do you reach there?",
                    [tiles, note].into_any(),
                )
            }
        };
        let back = move || {
            (!matches!(step.get(), Step::Region))
                .then(|| button("Start again", move || step.set(Step::Region)))
        };
        view! {
            <section class="lead-card" aria-label="Start" aria-live="polite">{live(question)} {live(back)}</section>
            <section><h2>"Or look around first"</h2> {calculator.sample_button()}</section>
        }
        .into_any()
    }
}
