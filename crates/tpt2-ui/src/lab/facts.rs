//! Every field of an experiment is a fact, whose parameter is its key.

use towerwright_engine::{
    Named,
    amount::Limits,
    tpt2::{
        Account, Experiment, Module,
        lab::{Field, Goal, LabError, ScreenNumber, Simulation, water::Water},
        town::{Building, Skill},
    },
};
use towerwright_kit::{AmountFact, Codec, Fact, FactGroup, Facts, Message, Number, Written};

use super::experiment::{VIEW, VIEWS};
use crate::facts::{reading, spoilers, tier};

/// For the laboratory's page and each experiment's.
pub const FACTS: Facts<Account> = Facts(|link| {
    link.accept(spoilers());
    link.accept(wanted());
    if let Some(experiment) = super::experiment_at(&link.address().path) {
        link.add(skills());
        link.add_group(&AllFields(experiment));
        link.add_if_entered(tier(Building::Laboratory));
        for &number in experiment.pace_numbers().iter().chain(experiment.buy_numbers()) {
            link.add_if_entered(screen_number(experiment, number));
        }
        // A link that sets the model is about the model.
        let has = |name| link.address().get(name).is_some();
        let mut names =
            Simulation::fields(experiment).iter().map(|field| field.key).chain(["skills"]);
        if !has(VIEW) && names.any(has) {
            link.ask(VIEW, VIEWS[1].to_owned());
        }
    }
});

pub(super) fn screen_number(
    experiment: Experiment,
    number: ScreenNumber,
) -> AmountFact<Account, Option<f64>> {
    reading(number.slug(), number.key(experiment), number.name(), number.limits(experiment))
        .labelled(number.label(experiment))
}

pub(super) fn wanted() -> Fact<Account, Vec<Module>> {
    Fact::new(
        "wanted",
        "the modules that you want",
        Codec::named().list(),
        |account: &Account| account.laboratory.wanted(),
        |account, modules| account.laboratory.set_wanted(&modules),
    )
}

fn skills() -> Fact<Account, Vec<Skill>> {
    Fact::new(
        "skills",
        "the laboratory's skills",
        Codec::named().list(),
        |account: &Account| account.town.skills(Building::Laboratory),
        |account, skills| {
            for skill in Building::Laboratory.skills() {
                account.town.set_skill(skill, skills.contains(&skill));
            }
        },
    )
}

struct AllFields(Experiment);

impl FactGroup<Account> for AllFields {
    fn write(&self, account: &Account) -> Vec<Written> {
        let simulation = account.experiment_or_new(self.0);
        let saved = simulation.saved();
        let written = |&Field { key, .. }| Written {
            name: key.to_owned(),
            text: simulation.text(key),
            is_shared: saved.contains_key(key),
        };
        Simulation::fields(self.0).iter().map(written).collect()
    }

    fn enter(&self, account: &mut Account, texts: &[(&str, &str)]) -> Result<(), Message> {
        let fields = texts.iter().map(|&(key, text)| (key.to_owned(), text.to_owned())).collect();
        account.set_experiment(&account.experiment_with(self.0, fields)?);
        Ok(())
    }
}

/// Edits an experiment, unless `is_needed` says that it is as wanted. Entering a field again is not harmless:
/// it would round a number, or end a flight.
fn edit(
    account: &mut Account,
    experiment: Experiment,
    is_needed: &dyn Fn(&Simulation) -> bool,
    change: &dyn Fn(&mut Simulation) -> Result<(), LabError>,
) -> Result<(), LabError> {
    let mut simulation = account.experiment(experiment)?;
    if is_needed(&simulation) {
        change(&mut simulation)?;
        account.set_experiment(&simulation);
    }
    Ok(())
}

/// `None` for an example, as for no limit.
fn entered_number(simulation: &Simulation, field: &Field) -> Option<f64> {
    simulation.number(field.key).filter(|_| !simulation.is_example(field)).map(rounded)
}

/// What play has worked out has more digits than anybody types, or wants to read.
pub(super) fn rounded(number: f64) -> f64 {
    let to = |digits: usize| format!("{number:.digits$e}").parse().unwrap_or(number);
    if to(12) == number { number } else { to(6) }
}

pub(super) fn number<T: Number>(
    experiment: Experiment,
    field: &'static Field,
    limits: Limits,
) -> AmountFact<Account, T> {
    let get = move |account: &Account| {
        let number = entered_number(&account.experiment_or_new(experiment), field);
        T::from_option(number).expect("only an optional field is ever empty")
    };
    Fact::amount(field.key, field.label, limits, get, move |account, number: T| {
        let number: Option<f64> = number.into();
        let enter = |simulation: &mut Simulation| match number {
            Some(number) => simulation.enter_number(field.key, number),
            None => simulation.enter(field.key, None),
        };
        edit(account, experiment, &|now| entered_number(now, field) != number, &enter)
    })
}

/// A text or a choice's slug. It is empty for an example.
pub(super) fn text(experiment: Experiment, field: &'static Field) -> Fact<Account, String> {
    let entered = move |simulation: &Simulation| match simulation.is_example(field) {
        true => String::new(),
        false => simulation.text(field.key),
    };
    let get = move |account: &Account| entered(&account.experiment_or_new(experiment));
    Fact::new(field.key, field.label, Codec::text(), get, move |account, text| {
        let new = Some(&*text).filter(|text| !(text.is_empty() && field.is_example));
        edit(account, experiment, &|now| entered(now) != text, &|now| now.enter(field.key, new))
    })
}

/// Water's record is the goals that have been met.
pub(super) fn water_goal(field: &Field, position: usize, goal: &Goal) -> Fact<Account, bool> {
    let get = move |account: &Account| {
        account.experiment_or_new(Experiment::Water).goals()[position].is_met()
    };
    let label = format!("Reached {}", goal.text);
    Fact::new(field.key, label, Codec::yes_or_no("A goal met"), get, move |account, is_met| {
        let set = |simulation: &mut Simulation| Water::set_goal_met(simulation, position, is_met);
        edit(account, Experiment::Water, &|_| true, &set)
    })
}
