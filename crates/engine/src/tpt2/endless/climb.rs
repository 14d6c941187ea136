//! How many times the wave counter changes on the way to a target: the exact distribution.

use super::{
    Run, SkipSoftware,
    gain::{CounterGain, SETTLED},
    rule, share,
    software::wavejump,
};
use crate::{
    Caveat,
    bisect::least,
    tpt2::{Phase, farming::Stop},
};

/// A counter within this of its target counts as there, to allow for rounding.
pub(super) const ROUNDING: f64 = 1e-4;
/// Runs that are together less likely than this are left out.
const NEGLIGIBLE: f64 = 1e-13;

/// Numbers of changes, each with its chance.
type Outcomes = Vec<(f64, f64)>;

#[derive(Debug, Clone, PartialEq)]
pub struct Climb {
    /// Rising numbers of changes, each with the chance of no more.
    cumulative: Outcomes,
    pub mean: f64,
    /// Once the player has entered the seconds of a change.
    pub mean_seconds: Option<f64>,
    pub lines: Vec<String>,
    pub caveats: Vec<Caveat>,
}

impl Climb {
    pub(super) fn new(mut outcomes: Outcomes) -> Self {
        outcomes.sort_by(|a, b| a.0.total_cmp(&b.0));
        let total: f64 = outcomes.iter().map(|(_, chance)| chance).sum();
        let (fewest, mut so_far) = (outcomes[0].0, 0.0);
        let mean = fewest
            + mean(outcomes.iter().map(|(changes, chance)| (changes - fewest, chance / total)));
        for (_, chance) in &mut outcomes {
            so_far += *chance;
            *chance = so_far / total;
        }
        Self {
            cumulative: outcomes,
            mean,
            mean_seconds: None,
            lines: Vec::new(),
            caveats: Vec::new(),
        }
    }

    pub fn at_most(&self, changes: f64) -> f64 {
        let within = self.cumulative.partition_point(|(count, _)| *count <= changes);
        within.checked_sub(1).map_or(0.0, |last| self.cumulative[last].1)
    }

    /// The fewest changes whose cumulative chance reaches `level`.
    pub fn percentile(&self, level: f64) -> f64 {
        let below = self.cumulative.partition_point(|(_, chance)| *chance < level);
        self.cumulative[below.min(self.cumulative.len() - 1)].0
    }
}

pub(super) fn mean(outcomes: impl Iterator<Item = (f64, f64)>) -> f64 {
    outcomes.map(|(changes, chance)| changes * chance).sum()
}

/// A run's software, as numbers.
pub(super) struct Counters {
    pub(super) waves: CounterGain,
    /// Eras from Era Burst.
    pub(super) bursts: CounterGain,
    /// Eras a change from Era Surge.
    pub(super) surge: f64,
    /// The chance of a jump, and its waves.
    pub(super) jump: Option<[f64; 2]>,
    record: f64,
    start: Phase,
    first_wave: f64,
    first_era: f64,
}

