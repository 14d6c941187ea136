//! Gems: clicks reroll a cross of tiles, until all 25 are gems.

mod backup;
pub mod click;
mod estimate;
pub mod game;
pub mod guide;
pub mod iteration;
mod lookahead;
mod patterns;
mod shelves;
pub mod solve;

use click::{Chances, FULL};
use game::{BOARDS_A_STACK, Game};

use crate::{
    Caveat,
    amount::{counted, percent},
    tpt2::Experiment,
    tpt2::lab::{
        Action, Goal, LabError, Model, Panel, Reading, Role, Simulation, State, amount,
        model::About,
    },
};

pub struct Gems;

/// Poor chances would never fill a board.
const MOST_GREEDY_CLICKS: f64 = 5000.0;
/// At 100%, complete boards would follow one another without end.
const MOST_GRINDER_PERCENT: f64 = 95.0;
/// For each prestige of their kind and each level of the right-hand grinder upgrade.
const GRIND_SECONDS_ADDED: f64 = 1.0;
const DUST_RATE_ADDED: f64 = 0.5;

/// Of `gem`, `lock`, `complete` or `keep`, in percent: the chance before upgrades, and its cap.
fn range(state: &State, name: &str) -> (f64, f64) {
    if state.has(name) { (state.get(name), 100.0) } else { (0.0, MOST_GRINDER_PERCENT) }
}

/// With its upgrades, from 0 to 1.
fn chance(state: &State, name: &str) -> f64 {
    let [level, each] = ["level", "each"].map(|part| state.get(&format!("{name}-{part}")));
    let (first, most) = range(state, name);
    (first + level * each).min(most) / 100.0
}

fn chances(state: &State) -> Chances {
    Chances { gem: chance(state, "gem"), lock: chance(state, "lock") }
}

/// After a level of gem chance, and after one of lock chance.
fn upgraded(state: &State) -> [Chances; 2] {
    ["gem-level", "lock-level"].map(|key| {
        let mut bought = state.clone();
        bought.add(key, 1.0);
        chances(&bought)
    })
}

const NO_GEMS: &str =
    "With a gem chance of 0, no tile ever becomes a gem, so no board can be filled.";

fn playable(simulation: &Simulation) -> Result<Chances, LabError> {
    if simulation.experiment() != Experiment::Gems {
        return Err("Only the Gems experiment has gems.".into());
    }
    Some(chances(&simulation.state)).filter(|chances| chances.gem > 0.0).ok_or(NO_GEMS.into())
}

pub fn grind_seconds(state: &State) -> f64 {
    state.get("grind-seconds")
        + GRIND_SECONDS_ADDED * state.get("prestige-grind") * state.get("keep-level")
}

fn dust_rate(state: &State) -> f64 {
    state.get("dust-rate") + DUST_RATE_ADDED * state.get("prestige-dust") * state.get("keep-level")
}

/// Ends any play, and flips these tiles.
fn copy(state: &mut State, tiles: u32) {
    state.set("board", (Game::of(state).gems() ^ tiles).into());
    state.reset(&["rolling", "waiting", "greedy"]);
}

fn tap(state: &mut State, cell: usize) -> Result<(), LabError> {
    let mut game = Game::of(state);
    match game.rolling.get(cell).ok_or("The board has 25 tiles.")? {
        _ if state.choice("tool") == "copy" => copy(state, 1 << cell),
        _ if game.waiting > 0.0 => return Err("This board is done. The next is on its way.".into()),
        seconds if *seconds > 0.0 => return Err("That tile is still rolling.".into()),
        _ => {
            game.click(state, cell);
            game.store(state);
        }
    }
    Ok(())
}

fn grind(state: &mut State) -> Result<Option<String>, LabError> {
    if state.get("grinding") > 0.0 {
        return Err("The grinder is still running.".into());
    }
    state.pay("stacks", 1.0).map_err(|_| "There is no stack to grind yet.")?;
    state.set("grinding", grind_seconds(state));
    let is_kept = state.dice().unit() < chance(state, "keep");
    state.add("stacks", is_kept.into());
    Ok(is_kept.then(|| "You keep the stack.".to_owned()))
}

impl Model for Gems {
    fn about(&self) -> About {
        About {
            aim: "Reroll tiles until all 25 are gems. Nine boards make a stack.",
            lines: &[
                "A click rerolls a tile and the four beside it, and each becomes a gem with the gem chance. A gem beside it is spared with the lock chance, but the clicked tile never is.",
                "Enter your two chances as the game shows them. Upgrades bought here add to them.",
                "Greedy play clicks where the most gems are gained on average, each time that all tiles have stopped. It ends with the stack, or after 5,000 clicks. It is not the best play.",
                "Turned and mirrored boards play alike, which leaves 4,211,744 different ones.",
                "Grinding a stack gives dust for a time.",
            ],
            caveats: &[
                Caveat {
                    label: "rolls: assumed",
                    detail: "We take every roll time from 1 to 15 s to be as likely. A rolling tile cannot be clicked, and a new board has no gems.",
                },
                Caveat {
                    label: "upgrades: assumed",
                    detail: "We give all four upgrades one price in green resources and an even gain for each level, and stop the grinder's two at 95%. A prestige resets only the upgrades.",
                },
                Caveat {
                    label: "grinder: assumed",
                    detail: "Two prestige options grow with the right-hand grinder upgrade, which we take to be the one that keeps the stack. Dust buys nothing here, and goals count the stacks held.",
                },
            ],
        }
    }

