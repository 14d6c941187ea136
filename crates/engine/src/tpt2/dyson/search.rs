//! The upgrades and the number of drones that give the next ring soonest: a best-first branch and bound.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{RULES, Sphere, SphereStats, Upgrade};
use crate::bisect::least;

/// Levels that the budget can buy.
#[derive(Clone, Copy)]
pub(super) struct Purchase {
    pub(super) levels: [u32; 3],
    pub(super) price: f64,
    pub(super) stats: SphereStats,
}

/// A range of numbers of drones to launch after one purchase. The heap orders spans by their
/// fields, in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Span {
    /// Lower bounds over the range, as the bits of positive floats, which sort as the floats do.
    seconds: u64,
    cost: u64,
    width: u64,
    purchase: usize,
    fewest: u64,
}

/// Rounds a time to the second, or past 34 years to nine figures, so that nothing is bought for a
/// smaller gain.
fn rank(seconds: f64) -> u64 {
    (seconds - 1e-6).ceil().to_bits() >> 22
}

impl Purchase {
    pub(super) fn cost(&self, drones: u64) -> f64 {
        self.price + self.stats.builds(drones) as f64 * self.stats.build_price
    }

    /// The most that can be launched.
    fn affordable(&self, sphere: &Sphere, budget: f64) -> u64 {
        let builds = ((budget - self.price) / self.stats.build_price) as u64;
        let built = builds.saturating_mul(self.stats.build_drones);
        built.saturating_add(sphere.on_ground).min(RULES.most_drones - sphere.in_space)
    }

    /// No number of drones from `fewest` to `most` gives the ring sooner. It is exact for one number.
    fn bound(&self, sphere: &Sphere, fewest: u64, most: u64) -> f64 {
        let (stats, in_space) = (&self.stats, sphere.in_space as f64);
        // As if drones came in a steady stream, after a head start.
        let steady = |seconds: f64, head_start: u64| {
            let drones =
                (stats.worth_launching(seconds) - in_space).clamp(fewest as f64, most as f64);
            (drones - head_start as f64) * seconds + stats.ring_seconds(in_space + drones)
        };
        (stats.launch_seconds(fewest) + stats.ring_seconds(in_space + most as f64))
            .max(steady(stats.build_seconds / stats.build_drones as f64, sphere.on_ground))
            .max(steady(stats.cooldown_seconds / stats.launch_drones as f64, stats.launch_drones))
    }
}

/// An upgrade's levels from the present one, each with its price, until one `is_enough`.
fn offers(
    sphere: &Sphere,
    upgrade: Upgrade,
    is_enough: &dyn Fn(SphereStats) -> bool,
) -> Vec<(u32, f64)> {
    let (mut raised, index) = (*sphere, upgrade as usize);
    let mut offers = vec![(raised.levels[index], 0.0)];
    while let Some(price) = upgrade.price(sphere.levels[index], raised.levels[index] + 1)
        && !is_enough(SphereStats::of(&raised))
    {
        raised.levels[index] += 1;
        offers.push((raised.levels[index], price));
    }
    offers
}

/// The quickest purchase with the drones to launch, and of those as quick the cheapest.
pub(super) fn quickest(sphere: &Sphere, budget: f64, has_elevator: bool) -> (Purchase, u64) {
    let useful = (SphereStats::of(sphere).ring_drones as u64).saturating_sub(sphere.in_space);
    let cargoes = offers(sphere, Upgrade::RocketCargo, &|stats| stats.launch_drones >= useful);
    let elevators = offers(sphere, Upgrade::SpaceElevator, &|_| !has_elevator);
    let buy = |levels, price| Purchase {
        levels,
        price,
        stats: SphereStats::of(&Sphere { levels, ..*sphere }),
    };
    // A purchase that gets a level of the Space Elevator for free, which bounds every level up to
    // that one.
    let bounding = |[nanites, cargo, _]: [u32; 3], price, offer: usize| {
        (buy([nanites, cargo, elevators[offer].0], price), Some(offer))
    };
    let mut purchases = Vec::new();
    for nanites in offers(sphere, Upgrade::Nanites, &|stats| stats.build_drones >= useful) {
        for cargo in &cargoes {
            let price = nanites.1 + cargo.1;
            let best = elevators.iter().rposition(|(_, extra)| price + extra <= budget);
            purchases.extend(best.map(|best| bounding([nanites.0, cargo.0, 0], price, best)));
        }
    }
    let span = |candidate: &Purchase, purchase: usize, fewest, most| {
        let (seconds, cost) =
            (rank(candidate.bound(sphere, fewest, most)), candidate.cost(fewest).to_bits());
        Reverse(Span { seconds, cost, width: most - fewest, purchase, fewest })
    };
    let whole = |candidate: &Purchase, index| {
        span(candidate, index, 0, candidate.affordable(sphere, budget).min(useful))
    };
    let mut spans: BinaryHeap<_> = purchases
        .iter()
        .enumerate()
        .map(|(index, (candidate, _))| whole(candidate, index))
        .collect();
    loop {
        let Reverse(Span { width, purchase, fewest, .. }) =
            spans.pop().expect("buying nothing is a plan");
        let (candidate, offer) = purchases[purchase];
        if let Some(offer) = offer {
            let paid =
                (Purchase { price: candidate.price + elevators[offer].1, ..candidate }, None);
            let lower = offer
                .checked_sub(1)
                .map(|lower| bounding(candidate.levels, candidate.price, lower));
            for next in [paid].into_iter().chain(lower) {
                spans.push(whole(&next.0, purchases.len()));
                purchases.push(next);
            }
        } else if width == 0 {
            return (candidate, filled(&candidate, fewest, candidate.affordable(sphere, budget)));
        } else {
            let middle = fewest + width / 2;
            spans.push(span(&candidate, purchase, fewest, middle));
            spans.push(span(&candidate, purchase, middle + 1, fewest + width));
        }
    }
}

/// Raises `drones` as far as the same builds and launches allow without taking longer.
fn filled(Purchase { stats, .. }: &Purchase, drones: u64, most: u64) -> u64 {
    let takes_more = |count: f64| {
        let count = count as u64;
        stats.builds(count) > stats.builds(drones)
            || stats.launches(count) > stats.launches(drones)
            || stats.launch_seconds(count) > stats.launch_seconds(drones) + 1e-6
    };
    least(drones as f64 + 1.0, most as f64 + 1.0, &takes_more) as u64 - 1
}
