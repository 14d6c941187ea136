//! Exotic: four bars that speed each other up, until 1e308 universes make a fabric of reality.

mod run;
mod search;
mod split;

use std::array::from_fn;

pub use run::{BOOST, FABRIC, Run};
use run::{LEADS, Rules};
pub use split::{Budget, Purchase, Split};

use super::prelude::*;
use crate::{Named, amount::duration, text::listed, tpt2::lab::advice::HORIZON};

slugs! {
    enum Bar { Time = "time", Production = "production", Universe = "universe", Boost = "boost" }
    /// The fills that a boost counts for.
    pub enum BoostRule { All = "all", Later = "later" }
}

state! {
    pub struct Exotic from "lab/exotic" {
        levels: EnumMap<Bar, f64> = "{}-level",
        pub budget: f64 = "budget",
        pub fabrics: f64 = "fabrics",
        universes: f64 = "universes",
        fills: EnumMap<Bar, f64> = "{}-fills",
        time_factor: f64 = "time-factor",
        production: f64 = "production",
        pub boost_rule: BoostRule = "boost-rule",
        first_hours: EnumMap<Bar, f64> = "{}-hours",
        level_share: f64 = "level-share",
        time_step: f64 = "time-step",
        production_step: f64 = "production-step",
        time_boost: f64 = "time-boost",
        production_boost: f64 = "production-boost",
        first_prices: EnumMap<Bar, f64> = "{}-price",
        price_steps: EnumMap<Bar, f64> = "{}-price-step",
    }
}

/// Like a duration, but a blink is not 0 s.
pub fn span(seconds: f64) -> String {
    if seconds < 1.0 { amount(seconds) + " s" } else { duration(seconds) }
}

impl Exotic {
    fn new_run(&self) -> Run {
        Rules::of(self).start(self.levels.into_array())
    }

    fn price(&self, bar: Bar) -> f64 {
        self.first_prices[bar] + self.price_steps[bar] * self.levels[bar]
    }

    /// From one fabric to the next, if one ever comes.
    fn seconds_a_fabric(&self) -> Option<f64> {
        self.new_run().seconds_to_fabric()
    }

    /// Until the player has so many fabrics.
    fn seconds_to(&self, fabrics: f64) -> Option<f64> {
        let (next, more) = (self.run().seconds_to_fabric()?, fabrics - self.fabrics - 1.0);
        Some(if more > 0.0 { next + more * self.seconds_a_fabric()? } else { next })
    }

    /// Each bar that can be upgraded, with its price and what a time is after that.
    fn purchases(&self, time: impl Fn(&Self) -> Option<f64>) -> Vec<(&'static Field, f64, f64)> {
        let tried = |(bar, field): (Bar, &'static Field)| {
            let mut bought = self.clone();
            bought.levels[bar] += 1.0;
            Some((field, self.price(bar), time(&bought)?))
        };
        let bars = Self::fields().levels.into_iter();
        bars.filter(|(bar, field)| self.levels[*bar] < field.max()).filter_map(tried).collect()
    }

    fn advise_purchase(&self, advice: &mut Advice) {
        let fabrics = advice.goal.amount;
        // A bar is of little use without the others, so those at level 0 are weighed together.
        let (mut started, mut labels, mut total) = (self.clone(), Vec::new(), 0.0);
        for bar in Bar::all().filter(|bar| self.levels[*bar] == 0.0) {
            let field = Self::fields().levels[bar];
            started.levels[bar] = 1.0;
            labels.push(field.label.to_owned());
            total += self.price(bar);
            advice.purchase.get_or_insert(field);
        }
        if let Some(then) = started.seconds_to(fabrics).filter(|_| !labels.is_empty()) {
            let (labels, total, then) = (listed(&labels), amount(total), span(then));
            advice.lines.push(format!(
                "Buy the first level of {labels}, for {total}: the goal then takes {then}."
            ));
            return;
        }
        let now = self.seconds_to(fabrics).unwrap_or(f64::MAX);
        let worth = |(_, price, then): &(_, f64, f64)| (now - then) / price;
        let purchases = self.purchases(|bought| bought.seconds_to(fabrics)).into_iter();
        let gains = purchases.filter(|purchase| worth(purchase) > 0.0);
        let best = gains.max_by(|a, b| worth(a).total_cmp(&worth(b)));
        advice.purchase = best.map(|(field, ..)| field);
        advice.lines.extend(best.map(|(field, price, then)| {
            let (label, price, then) = (field.label, amount(price), span(then));
            format!(
                "The best buy for its price is {label}, at {price}: the goal then takes {then}."
            )
        }));
    }
}

