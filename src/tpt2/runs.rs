//! The inputs that say where and how the player farms.

use std::str::FromStr;

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{decimal, duration},
    tpt2::{
        Account, Module, Region, Rules, Unlock,
        farming::{self, Bonuses, Difficulty, Farmer, Farming, Pace, Reach, Stop, WaveTerm},
    },
};

use super::{
    calculator::Calculator,
    stop_field::StopField,
    wanted::{Scope, Wanted},
};
use crate::{
    shell::{Amount, Codec, Param, Route},
    widgets::{NamedSelect, When},
};

#[derive(Clone, Copy)]
pub struct Runs {
    calculator: Calculator,
    pub rules: Memo<Rules>,
    pub wanted: Wanted,
    pub missing: Memo<Result<Vec<Module>, String>>,
    /// The profile's, with the address's what-ifs.
    pub farmer: Memo<Farmer>,
    /// With an example of reach, for a player who has given none.
    pub route: Memo<Option<farming::Route>>,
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

fn stop_codec() -> Codec<Stop> {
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
            |a| a.farmer.bonuses.total,
            |a, n| a.farmer.bonuses.total = n,
        );
        let wave_seconds = inputs.tied_amount(
            "wave-seconds",
            Pace::SECONDS_PER_WAVE,
            |a| a.farmer.pace.seconds_per_wave,
            |a, n| a.farmer.pace.seconds_per_wave = n,
        );
        let restart_seconds = inputs.tied_amount(
            "restart-seconds",
            Pace::SECONDS_PER_RESTART,
            |a| a.farmer.pace.seconds_per_restart,
            |a, n| a.farmer.pace.seconds_per_restart = n,
        );
        let wave_term = inputs.tied(
            "wave-term",
            Codec::named(),
            |a| a.farmer.wave_term,
            |a, new| a.farmer.wave_term = new,
        );
        let farmer = Memo::new(move |_| inputs.applied().farmer);
        let route = Memo::new(move |_| {
            let mut farmer = farmer.get();
            if farmer.reach.is_empty() {
                farmer.reach.extend(Region::all().iter().map(|region| (*region, Reach::default())));
            }
            Some(Farming::new(&rules.read().drops, &farmer).ok()?.route(&missing.get().ok()?))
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
        let difficulty =
            inputs.free("difficulty", Codec::named(), move |account| reach(account).difficulty);
        let furthest =
            inputs.free("furthest", stop_codec(), move |account| reach(account).furthest);
        let stop = inputs.free("wave", stop_codec().optional(), |_| None);
        inputs.carry(|account| {
            let mut part = Account::owning(account.owned.clone());
            part.farmer = account.farmer.clone();
            Some(part)
        });
        Self {
            calculator,
            rules,
            wanted,
            missing,
            farmer,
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
        ask: impl FnOnce(Farming) -> Result<T, String>,
    ) -> Result<T, String> {
        ask(Farming::new(&self.rules.read().drops, &self.farmer.read())
            .map_err(|fault| fault.to_string())?)
    }

    /// Keeps the page on this region, whatever becomes of the route.
    pub fn stay(self) {
        self.chosen_region.set(self.region.get_untracked());
    }

    /// What was set for another region would mislead in this one.
    pub fn go_to(self, region: Region) {
        ["difficulty", "furthest", "wave"]
            .into_iter()
            .for_each(|name| self.calculator.router.set_param(name, None));
        self.chosen_region.set(region);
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
        view! {
            <section>
                <h2>"What you want"</h2>
                {wanted.fields()} {aim}
            </section>
            <section>
                <h2>"Your runs"</h2>
                <When is=move || wanted.single().is_none()>
                    <NamedSelect label="Region" value=self.region on_pick=move |new| self.go_to(new) />
                </When>
                <NamedSelect label="Difficulty" value=difficulty.value on_pick=move |new| difficulty.set(new) />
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
                    on_stop=set(Box::new(move |new| furthest.set(new)))
                />
                <div class="pair">
                    {self.wave_seconds.hinted_field("Seconds a wave", example(self.wave_seconds, Pace::EXAMPLE_SECONDS_PER_WAVE))}
                    {self.restart_seconds.hinted_field("Seconds to restart", example(self.restart_seconds, Pace::EXAMPLE_SECONDS_PER_RESTART))}
                </div>
                {self.bonus.hinted_field("Total drop bonus (×)", MaybeProp::derive(bonus_hint))}
                <NamedSelect label="Wave term (disputed)" value=wave_term.value on_pick=move |new| wave_term.set(new) />
                <p class="muted">
                    "Regions, bonuses and runs that skip waves go in "
                    <a href=move || calculator.router.href(Route::Progress)>"your progress"</a> "."
                </p>
            </section>
        }
        .into_any()
    }
}
