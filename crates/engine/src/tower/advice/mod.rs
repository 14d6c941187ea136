//! What to do next, by what it gains and what it costs. `docs/methods/tower.md` has the methods.

mod draws;
mod frontier;
mod labs;
mod levels;
mod merges;
mod rerolls;
mod stones;
mod today;
mod wear;

use std::{collections::VecDeque, rc::Rc, sync::Arc};

pub use draws::DrawOrSave;
pub use labs::{LabBenefit, LabStep};
pub use levels::{LevelAdvice, LevelUp};
pub use merges::MergeWorth;
pub use rerolls::{ModuleRerolls, RerollBlock, WishList};
use serde::{Deserialize, Serialize};
pub use stones::{StoneBuy, StoneTrack};
pub use today::{Blank, NearDraw, NearKind, ReadyMerge, RerollLead, Task, Today};
pub use wear::{BestLoadout, Swap};

use super::{
    Account, Aim, Banner, Daily, DailyIncome, Held, Measure, Mode, Model, Module, ModuleType, Pool,
    Purse, Rules, TowerError,
    value::{SEATS, Seat},
};
use crate::{Job, Progress, named::named_enum};

named_enum! {
    Topic is "topic" {
        Rerolls = "rerolls" "Rerolls",
        Loadout = "loadout" "Loadout",
        Levels = "levels" "Levels",
        Merges = "merges" "Merges",
        Stones = "stones" "Stones",
        Draws = "draws" "Draws",
        Labs = "labs" "Labs",
    }
}

/// A checked question for the advisers.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Question {
    account: Account,
    mode: Mode,
    topics: Vec<Topic>,
    /// The module to reroll or to draw for. Without one, the advisers choose.
    pub module: Option<Module>,
    /// Whether good effects with no public formula are kept.
    pub keeps_unvalued: bool,
    /// Whether blank stats are filled with typical ones. A page must then say so.
    is_typical: bool,
}

/// Whatever was not asked for is empty.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// In the order in which to reroll them.
    pub rerolls: Vec<ModuleRerolls>,
    pub loadout: Option<BestLoadout>,
    pub levels: LevelAdvice,
    /// The most gain for the draws first.
    pub merges: Vec<MergeWorth>,
    /// The most gain for the stones first.
    pub stones: Vec<StoneBuy>,
    pub draws: Option<DrawOrSave>,
    pub labs: Vec<LabStep>,
}

impl Question {
    pub fn new(account: &Account, mode: Mode, topics: &[Topic]) -> Result<Self, TowerError> {
        Model::new(account, mode)?;
        let (account, topics) = (account.for_advice(), topics.to_vec());
        Ok(Self { account, mode, topics, module: None, keeps_unvalued: true, is_typical: false })
    }

    /// What a module's type is usually rolled for, where the player's own stats and aim say nothing.
    pub fn typical_rerolls(account: &Account, module: Module) -> Result<Self, TowerError> {
        let mut question = Self::new(account, Mode::Farming, &[Topic::Rerolls])?;
        question.account.aims.farming = Measure::usual_for(module.module_type()).into();
        Ok(Self { module: Some(module), is_typical: true, ..question })
    }

    pub fn start(&self) -> AdviceJob {
        let adviser = Rc::new(Adviser::new(self.clone()));
        let asks = |topic| self.topics.contains(&topic);
        let mut steps = Steps::new();
        // Labs are valued by the rerolls, and draws go by the best merge if there is no goal.
        if asks(Topic::Rerolls) || asks(Topic::Labs) {
            steps.extend(rerolls::steps(&adviser));
        }
        if asks(Topic::Loadout) {
            steps.push_back(wear::step(&adviser));
        }
        if asks(Topic::Levels) {
            steps.push_back(once(&adviser, |adviser, advice| advice.levels = adviser.levels()));
        }
        if asks(Topic::Merges) || asks(Topic::Draws) {
            steps.extend(merges::steps(&adviser));
        }
        if asks(Topic::Stones) {
            steps.push_back(once(&adviser, |adviser, advice| advice.stones = adviser.stones()));
        }
        if asks(Topic::Draws) {
            steps.push_back(once(&adviser, |adviser, advice| {
                advice.draws = adviser.draw_or_save(&advice.merges)
            }));
        }
        if asks(Topic::Labs) {
            steps.extend(labs::steps(&adviser));
        }
        AdviceJob { count: steps.len(), steps, advice: Advice::default() }
    }
}

