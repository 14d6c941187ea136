//! The few things to do today. It is quick enough for the page's thread, and takes the slow advisers' answers later.

mod draws;
mod levels;
mod merges;
mod set_aside;
mod swap;
mod task;

pub use draws::{NearDraw, NearKind};
pub use merges::ReadyMerge;
pub use task::{Blank, RerollLead, Task};

use super::{Advice, Adviser, BestLoadout, DrawOrSave, ModuleRerolls, Question, Topic, WishList};
use crate::{
    Named,
    tower::{
        Account, Day, Held, Mode, Module, ModuleType, Plan, Ranking, Rarity, Slot, TowerError,
    },
};

/// A smaller gain is not worth a reroll or a change of module.
const WORTH_DOING: f64 = 1.02;
const MOST_QUESTIONS: usize = 2;
/// With no stats, Common effects are pointed out from this rarity up.
const HIGH_RARITY: Rarity = Rarity::Legendary;

#[derive(Debug, Clone, PartialEq)]
pub struct Today {
    /// The most valuable first. All of them can be paid for together, beside the goals.
    pub tasks: Vec<Task>,
    /// The epics that lack one copy for Ancestral, and the chance of one with what is in hand.
    pub one_copy_away: NearDraw,
    /// For [`Self::later`].
    pub question: Question,
    day: Day,
    /// After the tasks and the goals.
    coins_left: f64,
    /// Whether no goal waits for an assist slot.
    has_spare_stones: bool,
}

impl Today {
    pub fn new(account: &Account, mode: Mode, day: Day) -> Result<Self, TowerError> {
        let plan = Plan::new(&account.rules(), account, &account.goals).ok();
        let mut question = Question::new(
            account,
            mode,
            &[Topic::Rerolls, Topic::Loadout, Topic::Stones, Topic::Labs],
        )?;
        let goal_rerolls = plan.iter().flat_map(|plan| &plan.goals).flat_map(|goal| &goal.reroll);
        let for_goals: f64 = goal_rerolls.filter_map(|reroll| reroll.mean().ok()).sum();
        question.account.reroll_shards = account.reroll_shards.saturating_sub(for_goals as u64);
        let has_spare_stones = plan.as_ref().is_none_or(|plan| plan.stones_left_out().is_none());
        let adviser = Adviser::new(question.clone());
        let is_open = |key: String| !account.is_set_aside(&key, day);
        let (levels, coins_left) = adviser.levels_in_hand(plan.as_ref(), &is_open);
        let swap = adviser.best_swap(WORTH_DOING, &is_open);
        let unfinished = account.unfinished_reroll().filter(|held| is_open(Task::finish_key(held)));
        let is_free = |held: &Held| {
            let is_replaced = swap.iter().any(|best| best.takes_off(held));
            is_open(Task::reroll_key(held)) && !is_replaced && !account.has_wish_for(held.module)
        };
        // Its shards may be spent already, so no other reroll is offered beside it.
        let (reroll, lacks_stats) =
            adviser.reroll_lead(&|held| unfinished.is_none() && is_free(held));
        let one_copy_away = adviser.near_draw(NearKind::Ancestral);
        let mut tasks = Vec::from_iter(adviser.ready_merges(&is_open).into_iter().map(Task::Merge));
        tasks.extend(levels.into_iter().map(Task::Level));
        tasks.extend(reroll.map(Task::Reroll));
        tasks.extend(swap.map(Task::Equip));
        tasks.extend(unfinished.cloned().map(Task::FinishReroll));
        tasks.extend(adviser.draw_to_name(&one_copy_away).map(Task::Draw));
        tasks.extend(
            plan.and_then(|plan| DrawOrSave::for_goals(account, &plan)).map(Task::DrawOrSave),
        );
        let ideas = account.goals.is_empty().then(|| account.goal_ideas(&adviser.rules));
        tasks.extend(ideas.into_iter().flatten().take(1).map(Task::Goal));
        tasks.retain(|task| is_open(task.key()));
        let blanks = adviser.blanks(lacks_stats).into_iter().map(Task::Ask);
        tasks.extend(blanks.filter(|task| is_open(task.key())).take(MOST_QUESTIONS));
        tasks.sort_by(|a, b| b.worth().total_cmp(&a.worth()));
        Ok(Self { tasks, one_copy_away, question, day, coins_left, has_spare_stones })
    }

