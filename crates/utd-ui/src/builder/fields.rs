//! The fields that describe a unit.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    utd::{Example, Field, Relic, Slot, Tag, Trait},
};
use towerwright_kit::{Choice, Fold, Select, hint, live, named_select, paired, titled};

use crate::{calculator::slug_of, draft::Draft};

pub fn all(draft: Draft) -> Vec<AnyView> {
    use Field::*;
    let fold = move |summary: &'static str, content: fn(Draft) -> Vec<AnyView>| {
        view! { <Fold class="fold" summary=summary.into_any()>{content(draft)}</Fold> }.into_any()
    };
    let unit = vec![
        draft.picker(),
        upgrade(draft),
        trio(draft, Field::BASE),
        paired(vec![trait_field(draft, 0), trait_field(draft, 1)]),
        fold("Crits, DoT and placements", |draft| {
            let numbers = [
                Placements, SpaFloor, CritRate, CritDamage, Dot, DotSeconds, CritCap, BossDamage,
                Cost,
            ];
            let mut fields =
                numbers.map(|field| number(draft, field)).into_iter().collect::<Vec<_>>();
            fields.push(draft.element.select_or("Element", "None"));
            vec![paired(fields), draft.tags.checkboxes(Tag::all()).into_any()]
        }),
        fold("Passives, and buffs that it gives", |draft| {
            vec![paired(
                Field::PASSIVES
                    .into_iter()
                    .zip(Field::GIVES)
                    .flat_map(|(own, given)| [own, given])
                    .map(|field| number(draft, field))
                    .collect(),
            )]
        }),
    ];
    let top_grades = move |_| {
        draft.enter(
            Field::GRADES.into_iter().zip(draft.calculator.rules.read_untracked().top_grades()),
        )
    };
    let earned = move || {
        Some(hint(format!(
            "These give {} points.",
            draft.calculator.rules.read().points_earned(&draft.build.get().ok()?.unit)
        )))
    };
    let growth = vec![
        paired(vec![number(draft, Level), number(draft, Ethereal)]),
        live(earned),
        trio(draft, Field::POINTS),
        trio(draft, Field::GRADES),
        view! {
            <div class="row remark"><button class="small" on:click=top_grades>"All SSS"</button> <span class="muted grow">"Other grades are unpublished."</span></div>
        }
        .into_any(),
    ];
    let totals = move || {
        fold("Or type their totals", |draft| {
            vec![
                paired(Field::RELIC_TOTALS.map(|field| number(draft, field)).into()),
                draft.set.select_or("Set of the pair", "None"),
            ]
        })
    };
    let relics = vec![
        Slot::all().iter().map(|slot| relic_field(draft, *slot)).collect_view().into_any(),
        view! { <Show when=move || draft.relics.value.read().is_empty()>{totals()}</Show> }
            .into_any(),
        fold("Sets whose condition it meets", |draft| {
            let sets = draft.calculator.rules.read_untracked().conditional_sets();
            vec![
                draft.triggers.checkboxes(&sets).into_any(),
                hint("The Relics page lists each set's condition."),
            ]
        }),
    ];
    vec![
        titled("Your unit", "", unit),
        titled("Points and grades", "", growth),
        titled("Its relics", "", relics),
    ]
}

fn number(draft: Draft, field: Field) -> AnyView {
    draft.number(field).field(field.name())
}

fn trio(draft: Draft, fields: [Field; 3]) -> AnyView {
    view! { <div class="trio">{fields.map(|field| number(draft, field))}</div> }.into_any()
}

/// For an example, whose stats are published for each upgrade.
fn upgrade(draft: Draft) -> AnyView {
    let last = Memo::new(move |_| {
        Example::called(&draft.choice.get()).filter(|_| !draft.is_saved())?.last_upgrade()
    });
    let on_pick = move |upgrade: String| {
        let stats = Field::BASE.into_iter().chain([Field::Cost]).map(|field| (field.slug(), None));
        draft.calculator.router.set_params(stats.chain([("upgrade", Some(upgrade))]).collect());
    };
    live(move || {
        let last = last.get()?;
        let name =
            |at| if at == 0 { "As placed".to_owned() } else { format!("Upgrade {at} of {last}") };
        let choices: Vec<_> = (0..=last).map(|at| Choice::new(at, name(at))).collect();
        let value = Signal::derive(move || draft.upgrade.get().unwrap_or(last as f64).to_string());
        Some(view! { <Select label="Upgrade" value choices on_pick /> })
    })
}

fn trait_field(draft: Draft, at: usize) -> AnyView {
    let value = Signal::derive(move || slug_of(draft.traits.value.read().get(at).copied()));
    let on_pick = move |slug: String| {
        draft.traits.update(|traits| {
            let mut both = [0, 1].map(|at| traits.get(at).copied());
            both[at] = Trait::read(&slug).ok();
            *traits = both.into_iter().flatten().collect();
        })
    };
    named_select(["Trait", "Second trait"][at], Some("None"), Trait::all(), value, on_pick.into())
}

fn relic_field(draft: Draft, slot: Slot) -> AnyView {
    let calculator = draft.calculator;
    let worn = Memo::new(move |_| draft.relics.get().into_iter().find(|relic| relic.slot == slot));
    let choices = Signal::derive(move || {
        let (account, rules) = (calculator.account.read(), calculator.rules.read());
        let choice = |relic: &Relic, note: String| {
            Choice::new(relic, format!("{}: {}{note}", relic.set, rules.describe(relic)))
        };
        let owned = account.relics().iter().filter(|owned| owned.relic.slot == slot);
        let unowned = worn.get().filter(|worn| owned.clone().all(|owned| owned.relic != *worn));
        let wearer = |name: &Option<String>| {
            name.as_ref()
                .filter(|name| **name != draft.choice.get())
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
        draft.relics.update(|relics| {
            relics.retain(|relic| relic.slot != slot);
            relics.extend(text.parse::<Relic>());
        })
    };
    view! { <Select label=slot.name() value choices on_pick /> }.into_any()
}
