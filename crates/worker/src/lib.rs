//! What the page and the worker say to each other.
//!
//! The worker opens with `null`, once it is ready. For each postcard-encoded [`Request`] it then posts
//! numbers from 0 to 1 as progress, any estimates each in an array of one, and the answer; both of those are
//! postcard-encoded. The page cancels by ending it.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use towerwright_engine::{
    Batch, Job,
    odds::{Distribution, HitCount, HitCountJob, Wait, WaitJob},
    tower::{Advice, Chain, Comparison, Forecast, Question, Reroll, Spend, WhatIfs},
    tpt2::{
        lab::{exotic, gems, universal},
        power,
    },
    utd,
};

#[derive(Serialize, Deserialize)]
pub enum Request {
    Waits(Vec<Wait>),
    HitCounts(Vec<HitCount>),
    Forecast(Box<Forecast>),
    Spend(Chain),
    WhatIfs(Reroll),
    Advice(Box<Question>),
    Gems(gems::Solve),
    Universal(universal::Search),
    Exotic(exotic::Budget),
    PowerLayout(power::Search),
    Relics(Vec<utd::RelicSearch>),
    Sharing(utd::TeamSearch),
    Ranking(Box<utd::Ranking>),
    RerollUses(Box<utd::RerollUses>),
}

/// A question that the worker can answer.
pub trait Task: Clone + PartialEq + Send + Sync + 'static {
    type Answer: Clone + Serialize + DeserializeOwned + Send + Sync;

    fn start(&self) -> impl Job<Answer = Self::Answer>;

    fn into_request(self) -> Request;

    /// A task for each worker. A search that gains from more cores gives each a seed of its own.
    fn team(&self, _cores: u64, _seed: u64) -> Vec<Self> {
        vec![self.clone()]
    }

    /// Whether an answer or estimate takes the place of an earlier one.
    fn replaces(_new: &Self::Answer, _old: &Self::Answer) -> bool {
        true
    }

    /// Whether the rest of the team may stop.
    fn is_final(_: &Self::Answer) -> bool {
        true
    }
}

impl Task for Vec<Wait> {
    type Answer = Vec<Distribution>;

    fn start(&self) -> impl Job<Answer = Self::Answer> {
        self.iter().map(Wait::start).collect::<Batch<WaitJob>>()
    }

    fn into_request(self) -> Request {
        Request::Waits(self)
    }
}

impl Task for Vec<HitCount> {
    type Answer = Vec<Distribution>;

    fn start(&self) -> impl Job<Answer = Self::Answer> {
        self.iter().map(HitCount::start).collect::<Batch<HitCountJob>>()
    }

    fn into_request(self) -> Request {
        Request::HitCounts(self)
    }
}

impl Task for Forecast {
    type Answer = Comparison;

    fn start(&self) -> impl Job<Answer = Self::Answer> {
        Forecast::start(self)
    }

    fn into_request(self) -> Request {
        Request::Forecast(Box::new(self))
    }
}

impl Task for Chain {
    type Answer = Spend;

    fn start(&self) -> impl Job<Answer = Self::Answer> {
        Chain::start(self)
    }

    fn into_request(self) -> Request {
        Request::Spend(self)
    }
}

impl Task for Reroll {
    type Answer = WhatIfs;

    fn start(&self) -> impl Job<Answer = Self::Answer> {
        self.what_ifs()
    }

    fn into_request(self) -> Request {
        Request::WhatIfs(self)
    }
}

impl Task for Question {
    type Answer = Advice;

    fn start(&self) -> impl Job<Answer = Self::Answer> {
        Question::start(self)
    }

    fn into_request(self) -> Request {
        Request::Advice(Box::new(self))
    }
}

impl Task for gems::Solve {
    type Answer = gems::Solution;

    fn start(&self) -> impl Job<Answer = Self::Answer> {
        gems::Solve::start(self)
    }

    fn into_request(self) -> Request {
        Request::Gems(self)
    }
}

impl Task for universal::Search {
    type Answer = universal::Found;

    fn start(&self) -> impl Job<Answer = Self::Answer> {
        universal::Search::start(self)
    }

    fn into_request(self) -> Request {
        Request::Universal(self)
    }

    fn team(&self, cores: u64, seed: u64) -> Vec<Self> {
        (0..cores).map(|core| self.with_seed(seed * cores + core)).collect()
    }

    fn replaces(new: &Self::Answer, old: &Self::Answer) -> bool {
        new.is_better_than(old)
    }

    fn is_final(found: &Self::Answer) -> bool {
        found.is_optimal
    }
}

impl Task for exotic::Budget {
    type Answer = exotic::Split;

    fn start(&self) -> impl Job<Answer = Self::Answer> {
        exotic::Budget::start(self)
    }

    fn into_request(self) -> Request {
        Request::Exotic(self)
    }
}

impl Task for power::Search {
    type Answer = power::FoundLayout;

    fn start(&self) -> impl Job<Answer = Self::Answer> {
        power::Search::start(self)
    }

    fn into_request(self) -> Request {
        Request::PowerLayout(self)
    }

    fn team(&self, cores: u64, seed: u64) -> Vec<Self> {
        (0..cores).map(|core| Self { seed: seed * cores + core, ..self.clone() }).collect()
    }

    fn replaces(new: &Self::Answer, old: &Self::Answer) -> bool {
        new.is_better_than(old)
    }

    fn is_final(found: &Self::Answer) -> bool {
        found.is_optimal
    }
}

impl Task for Vec<utd::RelicSearch> {
    type Answer = Vec<utd::Outfit>;

    fn start(&self) -> impl Job<Answer = Self::Answer> {
        self.iter().map(utd::RelicSearch::start).collect::<Batch<_>>()
    }

    fn into_request(self) -> Request {
        Request::Relics(self)
    }
}

impl Task for utd::TeamSearch {
    type Answer = utd::TeamOutfits;

    fn start(&self) -> impl Job<Answer = Self::Answer> {
        utd::TeamSearch::start(self)
    }

    fn into_request(self) -> Request {
        Request::Sharing(self)
    }
}

impl Task for utd::Ranking {
    type Answer = Vec<Option<utd::BestBuild>>;

    fn start(&self) -> impl Job<Answer = Self::Answer> {
        utd::Ranking::start(self)
    }

    fn into_request(self) -> Request {
        Request::Ranking(Box::new(self))
    }
}

impl Task for utd::RerollUses {
    type Answer = Vec<utd::RerollUse>;

    fn start(&self) -> impl Job<Answer = Self::Answer> {
        utd::RerollUses::start(self)
    }

    fn into_request(self) -> Request {
        Request::RerollUses(Box::new(self))
    }
}
