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
use towerwright_kit::{AmountFact, Answer, Choice, Codec, Fact, Facts, PageParts, live, titled};

use crate::{
    calculator::Calculator,
    error::{ParamError, WantedError},
    facts,
    hunt::{self, ESSENCE, TILES, Unit},
    wanted::{Asked, Offered, Scope, Wanted},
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

const OFFERED: Offered = Offered {
    scopes: &[Scope::Missing, Scope::Blueprint, Scope::Module],
    heading: |module| {
        source_of(module)
            .map(|source| (source.map_or(0, |element| 1 + element as u8), title(source)))
    },
    module: "spell.radar",
    dependents: &["source"],
};

pub const FACTS: Facts<Account> = Facts(|link| {
    link.accept(facts::spoilers());
    link.add(facts::rules());
    link.add(roll());
    link.add(tile_seconds());
    let (asked, account) = (OFFERED.asked_in(link), link.account());
    let named = link.address().get("source").and_then(|text| read_source(text).ok());
    let source = asked
        .single()
        .and_then(source_of)
        .or(named)
        .unwrap_or_else(|| usual_source(&asked, account));
    link.add(failures(failed_on(&asked, account, source).0));
});

fn roll() -> Fact<Account, EssenceRoll> {
    Fact::new(
        "roll",
        "An essence tries for (unknown)",
        Codec::named(),
        |account: &Account| account.essence_roll,
        |account, roll| account.essence_roll = roll,
    )
}

fn tile_seconds() -> AmountFact<Account, Option<f64>> {
    Fact::amount(
        "tile-seconds",
        "Seconds a tile",
        Drilling::SECONDS_PER_TILE,
        |account: &Account| account.drilling.seconds_per_tile,
        |account, seconds| account.drilling.seconds_per_tile = seconds,
    )
}

/// `subject` is the slug of a module or an element.
fn failures(subject: &str) -> AmountFact<Account> {
    facts::reading(
        "failures",
        format!("essence-failed:{subject}"),
        "Essence failed so far",
        Research::FAILURES,
    )
}

/// The slug and the name of what failures count for.
fn failed_on(asked: &Asked, account: &Account, source: Source) -> (&'static str, &'static str) {
    let Some(element) = source else { return (ASTEROIDS, ASTEROIDS) };
    let wanted = wanted_from(asked, account, source).unwrap_or_default();
    match account.essence_roll.target(&wanted, element) {
        Some(module) => (module.slug(), module.name()),
        None => (element.slug(), element.name()),
    }
}

fn usual_source(asked: &Asked, account: &Account) -> Source {
    let sources = asked.missing(account).unwrap_or_default().into_iter().filter_map(source_of);
    sources.min_by_key(|source| (source.is_none(), *source)).flatten()
}

fn wanted_from(
    asked: &Asked,
    account: &Account,
    source: Source,
) -> Result<Vec<Module>, WantedError> {
    match (asked.scope, source) {
        // Naming an experiment asks to see its modules.
        (Scope::Missing, Some(_)) => Ok(account.missing(Module::all())),
        _ => asked.missing(account),
    }
}

#[component]
pub fn EssencePage() -> impl IntoView {
    let calculator = Calculator::new();
    let (Calculator { inputs, account, .. }, (rules, flag)) = (calculator, calculator.rules());
    let (wanted, need) = (Wanted::new(calculator, &OFFERED), hunt::need(inputs));
    let codec = Codec::new(read_source, |source| slug(*source));
    let chosen = inputs.question("source", "From", codec, move |account| {
        usual_source(&wanted.asked.read(), account)
    });
    let source =
        Memo::new(move |_| wanted.single().and_then(source_of).unwrap_or_else(|| chosen.get()));
    let subject =
        Memo::new(move |_| failed_on(&wanted.asked.read(), &account.read(), source.get()));
    let failures = inputs.fact(move || failures(subject.get().0));
    let (roll, seconds) = (inputs.fact(roll), inputs.fact(tile_seconds));
    inputs.carry(|account| Some(Account::owning(account.owned.clone())));
    let hunt = Memo::new(move |_| -> Result<Hunt, WantedError> {
        let missing = wanted_from(&wanted.asked.read(), &account.read(), source.get())?;
        let research = Research { failures: failures.get() as u32, roll: roll.get() };
        Ok(match source.get() {
            Some(element) => research.essence(&rules.read().drops, &missing, element),
            None => Drilling { seconds_per_tile: seconds.get() }.tiles(&missing),
        }?)
    });
    let answer = move || hunt.get().map(|hunt| answer(&hunt, need.get(), unit(source.get())));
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
    let is_essence = Memo::new(move |_| source.get().is_some());
    let on_what = MaybeProp::derive(move || Some(format!("On {}.", subject.get().1)));
    let of_source = move || match is_essence.get() {
        true => vec![failures.hinted_field(on_what), roll.select()],
        false => vec![seconds.field()],
    };
    let controls = view! {
    {wanted.fields()}
    <Show when=move || wanted.single().is_none()>
        {hunt::need_field(need)}
        {chosen.select_from(choices)}
    </Show>
    };
    let progress = view! {
    {live(of_source)}
    <Show when=move || !calculator.shown().contains(&Spoiler::Era)>
                    <p class="muted">"Essence belongs to the late game, and stays hidden until you ask."</p>
                    <div class="row">
                        <button on:click=move |_| calculator.reveal(Spoiler::Era)>"Show era experiments"</button>
                    </div>
                </Show>
    };
    let stay = Callback::new(move |stays: bool| {
        calculator
            .router
            .replace_params(vec![("source", stays.then(|| slug(source.get_untracked())))])
    });
    let table = move || {
        let hunt = hunt.get().ok().filter(|_| inputs.invalid_param().is_none())?;
        Some(titled(
            title(source.get()),
            "",
            hunt::table(calculator, &hunt, unit(source.get()), stay),
        ))
    };
    let parts = PageParts {
        flag: Some(flag),
        controls: vec![controls.into_any()],
        fields: vec![titled("Your progress", "", progress)],
        more: vec![live(table)],
    };
    inputs.page(answer, parts)
}

fn answer(hunt: &Hunt, need: Need, unit: &Unit) -> Answer {
    let [usual, unlucky] = [0.5, 0.9].map(|level| hunt.tries(need).percentile(level));
    let time = hunt.time(need).map(|time| format!("That is {} on average.", duration(time.mean())));
    let headline = format!(
        "Getting {} typically takes *{}*, or *{}* if unlucky.",
        hunt::aim(hunt, need),
        counted(usual, unit.one, unit.many),
        grouped(unlucky)
    );
    hunt::described(Answer::new(headline).notes(time), hunt, need, unit)
}
