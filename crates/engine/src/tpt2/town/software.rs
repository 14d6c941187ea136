//! The software that the headquarters installs.

use std::sync::LazyLock;

use super::{Bill, Building, Ledger, Purchase, Town, TownError};
use crate::{
    Caveat, Named,
    amount::decimal,
    named::named_enum,
    tpt2::{Phase, Spoiler, endless::rule, table},
};

named_enum! {
    Software is "software" {
        Autoskip = "autoskip" "Autoskip",
        WaveStreaming = "wave-streaming" "Wave Streaming",
        WaveSurge = "wave-surge" "Wave Surge",
        CriticalWavejump = "critical-wavejump" "Critical Wavejump",
        FacilityAi = "facility-ai" "Facility AI",
        WaveMomentum = "wave-momentum" "Wave Momentum",
        WavePersistence = "wave-persistence" "Wave Persistence",
        WaveInstability = "wave-instability" "Wave Instability",
        WaveVortex = "wave-vortex" "Wave Vortex",
        WaveCatalyst = "wave-catalyst" "Wave Catalyst",
        WaveEndurance = "wave-endurance" "Wave Endurance",
        NewBounds = "new-bounds" "New Bounds",
        EraSurge = "era-surge" "Era Surge",
        EraBurst = "era-burst" "Era Burst",
        EraSwirl = "era-swirl" "Era Swirl",
        WaveHorizon = "wave-horizon" "Wave Horizon",
        NoBounds = "no-bounds" "No Bounds",
        WaveFloor = "wave-floor" "Wave Floor",
        EraFloor = "era-floor" "Era Floor",
        WaveStorm = "wave-storm" "Wave Storm",
        WaveMarathon = "wave-marathon" "Wave Marathon",
        EraHorizon = "era-horizon" "Era Horizon",
        WaveCompression = "wave-compression" "Wave Compression",
    }
}

const OLD_PRICES: Caveat = Caveat {
    label: "prices from 2021",
    detail: "Three prices were found, all from 2021, and no install time.",
};

struct Facts {
    price: Option<f64>,
    military_tier: Option<u8>,
    effect: Option<String>,
}

static FACTS: LazyLock<Vec<Facts>> = LazyLock::new(|| {
    let table = table!("town/software");
    let of = |software: &Software| {
        let row = table.row(software.slug());
        Facts {
            price: row.optional("price"),
            military_tier: row.optional("military_tier"),
            effect: row.optional("effect"),
        }
    };
    Software::all().iter().map(of).collect()
});

/// `None` is unknown throughout.
impl Software {
    pub fn effect(self) -> Option<&'static str> {
        FACTS[self as usize].effect.as_deref()
    }

    pub fn military_tier(self) -> Option<u8> {
        FACTS[self as usize].military_tier
    }

    /// The phase that its name or effect would give away.
    pub(in crate::tpt2) fn phase(self) -> Phase {
        use Software::*;
        match self {
            NewBounds | EraSurge | EraBurst | EraSwirl | EraHorizon | WaveFloor | WaveHorizon => {
                Phase::Era
            }
            NoBounds | EraFloor => Phase::Infinity,
            _ => Phase::Normal,
        }
    }

    /// Whether it is a spoiler to a player at this military tier, who has asked to see `shown`.
    pub fn is_spoiler(self, military_tier: u8, shown: &[Spoiler]) -> bool {
        let (spoiler, key) = match self.phase() {
            Phase::Normal => return false,
            Phase::Era => (Spoiler::Era, "era_military_tier"),
            Phase::Infinity => (Spoiler::Infinity, "infinity_military_tier"),
        };
        !shown.contains(&spoiler) && f64::from(military_tier) < rule(key)
    }

    pub fn purchase(self, town: &Town, ledger: &Ledger) -> Purchase {
        let (key, entered) = (self.slug(), &ledger.headquarters);
        Purchase::new(self.to_string(), key, FACTS[self as usize].price, entered).timed(
            key,
            entered,
            town.boost(Building::Headquarters),
        )
    }

    /// Each once, however often it is listed.
    pub fn bill(wanted: &[Self], town: &Town, ledger: &Ledger) -> Result<Bill, TownError> {
        town.check()?;
        ledger.check()?;
        let wanted = || Self::all().iter().filter(|software| wanted.contains(software));
        let purchases = wanted().map(|software| software.purchase(town, ledger)).collect();
        let mut bill = Bill::new(purchases, Building::Headquarters, town, ledger);
        bill.lines.push(format!(
            "Times are those that you enter for your CPUs, one after another, at the boost of ×{}. \
             Installing stops while the game is closed, unless you have Offline Installing.",
            decimal(town.boost(Building::Headquarters), 2)
        ));
        let needs = |software: &Self| {
            Some(format!("{software} needs military tier {}.", software.military_tier()?))
        };
        bill.lines.extend(wanted().filter_map(needs));
        bill.caveats.extend(
            wanted()
                .any(|software| FACTS[*software as usize].price.is_some())
                .then_some(OLD_PRICES),
        );
        Ok(bill)
    }
}
