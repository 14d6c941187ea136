//! How many tries it takes to collect items that each have their own chance on a try.

use super::{Dice, Distribution, Need, Pity, Wait, Want};
use crate::Job;

/// The distribution of a number of tries.
#[derive(Debug, Clone, PartialEq)]
pub struct Tries(Form);

#[derive(Debug, Clone, PartialEq)]
enum Form {
    /// Until all items have come: each chance, with how many items have it. Small chances take too
    /// many tries to list.
    Steady(Vec<(f64, u32)>),
    /// Until an item of this chance has come so many times.
    Copies(f64, u32),
    Listed(Distribution),
}

/// A list ends when less than this is left.
const NEGLIGIBLE: f64 = 1e-14;

impl Tries {
    /// Every try rolls every item. The chances are above 0.
    pub(crate) fn steady(chances: &[f64], need: Need) -> Self {
        if need == Need::Any {
            return Self(Form::Steady(vec![(chances.iter().copied().fold(0.0, either), 1)]));
        }
        let mut groups: Vec<(f64, u32)> = Vec::new();
        for &chance in chances {
            match groups.iter_mut().find(|group| group.0 == chance) {
                Some(group) => group.1 += 1,
                None => groups.push((chance, 1)),
            }
        }
        Self(Form::Steady(groups))
    }

    /// For copies of one item, whose chance is above 0.
    pub(crate) fn copies(chance: f64, copies: u32) -> Self {
        Self(Form::Copies(chance, copies))
    }

    /// For copies of an item that is `share` of the hits. With a pity, the work grows with the mean.
    pub(crate) fn under(pity: Pity, share: f64, copies: u32) -> Self {
        if pity.guaranteed_on.is_none() || copies == 0 {
            return Self::copies(pity.chance * share, copies);
        }
        Self(Form::Listed(
            Wait::new(pity, vec![Want { share, copies }], Need::All).start().finish(),
        ))
    }

    /// One item, whose chance grows by `rise` with each failure.
    pub(crate) fn rising(chance: f64, rise: f64) -> Self {
        let mut waiting = 1.0;
        Self::listed(&mut |tries| {
            waiting *= 1.0 - (chance + rise * (tries - 1) as f64).min(1.0);
            1.0 - waiting
        })
    }

    /// Every try counts for each of these waits.
    pub(crate) fn together(waits: &[Self], need: Need) -> Self {
        Self::listed(&mut |tries| {
            let done = waits.iter().map(|wait| wait.at_most(tries));
            if need == Need::Any { done.fold(0.0, either) } else { done.product() }
        })
    }

    /// Each wait starts when the one before it ends.
    pub(crate) fn in_turn(waits: &[Self]) -> Self {
        let at_most = |wait: usize, tries: usize| waits[wait].at_most(tries as u64);
        Self::sum(waits.len(), &at_most, usize::MAX, NEGLIGIBLE)
    }

    /// Of `count` independent numbers, where `at_most(which, n)` gives each one's odds. Only sums below
    /// `end` are followed, and only as far into each number's tail as leaves `tail`.
    pub(super) fn sum(
        count: usize,
        at_most: &dyn Fn(usize, usize) -> f64,
        end: usize,
        tail: f64,
    ) -> Self {
        // These hold the chance of exactly 0, 1, 2…
        let mut sum = vec![1.0];
        for which in 0..count {
            let (mut chances, mut before) = (Vec::new(), 0.0);
            while chances.len() < end && before < 1.0 - tail {
                let now = at_most(which, chances.len());
                chances.push(now - before);
                before = now;
            }
            let mut next = vec![0.0; (sum.len() + chances.len() - 1).min(end)];
            for (so_far, earlier) in
                sum.iter().enumerate().filter(|(_, share)| **share > tail / 1000.0)
            {
                for (cell, share) in next[so_far..].iter_mut().zip(&chances) {
                    *cell += earlier * share;
                }
            }
            sum = next;
        }
        let running = sum.iter().scan(0.0, |total, share| {
            *total += share;
            Some(f64::min(*total, 1.0))
        });
        Self::of_cumulative(running.collect())
    }

    /// From the chance of at most 1, 2, 3… tries.
    fn listed(at_most: &mut dyn FnMut(u64) -> f64) -> Self {
        let mut cumulative = vec![0.0];
        let chances = (1..).map(at_most);
        cumulative.extend(chances.take_while(|chance| *chance < 1.0 - NEGLIGIBLE));
        // Ending in certainty lets a list that is made from several others end too.
        cumulative.push(1.0);
        Self::of_cumulative(cumulative)
    }

