//! Boards that are tried in place of the one that the player has in the game.

use super::{Board, Payment, Rotation, Universal};
use crate::tpt2::lab::{Action, LabError, Simulation, State};

/// The player's experiment with another board, before its launch. Its tiles cost nothing, and a launch leaves
/// them as they are.
pub fn trying(own: &Simulation, board: &str) -> Result<Simulation, LabError> {
    let mut universal = Universal::of(own)?.clone();
    universal.set_board(&Board::read(board)?);
    (universal.payment, universal.rotation) = (Payment::Counted, Rotation::Restored);
    own.with_state(State::Universal(Box::new(universal)))
}

/// Recreates the board, but gives the new one to try: it is not the one that the game would draw.
pub fn recreated(own: &mut Simulation) -> Result<String, LabError> {
    let (key, board) = (Universal::fields().board.key, Universal::of(own)?.board.clone());
    own.act(Action::Recreate)?;
    let new = own.text(key);
    own.enter(key, Some(&board))?;
    Ok(new)
}
