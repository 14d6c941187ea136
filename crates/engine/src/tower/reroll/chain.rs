//! The whole distribution of what a rule costs.

use serde::{Deserialize, Serialize};

use super::{
    Reroll,
    hits::Hits,
    rule::Rule,
    wish::{WantSet, subsets},
};
use crate::{
    Job, Progress,
    odds::{Dice, Distribution},
};

/// The curve ends when less than this is left, which is within about twelve times the mean.
const TAIL: f64 = 1e-5;
const TAIL_IN_MEANS: f64 = 12.0;
/// Exits less likely than this share of all exits are left out.
const NEGLIGIBLE: f64 = 1e-9;
/// The multiplications that a curve should take, and the points that it may have whatever that gives.
const WORK: f64 = 1e6;
const POINTS: (f64, f64) = (8_192.0, 200_000.0);
const SLICE: usize = 100_000;

/// The locks that a rule can pass through, as a Markov chain.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Chain {
    /// The first is the start, and exits lead to later ones. Past the last, the wish is met.
    states: Vec<State>,
    /// Before the discount, as are the prices.
    mean: f64,
    price_share: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct State {
    price: u32,
    exits: Vec<(usize, f64)>,
    /// The exits' chances together.
    moves_on: f64,
}

impl Chain {
    pub(super) fn new(reroll: &Reroll, hits: &Hits, rule: &Rule, shown: WantSet) -> Self {
        let count = rule.place(shown).map_or(0, |start| start + 1);
        let state_of = |shown: WantSet| rule.place(shown).map_or(count, |place| count - 1 - place);
        let mut is_reached: Vec<bool> =
            (0..=count).map(|index| index == 0 || index == count).collect();
        let mut states = Vec::new();
        for (index, entry) in rule.entries[..count].iter().rev().enumerate() {
            if !is_reached[index] {
                continue;
            }
            let mut chances = vec![0.0; count + 1];
            for shown in subsets(reroll.wish.all() & !entry.locks).map(|new| entry.locks | new) {
                chances[state_of(shown)] += hits.chance(entry.locks, shown);
            }
            let least = NEGLIGIBLE * chances[index + 1..].iter().sum::<f64>();
            let exits = chances.into_iter().enumerate().skip(index + 1);
            let exits: Vec<_> = exits.filter(|(_, chance)| *chance > least).collect();
            exits.iter().for_each(|(to, _)| is_reached[*to] = true);
            let moves_on = exits.iter().map(|(_, chance)| chance).sum::<f64>().min(1.0);
            states.push(State { price: entry.price, exits, moves_on });
        }
        let kept: Vec<usize> = (0..=count).filter(|index| is_reached[*index]).collect();
        for (to, _) in states.iter_mut().flat_map(|state| &mut state.exits) {
            *to = kept.partition_point(|index| index < to);
        }
        Self { states, mean: rule.mean(shown), price_share: reroll.price_share() }
    }

    pub fn start(&self) -> SpendJob {
        let unit = self.states.iter().fold(0, |unit, state| gcd(unit, state.price)).max(1);
        let work: usize = self.states.iter().map(|state| state.exits.len() + 3).sum();
        let points = (WORK / work as f64).clamp(POINTS.0, POINTS.1);
        let units = (TAIL_IN_MEANS * self.mean / points / f64::from(unit)).ceil().max(1.0);
        SpendJob::new(self.clone(), units as u64 * u64::from(unit), units == 1.0)
    }

    /// The cost of one run, without rolling each roll.
    pub(in crate::tower) fn sample(&self, dice: &mut Dice) -> f64 {
        let (mut index, mut cost) = (0, 0.0);
        while let Some(state) = self.states.get(index) {
            let misses = (-dice.unit()).ln_1p() / (-state.moves_on).ln_1p();
            cost += f64::from(state.price) * (misses.floor() + 1.0);
            let mut mark = dice.unit() * state.moves_on;
            let exit = state.exits.iter().find(|(_, chance)| {
                mark -= chance;
                mark < 0.0
            });
            index = exit.map_or(self.states.len(), |(to, _)| *to);
        }
        cost * self.price_share
    }
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The distribution of the reroll shards spent.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Spend {
    /// In steps.
    curve: Distribution,
    step: f64,
    first_price: f64,
    is_exact: bool,
}

impl Spend {
    /// The fewest shards whose chance reaches `level` (0 to 1).
    pub fn percentile(&self, level: f64) -> u64 {
        (self.curve.percentile(level) as f64 * self.step - 1e-6).ceil() as u64
    }

    pub fn chance_within(&self, shards: u64) -> f64 {
        match shards as f64 + 1e-6 {
            shards if shards < self.first_price => 0.0,
            shards => self.curve.at_most((shards / self.step) as u64),
        }
    }

    /// How far off a percentile up to 99% may be; `None` if they are exact.
    pub fn error(&self) -> Option<u64> {
        (!self.is_exact).then(|| (4.0 * self.step).ceil() as u64)
    }

