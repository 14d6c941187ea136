//! The fields that describe a unit.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    utd::{Example, Field, Relic, Slot, Tag, Trait},
};
use towerwright_kit::{Choice, Fold, Input, Select, hint, live, paired, titled};

use super::naming;
use crate::unit::ShownUnit;

pub fn controls(unit: ShownUnit) -> Vec<AnyView> {
    vec![paired(vec![unit.picker(), trait_field(unit, 0)]), trio(unit, Field::BASE)]
}

pub fn sections(unit: ShownUnit) -> Vec<AnyView> {
    use Field::*;
    let fold = move |summary: &'static str, content: fn(ShownUnit) -> Vec<AnyView>| {
        view! { <Fold class="fold" summary=summary.into_any()>{content(unit)}</Fold> }.into_any()
    };
    let basics = vec![
        upgrade(unit),
        trait_field(unit, 1),
        fold("Crits, DoT and placements", |unit| {
            let numbers = [
                Placements, SpaFloor, CritRate, CritDamage, Dot, DotSeconds, CritCap, BossDamage,
                Cost,
            ];
            let mut fields = Vec::from(numbers.map(|field| number(unit, field)));
            let inputs = unit.calculator.inputs;
            fields.push(inputs.fact(move || unit.subject.get().element()).select_or("None"));
            let tags = inputs.fact(move || unit.subject.get().tags());
            vec![paired(fields), tags.checkboxes(Tag::all()).into_any()]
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
        fold("Follow-ups and debuffs", |unit| {
            vec![paired(Field::EXTRAS.map(|field| number(unit, field)).into())]
        }),
        naming::fold(unit),
    ];
    let top_grades = move |_| {
        let grades = unit.calculator.rules.read_untracked().top_grades();
        unit.enter("Set every grade to SSS", Field::GRADES, grades);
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
                unit.calculator.inputs.fact(move || unit.subject.get().set()).select_or("None"),
            ]
        })
    };
    let worn = unit.calculator.inputs.fact(move || unit.subject.get().relics());
    let relics = vec![
        Slot::all().iter().map(|slot| relic_field(unit, worn, *slot)).collect_view().into_any(),
        view! { <Show when=move || worn.value.read().is_empty()>{totals()}</Show> }.into_any(),
        fold("Sets whose condition it meets", |unit| {
            let sets = unit.calculator.rules.read_untracked().conditional_sets();
            vec![
                unit.calculator
                    .inputs
                    .fact(move || unit.subject.get().triggers())
                    .checkboxes(&sets)
                    .into_any(),
                hint("The Relics page lists each set's condition."),
            ]
        }),
    ];
    vec![
        titled("More about your unit", "", basics),
        titled("Points and grades", "", growth),
        titled("Its relics", "", relics),
    ]
}

fn number(unit: ShownUnit, field: Field) -> AnyView {
    unit.calculator.inputs.fact(move || unit.subject.get().number(field)).field()
}

fn trio(unit: ShownUnit, fields: [Field; 3]) -> AnyView {
    view! { <div class="trio">{fields.map(|field| number(unit, field))}</div> }.into_any()
}

/// For an example, whose stats are published for each upgrade. Once the unit is the player's, a pick edits it.
fn upgrade(unit: ShownUnit) -> AnyView {
    let example = Memo::new(move |_| Example::behind(&unit.name()));
    live(move || {
        let example = example.get()?;
        let last = example.last_upgrade()?;
        let shown = Memo::new(move |_| example.upgrade_of(&unit.build.get().ok()?.unit));
        let name = move |step| {
            if step == 0 { "As placed".to_owned() } else { format!("Upgrade {step} of {last}") }
        };
        let choices = Signal::derive(move || {
            let own = shown.get().is_none().then(|| Choice::new("", "Your own numbers"));
            own.into_iter().chain((0..=last).map(|step| Choice::new(step, name(step)))).collect()
        });
        let value =
            Signal::derive(move || shown.get().map(|step| step.to_string()).unwrap_or_default());
        let on_pick = move |step: String| match step.parse::<u8>() {
            Ok(step) if untrack(|| unit.is_saved()) => {
                unit.act("Used an upgrade's published stats", &|build| {
                    example
                        .set_upgrade(&mut build.unit, step.into())
                        .expect("only its own upgrades are listed");
                })
            }
            step => unit.upgrade.set(step.ok().map(f64::from)),
        };
        Some(view! { <Select label=unit.upgrade.label value choices on_pick /> })
    })
}

fn trait_field(unit: ShownUnit, position: usize) -> AnyView {
    let traits = unit.calculator.inputs.fact(move || unit.subject.get().traits());
    let value = Signal::derive(move || {
        traits.value.read().get(position).map_or("", |one| one.slug()).to_owned()
    });
    let on_pick = move |slug: String| {
        traits.update(|traits| {
            let mut both = [0, 1].map(|position| traits.get(position).copied());
            both[position] = Trait::read(&slug).ok();
            *traits = both.into_iter().flatten().collect();
        })
    };
    let listed = Trait::all().iter().copied().map(Choice::named);
    let choices = Vec::from_iter([Choice::new("", "None")].into_iter().chain(listed));
    let label = ["Trait", "Second trait"][position];
    view! { <Select label value choices on_pick fact=traits.fact_name() /> }.into_any()
}

fn relic_field(unit: ShownUnit, relics: Input<Vec<Relic>>, slot: Slot) -> AnyView {
    let calculator = unit.calculator;
    let worn = Memo::new(move |_| relics.get().into_iter().find(|relic| relic.slot == slot));
    let choices = Signal::derive(move || {
        let (account, rules) = (calculator.account.read(), calculator.rules.read());
        let choice = |relic: &Relic, note: String| {
            Choice::new(relic, format!("{}: {}{note}", relic.set, rules.describe(relic)))
        };
        let owned = account.relics().iter().filter(|owned| owned.relic.slot == slot);
        let wearer = |name: &Option<String>| {
            name.as_ref().filter(|name| **name != unit.name()).map(|name| format!(" (on {name})"))
        };
        let owned =
            owned.map(|owned| choice(&owned.relic, wearer(&owned.worn_by).unwrap_or_default()));
        [Choice::new("", "None")].into_iter().chain(owned).collect()
    });
    let value = Signal::derive(move || worn.get().map(String::from).unwrap_or_default());
    let on_pick = move |text: String| {
        relics.update(|relics| {
            relics.retain(|relic| relic.slot != slot);
            relics.extend(text.parse::<Relic>());
        })
    };
    view! { <Select label=slot.name() value choices on_pick fact=relics.fact_name() /> }.into_any()
}
