//! Gems: clicks reroll a cross of tiles, until all 25 are gems.

mod backup;
mod click;
mod estimate;
mod game;
mod guide;
mod iteration;
mod lookahead;
mod patterns;
mod shelves;
mod solve;

pub use click::{CELLS, SIDE};
use click::{Chances, FULL};
pub use game::BOARDS_A_STACK;
pub use guide::{Position, outlook};
pub use iteration::Bounds;
pub use solve::{Solution, Solve};

use super::{State, prelude::*};
use crate::{
    amount::{counted, percent},
    tpt2::lab::Simulation,
};

slugs! {
    pub enum Tool { Copy = "copy", Roll = "roll" }
    pub enum Chance { Gem = "gem", Lock = "lock", Complete = "complete", Keep = "keep" }
    enum Bonus { Wait = "wait", Grind = "grind", Dust = "dust", Start = "start" }
}

state! {
    pub struct Gems from "lab/gems" {
        pub tool: Tool = "tool",
        /// As the game shows it, so with the levels owned. So is the lock chance.
        pub gem_percent: f64 = "gem",
        pub lock_percent: f64 = "lock",
        levels: EnumMap<Chance, f64> = "{}-level",
        /// The levels bought here since each chance was entered, which alone add to it.
gem_bought: f64 = "gem-bought",
lock_bought: f64 = "lock-bought",
prestiges: EnumMap<Bonus, f64> = "prestige-{}",
        pub boards: f64 = "boards",
        pub stacks: f64 = "stacks",
        dust: f64 = "dust",
        /// A mask of its gems. A rolling tile's bit is what it will stop at.
        board: u32 = "board",
        /// The seconds left for each tile.
        pub rolling: [f64; CELLS] = "rolling",
        /// The seconds until the next board.
        pub waiting: f64 = "waiting",
        /// The seconds left for the grinder.
        pub grinding: f64 = "grinding",
        clicks: f64 = "clicks",
        /// The clicks that greedy play may still make.
        pub greedy_clicks: f64 = "greedy",
        shortest_roll: f64 = "roll-least",
        longest_roll: f64 = "roll-most",
        pub first_wait: f64 = "wait",
        pub percent_steps: EnumMap<Chance, f64> = "{}-each",
        first_price: f64 = "upgrade-price",
        price_growth: f64 = "upgrade-growth",
        first_grind_seconds: f64 = "grind-seconds",
        first_dust_rate: f64 = "dust-rate",
    }
}

/// Poor chances would never fill a board.
const MOST_GREEDY_CLICKS: f64 = 5000.0;
/// At 100%, complete boards would follow one another without end.
const MOST_GRINDER_PERCENT: f64 = 95.0;
/// For each prestige of their kind and each level of the right-hand grinder upgrade.
const GRIND_SECONDS_ADDED: f64 = 1.0;
const DUST_RATE_ADDED: f64 = 0.5;

impl Chance {
    fn most_percent(self) -> f64 {
        if matches!(self, Self::Gem | Self::Lock) { 100.0 } else { MOST_GRINDER_PERCENT }
    }
}

impl Gems {
    /// The state of a simulation in which a board can be filled.
    fn playable(simulation: &Simulation) -> Result<&Self, LabError> {
        match simulation.state() {
            State::Gems(gems) if gems.chance(Chance::Gem) > 0.0 => Ok(gems),
            State::Gems(_) => Err(LabError::NoGemChance),
            _ => Err(LabError::NotGems),
        }
    }

    /// With its upgrades, from 0 to 1.
    fn chance(&self, chance: Chance) -> f64 {
        let (first, levels) = match chance {
            Chance::Gem => (self.gem_percent, self.gem_bought),
            Chance::Lock => (self.lock_percent, self.lock_bought),
            Chance::Complete | Chance::Keep => (0.0, self.levels[chance]),
        };
        (first + levels * self.percent_steps[chance]).min(chance.most_percent()) / 100.0
    }

    fn chances(&self) -> Chances {
        Chances { gem: self.chance(Chance::Gem), lock: self.chance(Chance::Lock) }
    }

    /// After a level of gem chance, and after one of lock chance.
    fn upgraded_chances(&self) -> [Chances; 2] {
        [Chance::Gem, Chance::Lock].map(|chance| {
            let mut bought = self.clone();
            bought.after_grant(Self::fields().levels[chance]);
            bought.chances()
        })
    }

    pub fn grind_seconds(&self) -> f64 {
        self.first_grind_seconds
            + GRIND_SECONDS_ADDED * self.prestiges[Bonus::Grind] * self.levels[Chance::Keep]
    }

    fn dust_rate(&self) -> f64 {
        self.first_dust_rate
            + DUST_RATE_ADDED * self.prestiges[Bonus::Dust] * self.levels[Chance::Keep]
    }

    fn grind(&mut self) -> Result<Option<String>, LabError> {
        if self.grinding > 0.0 {
            return Err(LabError::StillGrinding);
        }
        if self.stacks < 1.0 {
            return Err(LabError::NoStack);
        }
        self.grinding = self.grind_seconds();
        let is_kept = self.dice().unit() < self.chance(Chance::Keep);
        self.stacks -= f64::from(!is_kept);
        Ok(is_kept.then(|| "You keep the stack.".to_owned()))
    }
}

