//! Each game's tables with their sources, and the player's overrides of them.

use leptos::prelude::*;
use towerwright_engine::{Overrides, RuleTable, Rulebook, Setting, amount::counted, capitalized};
use towerwright_store::Game;

use crate::{
    AmountField, Answer, Choice, Codec, Fact, Fold, Input, Inputs, Page, PageParts, Router, Select,
    Table, live, mention_doubt, titled,
};

/// A table with more has a list to pick one from.
const FIELDS_AT_ONCE: usize = 24;
const NAMED_IN_A_FLAG: usize = 3;

/// Says beside an answer that it rests on overrides.
pub fn overrides_flag(
    rulebook: fn() -> &'static Rulebook,
    page: &'static Page,
    overrides: Signal<Overrides>,
) -> AnyView {
    let router = Router::current();
    live(move || {
        let overrides = Some(overrides.get()).filter(|overrides| !overrides.is_empty())?;
        let (overridden, suffixes) = (rulebook().overridden(&overrides), rulebook().suffixes());
        let name = |(setting, value): &(&Setting, f64)| {
            let [value, published] = [*value, setting.published].map(|n| suffixes.exact(n));
            format!("{} is {value}, not {published}", setting.label)
        };
        let mut names: Vec<String> = overridden.iter().take(NAMED_IN_A_FLAG).map(name).collect();
        let more = overridden.len() - names.len();
        names.extend((more > 0).then(|| format!("and {more} more")));
        let text = format!("Overridden rules: {}.", names.join("; "));
        mention_doubt(text.clone());
        let count = counted(overridden.len() as u64, "rule", "rules");
        Some(view! {
            <details class="explanation overridden">
                <summary>{format!("Worked out with {count} of your own")}</summary>
                <p>{text} " " <a href=router.href(page)>"See the rules"</a></p>
            </details>
        })
    })
}

/// The fact that a game's calculators take as `rules`.
pub fn overrides_fact<A: Game>(
    rulebook: fn() -> &'static Rulebook,
    get: fn(&A) -> &Overrides,
    get_mut: fn(&mut A) -> &mut Overrides,
) -> Fact<A, Overrides> {
    let set = move |account: &mut A, overrides| *get_mut(account) = overrides;
    Fact::new(
        "rules",
        "the rules",
        Codec::overrides(rulebook),
        move |account| get(account).clone(),
        set,
    )
}

#[derive(Clone, Copy)]
pub struct GameRules {
    title: &'static str,
    rulebook: &'static Rulebook,
    input: Input<Overrides>,
    overrides: Memo<Overrides>,
    frame: Callback<(Callback<(), Answer>, PageParts), AnyView>,
}

impl GameRules {
    /// `fact` is the game's [`overrides_fact`].
    pub fn of<A: Game>(rulebook: &'static Rulebook, fact: fn() -> Fact<A, Overrides>) -> Self {
        let inputs = Inputs::<A>::default();
        let input = inputs.fact(fact);
        inputs.carry(move |account| {
            let (fact, mut part) = (fact(), A::default());
            (fact.set)(&mut part, (fact.get)(account)).ok().map(|()| part)
        });
        let frame = Callback::new(move |(answer, parts): (Callback<(), Answer>, _)| {
            inputs.plain_page(move || answer.run(()), parts)
        });
        Self { title: A::TITLE, rulebook, input, overrides: input.value, frame }
    }

