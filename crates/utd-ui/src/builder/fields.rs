//! The fields that describe a unit.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    utd::{Example, Field, Relic, Slot, Tag, Trait},
};
use towerwright_kit::{Choice, Fold, Select, hint, live, named_select, paired, titled};

use crate::{calculator::slug_of, unit_inputs::UnitInputs};

pub fn all(unit: UnitInputs) -> Vec<AnyView> {
    use Field::*;
    let fold = move |summary: &'static str, content: fn(UnitInputs) -> Vec<AnyView>| {
        view! { <Fold class="fold" summary=summary.into_any()>{content(unit)}</Fold> }.into_any()
    };
    let basics = vec![
        unit.picker(),
        upgrade(unit),
        trio(unit, Field::BASE),
        paired(vec![trait_field(unit, 0), trait_field(unit, 1)]),
        fold("Crits, DoT and placements", |unit| {
            let numbers = [
                Placements, SpaFloor, CritRate, CritDamage, Dot, DotSeconds, CritCap, BossDamage,
                Cost,
            ];
            let mut fields = Vec::from(numbers.map(|field| number(unit, field)));
            fields.push(unit.element.select_or("Element", "None"));
            vec![paired(fields), unit.tags.checkboxes(Tag::all()).into_any()]
        }),
        fold("Passives, and buffs that it gives", |unit| {
            vec![paired(
                Field::PASSIVES
                    .into_iter()
                    .zip(Field::GIVES)
                    .flat_map(|(passive, given)| [passive, given])
                    .map(|field| number(unit, field))
                    .collect(),
            )]
        }),
    ];
    let top_grades = move |_| {
        unit.enter(
            Field::GRADES.into_iter().zip(unit.calculator.rules.read_untracked().top_grades()),
        )
    };
    let earned = move || {
        Some(hint(format!(
            "These give {} points.",
            unit.calculator.rules.read().points_earned(&unit.build.get().ok()?.unit)
        )))
    };
    let growth = vec![
        paired(vec![number(unit, Level), number(unit, Ethereal)]),
        live(earned),
        trio(unit, Field::POINTS),
        trio(unit, Field::GRADES),
        view! {
            <div class="row remark"><button class="small" on:click=top_grades>"All SSS"</button> <span class="muted grow">"Other grades are unpublished."</span></div>
        }
        .into_any(),
    ];
    let totals = move || {
        fold("Or type their totals", |unit| {
            vec![
                paired(Field::RELIC_TOTALS.map(|field| number(unit, field)).into()),
                unit.set.select_or("Set of the pair", "None"),
            ]
        })
    };
    let relics = vec![
        Slot::all().iter().map(|slot| relic_field(unit, *slot)).collect_view().into_any(),
        view! { <Show when=move || unit.relics.value.read().is_empty()>{totals()}</Show> }
            .into_any(),
        fold("Sets whose condition it meets", |unit| {
            let sets = unit.calculator.rules.read_untracked().conditional_sets();
            vec![
                unit.triggers.checkboxes(&sets).into_any(),
                hint("The Relics page lists each set's condition."),
            ]
        }),
    ];
    vec![
        titled("Your unit", "", basics),
        titled("Points and grades", "", growth),
        titled("Its relics", "", relics),
    ]
}

fn number(unit: UnitInputs, field: Field) -> AnyView {
    unit.number(field).field(field.name())
}

fn trio(unit: UnitInputs, fields: [Field; 3]) -> AnyView {
    view! { <div class="trio">{fields.map(|field| number(unit, field))}</div> }.into_any()
}

/// For an example, whose stats are published for each upgrade.
fn upgrade(unit: UnitInputs) -> AnyView {
    let last = Memo::new(move |_| {
        Example::named(&unit.choice.get()).filter(|_| !unit.is_saved())?.last_upgrade()
    });
    let on_pick = move |upgrade: String| {
        let stats = Field::BASE.into_iter().chain([Field::Cost]).map(|field| (field.slug(), None));
        unit.calculator.router.set_params(stats.chain([("upgrade", Some(upgrade))]).collect());
    };
    live(move || {
        let last = last.get()?;
        let name = |step| {
            if step == 0 { "As placed".to_owned() } else { format!("Upgrade {step} of {last}") }
        };
        let choices: Vec<_> = (0..=last).map(|step| Choice::new(step, name(step))).collect();
        let value = Signal::derive(move || unit.upgrade.get().unwrap_or(last as f64).to_string());
        Some(view! { <Select label="Upgrade" value choices on_pick /> })
    })
}

fn trait_field(unit: UnitInputs, position: usize) -> AnyView {
    let value = Signal::derive(move || slug_of(unit.traits.value.read().get(position).copied()));
    let on_pick = move |slug: String| {
        unit.traits.update(|traits| {
            let mut both = [0, 1].map(|position| traits.get(position).copied());
            both[position] = Trait::read(&slug).ok();
            *traits = both.into_iter().flatten().collect();
        })
    };
    named_select(
        ["Trait", "Second trait"][position],
        Some("None"),
        Trait::all(),
        value,
        on_pick.into(),
    )
}

fn relic_field(unit: UnitInputs, slot: Slot) -> AnyView {
    let calculator = unit.calculator;
    let worn = Memo::new(move |_| unit.relics.get().into_iter().find(|relic| relic.slot == slot));
    let choices = Signal::derive(move || {
        let (account, rules) = (calculator.account.read(), calculator.rules.read());
        let choice = |relic: &Relic, note: String| {
            Choice::new(relic, format!("{}: {}{note}", relic.set, rules.describe(relic)))
        };
        let owned = account.relics().iter().filter(|owned| owned.relic.slot == slot);
        let unowned = worn.get().filter(|worn| owned.clone().all(|owned| owned.relic != *worn));
        let wearer = |name: &Option<String>| {
            name.as_ref()
                .filter(|name| **name != unit.choice.get())
                .map(|name| format!(" (on {name})"))
        };
        let owned =
            owned.map(|owned| choice(&owned.relic, wearer(&owned.worn_by).unwrap_or_default()));
        [Choice::new("", "None")]
            .into_iter()
            .chain(unowned.map(|relic| choice(&relic, String::new())))
            .chain(owned)
            .collect()
    });
    let value = Signal::derive(move || worn.get().map(String::from).unwrap_or_default());
    let on_pick = move |text: String| {
        unit.relics.update(|relics| {
            relics.retain(|relic| relic.slot != slot);
            relics.extend(text.parse::<Relic>());
        })
    };
    view! { <Select label=slot.name() value choices on_pick /> }.into_any()
}
