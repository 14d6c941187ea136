//! Neutral: generators grow a sphere up to its size, and expanding turns that growth into size.

use crate::{
    Caveat,
    tpt2::lab::{Action, Goal, LabError, Model, Reading, Role, State, amount, model::About},
};

pub struct Neutral;

pub const GENERATORS: [&str; 6] =
    ["essencer", "combiner", "dragger", "forcer", "purer", "condenser"];
/// Owning each of these numbers doubles a generator's rate.
const DOUBLINGS: [f64; 9] = [10.0, 15.0, 20.0, 50.0, 100.0, 150.0, 200.0, 500.0, 1000.0];
const MOST_SIZE_KEPT: f64 = 10.0;

fn multiplier(owned: f64) -> f64 {
    match owned >= 2000.0 {
        true => (8.8 + 0.2 * (owned / 1000.0).floor()).exp2().min(1e300),
        false => (DOUBLINGS.iter().filter(|least| owned >= **least).count() as f64).exp2(),
    }
}

/// Each generator's growth a second.
pub fn rates(state: &State) -> [f64; 6] {
    let (owned, each) = (state.row::<6>("essencer"), state.row::<6>("essencer-rate"));
    let bonus = state.get("prestige-production").exp2();
    std::array::from_fn(|at| (owned[at] * each[at] * multiplier(owned[at]) * bonus).min(1e300))
}

fn rate(state: &State) -> f64 {
    rates(state).iter().sum()
}

fn caps(state: &State) -> [f64; 6] {
    let bonus = state.get("cap-growth").powf(state.get("prestige-cap"));
    // The nudge keeps 60,000 × 1.05 from falling a rounding error short of 63,000.
    state.row::<6>("essencer-cap").map(|cap| (cap * bonus + 1e-6).floor())
}

fn generator(key: &str) -> Option<usize> {
    GENERATORS.iter().position(|own| *own == key)
}

fn size_after_expanding(state: &State, growth: f64) -> f64 {
    state.get("size") + growth * (state.get("expand-share") / 100.0)
}

impl Model for Neutral {
    fn about(&self) -> About {
        About {
            aim: "Grow a sphere, and expand it to make room for more.",
            lines: &[
                "Generators add growth until the sphere is full. Expand turns that growth into size, and empties it.",
                "A generator's rate doubles at 10, 15, 20, 50, 100, 150, 200, 500 and 1,000 owned. From 2,000 its multiplier is 2^(8.8 + 0.2 × thousands owned).",
                "With L owned, the next costs its price factor × (L × (L + 1) ÷ 2 + 1), doubled for each prestige.",
                "A prestige resets the generators, and the size to its square root, up to 10.",
                "The advice takes you to expand whenever the sphere is full.",
            ],
            caveats: &[Caveat {
                label: "expanding: assumed",
                detail: "What expanding yields is unpublished. We take it to add a fixed share of the growth to the size.",
            }],
        }
    }

    fn score(&self, state: &State) -> f64 {
        state.get("size")
    }

    fn unit(&self) -> &'static str {
        ""
    }

    fn headline(&self, state: &State) -> String {
        let [size, growth] = ["size", "growth"].map(|key| amount(state.get(key)));
        match rate(state) > 0.0 {
            true => format!("The sphere has grown to {growth} of its size of {size}."),
            false => "The sphere is not growing. Buy a generator.".to_owned(),
        }
    }

    fn readings(&self, state: &State) -> Vec<Reading> {
        vec![
            Reading::new("size", "Size", state.get("size"), ""),
            Reading::new("growth", "Growth", state.get("growth"), ""),
            Reading::new("rate", "Growth a second", rate(state), ""),
        ]
    }

    fn advance(&self, state: &mut State, seconds: f64) {
        state.set("growth", (state.get("growth") + rate(state) * seconds).min(state.get("size")));
    }

    fn price(&self, state: &State, key: &str) -> Result<f64, String> {
        let (at, owned) = (generator(key).expect("a generator"), state.get(key));
        if owned >= caps(state)[at] {
            return Err("It is at its cap.".to_owned());
        }
        Ok(state.row::<6>("essencer-price")[at]
            * (owned * (owned + 1.0) / 2.0 + 1.0)
            * state.prestiges().exp2())
    }

    fn effect(&self, state: &State, key: &str) -> String {
        match (generator(key), key) {
            (Some(at), _) => {
                let [rate, multiplier, cap] =
                    [rates(state)[at], multiplier(state.get(key)), caps(state)[at]].map(amount);
                format!("{rate} a second, ×{multiplier}; cap {cap}")
            }
            (None, "prestige-cap") => format!("Every cap ×{}", state.get("cap-growth")),
            (None, _) => "Generators make twice as much".to_owned(),
        }
    }

    fn actions(&self, _: &State) -> Vec<Action> {
        vec![Action::new("expand", "Expand")]
    }

    fn act(&self, state: &mut State, key: &str, _: usize) -> Result<Option<String>, LabError> {
        if key != "expand" || state.get("growth") == 0.0 {
            return Err("There is no growth to expand with yet.".into());
        }
        state.set("size", size_after_expanding(state, state.get("growth")));
        state.set("growth", 0.0);
        Ok(None)
    }

    fn prestige_need(&self, state: &State) -> Option<(String, bool)> {
        let (size, owned) = (state.get("prestige-size"), state.row::<6>("essencer"));
        Some(match state.choice("prestige-rule") {
            "size" => (format!("a size of {}", amount(size)), state.get("size") >= size),
            _ => (
                "every generator at its cap".to_owned(),
                owned.iter().zip(caps(state)).all(|(own, cap)| *own >= cap),
            ),
        })
    }

    fn reset(&self, state: &mut State) {
        state.reset_where(&|field| field.role == Role::Upgrade || field.key == "growth");
        state.set("size", state.get("size").sqrt().min(MOST_SIZE_KEPT));
    }

    /// Expanding adds the same share whenever it is done, so none of the growth need be lost.
    fn pursue(&self, state: &mut State, _: &Goal, seconds: f64) {
        state.set("size", size_after_expanding(state, state.get("growth") + rate(state) * seconds));
        state.set("growth", 0.0);
    }
}
