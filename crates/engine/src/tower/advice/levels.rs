//! Where the next shards and coins gain most.

use serde::{Deserialize, Serialize};

use super::Adviser;
use crate::tower::{
    Account, Certainty, Cost, Daily, Gain, Held, LevelHolder, ModuleType, PerType, Rarity,
    RolledEffect, Slot, TowerError,
    value::{Contribution, Seat},
};

/// A longer run of levels is named if its rate is this near the best.
const AS_GOOD: f64 = 0.9;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct LevelAdvice {
    /// The best use found for the shards and coins in hand.
    pub now: Vec<LevelUp>,
    /// What all of that gains.
    pub gain: Option<Gain>,
    /// Each slot's run of levels with the most gain for its cost, the best slot first.
    pub next: Vec<LevelUp>,
    /// The equipped modules that their rarity holds back.
    pub capped: Vec<Held>,
    /// The types that are left out, as their level is not entered.
    pub blank: Vec<ModuleType>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LevelUp {
    pub held: Held,
    pub slot: Slot,
    pub from: u16,
    pub to: u16,
    pub shards: u64,
    pub coins: u128,
    pub gain: Gain,
    /// What the module's multiplier is multiplied by. It needs no stats.
    pub main_ratio: f64,
    /// The sub-effects that the module holds and that begin to work.
    pub wakes: Vec<RolledEffect>,
    /// The empty sub-effect slots that open, and what good effects there would multiply the aim by.
    pub opens: usize,
    pub opened_ratio: f64,
    pub days: Option<u64>,
}

/// One slot's levels from where it is to its cap.
pub(super) struct Ladder<'a> {
    pub(super) seat: Seat,
    pub(super) held: &'a Held,
    from: u16,
    /// The first is where it is now.
    pub(super) rungs: Vec<Rung>,
}

pub(super) struct Rung {
    pub(super) total: Cost,
    gives: Contribution,
    /// The logarithms of the aim's ratio, and of what the slots that have opened could add.
    pub(super) worth: f64,
    promise: f64,
}

impl Ladder<'_> {
    fn cost(&self, from: usize, to: usize) -> (f64, f64) {
        let [low, high] = [from, to].map(|at| self.rungs[at].total);
        ((high.shards - low.shards) as f64, (high.coins - low.coins) as f64)
    }
}

impl Adviser {
    pub(super) fn levels(&self) -> LevelAdvice {
        let blank = self.model.blank_levels.clone();
        let (open, capped): (Vec<_>, Vec<_>) =
            self.ladders(false).partition(|ladder| ladder.rungs.len() > 1);
        let reached = self.spend(&open);
        let raised = || open.iter().zip(reached.iter().copied()).filter(|(_, to)| *to > 0);
        let lineup = raised().fold(self.model.lineup(), |all, (ladder, to)| {
            all.with(ladder.seat, Some(&ladder.rungs[to].gives))
        });
        let now = Vec::from_iter(raised().map(|(ladder, to)| self.level_up(ladder, to)));
        let mut next = Vec::from_iter(open.iter().map(|ladder| self.best_run(ladder)));
        next.sort_by(|a, b| b.0.partial_cmp(&a.0).expect("rates are numbers"));
        LevelAdvice {
            gain: (!now.is_empty()).then(|| self.model.gain(&self.aim, &lineup)),
            now,
            next: next.into_iter().map(|(_, step)| step).collect(),
            capped: capped.into_iter().map(|ladder| ladder.held.clone()).collect(),
            blank,
        }
    }

