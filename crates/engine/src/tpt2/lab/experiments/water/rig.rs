//! What a set of upgrades can do, and the fastest set for a goal.

use crate::tpt2::lab::State;

pub const UPGRADES: [&str; 5] = ["pump", "tank", "freezer", "overfill", "battery"];
pub const ABSOLUTE_ZERO: f64 = -273.15;
const MOST_LEVELS: [u32; 5] = [4, 8, 8, 8, 8];

#[derive(Clone, Copy)]
pub struct Rig {
    /// Litres a second.
    pub pump: f64,
    pub tank: f64,
    /// Litres times degrees a second.
    pub freezer: f64,
    /// What each litre of excess adds to the pump's divisor. `None` without overfill.
    pub drag: Option<f64>,
    pub battery: f64,
    pub charge_rate: f64,
    pub pump_draw: f64,
    pub freezer_draw: f64,
    /// The temperature of fresh water.
    pub fresh: f64,
}

/// The rig for any levels, with the table read only once.
fn rigs(state: &State) -> impl Fn([f64; 5]) -> Rig + use<> {
    let [pump_rate, tank_litres, freezer_rate, freezer_growth, capacity, step, charge_rate] =
        state.row("pump-rate");
    let [fresh, pump_draw, freezer_draw] = state.row("start-degrees");
    let is_in_tanks = state.choice("overfill-unit") == "tanks";
    move |[pump, tank, freezer, overfill, battery]| {
        let tank = tank_litres * tank.exp2();
        Rig {
            pump: pump_rate * pump.exp2(),
            tank,
            freezer: freezer_rate * freezer_growth.powf(freezer) / 3600.0,
            drag: (overfill > 0.0)
                .then(|| (4.5 - overfill / 2.0) / if is_in_tanks { tank } else { 1.0 }),
            battery: capacity + step * battery,
            charge_rate,
            pump_draw,
            freezer_draw,
            fresh,
        }
    }
}

impl Rig {
    pub fn of(state: &State) -> Self {
        rigs(state)(state.row("pump"))
    }

    pub fn most_litres(&self) -> f64 {
        if self.drag.is_some() { f64::INFINITY } else { self.tank }
    }

    /// From empty: the integral of 1 + drag × excess, over the pump's rate.
    pub fn seconds_to_fill(&self, litres: f64) -> f64 {
        let excess = (litres - self.tank).max(0.0);
        (litres + self.drag.unwrap_or(0.0) * excess * excess / 2.0) / self.pump
    }

    /// The inverse of [`Self::seconds_to_fill`].
    pub fn filled_in(&self, seconds: f64) -> f64 {
        let unslowed = seconds * self.pump;
        let over = (unslowed - self.tank).max(0.0);
        unslowed.min(self.tank)
            + 2.0 * over / (1.0 + (1.0 + 2.0 * self.drag.unwrap_or(0.0) * over).sqrt())
    }

    /// The seconds of filling, freezing and charging, from an empty tank and a full battery.
    fn times(&self, litres: f64, degrees: f64) -> [f64; 3] {
        let (filling, freezing) =
            (self.seconds_to_fill(litres), litres * (self.fresh - degrees).max(0.0) / self.freezer);
        let lack = filling * self.pump_draw + freezing * self.freezer_draw - self.battery;
        [filling, freezing, lack.max(0.0) / self.charge_rate]
    }
}

/// The levels and their [`Rig::times`], of every split of the form's upgrades. `None` if none holds the water.
pub fn fastest_split(state: &State) -> Option<([f64; 5], [f64; 3])> {
    let ([litres, degrees, upgrades], rig) = (state.row("plan-litres"), rigs(state));
    let splits =
        (0..MOST_LEVELS[..4].iter().map(|most| most + 1).product()).filter_map(|mut code: u32| {
            let mut levels = [0.0; 5];
            for (level, most) in levels.iter_mut().zip(&MOST_LEVELS[..4]) {
                (*level, code) = (f64::from(code % (most + 1)), code / (most + 1));
            }
            levels[4] = upgrades - levels.iter().sum::<f64>();
            let rig =
                (0.0..=f64::from(MOST_LEVELS[4])).contains(&levels[4]).then(|| rig(levels))?;
            (litres <= rig.most_litres()).then(|| (levels, rig.times(litres, degrees)))
        });
    splits.min_by(|a, b| a.1.iter().sum::<f64>().total_cmp(&b.1.iter().sum()))
}
