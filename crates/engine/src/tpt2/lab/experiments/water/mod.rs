//! Water: a pump fills a tank and a freezer cools it, both from one battery.

mod rig;
mod tank;

use rig::Levels;
pub use rig::{ABSOLUTE_ZERO, Rig};

use super::{State, prelude::*};
use crate::{
    amount::duration,
    text::listed,
    tpt2::lab::{Simulation, value::Value},
};

slugs! {
    pub enum Mode { Fill = "fill", Freeze = "freeze", Drain = "drain", Charge = "charge" }
    enum WhenEmpty { Recharge = "recharge", Stop = "stop" }
    enum Upgrade {
        Pump = "pump",
        Tank = "tank",
        Freezer = "freezer",
        Overfill = "overfill",
        Battery = "battery",
    }
    enum Bonus { Free = "free", Scaling = "scaling" }
    enum OverfillUnit { Litres = "litres", Tanks = "tanks" }
}

state! {
    pub struct Water from "lab/water" {
        pub mode: Mode = "mode",
        when_empty: WhenEmpty = "when-empty",
        levels: Levels = "{}",
        prestiges: EnumMap<Bonus, f64> = "prestige-{}",
        litres: f64 = "litres",
        degrees: f64 = "degrees",
        charge: f64 = "charge",
        is_recharging: bool = "recharging",
        /// By module goal, easiest first.
        goals_met: [bool; 7] = "met",
        pub planned_litres: f64 = "plan-litres",
        pub planned_degrees: f64 = "plan-degrees",
        pub planned_upgrades: f64 = "plan-upgrades",
        fresh_degrees: f64 = "start-degrees",
        pump_draw: f64 = "pump-draw",
        freezer_draw: f64 = "freezer-draw",
        overfill_unit: OverfillUnit = "overfill-unit",
        free_upgrades: f64 = "free-upgrades",
        scaling_factor: f64 = "scaling-factor",
        prestige_goals: Series = "prestige",
        first_price: f64 = "first-price",
        price_growth: f64 = "price-growth",
        pump_rate: f64 = "pump-rate",
        tank_litres: f64 = "tank-litres",
        freezer_rate: f64 = "freezer-rate",
        freezer_growth: f64 = "freezer-growth",
        battery_capacity: f64 = "battery-capacity",
        battery_step: f64 = "battery-step",
        charge_rate: f64 = "charge-rate",
    }
}

impl Water {
    fn upgrades_owned(&self) -> f64 {
        self.levels.values().sum()
    }

    /// The shared price with some upgrades owned, and perhaps one more prestige.
    fn price_after(&self, owned: f64, extra: Option<Bonus>) -> f64 {
        let count = |bonus| self.prestiges[bonus] + f64::from(extra == Some(bonus));
        let paid = owned - count(Bonus::Free) * self.free_upgrades;
        let growth = self.price_growth * self.scaling_factor.powf(count(Bonus::Scaling));
        if paid < 0.0 { 0.0 } else { self.first_price * growth.max(1.0).powf(paid) }
    }

    fn offer_for(&self, split: Levels) -> Offer {
        let needs_reset = Upgrade::all().any(|upgrade| self.levels[upgrade] > split[upgrade]);
        let kept = if needs_reset { 0 } else { self.upgrades_owned() as u32 };
        let price = (kept..split.values().sum::<f64>() as u32)
            .fold(0.0, |sum, owned| sum + self.price_after(owned.into(), None));
        Offer { price, needs_reset }
    }

    fn buy_split(&mut self) -> Result<(), LabError> {
        let (split, _) = self.fastest_split().ok_or(LabError::NoSplitHolds)?;
        let offer = self.offer_for(split);
        self.pay(offer.price)?;
        if offer.needs_reset {
            self.reset_for_prestige();
        }
        self.levels = split;
        Ok(())
    }

    /// Corrects the record of a module goal, by its position. One that the water meets now stays met.
    pub fn set_goal_met(
        simulation: &mut Simulation,
        position: usize,
        is_met: bool,
    ) -> Result<(), LabError> {
        let State::Water(water) = simulation.state() else { return Err(LabError::NoSuchAction) };
        let mut goals_met = water.goals_met;
        *goals_met.get_mut(position).ok_or(LabError::NoSuchAction)? = is_met;
        simulation.enter(Self::fields().goals_met.key, Some(&goals_met.text()))
    }

