//! What the player presses in Practice, in a form that an address can hold.

use std::{fmt, str::FromStr};

use super::{AutoRoll, Practice};
use crate::{
    Named, steps,
    text::{excerpt, fingerprint},
    tower::{Effect, TowerError},
};

/// Bounds the time that a replay takes.
const MOST_ROLLS: u64 = 2_000_000;

#[derive(Debug, Clone, PartialEq)]
pub enum Press {
    Roll,
    AutoRoll(AutoRoll),
    /// Locks these, and unlocks the rest.
    Lock(Vec<Effect>),
}

/// As text: `roll:x3,lock:attack-speed,auto:legendary:critical-chance`.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Presses(pub Vec<Press>);

impl FromStr for Press {
    type Err = TowerError;

    fn from_str(text: &str) -> Result<Self, TowerError> {
        let effects =
            |names: &[&str]| names.iter().map(|name| name.parse()).collect::<Result<_, _>>();
        Ok(match &text.split(':').collect::<Vec<_>>()[..] {
            ["roll"] => Self::Roll,
            ["lock", names @ ..] => Self::Lock(effects(names)?),
            ["auto", rarity, names @ ..] => {
                Self::AutoRoll(AutoRoll { rarity: rarity.parse()?, effects: effects(names)? })
            }
            _ => return Err(TowerError::NotAStep(excerpt(text))),
        })
    }
}

impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (start, effects) = match self {
            Self::Roll => return f.write_str("roll"),
            Self::Lock(effects) => ("lock".to_owned(), effects),
            Self::AutoRoll(AutoRoll { effects, rarity }) => {
                (format!("auto:{}", rarity.slug()), effects)
            }
        };
        f.write_str(&start)?;
        effects.iter().try_for_each(|effect| write!(f, ":{}", effect.slug()))
    }
}

impl FromStr for Presses {
    type Err = TowerError;

    fn from_str(text: &str) -> Result<Self, TowerError> {
        steps::read(text)?.into_iter().map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Presses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&steps::write(&Vec::from_iter(self.0.iter().map(Press::to_string))))
    }
}

impl Presses {
    pub fn then(mut self, press: Press) -> Result<Self, TowerError> {
        self.0.push(press);
        steps::STEPS.check(self.0.len() as f64)?;
        Ok(self)
    }
}

impl Practice {
    /// False if an auto-reroll paused before it found anything.
    pub fn press(&mut self, press: &Press) -> Result<bool, TowerError> {
        match press {
            Press::Lock(effects) => self.lock(effects),
            _ if self.rolls() >= MOST_ROLLS => return Err(TowerError::TooManyRolls(MOST_ROLLS)),
            Press::Roll => self.roll(),
            Press::AutoRoll(auto_roll) => return Ok(self.auto_roll(auto_roll)),
        }
        Ok(true)
    }

    /// The press that locks or unlocks one slot.
    pub fn toggling(&self, slot: usize) -> Press {
        let slots = self.reroll().held.iter().zip(self.locks()).enumerate();
        let locked = slots.filter(|(at, (_, is_locked))| **is_locked != (*at == slot));
        Press::Lock(locked.map(|(_, (held, _))| held.effect).collect())
    }

    /// Tells one module and wish from another, so that presses are replayed only on their own.
    pub fn setup_id(&self) -> String {
        let reroll = self.reroll();
        let held = reroll.held.iter().map(ToString::to_string);
        let bans = reroll.bans.iter().map(|ban| ban.slug().to_owned());
        let parts = [reroll.rarity.slug().to_owned(), reroll.wish.write(',')].into_iter();
        let text = Vec::from_iter(parts.chain(held).chain(bans)).join(" ");
        format!("{:06x}", fingerprint(&text) % 0x100_0000)
    }
}
