//! What to click next, and what a stack and the next upgrades come to: estimated, or from a [`Solution`].

use super::{
    BOARDS_A_STACK, Chance, Gems, Solution,
    click::{CELLS, Chances, FULL, SIDE, best},
    estimate,
};
use crate::{
    amount::{decimal, duration, percent},
    tpt2::lab::{Analysis, Hint, LabError, Note, Reading, Simulation, amount},
};

/// All that the next click depends on, so that a page can tell when to ask again.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Position {
    chances: Chances,
    board: u32,
    is_example: bool,
}

fn has_example_chances(simulation: &Simulation) -> bool {
    let fields = Gems::fields();
    simulation.is_example(fields.gem_percent) || simulation.is_example(fields.lock_percent)
}

impl Position {
    /// `None` while tiles move, and when there is nothing to click for.
    pub fn of(simulation: &Simulation) -> Option<Self> {
        let gems = Gems::playable(simulation).ok().filter(|gems| gems.is_at_rest())?;
        let (board, is_example) = (gems.visible_gems(), has_example_chances(simulation));
        (board != FULL).then_some(Self { chances: gems.chances(), board, is_example })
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
        let note = |tile: usize| {
            let rank = 1 + clicks.iter().filter(|other| **other < clicks[tile] - 1e-4).count();
            let (text, meaning) = match is_counted {
                true if fewest < 99.0 => (format!("{:.1}", clicks[tile]), "clicks left"),
                true => (amount(clicks[tile].round()), "clicks left"),
                false => (format!("#{rank}"), "in rank"),
            };
            let heat = (-3.0 * (clicks[tile] - fewest).max(0.0)).exp();
            Some(Note { spoken: format!("{text} {meaning}"), text, heat, is_best: tile == cell })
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
pub fn outlook(simulation: &Simulation, solutions: &[&Solution]) -> Result<Analysis, LabError> {
    let (gems, fields) = (Gems::playable(simulation)?, Gems::fields());
    let (chances, next) = (gems.chances(), gems.upgraded_chances());
    let solution = solutions.iter().find(|solution| solution.is_for(chances));
    let quick = |chances| estimate::covers(chances).then(|| estimate::of_empty_board(chances));
    let mut outlook =
        Analysis { rests_on: vec![fields.gem_percent, fields.lock_percent], ..Analysis::default() };
    let solved = solution.map(|solution| (solution.bounds.clicks, solution.longest_roll));
    let Some((clicks, longest_roll)) = solved.or_else(|| quick(chances)) else {
        outlook.text = "With chances below 50%, Solve to learn what a board takes.".to_owned();
        return Ok(simulation.with_warning(outlook));
    };
    let roll = gems.shortest_roll + (gems.longest_roll - gems.shortest_roll) * longest_roll;
    let rolling = (1.0 - gems.chance(Chance::Complete)) * clicks * roll;
    let seconds = BOARDS_A_STACK * (rolling + gems.wait());
    let has_levels = gems.gem_bought + gems.lock_bought > 0.0;
    let [gem, lock] = [chances.gem, chances.lock].map(percent);
    let basis = match has_example_chances(simulation) {
        true => format!("With example chances of {gem} and {lock}: "),
        false if has_levels => {
            format!("The levels bought here raise your chances to {gem} and {lock}. ")
        }
        false => String::new(),
    };
    outlook.text = format!(
        "{basis}A board takes about {} clicks, and a stack about {}.",
        decimal(clicks, 1),
        duration(seconds)
    );
    outlook.readings = vec![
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
    let exact =
        savings(&|chances| solutions.iter().find_map(|solution| solution.clicks_at(chances)));
    let mut also_rests_on = vec![fields.first_wait];
    if let Some((gem, lock)) = exact.or_else(|| savings(&|chances| Some(quick(chances)?.0))) {
        let text = |saved: f64| format!("{} clicks", decimal(saved, 2));
        outlook.readings.extend([
            Reading::worded("gem-saving", "A gem level saves", gem, text(gem)),
            Reading::worded("lock-saving", "A lock level saves", lock, text(lock)),
        ]);
        let steps = [Chance::Gem, Chance::Lock].map(|chance| fields.percent_steps[chance]);
        if steps.iter().any(|step| simulation.is_example(step)) {
            let [gem, lock] =
                [Chance::Gem, Chance::Lock].map(|chance| amount(gems.percent_steps[chance]));
            outlook.text +=
                &format!(" If a level adds {gem}% to gem chance or {lock}% to lock chance:");
        }
        outlook.text += match gem - lock {
            _ if gem.max(lock) < 0.005 => " Neither upgrade saves any more clicks.",
            0.005.. => " The next level of gem chance saves more clicks than that of lock chance.",
            ..-0.005 => " The next level of lock chance saves more clicks than that of gem chance.",
            _ => " The next levels of gem and lock chance save about as many clicks.",
        };
        also_rests_on.extend(steps);
    }
    if has_example_chances(simulation) {
        return Ok(simulation.with_warning(outlook));
    }
    let examples = simulation.examples_among(|field| also_rests_on.contains(&field));
    let warning =
        |labels| format!("The time and the savings rest on examples until you enter {labels}.");
    Ok(Analysis { warning: examples.map(warning), ..outlook })
}
