//! What to click next, and what a stack and the next upgrades come to: estimated, or from a [`Solution`].

use super::{
    chance,
    click::{CELLS, Chances, FULL, SIDE, best},
    estimate,
    game::{BOARDS_A_STACK, Game, wait},
    playable,
    solve::Solution,
    upgraded,
};
use crate::{
    amount::{decimal, duration, percent},
    tpt2::lab::{Hint, LabError, Note, Panel, Reading, Simulation, amount},
};

/// All that the next click depends on, so that a page can tell when to ask again.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Position {
    chances: Chances,
    board: u32,
    is_example: bool,
}

fn has_example_chances(simulation: &Simulation) -> bool {
    simulation.is_example("gem") || simulation.is_example("lock")
}

impl Position {
    /// `None` while tiles move, and when there is nothing to click for.
    pub fn of(simulation: &Simulation) -> Option<Self> {
        let (chances, game) = (playable(simulation).ok()?, Game::of(&simulation.state));
        let (board, is_example) = (game.gems(), has_example_chances(simulation));
        (game.is_at_rest() && board != FULL).then_some(Self { chances, board, is_example })
    }

    /// The best tile, and a heat map. A solution counts only if it is whole and of these chances.
    pub fn hint(self, solution: Option<&Solution>) -> Hint {
        let solution = solution.filter(|solution| solution.is_for(self.chances));
        let clicks = match solution {
            Some(solution) => solution.clicks(self.board),
            None => estimate::clicks(self.chances, self.board),
        };
        let (cell, is_counted) =
            (best(&clicks), solution.is_some() || estimate::covers(self.chances));
        let (fewest, place) =
            (clicks[cell], format!("row {}, tile {}", cell / SIDE + 1, cell % SIDE + 1));
        let left = decimal(fewest, 1);
        let text = match solution.map(|solution| solution.bounds.is_tight()) {
            Some(true) => {
                format!("Click {place}. Clicks left with optimal play: {left} on average.")
            }
            _ if is_counted => format!("Click {place}. Clicks left: about {left} on average."),
            _ => format!(
                "Try {place}. With chances below 50% that is a rough guess, until you Solve."
            ),
        };
        let note = |at: usize| {
            let rank = 1 + clicks.iter().filter(|other| **other < clicks[at] - 1e-4).count();
            let (text, meaning) = match is_counted {
                true if fewest < 99.0 => (format!("{:.1}", clicks[at]), "clicks left"),
                true => (amount(clicks[at].round()), "clicks left"),
                false => (format!("#{rank}"), "in rank"),
            };
            let heat = (-3.0 * (clicks[at] - fewest).max(0.0)).exp();
            Some(Note { spoken: format!("{text} {meaning}"), text, heat, is_best: at == cell })
        };
        let readings = [
            Some(Reading::worded("best-tile", "Best tile", (cell + 1) as f64, place)),
            is_counted.then(|| Reading::worded("clicks-left", "Clicks left", fewest, left)),
        ];
        Hint {
            text: if self.is_example { format!("With example chances: {text}") } else { text },
            notes: (0..CELLS).map(note).collect(),
            readings: readings.into_iter().flatten().collect(),
        }
    }
}

/// A board's clicks, a stack's time, and which upgrade saves more, by whichever solutions bear on them.
/// With a note if it rests on examples.
pub fn outlook(
    simulation: &Simulation,
    solutions: &[&Solution],
) -> Result<(Panel, Option<String>), LabError> {
    let (chances, state) = (playable(simulation)?, &simulation.state);
    let (solution, next) = (solutions.iter().find(|own| own.is_for(chances)), upgraded(state));
    let quick = |chances| estimate::covers(chances).then(|| estimate::of_empty_board(chances));
    let mut panel = Panel { rests_on: vec!["gem", "lock"], ..Panel::default() };
    let solved = solution.map(|own| (own.bounds.clicks, own.longest_roll));
    let Some((clicks, longest_roll)) = solved.or_else(|| quick(chances)) else {
        panel.text = "With chances below 50%, Solve to learn what a board takes.".to_owned();
        return Ok(simulation.noted(panel));
    };
    let [least, most] = state.row("roll-least");
    let rolling =
        (1.0 - chance(state, "complete")) * clicks * (least + (most - least) * longest_roll);
    let seconds = BOARDS_A_STACK * (rolling + wait(state));
    let has_levels = state.get("gem-level") + state.get("lock-level") > 0.0;
    let [gem, lock] = [chances.gem, chances.lock].map(percent);
    let raised = has_levels
        .then(|| format!("The levels bought here raise your chances to {gem} and {lock}. "));
    panel.text = format!(
        "{}A board takes about {} clicks, and a stack about {}.",
        raised.unwrap_or_default(),
        decimal(clicks, 1),
        duration(seconds)
    );
    panel.readings = vec![
        Reading::worded("board-clicks", "Clicks a board", clicks, decimal(clicks, 2)),
        Reading::worded("stack-seconds", "A stack takes", seconds, duration(seconds)),
    ];
    // Both ends of a saving come from one method, so that their errors cancel.
    let savings = |clicks_at: &dyn Fn(Chances) -> Option<f64>| {
        let saved = |next: Chances| match next.roll_as(chances) {
            true => Some(0.0),
            false => Some((clicks_at(chances)? - clicks_at(next)?).max(0.0)),
        };
        saved(next[0]).zip(saved(next[1]))
    };
    let exact = savings(&|chances| solutions.iter().find_map(|own| own.clicks_at(chances)));
    if let Some((gem, lock)) = exact.or_else(|| savings(&|chances| Some(quick(chances)?.0))) {
        let text = |saved: f64| format!("{} clicks", decimal(saved, 2));
        panel.readings.extend([
            Reading::worded("gem-saving", "A gem level saves", gem, text(gem)),
            Reading::worded("lock-saving", "A lock level saves", lock, text(lock)),
        ]);
        panel.text += match gem - lock {
            _ if gem.max(lock) < 0.005 => " Neither upgrade saves any more clicks.",
            0.005.. => " The next level of gem chance saves more clicks than that of lock chance.",
            ..-0.005 => " The next level of lock chance saves more clicks than that of gem chance.",
            _ => " The next levels of gem and lock chance save about as many clicks.",
        };
        panel.rests_on.extend(["gem-each", "lock-each"]);
    }
    panel.rests_on.push("wait");
    if has_example_chances(simulation) {
        panel.rests_on.truncate(2);
        return Ok(simulation.noted(panel));
    }
    let examples = simulation.examples_among(&|field| panel.rests_on.contains(&field.key.as_str()));
    let doubt =
        |labels| format!("The time and the savings rest on examples until you enter {labels}.");
    Ok((panel, examples.map(doubt)))
}
