//! Modules and effects: the game's tables, searchable.

use leptos::prelude::*;
use towerwright_engine::{
    Confidence, Named,
    amount::grouped,
    tower::{Lab, Module, ModuleType, Rarity, Rules, Search, UniqueEffect},
};
use towerwright_kit::{Answer, Codec, SearchField, Segments, Table, hint, live, titled};

use crate::{
    badges::{colour, module_icon, unique_text},
    fields::Calculator,
};

type Topic = (&'static str, &'static str, fn(&Rules, &Search) -> Vec<AnyView>);

/// Each with its slug and its name.
const TOPICS: [Topic; 4] = [
    ("modules", "Modules", modules),
    ("sub-effects", "Sub-effects", sub_effects),
    ("merging", "Merging", merging),
    ("drops", "Drops", drops),
];

#[component]
pub fn ReferencePage() -> impl IntoView {
    let calculator = Calculator::new();
    let Calculator { inputs, rules, .. } = calculator;
    let query = inputs.question("search", "the search", Codec::text(), |_| String::new());
    let topic = inputs.question(
        "topic",
        "the topic",
        Codec::one_of("topic", TOPICS.map(|(slug, ..)| slug).into()),
        |_| 0,
    );
    let is_searching = Memo::new(move |_| !query.value.read().trim().is_empty());
    let sections = move || {
        if let Some(error) = inputs.error_view() {
            return view! { <section>{error}</section> }.into_any();
        }
        let search = Search::new(&query.get());
        let topics =
            if is_searching.get() { &TOPICS[..] } else { &TOPICS[topic.get()..=topic.get()] };
        let sections: Vec<AnyView> =
            topics.iter().flat_map(|(.., view)| view(&rules.get(), &search)).collect();
        match sections.is_empty() {
            true => view! {
                <section>
                    <p role="status">"Nothing matches that. Try fewer letters."</p>
                </section>
            }
            .into_any(),
            false => sections.into_any(),
        }
    };
    view! {
        <section class="lookup">
            {Answer::new("Look up *any module or effect*, or how merges and drops work.").view()}
            <div class="search">
                <SearchField label="Search" example="MVN, gt cd…" value=query.value on_input=move |text| drop(query.type_in("", text)) />
                {calculator.edition.select()}
            </div>
            <Show when=move || !is_searching.get()>
                <Segments
                    label="Topic"
                    choices=TOPICS.map(|(_, name, _)| name).to_vec()
                    chosen=topic.value
                    on_pick=move |index: usize| topic.set(index)
                />
            </Show>

        </section>
        {calculator.overrides_flag()}
        {live(sections)}
        {inputs.share_bar()}
    }
}

/// What a search finds is open on any screen.
fn section(search: &Search, title: &str, note: &str, content: AnyView) -> AnyView {
    if *search == Search::new("") {
        return titled(title, note, content);
    }
    view! { <section><h2>{title.to_owned()}</h2> {hint(note)} {content}</section> }.into_any()
}

/// A table of the rows that match the search, counting its title as part of each.
fn found(
    search: &Search,
    title: &str,
    note: &str,
    table: Table,
    mut rows: Vec<Vec<String>>,
) -> Option<AnyView> {
    rows.retain(|row| search.matches(&format!("{title} {}", row.join(" "))));
    (!rows.is_empty()).then(|| section(search, title, note, table.rows(rows).view()))
}

fn modules(rules: &Rules, search: &Search) -> Vec<AnyView> {
    let (epics, others): (Vec<Module>, _) =
        search.modules(rules).into_iter().partition(|m| m.is_natural_epic());
    let cards = ModuleType::all().iter().filter_map(|module_type| {
        let of_type = epics.iter().filter(|epic| epic.module_type() == *module_type);
        let cards =
            Vec::from_iter(of_type.filter_map(|epic| rules.unique_effect(*epic)).map(epic_card));
        let note = "Plus grades and stars use their plain rarity's value.";
        (!cards.is_empty()).then(|| {
            section(
                search,
                &format!("{module_type} epics"),
                note,
                view! { <div class="epics">{cards}</div> }.into_any(),
            )
        })
    });
    let table = (!others.is_empty()).then(|| {
        let row = |m: &Module| {
            [
                m.name().into(),
                m.abbreviations().join(", "),
                m.module_type().to_string(),
                m.drawn_as().to_string(),
            ]
        };
        let table = Table::new("Rares and commons").text(["Module", "Short", "Type", "Drawn as"]);
        let note =
            "Rares merge up to Legendary+, and commons not at all. These names rest on one source.";
        section(search, "Rares and commons", note, table.rows(others.iter().map(row)).view())
    });
    cards.chain(table).collect()
}

