//! What every page that values modules has: the aim, the kind of run, and the model that follows.

use std::{collections::BTreeSet, sync::Arc};

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{Account, Aim, Measure, Mode, Model, Ranking, StatList, TowerError},
};
use towerwright_kit::{Codec, Fact, Facts, Input, Segments};

use crate::{facts, fields::Calculator};

/// A shared link carries the account, which holds these.
pub const FACTS: Facts<Account> = Facts(|link| {
    facts::add_rules(link);
    let codec = Codec::new(str::parse::<StatList>, StatList::to_string);
    link.accept(Fact::new("stats", "the stats", codec, Account::stats, Account::enter_stats));
    Mode::all().iter().for_each(|mode| link.accept(aim(*mode)));
});

fn aim(mode: Mode) -> Fact<Account, Vec<Measure>> {
    let name = if mode == Mode::Farming { "aim" } else { "tournament-aim" };
    let get = move |a: &Account| a.aims.of(mode).measures().collect();
    Fact::new(name, "your aim", Codec::named().list(), get, move |a, measures: Vec<Measure>| {
        Aim::try_from(BTreeSet::from_iter(measures)).map(|aim| a.aims.set(mode, aim))
    })
}

#[derive(Clone, Copy)]
pub struct Valuing {
    pub calculator: Calculator,
    pub mode: Input<Mode>,
    pub aim: Memo<Aim>,
    pub model: Memo<Result<Arc<Model>, TowerError>>,
    /// `None` while the model is refused.
    pub ranking: Memo<Option<Arc<Ranking>>>,
}

impl Valuing {
    /// `overrule` stands in for the player's aim.
    pub fn new(calculator: Calculator, overrule: Signal<Option<Aim>>) -> Self {
        let (inputs, account) = (calculator.inputs, calculator.inputs.account);
        let mode = inputs.question("for", "the kind of run", Codec::named(), |_| Mode::Farming);
        let aim = Memo::new(move |_| {
            overrule.get().unwrap_or_else(|| account.read().aims.of(mode.get()).clone())
        });
        let model = Memo::new_with_compare(
            move |_| Model::new(&account.get(), mode.get()).map(Arc::new),
            |_, _| true,
        );
        let ranking = Memo::new(move |_| {
            Some(Arc::new(Ranking::new(&*model.get().ok()?, &account.get(), &aim.get())))
        });
        Self { calculator, mode, aim, model, ranking }
    }

    pub fn fields(self) -> AnyView {
        let Self { calculator, mode, .. } = self;
        let measures = calculator.inputs.fact(move || aim(mode.get()));
        view! {
            <Segments
                label="Kind of run"
                choices=Mode::all().iter().map(|mode| mode.name()).collect()
                chosen=Signal::derive(move || mode.get() as usize)
                on_pick=move |at: usize| mode.set(Mode::all()[at])
            />
            <div class="pair">{measures.checkboxes(Measure::all())}</div>
        }
        .into_any()
    }

    /// What an answer begins with, so that made-up stats are never taken for the player's.
    pub fn lead(self) -> &'static str {
        if self.calculator.inputs.profile.is_sample() { "An example: " } else { "" }
    }
}
