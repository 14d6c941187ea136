//! The order of purchases that ends a match with the most gold.
//!
//! For the same farms at the same wave, more gold is never worse. So one best balance for each
//! set of farms, carried from wave to wave, covers every order.

/// Gold is spent at the start of a wave, and comes at its end.
pub(super) struct Match {
    /// The placement, and then each upgrade.
    pub steps: Vec<Step>,
    pub farms: usize,
    pub waves: u32,
    pub gold: f64,
    pub gold_a_wave: f64,
}

pub(super) struct Step {
    pub cost: f64,
    /// One farm's income a wave after this step.
    pub income: f64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Purchase {
    pub wave: u32,
    pub farm: usize,
    pub step: usize,
}

impl Match {
    /// What a step adds to the income.
    pub(super) fn gain(&self, step: usize) -> f64 {
        self.steps[step].income
            - step.checked_sub(1).map_or(0.0, |before| self.steps[before].income)
    }

    /// The waves that a step takes to earn its cost back; `None` if it adds no income.
    pub(super) fn payback_waves(&self, step: usize) -> Option<f64> {
        let gain = self.gain(step);
        (gain > 0.0).then(|| (self.steps[step].cost / gain - 1e-9).ceil().max(1.0))
    }

    /// A state is the number of steps that each farm has bought, in descending order. The states are
    /// sorted, so each comes after all that lead to it.
    fn states(&self) -> Vec<Vec<usize>> {
        (0..self.farms).fold(vec![Vec::new()], |states, _| {
            let longer = |state: Vec<usize>| {
                let most = state.last().copied().unwrap_or(self.steps.len());
                (0..=most).map(move |steps| [&state[..], &[steps]].concat())
            };
            states.into_iter().flat_map(longer).collect()
        })
    }

    pub(super) fn best_order(&self) -> Vec<Purchase> {
        let states = self.states();
        let moves = |state: &Vec<usize>| -> Vec<(usize, usize)> {
            let raised = |farm: usize| {
                let mut next = state.clone();
                next[farm] += 1;
                Some((farm, states.binary_search(&next).ok()?))
            };
            (0..self.farms).filter_map(raised).collect()
        };
        let moves: Vec<_> = states.iter().map(moves).collect();
        let income = |state: &Vec<usize>| {
            state.iter().filter(|steps| **steps > 0).map(|steps| self.steps[steps - 1].income).sum()
        };
        let incomes: Vec<f64> = states.iter().map(income).collect();
        let mut gold = vec![f64::NEG_INFINITY; states.len()];
        gold[0] = self.gold;
        // For each wave and state, the state and farm of the purchase that led to it in that wave.
        let mut bought = Vec::new();
        for _ in 0..self.waves {
            let mut came_from = vec![None; states.len()];
            for (state, moves) in moves.iter().enumerate() {
                for &(farm, next) in moves {
                    let left = gold[state] - self.steps[states[state][farm]].cost;
                    if left > -1e-6 && left > gold[next] + 1e-6 {
                        (gold[next], came_from[next]) = (left, Some((state, farm)));
                    }
                }
            }
            gold.iter_mut()
                .zip(&incomes)
                .for_each(|(gold, income)| *gold += income + self.gold_a_wave);
            bought.push(came_from);
        }
        let mut state = (0..states.len())
            .fold(0, |best, state| if gold[state] > gold[best] + 1e-6 { state } else { best });
        let mut order = Vec::new();
        for (wave, came_from) in bought.iter().enumerate().rev() {
            while let Some((before, farm)) = came_from[state] {
                order.push(Purchase { wave: wave as u32 + 1, farm, step: states[before][farm] });
                state = before;
            }
        }
        order.reverse();
        order
    }

    /// The gold in hand at the start, and after each wave.
    pub(super) fn balances(&self, order: &[Purchase]) -> Vec<f64> {
        let (mut gold, mut income) = (self.gold, self.gold_a_wave);
        let after = |wave| {
            for Purchase { step, .. } in order.iter().filter(|purchase| purchase.wave == wave) {
                (gold, income) = (gold - self.steps[*step].cost, income + self.gain(*step));
            }
            gold += income;
            gold
        };
        [self.gold].into_iter().chain((1..=self.waves).map(after)).collect()
    }
}