    /// `note` is what is particular to this game's tables.
    pub fn view(self, note: Signal<&'static str>) -> AnyView {
        let count =
            Memo::new(move |_| self.rulebook.overridden(&self.overrides.read()).len() as u64);
        let reset = move |setting: Option<&'static Setting>| {
            let label = format!("Reset: {}", setting.map_or("all rules", |setting| &setting.label));
            self.input.act(&label, |overrides| match setting {
                Some(setting) => overrides.set(setting, None),
                None => *overrides = Overrides::default(),
            });
        };
        let row = move |(setting, value): (&'static Setting, f64)| {
            let [value, published] =
                [value, setting.published].map(|n| self.rulebook.suffixes().exact(n));
            let reset = move |_| reset(Some(setting));
            view! {
                <li>
                    <span class="grow">
                        {setting.label.clone()} ": " <b>{value}</b>
                        <span class="muted block">{format!("Published: {published}")}</span>
                    </span>
                    <button class="small" aria-label=format!("Reset {}", setting.label) on:click=reset>"Reset"</button>
                </li>
            }
        };
        let rows = move || {
            self.rulebook.overridden(&self.overrides.read()).into_iter().map(row).collect_view()
        };
        let answer = Callback::new(move |()| {
            let rules = match count.get() {
                0 => "the published rules".to_owned(),
                count => counted(count, "override", "overrides"),
            };
            Answer::new(format!("{} is worked out with *{rules}*.", self.title))
                .note("If a patch changes a rate or a price, open its table and enter the new one. Every answer then uses it, and says so.")
                .explained(vec![note.get().to_owned()], Vec::new())
        });
        let overrides = view! {
            <Show when=move || { count.get() > 0 }>
                <div role="group" aria-label="Your overrides">
                    <ul class="rows">{live(rows)}</ul>
                    <button on:click=move |_| reset(None)>"Reset all"</button>
                </div>
            </Show>
        };
        let tables = |title, are_editable: bool| {
            let tables = self
                .rulebook
                .tables()
                .iter()
                .filter(|table| table.settings.is_empty() != are_editable);
            let tables = tables.map(|table| self.table(table)).collect_view();
            let note = "Fans gathered these, not the game's makers.";
            titled(title, note, view! { <div class="rule-tables">{tables}</div> })
        };
        let more = vec![tables("Tables that you can change", true), tables("Other tables", false)];
        self.frame.run((
            answer,
            PageParts { controls: vec![overrides.into_any()], more, ..PageParts::default() },
        ))
    }

    fn table(self, table: &'static RuleTable) -> AnyView {
        let is_overridden =
            move || table.settings.iter().any(|s| self.overrides.read().get(s).is_some());
        let confidence = match &*table.confidence {
            "by row" => "confidence by row",
            confidence => confidence,
        };
        let summary = view! {
            <b>{table.title.clone()}</b>
            <Show when=is_overridden>" " <span class="tag warn">"overridden"</span></Show>
            <span class="muted block">
                {format!("Game version {}; {confidence}. From {}.", table.version, table.sources)}
            </span>
        };
        view! {
            <Fold class="fold" summary=summary.into_any()>
                {self.fields(&table.settings)}
                {published(table)}
            </Fold>
        }
        .into_any()
    }

    fn fields(self, settings: &'static [Setting]) -> AnyView {
        if settings.len() <= FIELDS_AT_ONCE {
            let fields = settings.iter().map(|setting| self.field(setting)).collect_view();
            return view! { <div class="settings">{fields}</div> }.into_any();
        }
        let chosen = RwSignal::new(0);
        let choices: Vec<_> =
            settings.iter().enumerate().map(|(at, s)| Choice::new(at, &s.label)).collect();
        view! {
            <div class="settings">
                <Select
                    label="Value to override"
                    value=Signal::derive(move || chosen.get().to_string())
                    choices
                    on_pick=move |at: String| chosen.set(at.parse().unwrap_or(0))
                />
                {live(move || self.field(&settings[chosen.get()]))}
            </div>
        }
        .into_any()
    }

    fn field(self, setting: &'static Setting) -> AnyView {
        let suffixes = self.rulebook.suffixes();
        let overridden = Memo::new(move |_| self.overrides.read().get(setting));
        let set = Callback::new(move |value| {
            let mut overrides = self.overrides.get_untracked();
            overrides.set(setting, value);
            self.input.type_in(&setting.label, overrides)
        });
        let hint = move || {
            overridden.get().map(|_| format!("Published: {}", suffixes.exact(setting.published)))
        };
        view! {
            <AmountField
                label=setting.label.clone()
                value=Signal::derive(move || Some(overridden.get().unwrap_or(setting.published)))
                limits=setting.limits
                suffixes
                on_amount=set
                fact=self.input.fact_name()
                hint=MaybeProp::derive(hint)
            />
        }
        .into_any()
    }
}

fn published(table: &RuleTable) -> AnyView {
    let mut rows = table.cells().into_iter().map(|row| row.into_iter().map(|cell| readable(&cell)));
    let headings = rows.next().into_iter().flatten();
    Table::new(format!("{}, as published", table.title)).text(headings).rows(rows).view()
}

/// A key or a slug as words. Anything else stays as it is.
fn readable(cell: &str) -> String {
    let is_key = cell.starts_with(|c: char| c.is_ascii_lowercase())
        && cell.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "_-".contains(c));
    if is_key { capitalized(&cell.replace(['_', '-'], " ")) } else { cell.replace('_', " ") }
}
