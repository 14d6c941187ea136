//! Where to end each run, for the least mean time.

use super::{Farming, FarmingError, Hunt, Reach, Stop, chance::boosted, runs::drops};
use crate::{
    amount::{counted, grouped},
    odds::{Need, Tries},
    tpt2::{Module, Region},
};

#[derive(Debug, Clone, PartialEq)]
pub struct BestStop {
    pub stop: Stop,
    /// The mean time to what is needed.
    pub seconds: f64,
    /// The first and last of the waves around it that take at most [`Self::NEAR`] longer. `None` if
    /// the stop is one of the timed runs.
    pub near: Option<(u64, u64)>,
    /// For a chart, the mean seconds at stops in order: every timed run within reach, or else some
    /// waves that take up to twice as long as the best.
    pub curve: Vec<(Stop, f64)>,
    /// The timed runs that end past the player's furthest, and so were not compared.
    pub out_of_reach: Vec<Stop>,
    /// The odds at that stop. Its lines say how the stop was chosen.
    pub hunt: Hunt,
}

impl BestStop {
    pub const NEAR: f64 = 0.05;
}

impl Farming<'_> {
    /// The best stop to keep to for those of `wanted` that drop in the region, by exhaustive search.
    pub fn best_stop(
        &self,
        wanted: &[Module],
        region: Region,
        reach: Reach,
        need: Need,
    ) -> Result<BestStop, FarmingError> {
        reach.check()?;
        let bases = drops(wanted, region)?;
        let search = Search::new(self, &bases, reach, need)?;
        let (stop, seconds) = search.best();
        let mut hunt = self.hunt(&[], &bases, reach.difficulty, stop);
        let mut curve = search.timed();
        let is_timed = curve.iter().any(|(timed, _)| *timed == stop);
        let near = (!is_timed).then(|| search.around(stop.count, seconds * (1.0 + BestStop::NEAR)));
        let among = match near {
            Some(_) => {
                curve = search.curve(stop.count, seconds * 2.0);
                format!("all waves from {} to {}", search.first, grouped(search.last))
            }
            None => format!(
                "your {} within reach",
                counted(curve.len() as u64, "timed run", "timed runs")
            ),
        };
        hunt.lines.insert(0, format!("Of {among}, {} takes least on average.", stop.in_words()));
        let timed = self.farmer.pace.timed.iter().map(|run| run.stop);
        let out_of_reach = timed.filter(|stop| *stop > reach.furthest).collect();
        Ok(BestStop { stop, seconds, near, curve, out_of_reach, hunt })
    }
}

pub(super) struct Search<'a> {
    farming: &'a Farming<'a>,
    bases: &'a [(Module, f64)],
    reach: Reach,
    need: Need,
    /// The waves to choose from.
    first: u64,
    last: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        farming: &'a Farming<'a>,
        bases: &'a [(Module, f64)],
        reach: Reach,
        need: Need,
    ) -> Result<Self, FarmingError> {
        farming.too_early(reach.furthest)?;
        let (first, last) = (farming.first_wave(), reach.furthest.last_wave());
        Ok(Self { farming, bases, reach, need, first, last })
    }

    /// The best stop, with its mean seconds.
    pub(super) fn best(&self) -> (Stop, f64) {
        let mut stops = self.timed();
        // The example pace must not beat a timed run, and a timed run overrides the pace at its
        // wave.
        if stops.is_empty() || self.farming.farmer.pace.seconds_per_wave.is_some() {
            let by_pace = Some(self.best_wave());
            stops.extend(by_pace.filter(|(wave, _)| stops.iter().all(|(timed, _)| timed != wave)));
        }
        stops.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).expect("a timed run or a wave")
    }

    fn mean_runs(&self, stop: Stop) -> f64 {
        let factor = self.farming.factor(self.reach.difficulty, stop);
        let chances: Vec<f64> = self.bases.iter().map(|(_, base)| boosted(*base, factor)).collect();
        Tries::steady(&chances, self.need).mean()
    }

    /// The mean seconds if runs took as long as to one wave and dropped as at another. A later wave
    /// takes longer and drops no less, so the two ends of a span bound every wave in it.
    fn seconds(&self, timed_as: u64, dropping_as: u64) -> f64 {
        self.farming.farmer.pace.seconds_to(timed_as) * self.mean_runs(Stop::wave(dropping_as))
    }

    fn timed(&self) -> Vec<(Stop, f64)> {
        let runs =
            self.farming.farmer.pace.timed_within(Stop::wave(self.first), self.reach.furthest);
        let mut timed: Vec<_> =
            runs.map(|run| (run.stop, run.seconds * self.mean_runs(run.stop))).collect();
        timed.sort_by_key(|(stop, _)| *stop);
        timed
    }

    /// Branch and bound, as the time can dip a second time where chances reach 100%. Going level by
    /// level finds a good wave early, which rules out most spans.
    fn best_wave(&self) -> (Stop, f64) {
        let pace = &self.farming.farmer.pace;
        let mut best = (Stop::wave(self.last), f64::MAX);
        let mut span_to = |first, last| {
            let runs = self.mean_runs(Stop::wave(last));
            let seconds = pace.seconds_to(last) * runs;
            if seconds < best.1 {
                best = (Stop::wave(last), seconds);
            }
            ((first, last, runs), best.1)
        };
        let (whole, mut least) = span_to(self.first, self.last);
        // Each has its first wave, its last, and the mean runs at its last, which has been tried.
        let mut spans = vec![whole];
        while !spans.is_empty() {
            for (first, last, runs) in std::mem::take(&mut spans) {
                if first < last && pace.seconds_to(first) * runs < least {
                    let middle =
                        ((first as f64 * last as f64).sqrt() as u64).clamp(first, last - 1);
                    let lower;
                    (lower, least) = span_to(first, middle);
                    spans.extend([lower, (middle + 1, last, runs)]);
                }
            }
        }
        best
    }

    /// The unbroken stretch of waves around `best` that take at most `most` seconds.
    fn around(&self, best: u64, most: f64) -> (u64, u64) {
        let edge = |end: u64| {
            let (mut wave, mut stride) = (best, 1);
            while wave != end && stride > 0 {
                stride = stride.min(wave.abs_diff(end));
                let (low, high) =
                    if end > wave { (wave + 1, wave + stride) } else { (wave - stride, wave - 1) };
                if self.seconds(high, low) <= most {
                    (wave, stride) = (if end > wave { high } else { low }, stride * 2);
                } else {
                    stride /= 2;
                }
            }
            wave
        };
        (edge(self.first), edge(self.last))
    }

    fn curve(&self, best: u64, most: f64) -> Vec<(Stop, f64)> {
        const STEPS: u64 = 50;
        let (first, last) = self.around(best, most);
        let spread =
            |from: u64, to: u64| (0..=STEPS).map(move |step| from + (to - from) * step / STEPS);
        let mut waves: Vec<u64> = spread(first, best).chain(spread(best, last)).collect();
        waves.dedup();
        waves.iter().map(|&wave| (Stop::wave(wave), self.seconds(wave, wave))).collect()
    }
}
