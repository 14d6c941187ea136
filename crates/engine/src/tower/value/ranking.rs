//! Every sub-effect by its worth, and which blank stat to ask for next.

use std::collections::BTreeMap;

use super::{Aim, Certainty, Contribution, Gain, Lineup, Model, Stat};
use crate::tower::{Account, Effect, Rarity, Slot};

/// A blank that could move no advice by this much is not asked for.
const WORTH_ASKING: f64 = 0.005;

/// What a change of module counts for beside a sub-effect, whose ranking the player sees first.
const SWAPS: f64 = 0.1;

/// Having a sub-effect on the primary, over not having it.
#[derive(Debug, Clone, PartialEq)]
pub struct EffectWorth {
    pub effect: Effect,
    /// The highest that the equipped module can roll, or Ancestral if there is none.
    pub rarity: Rarity,
    /// What the equipped module has of it.
    pub held: Option<Rarity>,
    pub gain: Gain,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Ranking {
    /// Those that are known to change the aim, the best first.
    pub ranked: Vec<EffectWorth>,
    /// Those that need more stats.
    pub waiting: Vec<EffectWorth>,
    pub worthless: Vec<Effect>,
    pub not_valued: Vec<Effect>,
    /// The blanks that matter. The first would change the advice most for the numbers that it takes.
    pub to_ask: Vec<Stat>,
}

fn lineup(worn: &[Option<Contribution>; 8]) -> Lineup<'_> {
    Lineup(worn.each_ref().map(Option::as_ref))
}

impl Ranking {
    pub fn new(model: &Model, account: &Account, aim: &Aim) -> Self {
        let mut ranking = Self {
            ranked: Vec::new(),
            waiting: Vec::new(),
            worthless: Vec::new(),
            not_valued: Vec::new(),
            to_ask: Vec::new(),
        };
        let mut asking = Asking::new(model, aim);
        for row in model.rules.sub_effects() {
            let (effect, primary) = (row.effect, model.equipped((row.module_type, Slot::Primary)));
            let rarity = primary.map_or(Rarity::Ancestral, |held| held.rarity.plain());
            let changed = |rarity| model.changed([(effect, rarity)]).ok();
            let Some((without, with)) = changed(None).zip(changed(Some(rarity))) else { continue };
            if !effect.is_valued() {
                ranking.not_valued.push(effect);
                continue;
            }
            asking.weigh(&lineup(&without), &lineup(&with), 1.0);
            let gain = model.gain_between(aim, &lineup(&without), &lineup(&with));
            let held = model.held_rarity(effect);
            let list = match gain.certainty {
                _ if gain.is_waiting() => &mut ranking.waiting,
                Certainty::Exact if gain.ratio.ln().abs() < 5e-4 => {
                    ranking.worthless.push(effect);
                    continue;
                }
                _ => &mut ranking.ranked,
            };
            list.push(EffectWorth { effect, rarity, held, gain });
        }
        ranking.ranked.sort_by(|a, b| b.gain.ratio.total_cmp(&a.gain.ratio));
        asking.weigh_swaps(account);
        Self { to_ask: asking.in_order(), ..ranking }
    }
}

/// Shares out what each undecided change could be worth among the blanks that it waits for. One that needs few
/// numbers counts for more, so that the first answers come soon.
struct Asking<'a> {
    model: &'a Model,
    aim: &'a Aim,
    /// With typical values in the blanks.
    typical: Model,
    weights: BTreeMap<Stat, f64>,
}

impl<'a> Asking<'a> {
    fn new(model: &'a Model, aim: &'a Aim) -> Self {
        Self { model, aim, typical: model.clone().with_typical(), weights: BTreeMap::new() }
    }

    fn weigh(&mut self, before: &Lineup, after: &Lineup, importance: f64) {
        let [mut from, to] = [before, after].map(|lineup| self.model.score(self.aim, lineup));
        from.lacks |= to.lacks;
        let lacks = self.model.to_ask(from);
        if lacks.is_empty() {
            return;
        }
        let [low, high] = [before, after].map(|lineup| self.typical.score(self.aim, lineup).ratio);
        let unseen = ((high / low).ln() - (to.ratio / from.ratio).ln()).abs();
        for stat in lacks.iter().filter(|_| unseen >= WORTH_ASKING) {
            *self.weights.entry(*stat).or_default() +=
                importance * unseen / lacks.len().pow(2) as f64;
        }
    }

    /// Each owned epic in place of the primary, with nothing else changed, so that only its unique effect counts.
    fn weigh_swaps(&mut self, account: &Account) {
        let (model, worn) = (self.model, self.model.lineup());
        for epic in model.rules.epics() {
            let (Some(copy), seat) = (account.main_copy(epic), (epic.module_type(), Slot::Primary))
            else {
                continue;
            };
            let Some(swapped) = worn
                .get(seat)
                .map(|primary| primary.with_unique_of(&model.contribution(copy, seat.1)))
            else {
                continue;
            };
            self.weigh(&worn, &worn.with(seat, Some(&swapped)), SWAPS);
        }
    }

    fn in_order(self) -> Vec<Stat> {
        let mut weights = Vec::from_iter(self.weights);
        // One report gives all six shares, and no damage can be split without them.
        let weight = |(stat, weight): &(Stat, f64)| {
            if *stat == Stat::SHARES[0] { f64::MAX } else { *weight }
        };
        weights.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        weights.into_iter().map(|(stat, _)| stat).collect()
    }
}

impl Model {
    /// The rarity of an effect on the equipped primary.
    pub fn held_rarity(&self, effect: Effect) -> Option<Rarity> {
        let rolled = self.equipped((effect.module_type(), Slot::Primary))?.rolled(&self.rules);
        let is_active =
            self.lineup().get((effect.module_type(), Slot::Primary))?.amount(effect) != 0.0;
        rolled.into_iter().find(|one| one.effect == effect && is_active).map(|one| one.rarity)
    }
}
