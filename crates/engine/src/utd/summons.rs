//! The summons and gems that copies of a unit take.

use super::{
    Rules, TriesNeeded, UtdError, in_percent, number,
    tries_needed::{self, NO_PITY, SINGLE_SOURCE_PITY, TryNames},
};
use crate::{
    Caveat, Named,
    amount::{Limits, counted, grouped},
    named::named_enum,
    odds::{Pity, Tries},
};

named_enum! {
    /// A unit's rarity, from the rarest.
    Rarity is "rarity" {
        Secret = "secret" "Secret",
        Mythic = "mythic" "Mythic",
        Legendary = "legendary" "Legendary",
        Epic = "epic" "Epic",
        Rare = "rare" "Rare",
    }
}

/// What a player has to summon with.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct SummonBudget {
    /// `None` until it is entered.
    pub gems: Option<f64>,
    pub gems_a_day: Option<f64>,
    /// The failures so far, for each rarity in order.
    pub pity: [u32; 5],
    /// Each rarity's pity length, where the player has entered it.
    pub limits: [Option<u32>; 5],
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum SummonError {
    #[error(
        "That takes over 100,000 summons on average, which is the limit with a pity. Ask for fewer copies."
    )]
    TooLong,
}

impl SummonBudget {
    pub const GEMS: Limits = Limits::whole("The gems in hand", 0.0, 1e9);
    pub const A_DAY: Limits = Limits::decimal("The gems a day", 1.0, 1e9);
    pub const COPIES: Limits = Limits::whole("The copies", 1.0, 50.0);
    pub const SHARE: Limits = Limits::decimal("The unit's share", 0.1, 100.0).in_percent();

    fn check(&self) -> Result<(), UtdError> {
        Self::GEMS.check_if_known(self.gems)?;
        Self::A_DAY.check_if_known(self.gems_a_day)?;
        let mut limits = self.limits.iter().flatten();
        Ok(limits.try_for_each(|limit| super::Rerolls::LIMIT.check((*limit).into()).map(drop))?)
    }
}

const SUMMONS: TryNames = TryNames {
    singular: "summon",
    plural: "summons",
    figures: ["mean-summons", "p50-summons", "p90-summons", "p99-summons"],
};

/// With a pity the odds are listed summon by summon, so their length has a limit.
const LONGEST_MEAN: f64 = 100_000.0;

pub(super) const DISPUTED_PRICE: Caveat = Caveat {
    label: "disputed price",
    detail: "One site prices a summon at 50 gems and ten at 450, and another at 150 and 1,500. The Rules page takes your game's.",
};
pub(super) const LEGACY_SECRET: Caveat = Caveat {
    label: "legacy, disputed rate",
    detail: "The Secret rate of 0.00625% comes from one site, which marks it legacy. Another gives 0.1%.",
};
const DISPUTED_RARITY: Caveat = Caveat {
    label: "disputed rate",
    detail: "Sites agree on the Mythic rate alone. The rates below it are the one set that adds up to 100%.",
};
pub(super) const ANY_UNIT: Caveat = Caveat {
    label: "any unit counts",
    detail: "One unit's share of its rarity is unpublished. Until you enter it, every unit of that rarity counts, so a particular one takes longer.",
};

impl Rules {
    /// Rares take what the others leave.
    pub(super) fn summon_chance(&self, rarity: Rarity) -> f64 {
        match rarity {
            Rarity::Rare => {
                1.0 - Rarity::all()[..4].iter().map(|rarer| self.summon_chance(*rarer)).sum::<f64>()
            }
            _ => self.value(&format!("{}-percent", rarity.slug())) / 100.0,
        }
    }

    pub fn summon_limit(&self, rarity: Rarity, budget: &SummonBudget) -> Option<u32> {
        let published = (rarity == Rarity::Mythic).then(|| self.value("mythic-pity") as u32);
        budget.limits[rarity as usize].or(published)
    }

    pub(super) fn summon_pity(
        &self,
        rarity: Rarity,
        budget: &SummonBudget,
    ) -> Result<Pity, UtdError> {
        budget.check()?;
        let (limit, failures) = (self.summon_limit(rarity, budget), budget.pity[rarity as usize]);
        Ok(tries_needed::pity(rarity.name(), self.summon_chance(rarity), limit, failures)?)
    }

