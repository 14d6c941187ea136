//! The best loadout from the modules owned.
//!
//! Each type has its pairs of a primary and an assist, less the modules that another dominates. If all their
//! combinations can be tried, they are. Otherwise each round tries every combination of each type's best few
//! pairs, as judged beside the best loadout so far, until a round finds nothing better.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Advice, Adviser, Step};
use crate::{
    caveat::distinct,
    tower::{
        Account, Gain, Held, HeldId, Module, ModuleType, Slot, Stat, TowerError,
        value::{Contribution, Dominance, Lineup, SEATS, Seat},
    },
};

const COMBINATIONS_A_ROUND: usize = 30_000;
const COMBINATIONS_A_SLICE: usize = 500;
/// A slot's modules are cut to this many, by what each gives alone, so that their pairs stay few.
const MODULES_A_SLOT: usize = 30;
/// A smaller gain is rounding.
const BETTER: f64 = 1.0 + 1e-9;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct BestLoadout {
    /// Every filled slot.
    pub copies: Vec<(HeldId, Module, Slot)>,
    /// The slots that differ from what is equipped.
    pub swaps: Vec<Swap>,
    pub gain: Gain,
    /// Whether every loadout was tried, or ruled out by one that was.
    pub is_optimal: bool,
    /// The equipped modules that were left where they are, whatever they give.
    pub staying: Vec<Module>,
    /// The epics that could not be judged in full, and the stats that they wait for.
    pub waiting: Vec<Module>,
    pub lacks: Vec<Stat>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Swap {
    pub module_type: ModuleType,
    pub slot: Slot,
    pub out: Option<Held>,
    pub into: Option<Held>,
}

struct Candidate {
    held: Held,
    gives: Contribution,
}

/// The places of a primary and an assist among their slots' candidates.
type Pair = [Option<usize>; 2];

struct Search {
    /// By seat.
    candidates: Vec<Vec<Candidate>>,
    /// By type. Each round puts the best first.
    pairs: Vec<Vec<Pair>>,
    best: [Pair; 4],
    best_ratio: f64,
    /// How many pairs of each type this round tries, and how many of their combinations are left.
    widths: [usize; 4],
    left: usize,
    has_improved: bool,
    is_cut: bool,
}

pub(super) fn step(adviser: &Rc<Adviser>) -> Step {
    let (adviser, mut search) = (adviser.clone(), None);
    Box::new(move |advice: &mut Advice| {
        let search = search.get_or_insert_with(|| Search::new(&adviser));
        let is_over = search.advance(&adviser);
        advice.loadout = is_over.then(|| search.answer(&adviser));
        is_over
    })
}

impl Adviser {
    /// The equipped one comes first. With each, whether any were cut that no other dominates.
    fn candidates(
        &self,
        seat @ (module_type, slot): Seat,
        dominance: &Dominance,
    ) -> (Vec<Candidate>, bool) {
        let worn = self.model.equipped(seat);
        let candidate = |held: &Held| Candidate {
            held: held.clone(),
            gives: self.model.contribution(held, slot),
        };
        if let Some(held) = worn.filter(|held| self.stays(held.module)) {
            return (vec![candidate(held)], false);
        }
        let fits = |held: &&Held| {
            held.module.module_type() == module_type
                && self.account.can_wear(&self.rules, held, slot)
        };
        let mut copies = Vec::from_iter(self.account.modules().iter().filter(fits));
        let is_worn = |held: &Held| worn.is_some_and(|worn| worn.id == held.id);
        copies.sort_by_key(|held| {
            std::cmp::Reverse((is_worn(held), held.rarity, held.module.is_natural_epic()))
        });
        // The two slots cannot hold one name, so with an assist a module may be needed for its name alone.
        let has_assist = copies
            .first()
            .is_some_and(|held| self.account.can_wear(&self.rules, held, Slot::Assist));
        let mut kept: Vec<Candidate> = Vec::new();
        for new in copies.into_iter().map(candidate) {
            let better =
                kept.iter().filter(|old| dominance.holds(module_type, &old.gives, &new.gives));
            let names = distinct(better.map(|old| old.held.module));
            if !names.contains(&new.held.module) && names.len() <= usize::from(has_assist) {
                kept.push(new);
            }
        }
        let is_cut = kept.len() > MODULES_A_SLOT;
        if is_cut {
            let alone = |one: &Candidate| {
                self.model.score(&self.aim, &self.lineup_with(seat, &one.gives)).sure()
            };
            let mut scored = Vec::from_iter(kept.into_iter().map(|one| (alone(&one), one)));
            scored.sort_by(|a, b| b.0.total_cmp(&a.0));
            // The best copy of each name comes before any second one, as its unique effect may pay beside another.
            let names = Vec::from_iter(scored.iter().map(|(_, one)| one.held.module));
            let mut ranked = Vec::from_iter(scored.into_iter().enumerate());
            ranked.sort_by_key(|(at, (_, one))| {
                (!is_worn(&one.held), names[..*at].contains(&one.held.module))
            });
            kept = ranked.into_iter().take(MODULES_A_SLOT).map(|(_, (_, one))| one).collect();
        }
        (kept, is_cut)
    }

    /// What is equipped, with a module in one slot. If the other slot has its name, that is emptied.
    pub(super) fn lineup_with<'a>(&'a self, seat: Seat, gives: &'a Contribution) -> Lineup<'a> {
        let other = (seat.0, if seat.1 == Slot::Primary { Slot::Assist } else { Slot::Primary });
        let lineup = self.model.lineup().with(seat, Some(gives));
        lineup.with(other, lineup.get(other).filter(|one| one.module != gives.module))
    }
}

impl Search {
    fn new(adviser: &Adviser) -> Self {
        let dominance = Dominance::new(&adviser.model, &adviser.aim);
        let (candidates, cuts): (Vec<_>, Vec<_>) =
            SEATS.into_iter().map(|seat| adviser.candidates(seat, &dominance)).unzip();
        let pairs_of = |index: usize| {
            let [primaries, assists] = [0, 1].map(|slot| {
                let at = 2 * index + slot;
                let is_fixed = adviser
                    .model
                    .equipped(SEATS[at])
                    .is_some_and(|held| adviser.stays(held.module));
                // An assist can do harm. A primary is left out only if its one name must be the assist.
                let may_be_empty =
                    !is_fixed && (slot == 1 || adviser.model.equipped(SEATS[at]).is_none());
                Vec::from_iter(
                    (0..candidates[at].len()).map(Some).chain(may_be_empty.then_some(None)),
                )
            });
            let name = |slot: usize, at: Option<usize>| {
                at.map(|at| candidates[2 * index + slot][at].held.module)
            };
            let all = primaries
                .iter()
                .flat_map(|primary| assists.iter().map(|assist| [*primary, *assist]));
            Vec::from_iter(all.filter(|[primary, assist]| {
                primary.is_none() || name(0, *primary) != name(1, *assist)
            }))
        };
        let worn = |index: usize| {
            [0, 1].map(|slot| adviser.model.equipped(SEATS[2 * index + slot]).map(|_| 0))
        };
        let (pairs, best) = ((0..4).map(pairs_of).collect(), std::array::from_fn(worn));
        let is_cut = cuts.contains(&true);
        Self {
            candidates,
            pairs,
            best,
            best_ratio: 1.0,
            widths: [0; 4],
            left: 0,
            has_improved: true,
            is_cut,
        }
    }

    fn lineup(&self, pairs: &[Pair; 4]) -> Lineup<'_> {
        let chosen = SEATS.into_iter().zip(pairs.as_flattened()).zip(&self.candidates);
        chosen.fold(Lineup::default(), |lineup, ((seat, at), all)| {
            lineup.with(seat, at.map(|at| &all[at].gives))
        })
    }

    fn ratio(&self, adviser: &Adviser, pairs: &[Pair; 4]) -> f64 {
        adviser.model.score(&adviser.aim, &self.lineup(pairs)).sure()
    }

    fn best_with(&self, index: usize, pair: Pair) -> [Pair; 4] {
        let mut pairs = self.best;
        pairs[index] = pair;
        pairs
    }

    fn has_tried_all(&self) -> bool {
        self.widths.iter().zip(&self.pairs).all(|(width, pairs)| *width == pairs.len())
    }

    fn advance(&mut self, adviser: &Adviser) -> bool {
        if self.left == 0 {
            if !std::mem::take(&mut self.has_improved) || self.has_tried_all() {
                return true;
            }
            self.begin_round(adviser);
        }
        let until = self.left.saturating_sub(COMBINATIONS_A_SLICE);
        for mut number in until..self.left {
            let pairs = std::array::from_fn(|index| {
                let at = number % self.widths[index];
                number /= self.widths[index];
                self.pairs[index][at]
            });
            let ratio = self.ratio(adviser, &pairs);
            if ratio > self.best_ratio * BETTER {
                (self.best, self.best_ratio, self.has_improved) = (pairs, ratio, true);
            }
        }
        self.left = until;
        false
    }

    fn begin_round(&mut self, adviser: &Adviser) {
        for index in 0..4 {
            let score = |pair: &Pair| (self.ratio(adviser, &self.best_with(index, *pair)), *pair);
            let mut scored = Vec::from_iter(self.pairs[index].iter().map(score));
            scored.sort_by(|a, b| b.0.total_cmp(&a.0));
            self.pairs[index] = scored.into_iter().map(|(_, pair)| pair).collect();
        }
        let widths =
            |most: usize| std::array::from_fn::<_, 4, _>(|index| self.pairs[index].len().min(most));
        let longest = self.pairs.iter().map(Vec::len).max().unwrap_or(1);
        let mut all = (1..=longest).map(widths);
        self.widths = all
            .rfind(|widths| {
                widths.iter().map(|w| *w as f64).product::<f64>() <= COMBINATIONS_A_ROUND as f64
            })
            .expect("one of each fits");
        self.left = self.widths.iter().product();
    }

    /// Among loadouts that are as good, takes the one with the fewest changes and no empty slot.
    fn tidy(&mut self, adviser: &Adviser) {
        for index in 0..4 {
            let changes = |pair: &Pair| {
                let change = |slot: usize| match (
                    adviser.model.equipped(SEATS[2 * index + slot]),
                    pair[slot],
                ) {
                    (Some(_), Some(0)) => (0, 0),
                    (_, Some(at)) => (1, at),
                    (_, None) => (3, 0),
                };
                let [primary, assist] = [0, 1].map(change);
                (primary.0 + assist.0, primary, assist)
            };
            let is_as_good = |pair: &&Pair| {
                self.ratio(adviser, &self.best_with(index, **pair)) * BETTER >= self.best_ratio
            };
            let plainest =
                self.pairs[index].iter().filter(is_as_good).min_by_key(|pair| changes(pair));
            self.best[index] = plainest.copied().unwrap_or(self.best[index]);
        }
    }

    fn answer(&mut self, adviser: &Adviser) -> BestLoadout {
        self.tidy(adviser);
        let (model, aim) = (&adviser.model, &adviser.aim);
        let (mut copies, mut swaps, mut waiting, mut lacks) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for ((seat, at), all) in
            SEATS.into_iter().zip(self.best.as_flattened()).zip(&self.candidates)
        {
            let (out, into) = (model.equipped(seat), at.map(|at| &all[at].held));
            copies.extend(into.map(|held| (held.id, held.module, seat.1)));
            if out != into {
                swaps.push(Swap {
                    module_type: seat.0,
                    slot: seat.1,
                    out: out.cloned(),
                    into: into.cloned(),
                });
            }
            for Candidate { held, gives } in
                all.iter().filter(|one| one.held.module.is_natural_epic())
            {
                let stats = model.to_ask(model.score(aim, &adviser.lineup_with(seat, gives)));
                waiting.extend((!stats.is_empty()).then_some(held.module));
                lacks.extend(stats);
            }
        }
        BestLoadout {
            copies,
            swaps,
            gain: model.gain(aim, &self.lineup(&self.best)),
            is_optimal: self.has_tried_all() && !self.is_cut,
            staying: adviser
                .equipped()
                .map(|(_, held)| held.module)
                .filter(|one| adviser.stays(*one))
                .collect(),
            waiting: distinct(waiting),
            lacks: distinct(lacks),
        }
    }
}

impl Account {
    fn check_copies(&self, loadout: &BestLoadout) -> Result<(), TowerError> {
        let is_held = |(id, module, _): &(HeldId, Module, Slot)| {
            self.held(*id).is_ok_and(|held| held.module == *module)
        };
        if loadout.copies.iter().all(is_held) { Ok(()) } else { Err(TowerError::NotHeld) }
    }

    /// Under the first free name like `wanted`.
    pub fn save_loadout(&mut self, wanted: &str, loadout: &BestLoadout) -> Result<(), TowerError> {
        self.check_copies(loadout)?;
        self.add_preset(&self.free_preset_name(wanted), false, &loadout.copies)
    }

    /// The entered stats follow.
    pub fn equip_loadout(&mut self, loadout: &BestLoadout) -> Result<(), TowerError> {
        self.check_copies(loadout)?;
        self.carrying_stats(|account| account.equip_only(&loadout.copies));
        Ok(())
    }
}
