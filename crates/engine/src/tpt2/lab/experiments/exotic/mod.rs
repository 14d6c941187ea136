//! Exotic: four bars that speed each other up, until 1e308 universes make a fabric of reality.

mod hunt;
pub mod run;
pub mod split;

use run::{BOOST, LEADS, PRODUCTION, Rules, Run, TIME};

use crate::{
    Caveat, Named,
    amount::duration,
    text::listed,
    tpt2::lab::{
        Advice, Field, Model, Panel, Reading, Reward, Role, State, advice::HORIZON, amount,
        field::Use, model::About,
    },
};

pub struct Exotic;

const FILLS: [&str; 4] = ["time-fills", "production-fills", "universe-fills", "boost-fills"];

fn bars(state: &State) -> Vec<&'static Field> {
    state.with_role(Role::Upgrade).collect()
}

fn bar(state: &State, key: &str) -> Option<usize> {
    bars(state).iter().position(|field| field.key == key)
}

fn price(state: &State, bar: usize) -> f64 {
    let row = |first: &str| state.row::<4>(first)[bar];
    row("time-price") + row("time-price-step") * row("time-level")
}

fn seconds_a_fabric(state: &State) -> Option<f64> {
    Rules::of(state).seconds_a_fabric(state.row("time-level"))
}

/// Until the player has so many fabrics.
fn seconds_to(state: &State, fabrics: f64) -> Option<f64> {
    let (next, more) = (Run::of(state).seconds_to_fabric()?, fabrics - state.get("fabrics") - 1.0);
    Some(if more > 0.0 { next + more * seconds_a_fabric(state)? } else { next })
}

/// Each bar that can be upgraded, with its price and what a time is after that.
fn purchases(
    state: &State,
    time: &dyn Fn(&State) -> Option<f64>,
) -> Vec<(&'static Field, f64, f64)> {
    let tried = |(bar, field): (usize, &'static Field)| {
        let mut bought = state.clone();
        bought.add(&field.key, 1.0);
        (bought != *state).then_some((field, price(state, bar), time(&bought)?))
    };
    bars(state).into_iter().enumerate().filter_map(tried).collect()
}

/// What one fill of a bar takes now, unless it is at level 0.
pub fn fill_time(run: &Run, bar: usize) -> Option<String> {
    (run.rates[bar] > 0.0).then(|| span(3600.0 / run.rates[bar] / run.factor))
}

/// Like a duration, but a blink is not 0 s.
pub fn span(seconds: f64) -> String {
    if seconds < 1.0 { amount(seconds) + " s" } else { duration(seconds) }
}

impl Model for Exotic {
    fn about(&self) -> About {
        About {
            aim: "Make 1e308 universes, which become a fabric of reality.",
            lines: &[
                "Each fill of the universe bar adds your production in universes. Fills of the production bar raise that, and fills of the time factor bar speed up all four.",
                "Both rise by 0.01 a fill at first. Each boost adds 0.001 to the time factor's step, and multiplies production's by 1.05.",
                "A bar starts with its first level, and each further level cuts its time by 20%. One player's simulator suggests a level in each, and then time factor and boost.",
                "A fabric resets all but the levels, so each takes as long as the last.",
                "Fills are summed exactly, except that the time factor's steps are averaged once its bar and the boost bar have 1,000 fills each.",
            ],
            caveats: &[
                Caveat {
                    label: "first stage only",
                    detail: "The game has since added essence and donuts, whose rules are unpublished. Sources also leave open which currency buys the levels.",
                },
                Caveat {
                    label: "ties and limits: assumed",
                    detail: "Of bars that fill at once, we take the boost first and the universe last. We hold the time factor at 1e200, which it only nears with a bar at level 0.",
                },
            ],
        }
    }

    fn score(&self, state: &State) -> f64 {
        state.get("fabrics")
    }

