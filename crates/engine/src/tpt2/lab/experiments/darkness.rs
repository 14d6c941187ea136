//! Darkness: steer by a noisy signal to a particle that cannot be seen until it is near.

use crate::{
    Caveat, Named,
    tpt2::{
        Experiment,
        lab::{
            Action, LabError, Model, Panel, Reading, Reward, Role, State, amount,
            goal::module_goals, model::About, scene::around,
        },
    },
};

pub struct Darkness;

/// What a dual, a tri and a quad particle multiply a catch by.
const MULTIPLES: [usize; 3] = [2, 3, 4];

/// What the player's instruments find. They are at its centre, and lengths are in metres.
pub struct Radar {
    /// How far east and north the particle is.
    place: (f64, f64),
    pub distance: f64,
    /// In degrees clockwise from north, as `direction` is.
    pub bearing: f64,
    pub direction: f64,
    pub angle: f64,
    /// The particle is never further.
    pub range: f64,
    /// It is seen within this.
    pub radius: f64,
    pub reach: f64,
    /// From 0 to 1, as `noise` is.
    pub signal: f64,
    pub noise: f64,
}

impl Radar {
    pub fn of(state: &State) -> Self {
        let raised = |start: &str, step: &str, level: &str| {
            state.get(start) + state.get(step) * state.get(level)
        };
        let (reach, direction) = (state.get("reach"), state.get("direction"));
        let range = (state.get("range") - state.get("range-step") * state.get("prestige-distance"))
            .max(reach);
        let [east, north] = state.row("place");
        let (distance, bearing) = (east.hypot(north).min(range), east.atan2(north));
        let angle = raised("angle-start", "angle-step", "scan-angle").min(360.0);
        let aside = ((bearing.to_degrees() - direction + 180.0).rem_euclid(360.0) - 180.0).abs();
        let filtered = state.get("filter") * state.get("filter-share") / 1e4;
        Self {
            place: (distance * bearing.sin(), distance * bearing.cos()),
            distance,
            bearing: bearing.to_degrees().rem_euclid(360.0),
            direction,
            angle,
            range,
            radius: raised("radar", "radar-step", "prestige-radar").max(reach),
            reach,
            signal: (1.0 - 2.0 * aside / angle).max(0.0) * range / (range + distance),
            noise: state.get("noise-start") / 100.0
                * state.get("noise-step").powf(state.get("noise-reduction"))
                * (1.0 - filtered),
        }
    }

    pub fn is_seen(&self) -> bool {
        self.distance <= self.radius
    }

    /// Whether its distance can be told: by sight, or by the pace of a wave that stands out of the noise.
    pub fn is_found(&self) -> bool {
        self.is_seen() || self.signal > self.noise
    }

    /// How far the particle is ahead, and how far the player can travel before it is at the edge.
    fn course(&self) -> (f64, f64) {
        let (east, north) = self.direction.to_radians().sin_cos();
        let ahead = self.place.0 * east + self.place.1 * north;
        (
            ahead,
            ahead
                + (ahead * ahead + (self.range - self.distance) * (self.range + self.distance))
                    .sqrt(),
        )
    }
}

fn chances(state: &State) -> [f64; 3] {
    state.row("dual-chance").map(|each| (each * state.get("prestige-chance") / 100.0).min(1.0))
}

/// The chances are independent, so the means of their factors multiply.
fn mean_catch(state: &State) -> f64 {
    chances(state)
        .iter()
        .zip(MULTIPLES)
        .map(|(chance, multiple)| 1.0 + chance * (multiple - 1) as f64)
        .product()
}

/// The expected catches for each number of particles still lacking, up to `most`.
fn mean_catches(state: &State, most: usize) -> Vec<f64> {
    let mut outcomes = vec![(1, 1.0)];
    for (chance, multiple) in chances(state).into_iter().zip(MULTIPLES) {
        let both = |(size, odds): (usize, f64)| {
            [(size, odds * (1.0 - chance)), (size * multiple, odds * chance)]
        };
        outcomes = outcomes.into_iter().flat_map(both).collect();
    }
    let mut means = vec![0.0];
    for lack in 1..=most {
        means.push(
            outcomes
                .iter()
                .fold(1.0, |sum, (size, odds)| sum + odds * means[lack.saturating_sub(*size)]),
        );
    }
    means
}

