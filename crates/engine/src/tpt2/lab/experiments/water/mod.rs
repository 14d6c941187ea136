//! Water: a pump fills a tank and a freezer cools it, both from one battery.

mod rig;
mod tank;

pub use rig::{ABSOLUTE_ZERO, Rig};
use rig::{UPGRADES, fastest_split};
pub use tank::{charge, water};

use crate::{
    Caveat,
    amount::duration,
    text::listed,
    tpt2::{
        Experiment,
        lab::{
            Action, Advice, Goal, LabError, Model, Panel, Reading, Role, State, amount, field::Use,
            goal::module_goals, model::About,
        },
    },
};

pub struct Water;

const OPTIONS: [&str; 2] = ["prestige-free", "prestige-scaling"];

fn owned(state: &State) -> f64 {
    state.row::<5>("pump").iter().sum()
}

/// The shared price with some upgrades owned, and one more of a prestige option if it is named.
fn price_after(state: &State, owned: f64, option: &str) -> f64 {
    let [free, scaling] = OPTIONS.map(|key| state.get(key) + f64::from(key == option));
    let paid = owned - free * state.get("free-upgrades");
    let growth = state.get("price-growth") * state.get("scaling-factor").powf(scaling);
    if paid < 0.0 { 0.0 } else { state.get("first-price") * growth.max(1.0).powf(paid) }
}

/// Whether a split needs a reset first, and what its purchases then cost.
fn way_to(state: &State, split: [f64; 5]) -> (bool, f64) {
    let is_reset = state.row::<5>("pump").iter().zip(split).any(|(own, wanted)| *own > wanted);
    let numbers = if is_reset { 0 } else { owned(state) as u32 }..split.iter().sum::<f64>() as u32;
    (is_reset, numbers.fold(0.0, |sum, owned| sum + price_after(state, owned.into(), "")))
}

/// What it is doing in a few words, and whether that moves or cools water.
pub fn activity(state: &State) -> (&'static str, bool) {
    let (rig, mode) = (Rig::of(state), state.choice("mode"));
    let ((needed, draw), charge) = (tank::task(state, &rig, mode), charge(state, &rig));
    match mode {
        "charge" => (if charge < rig.battery { "Charging" } else { "The battery is full" }, false),
        _ if state.get("recharging") > 0.0 => ("Recharging", false),
        "fill" if needed <= 0.0 => ("The tank is full", false),
        _ if needed <= 0.0 && state.get("litres") > 0.0 => ("It is at absolute zero", false),
        _ if needed <= 0.0 => ("The tank is empty", false),
        _ if charge < 1e-9 && draw > 0.0 => ("The battery is empty", false),
        "fill" => ("Filling", true),
        "drain" => ("Draining", true),
        _ => ("Freezing", true),
    }
}

impl Model for Water {
    fn about(&self) -> About {
        About {
            aim: "Hold enough water, and make it cold enough.",
            lines: &[
                "One action runs at a time. Fill to a goal's volume and then freeze: the more water, the slower it cools.",
                "Each level doubles the pump or the tank. The freezer's rate is divided by the litres held.",
                "Overfill lets the tank take an excess X, at 1 ÷ (1 + X × (4.5 − level ÷ 2)) of the speed.",
                "Every upgrade raises the one price that all five share. Reset clears the upgrades, the price and the water.",
                "The advice takes you to fill or drain to the goal's volume and then freeze, charging only as much as that needs.",
            ],
            caveats: &[
                Caveat {
                    label: "rules: partly assumed",
                    detail: "This is the version of March 2021. We take fresh water to mix with the old, overfill to slow only the pump, and each action to use charge at a steady rate. “Recharge and go on” stands in for a player who does so at once.",
                },
                Caveat {
                    label: "prestige and ladders: assumed",
                    detail: "Their goals are unpublished, so we measure them in cooling: litres × degrees below fresh water. We take a free upgrade to leave the price alone, and lower scaling to multiply its growth.",
                },
            ],
        }
    }

    fn score(&self, state: &State) -> f64 {
        let (litres, degrees) = water(state);
        litres * (state.get("start-degrees") - degrees).max(0.0)
    }

