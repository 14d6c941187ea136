//! Plans against the merge rules, and against a search that knows nothing but the recipe table.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus as Rng;

use super::*;
use crate::tower::{Edition, FodderMatch, Held, Slot};

fn rules() -> &'static Arc<Rules> {
    Edition::Live.rules()
}

fn pick<T: Copy>(rng: &mut Rng, from: &[T]) -> T {
    *from.choose(rng).unwrap()
}

fn mergeable(types: &[ModuleType]) -> Vec<Module> {
    let fits = |m: &Module| m.drawn_as() != Rarity::Common && types.contains(&m.module_type());
    Module::all().iter().copied().filter(fits).collect()
}

/// Low rarities are the most common, as in a real inventory.
fn random_account(rng: &mut Rng, modules: &[Module], size: usize) -> Account {
    let mut account = Account::default();
    for _ in 0..size {
        let module = pick(rng, modules);
        let highest = rng.random_range(0..module.rarities().len().min(7));
        let rarity = pick(rng, &module.rarities()[..=highest]);
        let id = account.add(module, rarity).unwrap();
        account.set_protected(id, rng.random_bool(0.08)).unwrap();
        if rng.random_bool(0.04) {
            account.equip(id, Some(Slot::Primary)).unwrap();
        }
    }
    account
}

fn random_goals(rng: &mut Rng, modules: &[Module], count: usize, top: Rarity) -> Vec<Goal> {
    let goal = |_| {
        let module = pick(rng, modules);
        Goal::new(module, pick(rng, module.rarities()).min(top))
    };
    (0..count).map(goal).collect()
}

fn all_merges(plan: &Plan) -> impl Iterator<Item = &Merge> {
    plan.goals.iter().flat_map(|goal| &goal.steps).flat_map(MergeStep::merges)
}

/// Draws what the plan calls missing, goal by goal, and makes its merges by the rules.
fn replay(account: &Account, plan: &Plan) {
    let mut game = account.clone();
    let mut seen: BTreeSet<HeldId> = account.modules().iter().map(|held| held.id).collect();
    for goal in &plan.goals {
        let merges: Vec<&Merge> = goal.steps.iter().flat_map(MergeStep::merges).collect();
        let parts = merges.iter().flat_map(|merge| merge.fodder.iter().chain([&merge.base]));
        let mut drawn: BTreeMap<Module, u32> = BTreeMap::new();
        for part in [&goal.base].into_iter().chain(parts).filter(|part| seen.insert(part.id)) {
            game.modules.push(Held::new(part.id, part.module, part.module.drawn_as()));
            *drawn.entry(part.module).or_default() += 1;
        }
        let mut claimed = goal.missing_rares.clone();
        if goal.missing_copies > 0 {
            *claimed.entry(goal.goal.module).or_default() += goal.missing_copies;
        }
        assert_eq!(drawn, claimed);
        for merge in merges {
            let possible_now = account.clone().apply(rules(), std::slice::from_ref(merge)).is_ok();
            assert_eq!(merge.readiness() == Readiness::Now, possible_now, "{merge:?}");
            let other_epic = |p: &Part| p.module.is_natural_epic() && p.module != merge.base.module;
            assert!(!merge.fodder.iter().any(other_epic));
            game.apply(rules(), std::slice::from_ref(merge)).unwrap();
        }
        assert!(game.best(goal.goal.module) >= Some(goal.goal.rarity));
    }
    let spare: Vec<HeldId> = plan.spare.iter().flat_map(|spare| spare.ids.clone()).collect();
    spare.iter().for_each(|id| game.remove(*id).unwrap());
    assert!(plan.goals.iter().all(|plan| game.best(plan.goal.module) >= Some(plan.goal.rarity)));
    assert!(account.modules().iter().filter(|h| h.is_kept()).all(|h| game.held(h.id).is_ok()));
}

