//! Gems, tickets and time, turned into draws and back.

use super::{Rules, TowerError, limits};

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Purse {
    gems: u64,
    tickets: u64,
    gems_a_day: u64,
    gems_per_draw: u64,
}

impl Purse {
    /// A ticket pays for one draw.
    pub fn new(
        rules: &Rules,
        gems: u64,
        tickets: u64,
        gems_a_day: u64,
    ) -> Result<Self, TowerError> {
        limits::GEMS.check(gems as f64)?;
        limits::TICKETS.check(tickets as f64)?;
        limits::GEMS_A_DAY.check(gems_a_day as f64)?;
        Ok(Self { gems, tickets, gems_a_day, gems_per_draw: rules.gems_per_draw.into() })
    }

    /// The draws paid for by the end of a day; today is day 0.
    pub fn draws_by(&self, day: u64) -> u64 {
        let gems = self.gems.saturating_add(self.gems_a_day.saturating_mul(day));
        self.tickets + gems / self.gems_per_draw
    }

    /// The first day by which so many draws are paid for; `None` if never at this income.
    pub fn day_of(&self, draws: u64) -> Option<u64> {
        let price = draws.saturating_sub(self.tickets).saturating_mul(self.gems_per_draw);
        match price.saturating_sub(self.gems) {
            0 => Some(0),
            short => (self.gems_a_day > 0).then(|| short.div_ceil(self.gems_a_day)),
        }
    }

    pub fn working(&self) -> String {
        use crate::amount::{counted, grouped};
        format!(
            "A draw costs {} gems or one ticket. Your {} and {} pay for {} today, and {} gems a day \
             pay for the rest.",
            self.gems_per_draw,
            counted(self.gems, "gem", "gems"),
            counted(self.tickets, "ticket", "tickets"),
            counted(self.draws_by(0), "draw", "draws"),
            grouped(self.gems_a_day),
        )
    }
}

impl Rules {
    /// The price of a number of draws, which may be a mean. There is no discount for ten.
    pub fn gems_for(&self, draws: f64) -> f64 {
        draws * f64::from(self.gems_per_draw)
    }
}
