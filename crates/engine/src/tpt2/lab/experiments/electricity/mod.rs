//! Electricity, as it was: the voltages of coils multiply, and better materials lower their resistance.

mod circuit;

use circuit::{COILS, best_spread, voltage};
pub use circuit::{Circuit, MOST_WRAPS};

use crate::{
    Caveat,
    tpt2::lab::{
        Action, Advice, LabError, Model, Panel, Reading, State, amount, field::Use, model::About,
    },
};

pub struct Electricity;

fn coil(key: &str) -> Option<usize> {
    COILS.iter().position(|own| *own == key)
}

/// What each prestige option multiplies the amperage by.
fn gains(state: &State) -> [(&'static str, f64); 2] {
    let coils = Circuit::of(state).coils() as i32;
    [
        ("prestige-volts", state.get("volts-bonus").powi(coils)),
        ("prestige-ohms", 1.0 / state.get("ohms-bonus")),
    ]
}

/// The circuit wound up to a spread, and the price. `None` if that would take wraps off.
fn wound_to(mut circuit: Circuit, spread: [usize; 5]) -> Option<(Circuit, f64)> {
    let (mut coils, mut cost) = ([0, 1, 2, 3, 4], 0.0);
    coils.sort_by_key(|coil| MOST_WRAPS - circuit.wraps[*coil]);
    for (coil, wraps) in coils.into_iter().zip(spread) {
        for _ in 0..wraps.checked_sub(circuit.wraps[coil])? {
            cost += circuit.wind(coil);
        }
    }
    Some((circuit, cost))
}

impl Model for Electricity {
    fn about(&self) -> About {
        About {
            aim: "Wind coils and improve their materials to raise the amperage.",
            lines: &[
                "There are up to 5 coils of up to 20 wraps. Wraps add to their coil's voltage, and the coils' voltages multiply.",
                "A coil's resistance is the mean of its wraps', and the circuit's is the mean of its coils'. Amperage is voltage ÷ resistance.",
                "Tap an empty place to add a wrap to that coil, or a wrap to improve its material. “Better materials” picks the wrap that gains most for its price.",
                "Time alone changes nothing, so the advice looks for cheap purchases that reach the goal, and how long your income needs for them.",
            ],
            caveats: &[
                Caveat {
                    label: "replaced in the game",
                    detail: "This is the coil game of 2021. Today's goals are in joules, and the rules behind them are unpublished.",
                },
                Caveat {
                    label: "prices and materials: assumed",
                    detail: "We take prices and prestige goals to grow by fixed factors, each material to cut resistance by the same share, and the voltage prestige to raise every wrap's voltage.",
                },
            ],
        }
    }

    fn score(&self, state: &State) -> f64 {
        Circuit::of(state).amps()
    }

    fn unit(&self) -> &'static str {
        " A"
    }

    fn headline(&self, state: &State) -> String {
        let circuit = Circuit::of(state);
        let [volts, ohms, amps] = [circuit.voltage(), circuit.ohms(), circuit.amps()].map(amount);
        format!("{volts} V across {ohms} Ω drives {amps} A.")
    }

    fn readings(&self, state: &State) -> Vec<Reading> {
        let circuit = Circuit::of(state);
        vec![
            Reading::new("amps", "Amperage", circuit.amps(), " A"),
            Reading::new("volts", "Voltage", circuit.voltage(), " V"),
            Reading::new("ohms", "Resistance", circuit.ohms(), " Ω"),
            Reading::new("wraps", "Wraps", circuit.wraps.iter().sum::<usize>() as f64, ""),
        ]
    }

    fn advance(&self, _: &mut State, _: f64) {}

    fn price(&self, state: &State, key: &str) -> Result<f64, String> {
        let circuit = Circuit::of(state);
        match coil(key) {
            Some(coil) => Ok(circuit.wrap_price(coil)),
            None => (circuit.best_to_improve().and_then(|at| circuit.material_price(at)))
                .ok_or_else(|| "Every wrap has the best material.".to_owned()),
        }
    }

    fn effect(&self, state: &State, key: &str) -> String {
        let circuit = Circuit::of(state);
        match (coil(key), gains(state).into_iter().find(|gain| gain.0 == key)) {
            (Some(coil), _) if circuit.wraps[coil] == 0 => "A new coil, with one wrap".to_owned(),
            (Some(coil), _) => {
                let [volts, ohms] =
                    [circuit.wraps[coil] as f64 * circuit.volts, circuit.coil_ohms(coil)]
                        .map(amount);
                format!("{volts} V, {ohms} Ω")
            }
            (_, Some((_, gain))) => format!("Amperage ×{} with today's coils", amount(gain)),
            _ => "Improves the wrap that gains most for its price".to_owned(),
        }
    }

    fn changed(&self, state: &mut State, _: &str) {
        Circuit::of(state).store(state);
    }

    fn act(&self, state: &mut State, key: &str, at: usize) -> Result<Option<String>, LabError> {
        let (mut circuit, coil) = (Circuit::of(state), at / MOST_WRAPS);
        let (price, bought) = match (key, circuit.wraps.get(coil)) {
            (Action::TAP, Some(wraps)) if at % MOST_WRAPS < *wraps => {
                let price = circuit.material_price(at).ok_or("That wrap has the best material.")?;
                circuit.grades[at] += 1;
                (price, "a better material")
            }
            (Action::TAP, Some(_)) => (circuit.wind(coil), "a wrap"),
            ("take-spread", _) => {
                let spread = best_spread(state.get("plan-wraps") as usize, circuit.volts);
                let price;
                (circuit, price) =
                    wound_to(circuit, spread).ok_or("Wraps cannot be taken off a coil.")?;
                (price, "the spread")
            }
            _ => return Err("This experiment has no such control.".into()),
        };
        state.pay("balance", price)?;
        circuit.store(state);
        Ok(Some(format!("Bought {bought} for {}.", amount(price))))
    }

    fn prestige_need(&self, state: &State) -> Option<(String, bool)> {
        let goal = state.prestige_goal();
        Some((format!("{} A", amount(goal)), self.score(state) >= goal))
    }

    fn advise(&self, state: &State, topic: Use, advice: &mut Advice) -> bool {
        if topic != Use::Prestige {
            advice.shop(state, topic, Circuit::of(state).cheapest_way(advice.goal.amount), 0.0);
            return true;
        }
        let [volts, ohms] = gains(state);
        let (best, other) = if volts.1 >= ohms.1 { (volts, ohms) } else { (ohms, volts) };
        advice.prestige = (best.1 > other.1).then(|| state.field(best.0));
        let [best, other] = [best, other]
            .map(|(key, gain)| format!("×{} with {}", amount(gain), state.field(key).label));
        advice.lines.push(format!(
            "After a prestige, today's coils give an amperage of {best} and {other}."
        ));
        true
    }

    fn panels(&self, state: &State) -> Vec<Panel> {
        let circuit = Circuit::of(state);
        let spread = best_spread(state.get("plan-wraps") as usize, circuit.volts);
        let parts: Vec<String> =
            spread.iter().filter(|wraps| **wraps > 0).map(usize::to_string).collect();
        let mut panel = Panel {
            title: "The best spread of wraps",
            fields: vec!["plan-wraps"],
            text: format!(
                "With one material, the optimal spread is {}. Moving a wrap to a coil with at least two fewer always raises the product, so only the even spread for each number of coils can win, and all of those are compared.",
                parts.join(" + ")
            ),
            readings: vec![
                Reading::new("spread-volts", "Voltage", voltage(spread, circuit.volts), " V"),
                Reading::new("spread-coils", "Coils", parts.len() as f64, ""),
            ],
            ..Panel::default()
        };
        match wound_to(circuit, spread) {
            None => panel.text += " One of your coils already has more wraps than it allows.",
            Some((_, cost)) => panel.actions.extend((cost > 0.0).then(|| {
                Action::new("take-spread", format!("Buy this spread for {}", amount(cost)))
            })),
        }
        vec![panel]
    }
}
