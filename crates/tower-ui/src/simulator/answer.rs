//! What the last press brought, and the totals.

use leptos::prelude::*;
use towerwright_engine::{
    amount::{counted, grouped},
    tower::{GoalProgress, Sandbox, Standing, TowerError},
};
use towerwright_kit::{Answer, figure};

use super::state::Simulator;
use crate::short;

pub fn of(simulator: Simulator) -> Result<Answer, TowerError> {
    let sandbox = simulator.sandbox.get()?;
    let goals = simulator.goals.get().into_iter().map(|GoalProgress { standing, copies_drawn }| {
        let Standing { module, copies, needed, next, .. } = standing;
        format!("{module}: {copies} of {needed} copies for {next}, with {copies_drawn} drawn")
    });
    let skipped = (sandbox.skipped_moves > 0).then(|| {
        let moves =
            counted(sandbox.skipped_moves, "merge or other step is", "merges or other steps are");
        format!("{moves} left out, as the account no longer has what they used.")
    });
    let tickets = simulator.tickets_spent(&sandbox);
    let gems = sandbox.gems_spent(tickets);
    let count = |name, label, count: u32| figure(name, label, count, grouped(count));
    let caveats = simulator.batch().pool(&simulator.rules.get())?.caveats();
    Ok(Answer::new(headline(simulator, &sandbox))
        .list(().into_any(), goals.collect())
        .note(purse(simulator, &sandbox))
        .warnings(skipped)
        .figures([
            count("draws", "Draws", sandbox.draws()),
            count("epics", "Epics", sandbox.counts[2]),
            figure("gems-spent", "Gems spent", gems, short(gems)),
            count("tickets-spent", "Tickets spent", tickets),
            count("rares", "Rares", sandbox.counts[1]),
            count("commons", "Commons", sandbox.counts[0]),
        ])
        .explained(Vec::new(), caveats))
}

fn headline(simulator: Simulator, sandbox: &Sandbox) -> String {
    let last = simulator.last_press(sandbox);
    let (draws, epics) = (counted(last, "draw", "draws"), sandbox.epics_in_last(last));
    let is_goal = |module| simulator.goals.read().iter().any(|goal| goal.standing.module == module);
    let for_goals = epics.iter().filter(|epic| is_goal(epic.module)).count();
    match epics {
        _ if last == 0 && simulator.wallet(sandbox).is_some_and(|wallet| wallet.draws > 0) => {
            "See what *your gems* would bring.".to_owned()
        }
        _ if last == 0 => "Draw all you like: *it costs nothing*.".to_owned(),
        [] => format!("{draws}, *no epic*."),
        [epic] if for_goals > 0 => {
            format!("{draws} brought *{}*, which you are after!", epic.module)
        }
        [epic] => format!("{draws} brought *{}*.", epic.module),
        _ if for_goals > 0 => {
            format!(
                "{draws} brought {} epics, *{for_goals} that you are after*.",
                grouped(epics.len())
            )
        }
        _ => format!("{draws} brought *{} epics*.", grouped(epics.len())),
    }
}

fn purse(simulator: Simulator, sandbox: &Sandbox) -> String {
    let Some(wallet) = simulator.wallet(sandbox) else {
        return "This run began with nothing.".to_owned();
    };
    let tickets = (wallet.tickets > 0)
        .then(|| format!(" and {}", counted(wallet.tickets, "ticket", "tickets")));
    let (gems, over) =
        (counted(wallet.gems, "gem", "gems"), counted(wallet.gems_overspent, "gem", "gems"));
    match wallet.days_overspent {
        _ if wallet.gems_overspent == 0 => {
            format!("A copy of your account, with {gems}{} left.", tickets.unwrap_or_default())
        }
        Some(days) => format!(
            "That is {over} more than you have: {} of saving.",
            counted(days, "day", "days")
        ),
        None => format!("That is {over} more than you have."),
    }
}
