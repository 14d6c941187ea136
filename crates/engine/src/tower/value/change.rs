//! Valuing changes to the sub-effects on the primaries.

use std::{fmt, str::FromStr};

use super::{
    Aim, Contribution, Gain, Lineup, Mode, Model, ValueError, Working,
    lineup::{SEATS, index},
};
use crate::{
    Named,
    text::excerpt,
    tower::{Account, Effect, Rarity, RolledEffect, Slot, TowerError},
};

/// `None` is for not having the effect.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct EffectChange {
    pub effect: Effect,
    pub from: Option<Rarity>,
    pub to: Option<Rarity>,
}

/// Reads `effect:from:to`.
impl FromStr for EffectChange {
    type Err = TowerError;

    fn from_str(text: &str) -> Result<Self, TowerError> {
        let [effect, from, to] = text.split(':').collect::<Vec<_>>()[..] else {
            return Err(ValueError::NotAChange(excerpt(text)).into());
        };
        let rarity =
            |text: &str| (!text.eq_ignore_ascii_case("none")).then(|| text.parse()).transpose();
        Ok(Self { effect: effect.parse()?, from: rarity(from)?, to: rarity(to)? })
    }
}

impl fmt::Display for EffectChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [from, to] = [self.from, self.to].map(|rarity| rarity.map_or("none", Rarity::slug));
        write!(f, "{}:{from}:{to}", self.effect.slug())
    }
}

impl Model {
    /// Values a set of changes as a whole. The stats are taken to include each `from`.
    pub fn value_of(
        account: &Account,
        mode: Mode,
        aim: &Aim,
        changes: &[EffectChange],
    ) -> Result<(Gain, Working), TowerError> {
        let mut model = Self::unchecked(account, mode);
        for (at, change) in changes.iter().enumerate() {
            if changes[..at].iter().any(|earlier| earlier.effect == change.effect) {
                return Err(ValueError::ChangedTwice(change.effect).into());
            }
        }
        model.worn = model.changed(changes.iter().map(|change| (change.effect, change.from)))?;
        let model = model.settled();
        model.check()?;
        let after = model.changed(changes.iter().map(|change| (change.effect, change.to)))?;
        let after = Lineup(after.each_ref().map(Option::as_ref));
        Ok((model.gain(aim, &after), model.working(aim, &after)))
    }

    /// What is worn, with some effects on the primaries set or taken off.
    pub(super) fn changed(
        &self,
        effects: impl IntoIterator<Item = (Effect, Option<Rarity>)>,
    ) -> Result<[Option<Contribution>; SEATS.len()], ValueError> {
        let mut worn = self.worn.clone();
        for (effect, rarity) in effects {
            let seat = index((effect.module_type(), Slot::Primary));
            let primary = worn[seat].get_or_insert(Contribution::NOTHING);
            match rarity {
                Some(rarity) if self.rules.effect(effect).value(rarity).is_none() => {
                    return Err(ValueError::NoSuchRarity(effect, rarity));
                }
                Some(rarity) => primary.add(&self.rules, RolledEffect { effect, rarity }),
                None => primary.remove(effect),
            }
        }
        Ok(worn)
    }
}
