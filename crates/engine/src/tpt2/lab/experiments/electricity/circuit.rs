//! The coils with their wraps and materials: what they give, and what more of them costs.

use crate::tpt2::lab::{State, advice::Basket};

pub const COILS: [&str; 5] = ["coil-1", "coil-2", "coil-3", "coil-4", "coil-5"];
pub const MOST_WRAPS: usize = 20;

#[derive(Clone)]
pub struct Circuit {
    /// By coil. One with none is yet to be bought.
    pub wraps: [usize; 5],
    /// Each wrap's material from 0, coil after coil.
    pub grades: [usize; 100],
    /// Of a wrap.
    pub volts: f64,
    /// By material, its resistance and the price of the next.
    materials: Vec<(f64, f64)>,
    /// The first price of a wrap and its growth, and those of a coil.
    prices: [f64; 4],
}

impl Circuit {
    /// The count of better materials decides, and the board says where they are as far as it agrees.
    pub fn of(state: &State) -> Self {
        let bonus = |factor: &str, level: &str| state.get(factor).powf(state.get(level));
        let ([ohms, factor, count], [price, growth]) =
            (state.row("wrap-ohms"), state.row("material-price"));
        let ohms = ohms * bonus("ohms-bonus", "prestige-ohms");
        let (wraps, board) = (state.row("coil-1").map(|wraps| wraps as usize), state.all("grades"));
        let grade = |at: usize| {
            if at % MOST_WRAPS < wraps[at / MOST_WRAPS] { board[at].min(count - 1.0) } else { 0.0 }
        };
        let mut circuit = Self {
            wraps,
            grades: std::array::from_fn(|at| grade(at) as usize),
            volts: state.get("wrap-volts") * bonus("volts-bonus", "prestige-volts"),
            materials: (0..count as i32)
                .map(|at| (ohms * factor.powi(at), price * growth.powi(at)))
                .collect(),
            prices: state.row("wrap-price"),
        };
        let (placed, owned) = (circuit.grades.iter().sum(), state.get("material") as usize);
        for _ in owned..placed {
            let finest = circuit.wound().max_by_key(|at| circuit.grades[*at]).expect("a wrap");
            circuit.grades[finest] -= 1;
        }
        for _ in placed..owned {
            let Some(at) = circuit.best_to_improve() else { break };
            circuit.grades[at] += 1;
        }
        circuit
    }

    pub fn store(&self, state: &mut State) {
        COILS.into_iter().zip(self.wraps).for_each(|(key, wraps)| state.set(key, wraps as f64));
        self.grades
            .iter()
            .enumerate()
            .for_each(|(at, grade)| state.set_at("grades", at, *grade as f64));
        state.set("material", self.grades.iter().sum::<usize>() as f64);
    }

    /// The places that hold a wrap.
    fn wound(&self) -> impl Iterator<Item = usize> + use<> {
        self.wraps
            .into_iter()
            .enumerate()
            .flat_map(|(coil, wraps)| coil * MOST_WRAPS..coil * MOST_WRAPS + wraps)
    }

    pub fn coils(&self) -> usize {
        self.wraps.iter().filter(|wraps| **wraps > 0).count()
    }

    pub fn voltage(&self) -> f64 {
        voltage(self.wraps, self.volts)
    }

    pub fn coil_ohms(&self, coil: usize) -> f64 {
        let grades = &self.grades[coil * MOST_WRAPS..][..self.wraps[coil]];
        grades.iter().fold(0.0, |sum, grade| sum + self.materials[*grade].0)
            / grades.len().max(1) as f64
    }

    pub fn ohms(&self) -> f64 {
        (0..COILS.len()).map(|coil| self.coil_ohms(coil)).sum::<f64>() / self.coils() as f64
    }

    pub fn amps(&self) -> f64 {
        self.voltage() / self.ohms()
    }

    /// A coil comes with its first wrap.
    pub fn wrap_price(&self, coil: usize) -> f64 {
        let [wrap, wrap_growth, first_coil, coil_growth] = self.prices;
        match self.wraps[coil] {
            0 => first_coil * coil_growth.powi(self.coils() as i32 - 1),
            wraps => wrap * wrap_growth.powi(wraps as i32 - 1),
        }
    }

