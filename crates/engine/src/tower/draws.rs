//! Banners, and the odds of what is drawn on them.

use std::sync::Arc;

use super::{Account, Module, ModuleType, Purse, Rarity, Rules, TowerError, limits};
use crate::{
    Caveat, Confidence, Job,
    amount::{counted, decimal, percent},
    named::named_enum,
    odds::{HitCount, Need, Pity, Wait, Want},
    table::Row,
    text::listed,
};

named_enum! {
    Banner is "banner" {
        Standard = "standard" "Standard",
        Featured = "featured" "Featured",
        Lucky = "lucky" "Lucky",
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct BannerRates {
    banner: Banner,
    /// Common, rare and epic.
    percents: [f64; 3],
    featured_share: f64,
    confidence: Confidence,
}

impl BannerRates {
    pub(super) fn from_row(row: &Row) -> Self {
        let [rare, epic]: [f64; 2] = ["rare_percent", "epic_percent"].map(|name| row.get(name));
        Self {
            banner: row.get("banner"),
            percents: [100.0 - rare - epic, rare, epic],
            featured_share: row.get::<f64>("featured_percent") / 100.0,
            confidence: row.get("confidence"),
        }
    }
}

impl Rules {
    /// Whether holding an epic at 5 stars makes it rarer.
    pub fn has_five_star_rule(&self) -> bool {
        self.maxed_epic_weight < 1.0
    }

    /// The edition's banners, each with its percentages of commons, rares and epics.
    pub fn banners(&self) -> impl Iterator<Item = (Banner, [f64; 3])> {
        self.banners.iter().map(|rates| (rates.banner, rates.percents))
    }
}

const FEATURED: Caveat = Caveat {
    label: "featured share: single-source",
    detail: "The featured epic's half of all epics rests on one source. A featured banner lasts two \
             weeks, so these odds hold only for the draws that you make while it runs.",
};
const LUCKY: Caveat = Caveat {
    label: "lucky rates: single-source",
    detail: "The lucky banner's rates rest on one source, and hold only while that banner runs.",
};
const FIVE_STARS: Caveat = Caveat {
    label: "5-star rule: single-source",
    detail: "An epic held at 5 stars is known to become rarer; by how much rests on one source.",
};
const RARES: Caveat = Caveat {
    label: "rare odds: approximate",
    detail: "How an epic affects the rare pity is unknown, so rares are worked out as if epics did \
             not, from a fresh counter. Rares that bosses drop are not counted.",
};

/// A banner as one player meets it: with their pity, and their 5-star epics made rarer.
#[derive(Debug, Clone, PartialEq)]
pub struct Pool {
    pub(super) rules: Arc<Rules>,
    rates: BannerRates,
    featured: Option<Module>,
    /// Without the featured epic, which the 5-star rule leaves alone.
    maxed: Vec<Module>,
    pity: u32,
}

/// A question about draws, with the reasoning behind it.
#[derive(Debug, Clone, PartialEq)]
pub struct DrawOdds {
    pub wait: Wait,
    pub working: Vec<String>,
    pub caveats: Vec<Caveat>,
}

/// What a number of draws brings.
#[derive(Debug, Clone, PartialEq)]
pub struct BudgetOdds {
    pub draws: u32,
    pub epics: HitCount,
    /// Of the modules asked about, together.
    pub copies: HitCount,
}

impl Account {
    /// The player's banner, or the standard one in an edition that lacks theirs.
    pub fn offered_banner(&self) -> Banner {
        if self.is_offered(self.banner) { self.banner } else { Banner::Standard }
    }

    pub fn set_banner(&mut self, banner: Banner) -> Result<(), TowerError> {
        if !self.is_offered(banner) {
            return Err(TowerError::BannerNotInClassic(banner));
        }
        self.banner = banner;
        Ok(())
    }

    pub fn set_featured(&mut self, epic: Option<Module>) -> Result<(), TowerError> {
        if let Some(other) = epic.filter(|module| !module.is_natural_epic()) {
            return Err(TowerError::NotAnEpic(other));
        }
        self.featured = epic;
        Ok(())
    }

    fn is_offered(&self, banner: Banner) -> bool {
        self.rules().banners().any(|(offered, _)| offered == banner)
    }
}

impl Pool {
    /// `featured` counts on the featured banner only.
    pub fn new(
        rules: &Arc<Rules>,
        banner: Banner,
        featured: Module,
        maxed: &[Module],
        pity: u32,
    ) -> Result<Self, TowerError> {
        limits::pity(rules).check(pity.into())?;
        let rates = rules.banners.iter().find(|rates| rates.banner == banner);
        let rates = *rates.ok_or(TowerError::BannerNotInClassic(banner))?;
        let featured = Some(featured).filter(|_| rates.featured_share > 0.0);
        if let Some(other) = featured.iter().chain(maxed).find(|m| !m.is_natural_epic()) {
            return Err(TowerError::NotAnEpic(*other));
        }
        let maxed = rules.epics().filter(|epic| maxed.contains(epic) && Some(*epic) != featured);
        Ok(Self { rules: rules.clone(), rates, featured, maxed: maxed.collect(), pity })
    }

    /// How many days the banner runs, if it is a featured one.
    pub fn days(&self) -> Option<u32> {
        self.featured.map(|_| self.rules.featured_days)
    }

    /// The same player on an epic's featured banner; `None` if already on one, or the edition has none.
    pub(super) fn if_featured(&self, epic: Module) -> Option<Self> {
        let other = Self::new(&self.rules, Banner::Featured, epic, &self.maxed, self.pity);
        other.ok().filter(|_| self.featured.is_none())
    }

    /// An epic's share of all epics drawn.
    pub fn share(&self, epic: Module) -> f64 {
        if Some(epic) == self.featured {
            return self.rates.featured_share;
        }
        let rest = 1.0 - self.rates.featured_share;
        let (maxed, unmaxed) = (self.maxed.len() as f64, self.unmaxed() as f64);
        let even = rest / (maxed + unmaxed);
        if !self.five_star_rule_applies() {
            return even;
        }
        let mut unmaxed_share = (rest - maxed * even * self.rules.maxed_epic_weight) / unmaxed;
        if self.unmaxed() == 1 {
            unmaxed_share = unmaxed_share.min(self.rules.lone_unmaxed_epic_share);
        }
        let maxed_share = (rest - unmaxed * unmaxed_share) / maxed;
        if self.maxed.contains(&epic) { maxed_share } else { unmaxed_share }
    }

    fn unmaxed(&self) -> usize {
        self.rules.epics().count() - self.featured.iter().count() - self.maxed.len()
    }

    fn five_star_rule_applies(&self) -> bool {
        !self.maxed.is_empty() && self.unmaxed() > 0 && self.rules.has_five_star_rule()
    }

    pub(super) fn percents(&self) -> [f64; 3] {
        self.rates.percents
    }

    /// What [`Self::new`] takes.
    pub(super) fn parts(&self) -> (Banner, Option<Module>, Vec<Module>, u32) {
        (self.rates.banner, self.featured, self.maxed.clone(), self.pity)
    }

    pub(super) fn epic_pity(&self) -> Pity {
        let chance = self.rates.percents[2] / 100.0;
        Pity { chance, guaranteed_on: Some(self.rules.epic_pity), failures: self.pity }
    }

    fn rare_pity(&self) -> Pity {
        let chance = self.rates.percents[1] / 100.0;
        Pity { chance, guaranteed_on: self.rules.rare_pity, failures: 0 }
    }

    /// About how many rares so many draws bring, of one type or of all.
    pub fn rares_from(&self, draws: u64, of_type: Option<ModuleType>) -> f64 {
        let names =
            of_type.map_or(self.rare_names(), |module_type| self.rules.rares(module_type).count());
        draws as f64 / self.rare_pity().mean_gap() * names as f64 / self.rare_names() as f64
    }

    fn rare_names(&self) -> usize {
        self.rules.modules().iter().filter(|module| module.drawn_as() == Rarity::Rare).count()
    }

    /// The draws until all, or any one, of some epics has its copies.
    pub fn wait_for(&self, wanted: &[(Module, u32)], need: Need) -> Result<DrawOdds, TowerError> {
        self.check(&wanted.iter().map(|(epic, _)| *epic).collect::<Vec<_>>())?;
        let mut wants = Vec::new();
        for (epic, copies) in wanted {
            limits::COPIES.check((*copies).into())?;
            wants.push(Want { share: self.share(*epic), copies: *copies });
        }
        let mut working = vec![self.pity_working()];
        working.extend(self.five_star_working());
        let shares = wanted.iter().zip(&wants).map(|((epic, _), want)| {
            format!("{epic} is 1 in {} ({})", decimal(1.0 / want.share, 1), percent(want.share))
        });
        working.push(format!("Among epics, {}.", listed(&shares.collect::<Vec<_>>())));
        let method = "The chance of every number of copies is carried forward one draw at a time, \
                      pity included. Nothing is simulated.";
        working.push(method.to_owned());
        let wait = Wait::new(self.epic_pity(), wants, need);
        Ok(DrawOdds { wait, working, caveats: self.caveats() })
    }

    /// The draws until one module, rare or epic, has its copies.
    pub fn wait_for_copies(&self, module: Module, copies: u32) -> Result<DrawOdds, TowerError> {
        if module.drawn_as() != Rarity::Rare {
            return self.wait_for(&[(module, copies)], Need::All);
        }
        limits::COPIES.check(copies.into())?;
        let (pity, names) = (self.rare_pity(), self.rare_names());
        let working = vec![format!(
            "A draw is a rare {} of the time, and {module} is 1 rare in {names}.",
            percent(1.0 / pity.mean_gap())
        )];
        let wait = Wait::new(pity, vec![Want { share: 1.0 / names as f64, copies }], Need::All);
        let lucky = (self.rates.banner == Banner::Lucky).then_some(LUCKY);
        Ok(DrawOdds { wait, working, caveats: [RARES].into_iter().chain(lucky).collect() })
    }

    /// That so many draws bring a copy of at least one of some epics.
    pub(super) fn chance_of_any(&self, epics: &[Module], draws: u64) -> f64 {
        let share = epics.iter().map(|epic| self.share(*epic)).sum::<f64>().min(1.0);
        if share <= 0.0 {
            return 0.0;
        }
        let wait = Wait::new(self.epic_pity(), vec![Want { share, copies: 1 }], Need::All);
        wait.start().finish().at_most(draws)
    }

    /// What the gems and tickets in a purse buy today.
    pub fn budget(&self, purse: Purse, epics: &[Module]) -> Result<BudgetOdds, TowerError> {
        self.check(epics)?;
        let draws = u32::try_from(purse.draws_by(0)).ok().filter(|n| *n <= limits::BUDGET_DRAWS);
        let draws = draws.ok_or(TowerError::BudgetTooLarge(limits::BUDGET_DRAWS))?;
        let share = epics.iter().map(|epic| self.share(*epic)).sum::<f64>().min(1.0);
        let hit_count = |share| HitCount::new(self.epic_pity(), share, draws);
        Ok(BudgetOdds { draws, epics: hit_count(1.0), copies: hit_count(share) })
    }

    fn check(&self, epics: &[Module]) -> Result<(), TowerError> {
        for (index, epic) in epics.iter().enumerate() {
            self.rules.check_offered(*epic)?;
            if !epic.is_natural_epic() {
                return Err(TowerError::NotAnEpic(*epic));
            }
            if epics[..index].contains(epic) {
                return Err(TowerError::ListedTwice(*epic));
            }
        }
        if epics.is_empty() { Err(TowerError::NothingWanted) } else { Ok(()) }
    }

    fn pity_working(&self) -> String {
        let pity = self.epic_pity();
        format!(
            "A draw is an epic {} of the time, and draw {} since the last epic always is: one epic \
             in {} draws on average. From a pity of {}, the next is {} draws away on average.",
            percent(pity.chance),
            self.rules.epic_pity,
            decimal(pity.mean_gap(), 1),
            self.pity,
            decimal(pity.mean_first_gap(), 1),
        )
    }

    fn five_star_working(&self) -> Option<String> {
        self.five_star_rule_applies().then(|| {
            format!(
                "With {} at 5 stars, each of those is {} of epics and the others share what that \
                 frees. Shares are held as they are today, though more epics may reach 5 stars.",
                counted(self.maxed.len() as u64, "epic", "epics"),
                percent(self.share(self.maxed[0])),
            )
        })
    }

    pub fn caveats(&self) -> Vec<Caveat> {
        let doubtful = self.rates.confidence != Confidence::Confirmed;
        let banner = doubtful.then_some(if self.featured.is_some() { FEATURED } else { LUCKY });
        banner.into_iter().chain(self.five_star_rule_applies().then_some(FIVE_STARS)).collect()
    }
}
