//! Branch and bound over yes-or-no choices whose weighted sums have limits.

use super::relaxation::{Relaxation, TOLERANCE};

/// The whole numbers that a sum may be.
#[derive(Clone, Copy)]
pub(super) struct Limit {
    least: i32,
    most: i32,
    except: Option<i32>,
}

impl Limit {
    /// Beyond any sum.
    pub(super) const NONE: i32 = 1 << 24;
    const ANY: Self = Self { least: -Self::NONE, most: Self::NONE, except: None };

    pub(super) fn at_least(least: i32) -> Self {
        Self { least, ..Self::ANY }
    }

    pub(super) fn at_most(most: i32) -> Self {
        Self { most, ..Self::ANY }
    }

    pub(super) fn except(value: i32) -> Self {
        Self { except: Some(value), ..Self::ANY }
    }

    pub(super) fn less(self, by: i32) -> Self {
        Self { least: self.least - by, most: self.most - by, except: self.except.map(|at| at - by) }
    }
}

pub(super) struct Found {
    pub(super) taken: Vec<bool>,
    pub(super) cost: i32,
}

impl Found {
    fn new(taken: Vec<bool>, costs: &[i32]) -> Self {
        let cost =
            taken.iter().zip(costs).map(|(is_taken, cost)| i32::from(*is_taken) * cost).sum();
        Self { taken, cost }
    }
}

pub(super) struct Search {
    /// For each choice, the first of its class. A class stands together, and none of its choices is
    /// worth taking without those before it.
    classes: Vec<usize>,
    weights: Vec<Vec<i32>>,
    limits: Vec<Limit>,
    /// How many of the sums, at the end, are earlier goals. The rest are counts.
    goals: usize,
}

/// A choice is wide if it is in this many counts, as a module with several elements is.
const WIDE: usize = 5;

/// All nudges together stay below this, and so below the step between two whole costs.
const NUDGES: f64 = 0.02;

impl Search {
    pub(super) fn new(classes: Vec<usize>) -> Self {
        Self { classes, weights: Vec::new(), limits: Vec::new(), goals: 0 }
    }

    pub(super) fn require(&mut self, weights: Vec<i32>, limit: Limit) {
        self.weights.push(weights);
        self.limits.push(limit);
    }

    /// Holds later answers to the best cost of an earlier goal.
    pub(super) fn settle(&mut self, costs: Vec<i32>, best: i32) {
        self.require(costs, Limit::at_most(best));
        self.goals += 1;
    }

    /// No cost may be negative. `known` is an answer to beat.
    pub(super) fn cheapest(&self, costs: &[i32], known: Option<Vec<bool>>) -> Option<Found> {
        let mut best = known.map(|taken| Found::new(taken, costs));
        // Equal costs would stall the simplex method, so each gets a nudge of its own.
        let step = NUDGES / (2 * costs.len() * costs.len()) as f64;
        let nudged =
            (costs.len()..).zip(costs).map(|(at, cost)| f64::from(*cost) + step * at as f64);
        let mut root = Relaxation::new(nudged.collect(), &self.weights);
        for (at, limit) in self.limits.iter().enumerate() {
            root.narrow(costs.len() + at, limit.least.into(), limit.most.into());
        }
        let mut open = vec![root];
        while let Some(mut node) = open.pop() {
            let ceiling = match &best {
                Some(Found { cost: 0, .. }) => break,
                Some(found) => f64::from(found.cost - 1) + 2.0 * NUDGES,
                None => f64::INFINITY,
            };
            if !node.solve(ceiling) {
                continue;
            }
            match self.split(&node) {
                Some((at, below, above)) => open.extend(self.halves(node, at, below, above)),
                None => {
                    let taken = (0..costs.len()).map(|at| node.value(at) > 0.5).collect();
                    best = Some(Found::new(taken, costs));
                }
            }
        }
        best
    }

    /// A sum or choice whose value is not allowed, with the nearest that are. Settling a sum rules out
    /// many look-alike choices at once, but parts of wide choices weaken the bound more than counts do.
    fn split(&self, node: &Relaxation) -> Option<(usize, f64, f64)> {
        let choices = self.classes.len();
        let excepted = (choices..).zip(&self.limits).find_map(|(at, limit)| {
            let hole = f64::from(limit.except?);
            ((node.value(at) - hole).abs() < 1.0 - TOLERANCE).then_some((
                at,
                hole - 1.0,
                hole + 1.0,
            ))
        });
        let is_partial = |at: &usize| (node.value(*at) - node.value(*at).round()).abs() > TOLERANCE;
        let (counts, end) = (self.limits.len() - self.goals, choices + self.limits.len());
        let reach = |at: &usize| self.weights[..counts].iter().filter(|sum| sum[*at] != 0).count();
        excepted.or_else(|| {
            let widest = (0..choices).filter(is_partial).max_by_key(reach)?;
            let goal = (choices + counts..end).find(is_partial);
            let count =
                (choices..choices + counts).find(is_partial).filter(|_| reach(&widest) < WIDE);
            let at = goal.or(count).unwrap_or(widest);
            Some((at, node.value(at).floor(), node.value(at).ceil()))
        })
    }

    /// The nearer half comes last, to be tried first.
    fn halves(&self, node: Relaxation, at: usize, below: f64, above: f64) -> [Relaxation; 2] {
        let is_low = node.value(at) - below < above - node.value(at);
        let (mut low, mut high) = (node.clone(), node);
        let class = self.classes.get(at);
        let start = class.copied().unwrap_or(at);
        let end =
            class.map_or(at + 1, |class| self.classes.partition_point(|other| other <= class));
        (at..end).for_each(|at| low.narrow(at, f64::NEG_INFINITY, below));
        (start..=at).for_each(|at| high.narrow(at, above, f64::INFINITY));
        if is_low { [high, low] } else { [low, high] }
    }
}
