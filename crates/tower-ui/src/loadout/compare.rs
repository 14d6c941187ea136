//! Two loadouts side by side.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::counted,
    escape_emphasis,
    tower::{
        Account, EQUIPPED, ModuleType, Preset, Rarity, Rules, SideBySide, SlottedModule, TowerError,
    },
};
use towerwright_kit::{Answer, PageParts, Table, figure, live, paired, titled};

use super::{LoadoutInputs, key, presets::Presets, signed, slots::Slots, stat, times};
use crate::{
    badges::{rarity_name, unique_text},
    inventory::slot_levels,
};

const MULTIPLIERS: [[&str; 4]; 2] = [
    ["cannon-multiplier", "armor-multiplier", "generator-multiplier", "core-multiplier"],
    [
        "versus-cannon-multiplier",
        "versus-armor-multiplier",
        "versus-generator-multiplier",
        "versus-core-multiplier",
    ],
];
const GAINS: [&str; 4] = ["cannon-gain", "armor-gain", "generator-gain", "core-gain"];

#[component]
pub fn Compare() -> impl IntoView {
    let shared = LoadoutInputs::new(super::COMPARE, "Loadout");
    let LoadoutInputs { calculator, loadout, .. } = shared;
    let inputs = calculator.inputs;
    let versus = inputs.question("versus", "Compare with", key(), move |account: &Account| {
        let names = || account.presets().iter().map(Preset::name).chain([EQUIPPED]);
        let places = account.places(&loadout.get());
        let other = || names().find(|name| Preset::key(name) != loadout.get());
        let unlike = names().find(|name| account.places(name) != places);
        Preset::key(unlike.or_else(other).unwrap_or(EQUIPPED))
    });
    let pair = Memo::new(move |_| -> Result<SideBySide, TowerError> {
        Ok(SideBySide::new(shared.totals(loadout)?, shared.totals(versus)?))
    });
    let has_modules = Memo::new(move |_| !inputs.account.read().modules().is_empty());
    let is_valid =
        move || has_modules.get() && inputs.invalid_param().is_none() && pair.read().is_ok();
    let slots = view! {
        <Show when=is_valid>
            <Slots shared sides=[loadout, versus] pair />
            {live(move || Some(tables(&calculator.rules.get(), pair.read().as_ref().ok()?)))}
            {slot_levels()}
        </Show>
    };
    let parts = PageParts {
        controls: vec![paired(vec![shared.loadout_field(loadout), shared.loadout_field(versus)])],
        fields: vec![
            view! { <Show when=move || has_modules.get()><Presets loadout versus /></Show> }
                .into_any(),
            shared.rule_fields(),
        ],
        more: vec![slots.into_any()],
        ..PageParts::default()
    };
    calculator.page(move || Ok(answer(&pair.get()?, has_modules.get())), parts)
}

/// One where a loadout is compared with itself.
fn side_count(pair: &SideBySide) -> usize {
    if pair.sides[0].name == pair.sides[1].name { 1 } else { 2 }
}

