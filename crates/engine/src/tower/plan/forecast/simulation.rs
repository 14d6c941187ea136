//! One simulated account. It jumps from one epic or rare to the next, and never plans merges: rares are
//! counted by name, and the shortfall is worked out again only when as many as it named have come.

use std::{ops::RangeInclusive, sync::Arc};

use super::{Forecast, HORIZON, Resource, Target, strategy::BannerSchedule};
use crate::{
    Named,
    odds::{Dice, Weights},
    tower::{
        Banner, Chain, Module, ModuleType, PerType, Pool, Rarity, Reroll, Rules,
        plan::shortfall::{self, NAMES, RareShelves},
    },
};

/// Later than any day.
pub(super) const NEVER: u32 = HORIZON + 1;

/// The day on which a goal has each [`Resource`].
pub(super) type Days = [u32; 5];

/// What all the accounts under one strategy share.
pub(super) struct Simulation {
    rules: Arc<Rules>,
    first_day: u32,
    first_epic_gaps: Weights,
    epic_gaps: Weights,
    first_rare_gaps: Weights,
    rare_gaps: Weights,
    /// The share of draws that are commons, and rares.
    rates: [f64; 2],
    /// The epics that lack copies, and how many in all.
    epics: Vec<(Module, u32)>,
    shares: Weights,
    window: Option<Window>,
    /// The rares that goals lack by name, which come before fodder.
    copies: PerType<[u32; NAMES]>,
    names: PerType<[Module; NAMES]>,
    /// Each type's goals that need fodder, in order.
    queues: PerType<Vec<usize>>,
    /// How each type's stock stands before any rare has come.
    stocks: PerType<Stock>,
    /// For each goal, its rerolls if it needs any.
    chains: Vec<Option<Chain>>,
}

struct Window {
    draws: RangeInclusive<u64>,
    /// Among the simulation's epics.
    epic: usize,
    shares: Weights,
}

#[derive(Clone, Copy, Default)]
struct Stock {
    shelves: RareShelves,
    /// How many goals of the queue have their fodder.
    served: usize,
    /// The next goal lacks at least this many rares.
    short: u32,
}

impl Simulation {
    pub(super) fn new(forecast: &Forecast, schedule: &BannerSchedule) -> Self {
        let (rules, targets) = (&forecast.rules, &forecast.targets);
        let pool = |banner| schedule.pool(rules, banner);
        let needed = |module| {
            targets.iter().filter(|t| t.module == module).map(|t| t.copies).max().unwrap_or(0)
        };
        let epics: Vec<_> =
            rules.epics().map(|epic| (epic, needed(epic))).filter(|(_, n)| *n > 0).collect();
        let shares = |pool: &Pool| Weights::new(epics.iter().map(|(epic, _)| pool.share(*epic)));
        let usual = pool(schedule.banner);
        let epic_gaps = |failures| {
            Weights::of_gaps(rules.epic_pity - 1 - failures, |_| usual.epic_pity().chance)
        };
        let window = schedule.window.and_then(|(first, last)| {
            let is_saved_for = first == schedule.first_day;
            let before =
                if is_saved_for { 0 } else { forecast.purse.draws_by(u64::from(first) - 1) };
            Some(Window {
                draws: before + 1..=forecast.purse.draws_by(last.into()),
                epic: epics.iter().position(|(epic, _)| *epic == schedule.featured)?,
                shares: shares(&pool(Banner::Featured)),
            })
        });
        let names = PerType::from_fn(|module_type| shortfall::rare_names(rules, module_type));
        let queue = |module_type| {
            let needs = |index: &usize| {
                targets[*index].module.module_type() == module_type
                    && targets[*index].open.iter().any(|n| *n > 0)
            };
            (0..targets.len()).filter(needs).collect()
        };
        let [commons, rares, _] = usual.long_run_rates();
        let mut simulation = Self {
            rules: rules.clone(),
            first_day: schedule.first_day,
            first_epic_gaps: epic_gaps(schedule.pity),
            epic_gaps: epic_gaps(0),
            first_rare_gaps: usual.rare_gaps(forecast.rare_pity),
            rare_gaps: usual.rare_gaps(0),
            rates: [commons, rares],
            shares: shares(&usual),
            window,
            copies: PerType::from_fn(|module_type| names[module_type].map(needed)),
            names,
            queues: PerType::from_fn(queue),
            stocks: PerType::from_fn(|module_type| Stock {
                shelves: forecast.rares[module_type],
                served: 0,
                short: 0,
            }),
            epics,
            chains: targets.iter().map(|t| t.reroll.as_ref().map(Reroll::chain)).collect(),
        };
        let mut stocks = simulation.stocks;
        ModuleType::all().iter().for_each(|module_type| {
            simulation.serve(targets, *module_type, &mut stocks[*module_type])
        });
        simulation.stocks = stocks;
        simulation
    }

