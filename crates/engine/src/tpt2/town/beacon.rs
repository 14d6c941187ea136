//! Beacons, which a Construction Firm at its top tier sells.

use super::{
    Building, Ledger, Skill, Town, TownError, constant,
    construction::{DISCOUNT, percent_paid},
};
use crate::{
    Caveat, Named,
    amount::{Limits, decimal},
    named::named_enum,
    tpt2::{costs::Growth, suffixes, table},
};

named_enum! {
    Beacon is "beacon" {
        Power = "power" "Beacon of Power",
        Defense = "defense" "Beacon of Defense",
        Wealth = "wealth" "Beacon of Wealth",
    }
}

const DISPUTED: Caveat = Caveat {
    label: "beacon prices: disputed",
    detail: "One wiki page gives both formulas. Compare the next tier's price with your game's to choose. \
             We take the tier in them to be the one bought, and Cheap Materials to apply.",
};

#[derive(Debug, Clone, PartialEq)]
pub struct BeaconCost {
    pub cost: f64,
    /// The price of the first tier after `from`.
    pub next_price: f64,
    /// At the tier reached, such as "+10% damage".
    pub effect: String,
    pub lines: Vec<String>,
    pub caveats: Vec<Caveat>,
}

impl Beacon {
    pub const TIER: Limits = Limits::whole("The beacon's tier", 0.0, 600.0);

    pub fn cost(
        self,
        from: u16,
        to: u16,
        town: &Town,
        ledger: &Ledger,
    ) -> Result<BeaconCost, TownError> {
        Self::TIER.check(to.into())?;
        if from > to {
            return Err(TownError::Backwards(self.name()));
        }
        let firm = constant("beacon_firm_tier") as u8;
        if town.tier(Building::ConstructionFirm).is_some_and(|tier| tier < firm) {
            return Err(TownError::NoBeacons(firm));
        }
        let table = table!("town/beacons");
        let row = table.row(self.slug());
        let (base, factor): (f64, f64) = (row.get("base_price"), row.get("factor"));
        let paid = percent_paid(Some(firm), town, ledger);
        let price = |tier: u16| {
            let growth = match ledger.beacon_growth {
                Growth::PerTier => factor.powi(tier.into()),
                Growth::Power => f64::from(tier).powf(factor),
            };
            base * paid / 100.0 * growth
        };
        let formula = match ledger.beacon_growth {
            Growth::PerTier => format!("{factor}^tier"),
            Growth::Power => format!("tier^{factor}"),
        };
        let (base, paid) = (suffixes().short(base), decimal(paid, 2));
        let percent = constant("beacon_percent_per_tier") * f64::from(to);
        let discount = town.has(Skill::CheapMaterials).then_some(DISCOUNT);
        Ok(BeaconCost {
            cost: (from + 1..=to).map(price).fold(0.0, |sum, price| sum + price),
            next_price: price(from + 1),
            effect: format!("+{percent}% {}", row.text("raises")),
            lines: vec![format!(
                "Each tier is priced at {base} × {formula}, of which you pay {paid}%."
            )],
            caveats: [DISPUTED].into_iter().chain(discount).collect(),
        })
    }
}
