//! The requirements as an integer program, with a binary variable for each possible change.

use super::{
    Requirements,
    branch_and_bound::{Bounds, BranchAndBound},
    effort,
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

/// The objectives, in order of priority: unknown ids removed, changes, additions not owned, and
/// effort.
type Costs = [i32; 4];

struct Choice<'a> {
    change: Change<'a>,
    /// Its coefficient in each constraint.
    effect: Vec<i8>,
    costs: Costs,
}

/// Bounds on the number of modules of one kind, or on the difference between two kinds.
struct Constraint {
    /// `None` counts every module.
    of: Option<&'static Kind>,
    minus: Option<&'static Kind>,
    bounds: Bounds,
}

impl Constraint {
    /// `None` is an unknown id.
    fn weight(&self, module: Option<Module>) -> i8 {
        let has = |kind: &Kind| i8::from(module.is_some_and(|module| kind.has(module)));
        self.of.map_or(1, has) - self.minus.map_or(0, has)
    }
}

fn constraints(wanted: &Requirements, needs_attack: bool) -> Vec<Constraint> {
    let number = |count: usize| count.min(Bounds::UNBOUNDED as usize) as i32;
    let mut constraints = vec![Constraint {
        of: None,
        minus: None,
        bounds: Bounds::at_most(number(wanted.capacity)),
    }];
    constraints.extend(needs_attack.then(|| Constraint {
        of: Some(&Kind::Attack),
        minus: None,
        bounds: Bounds::at_least(1),
    }));
    let chosen = Contract::all().iter().filter(|contract| wanted.contracts.contains(contract));
    for rule in chosen.flat_map(|contract| contract.rules()) {
        let mut add =
            |of, minus, bounds| constraints.push(Constraint { of: Some(of), minus, bounds });
        match rule {
            Rule::AtLeast(kind, least) => add(kind, None, Bounds::at_least(number(*least))),
            Rule::AtMost(kind, most) => add(kind, None, Bounds::at_most(number(*most))),
            Rule::MoreThan(kind, other) => add(kind, Some(other), Bounds::at_least(1)),
            Rule::AllDiffer(kinds) => {
                for (index, kind) in kinds.iter().enumerate() {
                    kinds[..index]
                        .iter()
                        .for_each(|other| add(kind, Some(other), Bounds::except(0)));
                }
            }
        }
    }
    constraints
}

pub(super) struct Program<'a> {
    /// Those with the same effect are adjacent, the cheapest first.
    choices: Vec<Choice<'a>>,
    /// For each constraint, the bounds on what the changes add to its count.
    row_bounds: Vec<Bounds>,
}

impl<'a> Program<'a> {
    pub(super) fn new(blueprint: &'a Blueprint, wanted: &Requirements) -> Self {
        Self::under(constraints(wanted, false), blueprint, wanted)
    }

    /// It leaves the tower an attack too.
    pub(super) fn armed(blueprint: &'a Blueprint, wanted: &Requirements) -> Self {
        Self::under(constraints(wanted, true), blueprint, wanted)
    }

    fn under(
        constraints: Vec<Constraint>,
        blueprint: &'a Blueprint,
        wanted: &Requirements,
    ) -> Self {
        let effect = |module, sign: i8| {
            constraints.iter().map(|constraint| sign * constraint.weight(module)).collect()
        };
        let held: Vec<_> = blueprint.distinct_ids().map(|id| (id, Module::by_id(id))).collect();
        let (mut is_open, is_owned, is_kept) =
            (marks(wanted.allowed), marks(wanted.owned), marks(wanted.keep));
        let mut choices = Vec::new();
        for (from_end, &(id, module)) in (1..).zip(held.iter().rev()) {
            let is_marked = |marks: &[bool]| module.is_some_and(|module| marks[module.index()]);
            if !is_marked(&is_kept) {
                // Adding beats removing. The first to go are those not owned, and then the last.
                let regret =
                    effort::MAX + from_end + i32::from(is_marked(&is_owned)) * held.len() as i32;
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
            // The first constraint counts slots. A module that affects no other is never worth
            // adding.
            if effect[1..].iter().any(|change| *change != 0) {
                let costs = [0, 1, (!is_owned[module.index()]).into(), effort::of(module)];
                choices.push(Choice { change: Change::Add(module), effect, costs });
            }
        }
        choices.sort_by(|a, b| (&a.effect, a.costs).cmp(&(&b.effect, b.costs)));
        let now = |constraint: &Constraint| {
            held.iter().map(|(_, module)| i32::from(constraint.weight(*module))).sum()
        };
        Self {
            choices,
            row_bounds: constraints
                .iter()
                .map(|constraint| constraint.bounds.shifted_down(now(constraint)))
                .collect(),
        }
    }

    fn solver(&self) -> BranchAndBound {
        let class_of = |index: usize| {
            self.choices.partition_point(|choice| choice.effect < self.choices[index].effect)
        };
        let mut solver = BranchAndBound::new((0..self.choices.len()).map(class_of).collect());
        for (index, bounds) in self.row_bounds.iter().enumerate() {
            solver.add_constraint(
                self.choices.iter().map(|choice| choice.effect[index].into()).collect(),
                *bounds,
            );
        }
        solver
    }

    pub(super) fn is_possible(&self) -> bool {
        self.solver().minimize(&vec![0; self.choices.len()], None).is_some()
    }

    pub(super) fn fewest_changes(&self) -> Option<usize> {
        Some(self.solver().minimize(&vec![1; self.choices.len()], None)?.cost as usize)
    }

    pub(super) fn best(&self) -> Option<Vec<Change<'a>>> {
        let (mut solver, mut best) = (self.solver(), None);
        for rank in 0..Costs::default().len() {
            let costs: Vec<i32> = self.choices.iter().map(|choice| choice.costs[rank]).collect();
            let solution = solver.minimize(&costs, best)?;
            solver.fix_objective(costs, solution.cost);
            best = Some(solution.taken);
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
