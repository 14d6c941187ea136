//! Attackers pick relics in turn, and each pair of them picks again or trades, until no such move helps.

use serde::{Deserialize, Serialize};

use crate::{
    Job, Progress,
    utd::{
        Outfit, Slot,
        relic::{Piece, SearchJob},
        unit::Fighter,
    },
};

const ACCESSORY: usize = Slot::Accessory as usize;

/// When a member picks.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Turn {
    Attacker,
    /// Last, from what is left.
    Support,
    /// Its relics are typed as totals, so they are not in the stock.
    Never,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Member {
    pub fighter: Fighter,
    pub turn: Turn,
    /// The accessory that it keeps, since the others' buffs count on its potency.
    pub kept: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Trading {
    members: Vec<Member>,
    pieces: Vec<Piece>,
    outfits: Vec<Outfit>,
    pairs: Vec<[usize; 2]>,
    moves: usize,
    /// The moves since the last one that helped.
    idle: usize,
}

impl Trading {
    pub(super) fn new(members: Vec<Member>, pieces: Vec<Piece>, outfits: Vec<Outfit>) -> Self {
        let attackers: Vec<usize> =
            (0..members.len()).filter(|member| members[*member].turn == Turn::Attacker).collect();
        let with_later = |(index, first): (usize, &usize)| {
            attackers[index..].iter().map(|other| [*first, *other]).collect::<Vec<_>>()
        };
        let pairs = attackers.iter().enumerate().flat_map(with_later).collect();
        Self { members, pieces, outfits, pairs, moves: 0, idle: 0 }
    }

    /// A member's best outfit from its current relics and the free ones.
    fn pick(&self, member: usize, outfits: &[Outfit]) -> Outfit {
        let Member { fighter, kept, .. } = &self.members[member];
        let is_free = |index: usize| match kept {
            Some(kept) if self.pieces[index].slot == Slot::Accessory => index == *kept,
            _ => (0..outfits.len())
                .all(|other| other == member || !outfits[other].0.contains(&Some(index))),
        };
        let mut best = SearchJob::new(fighter, &self.pieces, &is_free, outfits[member]).finish();
        best.0[ACCESSORY] = kept.or(best.0[ACCESSORY]);
        best
    }

    /// Makes the best move for a pair, and returns whether that raised their DPS.
    fn trade(&mut self, pair @ [first, other]: [usize; 2]) -> bool {
        let dps = |member: usize, outfit: Outfit| {
            self.members[member].fighter.output(&outfit.gear(&self.pieces)).dps()
        };
        let total = |outfits: &[Outfit]| dps(first, outfits[first]) + dps(other, outfits[other]);
        let picked_afresh = |order: [usize; 2]| {
            let mut outfits = self.outfits.clone();
            order.iter().for_each(|member| {
                outfits[*member] = Outfit([self.members[*member].kept, None, None])
            });
            order.iter().for_each(|member| outfits[*member] = self.pick(*member, &outfits));
            outfits
        };
        let is_kept = |slot| {
            slot == ACCESSORY && pair.iter().any(|member| self.members[*member].kept.is_some())
        };
        let swapped = |slots: usize| {
            let mut outfits = self.outfits.clone();
            for slot in (0..3).filter(|slot| slots >> slot & 1 == 1 && !is_kept(*slot)) {
                (outfits[first].0[slot], outfits[other].0[slot]) =
                    (self.outfits[other].0[slot], self.outfits[first].0[slot]);
            }
            outfits
        };
        let orders =
            [[first, other], [other, first]].into_iter().take(if first == other { 1 } else { 2 });
        let best = orders
            .map(picked_afresh)
            .chain((1..8).map(swapped))
            .max_by(|a, b| total(a).total_cmp(&total(b)));
        let better = best.filter(|best| total(best) > total(&self.outfits) * (1.0 + 1e-12));
        better.map(|better| self.outfits = better).is_some()
    }
}

impl Job for Trading {
    type Answer = Vec<Outfit>;

    fn advance(&mut self) -> Progress<Vec<Outfit>> {
        if self.idle >= self.pairs.len() {
            for member in
                (0..self.members.len()).filter(|member| self.members[*member].turn == Turn::Support)
            {
                self.outfits[member] = self.pick(member, &self.outfits);
            }
            return Progress::Done(self.outfits.clone());
        }
        let has_helped = self.trade(self.pairs[self.moves % self.pairs.len()]);
        (self.moves, self.idle) = (self.moves + 1, if has_helped { 0 } else { self.idle + 1 });
        Progress::Working(self.moves as f64 / (self.moves + self.pairs.len()) as f64)
    }
}
