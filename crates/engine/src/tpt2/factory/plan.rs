//! What to craft, in what order, to get from the stock to the wanted items.

use super::{
    Counts, Factory, FactoryError, Item, ItemList, Machine, Reading, Report,
    machine::published_seconds,
    recipe::in_order,
    report::{quantities, quantity, time},
};
use crate::Named;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Plan {
    /// In fractions of a batch and before the stock: dust, rubber, and whatever else has no recipe.
    pub raw: Counts,
    /// What has no recipe and is not in stock, to be got before the first step.
    pub missing: Vec<(Item, u64)>,
    /// What the plan takes from the stock.
    pub taken: Vec<(Item, u64)>,
    /// Each comes after those that make its inputs.
    pub steps: Vec<Step>,
    /// What whole batches make beyond the need.
    pub leftovers: Vec<(Item, u64)>,
    /// Made by a step whose time is the player's to enter.
    pub untimed: Vec<Item>,
    /// Whether it follows the recipe that [`Reading::HAMMERS`] settles.
    pub uses_hammers: bool,
    pub report: Report,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Step {
    pub item: Item,
    /// `None` for the crafting grid.
    pub machine: Option<Machine>,
    pub batches: u64,
    pub made: u64,
    /// For all the batches.
    pub inputs: Vec<(Item, u64)>,
    /// `None` by hand, without the machine, or if the time is unknown.
    pub seconds: Option<f64>,
}

impl Step {
    /// What it makes, and how.
    pub fn describe(&self) -> [String; 2] {
        let (made, inputs) = (quantity(self.item, self.made), quantities(&self.inputs));
        match self.machine {
            None => [format!("Craft {made}"), format!("from {inputs}")],
            Some(machine) if self.seconds.is_none() => {
                [format!("{machine}: {made}"), format!("from {inputs}; time unknown")]
            }
            Some(machine) => {
                [format!("{machine}: {made}"), format!("from {inputs}, in {}", time(self.seconds))]
            }
        }
    }
}

impl Factory<'_> {
    /// Wanted items that are in stock count as made.
    pub fn plan(&self, wanted: &[(Item, f64)]) -> Result<Plan, FactoryError> {
        let mut needs = vec![0; Item::all().len()];
        match wanted.len() {
            0 => return Err(FactoryError::NothingWanted),
            length if length > ItemList::MAX_ITEMS => {
                return Err(FactoryError::TooManyItems(ItemList::MAX_ITEMS));
            }
            _ => {}
        }
        for (item, count) in wanted {
            needs[item.index()] += Self::COUNT.check(*count)? as u64;
        }
        let (mut spare, mut plan) = (self.spare()?, Plan::default());
        for item in self.machines_to_upgrade(wanted)? {
            spare[item.index()] = spare[item.index()].max(1);
        }
        // Backwards, so that every use of an item is known before its batches are rounded up.
        for &item in in_order().iter().rev() {
            let taken = needs[item.index()].min(spare[item.index()]);
            let short = needs[item.index()] - taken;
            plan.taken.extend((taken > 0).then_some((item, taken)));
            if short == 0 {
                continue;
            }
            let Some(step) = self.step(item, short, &needs, &spare)? else {
                plan.missing.push((item, short));
                continue;
            };
            step.inputs.iter().for_each(|(input, count)| needs[input.index()] += count);
            plan.leftovers.extend((step.made > short).then_some((item, step.made - short)));
            if step.machine.is_some() && published_seconds(step.inputs[0].0, item).is_none() {
                plan.untimed.push(item);
            }
            plan.steps.push(step);
        }
        plan.steps.reverse();
        plan.untimed.reverse();
        for counts in [&mut plan.missing, &mut plan.taken, &mut plan.leftovers] {
            counts.sort();
        }
        plan.raw = self.raw_needs(wanted);
        plan.uses_hammers = self.parts_of(wanted).iter().any(|item| item.id() == "hammer");
        plan.report = self.plan_report(wanted, &plan)?;
        Ok(plan)
    }

    /// The stock beyond the reserve, by item index.
    pub(super) fn spare(&self) -> Result<Vec<u64>, FactoryError> {
        let (mut stock, reserve) =
            (self.entries.counts(ItemList::STOCK)?, self.entries.counts(ItemList::RESERVE)?);
        let of_dust = self.entries.checked(Reading::DUST_RESERVE)?.unwrap_or(0.0) as u64;
        for ((item, held), kept) in Item::all().iter().zip(&mut stock).zip(reserve) {
            *held = held.saturating_sub(if item.id() == "dust" { kept.max(of_dust) } else { kept });
        }
        Ok(stock)
    }

    /// The player's own machines that a wanted one of a higher tier is built from.
    fn machines_to_upgrade(&self, wanted: &[(Item, f64)]) -> Result<Vec<Item>, FactoryError> {
        let mut owned = Vec::new();
        for &machine in Machine::all() {
            let id = format!("machine.{}", machine.slug());
            let is_upgraded = |tier: &u8| {
                *tier > 0 && wanted.iter().any(|(item, _)| item.id() == id && item.tier() > *tier)
            };
            owned.extend(self.tier(machine)?.filter(is_upgraded).map(|tier| Item::of(&id, tier)));
        }
        Ok(owned)
    }

    /// Makes at least `count`, if the item has a recipe. `needs` are those found so far.
    fn step(
        &self,
        item: Item,
        count: u64,
        needs: &[u64],
        spare: &[u64],
    ) -> Result<Option<Step>, FactoryError> {
        let Some(recipe) = self.recipe(item) else { return Ok(None) };
        let batches = count.div_ceil(recipe.makes);
        let mut inputs =
            Vec::from_iter(recipe.inputs.iter().map(|(input, count)| (*input, count * batches)));
        // With no Crusher there is no more dust to be had, but the Oven takes ore too.
        if item.id() == "ingot" && self.tier(Machine::Crusher)? == Some(0) {
            let (dust, ore) = (inputs[0].0, Item::of("ore", item.tier()));
            let in_stock = spare[dust.index()].saturating_sub(needs[dust.index()]).min(batches);
            inputs = vec![(ore, batches - in_stock), (dust, in_stock)];
            inputs.retain(|(_, count)| *count > 0);
        }
        let each = match recipe.machine {
            Some(machine) => self.batch_seconds(machine, inputs[0].0, item)?,
            None => None,
        };
        Ok(Some(Step {
            item,
            machine: recipe.machine,
            batches,
            made: batches * recipe.makes,
            inputs,
            seconds: each.map(|each| each * batches as f64),
        }))
    }

    /// These items and all that goes into them, down to ore, each after its ingredients.
    pub(super) fn parts_of(&self, items: &[(Item, f64)]) -> Vec<Item> {
        let mut is_part = vec![false; Item::all().len()];
        items.iter().for_each(|(item, _)| is_part[item.index()] = true);
        for item in in_order().iter().rev() {
            if let Some(recipe) = self.recipe(*item).filter(|_| is_part[item.index()]) {
                recipe.inputs.iter().for_each(|(input, _)| is_part[input.index()] = true);
            }
        }
        in_order().iter().copied().filter(|item| is_part[item.index()]).collect()
    }
}
