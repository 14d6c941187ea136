//! Each task in words.

use leptos::prelude::*;
use towerwright_engine::{
    Named,
    amount::{counted, decimal, percent},
    capitalized, listed,
    tower::{
        Blank, Day, Goal, NearDraw, NearKind, ReadyMerge, RerollLead, Standing, Task, WishList,
    },
};
use towerwright_kit::{
    CardLine, Caveats, StepCard, button, link_button, paragraphs, question_icon, round_icon,
};

use super::Screen;
use crate::{
    advice::{self, Card},
    badges::module_icon,
    pages,
    planner::merge_lines,
    short,
    value::enter_first,
};

const PUT_OFF_DAYS: Day = 3;
const FLASK: &str = "M8 3h8M10 3v7l-6 9 1 2h14l1-2-6-9V3M7 16h10";
const NUMBERS: [&str; 9] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];

fn in_words(count: usize) -> String {
    NUMBERS.get(count).map_or(count.to_string(), |word| (*word).to_owned())
}

pub fn of(screen: Screen, task: &Task) -> StepCard {
    let (advising, profile) = (screen.advising, screen.inputs.profile);
    let done = |text, label: String| {
        let task = task.clone();
        button(text, move || profile.act(&label, |account| account.mark_done(&task)))
    };
    let plain = |kind, card: Card, action| {
        let picture = card.module.map_or_else(
            || if kind == "Research" { round_icon(FLASK) } else { question_icon() },
            |(module, rarity)| module_icon(module, rarity),
        );
        let (notes, is_valued) = (card.notes, card.ratio > 1.0);
        let why = screen.why(task, is_valued, move || notes.clone());
        StepCard {
            kind,
            picture,
            title: card.title,
            line: CardLine::new(card.gain, card.cost).into(),
            action,
            why,
        }
    };
    match task {
        Task::Merge(merge) => plain(
            "Merge",
            self::merge(screen, merge),
            done("Done", format!("Merged {} {}", merge.to, merge.module)),
        ),
        Task::Level(step) => {
            let label = format!(
                "Raised the {} to level {}",
                step.held.module.module_type().slug(),
                step.to
            );
            let (mut card, module_type) =
                (advice::levels::next_card(advising, step), step.held.module.module_type());
            card.notes.push(format!(
                "{module_type} shards are for levels alone. These multiply your {} by {}, and leave what your goals need.",
                module_type.main_effect(), decimal(step.main_ratio, 3)
            ));
            plain("Level up", card, done("Done", label))
        }
        Task::Equip(best) => {
            let mut cards = advice::loadout::cards(advising, best).into_iter();
            let mut card = cards.next().expect("a loadout has a card");
            card.notes.splice(..0, cards.flat_map(|swap| swap.notes));
            plain("Equip", card, done("Done", "Changed what is equipped".to_owned()))
        }
        Task::Reroll(lead) => reroll(screen, task, lead),
        Task::FinishReroll(held) => {
            let card = Card {
                module: Some((held.module, held.rarity)),
                title: format!("Finish rerolling {}", held.module),
                cost: "Your account has its old sub-effects until you do".to_owned(),
                notes: vec!["On Rerolls, go on with the steps, update the module as it is now, or go back to the inventory's.".to_owned()],
                ..Card::default()
            };
            plain(
                "Reroll",
                card,
                link_button("Go on", pages::REROLL, &format!("module={}", held.module.slug())),
            )
        }
        Task::Stones(buy) => plain(
            "Stones",
            advice::stones::card(buy),
            link_button("Advice", pages::ADVICE, "topic=stones"),
        ),
        Task::Draw(draw) => {
            let modules =
                Vec::from_iter(draw.epics.iter().map(|epic| format!("{}:1", epic.slug())));
            let odds = link_button(
                "Odds",
                pages::DRAWS,
                &format!("modules={}&need=any", modules.join(",")),
            );
            let style = format!("--share:{:.1}%", 100.0 * draw.chance);
            let ring = view! { <span class="ring" style=style aria-hidden="true">{format!("{:.0}%", (100.0 * draw.chance).min(99.0))}</span> };
            StepCard { picture: ring.into_any(), ..plain("Draw", self::draw(draw), odds) }
        }
        Task::DrawOrSave(choice) => {
            let card = advice::draws::card(&advising.valuing.calculator.rules.get(), choice);
            plain("Draw or save", card.with_capital_gain(), link_button("Plan", pages::PLANNER, ""))
        }
        Task::Goal(goal) => {
            let label = format!("Made {} {} a goal", goal.rarity, goal.module);
            plain("Goal", self::goal(screen, goal), done("Aim for it", label))
        }
        Task::Research(step) => {
            let labs = link_button("Labs", pages::LABS, &format!("lab={}", step.lab.slug()));
            plain("Research", advice::labs::card(step).with_capital_gain(), labs)
        }
        Task::Ask(blank) => {
            let (card, action) = question(screen, *blank);
            plain("For more advice", card, action)
        }
    }
}

