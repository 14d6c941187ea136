//! What the player has said about the modules that they are rerolling.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Reroll, RolledEffect, Want, Wish};
use crate::{
    amount::Limits,
    tower::{Account, Effect, Held, Module, ModuleType, Plan, Rarity, Rules, TowerError, limits},
};

const SETUPS: Limits = Limits::whole("The number of modules set up for rerolls", 0.0, 2_000.0);

/// What is being rerolled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum RerollSubject {
    /// A module with no name.
    #[serde(rename = "type")]
    Type(ModuleType),
    /// The best copy in the inventory.
    #[serde(rename = "module")]
    Module(Module),
    /// The module as it will be once the goal of this rarity is reached.
    #[serde(rename = "goal")]
    Goal(Module, Rarity),
}

impl RerollSubject {
    pub fn module(self) -> Option<Module> {
        match self {
            Self::Type(_) => None,
            Self::Module(module) | Self::Goal(module, _) => Some(module),
        }
    }

    pub fn module_type(self) -> ModuleType {
        match self {
            Self::Type(module_type) => module_type,
            Self::Module(module) | Self::Goal(module, _) => module.module_type(),
        }
    }
}

/// It is kept apart from the inventory and the goals, so that trying things changes neither. Whatever is
/// `None` follows them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)] // Saved: the names in quotes never change.
pub struct RerollSetup {
    #[serde(rename = "subject")]
    pub subject: RerollSubject,
    #[serde(rename = "rarity")]
    pub rarity: Option<Rarity>,
    #[serde(rename = "slots")]
    pub slots: Option<usize>,
    #[serde(rename = "held")]
    pub held: Option<Vec<RolledEffect>>,
    #[serde(rename = "wish")]
    pub wish: Option<Wish>,
}

impl RerollSetup {
    pub fn blank(subject: RerollSubject) -> Self {
        Self { subject, rarity: None, slots: None, held: None, wish: None }
    }

    fn of(subject: RerollSubject, reroll: Reroll) -> Self {
        let Reroll { rarity, slots, held, wish, .. } = reroll;
        Self {
            subject,
            rarity: Some(rarity),
            slots: Some(slots),
            held: Some(held),
            wish: Some(wish),
        }
    }

    /// A module has at least the slots that its effects fill.
    pub fn hold(&mut self, held: Vec<RolledEffect>) {
        self.slots = self.slots.map(|slots| slots.max(held.len()));
        self.held = Some(held);
    }

    /// Goes back to following the inventory or the goal. What is wanted on an owned module stays.
    pub fn reset(&mut self) {
        let wish = self.wish.take().filter(|_| !matches!(self.subject, RerollSubject::Goal(..)));
        *self = Self { wish, ..Self::blank(self.subject) };
    }

    /// With whatever it leaves open taken from `usual`.
    fn or(&self, usual: &Self) -> Self {
        Self {
            subject: self.subject,
            rarity: self.rarity.or(usual.rarity),
            slots: self.slots.or(usual.slots),
            held: self.held.as_ref().or(usual.held.as_ref()).cloned(),
            wish: self.wish.as_ref().or(usual.wish.as_ref()).cloned(),
        }
    }

    /// Whether it says something other than the inventory or the goal does.
    pub fn departs_from(&self, usual: &Self) -> bool {
        let mut reset = self.clone();
        reset.reset();
        usual.rarity.is_some() && self.or(usual) != reset.or(usual)
    }

    /// Whether its wish is made up, as nothing has been said of what the module holds or should hold.
    pub fn is_example(&self, usual: &Self) -> bool {
        let Self { held, wish, .. } = self.or(usual);
        wish.is_none() && held.is_none_or(|held| held.is_empty())
    }
}

