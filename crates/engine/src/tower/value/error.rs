use super::Stat;
use crate::tower::{Effect, Rarity};

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum ValueError {
    #[error("Aim for at least one of damage, health, regen and coins.")]
    NoAim,
    #[error(
        "Every share of your damage is 0. Enter at least one, such as the Projectiles share, or \
         empty them all and paste a battle report."
    )]
    NoDamage,
    #[error(
        "{stat} is {}, but your equipped modules alone give {}. Enter it as the game shows it \
         with them on.",
        stat.text(*value),
        stat.text(*least)
    )]
    BelowModules { stat: Stat, value: f64, least: f64 },
    #[error(
        "{stat} is {}, but its value before modules and your sub-effects come to {} already. One \
         of those numbers is wrong.",
        stat.text(*value),
        stat.text(*least)
    )]
    BelowBare { stat: Stat, value: f64, least: f64 },
    #[error("“{0}” is not a stat with a value. Write name:value, as in crit-chance:93.")]
    NotAStat(String),
    #[error("“{0}” is not a change. Write effect:from:to, as in attack-speed:none:mythic.")]
    NotAChange(String),
    #[error("{0} does not come in {1}.")]
    NoSuchRarity(Effect, Rarity),
    #[error("{0} is changed twice. List it once.")]
    ChangedTwice(Effect),
}
