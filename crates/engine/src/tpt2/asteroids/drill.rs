//! How many tiles to drill at once. Each slows all the others, and a finished drill waits for the player.

use super::{PRICE, RULES};
use crate::{
    Caveat,
    amount::{AmountError, Limits, decimal, duration},
    tpt2::town::{Building, Town},
};

const DAY: f64 = 86_400.0;
/// Two times or rates that differ by a smaller share are the same.
const ROUNDING: f64 = 1e-9;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Drill {
    /// To the cluster, in AU.
    pub distance: f64,
    pub power_percent: f64,
    /// 0 for a player who keeps watch.
    pub check_in_minutes: f64,
    /// `None` if tiles never run out.
    pub tiles_left: Option<u32>,
    pub tile_price: Option<f64>,
}

/// Tiles that are drilled at once.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Batch {
    pub tiles: u32,
    pub drill_seconds: f64,
    /// Until the check-in that collects them.
    pub round_seconds: f64,
    pub tiles_a_day: f64,
}

/// The quickest way through the tiles that are left.
#[derive(Debug, Clone, PartialEq)]
pub struct Clearing {
    /// Pairs of a number of rounds and the tiles in each, the largest batches first.
    pub rounds: Vec<(u32, u32)>,
    pub seconds: f64,
    pub cost: Option<f64>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct DrillPlan {
    /// The batch that drills the most tiles a day. A tie goes to the smaller.
    pub best: Batch,
    /// One for each size, from one tile up.
    pub batches: Vec<Batch>,
    pub seconds_per_tile: f64,
    pub cost_a_day: Option<f64>,
    pub clearing: Option<Clearing>,
    pub lines: Vec<String>,
    pub caveats: Vec<Caveat>,
}

const ONE_SOURCE: Caveat = Caveat {
    label: "single-source",
    detail: "The drilling formula is the wiki's, from 2022. A batch is taken to be started together, \
             and to be left until all of it is done.",
};
const BOOSTED: Caveat = Caveat {
    label: "boost: single-source",
    detail: "One source says that the mine's boost speeds up asteroid drilling. It is taken to last \
             throughout.",
};

impl Drill {
    const MAX_TILES: u32 = 200;
    pub const DISTANCE: Limits = Limits::decimal("The distance", 0.01, 1e9);
    pub const POWER: Limits = Limits::decimal("The drill's power", 1.0, 1e9).in_percent();
    pub const CHECK_IN: Limits = Limits::decimal("The minutes between check-ins", 0.0, 1e5);
    pub const TILES: Limits = Limits::whole("The number of tiles", 1.0, Self::MAX_TILES as f64);

    fn batch(&self, boost: f64, tiles: u32) -> Batch {
        let minutes = RULES.minutes_per_au * self.distance / (self.power_percent / 100.0);
        let drill_seconds = 60.0 * minutes * RULES.per_extra_tile.powi(tiles as i32 - 1) / boost;
        let gap = 60.0 * self.check_in_minutes;
        let check_ins = (drill_seconds / gap * (1.0 - ROUNDING)).ceil();
        let round_seconds = if check_ins.is_finite() { check_ins * gap } else { drill_seconds };
        Batch {
            tiles,
            drill_seconds,
            round_seconds,
            tiles_a_day: f64::from(tiles) * DAY / round_seconds,
        }
    }

    pub fn plan(&self, town: &Town) -> Result<DrillPlan, AmountError> {
        Self::DISTANCE.check(self.distance)?;
        Self::POWER.check(self.power_percent)?;
        Self::CHECK_IN.check(self.check_in_minutes)?;
        PRICE.check_if_known(self.tile_price)?;
        let most = self.tiles_left.unwrap_or(Self::MAX_TILES);
        Self::TILES.check(most.into())?;
        let boost = Town::BOOST.check(town.boost(Building::Mine))?;
        let batches: Vec<Batch> = (1..=most).map(|tiles| self.batch(boost, tiles)).collect();
        let best = batches.iter().fold(batches[0], |best, batch| {
            if batch.tiles_a_day > best.tiles_a_day * (1.0 + ROUNDING) { *batch } else { best }
        });
        Ok(DrillPlan {
            best,
            seconds_per_tile: DAY / best.tiles_a_day,
            cost_a_day: self.tile_price.map(|price| price * best.tiles_a_day),
            clearing: self.tiles_left.map(|_| self.clearing(&batches)),
            lines: self.explanation(boost, batches[0], best),
            caveats: [ONE_SOURCE].into_iter().chain((boost > 1.0).then_some(BOOSTED)).collect(),
            batches,
        })
    }

    /// `batches` goes up to all the tiles that are left.
    fn clearing(&self, batches: &[Batch]) -> Clearing {
        // For each number of tiles, its least time and a batch that it starts with.
        let mut quickest = vec![(0.0, 0)];
        for left in 1..=batches.len() {
            let way =
                |size: usize| (quickest[left - size].0 + batches[size - 1].round_seconds, size);
            let sooner =
                |a: (f64, usize), b: (f64, usize)| if b.0 < a.0 * (1.0 - ROUNDING) { b } else { a };
            quickest.push((1..left).rev().map(way).fold(way(left), sooner));
        }
        let (mut left, mut rounds) = (batches.len(), Vec::new());
        while let (_, size @ 1..) = quickest[left] {
            match rounds.last_mut() {
                Some((count, tiles)) if *tiles == size as u32 => *count += 1,
                _ => rounds.push((1, size as u32)),
            }
            left -= size;
        }
        let cost = self.tile_price.map(|price| price * batches.len() as f64);
        Clearing { rounds, seconds: quickest[batches.len()].0, cost }
    }

    fn explanation(&self, boost: f64, single: Batch, best: Batch) -> Vec<String> {
        let boosted = if boost > 1.0 {
            format!(" ÷ a boost of {}", decimal(boost, 3))
        } else {
            String::new()
        };
        let wait = match self.check_in_minutes > 0.0 {
            true => format!(
                "You collect them at the next check-in, {} after they start.",
                duration(best.round_seconds)
            ),
            false => "You start the next ones as soon as they are done.".to_owned(),
        };
        vec![
            format!(
                "One tile takes {} min × {} AU ÷ {}% power{boosted} = {}.",
                RULES.minutes_per_au,
                decimal(self.distance, 3),
                decimal(self.power_percent, 2),
                duration(single.drill_seconds)
            ),
            format!(
                "Each extra tile multiplies the time of all by {}, so {} at once take {}. {wait}",
                RULES.per_extra_tile,
                best.tiles,
                duration(best.drill_seconds)
            ),
            "Every batch size is tried. Of two that drill as many tiles a day, the smaller wins."
                .to_owned(),
        ]
    }
}
