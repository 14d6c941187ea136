//! The traits: what each does, and how likely a roll is to give it.

use serde::{Deserialize, Serialize};

use super::{Dispute, Rules, Stat, in_percent, number, relic::Bonus};
use crate::{Caveat, Named, named::named_enum, table::Row};

named_enum! {
    /// From the rarest, as in `traits.csv`, and then the higher tiers of the two that have them.
    Trait is "trait" {
        Ruler = "ruler" "Ruler",
        Fission = "fission" "Fission",
        Eternal = "eternal" "Eternal",
        Sacred = "sacred" "Sacred",
        Astral = "astral" "Astral",
        Wizard = "wizard" "Wizard",
        Artificer = "artificer" "Artificer",
        Duelist = "duelist" "Duelist",
        Fortunate = "fortunate" "Fortunate",
        Lightspeed = "lightspeed" "Lightspeed",
        Deadeye = "deadeye" "Deadeye",
        Lethal = "lethal" "Lethal",
        Prodigy = "prodigy" "Prodigy",
        Precise = "precise" "Precise",
        Agile = "agile" "Agile",
        Enhanced = "enhanced" "Enhanced",
        Agile2 = "agile-2" "Agile II",
        Agile3 = "agile-3" "Agile III",
        Enhanced2 = "enhanced-2" "Enhanced II",
        Enhanced3 = "enhanced-3" "Enhanced III",
    }
}

