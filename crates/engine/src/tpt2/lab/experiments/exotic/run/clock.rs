//! Turning work into real hours, as the time factor and boost bars fill.

use super::{
    BOOST, MOST_FACTOR, Run, TIME,
    series::{harmonic_sum, least, mean_inverse},
};

/// From this many fills of the time factor and boost bars, the clock averages over their steps.
const SMOOTH_FROM: f64 = 1000.0;

impl Run {
    /// The real hours for some work in which only the `fast` one of the clock's two bars fills.
    fn stepped_hours(&self, fast: usize, work: f64) -> f64 {
        let (count, first) = (self.new_fills(fast, work), self.work_to_fill(fast));
        if count == 0.0 {
            return work / self.factor;
        }
        let step = match fast {
            TIME => self.time_step(),
            _ if self.rules.is_backdated => {
                (self.fills[TIME].floor() * self.rules.time_boost).min(MOST_FACTOR)
            }
            _ => 0.0,
        };
        let last = (self.fills[fast].fract() + self.rates[fast] * work).fract();
        let later = harmonic_sum(self.factor + step, step, count - 1.0)
            + last / (self.factor + count * step);
        first / self.factor + later / self.rates[fast]
    }

    /// A bar's whole fills, averaged over the fill under way.
    fn mean_fills(&self, bar: usize) -> f64 {
        if self.rates[bar] > 0.0 { self.fills[bar] - 0.5 } else { self.fills[bar].floor() }
    }

    fn mean_step(&self) -> f64 {
        (self.rules.time_step + self.rules.time_boost * self.mean_fills(BOOST)).min(MOST_FACTOR)
    }

    /// How far the averaged time factor is above the one that steps, if boosts are not backdated.
    fn mean_excess(&self) -> f64 {
        (self.mean_fills(TIME) - self.fills[TIME].floor()) * self.mean_step()
    }

    /// The averaged time factor as a polynomial in the work, lowest power first.
    fn mean_factor(&self) -> [f64; 3] {
        let (fills, step) = (self.mean_fills(TIME), self.mean_step());
        let (rate, boosting) = (self.rates[TIME], self.rates[BOOST] * self.rules.time_boost);
        match self.rules.is_backdated {
            true => [1.0 + fills * step, rate * step + fills * boosting, rate * boosting],
            false => {
                [(self.factor + self.mean_excess()).max(1.0), rate * step, rate * boosting / 2.0]
            }
        }
    }

    /// Runs the clock until the work is done or the hours have passed, and gives how much of each that was.
    pub(super) fn tick(&mut self, work: f64, hours: f64) -> (f64, f64) {
        let (slow, fast) =
            if self.rates[TIME] < self.rates[BOOST] { (TIME, BOOST) } else { (BOOST, TIME) };
        let until_smooth = |bar: usize| {
            if self.rates[bar] > 0.0 { self.work_until(bar, SMOOTH_FROM) } else { 0.0 }
        };
        let stepped = until_smooth(TIME).max(until_smooth(BOOST)).min(work);
        let (mut done, mut passed) = (0.0, 0.0);
        while done < stepped {
            let whole = self.work_to_fill(slow).min(stepped - done);
            let (mut span, is_last) = (whole, whole == stepped - done);
            let (taken, left) = (self.stepped_hours(fast, whole), hours - passed);
            if taken > left {
                span = least(whole, &|work| self.stepped_hours(fast, work) >= left);
            }
            // Only the faster bar fills on the way, so boosts come first just if they are the faster.
            let before = self.time_step();
            self.fill(BOOST, span);
            self.factor +=
                self.fill(TIME, span) * if fast == TIME { before } else { self.time_step() };
            self.backdate_factor();
            if taken > left {
                return (done + span, hours);
            }
            (done, passed) = (if is_last { stepped } else { done + span }, passed + taken);
        }
        if done >= work {
            return (done, passed);
        }
        let [now, linear, square] = self.mean_factor();
        let factor_after = |work: f64| now + work * (linear + work * square);
        let rising = match factor_after(work - done) < MOST_FACTOR {
            true => work - done,
            false if now >= MOST_FACTOR => 0.0,
            false => least(work - done, &|work| factor_after(work) >= MOST_FACTOR),
        };
        let hours_for = |work: f64| {
            let part = work.min(rising);
            let mean = if part > 0.0 {
                mean_inverse(linear * part / now, square * part * part / now)
            } else {
                0.0
            };
            part / now * mean + (work - part) / MOST_FACTOR
        };
        let (mut span, left) = (work - done, hours - passed);
        if hours_for(span) > left {
            span = least(span, &|work| hours_for(work) >= left);
        }
        self.fill(TIME, span);
        self.fill(BOOST, span);
        self.factor = factor_after(span) - self.mean_excess();
        self.backdate_factor();
        (done + span, passed + hours_for(span))
    }

    pub(in super::super) fn seconds_for(mut self, work: f64) -> f64 {
        self.tick(work, f64::INFINITY).1 * 3600.0
    }

    /// From a start, no more than the time for some work: it lets fills count before they are whole.
    pub(in super::super) fn least_seconds_for(&self, work: f64) -> f64 {
        let (fills, boost) =
            (self.rates[TIME] * work, self.rates[BOOST] * work * self.rules.time_boost);
        let (linear, square) = match self.rules.is_backdated {
            true => (fills * self.rules.time_step, fills * boost),
            false => (fills * self.rules.time_step + boost / 2.0, fills * boost / 2.0),
        };
        // A little less, for the bars' head starts.
        0.999 * 3600.0 * work * mean_inverse(linear, square)
    }
}