    /// The tasks that only the answer to [`Self::question`] gives.
    pub fn later(&self, account: &Account, advice: &Advice) -> Vec<Task> {
        let is_open = |task: &Task| !account.is_set_aside(&task.key(), self.day);
        let has = |is_kind: fn(&Task) -> bool| self.tasks.iter().any(is_kind);
        let is_worth_wearing = |best: &&BestLoadout| {
            let is_described = best.swaps.iter().flat_map(|swap| &swap.out).all(Held::is_described);
            is_described && best.gain.is_gain() && best.gain.ratio >= WORTH_DOING
        };
        let loadouts = advice.loadout.iter().filter(is_worth_wearing);
        let loadout = loadouts.cloned().map(Task::Equip).find(is_open);
        let loadout = loadout.filter(|_| !has(|task| matches!(task, Task::Equip(_))));
        let stays = |held: &Held| {
            let mut tasks = self.tasks.iter().chain(&loadout);
            !tasks.any(|task| matches!(task, Task::Equip(best) if best.takes_off(held)))
        };
        let mut rerolls = advice.rerolls.iter().filter_map(|rerolls| {
            let (held, ratio) = (&rerolls.held, rerolls.list_in_reach()?.gain.ratio);
            let is_worth_it =
                ratio >= WORTH_DOING && stays(held) && !account.has_wish_for(held.module);
            is_worth_it.then(|| Task::Reroll(RerollLead::new(account, held, Some(ratio))))
        });
        let reroll = rerolls
            .find(is_open)
            .filter(|_| !has(|task| matches!(task, Task::Reroll(_) | Task::FinishReroll(_))));
        let stones = advice.stones.iter().filter(|buy| {
            self.has_spare_stones && buy.days == Some(0) && buy.gain.ratio >= WORTH_DOING
        });
        let labs = advice.labs.iter().filter(|step| step.price.coins as f64 <= self.coins_left);
        let (stones, lab) = (
            stones.cloned().map(Task::Stones).find(is_open),
            labs.cloned().map(Task::Research).find(is_open),
        );
        let mut tasks = Vec::from_iter([loadout, reroll, stones, lab].into_iter().flatten());
        tasks.sort_by(|a, b| b.worth().total_cmp(&a.worth()));
        tasks
    }
}

impl BestLoadout {
    fn takes_off(&self, held: &Held) -> bool {
        self.swaps.iter().flat_map(|swap| &swap.out).any(|out| out.id == held.id)
    }
}

impl ModuleRerolls {
    /// The chosen list, if the shards in hand are likely to finish it.
    pub fn list_in_reach(&self) -> Option<&WishList> {
        self.in_hand.and(self.chosen())
    }
}

impl Held {
    /// Whether its sub-effects have been entered. If not, nobody knows what taking it off would lose.
    pub fn is_described(&self) -> bool {
        !self.effects.is_empty()
    }
}

impl Account {
    fn has_wish_for(&self, module: Module) -> bool {
        self.goals.iter().any(|goal| goal.module == module && goal.wish.is_some())
    }
}

impl Adviser {
    /// The module to reroll first, and whether more stats would sharpen that.
    fn reroll_lead(&self, is_free: &dyn Fn(&Held) -> bool) -> (Option<RerollLead>, bool) {
        let (mut sketches, mut unvalued, mut lacks_stats) = (Vec::new(), Vec::new(), false);
        for (_, held) in self.equipped() {
            let (rerolls, frontier) = self.begin(held);
            lacks_stats |= !rerolls.lacks.is_empty();
            let Some(frontier) = frontier.filter(|_| is_free(held)) else { continue };
            let lists = [Rarity::Legendary, Rarity::Epic, Rarity::Rare]
                .map(|rarity| frontier.sketch(self, rarity));
            sketches.extend(lists.map(|(ratio, reroll)| (ratio, reroll, held)));
            unvalued.extend(
                (!rerolls.waiting.is_empty()).then(|| RerollLead::new(&self.account, held, None)),
            );
        }
        sketches.retain(|(ratio, ..)| *ratio >= WORTH_DOING);
        sketches.sort_by(|a, b| b.0.total_cmp(&a.0));
        let balance = self.account.reroll_shards as f64;
        let affordable = sketches.into_iter().find(|(_, reroll, _)| {
            reroll.mean().is_ok_and(|mean| super::rerolls::SURE_MEANS * mean <= balance)
        });
        let valued =
            affordable.map(|(ratio, _, held)| RerollLead::new(&self.account, held, Some(ratio)));
        // What the dearest roll costs is enough for a good many cheap ones.
        let has_shards =
            self.rules.reroll_prices().iter().all(|price| f64::from(*price) <= balance);
        unvalued.retain(|lead| lead.commons > 0 && lead.held.rarity >= HIGH_RARITY && has_shards);
        let weakest = unvalued.into_iter().max_by_key(|lead| (lead.commons, lead.held.rarity));
        (valued.or(weakest), lacks_stats)
    }

    /// What to enter for more tasks, the least effort first.
    fn blanks(&self, lacks_stats: bool) -> Vec<Blank> {
        let is_bare = |one: &&ModuleType| self.model.equipped((**one, Slot::Primary)).is_none();
        let primary = ModuleType::all().iter().find(is_bare).copied().map(Blank::Primary);
        let levels = (!self.model.blank_levels.is_empty()).then_some(Blank::Levels);
        let undescribed = self.equipped().map(|(_, held)| held);
        let undescribed = undescribed.filter(|held| {
            held.effects.len() < self.account.slots_of(&self.rules, held)
                && held.rarity >= Rarity::Epic
        });
        let blanks = [primary, levels].into_iter().flatten();
        let effects = undescribed.map(|held| Blank::Effects(held.module, held.rarity)).take(1);
        let ranking = lacks_stats.then(|| Ranking::new(&self.model, &self.account, &self.aim));
        let stat = ranking.and_then(|ranking| ranking.to_ask.first().copied());
        blanks.chain(effects).chain(stat.map(Blank::Stat)).collect()
    }
}