    fn unit(&self) -> &'static str {
        " fabrics"
    }

    fn headline(&self, state: &State) -> String {
        match Run::of(state).seconds_to_fabric() {
            Some(seconds) if seconds < HORIZON => {
                format!("The next fabric of reality is {} away.", span(seconds))
            }
            _ => "No fabric of reality is in sight. Buy a level of each bar.".to_owned(),
        }
    }

    fn readings(&self, state: &State) -> Vec<Reading> {
        let run = Run::of(state);
        vec![
            Reading::new("fabrics", "Fabrics of reality", self.score(state), ""),
            Reading::new("universes", "Universes", run.universes, ""),
            Reading::new("time-factor", "Time factor", run.factor, ""),
            Reading::new("production", "Production", run.production, ""),
            Reading::new("boosts", "Boosts", run.fills[BOOST].floor(), ""),
        ]
    }

    fn advance(&self, state: &mut State, mut seconds: f64) {
        let mut run = Run::of(state);
        if let Some(next) = run.seconds_to_fabric().filter(|next| *next <= seconds) {
            run = Rules::of(state).start(state.row("time-level"));
            let each = run.seconds_to_fabric().unwrap_or(f64::INFINITY);
            let rest = (seconds - next) % each;
            state.add("fabrics", 1.0 + ((seconds - next - rest) / each).round());
            seconds = rest;
        }
        if seconds > 0.0 {
            run.advance(seconds);
        }
        for (bar, key) in FILLS.into_iter().enumerate() {
            state.set(key, run.fills[bar] - LEADS[bar]);
        }
        state.set("time-factor", run.factor);
        state.set("production", run.production);
        state.set("universes", run.universes);
    }

    fn price(&self, state: &State, key: &str) -> Result<f64, String> {
        Ok(price(state, bar(state, key).expect("a bar")))
    }

    fn effect(&self, state: &State, key: &str) -> String {
        let (run, bar) = (Run::of(state), bar(state, key).expect("a bar"));
        let gain = match bar {
            TIME => format!("+{} time factor", amount(run.time_step())),
            PRODUCTION => format!("+{} production", amount(run.production_step())),
            BOOST => "A boost".to_owned(),
            _ => format!("+{} universes", amount(run.production)),
        };
        fill_time(&run, bar).map_or("Stopped until its first level".to_owned(), |time| {
            format!("{gain} every {time}")
        })
    }

    fn advise(&self, state: &State, topic: Use, advice: &mut Advice) -> bool {
        let Reward::Module(module) = advice.goal.reward else { return false };
        let (name, fabrics) = (module.name(), advice.goal.amount);
        let time = |state: &State| seconds_to(state, fabrics);
        let now = time(state);
        if topic == Use::Time {
            advice.seconds = now.filter(|seconds| *seconds <= HORIZON);
            advice.lines.push(match now {
                Some(seconds) => {
                    format!("With nothing more bought, {name} is {} away.", span(seconds))
                }
                None => format!("With nothing more bought, {name} never comes."),
            });
        }
        if topic != Use::Purchase {
            return true;
        }
        // A bar is of little use without the others, so those at level 0 are weighed together.
        let (mut started, mut labels, mut total) = (state.clone(), Vec::new(), 0.0);
        for (bar, field) in
            bars(state).into_iter().enumerate().filter(|(_, own)| state.get(&own.key) == 0.0)
        {
            started.set(&field.key, 1.0);
            labels.push(field.label.clone());
            total += price(state, bar);
            advice.purchase.get_or_insert(field);
        }
        if let Some(then) = time(&started).filter(|_| !labels.is_empty()) {
            let (labels, total, then) = (listed(&labels), amount(total), span(then));
            advice.lines.push(format!(
                "Buy the first level of {labels}, for {total}: the goal then takes {then}."
            ));
            return true;
        }
        let worth = |(_, price, then): &(_, f64, f64)| (now.unwrap_or(f64::MAX) - then) / price;
        let best = purchases(state, &time)
            .into_iter()
            .filter(|own| worth(own) > 0.0)
            .max_by(|a, b| worth(a).total_cmp(&worth(b)));
        advice.purchase = best.map(|(field, ..)| field);
        advice.lines.extend(best.map(|(field, price, then)| {
            let (price, then) = (amount(price), span(then));
            format!(
                "The best buy for its price is {}, at {price}: the goal then takes {then}.",
                field.label
            )
        }));
        true
    }

    fn panels(&self, state: &State) -> Vec<Panel> {
        let mut panel = Panel {
            title: "From one fabric to the next",
            text: "These levels make no fabric. Buy a level of each bar.".to_owned(),
            ..Panel::default()
        };
        if let Some(each) = seconds_a_fabric(state) {
            let line = |(field, price, then): (&Field, f64, f64)| {
                let saved = span((each - then).max(0.0));
                (
                    format!(
                        "{}: one more level costs {} and saves {saved}.",
                        field.label,
                        amount(price)
                    ),
                    None,
                )
            };
            panel.text = "Each run starts from nothing but your levels.".to_owned();
            panel.readings =
                vec![Reading::worded("fabric-seconds", "A fabric takes", each, span(each))];
            panel.lines = purchases(state, &seconds_a_fabric).into_iter().map(line).collect();
        }
        vec![panel]
    }
}