fn epic_card(effect: &UniqueEffect) -> AnyView {
    let module = effect.module;
    let caveat = match effect.confidence {
        Confidence::Confirmed => None,
        Confidence::SingleSource => Some("from one source"),
        Confidence::Disputed => Some("sources disagree"),
    };
    let value = |rarity: Rarity| {
        view! {
            <div>
                <dt class=format!("rarity {}", colour(rarity))>{rarity.name()}</dt>
                <dd>{effect.value_text(rarity)}</dd>
            </div>
        }
    };
    view! {
        <article>
            <div class="equipped">
                {module_icon(module, Rarity::Epic)} <div>
                    <h3>{module.name()}</h3>
                    <span class="muted">
                        {format!(
                            "{} · {} ",
                            module.module_type(),
                            module.abbreviations().join(", "),
                        )}
                    </span>
                    {caveat.map(|caveat| view! { <span class="tag warn">{caveat}</span> })}
                </div>
            </div>
            <p>{unique_text(effect, Rarity::Epic).replace('*', "")}</p>
            <dl>{UniqueEffect::RARITIES.map(value)}</dl>
        </article>
    }
    .into_any()
}

fn sub_effects(rules: &Rules, search: &Search) -> Vec<AnyView> {
    let effects = search.sub_effects(rules);
    let of_type = |module_type: &ModuleType| {
        let listed: Vec<_> =
            effects.iter().filter(|effect| effect.module_type == *module_type).collect();
        let rows = listed.iter().map(|effect| {
            let values =
                Rarity::PLAIN.map(|rarity| effect.value_text(rarity).unwrap_or("–".to_owned()));
            [effect.name.clone()].into_iter().chain(values)
        });
        let title = format!("{module_type} sub-effects");
        let table = Table::new(&title).text(["Effect"]).numbers(Rarity::PLAIN).rows(rows);
        (!listed.is_empty()).then(|| section(search, &title, "", table.view()))
    };
    let odds = rules.effect_odds().iter().map(|odds| {
        let disputed = odds.disputed_percent.map(|other| format!(" (disputed: {other}%)"));
        vec![odds.rarity.to_string(), format!("{}%{}", odds.percent, disputed.unwrap_or_default())]
    });
    let prices = rules
        .reroll_prices()
        .iter()
        .enumerate()
        .map(|(locks, price)| vec![locks.to_string(), grouped(price)]);
    let rerolls = [
        (
            "Reroll odds",
            "No sub-effect rolls above its module's rarity.",
            ["Rarity", "Chance"],
            odds.collect(),
        ),
        ("Reroll prices with locks", "", ["Locked", "Reroll shards"], prices.collect()),
    ];
    let rerolls = rerolls.into_iter().filter_map(|(title, note, [name, value], rows)| {
        found(search, title, note, Table::new(title).text([name]).numbers([value]), rows)
    });
    ModuleType::all().iter().filter_map(of_type).chain(rerolls).collect()
}