    /// The days until a balance and an income reach a percentile; `None` for never.
    pub fn days(&self, level: f64, balance: u64, a_day: u64) -> Option<u64> {
        match self.percentile(level).saturating_sub(balance) {
            0 => Some(0),
            short => (a_day > 0).then(|| short.div_ceil(a_day)),
        }
    }
}

/// Finds the chance of being done from each state within one step of shards, then two, and so on.
/// A step that does not divide a price rounds it up or down by chance, keeping its mean.
pub struct SpendJob {
    chain: Chain,
    step: u64,
    is_exact: bool,
    /// Each state's price in whole steps, and the chance of one more.
    prices: Vec<(usize, f64)>,
    /// For each state, a ring of the latest budgets: the chance of being done within one after a roll.
    after_roll: Vec<Vec<f64>>,
    /// For each state and then the end, the chance of being done within the current budget.
    done: Vec<f64>,
    cumulative: Vec<f64>,
}

impl SpendJob {
    fn new(chain: Chain, step: u64, is_exact: bool) -> Self {
        let in_steps = |state: &State| {
            let price = u64::from(state.price);
            ((price / step) as usize, (price % step) as f64 / step as f64)
        };
        let prices: Vec<_> = chain.states.iter().map(in_steps).collect();
        let ring = |(whole, _): &(usize, f64)| vec![0.0; (whole + 2).next_power_of_two()];
        let (after_roll, done) = (prices.iter().map(ring).collect(), vec![1.0; prices.len() + 1]);
        Self { chain, step, is_exact, prices, after_roll, done, cumulative: Vec::new() }
    }

    /// Returns the work done.
    fn extend(&mut self) -> usize {
        let (budget, mut work) = (self.cumulative.len(), 1);
        for (index, state) in self.chain.states.iter().enumerate().rev() {
            let (ring, (whole, more)) = (&mut self.after_roll[index], self.prices[index]);
            let mask = ring.len() - 1;
            let earlier = |steps: usize| ring[budget.wrapping_sub(steps) & mask];
            let moved: f64 = state.exits.iter().map(|(to, chance)| chance * self.done[*to]).sum();
            let (stays, dearer) = (1.0 - state.moves_on, more * earlier(whole + 1));
            self.done[index] = match whole {
                // The roll may be rounded down to nothing, so this budget is on both sides.
                0 => (dearer + (1.0 - more) * moved) / (more + (1.0 - more) * state.moves_on),
                _ => dearer + (1.0 - more) * earlier(whole),
            };
            ring[budget & mask] = stays * self.done[index] + moved;
            work += state.exits.len() + 3;
        }
        self.cumulative.push(self.done[0].min(1.0));
        work
    }
}

impl Job for SpendJob {
    type Answer = Spend;

    fn advance(&mut self) -> Progress<Spend> {
        let mut work = 0;
        while work < SLICE {
            work += self.extend();
            if self.done[0] > 1.0 - TAIL {
                let Chain { mean, price_share, ref states } = self.chain;
                let step = self.step as f64;
                return Progress::Done(Spend {
                    curve: Distribution::new(std::mem::take(&mut self.cumulative), mean / step),
                    step: step * price_share,
                    first_price: states.first().map_or(0.0, |s| f64::from(s.price) * price_share),
                    is_exact: self.is_exact,
                });
            }
        }
        Progress::Working((1.0 - self.done[0]).ln() / TAIL.ln())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tower::{Edition, ModuleType, Rarity, Wish};

    #[test]
    fn a_coarse_curve_and_the_sampler_agree_with_the_exact_curve() {
        for wants in [
            "attack-speed:ancestral",
            "attack-speed:ancestral,critical-factor:mythic,multishot-chance:epic",
            "attack-speed:epic,critical-factor:epic,attack-range:epic,critical-chance:legendary",
        ] {
            let wish = Wish::read(wants, ',').unwrap();
            let rules = Edition::Live.rules();
            let reroll = Reroll::new(rules, ModuleType::Cannon, Rarity::Ancestral, 5, wish);
            let chain = reroll.advice().unwrap().chain;
            let exact = SpendJob::new(chain.clone(), 10, true).finish();
            for step in [20, 70, 330] {
                let coarse = SpendJob::new(chain.clone(), step, false).finish();
                for level in [0.5, 0.9, 0.99] {
                    let gap = coarse.percentile(level).abs_diff(exact.percentile(level));
                    assert!(gap <= coarse.error().unwrap(), "{wants}: {gap} at {step}, {level}");
                }
            }
            let mut dice = Dice::new(1);
            let costs: Vec<f64> = (0..20_000).map(|_| chain.sample(&mut dice)).collect();
            for level in [0.1, 0.5, 0.9] {
                let shards = exact.percentile(level);
                let within = costs.iter().filter(|cost| **cost <= shards as f64).count();
                assert!((within as f64 / 20_000.0 - exact.chance_within(shards)).abs() < 0.014);
            }
        }
    }
}
