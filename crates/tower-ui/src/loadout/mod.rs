//! Equipped modules and presets: what they give, what to raise next, and their cooldowns.

mod compare;
mod cooldowns;
mod presets;
mod slots;
mod stones;
mod sync;
mod timeline;
mod upgrades;

use std::convert::Infallible;

use leptos::prelude::*;
use towerwright_engine::{
    amount::decimal,
    capitalized,
    tower::{Account, EQUIPPED, Loadout, ModuleType, Preset, TowerError, UniqueEffect, gain_text},
};
use towerwright_kit::{Choice, Codec, Facts, Input, Inputs, Segments, live, titled};

use crate::{
    GetStarted, facts,
    fields::{Calculator, flag},
    grid::type_tabs,
    pages,
};

/// Each topic's name in the address and on its tab.
const TOPICS: [(&str, &str); 4] = [
    ("compare", "Compare"),
    ("upgrades", "Upgrades"),
    ("stones", "Stones"),
    ("cooldowns", "Cooldowns"),
];
const COMPARE: usize = 0;
const UPGRADES: usize = 1;
const STONES: usize = 2;
const COOLDOWNS: usize = 3;

/// A shared link carries the account, so it has no need of the topics' own facts.
pub const FACTS: Facts<Account> = Facts(|link| {
    let module_type = link.question("type").unwrap_or(USUAL_TYPE);
    facts::add_rules(link);
    upgrades::add_facts(link, module_type);
    stones::add_facts(link, module_type);
    cooldowns::add_facts(link);
});

const USUAL_TYPE: ModuleType = ModuleType::Cannon;

#[component]
pub fn LoadoutPage() -> impl IntoView {
    let inputs = Inputs::<Account>::default();
    let router = inputs.router;
    let implied = Memo::new(move |_| {
        let parameters: [&[&str]; 4] =
            [&["versus"], &upgrades::PARAMETERS, &stones::PARAMETERS, &cooldowns::PARAMETERS];
        let is_given = |name: &&str| router.param(name).is_some();
        parameters
            .iter()
            .position(|names| names.iter().any(is_given))
            // Another page's address arrives a moment before this page is gone.
            .filter(|_| !is_given(&"topic") && router.page.get() == Some(pages::LOADOUT))
    });
    let usual = move |account: &Account| {
        implied.get().unwrap_or(if account.modules().is_empty() { COOLDOWNS } else { COMPARE })
    };
    let topic = inputs.question(
        "topic",
        "the topic",
        Codec::one_of("topic", TOPICS.map(|(slug, _)| slug).into()),
        usual,
    );
    // Put in the address, so that the topic stays once the fact that implied it has left the address.
    let pin = move |index: usize| {
        router.replace_params(vec![("topic", Some(TOPICS[index].0.to_owned()))])
    };
    Effect::new(move || implied.get().into_iter().for_each(pin));
    // Each topic shows any other fault of the address itself.
    let has_bad_topic = move || inputs.invalid_param().is_some_and(|(name, _)| name == "topic");
    let is_blank =
        move || inputs.account.read().modules().is_empty() && !inputs.profile.is_foreign();
    view! {
        <div class="loadout">
            <div class="topics">
                <Segments
                    label="Topic"
                    choices=TOPICS.map(|(_, name)| name).to_vec()
                    chosen=topic.value
                    on_pick=move |index| topic.set(index)
                />
                {live(move || has_bad_topic().then(|| inputs.error_view()))}
                <Show when=is_blank>
                    <GetStarted />
                </Show>
            </div>
            <Show when=move || topic.get() == COMPARE>
                <compare::Compare />
            </Show>
            <Show when=move || topic.get() == UPGRADES>
                <upgrades::NextUpgrades />
            </Show>
            <Show when=move || topic.get() == STONES>
                <stones::Stones />
            </Show>
            <Show when=move || topic.get() == COOLDOWNS>
                <cooldowns::WeaponCooldowns />
            </Show>
        </div>
    }
}