impl Model for Exotic {
    fn about(&self) -> About {
        About {
            aim: "Make 1e308 universes, which become a fabric of reality.",
            unit: " fabrics",
            is_idle_game: true,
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

    fn score(&self) -> f64 {
        self.fabrics
    }

    fn headline(&self) -> String {
        match self.run().seconds_to_fabric() {
            Some(seconds) if seconds < HORIZON => {
                format!("The next fabric of reality is {} away.", span(seconds))
            }
            _ => "No fabric of reality is in sight. Buy a level of each bar.".to_owned(),
        }
    }

    fn readings(&self) -> Vec<Reading> {
        let run = self.run();
        vec![
            Reading::new("fabrics", "Fabrics of reality", self.fabrics, ""),
            Reading::new("universes", "Universes", run.universes, ""),
            Reading::new("time-factor", "Time factor", run.factor, ""),
            Reading::new("production", "Production", run.production, ""),
            Reading::new("boosts", "Boosts", run.fills[BOOST].floor(), ""),
        ]
    }

    fn advance(&mut self, mut seconds: f64) {
        let mut run = self.run();
        if let Some(next) = run.seconds_to_fabric().filter(|next| *next <= seconds) {
            run = self.new_run();
            let each = run.seconds_to_fabric().unwrap_or(f64::INFINITY);
            let rest = (seconds - next) % each;
            self.fabrics += 1.0 + ((seconds - next - rest) / each).round();
            seconds = rest;
        }
        if seconds > 0.0 {
            run.advance(seconds);
        }
        self.fills = EnumMap::from_array(from_fn(|bar| run.fills[bar] - LEADS[bar]));
        (self.time_factor, self.production, self.universes) =
            (run.factor, run.production, run.universes);
    }

    fn prices(&self) -> ByField<Price> {
        by_field(&Self::fields().levels, |bar| Ok(self.price(bar)))
    }

    fn effects(&self) -> ByField<String> {
        let run = self.run();
        by_field(&Self::fields().levels, |bar| {
            let gain = match bar {
                Bar::Time => format!("+{} time factor", amount(run.time_step())),
                Bar::Production => format!("+{} production", amount(run.production_step())),
                Bar::Universe => format!("+{} universes", amount(run.production)),
                Bar::Boost => "A boost".to_owned(),
            };
            match run.fill_seconds(bar as usize) {
                Some(seconds) => format!("{gain} every {}", span(seconds)),
                None => "Stopped until its first level".to_owned(),
            }
        })
    }

    fn advise(&self, topic: Topic, advice: &mut Advice) -> bool {
        let Reward::Module(module) = advice.goal.reward else { return false };
        match topic {
            Topic::Time => {
                let (name, seconds) = (module.name(), self.seconds_to(advice.goal.amount));
                advice.seconds = seconds.filter(|seconds| *seconds <= HORIZON);
                advice.lines.push(match seconds.map(span) {
                    Some(time) => format!("With nothing more bought, {name} is {time} away."),
                    None => format!("With nothing more bought, {name} never comes."),
                });
            }
            Topic::Purchase => self.advise_purchase(advice),
            Topic::Prestige => {}
        }
        true
    }

    /// The time from one fabric to the next.
    fn analysis(&self) -> Option<Analysis> {
        let Some(each) = self.seconds_a_fabric() else {
            let text = "These levels make no fabric. Buy a level of each bar.".to_owned();
            return Some(Analysis { text, ..Analysis::default() });
        };
        let line = |(field, price, then): (&Field, f64, f64)| {
            let (price, saved) = (amount(price), span((each - then).max(0.0)));
            format!("{}: one more level costs {price} and saves {saved}.", field.label)
        };
        Some(Analysis {
            text: "Each run starts from nothing but your levels.".to_owned(),
            readings: vec![Reading::worded("fabric-seconds", "A fabric takes", each, span(each))],
            lines: self.purchases(Self::seconds_a_fabric).into_iter().map(line).collect(),
            ..Analysis::default()
        })
    }
}