    /// What it is doing in a few words, and whether that moves or cools water.
    pub fn activity(&self) -> (&'static str, bool) {
        let rig = self.rig();
        let ((needed, draw), charge) = (self.task(&rig, self.mode), self.charge(&rig));
        match self.mode {
            Mode::Charge if charge < rig.battery => ("Charging", false),
            Mode::Charge => ("The battery is full", false),
            _ if self.is_recharging => ("Recharging", false),
            Mode::Fill if needed <= 0.0 => ("The tank is full", false),
            _ if needed <= 0.0 && self.litres > 0.0 => ("It is at absolute zero", false),
            _ if needed <= 0.0 => ("The tank is empty", false),
            _ if charge < 1e-9 && draw > 0.0 => ("The battery is empty", false),
            Mode::Fill => ("Filling", true),
            Mode::Drain => ("Draining", true),
            Mode::Freeze => ("Freezing", true),
        }
    }
}

impl Model for Water {
    fn about(&self) -> About {
        About {
            aim: "Hold enough water, and make it cold enough.",
            unit: " L·°C",
            is_idle_game: true,
            lines: &[
                "One action runs at a time. Fill to a goal's volume and then freeze: the more water, the slower it cools.",
                "Each level doubles the pump or the tank. The freezer's rate is divided by the litres held.",
                "Overfill lets the tank go on filling, at 1 ÷ (1 + excess × (4.5 − level ÷ 2)) of the speed.",
                "Every upgrade raises the one price that all five share. Reset clears the upgrades, the price and the water.",
                "The advice takes you to fill or drain to the goal's volume and then freeze, charging only as much as that needs.",
            ],
            caveats: &[
                Caveat {
                    label: "rules: partly assumed",
                    detail: "This is the version of March 2021, without its upgrades to charge rate and power use, whose sizes are unpublished. We take fresh water to mix with the old, overfill to slow only the pump, and each action to use charge at a steady rate. “Recharge and go on” stands in for a player who does so at once.",
                },
                Caveat {
                    label: "prestige and ladders: assumed",
                    detail: "Their goals are unpublished, so we measure them in cooling: litres × degrees below fresh water. We take a free upgrade to leave the price alone, and lower scaling to multiply its growth.",
                },
            ],
        }
    }

    fn score(&self) -> f64 {
        let (litres, degrees) = self.contents();
        litres * (self.fresh_degrees - degrees).max(0.0)
    }

    fn headline(&self) -> String {
        let (litres, degrees) = self.contents();
        format!("{}: {} L at {} °C.", self.activity().0, amount(litres), amount(degrees))
    }

    fn readings(&self) -> Vec<Reading> {
        let (rig, (litres, degrees)) = (self.rig(), self.contents());
        let divisor = 1.0 + rig.drag.unwrap_or(0.0) * (litres - rig.tank).max(0.0);
        let freezing = if litres > 0.0 { rig.freezer * 3600.0 / litres } else { 0.0 };
        vec![
            Reading::new("cooling", "Cooling", self.score(), self.about().unit),
            Reading::new("litres", "Water", litres, " L"),
            Reading::new("degrees", "Temperature", degrees, " °C"),
            Reading::new("charge", "Charge", self.charge(&rig), ""),
            Reading::new("fill-rate", "Filling a second", rig.pump / divisor, " L"),
            Reading::new("freeze-rate", "Freezing an hour", freezing, " °C"),
        ]
    }

    fn advance(&mut self, seconds: f64) {
        self.run(seconds);
    }

    fn prices(&self) -> ByField<Price> {
        let price = self.price_after(self.upgrades_owned(), None);
        by_field(&Self::fields().levels, |_| Ok(price))
    }

    fn effects(&self) -> ByField<String> {
        let rig = self.rig();
        by_field(&Self::fields().levels, |upgrade| match upgrade {
            Upgrade::Pump => format!("{} L a second", amount(rig.pump)),
            Upgrade::Tank => format!("Holds {} L", amount(rig.tank)),
            Upgrade::Freezer => format!("{} L·°C an hour", amount(rig.freezer * 3600.0)),
            Upgrade::Overfill => match rig.drag {
                Some(drag) => format!("Half speed at {} L past the brim", amount(1.0 / drag)),
                None => "No water past the brim".to_owned(),
            },
            Upgrade::Battery => format!("Holds a charge of {}", amount(rig.battery)),
        })
    }