fn prestige_particles(state: &State) -> f64 {
    let share = (1.0 - state.get("need-step") * state.get("prestige-need") / 100.0).max(0.0);
    // The nudge keeps 10 × 1.1 from being rounded up to 12.
    (state.prestige_goal() * share - 1e-9).ceil().max(1.0)
}

/// Where the particle is, as far as the player can tell.
pub fn finding(state: &State, radar: &Radar) -> String {
    let [distance, signal] =
        [radar.distance, radar.signal * 100.0].map(|number| crate::amount::decimal(number, 1));
    let finding = match radar.distance {
        near if near <= radar.reach => {
            return format!("The particle is within reach, {distance} m away. Collect it.");
        }
        _ if radar.is_seen() => format!(
            "The particle is on the radar, {distance} m away at {}°.",
            radar.bearing.round() % 360.0
        ),
        _ if radar.is_found() => format!("A signal of {signal}% comes from {distance} m away."),
        _ if radar.signal > 0.0 => "A faint signal is lost in the noise.".to_owned(),
        _ => "There is only noise. Turn to find a signal.".to_owned(),
    };
    finding
        + if state.get("speed") > 0.0 && radar.course().1 < 1e-6 {
            " You are at the edge, and can go no further this way."
        } else {
            ""
        }
}

impl Model for Darkness {
    fn about(&self) -> About {
        About {
            aim: "Follow a signal through the dark to a particle, and collect it.",
            lines: &[
                "Turn until a wave rises out of the noise. It is tallest when you face the particle, and grows and quickens as you near it.",
                "Set a speed and let time run to travel that way. The particle shows on the radar when near. Collect it within reach, or you will pass it.",
                "Dual, tri and quad particles are rolled separately at each catch, and multiply: all three give 24.",
                "Level x of a ladder takes its base^x × (x + 4) particles, rounded up.",
                "A prestige spends the particles that it takes, and resets the upgrades.",
            ],
            caveats: &[
                Caveat {
                    label: "travel and signal: assumed",
                    detail: "We take you to travel in a straight line, and to stop when the particle is at its greatest distance. A new one appears in any direction, at half to all of that distance. The signal falls evenly to the cone's sides, and to half at the greatest distance.",
                },
                Caveat {
                    label: "upgrades and prestige: assumed",
                    detail: "We take prices and prestige goals to grow by fixed factors, the filter to have no drawback, and the three chances to start at nothing.",
                },
            ],
        }
    }

    fn score(&self, state: &State) -> f64 {
        state.get("particles")
    }

