//! The numbers read off the game, by what they are about. A reading's key says that, and names it.

use super::Rows;
use crate::{
    Named, Readings, Versions,
    utd::{Account, Material, suffixes},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Topic {
    Odds,
    Ethereal,
    Evolution,
    Farm,
    Boss,
}

impl Topic {
    fn of(key: &str) -> Self {
        match key.split('-').next().unwrap_or_default() {
            "ethereal" => Self::Ethereal,
            "farm" | "cost" | "income" | "gold" => Self::Farm,
            "boss" => Self::Boss,
            "takedowns" | "materials" | "special" => Self::Evolution,
            _ if key.ends_with("-minutes") => Self::Evolution,
            _ if Material::all().iter().any(|material| material.slug() == key) => Self::Evolution,
            _ => Self::Odds,
        }
    }

    fn readings(self, account: &Account) -> Readings {
        let mut readings = Readings::default();
        let of_topic = account.readings.iter().filter(|(key, _)| Self::of(key) == self);
        of_topic.for_each(|(key, value)| readings.set(key, Some(value)));
        readings
    }

    pub(super) fn merge(self, mine: &mut Account, versions: Versions<Account>) {
        let Versions { base, opened, now, takes_link } = versions;
        let [base, opened, now] = &[base, opened, now].map(|account| self.readings(account));
        mine.readings.merge(Versions { base, opened, now, takes_link });
    }

    pub(super) fn rows(self, account: &Account) -> Rows {
        rows(&self.readings(account), "")
    }
}

/// `after` follows each name.
pub(super) fn rows(readings: &Readings, after: &str) -> Rows {
    let row = |(key, value): (&str, f64)| {
        let is_switch = value == 1.0 && (key.contains("-is-") || key.ends_with("-not-owned"));
        (name(key) + after, if is_switch { "yes".to_owned() } else { suffixes().exact(value) })
    };
    readings.iter().map(row).collect()
}

fn name(key: &str) -> String {
    match key.split_once('-') {
        Some((what @ ("cost" | "income"), "0")) => format!("Placement: {what}"),
        Some((what @ ("cost" | "income"), step)) => format!("Upgrade {step}: {what}"),
        _ => {
            let mut words = key.replace('-', " ");
            words.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
            words
        }
    }
}
