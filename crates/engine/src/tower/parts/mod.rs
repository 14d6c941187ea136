//! The parts of an account that a player keeps or leaves together.

mod modules;
mod rows;

pub(super) use modules::MODULES;

use super::{Account, Daily, Habit, Lab, ModuleType, Slot};
use crate::{HasParts, Named, Part, Versions};

impl HasParts for Account {
    const PARTS: &[Part<Self>] = &[
        Part { title: "Goals", is_plan: true, merge: goals, rows: rows::goals },
        MODULES,
        Part { title: "Balances", is_plan: false, merge: balances, rows: rows::balances },
        Part { title: "Pity and banner", is_plan: false, merge: pity, rows: rows::pity },
        Part { title: "Slots", is_plan: false, merge: slots, rows: rows::slots },
        Part { title: "Labs and bans", is_plan: false, merge: labs, rows: rows::labs },
        Part { title: "Income", is_plan: false, merge: income, rows: rows::income },
        RUNS,
        Part { title: "Draw log", is_plan: false, merge: draw_log, rows: rows::draw_log },
        Part { title: "History", is_plan: false, merge: history, rows: rows::history },
        Part { title: "Cards set aside", is_plan: false, merge: set_aside, rows: rows::set_aside },
        Part { title: "Stats and timers", is_plan: false, merge: readings, rows: rows::readings },
        Part { title: "Aims and pins", is_plan: false, merge: aims, rows: rows::aims },
        Part { title: "Rerolls", is_plan: false, merge: rerolls, rows: rows::rerolls },
        // These make rares spare, so they are never taken from someone else by default.
        Part { title: "Finished types", is_plan: false, merge: finished, rows: rows::finished },
        Part { title: "Rules", is_plan: false, merge: rules, rows: rows::rules },
    ];
}

pub(super) const RUNS: Part<Account> =
    Part { title: "Runs", is_plan: false, merge: runs, rows: rows::runs };

fn goals(mine: &mut Account, versions: Versions<Account>) {
    versions.of(|a| &a.goals).items(&mut mine.goals);
}

fn balances(mine: &mut Account, versions: Versions<Account>) {
    versions.of(|a| &a.gems).value(&mut mine.gems);
    versions.of(|a| &a.tickets).value(&mut mine.tickets);
    versions.of(|a| &a.coins).value(&mut mine.coins);
    versions.of(|a| &a.stones).value(&mut mine.stones);
    versions.of(|a| &a.reroll_shards).value(&mut mine.reroll_shards);
    for &module_type in ModuleType::all() {
        versions.of(|a| &a.shards[module_type]).value(&mut mine.shards[module_type]);
    }
}

fn pity(mine: &mut Account, versions: Versions<Account>) {
    versions.of(|a| &a.pity).value(&mut mine.pity);
    versions.of(|a| &a.rare_pity).value(&mut mine.rare_pity);
    versions.of(|a| &a.banner).value(&mut mine.banner);
    versions.of(|a| &a.featured).value(&mut mine.featured);
}

fn slots(mine: &mut Account, versions: Versions<Account>) {
    for &module_type in ModuleType::all() {
        let (mine, versions) =
            (&mut mine.slots[module_type], versions.of(|a| &a.slots[module_type]));
        for &slot in Slot::all() {
            if let Some(level) = versions.changed(|slots| slots.level(slot)) {
                mine.set_level(slot, level);
            }
        }
        versions.of(|slots| &slots.assist_unlocked).value(&mut mine.assist_unlocked);
        versions.of(|slots| &slots.efficiency.main).value(&mut mine.efficiency.main);
        versions.of(|slots| &slots.efficiency.sub).value(&mut mine.efficiency.sub);
        versions.of(|slots| &slots.efficiency.unique).value(&mut mine.efficiency.unique);
    }
}

fn labs(mine: &mut Account, versions: Versions<Account>) {
    for &lab in Lab::all() {
        if let Some(level) = versions.changed(|a| a.lab(lab)) {
            mine.set_lab(lab, level);
        }
    }
    // A type's bans are one setting of the game, with room for only a few, so they change as a whole.
    for &module_type in ModuleType::all() {
        if let Some(bans) = versions.changed(|a| a.bans(module_type)) {
            mine.set_bans(module_type, &bans);
        }
    }
    versions.of(|a| &a.reroll_discount).value(&mut mine.reroll_discount);
}

fn income(mine: &mut Account, versions: Versions<Account>) {
    for &daily in Daily::all() {
        if let Some(amount) = versions.changed(|a| a.entered(daily)) {
            mine.enter(daily, amount);
        }
    }
    for &habit in Habit::all() {
        match versions.changed(|a| a.routine.get(habit)) {
            Some(Some(value)) => mine.routine.set(habit, value),
            Some(None) => mine.routine.forget(habit),
            None => {}
        }
    }
    versions.of(|a| &a.best_waves).value(&mut mine.best_waves);
    versions.of(|a| &a.counters).value(&mut mine.counters);
}

fn runs(mine: &mut Account, versions: Versions<Account>) {
    let mut runs = mine.runs.clone();
    versions.of(|a| &a.runs).items(&mut runs);
    if runs != mine.runs {
        mine.set_runs(&runs);
    }
}

fn draw_log(mine: &mut Account, versions: Versions<Account>) {
    mine.draw_log.merge(versions.of(|a| &a.draw_log));
    versions.of(|a| &a.lifetime).value(&mut mine.lifetime);
}

fn history(mine: &mut Account, versions: Versions<Account>) {
    mine.merge_history(versions.of(|a| &a.history));
}

fn set_aside(mine: &mut Account, versions: Versions<Account>) {
    versions.of(|a| &a.set_aside).entries(&mut mine.set_aside);
}

fn aims(mine: &mut Account, versions: Versions<Account>) {
    versions.of(|a| &a.aims.farming).value(&mut mine.aims.farming);
    versions.of(|a| &a.aims.tournament).value(&mut mine.aims.tournament);
    versions.of(|a| &a.pinned).members(&mut mine.pinned);
}

fn readings(mine: &mut Account, versions: Versions<Account>) {
    mine.readings.merge(versions.of(|a| &a.readings));
}

fn rerolls(mine: &mut Account, versions: Versions<Account>) {
    versions.of(|a| &a.rerolls).keyed(&mut mine.rerolls, |setup| setup.subject);
    // The page shows the subject edited last, and must go on showing it.
    if let Some(Some(last)) = versions.changed(|a| a.rerolls.last()) {
        mine.reroll_setup_mut(last.subject);
    }
}

fn finished(mine: &mut Account, versions: Versions<Account>) {
    versions.of(|a| &a.finished_types).members(&mut mine.finished_types);
}

fn rules(mine: &mut Account, versions: Versions<Account>) {
    versions.of(|a| &a.edition).value(&mut mine.edition);
    mine.overrides.merge(versions.of(|a| &a.overrides));
}