const PAST_RARITY: &str = "An assist's unique effect can pass its module's rarity (unconfirmed)";

/// The inputs that every topic has.
#[derive(Clone, Copy)]
struct LoadoutInputs {
    calculator: Calculator,
    /// A preset's key, or that of what is equipped.
    loadout: Input<String>,
    past_rarity: Input<bool>,
}

impl LoadoutInputs {
    fn new(topic: usize, loadout_label: &'static str) -> Self {
        let calculator = Calculator::new();
        // Declared again, as links are made from these inputs and not the page's.
        calculator
            .inputs
            .question("topic", "the topic", key(), move |_| TOPICS[topic].0.to_owned());
        calculator.inputs.carry(|account| Some(account.for_modules()));
        Self {
            calculator,
            loadout: calculator
                .inputs
                .question("loadout", loadout_label, key(), |_| Preset::key(EQUIPPED)),
            past_rarity: calculator.inputs.question(
                "unique-past-rarity",
                PAST_RARITY,
                flag(),
                |_| false,
            ),
        }
    }

    fn totals(self, loadout: Input<String>) -> Result<Loadout, TowerError> {
        let Calculator { inputs, rules, .. } = self.calculator;
        Loadout::new(&rules.get(), &inputs.account.read(), &loadout.get(), self.past_rarity.get())
    }

    fn loadout_field(self, loadout: Input<String>) -> AnyView {
        let choices = Signal::derive(move || {
            let account = self.calculator.inputs.account.read();
            let names = [EQUIPPED].into_iter().chain(account.presets().iter().map(Preset::name));
            let lost = account.loadout_name(&loadout.get()).is_err();
            let lost = lost.then(|| Choice::new(loadout.get(), "Choose…"));
            lost.into_iter().chain(names.map(|name| Choice::new(Preset::key(name), name))).collect()
        });
        loadout.select_from(choices)
    }

    /// The edition, and the one unsettled rule.
    fn rule_fields(self) -> AnyView {
        let Self { calculator, past_rarity, .. } = self;
        let past_rarity = view! { <Show when=move || calculator.rules.get().has_assists()>{past_rarity.checkbox()}</Show> };
        titled("Rules", "", (calculator.edition.select(), past_rarity))
    }

    /// The module type, and its tabs. Changing type drops the targets that were set for the old one.
    fn module_type(self) -> (Input<ModuleType>, impl Fn() -> AnyView) {
        let inputs = self.calculator.inputs;
        let module_type =
            inputs.question("type", "the module type", Codec::named(), |_| USUAL_TYPE);
        let pick = Callback::new(move |new| {
            if new != module_type.value.get_untracked() {
                module_type.set(new);
                inputs.router.set_params(stones::TARGETS.map(|name| (name, None)).into());
            }
        });
        (module_type, move || type_tabs(module_type.value.into(), pick))
    }
}

fn key() -> Codec<String> {
    Codec::new(|text| Ok::<_, Infallible>(Preset::key(text)), String::clone)
}

fn unique_rarities() -> impl Iterator<Item = Choice> {
    UniqueEffect::RARITIES.into_iter().map(Choice::named)
}

fn times(multiplier: Option<f64>) -> String {
    let text = |factor| format!("×{}", decimal(factor, 3));
    multiplier.map_or("unknown".to_owned(), text)
}

fn signed(gain: f64) -> String {
    format!("{}{}", if gain > 0.0 { "+" } else { "" }, gain_text(gain))
}

/// What a type multiplies, to start a line with.
fn stat(module_type: ModuleType) -> String {
    capitalized(module_type.main_effect())
}

fn notes(notes: Vec<String>) -> AnyView {
    let item = |note| view! { <li>{note}</li> };
    let items: Vec<_> = notes.into_iter().map(item).collect();
    (!items.is_empty()).then(|| view! { <ul class="notes muted">{items}</ul> }).into_any()
}
