//! What can be done to the sandbox's modules. Each action picks its own copies, the plainest first.

use std::sync::Arc;

use super::Sandbox;
use crate::tower::{
    Account, FodderMatch, Goal, Held, HeldId, LevelHolder, Merge, Module, Plan, Rarity, Rules,
    TowerError,
};

impl Sandbox {
    /// Merges the best copy of a name and rarity once. Other natural epics are never its fodder.
    pub fn merge(&mut self, module: Module, rarity: Rarity) -> Result<(), TowerError> {
        let (rules, account) = (&self.script.rules, &mut self.account);
        let base = account
            .copies(module, rarity)
            .max_by_key(|held| held.worth())
            .ok_or(TowerError::NotHeld)?;
        let mut fodder: Vec<&Held> = Vec::new();
        if let Some(recipe) = rules.recipes().iter().find(|recipe| recipe.from == rarity) {
            let fits = |held: &&Held| {
                let is_allowed =
                    recipe.fodder_match == FodderMatch::Name || !held.module.is_natural_epic();
                held.id != base.id && !held.is_kept() && is_allowed && recipe.accepts(module, held)
            };
            fodder.extend(account.modules().iter().filter(fits));
            // Copies of the base are spent last, as its next merge may need them.
            fodder.sort_by_key(|held| (held.module == module, held.worth()));
            fodder.truncate(recipe.fodder_count as usize);
        }
        let fodder: Vec<HeldId> = fodder.iter().map(|held| held.id).collect();
        account.merge(rules, base.id, &fodder)
    }

    /// Takes every epic as high as the stock allows, those with the most copies first, and then the
    /// other rares up to Epic+, which any goal can use. Returns the number of merges.
    pub fn auto_merge(&mut self) -> Result<usize, TowerError> {
        let rules = &self.script.rules.clone();
        let mut epics: Vec<Module> = rules.epics().collect();
        let copies = |epic: &Module| -> u32 {
            let held_copies = self.account.modules().iter().filter(|held| held.module == *epic);
            held_copies.map(|held| rules.merge_totals(Rarity::Epic, held.rarity).0).sum()
        };
        epics.sort_by_key(|epic| std::cmp::Reverse(copies(epic)));
        let mut merges = 0;
        for epic in epics {
            merges += raise(rules, &mut self.account, epic)?;
        }
        let rares = || rules.modules().iter().filter(|module| module.drawn_as() == Rarity::Rare);
        let spares = rules.epics().map(|epic| (epic, Rarity::Epic));
        let fodder = [Rarity::Rare, Rarity::RarePlus, Rarity::Epic].into_iter();
        for (module, rarity) in
            spares.chain(fodder.flat_map(|rarity| rares().map(move |m| (*m, rarity))))
        {
            // Once an epic is at 5 stars, its further copies are worth shards only while plain.
            while self.account.best(module) != Some(Rarity::Ancestral5)
                && self.merge(module, rarity).is_ok()
            {
                merges += 1;
            }
        }
        Ok(merges)
    }

    /// Undoes the last merge of a copy, where the result is known.
    pub fn unmerge(&mut self, module: Module, rarity: Rarity) -> Result<(), TowerError> {
        let rules = &self.script.rules;
        let id = self.plainest(module, rarity)?;
        let gems = rules.unmerge_gems.filter(|_| rarity > module.drawn_as());
        let gems = gems.ok_or(TowerError::UnmergeUnknown(rarity))?;
        match rules.unmerge_shards.iter().find(|(known, _)| *known == rarity) {
            Some((_, shards)) => {
                self.account.shards[module.module_type()] += shards;
                // The game rolls fresh ones, and the sandbox rolls none.
                self.account.held_mut(id)?.effects.clear();
            }
            None if rarity == Rarity::EpicPlus => {
                let twin =
                    self.account.free_ids().take(1).map(|id| Held::new(id, module, Rarity::Epic));
                self.account.modules.extend(twin);
            }
            None => return Err(TowerError::UnmergeUnknown(rarity)),
        }
        self.account.set_rarity(id, rules.recipe_to(rarity).from)?;
        self.unmerge_gems += gems;
        Ok(())
    }

    /// Shatters one copy of a name and rarity, or all that are not equipped or protected.
    pub fn shatter(&mut self, module: Module, rarity: Rarity, all: bool) -> Result<(), TowerError> {
        let mut ids = vec![self.plainest(module, rarity)?];
        let others = self.account.copies(module, rarity).filter(|held| all && !held.is_kept());
        ids.extend(others.map(|held| held.id).filter(|id| *id != ids[0]).collect::<Vec<_>>());
        self.account.shatter(&self.script.rules, &ids)
    }

    pub fn shatter_commons(&mut self) -> Result<usize, TowerError> {
        let commons =
            self.account.modules().iter().filter(|h| h.rarity == Rarity::Common && !h.is_kept());
        let ids: Vec<HeldId> = commons.map(|held| held.id).collect();
        self.account.shatter(&self.script.rules, &ids).map(|()| ids.len())
    }

    /// Raises a level by one, or as far as the balances and its cap allow.
    pub fn level_up(&mut self, holder: LevelHolder, all_the_way: bool) -> Result<(), TowerError> {
        let (rules, account) = (&self.script.rules, &mut self.account);
        let (level, cap) = account.level_room(rules, holder)?;
        let shards = account.shards[account.type_of(holder)?];
        let paid = rules.level_reached(level, shards, account.coins, account.discounts()?)?;
        account.level_up(
            rules,
            holder,
            if all_the_way { paid.min(cap).max(level + 1) } else { level + 1 },
        )
    }

    /// Takes a level back to the start for nothing, and refunds its shards and coins.
    pub fn restore(&mut self, holder: LevelHolder) -> Result<(), TowerError> {
        let (rules, account) = (&self.script.rules, &mut self.account);
        let (level, _) = account.level_room(rules, holder)?;
        let refund = rules.refund(level, account.discounts()?)?;
        let module_type = account.type_of(holder)?;
        account.shards[module_type] += refund.shards;
        account.coins += refund.coins as f64;
        account.put_level(holder, rules.first_level())
    }

    fn plainest(&self, module: Module, rarity: Rarity) -> Result<HeldId, TowerError> {
        let copies = self.account.copies(module, rarity);
        Ok(copies.min_by_key(|held| held.worth()).ok_or(TowerError::NotHeld)?.id)
    }
}

/// Merges an epic to the highest rarity that lacks nothing.
fn raise(rules: &Arc<Rules>, account: &mut Account, epic: Module) -> Result<usize, TowerError> {
    let best = account.best(epic);
    let mut merges: Vec<Merge> = Vec::new();
    for rarity in epic.rarities().iter().filter(|rarity| best.is_some_and(|best| **rarity > best)) {
        let plan = Plan::new(rules, account, &[Goal::new(epic, *rarity)])?;
        if plan.missing_copies() + plan.missing_rares() > 0 {
            break;
        }
        merges = plan.goals[0].steps.iter().flat_map(|step| step.merges()).cloned().collect();
    }
    account.apply(rules, &merges).map(|()| merges.len())
}
