//! Valuing a lineup against the one that is equipped.

use std::sync::{Arc, LazyLock};

use super::{
    Aim, Certainty, Measure, Mode, Stat, StatSheet, ValueError,
    factor::Factor,
    lineup::{Contribution, Lineup, SEATS, Seat, Totals, Unique, index},
    reader::{Input, Inputs, Outcome, Reader, Tower},
    stat::Entry,
};
use crate::{
    Named,
    tower::{Account, EQUIPPED, Effect, Held, ModuleType, Rules, Slot, TowerError},
};

/// Sources with less of the damage than this are not worth asking about, as all that they can lose is that.
const MINOR_SHARE: f64 = 0.01;
/// The game rounds what it shows.
const ROUNDING: f64 = 1.02;

/// The stats that a sub-effect enters, and whether more of it can do harm.
pub(super) static WITH_EFFECTS: LazyLock<Vec<(Stat, Effect, bool)>> = LazyLock::new(|| {
    let with_effect =
        |stat: &Stat| stat.row().effect.map(|(effect, _)| (*stat, effect, effect.can_break_sync()));
    Stat::all().iter().filter_map(with_effect).collect()
});

#[derive(Debug, Clone)]
pub struct Model {
    pub sheet: StatSheet,
    pub(in crate::tower) rules: Arc<Rules>,
    /// The account's slots and labs alone, which are cheap to copy and change.
    pub(in crate::tower) frame: Account,
    /// The types whose primary is at level 0, which is what a blank level is too.
    pub(in crate::tower) blank_levels: Vec<ModuleType>,
    pub(super) tower: Tower,
    pub(super) worn: [Option<Contribution>; 8],
    held: [Option<Held>; 8],
    /// What each measure's factors come to now.
    now: Vec<Vec<Outcome>>,
    /// They add up to 1.
    pub(super) shares: Option<[f64; 6]>,
}

/// A ratio, for searches. [`Gain`](super::Gain) is the one to show.
#[derive(Debug, Clone, Copy)]
pub(in crate::tower) struct Score {
    /// Factors that lack stats count as 1.
    pub(in crate::tower) ratio: f64,
    pub(in crate::tower) certainty: Certainty,
    pub(super) lacks: Inputs,
}

impl Score {
    const SAME: Self = Self { ratio: 1.0, certainty: Certainty::Exact, lacks: Inputs::NONE };

    /// The ratio, or less than any if it could be a loss of any size.
    pub(in crate::tower) fn sure(self) -> f64 {
        if self.certainty == Certainty::Unknown { 0.0 } else { self.ratio }
    }

    fn lack(&mut self, stats: Inputs, may_lose: bool) {
        self.lacks |= stats;
        let certainty = if may_lose { Certainty::Unknown } else { Certainty::AtLeast };
        self.certainty = self.certainty.max(certainty);
    }
}

/// One measure's ratio, with the parts that make it up.
pub(super) struct Evaluation {
    pub(super) score: Score,
    pub(super) by_source: [f64; 6],
}

/// The inputs that differ from those worn.
#[derive(Default)]
struct Moves {
    all: Inputs,
    /// Those that can lower a measure.
    harmful: Inputs,
}

impl Model {
    pub fn new(account: &Account, mode: Mode) -> Result<Self, TowerError> {
        let model = Self::unchecked(account, mode);
        model.check()?;
        Ok(model)
    }

