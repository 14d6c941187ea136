//! Two blueprints side by side.

use super::Blueprint;

/// Ids, each once and in its blueprint's order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Comparison {
    pub only_first: Vec<String>,
    pub only_second: Vec<String>,
    /// In the first's order.
    pub shared: Vec<String>,
    /// Whether the second has the shared ones in another order.
    pub order_differs: bool,
}

pub fn compare(first: &Blueprint, second: &Blueprint) -> Comparison {
    let split = |this: &Blueprint, other: &Blueprint| -> (Vec<String>, Vec<String>) {
        this.distinct_ids().map(String::from).partition(|id| other.has(id))
    };
    let (shared, only_first) = split(first, second);
    let (shared_in_second, only_second) = split(second, first);
    Comparison { only_first, only_second, order_differs: shared != shared_in_second, shared }
}
