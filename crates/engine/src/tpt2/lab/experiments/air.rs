//! Air: compressors fill and then empty into a chamber that leaks.

use crate::{
    Caveat, Named,
    tpt2::{
        Experiment,
        lab::{
            Field, Model, Panel, Reading, Reward, Role, State, amount, field::Use,
            goal::module_goals, model::About,
        },
    },
};

pub struct Air;

/// Its pressures are those above the outside's.
pub struct Chamber {
    /// What one compressor adds in a stroke.
    capacity: f64,
    compressors: f64,
    /// The seconds that a compressor takes to fill, and to empty.
    spans: [f64; 2],
    /// The share lost in a second.
    pub leak: f64,
}

impl Chamber {
    pub fn of(state: &State) -> Self {
        let gain = |level: &str, effect: &str| state.get(level) * state.get(effect) / 100.0;
        let bonus = |each: &str, level: &str| state.get(each).powf(state.get(level));
        Self {
            capacity: state.get("first-capacity")
                * (1.0 + gain("capacity", "capacity-effect"))
                * bonus("compression-bonus", "prestige-compression"),
            compressors: state.get("compressors"),
            spans: [
                state.get("first-recharge") / (1.0 + gain("recharge", "recharge-effect")),
                state.get("first-push") / (1.0 + gain("power", "power-effect")),
            ],
            leak: state.get("leak")
                / 100.0
                / (1.0 + gain("hulls", "hulls-effect") * bonus("hull-bonus", "prestige-hull")),
        }
    }

    fn period(&self) -> f64 {
        self.spans[0] + self.spans[1]
    }

    /// The share of a pressure that leaks in some seconds.
    fn lost(&self, seconds: f64) -> f64 {
        -(seconds * (-self.leak).ln_1p()).exp_m1()
    }

    /// A pressure after some seconds of leaking, and `inflow` a second.
    fn after(&self, pressure: f64, inflow: f64, seconds: f64) -> f64 {
        let lost = self.lost(seconds);
        pressure * (1.0 - lost) - inflow * lost / (-self.leak).ln_1p()
    }

    /// From one time in a stroke to a later one.
    fn within_stroke(&self, pressure: f64, from: f64, to: f64) -> f64 {
        let turn = self.spans[0].max(from).min(to);
        let inflow = self.compressors * self.capacity / self.spans[1];
        self.after(self.after(pressure, 0.0, turn - from), inflow, to - turn)
    }

    /// At the end of each stroke, in the long run.
    fn settled(&self) -> f64 {
        self.within_stroke(0.0, 0.0, self.period()) / self.lost(self.period())
    }
}

pub fn settled(state: &State) -> f64 {
    state.get("outside") + Chamber::of(state).settled()
}

/// The least level of one upgrade at which the pressure settles above a goal.
fn level_for(state: &State, key: &str, goal: f64) -> Option<f64> {
    let mut trial = state.clone();
    let mut is_enough = |level: f64| {
        trial.set(key, level);
        settled(&trial) > goal
    };
    let (mut short, mut enough) = (state.get(key), state.field(key).limits()?.max());
    is_enough(enough).then_some(())?;
    while enough - short > 1.0 {
        let middle = short.midpoint(enough).floor();
        *(if is_enough(middle) { &mut enough } else { &mut short }) = middle;
    }
    Some(enough)
}

/// The name and pressure of the next module, or else the pressure for a prestige.
pub fn next_goal(state: &State) -> (&'static str, f64) {
    let open = module_goals(Experiment::Air).iter().find(|goal| goal.amount > state.get("best"));
    match open.map(|goal| (goal.reward, goal.amount)) {
        Some((Reward::Module(module), pressure)) => (module.name(), pressure),
        _ => ("A prestige", state.get("prestige-pressure")),
    }
}

impl Model for Air {
    fn about(&self) -> About {
        About {
            aim: "Pump air into the chamber faster than it leaks out.",
            lines: &[
                "A compressor fills, and then empties into the chamber. Capacity is how much it holds, Recharge how fast it fills and Power how fast it empties.",
                "Hulls slow the leak. The pressure settles where a stroke adds what leaks during it, so past that point only upgrades help.",
                "A prestige resets the compressors and hulls, for 20% more compression or 10% better hulls. These multiply.",
            ],
            caveats: &[
                Caveat {
                    label: "leak: assumed",
                    detail: "The leak's formula is unpublished. We take a share of the pressure above the outside's to leak each second, divided by 1 + hulls × their effect.",
                },
                Caveat {
                    label: "compressors: assumed",
                    detail: "We take all compressors to share their upgrades and work in step, each level to add a fixed share, prices to grow by a fixed factor, and a prestige to need a pressure and empty the chamber.",
                },
            ],
        }
    }

    fn score(&self, state: &State) -> f64 {
        state.get("pressure")
    }

