//! What the next level of each lab does for this player, for its lab time.

use std::{cell::OnceCell, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{Advice, Adviser, Step, once};
use crate::{
    Named,
    tower::{
        Account, Daily, Forecast, Gain, Held, Income, Lab, LabPace, LabPrice, LevelHolder, Loot,
        ModuleType, Plan, Rarity, Strategy, StrategyKind,
        value::{Contribution, SEATS, Seat},
    },
};

/// Both forecasts meet the same luck, so this is enough to see a tenth of a day.
const ACCOUNTS: u32 = 400;
const LEAST_DAYS: f64 = 0.05;
/// A level that the player can pay for within so many days comes before any that they cannot.
const WITHIN_REACH: u64 = 30;
/// What an income is counted over, to set it beside a saving.
const YEAR: f64 = 365.0;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LabStep {
    pub lab: Lab,
    /// The level to research.
    pub level: u8,
    pub price: LabPrice,
    /// Until the coins are there.
    pub days: Option<u64>,
    pub benefit: LabBenefit,
}

/// In the order in which they are ranked.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum LabBenefit {
    /// Off the mean day on which all goals are met.
    DaysOff(f64),
    Gain(Gain),
    /// Of the currency that this income is in: so much more each day, or so much saved on what is planned.
    Brings(Daily, f64),
    Saves(Daily, f64),
}

pub(super) fn steps(adviser: &Rc<Adviser>) -> Vec<Step> {
    let days_now = Rc::new(OnceCell::new());
    let step = |lab| {
        let days_now = days_now.clone();
        once(adviser, move |adviser, advice| {
            let step = adviser.lab_step(lab, advice, &days_now);
            advice.labs.extend(step);
        })
    };
    let sort = once(adviser, |adviser, advice| {
        let rank = |step: &LabStep| {
            (step.days.is_some_and(|days| days <= WITHIN_REACH), adviser.lab_rank(step))
        };
        advice.labs.sort_by(|a, b| rank(b).partial_cmp(&rank(a)).expect("ranks are numbers"))
    });
    Lab::priced().map(step).chain([sort]).collect()
}

impl Adviser {
    fn lab_step(
        &self,
        lab: Lab,
        advice: &Advice,
        days_now: &OnceCell<Option<f64>>,
    ) -> Option<LabStep> {
        let level = self.account.lab(lab) + 1;
        let price =
            self.rules.lab_prices(lab, level - 1, level, LabPace::of(&self.account)).ok()?.pop()?;
        let (tier, wave) = lab.unlock()?;
        let waves = &self.account.best_waves;
        if level == 1
            && waves.iter().any(|wave| *wave > 0)
            && waves.get(tier - 1).is_none_or(|best| *best < wave)
        {
            return None;
        }
        let mut raised = self.account.clone();
        raised.set_lab(lab, level);
        let more = Income::lab_gain(&self.rules, &self.account, &raised).unwrap_or_default();
        let days_off = || {
            let now = (*days_now.get_or_init(|| self.mean_day(&self.account, Loot::default())))?;
            let off = now - self.mean_day(&raised, more)?;
            (off >= LEAST_DAYS).then_some(LabBenefit::DaysOff(off))
        };
        let benefit = match self.income_benefit(&raised, more).or_else(|| self.saving(&raised)) {
            // It would lose coins, and brings nothing else.
            Some(LabBenefit::Saves(Daily::Coins, saved)) if saved <= price.coins as f64 => {
                return None;
            }
            Some(benefit) => days_off().unwrap_or(benefit),
            None => self.lab_gain(&raised).or_else(|| ban_saving(lab, advice))?,
        };
        let days =
            self.days_for(price.coins as f64, self.account.coins, self.income.get(Daily::Coins));
        Some(LabStep { lab, level, price, days, benefit })
    }

    /// `None` with no goal, or while an income that they need is blank.
    fn mean_day(&self, account: &Account, more: Loot) -> Option<f64> {
        let (plan, pool) =
            (Plan::new(&self.rules, account, &account.goals).ok()?, self.standard_pool()?);
        let needed = plan.incomes_needed();
        if needed.is_empty() || !self.income.blanks(&needed).is_empty() {
            return None;
        }
        let now =
            Strategy { kind: StrategyKind::Now, featured: self.rules.epics().next()?, in_days: 0 };
        Forecast::new(&plan, account, &pool, self.purse()?, self.income.drops() + more, &[now])
            .ok()?
            .mean_day(ACCOUNTS)
    }

