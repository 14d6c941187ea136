//! The inputs that The Tower's calculators share.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    Named, Overrides,
    amount::Limits,
    tower::{
        Account, Banner, Edition, Income, Lab, Module, ModuleType, Pool, Rules, TowerError, limits,
        rulebook,
    },
};
use towerwright_kit::{
    Adder, Amount, Choice, Codec, Inputs, Message, NamedSelect, Param, Router, Select,
    overrides_flag,
};

use crate::pages;

#[derive(Clone, Copy)]
pub struct Calculator {
    pub inputs: Inputs<Account>,
    pub rules: Memo<Arc<Rules>>,
    pub edition: Param<Edition>,
    pub overrides: Param<Overrides>,
}

impl Calculator {
    pub fn new() -> Self {
        let inputs = Inputs::<Account>::new(expect_context());
        let edition =
            inputs.tied("edition", Codec::named(), |a| a.edition, |a, new| a.edition = new);
        let get = |a: &Account| a.overrides.clone();
        Self::with_rules_from(
            inputs,
            edition,
            inputs.tied("rules", Codec::overrides(rulebook), get, |a, new| a.overrides = new),
        )
    }

    fn with_rules_from(
        inputs: Inputs<Account>,
        edition: Param<Edition>,
        overrides: Param<Overrides>,
    ) -> Self {
        let rules = Memo::new(move |_| {
            edition
                .get()
                .rules_with(&overrides.value.read())
                .expect("overrides are checked as they are read")
        });
        Self { inputs, rules, edition, overrides }
    }

    /// For a page whose address must mean the same on every device once it has `anchor`: then the rules
    /// are the live ones unless the address says otherwise.
    pub fn anchored_by(anchor: &'static str) -> Self {
        let (inputs, router) = (Inputs::<Account>::new(expect_context()), Router::current());
        let usual = move |a: &Account| router.param(anchor).map_or(a.edition, |_| Edition::Live);
        let edition = inputs.free("edition", Codec::named(), usual);
        let usual = move |a: &Account| {
            router.param(anchor).map_or(a.overrides.clone(), |_| Overrides::default())
        };
        Self::with_rules_from(
            inputs,
            edition,
            inputs.free("rules", Codec::overrides(rulebook), usual),
        )
    }

    pub fn limits(self, limits: fn(&Rules) -> Limits) -> Signal<Limits> {
        Signal::derive(move || limits(&self.rules.get()))
    }

    pub fn lab(
        self,
        name: &'static str,
        lab: impl Fn() -> Lab + Copy + Send + Sync + 'static,
    ) -> Amount {
        let limits = Signal::derive(move || lab().limits());
        self.inputs.tied_amount(
            name,
            limits,
            move |a| a.lab(lab()).into(),
            move |a, n| a.set_lab(lab(), n as u8),
        )
    }

    pub fn gems(self) -> Amount {
        self.inputs.tied_amount("gems", limits::GEMS, |a| a.gems as f64, |a, n| a.gems = n as u64)
    }

    pub fn shards(self, module_type: Param<ModuleType>) -> Amount {
        self.inputs.tied_amount(
            "shards",
            limits::SHARDS,
            move |a| a.shards[module_type.get()] as f64,
            move |a, n| a.shards[module_type.get()] = n as u64,
        )
    }

    pub fn coins(self) -> Amount {
        self.inputs.tied_amount("coins", limits::COINS, |a| a.coins, |a, n| a.coins = n)
    }

    pub fn tickets(self) -> Amount {
        self.inputs.tied_amount(
            "tickets",
            limits::TICKETS,
            |a| a.tickets as f64,
            |a, n| a.tickets = n as u64,
        )
    }

    pub fn reroll_shards_a_day(self, daily_income: Memo<Option<Income>>) -> Amount {
        self.inputs.amount("reroll-shards-a-day", limits::REROLL_SHARDS_A_DAY, move |_| {
            daily_income.read().as_ref().map_or(0.0, |income| income.earned.reroll_shards.round())
        })
    }

    /// What the Income page makes of the account, once it has anything to go on.
    pub fn daily_income(self) -> Memo<Option<Income>> {
        Memo::new(move |_| Income::if_known(&self.rules.get(), &self.inputs.account.read()))
    }

    /// A calculator page: its answer, its inputs beside or below that, and then the rest.
    pub fn page(
        self,
        answer: impl Fn() -> Result<AnyView, TowerError> + Send + Sync + 'static,
        fields: AnyView,
        more: AnyView,
    ) -> AnyView {
        let answer = move || answer().map_err(Message::from);
        self.inputs.page(Box::new(answer), self.overrides_flag(), fields, more)
    }

    pub fn overrides_flag(self) -> AnyView {
        overrides_flag(
            rulebook,
            pages::RULES,
            Signal::derive(move || self.rules.get().overrides().clone()),
        )
    }

