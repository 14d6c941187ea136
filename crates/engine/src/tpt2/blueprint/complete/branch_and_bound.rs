//! Branch and bound over binary variables with linear constraints.
//!
//! The `microlp` crate is not used because its worst case is 36 times slower, on the page's
//! thread, and it breaks ties differently (`docs/methods/tpt2.md`).

use super::simplex::{Relaxation, TOLERANCE};

/// The integers that a constraint's sum may take.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    lower: i32,
    upper: i32,
    except: Option<i32>,
}

impl Bounds {
    /// Beyond any sum.
    pub(super) const UNBOUNDED: i32 = 1 << 24;
    const ANY: Self = Self { lower: -Self::UNBOUNDED, upper: Self::UNBOUNDED, except: None };

    pub(super) fn at_least(lower: i32) -> Self {
        Self { lower, ..Self::ANY }
    }

    pub(super) fn at_most(upper: i32) -> Self {
        Self { upper, ..Self::ANY }
    }

    pub(super) fn except(value: i32) -> Self {
        Self { except: Some(value), ..Self::ANY }
    }

    pub(super) fn shifted_down(self, by: i32) -> Self {
        Self {
            lower: self.lower - by,
            upper: self.upper - by,
            except: self.except.map(|value| value - by),
        }
    }
}

pub(super) struct Solution {
    pub(super) taken: Vec<bool>,
    pub(super) cost: i32,
}

impl Solution {
    fn new(taken: Vec<bool>, costs: &[i32]) -> Self {
        let cost =
            taken.iter().zip(costs).map(|(is_taken, cost)| i32::from(*is_taken) * cost).sum();
        Self { taken, cost }
    }
}

pub(super) struct BranchAndBound {
    /// For each variable, the first of its class. A class is a run of variables with the same
    /// coefficients, cheapest first, so none is worth taking without those before it.
    classes: Vec<usize>,
    weights: Vec<Vec<i32>>,
    row_bounds: Vec<Bounds>,
    /// How many of the constraints, at the end, hold an earlier objective at its optimum.
    fixed_objectives: usize,
}

/// A variable is wide if it is in this many constraints, as a module with several elements is.
const WIDE: usize = 5;

/// The perturbations add up to less than this, so they cannot reorder two integer costs.
const PERTURBATION: f64 = 0.02;

impl BranchAndBound {
    pub(super) fn new(classes: Vec<usize>) -> Self {
        Self { classes, weights: Vec::new(), row_bounds: Vec::new(), fixed_objectives: 0 }
    }

    pub(super) fn add_constraint(&mut self, weights: Vec<i32>, bounds: Bounds) {
        self.weights.push(weights);
        self.row_bounds.push(bounds);
    }

    /// Keeps an earlier objective at its optimum while later ones are minimised.
    pub(super) fn fix_objective(&mut self, costs: Vec<i32>, optimum: i32) {
        self.add_constraint(costs, Bounds::at_most(optimum));
        self.fixed_objectives += 1;
    }

    /// No cost may be negative. `known` is a feasible solution to start from.
    pub(super) fn minimize(&self, costs: &[i32], known: Option<Vec<bool>>) -> Option<Solution> {
        let mut incumbent = known.map(|taken| Solution::new(taken, costs));
        // Equal costs would stall the simplex method, so each is perturbed by a different amount.
        let step = PERTURBATION / (2 * costs.len() * costs.len()) as f64;
        let perturbed =
            (costs.len()..).zip(costs).map(|(index, cost)| f64::from(*cost) + step * index as f64);
        let mut root = Relaxation::new(perturbed.collect(), &self.weights);
        for (index, bounds) in self.row_bounds.iter().enumerate() {
            root.tighten(costs.len() + index, bounds.lower.into(), bounds.upper.into());
        }
        let mut open = vec![root];
        while let Some(mut node) = open.pop() {
            let cutoff = match &incumbent {
                Some(Solution { cost: 0, .. }) => break,
                Some(solution) => f64::from(solution.cost - 1) + 2.0 * PERTURBATION,
                None => f64::INFINITY,
            };
            if !node.solve(cutoff) {
                continue;
            }
            match self.branching_variable(&node) {
                Some((index, below, above)) => {
                    open.extend(self.children(node, index, below, above))
                }
                None => {
                    let taken = (0..costs.len()).map(|index| node.value(index) > 0.5).collect();
                    incumbent = Some(Solution::new(taken, costs));
                }
            }
        }
        incumbent
    }

    /// A variable or a constraint's sum whose value is not allowed, with the nearest values that
    /// are. Branching on a sum rules out many look-alike solutions at once, but a fractional wide
    /// variable weakens the bound more, so it goes first.
    fn branching_variable(&self, node: &Relaxation) -> Option<(usize, f64, f64)> {
        let choices = self.classes.len();
        let excepted = (choices..).zip(&self.row_bounds).find_map(|(index, bounds)| {
            let hole = f64::from(bounds.except?);
            ((node.value(index) - hole).abs() < 1.0 - TOLERANCE).then_some((
                index,
                hole - 1.0,
                hole + 1.0,
            ))
        });
        let is_fractional =
            |index: &usize| (node.value(*index) - node.value(*index).round()).abs() > TOLERANCE;
        let (constraints, end) =
            (self.row_bounds.len() - self.fixed_objectives, choices + self.row_bounds.len());
        let width = |index: &usize| {
            self.weights[..constraints].iter().filter(|sum| sum[*index] != 0).count()
        };
        excepted.or_else(|| {
            let widest = (0..choices).filter(is_fractional).max_by_key(width)?;
            let objective = (choices + constraints..end).find(is_fractional);
            let constraint = (choices..choices + constraints)
                .find(is_fractional)
                .filter(|_| width(&widest) < WIDE);
            let index = objective.or(constraint).unwrap_or(widest);
            Some((index, node.value(index).floor(), node.value(index).ceil()))
        })
    }

    /// The child nearer to the relaxed value comes last, so that it is searched first.
    fn children(&self, node: Relaxation, index: usize, below: f64, above: f64) -> [Relaxation; 2] {
        let is_low = node.value(index) - below < above - node.value(index);
        let (mut low, mut high) = (node.clone(), node);
        let class = self.classes.get(index);
        let start = class.copied().unwrap_or(index);
        let end =
            class.map_or(index + 1, |class| self.classes.partition_point(|other| other <= class));
        (index..end).for_each(|index| low.tighten(index, f64::NEG_INFINITY, below));
        (start..=index).for_each(|index| high.tighten(index, above, f64::INFINITY));
        if is_low { [high, low] } else { [low, high] }
    }
}
