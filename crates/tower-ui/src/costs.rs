//! What a range of levels costs and gives, and how far a balance goes.

use std::sync::Arc;

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, decimal, grouped},
    to_csv,
    tower::{
        Account, Cost, Discounts, Lab, LevelRow, ModuleType, Rarity, Rules, Slot, TowerError,
        limits, suffixes,
    },
};
use towerwright_kit::{
    Amount, AmountFact, Chart, Codec, Explanation, Facts, Figure, Table, download, figure, live,
};

use crate::{facts, fields::Calculator, short};

/// The cap of Mythic+, after which prices climb steeply.
const USUAL_TARGET: u16 = 160;

/// A longer range is abridged until the player asks for all of it.
const FEW_LEVELS: usize = 20;

pub const FACTS: Facts<Account> = Facts(|link| {
    let module_type = link.question("type").unwrap_or(ModuleType::Cannon);
    facts::add_rules(link);
    let labs = [facts::shard_lab(), facts::coin_lab(), bonus_lab(module_type)];
    for fact in labs.into_iter().chain([facts::shards(module_type), facts::coins()]) {
        link.add(fact);
    }
});

fn bonus_lab(module_type: ModuleType) -> AmountFact<Account> {
    facts::lab("bonus-lab", Lab::primary_bonus(module_type)).labelled("Primary Module Bonus lab")
}

#[derive(Clone, PartialEq)]
struct Range {
    rules: Arc<Rules>,
    from: u16,
    rows: Vec<LevelRow>,
    discounts: Discounts,
    module_type: ModuleType,
    rarity: Rarity,
    bonus_lab: u8,
}

#[component]
pub fn CostsPage() -> impl IntoView {
    let calculator = Calculator::new();
    let Calculator { inputs, rules, .. } = calculator;
    let level = |amount: Amount| amount.get() as u16;
    let levels = calculator.limits(limits::level);
    let module_type = inputs.question("type", "Type", Codec::named(), |_| ModuleType::Cannon);
    let from = inputs.amount("from", "From level", levels, move |account| match rules.get() {
        rules if rules.levels_belong_to_slots() => {
            account.slots[module_type.get()].level(Slot::Primary).into()
        }
        rules => rules.first_level().into(),
    });
    let to = inputs.amount("to", "To level", levels, move |_| {
        let next_cap =
            rules.get().rarity_for_level(level(from) + 1).map(|r| rules.get().level_cap(r));
        next_cap.unwrap_or(level(from)).max(USUAL_TARGET).into()
    });
    let rarity = inputs.question("rarity", "Rarity", Codec::named(), move |_| {
        rules.get().rarity_for_level(level(to)).unwrap_or(Rarity::Ancestral5)
    });
    let (shard_lab, coin_lab) = (inputs.fact(facts::shard_lab), inputs.fact(facts::coin_lab));
    let bonus_lab = inputs.fact(move || bonus_lab(module_type.get()));
    let shards = inputs.fact(move || facts::shards(module_type.get()).labelled("Your shards"));
    let coins = inputs.fact(|| facts::coins().labelled("Your coins"));

    let range = Memo::new(move |_| -> Result<Range, TowerError> {
        let (rules, from) = (&rules.get(), level(from));
        let discounts = Discounts::new(shard_lab.get() as u8, coin_lab.get() as u8)?;
        let rows = rules.levels(from, level(to), discounts)?;
        Ok(Range {
            rules: rules.clone(),
            from,
            rows,
            discounts,
            module_type: module_type.get(),
            rarity: rarity.get(),
            bonus_lab: bonus_lab.get() as u8,
        })
    });
    let answer = move || range.get()?.answer(shards.get() as u64, coins.get());
    let is_valid = Memo::new(move |_| inputs.invalid_param().is_none() && range.read().is_ok());
    let save = move |_| range.get_untracked().iter().for_each(Range::download);
    let widen = move |_| {
        from.set(rules.get_untracked().first_level().into());
        to.set(rules.get_untracked().last_level().into());
    };
    let is_whole = RwSignal::new(false);
    let count = Memo::new(move |_| range.read().as_ref().map_or(0, |range| range.levels().count()));
    let is_long = move || count.get() > FEW_LEVELS;
    let table = move || Some(range.read().as_ref().ok()?.table(is_whole.get() || !is_long()));
    let switch = move || match is_whole.get() {
        true => "Show every tenth level".to_owned(),
        false => format!("Show all {} levels", count.get()),
    };
    let fields = view! {
        <section>
            <h2>"Levels"</h2>
            <div class="pair">
                {from.field()} {to.field()}
                {shard_lab.field()} {coin_lab.field()}
                {shards.field()} {coins.field()}
            </div>
            <button class="wide" on:click=widen>"From the first level to the last"</button>
        </section>
        <section>
            <h2>"Module"</h2>
            {module_type.select()}
            {rarity.select()}
            {bonus_lab.field()}
            {calculator.edition.select()}
        </section>
    };
    let more = view! {
        <Show when=move || is_valid.get()>
            <section>
                <div class="row heading">
                    <h2 class="grow">"Level by level"</h2>
                    <button class="small" on:click=save>
                        "Download CSV"
                    </button>
                </div>
                <p class="muted">"Shards and coins are that one level's price. Totals count every level up to it."</p>
                <Show when=is_long>
                    <button class="wide" on:click=move |_| is_whole.update(|is| *is = !*is)>{live(switch)}</button>
                </Show>
                <div class="stacked level-costs">{live(table)}</div>
            </section>
        </Show>
    };
    calculator.page(answer, fields.into_any(), more.into_any())
}

