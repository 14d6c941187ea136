//! The best rule in words, along the likeliest way through it.

use super::{
    AutoRoll, Reroll, RolledEffect,
    hits::Hits,
    rule::{Entry, Rule},
    wish::{WantSet, members, subsets},
};
use crate::{
    amount::percent,
    text::{either, listed},
    tower::Effect,
};

/// Stops that need several effects at once are spelt out from this share of a stage's stops.
const WORTH_NAMING: f64 = 0.05;
const MOST_NAMED: usize = 3;

/// Rolling with one set of locks.
#[derive(Debug, Clone, PartialEq)]
pub struct Stage {
    pub locks: Vec<Effect>,
    /// `Lock Attack Speed`.
    pub heading: String,
    pub price: f64,
    /// The mean number of rolls.
    pub rolls: f64,
    /// The sets of effects to stop for, the likeliest first. Most have one.
    pub stops: Vec<Vec<RolledEffect>>,
    /// When to stop, and what to do then.
    pub lines: Vec<String>,
    /// The nearest that the game's auto-reroll can come to those stops.
    pub auto_roll: AutoRoll,
    pub auto_roll_line: String,
}

pub(super) fn stages(reroll: &Reroll, hits: &Hits, rule: &Rule, mut shown: WantSet) -> Vec<Stage> {
    let mut stages = Vec::new();
    while let Some(entry) = rule.entry(shown) {
        let stops = Stops::new(reroll, hits, rule, entry);
        stages.push(stops.stage());
        shown = entry.locks | stops.least[0].0;
    }
    stages
}

struct Stops<'a> {
    reroll: &'a Reroll,
    hits: &'a Hits,
    rule: &'a Rule,
    entry: Entry,
    chance: f64,
    /// The minimal sets of new hits that are a reason to stop, likeliest first, each with its share of
    /// the stops.
    least: Vec<(WantSet, f64)>,
}

impl Stage {
    /// Its lines, less those that only name the stops.
    pub fn cautions(&self) -> &[String] {
        let together = self.stops.iter().filter(|stop| stop.len() > 1).count();
        &self.lines[together + usize::from(together < self.stops.len())..]
    }
}

impl<'a> Stops<'a> {
    fn new(reroll: &'a Reroll, hits: &'a Hits, rule: &'a Rule, entry: Entry) -> Self {
        let locks = entry.locks;
        // Trading a lock for an equal one is no reason.
        let is_stop = |new: WantSet| rule.mean(locks | new) < entry.mean * (1.0 - 1e-9);
        let mut shares = vec![0.0; reroll.wish.all() + 1];
        for new in subsets(reroll.wish.all() & !locks).filter(|new| is_stop(*new)) {
            let spared = |set: WantSet, index: usize| {
                if is_stop(set ^ 1 << index) { set ^ 1 << index } else { set }
            };
            shares[members(new).fold(new, spared)] += hits.chance(locks, locks | new);
        }
        let chance: f64 = shares.iter().sum();
        let shares = shares.into_iter().map(|share| share / chance).enumerate();
        let mut least: Vec<_> = shares.filter(|(_, share)| *share > 0.0).collect();
        least.sort_by(|a, b| b.1.total_cmp(&a.1));
        Self { reroll, hits, rule, entry, chance, least }
    }

    fn names(&self, set: WantSet) -> Vec<String> {
        let name = |least: RolledEffect| self.reroll.rules.effect(least.effect).name.clone();
        self.reroll.wish.pick(set).into_iter().map(name).collect()
    }

    fn at_rarities(&self, set: WantSet) -> Vec<String> {
        let name = |least: RolledEffect| least.name(&self.reroll.rules);
        self.reroll.wish.pick(set).into_iter().map(name).collect()
    }

    fn stage(&self) -> Stage {
        let locks = self.entry.locks;
        let auto_roll = self.auto_roll();
        let lowest = |least: RolledEffect| least.lowest_roll(&self.reroll.rules);
        Stage {
            locks: self.reroll.wish.pick(locks).iter().map(|least| least.effect).collect(),
            heading: match locks {
                0 => "Lock nothing".to_owned(),
                _ => format!("Lock {}", listed(&self.names(locks))),
            },
            price: f64::from(self.entry.price) * self.reroll.price_share(),
            rolls: 1.0 / self.chance,
            stops: self
                .named()
                .map(|set| self.reroll.wish.pick(set).into_iter().map(lowest).collect())
                .collect(),
            lines: self.lines(),
            auto_roll_line: self.auto_roll_line(&auto_roll),
            auto_roll,
        }
    }

