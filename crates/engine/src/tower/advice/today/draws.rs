//! What the gems and tickets in hand are likely to finish.

use super::Adviser;
use crate::{
    Caveat,
    tower::{Module, Nearness, Pool, Standing},
};

/// Which epics a copy is hoped for of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NearKind {
    /// Those that lack one for Ancestral.
    Ancestral,
    /// Those that lack one for any other milestone.
    HigherRarity,
    Equipped,
}

#[derive(Debug, Clone, PartialEq)]
pub struct NearDraw {
    pub kind: NearKind,
    pub epics: Vec<Module>,
    /// What the gems and tickets pay for, and the chance that those bring a copy of at least one of the epics.
    pub draws: u64,
    pub chance: f64,
    pub caveats: Vec<Caveat>,
}

impl Adviser {
    pub(super) fn near_draw(&self, kind: NearKind) -> NearDraw {
        let (account, rules) = (&self.account, &self.rules);
        let is_of_kind = |one: &Standing| match kind {
            NearKind::Ancestral => one.nearness == Nearness::OneFromAncestral,
            NearKind::HigherRarity => one.nearness == Nearness::OneAway,
            NearKind::Equipped => {
                one.nearness != Nearness::Finished
                    && self.equipped().any(|(_, held)| held.module == one.module)
            }
        };
        let epics = account.collection(rules).into_iter().filter(is_of_kind);
        let epics = Vec::from_iter(epics.map(|one| one.module));
        // A featured banner whose epic the player has not named says nothing of these.
        let own = account.featured.or(epics.first().copied()).and_then(|featured| {
            Pool::new(rules, account.offered_banner(), featured, &account.maxed(), account.pity)
                .ok()
        });
        let own = own.filter(|pool| pool.days().is_none() || account.featured.is_some());
        let pool = own.or_else(|| self.standard_pool());
        let draws = self.purse().map_or(0, |purse| purse.draws_by(0));
        NearDraw {
            kind,
            draws,
            chance: pool.as_ref().map_or(0.0, |pool| pool.chance_of_any(&epics, draws)),
            caveats: pool.map(|pool| pool.caveats()).unwrap_or_default(),
            epics,
        }
    }

    /// The nearest kind that the collection has. Only Ancestral is worth a word while no draw can be paid for.
    pub(super) fn draw_to_name(&self, for_ancestral: &NearDraw) -> Option<NearDraw> {
        if !for_ancestral.epics.is_empty() {
            return Some(for_ancestral.clone());
        }
        let others = [NearKind::HigherRarity, NearKind::Equipped].into_iter();
        others.map(|kind| self.near_draw(kind)).find(|draw| draw.chance > 0.0)
    }
}
