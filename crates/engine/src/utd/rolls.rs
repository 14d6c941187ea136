//! The rolls that a trait takes.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    Dispute, PityError, Rules, Trait, TriesNeeded, UtdError, in_percent, number, suffixes,
    traits::DISPUTED_RATE,
    tries_needed::{self, NO_PITY, SINGLE_SOURCE_PITY, TryNames},
};
use crate::{
    Caveat, Named, Readings,
    amount::{AmountError, Limits, counted, grouped},
    odds::{Pity, Tries},
    text::either,
};

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum RollError {
    #[error("Choose at least one trait.")]
    NoTrait,
    #[error("The odds of each tier are unpublished, so choose the trait without its tier.")]
    TierChosen,
    #[error("The shares of tiers II and III add up to over 100%.")]
    TierSharesOver100,
    #[error("Enter each number of a list after its trait and without commas, as in ruler:1000.")]
    CommaInList,
}

/// A number for each of some traits, saved under their slugs.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct TraitCounts(pub(super) Readings);

impl TraitCounts {
    pub fn get(&self, trait_: Trait) -> Option<u32> {
        self.0.get(trait_.slug()).map(|count| count as u32)
    }

    pub fn set(&mut self, trait_: Trait, count: Option<u32>) {
        self.0.set(trait_.slug(), count.map(f64::from));
    }

    /// Reads a list of `trait:number`. A number with no trait applies to each of `bare`.
    pub fn read(text: &str, limits: Limits, bare: &[Trait]) -> Result<Self, UtdError> {
        let (mut counts, is_list) = (Self::default(), text.contains(':'));
        let items = text.split(',').filter(|item| !item.trim().is_empty());
        for (index, item) in items.enumerate() {
            let could_be_thousands =
                index > 0 && item.len() == 3 && item.bytes().all(|byte| byte.is_ascii_digit());
            let (traits, count) = match item.split_once(':') {
                Some((name, count)) => (vec![Trait::read(name)?.kind()], count),
                // Its commas separate thousands.
                None if !is_list => (bare.to_vec(), text),
                None if could_be_thousands => {
                    return Err(RollError::CommaInList.into());
                }
                None => (bare.to_vec(), item),
            };
            let count = suffixes().read(count, limits)? as u32;
            traits.into_iter().for_each(|trait_| counts.set(trait_, Some(count)));
        }
        Ok(counts)
    }

    pub(super) fn check(&self, limits: Limits) -> Result<(), AmountError> {
        self.0.check(100, limits)
    }
}

/// The form that [`TraitCounts::read`] reads.
impl fmt::Display for TraitCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let known = self.0.iter().filter(|(name, _)| Trait::read(name).is_ok());
        let items: Vec<_> = known.map(|(name, count)| format!("{name}:{count}")).collect();
        f.write_str(&items.join(","))
    }
}

/// What a player has to roll with.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Rerolls {
    /// `None` until it is entered.
    pub in_hand: Option<u32>,
    /// `None` for the Featured Challenge's.
    pub a_day: Option<f64>,
    /// Each pity counter: the failures so far.
    pub pity: TraitCounts,
    /// Each pity's length, where the player has entered it.
    pub limits: TraitCounts,
    /// The shares of tiers II and III among rolls of Agile or Enhanced, in percent.
    pub higher_tiers: [Option<f64>; 2],
}

impl Rerolls {
    pub const IN_HAND: Limits = Limits::whole("The rerolls in hand", 0.0, 100_000.0);
    pub const A_DAY: Limits = Limits::decimal("The rerolls a day", 0.01, 100_000.0);
    pub const PITY: Limits = Limits::whole("The pity", 0.0, 20_000.0);
    pub const LIMIT: Limits = Limits::whole("The pity's length", 1.0, 20_000.0);
    pub const TIER_SHARE: Limits = Limits::decimal("A tier's share", 0.0, 100.0).in_percent();

    /// This tier's share of the rolls that give its trait, from 0 to 1.
    pub(super) fn tier_share(&self, trait_: Trait) -> f64 {
        let [second, third] = self.higher_tiers.map(|share| share.unwrap_or(0.0));
        if trait_.has_tiers() {
            [100.0 - second - third, second, third][trait_.tier() - 1] / 100.0
        } else {
            1.0
        }
    }

    pub(super) fn check(&self) -> Result<(), UtdError> {
        Self::IN_HAND.check_if_known(self.in_hand.map(f64::from))?;
        Self::A_DAY.check_if_known(self.a_day)?;
        self.higher_tiers.iter().try_for_each(|share| Self::TIER_SHARE.check_if_known(*share))?;
        if self.higher_tiers.iter().flatten().sum::<f64>() > 100.0 {
            return Err(RollError::TierSharesOver100.into());
        }
        self.pity.check(Self::PITY)?;
        Ok(self.limits.check(Self::LIMIT)?)
    }
}

const ROLLS: TryNames = TryNames {
    singular: "roll",
    plural: "rolls",
    figures: ["mean-rolls", "p50-rolls", "p90-rolls", "p99-rolls"],
};

const USUAL_INCOME: Caveat = Caveat {
    label: "single-source income",
    detail: "The days assume the Featured Challenge's rerolls, as one site gives them. Enter your own.",
};

impl Rules {
    /// The roll that is certain to be this trait: the player's entry, or else the published one.
    pub fn pity_limit(&self, trait_: Trait, rerolls: &Rerolls) -> Option<u32> {
        rerolls.limits.get(trait_).or(self.trait_rule(trait_).pity)
    }

