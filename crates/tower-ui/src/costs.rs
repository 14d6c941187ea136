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
    Amount, AmountFact, Answer, Chart, Codec, Facts, Figure, PageParts, Table, download, figure,
    live, paired, titled,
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
    let table = move || {
        view! {
            <div class="row">
                <Show when=is_long><button on:click=move |_| is_whole.update(|is| *is = !*is)>{live(switch)}</button></Show>
                <button on:click=save>"Download CSV"</button>
            </div>
            <div class="stacked level-costs">{live(table)}</div>
        }
    };
    let note = "Shards and coins are that one level's price. Totals count every level up to it.";
    let table = titled(
        "Level by level",
        note,
        view! { <Show when=move || is_valid.get()>{table()}</Show> },
    );
    let balances = paired(vec![shards.field(), coins.field(), shard_lab.field(), coin_lab.field()]);
    let module =
        vec![module_type.select(), rarity.select(), bonus_lab.field(), calculator.edition.select()];
    let parts = PageParts {
        controls: vec![
            paired(vec![from.field(), to.field()]),
            view! { <button class="plain" on:click=widen>"From the first level to the last"</button> }.into_any(),
        ],
        fields: vec![titled("Your balances and labs", "", balances), titled("The module", "", paired(module))],
        more: vec![table],
        ..PageParts::default()
    };
    calculator.page(answer, parts)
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

    /// How far the balances go, and a sentence that asks for one that is blank.
    fn reach(&self, shards: u64, coins: f64) -> Result<(Figure, Option<String>), TowerError> {
        let reach =
            |shards, coins| self.rules.level_reached(self.from, shards, coins, self.discounts);
        let (level, enough) = (reach(shards, coins)?, |what, level| {
            format!("Your {what} are enough for level {level}. ")
        });
        let blank = match (shards > 0, coins > 0.0) {
            (true, true) => None,
            (true, false) => Some((enough("shards", reach(shards, f64::MAX)?), "coins")),
            (false, true) => Some((enough("coins", reach(u64::MAX, coins)?), "shards")),
            (false, false) => Some((String::new(), "shards and coins")),
        };
        let label = blank
            .as_ref()
            .map_or("You can afford".to_owned(), |(_, what)| format!("With no {what}"));
        let request = blank
            .map(|(lead, what)| format!("{lead}Enter your {what} to see what you can afford."));
        Ok((figure("level-reached", &label, level, format!("Level {level}")), request))
    }

    fn answer(&self, shards: u64, coins: f64) -> Result<Answer, TowerError> {
        let Self { ref rules, from, module_type, rarity, .. } = *self;
        let (to, cap) = (self.to(), rules.level_cap(rarity));
        let (total, refund) = (self.total_at(to), rules.refund(to, self.discounts)?);
        let (reach, request) = self.reach(shards, coins)?;
        let slots =
            counted(rules.sub_effect_slots(to.min(cap)) as u64, "sub-effect", "sub-effects");
        let gives = self.main_effect(to).map_or(
            "The main effect at level 0 is unknown.".to_owned(),
            |factor| {
                let (kind, stat) = (module_type.slug(), module_type.main_effect());
                format!(
                    "{rarity} {kind} then multiplies {stat} by {}, with {slots}.",
                    decimal(factor, 3)
                )
            },
        );
        let capped =
            (to > cap).then(|| format!("It stops at its cap of {cap}, whatever the slot's level."));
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
        });
        let effect = self.main_effect(to).map(|value| {
            figure(
                "main-effect",
                &format!("Main effect at {}", to.min(cap)),
                value,
                self.main_effect_text(to),
            )
        });
        let (mut lines, caveats) = rules.level_working(self.discounts, module_type, self.bonus_lab);
        lines.push(format!(
            "Restoring from level {to} is free, and returns what you paid from the first level, taken at these prices. Reroll shards and gems are not returned."
        ));
        let coins = short(total.coins as f64);
        let headline = match to > from {
            true => format!(
                "Levels {from} to {to} cost *{}* and *{coins} coins*.",
                counted(total.shards, "shard", "shards")
            ),
            false => format!("Staying at level {to} *costs nothing*."),
        };
        Ok(Answer::new(headline)
            .notes([Some(gives), capped, request].into_iter().flatten())
            .figures([
                figure("shards", "Shards", total.shards, grouped(total.shards)),
                figure("coins", "Coins", total.coins, coins),
                reach,
            ])
            .figures(effect)
            .figures([
                figure(
                    "refund-shards",
                    "Shards back on a restore",
                    refund.shards,
                    grouped(refund.shards),
                ),
                figure(
                    "refund-coins",
                    "Coins back on a restore",
                    refund.coins,
                    short(refund.coins as f64),
                ),
            ])
            .charts(chart)
            .explained(lines, caveats))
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
