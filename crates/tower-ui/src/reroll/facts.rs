//! What is being rerolled, and the facts about it that Rerolls and Practice share.

use std::sync::Arc;

use towerwright_engine::{
    Named,
    amount::Limits,
    tower::{
        Account, Effect, Goal, Module, ModuleType, Rarity, Reroll, RerollError, RerollSetup,
        RerollSubject, RolledEffect, Rules, TowerError, Wish, suffixes,
    },
};
use towerwright_kit::{Codec, Fact, Link};

use crate::{facts, pages};

const SETUP_PARAMS: [&str; 4] = ["want", "held", "slots", "rarity"];

/// Where Rerolls shows a goal's sub-effects.
pub fn address(goal: &Goal) -> String {
    format!(
        "#/{}?module={}&for-goal={}",
        pages::REROLL.path,
        goal.module.slug(),
        goal.rarity.slug()
    )
}

/// The subject that an address names or implies, or else the one that the player worked on last.
pub fn subject(param: &dyn Fn(&str) -> Option<String>, account: &Account) -> RerollSubject {
    let module_type = param("type").and_then(|text| ModuleType::read(&text).ok());
    let module = param("module").and_then(|text| Module::read(&text).ok());
    let module =
        module.filter(|module| module_type.is_none_or(|given| given == module.module_type()));
    let goal = param("for-goal").and_then(|text| Rarity::read(&text).ok());
    let wish = param("want").and_then(|text| Wish::read(&text, ',').ok());
    let wanted = wish.and_then(|wish| Some(wish.wants.first()?.least.effect.module_type()));
    match (module, goal, module_type.or(wanted)) {
        (Some(module), Some(rarity), _) => RerollSubject::Goal(module, rarity),
        (Some(module), None, _) => RerollSubject::Module(module),
        (None, _, Some(module_type)) => RerollSubject::Type(module_type),
        _ => {
            let last = account.last_reroll().filter(|_| !has_setup(param));
            last.unwrap_or(RerollSubject::Type(ModuleType::Cannon))
        }
    }
}

fn has_setup(param: &dyn Fn(&str) -> Option<String>) -> bool {
    SETUP_PARAMS.iter().any(|name| param(name).is_some())
}

pub fn add_all(link: &mut Link<Account>) {
    facts::add_rules(link);
    let param = |name: &str| link.address().get(name).map(String::from);
    let (subject, has_setup) = (subject(&param, link.account()), has_setup(&param));
    let (rules, is_unsaved) = (link.account().rules(), link.is_unsaved_work());
    if has_setup && !is_unsaved {
        // A link describes the whole module, so nothing of the player's last setup mixes with it.
        link.prepare(|account| *account.reroll_setup_mut(subject) = RerollSetup::blank(subject));
    }
    // Unsaved work fills whatever the player has not set up, whatever the inventory says.
    let usual = move |account: &Account| match is_unsaved {
        true => RerollSetup::blank(subject),
        false => account.usual_setup(&account.rules(), subject),
    };
    let setup = Setup { rules: rules.clone(), subject, usual: Arc::new(usual) };
    // Each comes before those that its default follows, or it would seem to be entered already.
    link.add(setup.wish());
    link.add(setup.held());
    link.add(setup.slots());
    link.add(setup.rarity());
    if has_setup && is_unsaved {
        link.prepare(|account| account.restore_cut_effects(&rules, subject));
    }
    link.add(bans(subject.module_type()));
    link.add(discount(rules));
}

type Usual = Arc<dyn Fn(&Account) -> RerollSetup + Send + Sync>;

/// Declares the facts of one subject's setup.
#[derive(Clone)]
pub struct Setup {
    pub rules: Arc<Rules>,
    pub subject: RerollSubject,
    pub usual: Usual,
}

impl Setup {
    fn fact<T: Clone + PartialEq + Send + Sync + 'static>(
        &self,
        [name, label]: [&str; 2],
        codec: Codec<T>,
        get: fn(Reroll) -> T,
        set: fn(&mut RerollSetup, T),
    ) -> Fact<Account, T> {
        let Self { rules, subject, usual } = self.clone();
        let get = move |a: &Account| get(a.reroll(&rules, &usual(a)));
        Fact::new(name, label, codec, get, move |a, value| set(a.reroll_setup_mut(subject), value))
    }

    pub fn rarity(&self) -> Fact<Account, Rarity> {
        let set = |setup: &mut RerollSetup, rarity| setup.rarity = Some(rarity);
        self.fact(["rarity", "Module rarity"], Codec::named(), |reroll| reroll.rarity, set)
    }

    pub fn slots(&self) -> Fact<Account, usize> {
        let limits = self.rules.slot_limits();
        let read = move |text: &str| suffixes().read(text, limits).map(|slots| slots as usize);
        let set = |setup: &mut RerollSetup, slots| setup.slots = Some(slots);
        self.fact(
            ["slots", "Slots"],
            Codec::new(read, usize::to_string),
            |reroll| reroll.slots,
            set,
        )
    }

    pub fn held(&self) -> Fact<Account, Vec<RolledEffect>> {
        self.fact(
            ["held", "the effects it holds"],
            effects(),
            |reroll| reroll.held,
            RerollSetup::hold,
        )
    }

    pub fn wish(&self) -> Fact<Account, Wish> {
        let codec = Codec::new(|text| Wish::read(text, ','), |wish: &Wish| wish.write(','));
        let set = |setup: &mut RerollSetup, wish| setup.wish = Some(wish);
        self.fact(["want", "the wanted effects"], codec, |reroll| reroll.wish, set)
    }
}

pub fn effects() -> Codec<Vec<RolledEffect>> {
    Codec::new(str::parse::<RolledEffect>, RolledEffect::to_string).list()
}

pub fn bans(module_type: ModuleType) -> Fact<Account, Vec<Effect>> {
    let set = move |a: &mut Account, bans: Vec<Effect>| {
        if let Some(other) = bans.iter().find(|ban| ban.module_type() != module_type) {
            return Err(TowerError::from(RerollError::OtherType(*other, module_type)));
        }
        a.set_bans(module_type, &bans);
        Ok(())
    };
    Fact::new(
        "bans",
        "Banned effects",
        Codec::named().list(),
        move |a: &Account| a.bans(module_type),
        set,
    )
}

pub fn discount(rules: Arc<Rules>) -> Fact<Account, u8> {
    let (percent, same_rules) =
        (Limits::decimal("The discount", 0.0, 100.0).in_percent(), rules.clone());
    let codec = Codec::new(
        move |text| rules.vault_level(suffixes().read(text, percent)?),
        move |level: &u8| same_rules.vault_discount(*level).to_string(),
    );
    let get = |a: &Account| a.reroll_discount;
    Fact::new("discount", "Vault discount", codec, get, |a, level| a.reroll_discount = level)
}