    pub(super) fn trait_pity(&self, trait_: Trait, rerolls: &Rerolls) -> Result<Pity, PityError> {
        let failures = rerolls.pity.get(trait_).unwrap_or(0);
        tries_needed::pity(
            trait_.name(),
            self.listed_chance(trait_),
            self.pity_limit(trait_, rerolls),
            failures,
        )
    }

    /// The rolls until any of these traits comes.
    pub(super) fn rolls_for(
        &self,
        wanted: &[Trait],
        rerolls: &Rerolls,
    ) -> Result<Tries, PityError> {
        Ok(Tries::under(self.joint_pity(wanted, rerolls)?, 1.0, 1))
    }

    /// A roll gives one trait, so chances add, and the first pity to run out ends the wait.
    fn joint_pity(&self, wanted: &[Trait], rerolls: &Rerolls) -> Result<Pity, PityError> {
        let (mut chance, mut certain) = (0.0, None);
        for trait_ in Trait::listed().iter().filter(|trait_| wanted.contains(trait_)) {
            let pity = self.trait_pity(*trait_, rerolls)?;
            chance += pity.chance;
            certain = certain.into_iter().chain(pity.draws_left()).min();
        }
        Ok(Pity { chance: f64::min(chance, 1.0), guaranteed_on: certain, failures: 0 })
    }

    pub fn roll_for(&self, wanted: &[Trait], rerolls: &Rerolls) -> Result<TriesNeeded, UtdError> {
        rerolls.check()?;
        if wanted.is_empty() {
            return Err(RollError::NoTrait.into());
        }
        if wanted.iter().any(|trait_| trait_.tier() > 1) {
            return Err(RollError::TierChosen.into());
        }
        let wanted: Vec<Trait> =
            Trait::listed().iter().copied().filter(|trait_| wanted.contains(trait_)).collect();
        let pity = self.joint_pity(&wanted, rerolls)?;
        let a_day = rerolls.a_day.unwrap_or(self.value("rerolls-a-day"));
        let in_hand = rerolls.in_hand.map(f64::from);
        let days = |rolls: u64| tries_needed::days(rolls as f64, in_hand, Some(a_day));
        let names = match wanted.len() {
            ..=4 => either(&wanted.iter().map(Trait::to_string).collect::<Vec<_>>()),
            count => format!("one of {count} traits"),
        };
        let tries = Tries::under(pity, 1.0, 1);
        let is_unstarted = pity.guaranteed_on.is_some()
            && wanted.iter().all(|trait_| rerolls.pity.get(*trait_).unwrap_or(0) == 0);
        let mut needed = TriesNeeded::new(
            tries,
            &names,
            ROLLS,
            rerolls.in_hand.map(u64::from),
            is_unstarted,
            &days,
        );
        let report = &mut needed.report;
        report.ask_for(&[("your rerolls in hand", in_hand)]);
        report.notes.extend((in_hand.is_some() && rerolls.a_day.is_none()).then(|| {
            format!(
                "Until you enter yours, the days count the Featured Challenge's {} rerolls a day.",
                number(a_day)
            )
        }));
        let certain = pity.guaranteed_on.map(|rolls| counted(rolls, "roll", "rolls"));
        report
            .notes
            .extend(certain.map(|rolls| format!("The pity makes it certain within {rolls}.")));
        let taken = if self.assumes(Dispute::ScaledTraits) {
            "divide by that"
        } else {
            "take them as listed"
        };
        let total = in_percent(self.listed_total());
        report.notes.push(format!("The listed rates add up to {total}, and these odds {taken}."));
        report.lines = vec![
            format!(
                "A roll costs one reroll, and succeeds {} of the time. A roll gives one trait, so the chances of several add, up to 100%.",
                in_percent(pity.chance * 100.0)
            ),
            "The odds are exact for that chance and the first wanted pity to run out. Another trait's pity is taken to cost no roll, and a second trait from one roll, whose chance is unpublished, is left out.".to_owned(),
            format!("Days count what you lack, at {} rerolls a day.", number(a_day)),
        ];
        let is_published = |trait_: &Trait| {
            rerolls.limits.get(*trait_).is_none() && self.trait_rule(*trait_).pity.is_some()
        };
        report.add_caveat_if(wanted.iter().any(is_published), SINGLE_SOURCE_PITY);
        report.add_caveat_if(
            wanted.iter().any(|trait_| self.pity_limit(*trait_, rerolls).is_none()),
            NO_PITY,
        );
        report.add_caveat_if(
            wanted.iter().any(|trait_| self.is_rate_disputed(*trait_)),
            DISPUTED_RATE,
        );
        report.add_caveat_if(rerolls.a_day.is_none(), USUAL_INCOME);
        let effects = Trait::listed().iter().map(|trait_| {
            vec![
                trait_.to_string(),
                format!("{} ({})", self.trait_effect(*trait_), self.trait_rule(*trait_).confidence),
            ]
        });
        let odds = Trait::listed().iter().map(|trait_| self.odds_row(*trait_, rerolls));
        let headings = ["Trait", "Listed rate", "Pity", "Mean rolls"];
        report.table("Every trait's odds", &headings, odds.collect());
        report.table_with_text(
            "What each does",
            2,
            &["Trait", "Effect, and how sure it is"],
            effects.collect(),
        );
        Ok(needed)
    }

    fn odds_row(&self, trait_: Trait, rerolls: &Rerolls) -> Vec<String> {
        let mean = self.trait_pity(trait_, rerolls).map(|pity| number(pity.mean_first_gap()));
        vec![
            trait_.to_string(),
            in_percent(self.trait_rule(trait_).percent),
            self.pity_limit(trait_, rerolls).map_or("unknown".to_owned(), grouped),
            mean.unwrap_or("past its pity".to_owned()),
        ]
    }
}
