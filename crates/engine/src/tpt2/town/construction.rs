//! What raising buildings costs and how long it takes.

use std::{fmt, str::FromStr, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{
    Bill, Building, EnteredFigures, Ledger, Purchase, Skill, Town, TownError, constant,
    queue::{Project, finish},
};
use crate::{
    Caveat, Named,
    amount::{Limits, decimal},
    caveat::applicable,
    text::excerpt,
    tpt2::{Account, suffixes, table},
};

const FIRM: Building = Building::ConstructionFirm;

const ONE_SOURCE: Caveat = Caveat {
    label: "prices: single-source",
    detail: "Prices are the wiki's, up to tier 7. We found no higher ones, and no times.",
};
pub(super) const DISCOUNT: Caveat = Caveat {
    label: "discount: a setting",
    detail: "No source says whether the tiers of Cheap Materials add up or compound.",
};
const NO_FIRM: Caveat = Caveat {
    label: "firm's tier not entered",
    detail: "Cheap Materials and Fast Construction grow with the firm's tier, so they are left out \
             until you enter it.",
};
const QUEUE: Caveat = Caveat {
    label: "queue: assumed",
    detail: "We take the queue's length to include the project under way, and the queue to accept \
             several tiers of one building.",
};

/// By building, from tier 1, as far as they are published.
static PRICES: LazyLock<Vec<Vec<f64>>> = LazyLock::new(|| {
    let table = table!("town/building_prices");
    let of = |building: &Building| {
        let row = table.row(building.slug());
        (1..=7).map_while(|tier| row.optional(&format!("tier_{tier}"))).collect()
    };
    Building::all().iter().map(of).collect()
});

/// A building to raise. It reads and displays as `workshop:8`, or `workshop:3-8`.
// Saved under these names, which must never change.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    #[serde(rename = "building")]
    pub building: Building,
    /// `None` for the player's tier.
    #[serde(rename = "from")]
    pub from: Option<u8>,
    #[serde(rename = "to")]
    pub to: u8,
}

impl Order {
    /// One tier up from the player's, unless that is the top.
    pub fn next(building: Building, town: &Town) -> Self {
        let to = town.tier(building).unwrap_or(0) + 1;
        Self { building, from: None, to: to.min(building.top_tier()) }
    }

    /// The tier that it starts from: 0 if the player has given none.
    pub fn start(self, town: &Town) -> u8 {
        self.from.or(town.tier(self.building)).unwrap_or(0)
    }

    /// Whether it starts from 0 only because no tier is entered.
    pub fn lacks_start(self, town: &Town) -> bool {
        self.from.or(town.tier(self.building)).is_none()
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let from = self.from.map(|from| format!("{from}-")).unwrap_or_default();
        write!(f, "{}:{from}{}", self.building.slug(), self.to)
    }
}

impl FromStr for Order {
    type Err = TownError;