    pub(super) fn unchecked(account: &Account, mode: Mode) -> Self {
        let (rules, mut frame) = (account.rules(), account.slots_and_labs());
        let (mut held, mut blank_levels) = (<[Option<Held>; 8]>::default(), Vec::new());
        for place in account.places(EQUIPPED).unwrap_or_default() {
            let seat = (place.module.module_type(), place.slot);
            let Some(copy) = place.held.filter(|copy| account.can_wear(&rules, copy, seat.1))
            else {
                continue;
            };
            let slots = &mut frame.slots[seat.0];
            if seat.1 == Slot::Primary && rules.levels_belong_to_slots() && slots.level(seat.1) == 0
            {
                // A module has at least the slots that its effects fill.
                slots.set_level(
                    seat.1,
                    rules.level_for_slots(copy.filled_slots(&rules)).unwrap_or(0),
                );
                blank_levels.push(seat.0);
            }
            held[index(seat)] = Some(copy.clone());
        }
        let worn = SEATS.map(|seat| {
            held[index(seat)].as_ref().map(|copy| Contribution::new(&rules, &frame, copy, seat.1))
        });
        let tower = Tower { stats: Vec::new(), worn: Lineup::default().totals() };
        let (sheet, now) = (StatSheet::new(account, mode), Vec::new());
        Self { sheet, rules, frame, blank_levels, tower, worn, held, now, shares: None }.settled()
    }

    /// With typical values in the blanks.
    pub(in crate::tower) fn with_typical(mut self) -> Self {
        self.sheet = self.sheet.with_typical();
        self.settled()
    }

    /// Works out all that follows from the sheet and the modules worn.
    pub(super) fn settled(mut self) -> Self {
        let value =
            |stat: &Stat| Some(self.sheet.get(self.sheet.standing_for(*stat))? * stat.row().scale);
        self.tower =
            Tower { stats: Stat::all().iter().map(value).collect(), worn: self.lineup().totals() };
        let shares = Stat::SHARES.map(|share| self.sheet.get(share).unwrap_or(0.0));
        let sum: f64 = shares.iter().sum();
        self.shares = (sum > 0.0).then(|| shares.map(|share| share / sum));
        let now = |measure: &Measure| {
            measure
                .factors()
                .iter()
                .map(|factor| self.run(&self.tower.worn, factor.formula))
                .collect()
        };
        self.now = Measure::all().iter().map(now).collect();
        self
    }

    /// Refuses stats that cannot all be true.
    pub(super) fn check(&self) -> Result<(), TowerError> {
        self.sheet.check()?;
        for &stat in Stat::all() {
            let (row, stats) = (stat.row(), &self.tower.stats);
            let (Some((effect, entry)), Some(value)) = (row.effect, stats[stat as usize]) else {
                continue;
            };
            let worn = self.tower.worn.subs[effect.index()];
            let (stat, written) = (self.sheet.standing_for(stat), |value: f64| value / row.scale);
            let least = match entry {
                Entry::Shown => worn,
                // The player may have none of it, such as no wall.
                Entry::Scaled(bare) if value > 0.0 => worn + stats[bare as usize].unwrap_or(0.0),
                _ => continue,
            };
            if value * ROUNDING < least {
                let (is_bare, value, least) = (least > worn, written(value), written(least));
                return Err(TowerError::from(match is_bare {
                    true => ValueError::BelowBare { stat, value, least },
                    false => ValueError::BelowModules { stat, value, least },
                }));
            }
        }
        Ok(())
    }

