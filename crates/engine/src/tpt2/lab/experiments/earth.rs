//! Earth: drills gather a sphere of earth, and the more it weighs the further it can be compressed.

use std::f64::consts::PI;

use crate::{
    Caveat, Named,
    tpt2::{
        Experiment,
        lab::{
            Action, Goal, LabError, Model, Panel, Reading, Reward, Role, State, amount,
            goal::module_goals, model::About,
        },
    },
};

pub struct Earth;

/// In kg/m³.
const LOOSE_DENSITY: f64 = 10.0;
/// The share of its radius that a sphere of up to 1 kg can be compressed to.
const FIRST_LIMIT: f64 = 0.5;
/// What three times the mass multiplies that share by.
const LIMIT_FOR_TRIPLE: f64 = 0.75;
/// The published mass for every goal, those for damage and resistance too.
const MASS_FOR_ALL: f64 = 8.92e12;
/// The stability, in percent, that the advice leaves unspent.
const RESERVE: f64 = 5.0;

/// The least share of its loose radius that a mass can have.
pub fn least_radius(mass: f64) -> f64 {
    FIRST_LIMIT * LIMIT_FOR_TRIPLE.powf(mass.max(1.0).log(3.0))
}

fn most_density(mass: f64) -> f64 {
    LOOSE_DENSITY / least_radius(mass).powi(3)
}

/// As a share of the loose radius.
pub fn radius_at(density: f64) -> f64 {
    (LOOSE_DENSITY / density).cbrt()
}

fn mass_for(density: f64) -> f64 {
    match radius_at(density) / FIRST_LIMIT {
        1.0.. => 0.0,
        share => 3f64.powf(share.log(LIMIT_FOR_TRIPLE)),
    }
}

/// The share of the compressor's bar that is still empty.
pub fn slack(state: &State) -> f64 {
    let least = least_radius(state.get("mass"));
    match radius_at(state.get("density")) - least {
        // Rounding must not restart the drills.
        room if room < least * 1e-12 => 0.0,
        room => room / (1.0 - least),
    }
}

pub fn has_collapsed(state: &State) -> bool {
    state.get("stability") <= 0.0
}

fn drill_bonus(state: &State) -> f64 {
    if state.choice("drill-bonus") == "later" { 1.12 } else { 1.05 }
}

/// In kg a second.
fn full_yield(state: &State) -> f64 {
    state.get("drills")
        * state.get("drill-rate")
        * state.get("drill-growth").powf(state.get("drill-level"))
        * drill_bonus(state).powf(state.get("prestige-speed"))
}

/// What a mode does in a second.
#[derive(Clone, Copy)]
struct Mode {
    /// The share of the compressor's bar that fills.
    bar: f64,
    mass: f64,
    /// Whether the drills slow down as the bar fills.
    is_braked: bool,
    /// In percent.
    stability: f64,
}

impl Mode {
    /// Slow & Safe, Quick & Dangerous and Stabilize.
    fn all(state: &State) -> [Self; 3] {
        let [steady, fast] = state.row("prestige-stability");
        let speed = |key: &str| state.get(key) / 100.0 * state.get("speed-bonus").powf(fast);
        let loss = |key: &str| -state.get(key) * state.get("loss-bonus").powf(steady);
        let slow_loss = if state.choice("slow-rule") == "no" { 0.0 } else { loss("slow-loss") };
        let mass = full_yield(state);
        [
            Self { bar: speed("slow-speed"), mass, is_braked: true, stability: slow_loss },
            Self {
                bar: speed("quick-speed"),
                mass,
                is_braked: false,
                stability: loss("quick-loss"),
            },
            Self {
                bar: 0.0,
                mass: mass * state.get("stabilize-share") / 100.0,
                is_braked: false,
                stability: state.get("recovery") * state.get("recovery-bonus").powf(steady),
            },
        ]
    }

    fn chosen(state: &State) -> Self {
        Self::all(state)[state.get("mode") as usize]
    }

