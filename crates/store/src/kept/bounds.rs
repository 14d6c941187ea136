//! How many copies are kept, and which give way first. One that goes leaves an empty `gone:` key, so that
//! the player can be told.

use super::{GONE, KEPT, KeptCopy, KeptReason};
use crate::texts::{Change, Texts};

const MOST_OF_A_KIND: usize = 20;
/// About half of what a browser allows.
const MOST_BYTES: usize = 2_500_000;
const MOST_REMOVALS_LISTED: usize = 20;

impl KeptCopy {
    /// Those with a lower rank give way first, and then the older ones.
    fn rank(&self) -> u8 {
        match self.reason {
            KeptReason::BeforeMigration => 0,
            KeptReason::Replaced => 1,
            KeptReason::SetAside | KeptReason::Overtaken | KeptReason::Deleted => 2,
        }
    }

    fn removal(&self) -> Vec<Change> {
        let trace = (self.key.replacen(KEPT, GONE, 1), Some("".into()));
        // All that a copy from before a migration holds is in the migrated save.
        let trace = (self.reason != KeptReason::BeforeMigration).then_some(trace);
        [(self.key.clone(), None)].into_iter().chain(trace).collect()
    }

    /// Whether it can join `copies` and displace none.
    pub(crate) fn fits_beside(&self, copies: &[Self]) -> bool {
        count(copies, self.reason) < MOST_OF_A_KIND && bytes(copies) + self.text.len() <= MOST_BYTES
    }
}

/// The last is the first to give way.
pub(crate) fn by_worth(mut copies: Vec<KeptCopy>) -> Vec<KeptCopy> {
    copies.sort_by(|a, b| b.rank().cmp(&a.rank()).then(b.time.total_cmp(&a.time)));
    copies
}

fn count(copies: &[KeptCopy], reason: KeptReason) -> usize {
    copies.iter().filter(|copy| copy.reason == reason).count()
}

fn bytes(copies: &[KeptCopy]) -> usize {
    copies.iter().map(|copy| copy.text.len()).sum()
}

fn has_copy(keys: &[String]) -> bool {
    keys.iter().any(|key| key.starts_with(KEPT))
}

impl Texts {
    /// What brings the copies within their bounds, once keys have been `added`. Those stay.
    pub(crate) fn excess_copies(&self, added: &[String]) -> Vec<Change> {
        let mut changes = Vec::new();
        if !has_copy(added) {
            return changes;
        }
        let mut copies = by_worth(self.copies(KEPT));
        let is_new = |copy: &KeptCopy| added.contains(&copy.key);
        let reasons =
            Vec::from_iter(copies.iter().filter(|copy| is_new(copy)).map(|copy| copy.reason));
        for at in (0..copies.len()).rev() {
            let reason = copies[at].reason;
            let is_over = bytes(&copies) > MOST_BYTES
                || reasons.contains(&reason) && count(&copies, reason) > MOST_OF_A_KIND;
            if is_over && !is_new(&copies[at]) {
                changes.extend(copies.remove(at).removal());
            }
        }
        changes
    }

    /// The same for the traces of removed copies.
    pub(crate) fn excess_removals(&self, added: &[String]) -> Vec<Change> {
        let traces = if has_copy(added) { by_worth(self.copies(GONE)) } else { Vec::new() };
        traces.into_iter().skip(MOST_REMOVALS_LISTED).map(|trace| (trace.key, None)).collect()
    }

    /// For each stored copy, the changes that free its room. The last is the first to give way.
    pub(crate) fn spare_copies(&self) -> Vec<Vec<Change>> {
        let copies = by_worth(self.copies(KEPT));
        copies.iter().filter(|copy| self.is_saved(&copy.key)).map(KeptCopy::removal).collect()
    }
}
