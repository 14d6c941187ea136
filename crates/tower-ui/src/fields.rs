//! The inputs that The Tower's calculators share.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    Overrides,
    amount::Limits,
    tower::{Account, Banner, Edition, Module, Pool, Rules, TowerError, rulebook},
};
use towerwright_kit::{
    Amount, Answer, Codec, Input, Inputs, NamedSelect, PageParts, overrides_flag,
};

use crate::{error::PageError, facts, pages, picker::ModuleSelect};

#[derive(Clone, Copy)]
pub struct Calculator {
    pub inputs: Inputs<Account>,
    pub rules: Memo<Arc<Rules>>,
    pub edition: Input<Edition>,
    pub overrides: Input<Overrides>,
}

impl Calculator {
    pub fn new() -> Self {
        let inputs = Inputs::default();
        Self::with_rules_from(inputs, inputs.fact(facts::edition), inputs.fact(facts::overrides))
    }

    fn with_rules_from(
        inputs: Inputs<Account>,
        edition: Input<Edition>,
        overrides: Input<Overrides>,
    ) -> Self {
        let rules = Memo::new(move |_| {
            edition
                .get()
                .rules_with(&overrides.value.read())
                .expect("overrides are checked as they are read")
        });
        Self { inputs, rules, edition, overrides }
    }

    /// For a page whose address must mean the same on every device once it has `anchor`: there the rules
    /// are part of the question, and are the live ones unless the address says otherwise.
    pub fn anchored_by(anchor: &'static str) -> Self {
        let inputs = Inputs::<Account>::default();
        let router = inputs.router;
        let usual = move |a: &Account| router.param(anchor).map_or(a.edition, |_| Edition::Live);
        let edition = inputs.question("edition", "Edition", Codec::named(), usual);
        let usual = move |a: &Account| {
            router.param(anchor).map_or(a.overrides.clone(), |_| Overrides::default())
        };
        Self::with_rules_from(
            inputs,
            edition,
            inputs.question("rules", "the rules", Codec::overrides(rulebook), usual),
        )
    }

    pub fn limits(self, limits: fn(&Rules) -> Limits) -> Signal<Limits> {
        Signal::derive(move || limits(&self.rules.get()))
    }

    /// Its answer is flagged if a rule is overridden.
    pub fn page(
        self,
        answer: impl Fn() -> Result<Answer, TowerError> + Send + Sync + 'static,
        parts: PageParts,
    ) -> AnyView {
        self.inputs.page(answer, PageParts { flag: Some(self.overrides_flag()), ..parts })
    }

    pub fn overrides_flag(self) -> AnyView {
        overrides_flag(
            rulebook,
            pages::RULES,
            Signal::derive(move || self.rules.get().overrides().clone()),
        )
    }
}

/// Where the player draws, and from what pity.
#[derive(Clone, Copy)]
pub struct BannerInputs {
    rules: Memo<Arc<Rules>>,
    pub pity: Amount,
    banner: Input<Banner>,
    pub featured: Input<Module>,
}

impl BannerInputs {
    /// `wanted` is the epic that is featured until the player says which is.
    pub fn new(calculator: Calculator, wanted: Signal<Module>) -> Self {
        let Calculator { inputs, rules, .. } = calculator;
        Self {
            rules,
            pity: inputs.fact(move || facts::pity(&rules.get())),
            banner: inputs.fact(facts::banner),
            featured: inputs.fact(move || facts::featured_or(wanted)),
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

    /// The epic that is featured now, if one is.
    pub fn now_featured(self) -> Option<Module> {
        (self.banner.get() == Banner::Featured).then(|| self.featured.get())
    }

    pub fn fields(self) -> AnyView {
        (self.pity.field(), self.banner_fields()).into_any()
    }

    pub fn banner_fields(self) -> AnyView {
        let Self { rules, banner, featured, .. } = self;
        let pick = Callback::new(move |(new, epic): (Banner, Option<Module>)| match epic {
            Some(epic) => featured.set(epic),
            None => {
                banner.set(new);
                // The epic on show becomes the player's, so that no other page assumes its own.
                if new == Banner::Featured {
                    featured.update(|_| {});
                }
            }
        });
        banner_fields(rules, banner, featured, pick)
    }
}

/// `on_pick` gets the banner, and the featured epic if that is what was picked.
pub fn banner_fields(
    rules: Memo<Arc<Rules>>,
    banner: Input<Banner>,
    featured: Input<Module>,
    on_pick: Callback<(Banner, Option<Module>)>,
) -> AnyView {
    let banners = Signal::derive(move || rules.get().banners().map(|(b, _)| b).collect::<Vec<_>>());
    view! {
        <NamedSelect
            label="Banner"
            value=banner.value
            fact=banner.fact_name()
            among=banners
            on_pick=move |new| on_pick.run((new, None))
        />
        <Show when=move || {
            banner.get() == Banner::Featured
        }>
            <ModuleSelect
                label="Featured epic"
                value=Signal::derive(move || Some(featured.get()))
                among=Signal::derive(move || rules.get().epics().collect())
                on_pick=Callback::new(move |epic| on_pick.run((Banner::Featured, Some(epic))))
            />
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

/// The epic that a question is about until the player picks one. Released addresses rely on it.
pub fn usual_epic() -> Module {
    "astral-deliverance".parse().expect("it is in modules.csv")
}

/// A yes or no, written as 1 or 0.
pub fn flag() -> Codec<bool> {
    let read = |text: &str| match text {
        "1" | "0" => Ok(text == "1"),
        _ => Err(PageError::NotAFlag),
    };
    Codec::new(read, |on| u8::from(*on).to_string())
}
