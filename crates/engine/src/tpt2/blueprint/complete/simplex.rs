//! The linear relaxation, solved by the dual simplex method with bounded variables. Its optimum is
//! a lower bound for branch and bound.

/// Far above the rounding errors, and far below any fraction that such small weights give.
pub(super) const TOLERANCE: f64 = 1e-6;

/// After this many pivots they follow Bland's rule, which is slower but cannot cycle.
const BLAND_AFTER: usize = 200;

#[derive(Clone, Copy)]
struct Variable {
    value: f64,
    lower: f64,
    upper: f64,
}

/// The variables are the choices, from 0 to 1, and then one for each constraint's sum.
#[derive(Clone)]
pub(super) struct Relaxation {
    variables: Vec<Variable>,
    /// One for each column. Each sits at one of its bounds.
    non_basic: Vec<usize>,
    /// One for each row.
    basic: Vec<usize>,
    /// Row by row, how each basic variable changes with each non-basic one.
    tableau: Vec<f64>,
    reduced_costs: Vec<f64>,
    objective: f64,
    is_infeasible: bool,
}

impl Relaxation {
    /// Starts with every choice at 0, which is dual feasible because no cost is negative.
    pub(super) fn new(costs: Vec<f64>, constraints: &[Vec<i32>]) -> Self {
        let mut variables = vec![Variable { value: 0.0, lower: 0.0, upper: 1.0 }; costs.len()];
        let free = Variable { value: 0.0, lower: f64::NEG_INFINITY, upper: f64::INFINITY };
        variables.resize(costs.len() + constraints.len(), free);
        Self {
            non_basic: (0..costs.len()).collect(),
            basic: (costs.len()..variables.len()).collect(),
            variables,
            tableau: constraints.concat().into_iter().map(f64::from).collect(),
            reduced_costs: costs,
            objective: 0.0,
            is_infeasible: false,
        }
    }

    pub(super) fn value(&self, index: usize) -> f64 {
        self.variables[index].value
    }

    pub(super) fn tighten(&mut self, index: usize, lower: f64, upper: f64) {
        let variable = &mut self.variables[index];
        (variable.lower, variable.upper) = (variable.lower.max(lower), variable.upper.min(upper));
        self.is_infeasible |= variable.lower > variable.upper;
        let step = variable.violation();
        if step != 0.0
            && let Some(column) = self.non_basic.iter().position(|other| *other == index)
        {
            self.shift(column, step);
        }
    }

    /// Whether there is a feasible solution with an objective of `cutoff` or less.
    pub(super) fn solve(&mut self, cutoff: f64) -> bool {
        let mut pivots = 0;
        while !self.is_infeasible && self.objective <= cutoff {
            if pivots % 8 == 0 {
                self.fix_by_reduced_cost(cutoff - self.objective);
            }
            let Some(row) = self.leaving_row(pivots > BLAND_AFTER) else { return true };
            let Some(column) = self.entering_column(row, pivots > BLAND_AFTER) else { break };
            self.pivot(row, column);
            pivots += 1;
        }
        false
    }

    /// Fixes each variable whose reduced cost exceeds `gap`, and drops the fixed columns.
    fn fix_by_reduced_cost(&mut self, gap: f64) {
        let mut is_live = Vec::with_capacity(self.non_basic.len());
        for (index, reduced_cost) in self.non_basic.iter().zip(&self.reduced_costs) {
            let variable = &mut self.variables[*index];
            if reduced_cost.abs() > gap {
                (variable.lower, variable.upper) = (variable.value, variable.value);
            }
            is_live.push(variable.lower < variable.upper);
        }
        if is_live.contains(&false) {
            retain_columns(&mut self.tableau, &is_live);
            retain_columns(&mut self.reduced_costs, &is_live);
            retain_columns(&mut self.non_basic, &is_live);
        }
    }

    fn row(&self, row: usize) -> &[f64] {
        &self.tableau[row * self.non_basic.len()..][..self.non_basic.len()]
    }

    fn leaving_row(&self, uses_bland: bool) -> Option<usize> {
        let size = |row: &usize| self.variables[self.basic[*row]].violation().abs();
        let violated = (0..self.basic.len()).filter(|row| size(row) > TOLERANCE);
        match uses_bland {
            true => violated.min_by_key(|row| self.basic[*row]),
            false => violated.max_by(|a, b| size(a).total_cmp(&size(b))),
        }
    }

    /// The dual ratio test.
    fn entering_column(&self, row: usize, uses_bland: bool) -> Option<usize> {
        let wanted = self.variables[self.basic[row]].violation();
        let (mut best, mut lowest) = (None::<usize>, f64::INFINITY);
        for (column, coefficient) in self.row(row).iter().enumerate() {
            let Variable { value, lower, upper } = self.variables[self.non_basic[column]];
            let can_move = if coefficient * wanted > 0.0 { value < upper } else { value > lower };
            if can_move && coefficient.abs() > TOLERANCE {
                let ratio = (self.reduced_costs[column] / coefficient).abs();
                let is_earlier = |best: usize| self.non_basic[column] < self.non_basic[best];
                if ratio < lowest || uses_bland && ratio == lowest && best.is_some_and(is_earlier) {
                    (best, lowest) = (Some(column), ratio);
                }
            }
        }
        best
    }

    fn shift(&mut self, column: usize, step: f64) {
        self.variables[self.non_basic[column]].value += step;
        self.objective += self.reduced_costs[column] * step;
        for (row, index) in self.basic.iter().enumerate() {
            self.variables[*index].value +=
                self.tableau[row * self.non_basic.len() + column] * step;
        }
    }

    /// The row's variable leaves the basis at the bound that it violated, and the column's enters.
    fn pivot(&mut self, row: usize, column: usize) {
        let (leaving, coefficient) = (self.basic[row], self.row(row)[column]);
        let before = self.variables[leaving];
        self.shift(column, before.violation() / coefficient);
        self.variables[leaving].value = before.clamped();
        std::mem::swap(&mut self.basic[row], &mut self.non_basic[column]);

        let mut pivot_row: Vec<f64> =
            self.row(row).iter().map(|other| -other / coefficient).collect();
        pivot_row[column] = 1.0 / coefficient;
        for cells in self.tableau.chunks_mut(pivot_row.len()).chain([&mut self.reduced_costs[..]]) {
            let factor = std::mem::take(&mut cells[column]);
            if factor.abs() > 1e-13 {
                cells
                    .iter_mut()
                    .zip(&pivot_row)
                    .for_each(|(coefficient, entry)| *coefficient += factor * entry);
            }
        }
        self.tableau[row * pivot_row.len()..][..pivot_row.len()].copy_from_slice(&pivot_row);
    }
}

impl Variable {
    fn clamped(self) -> f64 {
        self.value.max(self.lower).min(self.upper)
    }

    /// The step that would bring it within its bounds.
    fn violation(self) -> f64 {
        self.clamped() - self.value
    }
}

/// Keeps the live columns of each row.
fn retain_columns<T>(rows: &mut Vec<T>, is_live: &[bool]) {
    let mut marks = is_live.iter().cycle();
    rows.retain(|_| marks.next() == Some(&true));
}
