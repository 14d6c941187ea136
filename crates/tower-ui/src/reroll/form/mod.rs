//! The inputs that the adviser and the practice screen share.

mod inventory;

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{Limits, grouped},
    tower::{
        AboveCap, Account, Assumptions, DrawOrder, Effect, EffectOdds, EmptyRarity, Lab, Module,
        ModuleType, OddsTable, Rarity, Reroll, RolledEffect, Rules, Want, Wish, limits, suffixes,
    },
};
use towerwright_kit::{
    Amount, Chips, Choice, Codec, Fact, Input, Link, NamedSelect, Router, Select, live,
};

use crate::{facts, fields::Calculator, pages, wish::EffectPicker};

#[derive(Clone, Copy)]
pub struct Form {
    pub calculator: Calculator,
    pub reroll: Memo<Reroll>,
    /// Which module it is, if the player has said.
    pub module: Input<Option<Module>>,
    pub held: Input<Vec<RolledEffect>>,
    pub picker: EffectPicker,
    router: Router,
    module_type: Input<ModuleType>,
    rarity: Input<Rarity>,
    slots: Amount,
    wish: Input<Wish>,
    bans: Input<Vec<Effect>>,
    discount: Input<u8>,
    order: Input<DrawOrder>,
    table: Input<OddsTable>,
    above_cap: Input<AboveCap>,
    empty_rarity: Input<EmptyRarity>,
}

/// The adviser's address for a goal's reroll, whose bans and discount are the profile's.
pub fn address(module: Module, reroll: &Reroll) -> String {
    let held: Vec<String> = reroll.held.iter().map(RolledEffect::to_string).collect();
    format!(
        "#/{}?module={}&rarity={}&slots={}&want={}&held={}&edition={}",
        pages::REROLL.path,
        module.slug(),
        reroll.rarity.slug(),
        reroll.slots,
        reroll.wish.write(','),
        held.join(","),
        reroll.rules.edition().slug(),
    )
}

/// Something to look at until the player chooses: one hard want and one easier.
fn starting_wish(rules: &Rules, module_type: ModuleType, rarity: Rarity, bans: &[Effect]) -> Wish {
    let free = rules.sub_effects_of(module_type, rarity).filter(|row| !bans.contains(&row.effect));
    let mut wish = Wish::default();
    for (row, most) in free.zip([Rarity::Ancestral, Rarity::Legendary]) {
        let least = RolledEffect { effect: row.effect, rarity: rarity.plain().min(most) };
        wish.wants.push(Want { least, in_group: false });
    }
    wish
}

/// The module's type, or else that of the first want.
fn usual_type(module: Option<Module>, want: Option<&str>) -> ModuleType {
    let wish = want.and_then(|text| Wish::read(text, ',').ok());
    let wanted = wish.and_then(|wish| Some(wish.wants.first()?.least.effect.module_type()));
    module.map(Module::module_type).or(wanted).unwrap_or(ModuleType::Cannon)
}

pub fn add_facts(link: &mut Link<Account>) {
    let usual = usual_type(link.question("module"), link.address().get("want"));
    facts::add_rules(link);
    link.add(bans(link.question("type").unwrap_or(usual)));
    link.add(discount(link.account().rules()));
}

fn bans(module_type: ModuleType) -> Fact<Account, Vec<Effect>> {
    Fact::new(
        "bans",
        "Banned effects",
        Codec::named().list(),
        move |a: &Account| a.bans(module_type),
        move |a, bans| a.set_bans(module_type, &bans),
    )
}

fn discount(rules: Arc<Rules>) -> Fact<Account, u8> {
    let (percent, same_rules) =
        (Limits::decimal("The discount", 0.0, 100.0).in_percent(), rules.clone());
    let codec = Codec::new(
        move |text| rules.vault_level(suffixes().read(text, percent)?),
        move |level: &u8| same_rules.vault_discount(*level).to_string(),
    );
    let get = |a: &Account| a.reroll_discount;
    Fact::new("discount", "Vault discount", codec, get, |a, level| a.reroll_discount = level)
}

