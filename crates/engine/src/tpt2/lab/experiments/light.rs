//! Light, as it was: a particle bounces round a chamber, and leaves a shining fragment at each bounce.

use crate::{
    Caveat,
    amount::duration,
    tpt2::lab::{
        Action, Advice, Goal, LabError, Model, Reading, Role, State, advice::Basket, amount,
        field::Use, model::About,
    },
};

pub struct Light;

const UPGRADES: [&str; 4] = ["bounce-loss", "lifetime", "lumen", "fragment-power"];
const MOST_LEVEL: f64 = 500.0;

#[derive(Clone, Copy)]
pub struct Chamber {
    /// A share of the particle's light, as `power` is.
    pub loss: f64,
    pub lifetime: f64,
    pub lumen: f64,
    pub power: f64,
    /// Bounces in a second of the particle's life.
    pub rate: f64,
}

/// The chamber for any levels, with the table read only once.
fn chambers(state: &State) -> impl Fn([f64; 4]) -> Chamber + use<> {
    let (start, step) = (state.row::<4>("bounce-loss-start"), state.row::<4>("bounce-loss-step"));
    let bonus = state.get("split-lumen").powf(state.get("prestige-split"))
        * state.get("decay-lumen").powf(state.get("prestige-decay"));
    let rate = state.get("bounce-rate");
    move |[loss, lifetime, lumen, power]| Chamber {
        loss: start[0] / 100.0 * step[0].powf(loss),
        lifetime: start[1] + step[1] * lifetime,
        lumen: (start[2] * step[2].powf(lumen) * bonus).min(1e280),
        power: (start[3] + step[3] * power) / 100.0,
        rate,
    }
}

impl Chamber {
    pub fn of(state: &State) -> Self {
        chambers(state)(state.row("bounce-loss"))
    }

    pub fn bounces(&self, age: f64) -> f64 {
        // The nudge keeps a bounce at the last instant from being lost to rounding.
        (age * self.rate + 1e-7).floor()
    }

    /// What some bounces leave of a particle's light, and the light of their fragments: a geometric series.
    fn after(&self, light: f64, bounces: f64) -> (f64, f64) {
        let log_kept = bounces * (-self.loss).ln_1p();
        (light * log_kept.exp(), light * self.power * (-log_kept.exp_m1() / self.loss))
    }

    /// Every bounce adds light or every bounce loses it, so the peak is at one end of the flight.
    fn peak_within(&self, bounces: f64) -> f64 {
        let (particle, fragments) = self.after(self.lumen, bounces);
        self.lumen.max(particle + fragments)
    }

    pub fn peak(&self) -> f64 {
        self.peak_within(self.bounces(self.lifetime))
    }
}

pub fn is_flying(state: &State) -> bool {
    state.get("flying") > 0.0
}

/// The seconds that the particle ages in a second.
fn pace(state: &State) -> f64 {
    state.get("decay-speed").powf(state.get("prestige-decay"))
}

fn note_light(state: &mut State) {
    let light = Light.score(state);
    state.raise("record", light);
    state.raise("best", light);
}

fn launch(state: &mut State) {
    for (key, value) in
        [("particle", Chamber::of(state).lumen), ("fragments", 0.0), ("age", 0.0), ("flying", 1.0)]
    {
        state.set(key, value);
    }
    note_light(state);
}

/// Buys whatever multiplies the peak most for its price, until it is enough. Also gives the lifetime then.
fn cheapest_way(state: &State, light: f64) -> Option<(Basket, f64)> {
    let (chamber, owned) = (chambers(state), state.row::<4>("bounce-loss"));
    let (first_prices, growth) = (state.row::<4>("bounce-loss-price"), state.get("price-growth"));
    // Parts of a bounce count here, or a small step of lifetime would never be bought.
    let merit = |own: Chamber| own.peak_within(own.lifetime * own.rate).ln();
    let (mut levels, mut cost, mut first) = (owned, 0.0, None);
    while chamber(levels).peak() < light {
        let now = merit(chamber(levels));
        let options = (0..UPGRADES.len()).filter(|at| levels[*at] < MOST_LEVEL).map(|at| {
            let (mut then, price) = (levels, first_prices[at] * growth.powf(levels[at]));
            then[at] += 1.0;
            (at, price, (merit(chamber(then)) - now) / price)
        });
        let (at, price, _) = options.max_by(|a, b| a.2.total_cmp(&b.2))?;
        (levels[at], cost, first) = (levels[at] + 1.0, cost + price, first.or(Some(at)));
    }
    let bought = levels.iter().zip(owned).map(|(then, now)| then - now).collect();
    Some((Basket { levels: bought, cost, first }, chamber(levels).lifetime))
}

