//! How much of an assist module counts, and the stones that raise it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{EQUIPPED, Loadout, LoadoutError, SlottedModule};
use crate::{
    Caveat, Named,
    amount::{Limits, grouped},
    table::Table,
    text::listed,
    tower::{Account, Edition, Lab, ModuleType, Rarity, Rules, Slot, TowerError, UniqueEffect},
};

/// What stones have bought for an assist slot. The two percentages are before labs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub struct Efficiency {
    #[serde(rename = "main")]
    pub main: u8,
    #[serde(rename = "sub")]
    pub sub: u8,
    #[serde(rename = "unique")]
    pub unique: Rarity,
}

impl Default for Efficiency {
    fn default() -> Self {
        Self { main: 1, sub: 1, unique: Rarity::Epic }
    }
}

/// The three things that stones raise, by their rows in the table.
const TRACKS: [(&str, &str); 3] = [
    ("main", "Main effect efficiency"),
    ("sub", "Sub-effect efficiency"),
    ("unique", "The unique effect"),
];

pub(in crate::tower) fn assist_prices(table: &Table) -> [Vec<u32>; 3] {
    TRACKS.map(|(key, _)| {
        let [levels, first, rise]: [u32; 3] =
            ["levels", "first_stones", "rise"].map(|column| table.row(key).get(column));
        (0..levels).map(|bought| first + rise * bought).collect()
    })
}

fn percent_limits(track: usize) -> Limits {
    let levels = Edition::Live.rules().assist_prices[track].len();
    Limits::whole(TRACKS[track].1, 1.0, levels as f64 + 1.0).in_percent()
}

impl Efficiency {
    pub fn main_limits() -> Limits {
        percent_limits(0)
    }

    pub fn sub_limits() -> Limits {
        percent_limits(1)
    }

    /// Reads a rarity that a unique effect comes in.
    pub fn read_unique(text: &str) -> Result<Rarity, TowerError> {
        let rarity = Rarity::read(text)?.plain();
        unique_level(rarity)?;
        Ok(rarity)
    }

    /// Each percentage above the first, with its price and the total from the first.
    pub fn prices(rules: &Rules) -> impl Iterator<Item = (u8, u32, u32)> {
        (2..).zip(&rules.assist_prices[0]).scan(0, |total, (percent, price)| {
            *total += price;
            Some((percent, *price, *total))
        })
    }

    /// What is left of a module's multiplier in the slot.
    pub(in crate::tower) fn of_multiplier(self, multiplier: f64) -> f64 {
        1.0 + (multiplier - 1.0) * f64::from(self.main) / 100.0
    }

    /// How many levels of each track are bought.
    pub(in crate::tower) fn levels(self) -> Result<[usize; 3], TowerError> {
        Self::main_limits().check(self.main.into())?;
        Self::sub_limits().check(self.sub.into())?;
        let unique = unique_level(self.unique)?;
        Ok([usize::from(self.main) - 1, usize::from(self.sub) - 1, unique])
    }

    fn texts(self) -> [String; 3] {
        [format!("{}%", self.main), format!("{}%", self.sub), self.unique.to_string()]
    }
}

pub(super) fn unique_level(rarity: Rarity) -> Result<usize, LoadoutError> {
    let level = UniqueEffect::RARITIES.iter().position(|known| *known == rarity);
    level.ok_or(LoadoutError::NotAUniqueRarity(rarity))
}

impl Account {
    /// An assist slot's efficiencies with their labs.
    pub fn efficiency(&self, module_type: ModuleType) -> Efficiency {
        let bought = self.slots[module_type].efficiency;
        Efficiency {
            main: bought.main + self.lab(Lab::assist_bonus(module_type)),
            sub: bought.sub + self.lab(Lab::assist_substats(module_type)),
            ..bought
        }
    }
}

/// The stones from an assist slot as it is to a target, and what they change.
#[derive(Debug, Clone, PartialEq)]
pub struct StonePlan {
    /// Each thing to buy, and its price.
    pub parts: Vec<(String, u32)>,
    pub stones: u32,
    pub stones_short: u64,
    /// At the target, with labs.
    pub efficiency: Efficiency,
    /// The equipped assist module, now and at the target.
    pub assist: Option<[SlottedModule; 2]>,
    /// What its multiplier gains, as a share.
    pub gain: Option<f64>,
    pub working: Vec<String>,
    pub caveats: Vec<Caveat>,
}

impl StonePlan {
    /// `past_rarity` is as for [`Loadout::new`].
    pub fn new(
        rules: &Arc<Rules>,
        account: &Account,
        module_type: ModuleType,
        target: Efficiency,
        past_rarity: bool,
    ) -> Result<Self, TowerError> {
        if !rules.has_assists() {
            return Err(LoadoutError::NoAssists.into());
        }
        let slots = account.slots[module_type];
        let (from, to) = (slots.efficiency.levels()?, target.levels()?);
        let mut parts = Vec::new();
        if !slots.assist_unlocked {
            parts.push(("Unlocking the slot".to_owned(), rules.assist_slot_stones()));
        }
        let texts = slots.efficiency.texts().into_iter().zip(target.texts());
        for (index, ((_, name), (now, target))) in TRACKS.iter().zip(texts).enumerate() {
            match rules.assist_prices[index].get(from[index]..to[index]) {
                None => {
                    return Err(LoadoutError::TargetBelow { what: name, now, target }.into());
                }
                Some([]) => {}
                Some(prices) => {
                    parts.push((format!("{name}, {now} to {target}"), prices.iter().sum()));
                }
            }
        }
        let mut after = account.clone();
        after.slots[module_type].efficiency = target;
        let assist = |account| -> Result<Option<SlottedModule>, TowerError> {
            let loadout = Loadout::new(rules, account, EQUIPPED, past_rarity)?;
            Ok(loadout.slotted(module_type, Slot::Assist).cloned())
        };
        let assist = assist(account)?.zip(assist(&after)?);
        let stones: u32 = parts.iter().map(|(_, stones)| stones).sum();
        let [main, _, unique] = &rules.assist_prices;
        let efficiency = after.efficiency(module_type);
        let working = vec![
            format!(
                "A slot opens for {} stones, at 1% of both effects and with an Epic unique effect.",
                grouped(rules.assist_slot_stones())
            ),
            format!(
                "The next point costs {} stones, and each after it {} more than the last. Stones reach {}% \
                 of the main effect and {}% of sub-effects.",
                main[0],
                main[1] - main[0],
                Efficiency::main_limits().max(),
                Efficiency::sub_limits().max(),
            ),
            format!(
                "Your labs add {} points to the main effect and {} to sub-effects.",
                efficiency.main - target.main,
                efficiency.sub - target.sub
            ),
            format!(
                "The unique effect's steps to Legendary, Mythic and Ancestral cost {} stones.",
                listed(&unique.iter().map(grouped).collect::<Vec<_>>())
            ),
            "Targets, orbs and quantities round down, so +3 gives nothing below 34%.".to_owned(),
        ];
        Ok(Self {
            parts,
            stones,
            stones_short: u64::from(stones).saturating_sub(account.stones),
            efficiency,
            caveats: assist.iter().flat_map(|(_, after)| after.caveats.clone()).collect(),
            gain: assist
                .as_ref()
                .and_then(|(now, then)| Some(then.multiplier? / now.multiplier? - 1.0)),
            assist: assist.map(Into::into),
            working,
        })
    }
}
