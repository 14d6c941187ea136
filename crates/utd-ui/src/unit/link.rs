//! Reading a unit out of an address, such as `unit=spade&upgrade=2&traits=ruler`.

use towerwright_engine::{
    Named,
    utd::{Account, Field, Relic, suffixes},
};
use towerwright_kit::{Codec, Fact, Link};

use super::{Subject, UPGRADE, first_unit};
use crate::facts::whole_question;

/// Shared links hold none of these, since the unit that they carry is shorter than its parameters.
pub fn add_unit(link: &mut Link<Account>) {
    let asked = link.address().get("unit").unwrap_or(first_unit(link.account())).to_owned();
    let (account, upgrade) = (link.account(), whole_question(link, "upgrade", UPGRADE));
    let mut name = account.unit_name(&asked);
    let is_example_owned = account.unit(&asked).is_none() && account.unit(&name).is_some();
    if is_example_owned {
        // No upgrade can be asked of the player's own, so with one the address is a link to the example.
        link.accept(Fact::new("upgrade", "", Codec::text(), |_| String::new(), |_, _| ()));
    }
    if link.is_unsaved_work() {
        name = typed_before(link, &asked).unwrap_or(name);
    } else if is_example_owned {
        // The link's unit stands beside the player's, so that keeping it replaces nothing.
        name = link.account().free_name(&name);
        // If it cannot be added, the page or the facts that follow say why.
        link.prepare(|account| drop(account.copy_unit(&name, upgrade, &name)));
    }
    if name != asked {
        link.ask("unit", name.clone());
    }
    // A half-applied change could spend a unit's points twice, so such changes all wait in the draft.
    if link.is_filling_blanks() && (link.account().unit(&name).is_some() || takes_worn_relic(link))
    {
        return;
    }
    let subject = || Subject { name: name.clone(), upgrade };
    Field::all().iter().for_each(|field| link.accept(subject().number(*field)));
    link.accept(subject().element());
    link.accept(subject().tags());
    link.accept(subject().traits());
    link.accept(subject().triggers());
    link.accept(subject().set());
    link.accept(subject().relics());
}

/// A new unit that was left unsaved on two pages, or saved from one of them, is still one unit.
fn typed_before(link: &Link<Account>, asked: &str) -> Option<String> {
    let typed =
        |field: Field| suffixes().read(link.address().get(field.slug())?, field.limits()).ok();
    let stats = Field::BASE.map(typed);
    let is_new = asked == Account::NEW_UNIT && stats != [None; 3];
    let mut units = link.account().units().iter().filter(|_| is_new);
    Some(units.find(|unit| Field::BASE.map(|field| unit.get(field)) == stats)?.name.clone())
}

fn takes_worn_relic(link: &Link<Account>) -> bool {
    let relics = link.address().get("relics").unwrap_or_default().split(',');
    relics.flat_map(str::parse::<Relic>).any(|relic| link.account().taken_from(&relic).is_some())
}