    fn unit(&self) -> &'static str {
        " Pa"
    }

    fn headline(&self, state: &State) -> String {
        let now = amount(self.score(state));
        match state.get("compressors") > 0.0 {
            true => {
                format!("The chamber is at {now} Pa, and settles at {} Pa.", amount(settled(state)))
            }
            false => format!("The chamber is at {now} Pa, and nothing fills it. Buy a compressor."),
        }
    }

    fn readings(&self, state: &State) -> Vec<Reading> {
        let chamber = Chamber::of(state);
        let inflow = chamber.compressors * chamber.capacity / chamber.period();
        vec![
            Reading::new("pressure", "Pressure", self.score(state), " Pa"),
            Reading::new("settled", "Settles at (end of a stroke)", settled(state), " Pa"),
            Reading::new("pumped", "Pumped in a second", inflow, " Pa"),
            Reading::worded(
                "leak",
                "Leak a second",
                chamber.leak,
                amount(chamber.leak * 100.0) + "%",
            ),
            Reading::new("stroke", "A stroke takes", chamber.period(), " s"),
        ]
    }

    /// `stroke` runs from 0 to 1 as the compressors fill, and on to 2 as they empty.
    fn advance(&self, state: &mut State, seconds: f64) {
        let (chamber, outside, stroke) =
            (Chamber::of(state), state.get("outside"), state.get("stroke"));
        let ([fill, push], period) = (chamber.spans, chamber.period());
        let mut from = stroke.min(1.0) * fill + (stroke - 1.0).max(0.0) * push;
        let (mut to, mut pressure) = (from + seconds, self.score(state) - outside);
        if to >= period {
            // The ends of strokes approach the settled pressure steadily, so the first or last is the peak.
            let first = chamber.within_stroke(pressure, from, period);
            let lost = chamber.lost((to - to % period - period).max(0.0));
            pressure = first * (1.0 - lost) + chamber.settled() * lost;
            state.raise("best", outside + first.max(pressure));
            (from, to) = (0.0, to % period);
        }
        state.set("pressure", outside + chamber.within_stroke(pressure, from, to));
        if chamber.compressors > 0.0 {
            state.set("stroke", (to / fill).min(1.0) + ((to - fill) / push).max(0.0));
        }
    }

    fn price(&self, state: &State, key: &str) -> Result<f64, String> {
        Ok(state.get(&format!("{key}-price")) * state.get("price-growth").powf(state.get(key)))
    }

    fn effect(&self, state: &State, key: &str) -> String {
        let Chamber { capacity, compressors, spans, leak } = Chamber::of(state);
        match key {
            "compressors" => format!("{} Pa a stroke in all", amount(compressors * capacity)),
            "capacity" => format!("Each holds {} Pa", amount(capacity)),
            "power" => format!("Empties in {} s", amount(spans[1])),
            "recharge" => format!("Fills in {} s", amount(spans[0])),
            "hulls" => format!("{}% leaks a second", amount(leak * 100.0)),
            "prestige-hull" => format!("Every hull ×{}", state.get("hull-bonus")),
            _ => format!("Every stroke ×{}", state.get("compression-bonus")),
        }
    }

    fn prestige_need(&self, state: &State) -> Option<(String, bool)> {
        let need = state.get("prestige-pressure");
        Some((format!("a pressure of {} Pa", amount(need)), self.score(state) >= need))
    }

    fn start(&self, state: &mut State) {
        state.set("pressure", state.get("outside"));
    }

    fn reset(&self, state: &mut State) {
        state.reset_where(&|field| field.role == Role::Upgrade || field.key == "stroke");
        state.set("pressure", state.get("outside"));
    }

    fn panels(&self, state: &State) -> Vec<Panel> {
        let ((name, goal), now) = (next_goal(state), settled(state));
        let mut lines = Vec::new();
        for field in state.with_role(Role::Upgrade).filter(|_| now <= goal) {
            lines.extend(level_for(state, &field.key, goal).map(|level| {
                let more = amount(level - state.get(&field.key));
                (format!("{}: {} ({more} more)", field.label, amount(level)), None)
            }));
        }
        let verdict = match (now > goal, lines.is_empty()) {
            (true, _) => "No purchase is needed.",
            (_, true) => "No one upgrade gets there alone.",
            (_, false) => "Any one of these gets there:",
        };
        let is_rate = |field: &&Field| field.needed_for == Some(Use::Time);
        vec![Panel {
            title: "What the next goal needs",
            text: format!(
                "{name} takes {} Pa, and the chamber settles at {} Pa. {verdict}",
                amount(goal),
                amount(now)
            ),
            lines,
            rests_on: state.fields.iter().filter(is_rate).map(|field| field.key.as_str()).collect(),
            ..Panel::default()
        }]
    }
}
