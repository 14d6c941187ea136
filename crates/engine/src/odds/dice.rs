//! Seeded sampling that gives the same results on every platform and in every release.
//!
//! The generator is named and its output is mapped here, as `rand`'s own mappings may change.

use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// From 0 up to but not including 1.
    pub(crate) fn unit(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as i64 as f64 / (1u64 << 53) as f64
    }

    /// Even over `0..count`, to within `count` parts in 2^32.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        (((self.0.next_u64() >> 32) * count as u64) >> 32) as usize
    }
}

/// Samples an index by its chance, in constant time.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Weights {
    /// Ends in infinity: whatever the chances leave over is one more index.
    cumulative: Vec<f64>,
    /// For each of some even slices of 0 to 1, the first index that can fall in it.
    guide: Vec<u16>,
}

impl Weights {
    const SLICES: usize = 512;

    pub(crate) fn new(chances: impl IntoIterator<Item = f64>) -> Self {
        let sums = chances.into_iter().scan(0.0, |sum, chance| {
            *sum += chance;
            Some(*sum)
        });
        let cumulative: Vec<f64> = sums.chain([f64::INFINITY]).collect();
        let first =
            |slice| cumulative.partition_point(|sum| *sum <= slice as f64 / Self::SLICES as f64);
        Self { guide: (0..Self::SLICES).map(|slice| first(slice) as u16).collect(), cumulative }
    }

    /// The draws up to and including the next hit, less one, where `chance(failures)` is that of a hit.
    /// The draw after `most_failures` is a hit for certain.
    pub(crate) fn of_gaps(most_failures: u32, chance: impl Fn(u32) -> f64) -> Self {
        Self::new((0..most_failures).scan(1.0, |waiting, failures| {
            let hit = *waiting * chance(failures);
            *waiting -= hit;
            Some(hit)
        }))
    }

    pub(crate) fn sample(&self, dice: &mut Dice) -> usize {
        let unit = dice.unit();
        let mut index = usize::from(self.guide[(unit * Self::SLICES as f64) as usize]);
        while self.cumulative[index] <= unit {
            index += 1;
        }
        index
    }

    pub(crate) fn mean(&self) -> f64 {
        self.cumulative.iter().map(|sum| (1.0 - sum).max(0.0)).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// SplitMix64 seeding and xoshiro256++, as worked out from their published definitions.
    #[test]
    fn the_generator_is_pinned() {
        let mut dice = Dice::new(7);
        assert_eq!(
            [dice.0.next_u64(), dice.0.next_u64()],
            [1021219803524665661, 3174977118032272916]
        );
    }
}
