//! One run to a fabric, as plain numbers.
//!
//! The time factor speeds up all four bars alike. So in *work*, the hours that would have passed at a
//! factor of 1, each fills at a steady rate. What is made follows from the work alone, and the clock
//! turns work into real hours.

mod clock;
mod series;

use std::array::from_fn;

use serde::{Deserialize, Serialize};

use self::series::{floor_sum, least};
use super::{Bar, BoostRule, Exotic};

// The bars, as positions in a run's arrays.
pub(super) const TIME: usize = Bar::Time as usize;
pub(super) const PRODUCTION: usize = Bar::Production as usize;
pub(super) const UNIVERSE: usize = Bar::Universe as usize;
pub const BOOST: usize = Bar::Boost as usize;

/// The universes in a fabric.
pub const FABRIC: f64 = 1e308;
/// Without a fabric to reset it, a boosted time factor would pass every number in a finite time.
const MOST_FACTOR: f64 = 1e200;
/// More than a century holds at that factor.
const MOST_WORK: f64 = 1e207;
/// Bars often fill at the same instant. These head starts, in fills, put boosts first and universes last
/// whatever the rounding.
pub(super) const LEADS: [f64; 4] = [1e-8, 1e-8, 0.0, 1e-6];

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Rules {
    hours: [f64; 4],
    level_share: f64,
    time_step: f64,
    production_step: f64,
    time_boost: f64,
    production_boost: f64,
    /// Whether a boost counts for past fills too.
    is_backdated: bool,
}

impl Rules {
    pub(super) fn of(exotic: &Exotic) -> Self {
        Self {
            hours: exotic.first_hours.into_array(),
            level_share: exotic.level_share,
            time_step: exotic.time_step,
            production_step: exotic.production_step,
            time_boost: exotic.time_boost,
            production_boost: exotic.production_boost,
            is_backdated: exotic.boost_rule == BoostRule::All,
        }
    }

    /// A bar's fills for an hour of work.
    pub(super) fn rate(&self, bar: usize, level: f64) -> f64 {
        if level == 0.0 {
            0.0
        } else {
            1.0 / (self.hours[bar] * self.level_share.powf(level - 1.0))
        }
    }

