//! What a set of upgrades can do, and the fastest set for a goal.

use enum_map::EnumMap;

use super::{OverfillUnit, Upgrade, Water};

pub const ABSOLUTE_ZERO: f64 = -273.15;

pub(super) type Levels = EnumMap<Upgrade, f64>;

#[derive(Clone, Copy)]
pub struct Rig {
    /// Litres a second.
    pub(super) pump: f64,
    pub tank: f64,
    /// Litres times degrees a second.
    pub(super) freezer: f64,
    /// What each litre of excess adds to the pump's divisor. `None` without overfill.
    pub(super) drag: Option<f64>,
    pub battery: f64,
    pub(super) charge_rate: f64,
    pub(super) pump_draw: f64,
    pub(super) freezer_draw: f64,
    /// The temperature of fresh water.
    pub fresh: f64,
}

impl Rig {
    pub(super) fn most_litres(&self) -> f64 {
        if self.drag.is_some() { f64::INFINITY } else { self.tank }
    }

    /// From empty: the integral of 1 + drag × excess, over the pump's rate.
    pub(super) fn seconds_to_fill(&self, litres: f64) -> f64 {
        let excess = (litres - self.tank).max(0.0);
        (litres + self.drag.unwrap_or(0.0) * excess * excess / 2.0) / self.pump
    }

    /// The inverse of [`Self::seconds_to_fill`].
    pub(super) fn filled_in(&self, seconds: f64) -> f64 {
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

impl Water {
    pub fn rig(&self) -> Rig {
        self.rig_with(self.levels)
    }

    fn rig_with(&self, levels: Levels) -> Rig {
        let (tank, overfill) =
            (self.tank_litres * levels[Upgrade::Tank].exp2(), levels[Upgrade::Overfill]);
        let excess_unit = if self.overfill_unit == OverfillUnit::Tanks { tank } else { 1.0 };
        Rig {
            pump: self.pump_rate * levels[Upgrade::Pump].exp2(),
            tank,
            freezer: self.freezer_rate * self.freezer_growth.powf(levels[Upgrade::Freezer])
                / 3600.0,
            drag: (overfill > 0.0).then(|| (4.5 - overfill / 2.0) / excess_unit),
            battery: self.battery_capacity + self.battery_step * levels[Upgrade::Battery],
            charge_rate: self.charge_rate,
            pump_draw: self.pump_draw,
            freezer_draw: self.freezer_draw,
            fresh: self.fresh_degrees,
        }
    }

    /// Tries every split of the planned upgrades, and gives the fastest with its [`Rig::times`]. `None` if none
    /// holds the water.
    pub(super) fn fastest_split(&self) -> Option<(Levels, [f64; 3])> {
        // A split is numbered by its levels of these, and the battery takes the rest.
        const CHOSEN: [Upgrade; 4] =
            [Upgrade::Pump, Upgrade::Tank, Upgrade::Freezer, Upgrade::Overfill];
        let choices = CHOSEN.map(|upgrade| Self::fields().levels[upgrade].max() as u32 + 1);
        let batteries = 0.0..=Self::fields().levels[Upgrade::Battery].max();
        let (litres, degrees) = (self.planned_litres, self.planned_degrees);
        let splits = (0..choices.iter().product()).filter_map(|mut number: u32| {
            let mut levels = Levels::default();
            for (upgrade, choices) in CHOSEN.into_iter().zip(choices) {
                (levels[upgrade], number) = (f64::from(number % choices), number / choices);
            }
            levels[Upgrade::Battery] = self.planned_upgrades - levels.values().sum::<f64>();
            let rig =
                batteries.contains(&levels[Upgrade::Battery]).then(|| self.rig_with(levels))?;
            (litres <= rig.most_litres()).then(|| (levels, rig.times(litres, degrees)))
        });
        splits.min_by(|a, b| a.1.iter().sum::<f64>().total_cmp(&b.1.iter().sum()))
    }
}
