//! The inputs that say where and how the player farms.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{decimal, duration},
    tpt2::{
        Account, Module, Region, Rules, Unlock,
        farming::{
            Bonuses, Difficulty, Farmer, Farming, FarmingError, FarmingRoute, Pace, Reach, Stop,
            WaveTerm,
        },
        town::Town,
    },
};
use towerwright_kit::{
    AmountFact, Choice, Codec, Fact, Facts, Input, Link, NamedSelect, Select, live, titled,
};

use crate::{
    calculator::Calculator,
    error::WantedError,
    facts,
    modules::enemy_elements,
    pages, reach,
    stop_field::{StopField, stop_codec},
    wanted::{Offered, Scope, Wanted},
};

const OFFERED: Offered = Offered {
    scopes: &[Scope::Missing, Scope::Blueprint, Scope::Module],
    heading: |module| drops_in(module).map(|region| (region.number(), region.to_string())),
    module: "attack.fire",
    dependents: &["region"],
};

pub const FACTS: Facts<Account> = Facts(|link| {
    link.accept(facts::spoilers());
    link.add(facts::rules());
    link.add(facts::total_bonus());
    link.add(facts::wave_seconds());
    link.add(facts::restart_seconds());
    link.add(wave_term());
    // Finding the regions may take a route, so it is done only when it matters.
    if ["difficulty", "furthest"].iter().any(|name| link.address().get(name).is_some()) {
        let regions = regions_in(link);
        link.accept(reach::difficulty(regions.clone()));
        link.accept(reach::furthest(regions));
    }
});

/// Those that a link's reach is for: the one that the page shows, and then any others.
fn regions_in(link: &Link<Account>) -> Vec<Region> {
    let (asked, account) = (OFFERED.asked_in(link), link.account());
    if let Some(region) = asked.single().and_then(drops_in) {
        return vec![region];
    }
    let shown = link.question("region").unwrap_or_else(|| {
        let (missing, farmer) = (asked.missing(account).unwrap_or_default(), or_example(account));
        let rules = Rules::with(&account.overrides).expect("the account is checked");
        let farming = Farming::new(&rules.drops, &farmer, &account.town);
        usual_region(farming.ok().map(|farming| farming.route(&missing)).as_ref(), &missing)
    });
    // With no regions entered, a link's route takes its reach everywhere.
    let is_for_all = account.farmer.reach.is_empty() && !link.is_unsaved_work();
    [shown].into_iter().chain(Region::all().iter().copied().filter(|_| is_for_all)).collect()
}

fn wave_term() -> Fact<Account, WaveTerm> {
    Fact::new(
        "wave-term",
        "How the wave raises drops (disputed)",
        Codec::named(),
        |account: &Account| account.farmer.wave_term,
        |account, term| account.farmer.wave_term = term,
    )
}

fn drops_in(module: Module) -> Option<Region> {
    if let Unlock::Drop { region, .. } = module.unlock() { Some(region) } else { None }
}

/// The player's, with an example reach in every region if they have entered none.
fn or_example(account: &Account) -> Farmer {
    let mut farmer = account.farmer.clone();
    if farmer.reach.is_empty() {
        farmer.reach.extend(Region::all().iter().map(|region| (*region, Reach::default())));
    }
    farmer
}

fn usual_region(route: Option<&FarmingRoute>, missing: &[Module]) -> Region {
    let mut legs = route.iter().flat_map(|route| &route.legs);
    let first = legs.find(|leg| !leg.is_one_off).map(|leg| leg.region);
    first.or_else(|| missing.iter().copied().filter_map(drops_in).min()).unwrap_or(Region::FOREST)
}

#[derive(Clone, Copy)]
pub struct Runs {
    calculator: Calculator,
    rules: Memo<Rules>,
    pub wanted: Wanted,
    pub missing: Memo<Result<Vec<Module>, WantedError>>,
    farmer: Memo<Farmer>,
    town: Memo<Town>,
    pub route: Memo<Option<FarmingRoute>>,
    pub region: Memo<Region>,
    difficulty: Input<Option<Difficulty>>,
    furthest: Input<Stop>,
    /// `None` for the best.
    pub stop: Input<Option<Stop>>,
}

impl Runs {
    pub fn new(calculator: Calculator, rules: Memo<Rules>) -> Self {
        let Calculator { inputs, account, .. } = calculator;
        let wanted = Wanted::new(calculator, &OFFERED);
        let missing = Memo::new(move |_| wanted.asked.read().missing(&account.read()));
        let (farmer, town) = (Memo::new(move |_| or_example(&account.read())), calculator.town());
        let route = Memo::new(move |_| {
            Some(
                Farming::new(&rules.read().drops, &farmer.read(), &town.read())
                    .ok()?
                    .route(&missing.get().ok()?),
            )
        });
        let chosen_region = inputs.question("region", "Region", Codec::named(), move |_| {
            usual_region(route.read().as_ref(), &missing.get().unwrap_or_default())
        });
        let region = Memo::new(move |_| {
            wanted.single().and_then(drops_in).unwrap_or_else(|| chosen_region.get())
        });
        let difficulty = inputs.fact(move || reach::difficulty(vec![region.get()]));
        let furthest = inputs.fact(move || reach::furthest(vec![region.get()]));
        let stop = inputs.question("wave", "Stop at", stop_codec().optional(), |_| None);
        inputs.carry(|account| {
            let mut part = Account::owning(account.owned.clone());
            part.farmer = account.farmer.clone();
            for skill in Bonuses::SKILLS {
                part.town.set_skill(skill, account.town.has(skill));
            }
            Some(part)
        });
        Self {
            calculator,
            rules,
            wanted,
            missing,
            farmer,
            town,
            route,
            region,
            difficulty,
            furthest,
            stop,
        }
    }