impl Screen {
    /// A card's reasons, and the ways to be rid of it.
    fn why(
        self,
        task: &Task,
        is_valued: bool,
        notes: impl Fn() -> Vec<String> + Send + Sync + 'static,
    ) -> Option<Callback<(), AnyView>> {
        let (key, valuing) = (task.key(), self.advising.valuing);
        Some(Callback::new(move |()| {
            let set_aside = |text, label: String, days| {
                let key = key.clone();
                button(text, move || {
                    self.reasons.close();
                    self.inputs.profile.act(&label, |account| {
                        account.set_aside(&key, self.day.get_untracked(), days)
                    });
                })
            };
            let basis = valuing.model.get().ok().filter(|_| is_valued).map(|model| {
                let aim = valuing.aim.get();
                let caveats = model.whole_basis(&aim).caveats;
                view! { <p class="muted">{model.notes(&aim).join(" ")} <Caveats caveats /></p> }
            });
            view! {
                {paragraphs(&notes())}
                {basis}
                <div class="two-buttons">
                    {set_aside("Put it off", format!("Put the card off for {PUT_OFF_DAYS} days"), Some(PUT_OFF_DAYS))}
                    {set_aside("Dismiss", "Dismissed the card".to_owned(), None)}
                </div>
            }
            .into_any()
        }))
    }
}

fn merge(screen: Screen, merge: &ReadyMerge) -> Card {
    let ReadyMerge { module, to, ref gain, ref fodder, ref merges, .. } = *merge;
    let cap = screen.advising.valuing.calculator.rules.read().level_cap(to);
    let reason = match (merge.is_goal, merge.is_equipped) {
        (true, _) => "It is the next step of one of your goals.",
        (_, true) => "You wear it, and no goal of yours needs this fodder.",
        _ => "It takes only copies of itself, which nothing else can use.",
    };
    let used = match &fodder[..] {
        [(other, rarity), ..] if fodder.iter().all(|one| *one == fodder[0]) => match *other
            == module
        {
            true => {
                counted(fodder.len() as u64, &format!("{rarity} copy"), &format!("{rarity} copies"))
            }
            false => format!("{} {rarity} {other}", fodder.len()),
        },
        all => format!("{} modules", all.len()),
    };
    let steps =
        if merges.len() > 1 { format!(", in {} merges", merges.len()) } else { String::new() };
    Card {
        module: Some((module, to)),
        title: format!("Merge {module} to {to}"),
        gain: if gain.is_gain() { gain.text() } else { format!("Level cap {cap}") },
        cost: format!(" for {used}{steps}"),
        notes: [reason.to_owned()]
            .into_iter()
            .chain(merge_lines(merges))
            .chain(gain.side_effects())
            .collect(),
        ratio: gain.ratio,
        ..Card::default()
    }
}

