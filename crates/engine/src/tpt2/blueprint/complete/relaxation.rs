//! The least cost if choices could be taken in part, by the dual simplex method. No whole answer is
//! cheaper, so it bounds the search.

/// Far above the rounding errors, and far below any fraction that such small weights give.
pub(super) const TOLERANCE: f64 = 1e-6;

/// After this many pivots they follow Bland's rule, which is slower but cannot cycle.
const PATIENCE: usize = 200;

#[derive(Clone, Copy)]
struct Variable {
    value: f64,
    least: f64,
    most: f64,
}

/// Its variables are the choices, from 0 to 1, and then the sums.
#[derive(Clone)]
pub(super) struct Relaxation {
    variables: Vec<Variable>,
    /// The variables that rest on a bound, one for each column.
    resting: Vec<usize>,
    /// The variables that follow from those, one for each row.
    following: Vec<usize>,
    /// How each following variable moves with each resting one, row by row.
    rates: Vec<f64>,
    /// How the cost does.
    prices: Vec<f64>,
    cost: f64,
    is_contradictory: bool,
}

impl Relaxation {
    /// With nothing taken, which is cheapest as no cost is negative.
    pub(super) fn new(costs: Vec<f64>, sums: &[Vec<i32>]) -> Self {
        let mut variables = vec![Variable { value: 0.0, least: 0.0, most: 1.0 }; costs.len()];
        let free = Variable { value: 0.0, least: f64::NEG_INFINITY, most: f64::INFINITY };
        variables.resize(costs.len() + sums.len(), free);
        Self {
            resting: (0..costs.len()).collect(),
            following: (costs.len()..variables.len()).collect(),
            variables,
            rates: sums.concat().into_iter().map(f64::from).collect(),
            prices: costs,
            cost: 0.0,
            is_contradictory: false,
        }
    }

    pub(super) fn value(&self, at: usize) -> f64 {
        self.variables[at].value
    }

    pub(super) fn narrow(&mut self, at: usize, least: f64, most: f64) {
        let variable = &mut self.variables[at];
        (variable.least, variable.most) = (variable.least.max(least), variable.most.min(most));
        self.is_contradictory |= variable.least > variable.most;
        let step = variable.shortfall();
        if step != 0.0
            && let Some(column) = self.resting.iter().position(|one| *one == at)
        {
            self.shift(column, step);
        }
    }

    /// Whether the bounds can be met at a cost of `ceiling` or less.
    pub(super) fn solve(&mut self, ceiling: f64) -> bool {
        let mut pivots = 0;
        while !self.is_contradictory && self.cost <= ceiling {
            if pivots % 8 == 0 {
                self.drop_settled(ceiling - self.cost);
            }
            let Some(row) = self.row_to_mend(pivots > PATIENCE) else { return true };
            let Some(column) = self.column_to_move(row, pivots > PATIENCE) else { break };
            self.pivot(row, column);
            pivots += 1;
        }
        false
    }

    /// Forgets the columns that are fixed, or that cost more than `spare` to move by a whole step.
    fn drop_settled(&mut self, spare: f64) {
        let mut is_live = Vec::with_capacity(self.resting.len());
        for (at, price) in self.resting.iter().zip(&self.prices) {
            let variable = &mut self.variables[*at];
            if price.abs() > spare {
                (variable.least, variable.most) = (variable.value, variable.value);
            }
            is_live.push(variable.least < variable.most);
        }
        if is_live.contains(&false) {
            keep(&mut self.rates, &is_live);
            keep(&mut self.prices, &is_live);
            keep(&mut self.resting, &is_live);
        }
    }

    fn row(&self, row: usize) -> &[f64] {
        &self.rates[row * self.resting.len()..][..self.resting.len()]
    }

    fn row_to_mend(&self, is_careful: bool) -> Option<usize> {
        let miss = |row: &usize| self.variables[self.following[*row]].shortfall().abs();
        let broken = (0..self.following.len()).filter(|row| miss(row) > TOLERANCE);
        match is_careful {
            true => broken.min_by_key(|row| self.following[*row]),
            false => broken.max_by(|a, b| miss(a).total_cmp(&miss(b))),
        }
    }

    /// The one that mends the row at the lowest price.
    fn column_to_move(&self, row: usize, is_careful: bool) -> Option<usize> {
        let wanted = self.variables[self.following[row]].shortfall();
        let (mut best, mut lowest) = (None::<usize>, f64::INFINITY);
        for (column, rate) in self.row(row).iter().enumerate() {
            let Variable { value, least, most } = self.variables[self.resting[column]];
            let can_move = if rate * wanted > 0.0 { value < most } else { value > least };
            if can_move && rate.abs() > TOLERANCE {
                let price = (self.prices[column] / rate).abs();
                let is_earlier = |best: usize| self.resting[column] < self.resting[best];
                if price < lowest || is_careful && price == lowest && best.is_some_and(is_earlier) {
                    (best, lowest) = (Some(column), price);
                }
            }
        }
        best
    }

    fn shift(&mut self, column: usize, step: f64) {
        self.variables[self.resting[column]].value += step;
        self.cost += self.prices[column] * step;
        for (row, at) in self.following.iter().enumerate() {
            self.variables[*at].value += self.rates[row * self.resting.len() + column] * step;
        }
    }

    /// Brings the row's variable to rest on the bound that it broke, and lets the column's follow.
    fn pivot(&mut self, row: usize, column: usize) {
        let (leaving, rate) = (self.following[row], self.row(row)[column]);
        let before = self.variables[leaving];
        self.shift(column, before.shortfall() / rate);
        self.variables[leaving].value = before.nearest();
        std::mem::swap(&mut self.following[row], &mut self.resting[column]);

        let mut solved: Vec<f64> = self.row(row).iter().map(|other| -other / rate).collect();
        solved[column] = 1.0 / rate;
        for line in self.rates.chunks_mut(solved.len()).chain([&mut self.prices[..]]) {
            let share = std::mem::take(&mut line[column]);
            if share.abs() > 1e-13 {
                line.iter_mut().zip(&solved).for_each(|(rate, part)| *rate += share * part);
            }
        }
        self.rates[row * solved.len()..][..solved.len()].copy_from_slice(&solved);
    }
}

impl Variable {
    fn nearest(self) -> f64 {
        self.value.max(self.least).min(self.most)
    }

    /// The step that would bring it within its bounds.
    fn shortfall(self) -> f64 {
        self.nearest() - self.value
    }
}

/// Keeps the live columns of each row.
fn keep<T>(rows: &mut Vec<T>, is_live: &[bool]) {
    let mut marks = is_live.iter().cycle();
    rows.retain(|_| marks.next() == Some(&true));
}
