use crate::{
    Named,
    tower::{Effect, Module, ModuleType, Rarity},
};

/// Why no rerolling can give what is wanted. Its text is written for the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum RerollError {
    #[error("“{0}” is not a sub-effect at a rarity. Write it as in attack-speed:ancestral.")]
    NotAnEffect(String),
    #[error("Choose at least one effect that you want.")]
    NothingWanted,
    #[error("{0} is banned, so it never comes up. Lift the ban, or drop it from what you want.")]
    Banned(Effect),
    #[error("{0} is listed twice, and a module never holds an effect twice.")]
    Repeated(Effect),
    #[error("{0} belongs to {home} modules, not to {module_type} ones.", home = .0.module_type().slug(), module_type = .1.slug())]
    OtherType(Effect, ModuleType),
    #[error(
        "{rarity} {effect} is above the module's rarity, {cap}. A sub-effect is never rarer than \
         its module."
    )]
    AboveModule { effect: Effect, rarity: Rarity, cap: Rarity },
    #[error("{0} starts at {1}, so it is never {2}.")]
    BelowLowest(Effect, Rarity, Rarity),
    #[error("Sub-effects have no plus grades or stars. Write {plain} for {0}.", plain = .0.plain())]
    NotPlain(Rarity),
    #[error(
        "You want {wanted} effects, and the module has only {slots} slots. Want fewer, or level it \
         to unlock more."
    )]
    MoreThanSlots { wanted: usize, slots: usize },
    #[error(
        "{module} has {slots} sub-effect slots at level {level}, and you want {wanted} effects on it. \
         Raise the goal's level, or want fewer."
    )]
    GoalLacksSlots { module: Module, level: u16, slots: usize, wanted: usize },
    #[error("{held} effects are listed as held, and the module has only {slots} slots.")]
    HeldMoreThanSlots { held: usize, slots: usize },
    #[error("You want any {count} of a group that lists {listed}. Want from 1 to {listed} of it.")]
    GroupTooSmall { count: usize, listed: usize },
    #[error("The Vault's discount goes from 0 to {most}% in steps of {step}%.")]
    NoSuchDiscount { step: f64, most: f64 },
    #[error("At most {0} effects can be listed as wanted.")]
    TooManyListed(usize),
    #[error("The labs allow at most {1} bans on {module_type} modules.", module_type = .0.slug())]
    TooManyBans(ModuleType, usize),
    #[error("Only {effects} effects can come up on this module, too few to fill {slots} slots.")]
    TooFewEffects { effects: usize, slots: usize },
}
