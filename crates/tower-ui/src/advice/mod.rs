//! Advice: what to reroll, wear, level, merge, draw for and research, by what it gains and what it costs.

mod card;
pub mod draws;
mod fields;
pub mod labs;
pub mod levels;
pub mod loadout;
mod merges;
pub mod rerolls;
pub mod stones;

use std::sync::Arc;

pub use card::Card;
use leptos::prelude::*;
use towerwright_engine::{
    Named,
    tower::{Account, Advice, Model, Module, Question, Topic, Working},
};
use towerwright_kit::{
    Answer, Codec, Fold, Input, PageParts, Profile, Segments, Solver, button_row, link_button,
    paragraphs, titled,
};

use crate::{
    GetStarted,
    fields::{Calculator, flag},
    pages,
    value::{Valuing, enter_first, next_stat},
};

/// Past this many, cards are folded.
const SHOWN: usize = 3;
/// Past this many, the answer's notes go under its buttons.
const NOTES_ABOVE: usize = 3;

/// What each topic's cards are made from.
#[derive(Clone, Copy)]
pub struct Advising {
    pub valuing: Valuing,
    profile: Profile<Account>,
    /// The one to reroll, merge or draw for.
    module: Input<Option<Module>>,
    keeps_unvalued: Input<bool>,
}

impl Advising {
    pub fn new(calculator: Calculator) -> Self {
        let inputs = calculator.inputs;
        inputs.carry(|account| Some(account.for_advice()));
        let label = "Keep modules and good effects that have no public formula";
        Self {
            valuing: Valuing::new(calculator, Signal::stored(None)),
            profile: inputs.profile,
            module: inputs.question(
                "module",
                "Module",
                Codec::<Module>::named().optional(),
                |_| None,
            ),
            keeps_unvalued: inputs.question("keep-unvalued", label, flag(), |_| true),
        }
    }

    pub fn solver(self, topic: Signal<Option<Topic>>) -> Solver<Question> {
        Solver::in_worker(move || {
            let topics = topic.get().map_or(Topic::all().to_vec(), |topic| vec![topic]);
            let mut question =
                Question::new(&self.profile.account.get(), self.valuing.mode.get(), &topics)
                    .ok()?;
            question.module = self.module.get().filter(|_| topic.get().is_some());
            question.keeps_unvalued = self.keeps_unvalued.get();
            Some(question)
        })
    }

    /// The best first. If there is nothing to do, one card says why.
    fn cards(self, topic: Topic, advice: &Advice) -> Vec<Card> {
        match topic {
            Topic::Rerolls => rerolls::cards(self, &advice.rerolls),
            Topic::Loadout => {
                advice.loadout.iter().flat_map(|best| loadout::cards(self, best)).collect()
            }
            Topic::Levels => levels::cards(self, &advice.levels),
            Topic::Merges => merges::cards(self, &advice.merges),
            Topic::Stones => stones::cards(self, &advice.stones),
            Topic::Draws => vec![draws::card_or_none(self, advice.draws.as_ref())],
            Topic::Labs => labs::cards(&advice.labs),
        }
    }

    /// Each topic's best card. What can be done today comes first, and then the most gain.
    fn overview(self, advice: &Advice) -> Vec<Card> {
        let best = |&topic: &Topic, advice: &Advice| {
            let mut card = self
                .cards(topic, advice)
                .into_iter()
                .next()
                .filter(|card| !card.gain.is_empty())?;
            card.actions.push(self.link("More", topic, None));
            Some(card)
        };
        let mut advice = advice.clone();
        // Shards spent on a module that is to come off would be wasted.
        let replaced =
            advice.loadout.iter().flat_map(|best| &best.swaps).flat_map(|swap| &swap.out);
        let replaced = Vec::from_iter(replaced.map(|held| held.id));
        advice.rerolls.retain(|rerolls| !replaced.contains(&rerolls.held.id));
        let mut cards =
            Vec::from_iter(Topic::all().iter().filter_map(|topic| best(topic, &advice)));
        cards.sort_by(|a, b| b.is_ready.cmp(&a.is_ready).then(b.ratio.total_cmp(&a.ratio)));
        if cards.is_empty() {
            cards.push(self.nothing("There is nothing to advise yet"));
        }
        cards
    }

