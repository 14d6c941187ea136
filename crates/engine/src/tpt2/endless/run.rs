//! A run with some software, and what each program is worth to it.

use super::{
    Climb, SkipSoftware,
    climb::{Counters, mean},
};
use crate::{
    Caveat, Named,
    amount::{Limits, decimal, percent},
    caveat::applicable,
    tpt2::{
        Phase,
        farming::{FarmingError, Stop},
        suffixes,
    },
};

#[derive(Debug, Clone, PartialEq)]
pub struct Run {
    pub target: Stop,
    /// In this region, on this difficulty.
    pub record: Stop,
    pub software: Vec<SkipSoftware>,
    /// What the counter gains without that software: 1, or more under Wave Surge.
    pub waves_a_change: f64,
    /// Between two changes of the counter.
    pub kills: Option<f64>,
    pub seconds_a_change: Option<f64>,
}

/// The mean changes to the target with one program and without it, the rest being as they are.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SoftwareEffect {
    pub software: SkipSoftware,
    /// With the program that it improves too. `None` for Era Burst until some waves are skipped.
    pub with: Option<f64>,
    pub without: f64,
}

const STEADY: Caveat = Caveat {
    label: "steady pace",
    detail: "Wave Streaming's acceleration is unpublished, so the waves and kills of a change are taken \
             to stay as you entered them. The software's figures are the wiki's, from 2021.",
};
const EXAMPLE: Caveat = Caveat {
    label: "example kills",
    detail: "Wave Momentum is worked out for an example number of kills until you enter your own.",
};
const JUMPS: Caveat = Caveat {
    label: "jumps: assumed",
    detail: "A jump is taken to come before the change's other waves, and to stop at your record. \
             Fractions of a wave are kept.",
};
const LATE_RECORD: Caveat = Caveat {
    label: "late record: assumed",
    detail: "A record in the eras counts as wave 100B for jumps, and none is counted after that wave.",
};
const ERAS: Caveat = Caveat {
    label: "eras: assumed",
    detail: "Once in the eras, waves past the end of one are taken to carry over into the next.",
};
const BURST: Caveat = Caveat {
    label: "burst: assumed",
    detail: "Era Burst is taken to count the waves that one change skips, and not the whole run's. Era \
             Surge is read as a bonus to it. Fractions of an era are kept.",
};

const NO_SKIPS: Caveat = Caveat {
    label: "no waves skipped",
    detail: "Era Burst adds nothing while each change is of one wave. Enter the waves that you gain, or \
             tick Wave Momentum.",
};

impl Run {
    /// Used until the player enters their own.
    pub const EXAMPLE_KILLS: f64 = 10.0;
    pub const WAVES: Limits = Limits::decimal("The waves in a change", 1.0, 1e11);
    pub const KILLS: Limits = Limits::decimal("The kills in a change", 0.0, 1e6);
    pub const SECONDS: Limits = Limits::decimal("The seconds of a change", 0.001, 3600.0);

    fn check(&self) -> Result<(), FarmingError> {
        self.target.check()?;
        self.record.check()?;
        Self::WAVES.check(self.waves_a_change)?;
        Self::KILLS.check(self.kills_or_example())?;
        Self::SECONDS.check_if_known(self.seconds_a_change)?;
        Ok(())
    }

    pub(super) fn kills_or_example(&self) -> f64 {
        self.kills.unwrap_or(Self::EXAMPLE_KILLS)
    }

    /// Whether the climb rests on [`Self::EXAMPLE_KILLS`].
    pub fn has_example_kills(&self) -> bool {
        self.uses(SkipSoftware::WaveMomentum) && self.kills.is_none()
    }

    /// Whether it is installed and has what it needs.
    pub(super) fn uses(&self, software: SkipSoftware) -> bool {
        self.software.contains(&software)
            && software.improves().is_none_or(|other| self.uses(other))
            && self.record.phase >= software.record_needed()
    }

