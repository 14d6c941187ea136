//! The units that a player is etherealizing: those on their list, and one unnamed unit of each rarity.

use super::{Account, AccountError, EtherealGoal, Rarity};
use crate::Named;

/// The readings that hold a rarity's unnamed unit.
fn keys(rarity: Rarity) -> [String; 5] {
    let [not_owned, level, target, spare] = ["not-owned", "level", "goal", "spare-copies"]
        .map(|what| format!("ethereal-{}-{what}", rarity.slug()));
    [not_owned, level, target, spare, format!("{}-share", rarity.slug())]
}

/// In the order of [`keys`].
fn numbers(goal: &EtherealGoal) -> [Option<f64>; 5] {
    let not_owned = goal.level.is_none().then_some(1.0);
    let level = Some(goal.level.unwrap_or(0).into());
    [not_owned, level, Some(goal.target.into()), Some(goal.spare.into()), goal.share]
}

impl Account {
    /// The listed unit of that name, or else the unnamed one of that rarity.
    pub fn ethereal_goal(&self, name: &str, rarity: Rarity) -> EtherealGoal {
        let listed = self.ethereal_goals.iter().find(|goal| goal.name == name);
        listed.cloned().unwrap_or_else(|| {
            let [not_owned, level, target, spare, share] =
                keys(rarity).map(|key| self.readings.get(&key));
            let usual = EtherealGoal::new(rarity);
            EtherealGoal {
                level: not_owned.is_none().then(|| level.unwrap_or(0.0) as u8),
                target: target.map_or(usual.target, |target| target as u8),
                spare: spare.unwrap_or(0.0) as u32,
                share,
                ..usual
            }
        })
    }

    /// Replaces the listed unit of the same name, or else the unnamed one of the same rarity.
    pub fn set_ethereal_goal(&mut self, goal: EtherealGoal) {
        if let Some(listed) = self.ethereal_goals.iter_mut().find(|one| one.name == goal.name) {
            return *listed = goal;
        }
        let usual = numbers(&EtherealGoal::new(goal.rarity));
        for ((key, number), usual) in keys(goal.rarity).iter().zip(numbers(&goal)).zip(usual) {
            self.readings.set(key, number.filter(|_| number != usual));
        }
    }

    /// Puts the unnamed unit of a rarity at the end of the list.
    pub fn list_ethereal_goal(&mut self, name: &str, rarity: Rarity) -> Result<(), AccountError> {
        if self.ethereal_goals.iter().any(|goal| goal.name == name) {
            return Err(AccountError::NameTaken(name.to_owned()));
        }
        let goal = EtherealGoal { name: name.to_owned(), ..self.ethereal_goal("", rarity) };
        self.ethereal_goals.push(goal);
        self.check()
    }

    /// At the Ethereal level that it has. Only a Secret can have E7.
    pub fn list_own_unit(&mut self, name: &str, rarity: Rarity) -> Result<(), AccountError> {
        let level =
            self.unit(name).and_then(|unit| unit.get(super::Field::Ethereal)).unwrap_or(0.0) as u8;
        let new = EtherealGoal::new(if level == 7 { Rarity::Secret } else { rarity });
        self.ethereal_goals.push(EtherealGoal { name: name.to_owned(), level: Some(level), ..new });
        self.check()
    }
}