impl Counters {
    pub(super) fn of(run: &Run) -> Self {
        let uses = |software| run.uses(software);
        let or = |software, with: f64, without: f64| if uses(software) { with } else { without };
        let kills = or(SkipSoftware::WaveMomentum, run.kills_or_example(), 0.0);
        let kept = or(SkipSoftware::WavePersistence, share("persistence_kept_percent"), 0.0);
        let counts = std::iter::successors(Some(kills), |count| Some(count * kept + kills));
        let waves: Vec<f64> =
            counts.take(SETTLED).map(|count| run.waves_a_change + count).collect();
        let surged = or(SkipSoftware::EraSurge, 1.0 + share("era_burst_surge_percent"), 1.0);
        let (burst, exponent) =
            (or(SkipSoftware::EraBurst, surged, 0.0), rule("era_burst_exponent"));
        let bursts: Vec<f64> =
            waves.iter().map(|waves| burst * (waves - 1.0).powf(exponent)).collect();
        let record = run.record.last_wave() as f64;
        let [chance, size] = wavejump(uses(SkipSoftware::WaveInstability));
        let bounds =
            [(SkipSoftware::NoBounds, Phase::Infinity), (SkipSoftware::NewBounds, Phase::Era)];
        Self {
            waves: CounterGain::new(&waves),
            bursts: CounterGain::new(&bursts),
            surge: or(
                SkipSoftware::EraBurst,
                0.0,
                or(SkipSoftware::EraSurge, 1.0 / rule("era_surge_changes"), 0.0),
            ),
            jump: uses(SkipSoftware::CriticalWavejump).then_some([chance, size * record]),
            record,
            start: bounds
                .into_iter()
                .find(|(software, _)| uses(*software))
                .map_or(Phase::Normal, |(_, phase)| phase),
            first_wave: or(SkipSoftware::WaveFloor, rule("wave_floor"), 1.0),
            first_era: or(SkipSoftware::EraFloor, rule("era_floor"), 1.0),
        }
    }

    pub(super) fn outcomes(&self, target: Stop) -> Outcomes {
        let mut outcomes = match self.start {
            Phase::Normal => self.through_waves(target.last_wave() as f64),
            _ => vec![(0.0, 1.0)],
        };
        let count = target.count as f64;
        let eras = match (target.phase, self.start) {
            (Phase::Normal, _) | (Phase::Era, Phase::Infinity) => return outcomes,
            (Phase::Era, _) => count - self.first_era,
            (Phase::Infinity, start) => {
                (count - f64::from(start == Phase::Infinity)) * (Stop::ERA.max() - self.first_era)
            }
        };
        // Gains are steady after `SETTLED` changes, so every later start takes equally long.
        let mut known = [None; SETTLED + 1];
        for (done, _) in &mut outcomes {
            let index = (*done as usize).min(SETTLED);
            *done += *known[index].get_or_insert_with(|| self.through_eras(index as f64, eras));
        }
        outcomes
    }

    /// Follows the chance of each number of jumps, change by change, while jumps still matter.
    fn through_waves(&self, target: f64) -> Outcomes {
        let rest = |done: f64, wave: f64| done + self.waves.changes_for(done, target - wave);
        let end = self.record.min(target) - ROUNDING;
        let Some([chance, size]) = self.jump.filter(|_| self.first_wave < end) else {
            return vec![(rest(0.0, self.first_wave), 1.0)];
        };
        let (mut outcomes, mut by_jumps, mut next) = (Vec::new(), vec![1.0], Vec::new());
        let mut done = 0.0;
        while by_jumps.iter().sum::<f64>() > NEGLIGIBLE {
            let (plain, step) =
                (self.first_wave + self.waves.gain(0.0, done), self.waves.gain(done, 1.0));
            done += 1.0;
            next.clear();
            for jumps in 0..=by_jumps.len() {
                let stayed = by_jumps.get(jumps).map_or(0.0, |before| before * (1.0 - chance));
                let jumped = jumps.checked_sub(1).map_or(0.0, |fewer| by_jumps[fewer] * chance);
                match (plain + jumps as f64 * size).min(self.record) + step {
                    wave if wave < end => next.push(stayed + jumped),
                    wave => outcomes.push((rest(done, wave), stayed + jumped)),
                }
            }
            std::mem::swap(&mut by_jumps, &mut next);
        }
        outcomes
    }

    pub(super) fn waves_an_era(&self) -> f64 {
        Stop::WAVE.max() - self.first_wave
    }

    fn through_eras(&self, done: f64, eras: f64) -> f64 {
        let gained = |count: f64| {
            let rolled = (self.waves.gain(done, count) + ROUNDING) / self.waves_an_era();
            let skipped = self.bursts.gain(done, count) + self.surge * count + ROUNDING;
            rolled.floor() + skipped.floor()
        };
        least(0.0, eras.max(0.0) * self.waves_an_era(), &|count| gained(count) >= eras)
    }
}
