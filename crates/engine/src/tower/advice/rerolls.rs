//! What to roll for on each module, and which module comes first.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    Advice, Adviser, Step,
    frontier::{Frontier, Point},
    once,
};
use crate::{
    Job, Named,
    caveat::distinct,
    tower::{
        Certainty, Daily, Effect, Gain, Held, HeldEffect, Lab, Measure, Module, Rarity, Reroll,
        RolledEffect, Slot, Stat, Want, Wish,
        value::{Contribution, Seat},
    },
};

/// A list is for the shards in hand if they finish it this often.
const SAFE_CHANCE: f64 = 0.9;
/// About what that takes, as a multiple of the mean.
const SAFE_MEANS: f64 = 2.0;
/// The least and the most that it can take.
const FEWEST_MEANS: f64 = 1.3;
pub(super) const SURE_MEANS: f64 = 3.0;
/// An effect that changes the aim by less than this is not worth a slot.
const WORTH_WANTING: f64 = 0.001;
/// The share of the shards that a list for a typical tower may take.
const STAKE_ON_A_GUESS: f64 = 0.05;
/// The least gain of a list that is shown, and of one that gives up a good effect or rests on a typical tower.
const WORTH_A_ROLL: f64 = 1.01;
const WORTH_A_LOSS: f64 = 1.05;