    fn run(self, state: &mut State, seconds: f64) {
        if has_collapsed(state) || seconds <= 0.0 {
            return;
        }
        let (stability, before) = (state.get("stability"), slack(state));
        let life = if self.stability < 0.0 { stability / -self.stability } else { f64::INFINITY };
        // The nudge keeps many short steps from ending a rounding error short of a collapse.
        let is_fatal = seconds >= life - 1e-9;
        let seconds = seconds.min(life);
        let after = (before - self.bar * seconds).max(0.0);
        let drilling = match self.is_braked {
            true => seconds.min(before / self.bar) * before.midpoint(after),
            false => seconds,
        };
        state.add("mass", self.mass * drilling);
        state.set("stability", if is_fatal { 0.0 } else { stability + self.stability * seconds });
        if self.bar > 0.0 {
            let radius = after + (1.0 - after) * least_radius(state.get("mass"));
            state.set("density", LOOSE_DENSITY / radius.powi(3));
        }
    }
}

/// In kg a second, now.
pub fn drilling(state: &State) -> f64 {
    match Mode::chosen(state) {
        _ if has_collapsed(state) => 0.0,
        Mode { mass, is_braked: true, .. } => mass * slack(state),
        Mode { mass, .. } => mass,
    }
}

fn clear(state: &mut State) {
    state.reset(&["mass", "density", "stability"]);
}

impl Model for Earth {
    fn about(&self) -> About {
        About {
            aim: "Drill a sphere of earth, and compress it without a collapse.",
            lines: &[
                "Loose earth has 10 kg/m³. Compression shortens the sphere's radius, by at most 1 − 0.5 × 0.75^log₃(mass), so the density can reach 80 × mass^0.7856.",
                "Slow & Safe brakes the drills as its bar fills, until they stop. Quick & Dangerous lets them run, but drains stability. Stabilize restores it, with slower drills.",
                "At no stability the sphere collapses, and nothing moves until you reset it.",
                "The advice drills in Stabilize until the mass is enough. It then compresses in Quick & Dangerous down to 5% stability, and finishes in Slow & Safe or, if that drains too, with rests in Stabilize.",
            ],
            caveats: &[
                Caveat {
                    label: "compressor: assumed",
                    detail: "Its rates are unpublished. We take its bar to be the share of the greatest compression, to fill steadily and to brake the drills in proportion. Stability changes steadily, and Stabilize holds the density.",
                },
                Caveat {
                    label: "drills: assumed",
                    detail: "We take all drills to share their upgrades, each upgrade to multiply their yield, and the reset after a collapse to lose the mass but keep the drills.",
                },
            ],
        }
    }

    fn score(&self, state: &State) -> f64 {
        state.get("density")
    }

