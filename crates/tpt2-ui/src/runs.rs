//! The inputs that say where and how the player farms.

use std::str::FromStr;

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
use towerwright_kit::{Amount, Codec, NamedSelect, Param, live};

use crate::{
    calculator::Calculator,
    error::WantedError,
    modules::enemy_elements,
    pages,
    stop_field::StopField,
    wanted::{Scope, Wanted},
};

#[derive(Clone, Copy)]
pub struct Runs {
    calculator: Calculator,
    pub rules: Memo<Rules>,
    pub wanted: Wanted,
    pub missing: Memo<Result<Vec<Module>, WantedError>>,
    /// The profile's, as the address changes it, and with an example reach if it has none.
    pub farmer: Memo<Farmer>,
    town: Memo<Town>,
    pub route: Memo<Option<FarmingRoute>>,
    pub region: Memo<Region>,
    chosen_region: Param<Region>,
    pub difficulty: Param<Difficulty>,
    furthest: Param<Stop>,
    /// `None` for the best.
    pub stop: Param<Option<Stop>>,
    bonus: Amount<Option<f64>>,
    wave_seconds: Amount<Option<f64>>,
    restart_seconds: Amount<Option<f64>>,
    wave_term: Param<WaveTerm>,
}

fn drops_in(module: Module) -> Option<Region> {
    if let Unlock::Drop { region, .. } = module.unlock() { Some(region) } else { None }
}

pub fn stop_codec() -> Codec<Stop> {
    Codec::new(Stop::from_str, Stop::to_string)
}