impl Wish {
    /// Something to look at until the player chooses: one hard want and one easier.
    fn example(rules: &Rules, module_type: ModuleType, rarity: Rarity, bans: &[Effect]) -> Self {
        let free =
            rules.sub_effects_of(module_type, rarity).filter(|row| !bans.contains(&row.effect));
        Self::of_all(free.zip([Rarity::Ancestral, Rarity::Legendary]).map(|(row, most)| {
            RolledEffect { effect: row.effect, rarity: rarity.plain().min(most) }
        }))
    }

    fn of_all(effects: impl Iterator<Item = RolledEffect>) -> Self {
        Self { wants: effects.map(|least| Want { least, in_group: false }).collect(), of_group: 1 }
    }
}

impl Reroll {
    /// Until the player says what they want, they want to keep what is good, so no advice rolls it away.
    fn keepers(&self, locked: &[Effect]) -> Wish {
        let is_kept = |held: &RolledEffect| {
            let is_good = held.rarity >= self.rarity.plain().min(Rarity::Legendary);
            (is_good || locked.contains(&held.effect)) && !self.bans.contains(&held.effect)
        };
        Wish::of_all(self.held.iter().copied().filter(is_kept))
    }
}

impl Account {
    /// The subject that the player worked on last.
    pub fn last_reroll(&self) -> Option<RerollSubject> {
        self.rerolls.last().map(|setup| setup.subject)
    }

    pub fn reroll_setup(&self, subject: RerollSubject) -> RerollSetup {
        let stored = self.rerolls.iter().find(|setup| setup.subject == subject);
        stored.cloned().unwrap_or(RerollSetup::blank(subject))
    }

    /// For an edit, which makes it the last.
    pub fn reroll_setup_mut(&mut self, subject: RerollSubject) -> &mut RerollSetup {
        let setup = self.reroll_setup(subject);
        self.rerolls.retain(|other| other.subject != subject);
        self.rerolls.push(setup);
        self.rerolls.last_mut().expect("one was just added")
    }

    /// The copy that a player would reroll.
    pub fn main_copy(&self, module: Module) -> Option<&Held> {
        let copies = self.modules().iter().filter(|held| held.module == module);
        copies.max_by_key(|held| (held.equipped.is_some(), held.rarity, held.worth()))
    }

    /// Has a module's setup describe one of its copies.
    pub fn reroll_copy(&mut self, rules: &Rules, copy: &Held) {
        let is_main = self.main_copy(copy.module).is_some_and(|main| main.id == copy.id);
        let slots = self.slots_of(rules, copy);
        let setup = self.reroll_setup_mut(RerollSubject::Module(copy.module));
        setup.reset();
        if !is_main {
            (setup.rarity, setup.slots) = (Some(copy.rarity), Some(slots));
            setup.held = Some(copy.rolled(rules));
        }
        self.fit_reroll(RerollSubject::Module(copy.module));
    }

    /// Sets Rerolls up to roll a copy for a wish.
    pub fn want_on(&mut self, copy: &Held, wish: &Wish) {
        self.reroll_copy(&self.rules(), copy);
        self.reroll_setup_mut(RerollSubject::Module(copy.module)).wish = Some(wish.clone());
    }

    /// What the inventory and the goals say of a subject.
    pub fn usual_setup(&self, rules: &Arc<Rules>, subject: RerollSubject) -> RerollSetup {
        let of_module = |module| Some(self.reroll_of_copy(rules, self.main_copy(module)?));
        let reroll = match subject {
            RerollSubject::Type(_) => None,
            RerollSubject::Module(module) => of_module(module),
            RerollSubject::Goal(module, rarity) => {
                let goals =
                    Plan::new(rules, self, &self.goals).into_iter().flat_map(|plan| plan.goals);
                let mut alike =
                    goals.filter(|plan| (plan.goal.module, plan.goal.rarity) == (module, rarity));
                alike.find_map(|plan| plan.reroll)
            }
        };
        reroll.map_or(RerollSetup::blank(subject), |reroll| RerollSetup::of(subject, reroll))
    }