impl Trait {
    /// The 16 that have a listed rate.
    pub fn listed() -> &'static [Self] {
        &Self::all()[..Self::Agile2 as usize]
    }

    /// Without its tier.
    pub fn kind(self) -> Self {
        match self {
            Self::Agile2 | Self::Agile3 => Self::Agile,
            Self::Enhanced2 | Self::Enhanced3 => Self::Enhanced,
            other => other,
        }
    }

    /// 1, 2 or 3.
    pub(super) fn tier(self) -> usize {
        match self {
            Self::Agile2 | Self::Enhanced2 => 2,
            Self::Agile3 | Self::Enhanced3 => 3,
            _ => 1,
        }
    }

    pub(super) fn has_tiers(self) -> bool {
        matches!(self.kind(), Self::Agile | Self::Enhanced)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct TraitRule {
    pub percent: f64,
    pub pity: Option<u32>,
    pub boss: f64,
    bonus: Bonus,
    is_rate_disputed: bool,
    /// How far its figures can be trusted, as shown to the player.
    pub confidence: String,
}

impl TraitRule {
    pub(super) fn from_row(row: &Row) -> Self {
        let mut bonus = Bonus::default();
        for stat in [Stat::Damage, Stat::Spa, Stat::Range, Stat::CritRate, Stat::Dot] {
            bonus[stat] = row.optional(&stat.slug().replace('-', "_")).unwrap_or(0.0);
        }
        let (rate, effect) = (row.text("chance_confidence"), row.text("effect_confidence"));
        let sources = match rate == effect {
            true => rate.to_owned(),
            false => format!("rate {rate}, effect {effect}"),
        };
        let mark = row.optional::<String>("wiki_mark").map(|mark| format!(", {mark}"));
        Self {
            percent: row.get("percent"),
            pity: row.optional("pity"),
            boss: row.get("boss"),
            bonus,
            is_rate_disputed: rate == "disputed",
            confidence: sources + &mark.unwrap_or_default(),
        }
    }
}

pub(super) const DISPUTED_RATE: Caveat = Caveat {
    label: "disputed rate",
    detail: "The listed rates cannot all be right, and Precise, Agile and Enhanced hold most of their total.",
};

impl Rules {
    pub(super) fn trait_rule(&self, trait_: Trait) -> &TraitRule {
        &self.traits[trait_.kind() as usize]
    }

    pub(super) fn trait_bonus(&self, trait_: Trait) -> Bonus {
        let mut bonus = self.trait_rule(trait_).bonus;
        if trait_.tier() > 1 {
            let stat = if trait_.kind() == Trait::Agile { Stat::Spa } else { Stat::Damage };
            bonus[stat] = self.value(trait_.slug());
        }
        if trait_ == Trait::Precise {
            bonus[Stat::Range] = self.value("precise-range");
        }
        bonus
    }

    pub(super) fn is_size_unknown(&self, trait_: Trait) -> bool {
        trait_ == Trait::Precise && self.value("precise-range") == 0.0
    }

    pub(super) fn is_rate_disputed(&self, trait_: Trait) -> bool {
        self.trait_rule(trait_).is_rate_disputed
    }

    /// In percent. As published, it is over 100.
    pub(super) fn listed_total(&self) -> f64 {
        self.traits.iter().map(|rule| rule.percent).sum()
    }

    /// A trait's chance as listed.
    pub(super) fn listed_chance(&self, trait_: Trait) -> f64 {
        let is_scaled = self.assumes(Dispute::ScaledTraits);
        self.trait_rule(trait_).percent / if is_scaled { self.listed_total() } else { 100.0 }
    }

    /// The percentage that the undisputed rates leave for the disputed ones. `None` if every rate is
    /// scaled instead.
    fn left_for_disputed(&self) -> Option<f64> {
        let sure = self.traits.iter().filter(|rule| !rule.is_rate_disputed);
        let left = 100.0 - sure.map(|rule| rule.percent).sum::<f64>();
        (left > 0.0 && !self.assumes(Dispute::ScaledTraits)).then_some(left)
    }

    /// A trait's chance, adjusted so that all add up to 1.
    pub(super) fn fitted_chance(&self, trait_: Trait) -> f64 {
        let (rule, total) = (self.trait_rule(trait_), self.listed_total());
        match self.left_for_disputed() {
            None => rule.percent / total,
            Some(left) if rule.is_rate_disputed => {
                rule.percent / (total - 100.0 + left) * left / 100.0
            }
            Some(_) => rule.percent / 100.0,
        }
    }

    /// Tells the player how [`Self::fitted_chance`] adjusts the rates. `what` names its user.
    pub(super) fn fitted_rates_note(&self, what: &str) -> String {
        let total =
            format!("The listed trait rates add up to {}.", in_percent(self.listed_total()));
        match self.left_for_disputed() {
            Some(left) => format!(
                "{total} {what} keeps the 13 rarer rates as listed, and Precise, Agile and Enhanced share the {} that is left.",
                in_percent(left)
            ),
            None => format!("{total} {what} divides every rate by that total."),
        }
    }

    pub fn trait_effect(&self, trait_: Trait) -> String {
        let percent = |rule| in_percent(self.value(rule));
        let boss = Some(self.trait_rule(trait_).boss).filter(|boss| *boss > 0.0);
        let other = match trait_ {
            Trait::Ruler => "one placement".to_owned(),
            Trait::Fission => "Radiation of a disputed size".to_owned(),
            Trait::Eternal => format!(
                "+{} damage and +{} range a wave, for {} waves",
                percent("eternal-damage-a-wave"),
                percent("eternal-range-a-wave"),
                self.value("eternal-waves")
            ),
            Trait::Sacred => format!("{} cheaper", percent("sacred-discount")),
            Trait::Astral => {
                "DoT stacks, afflictions last 20% longer, and perhaps one placement".to_owned()
            }
            Trait::Artificer => format!("relic stats ×{}", number(self.value("artificer-factor"))),
            Trait::Fortunate => format!("+{} income, for farms", percent("fortunate-income")),
            Trait::Lethal => format!("+{} damage from half health", percent("lethal-half-health")),
            Trait::Prodigy => "+50% experience".to_owned(),
            _ if self.is_size_unknown(trait_) => "more range, by an unpublished amount".to_owned(),
            Trait::Agile => {
                format!("or {} and {} at tiers II and III", percent("agile-2"), percent("agile-3"))
            }
            Trait::Enhanced => format!(
                "or {} and {} at tiers II and III",
                percent("enhanced-2"),
                percent("enhanced-3")
            ),
            _ => String::new(),
        };
        let parts = self.trait_bonus(trait_).in_words().into_iter();
        let parts = parts.chain(boss.map(|boss| format!("+{} boss damage", in_percent(boss))));
        parts.chain(Some(other).filter(|text| !text.is_empty())).collect::<Vec<_>>().join(", ")
    }
}
