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
        Build, Fight, Refusal, Rules, Tag, change, number,
        unit::{Fighter, Gear, Score},
    },
};

/// For each slot, a position in the stock that was searched.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Outfit(pub(crate) [Option<usize>; 3]);

impl Outfit {
    pub(crate) fn relics(&self, stock: &[Relic]) -> Vec<Relic> {
        self.0.iter().flatten().filter_map(|at| stock.get(*at).cloned()).collect()
    }

    pub(crate) fn gear(&self, pieces: &[Piece]) -> Gear {
        Gear::of(self.0.iter().flatten().map(|at| &pieces[*at]))
    }
}

/// Units in the relics that a search found for them.
#[derive(Debug, Clone, PartialEq)]
pub struct Dressing {
    pub builds: Vec<Build>,
    /// Than what they wear now.
    pub is_better: bool,
    pub report: Report,
}

/// A checked question.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RelicSearch {
    fighter: Fighter,
    pieces: Vec<Piece>,
    worn: Outfit,
}

impl RelicSearch {
    pub fn start(&self) -> impl Job<Answer = Outfit> + use<> {
        Hunt::new(&self.fighter, &self.pieces, &|_| true, self.worn)
    }
}

struct Group {
    /// Each stat at its highest among the members.
    ceiling: Piece,
    /// A bit for each set among them.
    sets: u64,
    members: Vec<(usize, Piece)>,
}

pub(crate) struct Hunt {
    fighter: Fighter,
    /// These end with an empty slot, which can be best: a lower SPA may waste more of a DoT.
    accessories: Vec<Option<(usize, Piece)>>,
    tops: Vec<Option<(usize, Piece)>>,
    bottoms: Vec<Group>,
    done: usize,
    best: (Score, Outfit),
}

impl Hunt {
    /// Among the pieces that are free. `start` stands unless another beats it.
    pub fn new(
        fighter: &Fighter,
        pieces: &[Piece],
        is_free: &dyn Fn(usize) -> bool,
        start: Outfit,
    ) -> Self {
        // The likeliest come first, so that the bound bites early.
        let mut ranked: Vec<(f64, usize)> = (0..pieces.len())
            .filter(|at| is_free(*at))
            .map(|at| (fighter.score(&Gear::of([&pieces[at]]))[0], at))
            .collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let of = |slot| {
            ranked.iter().map(|(_, at)| (*at, pieces[*at])).filter(move |own| own.1.slot == slot)
        };
        let mut bottoms: Vec<Group> = Vec::new();
        for (at, piece) in of(Slot::Bottom) {
            let known = bottoms.iter().position(|group| group.ceiling.main == piece.main);
            let known = known.unwrap_or_else(|| {
                bottoms.push(Group { ceiling: piece, sets: 0, members: Vec::new() });
                bottoms.len() - 1
            });
            let group = &mut bottoms[known];
            group.ceiling.stats = group.ceiling.stats.max(piece.stats);
            group.sets |= 1 << piece.set as u32;
            group.members.push((at, piece));
        }
        let [accessories, tops] =
            [Slot::Accessory, Slot::Top].map(|slot| of(slot).map(Some).chain([None]).collect());
        let best = (fighter.score(&start.gear(pieces)), start);
        Self { fighter: fighter.clone(), accessories, tops, bottoms, done: 0, best }
    }

    fn try_with(&mut self, accessory: Option<(usize, Piece)>, top: Option<(usize, Piece)>) {
        let Self { fighter, bottoms, best, .. } = self;
        let upper = Gear::of(accessory.iter().chain(&top).map(|own| &own.1));
        let top_set = top.map(|own| own.1.set);
        let offer = |best: &mut (Score, Outfit), gear: &Gear, bottom| {
            let score = fighter.score(gear);
            if score > best.0 {
                *best = (score, Outfit([accessory.map(|own| own.0), top.map(|own| own.0), bottom]));
            }
        };
        for Group { ceiling, sets, members } in bottoms.iter() {
            let pair = top_set.filter(|set| sets >> *set as u32 & 1 == 1);
            if fighter.ceiling(&Gear { stats: upper.stats + ceiling.stats, pair, ..upper })
                <= best.0
            {
                continue;
            }
            for (at, piece) in members {
                let pair = top_set.filter(|set| *set == piece.set);
                offer(best, &Gear { stats: upper.stats + piece.stats, pair, ..upper }, Some(*at));
            }
        }
        offer(best, &upper, None);
    }
}

impl Job for Hunt {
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
    ) -> Result<RelicSearch, Refusal> {
        let place = |slot: &Slot| stock.iter().position(|own| Some(own) == build.worn(*slot));
        Ok(RelicSearch {
            fighter: self.fighter(build, fight)?,
            pieces: stock.iter().map(|relic| self.piece(relic)).collect(),
            worn: Outfit(std::array::from_fn(|at| place(&Slot::all()[at]))),
        })
    }

    /// Explains a search's answer.
    pub fn best_relics(
        &self,
        build: &Build,
        fight: &Fight,
        stock: &[Relic],
        best: Outfit,
    ) -> Result<Dressing, Refusal> {
        let mut dressed = build.clone();
        dressed.wear(best.relics(stock));
        let (fighter, gear) =
            (self.fighter(build, fight)?, [build, &dressed].map(|own| self.gear(own)));
        let is_better = fighter.score(&gear[1]) > fighter.score(&gear[0]);
        let dressed = if is_better { dressed } else { build.clone() };
        let (now, then) = (self.output(build, fight)?, self.output(&dressed, fight)?);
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
        let count = |slot: &Slot| 1 + stock.iter().filter(|own| own.slot == *slot).count() as u64;
        report.lines.push(format!(
            "This is optimal among all {} combinations, with empty slots. The only ones skipped are those that a bound shows cannot win.",
            grouped(Slot::all().iter().map(count).product::<u64>())
        ));
        report.lines.push(
            "Relics count at their present level, and the unit keeps its traits and stat points."
                .to_owned(),
        );
        report.warnings = self.gear_warnings(&dressed, &then);
        if !build.unit.is(Tag::Support) && self.buffs_in_words(build).is_some() {
            report.warnings.push(
                "It also buffs allies, which this leaves out. The Team page weighs that."
                    .to_owned(),
            );
        }
        self.doubt(&mut report, &dressed, fight, &then);
        Ok(Dressing { builds: vec![dressed], is_better, report })
    }
}