impl Runs {
    pub fn new(calculator: Calculator, rules: Memo<Rules>) -> Self {
        let inputs = calculator.inputs;
        let heading = |module| drops_in(module).map(|region| (region.number(), region.to_string()));
        let wanted = Wanted::new(calculator, Scope::all(), heading, "attack.fire");
        let missing = Memo::new(move |_| wanted.missing());
        let bonus = inputs.tied_amount(
            "bonus",
            Bonuses::TOTAL,
            |account| account.farmer.bonuses.total,
            |account, value| account.farmer.bonuses.total = value,
        );
        let wave_seconds = inputs.tied_amount(
            "wave-seconds",
            Pace::SECONDS_PER_WAVE,
            |account| account.farmer.pace.seconds_per_wave,
            |account, value| account.farmer.pace.seconds_per_wave = value,
        );
        let restart_seconds = inputs.tied_amount(
            "restart-seconds",
            Pace::SECONDS_PER_RESTART,
            |account| account.farmer.pace.seconds_per_restart,
            |account, value| account.farmer.pace.seconds_per_restart = value,
        );
        let wave_term = inputs.tied(
            "wave-term",
            Codec::named(),
            |account| account.farmer.wave_term,
            |account, new| account.farmer.wave_term = new,
        );
        // The default region and reach come from the route, so the route must read the address
        // directly.
        let router = calculator.router;
        let named_region = move || {
            wanted.single().and_then(drops_in).or_else(|| router.param("region")?.parse().ok())
        };
        let named_reach = move |default: Reach| Reach {
            difficulty: router
                .param("difficulty")
                .and_then(|text| text.parse().ok())
                .unwrap_or(default.difficulty),
            furthest: router
                .param("furthest")
                .and_then(|text| text.parse().ok())
                .unwrap_or(default.furthest),
        };
        let farmer = Memo::new(move |_| {
            let mut farmer = calculator.account.read().farmer.clone();
            (farmer.bonuses.total, farmer.wave_term) = (bonus.get(), wave_term.get());
            farmer.pace.seconds_per_wave = wave_seconds.get();
            farmer.pace.seconds_per_restart = restart_seconds.get();
            let is_named =
                ["difficulty", "furthest"].iter().any(|name| router.param(name).is_some());
            let regions = match farmer.reach.is_empty() {
                true => Region::all().to_vec(),
                false => named_region().filter(|_| is_named).into_iter().collect(),
            };
            for region in regions {
                let reach = farmer.reach.entry(region).or_default();
                *reach = named_reach(*reach);
            }
            farmer
        });
        let town = Memo::new(move |_| calculator.account.read().town.clone());
        let route = Memo::new(move |_| {
            Some(
                Farming::new(&rules.read().drops, &farmer.read(), &town.read())
                    .ok()?
                    .route(&missing.get().ok()?),
            )
        });
        let chosen_region = inputs.free("region", Codec::named(), move |_| {
            let first_leg = route
                .read()
                .iter()
                .flat_map(|route| &route.legs)
                .find(|leg| !leg.is_one_off)
                .map(|leg| leg.region);
            let any = || missing.get().ok()?.into_iter().filter_map(drops_in).min();
            first_leg.or_else(any).unwrap_or(Region::FOREST)
        });
        let region = Memo::new(move |_| {
            wanted.single().and_then(drops_in).unwrap_or_else(|| chosen_region.get())
        });
        let reach = move |account: &Account| {
            account.farmer.reach.get(&region.get()).copied().unwrap_or_default()
        };
        let difficulty = inputs.tied(
            "difficulty",
            Codec::named(),
            move |account| reach(account).difficulty,
            move |account, new| {
                account.farmer.reach.entry(region.get()).or_default().difficulty = new
            },
        );
        let furthest = inputs.tied(
            "furthest",
            stop_codec(),
            move |account| reach(account).furthest,
            move |account, new| {
                account.farmer.reach.entry(region.get()).or_default().furthest = new
            },
        );
        inputs.share_only_if_given(&["difficulty", "furthest"]);
        let stop = inputs.free("wave", stop_codec().optional(), |_| None);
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
            chosen_region,
            difficulty,
            furthest,
            stop,
            bonus,
            wave_seconds,
            restart_seconds,
            wave_term,
        }
    }

    /// A player who names a stop can reach it.
    pub fn reach(self) -> Reach {
        let furthest = self.furthest.get();
        Reach {
            difficulty: self.difficulty.get(),
            furthest: self.stop.get().map_or(furthest, |stop| stop.max(furthest)),
        }
    }

    pub fn with_farming<T>(
        self,
        ask: impl FnOnce(Farming) -> Result<T, FarmingError>,
    ) -> Result<T, FarmingError> {
        ask(Farming::new(&self.rules.read().drops, &self.farmer.read(), &self.town.read())?)
    }

    /// Keeps the page on this region, whatever becomes of the route.
    pub fn stay(self) {
        self.chosen_region.set(self.region.get_untracked());
    }

    /// Whether the profile has no regions, so that one reach stands for all.
    pub fn has_no_reach(self) -> bool {
        self.calculator.account.read().farmer.reach.is_empty()
    }

    /// What was set for one region would mislead in another, which has a reach of its own.
    pub fn leave_region(self) {
        let names = ["region", "difficulty", "furthest"];
        let names = &names[..if untrack(|| self.has_no_reach()) { 1 } else { names.len() }];
        names.iter().for_each(|name| self.calculator.router.set_param(name, None));
    }

    pub fn go_to(self, region: Region) {
        self.leave_region();
        self.calculator.router.set_param("wave", None);
        self.chosen_region.set(region);
    }

    /// Says so if the answer rests on a reach that the player has not given.
    pub fn reach_warning(self) -> Option<AnyView> {
        let region = self.region.get();
        let is_unknown = !self.farmer.read().reach.contains_key(&region);
        let text = format!(
            "{region} is not among your regions, so this assumes {} and {}.",
            self.difficulty.get(),
            self.reach().furthest.in_words()
        );
        is_unknown.then(|| view! { <p class="warning caveat">{text}</p> }.into_any())
    }

    pub fn fields(self, aim: AnyView) -> AnyView {
        let Self { calculator, wanted, difficulty, furthest, stop, wave_term, .. } = self;
        let shown = Signal::derive(move || calculator.shown());
        let set = |set: Box<dyn Fn(Stop) + Send + Sync>| {
            Callback::new(move |new| {
                set(new);
                Ok(())
            })
        };
        let bonus_hint = move || {
            let bonus = self.with_farming(|farming| Ok(farming.bonus())).ok()?;
            self.bonus
                .get()
                .is_none()
                .then(|| format!("Left empty, it is the ×{} of your progress.", decimal(bonus, 3)))
        };
        let example = |amount: Amount<Option<f64>>, seconds: f64| {
            MaybeProp::derive(move || {
                amount.get().is_none().then(|| format!("Example: {}", duration(seconds)))
            })
        };
        let enemies = move || {
            let (region, difficulty) = (self.region.get(), difficulty.get());
            let count = region.enemies(difficulty);
            view! {
                {format!("{region} on {difficulty}: ")} <data data-figure="enemies" value=count>{count.to_string()}</data>
                {format!(" enemies a wave, {} on each of {} paths.{}", difficulty.pack_size(), region.paths(), enemy_elements(region))}
            }
        };
        view! {
            <section>
                <h2>"What you want"</h2>
                {wanted.fields(Callback::new(move |()| self.leave_region()))} {aim}
            </section>
            <section>
                <h2>"Your runs"</h2>
                <Show when=move || wanted.single().is_none()>
                    <NamedSelect label="Region" value=self.region on_pick=move |new| self.go_to(new) />
                </Show>
                <p class="muted remark">{live(enemies)}</p>
                <NamedSelect label="Difficulty" value=difficulty.value on_pick=move |new| {
                    self.stay();
                    difficulty.set(new);
                } />
                <StopField
                    label="Stop at"
                    value=stop.value.into()
                    shown
                    on_stop=set(Box::new(move |new| stop.set(Some(new))))
                    on_empty=Callback::new(move |()| stop.set(None))
                    hint="Leave it empty for the best wave."
                />
                <StopField
                    label="Furthest you get"
                    value=Signal::derive(move || Some(furthest.get()))
                    shown
                    on_stop=set(Box::new(move |new| {
                        self.stay();
                        furthest.set(new);
                    }))
                />
                <div class="pair">
                    {self.wave_seconds.hinted_field("Seconds a wave", example(self.wave_seconds, Pace::EXAMPLE_SECONDS_PER_WAVE))}
                    {self.restart_seconds.hinted_field("Seconds to restart", example(self.restart_seconds, Pace::EXAMPLE_SECONDS_PER_RESTART))}
                </div>
                {self.bonus.hinted_field("Total drop bonus (×)", MaybeProp::derive(bonus_hint))}
                <NamedSelect label="Wave term (disputed)" value=wave_term.value on_pick=move |new| wave_term.set(new) />
                <p class="muted">
                    "Regions, bonuses and runs that skip waves go in "
                    <a href=move || calculator.router.href(pages::PROGRESS)>"your progress"</a> "."
                </p>
            </section>
        }
        .into_any()
    }
}
