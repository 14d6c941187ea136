//! Merging and shattering.

use super::{Account, Held, HeldId, Lab, Module, Rarity, Rules, ShatterValue, TowerError, limits};
use crate::{Named, table::Row};

/// What fodder must have in common with the module that it is merged into.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum FodderMatch {
    Name,
    Type,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Recipe {
    pub from: Rarity,
    pub to: Rarity,
    pub(super) fodder_count: u32,
    pub(super) fodder_rarity: Rarity,
    pub(super) fodder_match: FodderMatch,
}

impl Recipe {
    pub(super) fn from_row(row: &Row) -> Self {
        let by_name = row.text("fodder_shares") == "name";
        Self {
            from: row.get("from"),
            to: row.get("to"),
            fodder_count: row.get("fodder_count"),
            fodder_rarity: row.get("fodder_rarity"),
            fodder_match: if by_name { FodderMatch::Name } else { FodderMatch::Type },
        }
    }

    /// `2 Epic+ module_type the same name`, or with a module, `1 Legendary+ module_type any cannon`.
    pub fn fodder_text(&self, module: Option<Module>) -> String {
        let what = match (self.fodder_match, module) {
            (FodderMatch::Name, _) => "the same name".to_owned(),
            (FodderMatch::Type, None) => "the same type".to_owned(),
            (FodderMatch::Type, Some(module)) => format!("any {}", module.module_type().slug()),
        };
        format!("{} {} of {what}", self.fodder_count, self.fodder_rarity)
    }

    pub(super) fn accepts(&self, base: Module, fodder: &Held) -> bool {
        fodder.rarity == self.fodder_rarity
            && match self.fodder_match {
                FodderMatch::Name => fodder.module == base,
                FodderMatch::Type => fodder.module.module_type() == base.module_type(),
            }
    }
}

impl Rules {
    /// From Rare upwards.
    pub fn recipes(&self) -> &[Recipe] {
        &self.recipes
    }

    /// The merge that makes a rarity, which must be above Rare.
    pub(super) fn recipe_to(&self, rarity: Rarity) -> &Recipe {
        &self.recipes[rarity as usize - Rarity::RarePlus as usize]
    }

    /// What a module of that rarity is made of: copies of itself, and other rares of its type.
    pub fn merge_totals(&self, drawn_as: Rarity, rarity: Rarity) -> (u32, u32) {
        if rarity <= drawn_as || drawn_as == Rarity::Common {
            return (1, 0);
        }
        let recipe = self.recipe_to(rarity);
        let (copies, rares) = self.merge_totals(drawn_as, recipe.from);
        let (more_copies, more_rares) = match recipe.fodder_match {
            FodderMatch::Name => self.merge_totals(drawn_as, recipe.fodder_rarity),
            FodderMatch::Type => (0, self.rares_in(recipe.fodder_rarity)),
        };
        (copies + recipe.fodder_count * more_copies, rares + recipe.fodder_count * more_rares)
    }

    /// How many rares go into fodder of a rarity.
    pub(super) fn rares_in(&self, rarity: Rarity) -> u32 {
        let (copies, others) = self.merge_totals(Rarity::Rare, rarity);
        copies + others
    }

    /// A shatter value at a level of the Shatter Shards lab.
    pub fn shatter_shards(&self, value: &ShatterValue, lab: u8) -> u64 {
        value.shards * (100 + self.shatter_lab_percent * u64::from(lab)) / 100
    }
}

impl Account {
    /// Merges fodder into a module, which keeps its id, level, marks and sub-effects.
    pub fn merge(
        &mut self,
        rules: &Rules,
        base: HeldId,
        fodder: &[HeldId],
    ) -> Result<(), TowerError> {
        let Held { module, rarity, .. } = *self.held(base)?;
        let recipe = rules.recipes.iter().find(|recipe| recipe.from == rarity);
        let recipe = recipe
            .filter(|recipe| recipe.to <= module.top_rarity())
            .ok_or(TowerError::FullyMerged(module, rarity))?;
        let wrong_fodder = || TowerError::WrongFodder { module, recipe: *recipe };
        if fodder.len() != recipe.fodder_count as usize {
            return Err(wrong_fodder());
        }
        for (index, id) in fodder.iter().enumerate() {
            let repeated = *id == base || fodder[..index].contains(id);
            if repeated || !recipe.accepts(module, self.spendable(*id)?) {
                return Err(wrong_fodder());
            }
        }
        self.held_mut(base)?.rarity = recipe.to;
        self.modules.retain(|held| !fodder.contains(&held.id));
        Ok(())
    }

    /// The shards that shattering a module would give, if the game allows it.
    pub(super) fn shatter_shards(&self, rules: &Rules, held: &Held) -> Option<u64> {
        let kind = (held.module.drawn_as(), held.rarity);
        let value = rules.shatter_values().iter().find(|v| (v.drawn_as, v.rarity) == kind)?;
        let allowed = !held.module.is_natural_epic() || self.maxed().contains(&held.module);
        allowed.then(|| rules.shatter_shards(value, self.lab(Lab::shatter_shards())))
    }

    /// The shards for shattering a plain common or rare.
    pub(super) fn shards_for(&self, rules: &Rules, drawn_as: Rarity) -> u64 {
        let value = rules.shatter_values().iter().find(|value| value.rarity == drawn_as);
        value.map_or(0, |value| rules.shatter_shards(value, self.lab(Lab::shatter_shards())))
    }

    /// Shatters modules into shards of their types: all of them, or none.
    pub fn shatter(&mut self, rules: &Rules, ids: &[HeldId]) -> Result<(), TowerError> {
        let mut after = self.clone();
        for id in ids {
            let held = after.spendable(*id)?;
            let shards = self.shatter_shards(rules, held);
            let shards = shards.ok_or(TowerError::CannotShatter(held.module, held.rarity))?;
            let module_type = held.module.module_type();
            after.shards[module_type] += shards;
            limits::SHARDS.check(after.shards[module_type] as f64)?;
            after.remove(*id)?;
        }
        *self = after;
        Ok(())
    }

    fn spendable(&self, id: HeldId) -> Result<&Held, TowerError> {
        let held = self.held(id)?;
        if held.is_kept() { Err(TowerError::Kept(held.module)) } else { Ok(held) }
    }
}
