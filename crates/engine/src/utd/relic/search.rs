//! The best three pieces for a unit.
//!
//! Every combination is covered. Bottoms are grouped by main stat, and a group is skipped when even a
//! piece with its highest value in every stat could not beat the best so far.

use serde::{Deserialize, Serialize};

use super::{Piece, Relic, Slot};
use crate::{
    Job, Named, Progress, Report,
    amount::grouped,
    utd::{
        Build, Fight, Rules, Tag, UtdError, change, number,
        unit::{Fighter, Gear, Score},
    },
};

/// For each slot, a position in the stock that was searched.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Outfit(pub(crate) [Option<usize>; 3]);

impl Outfit {
    pub(crate) fn relics(&self, stock: &[Relic]) -> Vec<Relic> {
        self.0.iter().flatten().filter_map(|index| stock.get(*index).cloned()).collect()
    }

    pub(crate) fn gear(&self, pieces: &[Piece]) -> Gear {
        Gear::of(self.0.iter().flatten().map(|index| &pieces[*index]))
    }
}

/// Units in the relics that a search found for them.
#[derive(Debug, Clone, PartialEq)]
pub struct RelicAdvice {
    pub builds: Vec<Build>,
    /// Whether this beats what they wear now.
    pub is_better: bool,
    pub report: Report,
}

/// The input of a search for one unit, ready to send to the worker.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RelicSearch {
    fighter: Fighter,
    pieces: Vec<Piece>,
    worn: Outfit,
}

impl RelicSearch {
    pub fn start(&self) -> impl Job<Answer = Outfit> + use<> {
        SearchJob::new(&self.fighter, &self.pieces, &|_| true, self.worn)
    }
}

/// The Bottoms that have one main stat.
struct Group {
    /// Each stat at its highest among the members.
    ceiling: Piece,
    /// A bit for each set among them.
    sets: u64,
    members: Vec<(usize, Piece)>,
}

pub(crate) struct SearchJob {
    fighter: Fighter,
    /// These end with an empty slot, which can be best: a lower SPA may waste more of a DoT.
    accessories: Vec<Option<(usize, Piece)>>,
    tops: Vec<Option<(usize, Piece)>>,
    bottoms: Vec<Group>,
    done: usize,
    best: (Score, Outfit),
}

impl SearchJob {
    /// Searches the free pieces. The answer is `start` unless another outfit beats it.
    pub(crate) fn new(
        fighter: &Fighter,
        pieces: &[Piece],
        is_free: &dyn Fn(usize) -> bool,
        start: Outfit,
    ) -> Self {
        // The best single pieces come first, so that the bound prunes early.
        let mut ranked: Vec<(f64, usize)> = (0..pieces.len())
            .filter(|index| is_free(*index))
            .map(|index| (fighter.score(&Gear::of([&pieces[index]]))[0], index))
            .collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let of = |slot| {
            ranked
                .iter()
                .map(|(_, index)| (*index, pieces[*index]))
                .filter(move |(_, piece)| piece.slot == slot)
        };
        let mut bottoms: Vec<Group> = Vec::new();
        for (index, piece) in of(Slot::Bottom) {
            let known = bottoms.iter().position(|group| group.ceiling.main == piece.main);
            let known = known.unwrap_or_else(|| {
                bottoms.push(Group { ceiling: piece, sets: 0, members: Vec::new() });
                bottoms.len() - 1
            });
            let group = &mut bottoms[known];
            group.ceiling.stats = group.ceiling.stats.max(piece.stats);
            group.sets |= 1 << piece.set as u32;
            group.members.push((index, piece));
        }
        let [accessories, tops] =
            [Slot::Accessory, Slot::Top].map(|slot| of(slot).map(Some).chain([None]).collect());
        let best = (fighter.score(&start.gear(pieces)), start);
        Self { fighter: fighter.clone(), accessories, tops, bottoms, done: 0, best }
    }

