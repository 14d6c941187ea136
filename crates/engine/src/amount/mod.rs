//! Amounts as players type and read them: `1.5K`, `2,5T`, `1,016`, `1 016`, `1e9`, `40%`.

mod read;
mod write;

pub use read::{AmountError, Limits};
pub use write::{counted, decimal, duration, grouped, percent};

use crate::table::Table;

/// A game's suffixes for large numbers.
#[derive(Debug, PartialEq)]
pub struct Suffixes(Vec<(String, i32)>);

impl Suffixes {
    pub(crate) fn from_table(table: &Table) -> Self {
        Self(table.rows().map(|row| (row.get("suffix"), row.get("power_of_ten"))).collect())
    }

    /// Case matters only where it tells two suffixes apart, as with `q` and `Q`.
    fn power(&self, suffix: &str) -> Option<i32> {
        let exact = self.0.iter().find(|(known, _)| known == suffix);
        let loose = || self.0.iter().find(|(known, _)| known.eq_ignore_ascii_case(suffix));
        exact.or_else(loose).map(|(_, power)| *power)
    }
}