    fn from_str(text: &str) -> Result<Self, TownError> {
        let unreadable = || TownError::UnreadableOrder(excerpt(text));
        let (building, tiers) = text.split_once(':').ok_or_else(unreadable)?;
        let building = Building::read(building)?;
        let tier = |text| suffixes().read(text, building.tiers()).map(|tier| tier as u8);
        let (from, to) = tiers.split_once('-').map_or((None, tiers), |(from, to)| (Some(from), to));
        Ok(Self { building, from: from.map(tier).transpose()?, to: tier(to)? })
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Construction {
    /// A purchase for each tier, in order.
    pub bill: Bill,
    /// Until the last is built, with the waits for the player to check in. `None` is unknown.
    pub seconds: Option<f64>,
    /// What raising the firm before the rest would take off the known prices.
    pub saved_by_firm_first: f64,
}

impl Construction {
    pub const CHECK_IN: Limits = Limits::decimal("The time between check-ins", 1.0, 1e6);

    /// With no `check_in`, in minutes, the player starts each project as the last one ends.
    pub fn plan(
        orders: &[Order],
        check_in: Option<f64>,
        town: &Town,
        ledger: &Ledger,
    ) -> Result<Self, TownError> {
        town.check()?;
        ledger.check()?;
        check(orders)?;
        let check_in = check_in.map(|minutes| Self::CHECK_IN.check(minutes)).transpose()?;
        let (purchases, firms) = projects(orders, town, ledger);
        let project = |(purchase, firm): (&Purchase, &Option<u8>)| {
            Some(Project { seconds: purchase.seconds?, queue: queue_length(*firm, town) })
        };
        let timed: Option<Vec<_>> = purchases.iter().zip(&firms).map(project).collect();
        let mut bill = Bill::new(purchases, FIRM, town, ledger);
        let seconds = match check_in {
            Some(minutes) => timed.map(|timed| finish(&timed, minutes * 60.0)),
            None => bill.seconds.whole(),
        };
        let sooner = projects(&Self::firm_first(orders), town, ledger).0;
        let saved = bill.cost.known - Bill::new(sooner, FIRM, town, ledger).cost.known;
        // The same prices in another order may differ in their last bits.
        let saved_by_firm_first = if saved > bill.cost.known * 1e-12 { saved } else { 0.0 };
        explain(&mut bill, &firms, check_in.is_some(), town, ledger);
        Ok(Self { bill, seconds, saved_by_firm_first })
    }

    /// The cheapest sequence, as only the firm's tier changes prices.
    pub fn firm_first(orders: &[Order]) -> Vec<Order> {
        let (firm, rest): (Vec<_>, Vec<_>) =
            orders.iter().partition(|order| order.building == FIRM);
        [firm, rest].concat()
    }
}

fn check(orders: &[Order]) -> Result<(), TownError> {
    check_list(orders)?;
    let backwards = orders.iter().find(|order| order.from.is_some_and(|from| from > order.to));
    backwards.map_or(Ok(()), |order| Err(TownError::Backwards(order.building.name())))
}

/// What a saved list must meet. An order may run backwards there, as its two tiers are typed in turn.
pub(super) fn check_list(orders: &[Order]) -> Result<(), TownError> {
    for (index, &Order { building, from, to }) in orders.iter().enumerate() {
        building.tiers().check(to.max(from.unwrap_or(0)).into())?;
        if orders[..index].iter().any(|earlier| earlier.building == building) {
            return Err(TownError::Twice(building));
        }
    }
    Ok(())
}

/// The firm's tier before the list is begun.
fn firm_now(orders: &[Order], town: &Town) -> Option<u8> {
    let raised = orders.iter().find(|order| order.building == FIRM && order.start(town) < order.to);
    raised.map(|order| order.start(town)).or(town.tier(FIRM))
}

/// What the player's skills multiply the prices and the minutes by that the game now shows.
fn shown_factors(orders: &[Order], town: &Town, ledger: &Ledger) -> [f64; 2] {
    let firm = firm_now(orders, town);
    [percent_paid(firm, town, ledger) / 100.0, 1.0 / speed(firm, town)]
}

impl Account {
    /// For entering a skill or a tier, which the player may have had all along. The prices and times that they read
    /// off the game stay as they read them.
    pub fn keeping_read_prices(&mut self, change: impl FnOnce(&mut Self)) {
        let factors =
            |Self { town, ledger, .. }: &Self| shown_factors(&ledger.orders, town, ledger);
        let before = factors(self);
        change(self);
        let (after, entered) = (factors(self), self.ledger.construction.clone());
        for (key, figure) in entered.0.iter() {
            if let Some(at) = ["-price", "-minutes"]
                .iter()
                .position(|end| key.ends_with(end))
                .filter(|at| before[*at] != after[*at])
            {
                let kept = EnteredFigures::FIGURE.check(figure * before[at] / after[at]);
                self.ledger.construction.set(key, Some(kept.unwrap_or(figure)));
            }
        }
    }
}

/// Each tier to build, and the firm's tier while it is built.
fn projects(orders: &[Order], town: &Town, ledger: &Ledger) -> (Vec<Purchase>, Vec<Option<u8>>) {
    let (mut firm, shown) = (firm_now(orders, town), shown_factors(orders, town, ledger));
    let mut all = (Vec::new(), Vec::new());
    for order @ &Order { building, to, .. } in orders {
        for tier in order.start(town) + 1..=to {
            let (key, entered) = (format!("{}-{tier}", building.slug()), &ledger.construction);
            let published = PRICES[building as usize].get(usize::from(tier) - 1).copied();
            let mut purchase =
                Purchase::new(format!("{building} {tier}"), &key, published, entered)
                    .timed(&key, entered, speed(firm, town) * town.boost(FIRM))
                    .shown_at(shown);
            purchase.price =
                purchase.price.map(|price| price * percent_paid(firm, town, ledger) / 100.0);
            all.extend([(purchase, firm)]);
            firm = if building == FIRM { Some(tier) } else { firm };
        }
    }
    all
}

/// The percentage of a price that is paid after Cheap Materials.
pub(super) fn percent_paid(firm: Option<u8>, town: &Town, ledger: &Ledger) -> f64 {
    let tier = firm.filter(|_| town.has(Skill::CheapMaterials)).unwrap_or(0);
    match ledger.compound_discount {
        true => 100.0 * (1.0 - Skill::CheapMaterials.size_at(1) / 100.0).powi(tier.into()),
        false => 100.0 - Skill::CheapMaterials.size_at(tier),
    }
}

fn speed(firm: Option<u8>, town: &Town) -> f64 {
    let tier = firm.filter(|_| town.has(Skill::FastConstruction)).unwrap_or(0);
    1.0 + Skill::FastConstruction.size_at(tier) / 100.0
}

fn queue_length(firm: Option<u8>, town: &Town) -> usize {
    match town.has(Skill::ConstructionQueue) {
        true if firm == Some(FIRM.top_tier()) => constant("queue_length_at_top") as usize,
        true => constant("queue_length") as usize,
        false => 1,
    }
}

fn explain(bill: &mut Bill, firms: &[Option<u8>], checks_in: bool, town: &Town, ledger: &Ledger) {
    let mut lines = Vec::new();
    for firm in firms.chunk_by(|a, b| a == b).map(|run| run[0]) {
        lines.push(format!(
            "With the firm at {} you pay {}% of each price, build at ×{} and can order {} at once.",
            firm.map_or("an unknown tier".to_owned(), |tier| format!("tier {tier}")),
            decimal(percent_paid(firm, town, ledger), 2),
            decimal(speed(firm, town) * town.boost(FIRM), 2),
            queue_length(firm, town),
        ));
    }
    let per_project =
        constant("rush_gems_per_second") * 100.0 / constant("rush_percent_per_second");
    lines.push(format!(
        "With Construction Boost, rushing all of it took about {} gems in January 2021; a later source \
         says {} gems for each second left. Magic Workers takes one exotic gem a project.",
        decimal(per_project * firms.len() as f64, 1),
        constant("rush_gems_per_second_left"),
    ));
    lines.push(
        "Work stops while the game is closed, unless you have Offline Construction. A building other \
         than the firm is shut while it is raised, unless you have Security Measures. Cancelling \
         returns the resources but no gems."
            .to_owned(),
    );
    bill.lines.splice(..0, lines);
    let grows = town.has(Skill::CheapMaterials) || town.has(Skill::FastConstruction);
    let caveats = [
        (true, ONE_SOURCE),
        (town.has(Skill::CheapMaterials), DISCOUNT),
        (grows && firms.contains(&None), NO_FIRM),
        (checks_in && town.has(Skill::ConstructionQueue), QUEUE),
    ];
    bill.caveats.extend(applicable(caveats));
}
