//! What players advise, and what follows from the published figures.

use crate::{
    Named,
    named::named_enum,
    tpt2::{Experiment, table},
};

named_enum! {
Basis is "basis" {
Player = "player" "One player's advice",
Wiki = "wiki" "From the wiki",
Catalogue = "catalogue" "From a fan's list of modules",
Computed = "computed" "Computed by Towerwright",
}
}

#[derive(Debug, Clone, PartialEq)]
pub struct Tip {
    pub text: String,
    pub basis: Basis,
    pub is_on_prestige: bool,
}

impl Experiment {
    /// The most useful first.
    pub fn tips(self) -> Vec<Tip> {
        let table = table!("lab/tips");
        let is_shared = |name: &str| name == "all" && self != Self::Exotic;
        let rows = table.rows().filter(|row| {
            row.text("experiment") == self.slug() || is_shared(row.text("experiment"))
        });
        rows.map(|row| Tip {
            text: row.get("text"),
            basis: row.get("basis"),
            is_on_prestige: row.text("topic") == "prestige",
        })
        .collect()
    }
}