    /// Moves past every goal whose fodder is complete.
    fn serve(&self, targets: &[Target], module_type: ModuleType, stock: &mut Stock) {
        while let Some(goal) = self.queues[module_type].get(stock.served) {
            stock.short = shortfall::at_least(&self.rules, &stock.shelves, &targets[*goal].open);
            if stock.short > 0 {
                return;
            }
            stock.served += 1;
        }
    }

    fn day_of(&self, forecast: &Forecast, draw: u64) -> u32 {
        let day = forecast.purse.day_of(draw).map_or(NEVER, |day| day.min(NEVER.into()) as u32);
        day.max(self.first_day)
    }

    /// Fills in each goal's days for the account of this seed.
    pub(super) fn run(&self, forecast: &Forecast, seed: u64, days: &mut [Days]) {
        for (days, target) in days.iter_mut().zip(&forecast.targets) {
            *days = [if target.copies > 0 { NEVER } else { 0 }, 0, 0, 0, 0];
        }
        // Separate streams, so that two strategies meet the same luck in each.
        self.draw_epics(forecast, Dice::new(2 * seed), days);
        self.reroll(forecast, Dice::new(!seed), days);
        let surplus_from = self.gather_rares(forecast, Dice::new(2 * seed + 1), days);
        for (days, target) in days.iter_mut().zip(&forecast.targets) {
            let module_type = target.module.module_type();
            days[Resource::Shards as usize] = first_day(|day| {
                self.shards(forecast, module_type, day, surplus_from[module_type]) >= target.shards
            });
            days[Resource::Coins as usize] = first_day(|day| {
                forecast.coins + forecast.drops.coins * f64::from(day) >= target.coins
            });
        }
    }

    fn reroll(&self, forecast: &Forecast, mut dice: Dice, days: &mut [Days]) {
        let mut spent = 0.0;
        for (days, chain) in days.iter_mut().zip(&self.chains) {
            let Some(chain) = chain else { continue };
            spent += chain.sample(&mut dice);
            days[Resource::RerollShards as usize] = first_day(|day| {
                forecast.reroll_shards + forecast.drops.reroll_shards * f64::from(day) >= spent
            });
        }
    }

    fn draw_epics(&self, forecast: &Forecast, mut dice: Dice, days: &mut [Days]) {
        let last_draw = forecast.purse.draws_by(HORIZON.into());
        let (mut held, mut lacking) = (vec![0; self.epics.len()], self.epics.len());
        let mut draw = 1 + self.first_epic_gaps.sample(&mut dice) as u64;
        while lacking > 0 && draw <= last_draw {
            let is_on = |window: &&Window| {
                window.draws.contains(&draw) && held[window.epic] < self.epics[window.epic].1
            };
            let shares =
                self.window.as_ref().filter(is_on).map_or(&self.shares, |window| &window.shares);
            let index = shares.sample(&mut dice);
            if let Some(&(epic, needed)) = self.epics.get(index) {
                held[index] += 1;
                lacking -= usize::from(held[index] == needed);
                have_copies(forecast, epic, held[index], self.day_of(forecast, draw), days);
            }
            draw += 1 + self.epic_gaps.sample(&mut dice) as u64;
        }
    }