    fn of_cumulative(cumulative: Vec<f64>) -> Self {
        let mean = cumulative.iter().map(|done| 1.0 - done).sum();
        Self(Form::Listed(Distribution::new(cumulative, mean)))
    }

    pub fn mean(&self) -> f64 {
        match &self.0 {
            Form::Steady(groups) => -alternating_waits(groups, 0.0),
            Form::Copies(chance, copies) => f64::from(*copies) / chance,
            Form::Listed(list) => list.mean(),
        }
    }

    pub fn at_most(&self, tries: u64) -> f64 {
        let done = |&(chance, items): &(f64, u32)| {
            power(1.0 - power(1.0 - chance, tries), u64::from(items))
        };
        match &self.0 {
            Form::Steady(groups) => groups.iter().map(done).product(),
            Form::Copies(chance, copies) => at_least(*copies, tries, *chance),
            Form::Listed(list) => list.at_most(tries),
        }
    }

    /// The smallest number whose cumulative chance reaches `level` (0 to 1).
    pub fn percentile(&self, level: f64) -> u64 {
        if let Form::Listed(list) = &self.0 {
            return list.percentile(level);
        }
        // A chance that equals the level on paper may be a rounding error short of it here.
        let is_enough = |tries| self.at_most(tries) >= level - 1e-12;
        let (mut fewest, mut enough) = (0, 1);
        while enough < 1 << 53 && !is_enough(enough) {
            enough *= 2;
        }
        while fewest < enough {
            let middle = (fewest + enough) / 2;
            if is_enough(middle) { enough = middle } else { fewest = middle + 1 }
        }
        enough
    }

    /// For a chart: up to 101 numbers of tries, from 0 to the 99.5th percentile, each with the chance
    /// that it is enough.
    pub(super) fn curve(&self) -> Vec<(f64, f64)> {
        let last = self.percentile(0.995).max(1);
        let steps = last.min(100);
        let point = |step| last * step / steps;
        (0..=steps).map(point).map(|tries| (tries as f64, self.at_most(tries))).collect()
    }

    pub(crate) fn sample(&self, dice: &mut Dice) -> u64 {
        self.percentile(dice.unit()).max(1)
    }
}

/// The chance of either of two events. Unlike `1 - (1 - a)(1 - b)`, it keeps the digits of small chances.
fn either(first: f64, second: f64) -> f64 {
    first + second * (1.0 - first)
}

/// The binomial chance of so many hits or more.
fn at_least(hits: u32, tries: u64, chance: f64) -> f64 {
    if tries < hits.into() || chance >= 1.0 {
        return f64::from(tries >= hits.into());
    }
    // Terms are kept in units of `exp(scale)`, as the chance of no hit may underflow while that of a few does not.
    const LARGE: f64 = 1e200;
    let (mut scale, odds) = (tries as f64 * (-chance).ln_1p(), chance / (1.0 - chance));
    let (mut term, mut fewer) = (1.0, 0.0);
    for count in (0..hits).map(f64::from) {
        fewer += term;
        term *= odds * (tries as f64 - count) / (count + 1.0);
        if term > LARGE {
            (term, fewer, scale) = (term / LARGE, fewer / LARGE, scale + LARGE.ln());
        }
    }
    // Rounding must not make it look certain.
    let most = if hits == 0 { 1.0 } else { 1f64.next_down() };
    (1.0 - (scale + f64::ln(fewer)).exp()).clamp(0.0, most)
}

/// By multiplication alone, which rounds alike on every platform, as `powi` need not.
fn power(mut base: f64, mut exponent: u64) -> f64 {
    let mut product = 1.0;
    while exponent > 0 {
        if exponent % 2 == 1 {
            product *= base;
        }
        (base, exponent) = (base * base, exponent / 2);
    }
    product
}

/// Inclusion–exclusion: over every set of the items, the mean wait for its first, negated for sets of
/// odd size. Sets that differ only in which equal items they hold are counted together.
fn alternating_waits(groups: &[(f64, u32)], mut joint: f64) -> f64 {
    let Some((&(chance, items), rest)) = groups.split_first() else {
        return if joint > 0.0 { 1.0 / joint } else { 0.0 };
    };
    let (mut sum, mut ways) = (0.0, 1.0);
    for taken in 0..=items {
        sum += ways * alternating_waits(rest, joint);
        ways = -ways * f64::from(items - taken) / f64::from(taken + 1);
        joint = either(joint, chance);
    }
    sum
}