impl Form {
    pub fn new(calculator: Calculator) -> Self {
        let (Calculator { inputs, rules, .. }, router) = (calculator, Router::current());
        let module =
            inputs.question("module", "Module", Codec::<Module>::named().optional(), |_| None);
        let module_type = inputs.question("type", "Type", Codec::named(), move |_| {
            usual_type(module.get(), router.param("want").as_deref())
        });
        let rarity =
            inputs.question("rarity", "Module rarity", Codec::named(), |_| Rarity::Ancestral);
        let slots =
            inputs.amount("slots", "Slots", calculator.limits(Rules::slot_limits), move |_| {
                let rules = &rules.get();
                rules.sub_effect_slots(rules.level_cap(rarity.get())) as f64
            });
        let bans = inputs.fact(move || bans(module_type.get()));
        let codec = Codec::new(|text| Wish::read(text, ','), |wish: &Wish| wish.write(','));
        let wish = inputs.question("want", "the wanted effects", codec, move |_| {
            starting_wish(&rules.get(), module_type.get(), rarity.get(), &bans.get())
        });
        let held = Codec::new(str::parse::<RolledEffect>, RolledEffect::to_string).list();
        let held = inputs.question("held", "the effects it holds", held, |_| Vec::new());
        let discount = inputs.fact(move || discount(rules.get()));
        let usual = Assumptions::default();
        let order = inputs.question("order", "Draw order", Codec::named(), move |_| usual.order);
        let table = inputs.question("odds", "Odds", Codec::named(), move |_| usual.table);
        let above_cap = inputs.question(
            "above-cap",
            "Odds above the cap, the module's rarity",
            Codec::named(),
            move |_| usual.above_cap,
        );
        let empty_rarity = inputs.question(
            "empty-rarity",
            "A rarity with no effect left",
            Codec::named(),
            move |_| usual.empty_rarity,
        );
        let reroll = Memo::new(move |_| {
            let mut reroll = Reroll::new(
                &rules.get(),
                module_type.get(),
                rarity.get(),
                slots.get() as usize,
                wish.get(),
            );
            (reroll.held, reroll.bans, reroll.discount) = (held.get(), bans.get(), discount.get());
            let chosen = &mut reroll.assumptions;
            (chosen.order, chosen.table) = (order.get(), table.get());
            (chosen.above_cap, chosen.empty_rarity) = (above_cap.get(), empty_rarity.get());
            reroll
        });
        Self {
            calculator,
            reroll,
            module,
            held,
            picker: EffectPicker { rules, module_type: module_type.value, rarity: rarity.value },
            router,
            module_type,
            rarity,
            slots,
            wish,
            bans,
            discount,
            order,
            table,
            above_cap,
            empty_rarity,
        }
    }

    /// Takes over a variant of the current reroll.
    pub fn adopt(self, variant: &Reroll) {
        self.router.checkpoint();
        // The wish and the slots are pinned, as their starting values follow the rest.
        self.wish.set(variant.wish.clone());
        self.slots.set(variant.slots as f64);
        self.rarity.change_to(variant.rarity);
        self.bans.change_to(variant.bans.clone());
        self.order.change_to(variant.assumptions.order);
        self.table.change_to(variant.assumptions.table);
        self.above_cap.change_to(variant.assumptions.above_cap);
        self.empty_rarity.change_to(variant.assumptions.empty_rarity);
    }

    fn set_type(self, module_type: ModuleType) {
        if module_type != self.module_type.value.get_untracked() {
            self.router.checkpoint();
            ["want", "held", "module"].iter().for_each(|name| self.router.set_param(name, None));
        }
        self.module_type.set(module_type);
    }

    fn set_wish(self, wish: Wish) {
        // The type may be following the first want.
        self.module_type.set(self.module_type.value.get_untracked());
        self.wish.set(wish);
    }

