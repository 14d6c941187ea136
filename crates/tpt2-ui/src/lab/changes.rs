//! Universal: the changes that lead to the board being tried, to tick off as they are made in the game.

use leptos::prelude::*;
use towerwright_engine::{
    amount::counted,
    tpt2::lab::{
        Hint, Note,
        universal::{self, CELLS, Change, Universal},
    },
};
use towerwright_kit::{Checkbox, live};

use super::{
    play::Play,
    trial::{Trial, board_of},
};

/// Writes each change's number on its tile.
pub(super) fn numbered<'a>(changes: impl Iterator<Item = (usize, &'a Change)>) -> Hint {
    let mut notes = vec![None; CELLS];
    for (at, change) in changes {
        let (text, spoken) = (format!("{}", at + 1), format!("change {}", at + 1));
        notes[change.cell] = Some(Note { text, spoken, heat: 0.5, is_best: false });
    }
    Hint { notes, ..Hint::default() }
}

pub(super) fn view(play: Play, trial: Trial) -> AnyView {
    // A tick changes the player's board. The list stays as it was, so that nothing moves under their finger.
    let changes = Memo::new(move |last: Option<&(String, Vec<Change>)>| {
        let (own, board) =
            (play.stored.read(), trial.simulation().as_ref().map(board_of).unwrap_or_default());
        let left = universal::changes(&own, &board);
        let is_current = |(of, listed): &&(String, Vec<Change>)| {
            let unmade = Vec::from_iter(listed.iter().filter(|change| !change.is_made(&own)));
            *of == board
                && unmade.len() == left.len()
                && left.iter().all(|change| unmade.contains(&change))
        };
        last.filter(is_current).cloned().unwrap_or((board, left))
    });
    Effect::new(move || {
        let (own, changes) = (play.stored.read(), changes.read());
        play.hint.set(numbered(
            changes.1.iter().enumerate().filter(|(_, change)| !change.is_made(&own)),
        ));
    });
    on_cleanup(move || _ = play.hint.try_set(Hint::default()));
    let row = move |change: Change| {
        let (label, change) = (change.line.clone(), StoredValue::new(change));
        let checked = Signal::derive(move || change.read_value().is_made(&play.stored.read()));
        let on_toggle = move |is_made| {
            play.steer(Universal::fields().board, &|own| change.read_value().set_made(own, is_made))
        };
        view! { <li><Checkbox label checked on_toggle /></li> }
    };
    live(move || {
        let changes = Some(changes.get().1).filter(|changes| !changes.is_empty())?;
        Some(view! {
            <div role="group" aria-label="Changes to make">
                <h2>{format!("{} to make in the game", counted(changes.len() as u64, "change", "changes"))}</h2>
                <p class="muted">"Each tick makes that change on your own board here."</p>
                <ol class="changes">{changes.into_iter().map(row).collect_view()}</ol>
            </div>
        })
    })
}
