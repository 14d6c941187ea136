//! What a sheet of relics does to the inventory.

use super::{Relic, RelicSheet};
use crate::{
    amount::counted,
    utd::{Account, AccountError, OwnedRelic},
};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct RelicImport {
    pub added: Vec<Relic>,
    /// Worn relics as they were, and as the sheet has them.
    pub changed: Vec<[Relic; 2]>,
    pub deleted: Vec<Relic>,
    pub warnings: Vec<String>,
}

impl Relic {
    fn is_like(&self, other: &Self) -> bool {
        (self.slot, self.set, self.main) == (other.slot, other.set, other.main)
    }

    /// Whether levelling `old` could have made it.
    fn grew_from(&self, old: &Self) -> bool {
        self.is_like(old)
            && self.level > old.level
            && self.stars >= old.stars
            && self.subs.iter().zip(old.subs).all(|(new, old)| *new >= old)
    }
}

impl Account {
    /// Adds the relics that the inventory lacks, so a sheet read twice adds nothing. `delete_unlisted`
    /// never deletes a worn relic.
    pub fn import_relics(
        &mut self,
        sheet: &RelicSheet,
        delete_unlisted: bool,
    ) -> Result<RelicImport, AccountError> {
        let mut new: Vec<(&Relic, &String)> = sheet.relics.iter().zip(&sheet.wearers).collect();
        let mut take = |is_wanted: &dyn Fn(&Relic, &String) -> bool| {
            new.iter()
                .position(|(relic, wearer)| is_wanted(relic, wearer))
                .map(|index| new.remove(index).0.clone())
        };
        let (worn, free): (Vec<OwnedRelic>, Vec<OwnedRelic>) =
            self.relics().iter().cloned().partition(|owned| owned.worn_by.is_some());
        let mut unlisted = [worn, free].concat();
        unlisted.retain(|owned| take(&|relic, _| *relic == owned.relic).is_none());

        let (mut import, mut kept) = (RelicImport::default(), Vec::new());
        // A row that could not be read may be any relic's.
        let is_pruned = delete_unlisted && sheet.skipped.is_empty();
        for old in unlisted {
            let successor = old.worn_by.as_ref().and_then(|unit| {
                take(&|relic, wearer| wearer == unit && relic.is_like(&old.relic))
                    .or_else(|| take(&|relic, _| is_pruned && relic.grew_from(&old.relic)))
            });
            if let Some(relic) = successor {
                self.replace_relic(&old, relic.clone())?;
                import.changed.push([old.relic, relic]);
            } else if is_pruned && old.worn_by.is_none() {
                self.delete_relic(&old)?;
                import.deleted.push(old.relic);
            } else {
                kept.push(old.relic);
            }
        }
        import.added = new.into_iter().map(|(relic, _)| relic.clone()).collect();
        import.added.iter().try_for_each(|relic| self.add_relic(relic.clone()))?;

        if delete_unlisted && !is_pruned {
            import.warnings.push("Nothing is deleted while a line is left out.".to_owned());
        }
        let is_outgrown = |old: &&Relic| import.added.iter().any(|relic| relic.grew_from(old));
        if let count @ 1.. = kept.iter().filter(is_outgrown).count() {
            import.warnings.push(format!(
                "The sheet may have {} of yours at a higher level. Unless the older is deleted, you will have both.",
                counted(count as u64, "relic", "relics")
            ));
        }
        Ok(import)
    }
}