    pub fn module_fields(self) -> AnyView {
        let rules = self.calculator.rules;
        let slot_counts = Signal::derive(move || {
            let limits = rules.get().slot_limits();
            let choice = |slots| match rules.get().level_for_slots(slots) {
                Some(level @ 2..) => Choice::new(slots, format!("{slots}, from level {level}")),
                _ => Choice::new(slots, slots.to_string()),
            };
            (limits.min() as usize..=limits.max() as usize).map(choice).collect()
        });
        let set_slots =
            move |slots: String| slots.parse().into_iter().for_each(|n| self.slots.set(n));
        view! {
            <section>
                <h2>"The module"</h2>
                {self.inventory_field()}
                <div class="pair">
                    <NamedSelect label="Type" value=self.module_type.value on_pick=move |module_type| self.set_type(module_type) />
                    <NamedSelect
                        label="Module rarity"
                        value=self.rarity.value
                        on_pick=move |rarity| self.rarity.set(rarity)
                    />
                </div>
                <Select
                    label="Slots"
                    value=Signal::derive(move || self.slots.get().to_string())
                    choices=slot_counts
                    on_pick=set_slots
                />
                <details class="fold">
                    <summary>
                        {live(move || format!("Effects it holds now: {}", self.held.value.read().len()))}
                    </summary>
                    {self.picker.held_editor(self.held.value, Callback::new(move |held| self.held.set(held)))}
                </details>
            </section>
            <section>
                <h2>"What you want"</h2>
                <p class="muted">
                    "Each at this rarity or better, in the order you would lock them. "
                    <Show when=move || !self.wish.is_given()><span class="tag warn">"an example"</span></Show>
                </p>
                {self.picker.wish_editor(self.wish.value, Callback::new(move |wish| self.set_wish(wish)))}
            </section>
        }
        .into_any()
    }

    pub fn account_fields(self) -> AnyView {
        let Calculator { inputs, rules, .. } = self.calculator;
        let discounts = Signal::derive(move || {
            let levels = 0..=limits::vault_discount(&rules.get()).max() as u8;
            levels.map(|n| Choice::new(n, format!("{}%", rules.get().vault_discount(n)))).collect()
        });
        let set_discount =
            move |level: String| level.parse().into_iter().for_each(|n| self.discount.set(n));
        let beyond_the_lab = move || {
            let (lab, bans) = (Lab::bans(self.module_type.get()), self.bans.value.read().len());
            let level = inputs.account.read().lab(lab);
            (bans > level.into()).then(|| {
                let text = format!(
                    "That takes level {} of the {lab} lab; yours is {level}.",
                    grouped(bans)
                );
                view! { <p class="muted">{text}</p> }
            })
        };
        view! {
            <Chips
                label="Banned effects"
                from="the bans"
                chosen=self.bans.value
                among=Signal::derive(move || self.picker.effects())
                choice=move |effect| self.picker.choice(effect)
                on_change=move |bans| self.bans.set(bans)
            />
            {live(beyond_the_lab)}
            <Select
                label="Vault discount"
                value=Signal::derive(move || self.discount.get().to_string())
                choices=discounts
                on_pick=set_discount
                fact=self.discount.fact_name()
            />
        }
        .into_any()
    }

    pub fn assumption_fields(self) -> AnyView {
        let tables = move || {
            let both = |odds: &EffectOdds| {
                Some(format!(
                    "{} is {}% in A and {}% in B.",
                    odds.rarity, odds.percent, odds.disputed_percent?
                ))
            };
            self.calculator
                .rules
                .get()
                .effect_odds()
                .iter()
                .filter_map(both)
                .collect::<Vec<_>>()
                .join(" ")
        };
        view! {
            <section>
                <details class="fold">
                    <summary>"Disputed rules"</summary>
                    {self.order.select()}
                    {self.table.select()}
                    <p class="muted">{live(tables)}</p>
                    {self.above_cap.select()}
                    {self.empty_rarity.select()}
                </details>
                {self.calculator.edition.select()}
            </section>
        }
        .into_any()
    }
}