fn merging(rules: &Rules, search: &Search) -> Vec<AnyView> {
    let recipes = rules.recipes().iter().map(|recipe| {
        let total = |drawn_as: Rarity, top: Rarity| match rules.merge_totals(drawn_as, recipe.to) {
            (copies, rares) if recipe.from >= drawn_as && recipe.to <= top => {
                format!("{copies} + {rares}")
            }
            _ => "–".to_owned(),
        };
        let totals =
            [total(Rarity::Epic, Rarity::Ancestral5), total(Rarity::Rare, Rarity::LegendaryPlus)];
        [recipe.to.to_string(), recipe.from.to_string(), recipe.fodder_text(None)]
            .into_iter()
            .chain(totals)
            .collect()
    });
    let caps = Rarity::all().iter().map(|rarity| {
        let cap = rules.level_cap(*rarity);
        let slots = if *rarity == Rarity::Common {
            "1 or 2 (disputed)".into()
        } else {
            rules.sub_effect_slots(cap).to_string()
        };
        vec![rarity.to_string(), cap.to_string(), slots]
    });
    let labs = 0..=Lab::shatter_shards().limits().max() as u8;
    let shatter = rules.shatter_values().iter().map(|value| {
        let name = match value.drawn_as {
            Rarity::Epic => "Natural Epic".to_owned(),
            _ if value.rarity >= Rarity::Epic => format!("{} from rares", value.rarity),
            _ => value.rarity.to_string(),
        };
        [name]
            .into_iter()
            .chain(labs.clone().map(|lab| grouped(rules.shatter_shards(value, lab))))
            .collect()
    });
    let shatter_note = match rules.has_five_star_rule() {
        true => {
            "Shards of the module's own type. A natural epic shatters only once you hold it at 5 \
             stars, and higher rarities must be unmerged first."
        }
        false => "Shards of the module's own type.",
    };
    let tables = [
        found(
            search,
            "Merge recipes",
            "The base keeps its name and sub-effects. Totals are copies of the module + other rares of its type, from nothing.",
            Table::new("Merge recipes")
                .text(["Makes", "From", "Fodder"])
                .numbers(["Total for an epic", "Total for a rare"]),
            recipes.collect(),
        ),
        found(
            search,
            "Level caps",
            "",
            Table::new("Level caps").text(["Rarity"]).numbers(["Cap", "Sub-effects at the cap"]),
            caps.collect(),
        ),
        found(
            search,
            "Shatter values",
            shatter_note,
            Table::new("Shatter values")
                .text(["Module"])
                .numbers(labs.clone().map(|lab| format!("Lab {lab}"))),
            shatter.collect(),
        ),
    ];
    tables.into_iter().flatten().collect()
}

fn drops(rules: &Rules, search: &Search) -> Vec<AnyView> {
    let boss = rules.boss_drops();
    let note = format!(
        "Before labs, a boss drops reroll shards {}% of the time, a common {}% and a rare {}%. After a module, none \
         drops for {} waves, or {} in a tournament.",
        boss.reroll_shard_percent,
        boss.common_percent,
        boss.rare_percent,
        boss.cooldown_waves,
        boss.tournament_cooldown_waves,
    );
    let tiers = (1..)
        .zip(&boss.reroll_shards)
        .map(|(tier, shards)| vec![format!("Tier {tier}"), shards.to_string()]);
    let banners = rules.banners().map(|(banner, percents)| {
        [banner.to_string()]
            .into_iter()
            .chain(percents.map(|percent| format!("{percent}%")))
            .collect()
    });
    let caveat = if rules.banners().count() > 1 {
        "The featured and lucky rates rest on one source."
    } else {
        ""
    };
    let [tier, wave, tickets] = rules.unlock();
    let title = "When modules unlock";
    let unlock = format!("At wave {wave} of tier {tier}, with {tickets} free tickets.");
    let is_found = search.matches(&format!("{title} {unlock}"));
    let tables = [
        is_found.then(|| section(search, title, "", view! { <p>{unlock}</p> }.into_any())),
        found(
            search,
            "Boss drops",
            &note,
            Table::new("Boss drops").text(["Tier"]).numbers(["Reroll shards"]),
            tiers.collect(),
        ),
        found(
            search,
            "Banner draw rates",
            caveat,
            Table::new("Banner draw rates").text(["Banner"]).numbers(&Rarity::PLAIN[..3]),
            banners.collect(),
        ),
    ];
    tables.into_iter().flatten().collect()
}