    /// A run at its start.
    pub(super) fn start(self, levels: [f64; 4]) -> Run {
        Run {
            rules: self,
            rates: from_fn(|bar| self.rate(bar, levels[bar])),
            fills: LEADS,
            factor: 1.0,
            production: 1.0,
            universes: 0.0,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Run {
    rules: Rules,
    /// Fills for an hour of work.
    pub rates: [f64; 4],
    /// With the share of the one under way. The universe bar has only that share.
    pub fills: [f64; 4],
    pub factor: f64,
    pub production: f64,
    pub universes: f64,
}

impl Exotic {
    /// The run under way.
    pub fn run(&self) -> Run {
        let mut run = self.new_run();
        run.fills = from_fn(|bar| self.fills.as_array()[bar] + LEADS[bar]);
        (run.factor, run.production, run.universes) =
            (self.time_factor, self.production, self.universes);
        run.backdate_factor();
        run.backdate_production(run.production_step());
        run
    }
}

impl Run {
    /// What one fill of a bar takes now, unless it is at level 0.
    pub fn fill_seconds(&self, bar: usize) -> Option<f64> {
        (self.rates[bar] > 0.0).then(|| 3600.0 / self.rates[bar] / self.factor)
    }

    pub(super) fn time_step(&self) -> f64 {
        (self.rules.time_step + self.rules.time_boost * self.fills[BOOST].floor()).min(MOST_FACTOR)
    }

    pub(super) fn production_step(&self) -> f64 {
        let Rules { production_step, production_boost, .. } = self.rules;
        (production_step.ln() + production_boost.ln() * self.fills[BOOST].floor()).exp().min(FABRIC)
    }

    fn backdate_factor(&mut self) {
        if self.rules.is_backdated {
            self.factor = 1.0 + self.fills[TIME].floor() * self.time_step();
        }
        self.factor = self.factor.min(MOST_FACTOR);
    }

    fn backdate_production(&mut self, step: f64) {
        if self.rules.is_backdated {
            self.production = (1.0 + self.fills[PRODUCTION].floor() * step).min(FABRIC);
        }
    }

    /// The work until a bar has been filled so many times. A bar at level 0 takes for ever.
    fn work_until(&self, bar: usize, fills: f64) -> f64 {
        if self.rates[bar] > 0.0 {
            (fills - self.fills[bar]) / self.rates[bar]
        } else {
            f64::INFINITY
        }
    }

    fn work_to_fill(&self, bar: usize) -> f64 {
        (1.0 - self.fills[bar].fract()) / self.rates[bar]
    }

    fn new_fills(&self, bar: usize, work: f64) -> f64 {
        (self.fills[bar].fract() + self.rates[bar] * work).floor()
    }

    /// Moves a bar on, and says how often it filled. One that is due is not left a rounding error short.
    fn fill(&mut self, bar: usize, work: f64) -> f64 {
        if work == self.work_to_fill(bar) {
            self.fills[bar] = if bar == UNIVERSE { 0.0 } else { self.fills[bar].floor() + 1.0 };
            return 1.0;
        }
        let share = self.fills[bar].fract() + self.rates[bar] * work;
        let sum = self.fills[bar].floor() + share;
        self.fills[bar] = if bar == UNIVERSE { share.fract() } else { sum };
        share.floor()
    }

    /// After some work in which production rises by `step` a fill.
    fn universes_after(&self, work: f64, step: f64) -> f64 {
        let count = self.new_fills(UNIVERSE, work);
        if count == 0.0 {
            return self.universes;
        }
        let first =
            self.fills[PRODUCTION].fract() + self.rates[PRODUCTION] * self.work_to_fill(UNIVERSE);
        let rises = floor_sum(first, self.rates[PRODUCTION] / self.rates[UNIVERSE], count);
        self.universes + count * self.production + step * rises
    }

    /// Does some work on all but the clock, a boost at a time. If that makes a fabric, it stops, and gives
    /// the work that it took. The first `skipped` of the work goes without its boosts.
    fn produce(&mut self, work: f64, mut skipped: f64) -> Option<f64> {
        let (mut done, mut step) = (0.0, self.production_step());
        while done < work {
            let is_single = skipped <= 0.0 && step < FABRIC;
            let most = if is_single {
                self.work_to_fill(BOOST)
            } else if skipped > 0.0 {
                skipped
            } else {
                work
            };
            let span = most.min(work - done);
            let universes = self.universes_after(span, step);
            if universes >= FABRIC {
                return Some(
                    done + least(span, &|work| self.universes_after(work, step) >= FABRIC),
                );
            }
            self.universes = universes;
            self.production = (self.production + step * self.fill(PRODUCTION, span)).min(FABRIC);
            self.fill(UNIVERSE, span);
            step = match self.fill(BOOST, span) {
                1.0 => (step * self.rules.production_boost).min(FABRIC),
                _ => self.production_step(),
            };
            self.backdate_production(step);
            (done, skipped) = (if span < most { work } else { done + span }, 0.0);
        }
        None
    }

    pub(super) fn work_to_fabric(mut self) -> Option<f64> {
        if self.rates[UNIVERSE] == 0.0 || self.universes >= FABRIC {
            return (self.universes >= FABRIC).then_some(0.0);
        }
        // Boosts can be skipped for as long as all that they could add is a billionth of a fabric.
        let Rules { production_step, production_boost, .. } = self.rules;
        let work_to_step = |log: f64| {
            self.work_until(BOOST, (log - production_step.ln()) / production_boost.ln())
                .clamp(0.0, MOST_WORK)
        };
        let last = work_to_step(FABRIC.ln());
        let log_fills = |bar: usize| (self.fills[bar] + self.rates[bar] * last).ln_1p();
        let skipped =
            work_to_step((FABRIC * 1e-9).ln() - log_fills(PRODUCTION) - log_fills(UNIVERSE));
        self.produce(MOST_WORK, skipped)
    }

    pub(super) fn seconds_to_fabric(self) -> Option<f64> {
        Some(self.seconds_for(self.work_to_fabric()?))
    }

    /// From a start, no more than the work of a fabric: it lets each fill so far have the latest step.
    pub(super) fn least_work(&self) -> f64 {
        let Rules { production_step, production_boost, .. } = self.rules;
        let log_fills = |bar: usize, work: f64| (self.rates[bar] * work + 2.0).ln();
        least(MOST_WORK, &|work| {
            let step =
                production_step.ln() + production_boost.ln() * (self.rates[BOOST] * work + 1.0);
            log_fills(UNIVERSE, work) + log_fills(PRODUCTION, work) + step.max(0.0) >= FABRIC.ln()
        })
    }

    /// For a time that ends before the next fabric.
    pub(super) fn advance(&mut self, seconds: f64) {
        let mut clock = *self;
        let (work, _) = clock.tick(MOST_WORK, seconds / 3600.0);
        if self.produce(work, 0.0).is_some() {
            self.universes = FABRIC;
        }
        (self.fills[TIME], self.factor) = (clock.fills[TIME], clock.factor);
    }
}