    fn unit(&self) -> &'static str {
        " Particles"
    }

    fn headline(&self, state: &State) -> String {
        finding(state, &Radar::of(state))
    }

    fn readings(&self, state: &State) -> Vec<Reading> {
        let radar = Radar::of(state);
        let share = |name, label, share: f64| {
            Reading::worded(name, label, share, crate::amount::decimal(share * 100.0, 1) + "%")
        };
        vec![
            Reading::new("particles", "Particles", self.score(state), ""),
            share("signal", "Signal", radar.signal),
            share("noise", "Noise", radar.noise),
            match radar.is_found() {
                true => Reading::new("distance", "Distance", radar.distance, " m"),
                false => Reading::worded(
                    "distance",
                    "Distance",
                    radar.range,
                    format!("Up to {} m", amount(radar.range)),
                ),
            },
            Reading::new(
                "speed",
                "Metres a second",
                state.get("top-speed") * state.get("speed") / 100.0,
                "",
            ),
            Reading::new("per-catch", "Expected particles a catch", mean_catch(state), ""),
        ]
    }

    fn advance(&self, state: &mut State, seconds: f64) {
        let (radar, speed) =
            (Radar::of(state), state.get("top-speed") * state.get("speed") / 100.0);
        let (ahead, room) = radar.course();
        let way = (speed * seconds).min(room).max(0.0);
        let (east, north) = radar.direction.to_radians().sin_cos();
        if way > 0.0 {
            state.set_at("place", 0, radar.place.0 - way * east);
            state.set_at("place", 1, radar.place.1 - way * north);
        }
        // The wave's pace falls with the distance squared, whose mean along a line has a closed form.
        let pace = |squared: f64| 2.0 - 1.7 * squared / (radar.range * radar.range);
        let (moving, squared) =
            (if way > 0.0 { way / speed } else { 0.0 }, radar.distance * radar.distance);
        let waves = moving * pace(squared - way * (ahead - way / 3.0))
            + (seconds - moving) * pace(squared - way * (2.0 * ahead - way));
        state.set("phase", (state.get("phase") + waves).fract());
    }

    fn price(&self, state: &State, key: &str) -> Result<f64, String> {
        if key == "scan-angle" && Radar::of(state).angle >= 360.0 {
            return Err("It already scans all round.".to_owned());
        }
        Ok(state.get(&format!("{key}-price")) * state.get("price-growth").powf(state.get(key)))
    }

    fn effect(&self, state: &State, key: &str) -> String {
        let (radar, step) = (Radar::of(state), |key| amount(state.get(key)));
        match key {
            "scan-angle" => format!("A cone of {}°", amount(radar.angle)),
            "noise-reduction" => {
                format!("Noise of {}% after the filter", amount(radar.noise * 100.0))
            }
            "prestige-chance" => {
                let [dual, tri, quad] = ["dual-chance", "tri-chance", "quad-chance"].map(step);
                format!("Dual +{dual}%, tri +{tri}%, quad +{quad}%")
            }
            "prestige-radar" => {
                format!("+{} m, from {} m", step("radar-step"), amount(radar.radius))
            }
            "prestige-distance" => {
                format!("−{} m, from {} m", step("range-step"), amount(radar.range))
            }
            _ => format!("{}% fewer particles for a prestige", step("need-step")),
        }
    }

    fn actions(&self, _: &State) -> Vec<Action> {
        vec![Action::new("collect", "Collect")]
    }

    fn act(&self, state: &mut State, key: &str, _: usize) -> Result<Option<String>, LabError> {
        let radar = Radar::of(state);
        if key != "collect" || radar.distance > radar.reach {
            return Err(
                format!("No particle is within your reach of {} m.", amount(radar.reach)).into()
            );
        }
        let mut dice = state.dice();
        let rolled =
            chances(state).into_iter().zip(MULTIPLES).filter(|(chance, _)| dice.unit() < *chance);
        let caught: usize = rolled.map(|(_, multiple)| multiple).product();
        state.add("particles", caught as f64);
        let (east, south) =
            around((0.0, 0.0), radar.range * (1.0 + dice.unit()) / 2.0, dice.unit());
        state.set_at("place", 0, east);
        state.set_at("place", 1, -south);
        Ok(Some(format!("Collected {caught}. Another particle is out there.")))
    }

    fn prestige_need(&self, state: &State) -> Option<(String, bool)> {
        let need = prestige_particles(state);
        Some((
            format!("{} particle{}", amount(need), if need > 1.0 { "s" } else { "" }),
            self.score(state) >= need,
        ))
    }

    fn reset(&self, state: &mut State) {
        state.add("particles", -prestige_particles(state));
        state.reset_where(&|field| field.role == Role::Upgrade);
    }

    fn rung(&self, state: &State, ladder: &str, level: u32) -> Option<f64> {
        let level = f64::from(level);
        Some((state.get(&format!("{ladder}-growth")).powf(level) * (level + 4.0)).ceil())
    }

    fn is_idle_game(&self) -> bool {
        false
    }

    fn panels(&self, state: &State) -> Vec<Panel> {
        let open = module_goals(Experiment::Darkness)
            .iter()
            .filter(|goal| goal.amount > state.get("best"));
        let lacks: Vec<_> =
            open.map(|goal| (goal.reward, (goal.amount - self.score(state)) as usize)).collect();
        let Some(((_, least), (_, most))) = lacks.first().zip(lacks.last()) else {
            return Vec::new();
        };
        let means = mean_catches(state, *most);
        let line = |(reward, lack): &(Reward, usize)| match reward {
            Reward::Module(module) => {
                Some((format!("{}: {}", module.name(), amount(means[*lack])), None))
            }
            _ => None,
        };
        vec![Panel {
            title: "Catches to each module",
            text: "The exact expected number, with no prestige on the way.".to_owned(),
            readings: vec![Reading::new("catches", "To the next module", means[*least], "")],
            lines: lacks.iter().filter_map(line).collect(),
            rests_on: if state.get("prestige-chance") > 0.0 {
                vec!["dual-chance", "tri-chance", "quad-chance"]
            } else {
                Vec::new()
            },
            ..Panel::default()
        }]
    }
}
