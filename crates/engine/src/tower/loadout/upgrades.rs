//! Where one type's shards gain most, and what its next merges add.
//!
//! Primary and assist multiply, so a slot's gain as a share does not depend on the other's level, and the
//! logarithms of gains add up.

use std::sync::Arc;

use super::{Loadout, SlottedModule};
use crate::{
    Caveat, Named,
    amount::{counted, grouped},
    caveat::distinct,
    tower::{Account, Cost, Held, ModuleType, Rarity, Recipe, Rules, Slot, TowerError},
};

/// A range of levels to buy in one slot.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct LevelRange {
    pub slot: Slot,
    pub from: u16,
    pub to: u16,
    pub cost: Cost,
    /// What the multiplier gains, as a share of itself.
    pub gain: f64,
}

impl LevelRange {
    fn rate(&self) -> f64 {
        self.gain.ln_1p() / self.cost.shards as f64
    }

    /// The rate of gain, as a share for each 1,000 shards.
    pub fn gain_per_thousand(&self) -> f64 {
        1000.0 * self.rate()
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct NextMerge {
    pub recipe: Recipe,
    pub before: SlottedModule,
    /// At the level that is already paid for.
    pub after: SlottedModule,
    /// What the multiplier gains at once. `None` at level 0.
    pub gain: Option<f64>,
    /// The levels up to the new cap, if any are left to buy.
    pub to_cap: Option<LevelRange>,
    /// What else it adds.
    pub extras: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Upgrades {
    /// Whether the loadout has no module of the type.
    pub is_empty: bool,
    /// Each slot's levels with the most gain for a shard, the better slot first. A capped or empty slot
    /// has none.
    pub best: Vec<LevelRange>,
    /// How many times the first of those gains what the second does.
    pub lead: Option<f64>,
    /// The better slot's levels until the other gains more, or else to its cap.
    pub first: Option<LevelRange>,
    /// The best use of the shards and coins in hand.
    pub spend: Vec<LevelRange>,
    pub spend_gain: f64,
    pub merges: Vec<NextMerge>,
    pub notes: Vec<String>,
    pub working: Vec<String>,
    pub caveats: Vec<Caveat>,
}

impl Upgrades {
    /// `loadout` and `past_rarity` are as for [`Loadout::new`].
    pub fn new(
        rules: &Arc<Rules>,
        account: &Account,
        loadout: &str,
        module_type: ModuleType,
        past_rarity: bool,
    ) -> Result<Self, TowerError> {
        let mut loadout = Loadout::new(rules, account, loadout, past_rarity)?;
        loadout.modules.retain(|slotted| slotted.module_type() == module_type);
        let places = account.places(&loadout.name)?;
        let (mut by_slot, mut merges, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        for slotted in &loadout.modules {
            by_slot.push(level_ranges(rules, account, slotted)?);
            notes.extend(note(rules, account, slotted)?);
            let held =
                places.iter().find(|place| place.module == slotted.module).and_then(|p| p.held);
            if let Some(held) = held {
                merges.extend(NextMerge::new(rules, account, held, slotted, past_rarity)?);
            }
        }

        let mut best: Vec<LevelRange> =
            by_slot.iter().filter_map(|all| most(all, &LevelRange::rate)).collect();
        best.sort_by(|a, b| b.rate().total_cmp(&a.rate()));
        let rival = best.get(1).map_or(0.0, LevelRange::rate);
        let surplus = |range: &LevelRange| range.gain.ln_1p() - rival * range.cost.shards as f64;
        let better =
            |all: &&Vec<LevelRange>| all.first().map(|c| c.slot) == best.first().map(|c| c.slot);
        let spend = split(&by_slot, account.shards[module_type], account.coins);

        let mut working: Vec<String> = loadout.modules.iter().map(SlottedModule::working).collect();
        working.extend(WORKING.map(String::from));
        let after_merges = merges.iter().flat_map(|merge| merge.after.caveats.clone());
        let caveats = loadout.caveats().chain(after_merges);
        Ok(Self {
            is_empty: loadout.is_empty(),
            lead: best.get(1).map(|second| best[0].rate() / second.rate()),
            first: by_slot.iter().find(better).and_then(|all| most(all, &surplus)),
            spend_gain: spend.iter().map(|range| 1.0 + range.gain).product::<f64>() - 1.0,
            caveats: distinct(caveats.chain(rules.price_caveat(account.discounts()?))),
            best,
            spend,
            merges,
            notes,
            working,
        })
    }
}

const WORKING: [&str; 4] = [
    "Prices and gains both move in steps, so one level can mislead. Each slot is judged by its best run \
     of levels from where it is now, to anywhere up to its module's cap, at your labs' prices.",
    "Gains compound, so the rate is the logarithm of a run's gain over its shards. The better slot is \
     raised for as long as that beats the other's best run.",
    "For the balance, every pair of levels that your shards and coins pay for is compared. It assumes \
     that no coins go to another type.",
    "Only the main effect is weighed. A new sub-effect may be worth more to you than any of this.",
];

/// Every range from its level up to its cap, shortest first. From level 0, whose multiplier is unknown,
/// gains count from level 1.
fn level_ranges(
    rules: &Rules,
    account: &Account,
    slotted: &SlottedModule,
) -> Result<Vec<LevelRange>, TowerError> {
    let (from, known) = (slotted.level, slotted.level.max(1));
    let rows = rules.levels(from, rules.level_cap(slotted.rarity), account.discounts()?)?;
    let ranges = rows.iter().filter(|row| row.level > known).filter_map(|row| {
        let gain = slotted.multiplier_at(row.level)? / slotted.multiplier_at(known)? - 1.0;
        Some(LevelRange { slot: slotted.slot, from, to: row.level, cost: row.total, gain })
    });
    Ok(ranges.collect())
}

fn most(ranges: &[LevelRange], worth: &dyn Fn(&LevelRange) -> f64) -> Option<LevelRange> {
    ranges.iter().copied().max_by(|a, b| worth(a).total_cmp(&worth(b)))
}

/// The best split of a balance: tries each range in the first slot, or none, and gives the second the rest.
fn split(by_slot: &[Vec<LevelRange>], shards: u64, coins: f64) -> Vec<LevelRange> {
    let fits = |cost: Cost| cost.shards <= shards && cost.coins as f64 <= coins;
    let level_ranges = |index: usize| by_slot.get(index).map_or(&[][..], Vec::as_slice);
    let firsts = level_ranges(0).iter().filter(|range| fits(range.cost)).map(Some);
    let pairs = [None].into_iter().chain(firsts).map(|first| {
        let spent = first.map_or_else(Cost::default, |range| range.cost);
        [first, level_ranges(1).iter().take_while(|range| fits(spent + range.cost)).last()]
    });
    let worth = |pair: &[Option<&LevelRange>; 2]| {
        pair.iter().flatten().map(|c| c.gain.ln_1p()).sum::<f64>()
    };
    let best = pairs.max_by(|a, b| worth(a).total_cmp(&worth(b)));
    best.into_iter().flatten().flatten().copied().collect()
}

/// A remark on a slot that is at level 0, at its cap, or below its next sub-effect.
fn note(
    rules: &Rules,
    account: &Account,
    slotted: &SlottedModule,
) -> Result<Option<String>, TowerError> {
    let (slot, level, cap) = (slotted.slot.slug(), slotted.level, rules.level_cap(slotted.rarity));
    if level == 0 {
        return Ok(Some(format!(
            "The {slot} is at level 0, whose multiplier is unknown, so its gains count from level 1."
        )));
    }
    if level == cap {
        return Ok(Some(format!("The {slot} is at the {} cap of {cap}.", slotted.rarity)));
    }
    let open = rules.sub_effect_slots(level);
    let Some(unlock) = (level..=cap).find(|next| rules.sub_effect_slots(*next) > open) else {
        return Ok(None);
    };
    let shards = grouped(rules.level_cost(level, unlock, account.discounts()?)?.shards);
    Ok(Some(format!("The {slot} unlocks a sub-effect at level {unlock}, {shards} shards away.")))
}

impl NextMerge {
    fn new(
        rules: &Arc<Rules>,
        account: &Account,
        held: &Held,
        before: &SlottedModule,
        past_rarity: bool,
    ) -> Result<Option<Self>, TowerError> {
        let is_next =
            |recipe: &&Recipe| recipe.from == held.rarity && recipe.to <= held.module.top_rarity();
        let Some(&recipe) = rules.recipes().iter().find(is_next) else { return Ok(None) };
        let merged = Held { rarity: recipe.to, ..held.clone() };
        let after = SlottedModule::new(rules, account, &merged, before.slot, past_rarity);
        let [old_cap, cap] = [recipe.from, recipe.to].map(|rarity| rules.level_cap(rarity));
        let slots = |level| rules.sub_effect_slots(level) as u64;
        let opened = slots(after.level) - slots(before.level);
        let unique = before.unique_text().zip(after.unique_text()).filter(|(old, new)| old != new);
        let extras = [
            (cap > old_cap).then(|| format!("The level cap goes from {old_cap} to {cap}.")),
            (after.level > before.level)
                .then(|| format!("It acts at level {} at once, as that is paid for.", after.level)),
            (opened > 0)
                .then(|| format!("That unlocks {}.", counted(opened, "sub-effect", "sub-effects"))),
            (slots(cap) > slots(old_cap.max(after.level)))
                .then(|| format!("Sub-effect {} comes within reach.", slots(cap))),
            unique.map(|(old, new)| format!("The unique effect goes from {old} to {new}.")),
            Rarity::PLAIN
                .contains(&recipe.to)
                .then(|| format!("Rerolls can give {} sub-effects.", recipe.to)),
        ];
        Ok(Some(Self {
            recipe,
            gain: before.multiplier.zip(after.multiplier).map(|(old, new)| new / old - 1.0),
            to_cap: level_ranges(rules, account, &after)?.pop(),
            extras: extras.into_iter().flatten().collect(),
            before: before.clone(),
            after,
        }))
    }
}
