//! The software that skips waves and eras, as far as its numbers are published.

use super::{rule, share};
use crate::{
    Caveat, Named,
    amount::{AmountError, Limits, decimal},
    named::named_enum,
    tpt2::{Phase, suffixes, town::Software},
};

named_enum! {
    /// Software whose effect on the counters can be worked out.
    SkipSoftware is "wave-skipping software" {
        CriticalWavejump = "critical-wavejump" "Critical Wavejump",
        WaveInstability = "wave-instability" "Wave Instability",
        WaveMomentum = "wave-momentum" "Wave Momentum",
        WavePersistence = "wave-persistence" "Wave Persistence",
        NewBounds = "new-bounds" "New Bounds",
        EraSurge = "era-surge" "Era Surge",
        EraBurst = "era-burst" "Era Burst",
        WaveFloor = "wave-floor" "Wave Floor",
        NoBounds = "no-bounds" "No Bounds",
        EraFloor = "era-floor" "Era Floor",
    }
}

impl SkipSoftware {
    /// The phase that it would give away.
    pub fn phase(self) -> Phase {
        Software::read(self.slug()).expect("the headquarters sells it").phase()
    }

    /// The program that it improves, and does nothing without.
    pub(super) fn improves(self) -> Option<Self> {
        match self {
            Self::WaveInstability => Some(Self::CriticalWavejump),
            Self::WavePersistence => Some(Self::WaveMomentum),
            _ => None,
        }
    }

    /// The phase that the record must be in for it to work.
    pub(super) fn record_needed(self) -> Phase {
        if matches!(self, Self::EraSurge | Self::EraBurst) { Phase::Normal } else { self.phase() }
    }

    /// Why it does nothing for a player with this software and a record in this phase.
    pub fn why_idle(self, software: &[Self], record: Phase) -> Option<String> {
        match self.improves().filter(|improved| !software.contains(improved)) {
            Some(improved) => Some(format!("{self} does nothing without {improved}.")),
            None if record < self.record_needed() => {
                let phase = if self.record_needed() == Phase::Era { "eras" } else { "infinities" };
                Some(format!("{self} does nothing until your record is in the {phase}."))
            }
            None => None,
        }
    }

    pub fn rule(self) -> String {
        let floor = |key| suffixes().short(rule(key));
        let jump = |is_unstable| {
            let [chance, size] = wavejump(is_unstable).map(|share| decimal(share * 100.0, 2));
            format!("Below your record, {chance}% of changes jump {size}% of it.")
        };
        match self {
            Self::CriticalWavejump => jump(false),
            Self::WaveInstability => format!("{} Needs Critical Wavejump.", jump(true)),
            Self::WaveMomentum => "Each kill adds a wave to the next change.".to_owned(),
            Self::WavePersistence => {
                format!(
                    "Wave Momentum keeps {}% of its kills at each change.",
                    rule("persistence_kept_percent")
                )
            }
            Self::NewBounds => "Starts at era 1, once your record is in the eras.".to_owned(),
            Self::EraSurge => format!(
                "Adds an era every {} changes. With Era Burst, it adds {}% to that instead.",
                rule("era_surge_changes"),
                rule("era_burst_surge_percent")
            ),
            Self::EraBurst => {
                format!("A change adds (the waves it skips)^{} eras.", rule("era_burst_exponent"))
            }
            Self::WaveFloor => {
                format!(
                    "Waves count from {}, once your record is in the eras.",
                    floor("wave_floor")
                )
            }
            Self::NoBounds => "Starts at infinity 1, once your record is there.".to_owned(),
            Self::EraFloor => {
                format!(
                    "Eras count from {}, once your record is in the infinities.",
                    floor("era_floor")
                )
            }
        }
    }
}

/// The chance of a jump, and its share of the record.
pub(super) fn wavejump(is_unstable: bool) -> [f64; 2] {
    let chance = share("wavejump_chance_percent");
    match is_unstable {
        true => [
            chance + share("instability_extra_chance_percent"),
            share("instability_record_percent"),
        ],
        false => [chance, share("wavejump_record_percent")],
    }
}

/// Software that speeds a run by an unpublished amount, as far as the `known` phase.
pub fn without_numbers(known: Phase) -> Vec<&'static str> {
    let waves = [
        "Autoskip",
        "Wave Streaming",
        "Wave Surge",
        "Wave Vortex",
        "Wave Catalyst",
        "Wave Storm",
        "Wave Marathon",
    ];
    let eras = ["Era Swirl", "Era Horizon"].into_iter().filter(|_| known > Phase::Normal);
    waves.into_iter().chain(eras).collect()
}

/// What multiplies the acceleration of Wave Streaming, whose own size is unpublished.
#[derive(Debug, Clone, PartialEq)]
pub struct Acceleration {
    pub endurance: f64,
    pub horizon: f64,
    pub both: f64,
    pub lines: Vec<String>,
    pub caveats: Vec<Caveat>,
}

const COMPOUNDED: Caveat = Caveat {
    label: "compounding: assumed",
    detail: "Each step is taken to multiply the one before. If the game adds them, the factor is far smaller.",
};

impl Acceleration {
    pub const SECONDS: Limits = Limits::decimal("The seconds into the run", 0.0, 3600.0);
    /// Fifteen regions on six difficulties.
    pub const ERA_RECORDS: Limits = Limits::whole("The number of era records", 0.0, 90.0);

    /// `era_records` counts the pairs of region and difficulty whose record is in the eras.
    pub fn after(seconds: f64, era_records: u32) -> Result<Self, AmountError> {
        Self::ERA_RECORDS.check(era_records.into())?;
        let (growth, each) = (1.0 + share("endurance_percent_a_second"), rule("horizon_factor"));
        let (endurance, horizon) =
            (growth.powf(Self::SECONDS.check(seconds)?), each.powi(era_records as i32));
        let doubling = decimal(2f64.log(growth), 1);
        let mut lines = vec![format!(
            "Wave Endurance gives ×{growth} a second, and so doubles it every {doubling} s."
        )];
        lines.extend((era_records > 0).then(|| {
            format!("Wave Horizon gives ×{each} for each record, and stops working when the eras run out.")
        }));
        Ok(Self { endurance, horizon, both: endurance * horizon, lines, caveats: vec![COMPOUNDED] })
    }
}