    /// Adds a wrap, and gives its price.
    pub fn wind(&mut self, coil: usize) -> f64 {
        let price = self.wrap_price(coil);
        self.wraps[coil] += 1;
        price
    }

    /// `None` for a wrap of the best material.
    pub fn material_price(&self, at: usize) -> Option<f64> {
        (self.grades[at] + 1 < self.materials.len()).then(|| self.materials[self.grades[at]].1)
    }

    /// The wrap whose next material lowers the resistance most for its price.
    pub fn best_to_improve(&self) -> Option<usize> {
        // Every material takes the same share off the one before.
        let burden = |at: usize| {
            let (ohms, price) = self.materials[self.grades[at]];
            price / ohms * self.wraps[at / MOST_WRAPS] as f64
        };
        let open = self.wound().filter(|at| self.material_price(*at).is_some());
        open.map(|at| (at, burden(at))).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
    }

    /// Improves materials until it gives some amperage, and gives their price. `None` if that is over `most`.
    fn improve_to(&mut self, amps: f64, most: f64) -> Option<f64> {
        let (mut cost, finest) = (0.0, self.materials[self.materials.len() - 1].0);
        while self.amps() < amps && cost < most {
            let at = (self.voltage() / finest >= amps).then(|| self.best_to_improve())??;
            cost += self.material_price(at)?;
            self.grades[at] += 1;
        }
        (cost < most).then_some(cost)
    }

    /// For each number of coils, winds the shortest coil again and again, and makes up the rest with materials.
    pub fn cheapest_way(&self, amps: f64) -> Option<Basket> {
        let mut stages = Vec::new();
        for coils in self.coils()..=COILS.len() {
            let (mut circuit, mut cost) = (self.clone(), 0.0);
            loop {
                stages.push((circuit.clone(), cost));
                let is_open = |coil: &usize| match circuit.wraps[*coil] {
                    0 => circuit.coils() < coils,
                    wraps => wraps < MOST_WRAPS && circuit.amps() < amps,
                };
                let Some(coil) =
                    (0..COILS.len()).filter(is_open).min_by_key(|coil| circuit.wraps[*coil])
                else {
                    break;
                };
                cost += circuit.wind(coil);
            }
        }
        let (mut best, mut least) = (None, f64::INFINITY);
        // Those with most wraps need fewest materials, and their cost cuts the others short.
        for (mut circuit, cost) in stages.into_iter().rev() {
            if let Some(more) = circuit.improve_to(amps, least - cost) {
                (best, least) = (Some(circuit), cost + more);
            }
        }
        let best = best?;
        let mut levels: Vec<f64> =
            best.wraps.iter().zip(self.wraps).map(|(then, now)| (then - now) as f64).collect();
        let first = (0..COILS.len())
            .filter(|coil| levels[*coil] > 0.0)
            .min_by(|a, b| self.wrap_price(*a).total_cmp(&self.wrap_price(*b)));
        levels.push((best.grades.iter().sum::<usize>() - self.grades.iter().sum::<usize>()) as f64);
        Some(Basket { levels, cost: least, first: first.or(Some(COILS.len())) })
    }
}

pub fn voltage(wraps: [usize; 5], volts: f64) -> f64 {
    wraps.iter().filter(|wraps| **wraps > 0).map(|wraps| *wraps as f64 * volts).product()
}

/// The best of the even spreads, one for each number of coils. A tie goes to the fewest.
pub fn best_spread(wraps: usize, volts: f64) -> [usize; 5] {
    let even = |coils: usize| {
        std::array::from_fn(|at| if at < coils { (wraps + coils - 1 - at) / coils } else { 0 })
    };
    let spreads = (wraps.div_ceil(MOST_WRAPS)..=COILS.len()).rev().map(even);
    spreads
        .max_by(|a, b| voltage(*a, volts).total_cmp(&voltage(*b, volts)))
        .expect("at most 100 wraps")
}