    /// It wants what a goal does, if it can roll that as it is, or else as much as it can of what was entered
    /// for its type.
    fn reroll_of_copy(&self, rules: &Arc<Rules>, copy: &Held) -> Reroll {
        let module_type = copy.module.module_type();
        let slots = self.slots_of(rules, copy);
        let mut reroll = Reroll::new(rules, module_type, copy.rarity, slots, Wish::default());
        (reroll.held, reroll.bans) = (copy.rolled(rules), self.bans(module_type));
        let goals = self.goals.iter().filter(|goal| goal.module == copy.module);
        let of_type = self.reroll_setup(RerollSubject::Type(module_type)).wish;
        let of_type = of_type.map(|wish| Reroll { wish, ..reroll.clone() }.fitted().wish);
        let wishes = goals.filter_map(|goal| goal.wish.clone()).chain(of_type);
        let possible =
            wishes.map(|wish| Reroll { wish, ..reroll.clone() }).find(|with| with.check().is_ok());
        possible.unwrap_or_else(|| {
            let locked = copy.effects.iter().filter(|roll| roll.locked);
            let locked: Vec<Effect> =
                locked.filter_map(|roll| Some(rules.sub_effect(roll.id)?.0.effect)).collect();
            Reroll { wish: reroll.keepers(&locked), ..reroll }
        })
    }

    /// What is to be rolled: the player's setup over the [usual one](Self::usual_setup).
    pub fn reroll(&self, rules: &Arc<Rules>, usual: &RerollSetup) -> Reroll {
        let setup = self.reroll_setup(usual.subject);
        let (module_type, is_example) = (usual.subject.module_type(), setup.is_example(usual));
        let RerollSetup { rarity, slots, held, wish, .. } = setup.or(usual);
        let (rarity, held) = (rarity.unwrap_or(Rarity::Ancestral), held.unwrap_or_default());
        let slots = slots.unwrap_or(rules.sub_effect_slots(rules.level_cap(rarity)));
        let slots = setup.slots.unwrap_or(slots.max(held.len()));
        let mut reroll = Reroll::new(rules, module_type, rarity, slots, Wish::default());
        (reroll.held, reroll.bans) = (held, self.bans(module_type));
        reroll.discount = self.reroll_discount;
        reroll.wish = wish.unwrap_or_else(|| match is_example {
            true => Wish::example(rules, module_type, rarity, &reroll.bans),
            false => reroll.keepers(&[]),
        });
        reroll
    }

    /// Version 0.1.0 cut an owned module's effects to the slots that its level opens. This mends a setup
    /// that came from there.
    pub fn restore_cut_effects(&mut self, rules: &Arc<Rules>, subject: RerollSubject) {
        let whole = self.usual_setup(rules, subject).held.unwrap_or_default();
        let setup = self.reroll_setup_mut(subject);
        if setup.held.as_ref().is_some_and(|held| whole.starts_with(held)) {
            setup.hold(whole);
        }
    }

    /// Once an import has changed a module, the game knows better than a setup what it holds.
    pub(in crate::tower) fn reset_outdated_rerolls(&mut self, before: &Self) {
        let state = |account: &Self, module| {
            account.main_copy(module).map(|held| (held.rarity, held.effects.clone()))
        };
        for index in 0..self.rerolls.len() {
            if let RerollSubject::Module(module) = self.rerolls[index].subject
                && state(self, module).is_some_and(|now| Some(now) != state(before, module))
            {
                self.rerolls[index].reset();
            }
        }
    }

    pub(in crate::tower) fn check_rerolls(&self) -> Result<(), TowerError> {
        SETUPS.check(self.rerolls.len() as f64)?;
        for setup in &self.rerolls {
            if setup.slots.is_some_and(|slots| slots > limits::SUB_EFFECTS)
                || setup.held.as_ref().is_some_and(|held| held.len() > limits::SUB_EFFECTS)
            {
                return Err(TowerError::TooManySubEffects);
            }
            setup.wish.iter().try_for_each(Wish::check_length)?;
        }
        Ok(())
    }
}