impl Range {
    fn to(&self) -> u16 {
        self.rows.last().map_or(self.from, |row| row.level)
    }

    fn total_at(&self, level: u16) -> Cost {
        self.rows.iter().find(|row| row.level == level).map_or_else(Cost::default, |row| row.total)
    }

    fn main_effect(&self, level: u16) -> Option<f64> {
        self.rules.main_effect(self.module_type, self.rarity, level, self.bonus_lab)
    }

    fn main_effect_text(&self, level: u16) -> String {
        self.main_effect(level)
            .map_or("unknown".to_owned(), |factor| format!("×{}", decimal(factor, 3)))
    }

    /// What happens at a level: a sub-effect unlocks, or a rarity reaches its cap.
    fn milestone(&self, level: u16) -> String {
        let rules = &self.rules;
        let slots = rules.sub_effect_slots(level);
        let unlock = (slots > rules.sub_effect_slots(level.saturating_sub(1)))
            .then(|| format!("Sub-effect {slots}"));
        let capped =
            rules.rarity_for_level(level).filter(|rarity| rules.level_cap(*rarity) == level);
        unlock.or(capped.map(|rarity| format!("{rarity} cap"))).unwrap_or_default()
    }

    /// How far the balances go: a figure, or else a line that asks for one that is blank.
    fn reach(&self, shards: u64, coins: f64) -> Result<[Option<AnyView>; 2], TowerError> {
        let reach =
            |shards, coins| self.rules.level_reached(self.from, shards, coins, self.discounts);
        let level = reach(shards, coins)?;
        let (lead, blank) = match (shards > 0, coins > 0.0) {
            (true, true) => {
                let text = format!("Level {level}");
                return Ok([Some(figure("level-reached", "You can afford", level, text)), None]);
            }
            (true, false) => (
                format!("Your shards are enough for level {}. ", reach(shards, f64::MAX)?),
                "coins",
            ),
            (false, true) => {
                (format!("Your coins are enough for level {}. ", reach(u64::MAX, coins)?), "shards")
            }
            (false, false) => (String::new(), "shards and coins"),
        };
        let line = view! {
            <p class="muted">
                {format!("{lead}Enter your {blank} to see what you can afford. With none, that is level ")}
                <data data-figure="level-reached" value=level>{level}</data> "."
            </p>
        };
        Ok([None, Some(line.into_any())])
    }