    fn link(self, text: &'static str, topic: Topic, module: Option<Module>) -> AnyView {
        let (mode, keeps) = (self.valuing.mode.text.get(), self.keeps_unvalued.text.get());
        let module = module.map(|module| format!("&module={}", module.slug())).unwrap_or_default();
        link_button(
            text,
            pages::ADVICE,
            &format!("topic={}{module}&for={mode}&keep-unvalued={keeps}", topic.slug()),
        )
    }

    /// For a topic with no advice. A blank stat may be why.
    fn nothing(self, title: &str) -> Card {
        let stats =
            self.valuing.ranking.get().map(|ranking| ranking.to_ask.clone()).unwrap_or_default();
        let notes =
            stats.first().map(|stat| format!("For more advice, {}.", enter_first(&[*stat])));
        Card { title: title.to_owned(), notes: notes.into_iter().collect(), ..Card::default() }
    }

    fn answer(self, card: Card, model: &Model) -> Answer {
        let aim = self.valuing.aim.get();
        let (Working { lines, caveats, .. }, has_gain) =
            (model.whole_basis(&aim), card.ratio > 1.0);
        let answer = Answer::new(card.sentence()).led_by(self.valuing.lead());
        let mut notes = card.notes;
        notes.extend(model.notes(&aim).into_iter().filter(|_| has_gain));
        let later = notes.split_off(notes.len().min(NOTES_ABOVE));
        answer
            .notes(notes)
            .action(button_row(card.actions))
            .action(view! { <div class="muted remark">{paragraphs(&later)}</div> })
            .figures(card.figures)
            .explained(lines, caveats)
    }
}

/// The first few, and the rest folded. `cards` runs again when the fold is opened.
fn card_list(cards: impl Fn() -> Vec<Card> + Send + Sync + 'static) -> Option<AnyView> {
    let list = |cards: Vec<Card>| view! { <ul class="advice-cards">{cards.into_iter().map(Card::view).collect_view()}</ul> };
    let mut shown = cards();
    let more = shown.len().saturating_sub(SHOWN);
    shown.truncate(SHOWN);
    let summary = format!("{more} more").into_any();
    let rest = (more > 0)
        .then(|| view! { <Fold class="fold" summary>{list(cards().split_off(SHOWN))}</Fold> });
    (!shown.is_empty()).then(|| (list(shown), rest).into_any())
}

#[component]
pub fn AdvicePage() -> impl IntoView {
    let calculator = Calculator::new();
    let (inputs, advising) = (calculator.inputs, Advising::new(calculator));
    let topic = inputs.question("topic", "the topic", Codec::<Topic>::named().optional(), |_| None);
    let has_modules = Memo::new(move |_| !inputs.account.read().modules().is_empty());
    let solver = advising.solver(topic.value.into());
    let cards = move |advice: &Advice| match topic.get() {
        Some(topic) => advising.cards(topic, advice),
        None => advising.overview(advice),
    };
    let answer = move || {
        let model = advising.valuing.model.get()?;
        if !has_modules.get() {
            return Ok(Answer::new("Advice starts from *the modules that you own*.")
                .action(view! { <GetStarted /> }));
        }
        let first = |advice: Arc<Advice>| {
            cards(&advice).into_iter().next().map(|card| advising.answer(card, &model))
        };
        Ok(solver.answer().map_or_else(Answer::pending, |advice| first(advice).unwrap_or_default()))
    };
    let others = inputs.when_valid(move || {
        let advice = solver.solved().filter(|_| has_modules.get());
        let list = advice
            .and_then(|advice| card_list(move || cards(&advice).into_iter().skip(1).collect()));
        list.map(|list| titled("Other things to do", "", list)).into_any()
    });
    let choices =
        ["All"].into_iter().chain(Topic::all().iter().map(|topic| topic.name())).collect();
    let pick = move |at: usize| {
        topic.set(at.checked_sub(1).map(|at| Topic::all()[at]));
        advising.module.change_to(None);
    };
    let fields = vec![
        titled("Make it more exact", "", next_stat(advising.valuing, false)),
        titled("Your aim", "", advising.valuing.fields()),
        view! { <For each=move || [topic.get()] key=|topic| *topic children=move |topic| fields::of(advising, topic) /> }.into_any(),
    ];
    view! {
        <div class="advice">
            <div class="topics">
                <Segments label="Topic" choices chosen=Signal::derive(move || topic.get().map_or(0, |topic| topic as usize + 1)) on_pick=pick />
            </div>
            {calculator.page(answer, PageParts { fields, more: vec![others], ..PageParts::default() })}
        </div>
    }
}