fn answer(pair: &SideBySide, has_modules: bool) -> Answer {
    let [first, second] = &pair.sides;
    let types = || ModuleType::all().iter().copied();
    if first.is_empty() && second.is_empty() {
        let advice = match has_modules {
            true => "Open Modules, below, and choose one for each slot.",
            false => "Import your account, or add modules in the Inventory, to compare loadouts.",
        };
        return Answer::new("No modules are equipped here yet.")
            .note(advice)
            .notes(pair.notes.clone());
    }
    let is_single = side_count(pair) == 1;
    let is_known = types().all(|module_type| pair.gain(module_type).is_some());
    let [other, name] = [first, second].map(|side| escape_emphasis(&side.name));
    let headline = match pair.difference() {
        _ if is_single => match first.summary() {
            Some(summary) => format!("{name}'s main effects give *{summary}*."),
            None => format!("{name} has *no known multiplier* yet."),
        },
        Some(difference) => format!("{name}'s main effects give *{difference}* than {other}'s."),
        None if is_known => format!("{name} has *the same multipliers* as {other}."),
        None => format!("{name} and {other} have *no known difference* in their multipliers."),
    };
    let differing = |count: usize, singular, plural| counted(count as u64, singular, plural);
    let mut aside = match is_single {
        true => "Save it as a preset, or choose another loadout, to compare two.".to_owned(),
        false => format!(
            "They differ in {} and {}.",
            differing(
                pair.sub_effects().iter().filter(|row| row.2 != 0.0).count(),
                "sub-effect",
                "sub-effects"
            ),
            differing(
                pair.unique_effects()
                    .iter()
                    .filter(|(module, _)| first.unique(*module) != second.unique(*module))
                    .count(),
                "unique effect",
                "unique effects"
            ),
        ),
    };
    if !is_known {
        let unknown: Vec<_> = types()
            .filter(|module_type| pair.gain(*module_type).is_none())
            .map(Named::slug)
            .collect();
        aside += &format!(
            " A module at level 0 leaves its type's multiplier unknown: enter the {} primary and assist levels, below.",
            unknown.join(" and ")
        );
    }
    let gain = |module_type: ModuleType| {
        let gain = pair.gain(module_type).filter(|_| !is_single)?;
        Some(figure(GAINS[module_type as usize], &stat(module_type), gain, change(gain)))
    };
    let multipliers = types().flat_map(|module_type| {
        pair.sides[..side_count(pair)].iter().zip(MULTIPLIERS).filter_map(move |(side, names)| {
            let whose = if is_single { String::new() } else { format!(", {}", side.name) };
            let (label, factor) = (stat(module_type) + &whose, side.multiplier(module_type)?);
            Some(figure(names[module_type as usize], &label, factor, times(Some(factor))))
        })
    });
    Answer::new(headline)
        .note(aside)
        .notes(pair.notes.clone())
        .figures(types().filter_map(gain).chain(multipliers))
        .explained(pair.working.clone(), pair.caveats.clone())
}

fn change(gain: f64) -> String {
    if gain == 0.0 { "same".to_owned() } else { signed(gain) }
}

fn tables(rules: &Rules, pair: &SideBySide) -> AnyView {
    let sides = side_count(pair);
    let names = || pair.sides[..sides].iter().map(|side| side.name.as_str());
    let nothing = |why: &'static str| view! { <p class="muted">{why}</p> }.into_any();
    let effects = pair.sub_effects();
    let effect_rows = effects.iter().map(|&(effect, sums, lead)| {
        let text = |amount: Option<f64>| {
            amount.map_or("–".to_owned(), |n| rules.effect(effect).amount_text(n))
        };
        let lead =
            (sides == 2).then(|| if lead == 0.0 { "same".to_owned() } else { text(Some(lead)) });
        [rules.effect(effect).name.clone()]
            .into_iter()
            .chain(sums.map(text).into_iter().take(sides))
            .chain(lead)
    });
    let effect_table = match effects.is_empty() {
        true => nothing("None is entered. Edit a copy in the Inventory to add its own."),
        false => Table::new("Summed sub-effects")
            .text(["Sub-effect"])
            .numbers(names().chain((sides == 2).then_some("Change")))
            .rows(effect_rows)
            .view(),
    };
    let uniques = pair.unique_effects();
    let unique_rows = uniques.iter().map(|(module, slotted)| {
        let rarity =
            slotted.iter().flatten().find_map(|slotted| slotted.unique).unwrap_or(Rarity::Epic);
        let about =
            rules.unique_effect(*module).map(|effect| unique_text(effect, rarity).replace('*', ""));
        let name = view! { {module.name()} <span class="muted block">{about}</span> };
        [name.into_any()].into_iter().chain(slotted.map(unique_cell).into_iter().take(sides))
    });
    let unique_table = match uniques.is_empty() {
        true => nothing("Only a module that was drawn as an epic has one."),
        false => {
            Table::new("Unique effects").text(["Module"]).numbers(names()).rows(unique_rows).view()
        }
    };
    [titled("Sub-effects, summed", "", effect_table), titled("Unique effects", "", unique_table)]
        .into_any()
}

fn unique_cell(slotted: Option<&SlottedModule>) -> AnyView {
    let Some(slotted) = slotted else { return "–".into_any() };
    view! { <b class="block">{slotted.unique_text()}</b> {slotted.unique.map(rarity_name)} }
        .into_any()
}
