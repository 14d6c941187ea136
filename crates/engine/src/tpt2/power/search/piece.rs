//! Components as the search sees them, in a form that is quick to score.

use super::super::{Component, Resource, Search};
use crate::Named;

/// Scores are whole numbers, in this many parts of one power a tick.
pub(super) const SCALE: f64 = 16.0;

/// A position among the pieces. 0 is the empty cell.
pub(super) type Id = u8;
/// A power of two, so that a mask replaces the check of each index.
pub(super) const MAX_PIECES: usize = 32;

/// Four bits for each resource, which count the sides on which it is to be had.
pub(super) type Offers = u64;
const SEVENS: Offers = 0x7777_7777_7777_7777;

/// A component, and for a pipe the fluid that it is meant for.
#[derive(Clone, Copy, Default)]
pub(super) struct Piece {
    pub(super) component: Option<Component>,
    pub(super) gives: Option<Resource>,
    pub(super) carries: Option<Resource>,
    /// What it gives or carries.
    pub(super) offer: Offers,
    /// The top bit of each count that must not be 0.
    needs: Offers,
    /// Its score when it lacks an input, and when it does not. Turbines count on a boiler whether or not
    /// it is fed, so one that is not must pay back all that it could drive.
    scores: [i32; 2],
    /// By resource.
    pub(super) takes: [i32; 9],
    pub(super) rate: i32,
}

impl Piece {
    /// The empty cell first.
    pub(super) fn all(search: &Search) -> Vec<Self> {
        let kinds = Component::all().iter().copied().filter(|kind| !kind.is_pipe());
        let pipes = Resource::all().iter().filter_map(|fluid| Some((fluid.pipe()?, Some(*fluid))));
        let allowed = kinds
            .map(|kind| (kind, None))
            .chain(pipes)
            .filter(|(kind, _)| search.allows(*kind) > 0);
        [Self::default()]
            .into_iter()
            .chain(allowed.map(|(kind, fluid)| Self::new(search, kind, fluid)))
            .collect()
    }

    fn new(search: &Search, component: Component, carries: Option<Resource>) -> Self {
        let spec = component.spec();
        let bit = |resource: Resource| -> Offers { 1 << (4 * resource as u32) };
        let score = |kind| search.conditions.power(kind).unwrap_or(0.0) * SCALE;
        let driven = component.drives().map_or(0.0, |(turbine, count)| count * score(turbine));
        Self {
            component: Some(component),
            gives: spec.gives,
            carries,
            offer: spec.gives.or(carries).map_or(0, bit),
            needs: spec.takes.iter().map(|(input, _)| 8 * bit(*input)).sum(),
            scores: [-driven as i32, score(component).ceil() as i32],
            takes: std::array::from_fn(|index| spec.need(Resource::all()[index]) as i32),
            rate: spec.rate.min(1e6) as i32,
        }
    }

    #[inline]
    pub(super) fn is_fed(&self, offers: Offers) -> bool {
        offers.wrapping_add(SEVENS) & self.needs == self.needs
    }

    #[inline]
    pub(super) fn score(&self, offers: Offers) -> i32 {
        self.scores[usize::from(self.is_fed(offers))]
    }

    /// What its being fed is worth.
    pub(super) fn worth(&self) -> i32 {
        self.scores[1] - self.scores[0]
    }

    /// Whether the two side by side would put another fluid in a pipe than it is meant for.
    pub(super) fn spoils(&self, other: &Self) -> bool {
        let fouls = |pipe: &Self, other: &Self| {
            let brought = other.carries.or(other.gives.filter(|resource| resource.is_raw()));
            pipe.carries.zip(brought).is_some_and(|(carried, brought)| {
                carried != brought && carried.pipe() == brought.pipe()
            })
        };
        fouls(self, other) || fouls(other, self)
    }
}