    fn unit(&self) -> &'static str {
        " L·°C"
    }

    fn headline(&self, state: &State) -> String {
        let (litres, degrees) = water(state);
        format!("{}: {} L at {} °C.", activity(state).0, amount(litres), amount(degrees))
    }

    fn readings(&self, state: &State) -> Vec<Reading> {
        let (rig, (litres, degrees)) = (Rig::of(state), water(state));
        let divisor = 1.0 + rig.drag.unwrap_or(0.0) * (litres - rig.tank).max(0.0);
        vec![
            Reading::new("cooling", "Cooling", self.score(state), self.unit()),
            Reading::new("litres", "Water", litres, " L"),
            Reading::new("degrees", "Temperature", degrees, " °C"),
            Reading::new("charge", "Charge", charge(state, &rig), ""),
            Reading::new("fill-rate", "Filling a second", rig.pump / divisor, " L"),
            Reading::new(
                "freeze-rate",
                "Freezing an hour",
                if litres > 0.0 { rig.freezer * 3600.0 / litres } else { 0.0 },
                " °C",
            ),
        ]
    }

    fn advance(&self, state: &mut State, seconds: f64) {
        tank::advance(state, seconds);
    }

    fn price(&self, state: &State, _: &str) -> Result<f64, String> {
        Ok(price_after(state, owned(state), ""))
    }

    fn effect(&self, state: &State, key: &str) -> String {
        let rig = Rig::of(state);
        match (key, rig.drag) {
            ("pump", _) => format!("{} L a second", amount(rig.pump)),
            ("tank", _) => format!("Holds {} L", amount(rig.tank)),
            ("freezer", _) => format!("{} L·°C an hour", amount(rig.freezer * 3600.0)),
            ("overfill", None) => "No water past the brim".to_owned(),
            ("overfill", Some(drag)) => {
                format!("Half speed at {} L past the brim", amount(1.0 / drag))
            }
            ("battery", _) => format!("Holds a charge of {}", amount(rig.battery)),
            ("prestige-free", _) => format!("{} more for nothing", state.get("free-upgrades")),
            _ => format!("Growth of prices ×{}", amount(state.get("scaling-factor"))),
        }
    }

    fn changed(&self, state: &mut State, key: &str) {
        if key == "mode" || key == "when-empty" {
            state.set("recharging", 0.0);
        }
        tank::remember_now(state);
    }

    fn actions(&self, _: &State) -> Vec<Action> {
        vec![Action::new("reset", "Reset upgrades and water")]
    }

    fn act(&self, state: &mut State, key: &str, _: usize) -> Result<Option<String>, LabError> {
        match key {
            "reset" => self.reset(state),
            "take-split" => {
                let (split, _) = fastest_split(state).ok_or("No split holds that much water.")?;
                let (is_reset, cost) = way_to(state, split);
                state.pay("balance", cost)?;
                if is_reset {
                    self.reset(state);
                }
                UPGRADES.into_iter().zip(split).for_each(|(key, level)| state.set(key, level));
            }
            _ => return Err("This experiment has no such control.".into()),
        }
        Ok(None)
    }

    fn prestige_need(&self, state: &State) -> Option<(String, bool)> {
        let goal = state.prestige_goal();
        Some((format!("{} L·°C of cooling", amount(goal)), self.score(state) >= goal))
    }

    fn reset(&self, state: &mut State) {
        tank::remember_now(state);
        state.reset_where(&|field| field.role == Role::Upgrade);
        state.reset(&["litres", "degrees", "recharging"]);
        state.set("charge", state.get("battery-capacity"));
    }

    fn progress(&self, state: &State, goal: &Goal) -> f64 {
        let Some(to) = goal.degrees else { return state.get("best") / goal.amount };
        let ((litres, degrees), fresh) = (water(state), state.get("start-degrees"));
        let mut goals = module_goals(Experiment::Water).iter().zip(state.all("met"));
        if goals.any(|(own, met)| own.reward == goal.reward && *met > 0.0)
            || tank::meets((litres, degrees), goal)
        {
            return 1.0;
        }
        let cooled =
            if degrees <= to { 1.0 } else { (fresh - degrees).max(0.0) / (fresh - to).max(1e-9) };
        (litres / goal.amount).min(1.0) * cooled
    }

    fn pursue(&self, state: &mut State, goal: &Goal, seconds: f64) {
        tank::pursue(state, goal, seconds);
    }

    /// Both prestiges change only prices, so running it cannot tell them apart.
    fn advise(&self, state: &State, topic: Use, advice: &mut Advice) -> bool {
        if topic == Use::Prestige {
            let prices = OPTIONS.map(|key| price_after(state, owned(state), key));
            let better = usize::from(prices[1] < prices[0]);
            let [best, other] = [better, 1 - better].map(|at| state.field(OPTIONS[at]));
            let [low, high] = [better, 1 - better].map(|at| amount(prices[at]));
            advice.prestige = (prices[0] != prices[1]).then_some(best);
            advice.lines.push(format!(
                "After a prestige, with today's upgrades bought back, the next costs {low} with {} and {high} with {}.",
                best.label, other.label
            ));
        }
        topic == Use::Prestige
    }

    fn panels(&self, state: &State) -> Vec<Panel> {
        let mut panel = Panel {
            title: "The fastest split of upgrades",
            fields: vec!["plan-litres", "plan-degrees", "plan-upgrades"],
            text: "The tank cannot hold that much without an upgrade.".to_owned(),
            rests_on: vec!["start-degrees", "pump-draw", "freezer-draw", "overfill-unit"],
            ..Panel::default()
        };
        if let Some((split, times)) = fastest_split(state) {
            let (is_reset, cost) = way_to(state, split);
            let levels = UPGRADES
                .into_iter()
                .zip(split)
                .map(|(key, level)| format!("{} {level}", state.field(key).label));
            panel.text = format!(
                "Of all splits, the fastest from an empty tank and a full battery is {}.",
                listed(&levels.collect::<Vec<_>>())
            );
            let time =
                |name, label, seconds| Reading::worded(name, label, seconds, duration(seconds));
            panel.readings = vec![
                time("split-seconds", "Time in all", times.iter().sum()),
                time("split-filling", "Filling", times[0]),
                time("split-freezing", "Freezing", times[1]),
                time("split-charging", "Charging", times[2]),
                Reading::new("split-cost", "Left to pay", cost, ""),
            ];
            let label = if is_reset { "Reset and buy this split" } else { "Buy this split" };
            panel
                .actions
                .extend((split != state.row("pump")).then(|| Action::new("take-split", label)));
        }
        vec![panel]
    }
}
