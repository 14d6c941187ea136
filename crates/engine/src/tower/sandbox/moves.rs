//! What the player does between draws, in a form that an address can hold.

use std::{fmt, str::FromStr};

use super::{Sandbox, Script};
use crate::{
    Named,
    amount::counted,
    steps,
    text::excerpt,
    tower::{Account, LevelHolder, Module, ModuleType, Rarity, Slot, TowerError, limits, suffixes},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Move {
    AutoMerge,
    ShatterCommons,
    Merge(Module, Rarity),
    Unmerge(Module, Rarity),
    Shatter(Module, Rarity),
    ShatterAll(Module, Rarity),
    LevelUp(Levelled),
    LevelFully(Levelled),
    Restore(Levelled),
    SetCoins(f64),
}

/// What holds a level. A copy goes by its name and rarity, since its id differs in a shared link.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Levelled {
    Slot(ModuleType, Slot),
    /// The one with the highest level.
    Copy(Module, Rarity),
}

/// Each with the number of draws made before it. As text, a bare number gives that for the moves that follow:
/// `120,merge:om-chip:epic,level:core:primary:x3,300,auto-merge`.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Moves(pub Vec<(u32, Move)>);

impl Levelled {
    fn read(name: &str, place: &str) -> Result<Self, TowerError> {
        Ok(match place.parse() {
            Ok(slot) => Self::Slot(name.parse()?, slot),
            Err(_) => Self::Copy(name.parse()?, place.parse()?),
        })
    }

    fn slugs(self) -> [&'static str; 2] {
        match self {
            Self::Slot(module_type, slot) => [module_type.slug(), slot.slug()],
            Self::Copy(module, rarity) => [module.slug(), rarity.slug()],
        }
    }

    fn holder(self, account: &Account) -> Result<LevelHolder, TowerError> {
        match self {
            Self::Slot(module_type, slot) => Ok(LevelHolder::Slot(module_type, slot)),
            Self::Copy(module, rarity) => {
                let held = account.copies(module, rarity).max_by_key(|held| held.level);
                Ok(LevelHolder::Module(held.ok_or(TowerError::NotHeld)?.id))
            }
        }
    }
}

impl FromStr for Move {
    type Err = TowerError;

    fn from_str(text: &str) -> Result<Self, TowerError> {
        Ok(match text.split(':').collect::<Vec<_>>()[..] {
            ["auto-merge"] => Self::AutoMerge,
            ["shatter-commons"] => Self::ShatterCommons,
            ["merge", module, rarity] => Self::Merge(module.parse()?, rarity.parse()?),
            ["unmerge", module, rarity] => Self::Unmerge(module.parse()?, rarity.parse()?),
            ["shatter", module, rarity] => Self::Shatter(module.parse()?, rarity.parse()?),
            ["shatter-all", module, rarity] => Self::ShatterAll(module.parse()?, rarity.parse()?),
            ["level", name, place] => Self::LevelUp(Levelled::read(name, place)?),
            ["level-fully", name, place] => Self::LevelFully(Levelled::read(name, place)?),
            ["restore", name, place] => Self::Restore(Levelled::read(name, place)?),
            ["coins", amount] => Self::SetCoins(suffixes().read(amount, limits::COINS)?),
            _ => return Err(TowerError::NotAStep(excerpt(text))),
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, [name, place]) = match *self {
            Self::AutoMerge => return f.write_str("auto-merge"),
            Self::ShatterCommons => return f.write_str("shatter-commons"),
            Self::SetCoins(coins) => {
                return write!(f, "coins:{}", suffixes().exact(coins).replace(',', ""));
            }
            Self::Merge(module, rarity) => ("merge", [module.slug(), rarity.slug()]),
            Self::Unmerge(module, rarity) => ("unmerge", [module.slug(), rarity.slug()]),
            Self::Shatter(module, rarity) => ("shatter", [module.slug(), rarity.slug()]),
            Self::ShatterAll(module, rarity) => ("shatter-all", [module.slug(), rarity.slug()]),
            Self::LevelUp(what) => ("level", what.slugs()),
            Self::LevelFully(what) => ("level-fully", what.slugs()),
            Self::Restore(what) => ("restore", what.slugs()),
        };
        write!(f, "{verb}:{name}:{place}")
    }
}

impl FromStr for Moves {
    type Err = TowerError;