    fn try_with(&mut self, accessory: Option<(usize, Piece)>, top: Option<(usize, Piece)>) {
        let Self { fighter, bottoms, best, .. } = self;
        let upper = Gear::of(accessory.iter().chain(&top).map(|(_, piece)| piece));
        let top_set = top.map(|(_, piece)| piece.set);
        let offer = |best: &mut (Score, Outfit), gear: &Gear, bottom| {
            let score = fighter.score(gear);
            if score > best.0 {
                *best = (
                    score,
                    Outfit([
                        accessory.map(|(index, _)| index),
                        top.map(|(index, _)| index),
                        bottom,
                    ]),
                );
            }
        };
        for Group { ceiling, sets, members } in bottoms.iter() {
            let pair = top_set.filter(|set| sets >> *set as u32 & 1 == 1);
            if fighter.ceiling(&Gear { stats: upper.stats + ceiling.stats, pair, ..upper })
                <= best.0
            {
                continue;
            }
            for (index, piece) in members {
                let pair = top_set.filter(|set| *set == piece.set);
                offer(
                    best,
                    &Gear { stats: upper.stats + piece.stats, pair, ..upper },
                    Some(*index),
                );
            }
        }
        offer(best, &upper, None);
    }
}

impl Job for SearchJob {
    type Answer = Outfit;

    fn advance(&mut self) -> Progress<Outfit> {
        const PAIRS_A_SLICE: usize = 100;
        let (tops, all) = (self.tops.len(), self.tops.len() * self.accessories.len());
        for pair in self.done..all.min(self.done + PAIRS_A_SLICE) {
            self.try_with(self.accessories[pair / tops], self.tops[pair % tops]);
        }
        self.done += PAIRS_A_SLICE;
        match self.done < all {
            true => Progress::Working(self.done as f64 / all as f64),
            false => Progress::Done(self.best.1),
        }
    }
}

impl Rules {
    pub fn relic_search(
        &self,
        build: &Build,
        fight: &Fight,
        stock: &[Relic],
    ) -> Result<RelicSearch, UtdError> {
        let place = |slot: &Slot| stock.iter().position(|relic| Some(relic) == build.worn(*slot));
        Ok(RelicSearch {
            fighter: self.fighter(build, fight)?,
            pieces: stock.iter().map(|relic| self.piece(relic)).collect(),
            worn: Outfit(std::array::from_fn(|slot| place(&Slot::all()[slot]))),
        })
    }

    /// Explains a search's answer.
    pub fn best_relics(
        &self,
        build: &Build,
        fight: &Fight,
        stock: &[Relic],
        best: Outfit,
    ) -> Result<RelicAdvice, UtdError> {
        let mut equipped = build.clone();
        equipped.wear(best.relics(stock));
        let (fighter, gear) =
            (self.fighter(build, fight)?, [build, &equipped].map(|build| self.gear(build)));
        let is_better = fighter.score(&gear[1]) > fighter.score(&gear[0]);
        let equipped = if is_better { equipped } else { build.clone() };
        let (now, then) = (self.output(build, fight)?, self.output(&equipped, fight)?);
        let (name, [_, spa, range]) = (build.unit.plain_name(), then.stats(&build.unit));
        let mut report = Report::new(if stock.is_empty() {
            format!("Add your relics to find the *best three* for {name}.")
        } else if !is_better {
            format!("No free relic beats what {name} *wears now*.")
        } else if build.unit.is(Tag::Support) {
            format!("The best pieces give {name} *{}% buff potency*.", number(then.potency))
        } else {
            format!(
                "The best pieces give {name} *{} DPS* ({}).",
                number(then.dps()),
                change(now.dps(), then.dps())
            )
        });
        if build.unit.is(Tag::Support) {
            report.figure("best-potency", "Buff potency, %", then.potency, number);
            report.figure("best-range", "Range", range, number);
            report.figure("best-spa", "SPA", spa, number);
            report.lines.push(
                "A support's pieces are ranked by buff potency, then by range, then by SPA."
                    .to_owned(),
            );
        } else {
            report.figure("worn-dps", "DPS now", now.dps(), number);
            report.figure("best-dps", "DPS with the best", then.dps(), number);
        }
        let count =
            |slot: &Slot| 1 + stock.iter().filter(|relic| relic.slot == *slot).count() as u64;
        report.lines.push(format!(
            "This is optimal among all {} combinations, with empty slots. The only ones skipped are those that a bound shows cannot win.",
            grouped(Slot::all().iter().map(count).product::<u64>())
        ));
        report.lines.push(
            "Relics count at their present level, and the unit keeps its traits and stat points."
                .to_owned(),
        );
        report.warnings = self.gear_warnings(&equipped, &then);
        if !build.unit.is(Tag::Support) && self.buffs_in_words(build).is_some() {
            report.warnings.push(
                "It also buffs allies, which this leaves out. The Team page weighs that."
                    .to_owned(),
            );
        }
        self.add_caveats(&mut report, &equipped, fight, &then);
        Ok(RelicAdvice { builds: vec![equipped], is_better, report })
    }
}
