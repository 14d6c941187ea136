//! A made-up account, to try the pages with.

use super::{
    Account, AccountError, Build, Example, Field, Relic, RelicSheet, Rules, Set, Slot, Stat, Trait,
};
use crate::{Named, odds::Dice};

impl Rules {
    /// Relics that the game could have made. The same seed gives the same ones.
    pub fn random_relics(&self, seed: u64, count: usize) -> Vec<Relic> {
        let mut dice = Dice::new(seed);
        // A small inventory holds few sets, or it would have no pairs.
        let sets = &Set::all()[..(count / 6).clamp(2, Set::all().len())];
        let relic = |index: usize| {
            let slot = Slot::all()[index % 3];
            let mains = self.main_stats(slot);
            let mut relic =
                Relic::new(slot, sets[dice.below(sets.len())], mains[dice.below(mains.len())]);
            relic.level = [1, 6, 12, 15, 15, 15][dice.below(6)];
            let mut subs: Vec<Stat> =
                Stat::SUBS.into_iter().filter(|stat| *stat != relic.main).collect();
            let count = if relic.level == 1 { 3 + dice.below(3) } else { 5 };
            while subs.len() > count {
                subs.remove(dice.below(subs.len()));
            }
            let mut rolls = vec![1; count];
            (0..relic.level / 3).for_each(|_| rolls[dice.below(count)] += 1);
            for (stat, rolls) in subs.into_iter().zip(rolls) {
                self.set_rolls(&mut relic, stat, rolls)
                    .expect("a roll is within a sub-stat's limits");
            }
            relic
        };
        (0..count).map(relic).collect()
    }
}

impl Account {
    /// With four of the examples as a team, and some relics. They stand alone if they do not fit.
    pub fn with_sample(&self) -> Self {
        let added = |mut account: Self| account.add_sample().map(|()| account);
        added(self.clone()).or_else(|_| added(Self::default())).expect("a new account has room")
    }

    fn add_sample(&mut self) -> Result<(), AccountError> {
        let relics = Rules::default().random_relics(3, 30);
        self.import_relics(&RelicSheet::of(relics.clone()), false)?;
        let members = [
            ("berserker", Some(Trait::Sacred), Field::DamagePoints, &relics[..3]),
            ("spade", Some(Trait::Lightspeed), Field::DamagePoints, &relics[3..6]),
            ("kriatu", Some(Trait::Duelist), Field::SpaPoints, &[]),
            ("virtual-idol", None, Field::RangePoints, &[]),
        ];
        for (example, first, points, worn) in members {
            let mut build =
                Build::of(Example::named(example).expect("a listed example").unit(None)?);
            build.unit.traits.extend(first);
            build.unit.enter(points, Some(99.0));
            build.wear(worn.to_vec());
            if self.unit(&build.unit.name).is_none() {
                self.add_unit(build)?;
            }
        }
        Ok(())
    }
}