    fn answer(&self, shards: u64, coins: f64) -> Result<AnyView, TowerError> {
        let Self { ref rules, from, module_type, rarity, .. } = *self;
        let (to, cap) = (self.to(), rules.level_cap(rarity));
        let total = self.total_at(to);
        let [reach_figure, reach_line] = self.reach(shards, coins)?;
        let refund = rules.refund(to, self.discounts)?;
        let slots =
            counted(rules.sub_effect_slots(to.min(cap)) as u64, "sub-effect", "sub-effects");
        let mut notes = vec![match self.main_effect(to).map(|factor| decimal(factor, 3)) {
            Some(factor) => format!(
                "{rarity} {} then multiplies {} by {factor}, with {slots}.",
                module_type.slug(),
                module_type.main_effect()
            ),
            None => "The main effect at level 0 is unknown.".to_owned(),
        }];
        notes.extend(
            (to > cap).then(|| format!("It stops at its cap of {cap}, whatever the slot's level.")),
        );
        let in_full = |level: u64| format!("Level {level}");
        let chart = (to > from).then(|| {
            Chart::new(
                "Total shards, by level",
                "Level",
                from.into()..=to.into(),
                &|level| level.to_string(),
                &in_full,
            )
            .of_amounts(|shards| suffixes().suffixed(shards))
            .line("Shards", &|level| self.total_at(level as u16).shards as f64)
            .view()
        });
        let effect = self.main_effect(to).map(|value| {
            view! {
                <Figure
                    name="main-effect"
                    label=format!("Main effect at {}", to.min(cap))
                    value
                    text=self.main_effect_text(to)
                />
            }
        });
        let (working, caveats) = rules.level_working(self.discounts, module_type, self.bonus_lab);
        let view = view! {
            <p class="answer">
                {format!("Levels {from} to {to} cost ")}
                <em>{counted(total.shards, "shard", "shards")}</em> " and "
                <em>{short(total.coins as f64)} " coins"</em> "."
            </p>
            <p class="muted">{notes.join(" ")} <towerwright_kit::Caveats caveats=caveats.clone() /></p>
            <div class="figures">
                <Figure
                    name="shards"
                    label="Shards"
                    value=total.shards
                    text=grouped(total.shards)
                />
                <Figure
                    name="coins"
                    label="Coins"
                    value=total.coins
                    text=short(total.coins as f64)
                />
                {reach_figure}
                {effect}
            </div>
            {reach_line}
            <p class="muted">
                {format!("Restoring from level {to} is free, and returns ")}
                <data data-figure="refund-shards" value=refund.shards.to_string()>{grouped(refund.shards)}</data> " shards and "
                <data data-figure="refund-coins" value=refund.coins.to_string()>{short(refund.coins as f64)}</data>
                " coins, if you paid these prices from the first level. Reroll shards and gems are not returned."
            </p>
            {chart}
            <Explanation lines=working caveats />
        };
        Ok(view.into_any())
    }

    /// Each level with its price and total. The first has neither.
    fn levels(&self) -> impl Iterator<Item = (u16, Cost, Cost)> {
        let first = (self.from, Cost::default(), Cost::default());
        [first].into_iter().chain(self.rows.iter().map(|row| (row.level, row.price, row.total)))
    }

    /// Abridged, it has every tenth level, the ends and the milestones.
    fn table(&self, is_whole: bool) -> AnyView {
        let is_shown = |&(level, ..): &(u16, Cost, Cost)| {
            is_whole
                || level % 10 == 0
                || [self.from, self.to()].contains(&level)
                || !self.milestone(level).is_empty()
        };
        let row = |(level, price, total): (u16, Cost, Cost)| {
            let paid = |text: String| if level == self.from { "–".to_owned() } else { text };
            let [shards, all_shards] = [price, total].map(|cost| paid(grouped(cost.shards)));
            let [coins, all_coins] = [price, total].map(|cost| paid(short(cost.coins as f64)));
            [
                level.to_string(),
                shards,
                coins,
                all_shards,
                all_coins,
                self.main_effect_text(level),
                self.milestone(level),
            ]
        };
        let table = Table::new("Costs level by level").numbers(&COLUMNS[..6]).text(&COLUMNS[6..]);
        table.rows(self.levels().filter(is_shown).map(row)).view()
    }

    fn download(&self) {
        let row = |(level, price, total): (u16, Cost, Cost)| {
            let costs = [price, total]
                .into_iter()
                .flat_map(|c| [c.shards.to_string(), c.coins.to_string()]);
            let effect =
                self.main_effect(level).map(|factor| factor.to_string()).unwrap_or_default();
            [level.to_string()]
                .into_iter()
                .chain(costs)
                .chain([effect, self.milestone(level)])
                .collect()
        };
        let rows = [COLUMNS.map(String::from).to_vec()].into_iter().chain(self.levels().map(row));
        download(&format!("tower-levels-{}-to-{}.csv", self.from, self.to()), &to_csv(rows));
    }
}

const COLUMNS: [&str; 7] =
    ["Level", "Shards", "Coins", "Total shards", "Total coins", "Main effect", "Milestone"];