    /// Only from an income that rests on the player's own runs or habits.
    fn income_benefit(&self, raised: &Account, more: Loot) -> Option<LabBenefit> {
        let earned = self.income.worked_out.earned;
        let shattered = |account: &Account, commons: f64| {
            commons * account.shards_for(&self.rules, Rarity::Common) as f64
        };
        let shards = more.all_shards() + shattered(raised, earned.commons + more.commons)
            - shattered(&self.account, earned.commons);
        let gains = [
            (Daily::RerollShards, more.reroll_shards),
            (Daily::Rares, more.rares),
            (Daily::Shards, shards),
        ];
        let mut known =
            gains.into_iter().filter(|(daily, _)| self.income.estimate(*daily).is_some());
        known
            .find(|(_, amount)| *amount > 1e-9)
            .map(|(daily, amount)| LabBenefit::Brings(daily, amount))
    }

    /// On the levels that the goals ask for, or else on taking the equipped modules to their caps.
    fn saving(&self, raised: &Account) -> Option<LabBenefit> {
        let cost = |account: &Account| {
            let planned = Plan::new(&self.rules, account, &account.goals).ok()?.level_cost();
            let to_cap = |((module_type, slot), held): (Seat, &Held)| {
                let from = account
                    .level_room(&self.rules, LevelHolder::of(&self.rules, held, slot))
                    .ok()?
                    .0;
                let is_known = !self.model.blank_levels.contains(&module_type);
                self.rules
                    .level_cost(from, self.rules.level_cap(held.rarity), account.discounts().ok()?)
                    .ok()
                    .filter(|_| is_known)
            };
            Some(if planned.shards > 0 {
                planned
            } else {
                self.equipped().filter_map(to_cap).fold(planned, |sum, more| sum + more)
            })
        };
        if raised.discounts() == self.account.discounts() {
            return None;
        }
        let (now, then) = (cost(&self.account)?, cost(raised)?);
        let savings = [
            (Daily::Shards, (now.shards - then.shards) as f64),
            (Daily::Coins, (now.coins - then.coins) as f64),
        ];
        savings
            .into_iter()
            .find(|(_, amount)| *amount > 0.0)
            .map(|(daily, amount)| LabBenefit::Saves(daily, amount))
    }

    fn lab_gain(&self, raised: &Account) -> Option<LabBenefit> {
        let frame = Account { labs: raised.labs.clone(), ..self.model.frame.clone() };
        let worn = SEATS.map(|seat| {
            Some(Contribution::new(&self.rules, &frame, self.model.equipped(seat)?, seat.1))
        });
        let lineup = SEATS
            .into_iter()
            .zip(&worn)
            .fold(self.model.lineup(), |all, (seat, one)| all.with(seat, one.as_ref()));
        Some(self.model.gain(&self.aim, &lineup)).filter(Gain::is_gain).map(LabBenefit::Gain)
    }

    /// Its kind of benefit, and then how much of it there is for each second of lab time.
    fn lab_rank(&self, step: &LabStep) -> (u8, f64) {
        // Currencies are compared by the days that they take to earn.
        let days = |daily: Daily, amount: f64| {
            let a_day = self
                .income
                .get(daily)
                .map(|one| if daily == Daily::Shards { 4.0 * one } else { one });
            a_day.filter(|a_day| *a_day > 0.0).map_or((0, 1.0), |a_day| (1, amount / a_day))
        };
        let (kind, amount) = match &step.benefit {
            LabBenefit::DaysOff(days) => (3, *days),
            LabBenefit::Gain(gain) => (2, gain.ratio.ln()),
            LabBenefit::Brings(daily, amount) => days(*daily, amount * YEAR),
            LabBenefit::Saves(daily, amount) => days(*daily, *amount),
        };
        (kind, amount / step.price.seconds)
    }
}

/// What one more ban saves on the lists that are advised for its type.
fn ban_saving(lab: Lab, advice: &Advice) -> Option<LabBenefit> {
    let module_type =
        *ModuleType::all().iter().find(|module_type| Lab::bans(**module_type) == lab)?;
    let of_type =
        advice.rerolls.iter().filter(|rerolls| rerolls.module().module_type() == module_type);
    let savings = of_type.filter_map(|rerolls| {
        let before = rerolls
            .free_bans
            .checked_sub(1)
            .map_or(Some(rerolls.chosen()?.mean), |last| Some(rerolls.bans.get(last)?.1));
        Some(before? - rerolls.bans.get(rerolls.free_bans)?.1)
    });
    Some(savings.sum::<f64>())
        .filter(|saving| *saving > 0.0)
        .map(|saving| LabBenefit::Saves(Daily::RerollShards, saving))
}