fn reroll(screen: Screen, task: &Task, lead: &RerollLead) -> StepCard {
    let RerollLead { ref held, commons, ratio } = *lead;
    let (Screen { inputs, solver, advising, .. }, id, module) = (screen, held.id, held.module);
    let rerolls =
        Memo::new(move |_| solver.solved()?.rerolls.iter().find(|one| one.held.id == id).cloned());
    let list = move || -> Option<WishList> {
        rerolls.get().filter(|_| ratio.is_some())?.list_in_reach().cloned()
    };
    let line = Signal::derive(move || {
        let line = match list() {
            Some(list) => CardLine::new(
                list.gain.text(),
                format!(" for about {} reroll shards", short(list.mean)),
            ),
            None if ratio.is_some() && solver.is_working() => {
                CardLine { is_busy: true, ..CardLine::new("", "Working out the best list…") }
            }
            None => {
                let shards = short(inputs.account.read().reroll_shards as f64);
                CardLine::new("", format!("You have {shards} reroll shards for better ones"))
            }
        };
        line.roomy()
    });
    let copy = held.clone();
    let show = button("Show me how", move || {
        if let Some(list) = untrack(list) {
            inputs.profile.act(&format!("Chose what to roll for on {module}"), |account| {
                account.want_on(&copy, &list.reroll.wish)
            });
        }
        inputs.router.go_to(&format!("#/{}?module={}", pages::REROLL.path, module.slug()));
    });
    let notes = move || {
        match rerolls.get().filter(|_| list().is_some()) {
        Some(rerolls) => advice::rerolls::module_card(advising, &rerolls, false).notes,
        None => vec!["Its sub-effects are well below what it can roll. What better ones gain depends on your stats.".to_owned()],
    }
    };
    let title = match commons {
        0 => format!("Reroll {module}"),
        1 => format!("{module} has a Common sub-effect"),
        count => format!("{module} has {} Common sub-effects", in_words(count)),
    };
    let why = screen.why(task, ratio.is_some(), notes);
    StepCard {
        kind: "Reroll",
        picture: module_icon(module, held.rarity),
        title,
        line,
        action: show,
        why,
    }
}

fn draw(NearDraw { kind, epics, draws, chance, caveats }: &NearDraw) -> Card {
    let subject = match epics[..] {
        [epic] => format!("{epic} is"),
        _ => format!("{} modules are", capitalized(&in_words(epics.len()))),
    };
    let (title, outcome) = match kind {
        NearKind::Ancestral => (format!("{subject} one copy from Ancestral"), "of such a copy"),
        NearKind::HigherRarity => {
            (format!("{subject} one copy from a higher rarity"), "of such a copy")
        }
        NearKind::Equipped => {
            ("Your gems could bring a copy of what you wear".to_owned(), "of one")
        }
    };
    let (gain, cost) = match draws {
        0 => (String::new(), "Your gems pay for no draw yet".to_owned()),
        _ => (
            format!("{} chance", percent(*chance)),
            format!(" {outcome} in your {}", counted(*draws, "draw", "draws")),
        ),
    };
    let notes = [
        format!("A copy of any of these counts: {}.", listed(&Vec::from_iter(epics.iter().map(ToString::to_string)))),
        "The chance is exact, for all your gems and tickets from your pity. Merging may take rares too.".to_owned(),
    ];
    let doubts = caveats.iter().map(|caveat| caveat.detail.to_owned());
    Card { title, gain, cost, notes: notes.into_iter().chain(doubts).collect(), ..Card::default() }
}

fn goal(screen: Screen, &Goal { module, rarity, .. }: &Goal) -> Card {
    let account = screen.inputs.account.get();
    let Standing { copies, needed, .. } =
        account.standing_towards(&account.rules(), module, rarity);
    Card {
        module: account.best(module).map(|best| (module, best)),
        title: format!("Take {module} to {rarity}"),
        gain: format!("{copies} of {needed} copies"),
        cost: " are yours. Make it a goal to see a date".to_owned(),
        notes: vec!["You have no goal yet. This is the nearest epic that you wear, or else the nearest of all. Plan has others, with their worth.".to_owned()],
        ..Card::default()
    }
}

fn question(screen: Screen, blank: Blank) -> (Card, AnyView) {
    let (title, use_of_it, action) = match blank {
        Blank::Primary(module_type) => (
            format!("Which {} do you wear?", module_type.slug()),
            "Most cards are about what you wear",
            button("Pick", move || screen.start.ask_for(module_type)),
        ),
        Blank::Levels => (
            "Enter your levels and shards".to_owned(),
            "To see which levels you can pay for",
            button("Enter", move || screen.update.open_at_levels()),
        ),
        Blank::Effects(module, _) => (
            format!("Enter the sub-effects of {module}"),
            "To see whether to reroll or replace it",
            button("Enter", move || screen.module_sheet.open(module)),
        ),
        Blank::Stat(stat) => (
            capitalized(&enter_first(&[stat])),
            "Of your stats, it would change the advice most",
            link_button("Enter", pages::VALUE, ""),
        ),
    };
    let module =
        if let Blank::Effects(module, rarity) = blank { Some((module, rarity)) } else { None };
    let notes = vec!["Some advice waits for this, as it is never guessed.".to_owned()];
    (Card { module, title, cost: use_of_it.to_owned(), notes, ..Card::default() }, action)
}
