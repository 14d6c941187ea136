//! The tasks that the player has put off or dismissed.

use crate::{
    amount::Limits,
    tower::{Account, Day, TowerError},
};

const COUNT: Limits = Limits::whole("The number of cards set aside", 0.0, 2_000.0);
const KEY_LENGTH: Limits = Limits::whole("The length of a card's name", 1.0, 100.0);

impl Account {
    /// Until a day, or for good.
    pub fn set_aside(&mut self, key: &str, today: Day, days: Option<Day>) {
        self.set_aside.retain(|_, until| until.is_none_or(|until| until > today));
        self.set_aside.insert(key.to_owned(), days.map(|days| today + days));
    }

    pub fn is_set_aside(&self, key: &str, today: Day) -> bool {
        self.set_aside.get(key).is_some_and(|until| until.is_none_or(|until| until > today))
    }

    pub fn count_set_aside(&self, today: Day) -> usize {
        self.set_aside.keys().filter(|key| self.is_set_aside(key, today)).count()
    }

    pub fn bring_back_tasks(&mut self) {
        self.set_aside.clear();
    }

    pub(in crate::tower) fn check_set_aside(&self) -> Result<(), TowerError> {
        COUNT.check(self.set_aside.len() as f64)?;
        for key in self.set_aside.keys() {
            KEY_LENGTH.check(key.len() as f64)?;
        }
        Ok(())
    }
}
