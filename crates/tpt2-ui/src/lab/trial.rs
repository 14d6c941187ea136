//! A board that Universal tries in place of the player's own. It is a question, so it changes no fact.

use leptos::prelude::*;
use towerwright_engine::tpt2::{
    Account,
    lab::{
        LabError, Simulation,
        universal::{self, Universal},
    },
};
use towerwright_kit::{Codec, Input, Inputs, Router, error_alert, live};

use super::play::Play;

pub(super) const PARAM: &str = "try";

#[derive(Clone, Copy)]
pub(super) struct Trial {
    board: Input<Option<String>>,
    /// The player's experiment with that board.
    outcome: Memo<Option<Result<Simulation, LabError>>>,
    router: Router,
}

pub(super) fn board_of(simulation: &Simulation) -> String {
    simulation.text(Universal::fields().board.key)
}

impl Trial {
    pub(super) fn new(inputs: Inputs<Account>, own: Memo<Simulation>) -> Self {
        let board =
            inputs.question(PARAM, "the board being tried", Codec::text().optional(), |_| None);
        inputs.share_only_if_given(&[PARAM]);
        let outcome = Memo::new(move |_| Some(universal::trying(&own.read(), &board.get()?)));
        Self { board, outcome, router: inputs.router }
    }

    pub(super) fn simulation(self) -> Option<Simulation> {
        self.outcome.get()?.ok()
    }

    pub(super) fn set(self, board: String) {
        self.board.set(Some(board));
    }

    /// The same, with a toast, for a button that is far from the editor.
    pub(super) fn place(self, board: String) {
        self.board.act("Put a board in the editor to try", |tried| *tried = Some(board));
    }

    fn end(self) {
        self.router.ask("Went back to your board", None, vec![(PARAM, None)]);
    }

    pub(super) fn notice(self, play: Play) -> AnyView {
        let adopt = move |_| {
            let Some(tried) = untrack(|| self.simulation()) else { return };
            let (key, board) = (Universal::fields().board.key, board_of(&tried));
            if play.decide("Made it your board", |own| own.enter(key, Some(&board)).map(|()| None))
            {
                self.end();
            }
        };
        let error = Memo::new(move |_| self.outcome.get().map(Result::err));
        live(move || {
            let offer = match error.get()? {
                Some(error) => error_alert(error),
                None => view! {
                    <p>"You are trying this board. Your own board and records are untouched."</p>
                    <button class="small primary" on:click=adopt>"Make it my board"</button>
                }
                .into_any(),
            };
            Some(view! {
                <div class="notice trial" role="group" aria-label="The board being tried">
                    {offer}
                    <button class="small" on:click=move |_| self.end()>"Back to my board"</button>
                </div>
            })
        })
    }
}