    fn after_change(&mut self, field: &Field) {
        if field == Self::fields().mode || field == Self::fields().when_empty {
            self.is_recharging = false;
        }
    }

    fn note_records(&mut self) {
        self.note_goals_met_now();
    }

    fn act(&mut self, action: Action) -> Result<Option<String>, LabError> {
        match action {
            Action::Reset => self.reset_for_prestige(),
            Action::BuySplit => self.buy_split()?,
            _ => return Err(LabError::NoSuchAction),
        }
        Ok(None)
    }

    fn prestige_options(&self) -> ByField<String> {
        by_field(&Self::fields().prestiges, |bonus| match bonus {
            Bonus::Free => format!("{} more for nothing", self.free_upgrades),
            Bonus::Scaling => format!("Growth of prices ×{}", amount(self.scaling_factor)),
        })
    }

    fn prestige_need(&self) -> Option<(PrestigeNeed, bool)> {
        let need = self.prestige_goals.after(self.prestige_count());
        Some((PrestigeNeed::Cooling(need), self.score() >= need))
    }

    fn reset_for_prestige(&mut self) {
        self.note_goals_met_now();
        self.reset_upgrades();
        self.reset(Self::fields().degrees);
        (self.litres, self.charge, self.is_recharging) = (0.0, self.battery_capacity, false);
    }

    fn progress(&self, goal: &Goal) -> f64 {
        let Some(to) = goal.degrees else { return self.common.best / goal.amount };
        let ((litres, degrees), fresh) = (self.contents(), self.fresh_degrees);
        let mut goals = module_goals(Experiment::Water).iter().zip(self.goals_met);
        let was_met = goals.any(|(other, is_met)| is_met && other.reward == goal.reward);
        if was_met || tank::meets((litres, degrees), goal) {
            return 1.0;
        }
        let cooled =
            if degrees <= to { 1.0 } else { (fresh - degrees).max(0.0) / (fresh - to).max(1e-9) };
        (litres / goal.amount).min(1.0) * cooled
    }

    fn pursuit(&self) -> &'static str {
        ", if you fill to its volume, freeze, and recharge at once"
    }

    fn pursue(&mut self, goal: &Goal, seconds: f64) {
        self.fill_and_freeze(goal, seconds);
    }

    /// Both prestiges change only prices, so running it cannot tell them apart.
    fn advise(&self, topic: Topic, advice: &mut Advice) -> bool {
        if topic == Topic::Prestige {
            let [free, scaling] = [Bonus::Free, Bonus::Scaling].map(|bonus| {
                (
                    Self::fields().prestiges[bonus],
                    self.price_after(self.upgrades_owned(), Some(bonus)),
                )
            });
            let (best, other) = if scaling.1 < free.1 { (scaling, free) } else { (free, scaling) };
            advice.prestige = (best.1 != other.1).then_some(best.0);
            let [best, other] = [best, other]
                .map(|(field, price)| format!("{} with {}", amount(price), field.label));
            advice.lines.push(format!(
                "After a prestige, with today's upgrades bought back, the next costs {best} and {other}."
            ));
        }
        topic == Topic::Prestige
    }

    /// The fastest split of upgrades.
    fn analysis(&self) -> Option<Analysis> {
        let fields = Self::fields();
        let mut analysis = Analysis {
            text: "The tank cannot hold that much without an upgrade.".to_owned(),
            rests_on: vec![
                fields.fresh_degrees,
                fields.pump_draw,
                fields.freezer_draw,
                fields.overfill_unit,
            ],
            ..Analysis::default()
        };
        if let Some((split, times)) = self.fastest_split() {
            let offer = self.offer_for(split);
            let level = |(upgrade, level)| format!("{} {level}", fields.levels[upgrade].label);
            let levels = listed(&split.into_iter().map(level).collect::<Vec<_>>());
            analysis.text = format!(
                "Of all splits, the fastest from an empty tank and a full battery is {levels}."
            );
            let time =
                |name, label, seconds| Reading::worded(name, label, seconds, duration(seconds));
            analysis.readings = vec![
                time("split-seconds", "Time in all", times.iter().sum()),
                time("split-filling", "Filling", times[0]),
                time("split-freezing", "Freezing", times[1]),
                time("split-charging", "Charging", times[2]),
                Reading::new("split-cost", "Left to pay", offer.price, ""),
            ];
            analysis.offer = (split != self.levels).then_some(offer);
        }
        Some(analysis)
    }
}
