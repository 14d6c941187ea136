//! The Tower's advisers, each search beside the plain one that tries everything.

use towerwright_engine::{Job, Named, tower::*};

use super::measure;

/// An example with so many modules in all. The new ones cycle through the epics, rarities and sub-effects.
fn grown(example: Example, count: usize) -> Account {
    let mut account = example.account();
    let rules = account.rules();
    let epics = Vec::from_iter(rules.epics());
    for at in account.modules().len()..count {
        let (epic, rarity) = (epics[at % epics.len()], Rarity::all()[3 + at / epics.len() % 7]);
        let rows = Vec::from_iter(rules.sub_effects_of(epic.module_type(), rarity));
        let roll = |slot: usize| {
            let ids = Vec::from_iter(
                rows[(at / 3 + slot) % rows.len()].rarities().filter(|(own, _)| *own <= rarity),
            );
            HeldEffect { id: ids[(at / 5 + slot) % ids.len()].1, locked: false }
        };
        let id = account.add(epic, rarity).unwrap();
        account.set_effects(&rules, id, (0..3).map(roll).collect()).unwrap();
    }
    account
}

fn ask(account: &Account, topics: &[Topic], module: Option<Module>) -> Advice {
    let mut question = Question::new(account, Mode::Farming, topics).unwrap();
    (question.module, question.keeps_unvalued) = (module, false);
    question.start().finish()
}

/// The late example's cannon, as an Ancestral with so many Common or Rare effects.
fn to_reroll(slots: usize) -> (Account, Held) {
    let mut account = Example::Late.account();
    let (rules, id) = (account.rules(), account.main_copy("as".parse().unwrap()).unwrap().id);
    account.set_rarity(id, Rarity::Ancestral5).unwrap();
    account.slots[ModuleType::Cannon]
        .set_level(Slot::Primary, rules.level_for_slots(slots).unwrap());
    let effects = [7, 13, 31, 50, 59, 72, 75, 36].into_iter().take(slots);
    account
        .set_effects(&rules, id, effects.map(|id| HeldEffect { id, locked: false }).collect())
        .unwrap();
    account.enter_stats("attack-speed:40,attack-speed-bare:30".parse().unwrap());
    let held = account.held(id).unwrap().clone();
    (account, held)
}

/// Solves and values every list of the effects from `first` on, and gives the best ratio.
fn every_list(
    model: &Model,
    trial: &mut Account,
    held: &Held,
    reroll: &mut Reroll,
    first: usize,
) -> f64 {
    let (rules, mut best) = (reroll.rules.clone(), 1.0);
    let roll = |want: &Want| {
        let mut ids = rules.effect(want.least.effect).rarities();
        HeldEffect {
            id: ids.find(|(rarity, _)| *rarity == want.least.rarity).unwrap().1,
            locked: false,
        }
    };
    if reroll.mean().is_ok() {
        trial.set_effects(&rules, held.id, reroll.wish.wants.iter().map(roll).collect()).unwrap();
        best = model.gain_of(&Aim::default(), trial).ratio;
    }
    let rows = rules.sub_effects_of(reroll.module_type, reroll.rarity).enumerate().skip(first);
    let has_room = reroll.wish.wants.len() < reroll.slots;
    for (at, row) in rows.filter(|(_, row)| has_room && row.effect.is_valued()) {
        for (rarity, _) in row.rarities() {
            reroll
                .wish
                .wants
                .push(Want { least: RolledEffect { effect: row.effect, rarity }, in_group: false });
            best = every_list(model, trial, held, reroll, at + 1).max(best);
            reroll.wish.wants.pop();
        }
    }
    best
}

/// Tries every primary of each of some types.
fn every_loadout(model: &Model, trial: &mut Account, types: &[ModuleType]) -> f64 {
    let Some((&module_type, rest)) = types.split_first() else {
        let gain = model.gain_of(&Aim::default(), trial);
        return if gain.is_gain() { gain.ratio } else { 1.0 };
    };
    let copies = trial.modules().iter().filter(|held| held.module.module_type() == module_type);
    let copies = copies.filter(|held| held.module.is_natural_epic());
    let ratios = Vec::from_iter(copies.map(|held| held.id)).into_iter().map(|id| {
        trial.equip(id, Some(Slot::Primary)).unwrap();
        every_loadout(model, trial, rest)
    });
    ratios.fold(1.0, f64::max)
}

pub fn all() {
    for slots in [3, 5, 8] {
        let (account, held) = to_reroll(slots);
        measure(&format!("advice: the frontier for {slots} slots"), || {
            let frontier =
                ask(&account, &[Topic::Rerolls], Some(held.module)).rerolls.remove(0).frontier;
            format!("{} lists, the best ×{:.3}", frontier.len(), frontier.last().unwrap().1)
        });
    }
    let (account, held) = to_reroll(3);
    let (model, rules) = (Model::new(&account, Mode::Farming).unwrap(), account.rules());
    measure("advice: every list for 3 slots", || {
        let mut reroll = Reroll::new(&rules, ModuleType::Cannon, held.rarity, 3, Wish::default());
        reroll.held = held.rolled(&rules);
        format!("the best ×{:.3}", every_list(&model, &mut account.clone(), &held, &mut reroll, 0))
    });

    let account = grown(Example::Middle, 140);
    let model = Model::new(&account, Mode::Farming).unwrap();
    measure("advice: every loadout of 140 modules, no assists", || {
        format!("×{:.3}", every_loadout(&model, &mut account.clone(), ModuleType::all()))
    });
    for (example, count) in [(Example::Middle, 140), (Example::Late, 350), (Example::Late, 3500)] {
        let account = grown(example, count);
        measure(&format!("advice: the best loadout of {count} modules, {example}"), || {
            format!("×{:.3}", ask(&account, &[Topic::Loadout], None).loadout.unwrap().gain.ratio)
        });
        measure(&format!("advice: Today's first cards for {count} modules, {example}"), || {
            format!("{} cards", Today::new(&account, Mode::Farming, 0).unwrap().tasks.len())
        });
        measure(&format!("advice: every adviser for {count} modules, {example}"), || {
            format!("{} merges", ask(&account, Topic::all(), None).merges.len())
        });
    }
}
