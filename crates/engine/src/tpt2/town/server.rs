//! The headquarters' servers. We found none of their prices.

use super::{Bill, Building, Ledger, Purchase, Town, TownError, constant};
use crate::{Named, amount::Limits, named::named_enum};

const HEADQUARTERS: Building = Building::Headquarters;

named_enum! {
    Hardware is "kind of hardware" {
        Server = "server" "Server",
        Cpu = "cpu" "CPU level",
        Ram = "ram" "RAM level",
    }
}

impl Town {
    /// `None` until the headquarters' tier is entered.
    pub fn server_slots(&self) -> Option<u8> {
        self.tier(HEADQUARTERS).map(slots)
    }
}

fn slots(tier: u8) -> u8 {
    tier.saturating_mul(constant("servers_per_tier") as u8)
}

impl Hardware {
    /// The limits on the number of servers, or on one server's level.
    pub fn limits(self) -> Limits {
        match self {
            Self::Server => Limits::whole(
                "The number of servers",
                0.0,
                slots(HEADQUARTERS.tiers().max() as u8).into(),
            ),
            Self::Cpu | Self::Ram => Limits::whole("The level", 0.0, constant("top_part_level")),
        }
    }

    pub fn bill(self, from: u8, to: u8, town: &Town, ledger: &Ledger) -> Result<Bill, TownError> {
        ledger.check()?;
        self.limits().check(to.into())?;
        if from > to {
            return Err(TownError::Backwards(self.name()));
        }
        if let Some(slots) = town.server_slots().filter(|slots| self == Self::Server && *slots < to)
        {
            return Err(TownError::NoSlot(slots));
        }
        let purchase = |number: u8| {
            let key = format!("{}-{number}", self.slug());
            Purchase::new(format!("{self} {number}"), &key, None, &ledger.headquarters)
        };
        Ok(Bill::new((from + 1..=to).map(purchase).collect(), HEADQUARTERS, town, ledger))
    }
}
