//! The best rule for a module, beside the rules that players follow without it.

use super::{
    Chain, DrawOrder, Reroll, RolledEffect, Stage, hits::Hits, rule::Rule, stages::stages,
    wish::WantSet,
};
use crate::{
    Caveat, Named,
    amount::{decimal, grouped},
    caveat::applicable,
    text::listed,
    tower::{Effect, Rarity, TowerError},
};

const DISPUTED: Caveat = Caveat {
    label: "how a roll is drawn: disputed",
    detail: "No source has measured the order of the draw, the Common and Rare odds, or what becomes of \
             odds that the module cannot use. Each is a setting.",
};
const ROUNDING: Caveat = Caveat {
    label: "discount: rounding unknown",
    detail: "How the game rounds a discounted price is unknown, so prices are not rounded here. A roll \
             may cost up to one shard more or less.",
};
const MORE_SLOTS: Caveat = Caveat {
    label: "more slots than this rarity reaches",
    detail: "A module of this rarity stops below the level that unlocks so many slots. Plus grades and \
             stars raise that level, and leave the odds as they are.",
};

/// All costs are means in reroll shards, after the discount.
#[derive(Debug, Clone, PartialEq)]
pub struct RerollAdvice {
    /// Under the best rule.
    pub mean: f64,
    /// Locking the wants only in the order in which they are listed.
    pub listed_order_mean: f64,
    pub every_hit_mean: f64,
    /// The likeliest way from here. The first is what to do now; empty if the wish is met.
    pub stages: Vec<Stage>,
    pub chain: Chain,
    pub working: Vec<String>,
    pub caveats: Vec<Caveat>,
    reroll: Reroll,
    rule: Rule,
}

impl Reroll {
    fn shown(&self) -> WantSet {
        self.wish.hits(&self.held)
    }

    /// The mean cost under the best rule, without the rest of [`Self::advice`].
    pub fn mean(&self) -> Result<f64, TowerError> {
        self.check()?;
        Ok(Rule::best(self, &Hits::new(self)).mean(self.shown()) * self.price_share())
    }

    /// The same if the wanted effects that it holds stay locked all along.
    pub(in crate::tower) fn mean_keeping_held(&self) -> Result<f64, TowerError> {
        self.check()?;
        let rule = Rule::best_keeping(self, &Hits::new(self), self.shown());
        Ok(rule.mean(self.shown()) * self.price_share())
    }

    pub fn advice(&self) -> Result<RerollAdvice, TowerError> {
        self.check()?;
        let (hits, shown) = (Hits::new(self), self.shown());
        let rule = Rule::best(self, &hits);
        let mean = |rule: &Rule| rule.mean(shown) * self.price_share();
        Ok(RerollAdvice {
            mean: mean(&rule),
            listed_order_mean: mean(&Rule::in_order(self, &hits)),
            every_hit_mean: mean(&Rule::every_hit(self, &hits)),
            stages: stages(self, &hits, &rule, shown),
            chain: Chain::new(self, &hits, &rule, shown),
            working: self.working(),
            caveats: self.caveats(),
            reroll: self.clone(),
            rule,
        })
    }

    /// The reroll must have passed [`Self::check`].
    pub(in crate::tower) fn chain(&self) -> Chain {
        let hits = Hits::new(self);
        Chain::new(self, &hits, &Rule::best(self, &hits), self.shown())
    }

    pub(in crate::tower) fn caveats(&self) -> Vec<Caveat> {
        let rules = &self.rules;
        let lacks_slots = self.slots > rules.sub_effect_slots(rules.level_cap(self.rarity));
        applicable([(true, DISPUTED), (self.discount > 0, ROUNDING), (lacks_slots, MORE_SLOTS)])
    }

    fn working(&self) -> Vec<String> {
        let prices = self.rules.reroll_prices().iter().take(self.slots);
        let prices: Vec<_> =
            prices.map(|p| decimal(f64::from(*p) * self.price_share(), 2)).collect();
        let percents = Rarity::PLAIN.iter().zip(self.assumptions.percents(&self.rules));
        let percents: Vec<_> =
            percents.map(|(rarity, p)| format!("{} {p}%", rarity.name())).collect();
        let order = match self.assumptions.order {
            DrawOrder::RarityFirst => {
                "Each slot draws a rarity, and then an effect that comes in it"
            }
            DrawOrder::PairPool => {
                "Each slot draws a pair of effect and rarity, weighted by rarity"
            }
        };
        vec![
            format!(
                "A roll redraws every unlocked slot. With 0 to {} locks it costs {} shards.",
                self.slots - 1,
                listed(&prices)
            ),
            format!(
                "{order}: {}. {} effects can come up, and none comes twice.",
                listed(&percents),
                self.pool().len()
            ),
            format!(
                "The mean is exact for each of the {} sets of wanted effects that the module could show. \
                 No way of setting and lifting locks on wanted effects has a lower one.",
                grouped(self.wish.all() + 1)
            ),
            "In your listed order, an effect is locked only once all before it are. On sight, each wanted \
             effect is locked as soon as it shows."
                .to_owned(),
        ]
    }
}

impl RerollAdvice {
    /// What to lock on a module that shows these; `None` once the wish is met.
    pub fn locks_for(&self, shown: &[RolledEffect]) -> Option<Vec<Effect>> {
        let entry = self.rule.entry(self.reroll.wish.hits(shown))?;
        Some(self.reroll.wish.pick(entry.locks).iter().map(|least| least.effect).collect())
    }

    /// Names the effects held at Legendary or better that the next roll throws away.
    pub fn warning(&self) -> Option<String> {
        let locks = &self.stages.first()?.locks;
        let is_lost = |held: &&RolledEffect| {
            held.rarity >= Rarity::Legendary && !locks.contains(&held.effect)
        };
        let lost = self.reroll.held.iter().filter(is_lost);
        let lost: Vec<String> = lost.map(|held| held.name(&self.reroll.rules)).collect();
        (!lost.is_empty()).then(|| format!("The next roll gives up {}.", listed(&lost)))
    }

    /// The whole rule: lock the first of these that the module shows. Each has the mean left to pay.
    pub fn ranking(&self) -> impl ExactSizeIterator<Item = (Vec<RolledEffect>, f64)> {
        let (wish, share) = (&self.reroll.wish, self.reroll.price_share());
        self.rule.entries.iter().map(move |entry| (wish.pick(entry.locks), entry.mean * share))
    }
}