    /// The wants that are reason to stop by themselves.
    fn singles(&self) -> WantSet {
        self.least.iter().map(|(set, _)| *set).filter(|set| set.is_power_of_two()).sum()
    }

    fn together(&self) -> impl Iterator<Item = &(WantSet, f64)> {
        self.least.iter().filter(|(set, _)| !set.is_power_of_two())
    }

    fn named_together(&self) -> impl Iterator<Item = &(WantSet, f64)> {
        let is_named =
            |(set, share): &&(WantSet, f64)| *share >= WORTH_NAMING || *set == self.least[0].0;
        self.together().filter(is_named).take(MOST_NAMED)
    }

    fn named(&self) -> impl Iterator<Item = WantSet> {
        let singles = self.least.iter().filter(|(set, _)| set.is_power_of_two());
        singles.chain(self.named_together()).map(|(set, _)| *set)
    }

    fn lines(&self) -> Vec<String> {
        let (locks, singles) = (self.entry.locks, self.singles());
        let mut lines = Vec::new();
        if singles != 0 {
            lines.push(format!("Roll until you see {}.", either(&self.at_rarities(singles))));
        }
        for (set, _) in self.named_together() {
            let opening = if lines.is_empty() { "Roll until you see" } else { "Stop too for" };
            lines.push(format!("{opening} {} in one roll.", listed(&self.at_rarities(*set))));
        }
        for new in self.named() {
            let lifted = self.rule.entry(locks | new).map_or(0, |next| locks & !next.locks);
            if lifted != 0 {
                let (new, lifted) = (listed(&self.names(new)), listed(&self.names(lifted)));
                lines.push(format!("When you lock {new}, unlock {lifted}."));
            }
        }
        let passed = self.reroll.wish.all() & !locks & !singles;
        if passed != 0 {
            let alone = if self.together().next().is_some() { " alone" } else { "" };
            lines.push(format!("Do not lock {}{alone}.", either(&self.names(passed))));
        }
        let unnamed: f64 = self.together().skip(self.named_together().count()).map(|s| s.1).sum();
        if unnamed >= 0.001 {
            lines.push(format!(
                "{} of stops are for other effects that come in one roll; the full rule lists them.",
                percent(unnamed)
            ));
        }
        lines
    }

    /// It can wait for single effects only, so for several at once it waits for the rarest.
    fn auto_roll(&self) -> AutoRoll {
        let locks = self.entry.locks;
        let alone = |index: &usize| self.hits.chance(locks, locks | 1 << index);
        let ticked = self.named_together().fold(self.singles(), |ticked, (set, _)| {
            let rarest = members(*set).min_by(|a, b| alone(a).total_cmp(&alone(b)));
            ticked | rarest.filter(|_| ticked & set == 0).map_or(0, |index| 1 << index)
        });
        let ticked = self.reroll.wish.pick(ticked);
        let least = |r: &RolledEffect| r.lowest_roll(&self.reroll.rules).rarity;
        AutoRoll {
            rarity: ticked.iter().map(least).min().expect("every stage has a stop"),
            effects: ticked.iter().map(|least| least.effect).collect(),
        }
    }

    fn auto_roll_line(&self, auto_roll: &AutoRoll) -> String {
        let AutoRoll { effects, rarity } = auto_roll;
        let at_rarity = effects.iter().map(|&effect| RolledEffect { effect, rarity: *rarity });
        let enough = self.reroll.wish.hits(&at_rarity.collect::<Vec<_>>()) & self.singles();
        let names: Vec<String> =
            effects.iter().map(|effect| self.reroll.rules.effect(*effect).name.clone()).collect();
        let early = match enough.count_ones() as usize == effects.len() {
            true => "",
            false => " It will stop for some rolls that are not enough; start it again then.",
        };
        format!("Pick {}, from {rarity} up.{early}", listed(&names))
    }
}