    pub fn edition_field(self) -> AnyView {
        let edition = self.edition;
        view! { <NamedSelect label="Edition" value=edition.value on_pick=move |new| edition.set(new) /> }
            .into_any()
    }
}

/// Where the player draws, and from what pity.
#[derive(Clone, Copy)]
pub struct BannerInputs {
    rules: Memo<Arc<Rules>>,
    pity: Amount,
    banner: Param<Banner>,
    pub featured: Param<Module>,
}

impl BannerInputs {
    /// `wanted` is the epic that is featured unless the address says otherwise.
    pub fn new(calculator: Calculator, wanted: Signal<Module>) -> Self {
        let Calculator { inputs, rules, .. } = calculator;
        let pity_limits = calculator.limits(limits::pity);
        let offered =
            move |a: &Account| match rules.get().banners().any(|(banner, _)| banner == a.banner) {
                true => a.banner,
                false => Banner::Standard,
            };
        Self {
            rules,
            pity: calculator.inputs.tied_amount(
                "pity",
                pity_limits,
                |a| a.pity.into(),
                |a, n| a.pity = n as u32,
            ),
            banner: inputs.tied("banner", Codec::named(), offered, |a, banner| a.banner = banner),
            featured: inputs.free("featured", Codec::named(), move |_| wanted.get()),
        }
    }

    pub fn pool(self, maxed: &[Module]) -> Result<Pool, TowerError> {
        Pool::new(
            &self.rules.get(),
            self.banner.get(),
            self.featured.get(),
            maxed,
            self.pity.get() as u32,
        )
    }

    pub fn fields(self) -> AnyView {
        let Self { rules, pity, banner, featured } = self;
        let pick = Callback::new(move |(new, epic): (Banner, Option<Module>)| match epic {
            Some(epic) => featured.set(epic),
            None => banner.set(new),
        });
        view! {
            {pity.field("Pity: draws since your last epic")}
            {banner_fields(rules, banner.value, featured.value, pick)}
        }
        .into_any()
    }
}

/// `on_pick` gets the banner, and the featured epic if that is what was picked.
pub fn banner_fields(
    rules: Memo<Arc<Rules>>,
    banner: Memo<Banner>,
    featured: Memo<Module>,
    on_pick: Callback<(Banner, Option<Module>)>,
) -> AnyView {
    let banners = Signal::derive(move || rules.get().banners().map(|(b, _)| b).collect::<Vec<_>>());
    view! {
        <NamedSelect
            label="Banner"
            value=banner
            among=banners
            on_pick=move |new| on_pick.run((new, None))
        />
        <Show when=move || {
            banner.get() == Banner::Featured
        }>
            {epic_field(
                "Featured epic",
                rules,
                featured,
                Callback::new(move |epic| on_pick.run((Banner::Featured, Some(epic)))),
            )}
        </Show>
    }
    .into_any()
}

pub fn epic_field(
    label: &'static str,
    rules: Memo<Arc<Rules>>,
    epic: Memo<Module>,
    on_pick: Callback<Module>,
) -> AnyView {
    let among = Signal::derive(move || rules.get().epics().collect::<Vec<_>>());
    view! { <ModuleSelect label value=Signal::derive(move || Some(epic.get())) among on_pick /> }
        .into_any()
}

pub fn module_choice(module: Module) -> Choice {
    let group = format!("{} {}s", module.module_type(), module.drawn_as().slug());
    Choice::named(module).in_group(group)
}

#[component]
pub fn ModuleAdder(
    label: &'static str,
    among: Signal<Vec<Module>>,
    on_add: Callback<Module>,
) -> impl IntoView {
    let choices = Signal::derive(move || among.get().into_iter().map(module_choice).collect());
    let on_add = move |slug: String| Module::read(&slug).into_iter().for_each(|m| on_add.run(m));
    view! { <Adder label choices on_add /> }
}

#[component]
pub fn ModuleSelect(
    #[prop(into)] label: String,
    #[prop(into)] value: Signal<Option<Module>>,
    among: Signal<Vec<Module>>,
    on_pick: Callback<Module>,
    #[prop(optional)] hide_label: bool,
) -> impl IntoView {
    let prompt = Choice::new("", "Choose…");
    let choices = Signal::derive(move || {
        let (among, value) = (among.get(), value.get());
        let listed = Module::all().iter().filter(|m| among.contains(m) || Some(**m) == value);
        let prompt = value.is_none().then(|| prompt.clone());
        prompt.into_iter().chain(listed.copied().map(module_choice)).collect()
    });
    let slug = Signal::derive(move || value.get().map_or("", Named::slug).to_owned());
    let on_pick = move |slug: String| Module::read(&slug).into_iter().for_each(|m| on_pick.run(m));
    view! { <Select label value=slug choices on_pick hide_label /> }
}