    fn from_str(text: &str) -> Result<Self, TowerError> {
        let (mut moves, mut draws) = (Vec::new(), 0);
        for step in steps::read(text)? {
            match step.parse::<u32>() {
                Ok(later) => draws = draws.max(later),
                Err(_) => moves.push((draws, step.parse()?)),
            }
        }
        Ok(Self(moves))
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut texts = Vec::new();
        for together in self.0.chunk_by(|a, b| a.0 == b.0) {
            texts.extend(Some(together[0].0).filter(|draws| *draws > 0).map(|n| n.to_string()));
            texts.extend(together.iter().map(|(_, one)| one.to_string()));
        }
        f.write_str(&steps::write(&texts))
    }
}

impl Sandbox {
    /// Plays a script and the moves between its draws on a copy of an account.
    pub fn replay(account: &Account, script: &Script, moves: &Moves) -> Result<Self, TowerError> {
        let mut sandbox = Self::new(account, &script.up_to(0))?;
        sandbox.catch_up(script, moves)?;
        Ok(sandbox)
    }

    /// Goes on to a later state of the same game, and is false for any other. A move that cannot be made is
    /// counted and passed over, as the account may have changed since.
    pub fn catch_up(&mut self, script: &Script, moves: &Moves) -> Result<bool, TowerError> {
        let Some(new) = moves.0.strip_prefix(&self.moves.0[..]) else { return Ok(false) };
        if self.moves.0.last().is_some_and(|(draws, _)| *draws > self.draws()) {
            return Ok(false);
        }
        for &(draws, one) in new {
            if !self.continue_with(&script.up_to(draws))? {
                return Ok(false);
            }
            self.skipped_moves += u32::from(self.make(one).is_err());
            self.moves.0.push((draws, one));
        }
        self.continue_with(script)
    }

    /// The moves so far with one more, and what that one does. The sandbox stays as it is.
    pub fn try_move(&self, one: Move) -> Result<(Moves, String), TowerError> {
        let (done, mut moves) = (self.clone().make(one)?, self.moves.clone());
        let is_coins = |one| matches!(one, Move::SetCoins(_));
        // Each keystroke in the field replaces the last.
        moves.0.pop_if(|(draws, last)| *draws == self.draws() && is_coins(*last) && is_coins(one));
        moves.0.push((self.draws(), one));
        steps::read(&moves.to_string())?;
        Ok((moves, done))
    }

    fn make(&mut self, one: Move) -> Result<String, TowerError> {
        let (verb, module, rarity) = match one {
            Move::AutoMerge => {
                return Ok(format!(
                    "Made {}",
                    counted(self.auto_merge()? as u64, "merge", "merges")
                ));
            }
            Move::ShatterCommons => {
                let count = self.shatter_commons()? as u64;
                return Ok(format!("Shattered {}", counted(count, "common", "commons")));
            }
            Move::SetCoins(coins) => {
                self.account.coins = coins;
                return Ok("Changed the coins".to_owned());
            }
            Move::LevelUp(what) | Move::LevelFully(what) => {
                self.level_up(what.holder(&self.account)?, one == Move::LevelFully(what))?;
                return Ok("Levelled up".to_owned());
            }
            Move::Restore(what) => {
                self.restore(what.holder(&self.account)?)?;
                return Ok("Restored, and refunded".to_owned());
            }
            Move::Merge(module, rarity) => {
                (self.merge(module, rarity).map(|()| "Merged"), module, rarity)
            }
            Move::Unmerge(module, rarity) => {
                (self.unmerge(module, rarity).map(|()| "Unmerged"), module, rarity)
            }
            Move::Shatter(module, rarity) => {
                (self.shatter(module, rarity, false).map(|()| "Shattered one"), module, rarity)
            }
            Move::ShatterAll(module, rarity) => {
                (self.shatter(module, rarity, true).map(|()| "Shattered every"), module, rarity)
            }
        };
        Ok(format!("{} {rarity} {module}", verb?))
    }
}