    /// Of each slot whose level is known. With `in_hand`, each ends where its shards do.
    pub(super) fn ladders(&self, in_hand: bool) -> impl Iterator<Item = Ladder<'_>> {
        let known = self.equipped().filter(|(seat, _)| !self.model.blank_levels.contains(&seat.0));
        known.filter_map(move |(seat, held)| {
            self.ladder(seat, held, if in_hand { self.account.shards[seat.0] } else { u64::MAX })
        })
    }

    fn ladder<'a>(&self, seat: Seat, held: &'a Held, shards: u64) -> Option<Ladder<'a>> {
        let (rules, mut frame, mut copy) = (&self.rules, self.model.frame.clone(), held.clone());
        let (paid, cap) = (
            self.account.level_room(rules, LevelHolder::of(rules, held, seat.1)).ok()?.0,
            rules.level_cap(held.rarity),
        );
        let from = paid.min(cap);
        let rows = rules.levels(from, cap, self.account.discounts().ok()?).ok()?;
        let (best_missing, filled) =
            (self.best_missing(seat, held), rules.sub_effect_slots(from).max(held.effects.len()));
        let mut rung = |(level, total): (u16, Cost)| {
            frame.slots[seat.0].set_level(seat.1, level);
            copy.level = level;
            let gives = Contribution::new(rules, &frame, &copy, seat.1);
            let ratio =
                self.model.score(&self.aim, &self.model.lineup().with(seat, Some(&gives))).sure();
            let promise = best_missing
                .iter()
                .take(rules.sub_effect_slots(level).saturating_sub(filled))
                .sum();
            Rung { total, gives, worth: ratio.ln(), promise }
        };
        let totals = [(from, Cost::default())]
            .into_iter()
            .chain(rows.iter().map(|row| (row.level, row.total)))
            .take_while(|(_, total)| total.shards <= shards);
        Some(Ladder { seat, held, from, rungs: totals.map(&mut rung).collect() })
    }

    /// The logarithms of what the effects that a module lacks would give at Legendary, the best first.
    fn best_missing(&self, seat: Seat, held: &Held) -> Vec<f64> {
        let (rarity, rolled) =
            (held.rarity.plain().min(Rarity::Legendary), held.rolled(&self.rules));
        let rows = self.rules.sub_effects_of(seat.0, rarity);
        let worths =
            rows.filter(|row| rolled.iter().all(|own| own.effect != row.effect)).map(|row| {
                let mut gives = self.model.contribution(held, seat.1);
                gives.add(&self.rules, RolledEffect { effect: row.effect, rarity });
                self.model
                    .score(&self.aim, &self.model.lineup().with(seat, Some(&gives)))
                    .sure()
                    .ln()
            });
        let mut worths = Vec::from_iter(worths.filter(|worth| *worth > 0.0));
        worths.sort_by(|a, b| b.total_cmp(a));
        worths
    }

    /// Buys run after run, each the one with the most gain for its share of the balances. Gives each ladder's rung.
    pub(super) fn spend(&self, ladders: &[Ladder]) -> Vec<usize> {
        let mut shards = PerType::from_fn(|module_type| self.account.shards[module_type] as f64);
        let (mut coins, mut reached) = (self.account.coins, vec![0; ladders.len()]);
        loop {
            let mut best: Option<(f64, usize, usize)> = None;
            for (at, (ladder, &from)) in ladders.iter().zip(&reached).enumerate() {
                for to in from + 1..ladder.rungs.len() {
                    let cost = ladder.cost(from, to);
                    if cost.0 > shards[ladder.seat.0] || cost.1 > coins {
                        break;
                    }
                    let [low, high] = [from, to].map(|at| &ladder.rungs[at]);
                    let gain = high.worth - low.worth;
                    let rate = (gain + high.promise - low.promise)
                        / (cost.0 / shards[ladder.seat.0] + cost.1 / coins);
                    if gain > 0.0 && best.is_none_or(|(other, ..)| rate > other) {
                        best = Some((rate, at, to));
                    }
                }
            }
            let Some((_, at, to)) = best else { return reached };
            let cost = ladders[at].cost(reached[at], to);
            shards[ladders[at].seat.0] -= cost.0;
            coins -= cost.1;
            reached[at] = to;
        }
    }

    /// With its rate, after whether that is the aim's. A slot that is not known to serve the aim goes by its
    /// main effect.
    fn best_run(&self, ladder: &Ladder) -> ((bool, f64), LevelUp) {
        let (a_day, coins_a_day) =
            (self.shards_a_day(ladder.seat.0), self.income.get(Daily::Coins));
        let serves_aim = ladder.rungs.iter().any(|rung| rung.worth > 0.0);
        let rate = |to: usize| {
            let (rung, (shards, coins)) = (&ladder.rungs[to], ladder.cost(0, to));
            let gain = if serves_aim {
                rung.worth + rung.promise
            } else {
                (rung.gives.main / ladder.rungs[0].gives.main).ln()
            };
            match (a_day, coins_a_day) {
                (Some(a_day @ 1.0..), Some(coins_a_day @ 1.0..)) => {
                    gain / (shards / a_day).max(coins / coins_a_day)
                }
                _ => gain / shards,
            }
        };
        let best = (1..ladder.rungs.len()).map(rate).fold(f64::MIN, f64::max);
        let to = (1..ladder.rungs.len())
            .rfind(|to| rate(*to) >= best - (1.0 - AS_GOOD) * best.abs())
            .unwrap_or(1);
        // The shards have no other use, so all that are in hand may as well be spent.
        let is_in_hand = |to: &usize| {
            let (shards, coins) = ladder.cost(0, *to);
            shards <= self.account.shards[ladder.seat.0] as f64 && coins <= self.account.coins
        };
        let in_hand = (1..ladder.rungs.len()).rfind(is_in_hand).filter(|_| !serves_aim);
        let to = in_hand.unwrap_or(to);
        ((serves_aim, best), self.level_up(ladder, to))
    }

    fn shards_a_day(&self, module_type: ModuleType) -> Option<f64> {
        self.income.get(Daily::Shards).map(|_| self.income.total().shards[module_type])
    }

    pub(super) fn level_up(&self, ladder: &Ladder, to: usize) -> LevelUp {
        let Ladder { seat, held, from, ref rungs } = *ladder;
        let ([now, then], level) = ([&rungs[0], &rungs[to]], from + to as u16);
        let (Cost { shards, coins }, slots) =
            (then.total, |level| self.rules.sub_effect_slots(level));
        let days = [
            self.days_for(
                shards as f64,
                self.account.shards[seat.0] as f64,
                self.shards_a_day(seat.0),
            ),
            self.days_for(coins as f64, self.account.coins, self.income.get(Daily::Coins)),
        ];
        let gain = self.model.gain(&self.aim, &self.model.lineup().with(seat, Some(&then.gives)));
        LevelUp {
            held: held.clone(),
            slot: seat.1,
            from,
            to: level,
            shards,
            coins,
            main_ratio: then.gives.main / now.gives.main,
            wakes: held
                .rolled(&self.rules)
                .into_iter()
                .take(slots(level))
                .skip(slots(from))
                .collect(),
            opens: slots(level).saturating_sub(slots(from).max(held.effects.len())),
            opened_ratio: if gain.certainty == Certainty::Unknown {
                1.0
            } else {
                then.promise.exp()
            },
            gain,
            days: days[0].zip(days[1]).map(|(a, b)| a.max(b)),
        }
    }
}

impl Account {
    /// Pays for levels and raises them: all, or none.
    pub fn buy_levels(&mut self, steps: &[LevelUp]) -> Result<(), TowerError> {
        let (rules, mut after) = (self.rules(), self.clone());
        for step in steps {
            after.level_up(&rules, LevelHolder::of(&rules, &step.held, step.slot), step.to)?;
        }
        *self = after;
        Ok(())
    }
}