    /// Returns the day from which each type's rares are surplus.
    fn gather_rares(&self, forecast: &Forecast, mut dice: Dice, days: &mut [Days]) -> PerType<u32> {
        let (mut stocks, mut held) = (self.stocks, PerType::<[u32; NAMES]>::default());
        let is_done = |module_type, stock: &Stock, held| {
            stock.served == self.queues[module_type].len() && held == self.copies[module_type]
        };
        let mut done = PerType::from_fn(|module_type| {
            if is_done(module_type, &stocks[module_type], held[module_type]) { 0 } else { NEVER }
        });
        for &module_type in ModuleType::all() {
            self.queues[module_type][stocks[module_type].served..]
                .iter()
                .for_each(|index| days[*index][Resource::Fodder as usize] = NEVER);
        }
        let mut lacking = done.values().filter(|day| *day == NEVER).count();
        // Drops are many small chances, so their gaps are exponential.
        let drop_gap = |dice: &mut Dice| {
            (-(1.0 - dice.unit()).ln()).max(f64::MIN_POSITIVE) / forecast.drops.rares
        };
        let mut draw = 1 + self.first_rare_gaps.sample(&mut dice) as u64;
        let (mut draw_day, mut drop_time) = (self.day_of(forecast, draw), drop_gap(&mut dice));
        let mut paid_draws = 0;
        while lacking > 0 {
            let day = if drop_time <= f64::from(draw_day) {
                let day = drop_time.ceil() as u32;
                drop_time += drop_gap(&mut dice);
                day
            } else {
                draw += 1 + self.rare_gaps.sample(&mut dice) as u64;
                let day = draw_day;
                // Many rares come in one day, and dividing for each would be the loop's slowest step.
                if draw > paid_draws {
                    draw_day = self.day_of(forecast, draw);
                    paid_draws = forecast.purse.draws_by(draw_day.into());
                }
                day
            };
            if day >= NEVER {
                break;
            }
            let rare = dice.below(4 * NAMES);
            let (module_type, name) = (ModuleType::all()[rare / NAMES], rare % NAMES);
            let stock = &mut stocks[module_type];
            if held[module_type][name] < self.copies[module_type][name] {
                held[module_type][name] += 1;
                have_copies(
                    forecast,
                    self.names[module_type][name],
                    held[module_type][name],
                    day,
                    days,
                );
            } else if stock.short > 0 {
                stock.shelves[name][Rarity::Rare as usize] += 1;
                stock.short -= 1;
                if stock.short > 0 {
                    continue;
                }
                let before = stock.served;
                self.serve(&forecast.targets, module_type, stock);
                self.queues[module_type][before..stock.served]
                    .iter()
                    .for_each(|index| days[*index][Resource::Fodder as usize] = day);
            } else {
                continue;
            }
            if is_done(module_type, stock, held[module_type]) {
                done[module_type] = day;
                lacking -= 1;
            }
        }
        done
    }

    /// The mean shards of a type that have come in by a day.
    fn shards(
        &self,
        forecast: &Forecast,
        module_type: ModuleType,
        day: u32,
        surplus_from: u32,
    ) -> f64 {
        let draws = |day: u32| {
            if day < self.first_day { 0.0 } else { forecast.purse.draws_by(day.into()) as f64 }
        };
        let commons = draws(day) * self.rates[0] + f64::from(day) * forecast.drops.commons;
        let rares = |day| draws(day) * self.rates[1] + f64::from(day) * forecast.drops.rares;
        let is_all_surplus =
            self.stocks[module_type].short == 0 && self.copies[module_type] == [0; NAMES];
        let surplus = if forecast.keeps_rares[module_type] {
            0.0
        } else if is_all_surplus {
            rares(day)
        } else {
            rares(day) - rares(surplus_from.min(day))
        };
        let [common, rare] = forecast.shatter_values;
        forecast.shards[module_type]
            + f64::from(day) * forecast.drops.shards[module_type]
            + (commons * common + surplus * rare) / 4.0
    }
}

fn have_copies(forecast: &Forecast, module: Module, copies: u32, day: u32, days: &mut [Days]) {
    for (days, target) in days.iter_mut().zip(&forecast.targets) {
        if (target.module, target.copies) == (module, copies) {
            days[Resource::Copies as usize] = day;
        }
    }
}

/// The first day on which a condition holds. Once true, it must stay true.
fn first_day(holds: impl Fn(u32) -> bool) -> u32 {
    let (mut low, mut high) = (0, if holds(0) { 0 } else { NEVER });
    while low < high {
        let middle = low.midpoint(high);
        (low, high) = if holds(middle) { (low, middle) } else { (middle + 1, high) };
    }
    low
}
