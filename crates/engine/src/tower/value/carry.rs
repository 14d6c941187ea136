//! Keeping the entered stats true when the modules that they were read with change.

use super::{Measure, Mode, Model, SEATS, Stat, stat::Entry};
use crate::{Named, tower::Account};

impl Account {
    /// What the equipped modules add to a stat that is read with them on, as it is written.
    pub(in crate::tower) fn worn_amount(&self, stat: Stat) -> Option<f64> {
        let (effect, _) = stat.row().effect.filter(|(_, entry)| *entry == Entry::Shown)?;
        let amount =
            Model::unchecked(self, Mode::Farming).lineup().amount(effect) / stat.row().scale;
        Some((amount * 1e6).round() / 1e6)
    }

    /// For a change that happens in the game too, such as equipping, rerolling or levelling. An edit that only
    /// corrects what is written here leaves the stats alone.
    pub(in crate::tower) fn carrying_stats<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        if self.stats().0.is_empty() {
            return change(self);
        }
        let before = Model::unchecked(self, Mode::Farming);
        let outcome = change(self);
        let after = Model::unchecked(self, Mode::Farming);
        // A type that had no sub-effects here has only now been described, and the stats held them all along.
        let mut lineup = before.lineup();
        for seat @ (module_type, _) in SEATS {
            let mut of_type = SEATS.iter().filter(|other| other.0 == module_type);
            if of_type
                .any(|other| before.equipped(*other).is_some_and(|held| !held.effects.is_empty()))
            {
                lineup = lineup.with(seat, after.lineup().get(seat));
            }
        }
        let totals = lineup.totals();
        let moved = Stat::all()
            .iter()
            .filter(|stat| stat.row().effect.is_some_and(|(_, entry)| entry != Entry::Bare));
        let mut values = Vec::from_iter(moved.filter_map(|&stat| {
            let outcome = before.run(&totals, |reader| reader.get(stat));
            outcome.lacks.is_empty().then(|| (stat, outcome.value / stat.row().scale))
        }));
        let by_source = before.evaluate(Measure::Damage, &totals, &mut |_, _| {}).by_source;
        if let Some(shares) =
            before.shares.filter(|_| by_source.iter().any(|ratio| *ratio != by_source[0]))
        {
            let weights =
                Vec::from_iter(shares.iter().zip(by_source).map(|(share, ratio)| share * ratio));
            let sum: f64 = weights.iter().sum();
            values.extend(
                Stat::SHARES.into_iter().zip(weights.iter().map(|weight| 100.0 * weight / sum)),
            );
        }
        for (stat, value) in values {
            let value: f64 = format!("{value:.6e}").parse().expect("it is a number");
            let is_moved =
                before.sheet.get(stat).is_some_and(|old| (old - value).abs() > 1e-6 * old);
            if self.stat(stat).is_some() && is_moved && stat.limits().check(value).is_ok() {
                self.set_stat(stat, Some(value));
            }
        }
        outcome
    }
}
