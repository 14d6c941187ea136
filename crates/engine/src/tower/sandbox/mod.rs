//! An account to play with: seeded draws go in, and can be merged, shattered and levelled.

mod batch;
mod moves;
mod stakes;
mod workshop;

use std::{collections::VecDeque, sync::Arc};

pub use batch::DrawBatch;
pub use moves::{Levelled, Move, Moves};
pub use stakes::{GoalProgress, RunLuck, Wallet};

use super::{Account, Gacha, Held, Module, Rarity, Rules, TowerError, limits};

/// Past this many modules, new commons and rares are shattered as they arrive.
const ROOM: usize = 2_000;
const RECENT: usize = 100;

/// Everything that decides the draws. The same script gives the same draws anywhere.
#[derive(Debug, Clone, PartialEq)]
pub struct Script {
    pub rules: Arc<Rules>,
    pub seed: u64,
    pub pity: u32,
    pub rare_pity: u32,
    pub epic_resets_rare_pity: bool,
    pub batches: Vec<DrawBatch>,
}

impl Script {
    fn draws(&self) -> u64 {
        self.batches.iter().map(|batch| u64::from(batch.draws)).sum()
    }

    /// The same script, cut short.
    fn up_to(&self, mut draws: u32) -> Self {
        let mut script = self.clone();
        for batch in &mut script.batches {
            batch.draws = batch.draws.min(draws);
            draws -= batch.draws;
        }
        script
    }

    /// The draws that this script adds to `earlier`; `None` unless it starts with all of that one.
    fn remaining_after(&self, earlier: &Self) -> Option<Vec<DrawBatch>> {
        let start = |script: &Self| Self { batches: Vec::new(), ..script.clone() };
        let mut left: VecDeque<DrawBatch> =
            self.batches.iter().filter(|batch| batch.draws > 0).cloned().collect();
        let mut done = earlier.batches.iter().filter(|batch| batch.draws > 0).peekable();
        while let Some(batch) = done.next() {
            let mut same = left.pop_front().filter(|same| same.is_like(batch))?;
            same.draws = same.draws.checked_sub(batch.draws)?;
            match done.peek() {
                None => left.push_front(same),
                Some(_) if same.draws > 0 => return None,
                Some(_) => {}
            }
        }
        (start(self) == start(earlier)).then(|| left.into())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Drawn {
    /// From 1.
    pub number: u32,
    pub module: Module,
    /// The draws since the epic before, this one included.
    pub since_epic: u32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Sandbox {
    pub account: Account,
    /// Commons, rares and epics drawn.
    pub counts: [u32; 3],
    /// The same at the banners' long-run rates.
    pub expected: [f64; 3],
    pub epics: Vec<Drawn>,
    /// The last hundred draws, oldest first.
    pub recent: VecDeque<Drawn>,
    pub shattered_on_arrival: u32,
    pub unmerge_gems: u32,
    /// The moves that could not be made.
    pub skipped_moves: u32,
    moves: Moves,
    script: Script,
    gacha: Gacha,
}

impl Sandbox {
    /// Plays a script on a copy of an account.
    pub fn new(account: &Account, script: &Script) -> Result<Self, TowerError> {
        let gacha = Gacha::new(&script.rules, script.seed, script.pity, script.rare_pity)?;
        let mut sandbox = Self {
            account: account.clone(),
            counts: [0; 3],
            expected: [0.0; 3],
            epics: Vec::new(),
            recent: VecDeque::new(),
            skipped_moves: 0,
            moves: Moves::default(),
            shattered_on_arrival: 0,
            unmerge_gems: 0,
            script: Script { batches: Vec::new(), ..script.clone() },
            gacha: gacha.with_epic_resetting_rare_pity(script.epic_resets_rare_pity),
        };
        sandbox.continue_with(script)?;
        Ok(sandbox)
    }

    /// Makes the draws that `script` adds, keeping what was merged so far. False if it does not continue this one.
    pub fn continue_with(&mut self, script: &Script) -> Result<bool, TowerError> {
        limits::SIMULATED_DRAWS.check(script.draws() as f64)?;
        let pools: Result<Vec<_>, _> =
            script.batches.iter().map(|batch| batch.pool(&script.rules)).collect();
        pools?;
        let Some(batches) = script.remaining_after(&self.script) else { return Ok(false) };

        for batch in batches {
            self.play(&batch)?;
        }

        self.script = script.clone();
        Ok(true)
    }

    fn play(&mut self, batch: &DrawBatch) -> Result<(), TowerError> {
        let rules = &self.script.rules;
        let pool = batch.pool(rules)?;
        for (expected, rate) in self.expected.iter_mut().zip(pool.long_run_rates()) {
            *expected += rate * f64::from(batch.draws);
        }
        let table = pool.draw_table();
        let shards =
            [Rarity::Common, Rarity::Rare].map(|rarity| self.account.shards_for(rules, rarity));
        for id in self.account.free_ids().take(batch.draws as usize) {
            let since_epic = self.gacha.pities().0 + 1;
            let module = self.gacha.draw(&table);
            let drawn = Drawn { number: self.draws() + 1, module, since_epic };
            let kind = Rarity::PLAIN.partition_point(|rarity| *rarity < module.drawn_as());
            self.counts[kind] += 1;
            self.epics.extend(module.is_natural_epic().then_some(drawn));
            self.recent.push_back(drawn);
            if self.recent.len() > RECENT {
                self.recent.pop_front();
            }
            match shards.get(kind).filter(|_| self.account.modules.len() >= ROOM) {
                Some(shards) => {
                    self.account.shards[module.module_type()] += shards;
                    self.shattered_on_arrival += 1;
                }
                None => self.account.modules.push(Held::new(id, module, module.drawn_as())),
            }
        }
        Ok(())
    }

    pub fn draws(&self) -> u32 {
        self.counts.iter().sum()
    }

    /// On draws and on unmerging, if so many of the draws were paid with tickets.
    pub fn gems_spent(&self, ticket_draws: u32) -> f64 {
        let paid = self.draws().saturating_sub(ticket_draws);
        self.script.rules.gems_for(paid.into()) + f64::from(self.unmerge_gems)
    }

    /// What to show of the last so many draws, in order: their last epics, and then their last others.
    pub fn highlights(&self, draws: u32, most: usize) -> Vec<Drawn> {
        let others = self.recent.iter().rev().take(draws as usize);
        let others = others.filter(|drawn| !drawn.module.is_natural_epic());
        let mut cards = Vec::from_iter(
            self.epics_in_last(draws).iter().rev().chain(others).take(most).copied(),
        );
        cards.sort_by_key(|drawn| drawn.number);
        cards
    }

    pub fn epics_in_last(&self, draws: u32) -> &[Drawn] {
        let before = self.draws().saturating_sub(draws);
        &self.epics[self.epics.partition_point(|epic| epic.number <= before)..]
    }

    /// Draws since the last epic, and since the last rare.
    pub fn pities(&self) -> (u32, u32) {
        self.gacha.pities()
    }

    /// How many more draws on a batch's banner bring a module. Nothing is drawn.
    pub fn draws_until(&self, batch: &DrawBatch, module: Module) -> Result<u32, TowerError> {
        self.script.rules.check_offered(module)?;
        let (mut gacha, table) = (self.gacha.clone(), batch.pool(&self.script.rules)?.draw_table());
        let room = limits::SIMULATED_DRAWS.max() as u32 - self.draws();
        // One past the limit, so that going there is refused in the usual words.
        Ok((1..=room).find(|_| gacha.draw(&table) == module).unwrap_or(room + 1))
    }
}
