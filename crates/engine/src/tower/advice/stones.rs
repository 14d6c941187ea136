//! What stones gain in the assist slots.

use serde::{Deserialize, Serialize};

use super::Adviser;
use crate::{
    Named,
    amount::Limits,
    tower::{Efficiency, Gain, Held, ModuleType, Slot, UniqueEffect, value::Contribution},
};

/// A longer run of points is named if its rate is this near the best.
const AS_GOOD: f64 = 0.8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum StoneTrack {
    Unlock,
    Main,
    Sub,
    Unique,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StoneBuy {
    pub track: StoneTrack,
    /// The assist, or for a locked slot the best module to put there.
    pub held: Held,
    /// Before labs.
    pub target: Efficiency,
    pub stones: u32,
    pub gain: Gain,
    pub days: Option<u64>,
}

impl StoneBuy {
    /// Its key among the account's readings.
    pub const INCOME_KEY: &str = "stones-a-week";
    pub const INCOME: Limits = Limits::whole("Stones a week", 0.0, 1e6);

    fn rate(&self) -> f64 {
        self.gain.ratio.ln() / f64::from(self.stones.max(1))
    }
}

impl Adviser {
    pub(super) fn stones(&self) -> Vec<StoneBuy> {
        let mut buys = Vec::new();
        for &module_type in ModuleType::all().iter().filter(|_| self.rules.has_assists()) {
            match self.model.equipped((module_type, Slot::Assist)) {
                Some(held) => buys.extend(
                    [0, 1, 2].into_iter().filter_map(|track| self.best_points(held, track)),
                ),
                None if self.account.slots[module_type].assist_unlocked => {}
                None => buys.extend(self.unlocking(module_type)),
            }
        }
        buys.retain(|buy| buy.gain.is_gain());
        buys.sort_by(|a, b| b.rate().total_cmp(&a.rate()));
        buys
    }

    fn assist(&self, held: &Held, efficiency: Efficiency) -> Contribution {
        let mut frame = self.model.frame.clone();
        frame.slots[held.module.module_type()].efficiency = efficiency;
        Contribution::new(&self.rules, &frame, held, Slot::Assist)
    }

    fn assist_worth(&self, held: &Held, gives: &Contribution) -> f64 {
        let seat = (held.module.module_type(), Slot::Assist);
        self.model.score(&self.aim, &self.model.lineup().with(seat, Some(gives))).sure().ln()
    }

    fn buy(&self, track: StoneTrack, held: &Held, target: Efficiency, stones: u32) -> StoneBuy {
        let (seat, gives) = ((held.module.module_type(), Slot::Assist), self.assist(held, target));
        let a_day = self.account.readings.get(StoneBuy::INCOME_KEY).map(|a_week| a_week / 7.0);
        StoneBuy {
            track,
            held: held.clone(),
            target,
            stones,
            gain: self.model.gain(&self.aim, &self.model.lineup().with(seat, Some(&gives))),
            days: self.days_for(stones.into(), self.account.stones as f64, a_day),
        }
    }

    /// It looks ahead, as a quantity gives nothing until its share reaches a whole one.
    fn best_points(&self, held: &Held, track: usize) -> Option<StoneBuy> {
        let now = self.account.slots[held.module.module_type()].efficiency;
        let bought = now.levels().ok()?[track];
        let mut stones = 0;
        let targets = self.rules.assist_prices[track].iter().enumerate().skip(bought).map(
            |(level, price)| {
                stones += price;
                let target = match track {
                    0 => Efficiency { main: level as u8 + 2, ..now },
                    1 => Efficiency { sub: level as u8 + 2, ..now },
                    _ => Efficiency { unique: UniqueEffect::RARITIES[level + 1], ..now },
                };
                (
                    target,
                    stones,
                    self.assist_worth(held, &self.assist(held, target)) / f64::from(stones.max(1)),
                )
            },
        );
        let targets = Vec::from_iter(targets);
        let best = targets.iter().map(|(.., rate)| *rate).fold(0.0, f64::max);
        let &(target, stones, _) =
            targets.iter().rfind(|(.., rate)| best > 0.0 && *rate >= AS_GOOD * best)?;
        Some(self.buy(
            [StoneTrack::Main, StoneTrack::Sub, StoneTrack::Unique][track],
            held,
            target,
            stones,
        ))
    }

    fn unlocking(&self, module_type: ModuleType) -> Option<StoneBuy> {
        let (efficiency, primary) = (
            self.account.slots[module_type].efficiency,
            self.model.equipped((module_type, Slot::Primary))?,
        );
        let epics = self
            .rules
            .epics()
            .filter(|epic| epic.module_type() == module_type && *epic != primary.module);
        let worth = |held: &&Held| self.assist_worth(held, &self.assist(held, efficiency));
        let best = epics
            .filter_map(|epic| self.account.main_copy(epic))
            .max_by(|a, b| worth(a).total_cmp(&worth(b)))?;
        Some(self.buy(StoneTrack::Unlock, best, efficiency, self.rules.assist_slot_stones()))
    }
}