impl Model for Light {
    fn about(&self) -> About {
        About {
            aim: "Launch a particle, and light the chamber with the fragments that it leaves.",
            lines: &[
                "At each bounce the particle leaves a fragment on the wall, as bright as its own light × the fragment power, and then dims by the bounce loss.",
                "After n bounces the fragments give lumen × power × (1 − (1 − loss)^n) ÷ loss. Bounces add light only while the power is above the loss.",
                "Waiting makes no launch brighter, so the advice looks for cheap purchases that lift the peak to the goal, and how long your income needs for them.",
            ],
            caveats: &[
                Caveat {
                    label: "replaced in the game",
                    detail: "This is the bouncing particle of 2021. Today's game is a puzzle of mirrors and prisms, with goals in images.",
                },
                Caveat {
                    label: "flight: assumed",
                    detail: "We take bounces to come at a steady rate, the light to be that of the particle and its fragments together, and fragments to shine until the next launch. How levels change rates and prices is our guess too.",
                },
                Caveat {
                    label: "prestige: assumed",
                    detail: "We take the bonuses to multiply, a colour split to add nothing but lumen and colour, and faster decay to play the same flight in less time.",
                },
            ],
        }
    }

    fn score(&self, state: &State) -> f64 {
        state.get("particle") + state.get("fragments")
    }

    fn unit(&self) -> &'static str {
        " LM"
    }

    fn headline(&self, state: &State) -> String {
        match (is_flying(state), self.score(state)) {
            (true, light) => format!("The particle and its fragments give {} LM.", amount(light)),
            (_, 0.0) => "The chamber is dark. Launch a particle.".to_owned(),
            (_, light) => {
                format!("The particle is spent, and its fragments give {} LM.", amount(light))
            }
        }
    }

    fn readings(&self, state: &State) -> Vec<Reading> {
        let chamber = Chamber::of(state);
        let flight = chamber.lifetime / pace(state);
        vec![
            Reading::new("light", "Light", self.score(state), " LM"),
            Reading::new("particle", "Particle", state.get("particle"), " LM"),
            Reading::new("fragments", "Fragments", state.get("fragments"), " LM"),
            Reading::new("peak", "Peak of a launch", chamber.peak(), " LM"),
            Reading::new("bounces", "Bounces in a launch", chamber.bounces(chamber.lifetime), ""),
            Reading::worded("flight", "Time of a launch", flight, duration(flight)),
        ]
    }

    fn advance(&self, state: &mut State, seconds: f64) {
        if !is_flying(state) {
            return;
        }
        let (chamber, before) = (Chamber::of(state), state.get("age"));
        let age = (before + seconds * pace(state)).min(chamber.lifetime.max(before));
        let (particle, fragments) =
            chamber.after(state.get("particle"), chamber.bounces(age) - chamber.bounces(before));
        state.set("age", age);
        state.set("particle", particle);
        state.add("fragments", fragments);
        note_light(state);
        if age >= chamber.lifetime {
            state.reset(&["particle", "flying"]);
        }
    }

    fn is_busy(&self, state: &State) -> bool {
        is_flying(state)
    }

    fn price(&self, state: &State, key: &str) -> Result<f64, String> {
        Ok(state.get(&format!("{key}-price")) * state.get("price-growth").powf(state.get(key)))
    }

    fn effect(&self, state: &State, key: &str) -> String {
        let (chamber, factor) = (Chamber::of(state), |key| amount(state.get(key)));
        match key {
            "bounce-loss" => format!("{}% lost at each bounce", amount(chamber.loss * 100.0)),
            "lifetime" => format!("Lives {} s", amount(chamber.lifetime)),
            "lumen" => format!("Starts at {} LM", amount(chamber.lumen)),
            "fragment-power" => {
                format!("{}% of the particle's light", amount(chamber.power * 100.0))
            }
            "prestige-split" => format!("Lumen ×{}", factor("split-lumen")),
            _ => format!("Lumen ×{}, speed ×{}", factor("decay-lumen"), factor("decay-speed")),
        }
    }

    fn actions(&self, _: &State) -> Vec<Action> {
        vec![Action::new("launch", "Launch")]
    }

    fn act(&self, state: &mut State, key: &str, _: usize) -> Result<Option<String>, LabError> {
        match key {
            "launch" if is_flying(state) => return Err("A particle is still in flight.".into()),
            "launch" => launch(state),
            _ => return Err("This experiment has no such control.".into()),
        }
        Ok(None)
    }

    fn prestige_need(&self, state: &State) -> Option<(String, bool)> {
        let goal = state.prestige_goal();
        Some((format!("{} LM", amount(goal)), state.get("record") >= goal))
    }

    fn reset(&self, state: &mut State) {
        state.reset_where(&|field| field.role == Role::Upgrade);
        state.reset(&["record", "particle", "fragments", "age", "flying"]);
    }

    /// The flight under way and one more, as later ones are no brighter.
    fn pursue(&self, state: &mut State, _: &Goal, mut seconds: f64) {
        if is_flying(state) {
            let left = (Chamber::of(state).lifetime - state.get("age")) / pace(state);
            self.advance(state, seconds);
            seconds -= left;
        }
        if !is_flying(state) {
            launch(state);
            self.advance(state, seconds.max(0.0));
        }
    }

    fn advise(&self, state: &State, topic: Use, advice: &mut Advice) -> bool {
        let is_own = topic != Use::Prestige && Chamber::of(state).peak() < advice.goal.amount;
        if is_own {
            let (basket, lifetime) = cheapest_way(state, advice.goal.amount).unzip();
            advice.shop(state, topic, basket, lifetime.unwrap_or(0.0) / pace(state));
        }
        is_own
    }
}
