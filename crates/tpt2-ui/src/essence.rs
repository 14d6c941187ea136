//! Modules from era experiments and from asteroids.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, duration, grouped},
    odds::Need,
    tpt2::{
        Account, Element, Module, Spoiler, Unlock,
        farming::{Drilling, EssenceRoll, Hunt, Research},
    },
};
use towerwright_kit::{Caveats, Choice, Codec, Explanation, NamedSelect, Select, live};

use crate::{
    calculator::Calculator,
    error::{ParamError, WantedError},
    hunt::{self, ESSENCE, TILES, Unit},
    wanted::{Scope, Wanted},
};

const ASTEROIDS: &str = "asteroids";

/// An element's experiment, or with none the asteroids.
type Source = Option<Element>;

fn source_of(module: Module) -> Option<Source> {
    match module.unlock() {
        Unlock::Era { element, .. } => Some(Some(element)),
        Unlock::Asteroid { .. } => Some(None),
        _ => None,
    }
}

fn title(source: Source) -> String {
    source.map_or("Asteroids".to_owned(), |element| format!("{element} era experiment"))
}

fn slug(source: Source) -> String {
    source.map_or(ASTEROIDS, Named::slug).to_owned()
}

fn read_source(text: &str) -> Result<Source, ParamError> {
    let element = (!text.eq_ignore_ascii_case(ASTEROIDS)).then(|| Element::read(text));
    element.transpose().map_err(ParamError::Source)
}

fn unit(source: Source) -> &'static Unit {
    if source.is_some() { &ESSENCE } else { &TILES }
}

#[component]
pub fn EssencePage() -> impl IntoView {
    let calculator = Calculator::new();
    let (inputs, (rules, flag)) = (calculator.inputs, calculator.rules());
    let heading = |module| {
        source_of(module)
            .map(|source| (source.map_or(0, |element| 1 + element as u8), title(source)))
    };
    let (wanted, need) =
        (Wanted::new(calculator, Scope::all(), heading, "spell.radar"), hunt::need(inputs));
    let missing = Memo::new(move |_| wanted.missing());
    let chosen =
        inputs.free("source", Codec::new(read_source, |source| slug(*source)), move |_| {
            missing
                .get()
                .unwrap_or_default()
                .into_iter()
                .filter_map(source_of)
                .min_by_key(|source| (source.is_none(), *source))
                .flatten()
        });
    let source =
        Memo::new(move |_| wanted.single().and_then(source_of).unwrap_or_else(|| chosen.get()));
    let failures = inputs.amount("failures", Research::FAILURES, |_| 0.0);
    let roll = inputs.tied(
        "roll",
        Codec::named(),
        |account| account.essence_roll,
        |account, new| account.essence_roll = new,
    );
    let seconds = inputs.tied_amount(
        "tile-seconds",
        Drilling::SECONDS_PER_TILE,
        |account| account.drilling.seconds_per_tile,
        |account, value| account.drilling.seconds_per_tile = value,
    );
    inputs.carry(|account| Some(Account::owning(account.owned.clone())));
    let hunt = Memo::new(move |_| -> Result<Hunt, WantedError> {
        // Naming an experiment asks to see its modules.
        let missing = match (wanted.scope.get(), source.get()) {
            (Scope::Missing, Some(_)) => calculator.account.read().missing(Module::all()),
            _ => missing.get()?,
        };
        let research = Research { failures: failures.get() as u32, roll: roll.get() };
        Ok(match source.get() {
            Some(element) => research.essence(&rules.read().drops, &missing, element),
            None => Drilling { seconds_per_tile: seconds.get() }.tiles(&missing),
        }?)
    });
    let answer = move || Ok(answer(&hunt.get()?, need.get(), unit(source.get())));
    let choices = Signal::derive(move || {
        let is_listed = |offered: &Source| {
            *offered == source.get() || calculator.shown().contains(&Spoiler::Era)
        };
        let elements = Element::all().iter().map(|element| Some(*element)).filter(is_listed);
        [None]
            .into_iter()
            .chain(elements)
            .map(|offered| Choice::new(slug(offered), title(offered)))
            .collect()
    });
    let forget =
        move |names: &[&str]| names.iter().for_each(|name| calculator.router.set_param(name, None));
    let pick = move |slug: String| {
        forget(&["failures"]);
        chosen.set(read_source(&slug).unwrap_or_default());
    };
    let of_source = move || {
        match source.get() {
        Some(_) => view! {
            {failures.field("Essence failed so far")}
            <NamedSelect label="An essence tries for (unknown)" value=roll.value on_pick=move |new| roll.set(new) />
        }
        .into_any(),
        None => seconds.field("Seconds a tile"),
    }
    };
    let fields = view! {
        <section>
            <h2>"What you want"</h2>
            {wanted.fields(Callback::new(move |()| forget(&["source", "failures"])))}
            <Show when=move || wanted.single().is_none()>
                {hunt::need_field(need)}
                <Select label="From" value=Signal::derive(move || slug(source.get())) choices on_pick=pick />
            </Show>
            {live(of_source)}
            <Show when=move || !calculator.shown().contains(&Spoiler::Era)>
                <p class="muted">"Essence belongs to the late game, and stays hidden until you ask."</p>
                <div class="row">
                    <button on:click=move |_| calculator.show(Spoiler::Era, true)>"Show era experiments"</button>
                </div>
            </Show>
        </section>
    };
    let stay = Callback::new(move |is_last: bool| {
        chosen.set(source.get_untracked());
        match (is_last, roll.value.get_untracked()) {
            (true, _) => forget(&["source", "failures"]),
            (false, EssenceRoll::One) => forget(&["failures"]),
            (false, EssenceRoll::Every) => {}
        }
    });
    let table = move || {
        let hunt = hunt.get().ok().filter(|_| inputs.invalid_param().is_none())?;
        Some(
            view! { <section><h2>{title(source.get())}</h2> {hunt::table(calculator, &hunt, unit(source.get()), stay)}</section> },
        )
    };
    inputs.page(Box::new(answer), flag, fields.into_any(), live(table))
}

fn answer(hunt: &Hunt, need: Need, unit: &Unit) -> AnyView {
    let [median, most] = [0.5, 0.9].map(|level| hunt.tries(need).percentile(level));
    let time = hunt.time(need).map(|time| format!("That is {} on average.", duration(time.mean())));
    view! {
        <p class="answer">
            {format!("Even odds of {} within ", hunt::aim(hunt, need))} <em>{counted(median, unit.one, unit.many)}</em>
            "; nine in ten within " <em>{grouped(most)}</em> "."
        </p>
        <p class="muted">{time} <Caveats caveats=hunt.caveats.clone() /></p>
        {hunt::figures(hunt, need, unit, None)}
        {hunt::chart(hunt, need, unit)}
        <Explanation lines=hunt.lines.clone() caveats=hunt.caveats.clone() />
    }
    .into_any()
}