    /// The example's, in a region that the player has not entered. A player who names a stop can reach it.
    pub fn reach(self) -> Reach {
        let furthest = self.furthest.get();
        Reach {
            difficulty: self.difficulty.get().unwrap_or_default(),
            furthest: self.stop.get().map_or(furthest, |stop| stop.max(furthest)),
        }
    }

    /// `Forest on Easy`.
    pub fn place(self) -> String {
        format!("{} on {}", self.region.get(), self.reach().difficulty)
    }

    pub fn with_farming<T>(
        self,
        ask: impl FnOnce(Farming) -> Result<T, FarmingError>,
    ) -> Result<T, FarmingError> {
        ask(Farming::new(&self.rules.read().drops, &self.farmer.read(), &self.town.read())?)
    }

    /// Keeps the page on this region whatever becomes of the route, or lets it follow the route again.
    pub fn stay(self, stays: bool) {
        let region = stays.then(|| self.region.get_untracked().slug().to_owned());
        self.calculator.router.replace_params(vec![("region", region)]);
    }

    pub fn go_to(self, region: Region) {
        let params = vec![("region", Some(region.slug().to_owned())), ("wave", None)];
        self.calculator.router.ask("Changed Region", None, params);
    }

    pub fn has_example_reach(self) -> bool {
        self.difficulty.get().is_none()
    }

    /// Whether the page shows a region out of reach only because those within it are done.
    pub fn has_all_within_reach(self) -> bool {
        let has_nothing_left = |route: &FarmingRoute| route.legs.iter().all(|leg| leg.is_one_off);
        self.has_example_reach()
            && self.wanted.single().is_none()
            && self.route.read().as_ref().is_some_and(has_nothing_left)
    }

    /// Says so if the answer rests on a reach that the player has not given.
    pub fn reach_warning(self) -> Option<String> {
        let Reach { difficulty, furthest } = self.reach();
        let text = format!(
            "{} is not among your regions, so this assumes {difficulty} and {}.",
            self.region.get(),
            furthest.in_words()
        );
        self.has_example_reach().then_some(text)
    }

    pub fn controls(self) -> Vec<AnyView> {
        let region = view! {
            <Show when=move || self.wanted.single().is_none()>
                <NamedSelect label="Region" value=self.region on_pick=move |new| self.go_to(new) />
            </Show>
        };
        vec![self.wanted.fields(), region.into_any()]
    }

    pub fn fields(self, aim: AnyView) -> AnyView {
        let Self { calculator, difficulty, furthest, stop, .. } = self;
        let inputs = calculator.inputs;
        let bonus = inputs.fact(facts::total_bonus);
        let bonus_hint = move || {
            let usual = self.with_farming(|farming| Ok(farming.bonus())).ok()?;
            bonus
                .get()
                .is_none()
                .then(|| format!("Left empty, it is the ×{} of your progress.", decimal(usual, 3)))
        };
        let pace = |fact: fn() -> AmountFact<Account, Option<f64>>, example: f64| {
            facts::field_with_example(inputs.fact(fact), duration(example))
        };
        let enemies = move || {
            let (region, difficulty) = (self.region.get(), self.reach().difficulty);
            let count = region.enemies(difficulty);
            view! {
                {format!("{}: ", self.place())} <data data-figure="enemies" value=count>{count.to_string()}</data>
                {format!(" enemies a wave, {} on each of {} paths.{}", difficulty.pack_size(), region.paths(), enemy_elements(region))}
            }
        };
        let difficulties = Difficulty::all().iter().copied().map(Choice::named);
        let choices: Vec<_> =
            [Choice::new("", "Not yet")].into_iter().chain(difficulties).collect();
        let pick = move |slug: String| {
            self.stay(true);
            difficulty.set(Difficulty::read(&slug).ok());
        };
        titled(
            "Your runs",
            "",
            view! {
            {aim}
            <p class="muted remark">{live(enemies)}</p>
                            <Select label=difficulty.label value=difficulty.text choices on_pick=pick fact=difficulty.fact_name() />
                            {StopField::of(stop, "Leave it empty for the best wave.".into()).view(calculator)}
                            {reach::furthest_field(furthest, difficulty, Callback::new(move |()| self.stay(true))).view(calculator)}
                            <div class="pair">
                                {pace(facts::wave_seconds, Pace::EXAMPLE_SECONDS_PER_WAVE)}
                                {pace(facts::restart_seconds, Pace::EXAMPLE_SECONDS_PER_RESTART)}
                            </div>
                            {bonus.hinted_field(MaybeProp::derive(bonus_hint))}
                            {inputs.fact(wave_term).select()}
                            <p class="muted">
                                "Regions, bonuses and runs that skip waves go in "
                                <a href=move || calculator.router.href(pages::PROGRESS)>"your progress"</a> "."
                            </p>
                        },
        )
    }
}