const LISTS_SHOWN: usize = 8;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ModuleRerolls {
    pub held: Held,
    pub slot: Slot,
    pub block: Option<RerollBlock>,
    /// Each gains more than the one before, and costs more.
    pub lists: Vec<WishList>,
    /// The best of them that the shards in hand are likely to finish.
    pub in_hand: Option<usize>,
    /// The one to go for if the shards are shared with the other modules.
    pub fair_share: Option<usize>,
    /// What every list keeps, as it cannot be valued or serves another measure.
    pub kept: Vec<RolledEffect>,
    /// The effects that are not considered for lack of stats, and those stats.
    pub waiting: Vec<Effect>,
    pub lacks: Vec<Stat>,
    /// Further bans for the [chosen](Self::chosen) list, each with the mean after it and those before.
    pub bans: Vec<(Effect, f64)>,
    /// How many of them the ban lab has room for now.
    pub free_bans: usize,
    /// Every list found that no other beats, as its mean and its ratio.
    pub frontier: Vec<(f64, f64)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum RerollBlock {
    /// Some of its effects do nothing until its slot has this level.
    Asleep { effects: usize, level: u16 },
    /// Its sub-effects have not been entered, so a roll could lose anything.
    NoEffects,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WishList {
    pub reroll: Reroll,
    /// At the wanted rarities, with nothing in the other slots.
    pub gain: Gain,
    pub mean: f64,
    /// That the shards in hand finish it.
    pub chance: f64,
    /// Until they would at even odds.
    pub days: Option<u64>,
    /// The held effects that it does not want, or settles for less of.
    pub lost: Vec<RolledEffect>,
    /// Those that it wants, but that are cheaper to roll away and get back.
    pub at_risk: Vec<RolledEffect>,
    /// The mean if those stay locked all along.
    pub locked_mean: f64,
}

impl ModuleRerolls {
    /// The list to show first: its fair share, or the best in hand, or else the cheapest.
    pub fn chosen(&self) -> Option<&WishList> {
        self.lists.get(self.fair_share.or(self.in_hand).unwrap_or(0))
    }

    pub fn module(&self) -> Module {
        self.held.module
    }
}

pub(super) fn steps(adviser: &Rc<Adviser>) -> Vec<Step> {
    let asked = adviser.module.map(|module| adviser.account.main_copy(module));
    let copies = match asked {
        Some(copy) => {
            Vec::from_iter(copy.filter(|copy| adviser.rules.check_offered(copy.module).is_ok()))
        }
        None => adviser.equipped().map(|(_, held)| held).collect(),
    };
    let step = |held: &Held| -> Step {
        let (adviser, held, mut search) = (adviser.clone(), held.clone(), None);
        Box::new(move |advice: &mut Advice| {
            let (_, frontier) = search.get_or_insert_with(|| adviser.begin(&held));
            if frontier.as_mut().is_some_and(|frontier: &mut Frontier| !frontier.advance(&adviser))
            {
                return false;
            }
            let (mut rerolls, frontier) = search.take().expect("it was begun");
            frontier.inspect(|frontier| adviser.finish(&mut rerolls, frontier));
            advice.rerolls.push(rerolls);
            true
        })
    };
    let share = once(adviser, |adviser, advice| adviser.share_shards(&mut advice.rerolls));
    copies.into_iter().map(step).chain([share]).collect()
}

impl Adviser {
    pub(super) fn begin(&self, held: &Held) -> (ModuleRerolls, Option<Frontier>) {
        let (rules, module_type) = (&self.rules, held.module.module_type());
        let slot = held.equipped.filter(|slot| self.account.can_wear(rules, held, *slot));
        let seat = (module_type, slot.unwrap_or(Slot::Primary));
        let (whole, slots) =
            (self.model.contribution(held, seat.1), self.account.slots_of(rules, held));
        let asleep = held.rolled(rules).len().saturating_sub(whole.subs.len());
        let level = rules.level_for_slots(held.filled_slots(rules)).unwrap_or_default();
        let block = match asleep {
            _ if held.effects.is_empty() => Some(RerollBlock::NoEffects),
            0 => None,
            effects => Some(RerollBlock::Asleep { effects, level }),
        };
        let mut rerolls = ModuleRerolls {
            held: held.clone(),
            slot: seat.1,
            block,
            lists: Vec::new(),
            in_hand: None,
            fair_share: None,
            kept: Vec::new(),
            waiting: Vec::new(),
            lacks: Vec::new(),
            bans: Vec::new(),
            free_bans: 0,
            frontier: Vec::new(),
        };
        if block.is_some() {
            return (rerolls, None);
        }
        let mut reroll = Reroll::new(rules, module_type, held.rarity, slots, Wish::default());
        (reroll.held, reroll.bans) = (held.rolled(rules), self.account.bans(module_type));
        reroll.discount = self.account.reroll_discount;
        let mut choices = Vec::new();
        for row in reroll.pool() {
            let best = RolledEffect { effect: row.effect, rarity: held.rarity.plain() };
            let gain = self.worth_on(seat, &whole, best);
            let is_open = gain.certainty == Certainty::Exact;
            if is_open && gain.ratio.ln().abs() >= WORTH_WANTING {
                choices.push(row.effect);
            } else if let Some(own) = reroll.held.iter().find(|own| own.effect == row.effect) {
                rerolls.kept.extend(self.must_keep(seat, &whole, held, *own).then_some(*own));
            }
            if !is_open {
                rerolls.waiting.push(row.effect);
                rerolls.lacks.extend(gain.lacks);
            }
        }
        rerolls.lacks = distinct(rerolls.lacks);
        reroll.wish.wants =
            rerolls.kept.iter().map(|&least| Want { least, in_group: false }).collect();
        let mut bare = whole;
        for own in reroll.held.iter().filter(|own| !rerolls.kept.contains(own)) {
            bare.remove(own.effect);
        }
        (rerolls, Some(Frontier::new(reroll, seat, bare, &choices)))
    }

    /// Having an effect on a module, over not having it.
    fn worth_on(&self, seat: Seat, module: &Contribution, rolled: RolledEffect) -> Gain {
        let (mut without, mut with) = (module.clone(), module.clone());
        without.remove(rolled.effect);
        with.add(&self.rules, rolled);
        let [before, after] =
            [&without, &with].map(|one| self.model.lineup().with(seat, Some(one)));
        self.model.gain_between(&self.aim, &before, &after)
    }

    /// Takes a held effect that is not known to serve the aim.
    fn must_keep(&self, seat: Seat, module: &Contribution, held: &Held, own: RolledEffect) -> bool {
        let mut without = module.clone();
        without.remove(own.effect);
        let lineup = self.model.lineup().with(seat, Some(&without));
        let may_lose = |measure: &Measure| {
            self.model.score(&(*measure).into(), &lineup).sure() < 1.0 - WORTH_WANTING
        };
        let is_locked = |roll: &HeldEffect| {
            roll.locked
                && self.rules.sub_effect(roll.id).is_some_and(|(row, _)| row.effect == own.effect)
        };
        let is_good = own.rarity >= held.rarity.plain().min(Rarity::Legendary);
        let may_serve = !own.effect.is_valued() || Measure::all().iter().any(may_lose);
        let is_unknown = self.model.score(&self.aim, &lineup).certainty == Certainty::Unknown;
        is_unknown && held.equipped.is_some()
            || self.keeps_unvalued && (held.effects.iter().any(is_locked) || is_good && may_serve)
    }

    fn finish(&self, rerolls: &mut ModuleRerolls, frontier: &Frontier) {
        let gains = |point: &&Point| point.mean > 0.0 && point.ratio > 1.0 + WORTH_WANTING;
        let points = Vec::from_iter(frontier.points.iter().filter(gains));
        rerolls.frontier = points.iter().map(|point| (point.mean, point.ratio)).collect();
        let points =
            Vec::from_iter(points.into_iter().filter(|point| self.is_sensible(rerolls, point)));
        let list = |at: usize| self.wish_list(rerolls, frontier, points[at]);
        let balance = self.account.reroll_shards as f64;
        let safe = |at: usize| Some((at, list(at).filter(|list| list.chance >= SAFE_CHANCE)?));
        // A chance takes a whole distribution, so the doubtful lists are halved rather than tried in turn.
        let within = |means: f64| points.partition_point(|point| point.mean * means <= balance);
        let doubtful = Vec::from_iter(within(SURE_MEANS)..within(FEWEST_MEANS));
        let count = within(SURE_MEANS) + doubtful.partition_point(|at| safe(*at).is_some());
        let in_hand = (0..count).rev().find_map(safe);
        let shown = spread(&points, in_hand.as_ref().map(|(at, _)| *at));
        let lists = Vec::from_iter(shown.iter().filter_map(|at| match &in_hand {
            Some((own, list)) if own == at => Some(list.clone()),
            _ => list(*at),
        }));
        rerolls.in_hand = lists.iter().rposition(|list| list.chance >= SAFE_CHANCE);
        rerolls.lists = lists;
    }

    /// Whether a player would want to hear of a list. The model is too rough to trade a good effect for a trifle.
    fn is_sensible(&self, rerolls: &ModuleRerolls, point: &Point) -> bool {
        if self.is_typical {
            return point.ratio >= WORTH_A_LOSS
                && point.wants.iter().all(|want| want.rarity > Rarity::Common);
        }
        let is_dropped = |own: &RolledEffect| {
            let mut wants = point.wants.iter().chain(&rerolls.kept);
            own.rarity >= Rarity::Legendary
                && !wants.any(|want| want.effect == own.effect && want.rarity >= own.rarity)
        };
        point.ratio >= WORTH_A_LOSS
            || point.ratio >= WORTH_A_ROLL
                && !rerolls.held.rolled(&self.rules).iter().any(is_dropped)
    }

    fn wish_list(
        &self,
        rerolls: &ModuleRerolls,
        frontier: &Frontier,
        point: &Point,
    ) -> Option<WishList> {
        let (reroll, module) =
            (frontier.reroll_for(&point.wants), frontier.module_with(&point.wants));
        let advice = reroll.advice().ok()?;
        let (spend, locks) = (advice.chain.start().finish(), &advice.stages.first()?.locks);
        let wanted_at = |own: &RolledEffect| {
            let mut wants = reroll.wish.wants.iter().map(|want| want.least);
            wants.find(|least| least.effect == own.effect).map(|least| least.rarity)
        };
        let unlocked = || reroll.held.iter().copied().filter(|own| !locks.contains(&own.effect));
        let a_day = self.income.get(Daily::RerollShards).unwrap_or(0.0) as u64;
        let seat = (reroll.module_type, rerolls.slot);
        Some(WishList {
            gain: self.model.gain(&self.aim, &self.model.lineup().with(seat, Some(&module))),
            mean: advice.mean,
            chance: spend.chance_within(self.account.reroll_shards),
            days: spend.days(0.5, self.account.reroll_shards, a_day),
            lost: unlocked().filter(|own| wanted_at(own) < Some(own.rarity)).collect(),
            at_risk: unlocked().filter(|own| wanted_at(own) == Some(own.rarity)).collect(),
            locked_mean: reroll.mean_keeping_held().ok()?,
            reroll,
        })
    }

    /// Gives the shards out list by list, always where they gain most, and puts the modules in order.
    fn share_shards(&self, all: &mut [ModuleRerolls]) {
        let mut left = self.account.reroll_shards as f64 / SAFE_MEANS;
        // A module's lists so far are replaced by a dearer one, so it pays the difference.
        let step = |rerolls: &ModuleRerolls, to: usize| {
            let so_far = rerolls.fair_share.map(|at| &rerolls.lists[at]);
            let (mean, ratio) = so_far.map_or((0.0, 1.0), |list| (list.mean, list.gain.ratio));
            (rerolls.lists[to].mean - mean, (rerolls.lists[to].gain.ratio / ratio).ln())
        };
        loop {
            let open = all.iter().enumerate().flat_map(|(at, rerolls)| {
                let dearer = rerolls.fair_share.map_or(0, |at| at + 1)
                    ..rerolls.in_hand.map_or(0, |at| at + 1);
                dearer.map(move |to| (at, to, step(rerolls, to)))
            });
            let affordable = open.filter(|(.., (cost, _))| *cost <= left);
            let rate = |(cost, gain): (f64, f64)| gain / cost;
            let Some((at, to, (cost, _))) =
                affordable.max_by(|a, b| rate(a.2).total_cmp(&rate(b.2)))
            else {
                break;
            };
            all[at].fair_share = Some(to);
            left -= cost;
        }
        if let [only] = all {
            let stake = STAKE_ON_A_GUESS * self.account.reroll_shards as f64;
            let modest = only.lists.iter().rposition(|list| list.mean <= stake).unwrap_or(0);
            only.fair_share = if self.is_typical { Some(modest) } else { only.in_hand };
        }
        for rerolls in all.iter_mut() {
            self.suggest_bans(rerolls);
        }
        let order = |rerolls: &ModuleRerolls| match (rerolls.fair_share, rerolls.chosen()) {
            (Some(_), Some(list)) => (2, list.gain.ratio),
            (None, Some(list)) => (1, list.gain.ratio.ln() / list.mean),
            (_, None) => (0, 0.0),
        };
        all.sort_by(|a, b| order(b).0.cmp(&order(a).0).then(order(b).1.total_cmp(&order(a).1)));
    }

    fn suggest_bans(&self, rerolls: &mut ModuleRerolls) {
        let module_type = rerolls.module().module_type();
        let (lab, banned) = (Lab::bans(module_type), self.account.bans(module_type).len());
        rerolls.free_bans = usize::from(self.account.lab(lab)).saturating_sub(banned);
        // A ban holds for every module of the type, so nothing that any other list wants is banned.
        let is_wanted = |effect| {
            let mut wants = rerolls.lists.iter().flat_map(|list| &list.reroll.wish.wants);
            wants.any(|want| want.least.effect == effect)
        };
        let is_spare = |effect| !is_wanted(effect) && !rerolls.waiting.contains(&effect);
        let bans =
            rerolls.chosen().map(|list| list.reroll.helpful_bans(rerolls.free_bans + 1, &is_spare));
        rerolls.bans = bans.unwrap_or_default();
    }
}

/// The places of a few points that cover the frontier. It drops the one that adds least until few are left.
fn spread(points: &[&Point], kept: Option<usize>) -> Vec<usize> {
    let mut shown = Vec::from_iter(0..points.len());
    while shown.len() > LISTS_SHOWN {
        // What a player whose shards are between this list and the next would miss.
        let loss = |place: usize| {
            let below = place.checked_sub(1).map_or(1.0, |below| points[shown[below]].ratio);
            let (point, above) = (points[shown[place]], points[shown[place + 1]]);
            (point.ratio / below).ln() * (above.mean / point.mean).ln()
        };
        let droppable = (0..shown.len() - 1).filter(|place| Some(shown[*place]) != kept);
        let least = droppable.min_by(|a, b| loss(*a).total_cmp(&loss(*b)));
        shown.remove(least.expect("there are several"));
    }
    shown
}