#[test]
fn every_plan_replays_through_the_rules() {
    let mut rng = Rng::seed_from_u64(3);
    for round in 0..150 {
        let modules = mergeable(&ModuleType::all()[..1 + round % 2]);
        let (size, count) = (rng.random_range(0..200), rng.random_range(1..7));
        let account = random_account(&mut rng, &modules, size);
        let goals = random_goals(&mut rng, &modules, count, Rarity::Ancestral5);
        replay(&account, &Plan::new(rules(), &account, &goals).unwrap());
    }
}

#[test]
fn a_merge_that_can_be_done_now_or_a_safe_shatter_sets_no_goal_back() {
    let mut rng = Rng::seed_from_u64(4);
    let modules = mergeable(&[ModuleType::Core]);
    let shortfall = |plan: &Plan| (plan.missing_copies(), plan.missing_rares());
    for _ in 0..150 {
        let (size, count) = (rng.random_range(10..120), rng.random_range(1..4));
        let mut account = random_account(&mut rng, &modules, size);
        let goals = random_goals(&mut rng, &modules, count, Rarity::Ancestral5);
        let before = Plan::new(rules(), &account, &goals).unwrap();
        let ready: Vec<Merge> = all_merges(&before)
            .filter(|merge| merge.readiness() == Readiness::Now)
            .cloned()
            .collect();
        account.apply(rules(), &ready).unwrap();
        for spare in before.spare.iter().filter(|spare| spare.shards.is_some()) {
            account.shatter(rules(), &spare.ids).unwrap();
        }
        assert_eq!(account.shards[ModuleType::Core], before.spare_shards());
        assert_eq!(shortfall(&Plan::new(rules(), &account, &goals).unwrap()), shortfall(&before));
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Demand {
    /// Fodder of any name.
    Any(Rarity),
    /// Fodder whose name is chosen.
    Fodder(Module, Rarity),
    /// A goal's own name.
    Own(Module, Rarity),
    /// The same, where a kept copy may serve.
    Base(Module, Rarity),
}

/// Name, rarity and whether it is kept.
type Stock = Vec<(Module, Rarity, bool)>;
type Shortfall = (u32, u32);

/// Meets each demand in every possible way: from stock, by drawing, or by merging, under every name.
#[derive(Default)]
struct BruteForce(HashMap<(Stock, Vec<Demand>), Shortfall>);

impl BruteForce {
    fn fewest(&mut self, stock: Stock, mut demands: Vec<Demand>) -> Shortfall {
        demands.sort();
        let key = (stock.clone(), demands.clone());
        let Some(demand) = demands.pop() else { return (0, 0) };
        if let Some(known) = self.0.get(&key) {
            return *known;
        }
        let plus = |more: &[Demand]| [&demands, more].concat();
        let best = match demand {
            Demand::Any(rarity) => {
                let names = rules().rares(ModuleType::Cannon);
                let each = |name| self.fewest(stock.clone(), plus(&[Demand::Fodder(name, rarity)]));
                names.map(each).min().unwrap()
            }
            Demand::Fodder(module, rarity)
            | Demand::Own(module, rarity)
            | Demand::Base(module, rarity) => {
                let is_fodder = matches!(demand, Demand::Fodder(..));
                let is_base = matches!(demand, Demand::Base(..));
                let mut best = if rarity == module.drawn_as() {
                    let (copies, rares) = self.fewest(stock.clone(), plus(&[]));
                    if is_fodder { (copies, rares + 1) } else { (copies + 1, rares) }
                } else {
                    let recipe = rules().recipe_to(rarity);
                    let named = if is_fodder { Demand::Fodder } else { Demand::Own };
                    let fodder = match recipe.fodder_match {
                        FodderMatch::Name => named(module, recipe.fodder_rarity),
                        FodderMatch::Type => Demand::Any(recipe.fodder_rarity),
                    };
                    let mut more = vec![fodder; recipe.fodder_count as usize];
                    more.push(if is_base { Demand::Base } else { named }(module, recipe.from));
                    self.fewest(stock.clone(), plus(&more))
                };
                for kept in [false, true].into_iter().filter(|kept| is_base || !kept) {
                    if let Some(index) =
                        stock.iter().position(|held| *held == (module, rarity, kept))
                    {
                        let mut stock = stock.clone();
                        stock.remove(index);
                        best = best.min(self.fewest(stock, plus(&[])));
                    }
                }
                best
            }
        };
        self.0.insert(key, best);
        best
    }

    fn shortfall(account: &Account, goals: &[Goal]) -> Shortfall {
        let mut stock: Stock =
            account.modules().iter().map(|h| (h.module, h.rarity, h.is_kept())).collect();
        stock.sort();
        let mut targets: BTreeMap<Module, Rarity> = BTreeMap::new();
        for goal in goals {
            targets
                .entry(goal.module)
                .and_modify(|r| *r = goal.rarity.max(*r))
                .or_insert(goal.rarity);
        }
        let mut demands = Vec::new();
        for (module, rarity) in targets {
            // A goal that is met holds on to a kept copy that meets it, or else to the best.
            let meets = stock.iter().enumerate().filter(|(_, h)| h.0 == module && h.1 >= rarity);
            match meets.max_by_key(|(_, held)| (held.2, held.1)) {
                Some((index, _)) => drop(stock.remove(index)),
                None => demands.push(Demand::Base(module, rarity)),
            }
        }
        Self::default().fewest(stock, demands)
    }
}

#[test]
fn shortfalls_match_brute_force_on_small_inventories() {
    let mut rng = Rng::seed_from_u64(5);
    let cannons = mergeable(&[ModuleType::Cannon]);
    let modules = [&cannons[..2], &cannons[cannons.len() - 4..]].concat();
    for _ in 0..300 {
        let (size, count) = (rng.random_range(0..10), rng.random_range(1..3));
        let account = random_account(&mut rng, &modules, size);
        let top = if count == 1 { Rarity::Ancestral1 } else { Rarity::LegendaryPlus };
        let goals = random_goals(&mut rng, &modules, count, top);
        let plan = Plan::new(rules(), &account, &goals).unwrap();
        assert_eq!(
            (plan.missing_copies(), plan.missing_rares()),
            BruteForce::shortfall(&account, &goals),
            "{goals:?} from {:?}",
            account.modules()
        );
        replay(&account, &plan);
    }
}

/// Stock near what the fodder needs is where the choice of names matters.
#[test]
fn the_closed_form_matches_brute_force_when_stock_is_tight() {
    let mut rng = Rng::seed_from_u64(6);
    let names = shortfall::rare_names(rules(), ModuleType::Cannon);
    for _ in 0..250 {
        let size = rng.random_range(4..13);
        let (mut stock, mut shelves) = (Stock::new(), shortfall::RareShelves::default());
        for _ in 0..size {
            let name = rng.random_range(0..names.len());
            let rarity = pick(&mut rng, &names[name].rarities()[..5]);
            shelves[name][rarity as usize] += 1;
            stock.push((names[name], rarity, false));
        }
        stock.sort();
        let (mut open, mut demands) = (piece::Shelf::default(), Vec::new());
        for (rarity, most) in
            [(Rarity::RarePlus, 2), (Rarity::EpicPlus, 2), (Rarity::LegendaryPlus, 1)]
        {
            open[rarity as usize] = rng.random_range(0..=most);
            demands.extend((0..open[rarity as usize]).map(|_| Demand::Any(rarity)));
        }
        let (_, slow) = BruteForce::default().fewest(stock.clone(), demands);
        assert_eq!(shortfall::fewest(rules(), &shelves, &open), slow, "{open:?} from {stock:?}");
        let bound = shortfall::at_least(rules(), &shelves, &open);
        assert!(bound <= slow && (bound == 0) == (slow == 0), "{open:?} from {stock:?}");
    }
}
