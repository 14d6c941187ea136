//! The parts of an account that a player keeps or leaves together.

use super::Account;
use crate::{HasParts, Part};

impl HasParts for Account {
    const PARTS: &[Part<Self>] = &[Part {
        title: "Account",
        is_plan: false,
        merge: |mine, versions| versions.value(mine),
        rows: |_| Vec::new(),
    }];
}