impl Model for Gems {
    fn about(&self) -> About {
        About {
            aim: "Reroll tiles until all 25 are gems. Nine boards make a stack.",
            unit: " stacks",
            is_idle_game: false,
            lines: &[
                "A click rerolls a tile and the four beside it, and each becomes a gem with the gem chance. A gem beside it is spared with the lock chance, but the clicked tile never is.",
                "Enter your two chances as the game shows them, which includes the levels that you own. Only levels that you then buy here add to them.",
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
                    detail: "We give all four upgrades one price in green resources and an even gain for each level, and stop the grinder's two at 95%. A prestige resets only the upgrades, and leaves the chances as you entered them. In the game, unused stacks also make a complete board a little likelier.",
                },
                Caveat {
                    label: "grinder: assumed",
                    detail: "Two prestige options grow with the right-hand grinder upgrade, which we take to be the one that keeps the stack. Dust buys nothing here, and goals count the stacks held.",
                },
            ],
        }
    }

    fn score(&self) -> f64 {
        self.stacks
    }

    fn headline(&self) -> String {
        if self.visible_gems() == FULL && self.is_at_rest() {
            return "A copied board of 25 gems does not count. Clear the tiles that you lack."
                .to_owned();
        }
        let gems = self.visible_gems().count_ones();
        if self.stacks + self.boards == 0.0 {
            return format!(
                "Your first board has {} of its 25 gems.",
                if gems == 0 { "none".to_owned() } else { gems.to_string() }
            );
        }
        format!(
            "You have {} and {}, and {gems} of 25 gems on this board.",
            counted(self.stacks as u64, "stack", "stacks"),
            counted(self.boards as u64, "board", "boards"),
        )
    }

    fn readings(&self) -> Vec<Reading> {
        let Chances { gem, lock } = self.chances();
        vec![
            Reading::new("stacks", "Stacks", self.stacks, ""),
            Reading::new("boards", "Boards", self.boards, " of 9"),
            Reading::new("gems", "Gems", self.visible_gems().count_ones().into(), " of 25"),
            Reading::new("clicks", "Clicks", self.clicks, ""),
            Reading::worded("gem-chance", "Gem chance", gem, percent(gem)),
            Reading::worded("lock-chance", "Lock chance", lock, percent(lock)),
        ]
    }

    fn advance(&mut self, seconds: f64) {
        let ground = self.grinding.min(seconds);
        self.dust += ground * self.dust_rate();
        self.grinding -= ground;
        self.play(seconds);
    }

    fn is_busy(&self) -> bool {
        !self.is_at_rest() || self.grinding > 0.0
    }

    fn prices(&self) -> ByField<Price> {
        by_field(&Self::fields().levels, |chance| {
            match self.chance(chance) >= chance.most_percent() / 100.0 {
                true => Err(LabError::UpgradeAtCap),
                false => {
                    let paid_for = (self.levels[chance] - self.prestiges[Bonus::Start]).max(0.0);
                    Ok(self.first_price * self.price_growth.powf(paid_for))
                }
            }
        })
    }

    fn effects(&self) -> ByField<String> {
        by_field(&Self::fields().levels, |chance| {
            let event = match chance {
                Chance::Gem => "a roll gives a gem",
                Chance::Lock => "a neighbouring gem is spared",
                Chance::Complete => "a new board starts complete",
                Chance::Keep => "grinding keeps the stack",
            };
            format!("{} that {event}", percent(self.chance(chance)))
        })
    }

    fn after_grant(&mut self, field: &Field) {
        let levels = Self::fields().levels;
        self.gem_bought += f64::from(field == levels[Chance::Gem]);
        self.lock_bought += f64::from(field == levels[Chance::Lock]);
    }

    fn reset_for_prestige(&mut self) {
        self.reset_upgrades();
        (self.gem_bought, self.lock_bought) = (0.0, 0.0);
    }

    fn after_change(&mut self, field: &Field) {
        if field == Self::fields().gem_percent {
            self.gem_bought = 0.0;
        }
        if field == Self::fields().lock_percent {
            self.lock_bought = 0.0;
        }
        if field.role == Role::Prestige {
            self.levels = self.levels.map(|_, level| level.max(self.prestiges[Bonus::Start]));
        }
    }

    fn act(&mut self, action: Action) -> Result<Option<String>, LabError> {
        match action {
            Action::Tap(cell) => self.tap(cell)?,
            Action::Greedy if self.greedy_clicks > 0.0 => self.greedy_clicks = 0.0,
            Action::Greedy if self.chance(Chance::Gem) == 0.0 => return Err(LabError::NoGemChance),
            Action::Greedy => self.greedy_clicks = MOST_GREEDY_CLICKS,
            Action::Invert => self.flip(FULL),
            Action::Grind => return self.grind(),
            _ => return Err(LabError::NoSuchAction),
        }
        Ok(None)
    }

    fn prestige_options(&self) -> ByField<String> {
        by_field(&Self::fields().prestiges, |bonus| match bonus {
            Bonus::Wait => "0.1 s less between boards".to_owned(),
            Bonus::Grind => "+1 s of grinding for each keep level".to_owned(),
            Bonus::Dust => "+0.5 dust a second for each keep level".to_owned(),
            Bonus::Start => "Every upgrade starts a level higher".to_owned(),
        })
    }

    fn progress(&self, goal: &Goal) -> f64 {
        self.common.best.max(self.stacks + self.boards / BOARDS_A_STACK) / goal.amount
    }

    /// What the grinder gives.
    fn analysis(&self) -> Option<Analysis> {
        let (seconds, rate) = (self.grind_seconds(), self.dust_rate());
        Some(Analysis {
            text: format!(
                "A stack grinds for {} s, at {} dust a second.",
                amount(seconds),
                amount(rate)
            ),
            readings: vec![
                Reading::new("dust", "Dust", self.dust, ""),
                Reading::new("stack-dust", "From a stack", seconds * rate, ""),
            ],
            rests_on: vec![Self::fields().first_grind_seconds, Self::fields().first_dust_rate],
            ..Analysis::default()
        })
    }
}
