//! A wish as an integer program, with a yes-or-no choice for each change.

use super::{
    Wish, effort,
    search::{Limit, Search},
};
use crate::{
    Named,
    tpt2::{
        Module,
        blueprint::{
            Blueprint, Contract,
            rule::{Kind, Rule},
        },
    },
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Change<'a> {
    Add(Module),
    Remove(&'a str),
}

/// Unknown ids removed, changes, additions not owned, and effort. Each outranks all that follow.
type Costs = [i32; 4];

struct Choice<'a> {
    change: Change<'a>,
    /// What it adds to each count.
    effect: Vec<i8>,
    costs: Costs,
}

/// A number of modules that the wish limits.
struct Count {
    /// `None` for all of them.
    of: Option<&'static Kind>,
    minus: Option<&'static Kind>,
    limit: Limit,
}

impl Count {
    /// `None` is an unknown id.
    fn weight(&self, module: Option<Module>) -> i8 {
        let has = |kind: &Kind| i8::from(module.is_some_and(|module| kind.has(module)));
        self.of.map_or(1, has) - self.minus.map_or(0, has)
    }
}

fn counts(wish: &Wish) -> Vec<Count> {
    let number = |count: usize| count.min(Limit::NONE as usize) as i32;
    let mut counts =
        vec![Count { of: None, minus: None, limit: Limit::at_most(number(wish.capacity)) }];
    let chosen = Contract::all().iter().filter(|contract| wish.contracts.contains(contract));
    for rule in chosen.flat_map(|contract| contract.rules()) {
        let mut add = |of, minus, limit| counts.push(Count { of: Some(of), minus, limit });
        match rule {
            Rule::AtLeast(kind, least) => add(kind, None, Limit::at_least(number(*least))),
            Rule::AtMost(kind, most) => add(kind, None, Limit::at_most(number(*most))),
            Rule::MoreThan(kind, other) => add(kind, Some(other), Limit::at_least(1)),
            Rule::AllDiffer(kinds) => {
                for (at, kind) in kinds.iter().enumerate() {
                    kinds[..at].iter().for_each(|other| add(kind, Some(other), Limit::except(0)));
                }
            }
        }
    }
    counts
}

pub(super) struct Program<'a> {
    /// Those with the same effect stand together, the cheapest first.
    choices: Vec<Choice<'a>>,
    /// On the change in each count.
    limits: Vec<Limit>,
}

impl<'a> Program<'a> {
    pub(super) fn new(blueprint: &'a Blueprint, wish: &Wish) -> Self {
        let counts = counts(wish);
        let effect =
            |module, sign: i8| counts.iter().map(|count| sign * count.weight(module)).collect();
        let held: Vec<_> = blueprint.distinct_ids().map(|id| (id, Module::by_id(id))).collect();
        let (mut is_open, is_owned, is_kept) =
            (marks(wish.allowed), marks(wish.owned), marks(wish.keep));
        let mut choices = Vec::new();
        for (from_end, &(id, module)) in (1..).zip(held.iter().rev()) {
            let is = |marks: &[bool]| module.is_some_and(|module| marks[module.index()]);
            if !is(&is_kept) {
                // Adding beats removing. The first to go are those not owned, and then the last.
                let regret = effort::MOST + from_end + i32::from(is(&is_owned)) * held.len() as i32;
                let costs = [module.is_none().into(), 1, 0, regret];
                choices.push(Choice {
                    change: Change::Remove(id),
                    effect: effect(module, -1),
                    costs,
                });
            }
            module.inspect(|module| is_open[module.index()] = false);
        }
        for &module in Module::all().iter().filter(|module| is_open[module.index()]) {
            let effect: Vec<i8> = effect(Some(module), 1);
            // The first count is of slots, and filling one is no help in itself.
            if effect[1..].iter().any(|change| *change != 0) {
                let costs = [0, 1, (!is_owned[module.index()]).into(), effort::of(module)];
                choices.push(Choice { change: Change::Add(module), effect, costs });
            }
        }
        choices.sort_by(|a, b| (&a.effect, a.costs).cmp(&(&b.effect, b.costs)));
        let now =
            |count: &Count| held.iter().map(|(_, module)| i32::from(count.weight(*module))).sum();
        Self { choices, limits: counts.iter().map(|count| count.limit.less(now(count))).collect() }
    }

    fn search(&self) -> Search {
        let class_of =
            |at: usize| self.choices.partition_point(|one| one.effect < self.choices[at].effect);
        let mut search = Search::new((0..self.choices.len()).map(class_of).collect());
        for (at, limit) in self.limits.iter().enumerate() {
            search.require(
                self.choices.iter().map(|choice| choice.effect[at].into()).collect(),
                *limit,
            );
        }
        search
    }

    pub(super) fn is_possible(&self) -> bool {
        self.search().cheapest(&vec![0; self.choices.len()], None).is_some()
    }

    pub(super) fn fewest_changes(&self) -> Option<usize> {
        Some(self.search().cheapest(&vec![1; self.choices.len()], None)?.cost as usize)
    }

    pub(super) fn best(&self) -> Option<Vec<Change<'a>>> {
        let (mut search, mut best) = (self.search(), None);
        for rank in 0..Costs::default().len() {
            let costs: Vec<i32> = self.choices.iter().map(|choice| choice.costs[rank]).collect();
            let found = search.cheapest(&costs, best)?;
            search.settle(costs, found.cost);
            best = Some(found.taken);
        }
        let taken = self.choices.iter().zip(best?).filter(|(_, is_taken)| *is_taken);
        Some(taken.map(|(choice, _)| choice.change).collect())
    }
}

/// For each module of the catalogue, whether it is among these.
fn marks(modules: &[Module]) -> Vec<bool> {
    let mut marks = vec![false; Module::all().len()];
    modules.iter().for_each(|module| marks[module.index()] = true);
    marks
}
