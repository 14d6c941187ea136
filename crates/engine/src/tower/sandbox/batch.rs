use std::{fmt, sync::Arc};

use crate::{
    Named,
    text::excerpt,
    tower::{Banner, Module, Pool, Rules, TowerError, limits, suffixes},
};

/// Draws in a row on one banner, with the same odds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DrawBatch {
    pub draws: u32,
    pub banner: Banner,
    pub featured: Module,
    /// The epics held at 5 stars.
    pub maxed: Vec<Module>,
}

impl DrawBatch {
    /// Reads `draws:banner:featured`, with a further `:epic` for each one at 5 stars.
    pub fn read(text: &str) -> Result<Self, TowerError> {
        let parts: Vec<&str> = text.split(':').collect();
        let [draws, banner, featured, maxed @ ..] = parts.as_slice() else {
            return Err(TowerError::NotABatch(excerpt(text)));
        };
        Ok(Self {
            draws: suffixes().read(draws, limits::SIMULATED_DRAWS)? as u32,
            banner: banner.parse()?,
            featured: featured.parse()?,
            maxed: maxed.iter().map(|epic| epic.parse()).collect::<Result<_, _>>()?,
        })
    }

    /// Whether the odds are the same.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let same_epic = self.banner != Banner::Featured || self.featured == other.featured;
        self.banner == other.banner && same_epic && self.maxed == other.maxed
    }

    pub fn pool(&self, rules: &Arc<Rules>) -> Result<Pool, TowerError> {
        Pool::new(rules, self.banner, self.featured, &self.maxed, 0)
    }
}

/// The form that [`DrawBatch::read`] reads.
impl fmt::Display for DrawBatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.draws, self.banner.slug(), self.featured.slug())?;
        self.maxed.iter().try_for_each(|epic| write!(f, ":{}", epic.slug()))
    }
}