    /// What is equipped.
    pub(in crate::tower) fn lineup(&self) -> Lineup<'_> {
        Lineup(self.worn.each_ref().map(Option::as_ref))
    }

    pub(in crate::tower) fn equipped(&self, seat: Seat) -> Option<&Held> {
        self.held[index(seat)].as_ref()
    }

    pub(in crate::tower) fn contribution(&self, held: &Held, slot: Slot) -> Contribution {
        Contribution::new(&self.rules, &self.frame, held, slot)
    }

    pub(super) fn run(&self, totals: &Totals, formula: impl FnOnce(&Reader) -> f64) -> Outcome {
        Reader::run(&self.rules.value_rules, &self.tower, totals, formula)
    }

    pub(in crate::tower) fn score(&self, aim: &Aim, lineup: &Lineup) -> Score {
        let (totals, mut whole) = (lineup.totals(), Score::SAME);
        for measure in aim.measures() {
            let score = self.evaluate(measure, &totals, &mut |_, _| {}).score;
            whole.ratio *= score.ratio;
            whole.certainty = whole.certainty.max(score.certainty);
            whole.lacks |= score.lacks;
        }
        whole
    }

    fn moves(&self, measure: Measure, totals: &Totals) -> Moves {
        let (worn, mut moves) = (&self.tower.worn, Moves::default());
        let mut add = |input, is_moved: bool, is_harmful: bool| {
            if is_moved {
                moves.all.add(input);
                if is_harmful {
                    moves.harmful.add(input);
                }
            }
        };
        for &module_type in ModuleType::all() {
            let (was, now) = (worn.mains[module_type], totals.mains[module_type]);
            add(Input::Main(module_type), now != was, now < was);
        }
        for &unique in Unique::all() {
            let [was, now] =
                [worn, totals].map(|t| t.uniques[unique as usize].map(|(rarity, _)| rarity));
            // These two can break a sync, and the Nexus can lengthen a cooldown.
            let cuts_both_ways = unique == Unique::MultiverseNexus
                || unique == Unique::GalaxyCompressor && measure == Measure::Coins;
            add(Input::Unique(unique), now != was, now < was || cuts_both_ways);
        }
        for &(stat, effect, can_break_sync) in WITH_EFFECTS.iter() {
            let (was, now) = (worn.subs[effect.index()], totals.subs[effect.index()]);
            let cuts_both_ways = can_break_sync && measure == Measure::Coins;
            add(Input::Stat(stat), now != was, now.abs() < was.abs() || cuts_both_ways);
        }
        moves
    }

    /// Tells `on_factor` of each factor that changes, and its ratio.
    pub(super) fn evaluate(
        &self,
        measure: Measure,
        totals: &Totals,
        on_factor: &mut dyn FnMut(&'static Factor, f64),
    ) -> Evaluation {
        let moves = self.moves(measure, totals);
        let (mut score, mut by_source, mut minor_lacks) = (Score::SAME, [1.0; 6], Inputs::NONE);
        for (factor, now) in measure.factors().iter().zip(&self.now[measure as usize]) {
            let share = self.share_of(factor);
            if !now.read.meets(moves.all) || share == Some(0.0) {
                continue;
            }
            let mut after = self.run(totals, factor.formula);
            after.read |= now.read;
            after.lacks |= now.lacks;
            let (ratio, may_lose) = (after.value / now.value, after.read.meets(moves.harmful));
            match share {
                None => score.lack(Inputs::of(Stat::ShareProjectiles), may_lose),
                Some(_) if after.lacks.is_empty() && ratio.is_finite() && ratio > 0.0 => {
                    factor.sources.iter().for_each(|source| by_source[*source as usize] *= ratio);
                    score.ratio *= if factor.sources.is_empty() { ratio } else { 1.0 };
                    on_factor(factor, ratio);
                }
                Some(..MINOR_SHARE) if may_lose => {}
                Some(..MINOR_SHARE) => minor_lacks |= after.lacks,
                Some(_) => score.lack(after.lacks, may_lose),
            }
        }
        let gains =
            self.shares.iter().flatten().zip(by_source).map(|(share, ratio)| share * (ratio - 1.0));
        score.ratio *= 1.0 + gains.sum::<f64>();
        // If that is all that changes, it is not worth nothing.
        if score.ratio == 1.0 && score.certainty == Certainty::Exact && !minor_lacks.is_empty() {
            score.lack(minor_lacks, false);
        }
        Evaluation { score, by_source }
    }

    /// The part of a measure that a factor multiplies; `None` while the shares are unknown.
    pub(super) fn share_of(&self, factor: &Factor) -> Option<f64> {
        match factor.sources {
            [] => Some(1.0),
            sources => {
                self.shares.map(|all| sources.iter().map(|source| all[*source as usize]).sum())
            }
        }
    }
}

impl Account {
    pub(in crate::tower) fn can_wear(&self, rules: &Rules, held: &Held, slot: Slot) -> bool {
        let has_assist =
            || rules.has_assists() && self.slots[held.module.module_type()].assist_unlocked;
        rules.check_offered(held.module).is_ok() && (slot == Slot::Primary || has_assist())
    }

    fn slots_and_labs(&self) -> Self {
        Self { slots: self.slots, labs: self.labs.clone(), ..Self::default() }
    }
}