    fn score(&self, state: &State) -> f64 {
        state.get("stacks")
    }

    fn unit(&self) -> &'static str {
        " stacks"
    }

    fn headline(&self, state: &State) -> String {
        let game = Game::of(state);
        if game.gems() == FULL && game.is_at_rest() {
            return "A copied board of 25 gems does not count. Clear the tiles that you lack."
                .to_owned();
        }
        format!(
            "You have {} and {}, and {} of 25 gems on this board.",
            counted(state.get("stacks") as u64, "stack", "stacks"),
            counted(state.get("boards") as u64, "board", "boards"),
            game.gems().count_ones()
        )
    }

    fn readings(&self, state: &State) -> Vec<Reading> {
        let Chances { gem, lock } = chances(state);
        vec![
            Reading::new("stacks", "Stacks", state.get("stacks"), ""),
            Reading::new("boards", "Boards", state.get("boards"), " of 9"),
            Reading::new("gems", "Gems", Game::of(state).gems().count_ones().into(), " of 25"),
            Reading::new("clicks", "Clicks", state.get("clicks"), ""),
            Reading::worded("gem-chance", "Gem chance", gem, percent(gem)),
            Reading::worded("lock-chance", "Lock chance", lock, percent(lock)),
        ]
    }

    fn advance(&self, state: &mut State, seconds: f64) {
        let ground = state.get("grinding").min(seconds);
        state.add("dust", ground * dust_rate(state));
        state.add("grinding", -ground);
        let mut game = Game::of(state);
        game.advance(state, seconds);
        game.store(state);
    }

    fn is_busy(&self, state: &State) -> bool {
        !Game::of(state).is_at_rest() || state.get("grinding") > 0.0
    }

    fn price(&self, state: &State, key: &str) -> Result<f64, String> {
        let name = key.trim_end_matches("-level");
        if chance(state, name) >= range(state, name).1 / 100.0 {
            return Err("It is at its cap.".to_owned());
        }
        Ok(state.get("upgrade-price") * state.get("upgrade-growth").powf(state.get(key)))
    }

    fn effect(&self, state: &State, key: &str) -> String {
        let what = match key {
            "gem-level" => "that a roll gives a gem",
            "lock-level" => "that a neighbouring gem is spared",
            "complete-level" => "that a new board starts complete",
            "keep-level" => "that grinding keeps the stack",
            "prestige-wait" => return "0.1 s less between boards".to_owned(),
            "prestige-grind" => return "+1 s of grinding for each keep level".to_owned(),
            "prestige-dust" => return "+0.5 dust a second for each keep level".to_owned(),
            _ => return "Every upgrade starts a level higher".to_owned(),
        };
        format!("{} {what}", percent(chance(state, key.trim_end_matches("-level"))))
    }

    fn changed(&self, state: &mut State, key: &str) {
        if state.field(key).role == Role::Prestige {
            for field in state.with_role(Role::Upgrade) {
                state.raise(&field.key, state.get("prestige-start"));
            }
        }
    }

    fn actions(&self, state: &State) -> Vec<Action> {
        let is_playing = state.get("greedy") > 0.0;
        vec![
            Action::new(
                "greedy",
                if is_playing { "Stop playing" } else { "Play a stack greedily" },
            ),
            Action::new("invert", "Swap gems and blanks"),
        ]
    }

    fn act(&self, state: &mut State, key: &str, at: usize) -> Result<Option<String>, LabError> {
        match key {
            Action::TAP => tap(state, at)?,
            "greedy" if state.get("greedy") > 0.0 => state.set("greedy", 0.0),
            "greedy" if chance(state, "gem") == 0.0 => return Err(NO_GEMS.into()),
            "greedy" => state.set("greedy", MOST_GREEDY_CLICKS),
            "invert" => copy(state, FULL),
            "grind" => return grind(state),
            _ => return Err("The board has no such control.".into()),
        }
        Ok(None)
    }

    fn progress(&self, state: &State, goal: &Goal) -> f64 {
        let held = state.get("stacks") + state.get("boards") / BOARDS_A_STACK;
        state.get("best").max(held) / goal.amount
    }

    fn is_idle_game(&self) -> bool {
        false
    }

    fn panels(&self, state: &State) -> Vec<Panel> {
        let grinder = Panel {
            title: "The grinder",
            text: format!(
                "A stack grinds for {} s, at {} dust a second.",
                amount(grind_seconds(state)),
                amount(dust_rate(state))
            ),
            readings: vec![
                Reading::new("dust", "Dust", state.get("dust"), ""),
                Reading::new(
                    "stack-dust",
                    "From a stack",
                    grind_seconds(state) * dust_rate(state),
                    "",
                ),
            ],
            actions: vec![Action::new("grind", "Grind a stack")],
            rests_on: vec!["grind-seconds", "dust-rate"],
            ..Panel::default()
        };
        vec![grinder]
    }
}