    fn unit(&self) -> &'static str {
        " kg/m³"
    }

    fn headline(&self, state: &State) -> String {
        if has_collapsed(state) {
            return "The sphere has collapsed. Reset it to go on.".to_owned();
        }
        let hint = match state.get("drills") > 0.0 {
            false => " Buy a drill.",
            true if drilling(state) == 0.0 => {
                " The drills have stopped: change the mode for more mass."
            }
            true => "",
        };
        if state.get("mass") == 0.0 {
            return format!("There is no sphere yet.{hint}");
        }
        let [mass, density] = state.row("mass").map(amount);
        format!("The sphere's {mass} kg have a density of {density} kg/m³.{hint}")
    }

    fn readings(&self, state: &State) -> Vec<Reading> {
        let [mass, density, stability] = state.row("mass");
        vec![
            Reading::new("density", "Density", density, " kg/m³"),
            Reading::new("most-density", "Most for this mass", most_density(mass), " kg/m³"),
            Reading::new("mass", "Mass", mass, " kg"),
            Reading::new("drilling", "Drilled a second", drilling(state), " kg"),
            Reading::new("diameter", "Diameter", (mass / density * 6.0 / PI).cbrt(), " m"),
            Reading::worded("stability", "Stability", stability / 100.0, amount(stability) + "%"),
        ]
    }

    fn advance(&self, state: &mut State, seconds: f64) {
        Mode::chosen(state).run(state, seconds);
    }

    fn price(&self, state: &State, key: &str) -> Result<f64, String> {
        let [first, growth] = state.row(&format!("{key}-price"));
        Ok(first * growth.powf(state.get(key)))
    }

    fn effect(&self, state: &State, key: &str) -> String {
        let [loss, recovery, speed] = state.row("loss-bonus");
        match key {
            "drills" => format!("{} kg a second at full speed", amount(full_yield(state))),
            "drill-level" => format!("Each level: yield ×{}", state.get("drill-growth")),
            "prestige-speed" => format!("Bar speed ×{speed}, yield ×{}", drill_bonus(state)),
            _ => format!("Stability loss ×{loss}, recovery ×{recovery}"),
        }
    }

    fn changed(&self, state: &mut State, key: &str) {
        if key == "mass" {
            state.set("density", self.score(state).min(most_density(state.get("mass"))));
        }
    }

    fn check(&self, state: &State) -> Result<(), LabError> {
        let [mass, density] = state.row("mass");
        // The game's figures are rounded, so one that is copied from it may be a little over.
        if density > most_density(mass) * 1.01 {
            let [mass, most] = [mass, most_density(mass)].map(amount);
            return Err(format!(
                "A mass of {mass} kg reaches at most {most} kg/m³. Enter the mass first."
            )
            .into());
        }
        Ok(())
    }

    fn actions(&self, state: &State) -> Vec<Action> {
        has_collapsed(state).then(|| Action::new("reset", "Reset the sphere")).into_iter().collect()
    }

    fn act(&self, state: &mut State, key: &str, _: usize) -> Result<Option<String>, LabError> {
        if key != "reset" || !has_collapsed(state) {
            return Err("Only a sphere that has collapsed can be reset.".into());
        }
        clear(state);
        Ok(None)
    }

    fn prestige_need(&self, state: &State) -> Option<(String, bool)> {
        let need = state.get("prestige-mass");
        Some((format!("a mass of {} kg", amount(need)), state.get("mass") >= need))
    }

    fn reset(&self, state: &mut State) {
        state.reset_where(&|field| field.role == Role::Upgrade);
        clear(state);
    }

    fn pursue(&self, state: &mut State, goal: &Goal, mut seconds: f64) {
        if has_collapsed(state) {
            clear(state);
        }
        let [slow, quick, rest] = Mode::all(state);
        let mut spend = |state: &mut State, mode: Mode, most: f64| {
            let spent = seconds.min(most).max(0.0);
            mode.run(state, spent);
            seconds -= spent;
        };
        let lacking = mass_for(goal.amount) * (1.0 + 1e-9) - state.get("mass");
        if lacking > 0.0 {
            spend(state, rest, lacking / rest.mass);
            // Goals out of reach are compared by the density that the mass so far allows.
            state.raise("best", most_density(state.get("mass")).min(goal.amount * (1.0 - 1e-6)));
        }
        let safe = (state.get("stability") - RESERVE) / -quick.stability;
        spend(state, quick, safe);
        // Short turns of both, in the ratio that holds stability.
        let share = rest.stability / (rest.stability - quick.stability);
        let mass = share * quick.mass + (1.0 - share) * rest.mass;
        let in_turns = Mode { bar: share * quick.bar, mass, is_braked: false, stability: 0.0 };
        spend(state, if slow.stability < 0.0 { in_turns } else { slow }, f64::INFINITY);
    }

    fn panels(&self, state: &State) -> Vec<Panel> {
        let line = |goal: &Goal| {
            let Reward::Module(module) = goal.reward else { return None };
            let need = mass_for(goal.amount);
            let standing = match need - state.get("mass") {
                lacking if lacking > 0.0 => format!("{} kg to go", amount(lacking)),
                _ => "you have enough".to_owned(),
            };
            Some((
                format!("{}, {}: {} kg ({standing})", module.name(), goal.text, amount(need)),
                None,
            ))
        };
        let goals = module_goals(Experiment::Earth);
        let for_modules = mass_for(goals.last().map_or(0.0, |goal| goal.amount));
        vec![Panel {
            title: "The mass that each goal needs",
            text: "With less, even full compression falls short.".to_owned(),
            readings: vec![
                Reading::new("mass-for-modules", "For every module", for_modules, " kg"),
                Reading::new(
                    "mass-for-all",
                    "For damage and resistance too (the wiki's figure)",
                    MASS_FOR_ALL,
                    " kg",
                ),
            ],
            lines: goals.iter().filter_map(line).collect(),
            ..Panel::default()
        }]
    }
}
