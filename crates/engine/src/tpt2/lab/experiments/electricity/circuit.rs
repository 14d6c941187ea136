//! The coils with their wraps and materials: what they give, and what more of them costs.
//!
//! A *place* is where a wrap can be. They are counted from 0, coil after coil.

pub(super) const COILS: usize = 5;
pub const MOST_WRAPS: usize = 20;
pub(super) const PLACES: usize = COILS * MOST_WRAPS;

#[derive(Clone, Copy)]
pub(super) struct Material {
    pub(super) ohms: f64,
    /// Of the next material.
    pub(super) upgrade_price: f64,
}

/// A first price, and the factor that each purchase raises it by.
pub(super) type Prices = (f64, f64);

#[derive(Clone)]
pub struct Circuit {
    /// By coil. One with none is yet to be bought.
    pub wraps: [usize; COILS],
    /// By place, its wrap's material from 0.
    pub grades: [usize; PLACES],
    /// Of a wrap.
    pub volts: f64,
    pub(super) materials: Vec<Material>,
    pub(super) wrap_prices: Prices,
    pub(super) coil_prices: Prices,
}

impl Circuit {
    pub fn is_wound(&self, place: usize) -> bool {
        place % MOST_WRAPS < self.wraps[place / MOST_WRAPS]
    }

    /// The places that hold a wrap.
    fn wound(&self) -> impl Iterator<Item = usize> + use<> {
        let coils = self.wraps.into_iter().enumerate();
        coils.flat_map(|(coil, wraps)| coil * MOST_WRAPS..coil * MOST_WRAPS + wraps)
    }

    /// The steps of material over all wraps.
    pub(super) fn improvements(&self) -> usize {
        self.grades.iter().sum()
    }

    /// Takes them from the finest wraps, or adds them where they gain most.
    pub(super) fn set_improvements(&mut self, count: usize) {
        let placed = self.improvements();
        for _ in count..placed {
            let finest = self.wound().max_by_key(|place| self.grades[*place]).expect("a wrap");
            self.grades[finest] -= 1;
        }
        for _ in placed..count {
            let Some(place) = self.best_to_improve() else { break };
            self.grades[place] += 1;
        }
    }

    pub(super) fn coils(&self) -> usize {
        self.wraps.iter().filter(|wraps| **wraps > 0).count()
    }

    pub fn voltage(&self) -> f64 {
        voltage(self.wraps, self.volts)
    }

    pub fn coil_ohms(&self, coil: usize) -> f64 {
        let grades = &self.grades[coil * MOST_WRAPS..][..self.wraps[coil]];
        grades.iter().fold(0.0, |sum, grade| sum + self.materials[*grade].ohms)
            / grades.len().max(1) as f64
    }

    pub fn ohms(&self) -> f64 {
        (0..COILS).map(|coil| self.coil_ohms(coil)).sum::<f64>() / self.coils() as f64
    }

    pub fn amps(&self) -> f64 {
        self.voltage() / self.ohms()
    }

    /// A coil comes with its first wrap.
    pub(super) fn wrap_price(&self, coil: usize) -> f64 {
        let ((first, growth), owned) = match self.wraps[coil] {
            0 => (self.coil_prices, self.coils()),
            wraps => (self.wrap_prices, wraps),
        };
        first * growth.powi(owned as i32 - 1)
    }

    /// Adds a wrap, and gives its price.
    pub(super) fn wind(&mut self, coil: usize) -> f64 {
        let price = self.wrap_price(coil);
        self.wraps[coil] += 1;
        price
    }

    /// Winds it up to a spread, and gives the price. `None` if that would take wraps off.
    pub(super) fn wind_to(&mut self, spread: [usize; COILS]) -> Option<f64> {
        let (mut coils, mut cost) = ([0, 1, 2, 3, 4], 0.0);
        coils.sort_by_key(|coil| MOST_WRAPS - self.wraps[*coil]);
        for (coil, wraps) in coils.into_iter().zip(spread) {
            for _ in 0..wraps.checked_sub(self.wraps[coil])? {
                cost += self.wind(coil);
            }
        }
        Some(cost)
    }

    /// `None` for a wrap of the best material.
    pub(super) fn material_price(&self, place: usize) -> Option<f64> {
        let grade = self.grades[place];
        (grade + 1 < self.materials.len()).then(|| self.materials[grade].upgrade_price)
    }

    /// The wrap whose next material lowers the resistance most for its price.
    pub(super) fn best_to_improve(&self) -> Option<usize> {
        // Every material takes the same share off the one before.
        let price_per_gain = |place: usize| {
            let Material { ohms, upgrade_price } = self.materials[self.grades[place]];
            (place, upgrade_price / ohms * self.wraps[place / MOST_WRAPS] as f64)
        };
        let open = self.wound().filter(|place| self.material_price(*place).is_some());
        open.map(price_per_gain).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(place, _)| place)
    }

    /// Improves materials until it gives some amperage, and gives their price. `None` if that is over `most`.
    fn improve_to(&mut self, amps: f64, most: f64) -> Option<f64> {
        let (mut cost, finest) = (0.0, self.materials.last()?.ohms);
        while self.amps() < amps && cost < most {
            let place = (self.voltage() / finest >= amps).then(|| self.best_to_improve())??;
            cost += self.material_price(place)?;
            self.grades[place] += 1;
        }
        (cost < most).then_some(cost)
    }

    /// The cheapest circuit found that gives some amperage, and its price. For each number of coils, it winds
    /// the shortest coil again and again, and makes up the rest with materials.
    pub(super) fn cheapest_for(&self, amps: f64) -> Option<(Self, f64)> {
        let mut stages = Vec::new();
        for coils in self.coils()..=COILS {
            let (mut circuit, mut cost) = (self.clone(), 0.0);
            loop {
                stages.push((circuit.clone(), cost));
                let is_open = |coil: &usize| match circuit.wraps[*coil] {
                    0 => circuit.coils() < coils,
                    wraps => wraps < MOST_WRAPS && circuit.amps() < amps,
                };
                let Some(coil) = (0..COILS).filter(is_open).min_by_key(|coil| circuit.wraps[*coil])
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
        Some((best?, least))
    }
}

pub(super) fn voltage(wraps: [usize; COILS], volts: f64) -> f64 {
    wraps.iter().filter(|wraps| **wraps > 0).map(|wraps| *wraps as f64 * volts).product()
}

/// The best of the even spreads, one for each number of coils. A tie goes to the fewest.
pub(super) fn best_spread(wraps: usize, volts: f64) -> [usize; COILS] {
    let even = |coils: usize| {
        std::array::from_fn(
            |coil| if coil < coils { (wraps + coils - 1 - coil) / coils } else { 0 },
        )
    };
    let spreads = (wraps.div_ceil(MOST_WRAPS)..=COILS).rev().map(even);
    spreads
        .max_by(|a, b| voltage(*a, volts).total_cmp(&voltage(*b, volts)))
        .expect("at most 100 wraps")
}