    fn skips_waves(&self) -> bool {
        self.waves_a_change > 1.0
            || self.uses(SkipSoftware::WaveMomentum) && self.kills_or_example() > 0.0
    }

    pub fn climb(&self) -> Result<Climb, FarmingError> {
        self.check()?;
        let counters = Counters::of(self);
        let mut climb = Climb::new(counters.outcomes(self.target));
        let (jumps, is_late) = (counters.jump.is_some(), self.target.phase > Phase::Normal);
        let caveats = [
            (self.has_example_kills(), EXAMPLE),
            (true, STEADY),
            (jumps, JUMPS),
            (jumps && self.record.phase > Phase::Normal, LATE_RECORD),
            (is_late, ERAS),
            (is_late && self.uses(SkipSoftware::EraBurst), BURST),
            (is_late && self.uses(SkipSoftware::EraBurst) && !self.skips_waves(), NO_SKIPS),
        ];
        climb.caveats = applicable(caveats);
        climb.mean_seconds = self.seconds_a_change.map(|seconds| seconds * climb.mean);
        climb.lines = self.explanation(&counters);
        Ok(climb)
    }

    /// One for each [`SkipSoftware`], in order.
    pub fn effects(&self) -> Result<Vec<SoftwareEffect>, FarmingError> {
        self.check()?;
        // Most programs change nothing for a given target, so few of these runs differ.
        let mut known: Vec<(Vec<SkipSoftware>, f64)> = Vec::new();
        let mut changes = |run: &Self| {
            let matters = |software: &SkipSoftware| match software {
                SkipSoftware::EraSurge | SkipSoftware::EraBurst
                    if self.target.phase == Phase::Normal =>
                {
                    false
                }
                _ => run.uses(*software),
            };
            let used: Vec<SkipSoftware> =
                SkipSoftware::all().iter().copied().filter(matters).collect();
            known.iter().find(|(listed, _)| *listed == used).map(|(_, mean)| *mean).unwrap_or_else(
                || {
                    let mean = mean(Counters::of(run).outcomes(self.target).into_iter());
                    known.push((used, mean));
                    mean
                },
            )
        };
        let effect = |&software: &SkipSoftware| {
            let mut run = self.clone();
            run.software.retain(|other| *other != software);
            let without = changes(&run);
            run.software.extend([software].into_iter().chain(software.improves()));
            let is_idle = software == SkipSoftware::EraBurst && !self.skips_waves();
            SoftwareEffect { software, with: (!is_idle).then(|| changes(&run)), without }
        };
        Ok(SkipSoftware::all().iter().map(effect).collect())
    }

    fn explanation(&self, counters: &Counters) -> Vec<String> {
        let number = |number| suffixes().suffixed(number);
        let (first, steady) = (counters.waves.gain(0.0, 1.0), counters.waves.steady);
        let mut gain = format!("Each change moves the wave counter by {}", number(first));
        if steady > first {
            gain += &format!(" at first, rising to {}", number(steady));
        }
        if self.uses(SkipSoftware::WaveMomentum) {
            gain += &format!(", with {} kills a change", number(self.kills_or_example()));
        }
        let mut lines = vec![gain + "."];
        lines.extend(counters.jump.map(|[chance, size]| {
            format!(
                "Below your record, {} of changes jump {} waves: {} a change on average. The chance of \
                 every number of jumps is followed exactly.",
                percent(chance),
                number(size),
                number(chance * size)
            )
        }));
        lines.extend((self.target.phase > Phase::Normal).then(|| {
            format!(
                "An era passes every {} waves, and software adds {} eras a change.",
                number(counters.waves_an_era()),
                decimal(counters.bursts.steady + counters.surge, 2)
            )
        }));
        let idle = self.software.iter().filter(|software| !self.uses(**software));
        lines.extend(idle.map(|software| match software.improves() {
            Some(other) => format!("{software} does nothing without {other}."),
            None => format!("{software} does nothing until your record is later."),
        }));
        lines
    }
}