/// Does a slice of work, and says whether it is finished.
type Step = Box<dyn FnMut(&mut Advice) -> bool>;
type Steps = VecDeque<Step>;

fn once(adviser: &Rc<Adviser>, work: impl Fn(&Adviser, &mut Advice) + 'static) -> Step {
    let adviser = adviser.clone();
    Box::new(move |advice| {
        work(&adviser, advice);
        true
    })
}

pub struct AdviceJob {
    steps: Steps,
    count: usize,
    advice: Advice,
}

impl Job for AdviceJob {
    type Answer = Advice;

    fn advance(&mut self) -> Progress<Advice> {
        let Some(step) = self.steps.front_mut() else {
            return Progress::Done(std::mem::take(&mut self.advice));
        };
        if step(&mut self.advice) {
            self.steps.pop_front();
        }
        Progress::Working(1.0 - self.steps.len() as f64 / self.count as f64)
    }
}

/// What every adviser works from.
struct Adviser {
    account: Account,
    rules: Arc<Rules>,
    model: Model,
    aim: Aim,
    income: DailyIncome,
    module: Option<Module>,
    keeps_unvalued: bool,
    is_typical: bool,
}

impl Adviser {
    fn new(Question { account, mode, module, keeps_unvalued, is_typical, .. }: Question) -> Self {
        let rules = account.rules();
        let model = Model::new(&account, mode).expect("the question was checked");
        Self {
            model: if is_typical { model.with_typical() } else { model },
            aim: account.aims.of(mode).clone(),
            income: DailyIncome::new(&rules, &account),
            account,
            rules,
            module,
            keeps_unvalued,
            is_typical,
        }
    }

    fn equipped(&self) -> impl Iterator<Item = (Seat, &Held)> {
        SEATS.into_iter().filter_map(|seat| Some((seat, self.model.equipped(seat)?)))
    }

    /// The slots, the labs and one type's modules. A plan looks at every module that it is given.
    fn account_of_type(&self, module_type: ModuleType) -> Account {
        let modules =
            self.account.modules().iter().filter(|held| held.module.module_type() == module_type);
        Account { modules: modules.cloned().collect(), ..self.model.frame.clone() }
    }

    /// Whether no other module may take its slot.
    fn stays(&self, module: Module) -> bool {
        self.account.pinned.contains(&module)
            || self.keeps_unvalued && self.rules.has_unvalued_unique(module)
    }

    /// The days until a price can be paid; `None` if it never can, or the income is blank.
    fn days_for(&self, price: f64, balance: f64, a_day: Option<f64>) -> Option<u64> {
        let short = price - balance;
        if short <= 0.0 {
            Some(0)
        } else {
            Some((short / a_day.filter(|a| *a > 0.0)?).ceil() as u64)
        }
    }

    /// Where the player draws in the long run, as a featured or lucky banner soon ends.
    fn standard_pool(&self) -> Option<Pool> {
        let (epic, account) = (self.rules.epics().next()?, &self.account);
        Pool::new(&self.rules, Banner::Standard, epic, &account.maxed(), account.pity).ok()
    }

    fn purse(&self) -> Option<Purse> {
        let a_day = self.income.get(Daily::Gems).unwrap_or(0.0);
        Purse::new(&self.rules, self.account.gems, self.account.tickets, a_day as u64).ok()
    }
}
