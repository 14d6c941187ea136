//! The levels that make a fabric soonest for one budget, by branch and bound.
//!
//! The time factor and boost bars decide nearly all of the time, so their pairs of levels are taken in the
//! order of a lower bound. A pair that survives has every split of what is left tried.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::run::{BOOST, PRODUCTION, Rules, Run, TIME, UNIVERSE};

pub(super) type Levels = [u32; 4];

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Shop {
    pub(super) rules: Rules,
    pub(super) owned: Levels,
    pub(super) top_level: u32,
    pub(super) first_prices: [f64; 4],
    pub(super) price_steps: [f64; 4],
}

impl Shop {
    pub(super) fn run(&self, levels: Levels) -> Run {
        self.rules.start(levels.map(f64::from))
    }

    /// Of all levels of a bar past the player's own, up to this one.
    pub(super) fn price(&self, bar: usize, level: u32) -> f64 {
        let (owned, level) = (f64::from(self.owned[bar]), f64::from(level));
        (level - owned)
            * (self.first_prices[bar] + self.price_steps[bar] * (owned + level - 1.0) / 2.0)
    }

    pub(super) fn total(&self, levels: Levels) -> f64 {
        (0..4).map(|bar| self.price(bar, levels[bar])).sum()
    }

    /// The player's own, and a level of the two bars without which no fabric is made.
    pub(super) fn fewest(&self) -> Levels {
        std::array::from_fn(|bar| self.owned[bar].max([PRODUCTION, UNIVERSE].contains(&bar).into()))
    }

    /// The levels that a bar can have, if it gets what these levels leave of a budget.
    fn reach(&self, levels: Levels, bar: usize, budget: f64) -> RangeInclusive<u32> {
        let left = budget - self.total(levels) + self.price(bar, levels[bar]);
        let dearer =
            (levels[bar] + 1..=self.top_level).take_while(|level| self.price(bar, *level) <= left);
        levels[bar]..=dearer.last().unwrap_or(levels[bar])
    }
}

fn with(mut levels: Levels, bar: usize, level: u32) -> Levels {
    levels[bar] = level;
    levels
}

struct Pair {
    /// With the next level of production to try.
    levels: Levels,
    least_work: f64,
    least_seconds: f64,
    is_begun: bool,
}

pub(super) struct Search {
    budget: f64,
    /// The share of the time that is not worth searching for.
    slack: f64,
    /// The most promising last.
    pairs: Vec<Pair>,
    pub(super) best: Option<(Levels, f64)>,
}

impl Search {
    pub(super) fn new(shop: &Shop, budget: f64, slack: f64) -> Self {
        let (fewest, mut pairs) = (shop.fewest(), Vec::new());
        let top = |bar: usize| *shop.reach(fewest, bar, budget).end();
        let fastest = with(with(fewest, PRODUCTION, top(PRODUCTION)), UNIVERSE, top(UNIVERSE));
        for boost in shop.reach(fewest, BOOST, budget).filter(|_| shop.total(fewest) <= budget) {
            let least_work = shop.run(with(fastest, BOOST, boost)).least_work();
            let (levels, mut run) =
                (with(fewest, BOOST, boost), shop.run(with(fewest, BOOST, boost)));
            for time in shop.reach(levels, TIME, budget) {
                run.rates[TIME] = shop.rules.rate(TIME, time.into());
                let (levels, least_seconds) =
                    (with(levels, TIME, time), run.least_seconds_for(least_work));
                pairs.push(Pair { levels, least_work, least_seconds, is_begun: false });
            }
        }
        pairs.sort_unstable_by(|a, b| b.least_seconds.total_cmp(&a.least_seconds));
        Self { budget, slack, pairs, best: None }
    }

    fn can_gain(&self, least_seconds: f64) -> bool {
        self.best.is_none_or(|(_, best)| least_seconds * (1.0 + self.slack) < best)
    }

    /// Tries one level of production. `None` once no better split is left.
    pub(super) fn advance(&mut self, shop: &Shop) -> Option<()> {
        let mut pair = self.pairs.pop()?;
        if !pair.is_begun {
            self.can_gain(pair.least_seconds).then_some(())?;
            pair.least_seconds = shop.run(pair.levels).seconds_for(pair.least_work);
        }
        if !self.can_gain(pair.least_seconds) {
            return Some(());
        }
        // With the clock's two bars fixed, the least work is the least time.
        let reach = shop.reach(pair.levels, UNIVERSE, self.budget);
        let is_first_try = self.slack > 0.0 && !pair.is_begun;
        let splits = reach.take(if is_first_try { 1 } else { usize::MAX });
        let works = splits.filter_map(|level| {
            let levels = with(pair.levels, UNIVERSE, level);
            Some((levels, shop.run(levels).work_to_fabric()?))
        });
        if let Some((levels, work)) = works.min_by(|a, b| a.1.total_cmp(&b.1)) {
            let seconds = shop.run(levels).seconds_for(work);
            self.best = self.best.filter(|best| best.1 <= seconds).or(Some((levels, seconds)));
        }
        pair.levels[PRODUCTION] += u32::from(!is_first_try);
        if pair.levels[PRODUCTION] <= shop.top_level && shop.total(pair.levels) <= self.budget {
            self.pairs.push(Pair { is_begun: true, ..pair });
        }
        Some(())
    }
}