    /// The price of ten, and of one.
    fn summon_prices(&self) -> (f64, f64) {
        let single = self.value("gems-for-one");
        (self.value("gems-for-ten").min(10.0 * single), single)
    }

    /// The fewest gems that buy at least this many summons.
    pub(super) fn gems_for(&self, summons: u64) -> f64 {
        let (ten, single) = self.summon_prices();
        (summons / 10) as f64 * ten + ((summons % 10) as f64 * single).min(ten)
    }

    /// At the price for ten, for a mean number of summons, which need not be whole.
    pub(super) fn gems_in_tens(&self, summons: f64) -> f64 {
        summons * self.summon_prices().0 / 10.0
    }

    fn summons_from(&self, gems: f64) -> u64 {
        let (ten, single) = self.summon_prices();
        10 * (gems / ten) as u64 + (gems % ten / single) as u64
    }

    /// `share` is the wanted unit's percentage of its rarity; `None` for any unit of it.
    pub fn summon(
        &self,
        rarity: Rarity,
        copies: u32,
        share: Option<f64>,
        budget: &SummonBudget,
    ) -> Result<TriesNeeded, UtdError> {
        SummonBudget::COPIES.check(copies.into())?;
        let fraction = SummonBudget::SHARE.check(share.unwrap_or(100.0))? / 100.0;
        let pity = self.summon_pity(rarity, budget)?;
        if pity.guaranteed_on.is_some() && pity.mean_for(fraction, copies) > LONGEST_MEAN {
            return Err(SummonError::TooLong.into());
        }
        let wanted = match (share, copies) {
            (None, 1) => format!("any {rarity}"),
            (None, _) => format!("any {copies} {rarity} units"),
            (Some(_), _) => format!("{} of your {rarity}", counted(copies, "copy", "copies")),
        };
        let days =
            |summons| tries_needed::days(self.gems_for(summons), budget.gems, budget.gems_a_day);
        let tries = Tries::under(pity, fraction, copies);
        let in_hand = budget.gems.map(|gems| self.summons_from(gems));
        let is_unstarted = pity.guaranteed_on.is_some() && pity.failures == 0;
        let mut needed = TriesNeeded::new(tries, &wanted, SUMMONS, in_hand, is_unstarted, &days);
        let TriesNeeded { tries, report } = &mut needed;
        let [even, likely] =
            [0.5, 0.9].map(|level| grouped(self.gems_for(tries.percentile(level))));
        report.figure("p50-gems", "Gems, typically", self.gems_for(tries.percentile(0.5)), number);
        report.notes.push(format!("That is {even} gems, or {likely} if unlucky."));
        report.notes.extend(
            share.is_none().then(|| format!("For one particular {rarity}, enter its share.")),
        );
        report.ask_for(&[
            ("your gems in hand", budget.gems),
            ("your gems a day", budget.gems_a_day.or(days(tries.percentile(0.9)))),
        ]);
        let certain =
            pity.guaranteed_on.map(|limit| format!(", and for certain once in {}", grouped(limit)));
        let (ten, single) = self.summon_prices();
        report.lines = vec![
            format!(
                "A summon is {rarity} {} of the time{}. Of those, {} count. The odds are exact for that.",
                in_percent(pity.chance * 100.0),
                certain.unwrap_or_default(),
                in_percent(fraction * 100.0)
            ),
            "A pity is taken to start again with any unit of its rarity, and to last from one banner to the next.".to_owned(),
            format!("Ten summons cost {} gems and one costs {}.", grouped(ten), grouped(single)),
        ];
        let is_entered = budget.limits[rarity as usize].is_some();
        report.add_caveat_if(pity.guaranteed_on.is_some() && !is_entered, SINGLE_SOURCE_PITY);
        report.add_caveat_if(pity.guaranteed_on.is_none(), NO_PITY);
        report.add_caveat_if(rarity == Rarity::Secret, LEGACY_SECRET);
        report.add_caveat_if(rarity > Rarity::Mythic, DISPUTED_RARITY);
        report.add_caveat_if(share.is_none() && copies > 1, ANY_UNIT);
        report.add_caveat_if(true, DISPUTED_PRICE);
        Ok(needed)
    }
}
